"""Street Fight's replay: its text, its events and its page."""

import math
import re
from pathlib import Path
from unittest import mock

import pytest

import sim
from sim.games import sightings, streetfight
from sim.games.protocol import Gang
from sim.games.stories import Figure, Hand
from sim.games.streetfight.book import title
from sim.games.streetfight.catalogs import catalogs
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.matchup.two_gangs import StreetFightMatchup
from sim.games.streetfight.roster import read_line
from sim.games.streetfight.telling.storyboard import Storyboard
from sim.games.streetfight.telling.wording import ACTIONS, MODIFIERS, USES
from sim.games.streetfight.terms import Action, Rank, Rule, Skill, Throw
from tests.product.browser import NAME, Page, start_browser

ARMS = (
    ["2x Automatic Pistol (Explosive)"],
    ["Knife"],
    ["Machine Gun (Shrapnel)", "Pistol"],
    ["Club", "Shield", "Pistol"],
    ["Machine Pistol (High Impact)", "Cleaver"],
    ["Automatic Rifle (Sight)"],
    ["Long Dagger", "Machine Pistol"],
)
WILD = {"nerve": True, "high_emotions": True, "fumbles": True, "rules.fumble_ones": 2}
HOARDING = {
    "rules.action_card_sets": 3,
    "weights.card_threshold": 3,
    "weights.interrupt_threshold": 0,
}
VARIANTS = (
    {},
    WILD | HOARDING,
    WILD | {"setup": "random", "terrain": "dense", "a.feels": "hate"},
    {"policy": "random", "rulings.interrupted_choose_again": True, "rulings.round_limit": 12},
)


def gang_of(name, models):
    return Gang("streetfight", name, tuple(map(read_line, models)))


def motley(shift):
    """Eight characters, who have every skill between them."""
    skills = [title(skill) for skill in Skill]
    models = [
        {
            "class": title(Rank((number + shift) % 4)),
            "weapons": ARMS[(number + shift) % len(ARMS)],
            "skills": skills[number::8],
            "woman": number == 2,
        }
        for number in range(8)
    ]
    return gang_of(f"Motley {shift}", models)


def replay(a="starter", b="punks", **options):
    return sim.replay(a, b, game="streetfight", progress=False, **options)


def frames(told):
    frame = {}
    for step in told._story.steps:
        frame = frame | step.changes
        yield frame


def figures(frame, side):
    return [x for x in frame.values() if isinstance(x, Figure) and x.side == side]


@pytest.fixture(scope="module")
def fights():
    return [
        replay(motley(index), motley(index + 3), index=index, settings=settings)
        for index in range(4)
        for settings in VARIANTS
    ]


@pytest.fixture(scope="module")
def campaign():
    return [replay(battles=6, index=index) for index in range(6)]


def test_every_kind_of_event_and_of_throw_has_a_teller():
    with mock.patch.object(Storyboard, "tell", autospec=True, side_effect=Storyboard.tell) as tell:
        replay()
        seen = tell.call_args.args[0]
    assert set(seen.tellers) == set(Event) - {Event.DIE, Event.REROLL}  # a throw tells these
    assert set(seen.throws) == set(Throw)
    assert set(ACTIONS) == set(Action)


def test_every_rule_and_skill_that_is_logged_has_its_words():
    source = "".join(x.read_text() for x in Path(streetfight.__file__).parent.glob("r*/*.py"))
    calls = re.findall(r"(?<![\w.])use\(battle, .*", source)
    skills = {Skill[name] for call in calls for name in re.findall(r"Skill\.(\w+)", call)}
    assert Skill.TOUGH in skills
    assert skills - {Skill.CHARMED} <= set(USES)  # a throw tells its charm
    with_events = {Rule.ACTION_CARD, Rule.INTERRUPT, Rule.PROMOTION, Rule.NEW_SKILL, Rule.RECRUIT}
    assert set(Rule) - set(USES) - set(MODIFIERS) == with_events


def test_the_dice_that_are_told_add_up(fights):
    sums = r"(no|\d+) di(?:ce|e) \((-?\d+[^()]*)\)(, so a lucky|, showing ([1-6 ]+))?"
    found = [x for told in fights for x in re.findall(sums, told.text)]
    assert len(found) > 300
    for dice, parts, _, faces in found:
        total = sum(int(part.split()[0]) for part in parts.split(", "))
        assert max(total, 0) == len(faces.split()) == int(dice.replace("no", "0")), parts


def test_an_effect_as_it_is_told_is_the_cell_of_the_chart(fights):
    chart = {row["name"]: row for row in catalogs()["hit chart"]()}
    hit = r"is hit in the ([a-z ]+)[^:]*(?:: it goes through)?\. Effect (\d)(?:, [^:]*as (\d))?: "
    found = [x for told in fights for x in re.findall(hit + r"(?:a )?(\w+)", told.text)]
    assert sum(bool(column) for _, _, column, _ in found) > 10
    for where, face, column, result in found:
        assert result == "no" or chart[where.replace(" ", "_")][column or face].startswith(result)


def test_every_die_in_the_log_is_in_the_events():
    with mock.patch.object(
        StreetFightMatchup, "logged", autospec=True, side_effect=StreetFightMatchup.logged
    ) as logged:
        told = replay(motley(0), motley(1), settings=WILD)
    _, battle = StreetFightMatchup.logged(*logged.call_args.args)
    log = battle.log.entries[: battle.log.length]
    faces = log["amount"][(log["kind"] == Event.DIE) | (log["kind"] == Event.REROLL)]
    assert (told.events["kind"] == "re-roll").any()
    assert sorted(" ".join(told.events["dice"].dropna()).split()) == sorted(map(str, faces))


