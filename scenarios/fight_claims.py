"""The claims of Fight! that pool many pairings. Run it with `python scenarios/fight_claims.py`."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

import sim
from sim.games.fight.game import GAME
from sim.games.fight.matchup.two_gangs import FightMatchup
from sim.games.fight.terms import Event
from sim.games.protocol import Gang
from sim.results.match import MatchResult
from sim.settings import resolve

SAMPLES = "dio fenghuang hideki kai lexi raspberry shal shine the-wren vinsfeld"
HOUSE_3 = "house-grappler-3 house-rushdown-3 house-zoner-3"
HOUSE_5 = "house-bruiser-5 house-counter-5 house-trickster-5"
LEVELS = {
    level: [sim.load_gang(name, game="fight") for name in names.split()]
    for level, names in {1: SAMPLES, 3: HOUSE_3, 5: HOUSE_5}.items()
}
SKILLS = ("defense", "evasion", "tactics")
LISTS = 5  # longer move lists that are drawn for each Fighter


def mean_of(values: Sequence[float]) -> str:
    """With its 95% interval. The gangs are given, so this covers only the luck of the dice."""
    mean, half = np.mean(values), 1.96 * np.std(values) / len(values) ** 0.5
    return f"{mean:.1%} ({max(mean - half, 0):.1%} to {mean + half:.1%})"


def mirror(gang: Gang, seed: int, edits: dict[str, object], **settings: object) -> MatchResult:
    """An edited Fighter against himself as he is written."""
    changes = {f"a.models.{gang.lines[0].name}.{key}": value for key, value in edits.items()}
    return sim.match(
        gang, gang, game="fight", n=2000, seed=seed, settings=changes | settings, progress=False
    )


def scores(result: MatchResult) -> list[float]:
    return [{"a": 1.0, "draw": 0.5, "b": 0.0}[winner] for winner in result.matches["winner"]]


def spirit_left() -> None:
    print("Fighting Spirit left as a mirror match ends, and how often that is a tenth or less")
    for level, gangs in LEVELS.items():
        left = [
            spirit / gang.lines[0].profile.fighting_spirit
            for seed, gang in enumerate(gangs)
            for spirit in mirror(gang, seed, {}).matches["spirit_of_a"]
        ]
        print(f"  Power Level {level}: {mean_of(left)}, {mean_of([x <= 0.1 for x in left])}")


def defences() -> None:
    print("The samples with other Defense, Evasion and Tactics, against themselves as printed")
    alone = [tuple(level * (x == y) for y in SKILLS) for x in SKILLS for level in (1, 2, 3, 4)]
    pairs = [tuple(level * (x != y) for y in SKILLS) for level in (2, 3) for x in SKILLS[::-1]]
    for levels in [(0, 0, 0), *alone, *pairs]:
        edits = dict(zip(SKILLS, levels, strict=True))
        played = (mirror(x, seed, edits, allow_illegal=True) for seed, x in enumerate(LEVELS[1]))
        print(f"  {levels}: {mean_of([score for result in played for score in scores(result)])}")


def longer_list(gang: Gang, rng: Random) -> dict[str, object]:
    """Generic moves, as many as his extra Fighting Spirit would have bought."""
    fighter, added = gang.lines[0].profile, []
    purse, known = fighter.extra_fighting_spirit, {move.name for move in fighter.moves}
    moves = sim.catalog("moves", game="fight").to_dict("records")
    for move in rng.sample(moves, len(moves)):
        edits = {
            "add": [*added, move["name"]],
            "extra_fighting_spirit": purse - move["move_points"],
        }
        if move["name"] not in known and move["move_points"] <= purse and is_legal(gang, edits):
            added, purse = edits["add"], edits["extra_fighting_spirit"]
    return {"add": added, "extra_fighting_spirit": purse}


def is_legal(gang: Gang, edits: dict[str, object]) -> bool:
    edited = Gang("fight", gang.name, (GAME.edit(gang.lines[0], edits),))
    try:
        GAME.check(edited, resolve(GAME.settings(), {}))
    except sim.InputError:
        return False
    return True


def move_lists() -> None:
    print(f"A short move list against {LISTS} longer ones: all of them, and the best")
    for gang in LEVELS[3] + LEVELS[5]:
        lists = [longer_list(gang, Random(seed)) for seed in range(LISTS)]
        played = [[1 - x for x in scores(mirror(gang, *each))] for each in enumerate(lists)]
        best = lists[int(np.argmin(np.mean(played, axis=1)))]
        again = [1 - x for x in scores(mirror(gang, LISTS, best))]  # on fresh dice
        print(f"  {gang.name}: {mean_of(np.ravel(played))}, {mean_of(again)} ({best['add']})")


def attacks_in(events: np.ndarray) -> Iterator[tuple[int, int]]:
    """The number of moves in each that gang a declares, and the Life Bar that it takes."""
    told = events[np.isin(events["kind"], (Event.DECLARES, Event.HIT))]
    for event, after in zip(told, [*told[1:], None], strict=False):
        if event["kind"] == Event.DECLARES and event["who"] == 0:
            hits = after is not None and after["kind"] == Event.HIT and after["who"] != 0
            yield event["amount"], after["what"] if hits else 0


def combos() -> None:
    print(
        "The Life Bar that a match's first Combo to hit takes, and declarations of 3 moves or more"
    )
    for gang in (gang for gangs in LEVELS.values() for gang in gangs):
        fighter = gang.lines[0].profile
        if fighter.skill("Combo") < 2:
            continue
        matchup, firsts, long = FightMatchup(gang, gang, resolve(GAME.settings(), {})), [], []
        for index in range(len(mirror(gang, 1, {}).matches)):
            attacks = list(attacks_in(matchup.events(1, index)))
            taken = [lost / fighter.chart.life_bar for moves, lost in attacks if moves > 1 and lost]
            firsts += taken[:1]
            long += [np.mean([moves >= 3 for moves, _ in attacks])] if attacks else []
        print(f"  {gang.name}, Combo {fighter.skill('Combo')}: {mean_of(firsts)}, {mean_of(long)}")


spirit_left()
defences()
move_lists()
combos()
