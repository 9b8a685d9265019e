"""When an Element counts as having taken effect, for those that no rule counts as it happens."""

from sim.engine.bitsets import members
from sim.engine.codes import plain
from sim.engine.jit import rare_rule
from sim.games.fight.board.journal import counts_of
from sim.games.fight.elements import Element, Guard
from sim.games.fight.sheets import has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ELEMENT, GUARD

# Counted by the rules.
_AS_THEY_HAPPEN = """
    ABSORBS_ATTACKS ACCURACY_FOR_DAMAGE ALWAYS_DOES_DAMAGE ASSAULT_BOMB BOMB BREAKTHROUGH
    CANCEL_THROW COPIES_MOVES CRITICAL_HIT CROUCHING DEFENSIVE_ILLUSION ENTANGLE FAST_RECOVERY
    HARD_TO_EVADE HARRY KNOCKBACK_ADVANCE MOBILE MOVEABLE_BOMB OPENING_THROW PASS_THROUGH
    PERFECT_HIT POWER_ENHANCER POWER_UP PROP PROP_RECOVERY RANDOM_EFFECT REFLECTION
    SELF_INVULNERABILITY SKIPS_KNOCK_DOWN SLOW_RECOVERY STRIKE_THROUGH SUBTLE SUPPRESSION
    SUSTAINED_HOLD TAG_COUNTER TELEPORTATION TEMPORARY_INVULNERABILITY TRIGGERED_INTERRUPT
    UNRELIABLE VULNERABILITY WIND_UP
"""
# Each time that their move hits. All the rest count each time that it is used.
_ON_HIT = """
    BOUNCE DECREASED_DAMAGE DOES_NO_KNOCKBACK DOES_STUN DRAIN_LIFE DRAW_CLOSER GRADUAL_DELAYED_ONSET
    GRADUAL_EFFECT HURL INCREASED_DAMAGE INCREASED_KNOCKBACK INCREASED_STUN JUGGLE KNOCKS_DOWN
    LAUNCHER LIMITED_DAMAGE MODIFY_SUPER_ENERGY MULTI_HIT NON_FINISHER ONLY_AT_END_OF_COMBO
    OPTIONAL_DRAW_IN PURSUIT_BOUNCE REDUCED_DAMAGE SUPER_ENERGY
"""
# Each time that their response makes an attack miss. Priority also counts each tie that it wins.
_BY_RESPONSE = (
    plain(Element.ANTI_AIR, Guard.ANTI_AIR),
    plain(Element.COUNTER, Guard.COUNTER),
    plain(Element.ENDS_IN_MID_AIR, Guard.MID_AIR_TELEPORT),
    plain(Element.EVADE_RANGED, Guard.EVADE_RANGED),
    plain(Element.INTERRUPT, Guard.INTERRUPT),
    plain(Element.INVINCIBILITY, Guard.INVINCIBILITY),
    plain(Element.PRIORITY, Guard.PRIORITY),
    plain(Element.REVERSAL, Guard.REVERSAL),
    plain(Element.SIDESTEP_COUNTER, Guard.SIDESTEP_COUNTER),
)
_HITS = plain(*(Element[name] for name in _ON_HIT.split()))
_ELSEWHERE = {*_HITS, *(Element[name] for name in _AS_THEY_HAPPEN.split())}
_ELSEWHERE |= {pair[0] for pair in _BY_RESPONSE}
_USES = plain(*(element for element in Element if element not in _ELSEWHERE))


@rare_rule
def credit_moves(bout: Bout, me: Fighter) -> None:
    """Add to his side's usage for the uses and hits that his moves have had."""
    usage, counts = bout.sides[me.side].usage, counts_of(bout, me)
    for row in members((1 << me.sheet.rows) - 2):
        move = me.sheet.moves[row]
        for element in _USES:
            usage[ELEMENT + element] += counts.uses[row] if has(move, element) else 0
        for element in _HITS:
            usage[ELEMENT + element] += counts.hits[row] if has(move, element) else 0


@rare_rule
def credit_responses(bout: Bout, side: int) -> None:
    usage = bout.sides[side].usage
    for element, guard in _BY_RESPONSE:
        usage[ELEMENT + element] += usage[GUARD + guard]
