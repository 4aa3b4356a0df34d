"""The conventions of COCO, VOC and YOLO files, and of EXIF orientation."""

import math

import numpy as np
import pytest
import shapely
from label_files import (
    format_coco,
    format_voc,
    format_voc_attribute,
    format_voc_object,
    write_images,
    write_texts,
)
from PIL import ExifTags, Image, ImageOps

from raygpr.core.errors import DataError
from raygpr.datasets import open_dataset
from raygpr.datasets.listing import Listing
from raygpr.formats.images import image_size, read_image

BOX = [20, 30, 60, 40]
# Centre and size, as fractions of the image.
YOLO_BOXES = np.array([[0.15 * index, 0.6, 0.2, 0.1] for index in range(1, 7)])


def open_labels(root, texts):
    """Return the boxes of a.png, which is 100 x 80 pixels, and the dataset's notes."""
    write_images(root, "a.png")
    write_texts(root, texts)
    dataset = open_dataset(root)
    (picture,) = dataset.items
    return picture.boxes, "\n".join(dataset.notes)


def open_yolo_rows(root, rows, config=""):
    text = "".join(f"0 {' '.join(f'{value:.6f}' for value in row)}\n" for row in rows)
    return open_labels(root, {"a.txt": text, "data.yaml": f"names: [void]\n{config}"})


@pytest.mark.parametrize(
    ("declared", "referenced"), [(1, "1"), ("1", 1), (7, "007"), (1, 1.0), ("1.0", 1), ("x", "x")]
)
def test_coco_ids_match_as_strings_or_numbers(tmp_path, declared, referenced):
    annotation = {"image_id": referenced, "category_id": referenced}
    text = format_coco(annotation, image_id=declared, category_id=declared)
    boxes, notes = open_labels(tmp_path, {"a.json": text})
    assert (boxes.tolist(), notes) == ([BOX], "")


@pytest.mark.parametrize("angle_deg", [0, 30, 90, 135, 180, 290])
@pytest.mark.parametrize("tool", ["cvat-coco", "cvat-voc", "rolabelimg"])
def test_a_rotated_box_becomes_its_enclosing_box(tmp_path, tool, angle_deg):
    robndbox = f"<cx>40</cx><cy>35</cy><w>40</w><h>10</h><angle>{math.radians(angle_deg)}</angle>"
    name, text = {
        "cvat-coco": ("a.json", format_coco({"attributes": {"rotation": angle_deg}})),
        "cvat-voc": (
            "a.xml",
            format_voc(format_voc_object(extra=format_voc_attribute("rotation", angle_deg))),
        ),
        "rolabelimg": (
            "a.xml",
            format_voc(f"<object><name>void</name><robndbox>{robndbox}</robndbox></object>"),
        ),
    }[tool]
    boxes, notes = open_labels(tmp_path, {name: text})
    assert boxes[0] == pytest.approx(shapely.affinity.rotate(shapely.box(*BOX), angle_deg).bounds)
    assert ("rotated boxes" in notes) == bool(angle_deg)


@pytest.mark.parametrize(
    ("annotation", "expected"),
    [
        ({"bbox": [20, 0, 40, 10]}, [35, 0, 45, 25]),
        ({"segmentation": [[20, 30, 60, 30, 60, 40, 20, 40]]}, [35, 15, 45, 55]),
        ({"segmentation": [[20, 35, 40, 30, 60, 35, 40, 40]]}, BOX),
        ({"segmentation": {"counts": [1], "size": [80, 100]}}, BOX),
    ],
    ids=["past the edge", "polygon repeats the box", "polygon is rotated already", "mask"],
)
def test_coco_rotation_is_applied_once_and_clipped(tmp_path, annotation, expected):
    text = format_coco({"attributes": {"rotation": 90}} | annotation)
    assert open_labels(tmp_path, {"a.json": text})[0].tolist() == [expected]


def test_a_coco_polygon_without_bbox_gives_its_extent(tmp_path):
    text = format_coco({"bbox": [], "segmentation": [[20, 35, 40, 30, 60, 40]]})
    assert open_labels(tmp_path, {"a.json": text})[0].tolist() == [BOX]


