"""The settings `forbid`, `a.forbid` and `b.forbid`, which every game has."""

from collections.abc import Callable

from sim.errors import InputError
from sim.settings import Setting, Settings


class Forbidden(tuple[str, ...]):
    """Names, which print as they would be typed."""

    def __str__(self) -> str:
        return ", ".join(self) or "none"


def forbid_settings(read: Callable[[object], tuple[str, ...]], what: str) -> dict[str, Setting]:
    """`what` names the kinds of thing that `read` takes."""
    abouts = {"forbid": "What neither side may use."} | {
        f"{side}.forbid": f"What gang {side} may not use, as well as `forbid`." for side in "ab"
    }
    form = f"none, or {what} with commas between"
    return {name: Setting(read(None), x, read=read, form=form) for name, x in abouts.items()}


def forbidden_to(settings: Settings, side: str) -> tuple[str, ...]:
    return (*settings["forbid"], *settings[f"{side}.forbid"])


def refuse_forbidden(settings: Settings, is_drawn: Callable[[str], bool], why: str) -> None:
    """For random gangs, which are drawn with no thought of what is forbidden."""
    barred = (name for side in "ab" for name in forbidden_to(settings, side))
    if name := next(filter(is_drawn, barred), None):
        raise InputError(f"{why}, so {name} cannot be forbidden")
