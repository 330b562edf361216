"""The work of `robotable ricochet generate`, apart from its flags so that `--help` need not import it."""

import json
import secrets
from dataclasses import replace

from robotable.cli.games.ricochet.display import assessment_fields
from robotable.cli.games.ricochet.progress import ProgressBar
from robotable.cli.games.ricochet.puzzle_argument import load_puzzles
from robotable.core.errors import BadInput, Refusal
from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.records import to_json
from robotable.ricochet.pieces import Move
from robotable.ricochet.puzzle import Puzzle
from robotable.ricochet.solver import shortest_routes, solve, warm_up
from robotable.ricochet.study.assessment import WAYS_COMPARED, Assessment, assessment_of
from robotable.ricochet.study.deals import Floor, given_floor
from robotable.ricochet.study.generate import Recipe, generate


def run(recipe: Recipe, count: int, seed: str | None, tries: int, *, codes: bool) -> None:
    seed = secrets.token_hex(4) if seed is None else seed
    progress_bar = ProgressBar(count)
    with progress_bar.shown():
        warm_up()
        for index in range(count):
            progress_bar.wait_for(index)
            try:
                puzzle, _ = generate(
                    recipe, seed, index + 1, tries=tries, tried=lambda done: progress_bar.say(f"Try {done:,}")
                )
            except Refusal as refusal:
                advice = f"Wrote {index} of {count}. Long puzzles are rare: lower --min, or raise --tries."
                raise Refusal(refusal.code, f"{refusal.message} {advice}") from None
            named = replace(puzzle, id=f"{seed}-{index + 1}")
            line = to_code(puzzle) if codes else _assessed_line(named)
            with progress_bar.hidden():
                print(line, flush=True)


def _assessed_line(puzzle: Puzzle) -> str:
    assessment = assessment_of(puzzle, shortest_routes(puzzle, max_routes=WAYS_COMPARED))
    return puzzle_line(puzzle, solve(puzzle, second_core=False).moves, assessment)


def puzzle_line(puzzle: Puzzle, moves: tuple[Move, ...], assessment: Assessment | None = None) -> str:
    """A line of a puzzle file, with a shortest route as notes."""
    record = json.loads(to_json(puzzle)) | {"optimal": len(moves), "moves": moves}
    return json.dumps(record | assessment_fields(assessment), separators=(",", ":"))


def chosen_floor(board: str | None, barriers: bool) -> Floor | None:
    """What `--board` names."""
    if board is None:
        return None
    if barriers:
        raise BadInput("--barriers deals printed boards, so it does not go with --board")
    first, *others = load_puzzles(board)
    if any(other.board != first.board for other in others):
        raise BadInput("it holds several boards, and --board takes one", board)
    return given_floor(first)
