"""The story of a duel, checked against the match's row and against itself."""

import collections
import functools
import re
from pathlib import Path

import pandas as pd
import pytest

import sim
from sim.games.fight import rules, telling
from sim.games.fight.building import fighter_from, line_of
from sim.games.fight.elements import Element
from sim.games.fight.game import GAME
from sim.games.fight.telling.attacks import Attacks
from sim.games.fight.telling.cast import cast_of
from sim.games.fight.telling.entries import Entry
from sim.games.fight.telling.happenings import Happenings
from sim.games.fight.telling.scene import Scene
from sim.games.fight.telling.script import Script
from sim.games.fight.telling.turns import Turns
from sim.games.fight.telling.wording import life_bar
from sim.games.fight.terms import ELEMENT, Event, Rule
from sim.games.protocol import Gang
from sim.games.stories import Combatant, Marker, Resource
from sim.settings import resolve
from tests.fight.rules.exotics import exotics

STOCK = [
    ("hideki", "kai"),
    ("shine", "shine"),
    ("house-zoner-3", "house-grappler-3"),
    ("house-bruiser-5", "house-trickster-5"),
    ("house-counter-5", "house-trickster-5"),
]
FORMATS = [
    (1, {}),
    (2, {"teams": "tag"}),
    (1, {"policy": "random"}),
    (2, {"teams": "relay", "a.policy": "random"}),
    (1, {"rounds_to_win": 2}),
]
GROUPS = ["stock", "exotic"]


def gang_of(*fighters):
    return Gang("fight", "Team", tuple(map(line_of, fighters)))


def fighter(name, *moves, **keys):
    return fighter_from({"name": name, "power_level": 3, "moves": list(moves), **keys})


def play(a, b, index=0, **given):
    """The match's columns, and its story."""
    settings = resolve(GAME.settings(), {"allow_illegal": True, **given})
    a, b = (sim.load_gang(x, game="fight") if isinstance(x, str) else x for x in (a, b))
    batch, story = GAME.matchup(a, b, settings).replay(0, index)
    return {name: column[0] for name, column in batch.columns.items()}, story


@functools.cache
def matches(group):
    if group == "stock":
        return [play(a, b, index) for a, b in STOCK for index in range(3)]
    played, pool = [], exotics()
    for index in range(0, len(pool), 2):
        size, given = FORMATS[index % len(FORMATS)]
        a, b = (
            [pool[(first + n) % len(pool)] for n in range(size)] for first in (index, 7 * index + 3)
        )
        played.append(play(gang_of(*a), gang_of(*b), index, **given))
    return played


def first_with(words, ann):
    """The first story in which Ann, playing at random, brings them about."""
    gangs, given = (gang_of(ann), gang_of(fighter("Bo"))), {"policy": "random", "rounds_to_win": 3}
    stories = (play(*gangs, index, **given)[1] for index in range(100))
    return next(story for story in stories if words in "\n".join(story.lines))


def frames(story):
    """Each step, with the things as it leaves them."""
    things = {}
    for step in story.steps:
        things = {key: thing for key, thing in {**things, **step.changes}.items() if thing}
        yield step, things


def those(kind, things):
    return [thing for thing in things.values() if isinstance(thing, kind)]


def on_stage(things):
    return [x for x in those(Combatant, things) if x.presence in ("standing", "fallen")]


def events(story, *kinds):
    return [event for step in story.steps for event in step.events if event.kind in kinds]


def steps_with_fighters(group):
    """Each step within a round, with each Fighter before and after it."""
    for _, story in matches(group):
        before = {}
        for step, things in frames(story):
            now = {x.name: x for x in those(Combatant, things)}
            if all(event.kind != "round" for event in step.events):
                yield from ((step, before[name], now[name]) for name in now)
            before = now


@pytest.mark.parametrize("group", GROUPS)
def test_the_story_ends_as_the_row_says(group):
    for row, story in matches(group):
        *_, (last, things) = frames(story)
        assert (last.round, last.turn) == (row["rounds"], row["turns"])
        assert (events(story, "round ends")[-1].what == "time") == row["timeout"]
        for side in "ab":
            team = [x for x in those(Combatant, things) if x.side == side]
            assert sum(x.gauges[0].amount for x in team) == row[f"spirit_of_{side}"]
            if len(team) == 1:
                assert team[0].life / team[0].full_life == row[f"life_share_of_{side}"]
        if row["winner"] < 2 and row["rounds"] == 1:
            assert events(story, "round ends")[-1].who_side == "ab"[row["winner"]]


@pytest.mark.parametrize("group", GROUPS)
def test_life_bars_change_by_what_is_told(group):
    for step, before, now in steps_with_fighters(group):
        told = collections.Counter()
        for event in step.events:
            if (event.whom if event.kind == "hit" else event.who) == now.name:
                told[event.kind] += event.amount or 0
        assert now.life - before.life == told["healed"] - told["hit"] - told["harm"], step.lines


