"""Telling the turns of a fight against Thugs, and its beginning and its end."""

from collections.abc import Callable, Mapping

from sim.games.fight.board.ladder import plus_of, sides_of
from sim.games.fight.telling.entries import Entry
from sim.games.fight.telling.script import Script
from sim.games.fight.telling.turns import Turns
from sim.games.fight.telling.wording import SPIRIT, die_name
from sim.games.fight.terms import Aspect, Ending, Event
from sim.games.fight.thugs.telling.cast import Crowd
from sim.games.fight.thugs.telling.scene import ThugScene
from sim.games.fight.thugs.terms import FIGHTERS, THUGS, TIME_DIE
from sim.games.phrases import words


class ThugTurns(Turns):
    scene: ThugScene

    def __init__(self, script: Script) -> None:
        super().__init__(script)
        self._bought = 0, 0, ""  # the Fighter's two die sizes, and the words for their cost
        self.coming: list[tuple[int, str]] = []  # each group's id, with an event for next turn

    def tellers(self) -> Mapping[Event, Callable[[Entry], None]]:
        return {
            Event.ROUND: self._fighter_enters,
            Event.TURN: self._turn_begins,
            Event.DIE_SIZES: self._sizes_bought,
            Event.INITIATIVE: self._rolls_initiative,
            Event.CLOCK: self._time_roll,
            Event.ROUND_ENDS: self._fight_ends,
        }

    def _fighter_enters(self, entry: Entry) -> None:
        script, scene, me = self.script, self.scene, entry.me
        script.round, script.title = entry.what, f"{me.name} enters"
        script.take_as_told()
        life, spirit = scene.of(me, Aspect.LIFE), scene.of(me, Aspect.SPIRIT)
        script.write("")
        told = f"{me.name} enters with Life Bar {life} and {spirit} {SPIRIT}."
        script.tell(0, told, "enters", me, amount=life)

    def _turn_begins(self, entry: Entry) -> None:
        script, scene, me = self.script, self.scene, entry.me
        script.turn += 1
        script.title = f"Turn {script.turn}"
        scene.dice.clear()
        scene.stances.clear()
        for group, event in self.coming:
            scene.stances[group].append(event)
        self.coming.clear()
        told = [f"{me.name} has Life Bar {scene.of(me, Aspect.LIFE)}"]
        told += [
            f"{x.name} has {scene.of(x, Aspect.LIFE)} at Range {scene.range_of(x)}"
            for x in scene.fighting
        ]
        script.write("")
        script.tell(0, f"Turn {script.turn}: {'; '.join(told)}", "turn", amount=entry.amount)

    def _sizes_bought(self, entry: Entry) -> None:
        cost = self.script.paying(entry.me, entry.detail, "die sizes")
        self._bought = entry.what, entry.amount, cost

    def _rolls_initiative(self, entry: Entry) -> None:
        """A group's event has its die size in place of Control, and each has any bonus last."""
        script, me, is_group = self.script, entry.me, isinstance(entry.me, Crowd)
        size, control, cost = (entry.amount, 0, "") if is_group else self._bought
        self.scene.dice[me.id] = entry.what, entry.amount
        face = entry.what - entry.detail - plus_of(size)
        told = f"{me.name} rolls Initiative {entry.what} on {die_name(size, entry.detail)}"
        if not is_group:
            style = me.sheet.styles[self.scene.of(me, Aspect.STYLE)]
            bonus, self.past_twelve = int(style.control_bonus) + self.past_twelve, 0
            told += f" and Control {entry.amount} on {die_name(control, bonus)}{cost}"
            script.tell(1, "", "control", me, amount=entry.amount)
        script.tell(1, f"{told}.", "initiative", me, dice=(face,), amount=entry.what)
        script.roll(me, face, sides_of(size), f"Initiative {entry.what}")

    def _time_roll(self, entry: Entry) -> None:
        self.scene.clock -= entry.amount
        left = f": the clock falls to {max(self.scene.clock, 0)}" if self.scene.is_timed else ""
        told = f"The Time Roll is {entry.what}{left}."
        self.script.tell(1, told, "clock", dice=(entry.what,), amount=entry.amount)
        self.script.roll(None, entry.what, TIME_DIE, "Time Roll")

    def _fight_ends(self, entry: Entry) -> None:
        scene, ending = self.scene, Ending(entry.what)
        team = [x for x in scene.cast.values() if x.team == FIGHTERS]
        life = sum(scene.of(x, Aspect.LIFE) for x in team), sum(x.sheet.life_bar for x in team)
        crowds = scene.crowds
        left = sum(scene.of(x, Aspect.LIFE) for x in crowds), sum(x.line.count for x in crowds)
        winners = {FIGHTERS: f"{entry.me.name} wins", THUGS: "The Thugs win"}
        told = "Time. " if ending == Ending.TIME else ""
        told += (
            f"{winners.get(entry.amount, 'Nobody wins')}. Life Bar left: {life[0]} of {life[1]}."
        )
        self.script.write("")
        told += f" Thugs left: {left[0]} of {left[1]}."
        self.script.tell(0, told, "round ends", what=words(ending))
