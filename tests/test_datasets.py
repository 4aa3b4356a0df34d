import json
import shutil
from collections import Counter

import numpy as np
import pytest
from labelled import NAMES, write_boxes, write_sections, write_traces
from PIL import Image

from raygpr.core.errors import DataError
from raygpr.datasets import open_dataset
from raygpr.datasets.labels import kind_of, merges, renamed
from raygpr.datasets.splits import with_splits
from raygpr.training.image_forms import guess_view

FEW = {"train": 4, "val": 2, "test": 2}


def boxes_of(root):
    return {
        item.file.name: [
            (NAMES.index(label), *box.round().tolist())
            for label, box in zip(item.labels, item.boxes, strict=True)
        ]
        for item in open_dataset(root).items
    }


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.mark.parametrize("layout", ["voc", "yolo", "coco"])
def test_each_layout_gives_the_boxes_that_were_drawn_and_the_folders_splits(tmp_path, layout):
    truth = write_boxes(tmp_path, layout)
    assert boxes_of(tmp_path) == truth
    assert Counter(item.split for item in open_dataset(tmp_path).items) == {
        "train": 40,
        "val": 12,
        "test": 12,
    }


def test_labelimg_yolo_beside_its_images_with_lists_of_splits(tmp_path):
    truth = write_boxes(tmp_path, "yolo", {"": 6})
    for label in (tmp_path / "labels").iterdir():
        text = label.read_text().replace(".", ",").replace("\n", "\r\n\r\n")
        (tmp_path / "images" / label.name.upper()).write_text("\ufeff" + text)
    shutil.rmtree(tmp_path / "labels")
    (tmp_path / "data.yaml").unlink()
    (tmp_path / "images" / "classes.txt").write_text("\n".join(NAMES))
    (tmp_path / "train.txt").write_text("".join(f"C:\\data\\road_{k}.png\n" for k in range(4)))
    (tmp_path / "val.txt").write_text("road_4\nroad_5\n")
    assert boxes_of(tmp_path) == truth
    assert [item.split for item in open_dataset(tmp_path).items] == ["train"] * 4 + ["val"] * 2


def test_coco_files_in_one_folder_tell_apart_images_of_one_name(tmp_path):
    truth = write_boxes(tmp_path / "source", "coco", {"train": 1, "val": 1})
    root = tmp_path / "coco"
    (root / "annotations").mkdir(parents=True)
    for split, name in zip(("train", "val"), truth, strict=True):
        (root / f"{split}2017").mkdir()
        shutil.copy(tmp_path / "source" / split / "images" / name, root / f"{split}2017" / "0.png")
        text = (tmp_path / "source" / split / "_annotations.coco.json").read_text()
        (root / "annotations" / f"instances_{split}2017.json").write_text(
            text.replace(name, "0.png")
        )
    items = open_dataset(root).items
    assert [item.split for item in items] == ["train", "val"]
    assert [item.boxes.tolist() for item in items] == [
        [list(box[1:]) for box in boxes] for boxes in truth.values()
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 0.5 0.5 0.2", "is not a box"),
        ("0 nan 0.5 0.2 0.2", "is not a box"),
        ("2 0.5 0.5 0.2 0.2", "class 2 is unknown"),
        ("0 0.95 0.5 0.4 0.2", "lies outside"),
        ("0 48 16 20 20", "lies outside"),
        ("0 0.5 0.5 -0.2 0.2", "ends before it starts"),
    ],
)
def test_a_bad_yolo_line_is_named(tmp_path, line, cause):
    write_boxes(tmp_path, "yolo", FEW)
    (tmp_path / "val/labels/road_4.txt").write_text(f"0 0.5 0.5 0.2 0.2\n\n{line}\n")
    with pytest.raises(DataError, match=f"val/labels/road_4.txt, line 3: .*{cause}"):
        open_dataset(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<xmin>", "<xmin>x", "line 3: bndbox/xmin is 'x"),
        ("<xmax>", "<xmax>9", "line 3: the box .* lies outside"),
        ("</name>", "</nam>", "line 3: the XML is damaged"),
        ("<width>96", "<width>192", "drawn on 192 x 32 pixels"),
        ("<annotation>", '<!DOCTYPE a [<!ENTITY b "c">]><annotation>', "XML entities"),
    ],
)
def test_a_bad_voc_file_is_named(tmp_path, old, new, message):
    write_boxes(tmp_path, "voc", FEW)
    edit(tmp_path / "train/annotations/road_0.xml", old, new)
    with pytest.raises(DataError, match=f"road_0.xml.*{message}"):
        open_dataset(tmp_path)


def test_a_bad_coco_annotation_is_named(tmp_path):
    write_boxes(tmp_path, "coco", FEW)
    path = tmp_path / "train/_annotations.coco.json"
    coco = json.loads(path.read_text())
    coco["annotations"][1]["category_id"] = 99
    path.write_text(json.dumps(coco))
    with pytest.raises(DataError, match=r"coco.json, annotations.1: class 99 is unknown"):
        open_dataset(tmp_path)


def test_all_broken_images_are_named_at_once(tmp_path):
    write_boxes(tmp_path, "voc", FEW)
    cut, empty = tmp_path / "train/images/road_1.png", tmp_path / "val/images/road_5.png"
    cut.write_bytes(cut.read_bytes()[:200])
    empty.write_bytes(b"")
    with pytest.raises(DataError) as raised:
        open_dataset(tmp_path)
    assert [line.partition(":")[0] for line in raised.value.args] == [str(cut), str(empty)]


def test_an_empty_voc_file_is_a_failed_save_and_not_an_image_with_no_objects(tmp_path):
    write_boxes(tmp_path, "voc", FEW)
    next(tmp_path.rglob("road_1.xml")).write_text("")
    with pytest.raises(DataError, match=r"road_1.xml, line 1: the XML is damaged"):
        open_dataset(tmp_path)


