"""A fingerprint of the source files that go into compiled code."""

import hashlib
from collections.abc import Collection
from pathlib import Path

ENGINE = Path(__file__).parent / "engine"
FORECASTS = "data/forecasts.json"  # in a game's folder


class Sources:
    """The engine's and one folder's Python files and forecasts, as they were when this was made.

    `uncompiled` names the folder's modules and packages that compiled code never imports, so that
    editing them costs no compile.
    """

    def __init__(self, folder: Path, uncompiled: Collection[str] = ()) -> None:
        self._folder, self.uncompiled = folder, uncompiled
        self.digest = self._read()

    def unchanged(self) -> bool:
        return self._read() == self.digest

    def _read(self) -> str:
        digest = hashlib.sha256()
        for folder, left_out in ((ENGINE, ()), (self._folder, self.uncompiled)):
            for path in sorted(folder.rglob("*.py")):
                relative = path.relative_to(folder)
                if relative.parts[0].removesuffix(".py") not in left_out:
                    digest.update(relative.as_posix().encode() + b"\0")
                    digest.update(path.read_bytes())
        if (forecasts := self._folder / FORECASTS).exists():
            digest.update(forecasts.read_bytes())
        return digest.hexdigest()[:16]
