"""Bots finish games under every variant. benchmarks/variant_soak.py plays many more."""

import pytest

from benchmarks.variant_soak import TABLES, play
from tests.kit.options import both_variants


@both_variants
@pytest.mark.parametrize("table", [table for table in TABLES if table != "none"])
def test_bots_race_to_a_win(table, variant):
    assert play(table, variant, "first-shift", seed=1, players=2)["won"]
