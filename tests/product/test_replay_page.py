"""The replay page, in a real browser."""

import re

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.ui import Select

import sim
from tests.product.browser import NAME, Page, resize, start_browser
from tests.product.files import HERO, extras

BRIEF = {"rulings.round_limit": 5}
RANDOM = BRIEF | dict.fromkeys(("plot", "location", "complication", "vip"), "random")


@pytest.fixture(scope="module")
def browser():
    with start_browser() as started:
        yield started


@pytest.fixture(scope="module")
def told():
    return sim.replay("police", "triads", progress=False)


@pytest.fixture
def page(browser, tmp_path):
    resize(browser, 1366, 768)
    yield Page(browser, tmp_path)
    assert browser.get_log("browser") == []


def picture(page):
    """What is drawn, whatever the order."""
    shapes = page.each("#table > g > *", "outerHTML")
    return sorted(shapes), page.each("#roster, #dice", "innerHTML")


def test_it_opens_on_the_deployed_table_with_the_whole_log(page, told):
    page.open(told)
    kinds = told.events["kind"]
    assert len(page.each("#figures .figure")) == (kinds == "deploy").sum()
    assert len(page.each("#pieces .piece")) == (kinds == "piece").sum()
    assert page.each(".step > div") == [line.strip() for line in told.text.split("\n")[1:] if line]
    assert not page.find("#result").is_displayed()
    assert "Andrea Sfiligoi" in page.find("footer").text
    assert "unofficial" in page.find("footer").text


def test_the_buttons_step_and_going_back_restores_the_picture(page, told):
    page.open(told)
    opening = picture(page)
    turns = told.events.groupby("turn")["step"].min()
    page.click("previous", "next", "next")
    assert page.step == 2
    page.click("start", "next-turn", "next-turn", "next-turn")
    assert page.step == turns[3]
    third_turn = picture(page)
    page.click("next", "previous")
    assert picture(page) == third_turn != opening
    page.click("previous-turn")
    assert page.step == turns[2]
    page.click("end", "next")
    assert page.step == page.last == told.events["step"].max() + 1
    page.click("start")
    assert picture(page) == opening


def test_it_plays_pauses_and_stops_at_the_end(page, told):
    page.open(told)
    Select(page.find("#speed")).select_by_value("4")
    page.click("play")
    page.wait(lambda: page.step >= 3)
    page.click("play")
    paused = page.step
    page.browser.execute_async_script("setTimeout(arguments[0], 800)")
    assert page.step == paused < page.last
    page.open(told, f"#{page.last - 3}")
    Select(page.find("#speed")).select_by_value("16")
    page.click("play")
    page.wait(page.find("#result").is_displayed)
    assert page.find("#play").text == "Play"


def test_the_keys_the_slider_the_log_and_the_address_all_steer(page, told):
    page.open(told, "#5")
    page.press(Keys.RIGHT + Keys.RIGHT + Keys.LEFT)
    assert page.step == 6
    page.wait(lambda: page.browser.current_url.endswith("#6"))
    page.press(Keys.END)
    assert page.step == page.last
    page.press(Keys.HOME + Keys.SPACE)
    assert page.find("#play").text == "Pause"
    page.find("#slider").click()
    assert page.step == pytest.approx(page.last / 2, abs=2)
    assert page.find("#play").text == "Play"
    wanted = page.step + 1
    page.find(f'.step[data-step="{wanted}"]').click()
    assert page.each(".step.current", "dataset.step") == [str(wanted)] == [str(page.step)]
    page.browser.execute_script("location.hash = '#99999'")
    page.wait(lambda: page.step == page.last)


def test_an_attack_shows_its_line_and_its_dice(page, told):
    events = told.events
    attack = events[(events["kind"] == "attack") & events["what"].isin(["shot", "strike"])].iloc[0]
    page.open(told, f"#{attack.step}")
    assert page.each("#strokes .shot" if attack.what == "shot" else "#strokes .blow")
    dice = " ".join(events[events["step"] == attack.step]["dice"].dropna()).split()
    assert page.each(".die", "querySelectorAll('circle').length") == [int(face) for face in dice]
    assert attack.who in page.each(".model.acting .name")
    assert attack.whom in page.each(".model.target .name")


@pytest.mark.parametrize(
    ("a", "b", "options"),
    [
        *(("police", "triads", {"index": i}) for i in range(2)),
        *(("ninja", "supernatural", {"index": i, "settings": RANDOM}) for i in range(4)),
        ("yakuza", "animals", {"settings": BRIEF | {"complication": "betrayal", "vip": "zombie"}}),
        ("police+ninja", "triads+cyborgs", {"index": 1}),
        ("martial-artists", "yakuza", {"index": 3, "battles": 2, "settings": RANDOM}),
    ],
)
def test_the_last_frame_is_the_matchs_row(page, a, b, options):
    replay = sim.replay(a, b, progress=False, **options)
    row = replay.outcome
    page.open(replay)
    page.browser.execute_script(
        "const [turn, result] = ['next-turn', 'result'].map((id) => document.getElementById(id));"
        "while (result.hidden) turn.click();"
    )
    assert page.find("#result").text == replay.text.splitlines()[-1]
    for side, enemy in ("ab", "ba"):
        losses = page.each(f".party.{side} .losses")
        assert (
            sum(int(re.match(r"\d+", lost)[0]) for lost in losses) == row[f"destroyed_by_{enemy}"]
        )
    if row["ending"] == "wipe out" and row["winner"] != "draw":
        assert page.each(f".party .model:not(.out) .figure.{row['winner']}")
        if not options.get("settings"):  # a V.I.P. may outlast his side
            assert page.each(f"#figures .{row['winner']}")
            assert not page.each(f"#figures .figure:not(.{row['winner']})")


def test_users_text_stays_text(page, gang_file):
    gang = gang_file(HERO | {"name": NAME}, extras(5), name=NAME)
    page.open(sim.replay(gang, "triads", settings={"rulings.round_limit": 1}, progress=False))
    page.click("next-turn", "end")
    assert page.browser.title.startswith(NAME)
    assert f"{NAME} [a]" in page.each(".model .name")
    assert f"{NAME} [a]" in page.each(".party h2 span")
    assert not page.each("img, b")
    assert len(page.each("script")) == 2


@pytest.mark.parametrize("width", [360, 800, 1366])
def test_it_fits_the_screen_and_zooms(page, told, width):
    resize(page.browser, width, 740)
    page.open(told, "#20")
    assert page.each("html", "scrollWidth") == page.each("html", "clientWidth")
    controls = page.find("#controls").rect
    assert controls["y"] + controls["height"] <= 740
    small = page.each("#figures .figure .base", "getBoundingClientRect().width")[0]
    Select(page.find("#zoom")).select_by_value("3")
    large = page.each("#figures .figure .base", "getBoundingClientRect().width")[0]
    assert large == pytest.approx(3 * small, rel=0.05)


def test_two_in_one_notebook_step_apart(page, told, tmp_path):
    notebook = tmp_path / "notebook.html"
    notebook.write_text(f"<meta charset='utf-8'>{told._repr_html_() * 2}", encoding="utf-8")
    resize(page.browser, 1000, 1700)
    page.browser.get(notebook.as_uri())
    assert page.each("iframe", "sandbox.value") == ["allow-scripts"] * 2
    for frame, clicks in ((0, 2), (1, 1)):
        page.browser.switch_to.frame(frame)
        page.click(*["next"] * clicks)
        page.browser.execute_async_script("setTimeout(arguments[0], 500)")  # for a late error
        assert page.step == clicks
        page.browser.switch_to.default_content()
