import pytest

from robotable.rally import simulator
from tests.kit.postgres import database_url, postgres
from tests.kit.tiers import tier_of

__all__ = ["database_url", "postgres"]


def pytest_sessionstart():
    """On a cold cache, the first test with a RoboRally bot would spend its time on the compiler."""
    if not simulator.is_compiled():
        simulator.warm_up()


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses by the markers.
def pytest_collection_modifyitems(items):
    for item in items:
        if tier := tier_of(item):
            item.add_marker(tier)
