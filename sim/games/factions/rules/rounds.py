""" "Flow of Combat", and what happens at the end of each Round."""

from sim.engine.bitsets import holds, members
from sim.engine.branches import pick
from sim.engine.dice import start_turn
from sim.engine.jit import rare_rule, rule
from sim.games.factions.board.journal import befalls, count_actions, count_use, note
from sim.games.factions.board.status import living
from sim.games.factions.log_terms import Event, Fate, Roll
from sim.games.factions.numbers import WAKINGS
from sim.games.factions.referee.scores import after_losses
from sim.games.factions.rules.bleeding import bleed
from sim.games.factions.rules.conditions import add_up_pen, knock_out, stamina
from sim.games.factions.rules.dazes import downgrade_dazes
from sim.games.factions.rules.declarations import declare
from sim.games.factions.rules.ending import take_count, watch_the_clock
from sim.games.factions.rules.explosions import drift
from sim.games.factions.rules.invariants import audit
from sim.games.factions.rules.rolls import check
from sim.games.factions.rules.turns import take_turns
from sim.games.factions.state import TURN_KINDS, Battle, Character
from sim.games.factions.terms import NOBODY, RULE, Action, Ending, Rule, Skill, Stance, TurnKind

_BETWEEN_WAKINGS = 3


@rule
def play(battle: Battle) -> None:
    while battle.ending == Ending.PLAYING:
        battle.rounds += 1
        battle.clock = battle.rounds
        start_turn(battle.dice, battle.rounds)
        note(battle, Event.ROUND, NOBODY, NOBODY, 0, battle.rounds)
        alive, began = living(battle), battle.up
        declare(battle)
        take_turns(battle)
        _count_turns(battle, alive, began)
        if battle.ending == Ending.PLAYING:
            end_the_round(battle)


@rule
def _count_turns(battle: Battle, alive: int, began: int) -> None:
    for i in members(alive):
        character = battle.characters[i]
        kind = pick(holds(battle.had_turn | battle.holding, i), TurnKind.IDLE, TurnKind.CUT_OFF)
        kind = pick(holds(battle.slow, i), TurnKind.FAILED, kind)
        kind = pick(holds(battle.acted, i), TurnKind.ACTED, kind)
        kind = pick(holds(began, i), kind, TurnKind.HELPLESS)
        battle.sides[character.side].totals.turns[character.sheet.line * TURN_KINDS + kind] += 1
    could = alive & battle.had_turn & battle.up & ~battle.stunned
    for i in members(could if battle.ending == Ending.PLAYING else 0):
        character = battle.characters[i]
        if character.stance != Stance.FULL_SPRINT and character.stance != Stance.IGNORING_COMBAT:
            left = after_losses(battle, character, character.limit) - character.used
            count_actions(battle, character, Action.UNSPENT, max(0, left))


@rule
def end_the_round(battle: Battle) -> None:
    note(battle, Event.END_OF_ROUND, NOBODY, NOBODY, 0, 0)
    for i in members(battle.dazed):
        downgrade_dazes(battle, battle.characters[i])
    if battle.grappled:
        _choke(battle)
    if battle.smoke | battle.gas:
        drift(battle)
    for i in members(battle.bleeding):
        bleed(battle, battle.characters[i])
    battle.stunned = 0
    take_count(battle)
    if battle.ending == Ending.PLAYING:
        for i in members(battle.knocked_out):
            if battle.characters[i].wakes_at <= battle.clock:
                _try_to_wake(battle, battle.characters[i])
        watch_the_clock(battle)
    if battle.book.options.audit:
        audit(battle)


@rare_rule
def _choke(battle: Battle) -> None:
    """All at once. The holder lets go of one who passes out, so none lasts to Brain Damage."""
    out = 0
    for i in members(battle.grappled):
        victim = battle.characters[i]
        if victim.choke:
            victim.choked += victim.choke
            battle.quiet_rounds = 0
            add_up_pen(battle, victim)
            befalls(battle, victim, Fate.CHOKING, victim.choked)
            out |= victim.bit if victim.choked >= 3 * stamina(victim) else 0
    for i in members(out):
        knock_out(battle, battle.characters[i], Fate.CHOKED_OUT)


@rare_rule
def _try_to_wake(battle: Battle, sleeper: Character) -> None:
    difficulty = battle.book.charts.waking[min(sleeper.wakings, WAKINGS - 1)]
    sleeper.wakings += 1
    sleeper.wakes_at = battle.clock + _BETWEEN_WAKINGS
    if check(battle, sleeper, Roll.WAKING, Skill.TOUGHNESS, difficulty) >= 0:
        battle.knocked_out &= ~sleeper.bit
        battle.up |= sleeper.bit
        count_use(battle, sleeper, RULE + Rule.WAKING)
        befalls(battle, sleeper, Fate.WOKE, 0)
