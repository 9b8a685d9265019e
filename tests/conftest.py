import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from sim import cli

ROOT = Path(__file__).parent.parent

# No deadline, since an example may be the one that waits for a compile.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def child_environment(tmp_path_factory):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    if environment.pop("PYTHONDONTWRITEBYTECODE", None):
        # With no bytecode anywhere, every child would spend seconds parsing numba and pandas.
        environment["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.mktemp("bytecode"))
    return environment


@pytest.fixture(scope="session")
def python(child_environment):
    """Run a fresh interpreter and return what it printed. Keywords are environment variables."""

    def run(*arguments, cwd=None, **variables):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=cwd,
            env=child_environment | variables,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Run the command in this process, and return its status, output and error output."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["sim", *line.split()])
        with pytest.raises(SystemExit) as stopped:
            cli.run()
        return stopped.value.code, *capsys.readouterr()

    return run
