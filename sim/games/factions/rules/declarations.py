""" "Declaration and Initiative". All Declare at once, and then what they Declared is known."""

from sim.engine.bitsets import members
from sim.engine.dice import below, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.factions.ai import declarations as player
from sim.games.factions.board.journal import befalls, count_use, explain, note, note_at, shown
from sim.games.factions.log_terms import Event, Fate, Modifier, Roll
from sim.games.factions.referee.declarations import may_declare
from sim.games.factions.referee.scores import listed_actions, score
from sim.games.factions.rules.conditions import set_haste
from sim.games.factions.rules.rolls import HURRYING, skill_roll
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import HASTE, NOBODY, NOTHING, STANCE, Pace, Posture, Stance

UNLIMITED = 99
_TIES = 1 << 16


@rule
def open_the_round(battle: Battle, character: Character) -> None:
    character.stance, character.defends = Stance.NONE, False
    set_haste(battle, character, 0)
    character.target, character.group, character.switches = NOBODY, 0, 0
    character.used, character.limit, character.owed, character.free = 0, UNLIMITED, NOTHING, True
    character.kept_from, character.beat, character.initiative = NOBODY, 0, 0
    character.may_charge, character.sprinted_at = character.sprinted_at, NOBODY
    character.notes.claimed = 0.0
    if character.pace == Pace.RUNNING or not battle.had_turn & character.bit:
        character.pace = Pace.STILL


@rule
def declare(battle: Battle) -> None:
    for i in members(battle.up):
        open_the_round(battle, battle.characters[i])
    battle.queue = battle.holding = battle.had_turn = battle.acted = battle.slow = 0
    battle.sized_up = False
    for i in members(battle.up):
        character = battle.characters[i]
        player.declare(battle, character, character.declaration)
        if not may_declare(battle, character, character.declaration):
            raise ValueError("a player made a Declaration that the rules do not allow")
    for i in members(battle.up):
        roll_initiative(battle, battle.characters[i])


@rule
def roll_initiative(battle: Battle, character: Character) -> None:
    """The better Initiative Modifier wins a tie, and then chance does."""
    made, book = character.declaration, battle.book
    haste, defends = float(made.haste), 1.0 if made.defends else 0.0
    note_at(
        battle, Event.DECLARED, character.id, made.target, made.skill, made.stance, haste, defends
    )
    note(battle, Event.DETAIL, character.id, NOBODY, made.awaited, made.group)
    count_use(battle, character, STANCE + made.stance)
    count_use(battle, character, HASTE + made.haste)
    explain(battle)
    added = score(battle, character, made.skill)
    added += shown(battle, Modifier.INITIATIVE_MODIFIER, character.figures.initiative)
    added += shown(battle, Modifier.HASTE, book.charts.haste_initiative[made.haste])
    if made.stance == Stance.IGNORING_COMBAT:
        added += shown(battle, Modifier.DECLARATION, book.rules.ignoring_combat)
    else:
        character.treatment.patient = NOBODY
    if battle.rounds == 1 and battle.sides[character.side].player.ambushed:
        added += shown(battle, Modifier.AMBUSHED, book.rules.ambushed)
    character.initiative = skill_roll(battle, character, Roll.INITIATIVE, made.skill, added, 0)
    luck = below(battle.dice, stream_of(character.id, HURRYING), _TIES)
    character.precedence = character.figures.initiative * _TIES + luck
    _take_up(battle, character)


@rule
def _take_up(battle: Battle, character: Character) -> None:
    """First Aid is timed in seconds, so one who ignores combat works on at any Initiative."""
    made = character.declaration
    character.stance, character.defends, character.target = made.stance, made.defends, made.target
    set_haste(battle, character, battle.book.charts.haste_pen[made.haste])
    character.owed, character.limit = made.skill, listed_actions(character, made.skill, made.arm)
    if made.stance == Stance.GROUP_DEFENSE:
        character.target, character.group = character.id, made.group
    if made.stance == Stance.HELD_ACTION:
        battle.holding |= character.bit
    elif character.initiative <= 0 and made.stance != Stance.IGNORING_COMBAT:
        battle.slow |= character.bit
    else:
        battle.queue |= character.bit
        if made.stance == Stance.FULL_SPRINT:
            character.posture, character.pace = Posture.STANDING, Pace.RUNNING


@rare_rule
def release_held_actions(battle: Battle, actor: Character, skill: int) -> None:
    """Of those who were waiting for him to use that Skill, which he does first."""
    for i in members(battle.holding):
        waiter = battle.characters[i]
        if waiter.declaration.target == actor.id and waiter.declaration.awaited == skill:
            battle.holding &= ~waiter.bit
            waiter.initiative += battle.book.rules.held_action
            battle.queue |= waiter.bit if waiter.initiative > 0 else 0
            befalls(battle, waiter, Fate.HELD_ACTION, waiter.initiative)
