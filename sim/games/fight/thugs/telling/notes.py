"""Telling what happens only in a fight against Thugs."""

from collections.abc import Callable, Mapping

from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.telling.entries import Entry
from sim.games.fight.telling.script import Script
from sim.games.fight.telling.wording import title
from sim.games.fight.terms import Aspect
from sim.games.fight.thugs.odds import SAVE_DIE
from sim.games.fight.thugs.telling.scene import ThugScene
from sim.games.fight.thugs.telling.turns import ThugTurns
from sim.games.fight.thugs.terms import FIGHTERS, Feat, Note, ThugEvent, Trait

_NEXT_TURN = {
    ThugEvent.PLENTY_OF_ROOM: "one more Initiative die size",
    ThugEvent.LUCKY_STRIKE: "+2 Accuracy",
    ThugEvent.DEFENSIVE_ADVANTAGE: "double Defense",
    ThugEvent.RELENTLESS_FOES: "double Life Save",
    ThugEvent.ADRENALINE_SURGE: "one more damage die size",
    ThugEvent.ENDLESS_NUMBERS: "no Thug Thrashing within Range 2",
}
_TRAITS = {
    Trait.ROBUST: "{} is Robust, and keeps a Life Save of 1.",
    Trait.LIGHT: "{} is Light, and suffers more from the Juggle.",
    Trait.PRIORITY: "{} has Priority, and goes first.",
    Trait.THROW: "{} Throws, and so goes first.",
    Trait.TEMPORARY_INVULNERABILITY: "Temporary Invulnerability: {} cannot be hit.",
}


class Notes:
    def __init__(self, script: Script, scene: ThugScene, turns: ThugTurns) -> None:
        self.script, self.scene, self._turns = script, scene, turns

    def tellers(self) -> Mapping[Note, Callable[[Entry], None]]:
        return {
            Note.ARRIVES: self._arrives,
            Note.ACTS: self._acts,
            Note.THUGS_ACT: self._thugs_act,
            Note.LIFE_SAVE: self._life_save,
            Note.TRAIT: self._trait,
            Note.FEAT: self._feat,
            Note.AGILITY: self._agility,
            Note.THUG_EVENT: self._thug_event,
            Note.EXHAUSTED: self._exhausted,
        }

    def _arrives(self, entry: Entry) -> None:
        told = f"{entry.me.name} arrives, {entry.amount} strong, at Range {entry.detail}."
        self.script.tell(1, told, "enters", entry.me, amount=entry.amount)

    def _acts(self, entry: Entry) -> None:
        me, crowd = entry.me, self.scene.places[entry.what - MAX_TEAM]
        faces = f"faces {crowd.name}, at Range {self.scene.range}"
        if entry.amount:
            told = f"Thug Thrashing action {entry.amount}, with Control {entry.detail}"
            told += f": {me.name} {faces}." if len(self.scene.fighting) > 1 else "."
            self.script.tell(1, told, "thug thrashing", me, crowd, amount=entry.amount)
        elif len(self.scene.fighting) > 1:
            self.script.tell(1, f"{me.name} {faces}.", "faces", me, crowd)

    def _thugs_act(self, entry: Entry) -> None:
        if entry.what or entry.amount:
            told = "has a free attack" if entry.what else "waits"
            self.script.tell(1, f"{entry.me.name} {told}.", "action", entry.me, what=told)

    def _life_save(self, entry: Entry) -> None:
        script, me, save, face = self.script, entry.me, entry.what, entry.amount
        rolled = f"and rolls {face}" if face else "and does not roll"
        result = f"one falls, leaving {self.scene.of(me, Aspect.LIFE)}"
        told = (
            f"{me.name} has Life Save {save}, {rolled}: {result if entry.detail else 'none falls'}."
        )
        row = {"dice": (face,) if face else (), "amount": entry.detail, "what": f"Life Save {save}"}
        script.tell(2, told, "life save", me, self.scene.on_stage(FIGHTERS), **row)
        script.caption(self.scene.x(me), "one falls" if entry.detail else "saved", me)
        if face:
            script.roll(me, face, SAVE_DIE, f"Life Save {save}")

    def _trait(self, entry: Entry) -> None:
        trait = Trait(entry.what)
        self.script.tell(
            2, _TRAITS[trait].format(entry.me.name), "rule", entry.me, what=title(trait)
        )

    def _feat(self, entry: Entry) -> None:
        me, feat = entry.me, Feat(entry.what)
        told = {
            Feat.SPREAD_COMBO: f"{me.name} spreads the Combo over {entry.amount} Thugs.",
            Feat.AGILITY: f"{me.name} dodges the shot.",
            Feat.FULL_AGILITY: f"{me.name} goes on Full Agility.",
            Feat.CROSSFIRE: f"One of {self.scene.foe_of(me).name} falls to a shot that was dodged.",
        }
        depth = 1 if feat in (Feat.FULL_AGILITY, Feat.CROSSFIRE) else 2
        self.script.tell(depth, told[feat], "rule", me, what=title(feat), amount=entry.amount)

    def _agility(self, entry: Entry) -> None:
        told = f"{entry.me.name} has {entry.what} for Agility, and needs {entry.amount}."
        self.script.tell(2, told, "check", entry.me, what="Agility", amount=entry.what)

    def _thug_event(self, entry: Entry) -> None:
        me, name = entry.me, "no event"
        if entry.amount >= 0:
            name = title(ThugEvent(entry.amount))
        told = f"{me.name} has {entry.what} on the Thug Event Chart: {name}"
        if entry.amount in _NEXT_TURN:
            told += f", with {_NEXT_TURN[ThugEvent(entry.amount)]} next turn"
            self._turns.coming.append((me.id, name))
        elif entry.amount == ThugEvent.ROUT:
            told += f". One flees, leaving {self.scene.of(me, Aspect.LIFE)}"
        self.script.tell(1, f"{told}.", "thug event", me, what=name, amount=entry.what)

    def _exhausted(self, entry: Entry) -> None:
        lost = self.script.book(entry.me, -entry.what, "Exhausting Combat")
        self.script.tell(2, f"{entry.me.name} loses {lost}.", "exhausted", entry.me)