@pytest.mark.parametrize("group", GROUPS)
def test_gauges_change_by_what_is_told_and_each_cost_has_its_cause(group):
    for step, before, now in steps_with_fighters(group):
        for old, new in zip(before.gauges, now.gauges, strict=True):
            own = [x for x in step.events if (x.who, x.kind) == (now.name, new.name.lower())]
            assert new.amount - old.amount == sum(x.amount for x in own), step.lines
            assert 0 <= new.amount <= new.most
        causes = [x.what for x in step.events if x.kind == "fighting spirit"]
        assert "other" not in causes, step.lines


@pytest.mark.parametrize("group", GROUPS)
def test_the_range_that_is_told_is_the_one_that_is_drawn(group):
    for _, story in matches(group):
        for step, things in frames(story):
            a, b = on_stage(things)
            told = re.findall(r"(?:to|enters at|\d,|\d, at) Range (\d)", "\n".join(step.lines))
            assert a.facing == -b.facing and (b.x - a.x) * a.facing >= 0
            assert not told or int(told[-1]) == abs(a.x - b.x), step.lines


@pytest.mark.parametrize("group", GROUPS)
def test_each_face_is_on_its_die(group):
    rolls = [roll for _, story in matches(group) for step in story.steps for roll in step.rolls]
    assert {roll.sides for roll in rolls} >= {4, 6, 8, 10, 12}
    assert [roll for roll in rolls if not all(1 <= x <= roll.sides for x in roll.faces)] == []


def test_a_roll_hits_if_it_reaches_the_defense_total():
    seen = set()
    for _, story in matches("stock"):
        for step in story.steps:
            text = "\n".join(step.lines)
            rolls = re.findall(r"on d\d+: (-?\d+) against (\d+)", text)
            if len(rolls) == 1 and text.count("Defense Total") == 1 and "Breakthrough" not in text:
                hits = any(event.kind == "hit" for event in step.events)
                assert hits == (int(rolls[0][0]) >= int(rolls[0][1])), text
                seen.add(hits)
    assert seen == {True, False}


