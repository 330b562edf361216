"""The argument that gives a command its puzzles."""

from robotable.cli.files import read_file
from robotable.core.errors import BadInput
from robotable.ricochet.notation.lines import stands_for_puzzle
from robotable.ricochet.notation.recognition import read_puzzles
from robotable.ricochet.puzzle import Puzzle


def load_puzzles(file: str) -> list[Puzzle]:
    """From a file, from standard input for `-`, or from a code, link, game ID or dump itself."""
    try:
        text, source = read_file(file)
    except BadInput as unread:
        if not stands_for_puzzle(file):
            raise
        try:
            return read_puzzles(file)
        except BadInput as error:
            raise BadInput(error.cause, unread.source) from None
    return read_puzzles(text, source=source)
