import pytest
from hypothesis import HealthCheck, settings

from firecon.core.garbage import collect_seldom

collect_seldom()
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _a_cache_of_our_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FIRECON_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
