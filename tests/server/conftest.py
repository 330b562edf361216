import pytest

from tests.kit.server import Server
from tests.tables.room import Room


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path / "tables.sqlite").start()
    yield room
    room.stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server, for the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("server") / "tables.sqlite") as server:
        yield server
    assert "Traceback" not in server.output, server.output