def test_the_last_frame_agrees_with_the_outcome(fights, campaign):
    down = {"knocked down", "knocked out", "lost nerve"}
    for told in fights + campaign:
        *_, last = frames(told)
        assert told.events["turn"].max() == told.outcome["activations"]
        assert told.events["round"].max() == told.outcome["rounds"]
        for side in "ab":
            own = figures(last, side)
            beaten = [x.presence in ("fallen", "lost") or down & set(x.conditions) for x in own]
            assert len(own) == told.outcome[f"fielded_of_{side}"]
            assert sum(map(bool, beaten)) == told.outcome[f"down_of_{side}"]
            assert sum("dead" in x.conditions for x in own) == told.outcome[f"dead_of_{side}"]


def test_a_card_is_in_hand_until_the_step_that_plays_it(fights):
    plays = 0
    for told in fights:
        pictures = list(frames(told))
        for row in told.events.query("kind in ('played', 'interrupt')").itertuples():
            card = row.who if row.what == "Sidewalk Demon" else row.what
            before, after = (
                [name for x in pictures[at].values() if isinstance(x, Hand) for name in x.cards]
                for at in (row.step - 1, row.step)
            )
            assert card in before and card not in after
            plays += 1
    assert plays > 100


def test_an_interrupt_is_marked_and_the_turn_that_it_cuts_into_goes_on(fights):
    cuts = 0
    for told in fights:
        events = told.events
        for row in events.query("kind == 'interrupt'").itertuples():
            assert row.text.startswith("> ") and f"cuts into the turn of {row.whom}" in row.text
            later = events[events["step"] > row.step]
            if (later["kind"] == "card").any():
                back = later[(later["kind"] == "resumes") & (later["who"] == row.whom)].iloc[0]
                assert back["turn"] < row.turn
                assert back["step"] < later[later["kind"] == "card"]["step"].min()
                cuts += 1
    assert cuts > 10


def test_every_order_is_told(fights):
    for told in fights:
        rows = list(told.events.itertuples())
        spoken_of = {(x.turn, x.who) for x in rows if x.text.startswith(f"{x.who} ")}
        claims = {(x.turn, x.who) for x in rows if x.kind == "claimed"}
        orders = {(x.turn, x.who) for x in rows if x.kind == "order"} - claims
        assert orders and orders <= spoken_of


def test_one_who_aims_faces_his_target_on_the_table():
    told = replay(settings={"terrain": "none"})
    pictures = list(frames(told))
    aims = told.events[told.events["text"].str.contains(" aims at ")]
    assert len(aims)
    for row in aims.itertuples():
        frame = pictures[row.step]
        (aimer,) = (x for x in figures(frame, row.who_side) if x.name == row.who)
        target = frame[aimer.aim]
        assert target.name == row.whom
        bearing = math.degrees(math.atan2(target.y - aimer.y, target.x - aimer.x))
        assert "immobile" in aimer.conditions or aimer.facing == pytest.approx(bearing, abs=1)


def test_a_campaign_describes_each_as_he_fought(campaign):
    ranks, promotions = {}, 0
    for told in campaign:
        first = next(frames(told))
        for side in "ab":
            own = figures(first, side)
            assert sum(x.points for x in own) == told.outcome[f"points_of_{side}"]
            assert all(ranks.setdefault(x.name, x.rank) == x.rank for x in own)
        for row in told.events.query("kind == 'promoted'").itertuples():
            assert ranks[row.who] != row.what
            ranks[row.who], promotions = row.what, promotions + 1
    assert promotions and "Recruit 1 [a]" in ranks
    assert "Missing" not in campaign[0].text and "(dead)" in campaign[-1].text


def test_a_full_log_says_so_and_still_ends_on_the_true_table():
    *_, whole = frames(replay())
    with mock.patch.object(sightings, "CAPACITY", 200):
        told = replay()
    *_, last = frames(told)
    assert "The log is full" in told.text
    for side in "ab":
        pairs = zip(figures(last, side), figures(whole, side), strict=True)
        assert all((x.x, x.presence) == (y.x, y.presence) for x, y in pairs)


def test_the_page_draws_the_streets_and_keeps_names_as_text(tmp_path):
    name = NAME + " {he}"
    gang = gang_of(NAME, [{"class": "Killer", "name": name, "count": 4}])
    told = replay(gang, "mercenaries")
    aim = told.events[told.events["text"].str.contains(" aims at ")].iloc[0]
    with start_browser() as browser:
        page = Page(browser, tmp_path)
        page.open(told, f"#{aim['step']}")
        assert page.each(".model .name")[0] == f"{name} 1 [a]"
        assert page.each("main img, #roster b, #log b") == []
        assert len(page.each("#pieces .piece")) == (told.events["kind"] == "piece").sum()
        assert len(page.each("#figures .facing")) == len(page.each("#figures .figure")) > 0
        assert page.each("#trails .aim") and len(page.each(".hand")) == 3
        assert {"car (solid cover)", "fence (light cover)"} <= set(page.each("#legend > span"))
        assert browser.get_log("browser") == []
