"""Write single images and label files, for tests of the label tools' conventions."""

import json

import numpy as np
from PIL import Image


def write_images(root, *names, size_wh=(100, 80)):
    """Write distinct noise images."""
    rng = np.random.default_rng(0)
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(rng.integers(256, size=size_wh[::-1], dtype=np.uint8)).save(root / name)


def write_texts(root, texts):
    for name, text in texts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def format_coco(*annotations, image_id=1, category_id=1, file_name="a.png"):
    """Return a file of one image and the class `void`. Each annotation overrides the defaults."""
    defaults = {"image_id": image_id, "category_id": category_id, "bbox": [20, 30, 40, 10]}
    return json.dumps(
        {
            "images": [{"id": image_id, "file_name": file_name}],
            "categories": [{"id": category_id, "name": "void"}],
            "annotations": [defaults | annotation for annotation in annotations],
        }
    )


def format_voc(*objects, size_wh=(0, 0)):
    size = f"<size><width>{size_wh[0]}</width><height>{size_wh[1]}</height></size>"
    return f"<annotation>{size}{''.join(objects)}</annotation>"


def format_voc_object(corners=(20, 30, 60, 40), extra="", label="void"):
    edges = zip(("xmin", "ymin", "xmax", "ymax"), corners, strict=True)
    bndbox = "".join(f"<{tag}>{value}</{tag}>" for tag, value in edges)
    return f"<object><name>{label}</name><bndbox>{bndbox}</bndbox>{extra}</object>"


def format_voc_attribute(name, value):
    """Return CVAT's extension of a VOC object."""
    attribute = f"<attribute><name>{name}</name><value>{value}</value></attribute>"
    return f"<attributes>{attribute}</attributes>"
