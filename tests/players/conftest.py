import pytest

from tests.tables.room import Room


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path / "tables.sqlite").start()
    yield room
    room.stop()
