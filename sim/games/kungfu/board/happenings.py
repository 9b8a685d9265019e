"""The record of a scenario: lines of the replay, counts, and what each gang has earned."""

from sim.engine.eventlog import append
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import Happening
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import MONSTERS, NOBODY, Tally


@rule
def tell(battle: Battle, happening: int, who: int, amount: int) -> None:
    log(battle, Event.SCENE, who, NOBODY, happening, amount)


@rule
def tell_of(battle: Battle, happening: int, who: int, whom: int) -> None:
    log(battle, Event.SCENE, who, whom, happening, 0)


@rule
def tell_at(battle: Battle, happening: int, who: int, x: float, y: float) -> None:
    if battle.log.on:
        append(battle.log, Event.SCENE, who, NOBODY, happening, 0, x, y)


@rare_rule
def tell_of_piece(battle: Battle, happening: int, piece: int) -> None:
    if battle.log.on:
        at = battle.scenery.pieces[piece]
        append(battle.log, Event.SCENE, NOBODY, NOBODY, happening, piece, at.x, at.y)


@rule
def count_event(battle: Battle, rule_code: int) -> None:
    """Count a rule that took effect for neither gang."""
    battle.sides[MONSTERS].usage[rule_code] += 1


@rule
def progress(battle: Battle, model: Model) -> None:
    """Work towards the plot, which keeps a match from timing out as an attack does."""
    battle.now.attacked = True
    battle.models[model.owner].tally[Tally.OBJECTIVE] += 1


@rule
def win_chi_level(battle: Battle, player: int, levels: int) -> None:
    battle.players[player].levels_won += levels
    log(battle, Event.SCENE, NOBODY, player, Happening.WINS_A_CHI_LEVEL, levels)
