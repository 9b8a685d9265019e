"""The book's claims about the largest Combos, staged with legal Fighters."""

import pytest

import sim
from sim.documents import read_toml
from sim.games.fight.building import faults_of, fighter_from
from sim.games.fight.terms import Action, Choice, Order
from tests.fight.rules.stage import HIGHEST, Duel, choose, use
from tests.product.files import ROOT

FOLDER = ROOT / "scenarios/fight"
GANGS = [path for path in sorted(FOLDER.glob("*.toml")) if "models" in read_toml(path)]


def legal(name, **changes):
    entry = read_toml(FOLDER / f"{name}.toml")["models"][0] | changes
    assert not faults_of(fighter_from(entry))
    return entry


@pytest.mark.parametrize("path", GANGS, ids=lambda path: path.stem)
def test_each_gang_of_the_experiments_is_legal(path):
    assert sim.load_gang(path, game="fight").size == 1


def test_one_combo_can_take_a_whole_life_bar_at_power_level_1():
    duel = Duel(legal("one-combo"), {"profile": "hideki"})
    turn = duel.turn(use("First", "Second", "Third"), control=(9, 4), damage=[HIGHEST] * 3)
    assert (turn.control, turn.damage_dice) == (9, ["d12+4"] * 3)
    assert duel.b.lost == duel.b.sheet.life_bar == 30


def test_one_combo_can_take_over_half_a_life_bar_at_power_level_8():
    duel = Duel(legal("boss"), legal("boss", strength=1, stamina=0, control=1))
    combo = use("Finish", "Second", "Third", "Fourth", "First")
    duel.a.energy = 10
    turn = duel.turn([choose(Choice.PAST_TWELVE, 7), combo], control=(12, 4), damage=[HIGHEST] * 5)
    assert (turn.control, duel.b.lost, duel.b.sheet.life_bar) == (22, 55, 100)


def test_control_reaches_27_and_a_combo_20_hits():
    bonuses = {"control": 7, "accuracy": 3, "damage": 1}
    entry = legal("boss", bonuses=bonuses, skills={"combo": 20}, extra_fighting_spirit=30)
    duel = Duel(entry, legal("boss"))
    twenty_basics = [Choice.ORDER, *Order(Action.USE, 0, 1, 19)]
    turn = duel.turn(
        [choose(Choice.PAST_TWELVE, 8), lambda _: twenty_basics], control=(12, 4), hit=[]
    )
    assert (duel.a.control, turn.control) == (27, 20)
