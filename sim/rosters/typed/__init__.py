"""A gang as it is typed, or pasted from a book, a blog or a message."""

import re
from collections.abc import Sequence

from sim import names
from sim.cells import Form, split
from sim.rosters.drafts import Draft
from sim.rosters.headings import GAME, GANG, NOTES, PRICES, TRAIT_FILES, Heading, Headings, take
from sim.rosters.typed.lines import Typed, lines_of
from sim.rosters.typed.models import Model, several_in
from sim.rosters.typed.phrases import Phrase
from sim.rosters.typed.sums import could_be_title, read_title, read_total
from sim.rosters.words import TOTAL_WORDS
from sim.text import tidy

_LABELLED = re.compile(r"([^\W\d][\w .]{0,30}?) ?[:=\t][ \t]*(.*)")
_TOTAL = re.compile(rf"({TOTAL_WORDS})\b[ \t:=(-]*(\d.*)", re.I)


def read_text(text: str, headings: Headings) -> Draft:
    draft = Draft()
    read_typed(draft, [(f"line {n}", line) for n, line in enumerate(text.split("\n"), 1)], headings)
    return draft


def read_typed(
    draft: Draft, texts: Sequence[tuple[str, str]], headings: Headings, only_titles: bool = False
) -> None:
    """Each text comes after its place. `only_titles` is for what stands above a table."""
    _Typist(draft, headings, only_titles=only_titles).read(lines_of(texts, draft.problems))


def read_models(draft: Draft, text: str, place: str, headings: Headings) -> None:
    """One entry of a list, which is no title."""
    before, lines = (len(draft.models), len(draft.problems), len(draft.totals)), text.split("\n")
    places = (f"{place}, line {n}" if len(lines) > 1 else place for n in range(1, len(lines) + 1))
    typed = lines_of(list(zip(places, lines, strict=True)), draft.problems)
    _Typist(draft, headings, titled=True).read(typed)
    if before == (len(draft.models), len(draft.problems), len(draft.totals)):
        draft.problems.append(f"{place}: {text[:100]!r} names no model")


