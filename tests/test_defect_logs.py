from itertools import pairwise

import numpy as np
import pytest

from raygpr.core.errors import DataError
from raygpr.datasets import open_dataset
from raygpr.datasets.splits import with_splits

CLEAN = """kind,chainage_start_m,chainage_end_m,depth_top_m
void,1010.5,1011.5,0.25
crack,1150,1150.2,
"""


@pytest.fixture
def log(copy):
    """Writes the survey's log, and opens the folder."""
    (copy / "survey.toml").write_text('start_chainage = "K1+000"\npermittivity = 9')

    def opened(text):
        (copy / "truth.csv").write_text(text)
        return open_dataset(copy)

    return opened


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        'kind,start,end,depth\nvoid,"1,010.5","1,011.5",0.25\ncrack,"1,150","1,150.2",\n',
        "Defects, 2026\r\n\r\nType;From;To;Depth (cm)\r\n"
        "void;1010,5;1011,5;25\r\n;;;\r\ncrack;1150;1150,2;\r\n",
        "\ufeffEnd\tStart\tCLASS\tdepth\nK1+011.5\tK1+010.5\tvoid\t.25\n1150\t1150.2\t crack \n",
    ],
)
def test_a_log_gives_the_same_boxes_however_it_is_saved(log, text):
    items = [item for item in log(text).items if item.labels]
    assert [item.labels for item in items] == [("void",), ("crack",)]
    void, crack = (item.bounds[0] for item in items)
    assert void[[0, 2]] == pytest.approx([210.5, 230.5])
    assert void[4] * items[0].calibration.grid.slice_ns == pytest.approx(5.0, abs=0.01)
    assert np.isnan(crack[[1, 3, 4, 5]]).all()


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("void,10,11,", "lies outside .* 1000 to 1200 m"),
        ("void,1010,soon,", "chainage_end_m is 'soon'"),
        (",1010,1011,", "lacks a kind"),
        ("void,1010,5,1011,5,0,2", "more cells than the header"),
        ("void,1010,1011,25", "depth is outside the record"),
    ],
)
def test_a_bad_row_is_named(log, row, cause):
    with pytest.raises(DataError, match=f"truth.csv, line 4: .*{cause}"):
        log(f"{CLEAN}{row}\n")


def test_a_survey_without_a_log_is_not_taken_for_sound(copy):
    (copy / "truth.csv").unlink()
    with pytest.raises(DataError, match="it has no labels"):
        open_dataset(copy)


def test_a_log_that_lists_sound_road_labels_only_what_it_lists(log):
    items = log("kind,start,end\nsound,1000,1010\nvoid,1010,1012\nsound,1012,1030\n").items
    assert (items[0].columns.start, items[-1].columns.stop) == (0, 601)
    assert {label for item in items for label in item.labels} == {"void"}


def test_one_survey_is_split_by_stretch_with_a_gap_between(folder):
    dataset = with_splits(open_dataset(folder))
    assert {item.split for item in dataset.items} == {"train", "val", "test"}
    for before, after in pairwise(dataset.items):
        gap = after.columns.start - before.columns.stop
        assert gap >= 10 if before.split != after.split else gap == 0
    learnt = {label for item in dataset.split("train") for label in item.labels}
    assert learnt == {label for item in dataset.items for label in item.labels}
