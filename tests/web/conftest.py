from contextlib import closing

import pytest

from firecon.service.store.database import Database
from tests.web.serving import hosting


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The API, in this process. A module's tests share its library."""
    with (
        closing(Database(tmp_path_factory.mktemp("data"))) as database,
        hosting(database) as client,
    ):
        yield client
