from tests.cli.conftest import firecon
from tests.web.conftest import site

__all__ = ["firecon", "site"]
