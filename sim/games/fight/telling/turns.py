"""Telling rounds, turns, the dice that open them and the clock that ends them."""

from collections.abc import Callable, Mapping

from sim.games.fight.board.ladder import D6, plus_of, sides_of
from sim.games.fight.elements import Quality
from sim.games.fight.telling.cast import Member
from sim.games.fight.telling.entries import Entry
from sim.games.fight.telling.script import Script
from sim.games.fight.telling.wording import SPIRIT, die_name, life_bar
from sim.games.fight.terms import Aspect, Ending, Event
from sim.games.phrases import words

_ENDINGS = {
    Ending.KNOCK_OUT: "Knock Out.",
    Ending.DOUBLE_KNOCK_OUT: "Double Knock Out.",
    Ending.TIME: "Time.",
}


class Turns:
    def __init__(self, script: Script) -> None:
        self.script, self.scene = script, script.scene
        self._relay = not self.scene.rules.tag and len(self.scene.cast) > 2
        self._sizes: dict[int, tuple[int, int, str]] = {}  # with the words for what they cost
        self._leader: Member | None = None
        self._momentum: Member | None = None
        self.have_hit: set[int] = set()
        self.past_twelve = 0  # bought for the roll that is about to be told

    def tellers(self) -> Mapping[Event, Callable[[Entry], None]]:
        return {
            Event.ROUND: self._round,
            Event.TURN: self._turn,
            Event.DIE_SIZES: self._die_sizes,
            Event.INITIATIVE: self._initiative,
            Event.ROLL_OFF: self._roll_off,
            Event.ENTERS: self._enters,
            Event.CLOCK: self._clock,
            Event.ROUND_ENDS: self._round_ends,
        }

    def _bar(self, me: Member) -> str:
        return life_bar(self.scene.of(me, Aspect.LIFE), int(me.sheet.life_bar))

    def _standing(self, me: Member) -> str:
        return f"Life Bar {self._bar(me)} and {self.scene.of(me, Aspect.SPIRIT)} {SPIRIT}"

    def _round(self, entry: Entry) -> None:
        script, scene = self.script, self.scene
        script.round, script.title = entry.what, f"Round {entry.what}"
        scene.clock, self._leader = int(scene.rules.clock), None
        scene.dice.clear()
        scene.stances.clear()
        if any(map(self._is_beaten, range(2))):
            scene.beaten.clear()
        script.take_as_told()
        script.write("")
        script.tell(0, f"Round {entry.what}, at Range {scene.range}.", "round", amount=entry.what)
        for me in map(scene.on_stage, range(2)):
            script.tell(
                1,
                f"{me.name} has {self._standing(me)}.",
                "enters",
                me,
                amount=scene.of(me, Aspect.LIFE),
            )

    def _turn(self, entry: Entry) -> None:
        script, scene = self.script, self.scene
        script.turn, scene.clock = script.turn + 1, entry.amount
        script.title = f"Round {script.round}, turn {entry.what}"
        hit_first = self._leader and self._leader.id in self.have_hit
        self._momentum, self._leader = self._leader if hit_first else None, None
        for kept in (self.have_hit, self._sizes, scene.dice, scene.stances):
            kept.clear()
        lives = ", ".join(f"{me.name} {self._bar(me)}" for me in map(scene.on_stage, range(2)))
        told = f"Turn {entry.what}: clock {entry.amount}, Range {scene.range}. {lives}"
        script.write("")
        script.tell(0, told, "turn", amount=entry.amount)
        self._theme_music()

    def _theme_music(self) -> None:
        """It plays as the clock falls, and the log shows that at the next event."""
        script, scene = self.script, self.scene
        for me in map(scene.on_stage, range(2)):
            if scene.has(me, Quality.THEME_MUSIC) and not script.untold_cost(me):
                script.settle(me, Aspect.SPIRIT, 1, "Theme Music", " from Theme Music")

    def _die_sizes(self, entry: Entry) -> None:
        cost = self.script.paying(entry.me, entry.detail, "die sizes")
        self._sizes[entry.me.id] = entry.what, entry.amount, cost

    def _initiative(self, entry: Entry) -> None:
        script, scene, me = self.script, self.scene, entry.me
        style = scene.style_of(me)
        opens_the_turn = me.id in self._sizes
        first, second, cost = self._sizes.pop(me.id, (None, None, ""))
        momentum, bonus = int(me is self._momentum), int(style.control_bonus) + self.past_twelve
        scene.dice[me.id], self.past_twelve = (entry.what, entry.amount), 0
        # The log has no sizes for one who is switched in, and no face for a blasted Control.
        dazed = "Hit Stun" in scene.stances[me.id]
        told, faces = [], []
        for name, total, size, plus in (
            ("Initiative", entry.what, first, momentum),
            ("Control", entry.amount, second, bonus),
        ):
            told.append(f"{name} {total}" + ("" if size is None else f" on {die_name(size, plus)}"))
            known = size is not None and not (dazed and name == "Control")
            faces.append((total - plus - plus_of(size),) if known and size is not None else ())
            for face in faces[-1]:
                script.roll(me, face, sides_of(size or 0), f"{name} {total}")
        text = f"{me.name} rolls {told[0]} and {told[1]}{' less Hit Stun' * dazed}{cost}."
        text += " The +1 is for going first and hitting." if momentum else ""
        script.tell(1, text, "initiative", me, dice=faces[0], amount=entry.what)
        script.tell(1, "", "control", me, dice=faces[1], amount=entry.amount)
        foe = scene.foe_of(me)
        if opens_the_turn and foe.id in scene.dice and (lead := entry.what - scene.dice[foe.id][0]):
            self._leader = me if lead > 0 else foe

    def _roll_off(self, entry: Entry) -> None:
        script, me, foe = self.script, entry.me, self.scene.foe_of(entry.me)
        mine, his = (script.paying(x, script.untold_cost(x), "roll-off") for x in (me, foe))
        told = f"They roll off: {me.name} {entry.what}{mine}; {foe.name} {entry.amount}{his}."
        if entry.what != entry.amount:
            told += f" {(me if entry.what > entry.amount else foe).name} goes ahead."
        script.tell(2, told, "roll off", me, foe, amount=entry.what - entry.amount)

    def _enters(self, entry: Entry) -> None:
        me = entry.me
        self.have_hit.discard(me.id)
        told = f"{me.name} enters at Range {self.scene.range}, with {self._standing(me)}."
        self.script.tell(1, told, "enters", me, amount=self.scene.of(me, Aspect.LIFE))

    def _clock(self, entry: Entry) -> None:
        script, scene = self.script, self.scene
        scene.clock -= entry.amount
        for me in scene.cast.values():
            script.settle(me, Aspect.ENERGY, 1, "turn's end", " as the turn ends")
            if scene.pays_upkeep(me):
                also = (
                    ", and perhaps on the clock"
                    if script.untold_cost(me) > 1 or entry.detail
                    else ""
                )
                script.settle(me, Aspect.SPIRIT, 1, "upkeep", f" to keep up a Buff{also}")
            script.settle(me, Aspect.SPIRIT, 1, "clock", " to shift the clock")
        shift = f", shifted by {entry.detail:+}" if entry.detail else ""
        told = f"The Time Roll is {entry.what}{shift}: the clock falls to {max(scene.clock, 0)}."
        script.tell(1, told, "clock", dice=(entry.what,), amount=entry.amount)
        script.roll(None, entry.what, sides_of(D6), "Time Roll")

    def _is_beaten(self, team: int) -> bool:
        return all(x.id in self.scene.beaten for x in self.scene.cast.values() if x.team == team)

    def _round_ends(self, entry: Entry) -> None:
        script, scene, ending = self.script, self.scene, Ending(entry.what)
        both = [scene.on_stage(team) for team in range(2)]
        winner = both[entry.amount] if entry.amount >= 0 else None
        told = f"{winner.name} wins" if winner else "Nobody wins"
        told = f"{_ENDINGS[ending]} {told} round {script.round}"
        if ending == Ending.TIME:
            told += f", with {' against '.join(map(self._share, self._best_first(winner)))}"
            self._theme_music()
        script.write("")
        script.tell(0, f"{told}.", "round ends", winner, what=words(ending))
        losers = [me for me in both if me is not winner]
        if self._relay:
            scene.beaten |= {me.id for me in losers}
            losers = [me for me in losers if self._is_beaten(me.team)]
        for me in losers:
            scene.rounds_won[1 - me.team] += 1

    @staticmethod
    def _best_first(winner: Member | None) -> tuple[int, int]:
        return (1, 0) if winner and winner.team else (0, 1)

    def _share(self, team: int) -> str:
        scene = self.scene
        counted = [scene.on_stage(team)]
        counted = [x for x in scene.cast.values() if x.team == team] if scene.rules.tag else counted
        left = sum(scene.of(me, Aspect.LIFE) for me in counted)
        return f"Life Bar {left} of {sum(me.sheet.life_bar for me in counted)}"
