"""The lessons in notebooks/, in a real kernel and at a small size."""

import nbformat
import pytest
from nbclient import NotebookClient

from tests.product.files import ROOT

NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
MATCHES = 50


@pytest.fixture(params=NOTEBOOKS, ids=lambda path: path.stem)
def notebook(request):
    return nbformat.read(request.param, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_the_manual_lists_every_notebook():
    page = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")
    assert NOTEBOOKS and all(path.name in page for path in NOTEBOOKS)


def test_a_notebook_stores_no_outputs(notebook):
    assert all((x.outputs, x.execution_count) == ([], None) for x in code_cells(notebook))


def test_a_notebook_runs_and_shows_its_charts(notebook, tmp_path, child_environment, monkeypatch):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))
    own = {"SIM_NOTEBOOK_MATCHES": str(MATCHES), "IPYTHONDIR": str(tmp_path / "ipython")}
    # With no time limit, since a cell may be the one that waits for a compile.
    NotebookClient(notebook, timeout=None).execute(cwd=tmp_path, env=child_environment | own)
    charts = [cell for cell in code_cells(notebook) if cell.source.endswith(".plot()")]
    assert charts
    for cell in charts:
        assert sum("image/png" in x.get("data", ()) for x in cell.outputs) == 1, cell.source
