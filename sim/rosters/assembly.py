"""A gang from its draft, with every problem that it has."""

import os
from collections.abc import Iterator

from sim import names
from sim.errors import MOST_PROBLEMS, TOO_MANY_PROBLEMS, InputError
from sim.games import get_game
from sim.games.gangs import Claim, Gang, Line
from sim.games.protocol import Game
from sim.problems import Problems
from sim.rosters import claims
from sim.rosters.drafts import MOST_LINES, Draft, Written
from sim.rosters.entries import EntryReader, checked_name
from sim.rosters.headings import headings_of
from sim.rosters.words import Words

MOST_TRAIT_FILES = 20
_Sections = dict[int, str | None]  # the headings among a draft's models, and the types they name


def check_game(name: str, game: Game) -> None:
    if not names.lookup(name, [game.title]) and get_game(name) is not game:
        raise InputError(f"it is a gang for {name!r}, not for {game.name!r}. Set game to {name!r}.")


def assemble(draft: Draft, game: Game, unnamed: str) -> tuple[Gang, Problems]:
    """The gang has the lines that could be read, which may be none."""
    check_game(draft.game or game.name, game)
    if len(draft.trait_files) > MOST_TRAIT_FILES:
        raise InputError(f"it names more than the limit of {MOST_TRAIT_FILES} trait files")
    if len(draft.totals) > 2 * MOST_LINES:
        raise InputError(f"it states more totals than its limit of {MOST_LINES} lines could have")
    files = [draft.folder / os.path.expanduser(name) for name in draft.trait_files]
    known, read_line = headings_of(game.name).words, game.line_reader(files)
    problems, remarks, name = draft.problems, draft.remarks, unnamed
    with problems.at():
        name = checked_name(draft.name or "") or unnamed
    sections, lines, stated = dict(_sections(draft.models, known)), dict[int, Line](), list[Claim]()
    section = None
    for at, written in enumerate(draft.models):
        if len(problems) > MOST_PROBLEMS:
            problems.append(f"{written.place}: {TOO_MANY_PROBLEMS}")
            break
        if at in sections:
            if (section := sections[at]) is None:
                told = f"{written.entry['name']!r} is taken as a heading, and not as a model"
                remarks.append(f"{written.place}: {told}")
            continue
        problems.extend(f"{written.place}: {problem}" for problem in written.problems)
        if written.problems and not written.entry:
            continue
        with problems.at(written.place):
            reader = EntryReader(written, section, known, read_line)
            line = reader.line()
            if section and at - 1 in sections and known.type(line.type):
                _check_heading(section, line)
            if not written.problems:
                lines[at] = line
                stated += claims.of_line(line, written.prices)
                remarks += [f"{line.place} ({line.name}): {told}" for told in reader.remarks]
    if not lines and not problems:
        problems.append("it has no models" + (f", only the title {name!r}" if draft.name else ""))
    if not problems:
        stated += [*claims.of_totals(draft.totals, lines, remarks), *_sums(draft, sections, lines)]
    gang = Gang(
        game.name,
        name,
        tuple(lines.values()),
        claims=tuple(stated),
        remarks=tuple(remarks),
        trait_files=tuple(map(os.path.realpath, files)),
    )
    return gang, problems


def _check_heading(section: str, first: Line) -> None:
    """If the model under it is of another type, it may have been meant as a model itself."""
    if not first.type.endswith(section):
        raise InputError(
            f"it is under the heading {section}, but is of the type {first.type}. "
            f"For one plain {section}, write '1x {section}'."
        )


def _sections(models: list[Written], known: Words) -> Iterator[tuple[int, str | None]]:
    for at, written in enumerate(models[:-1]):
        if not written.casual or written.problems or written.bare or len(written.entry) != 1:
            continue
        ((key, name),) = written.entry.items()
        if not isinstance(name, str):
            continue
        if kind := known.type(name):
            set_off = key != known.scribe.type_key and (written.marked or not known.profile(name))
            if known.is_plural(name) or (set_off and (written.marked or not written.prices)):
                yield at, kind
        elif written.marked and key == "name" and not (known.profile(name) or known.slip(name)):
            yield at, None


def _sums(draft: Draft, sections: _Sections, lines: dict[int, Line]) -> Iterator[Claim]:
    """As in `Extras (262 points)`."""
    for start, stop in zip(sections, [*list(sections)[1:], len(draft.models)], strict=False):
        under = tuple((lines[at].place, lines[at].count) for at in range(start + 1, stop))
        for points, _ in draft.models[start].prices:
            yield Claim(draft.models[start].place, points, (under,), of_one_line=False)
