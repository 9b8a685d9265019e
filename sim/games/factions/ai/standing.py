"""Who is worth shooting first, as both sides see it when a Round begins."""

from sim.engine.bitsets import count, lowest, members
from sim.engine.jit import rule
from sim.games.factions.ai.appraisal import arm_of, rate_at
from sim.games.factions.board.sight import gap
from sim.games.factions.referee.attacks import in_range, range_band, readiness
from sim.games.factions.referee.scores import after_losses
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import NOBODY, Kind

_USUAL_DIFFICULTY = 8  # with what he gains by his Declaration, and loses to Cover or to a Parry
_A_SPRINT = 12.0
_LEAST_POWER, _LEAST_KEENNESS = 0.02, 0.05


@rule
def size_up(battle: Battle) -> None:
    """Each one's harm in a Round to one of his enemies, beside the mean of his side."""
    battle.sized_up, battle.brawlers = True, 0
    for side in range(2):
        own, total = battle.up & battle.sides[side].roster, 0.0
        enemy = battle.characters[lowest(battle.up & ~own)]
        for i in members(own):
            character = battle.characters[i]
            character.notes.power = _LEAST_POWER + _power(battle, character, enemy)
            total += character.notes.power
        scale, priority = count(own) / total, battle.sides[1 - side].player.policy.priority
        for i in members(own):
            notes = battle.characters[i].notes
            notes.menace = max(_LEAST_KEENNESS, 1.0 + priority * (notes.power * scale - 1.0))


@rule
def _power(battle: Battle, character: Character, enemy: Character) -> float:
    number, metres, share = arm_of(character), gap(character, enemy), 1.0
    arm, margin = character.figures.arms[number], -_USUAL_DIFFICULTY
    if arm.kind == Kind.HAND_TO_HAND:
        battle.brawlers |= character.bit
        share = _A_SPRINT / (_A_SPRINT + metres)
    elif in_range(arm, metres):
        margin += battle.book.charts.range_to_hit[range_band(arm, metres)]
    else:
        return 0.0
    rate = rate_at(battle, character, enemy, number, margin + readiness(battle, character, number))
    return (
        share
        * rate
        * (1 if arm.rounds == 1 and arm.kind else after_losses(battle, character, arm.actions))
    )


@rule
def keenness(battle: Battle, character: Character, target: Character) -> float:
    """More for one who is dangerous, and less for one whom his friends will see to."""
    keen = target.notes.menace
    return keen * (1.0 - target.notes.claimed) if character.target == NOBODY else keen
