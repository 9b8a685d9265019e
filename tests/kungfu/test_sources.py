"""The compile cache may leave out only what the resolver never imports."""


def test_the_resolver_imports_nothing_that_its_digest_leaves_out(python):
    script = (
        "import sys, sim.games.kungfu.resolver, sim.games.kungfu as game\n"
        "ours = {n.split('.')[3] for n in sys.modules if n.startswith('sim.games.kungfu.')}\n"
        "print('rules' in ours, ours & set(game.SOURCES.uncompiled))"
    )
    assert python("-c", script) == "True set()\n"