def test_an_image_in_two_coco_files_is_one_item(tmp_path):
    texts = {"a.json": format_coco({}), "b.json": format_coco({}, {"bbox": [0, 0, 5, 5]})}
    boxes, notes = open_labels(tmp_path, texts)
    assert boxes.tolist() == [BOX, [0, 0, 5, 5]]
    assert "repeated COCO images" in notes


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", format_coco(*[{"attributes": {"angle": 30}}] * 50)),
        ("a.xml", format_voc(*[format_voc_object(extra="<angle>30</angle>")] * 50)),
    ],
    ids=["coco", "voc"],
)
def test_unused_geometry_gets_one_note_with_a_count(tmp_path, name, text):
    (note,) = open_labels(tmp_path, {name: text})[1].splitlines()
    assert note.startswith(f"boxes whose `angle` is not used: 50 ({name}, ")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "0 0.5 0.5 0.1 0.1"),
        ("export.json", format_coco({})),
        ("export.csv", "filename,class,xmin,ymin,xmax,ymax\n"),
        ("holdout.txt", "a.png\nb.png\n"),
    ],
    ids=["yolo", "coco", "csv", "list"],
)
def test_an_unused_label_file_is_named(tmp_path, name, text):
    texts = {"a.xml": format_voc(format_voc_object()), name: text, "README.txt": "Survey 4"}
    notes = open_labels(tmp_path, texts)[1]
    assert notes == f"files that look like labels or splits, and are not used: 1 ({name})"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", format_coco({"attributes": {"rotation": "left"}}), "rotation is 'left'"),
        ("a.json", format_coco({"attributes": {"rotation": "inf"}}), "give a finite angle"),
        ("a.json", format_coco({"bbox": [1, 1, 5, 5, 0.3]}), r"expected \[x, y, width, height\]"),
        ("a.json", format_coco({"bbox": None}), "no bbox and no polygon"),
        ("a.json", format_coco({"iscrowd": "maybe"}), "iscrowd is 'maybe'; give 0 or 1"),
        ("a.json", '{"shapes": []}', "label format is not supported"),
        ("annotations.xml", "<annotations><image/></annotations>", "label format is not supported"),
    ],
    ids=range(7),
)
def test_an_invalid_label_file_is_named(tmp_path, name, text, message):
    with pytest.raises(DataError, match=f"{name}.*{message}"):
        open_labels(tmp_path, {name: text})


@pytest.mark.parametrize("confidence", [[], [0.87]])
@pytest.mark.parametrize(
    ("geometry", "config"),
    [
        ("box", ""),
        ("oriented box", ""),
        ("triangle", ""),
        ("pentagon", ""),
        ("pose 1 x 2", ""),
        ("pose 1 x 2", "kpt_shape: [1, 2]"),
        ("pose 2 x 2", ""),
        ("pose 2 x 2", "kpt_shape: [2, 2]"),
        ("pose 2 x 3", ""),
        ("pose 2 x 3", "kpt_shape: [2, 3]"),
    ],
)
def test_every_yolo_row_gives_its_box(tmp_path, geometry, config, confidence):
    rows, expected = [], []
    for x, y, width, height in YOLO_BOXES:
        x1, y1, x2, y2 = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        row = {
            "box": [x, y, width, height],
            "oriented box": [x, y1, x2, y, x, y2, x1, y],
            "triangle": [x, y1, x2, y2, x1, y2],
            "pentagon": [x, y1, x2, y, x2, y2, x1, y2, x1, y],
            "pose 1 x 2": [x, y, width, height, x, y1],
            "pose 2 x 2": [x, y, width, height, x, y1, x2, y2],
            "pose 2 x 3": [x, y, width, height, x, y1, 2, 0, 0, 0],
        }[geometry]
        rows.append(row + confidence)
        expected.append([100 * x1, 80 * y1, 100 * x2, 80 * y2])
    boxes, notes = open_yolo_rows(tmp_path, rows, config)
    assert boxes == pytest.approx(np.array(expected))
    assert ("keypoints" in notes) == geometry.startswith("pose")
    assert "confidence" in notes or not confidence or geometry.startswith("pose")


