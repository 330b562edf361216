"""How games go on the shipped courses, or on course files, with the medium bot in every seat.

python benchmarks/course_length.py [COURSE ...] [--games N] [--table classic:4 ...] [--write]
"""

import argparse
import json
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import fmean, median, quantiles

from robotable.rally import courses
from robotable.rally.board.course import Course
from robotable.rally.courses.lengths import FILE, Length, fingerprint
from robotable.rally.engine.events import Beat, RobotView, Started, TurnBegan
from robotable.rally.game import Rally
from robotable.rally.variants.results import winners
from robotable.simulation.clock import moments

DATA = Path(courses.__file__).with_name(FILE)
TABLES = ("classic:4", "classic:8", "holdem:4", "holdem:8")
MOST_TURNS = 100
# Bots answer at once. People are allowed a minute to program, and the last of them the default timer.
PROGRAMMING_SECONDS = 90
CARDS = ("card", "flop_card", "trump_card", "drove_on")
MACHINES = {"express": "Belts", "belts": "Belts", "pushers": "Pushers", "gears": "Gears"}
RATES = ("Pushed", "Shot", "Belts", "Pushers", "Gears", "Beams")
HEADS = ("Course", "Table", "Turns", "Middle half", "Minutes", "Won", "Comebacks", "Best dock", "Deaths")


@dataclass
class Story:
    """What happened in one game."""

    turns: int = 0
    minutes: float = 0
    first_to_a_flag: int | None = None
    winner: int | None = None
    winning_dock: int | None = None
    counts: Counter[str] = field(default_factory=Counter)
    robots: dict[int, RobotView] = field(default_factory=dict)

    def follow(self, beat: Beat) -> None:
        for robot in beat.robots:
            before = self.robots[robot.seat]
            self.counts["Deaths"] += before.lives - robot.lives
            if beat.type in CARDS and robot.seat != beat.seat and robot.at != before.at:
                self.counts["Pushed"] += 1
            if beat.type in MACHINES:
                self.counts[MACHINES[beat.type]] += 1
            if robot.flags and self.first_to_a_flag is None:
                self.first_to_a_flag = robot.seat
        for hit in beat.hits:
            self.counts["Beams" if hit.shooter is None else "Shot"] += hit.damage


def play(course: Course, variant: str, players: int, seed: str) -> Story:
    game, story = Rally({"it": course}), Story()
    options = game.options({"course": "it", "variant": variant})
    for moment in moments(game, options, [game.bots["medium"]] * players, seed):
        for event in moment.events:
            if isinstance(event, Beat):
                story.follow(event)
            if isinstance(event, Started | TurnBegan | Beat):
                story.robots |= {robot.seat: robot for robot in event.robots}
        if moment.state.turn > MOST_TURNS:
            break
    race = moment.state
    story.turns = race.turn
    story.minutes = (moment.now + PROGRAMMING_SECONDS * race.turn) / 60
    for seat in winners(race):
        story.winner, story.winning_dock = seat, 1 + list(race.robots).index(seat)
    return story


def measure(name: str, course: Course, table: str, games: int) -> Length:
    variant, seats = table.split(":")
    players = min(int(seats), len(course.docks))
    stories = [play(course, variant, players, f"length/{number}") for number in range(games)]
    turns, won = [story.turns for story in stories], [story for story in stories if story.winner is not None]
    length = Length(variant, players, games, median(turns), round(median(s.minutes for s in stories)))
    low, _, high = quantiles(turns, method="inclusive")
    docks = Counter(story.winning_dock for story in won).most_common(1)
    row = (
        *(name, f"{variant}:{players}", f"{length.turns:g}", f"{low:.0f} to {high:.0f}", length.minutes),
        f"{len(won)}/{games}",
        sum(story.winner != story.first_to_a_flag for story in won),
        "".join(f"d{dock} won {wins}" for dock, wins in docks),
        f"{fmean(story.counts['Deaths'] for story in stories) / players:.1f}",
        *(f"{sum(story.counts[rate] for story in stories) / players / sum(turns):.2f}" for rate in RATES),
    )
    print("|", " | ".join(map(str, row)), "|", flush=True)
    return length


def main() -> None:
    shipped = courses.shipped_courses()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("courses", nargs="*", default=list(shipped), help="ids or files; by default all ids")
    parser.add_argument("--games", type=int, default=20, help="for each row; at least 2")
    parser.add_argument("--table", action="append", help=f"by default {' '.join(TABLES)}")
    parser.add_argument("--write", action="store_true", help=f"keep the lengths in {FILE}, for the picker")
    arguments = parser.parse_args()
    if arguments.write and (arguments.table or not set(arguments.courses) <= set(shipped)):
        parser.error("--write is for shipped courses at the default tables")
    print("|", " | ".join((*HEADS, *RATES)), "|\n" + "|---" * len((*HEADS, *RATES)) + "|")
    for name in arguments.courses:
        course = shipped.get(name) or courses.read_course(Path(name).read_bytes())
        lengths = [measure(name, course, table, arguments.games) for table in arguments.table or TABLES]
        if arguments.write:
            entries = json.loads(DATA.read_text("utf-8"))
            entries[name] = {"layout": fingerprint(course), "lengths": list(map(asdict, lengths))}
            entries = {key: entries[key] for key in shipped if key in entries}
            DATA.write_text(json.dumps(entries, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
