"""A long replay, and code that is still being compiled."""

import json
from dataclasses import replace
from pathlib import Path

from robotable.server.limits import MB
from tests.kit.browser import PHONE
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage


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


def test_a_player_who_waits_for_the_first_bots_is_told_why(device, server):
    phone = StagedPage(device, server, "phone")
    phone.page.route("**/api/rally/simulator", lambda route: route.fulfill(json={"compiled": False}))
    game = StagedGame(phone.code, "rally", 2)
    ada, bo = game.change.table.seats
    game.change.table = replace(game.change.table, seats=(ada, replace(bo, bot=True, level="expert")))
    game.act(0, "program", registers=game.own(0).hand[:5])
    phone.send(game, 0, "first-bots")
    phone.device.sees("getting its bots ready")
    phone.device.audit("first-bots", ".board", ".headline")
