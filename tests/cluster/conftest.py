from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.kit.server import Server


@pytest.fixture(scope="module")
def running(postgres, tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("servers"), postgres.create()
    servers = [Server(folder / name, database_url=url) for name in "ab"]
    with ExitStack() as stack:
        with ThreadPoolExecutor() as threads:  # At once, so that both find an empty database.
            list(threads.map(stack.enter_context, servers))
        yield servers
    assert not any("Traceback" in server.output for server in servers), [s.output for s in servers]


@pytest.fixture
def pair(running):
    """Two real servers on one real PostgreSQL. A test may kill either."""
    for server in running:
        if server.process.poll() is not None:
            server.start()
    return running