def test_a_label_file_without_its_image_is_a_fault(tmp_path):
    write_boxes(tmp_path, "yolo", FEW)
    (tmp_path / "train/images/road_1.png").unlink()
    with pytest.raises(DataError, match=r"road_1.txt: there is no image"):
        open_dataset(tmp_path)


def test_copies_across_splits_are_reported_even_when_saved_again(tmp_path):
    write_sections(tmp_path, sizes=FEW)
    assert not open_dataset(tmp_path).notes
    shutil.copy(tmp_path / "train/flat/0.png", tmp_path / "test/flat/same.png")
    Image.open(tmp_path / "train/wavy/1.png").resize((120, 120)).save(
        tmp_path / "val/wavy/again.jpg"
    )
    assert set(open_dataset(tmp_path).notes[1:]) == {
        "duplicate: test/flat/same.png and train/flat/0.png",
        "duplicate: train/wavy/1.png and val/wavy/again.jpg",
    }


def test_a_folder_without_splits_is_cut_into_runs_of_neighbours(tmp_path):
    write_boxes(tmp_path, "voc", {"": 100})
    splits = [item.split for item in with_splits(open_dataset(tmp_path)).items]
    assert all(len(set(splits[first : first + 5])) == 1 for first in range(0, 100, 5))
    assert Counter(splits) == pytest.approx({"train": 70, "val": 15, "test": 15}, abs=10)


def test_all_depths_of_one_chainage_stay_together(tmp_path):
    write_sections(tmp_path, sizes={"": 120})
    for path in list(tmp_path.rglob("*.png")):
        place, depth = divmod(int(path.stem) // 2, 4)
        path.rename(path.with_name(f"d{depth}_K1+{20 * place:03d}.png"))
    items = with_splits(open_dataset(tmp_path)).items
    places = {(item.labels, item.name[-7:], item.split) for item in items}
    assert len(places) == len({place[:2] for place in places}) == 30
    assert len({item.split for item in items}) == 3


def test_groups_csv_decides_the_groups_as_a_spreadsheet_saves_it(tmp_path):
    truth = write_boxes(tmp_path, "voc", {"": 40})
    rows = "".join(f"images\\{name};Site {k % 8}\r\n" for k, name in enumerate(truth))
    (tmp_path / "Groups.csv").write_text(f"Our sites\r\n\r\nPath;Group\r\n{rows};\r\n")
    splits = [item.split for item in with_splits(open_dataset(tmp_path)).items]
    assert splits == splits[:8] * 5
    assert len(set(splits)) == 3


def test_val_comes_from_train_and_test_is_left_alone(tmp_path):
    write_sections(tmp_path, sizes={"train": 40, "test": 6})
    counts = Counter(item.split for item in with_splits(open_dataset(tmp_path)).items)
    assert counts["test"] == 6
    assert 4 <= counts["val"] == 40 - counts["train"] <= 10


@pytest.mark.parametrize("transposed", [False, True])
def test_traces_are_read_either_way_round(tmp_path, transposed):
    dataset = open_dataset(write_traces(tmp_path, FEW, transposed=transposed))
    assert dataset.layout == "traces"
    assert {item.shape[item.sample_axis] for item in dataset.items} == {128}


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.full((128, 5), np.nan), "NaN"),
        (np.zeros((100, 5)), "most traces have 128"),
        (np.array([{}], object), "not a whole .npy"),
        (np.zeros((4, 128, 5)), "save one trace"),
    ],
)
def test_a_bad_file_of_traces_is_named(tmp_path, array, cause):
    np.save(write_traces(tmp_path, FEW) / "val/void/odd.npy", array)
    with pytest.raises(DataError, match=f"odd.npy: .*{cause}"):
        open_dataset(tmp_path)


@pytest.mark.parametrize(
    ("n_classes", "counts"),
    [
        (5, {"HD1": 2, "HD16": 2, "HD45": 2, "HD6": 2, "HD126": 2}),
        (4, {"HD1": 2, "HD16": 2, "HD45": 2, "HD6": 4}),
        (3, {"HD1": 4, "HD45": 2, "HD6": 4}),
        (1, {"anomaly": 10}),
    ],
)
def test_the_papers_schemes_merge_as_its_table_5(tmp_path, n_classes, counts):
    dataset = open_dataset(
        write_sections(tmp_path, ("HD1", "HD16", "HD45", "HD6", "HD126"), {"": 10})
    )
    merged = renamed(dataset, merges(dataset, n_classes))
    assert Counter(item.labels[0] for item in merged.items) == counts


def test_usual_names_have_kinds_and_others_keep_their_own():
    names = ("Cavities", "No compactness", "STEEL", "cracks", "normal", "corroded")
    assert list(map(kind_of, names)) == [
        "void",
        "segregation",
        "rebar",
        "crack",
        "background",
        None,
    ]


@pytest.mark.parametrize(
    ("name", "layout", "n_test", "n_duplicates"),
    [
        ("wall-boxes", "boxes", 30, 4),
        ("cavity-boxes", "boxes", 51, 0),
        ("road-classes", "images", 107, 0),
        ("deck-traces", "traces", 48, 0),
    ],
)
def test_the_real_sets_open_as_their_authors_describe_them(
    field_data, name, layout, n_test, n_duplicates
):
    dataset = open_dataset(field_data.parent / "labelled" / name)
    assert (dataset.layout, len(dataset.split("test"))) == (layout, n_test)
    assert sum(note.startswith("duplicate:") for note in dataset.notes) == n_duplicates
    assert layout == "traces" or guess_view(dataset.split("train")) == "vertical"
