"""RoboRally under load: tables of Hold 'Em whose players answer at random, and the largest course."""

import json
import random
from functools import cache
from itertools import product
from typing import Any

from ours import OurTable

from robotable.rally import read_course

PLAYERS = 8
# Random players seldom reach a flag, so with unlimited lives the race does not end.
OPTIONS = {"variant": "holdem", "unlimited_lives": True, "timer": 300}
_OPEN_SHARE = 0.4  # Of the registers, which makes about 16 declarations a turn.
_BOARDS = (
    "packing-hall",
    "sorting-ring",
    "stamping-mill",
    "speedway",
    "gear-train",
    "spillway",
    "press-shop",
)


class HoldEm(OurTable):
    game = "rally"

    def __init__(self, seed: int, options: dict[str, object] = OPTIONS) -> None:
        super().__init__(options)
        self._random = random.Random(seed)
        self._views: list[dict[str, Any]] = [{} for _ in range(PLAYERS)]

    def see(self, seat: int, message: str) -> None:
        """The events are most of a message, and reading them would take CPU from the server."""
        self._views[seat] |= json.loads(message.partition(',"events":[')[0] + "}")["view"]

    def next_action(self) -> tuple[int, dict[str, object]]:
        if self._views[0].get("phase", "lobby") in ("lobby", "finished"):
            return 0, {"type": "start"}
        seat = self._random.choice([seat for seat, view in enumerate(self._views) if view["asked"]])
        return seat, self._answer(self._views[seat])

    def _answer(self, view: dict[str, Any]) -> dict[str, object]:
        dice = self._random
        match view["phase"]:
            case "programming":
                hand = dice.sample(view["hand"], len(view["hand"]))
                filled = (free and dice.random() > _OPEN_SHARE for free in view["programmable"])
                return {"type": "program", "registers": [hand.pop() if f and hand else None for f in filled]}
            case "declaring":
                return {"type": "declare", "card": dice.choice(view["flop"])}
            case "trumping":
                return {"type": "trump", "trump": dice.random() < 0.5}
            case "choosing":
                return {"type": "choose", "choice": dice.randrange(len(view["offer"]["choices"]))}
            case "reentering":
                entry = dice.choice(view["entries"])
                return {"type": "reenter", "at": entry["at"], "facing": entry["facing"]}
        return {"type": "power_down", "power_down": False}


@cache
def _largest_floor() -> tuple[str, list[tuple[int, int]]]:
    """The lines that place 25 boards and the docks, and the cells that are free of belts and pits."""
    corners = product(range(0, 60, 12), repeat=2)
    lines = [f"place {_BOARDS[n % len(_BOARDS)]} at {x},{y}" for n, (x, y) in enumerate(corners)]
    lines[14] = "place bay-8 at 24,48"
    course = read_course("\n".join(["course Floor", *lines, "flag 1 at 24,48"]))
    cells = product(range(course.width), range(course.height))
    return "\n".join(lines), [c for c in cells if not course.deadly(c) and c not in course.belt_exits]


def largest_course(number: int) -> dict[str, object]:
    """Options for Moving Targets on 60x60 with 20 flags. Each course is new, so that no cache helps."""
    floor, free = _largest_floor()
    flags = (f"flag {n} at {x},{y}" for n, (x, y) in enumerate(random.Random(number).sample(free, 20), 1))
    text = "\n".join([f"course Largest {number}", floor, *flags])
    return OPTIONS | {"course_file": text, "moving_targets": True}
