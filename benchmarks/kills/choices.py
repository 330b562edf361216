"""What a player does next, from their view."""

import random
from typing import Any

from pydantic import TypeAdapter

from robotable.core.randomness import Dice
from robotable.rally.bots.levels import LEVELS
from robotable.rally.views.race_views import PrivateView, PublicView

Json = dict[str, Any]

_PUBLIC, _PRIVATE = TypeAdapter(PublicView), TypeAdapter(PrivateView)


def ricochet(view: Json, seat: int) -> list[Json]:
    """Bids down, and then moves at random, which is often refused."""
    if view["phase"] == "demonstrating":
        move = {
            "type": "move",
            "robot": random.choice(list(view["robots"])),
            "direction": random.choice("NESW"),
        }
        return [move if random.random() < 0.7 else {"type": "give_up"}]
    bid = next((bid["moves"] for bid in view["bids"] if bid["seat"] == seat), 99)
    if view["phase"] in ("thinking", "bidding") and bid > 40:
        return [{"type": "bid", "moves": bid - random.randint(5, 30)}]
    return [] if seat in view["done"] else [{"type": "done"}]


def rally(view: Json, seat: int) -> list[Json]:
    if not view["asked"]:
        return []
    dice = Dice(str(random.random()))
    decision = LEVELS["easy"](_PUBLIC.validate_python(view), _PRIVATE.validate_python(view), seat, dice)
    return [action.model_dump(mode="json") for action in decision.actions]
