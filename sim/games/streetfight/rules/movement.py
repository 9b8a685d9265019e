"""Moving, with all that can go wrong ("Move", "Moving Plugs", "Tripping Up!", "Reposition")."""

from sim.engine import bases
from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, ray_to, with_length
from sim.engine.routes import waypoint
from sim.games.streetfight.ai import calls
from sim.games.streetfight.board import paths
from sim.games.streetfight.board.journal import log, modifier, use
from sim.games.streetfight.board.layout import characters_within
from sim.games.streetfight.board.sight import pieces_near, seen_from
from sim.games.streetfight.board.status import among, enemies, has, moves_like_a_plug, rating
from sim.games.streetfight.board.survey import survey
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.orders import movement_dice, swift_dice
from sim.games.streetfight.rules import emotions
from sim.games.streetfight.rules.throws import showing, throw, total
from sim.games.streetfight.rules.wounds import knock, spoil_aim_at
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import CONTACT, NOBODY, RADIUS, Fall, Rank, Rule, Skill, Throw

FELL = -1.0  # in place of a distance
WAYS = 16


@rule
def face(character: Character, x: float, y: float) -> None:
    ray = ray_to(character.x, character.y, x, y)
    if ray.length > 0.0 and not character.immobile:
        character.facing_x, character.facing_y = ray.dx, ray.dy


@rule
def stand_at(battle: Battle, character: Character, x: float, y: float) -> None:
    character.x, character.y = x, y
    bases.put(battle.bases, character.id, x, y)
    others = enemies(battle, character) & battle.on_table
    character.near = pieces_near(battle, x, y)
    survey(battle, character)
    sees, contacts = (
        seen_from(battle, x, y, others),
        characters_within(battle, others, x, y, CONTACT),
    )
    contacts &= sees & ~battle.out
    for i in members(sees ^ character.sees):
        battle.characters[i].sees ^= character.bit
    for i in members(contacts ^ character.contacts):
        battle.characters[i].contacts ^= character.bit
    character.sees, character.contacts = sees, contacts


@rule
def go(battle: Battle, character: Character, ray: Ray, length: float) -> None:
    _step(battle, character, ray, length, True)


@rule
def _step(battle: Battle, character: Character, ray: Ray, length: float, spoils_aim: bool) -> None:
    """So far along the ray, which he then faces along."""
    character.facing_x, character.facing_y = ray.dx, ray.dy
    if length <= 0.0:
        return
    x, y = along(ray, length)
    battle.ducked &= ~character.bit
    character.shifted = True
    stand_at(battle, character, x, y)
    if battle.log.on:
        log(battle, Event.MOVED, character.id, NOBODY, 0, 0, x, y)
    if spoils_aim:
        spoil_aim_at(battle, character)
    emotions.draw_near(battle, character)


@rule
def throw_to_move(battle: Battle, character: Character, action: int) -> float:
    """The inches that he may go, or FELL."""
    dice, extra = movement_dice(battle, True, character, action), swift_dice(battle, character)
    if extra and (dice <= 0 or calls.hurries(battle, character)):
        dice += modifier(battle, True, character, Skill.SWIFT, extra)
    throw(battle, character, Throw.MOVEMENT, dice, 4)
    ones, inches = showing(battle, 1, 1), float(total(battle))
    usual = 2 if dice == 2 and battle.book.rulings.double_one_trips else 3
    steady = min(usual, 2) if moves_like_a_plug(character) else usual
    if ones < steady:
        if not has(character, Skill.CLUMSY) or ones < max(1, 3 - rating(character, Skill.CLUMSY)):
            return inches
        use(battle, character, Skill.CLUMSY)
    elif ones < usual and character.sheet.rank != Rank.PLUG:
        use(battle, character, Skill.WUSS)
    use(battle, character, Rule.TRIPPING)
    knock(battle, character, Fall.KNOCKED_DOWN)
    return FELL if among(character, battle.knocked_down) else inches


@rule
def walk(
    battle: Battle, character: Character, x: float, y: float, inches: float, attacking: bool
) -> tuple[float, bool]:
    """Towards a point, as far as he can. How far he went, and whether he clambered."""
    gone = _turn_corners(battle, character, x, y, inches) if has(character, Skill.AGILE) else 0.0
    ray = ray_to(character.x, character.y, x, y)
    if ray.length == 0.0:
        return gone, False
    ray = with_length(ray, min(ray.length, inches - gone))
    length, clambered = paths.course(battle, character, ray, attacking, not attacking)
    if attacking and length < ray.length - CONTACT + 2 * RADIUS:  # he cannot fight across it
        length, clambered = paths.course(battle, character, ray, attacking, True)
    if clambered:
        use(battle, character, Rule.CLAMBERING)
    go(battle, character, ray, length)
    character.moved = character.moved or gone + length > 0.0
    return gone + length, clambered


@rare_rule
def _turn_corners(battle: Battle, character: Character, x: float, y: float, inches: float) -> float:
    """The legs of an Agile move before the last."""
    gone = 0.0
    for _ in range(rating(character, Skill.AGILE)):
        if paths.obstacle(battle, battle.pieces, ray_to(character.x, character.y, x, y))[0] < 0:
            break
        via = waypoint(battle.scenery, battle.pieces, RADIUS, character.x, character.y, x, y)
        ray = ray_to(character.x, character.y, via[0], via[1])
        if ray.length >= inches - gone:
            break
        length, _clambered = paths.course(battle, character, ray, False, False)
        if length < ray.length - paths.HAIR:
            break
        go(battle, character, ray, length)
        use(battle, character, Skill.AGILE)
        gone += length
    return gone


@rule
def panics(battle: Battle, character: Character, x: float, y: float) -> bool:
    """Whether he must go the whole distance, on a move to that point that is no attack."""
    jumpy = battle.gunplay and moves_like_a_plug(character)
    return jumpy and not paths.is_behind_cover(battle, character, x, y)


@rare_rule
def bolt(battle: Battle, character: Character, ray: Ray) -> tuple[float, bool]:
    """The ray's whole length, by the nearest way that allows it, or not at all."""
    if character.sheet.rank != Rank.PLUG:
        use(battle, character, Skill.WUSS)
    for attempt in range(WAYS):
        way = paths.swerved(ray, attempt)
        if paths.to_the_edge(battle, way) < way.length:
            continue
        length, clambered = paths.course(battle, character, way, False, True)
        if clambered or length == way.length:
            use(battle, character, Rule.PANIC)
            if clambered:
                use(battle, character, Rule.CLAMBERING)
            go(battle, character, way, length)
            character.moved = True
            return length, clambered
    use(battle, character, Rule.FREEZING)
    return 0.0, False


@rule
def reposition(battle: Battle, character: Character, x: float, y: float) -> None:
    """Only a building stops it."""
    ray = ray_to(character.x, character.y, x, y)
    ray = with_length(ray, min(ray.length, battle.book.rules.reposition_inches))
    length = min(ray.length, paths.obstacle(battle, battle.buildings, ray)[1] - paths.HAIR)
    if ray.length > 0.0:
        length = paths.last_free(battle, character, with_length(ray, length), False)
        _step(battle, character, ray, length, not battle.book.rulings.reposition_keeps_aim)
