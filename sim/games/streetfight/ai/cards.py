"""When to play an action card, and for whom."""

from sim.engine import bases
from sim.engine.bitsets import bits, holds, lowest, members
from sim.engine.jit import rule
from sim.games.streetfight.ai import shots
from sim.games.streetfight.ai.appraisal import menaces
from sim.games.streetfight.ai.odds import (
    firepower,
    harm_of,
    policy_of,
    reach_odds,
    stake,
    usual_dice,
)
from sim.games.streetfight.ai.whims import whim
from sim.games.streetfight.board.sight import cover_from, exposure_of, range_to
from sim.games.streetfight.board.status import among, forbidden, in_play, opponents, unhindered
from sim.games.streetfight.referee.firing import can_shoot
from sim.games.streetfight.referee.orders import card_for
from sim.games.streetfight.state import Battle, Character, Turn
from sim.games.streetfight.terms import (
    CARDS_OF_A_CLASS,
    NOBODY,
    OUT_OF_RANGE,
    OWN_CARD,
    RANKS,
    Action,
    Cover,
    Mechanic,
    Stage,
)

_ATTACKS = bits(Action.FIRE, Action.MOVE_AND_FIRE, Action.FIGHT)
_COMING_ROUND = 0.01
_AT_HIS_BEST = 1.8  # times his power
_AN_AIMED_SHOT = 2.5  # times his usual fire, which spends half its turns aiming


@rule
def _worth_of_a_turn(battle: Battle, character: Character, best: float) -> float:
    """Or anything up to `best`, if it clearly cannot beat that."""
    policy, notes = policy_of(battle, character), character.notes
    special = among(character, battle.aiming | battle.knocked_down) | (character.contacts != 0)
    if not special and max(_AT_HIS_BEST, policy.chore_share) * notes.power <= best:
        return 0.0
    if among(character, battle.lost_nerve):
        return 0.0
    if among(character, battle.knocked_out):
        return _COMING_ROUND
    chore = policy.chore_share * notes.power
    if not among(character, unhindered(battle)):
        return chore + (policy.getting_up if among(character, battle.knocked_down) else 0.0)
    if opponents(battle, character):
        return notes.brawn + chore
    seen = character.sees & menaces(battle, character)
    i = bases.nearest(battle.bases, seen, character.x, character.y)
    i = i if character.aim == NOBODY else character.aim
    if i < 0 or (notes.volume and not can_shoot(character)):
        return chore
    enemy = battle.characters[i]
    cover = cover_from(battle, enemy, character)
    worth = firepower(battle, character, range_to(battle, character, enemy), cover) * stake(
        battle, policy, enemy
    )
    return max(chore, worth * (1.0 if character.aim == NOBODY else _AN_AIMED_SHOT))


@rule
def _has_news(battle: Battle, side: int) -> bool:
    """Whether a card might be worth more than when it was last kept."""
    own, enemy = battle.sides[side], battle.sides[1 - side]
    last = battle.turns[0].who
    mark = own.hand ^ (own.demons ^ own.roster & ~unhindered(battle)) << 9
    news = mark != own.weighed or last == NOBODY or holds(own.roster, last)
    news = news or battle.characters[last].shifted
    own.weighed = mark
    return news and enemy.roster & in_play(battle) != 0


@rule
def free_turn(battle: Battle, side: int, last_call: bool) -> tuple[int, int]:
    """Between cards: who should have a turn and by which card, or NOBODY and OWN_CARD."""
    policy = battle.sides[side].player.policy
    if not last_call and not policy.random and not _has_news(battle, side):
        return NOBODY, OWN_CARD
    chosen, card, best = NOBODY, OWN_CARD, 0.0 if last_call else policy.card_threshold
    hand = battle.sides[side].hand
    least = lowest(hand) // CARDS_OF_A_CLASS if hand else RANKS
    for i in members(battle.sides[side].roster & in_play(battle)):
        character = battle.characters[i]
        if character.sheet.rank < least and not among(character, battle.sides[side].demons):
            continue
        if policy.random:
            worth = whim(battle, character, 1000) / 1000 - (0.0 if last_call else 0.75)
        else:
            worth = _worth_of_a_turn(battle, character, best)
        usable = card_for(battle, character, OWN_CARD, False) if worth > best else OWN_CARD
        if usable != OWN_CARD:
            chosen, card, best = i, usable, worth
    if chosen != NOBODY:
        battle.sides[side].weighed = -1  # the enemy's card may go first
    return chosen, card


@rule
def _weigh_menace(battle: Battle, actor: Character, turn: Turn) -> None:
    """Note the harm that his declared shot or attack would do."""
    order, notes = turn.order, actor.notes
    notes.menace, notes.victim, notes.charging = 0.0, order.target, order.action == Action.FIGHT
    if order.action == Action.MOVE_AND_FIRE and turn.stage == Stage.MOVED:
        notes.menace = 0.6 * notes.power
    elif notes.charging:
        inches = range_to(battle, actor, battle.characters[order.target]) - 1.4
        notes.menace = notes.brawn * (reach_odds(battle, notes.pace, inches) if inches > 0 else 1.0)
    elif order.action == Action.FIRE:
        target = battle.characters[order.target]
        cover = cover_from(battle, target, actor)
        dice = usual_dice(battle, actor, range_to(battle, actor, target), cover)
        if dice != OUT_OF_RANGE and not (cover and among(target, battle.ducked)):
            dice += notes.aiming if actor.aim == target.id else 0
            notes.menace = harm_of(battle, actor, dice, cover)


@rule
def interrupter(battle: Battle, actor: Character, turn: Turn) -> int:
    """Who on the other side should cut into this turn, or NOBODY."""
    side = battle.sides[1 - actor.side]
    policy, chosen = side.player.policy, NOBODY
    watchers = actor.sees & unhindered(battle)
    if not (watchers and among(actor, unhindered(battle)) and holds(_ATTACKS, turn.order.action)):
        return NOBODY
    _weigh_menace(battle, actor, turn)
    best = policy.interrupt_threshold
    for i in members(watchers if actor.notes.menace else 0):
        character = battle.characters[i]
        barred = forbidden(battle, character, Mechanic.INTERRUPTS)
        if barred or card_for(battle, character, turn.card, False) == OWN_CARD:
            continue
        if policy.random:
            worth = whim(battle, character, 1000) / 1000 - 0.75 + policy.interrupt_threshold
        else:
            worth = _worth_of_cutting_in(battle, character, actor)
        if worth > best:
            chosen, best = i, worth
    return chosen


@rule
def _worth_of_cutting_in(battle: Battle, character: Character, actor: Character) -> float:
    """By firing at him, by striking first, or by ducking out of his way."""
    policy, notes, worth = policy_of(battle, character), character.notes, 0.0
    if among(actor, character.contacts):
        return notes.brawn * (1.0 + actor.notes.menace)
    if opponents(battle, character):
        return 0.0
    if can_shoot(character) and not opponents(battle, actor):
        seen = exposure_of(battle, character, actor)
        dice = usual_dice(battle, character, range_to(battle, character, actor), seen.cover)
        if dice != OUT_OF_RANGE:
            dice += notes.aiming if character.aim == actor.id else 0
            hits = harm_of(battle, character, dice, Cover.NONE) / battle.book.odds.harm[0]
            worth = shots.worth_of_hits(battle, character, actor, seen, hits)
    shot_at = actor.notes.victim == character.id and not actor.notes.charging
    if shot_at and cover_from(battle, character, actor) >= Cover.LIGHT:
        worth = max(worth, policy.ducking * actor.notes.menace * notes.softness - notes.power)
    return worth
