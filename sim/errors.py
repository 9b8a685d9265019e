"""The one error that bad input raises."""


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
