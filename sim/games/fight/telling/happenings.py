"""Telling movement, the actions that are not moves, and what rules and Elements do."""

from collections.abc import Callable, Mapping

from sim.games.fight.elements import Element
from sim.games.fight.sheets import COPIED, REFLECTED
from sim.games.fight.telling.entries import Entry
from sim.games.fight.telling.script import Script
from sim.games.fight.telling.turns import Turns
from sim.games.fight.telling.wording import (
    RULES,
    effect_name,
    life_change,
    ranges,
    suppressed,
    title,
    usage_name,
)
from sim.games.fight.terms import ELEMENT, QUALITY, Action, Aspect, Event, Rule
from sim.games.phrases import words

_STANCES = (Rule.FULL_OFFENSE, Rule.FULL_DEFENSE, Rule.HIT_STUN)  # which last for the turn
_CAPTIONED = (Rule.FULL_OFFENSE, Rule.FULL_DEFENSE, Rule.STUN)
_HEADINGS = (Rule.SIMULTANEOUS_INITIATIVE, Rule.CUT_IN, Rule.CONTROL_PAST_TWELVE)


class Happenings:
    def __init__(self, script: Script, turns: Turns) -> None:
        self.script, self.scene, self._turns = script, script.scene, turns

    def tellers(self) -> Mapping[Event, Callable[[Entry], None]]:
        return {
            Event.ACTION: self._action,
            Event.STANDS: self._stands,
            Event.RECOVERS: self._recovers,
            Event.LOSES_ACTION: self._loses_action,
            Event.STEPS: self._steps,
            Event.PUSHED: self._pushed,
            Event.CHECK: self._check,
            Event.RULE: self._rule,
            Event.HARM: self._harm,
            Event.HEALED: self._healed,
            Event.WEARS_OFF: self._wears_off,
            Event.FIZZLES: self._fizzles,
        }

    def _action(self, entry: Entry) -> None:
        script, me, action, gained = self.script, entry.me, Action(entry.what), entry.amount
        self.scene.stop_holding(entry.me)
        if action == Action.HOLD:
            told = "holds Initiative"
            self.scene.stances[me.id].append("Holding")
        elif action == Action.PASS:
            told = f"forfeits the action, for {gained} Control die sizes next turn"
            told = told if gained else "does nothing"
        elif action == Action.REFOCUS:
            told = f"uses Refocus, and regains {script.book(me, gained, 'Refocus')}"
        elif action == Action.POWER_UP:
            told = f"uses Power Up, and gains {script.book(me, gained, 'Power Up', Aspect.ENERGY)}"
        else:
            told = f"uses {title(action)}, and banks {gained} towards die sizes or Accuracy"
        script.tell(1, f"{me.name} {told}.", "action", me, what=words(action), amount=gained)
        script.caption(self.scene.x(me), title(action), me)

    def _stands(self, entry: Entry) -> None:
        self.script.tell(1, f"{entry.me.name} stands up.", "stands", entry.me)

    def _recovers(self, entry: Entry) -> None:
        rest = f"has {entry.what} more to lose" if entry.what else "recovers"
        told = (
            "is shaken out of the Stun" if entry.detail else f"spends an action Stunned, and {rest}"
        )
        depth = 2 if entry.detail else 1
        self.script.tell(depth, f"{entry.me.name} {told}.", "recovers", entry.me, amount=entry.what)

    def _loses_action(self, entry: Entry) -> None:
        self.scene.stop_holding(entry.me)
        self.script.tell(2, f"{entry.me.name} loses this turn's action.", "loses action", entry.me)

    def _steps(self, entry: Entry) -> None:
        script, me, steps = self.script, entry.me, entry.what
        cost = script.paying(me, script.untold_cost(me), "movement")
        told = f"{me.name} moves {ranges(steps)} {'forward' if steps > 0 else 'back'}"
        told += f", to Range {entry.amount}{cost}."
        script.tell(1 if script.is_blank else 2, told, "steps", me, amount=steps)
        script.stroke("move", script.places[me.id], self.scene.x(me))

    def _pushed(self, entry: Entry) -> None:
        me, how = entry.me, "Knocked Back" if entry.what > 0 else "drawn in"
        told = f"{me.name} is {how} {ranges(entry.what)}, to Range {entry.amount}."
        self.script.tell(2, told, "pushed", me, amount=entry.what)
        self.script.stroke("push", self.script.places[me.id], self.scene.x(me))

    def _check(self, entry: Entry) -> None:
        me, name = entry.me, usage_name(entry.what)
        skill = "Tactics" if entry.what < QUALITY else "Stance Evaluation"
        told = f"{me.name} {'passes' if entry.amount >= entry.detail else 'fails'} a {skill} check"
        told += f" for {name}, with {entry.amount} against {entry.detail}."
        self.script.tell(2, told, "check", me, what=name, amount=entry.amount)

    def _rule(self, entry: Entry) -> None:
        me, usage, name = entry.me, entry.what, usage_name(entry.what)
        if usage in _STANCES:
            self.scene.stances[me.id].append(name)
        if usage == Rule.HIT_STUN and me.id in self.scene.dice:
            self.scene.dice[me.id] = self.scene.dice[me.id][0], entry.amount
        told = self._of_a_rule(entry) if usage in RULES or usage >= min(Rule) else None
        told = told or self._of_an_element(entry)
        is_an_action = usage == Rule.FULL_DEFENSE and entry.then != Event.GUARD
        depth = 1 if usage in _HEADINGS or is_an_action else 2
        self.script.tell(depth, told, "rule", me, what=name, amount=entry.amount)
        if usage in _CAPTIONED:
            self.script.caption(self.scene.x(me), name, me)

    def _of_a_rule(self, entry: Entry) -> str | None:
        script, me, usage, n = self.script, entry.me, entry.what, entry.amount
        if usage == Rule.FIRST_HIT:
            regained = f", which restores {script.book(me, n, 'first hit')}" if n else ""
            return f"The first hit goes to {me.name}{regained}."
        if usage == Rule.CONTROL_PAST_TWELVE:
            self._turns.past_twelve = n
            return f"{me.name} adds {n} to a Control roll of 12{script.paying(me, n, 'Control')}."
        if usage == Rule.STYLE_CHANGE:
            return f"{me.name} changes {'to' if n else 'back to'} {me.style_name(n)}."
        if usage == Rule.HIT_STUN and me.id not in self.scene.dice:
            return f"{me.name} suffers Hit Stun, which comes off the Control roll."
        foe = self.scene.foe_of(me).name
        return RULES.get(usage, "").format(who=me.name, foe=foe, n=n, ranges=ranges(n))

    def _of_an_element(self, entry: Entry) -> str:
        me, foe, n = entry.me, self.scene.foe_of(entry.me), entry.amount
        match entry.what - ELEMENT:
            case Element.BOMB:
                when = f"to last for a count of {n}" if n > 0 else "which goes off at once"
                return f"{me.name} places a Bomb, {when}."
            case Element.RANDOM_EFFECT:
                return f"Random Effect makes it {me.moves[n]}."
            case Element.CANCEL_THROW:
                return f"{me.name} cancels into {me.moves[n]}."
            case Element.SUSTAINED_HOLD if n:
                return f"{me.name} keeps up the Sustained Hold, for half damage."
            case Element.SUSTAINED_HOLD:
                return f"{me.name} has {foe.name} in a Sustained Hold."
            case Element.ABSORBS_ATTACKS:
                is_spirit = self.scene.of(me, Aspect.SPIRIT) > self.script.told(me)
                store = Aspect.SPIRIT if is_spirit else Aspect.ENERGY
                gain = f", and gains {self.script.book(me, n, 'absorbed', store)}" if n else ""
                return f"{me.name} absorbs the attack{gain}."
            case Element.SUPPRESSION:
                return f"{me.name} suppresses {suppressed(n)} for {foe.name}."
            case Element.REFLECTION:
                me.moves[REFLECTED] = f"reflected {foe.moves[n]}"
                return f"{me.name} reflects {foe.moves[n]}."
            case Element.COPIES_MOVES:
                me.moves[COPIED] = f"copied {foe.moves[n]}"
                return f"{me.name} copies {foe.moves[n]}."
        return f"{usage_name(entry.what)} takes effect for {me.name}."

    def _harm(self, entry: Entry) -> None:
        me, name = entry.me, usage_name(entry.what)
        life = self.scene.of(me, Aspect.LIFE)
        told = (
            f"{me.name} loses {entry.amount} to {name} ({life_change(life + entry.amount, life)})."
        )
        self.script.tell(2, told, "harm", me, what=name, amount=entry.amount)
        self.script.caption(self.scene.x(me), f"\N{MINUS SIGN}{entry.amount}", me)

    def _healed(self, entry: Entry) -> None:
        me, life = entry.me, self.scene.of(entry.me, Aspect.LIFE)
        told = f"{me.name} heals {entry.what} ({life_change(life - entry.what, life)})."
        self.script.tell(2, told, "healed", me, amount=entry.what)
        self.script.caption(self.scene.x(me), f"+{entry.what}", me)

    def _wears_off(self, entry: Entry) -> None:
        me, buff = entry.me, entry.what < 0
        name = f"the Buff of {me.moves[entry.amount]}" if buff else effect_name(entry.what)
        self.script.tell(2, f"{me.name} no longer has {name}.", "ends", me, what=name)

    def _fizzles(self, entry: Entry) -> None:
        me = entry.me
        told = f"The Bomb of {me.name} runs out unexploded."
        self.script.tell(1, told, "fizzles", me, what=me.moves[entry.what])
