"""Mustering the characters, and putting them on the table ("Placing Characters")."""

from sim.engine.bitsets import holds, members
from sim.engine.dice import any_of, stream_of
from sim.engine.jit import rule
from sim.games.streetfight.ai import placing
from sim.games.streetfight.ai.crossfire import enlist
from sim.games.streetfight.ai.notes import take_stock
from sim.games.streetfight.ai.orders import outlook
from sim.games.streetfight.board.journal import log
from sim.games.streetfight.board.status import rating
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.placing import may_place, zone_of
from sim.games.streetfight.rules.movement import face, stand_at
from sim.games.streetfight.sheets import Sheet
from sim.games.streetfight.state import FATE, Battle, Character
from sim.games.streetfight.terms import (
    LONG_GUNS,
    MAX_CHARACTERS,
    NOBODY,
    Action,
    Ending,
    Feeling,
    Skill,
)

_TRIES, _WIDENINGS = 12, 200


@rule
def muster(battle: Battle) -> None:
    """A fresh fight between all in the two gangs who are fit for it."""
    battle.on_table = battle.out = battle.dead = battle.out_of_action = battle.surrendered = 0
    battle.knocked_down = battle.knocked_out = battle.must_recover = battle.ducked = 0
    battle.aiming = battle.badly_hurt = battle.lost_nerve = battle.tested_for_friends = 0
    battle.senseless = battle.rounds = battle.quiet_rounds = battle.activations = battle.depth = 0
    battle.gunplay, battle.ending, battle.winner = False, Ending.PLAYING, NOBODY
    battle.turns[0].who = NOBODY
    for number in range(2):
        side = battle.sides[number]
        side.roster = side.hand = side.demons = side.played = side.weighed = 0
        for row in range(side.gang.length):
            sheet, i = side.gang.sheets[row], number * MAX_CHARACTERS + row
            if not sheet.dead and not sheet.laid_up:
                side.roster |= 1 << i
                _call_up(battle, sheet, i)
    for number in range(2 if battle.book.options.hatred_and_fear else 0):
        feels, others = battle.sides[number].player.feels, battle.sides[1 - number].roster
        for i in members(battle.sides[number].roster if feels else 0):
            battle.characters[i].hates = others if feels == Feeling.HATE else 0
            battle.characters[i].fears = others if feels == Feeling.FEAR else 0


@rule
def _call_up(battle: Battle, sheet: Sheet, i: int) -> None:
    if battle.rematch:
        battle.characters[i] = battle.fresh[i]
        enlist(battle, battle.characters[i])
        return
    battle.characters[i] = battle.nobody
    battle.characters[i].sheet = sheet
    _ready(battle, battle.characters[i], i)
    battle.fresh[i] = battle.characters[i]


@rule
def _ready(battle: Battle, character: Character, i: int) -> None:
    sheet = character.sheet
    character.id, character.bit, character.side = i, 1 << i, i // MAX_CHARACTERS
    character.skills = sheet.skills if battle.book.options.skills else 0
    character.carried, character.weapon = (1 << sheet.gun_count) - 1, sheet.weapon
    character.long_guns = 1 if sheet.gun_count and holds(LONG_GUNS, sheet.guns[0].gun) else 0
    character.two_hands = character.long_guns != 0
    character.shrugs = rating(character, Skill.HARD_AS_NAILS)
    character.charms = rating(character, Skill.CHARMED) + rating(character, Skill.WHITE_KNIGHT)
    character.curses = rating(character, Skill.CURSED)
    character.aim = character.quarry = character.last.target = NOBODY
    character.last.action, character.facing_y = Action.UNSPENT, 1.0
    take_stock(battle, character)


@rule
def put(battle: Battle, character: Character, x: float, y: float) -> None:
    battle.on_table |= character.bit
    stand_at(battle, character, x, y)
    if battle.book.streets.random_setup:
        ahead = outlook(battle, character, character.last)
        face(character, ahead[0], ahead[1])
    else:
        character.facing_y = 1.0 if character.side == battle.south else -1.0
    if battle.log.on:
        log(battle, Event.PLACED, character.id, NOBODY, 0, 0, x, y)


@rule
def line_up(battle: Battle) -> None:
    """The fixed set-up. They are placed in a random order, and all then face the enemy."""
    waiting = battle.sides[0].roster | battle.sides[1].roster
    while waiting:
        character = battle.characters[any_of(battle.dice, stream_of(FATE, 1), waiting)]
        waiting &= ~character.bit
        place(battle, character)


@rule
def place(battle: Battle, character: Character) -> None:
    """His player picks among a few legal places, and a crowded zone grows until it has one.

    If a random set-up has none, he waits for his card to come again.
    """
    for widening in range(_WIDENINGS):
        zone = zone_of(battle, character, widening)
        x, y = placing.choose_place(battle, character, zone, _TRIES)
        if x >= 0.0:
            if battle.book.options.audit and not may_place(battle, character, zone, x, y):
                raise ValueError("a player chose an illegal place")
            put(battle, character, x, y)
            return
    if not battle.book.streets.random_setup:
        raise ValueError("there is no room on the table")
