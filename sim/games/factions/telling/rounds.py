"""Setting up, and each Round's Declarations, Initiative and end."""

from sim.engine.bitsets import members
from sim.games.factions.book import title
from sim.games.factions.log_terms import Event, Modifier, Roll
from sim.games.factions.notation import written
from sim.games.factions.telling.cast import Member
from sim.games.factions.telling.dice import Dice
from sim.games.factions.telling.entries import Entry, Teller
from sim.games.factions.telling.script import DETAIL, HEADING, ORDER, Script
from sim.games.factions.telling.wording import metres
from sim.games.factions.terms import NOTHING, Haste, Skill, Stance
from sim.games.phrases import point, words
from sim.text import listed


class Rounds:
    def __init__(self, script: Script, dice: Dice) -> None:
        self._script, self._scene, self._dice = script, script.scene, dice
        self._stance = Stance.NONE  # of the last to Declare

    def tellers(self) -> dict[Event, Teller]:
        return {
            Event.PIECE: self._piece,
            Event.PLACED: self._placed,
            Event.ROUND: self._round,
            Event.DECLARED: self._declared,
            Event.END_OF_ROUND: self._end,
        }

    def rolls(self) -> dict[Roll, Teller]:
        return {
            Roll.INITIATIVE: self._initiative,
            Roll.WAKING: lambda entry: self._dice.check(entry, ORDER, named=True),
        }

    def introduce(self, warning: str) -> None:
        script, cast = self._script, self._scene.cast.values()
        script.say(HEADING, warning, end="")
        script.row("note")
        for party in dict.fromkeys(me.party for me in cast):
            own = [me for me in cast if me.party == party]
            script.blank()
            script.say(HEADING, f"{party}, {sum(me.points for me in own)} points", end=":")
            for me in own:
                script.say(ORDER, f"{me}: {me.profile}. {self._figures(me)}")
        script.blank()
        apart = metres(self._scene.book.options.range)
        script.say(HEADING, f"The lines are {apart} apart. Places are in metres, with a's at y = 0")

    @staticmethod
    def _figures(me: Member) -> str:
        figures = me.figures
        return (
            f"Total Health {figures.health}, Initiative Modifier {figures.initiative:+}, "
            f"Base H2H Damage {written(figures.strength)}"
        )

    def _piece(self, entry: Entry) -> None:
        about, (x, y) = self._scene.lay(entry.what, entry.amount)
        self._script.say(ORDER, f"At {point(x, y)}: {about}")
        self._script.row("piece", what=about, x=round(x, 2), y=round(y, 2))

    def _placed(self, entry: Entry) -> None:
        me, held = entry.me, self._scene.held(entry.me)
        hands = "nothing" if held == NOTHING else f"his {me.weapon(held)}"
        self._script.say(ORDER, f"{me} starts at {point(entry.x, entry.y)}, with {hands} in hand")
        self._script.row("placed", me)

    def _round(self, entry: Entry) -> None:
        script = self._script
        script.begin(f"Round {entry.amount}: Declarations")
        script.round = entry.amount
        script.blank()
        script.say(HEADING, f"Round {entry.amount}")
        script.row("round", amount=entry.amount)

    def _declared(self, entry: Entry) -> None:
        me, skill, (awaited, group, _) = entry.me, title(Skill(entry.what)), entry.detail
        self._stance, haste = Stance(entry.amount), Haste(int(entry.x))
        parts = [f"{skill} (Defense)" if entry.y else skill]
        parts += [title(code) for code in (self._stance, haste) if code]
        if self._stance == Stance.GROUP_DEFENSE:
            parts.append(f"against {listed([self._scene.cast[i].name for i in members(group)])}")
        elif entry.other:
            parts.append(f"Target {entry.other}")
        if self._stance == Stance.HELD_ACTION:
            parts.append(f"until he uses {title(Skill(awaited))}")
        self._script.say(ORDER, f"{me} Declares {', '.join(parts)}", me)
        self._script.row("declares", me, entry.other, what=skill)
        for code in filter(None, (self._stance, haste)):
            self._script.row("option", me, what=words(code))
        names = {Modifier.HASTE: title(haste), Modifier.DECLARATION: title(self._stance)}
        self._dice.declared[me] = names

    def _initiative(self, entry: Entry) -> None:
        self._dice.tell(entry, DETAIL)
        if entry.amount <= 0 and self._stance != Stance.HELD_ACTION:
            self._script.go_on(": too low for a turn")

    def _end(self, entry: Entry) -> None:
        """It has a step only if something happens."""
        self._script.begin(f"Round {self._script.round}: its end")
        self._script.head(f"Round {self._script.round} ends")