def test_the_sum_of_a_hit_adds_up_and_seldom_needs_other_rules():
    hits = [hit for _, story in matches("stock") for hit in events(story, "hit")]
    sums = {hit.text: (hit.amount, re.search(r"\): ([^.(]*)\.", hit.text)) for hit in hits}
    sums = {text: (amount, found[1]) for text, (amount, found) in sums.items() if found}
    assert len(sums) > 20
    for text, (amount, terms) in sums.items():
        parts = re.findall(r"(^|[-+] )(half of )?\D*(\d+)", terms)
        total = sum(
            (-1 if "-" in sign else 1) * (int(n) // (2 if half else 1)) for sign, half, n in parts
        )
        assert total == amount, text
    assert sum("other rules" in text for text in sums) < len(hits) / 10


def test_every_line_is_a_finished_sentence():
    stories = [story for group in GROUPS for _, story in matches(group)]
    lines = {event.text for story in stories for step in story.steps for event in step.events}
    unfinished = re.compile(r"[{}]|None|np\.|takes effect|  | [.,]|^[a-z]|[^.\d]$")
    assert len(lines) > 1000
    assert sorted(line for line in lines if unfinished.search(line)) == []


@pytest.fixture
def tellers(monkeypatch):
    """Those of a duel that is about to begin, with its script."""
    monkeypatch.setattr(telling, "story_of", lambda *given: given)
    bout, gangs, teams = play("hideki", "shine")[1]
    scene = Scene(bout, cast_of(bout, gangs, teams))
    scene.advance(0)
    script = Script(scene)
    script.take_as_told()
    turns = Turns(script)
    narrators = (turns, Attacks(script, turns.have_hit), Happenings(script, turns))
    return {kind: tell for x in narrators for kind, tell in x.tellers().items()}, script


def test_every_kind_of_event_has_a_teller(tellers):
    assert set(tellers[0]) == set(Event)


def test_every_rule_that_is_logged_has_words_of_its_own(tellers):
    source = "".join(path.read_text() for path in Path(rules.__file__).parent.glob("*.py"))
    named = re.findall(r"\bused\(\s*bout,\s*\w+,\s*(?:ELEMENT \+ )?(Rule|Element)\.(\w+)", source)
    usages = {Rule[name] if kind == "Rule" else ELEMENT + Element[name] for kind, name in named}
    usages |= {ELEMENT + Element.CANCEL_THROW, ELEMENT + Element.OPENING_THROW}  # by a variable
    assert len(usages) > 35
    tell, script = tellers
    for usage in sorted(usages):
        tell[Event.RULE](Entry(Event.RULE, script.scene.cast[0], usage, 0, 0))
    script.close()
    lines = script.steps[0].lines
    assert len(set(lines)) == len(usages)
    assert [line for line in lines if "takes effect" in line] == []


@pytest.mark.parametrize(
    ("life", "drawn"),
    [
        (30, "##########"),
        (29, "#########-"),
        (15, "#####-----"),
        (1, "#---------"),
        (0, "----------"),
    ],
)
def test_a_life_bar_is_full_only_unhurt_and_empty_only_at_zero(life, drawn):
    assert life_bar(life, 30) == f"[{drawn}] {life}/30"


def test_each_turn_opens_with_both_life_bars_and_the_range():
    _, story = play("hideki", "shine")
    turns = [(step, things) for step, things in frames(story) if step.events[0].kind == "turn"]
    assert len(turns) > 3
    for step, things in turns:
        a, b = on_stage(things)
        bars = ", ".join(f"{x.name} {life_bar(x.life, x.full_life)}" for x in (a, b))
        assert step.events[0].text.endswith(f"Range {abs(a.x - b.x):.0f}. {bars}")


def test_a_super_move_is_told_with_both_of_its_costs():
    steps = [step for _, story in matches("stock") for step in story.steps]
    supers = [
        x for x in steps if any(y.kind == "declares" and "Super)" in y.text for y in x.events)
    ]
    assert supers
    for step in supers:
        costs = {(x.kind, x.what): x.amount for x in step.events}
        assert costs["super energy", "move"] == -10
        assert costs.get(("fighting spirit", "Super Move"), -1) == -1
    assert any("The Super Move also costs 1 Fighting Spirit" in x for y in supers for x in y.lines)


def test_two_blows_at_once_are_one_step_with_a_stroke_each():
    steps = [step for group in GROUPS for _, story in matches(group) for step in story.steps]
    trades = [x for x in steps if {y.who_side for y in x.events if y.kind == "hit"} == {"a", "b"}]
    assert trades
    for step in trades:
        assert {x.side for x in step.strokes if x.kind in ("blow", "shot")} == {"a", "b"}


@pytest.mark.parametrize(
    ("move", "marker", "agent"),
    [
        ({"name": "Mine", "level": 2, "elements": ["Bomb"]}, "Bomb", "The Bomb of Ann"),
        ({"name": "Whistle", "level": 2, "elements": ["Summon"]}, "Ally", "The Ally of Ann"),
    ],
)
def test_what_attacks_for_a_fighter_is_named_and_marked(move, marker, agent):
    story = first_with(f"{agent} hits Bo", fighter("Ann", move))
    assert {x.who for x in events(story, "hit") if x.text.startswith(agent)} == {"Ann"}
    markers = [x for _, things in frames(story) for x in those(Marker, things)]
    assert {(x.name, x.side) for x in markers} == {(marker, "a")}


def test_a_sustained_hold_is_named_on_its_second_turn_though_it_rolls_no_damage():
    hug = {"name": "Hug", "level": 2, "elements": ["Throw", "Sustained Hold", "No Damage"]}
    story = first_with("keeps up the", fighter("Ann", hug, initiative=2))
    steps = [step for step in story.steps if "keeps up the" in "".join(step.lines)]
    assert {event.what for step in steps for event in step.events if event.kind == "hit"} == {"Hug"}


def test_wins_are_counted_over_several_rounds():
    for index in range(3):
        row, story = play("hideki", "shine", index, rounds_to_win=2)
        *_, (_, things) = frames(story)
        wins = [resource.amount for resource in those(Resource, things)]
        assert wins[row["winner"]] == 2
        assert sum(wins) == row["rounds"] == len(events(story, "round"))


@pytest.mark.parametrize("teams", ["relay", "tag"])
def test_a_team_waits_and_then_falls_one_by_one(teams):
    strong = fighter("Ann", power_level=8, strength=2, bonuses={"damage": 3})
    weak = gang_of(*(fighter(name, power_level=1) for name in ("Bo", "Bo", "Cy")))
    row, story = play(gang_of(strong), weak, teams=teams, **{"rules.clock": 999})
    (_, first), *_, (_, last) = frames(story)
    assert row["winner"] == 0
    before, after = ([x for x in those(Combatant, y) if x.side == "b"] for y in (first, last))
    assert len({x.name for x in before}) == 3
    assert [x.presence for x in before] == ["standing", "away", "away"]
    assert sorted(x.presence for x in after) == ["fallen", "lost", "lost"]
    assert {x.who for x in events(story, "enters")} == {"Ann", *(x.name for x in before)}


def test_a_full_log_says_so_and_still_ends_on_the_true_life_bars(monkeypatch):
    monkeypatch.setattr(telling.scene, "CAPACITY", 60)
    row, story = play("hideki", "shine")
    *_, (last, things) = frames(story)
    assert re.fullmatch(r"The log is full, and leaves out the last \d+ events.", last.lines[-1])
    shares = [x.life / x.full_life for x in on_stage(things)]
    assert shares == [row["life_share_of_a"], row["life_share_of_b"]]


def test_the_table_has_every_line_of_the_text_from_the_first_round_on(tmp_path):
    replay = sim.replay("house-bruiser-5", "house-trickster-5", game="fight", progress=False)
    lines = [line.strip() for line in replay.text.splitlines() if line]
    table = pd.read_csv(replay.save(tmp_path / "duel.csv"))
    assert table["text"].dropna().tolist() == lines[lines.index("Round 1, at Range 3.") : -1]
    assert table["distance"].between(0, 4).all()
