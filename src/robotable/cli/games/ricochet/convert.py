"""The work of `robotable ricochet convert`, apart from its flags so that `--help` need not import it."""

from robotable.cli.games.ricochet.puzzle_argument import load_puzzles
from robotable.core.errors import BadInput, require_known
from robotable.ricochet.notation.writers import WRITERS


def run(file: str, wanted: str) -> None:
    """Nothing is printed unless the format can hold every puzzle."""
    require_known("format", wanted, WRITERS)
    [write] = (writer for name, writer in WRITERS.items() if name == wanted)
    texts = []
    for number, puzzle in enumerate(load_puzzles(file), 1):
        try:
            texts.append(write(puzzle))
        except BadInput as error:
            raise error.at(f"{'standard input' if file == '-' else file}, puzzle {number}") from None
    print(*texts, sep="\n")
