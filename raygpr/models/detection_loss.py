"""CP-YOLOX's loss: SimOTA chooses the anchors, CIoU fits the boxes.

Every shape here is fixed by the batch's, so a step on a GPU never waits for the host.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional

from raygpr.core.kinds import DOUBTFUL

_CENTRE_RADIUS = 1.5
_MOST_ANCHORS = 10
_IOU_COST = 3.0
_BOX_WEIGHT = 5.0
_FAR = 1e5


def iou(a: Tensor, b: Tensor) -> Tensor:
    """Of boxes (x1, y1, x2, y2), with broadcasting."""
    shared = (torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])).clamp(
        min=0
    )
    size_a, size_b = a[..., 2:] - a[..., :2], b[..., 2:] - b[..., :2]
    area = shared[..., 0] * shared[..., 1]
    return area / (size_a[..., 0] * size_a[..., 1] + size_b[..., 0] * size_b[..., 1] - area + 1e-7)


def ciou_loss(boxes: Tensor, truth: Tensor) -> Tensor:
    """1 - IoU, plus penalties for the centres' distance and the difference in aspect."""
    overlap = iou(boxes, truth)
    hull = torch.maximum(boxes[..., 2:], truth[..., 2:]) - torch.minimum(
        boxes[..., :2], truth[..., :2]
    )
    apart = (boxes[..., :2] + boxes[..., 2:] - truth[..., :2] - truth[..., 2:]) / 2
    size, true_size = (box[..., 2:] - box[..., :2] + 1e-4 for box in (boxes, truth))
    turn = torch.atan2(true_size[..., 0], true_size[..., 1]) - torch.atan2(
        size[..., 0], size[..., 1]
    )
    aspect = 4 / math.pi**2 * turn**2
    weight = (aspect / (1 - overlap + aspect + 1e-7)).detach()
    return 1 - overlap + apart.square().sum(-1) / (hull.square().sum(-1) + 1e-7) + weight * aspect


@torch.no_grad()
def simota(
    boxes: Tensor, scores: Tensor, anchors: Tensor, targets: Tensor
) -> tuple[Tensor, Tensor]:
    """For each (batch, anchor): whether it is a positive, and the index of its target.

    Each target takes its cheapest anchors, as many as its ten best overlaps add up to. An anchor
    that two targets want goes to the cheaper.
    """
    labels = targets[..., -1].long()
    centres = (targets[..., None, :2] + targets[..., None, 2:4]) / 2
    near = ((anchors[:, :2] - centres).abs() < _CENTRE_RADIUS * anchors[:, 2:]).all(-1)
    near &= labels[..., None] >= 0
    overlap = iou(boxes[:, None], targets[..., None, :4]) * near

    scores = scores.clamp(1e-6, 1 - 1e-6).transpose(1, 2)
    own = scores.gather(1, labels.clamp(min=0)[..., None].expand(-1, -1, scores.shape[2]))
    class_cost = -torch.log1p(-scores).sum(1, keepdim=True) + torch.log1p(-own) - own.log()
    cost = class_cost - _IOU_COST * (overlap + 1e-8).log() + _FAR * ~near

    most = min(_MOST_ANCHORS, len(anchors))
    n_wanted = overlap.topk(most).values.sum(-1, keepdim=True).long().clamp(1, most)
    dearest = cost.topk(most, largest=False).values.gather(-1, n_wanted - 1)
    cost = cost.masked_fill((cost > dearest) | ~near, torch.inf)
    cheapest, target = cost.min(dim=1)
    return cheapest.isfinite(), target


def detection_loss(outputs: Tensor, anchors: Tensor, targets: Tensor) -> Tensor:
    """`targets` is (batch, target, 4 + extras + 1): box, extras and label, or label -1 for none."""
    n_regressed = targets.shape[2] - 1
    boxes = outputs[..., :4] + anchors[:, :2].repeat(1, 2)
    objectness, classes = outputs[..., n_regressed], outputs[..., n_regressed + 1 :]
    scores = (objectness.sigmoid()[..., None] * classes.sigmoid()).sqrt()
    positive, chosen = simota(boxes, scores, anchors, targets)
    truth = targets.gather(1, chosen[..., None].expand(-1, -1, targets.shape[2]))

    # A class is taught the box's overlap, so that better boxes score higher.
    own = truth[..., -1:] == torch.arange(classes.shape[2], device=classes.device)
    wanted = own * iou(boxes.detach(), truth[..., :4])[..., None]
    per_positive = (
        _BOX_WEIGHT * ciou_loss(boxes, truth[..., :4])
        + functional.binary_cross_entropy_with_logits(classes, wanted, reduction="none").sum(-1)
        + functional.smooth_l1_loss(
            outputs[..., 4:n_regressed], truth[..., 4:-1], reduction="none", beta=0.2
        ).sum(-1)
    )
    corners, places = targets[..., None, :4], anchors[:, :2]
    inside = (
        (places > corners[..., :2] - anchors[:, 2:]) & (places < corners[..., 2:] + anchors[:, 2:])
    ).all(-1)
    doubtful = (inside & (targets[..., -1:] == DOUBTFUL)).any(dim=1)
    found = functional.binary_cross_entropy_with_logits(
        objectness, positive.float(), (positive | ~doubtful).float(), reduction="sum"
    )
    return (found + (per_positive * positive).sum()) / positive.sum().clamp(min=1)
