"""The compile cache may leave out only what the resolver never imports."""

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
