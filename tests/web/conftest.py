from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from firecon.web.access import Access
from firecon.web.app import create_app
from firecon.web.store.database import Database


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The API, in this process. A module's tests share its library."""
    with (
        closing(Database(tmp_path_factory.mktemp("data"))) as database,
        TestClient(create_app(database, Access()), "http://127.0.0.1:8642") as client,
    ):
        yield client
