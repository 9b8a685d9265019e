"""The settings `forbid`, `a.forbid` and `b.forbid`, which every game has."""

from sim.settings import Settings


class Forbidden(tuple[str, ...]):
    """Names, which print as they would be typed."""

    def __str__(self) -> str:
        return ", ".join(self) or "none"


def forbidden_to(settings: Settings, side: str) -> tuple[str, ...]:
    return (*settings["forbid"], *settings[f"{side}.forbid"])
