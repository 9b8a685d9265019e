"""The compile cache and the LinkOnce pipeline, on a tiny game in fresh interpreters."""

import inspect
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

TOY = {
    "__init__.py": """
from pathlib import Path
from sim.sources import Sources

SOURCES = Sources(Path(__file__).parent)
""",
    "rules/bonus.py": """
from sim.engine.jit import rule

@rule
def bonus(number):
    return number + 1
""",
    "resolver.py": """
from sim.engine.jit import Entry, rule
from toy import SOURCES
from toy.rules.bonus import bonus

@rule
def left(number):
    return bonus(number) * 2

@rule
def right(number):
    if number < 0:
        raise ValueError("negative")
    return bonus(number * 0.5) + left(number)

def resolve(numbers):
    for i in range(len(numbers)):
        numbers[i] = left(int(numbers[i])) + right(int(numbers[i]))

RESOLVER = Entry(resolve, SOURCES)
""",
}
PLAY = """
import json
import numpy as np
from sim.engine import jit
from toy.resolver import RESOLVER

numbers, compiles, error = np.array([0.0, 3.0]), [], None
RESOLVER.compile((numbers,), lambda: compiles.append(1))
RESOLVER.call(numbers)
try:
    RESOLVER.call(np.array([-1.0]))
except ValueError as raised:
    error = str(raised)
linked_once = "pipeline_class" in jit._options(rare=False)
print(json.dumps([numbers.tolist(), len(compiles), error, linked_once]))
"""


def worked_out(bonus):
    return [4 * (number + bonus) + number / 2 + bonus for number in (0, 3)]


class Toy:
    def __init__(self, folder, python):
        self.folder, self.python = folder, python
        for name, text in TOY.items():
            (folder / "toy" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "toy" / name).write_text(text)

    def set_bonus(self, bonus):
        text = TOY["rules/bonus.py"].replace("+ 1", f"+ {bonus}")
        (self.folder / "toy/rules/bonus.py").write_text(text)

    def play(self, before="", stock_pipeline="", **others):
        """The results, how often `on_compile` was called, a rule's error, and if LinkOnce ran."""
        variables = {"NUMBA_CACHE_DIR": str(self.folder / "cache"), "NUMBA_DISABLE_JIT": "0"}
        variables |= {"SIM_STOCK_PIPELINE": stock_pipeline, **others}
        return json.loads(self.python("-c", before + PLAY, cwd=self.folder, **variables))


@pytest.fixture
def toy(tmp_path, python):
    return Toy(tmp_path, python)


def test_the_cache_answers_a_second_run_but_never_after_an_edit_to_a_callee(toy):
    assert toy.play() == [worked_out(1), 1, "negative", True]
    assert toy.play() == [worked_out(1), 0, "negative", True]
    toy.set_bonus(20)
    assert toy.play()[:2] == [worked_out(20), 1]


def read_only(toy):
    """A file stands where the folder would go, since modes do not bind root."""
    (toy.folder / "toy/__pycache__").touch()
    return {"NUMBA_CACHE_DIR": "", "XDG_CACHE_HOME": str(toy.folder / "home")}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the user's folder cannot be moved")
def test_a_read_only_install_is_cached_in_the_users_folder(toy):
    variables = read_only(toy)
    assert [toy.play(**variables)[:2] for _ in "12"] == [[worked_out(1), 1], [worked_out(1), 0]]
    assert list(toy.folder.glob("home/**/*.nbc"))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the user's folder cannot be moved")
def test_with_nowhere_to_write_it_still_plays(toy):
    (toy.folder / "home").touch()
    assert toy.play(**read_only(toy))[:2] == [worked_out(1), 1]
    assert not list(toy.folder.rglob("*.nbc"))


MEET_BEFORE_SAVING = """
import os, pathlib, time
from numba.core.caching import IndexDataCacheFile
save = IndexDataCacheFile._save_index

def together(*arguments):
    pathlib.Path(f"arrived-{os.getpid()}").touch()
    for _ in range(12_000):
        if len(list(pathlib.Path().glob("arrived-*"))) == 2:
            return save(*arguments)
        time.sleep(0.01)
    raise SystemExit("the other run never came")

IndexDataCacheFile._save_index = together
"""


def test_two_first_runs_at_once_leave_one_entry_that_a_third_loads(toy):
    with ThreadPoolExecutor(2) as pool:
        firsts = list(pool.map(toy.play, [MEET_BEFORE_SAVING] * 2))
    assert [each[:2] for each in firsts] == [[worked_out(1), 1]] * 2
    assert sorted(path.suffix for path in toy.folder.glob("cache/*/*")) == [".nbc", ".nbi"]
    assert toy.play()[:2] == [worked_out(1), 0]


def test_an_entry_that_a_run_for_other_arguments_overwrote_is_compiled_again(toy):
    toy.play("import numpy, toy.resolver as x; x.RESOLVER.call(numpy.zeros(1, 'f4'))")
    theirs, ours = sorted(toy.folder.glob("cache/*/*.nbc"))
    ours.write_bytes(theirs.read_bytes())
    assert [toy.play()[:2] for _ in "12"] == [[worked_out(1), 1], [worked_out(1), 0]]


def test_cached_code_loads_without_what_numba_needs_only_to_compile(toy):
    toy.play()
    barred = "import sys; sys.modules['numba.np.arraymath'] = None"
    assert toy.play(barred) == [worked_out(1), 0, "negative", True]


def edit_after_importing(module):
    return f"""
import pathlib, {module}
file = pathlib.Path("toy/rules/bonus.py")
file.write_text(file.read_text().replace("+ 1", "+ 20"))
"""


def test_old_code_is_not_cached_under_the_digest_of_an_edit_in_mid_import(toy):
    assert toy.play(edit_after_importing("toy.rules.bonus"))[0] == worked_out(1)
    assert toy.play()[:2] == [worked_out(20), 1]


def test_new_code_is_not_cached_under_the_digest_from_before_an_edit_in_mid_import(toy):
    assert toy.play(edit_after_importing("toy"))[0] == worked_out(20)
    toy.set_bonus(1)
    assert toy.play()[:2] == [worked_out(1), 1]


def test_the_stock_pipeline_gives_what_link_once_does(toy):
    assert toy.play(stock_pipeline="1") == [worked_out(1), 1, "negative", False]


def reachable_functions(root):
    found = [root]
    for function in found:
        names = function.__code__.co_names
        values = [function.__globals__.get(name) for name in names]
        modules = [value for value in values if inspect.ismodule(value)]
        values += [vars(module).get(name) for module in modules for name in names]
        found += {v for v in values if inspect.isfunction(v) and v not in found}
    return found


def test_kung_fus_digest_reads_every_file_that_its_resolver_can_reach(monkeypatch):
    from sim.games.kungfu import SOURCES
    from sim.games.kungfu.resolver import RESOLVER

    functions = reachable_functions(getattr(RESOLVER.call, "py_func", RESOLVER.call))
    needed = {Path(function.__code__.co_filename) for function in functions}
    read = set()
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.add(path) or b"")
    SOURCES.unchanged()
    assert {"engine", "rules", "traits", "ai"} <= {path.parent.name for path in needed}
    assert needed <= read
