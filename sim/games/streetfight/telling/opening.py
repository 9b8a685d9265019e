"""The gangs, the streets, and where each character comes on."""

from collections import Counter

from sim.games.phrases import counted, point, words
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.script import Script, Teller
from sim.games.streetfight.terms import MAX_CHARACTERS, Feeling, Terrain
from sim.text import listed

_PIECES = {Terrain.CRATES: ("stack of crates", "stacks of crates")}


class Opening:
    def __init__(self, script: Script) -> None:
        self._script, self._scene = script, script.scene
        self._pieces = Counter[Terrain]()

    def tellers(self) -> dict[Event, Teller]:
        return {Event.PIECE: self._piece, Event.PLACED: self._placed}

    def introduce(self) -> None:
        script, cast, book = self._script, self._scene.cast, self._scene.book
        script.blank()
        for seat, party in enumerate(cast.parties):
            script.say(0, party, end=":")
            for me in cast.of_side(seat):
                number, points = me.id % MAX_CHARACTERS + 1, counted(me.points, "point")
                script.say(1, f"{number}. {me}, {points}. {me.profile}")
            if cast.absent[seat]:
                script.say(1, f"Missing: {listed(cast.absent[seat])}")
            feeling = Feeling(self._scene.battle.sides[seat].player.feels)
            if feeling and book.options.hatred_and_fear:
                script.say(1, f"They {words(feeling)} every enemy")
        if not book.options.skills:
            script.say(0, "Skills have no effect in this fight")
        script.blank()

    def _piece(self, entry: Entry) -> None:
        script, terrain = self._script, Terrain(entry.what)
        piece = self._scene.lay(terrain, entry.amount)
        self._pieces[terrain] += 1
        if script.next.kind != Event.PIECE:
            kinds = [counted(n, *_PIECES.get(x, (words(x),))) for x, n in self._pieces.items()]
            script.say(0, f"The streets have {listed(kinds)}")
        script.row("piece", what=words(terrain), x=piece.x, y=piece.y)

    def _placed(self, entry: Entry) -> None:
        script, place = self._script, point(entry.x, entry.y)
        if script.round:
            script.of(entry.me, f"arrives at {place}", 1)
        else:
            script.say(1, f"{entry.me} starts at {place}")
        script.row("placed", entry.me)
