"""The replay page's view of a Stage, in a real browser."""

import dataclasses

import pytest

import sim
from sim.games.stories import Clock, Combatant, Gauge, Marker, Roll, Stage, Step, Story, Stroke
from sim.studies.replay import Replay
from tests.product.browser import NAME, Page, resize, start_browser
from tests.product.files import toml

ANN = Combatant(
    "Ann", "Ours", "a", "A boxer", 40, 40, "standing", 0, 1, gauges=(Gauge("Wind", 3, 12),)
)
BO = Combatant("Bo", "Theirs", "b", "A wrestler", 20, 20, "standing", 3, -1)
THROUGH_EVERY_STEP = """
const box = (element) => element.getBoundingClientRect();
const get = (id) => document.getElementById(id);
const [bottoms, outside, root] = [new Set(), [], document.documentElement];
get("speed").value = 16; // at which nothing glides
for (; get("result").hidden; get("next").click()) {
  bottoms.add(box(get("next")).bottom);
  if (root.scrollWidth > root.clientWidth) outside.push("the page");
  for (const shape of document.querySelectorAll(".bodies, #labels text, #range text")) {
    const [inner, outer] = [box(shape), box(get("stage"))];
    if (inner.left < outer.left || inner.right > outer.right || inner.top < outer.top)
      outside.push(shape.outerHTML);
  }
}
return [[...bottoms], outside];
"""


def step(changes, strokes=(), rolls=(), focus=()):
    return Step(1, 1, "a", "Turn 1", ("A line",), (), changes, focus, tuple(strokes), tuple(rolls))


def staged(*steps):
    """Ann faces Bo, and then the steps follow."""
    opening = step({"ann": ANN, "bo": BO, "clock": Clock(99)})
    story = Story(Stage("Range"), "", {"Ours": "a", "Theirs": "b"}, "Life", {}, (opening, *steps))
    return Replay("", {}, story, ("A title",), "The end.", "")


def changed(combatant, **changes):
    return {combatant.name.lower(): dataclasses.replace(combatant, **changes)}


@pytest.fixture(scope="module")
def browser():
    with start_browser() as started:
        yield started


@pytest.fixture(scope="module")
def duel():
    gangs, settings = ("house-bruiser-5", "house-trickster-5"), {"rounds_to_win": 2}
    return sim.replay(*gangs, game="fight", settings=settings, progress=False)


@pytest.fixture
def page(browser, tmp_path):
    resize(browser, 1366, 768)
    yield Page(browser, tmp_path)
    assert browser.get_log("browser") == []


def boxes(page, selector):
    return page.each(selector, "getBoundingClientRect().toJSON()")


def widths(page, selector):
    return [box["width"] for box in boxes(page, selector)]


def middles(page, selector):
    return [box["x"] + box["width"] / 2 for box in boxes(page, selector)]


def test_a_duel_opens_on_full_bars_and_ends_on_the_matchs_row(page, duel):
    page.open(duel)
    assert page.each(".step > div") == [line.strip() for line in duel.text.split("\n")[1:] if line]
    assert page.each(".plate > .entry .amount") == ["70/70", "70/70"]
    assert page.each("#clock, #range text") == ["99", "Range 3"]
    assert page.each(".pip.full") == []
    page.click("end")
    lives = [int(life) / 70 for life in page.each(".plate .life", "ariaValueNow")]
    assert lives == [duel.outcome[f"life_share_of_{side}"] for side in "ab"]
    assert len(page.each(f".party.{duel.outcome['winner']} .pip.full")) == 2
    assert page.find("#result").text == duel.text.splitlines()[-1]


@pytest.mark.parametrize("width", [360, 1366])
def test_all_stays_in_sight_and_the_controls_stay_put_at_every_step(page, duel, width):
    resize(page.browser, width, 740)
    page.open(duel)
    bottoms, outside = page.browser.execute_script(THROUGH_EVERY_STEP)
    assert outside == []
    assert len(bottoms) == 1 and bottoms[0] <= 740


def test_a_step_looks_the_same_however_it_is_reached(page, duel):
    def picture():
        return page.each("#stage > g > *, #bars > *, #roster, #dice", "outerHTML")

    page.open(duel, "#40")
    direct = picture()
    page.click("end", "previous-turn")
    assert picture() != direct
    page.find('.step[data-step="40"]').click()
    assert picture() == direct


def test_the_bars_show_what_is_left_and_what_the_step_took(page):
    page.open(staged(step(changed(ANN, life=30) | {"clock": Clock(95)}), step({})), "#1")
    whole = widths(page, "#bars-a .life")[0] - 2  # its border
    assert widths(page, "#bars-a .life i") == pytest.approx([0.75 * whole, 0.25 * whole], abs=1)
    assert widths(page, ".gauge .left")[0] == pytest.approx(widths(page, ".gauge")[0] / 4, abs=1)
    assert page.each("#clock, .gauge .entry span") == ["Wind", "3/12", "95"]
    page.click("next")
    assert widths(page, "#bars-a .life i") == pytest.approx([0.75 * whole, 0], abs=1)


