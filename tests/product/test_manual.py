"""The manual's examples work, and its links lead somewhere. docs/architecture.md has the rules."""

import contextlib
import json
import re
import shlex
import shutil
import tomllib
from pathlib import Path
from urllib.parse import unquote

import pytest
import typer

import sim
from sim import bench
from sim.cli import app
from sim.studies import study
from tests.product import manual
from tests.product.files import ROOT
from tests.product.small import shrink

# All that is not run. A study that is given a cluster plays here instead.
NOT_RUN = (["pip", "install"], ["pytest"], ["dask"], ["jupyter", "lab"])
# test_examples.py and test_cluster.py run these, so a command that only names one is not repeated.
PLAYED_ELSEWHERE = {path.relative_to(ROOT) for path in ROOT.glob("scenarios/*.*")}
GAME_PAGES = ("kung-fu", "fight", "street-fight", "factions")
GAME_HEADINGS = ["What is modelled", "Rulings", "What is not modelled", "How far to trust it"]
COMMAND = typer.main.get_command(app)


def each(pages):
    return pytest.mark.parametrize("page", list(pages), ids=lambda page: page.name)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """Work in a folder with the files that examples read from a clone, at a small size."""
    for folder in [ROOT / "scenarios", *ROOT.glob("sim/games/*/data")]:
        shutil.copytree(folder, tmp_path / folder.relative_to(ROOT))
    shutil.copy(ROOT / "scenarios/gangs/harbour-rats.toml", tmp_path / "my-gang.toml")
    monkeypatch.chdir(tmp_path)
    shrink(monkeypatch)
    monkeypatch.setattr(study, "_pool", lambda address: contextlib.nullcontext())
    # The arguments are checked, and test_bench.py takes the measures.
    for name, measure in bench.MEASURES.items():
        monkeypatch.setitem(bench.MEASURES, name, measure._replace(take=lambda job: {"n": job.n}))


def commands(text):
    """Each as its words, and with whether its comment says that it may exit with 1."""
    for line in text.replace("\\\n", " ").splitlines():
        for command in line.split(" && "):
            if words := shlex.split(command, comments=True):
                yield words, bool(re.search(r"#.*exits? (with )?1", line))


def run_shell(text):
    for words, may_fail in commands(text):
        if words[:-1] in (["python"], ["sim", "run"]) and Path(words[-1]) in PLAYED_ELSEWHERE:
            continue
        if words[0] == "sim":
            status = COMMAND.main(words[1:], "sim", standalone_mode=False) or 0
            assert status == 0 or (status == 1 and may_fail), f"{words} exits with {status}"
        else:
            assert any(words[: len(x)] == x for x in NOT_RUN), f"{words} cannot be run"


def load_toml(path, game):
    """As the sort of file that its keys show it to be."""
    keys = tomllib.loads(manual.read(path))
    game = keys.get("game", game)
    if "studies" in keys:
        sim.run(path)
    elif "models" in keys:
        sim.load_gang(path, game=game)
    elif "based_on" in keys:
        sim.load_policy(path, game=game)
    elif "pieces" in keys or isinstance(keys.get("traits"), list):
        sim.match("police", "triads", settings={"location": path})
    elif "machine_gun" in keys:
        deck = {"rulings.rapid_fire_deck": str(path)}
        sim.match("suits", "punks", game="streetfight", settings=deck)
    elif all(map(is_trait, keys.values())):
        gang = Path("with-traits.toml")
        own = f"trait_files = [{json.dumps(str(path))}]\n"
        gang.write_text(own + manual.read(ROOT / "scenarios/gangs/harbour-rats.toml"), "utf-8")
        sim.load_gang(gang)
    else:
        sim.load_patch(path, game=game)


def is_trait(value):
    costs = ("extra", "protagonist")
    return isinstance(value, dict) and any(isinstance(value.get(x), int) for x in costs)


