"""What a few words stand for in one game: a model, a count, or the items of a list."""

import functools
import re

from sim import names
from sim.cells import times_of
from sim.errors import InputError
from sim.games.scribe import Scribe

TOTAL_WORDS = r"(?:(?:grand|gang|sub)[ -]?)?(?:totals?|sum)(?: (?:points|pts|cost))?"
_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_COUNT_WORDS = {word: n for n, word in enumerate(_COUNTS.split(), 1)} | {"a": 1, "an": 1}
_LIKE_A_SLIP = 0.8


class Words:
    def __init__(self, scribe: Scribe) -> None:
        self.scribe = scribe
        self.home_of = functools.lru_cache(maxsize=4096)(self._home_of)

    def profile(self, text: object) -> str | None:
        return names.loosely(text, self.scribe.profiles) if isinstance(text, str) else None

    def type(self, text: object) -> str | None:
        return names.loosely(text, self.scribe.types) if isinstance(text, str) else None

    def model(self, text: object) -> str | None:
        return self.profile(text) or self.type(text)

    def is_plural(self, text: object) -> bool:
        """Of a profile or a type."""
        found = self.model(text)
        return found is not None and names.is_plural(str(text), found)

    def slip(self, text: str) -> str | None:
        """The profile that it may be a misspelling of."""
        return names.nearest(text, self.scribe.profiles, _LIKE_A_SLIP)

    def _home_of(self, item: str) -> str | None:
        """The list that a trait, a weapon or the like belongs in."""
        try:
            return self.scribe.home_of(item)
        except InputError:  # which is told when the model is read
            return self.scribe.usual_list

    def counted(self, text: str) -> tuple[int | None, str]:
        """`6x Beat Cop`, `Beat Cop x6`, `6 Beat Cops` and `Six Beat Cops`."""
        if self.model(text):  # as the '49' Footsoldier is
            return None, text
        times, rest = times_of(text)
        if times is not None:
            return times, rest
        first, _, rest = rest.partition(" ")
        if re.fullmatch(r"[0-9]{1,6}", first) and rest:
            return int(first), rest
        if first.lower() in _COUNT_WORDS and self.model(rest):
            return _COUNT_WORDS[first.lower()], rest
        return None, text

    def numbered(self, text: str) -> tuple[str, int] | None:
        """`Beat Cop 6`."""
        found = re.fullmatch(r"(.+) ([0-9]{1,3})", text)
        return (found[1], int(found[2])) if found and self.profile(found[1]) else None

    def armed(self, text: str) -> tuple[str, str] | None:
        """`Gangers with rifles`. Were it all taken for a name, the rifles would be lost."""
        found = re.fullmatch(r"(.+?) (?:armed with |with |w/ ?)(.+)", text, re.I)
        if found and not self.model(text):
            known = self.model(found[1]) or any(map(self.home_of, self.items(found[2])))
            return (found[1], found[2]) if known else None
        return None

    def items(self, text: str) -> list[str]:
        """Parted at `and`, unless it is within a name, as in Move and Fire."""
        if not self.home_of(text):
            text = re.sub(r"^(?:(?:and|with|&) )?(?:an? )?", "", text, flags=re.I)
        if not self.home_of(text):
            for joint in re.finditer(r" (?:and|&) | ?[+/] ?", text[:200], re.I):
                if self.home_of(text[: joint.start()]):
                    return [text[: joint.start()], *self.items(text[joint.end() :])]
        return [text]
