"""Bringing two squads to the map."""

from sim.engine.bitsets import count, members
from sim.engine.dice import any_of, stream_of
from sim.engine.jit import rare_rule, rule
from sim.engine.snapshots import copy_front, offset_of
from sim.games.factions.ai.threats import forget
from sim.games.factions.board.journal import note_at
from sim.games.factions.board.sight import put
from sim.games.factions.figures import derive
from sim.games.factions.log_terms import Event
from sim.games.factions.rules.ground import CELL, column_x, lay_out, line_y
from sim.games.factions.rules.handling import fill
from sim.games.factions.sheets import Gang
from sim.games.factions.state import GROUND, Battle, Character
from sim.games.factions.terms import ARMS, MAX_CHARACTERS, NOBODY, NOTHING, Ending, Kind

_CLEARED = offset_of(Character, "id")
_QUIVER = 10  # arrows, for each spare Clip
_ROOM_FOR_TWO, _BESIDE = 1.5, 1.0  # half the length of such a piece, and how far out each stands
_RANK = 2.0  # metres to the next, for those who find no room in the line


@rare_rule
def enlist(battle: Battle, side: int, gang: Gang) -> None:
    """What stays the same for as long as the same squads meet."""
    nobody = battle.nobody
    nobody.target = nobody.kept_from = nobody.aimed_at = nobody.feinted = NOBODY
    nobody.sprinted_at = nobody.may_charge = nobody.holder = nobody.victim = NOBODY
    nobody.hurt_by = nobody.treatment.patient = NOBODY
    nobody.held = nobody.dropped = nobody.owed = NOTHING
    battle.sides[side].roster = (1 << gang.length) - 1 << side * MAX_CHARACTERS
    for row in range(gang.length):
        i = side * MAX_CHARACTERS + row
        character = battle.characters[i]
        character.id, character.bit, character.side = i, 1 << i, side
        character.sheet, character.player = gang.sheets[row], battle.sides[side].player
        derive(battle.book, character.sheet, character.figures)
        alike = row > 0 and gang.sheets[row - 1].line == character.sheet.line
        character.kind = battle.characters[i - 1].kind if alike else row
        character.tables = (side * MAX_CHARACTERS + character.kind) * ARMS * MAX_CHARACTERS
        if not alike:
            forget(battle, character)


@rule
def muster(battle: Battle) -> None:
    a, b = battle.sides[0].roster, battle.sides[1].roster
    battle.up = a | b
    battle.stunned = battle.knocked_out = battle.helpless = battle.dead = 0
    battle.bleeding = battle.dazed = battle.grappled = battle.smoke = battle.gas = 0
    battle.queue = battle.holding = battle.had_turn = 0
    battle.rounds = battle.clock = battle.quiet_rounds = battle.activations = 0
    battle.ending, battle.winner = Ending.PLAYING, NOBODY
    for i in members(a | b):
        _equip(battle, battle.characters[i])
    lay_out(battle, max(count(a), count(b)))
    for side in range(2):
        _deploy(battle, side)


@rule
def _equip(battle: Battle, character: Character) -> None:
    copy_front(character, battle.nobody, _CLEARED)
    character.foes = battle.sides[1 - character.side].roster
    sheet, figures, clips = character.sheet, character.figures, battle.book.rules.spare_clips
    character.health, character.carried = figures.health, (1 << sheet.kit_length) - 1
    drawn = battle.book.options.drawn and not battle.sides[character.side].player.ambushed
    for slot in range(sheet.kit_length):
        arm = figures.arms[slot]
        fill(character, slot)
        character.numbers[slot] = max(1, sheet.kit[slot].number)
        clip = _QUIVER if arm.kind == Kind.BOW else arm.rounds
        character.spare[slot] = clips * clip if arm.reload else 0
        if drawn and character.held == NOTHING and slot != figures.shield:
            character.held = slot


@rule
def _place(battle: Battle, waiting: int, x: float, y: float) -> int:
    """Any of those who are `waiting`, so that the order of a roster gives nobody the Cover."""
    character = battle.characters[any_of(battle.dice, stream_of(GROUND, 1), waiting)]
    put(battle, character, x, y)
    note_at(battle, Event.PLACED, character.id, NOBODY, 0, 0, x, y)
    return waiting & ~character.bit


@rule
def _deploy(battle: Battle, side: int) -> None:
    """Behind the pieces of their line, and the rest in the gaps. The Ambushed all take gaps."""
    waiting, y = battle.sides[side].roster, line_y(battle, side)
    pieces = 0 if battle.sides[side].player.ambushed else battle.lines[side]
    crowding = count(waiting) - count(pieces)
    for i in members(pieces):
        piece = battle.scenery.pieces[i]
        if crowding > 0 and piece.half_x >= _ROOM_FOR_TWO:
            waiting = _place(battle, waiting, piece.x - _BESIDE, y)
            waiting = _place(battle, waiting, piece.x + _BESIDE, y)
            crowding -= 1
        elif waiting:
            waiting = _place(battle, waiting, piece.x, y)
    place = 0
    while waiting:
        back = _RANK * (place // battle.columns) * (2 * side - 1)
        waiting = _place(battle, waiting, column_x(place % battle.columns) - 0.5 * CELL, y + back)
        place += 1
