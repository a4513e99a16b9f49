import importlib
import sys
from pathlib import Path

import pytest

from tests.cli.conftest import firecon  # noqa: F401 - a fixture
from tests.formats.desk import write


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Leave on the path what pip would: a module, and a record of its entry points."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)
    modules = []

    def add(module, code, entry_points, group="firecon.rules"):
        lines = [f"{name} = {value}" for name, value in entry_points.items()]
        record = Path(site, f"{module}-1.0.dist-info")
        write(site / f"{module}.py", code)
        write(record / "METADATA", f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
        write(record / "entry_points.txt", "\n".join([f"[{group}]", *lines]))
        importlib.invalidate_caches()
        modules.append(module)

    yield add
    for module in modules:
        sys.modules.pop(module, None)
