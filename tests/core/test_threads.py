"""An exhausted iterator in another thread must fail its caller, and not leave it waiting."""

import asyncio
from contextlib import closing

import pytest

from robotable.core.threads import in_thread
from robotable.store.database import Database


def first_of_nothing(*_):
    return next(iter(()))


def test_in_a_thread():
    with pytest.raises(RuntimeError, match="StopIteration"):
        asyncio.run(in_thread(first_of_nothing))


def test_in_a_transaction(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/tables.sqlite")) as database:
        with pytest.raises(RuntimeError, match="StopIteration"):
            asyncio.run(database.run(first_of_nothing))
        assert asyncio.run(database.run(lambda _: 1)) == 1
