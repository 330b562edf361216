"""A long replay, and a solver that is still being compiled."""

import json
from pathlib import Path

from robotable.server.limits import MB
from tests.kit.browser import PHONE


def test_a_replay_that_is_checked_in_parts_opens_whole(device, tmp_path):
    replay = json.loads((Path(__file__).parents[1] / "released/0.2/rally-replay.json").read_text("utf-8"))
    phone, downloads, checks = device(PHONE), [], []
    phone.page.on("request", lambda request: request.url.endswith("/check") and checks.append(request))
    # A field that the server drops makes the file long, and keeps the test short.
    for size in (0, 5 * MB):
        padding = {"note": "x" * (size // len(replay["events"]))}
        text = json.dumps(replay | {"events": [event | padding for event in replay["events"]]})
        (file := tmp_path / "game.json").write_text(text)
        phone.open("/replay").page.locator("[type=file]").set_input_files(file)
        with phone.page.expect_download() as download:
            phone.press("Download")
        downloads.append(json.loads(download.value.path().read_text("utf-8")))
    assert len(checks) > 3
    assert downloads[0] == downloads[1]
    assert len(downloads[0]["events"]) == len(replay["events"])


def test_a_page_that_waits_for_the_compiler_says_so(device):
    phone = device(PHONE)
    phone.page.route("**/api/ricochet/solver", lambda route: route.fulfill(json={"compiled": False}))
    phone.page.route("**/api/ricochet/daily/*", lambda route: None)  # It is never answered.
    phone.open("/daily").sees("getting its solver ready")
    phone.audit("compiling")
