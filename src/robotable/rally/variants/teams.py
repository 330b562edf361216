"""Teams: who is in which, and how they are ranked (T1, T2). With nothing added, this is All for One (T5)."""

from collections.abc import Iterator, Sequence

from robotable.core.errors import Refusal
from robotable.rally.board.course import Course
from robotable.rally.board.robot import MOST_TEAMS, Robot, Role
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.contest import Contest, Rank
from robotable.rally.engine.state import RaceState
from robotable.rally.variants.roles import MOST_PLAYERS, require_a_flag, require_docks

FEWEST_PLAYERS = 4


def split(seats: Sequence[int], chosen: Sequence[int | None], count: int) -> list[list[int]]:
    """So many even teams. Each seat is in the one `chosen` for it, or else joins the smallest."""
    size, wishes = len(seats) // count, dict(enumerate(chosen))
    named = [[seat for seat in seats if wishes.get(seat) == team] for team in range(MOST_TEAMS)]
    while len(named) > count and [] in named:
        del named[max(team for team, members in enumerate(named) if not members)]
    if len(named) > count or any(len(members) > size for members in named):
        raise Refusal(
            "uneven_teams", f"The teams must be even: {count} teams of {size}.", teams=count, size=size
        )
    for seat in seats:
        if wishes.get(seat) is None:
            min(named, key=len).append(seat)
    return named


def enemies(race: RaceState, robot: Robot) -> Iterator[Robot]:
    return (other for other in race.robots.values() if other.team != robot.team)


class TeamContest(Contest):
    takes_drafts = True

    def set_out(self, course: Course) -> Course:
        require_docks(course, FEWEST_PLAYERS)
        require_a_flag(course)
        return course

    def table_size(self, fewest: int, most: int) -> tuple[int, int]:
        return max(FEWEST_PLAYERS, fewest + fewest % 2), min(MOST_PLAYERS, most - most % 2)

    def team_count(self, players: int) -> int:
        return 2

    def roles(self, options: TableOptions, seats: Sequence[int]) -> dict[int, Role | None]:
        """The teams take the docks in turn."""
        if len(seats) % 2:
            cause = f"A team game needs 4, 6 or 8 players, and there are {len(seats)} of you."
            raise Refusal("uneven_teams", cause, case="odd", count=len(seats))
        teams = split(seats, options.teams, self.team_count(len(seats)))
        return {seat: Role(team) for row in zip(*teams, strict=True) for team, seat in enumerate(row)}

    def teams(self, race: RaceState) -> tuple[tuple[int, ...], ...]:
        seats, numbers = sorted(race.robots), range(self.team_count(len(race.robots)))
        return tuple(tuple(seat for seat in seats if race.robots[seat].team == team) for team in numbers)

    def team_ranks(self, race: RaceState) -> list[Rank]:
        """A team ranks as its best robot does."""
        alone = super().ranks(race)
        return [min(alone[seat] for seat in team) for team in self.teams(race)]

    def ranks(self, race: RaceState) -> dict[int, Rank]:
        ranked = zip(self.teams(race), self.team_ranks(race), strict=True)
        ranks = {seat: rank for team, rank in ranked for seat in team}
        return {seat: ranks[seat] for seat in race.robots}

    def standings(self, race: RaceState) -> tuple[int, ...]:
        ranked = sorted(zip(self.team_ranks(race), self.teams(race), strict=True))
        return tuple(seat for _, team in ranked for seat in team)

    def outright_winners(self, race: RaceState) -> tuple[int, ...]:
        first = {robot.team for robot in race.robots.values() if robot.place == 1}
        return tuple(seat for seat, robot in race.robots.items() if robot.team in first)

    def contenders(self, race: RaceState) -> int:
        robots = race.robots.values()
        return len(
            {each.team for each in robots if each.racing} - {each.team for each in robots if each.place}
        )


class HeldFlags(TeamContest):
    """A team game in which flags are held for a while, and not counted for good."""

    flags_in_order = False

    def why_uncounted(self, race: RaceState, robot: Robot) -> None:
        return None

    def team_ranks(self, race: RaceState) -> list[Rank]:
        def rank(robots: list[Robot]) -> Rank:
            out = not any(robot.lives for robot in robots)
            return not any(robot.place for robot in robots), out, -sum(robot.flags for robot in robots)

        return [rank([race.robots[seat] for seat in team]) for team in self.teams(race)]
