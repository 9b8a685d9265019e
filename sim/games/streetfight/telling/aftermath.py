"""What a campaign makes of the fight."""

from sim.games.actors import ALLEGIANCES
from sim.games.phrases import counted
from sim.games.streetfight.book import title
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.script import Script, Teller
from sim.games.streetfight.terms import Rank, Skill


class Aftermath:
    def __init__(self, script: Script) -> None:
        self._script, self._scene = script, script.scene
        self._is_begun = False

    def tellers(self) -> dict[Event, Teller]:
        return {
            Event.PROMOTED: self._promoted,
            Event.LEARNED: self._learned,
            Event.RECRUITED: self._recruited,
        }

    def _begin(self) -> None:
        if not self._is_begun:
            self._is_begun = True
            self._script.begin("After the fight")
            self._script.blank()
            self._script.say(0, "After the fight", end="")
            self._script.row("note")

    def _promoted(self, entry: Entry) -> None:
        self._begin()
        self._script.of(entry.me, f"becomes a {title(Rank(entry.what))}", 1)
        self._script.row("promoted", entry.me, what=title(Rank(entry.what)))

    def _learned(self, entry: Entry) -> None:
        self._begin()
        script, me, skill = self._script, entry.me, Skill(entry.what)
        told = title(skill) + " again" * (skill in dict(me.profile.skills))
        if script.last.kind == Event.LEARNED and script.last.me is me:
            more = script.next.kind == Event.LEARNED and script.next.me is me
            script.go_on(f"{',' if more else ' and'} {told}")
        else:
            script.of(me, f"gains {told}", 1)
        script.row("learned", me, what=title(skill))

    def _recruited(self, entry: Entry) -> None:
        self._begin()
        party, rank = self._scene.cast.parties[entry.amount], title(Rank(entry.what))
        self._script.say(1, f"A {rank} with a pistol joins {party}")
        self._script.row("recruited", who=party, who_side=ALLEGIANCES[entry.amount], what=rank)

    def tell_the_laid_up(self) -> None:
        battle = self._scene.battle
        for me in self._scene.cast.members.values() if battle.in_campaign else ():
            if fights := int(battle.characters[me.id].sheet.laid_up):
                self._begin()
                self._script.of(me, f"is laid up for {counted(fights, 'fight')}", 1)
                self._script.row("laid up", me, amount=fights)
