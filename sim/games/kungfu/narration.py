"""A match's event log as text, dice by dice."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import SimpleNamespace
from typing import Any

from sim.engine.eventlog import CAPACITY, LoggedEvent
from sim.games.kungfu.board.roofs import stick_of_building
from sim.games.kungfu.log_terms import Event, Note
from sim.games.kungfu.scenario_narration import BIN_CONTENTS, HAPPENINGS, deed_words
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Happening
from sim.games.kungfu.state import Battle
from sim.games.kungfu.storyboard import Storyboard
from sim.games.kungfu.tabletop import Tabletop
from sim.games.kungfu.terms import NOBODY, Action, Blow, Effect, Fate, Rule, Stick, Terrain, Weapon
from sim.games.kungfu.wording import counted, usage_name
from sim.games.phrases import words
from sim.games.protocol import Gang
from sim.games.stories import Story

__all__ = ["Narrator", "usage_name"]

_ORDERS = {
    Action.LEAP: "makes a Chi Leap",
    Action.STAND_UP: "stands up",
    Action.HAIL: "lets loose a Hail of Fire",
    Action.THROW: "throws {whom}",
    Action.FINISH_OFF: "wounds the fallen {whom}",
    Action.UNJAM: "clears the jam",
    Action.RECOVER: "recovers",
    Action.BREAK_CUFFS: "tries to break the handcuffs on {whom}",
    Action.HELP: "frees {whom}",
    Action.MOVE_AND_FIRE: "fires on the move",
    Action.CLIMB: "climbs",
    Action.JUMP_DOWN: "jumps down",
    Action.SLIDE: "slides down the bannister",
    Action.SWING: "swings on a line",
    Action.WALL_WALK: "runs up the wall",
    Action.BREAK: "tries to break the scenery",
    Action.HEAL: "spends the turn healing {whom}",
    Action.FREE_MOVE: "takes a Free Move",
    Action.BANK_DIE: "focuses, to bank a die",
    Action.RECOVER_CHI: "focuses, to recover Chi",
    Action.REPAIR: "spends the turn fixing a weapon",
    Action.PICK_UP: "spends the turn picking up a weapon",
    Action.REVIVE: "tries to revive {whom}",
    Action.GET_UP: "spends the turn getting up",
}
_BLOWS = {
    Blow.STRIKE: "{who} attacks {whom}",
    Blow.FREE_HACK: "{who} takes a Free Hack at {whom}",
    Blow.PARTING_HACK: "{who} takes a Free Hack at the fleeing {whom}",
    Blow.SHOT: "{who} shoots at {whom} ({weapon})",
    Blow.HAIL_SHOT: "{who} shoots at {whom} ({weapon})",
    Blow.STRAY_SHOT: "the shot also catches {whom}",
    Blow.BLAST: "the blast hits {whom}",
    Blow.PROP: "a Prop hits {whom}",
    Blow.HAZARD: "{whom} is attacked ({weapon})",
    Blow.FIRE: "the flames lick at {whom}",
    Blow.SPIRIT_STRIKE: "the spirit of {who} attacks {whom}",
}
_NOTES = {
    Note.CLIFFHANGING: "is left hanging from the edge",
    Note.FALLS: "falls off the roof",
    Note.BREAKS_SCENERY: "breaks it",
    Note.POSSESSED: "is possessed, and changes sides",
    Note.RELEASED: "is no longer possessed",
    Note.TRANSFIXED: "is Transfixed",
    Note.VIBRATING: "carries the Quivering Palm",
    Note.EXPLODES: "bursts",
    Note.HEALED: "is healed",
    Note.REFUSES_CHALLENGE: "refuses, and is Humbled",
    Note.LOSES_A_SPELL: "loses a spell",
    Note.WEAKENED: "loses a point of Q or C",
    Note.COUNTERS: "counters the Fireball",
    Note.TAKES_FLIGHT: "stays in the air",
    Note.RAIN_STOPS: "stops the rain",
    Note.SEIZED: "changes hands",
}
_FATES = {
    Fate.KNOCKED_OUT: "is Knocked Out",
    Fate.KILLED: "is killed",
    Fate.FLED: "is routed",
    Fate.SHEATHED: "is sheathed",
}
_EFFECTS = {
    Effect.NONE: "{who} takes no effect",
    Effect.RECOIL_SHORT: "{whom} must Recoil (Short)",
    Effect.RECOIL_MEDIUM: "{whom} must Recoil (Medium)",
    Effect.RECOIL_INTO_PROP: "{whom} must Recoil into a Prop",
    Effect.DISARM: "{whom} is Disarmed",
    Effect.DISARM_SHORT: "{whom} is Disarmed, and the weapon slides away",
    Effect.DISARM_FAR: "{whom} is Disarmed, and the weapon flies off",
    Effect.GRAB_WEAPON: "{who} grabs what {whom} holds",
    Effect.DESTROY_WEAPON: "a weapon of {whom} is destroyed",
    Effect.PROP_ACTIVATES: "a Prop is set off against {whom}",
    Effect.PROP_WEAPON: "{who} picks up a Prop as a weapon",
    Effect.GRAPPLE: "{who} Grapples {whom}",
    Effect.BREAK_FREE: "{who} breaks free",
    Effect.DISTRACT: "{whom} is Distracted",
    Effect.HUMBLE: "{whom} is Humbled",
    Effect.LIMP: "{whom} is Limping",
    Effect.STUN: "{whom} is Stunned",
    Effect.TIE_UP: "{whom} is tied up",
    Effect.PULL_IN: "{whom} is pulled in",
    Effect.SET_ALIGHT: "{whom} is set alight",
    Effect.BLIND: "{whom} is Blinded",
    Effect.HOSTAGE_ESCAPES: "the hostage of {whom} escapes",
    Effect.SITTING_DUCK: "{whom} is a Sitting Duck",
    Effect.JAM: "the weapon of {whom} jams",
    Effect.SHOT_HITS_PROP: "the shot of {whom} hits a Prop",
    Effect.MALFUNCTION: "the weapon of {whom} malfunctions",
    Effect.WEAPON_BREAKS: "the weapon of {whom} breaks",
    Effect.HAUL_IN: "{whom} is hauled in",
}
_CHI_PURPOSES: dict[int, str] = {
    Rule.CHI_TO_IGNORE_A_TURNOVER: "to ignore the turnover",
    Rule.CHI_TO_REDUCE_AN_EFFECT: "to reduce the effect",
    Rule.CHI_ON_A_ROLL: "on the roll",
    Rule.CHI_LEAP: "on the leap",
}
_TOLD_BY_WHAT_FOLLOWS = {Effect.KNOCK_OUT, Effect.KILL, Effect.WOUND, Effect.KNOCK_DOWN}


class Narrator:
    """Each kind of event is told by the method of its name, which shows what its fields mean."""

    def __init__(
        self,
        battle: Battle,
        seated: Sequence[tuple[str, Gang]],
        own_traits: Sequence[Sequence[str]],
        parts: Mapping[str, str],
    ) -> None:
        self._battle, self._parts = battle, parts
        self._top = Tabletop(battle, seated, own_traits, parts["variant"] == "civilian")
        self._sides = [f"{gang.name} [{side}]" for side, gang in seated]
        self._modifiers: list[str] = []
        self._totals: list[str] = []

    def story(self) -> Story:
        board, log = Storyboard(self._top, self._table()), self._battle.log
        # A change comes no later than the event that follows it, so the events up to it are whole.
        told = min(log.length, CAPACITY)
        if log.changed > CAPACITY:
            told = min(told, log.changes[CAPACITY - 1].events)
        entries: Any = log.entries
        for number, row in enumerate(entries[:told].tolist()):
            # In Python's own numbers, which are many times quicker to read than a record's.
            event: Any = SimpleNamespace(**dict(zip(entries.dtype.names, row, strict=True)))
            board.reach(number, event)
            tell: Callable[..., str | None] = getattr(self, f"_{Event(event.kind).name.lower()}")
            board.add(event, tell(event, self._top.name(event.who)))
        lost = f"The log is full: the last {log.length - told} events are not shown."
        return board.finish(self._scenario(), [lost] if log.length > told else [])

    def _table(self) -> Iterator[str]:
        side = f"{self._battle.rules.table_cm:g}"
        yield f"The table is {side} x {side} cm. Places are (x, y) of a centre, in cm."
        if self._scenario():
            yield self._scenario()

    def _scenario(self) -> str:
        parts = (f"{part} {word}" for part, word in self._parts.items() if word != "none")
        return f"The scenario: {', '.join(parts)}." if self._battle.scene.on else ""

    def _piece(self, event: LoggedEvent, who: str) -> str:
        heading = "The scenery:\n" if len(self._top.pieces) == 1 else ""
        piece = self._battle.scenery.pieces[event.amount]
        name = words(Terrain(event.whom)) if event.what < 0 else usage_name(FEATURE + event.what)
        size = f"{2 * piece.half_x:.0f} x {2 * piece.half_y:.0f}"
        if event.whom == Terrain.BUILDING and event.what < 0:
            size += f", {Stick(stick_of_building(event.amount)).name.title()} in height"
        return f"{heading}  {name}, {size}, at ({event.x:.1f}, {event.y:.1f})"

    def _appears(self, event: LoggedEvent, who: str) -> None:
        """`whom` is the model that a reinforcement copies, and `what` a stranger's part."""

    def _scene(self, event: LoggedEvent, who: str) -> str:
        amount, whom = event.amount, self._top.name(event.whom)
        fields: dict[str, Callable[[], object]] = {
            "who": lambda: who,
            "whom": lambda: whom,
            "amount": lambda: amount,
            "left": lambda: amount or "none",
            "points": lambda: counted(amount, "information point"),
            "place": lambda: f"({event.x:.1f}, {event.y:.1f})",
            "gang": lambda: self._top.players[event.whom],
            "rule": lambda: usage_name(event.whom),
            "spell": lambda: usage_name(amount),
            "piece": lambda: self._top.piece_name(amount),
            "contents": lambda: BIN_CONTENTS[amount],
            "prize": lambda: whom if event.whom != NOBODY else self._top.prize_name(amount),
        }
        told = HAPPENINGS[Happening(event.what)]
        return told.format(**{name: find() for name, find in fields.items() if f"{{{name}" in told})

    def _place(self, event: LoggedEvent) -> str:
        return f"({event.x:.1f}, {event.y:.1f}) {self._top.level_at(event.x, event.y)}".rstrip()

    @staticmethod
    def _faces(event: LoggedEvent) -> str:
        return " ".join(str(event.amount))

    def _roll_off(self, event: LoggedEvent, who: str) -> str:
        prize = "initiative" if event.whom else "the choice of attacker"
        return f"Roll for {prize}: {self._sides[0]} {event.what}, {self._sides[1]} {event.amount}"

    def _attacker(self, event: LoggedEvent, who: str) -> str:
        if event.whom == NOBODY:
            return f"{self._sides[event.what]} attack"
        role = "attack" if event.whom == event.what else "defend"
        return f"{self._sides[event.whom]} choose to {role}"

    def _deploy(self, event: LoggedEvent, who: str) -> str:
        verb = "appears" if self._top.is_newcomer(event.who) else "deploys"
        return f"  {who} {verb} at {self._place(event)}"

    def _turn(self, event: LoggedEvent, who: str) -> str:
        return f"\nRound {event.what}: {self._top.players[event.whom]}"

    def _pass(self, event: LoggedEvent, who: str) -> str:
        return f"  {self._top.players[event.whom]} pass"

    def _motivated(self, event: LoggedEvent, who: str) -> str:
        return f"    {who} is motivated"

    def _activate(self, event: LoggedEvent, who: str) -> str:
        roller = "The motivated group" if event.whom else who
        return f"  {roller} rolls {self._faces(event)}: {counted(event.what, 'action')}"

    def _react(self, event: LoggedEvent, who: str) -> str:
        return f"  {who} reacts with {self._faces(event)}: {counted(event.what, 'action')}"

    def _order(self, event: LoggedEvent, who: str) -> str | None:
        action = Action(event.what)
        if action == Action.USE_TRAIT:
            target = "" if event.whom == NOBODY else f" on {self._top.name(event.whom)}"
            return f"    {who} uses {usage_name(event.amount)}{target}"
        indent = "  " if action >= Action.FREE_MOVE else "    "
        if action in (Action.DEED, Action.FREE_DEED):
            deed = deed_words(Deed(event.amount))
            return deed and f"{indent}{who} {deed}"
        if action not in _ORDERS:
            return None
        return f"{indent}{who} {_ORDERS[action].format(whom=self._top.name(event.whom))}"

    def _test(self, event: LoggedEvent, who: str) -> str:
        result = counted(event.whom, "success") if event.whom >= 0 else "and keeps them"
        return f"      {usage_name(event.what)}: {who} rolls {self._faces(event)}, {result}"

    def _move(self, event: LoggedEvent, who: str) -> str:
        return f"    {who} moves to {self._place(event)}"

    def _pushed(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} is pushed to {self._place(event)}"

    def _attack(self, event: LoggedEvent, who: str) -> str:
        if event.what == Blow.HAZARD:
            weapon = usage_name(event.amount)
        else:
            weapon = words(Weapon(event.amount)) if event.amount >= 0 else ""
        told = _BLOWS[Blow(event.what)].format(
            who=who, whom=self._top.name(event.whom), weapon=weapon
        )
        return f"    {told}"

    def _modifier(self, event: LoggedEvent, who: str) -> None:
        name = self._top.rule_name(event.who, event.what)
        self._modifiers.append(f"{name} {event.amount:+} ({who})")

    def _combat_roll(self, event: LoggedEvent, who: str) -> None:
        self._totals.append(f"die {event.what} {event.amount:+} = {event.what + event.amount}")

    def _margin(self, event: LoggedEvent, who: str) -> str:
        winner = "the attack" if event.amount > 0 else "the defence"
        verdict = f"{winner} wins by {abs(event.amount)}" if event.amount else "a tie"
        lines = [f"      {', '.join(self._modifiers)}"] if self._modifiers else []
        lines.append(f"      {' against '.join(self._totals)}: {verdict}")
        self._modifiers, self._totals = [], []
        return "\n".join(lines)

    def _effect(self, event: LoggedEvent, who: str) -> str | None:
        if event.what in _TOLD_BY_WHAT_FOLLOWS:
            return None
        told = _EFFECTS[Effect(event.what)]
        return f"      {told.format(who=who, whom=self._top.name(event.whom))}"

    def _rule(self, event: LoggedEvent, who: str) -> str:
        if event.what == Rule.TURNOVER:
            return "  Turnover"
        return f"      {usage_name(event.what)} ({who})"

    def _chi(self, event: LoggedEvent, who: str) -> str:
        if event.amount > 0:
            return f"    {who} recovers Chi: the gang now has {event.whom}"
        purpose = _CHI_PURPOSES.get(event.what) or f"on {usage_name(event.what)}"
        payer = f"  The gang of {who}" if event.what == Rule.MOTIVATION else f"      {who}"
        return f"{payer} spends {-event.amount} Chi {purpose} ({event.whom} left)"

    def _wounded(self, event: LoggedEvent, who: str) -> str:
        left = f"down to C{event.amount}" if event.amount >= 0 else "with no C left to lose"
        return f"      {who} is Wounded, {left}"

    def _staggering(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} is Staggering"

    def _knocked_down(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} is Knocked Down"

    def _fall(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} {_FATES[Fate(event.what)]}"

    def _revived(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} comes round at {self._place(event)}"

    def _flee(self, event: LoggedEvent, who: str) -> str:
        return f"    {who} flees for {counted(event.amount, 'move')}"

    def _blast(self, event: LoggedEvent, who: str) -> str:
        return f"      it goes off at {self._place(event)}"

    def _note(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} {_NOTES[Note(event.what)]}"
