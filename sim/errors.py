"""The one error that bad input raises."""

MOST_PROBLEMS = 200  # after which reading stops, since each suggestion takes a while
TOO_MANY_PROBLEMS = "there are too many problems to read further"


class InputError(ValueError):
    """Something that the user gave cannot be used. Each problem names its place and its cause."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)

    def at(self, place: str) -> "InputError":
        """The same problems, inside `place`."""
        return InputError(*(f"{place}: {problem}" for problem in self.problems))
