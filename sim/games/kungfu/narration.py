"""A match's event log as text, dice by dice."""

import functools
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from sim.engine.codes import Codes
from sim.engine.eventlog import CAPACITY, LoggedEvent
from sim.games.kungfu.board.roofs import building_at, stick_of_building
from sim.games.kungfu.book import code_of, table
from sim.games.kungfu.scenario_narration import BIN_CONTENTS, GOAL_NAMES, HAPPENINGS, deed_words
from sim.games.kungfu.scenario_terms import (
    COMPLICATION,
    DEED,
    FEATURE,
    VIP,
    Complication,
    Deed,
    Feature,
    Goal,
    Happening,
    Vip,
)
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import (
    FIRST_OWN_TRAIT,
    MAX_GANGS,
    MAX_TRAITS,
    NOBODY,
    OWN_TRAITS,
    SEAT,
    Action,
    Blow,
    Effect,
    Event,
    Fate,
    Note,
    Rule,
    Stick,
    Terrain,
    Trait,
    Weapon,
)
from sim.games.protocol import Gang
from sim.games.stories import Story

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
_TOLD_BY_WHAT_FOLLOWS = {Effect.KNOCK_OUT, Effect.KILL, Effect.WOUND, Effect.KNOCK_DOWN}
_SMALL_WORDS = {"a", "an", "of", "on", "or", "the", "to", "with"}
_FAMILIES: tuple[tuple[int, type[Codes]], ...] = (
    (DEED, Deed),
    (VIP, Vip),
    (COMPLICATION, Complication),
    (FEATURE, Feature),
    (MAX_TRAITS, Rule),
    (0, Trait),
)


@functools.cache
def usage_name(trait_or_rule: int) -> str:
    if trait_or_rule < Trait.SORCERER:
        return next(name for name in table("traits") if code_of(name) == trait_or_rule)
    first, codes = next(family for family in _FAMILIES if trait_or_rule >= family[0])
    words = codes(trait_or_rule - (first if first > MAX_TRAITS else 0)).name.lower().split("_")
    return " ".join(word if word in _SMALL_WORDS else word.title() for word in words)


def _words(name: str) -> str:
    return name.lower().replace("_", " ")


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"


def _model_names(side: str, gang: Gang) -> Iterator[str]:
    every = [line.name for line in gang.lines for _ in range(line.count)]
    every += [
        "Flying Sword"
        for line in gang.lines
        if line.profile.rating("Flying Sword")
        for _ in range(line.count)
    ]
    for position, name in enumerate(every):
        number = f" {every[: position + 1].count(name)}" if every.count(name) > 1 else ""
        yield f"{name}{number} [{side}]"


