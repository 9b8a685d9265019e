"""How a turn begins and ends ("After Everyone Has Acted")."""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.spirit import advise_clock
from sim.games.fight.board.choices import pick
from sim.games.fight.board.journal import count_quality, counts_of, log
from sim.games.fight.board.rolls import roll
from sim.games.fight.board.status import boost_limit, has_quality
from sim.games.fight.elements import Element, Quality
from sim.games.fight.rules.conditions import gain_energy, harm, regain_spirit, stun
from sim.games.fight.rules.entrances import clear_turn
from sim.games.fight.rules.lasting import start_late_timers, wear_off
from sim.games.fight.sheets import has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Choice, Conduct, Event, Purpose

_MOST_GAUGE, _THEME_COUNT = 10, 10


@rule
def begin_turn(bout: Bout, me: Fighter) -> None:
    clear_turn(me)
    me.slow_to_rise = False
    if me.buffs or me.effects:
        start_late_timers(bout, me)
        wear_off(bout, me)


@rule
def stun_if_due(bout: Bout, me: Fighter) -> None:
    if me.stun_due or me.self_stun_due:
        me.stun_due = me.self_stun_due = False
        stun(bout, me)


@rare_rule
def _pay_for_buffs(bout: Bout, me: Fighter) -> None:
    for row in members(me.buffs):
        move = me.sheet.moves[row]
        if has(move, Element.LIFE_BAR_DRAIN):
            harm(bout, me, me, me.sheet.power_level, Element.LIFE_BAR_DRAIN)
        if has(move, Element.BUFF_INCREASED_DURATION):
            me.spirit = max(0, me.spirit - 1)


@rare_rule
def _settle_what_is_due(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """Damage comes before healing."""
    harm(bout, me, foe, me.harm_due[0], Element.GRADUAL_EFFECT)
    healed = min(me.healing_due[0], me.sheet.life_bar - me.life) if me.life else 0
    me.life += healed
    if healed:
        log(bout, Event.HEALED, me, healed, 0, 0)
    for turn in range(2):
        me.harm_due[turn], me.healing_due[turn] = me.harm_due[turn + 1], me.healing_due[turn + 1]
    me.harm_due[2] = me.healing_due[2] = 0


@rule
def count_turn(bout: Bout, me: Fighter) -> None:
    conduct = me.conduct - 1
    kind = Conduct.CUT_OFF if conduct < 0 else Conduct.ACTED
    kind = Conduct.HELPLESS if conduct == Conduct.RECOVER else kind
    counts_of(bout, me).conduct[Conduct.IDLE if conduct == Conduct.UNSPENT else kind] += 1


@rule
def end_turn(bout: Bout, me: Fighter, foe: Fighter) -> None:
    if me.buffs:
        _pay_for_buffs(bout, me)
    harm_due, healing_due = me.harm_due, me.healing_due
    if harm_due[0] | harm_due[1] | healing_due[0] | healing_due[1]:
        _settle_what_is_due(bout, me, foe)
    earned = me.energy_due + (bout.rules.most_super_energy + 19) // 20
    me.gauge = min(me.gauge + earned, _MOST_GAUGE)
    if not me.used_super:
        gain_energy(bout, me, earned)
    me.offense_streak = me.offense_streak + 1 if me.full_offense else 0


@rule
def _clock_shift(bout: Bout, me: Fighter, foe: Fighter) -> int:
    most = boost_limit(bout, me, 0)
    if not most:
        return 0
    return pick(bout, me, Choice.CLOCK, -most, most, advise_clock(bout, me, foe, most))


@rule
def _hear_theme(bout: Bout, me: Fighter, bars: int) -> None:
    if bars and has_quality(me, Quality.THEME_MUSIC) and regain_spirit(me, bars):
        count_quality(bout, me, Quality.THEME_MUSIC)


@rule
def run_clock(bout: Bout, a: Fighter, b: Fighter) -> None:
    one, other = _clock_shift(bout, a, b), _clock_shift(bout, b, a)
    a.spirit, b.spirit = a.spirit - abs(one), b.spirit - abs(other)
    face, shift = roll(bout, a, Purpose.CLOCK, 6), one + other
    before, drop = bout.elapsed, max(1, face + shift)
    bout.elapsed += drop
    log(bout, Event.CLOCK, a, face, drop, shift)
    bars = bout.elapsed // _THEME_COUNT - before // _THEME_COUNT
    _hear_theme(bout, a, bars)
    _hear_theme(bout, b, bars)
