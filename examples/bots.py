"""Two bots to start from. In this folder: robotable simulate rally --bots bots:Wanderer,random"""

import json
import random

from robotable import rally, ricochet


class Wanderer:
    """RoboRally: any legal answer."""

    def act(self, view, seat):
        actions = rally.legal_actions(view, seat)
        return random.choice(actions) if actions else None


class Oracle:
    """Ricochet Robots: asks the solver, bids its answer and shows it."""

    def __init__(self):
        self.round, self.route = None, ()

    def act(self, view, seat):
        if view["round"] != self.round:
            [puzzle] = ricochet.read_puzzles(json.dumps(view["puzzle"]))
            self.round, self.route = view["round"], ricochet.solve(puzzle, time_limit=5).moves
        if view["phase"] == "demonstrating":
            robot, direction = self.route[len(view["slides"])]
            return {"type": "move", "robot": robot, "direction": direction}
        has_bid = any(bid["seat"] == seat for bid in view["bids"])
        if view["phase"] != "review" and self.route and not has_bid:
            if view["mode"] == "classic":
                return {"type": "bid", "moves": len(self.route)}
            return {"type": "route", "moves": self.route}
        return {"type": "skip" if view["phase"] == "thinking" else "done"}
