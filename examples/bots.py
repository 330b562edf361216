"""Bots to start from. In this folder: robotable simulate rally --bots bots:Wanderer,random"""

import json
import random

from robotable import rally, ricochet


class Wanderer:
    """RoboRally: any legal answer."""

    def act(self, view, seat):
        actions = rally.legal_actions(view, seat)
        return random.choice(actions) if actions else None


class Lookahead:
    """RoboRally: tries some answers on the real rules, and takes the one that ends nearest its flag."""

    def act(self, view, seat):
        actions = rally.legal_actions(view, seat)
        if not actions:
            return None
        race = rally.from_view(view, seat, seed=random.getrandbits(32))
        tried = random.sample(actions, min(len(actions), 12))
        return max(tried, key=lambda action: self.worth(race.step(action, seat), race.turn, seat))

    def worth(self, race, turn, seat):
        while not race.over and race.turn == turn:
            race = race.step_bot("random")
        me = next(robot for robot in race.view()["robots"] if robot["seat"] == seat)
        (x, y), (flag_x, flag_y) = me["at"], race.course.flags[min(me["flags"], len(race.course.flags) - 1)]
        return 100 * me["flags"] + 20 * me["lives"] - me["damage"] - abs(x - flag_x) - abs(y - flag_y)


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
