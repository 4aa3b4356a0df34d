"""No defect or decision is lost, doubled or moved to another road, and all interfaces agree."""

import os

import pytest
from inventory_model import play_sequence

SEQUENCE_COUNT = int(os.environ.get("RAYGPR_TEST_SEQUENCES", "6"))


@pytest.mark.parametrize("seed", range(SEQUENCE_COUNT))
def test_a_random_sequence_of_operations_matches_the_model(tmp_path, seed):
    play_sequence(tmp_path, seed, step_count=12)
