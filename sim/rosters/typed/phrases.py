"""Taking one typed line apart: `3x Grenadier (Extra, 26 pts): Q4+ C2 Pistol, Grenade`."""

import functools
import re
from collections.abc import Iterator

from sim import names
from sim.cells import Form, split
from sim.games.scribe import EACH, POINTS
from sim.rosters.drafts import Per
from sim.rosters.words import Words
from sim.text import tidy

NUMBER = r"(?<![\w.+-])(?:\d{1,3}[,.]\d{3}|\d{1,6})(?![.,]?\d)"
_PER = rf"(?: ?(?:(?P<each>{EACH})|(?P<all>(?:in )?total|in all)))?"
_PRICES = (
    re.compile(rf"(?:[@=] ?)?(?P<n>{NUMBER})(?: ?/ ?\d+)? ?{POINTS}{_PER}", re.I),
    re.compile(rf"\b(?:{POINTS}|cost|price) ?[:=]? ?(?P<n>{NUMBER}){_PER}", re.I),
    re.compile(rf"(?:@ ?)?(?P<n>{NUMBER}) (?P<each>{EACH})", re.I),
    re.compile(rf"(?P<each>@) ?(?P<n>{NUMBER})"),
)
_SIZE = re.compile(
    r"[x\u00d7] ?(\d{1,6})|(\d{1,6}) ?(?:[x\u00d7]|models?|figures?|characters?)|"
    r"(?:count|qty|quantity|number) ?[:=]? ?(\d{1,6})",
    re.I,
)
_QUOTED = re.compile(
    r'(?:[x\u00d7]?(\d{1,6}) ?[x\u00d7]? )?"([^"]+)"(?= ?(?:[-(\[:,\t\u2013\u2014x\u00d7\d]|$))'
)
_CUT = "\t"  # stands where a separator was, or a number that has been read
_MARKS = ",;:|\t\u3001\u2022\u00b7"


def whole(number: str) -> int:
    return int(re.sub("[,.]", "", number))


@functools.cache
def _stat_pattern(labels: tuple[str, ...]) -> re.Pattern[str]:
    """`Q4+`, `Quality: 4` and both halves of `Q4C2`."""
    spelled = "|".join(re.escape(label).replace("_", "[ _]") for label in labels) or "(?!)"
    after = rf"(?!\d|\.\d|(?!(?:{spelled}) ?\d)[^\W\d])"
    return re.compile(rf"(?<![^\W\d])({spelled}) ?[:=]? ?(\d{{1,2}}){after}\+?", re.I)


class Phrase:
    def __init__(self, text: str, known: Words) -> None:
        self._known = known
        self.words: list[str] = []  # its pieces that are no number. The first may be a name.
        self.counts: list[int] = []
        self.prices: list[tuple[int, Per]] = []
        self.stats: list[tuple[str, int]] = []
        self.bare: list[int] = []  # numbers with no label
        quoted = _QUOTED.match(text)
        self.quoted = quoted is not None
        if quoted:
            self.words.append(tidy(quoted[2]))
            self.counts += [int(quoted[1])] if quoted[1] else []
            text = _CUT + text[quoted.end() :]
        text = re.sub(r" [-/+] |[\u2013\u2014]| -$", _CUT, self._without_labelled(text))
        opening = not text.lstrip(" ([").startswith(_CUT)
        for piece in split(text, _MARKS):
            for word in self._pieces(piece, first=opening and not self.words):
                self._note(word, opening)
        self.named = bool(self.words) and (opening or self.quoted)  # it does not begin as `Q4` does
        mark = re.search(r"[,:(\[\t]", text.removeprefix(self.words[0]) if self.words else text)
        self.parted = mark is not None and mark[0] != ","  # as a name is from its list

    def _without_labelled(self, text: str) -> str:
        """Numbers that say what they are, wherever they stand, but for an item's own brackets."""
        keys = self._known.scribe.keys.items()
        labels = {
            x: name for name, key in keys if key.form == Form.NUMBER for x in (name, *key.also)
        }
        stats = _stat_pattern(tuple(sorted(labels, key=len, reverse=True)))

        def stat(found: re.Match[str]) -> str:
            label = names.lookup(found[1], labels)
            self.stats += [(labels[label], int(found[2]))] if label else []
            return _CUT if label else found[0]

        pieces = re.split(r"(\([^()]*\))", text)
        for at, piece in enumerate(list(pieces)):
            owner = re.split(f"[{_MARKS}]", pieces[at - 1])[-1] if at % 2 else ""
            priced = any(pattern.search(piece) for pattern in _PRICES)
            if not owner.strip() or priced or not self._known.home_of(tidy(owner + piece)):
                pieces[at] = stats.sub(stat, piece)
                for pattern in _PRICES:
                    pieces[at] = pattern.sub(self._price, pieces[at])
        return re.sub(r"[(\[][ ,;/]*\t[ ,;/\t]*[)\]]", _CUT, "".join(pieces))

    def _price(self, found: re.Match[str]) -> str:
        per = (
            Per.MODEL if found["each"] else Per.LINE if found.groupdict().get("all") else Per.EITHER
        )
        self.prices.append((whole(found["n"]), per))
        return _CUT

    def _pieces(self, piece: str, first: bool) -> Iterator[str]:
        """A name is parted from its count and its brackets, and an item keeps both."""
        head, *inside = re.split(r"[(\[]", piece, maxsplit=1)
        count, name = self._known.counted(tidy(head))
        is_name = first or self._known.model(name) or not name or _SIZE.fullmatch(tidy(head))
        within, *beyond = re.split(r"[)\]](?=[^)\]]*$)", "".join(inside), maxsplit=1)
        if not re.match(r"[^)]*\(", within):  # one pair of brackets after another
            within = re.sub(r"[)\]] ?[(\[]", _CUT, within)
        tail = [tidy(each) for each in (*split(within, _MARKS), *beyond)]
        typed = any(map(self._known.model, tail))  # as in `Acrobat (Extra)`
        if not is_name or (self._known.home_of(tidy(piece)) and not typed):
            yield tidy(piece)
            return
        if count is not None and not _SIZE.fullmatch(tidy(head)):
            self.counts.append(count)
            head = name
        yield from filter(None, [tidy(head), *tail])

    def _note(self, word: str, opening: bool) -> None:
        if size := _SIZE.fullmatch(word):
            self.counts.append(int(next(filter(None, size.groups()))))
        elif re.fullmatch(NUMBER, word):
            leading = opening and not self.words and not self.counts
            (self.counts if leading else self.bare).append(whole(word))
        elif word.strip(" ./-+"):
            self.words.append(word)