class Narrator:
    """Each kind of event is told by the method of its name, which shows what its fields mean."""

    def __init__(
        self,
        battle: Battle,
        seated: Sequence[tuple[str, Gang]],
        own_traits: Sequence[Sequence[str]],
        parts: Mapping[str, str],
    ) -> None:
        self._battle, self._own_traits, self._parts = battle, own_traits, parts
        self._players = {
            seat * MAX_GANGS + number: f"{ally.name} [{side}]"
            for seat, (side, gang) in enumerate(seated)
            for number, ally in enumerate(gang.gangs)
        }
        self._newcomers: set[int] = set()
        self._pieces: dict[int, str] = {}
        self._arrivals: Counter[str] = Counter()
        self._sides = [f"{gang.name} [{side}]" for side, gang in seated]
        self._names = {NOBODY: "nobody"}
        for seat, (side, gang) in enumerate(seated):
            self._names |= dict(enumerate(_model_names(side, gang), seat * SEAT))
        self._modifiers: list[str] = []
        self._totals: list[str] = []

    def story(self) -> Story:
        lines, log = list(self._table()), self._battle.log
        for number in range(min(log.length, CAPACITY)):
            event = log.entries[number]
            tell: Callable[..., str | None] = getattr(self, f"_{Event(event.kind).name.lower()}")
            line = tell(event, self._names.get(event.who, ""))
            if line is not None:
                lines += line.split("\n")
        if log.length > CAPACITY:
            lines.append(f"The log is full: the last {log.length - CAPACITY} events are not shown.")
        return Story(lines)

    def _table(self) -> Iterator[str]:
        side = f"{self._battle.rules.table_cm:g}"
        yield f"The table is {side} x {side} cm. Places are (x, y) of a centre, in cm."
        if self._battle.scene.on:
            parts = (f"{part} {word}" for part, word in self._parts.items() if word != "none")
            yield f"The scenario: {', '.join(parts)}."

    def _piece(self, event: LoggedEvent, who: str) -> str:
        heading = "" if self._pieces else "The scenery:\n"
        piece = self._battle.scenery.pieces[event.amount]
        name = (
            _words(Terrain(event.whom).name) if event.what < 0 else usage_name(FEATURE + event.what)
        )
        self._pieces[event.amount] = f"{name} piece" if event.what >= 0 else name
        size = f"{2 * piece.half_x:.0f} x {2 * piece.half_y:.0f}"
        if event.whom == Terrain.BUILDING and event.what < 0:
            size += f", {Stick(stick_of_building(event.amount)).name.title()} in height"
        return f"{heading}  {name}, {size}, at ({event.x:.1f}, {event.y:.1f})"

    def _appears(self, event: LoggedEvent, who: str) -> None:
        """`whom` is the model that a reinforcement copies, and `what` a stranger's part."""
        if event.whom != NOBODY:
            name, side = "Reinforcement", f" {self._names[event.whom][-3:]}"
        else:
            name, side = list(table("cast").values())[event.what - 1]["name"], ""
        self._arrivals[name] += 1
        self._newcomers.add(event.who)
        number = f" {self._arrivals[name]}" if side or event.what == Vip.ZOMBIE else ""
        self._names[event.who] = f"{name}{number}{side}"

    def _scene(self, event: LoggedEvent, who: str) -> str:
        amount, whom = event.amount, self._names.get(event.whom, "")
        civilian = self._parts["variant"] == "civilian" and amount == Goal.PLOT
        fields: dict[str, Callable[[], object]] = {
            "who": lambda: who,
            "whom": lambda: whom,
            "amount": lambda: amount,
            "place": lambda: f"({event.x:.1f}, {event.y:.1f})",
            "gang": lambda: self._players[event.whom],
            "rule": lambda: usage_name(event.whom),
            "spell": lambda: usage_name(amount),
            "piece": lambda: self._pieces[amount],
            "contents": lambda: BIN_CONTENTS[amount],
            "prize": lambda: (
                whom if event.whom != NOBODY else "the civilian" if civilian else GOAL_NAMES[amount]
            ),
        }
        told = HAPPENINGS[Happening(event.what)]
        return told.format(**{name: find() for name, find in fields.items() if f"{{{name}" in told})

    def _place(self, event: LoggedEvent) -> str:
        building = building_at(self._battle, event.x, event.y)
        indoors = building & self._battle.scene.pieces[Feature.BUILDINGS]
        aloft = " indoors" if indoors else " on a roof" if building else ""
        return f"({event.x:.1f}, {event.y:.1f}){aloft}"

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
        verb = "appears" if event.who in self._newcomers else "deploys"
        return f"  {who} {verb} at {self._place(event)}"

    def _turn(self, event: LoggedEvent, who: str) -> str:
        return f"\nRound {event.what}: {self._players[event.whom]}"

    def _pass(self, event: LoggedEvent, who: str) -> str:
        return f"  {self._players[event.whom]} pass"

    def _motivated(self, event: LoggedEvent, who: str) -> str:
        return f"    {who} is motivated"

    def _activate(self, event: LoggedEvent, who: str) -> str:
        roller = "The motivated group" if event.whom else who
        return f"  {roller} rolls {self._faces(event)}: {_counted(event.what, 'action')}"

    def _react(self, event: LoggedEvent, who: str) -> str:
        return f"  {who} reacts with {self._faces(event)}: {_counted(event.what, 'action')}"

    def _order(self, event: LoggedEvent, who: str) -> str | None:
        action = Action(event.what)
        if action == Action.USE_TRAIT:
            target = "" if event.whom == NOBODY else f" on {self._names[event.whom]}"
            return f"    {who} uses {usage_name(event.amount)}{target}"
        indent = "  " if action >= Action.FREE_MOVE else "    "
        if action in (Action.DEED, Action.FREE_DEED):
            words = deed_words(Deed(event.amount))
            return words and f"{indent}{who} {words}"
        if action not in _ORDERS:
            return None
        return f"{indent}{who} {_ORDERS[action].format(whom=self._names[event.whom])}"

    def _test(self, event: LoggedEvent, who: str) -> str:
        result = _counted(event.whom, "success") if event.whom >= 0 else "and keeps them"
        return f"      {usage_name(event.what)}: {who} rolls {self._faces(event)}, {result}"

    def _move(self, event: LoggedEvent, who: str) -> str:
        return f"    {who} moves to {self._place(event)}"

    def _pushed(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} is pushed to {self._place(event)}"

    def _attack(self, event: LoggedEvent, who: str) -> str:
        if event.what == Blow.HAZARD:
            weapon = usage_name(event.amount)
        else:
            weapon = _words(Weapon(event.amount).name) if event.amount >= 0 else ""
        told = _BLOWS[Blow(event.what)].format(who=who, whom=self._names[event.whom], weapon=weapon)
        return f"    {told}"

    def _modifier(self, event: LoggedEvent, who: str) -> None:
        own = event.what - FIRST_OWN_TRAIT
        name = (
            self._own_traits[self._battle.models[event.who].gang // MAX_GANGS][own]
            if 0 <= own < OWN_TRAITS
            else usage_name(event.what)
        )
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
        return f"      effect on {self._names[event.whom]}: {_words(Effect(event.what).name)}"

    def _rule(self, event: LoggedEvent, who: str) -> str:
        if event.what == Rule.TURNOVER:
            return "  Turnover"
        return f"      {usage_name(event.what)} ({who})"

    def _chi(self, event: LoggedEvent, who: str) -> str:
        if event.amount > 0:
            return f"    the gang now has {event.whom} Chi"
        purpose = usage_name(event.what).removeprefix("Chi ")
        return f"      {-event.amount} Chi spent for {who}: {purpose} ({event.whom} left)"

    def _wounded(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} is Wounded, down to C{event.amount}"

    def _staggering(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} is Staggering"

    def _knocked_down(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} is Knocked Down"

    def _fall(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} {_FATES[Fate(event.what)]}"

    def _revived(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} comes round at {self._place(event)}"

    def _flee(self, event: LoggedEvent, who: str) -> str:
        return f"    {who} flees for {_counted(event.amount, 'move')}"

    def _blast(self, event: LoggedEvent, who: str) -> str:
        return f"      it goes off at {self._place(event)}"

    def _note(self, event: LoggedEvent, who: str) -> str:
        return f"      {who} {_NOTES[Note(event.what)]}"