def test_figures_face_each_other_share_a_place_and_lie_down(page):
    def facings():
        return [1 if a > 0 else -1 for a in page.each(".bodies", "getCTM().a")]

    crossed = changed(ANN, x=40, facing=-1) | changed(BO, x=38, facing=1, prone=True)
    told = staged(step(changed(ANN, x=3)), step(crossed))
    page.open(told)
    assert facings() == [1, -1]
    page.open(told, "#1")
    ann, bo = middles(page, ".spot")
    assert page.each("#range text") == ["Range 0"] and ann + 20 < bo
    page.open(told, "#2")
    ann, bo = boxes(page, ".bodies")
    assert page.each("#range text") == ["Range 2"] and facings() == [-1, 1]
    assert 0 < bo["x"] < ann["x"] < widths(page, "#stage")[0]
    assert bo["width"] > bo["height"] and ann["width"] < ann["height"]


def test_groups_are_counted_and_numbered_and_reserves_stay_in_the_roster(page):
    mob = {
        "bo": dataclasses.replace(BO, bodies=3),
        "cy": dataclasses.replace(BO, name="Cy", bodies=9, x=-1, facing=1),
        "di": dataclasses.replace(BO, name="Di", presence="away"),
        "ed": dataclasses.replace(BO, name="Ed", presence="lost", life=0),
    }
    page.open(staged(step(mob), step({}, focus=("ann", "bo"))), "#1")
    assert page.each(".combatant", "querySelectorAll('.body').length") == [1, 3, 5]
    assert page.each(".tag") == ["#1 \N{MULTIPLICATION SIGN}3", "#2 \N{MULTIPLICATION SIGN}9"]
    assert page.each(".plate > .entry .name") == ["Ann", "#1 Bo", "#2 Cy"]
    assert page.each(".member .conditions") == ["", "", "", "waiting", ""]
    assert page.each(".member.out .name") == ["#4 Ed"]
    assert page.each("#range text") == ["Range 1"]
    page.click("next")
    assert page.each("#range text") == ["Range 3"]
    page.find('.member[data-key="cy"]').click()
    assert page.each(".combatant.picked, .plate.picked", "dataset.key") == ["cy", "cy"]


def test_one_on_neither_side_has_the_free_half_of_the_bars(page):
    first = changed(BO, side="hostile")
    page.open(staged(step(first), step(changed(BO) | changed(ANN, side="hostile"))), "#1")
    assert page.each("#bars-b .plate.hostile > .entry .name") == ["Bo"]
    page.click("next")
    assert page.each("#bars-a .plate.hostile > .entry .name") == ["Ann"]


def test_labels_follow_their_owners_and_do_not_overlap(page):
    strokes = [
        Stroke("shot", (0, 0), (3, 0), "Fireball", "a"),
        Stroke("caption", (3, 0), (3, 0), "-5", "b"),
        Stroke("caption", (3, 0), (3, 0), "Stun", "b"),
        Stroke("push", (3, 0), (4, 0)),
    ]
    page.open(staged(step(changed(BO, x=4), strokes)), "#1")
    ann, bo = middles(page, ".spot")
    assert page.each("#labels text") == ["Fireball", "-5", "Stun"]
    assert middles(page, "#labels text") == pytest.approx([ann, bo, bo], abs=2)
    _, lower, upper = boxes(page, "#labels text")
    assert upper["bottom"] <= lower["top"]
    assert page.each("#strokes > *", "classList[1]") == ["shot", "push"]
    assert page.each("#figures .body", "classList[1]") == ["strike", "guard"]
    assert page.each("#legend > span") == ["side a", "side b", "pushed", "shot"]


def test_a_marker_out_of_sight_is_shown_at_the_edge(page):
    near, far = (Marker("Bomb", "B", "danger", x, 0, 1, "a") for x in (3, 50))
    page.open(staged(step({"near": near, "far": far}), step({"near": None})), "#1")
    stage = boxes(page, "#stage")[0]
    assert middles(page, "#markers circle") == pytest.approx(
        [middles(page, ".spot")[1], stage["right"] - 14], abs=1
    )
    assert page.each("#markers .marker", "querySelectorAll('.beyond').length") == [0, 1]
    page.click("next")
    assert len(page.each("#markers .marker")) == 1


def test_only_a_d6_has_pips(page):
    rolls = [Roll("Ann", "a", (2,), "", sides) for sides in (2, 4, 6, 8, 10, 12, 20)]
    page.open(staged(step({}, rolls=rolls)), "#1")
    assert page.each(".die") == ["2", "2", "", "2", "2", "2", "2"]
    assert page.each(".die", "querySelectorAll('circle').length") == [0, 0, 2, 0, 0, 0, 0]
    assert page.each(".die", "ariaLabel")[3] == "2 on d8"
    assert len(set(page.each(".die", "firstChild.outerHTML")[1:6])) == 5


def test_users_text_stays_text(page, gang_file):
    move = {"name": NAME, "level": 2, "elements": ["Ranged", "2x Increased Damage"]}
    gang = gang_file({"name": NAME, "skills.ki": 4}, name=NAME, game="fight")
    gang.write_text(f"{gang.read_text('utf-8')}\n{toml({}, 'models.moves', [move])}", "utf-8")
    settings = {"allow_illegal": True, "policy": "random", "rounds_to_win": 2}
    duel = sim.replay(gang, "kai", game="fight", settings=settings, progress=False)
    page.open(duel, f"#{duel.events[duel.events['what'] == NAME]['step'].iloc[0]}")
    assert page.each(".plate > .entry .name")[0] == NAME
    assert page.each("#labels text")[0].startswith(NAME[:20])
    assert NAME in page.each(".description")[0]
    assert not page.each("img, :not(.roll span) > b")
    assert len(page.each("script")) == 2
