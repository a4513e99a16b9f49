from tests.cli.conftest import firecon  # noqa: F401 - a fixture
