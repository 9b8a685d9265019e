"""Users' files as text, however an editor, a spreadsheet or a web page left them."""

import codecs
import difflib
import re
from pathlib import Path

from sim.errors import InputError

MOST_BYTES = 2_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # which begins as UTF-16's does
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Letters of two bytes each, or UTF-8 among other bytes. Either would read as nonsense.
_NOT_WESTERN = re.compile(
    rb"[\xa1-\xfe]{4}|\xc3[\xa1-\xbf]|[\xe2-\xe9][\x80-\x90\x95-\x9f][\x80-\xbf]"
)


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise InputError(missing_file(path)) from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    except ValueError:
        raise InputError("no file can have this name") from None
    if len(data) > most:
        raise InputError(f"it is larger than the limit of {most // 1_000_000} MB")
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path)
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or _NOT_WESTERN.search(data) or not _is(data, "cp1252"):
            line = error.object[: error.start].count(b"\n") + 1
            told = f"line {line} is not UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8."
            raise InputError(told) from None
        text = data.decode("cp1252")
    return plain_lines(text)


def plain_lines(text: str) -> str:
    if "\0" in text:
        raise InputError("it is not text")
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff").removesuffix("\x1a"))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > max(len(data) / 8, 4 * min(even, odd)):  # UTF-16 with no mark
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _is(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def missing_file(path: Path, suffixes: tuple[str, ...] = (".toml",)) -> str:
    """What to say of a path that leads nowhere, with the nearest file in its folder."""
    try:
        beside = sorted(file for file in path.parent.iterdir() if file.suffix.lower() in suffixes)
    except (OSError, ValueError):
        beside = []
    stems = {file.stem: file.name for file in sorted(beside, key=lambda x: x.suffix == path.suffix)}
    close = difflib.get_close_matches(path.stem[:200], stems, 1)
    hint = f". Did you mean '{path.parent / stems[close[0]]}'?" if close else ""
    return f"there is no such file{hint}"