def test_a_yolo_oriented_box_past_the_edge_is_clipped(tmp_path):
    boxes, _ = open_yolo_rows(tmp_path, [[0.1, 0.4, 0.3, 0.5, 0.1, 0.6, -0.1, 0.5]])
    assert boxes[0] == pytest.approx([0, 32, 30, 48])


def test_ambiguous_yolo_rows_need_the_task_or_kpt_shape(tmp_path):
    rows = [[0.4, 0.4, 0.5, 0.5, 0.3, 0.5]] * 6
    with pytest.raises(DataError, match=r"a.txt, line 1: .*`task: segment` or `kpt_shape"):
        open_yolo_rows(tmp_path, rows)
    assert open_yolo_rows(tmp_path, rows, "task: segment")[0][0] == pytest.approx([30, 32, 50, 40])


@pytest.mark.parametrize(
    ("row", "config", "message"),
    [
        ([0.5, 0.5, 0.2, 0.2, 45], "", "line 1: the last number, 45, is not a confidence"),
        ([0.5] * 6, "kpt_shape: [2, 3]", "line 1: the row has 7 numbers, .* requires 11"),
        ([0.5] * 6, "kpt_shape: 17", "data.yaml: kpt_shape=17 is invalid"),
    ],
)
def test_a_yolo_row_with_unexplained_numbers_is_an_error(tmp_path, row, config, message):
    with pytest.raises(DataError, match=message):
        open_yolo_rows(tmp_path, [row], config)


def write_oriented_image(path, orientation):
    """Store 96 x 80 pixels with a white box at (16, 8, 48, 24). Return the upright image."""
    image, exif = Image.new("L", (96, 80)), Image.Exif()
    image.paste(255, (16, 8, 48, 24))
    exif[ExifTags.Base.Orientation] = orientation
    image.save(path, exif=exif, quality=100, lossless=True)
    image.info["exif"] = exif.tobytes()
    return ImageOps.exif_transpose(image)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp"])
@pytest.mark.parametrize("orientation", range(1, 10))
def test_an_image_is_read_upright_and_its_size_agrees(tmp_path, suffix, orientation):
    expected = write_oriented_image(tmp_path / f"a{suffix}", orientation)
    file = Listing(tmp_path).files[f"a{suffix}"]
    assert image_size(file) == read_image(file).size == expected.size
    assert np.array_equal(np.asarray(read_image(file).convert("L")) > 127, np.asarray(expected) > 0)


def test_png_orientation_after_the_pixels_is_applied(tmp_path):
    expected = write_oriented_image(tmp_path / "a.png", 6)
    content = (tmp_path / "a.png").read_bytes()
    exif, pixels, end = (content.index(chunk) - 4 for chunk in (b"eXIf", b"IDAT", b"IEND"))
    reordered = content[:exif] + content[pixels:end] + content[exif:pixels] + content[end:]
    (tmp_path / "a.png").write_bytes(reordered)
    file = Listing(tmp_path).files["a.png"]
    assert image_size(file) == read_image(file).size == expected.size


def test_an_image_with_invalid_exif_is_read_as_stored(tmp_path):
    Image.new("L", (96, 80)).save(tmp_path / "a.png", exif=b"not a TIFF header")
    assert read_image(Listing(tmp_path).files["a.png"]).size == (96, 80)


@pytest.mark.parametrize("frame", ["upright", "stored", "unstated"])
def test_boxes_cover_their_object_in_every_exif_orientation(tmp_path, frame):
    expected = []
    for orientation in range(1, 9):
        upright = write_oriented_image(tmp_path / f"{orientation}.jpg", orientation)
        corners, size_wh = {
            "upright": (upright.getbbox(), upright.size),
            "stored": ((16, 8, 48, 24), (96, 80)),
            "unstated": (upright.getbbox(), (0, 0)),
        }[frame]
        text = format_voc(format_voc_object(corners), size_wh=size_wh)
        write_texts(tmp_path, {f"{orientation}.xml": text})
        expected.append((upright.size, [list(upright.getbbox())]))
    dataset = open_dataset(tmp_path)
    assert [(item.size_wh, item.boxes.tolist()) for item in dataset.items] == expected
    assert ("assumed to be drawn upright" in dataset.notes[0]) == (frame != "stored")
