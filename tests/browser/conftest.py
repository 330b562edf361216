import os

import pytest
from playwright.sync_api import sync_playwright

from robotable.ricochet.solver import warm_up
from robotable.server.pages import WEB
from tests.kit.browser import FLAGS, LAPTOP, Device, find_chromium
from tests.kit.clicking import dash
from tests.kit.node import bundle, has_node
from tests.kit.profiles import Profiles
from tests.kit.server import Server

NO_CHROMIUM = "NO CHROMIUM FOUND, SO THE BROWSER TESTS DID NOT RUN. Install it, or set ROBOTABLE_CHROMIUM."
# A new control ignores taps for half a second, which a test would only wait out.
NO_TAP_GUARD = """new MutationObserver((changes) => {
  for (const { target } of changes) target.removeAttribute("data-settling");
}).observe(document, { subtree: true, attributeFilter: ["data-settling"] });"""


# Not for the session: Playwright keeps an event loop running, under which other tests cannot start theirs.
@pytest.fixture(scope="package")
def browser(worker_id):
    # Nobody sees the pixels of a parallel run without screenshots, so it gets little memory for them.
    unseen = worker_id != "master" and not os.environ.get("ROBOTABLE_SCREENSHOTS")
    flags = [*FLAGS, "--force-gpu-mem-available-mb=1"] if unseen else FLAGS
    with sync_playwright() as playwright:
        if (path := find_chromium(playwright)) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
        chromium = playwright.chromium.launch(executable_path=path, args=flags)
        yield chromium
        chromium.close()


def with_dash(folder, *flags, web=None):
    warm_up()  # Once, here: a server that had to compile would miss the first round's review.
    (folder / "dash.course").write_text(dash(), "utf-8")
    return Server(folder / "tables.sqlite", "--course", folder / "dash.course", *flags, web=web)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """With Node.js it serves the client as a bundle, which halves the cost of opening a page."""
    folder = tmp_path_factory.mktemp("server")
    web = bundle(WEB, folder / "web") if has_node() else None
    # Every test comes from one address, and would otherwise use up the next one's allowance.
    with with_dash(folder, "--limits", "off", web=web) as running:
        yield running


@pytest.fixture(scope="session")
def unbundled_server(tmp_path_factory):
    """Serves the client file by file, as players get it. For tests of how a page loads."""
    with with_dash(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="package")
def profiles(browser, server):
    return Profiles(browser, server.url)


@pytest.fixture
def device(browser, profiles, server, request):
    """Makes devices. The test fails if any of them saw a fault, or the server logged one."""
    made, logged = [], len(server.output)

    def make(size=LAPTOP, at=server, kind=Device, **settings):
        settings = {"reduced_motion": "reduce", "color_scheme": "light", **settings}
        made.append(kind(profiles if at is server else browser, at, size, **settings))
        if not request.node.get_closest_marker("tap_guard"):
            made[-1].page.add_init_script(NO_TAP_GUARD)
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    faults = [fault for each in made for fault in each.faults]
    assert not faults, "\n".join(faults)
    assert "Traceback" not in server.output[logged:]
