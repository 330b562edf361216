"""A host may require a password for creating tables."""

from contextlib import closing
from urllib.parse import quote

import pytest
from fastapi.testclient import TestClient

from robotable import registry
from robotable.server import limits
from robotable.server.app import create_app
from robotable.store.database import Database
from robotable.store.store import Store
from robotable.tables.table_manager import TableManager
from tests.tables.play import refusal
from tests.tables.room import InlinePools

PASSWORD = "café 100%41"


@pytest.fixture
def http():
    with closing(Database("sqlite:///:memory:")) as database:
        manager = TableManager(registry.games({}), Store(database), pool=InlinePools())
        with TestClient(create_app(manager, password=PASSWORD)) as client:
            yield client


def create(http, password=None, **headers):
    headers |= {"X-Host-Password": password} if password else {}
    return http.post("/api/tables", json={"game": "ricochet", "name": "Ada"}, headers=headers)


def test_creating_needs_the_password_once_and_joining_never(http):
    assert refusal(create(http)) == (401, "password_needed")
    assert refusal(create(http, "cafe")) == (401, "wrong_password")
    assert not http.cookies
    reply = create(http, quote("cafe\u0301 100%41 "))
    cookie = next(line for line in reply.headers.get_list("set-cookie") if line.startswith("robotable_host"))
    assert "HttpOnly" in cookie and "caf" not in cookie and "Secure" not in cookie
    assert create(http).status_code == 201
    http.cookies.clear()
    assert http.post(f"/api/tables/{reply.json()['code']}/seats", json={"name": "Bo"}).status_code == 201
    assert refusal(create(http, cookie="robotable_host=of-an-old-password")) == (401, "password_needed")


def test_guessing_is_limited_but_asking_without_a_password_is_no_guess(http):
    for _ in range(int(limits.PASSWORDS.burst)):
        assert refusal(create(http)) == (401, "password_needed")
        assert refusal(create(http, "guess")) == (401, "wrong_password")
    assert refusal(create(http, quote(PASSWORD))) == (429, "too_many_passwords")
