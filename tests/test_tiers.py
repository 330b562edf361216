"""A renamed test must not slip out of its tier."""

from pathlib import Path

from tests.kit.tiers import NOT_QUICK, SLOW


def test_every_entry_names_a_test():
    for entry in (*SLOW, *NOT_QUICK):
        path, _, test = entry.partition("[")[0].partition("::")
        file = Path(__file__).parent / path
        assert f"def {test}" in file.read_text("utf-8") if test else file.exists(), entry
