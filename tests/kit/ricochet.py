"""Staged Ricochet Robots games, on a small board where routes can be seen at a glance."""

from contextlib import suppress
from itertools import product

from robotable.core.errors import Refusal
from robotable.core.game import JobDone
from robotable.ricochet import Board
from robotable.ricochet.game.match import Pile, Setup
from robotable.ricochet.game.state_machine import Ricochet, begin
from robotable.ricochet.sections import Destination
from tests.kit.play import Play

GAME = Ricochet()

# On an empty 6x6 board. The first chip is red's, in the south-east corner.
ROBOTS = {"red": (1, 1), "green": (2, 2), "blue": (3, 3), "yellow": (4, 4), "black": (2, 3)}
CORNERS = (
    Destination((5, 5), "red", "circle"),
    Destination((0, 0), "green", "square"),
    Destination((5, 0), "blue", "triangle"),
    Destination((0, 5), "any", "vortex"),
)
SHORTEST = (("red", "E"), ("red", "S"))
DETOUR = (("red", "N"), *SHORTEST)


class RicochetPlay(Play):
    def show(self, seat, moves):
        for robot, direction in moves:
            self.send(seat, "move", robot=robot, direction=direction)

    def win(self, seat, moves=SHORTEST):
        self.send(seat, "bid", moves=len(moves))
        self.expire()
        self.show(seat, moves)

    def everyone(self, kind):
        for seat in self.wait.seats:
            self.send(seat, kind)

    def solver_says(self, solution):
        """Answer the oldest job."""
        return self.notify(JobDone(self.game.jobs(self.state)[0].key, solution))

    @property
    def bids(self):
        return [(bid.seat, bid.moves) for bid in self.view.bids]


def detour(puzzle, route, extra):
    """`route` after an even number of `extra` moves, in which one robot goes to and fro."""
    for robot, there_and_back in product(puzzle.robots, ("NS", "SN", "EW", "WE")):
        moves = [(robot, direction) for direction in there_and_back * (extra // 2)] + list(route)
        with suppress(Refusal):
            if puzzle.play(moves).solved and not any(
                puzzle.play(moves[:n]).solved for n in range(len(moves))
            ):
                return moves
    raise AssertionError("every robot is in the way")


def start(players=3, seed="seed", **options):
    return RicochetPlay(GAME, GAME.start(GAME.options(options), range(players), seed, 0))


def home_made(players=3, seed="seed", board=None, chips=CORNERS, **options):
    setup = Setup(GAME.options(options), seed, board or Board(6, 6), chips, options.get("chips_to_win"))
    return begin(setup, range(players), 0)


def stage(players=3, robots=ROBOTS, chips=CORNERS, **options):
    """A game at its first chip, with the rest in order under it."""
    play = RicochetPlay(GAME, home_made(players, chips=chips, **options))
    play.edit(robots=dict(robots), chip=0, pile=Pile(tuple(range(1, len(chips)))))
    return play
