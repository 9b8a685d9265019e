"""A fingerprint of the source files that go into a game's compiled resolver."""

import hashlib
from pathlib import Path

ENGINE = Path(__file__).parent / "engine"


class Sources:
    """The engine's and one game's Python files, as they were when this object was made."""

    def __init__(self, game_folder: Path) -> None:
        self._folders = (ENGINE, game_folder)
        self.digest = self._read()

    def unchanged(self) -> bool:
        return self._read() == self.digest

    def _read(self) -> str:
        digest = hashlib.sha256()
        for folder in self._folders:
            for path in sorted(folder.rglob("*.py")):
                digest.update(path.relative_to(folder).as_posix().encode() + b"\0")
                digest.update(path.read_bytes())
        return digest.hexdigest()[:16]
