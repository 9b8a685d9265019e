"""Taking an opponent's move: Reflection, Absorbs Attacks and Copies Moves.

A borrowed move leaves behind all that ties it to its owner's other moves, charges and Prop.
"""

from sim.engine.bitsets import members, only_if
from sim.engine.codes import plain
from sim.engine.jit import rare_rule
from sim.games.fight.ai.appraisal import appraise
from sim.games.fight.board.choices import pick_from
from sim.games.fight.board.indexing import index_row
from sim.games.fight.board.journal import used
from sim.games.fight.elements import Element, Keyword
from sim.games.fight.referee.harm import own_sizes
from sim.games.fight.rules.lasting import SHORT_COUNT, begin
from sim.games.fight.sheets import COPIED, amount, has, is_, set_amount
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ELEMENT, Choice, Effect

_TIES = plain(
    Element.END_BUFF,
    Element.END_ONLY,
    Element.END_STYLE,
    Element.LIMITED_USE,
    Element.OPENING_MOVE,
    Element.OPENING_THROW,
    Element.POWERLESS_EXCEPTION,
    Element.PROP,
    Element.PROP_RECOVERY,
    Element.RELOAD,
    Element.SET_UP,
    Element.SLOW_STARTUP,
    Element.SUPER_MOVE_ENHANCER,
    Element.SUPER_RELOAD,
    Element.TRIGGERED_INTERRUPT,
    Element.WIND_UP,
)
# A copy gives up the first of these that it has, and failing all a die size of damage.
_EXPENDABLE = plain(
    Element.ANTI_AIR,
    Element.INTERRUPT,
    Element.PRIORITY,
    Element.REVERSAL,
    Element.EASY_TO_COMBO,
    Element.KNOCKBACK_ADVANCE,
    Element.INCREASED_KNOCKBACK,
    Element.CROUCHING,
    Element.SUBTLE,
    Element.HARD_TO_EVADE,
    Element.MULTI_HIT,
    Element.INCREASED_DAMAGE,
    Element.INCREASED_STUN,
    Element.HARRY,
    Element.HITS_LOW,
)


@rare_rule
def borrow(me: Fighter, foe: Fighter, row: int, into: int) -> None:
    sizes = own_sizes(foe, foe.sheet.moves[row])
    me.sheet.moves[into] = foe.sheet.moves[row]
    move = me.sheet.moves[into]
    move.original, move.styles, move.borrowed, move.borrowed_sizes = into, -1, True, sizes
    move.packages = move.perfect_hits = move.payloads = move.follows = move.target = move.pool = 0
    move.buffed = move.enhanced_by = move.enhanced = move.taunted = 0
    for element in _TIES:
        set_amount(move, element, 0)
    index_row(me, into)


@rare_rule
def _weaken(me: Fighter) -> None:
    move = me.sheet.moves[COPIED]
    for element in _EXPENDABLE:
        if has(move, element):
            set_amount(move, element, amount(move, element) - 1)
            return
    move.borrowed_sizes -= 1


@rare_rule
def copy_move(bout: Bout, me: Fighter, foe: Fighter, points: int) -> int:
    """One of his Special Moves that attacks, if the damage pays for any. Returns the rest."""
    options, advised, most = 0, 0, -1.0
    for row in members(foe.index.listed & foe.index.specials):
        move = foe.sheet.moves[row]
        fits = is_(move, Keyword.OFFENSIVE) and not move.packages and move.move_points <= points
        options |= only_if(fits, 1 << row)
        if fits and foe.mind.moves[row].damage > most:
            advised, most = row, foe.mind.moves[row].damage
    if not options:
        return points
    row = pick_from(bout, me, Choice.ROW, options, 0, advised)
    borrow(me, foe, row, COPIED)
    _weaken(me)
    index_row(me, COPIED)
    appraise(bout, me, foe, COPIED)  # he may answer with it before his notes are next made
    me.foreign |= 1 << COPIED
    begin(bout, me, Effect.COPY, SHORT_COUNT, 0)
    used(bout, me, ELEMENT + Element.COPIES_MOVES, row)
    return points - foe.sheet.moves[row].move_points
