import pytest

from tests.kit.postgres import database_url, postgres
from tests.kit.tiers import tier_of

__all__ = ["database_url", "postgres"]


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses by the markers.
def pytest_collection_modifyitems(items):
    for item in items:
        if tier := tier_of(item):
            item.add_marker(tier)