class _Typist:
    """A line opens a model, says more of the one that is open, or speaks of the whole gang."""

    def __init__(
        self, draft: Draft, headings: Headings, titled: bool = False, only_titles: bool = False
    ) -> None:
        self.draft, self.headings, self.known = draft, headings, headings.words
        self.titled, self.only_titles = titled, only_titles
        self.open: Model | None = None

    def read(self, lines: list[Typed]) -> None:
        for at, line in enumerate(lines):
            following = lines[at + 1 : at + 3]
            if total := _TOTAL.fullmatch(line.text):
                phrase = Phrase(total[2], self.known)
                read_total(self.draft, line, phrase, partial="sub" in total[1].lower())
            elif not (label := self._label(line)) or not self._labelled(line, *label, following):
                self._plain(line, following)

    def _label(self, line: Typed) -> tuple[Heading, str] | None:
        """`Traits: Pistol`, or with no colon, `Special Rules Pistol`."""
        found = _LABELLED.fullmatch(line.text)
        if found and (heading := self.headings.find(found[1])):
            return heading, found[2]
        words = line.text.split(" ", 2)
        for length in (2, 1):
            heading, value = self.headings.find(" ".join(words[:length])), " ".join(words[length:])
            listed = value and self.known.home_of(next(iter(split(value)), ""))
            if heading and heading.key.form == Form.LIST and listed:
                return heading, value
        return None

    def _labelled(self, line: Typed, heading: Heading, value: str, following: list[Typed]) -> bool:
        """False if it is better read as a plain line."""
        name, phrase = heading.name, Phrase(value, self.known)
        if name == NOTES:
            self.draft.remarks.append(f"{line.place}: this note is not read")
        elif name == GAME:
            self.draft.state("game", tidy(value), line.place)
        elif name == TRAIT_FILES:
            self.draft.trait_files += split(value)
        elif name == GANG or (name == "name" and self._is_title(line, phrase, following)):
            self.titled = True
            read_title(self.draft, line.place, value, phrase)
        elif name == "profile" and self.open and self.open.is_unknown and not line.after_gap:
            self.open.written.give("profile", tidy(value))
        elif name in ("name", "profile") and not self.only_titles:
            self._begin(line, phrase)
        elif name in PRICES and self.open is None:
            read_total(self.draft, line, phrase)
        elif self.open is None:
            return False
        elif heading.key.form == Form.NUMBER and not re.fullmatch(r"\W?\w?\d+\+?", value):
            return False  # there is more on the line
        else:
            self.open.reach(line)
            self.open.list = name if heading.key.form == Form.LIST else ""
            if value:
                take(self.open.written, heading, value.removesuffix("."), adding=True)
        return True

    def _is_title(self, line: Typed, phrase: Phrase, following: list[Typed]) -> bool:
        if self.titled or self.draft.models:
            return False
        if self.only_titles:
            return True
        if not following or not could_be_title(line, phrase, self.known):
            return False
        if self._is_only_a_type(following[0]) and not line.before_gap:
            following = following[1:]
        return not following or not self._goes_on(following[0], None, across_gaps=False)

    def _goes_on(self, line: Typed, model: Model | None, across_gaps: bool = True) -> bool:
        """Whether it can only be saying more of a model above it."""
        label, phrase = self._label(line), Phrase(line.text, self.known)
        if _TOTAL.fullmatch(line.text):
            return False
        if label and not across_gaps:
            priced = label[0].name in PRICES and line.after_gap  # of the gang, under its title
            return not priced and label[0].name not in ("name", GANG, GAME, TRAIT_FILES, NOTES)
        if not phrase.named:
            return bool(phrase.stats or across_gaps)
        if phrase.quoted or line.marked or any(map(self.known.model, phrase.words)):
            return False
        if line.after_gap and not (model and model.list and model.list not in model.written.entry):
            return False
        first, *rest = phrase.words
        if self.known.home_of(first):
            heads_a_list = rest and "\t" not in line.text
            return not (phrase.parted and (phrase.stats or heads_a_list))
        if model is None or phrase.parted or phrase.counts or phrase.stats:
            return False
        return model.wraps(first) or any(map(self.known.home_of, rest))

    def _is_only_a_type(self, line: Typed) -> bool:
        phrase = Phrase(line.text, self.known)
        plain = not (line.after_gap or line.marked or phrase.counts or ":" in line.text)
        return plain and bool(
            phrase.words and names.lookup(phrase.words[0], self.known.scribe.types)
        )

    def _plain(self, line: Typed, following: list[Typed]) -> None:
        phrase = Phrase(line.text, self.known)
        only_sums = not phrase.words and not phrase.stats and (phrase.prices or phrase.counts)
        if only_sums and (self.open is None or (line.after_gap and not following)):
            read_total(self.draft, line, phrase)
        elif self._is_title(line, phrase, following):
            self.titled = True
            read_title(self.draft, line.place, line.text, phrase)
            if not (line.marked or line.before_gap or phrase.prices or self.only_titles):
                told = f"{self.draft.name!r} is taken as the gang's name, and not as a model"
                self.draft.remarks.append(f"{line.place}: {told}")
        elif self.only_titles:
            self.draft.remarks.append(f"{line.place}: it is above the headings, and is not read")
        elif self.open and (self._goes_on(line, self.open) or self._is_its_type(line, following)):
            self.open.reach(line)
            self.open.go_on(phrase)
        elif phrase.named and (several := several_in(line.text, self.headings)):
            self._begin_each(line, *several)
        else:
            self._begin(line, phrase)

    def _is_its_type(self, line: Typed, following: list[Typed]) -> bool:
        """A type on the line under a name, as against a plain model of that type."""
        if self.open is None or not self._is_only_a_type(line):
            return False
        stats_follow = bool(following) and not Phrase(following[0].text, self.known).named
        entry = self.open.written.entry
        alone = entry.keys() <= {"name", "count"} and not self.known.profile(line.text)
        return self.open.is_unknown or (
            alone and stats_follow and not self.known.type(entry["name"])
        )

    def _begin_each(self, line: Typed, kind: str, pieces: list[str]) -> None:
        if kind:
            self._begin(line._replace(marked=True), Phrase(kind, self.known))
        for number, piece in enumerate(pieces, 1):
            place = f"{line.place}, model {number}" if len(pieces) > 1 else line.place
            self._begin(line._replace(place=place, text=piece), Phrase(piece, self.known))

    def _begin(self, line: Typed, phrase: Phrase) -> None:
        if phrase.named:
            self.open = Model(line, phrase, self.headings)
            self.draft.add(self.open.written)
        else:
            told = f"{line.text[:100]!r} has no model's name, on it or above it"
            self.draft.problems.append(f"{line.place}: {told}")
