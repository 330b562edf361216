import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from robotable.ricochet.solver import warm_up
from tests.kit.browser import FLAGS, LAPTOP, Device, find_chromium
from tests.kit.server import Server

NO_CHROMIUM = "NO CHROMIUM FOUND, SO THE BROWSER TESTS DID NOT RUN. Install it, or set ROBOTABLE_CHROMIUM."


# By module: Playwright keeps an event loop running, under which other tests could not start their own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if (path := find_chromium(playwright)) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    warm_up()  # Once, here: a server that had to compile would miss the first round's review.
    course = Path(__file__).with_name("dash.course")
    with Server(tmp_path_factory.mktemp("server") / "tables.sqlite", "--course", course) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def device(browser, server):
    """Makes devices. The test fails if any of them saw a fault."""
    made = []

    def make(size=LAPTOP, at=server, kind=Device, **settings):
        made.append(kind(browser, at, size, **{"reduced_motion": "reduce", **settings}))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    faults = [fault for each in made for fault in each.faults]
    assert not faults, "\n".join(faults)
