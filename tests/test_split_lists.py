"""Splits that are declared by list files, data.yaml, obj.data and COCO file names."""

import pytest
from label_files import format_coco, format_voc, format_voc_object, write_images, write_texts

from raygpr.datasets import open_dataset

YOLO_ROW = "0 0.5 0.5 0.2 0.2\n"


def read_splits(root):
    """Return the stems of each split as one string, and the notes."""
    dataset = open_dataset(root)
    stems = [
        "".join(sorted(item.file.stem for item in dataset.split(split)))
        for split in ("train", "val", "test")
    ]
    return stems, "\n".join(dataset.notes)


def write_yolo(root, directories, texts):
    """Write one labelled image for each letter of each directory's value."""
    paths = [f"{directory}/{stem}" for directory, stems in directories.items() for stem in stems]
    write_images(root, *(f"{path}.png" for path in paths))
    write_texts(root, {f"{path.replace('images', 'labels')}.txt": YOLO_ROW for path in paths})
    write_texts(root, texts)


@pytest.mark.parametrize(
    ("lists", "expected", "note"),
    [
        ({"trainval": "abcd", "test": "ef"}, ["abcd", "", "ef"], ""),
        ({"trainval": "abcd", "val": "d", "test": "ef"}, ["abc", "d", "ef"], ""),
        ({"trainval": "abcd", "train": "a", "test": "ef"}, ["a", "bcd", "ef"], ""),
        ({"trainval": "abcd", "train": "ab", "val": "cd", "test": "ef"}, ["ab", "cd", "ef"], ""),
        ({"trainval": "abcdef"}, ["abcdef", "", ""], ""),
        ({"Train": "abcd", "Validation": "ef"}, ["abcd", "ef", ""], "Validation.txt"),
        ({"train": "abcdef", "test": "f"}, ["abcde", "", "f"], "used only in test: 1"),
        ({"train": "abcd", "val": "ef", "test": "ef"}, ["abcd", "", "ef"], "used only in test: 2"),
        ({"train": "abcdefxy"}, ["abcdef", "", ""], "match no file: 2"),
        ({"hd_1_trainval": "abcd", "hd_1_test": "ef"}, ["abcd", "", "ef"], "as split lists: 2"),
        ({"train": "abcdef", "void_train": "ab"}, ["abcdef", "", ""], "not used: 1"),
        ({"train": "abcdef", "../Segmentation/val": "a"}, ["abcdef", "", ""], "Segmentation/val"),
        ({"default": "abcdef"}, ["", "", ""], "not used: 1 (ImageSets/Main/default.txt)"),
    ],
)
def test_voc_lists_give_the_splits(tmp_path, lists, expected, note):
    write_images(tmp_path, *(f"JPEGImages/{stem}.png" for stem in "abcdef"))
    label = format_voc(format_voc_object())
    write_texts(tmp_path, {f"Annotations/{stem}.xml": label for stem in "abcdef"})
    for name, stems in lists.items():
        flags = ["  1", " -1", "  0"] if "_" in name else [""] * 3
        lines = [f"{stem}{flags[index % 3]}\n" for index, stem in enumerate(stems)]
        write_texts(tmp_path, {f"ImageSets/Main/{name}.txt": "".join(lines)})
    stems, notes = read_splits(tmp_path)
    assert stems == expected
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    "config",
    [
        "train: [p/images, q/images]\nval: r/images\ntest: s/images/",
        "path: /gone/set\ntrain:\n- p\n- q/images\nval: ../r/images\ntest: C:\\set\\s\\images",
        "path: ../datasets/voids\ntrain: fit.txt\nval: lists/tune.txt\ntest: s",
        "path: lists\ntrain: [../fit.txt, ../p]\nvalid: tune.txt\ntest: ../s",
    ],
)
def test_data_yaml_gives_splits_as_directories_or_lists(tmp_path, config):
    texts = {"data.yaml": f"names: [void]\n{config}"}
    if "fit.txt" in config:
        texts["fit.txt"] = "./p/images/a.png\n./p/images/b.png\n./q/images/c.png\n"
        texts["lists/tune.txt"] = "/gone/r/images/d.png\n"
    write_yolo(
        tmp_path, {"p/images": "ab", "q/images": "c", "r/images": "d", "s/images": "e"}, texts
    )
    assert read_splits(tmp_path) == (["abc", "d", "e"], "")


def test_a_data_yaml_entry_that_matches_nothing_is_named(tmp_path):
    config = "names: [void]\ntrain: ../train/images\nval: ../valid/images\ntest: ../test/images"
    write_yolo(tmp_path, {"train/images": "ab", "valid/images": "c"}, {"data.yaml": config})
    stems, notes = read_splits(tmp_path)
    assert stems == ["ab", "c", ""]
    assert notes.endswith(": 1 (data.yaml, test: ../test/images)")


@pytest.mark.parametrize(
    ("list_name", "expected"), [("holdout.txt", ["ab", "c", ""]), ("test.txt", ["ab", "", "c"])]
)
def test_darknet_lists_override_the_directory_name(tmp_path, list_name, expected):
    texts = {
        "obj.data": f"names = data/void.names\ntrain = data/train.txt\nvalid = data/{list_name}\n",
        "void.names": "void\n",
        "train.txt": "data/obj_train_data/a.png\ndata/obj_train_data/b.png\n",
        list_name: "data/obj_train_data/c.png\n",
    }
    write_yolo(tmp_path, {"obj_train_data": "abc"}, texts)
    stems, notes = read_splits(tmp_path)
    assert stems == expected
    assert "files in a train directory that are listed in" in notes


def test_a_label_file_named_like_a_split_is_not_a_list(tmp_path):
    write_yolo(tmp_path, {"images": ["road_test", "train"]}, {"classes.txt": "void"})
    items = open_dataset(tmp_path).items
    assert [(item.labels, item.split) for item in items] == [(("void",), None)] * 2


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["instances_trainval2017", "instances_test2017"], ["a", "", "b"]),
        (["train_annotations", "valid.coco"], ["a", "b", ""]),
        (["test_site_east", "test_site_west"], ["", "", ""]),
    ],
)
def test_coco_file_names_give_the_splits(tmp_path, names, expected):
    write_images(tmp_path, "a.png", "b.png")
    for name, stem in zip(names, "ab", strict=True):
        write_texts(tmp_path, {f"{name}.json": format_coco({}, file_name=f"{stem}.png")})
    assert read_splits(tmp_path) == (expected, "")
