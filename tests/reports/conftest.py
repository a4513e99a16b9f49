import pytest

from firecon.core.engine.scenario import BaseScenario
from tests.cli.conftest import firecon

__all__ = ["firecon"]


@pytest.fixture
def no_battles(monkeypatch):
    def refuse(*_):
        pytest.fail("a battle was begun")

    monkeypatch.setattr(BaseScenario, "commanders", refuse)
