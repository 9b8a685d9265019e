"""What a game imports: no other game, and in its resolver nothing that its digest leaves out."""

import pytest

from sim.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_resolver_imports_nothing_that_its_digest_leaves_out(game, python):
    script = (
        f"import sys, sim.games.{game}.resolver, sim.games.{game} as game\n"
        f"ours = {{n.split('.')[3] for n in sys.modules if n.startswith('sim.games.{game}.')}}\n"
        "print('rules' in ours, ours & set(game.SOURCES.uncompiled))"
    )
    assert python("-c", script) == "True set()\n"


@pytest.mark.parametrize("game", GAMES)
def test_a_match_imports_and_so_compiles_no_other_game(game, python):
    script = (
        "import sys, sim, sim.cli\n"
        "from sim.games import GAMES, get_game\n"
        f"repr(sim.match(*get_game('{game}').benchmark, game='{game}', n=1, progress=False))\n"
        "print(*(name for name in GAMES if f'sim.games.{name}' in sys.modules))"
    )
    assert python("-c", script, NUMBA_DISABLE_JIT="1") == f"{game}\n"
