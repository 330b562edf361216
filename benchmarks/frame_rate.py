"""Frames a second while twelve robots play a turn of Hold 'Em, in Chromium with its CPU throttled.

    python -m benchmarks.frame_rate [--throttle 4] [--seconds 15] [--course rush-hour] [--screens tv phone]

Bots play two turns to spread out, and the page then plays the third back. A browser draws only when something
has changed, so a script changes one pixel in every frame. A frame counts if Chromium's trace says that it was
presented with the main thread's update in it. The CPU time is the main thread's, and includes the throttle.
"""

import argparse
import json
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from tests.kit.browser import FLAGS, TV, Device, find_chromium
from tests.kit.server import Server
from tests.kit.staged_game import Recorded
from tests.kit.staged_page import StagedPage

ROBOTS = 12
TURN = 3
# The window, and the device's pixels to one of its own.
SCREENS = {"tv": (TV, 1), "phone": ((390, 844), 3)}
CHANGE_EVERY_FRAME = """() => {
  const pixel = document.body.appendChild(document.createElement("div"));
  pixel.style.cssText = "position: fixed; top: 0; width: 1px; height: 1px; will-change: transform";
  let shade = 0;
  const change = () => {
    pixel.style.background = ++shade % 2 ? "#000" : "#fff";
    requestAnimationFrame(change);
  };
  change();
}"""


class Result(NamedTuple):
    frames_a_second: float
    slow_gap_ms: float  # The 99th percentile of the time between frames.
    cpu_ms_a_frame: float


class WholeTurn:
    """Bots play the rest of a turn. Its update holds all of the events, and leaves the time to show them."""

    def __init__(self, game: Recorded) -> None:
        self.game, self.first = game, len(game.events)
        turn, began = game.view.turn, game.change.server_time
        while game.view.turn == turn and game.view.phase != "finished":
            game.bot_move()
        game.change.server_time = began

    def update(self, seat: int | None, **_: bool) -> str:
        return json.dumps(json.loads(self.game.update(seat)) | {"events": self.game.events[self.first :]})


def presented(trace: bytes) -> list[float]:
    """When each whole frame began, in seconds."""
    frames = {}
    for event in json.loads(trace)["traceEvents"]:
        arguments = event.get("args", {})
        report = arguments.get("frame_reporter") or arguments.get("chrome_frame_reporter") or {}
        if event["name"] == "PipelineReporter" and report.get("state") == "STATE_PRESENTED_ALL":
            frames[report["frame_source"], report["frame_sequence"]] = event["ts"] / 1e6
    return sorted(frames.values())


def measure(browser: Browser, server: Server, screen: str, options: argparse.Namespace) -> Result:
    size, density = SCREENS[screen]

    def device(_: object, **settings: Any) -> Device:
        return Device(browser, server, size, device_scale_factor=density, **settings)

    staged = StagedPage(device, server, screen)
    page = staged.page
    game = Recorded(staged.code, "rally", ROBOTS, course=options.course, variant="holdem")
    while game.view.turn < TURN:
        game.bot_move()
    staged.send(game, 0, "race")
    page.wait_for_timeout(1000)
    turn = WholeTurn(game)

    tools = staged.device.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": options.throttle})

    def busy_seconds() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(float(metric["value"]) for metric in metrics if metric["name"] == "TaskDuration")

    staged.send(turn, 0, "race")
    staged.device.reaches("playback")
    page.evaluate(CHANGE_EVERY_FRAME)
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    before = busy_seconds()
    page.wait_for_timeout(1000 * options.seconds)
    busy = busy_seconds() - before
    playing = page.locator("[data-phase=playback]").count()
    frames = presented(browser.stop_tracing())
    staged.device.context.close()
    if staged.device.faults or not playing:
        raise SystemExit("\n".join(staged.device.faults) or "The turn ended too soon. Give fewer --seconds.")
    gaps = sorted(later - earlier for earlier, later in pairwise(frames))
    return Result(len(gaps) / sum(gaps), 1000 * gaps[len(gaps) * 99 // 100], 1000 * busy / len(frames))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--throttle", type=float, default=4, help="how many times slower the CPU is")
    parser.add_argument("--seconds", type=float, default=15, help="of playback to measure")
    parser.add_argument("--course", default="rush-hour", help="one with twelve docks")
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=list(SCREENS))
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "tables.sqlite") as server,
        sync_playwright() as playwright,
    ):
        flags = [flag for flag in FLAGS if not flag.startswith("--js-flags")]  # Players have the optimisers.
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)
        print(f"Chromium {browser.version}, {options.course}, CPU throttled {options.throttle:g} times")
        print("screen  frames a second  99% of gaps under  main thread's CPU a frame")
        for screen in options.screens:
            rate, gap, cpu = measure(browser, server, screen, options)
            print(f"{screen:6}  {rate:15.1f}  {gap:14.0f} ms  {cpu:22.1f} ms", flush=True)


if __name__ == "__main__":
    main()
