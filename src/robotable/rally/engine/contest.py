"""What a game is played for: who takes part, which flags count, and who has won.

The shared turn asks these questions of `Rules.contest`. `Contest` answers them for the ordinary race, and
each team game and SuperBot has a subclass. None changes the state: that is for the steps of a turn.
"""

from collections.abc import Callable, Sequence

from robotable.core.grid import Cell, Direction
from robotable.rally.board.course import Course, Facing
from robotable.rally.board.distance import distance, distance_to
from robotable.rally.board.robot import Robot, Role
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.events import BeatType, Home
from robotable.rally.engine.state import RaceState

Rank = tuple[float, ...]  # The lowest is the best.


class Contest:
    flags_in_order = True  # It is a race to the last flag.
    takes_drafts = False  # Its course file may lack flags or docks, and `set_out` checks for them.

    # Setting up.

    def check_options(self, options: TableOptions) -> None:
        """Raise `BadInput` for a variant that it cannot be played with."""

    def set_out(self, course: Course) -> Course:
        """The course without the markers that it does not use. Raises `BadInput` if it cannot serve."""
        return course

    def starts(self, course: Course) -> Sequence[Facing]:
        return course.docks

    def table_size(self, fewest: int, most: int) -> tuple[int, int]:
        """How many may play, of the numbers that the course and the other options allow."""
        return fewest, most

    def roles(self, options: TableOptions, seats: Sequence[int]) -> dict[int, Role | None]:
        """Each seat's role, in clockwise order. Raises `Refusal` if these seats cannot play."""
        return dict.fromkeys(seats)

    def teams(self, race: RaceState) -> tuple[tuple[int, ...], ...]:
        return ()

    def homes(self, race: RaceState) -> tuple[Home, ...]:
        return ()

    # In play.

    def firepower(self, robot: Robot) -> int:
        """By how much the damage of its lasers is multiplied."""
        return 1

    def flags_ahead(self, flags: tuple[Cell, ...], robot: Robot) -> tuple[Cell, ...]:
        """Those of the flags that a robot may yet have to drive to, in order."""
        return flags[robot.flags :]

    def wanted(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        """The flags that would count if a robot touched them now."""
        return race.course.flags[robot.flags : robot.flags + 1]

    def why_uncounted(self, race: RaceState, robot: Robot) -> BeatType | None:
        """The beat that explains why a robot has scored nothing where it has just put its archive."""
        return "early_flag" if robot.archive in race.course.flags[robot.flags :] else None

    def goals(self, race: RaceState, robot: Robot) -> Sequence[Cell]:
        """The cells that a robot is heading for. A default answer takes it towards the nearest."""
        return race.course.flags[robot.flags : robot.flags + 1]

    def distances(self, race: RaceState, robot: Robot) -> Callable[[Cell, Direction], float]:
        """How far a robot would be from its nearest goal, on any cell and facing any way."""
        course, goals = race.course, self.goals(race, robot)
        return lambda at, facing: min((distance_to(course, goal, at, facing) for goal in goals), default=0)

    def standing(self, race: RaceState, robot: Robot) -> Rank:
        """Ranks the ways in which one robot may end up: whole, most flags, nearest its goal."""
        return bool(robot.wreck), -robot.flags, self.distances(race, robot)(robot.at, robot.facing)

    # The result.

    def ranks(self, race: RaceState) -> dict[int, Rank]:
        """Finishers in their order, then the rest by how far they have got."""
        layout = race.layout.restored(race.setup.course) if race.layout.fallen else race.layout
        course = layout.course(race.setup.course)

        def rank(robot: Robot) -> Rank:
            left = distance(course, robot.flags, robot.archive if robot.wreck else robot.at, robot.facing)
            return not robot.place, robot.place, not robot.lives, -robot.flags, left

        return {seat: rank(robot) for seat, robot in race.robots.items()}

    def standings(self, race: RaceState) -> tuple[int, ...]:
        return tuple(sorted(race.robots, key=self.ranks(race).__getitem__))

    def outright_winners(self, race: RaceState) -> tuple[int, ...]:
        return tuple(seat for seat, robot in race.robots.items() if robot.place == 1)

    def winners(self, race: RaceState) -> tuple[int, ...]:
        if not race.capped:
            return self.outright_winners(race)
        ranks = self.ranks(race)  # Those who are level at the front share the win (V9).
        return tuple(seat for seat, rank in ranks.items() if rank == min(ranks.values()))

    def contenders(self, race: RaceState) -> int:
        """How many robots, or teams, are still playing for a place."""
        return sum(robot.racing for robot in race.robots.values())

    def is_decided(self, race: RaceState) -> bool:
        """Playing on for places ends when only the last place is left (R32)."""
        left = self.contenders(race)
        return not left or bool(self.winners(race) and (left == 1 or not race.setup.options.play_on))


RACE = Contest()
