"""import-linter looks for cycles between siblings. It misses one between a package's `__init__`
and a module inside that package, so every module is checked here."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def import_order(package):
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    return list(TopologicalSorter(imports).static_order())


def test_no_modules_import_each_other():
    assert "game.ui.app.manager" in import_order("game")


def test_a_lazy_cycle_through_an_init_would_be_noticed(tmp_path, monkeypatch):
    (package := tmp_path / "circular").mkdir()
    (package / "__init__.py").write_text("from circular.part import use\nSHARED = 1\n")
    (package / "part.py").write_text("def use():\n    from circular import SHARED\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CycleError):
        import_order("circular")
