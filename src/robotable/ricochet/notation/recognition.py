from robotable.core.errors import BadInput
from robotable.core.reading import decode
from robotable.ricochet.notation.records import read_records
from robotable.ricochet.puzzle import Puzzle


def read_puzzles(text: str | bytes, *, source: str | None = None) -> list[Puzzle]:
    """Every puzzle in the text."""
    try:
        return list(read_records(decode(text)))
    except BadInput as error:
        raise error.at(source) from None
