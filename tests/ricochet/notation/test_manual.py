import doctest
import re
from pathlib import Path

from robotable import ricochet
from tests.ricochet.notation.samples import GAME_ID, SMALL

MANUAL = Path(__file__).parents[3] / "docs" / "puzzles.md"


def test_the_examples_of_formats_are_the_same_puzzle():
    examples = re.findall(r"```(?:text|json|prolog|lisp)\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    examples.remove(GAME_ID)
    assert [ricochet.read_puzzles(example) for example in examples] == [[SMALL]] * 5


def test_the_python_example_runs():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed
