"""The lines that speak of a whole gang: its title and its totals."""

import re

from sim.rosters.drafts import Draft, Total
from sim.rosters.typed.lines import Typed
from sim.rosters.typed.phrases import NUMBER, Phrase, whole
from sim.rosters.words import Words
from sim.text import tidy

_SIZED = re.compile(r"\d (?:models|figures|characters)", re.I)
_AFTER_THE_NAME = re.compile(
    r"(?<=[^ ,:(\[\t\u2013\u2014-])[ ,:(\[\t\u2013\u2014-]+"
    r"(?:total|p(?:oin)?ts|[\d,]+ ?(?:/|p(?:oin)?ts|models|figures|characters|[)\]]|$))",
    re.I,
)


def read_total(draft: Draft, line: Typed, phrase: Phrase, partial: bool = False) -> None:
    limits = [re.fullmatch(rf"({NUMBER}) ?(?:/|of|out of) ?\d+", word) for word in phrase.words]
    points = [n for n, _ in phrase.prices] + phrase.bare + [whole(x[1]) for x in limits if x]
    sizes = phrase.counts
    if not points and not re.search(r"\d ?[^\W\d]", line.text):  # a number alone
        points, sizes = sizes, []
    if not all(limits) or len(points) > 1 or len(sizes) > 1 or not points + sizes:
        told = "write a total as in 'Total: 390 points' or 'Total: 13 models, 390 points'"
        draft.problems.append(f"{line.place}: {told}")
        return
    cost, size = (next(iter(each), None) for each in (points, sizes))
    draft.totals.append(Total(line.place, len(draft.models), cost, size, partial))


def could_be_title(line: Typed, phrase: Phrase, known: Words) -> bool:
    """By its own words, it is no model, and no slip of the pen for one."""
    if not phrase.named or phrase.stats:
        return False
    name, *others = phrase.words
    if known.type(name) or any(known.model(word) or known.home_of(word) for word in others):
        return False
    if phrase.counts and not line.marked and not _SIZED.search(line.text):
        return False
    if known.profile(name):
        return known.is_plural(name) and (line.marked or line.before_gap)
    return line.marked or not (known.slip(name) or known.numbered(name) or known.armed(name))


def read_title(draft: Draft, place: str, text: str, phrase: Phrase) -> None:
    """`Night Shift (390 pts)`."""
    points = next((n for n, _ in phrase.prices), next(iter(phrase.bare), None))
    size = phrase.counts[-1] if phrase.counts and _SIZED.search(text) else None
    if points is not None or size is not None:
        draft.totals.append(Total(place, 0, points, size))
        text = _AFTER_THE_NAME.split(text, maxsplit=1)[0]
    name = tidy(text).removesuffix(":")
    draft.state("name", name[1:-1] if re.fullmatch('"[^"]+"', name) else name, place)
