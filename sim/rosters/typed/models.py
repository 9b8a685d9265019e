"""Taking down one model from the phrases that describe it."""

import re

from sim import names
from sim.cells import NONE, Form, split
from sim.rosters.drafts import Written
from sim.rosters.headings import Headings
from sim.rosters.typed.lines import Typed
from sim.rosters.typed.phrases import Phrase

# A plural whose singular is beyond doubt: `Grenadiers`, but not `Chaos` or `Sons of Guns`.
_PLURAL = re.compile(r"(?!.* (?:of|in|with|from) ).*[a-z]{2}[bdfgkmnprt]s", re.I)


class Model:
    def __init__(self, line: Typed, phrase: Phrase, headings: Headings) -> None:
        self._headings, self._known, self._scribe = headings, headings.words, headings.scribe
        self.written = Written(line.place, casual=True, marked=line.marked or line.text[-1:] == ":")
        self.list = ""  # that a label has begun
        name, *words = phrase.words
        if not phrase.quoted:
            name, words = self._parted(name, words, phrase)
        self.written.entry["name"] = name
        self.add(phrase, words)

    def _parted(self, name: str, words: list[str], phrase: Phrase) -> tuple[str, list[str]]:
        if not phrase.counts and (found := self._known.counted(name))[0] is not None:
            phrase.counts, name = [found[0]], found[1]
        if numbered := self._known.numbered(name):
            name = numbered[0]
            phrase.bare.append(numbered[1])
        if armed := self._known.armed(name):
            name, words = armed[0], [armed[1], *words]
        epithet = self._scribe.epithets.get(self._known.profile(name) or "")
        if epithet and words and names.lookup(words[0], [epithet]):
            words = words[1:]
        several = any(count > 1 for count in phrase.counts)
        if several and _PLURAL.fullmatch(name) and not self._known.model(name):
            name = name[:-1]
        return name, words

    @property
    def is_unknown(self) -> bool:
        """As yet it is only a name of the user's own."""
        entry = self.written.entry
        given = {"profile", self._scribe.type_key} & entry.keys()
        return not given and not self._known.model(entry["name"])

    def wraps(self, word: str) -> bool:
        """Whether the line above broke off within an item, which this word finishes."""
        items = self.written.entry.get(self.list or self._scribe.usual_list)
        last = items[-1] if isinstance(items, list) and items else None
        return last is not None and bool(self._known.home_of(f"{last} {word}"))

    def reach(self, line: Typed) -> None:
        """Its place becomes a run of lines, as in `line 4-8`."""
        first = re.sub(r"-\d+$", "", self.written.place)
        if re.fullmatch(r".*(?:line|row) \d+", first):
            self.written.place = f"{first}-{line.place.rpartition(' ')[2]}"

    def go_on(self, phrase: Phrase) -> None:
        words = list(phrase.words)
        if words and self.wraps(words[0]):
            self.written.entry[self.list or self._scribe.usual_list][-1] += f" {words.pop(0)}"
        self.add(phrase, words)

    def add(self, phrase: Phrase, words: list[str]) -> None:
        for key, number in (*(("count", count) for count in phrase.counts), *phrase.stats):
            self.written.give(key, number)
        self.written.prices += phrase.prices
        self.written.bare += phrase.bare
        for word in words:
            self._add_word(word)

    def _add_word(self, word: str) -> None:
        written, is_item = self.written, self._known.home_of(word)
        heading = None if is_item else self._headings.find(word.removeprefix("a "))
        if not is_item and (kind := self._known.type(word)):
            written.give(self._scribe.type_key, kind)
        elif not is_item and self._known.profile(word):
            written.give("profile", word)
        elif heading and heading.key.form == Form.FLAG:
            written.give(heading.name, True)
        elif heading and heading.key.form == Form.LIST:
            self.list = heading.name
        elif not is_item and self.is_unknown and names.nearest(word, self._scribe.types, 0.75):
            written.give(self._scribe.type_key, word)  # to be refused with the nearest type
        elif not (usual := self.list or self._scribe.usual_list):
            told = "Put it on a line of its own, after a label such as 'Qualities:'."
            written.problems.append(f"{word[:100]!r} is not understood. {told}")
        elif names.key(word) == NONE:
            written.give(usual, [], adding=True)
        else:
            for item in self._known.items(word):
                written.give(self.list or self._known.home_of(item) or usual, [item], adding=True)


def several_in(text: str, headings: Headings) -> tuple[str, list[str]] | None:
    """`Detective, 6 Beat Cops and 2 Police Dogs`, after any heading such as `Extras:`."""
    known = headings.words
    kind, colon, rest = text.partition(":")
    if not colon or not known.type(kind):
        kind, rest = "", text
    pieces = list[str]()
    for piece in split(rest, ",;"):
        whole = known.model(known.counted(piece)[1]) or known.home_of(piece)
        joined = not whole and not re.search(":| with ", piece)
        pieces += filter(None, re.split(r"(?i)(?:^| )(?:and|&|\+) ", piece) if joined else [piece])
    for phrase in (Phrase(piece, known) for piece in pieces):
        if not phrase.named or known.home_of(phrase.words[0]):
            return None
        if not (phrase.counts or known.profile(phrase.words[0])):
            return None
    return (kind, pieces) if len(pieces) > (not kind) else None
