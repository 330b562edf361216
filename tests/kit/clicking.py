"""Playing through the page as a person does. Only the thinking is done elsewhere."""

import json
from contextlib import suppress

from playwright.sync_api import TimeoutError as NotInTime

from robotable.ricochet import read_puzzles, solve
from tests.kit.server import Player

COMPASS = {"N": "north", "E": "east", "S": "south", "W": "west"}
LAST_ROTATION = 420

_SCREEN = """() => ({
  phase: document.querySelector("[data-phase]")?.dataset.phase,
  asked: Boolean(document.querySelector(".controls fieldset:enabled")),
  vacant: document.querySelectorAll("button.vacant").length,
  cards: [...document.querySelectorAll("[data-card]:not([aria-pressed=true])")].map((c) => c.dataset.card),
})"""


def dash(cells=8):
    """A course file: one walled lane of express belts, with the first dock so many cells from the flag.

    Whatever cards are dealt, the race is short. Robots start facing a wall, so none wins before register 3.
    """
    flag = 7 + cells
    lines = ["course Dash", "about A walled lane whose belts bring every robot to the flag."]
    lines += ["place lane at 0,0", f"flag 1 at {flag},0"]
    lines += [f"dock {8 - x} at {x},0 N" for x in range(8)]
    lines += ["board lane", ">> " * flag + ".", "wall 0,0 W", f"wall {flag},0 E"]
    lines += [f"wall {x},0 N S" for x in range(flag + 1)]
    return "\n".join(lines)


def shortest_route(server, code):
    [puzzle] = read_puzzles(json.dumps(Player(server, code).view()["puzzle"]))
    return solve(puzzle).moves


def bid(device, moves):
    if moves > 13:
        device.press("Bid 14 or more")
    device.press(f"Bid {moves}")


def show_route(device, route):
    for robot, direction in route:
        device.press(f"{robot} robot")
        device.press(f"Move {COMPASS[direction]}")


def briefly(device, selector):
    """Tap it if it stays: playback ends, and clocks run out, by themselves."""
    with suppress(NotInTime):
        device.tap(device.page.locator(selector).first, timeout=1000)


def rally_step(device):
    """Do the next thing that the screen asks for. Returns its phase if it asked, or is the last."""
    screen = device.page.evaluate(_SCREEN)
    if screen["phase"] == "playback":
        briefly(device, "[data-phase=playback] [data-main]")
    elif screen["vacant"] and screen["asked"]:
        # Turning on the spot lets the belts of the test course do the work. One register is left to declare.
        calm = [card for card in screen["cards"] if card != "open" and int(card) <= LAST_ROTATION]
        card = "open" if "open" in screen["cards"] and screen["vacant"] == 3 else [*calm, *screen["cards"]][0]
        briefly(device, f"[data-card='{card}']")
    elif screen["asked"]:
        briefly(device, ":is(.prompt, .registers) [data-main]:enabled")
    return screen["phase"] if screen["asked"] or screen["phase"] == "finished" else None


def race_until(devices, over=None):
    """Play until `over()`, or to the winner's screen. Returns the phases in which someone was asked."""
    asked = set()
    for _ in range(5000):
        phases = [rally_step(device) for device in devices]
        asked |= set(phases)
        if over() if over else set(phases) == {"finished"}:
            return asked
        if not any(phases):
            devices[0].page.wait_for_timeout(50)
    raise AssertionError("the race goes nowhere")
