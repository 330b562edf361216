"""The work of `robotable ricochet generate`, apart from its flags so that `--help` need not import it."""

import secrets
from dataclasses import replace

from robotable.cli.games.ricochet.progress import ProgressBar
from robotable.core.errors import Refusal
from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.records import to_json
from robotable.ricochet.solver import warm_up
from robotable.ricochet.study.generate import Recipe, generate


def run(recipe: Recipe, count: int, seed: str | None, tries: int, *, codes: bool) -> None:
    seed = secrets.token_hex(4) if seed is None else seed
    progress_bar = ProgressBar(count)
    with progress_bar.shown():
        warm_up()
        for index in range(count):
            progress_bar.wait_for(index)
            try:
                puzzle, length = generate(
                    recipe, seed, index + 1, tries=tries, tried=lambda done: progress_bar.say(f"Try {done:,}")
                )
            except Refusal as refusal:
                advice = f"Wrote {index} of {count}. Long puzzles are rare: lower --min, or raise --tries."
                raise Refusal(refusal.code, f"{refusal.message} {advice}") from None
            record = to_json(replace(puzzle, id=f"{seed}-{index + 1}"))
            with progress_bar.hidden():
                print(to_code(puzzle) if codes else f'{record[:-1]},"optimal":{length}}}', flush=True)
