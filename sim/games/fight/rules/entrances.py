"""A Fighter taking the stage, as a round begins or in place of a teammate."""

from sim.engine.bitsets import count, members
from sim.engine.jit import rare_rule, rule
from sim.engine.snapshots import copy_front
from sim.games.fight.ai.appraisal import appraise, size_up
from sim.games.fight.board.choices import pick_from
from sim.games.fight.board.indexing import forget_borrowed
from sim.games.fight.board.journal import count_quality, log
from sim.games.fight.board.rolls import passes
from sim.games.fight.board.standing import refresh
from sim.games.fight.board.status import has_quality
from sim.games.fight.elements import Element, Quality
from sim.games.fight.rules.lasting import end, wear_off
from sim.games.fight.sheets import MAX_ROWS, has
from sim.games.fight.state import ROUND_STATE, Bout, Fighter
from sim.games.fight.terms import QUALITY, Choice, Effect, Event


@rule
def renew(bout: Bout, me: Fighter, life: int, spirit: int) -> None:
    """Everything else about him is as his sheet has it."""
    copy_front(me, bout.blank, ROUND_STATE)
    me.life, me.spirit = life, spirit
    if me.index.conditional >> MAX_ROWS:
        forget_borrowed(me)
    refresh(bout, me)


@rare_rule
def choose_super(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """Under Limited Choice, one for each round."""
    supers, advised, most = me.index.supers & me.index.listed, 0, -1.0
    for row in members(supers):
        if count(supers) == 1 or not has(me.sheet.moves[row], Element.LIMITED_CHOICE):
            return
    for row in members(supers):
        appraise(bout, me, foe, row)
        if me.mind.moves[row].damage > most:
            advised, most = row, me.mind.moves[row].damage
    me.barred_supers = supers & ~(1 << pick_from(bout, me, Choice.ROW, supers, 0, advised))
    refresh(bout, me)


@rule
def read_stance(bout: Bout, me: Fighter, foe: Fighter) -> None:
    me.exploits = False
    if has_quality(foe, Quality.STYLE_WEAKNESS):
        usage = QUALITY + Quality.STYLE_WEAKNESS
        me.exploits = passes(bout, me, me.sheet.stance_evaluation, bout.rules.check_level, usage)
        if me.exploits:
            count_quality(bout, foe, Quality.STYLE_WEAKNESS)


@rule
def clear_turn(me: Fighter) -> None:
    me.initiative = me.control = me.conduct = me.stun_damage = me.fake = 0
    me.energy_due = me.tag_bonus = 0
    me.acted = me.holding = me.moved = me.performing = me.struck = me.landed = False
    me.hit_stunned = me.floored = me.just_stood = me.full_offense = me.full_defense = False
    me.stepped = me.defense_only = me.dodged = me.charging = me.charge_broken = False
    me.invincible = me.style_changed = me.used_super = False


@rare_rule
def take_over(bout: Bout, me: Fighter, partner: Fighter, foe: Fighter) -> None:
    """The partner stands where he stood. The Bombs of the one who leaves go with him."""
    partner.x, partner.facing, partner.ally_x = me.x, me.facing, me.x + me.facing
    me.bomb_count = me.grip = foe.grip = foe.evade_bonus = 0
    me.behind = foe.behind = me.performing = False
    bout.sides[me.side].active, bout.sides[me.side].next_up = partner.id, -1
    log(bout, Event.ENTERS, partner, 0, 0, 0)
    wear_off(bout, partner)
    end(bout, foe, Effect.DELAYED_ONSET)
    read_stance(bout, partner, foe)
    read_stance(bout, foe, partner)
    size_up(bout, partner, foe)