def saved(block):
    suffix = "txt" if block.language == "text" else block.language
    path = block.path or Path(f"line-{block.line}.{suffix}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(block.text, encoding="utf-8")
    return path


def run_page(name, text):
    blocks, names = manual.blocks(text), {"sim": sim}
    for block in blocks:
        if block.path:  # first, since a file may name one that is shown further down
            saved(block)
    for block in blocks:
        try:
            if block.language == "python":
                exec(compile("\n" * block.line + block.text, name, "exec"), names)
            elif block.language == "sh":
                run_shell(block.text)
            elif block.language == "toml":
                load_toml(saved(block), block.game)
            else:
                assert block.language in ("csv", "json", "text"), "the block needs a known language"
                if name == "gangs.md" and "output" not in block.words:
                    sim.load_gang(saved(block), game=block.game)
        except Exception as error:
            error.add_note(f"In the block at {name}:{block.line}")
            raise


@each(page for page in manual.PAGES if manual.blocks(manual.read(page)))
def test_the_examples_work(page, clone):
    run_page(page.name, manual.read(page))


@pytest.mark.parametrize(
    ("language", "example", "told"),
    [
        ("sh", "sim match police triads --sed 1", "--sed"),
        ("sh", "sim list traits && sim check nobody.toml", "nobody.toml"),
        ("sh", "sim match police triads -n 0", "n must be"),
        ("sh", "sim price --sample 5", "sample must be"),
        ("sh", "python scenarios/missing.py", "cannot be run"),
        ("sh", "make", "cannot be run"),
        ("python", "sim.match('police', 'triads').sumary", "sumary"),
        ("toml", "[rules]\ncovr = 1", "covr"),
        ("toml", "[[models]]\nprofil = 'Detective'", "profil"),
        ("toml", "[[studies]]\nkind = 'mach'", "mach"),
        ("toml", "[Fist]\nextra = 1\natack = 1", "atack"),
        ("text", "3 Nobodies", "line-1.txt"),
        ("", "sim list traits", "known language"),
    ],
)
def test_a_wrong_example_fails(language, example, told, clone):
    with pytest.raises(Exception, match=told):
        run_page("gangs.md", f"```{language}\n{example}\n```\n")


def test_the_commands_and_functions_in_the_prose_exist():
    spans = {x for page in manual.PAGES for x in manual.code_spans(manual.read(page))}
    functions = {found[1] for span in spans if (found := re.match(r"sim\.(\w+)", span))}
    assert functions - {"__all__"} == set(sim.__all__)
    for span in filter(re.compile("sim [a-z]").match, spans):
        _, verb, *words = span.split()
        assert verb in COMMAND.commands, span
        known = {x for y in COMMAND.commands[verb].params for x in (*y.opts, *y.secondary_opts)}
        assert set(filter(re.compile("--?[a-z]").match, words)) <= known | {"--help"}, span


def prose(page):
    if page.suffix == ".md":
        return manual.read(page)
    cells = json.loads(manual.read(page))["cells"]
    return "\n\n".join("".join(x["source"]) for x in cells if x["cell_type"] == "markdown")


def leads_somewhere(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in manual.anchors(prose(target)))


@each([*manual.PAGES, *sorted(ROOT.glob("notebooks/*.ipynb"))])
def test_the_links_lead_somewhere(page):
    assert [x for x in manual.links(prose(page)) if not leads_somewhere(page, x)] == []


def test_every_page_is_linked_from_another():
    linked = {
        (page.parent / link.partition("#")[0]).resolve()
        for page in manual.PAGES
        for link in manual.links(manual.read(page))
    }
    assert {page.resolve() for page in manual.PAGES[1:]} <= linked


@each(ROOT / "docs" / f"{name}.md" for name in GAME_PAGES)
def test_a_games_page_has_the_four_headings(page):
    assert manual.headings(manual.read(page), "h2") == GAME_HEADINGS
