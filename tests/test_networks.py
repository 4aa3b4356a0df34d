from dataclasses import replace

import numpy as np
import pytest
import torch

from raygpr.core.anchors import anchors
from raygpr.models import cnn1d, cpyolox, svit
from raygpr.models.blocks import SPP, focus
from raygpr.models.detection_loss import ciou_loss, simota
from raygpr.training.muon import orthogonalised
from raygpr.training.presets import design
from raygpr.training.step import ClassifierLoss, DetectorLoss, Schedule, Trainer

CPU = torch.device("cpu")


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def test_the_paper_presets_have_their_sizes():
    networks = cpyolox.CPYOLOX(cpyolox.PRESETS["paper"]), svit.SViT(svit.PRESETS["paper"])
    sizes = [sum(weight.numel() for weight in network.parameters()) for network in networks]
    assert sizes == [25_280_754, 7_226_117]
    with torch.inference_mode():
        assert networks[0](torch.zeros(1, 3, 416, 416)).shape == (1, 52**2 + 26**2 + 13**2, 6)
        assert networks[1](torch.zeros(2, 1, 224, 224)).shape == (2, 5)


@pytest.mark.parametrize(
    ("n_layers", "size"),
    [(3, 2_487_557), (6, 4_856_837), (9, 7_226_117), (12, 9_595_397), (15, 11_964_677)],
)
def test_each_svit_has_the_size_of_the_papers_table_6(n_layers, size):
    settings = design("svit", f"svit-{n_layers}", []).settings
    assert sum(weight.numel() for weight in svit.SViT(settings).parameters()) == size


@pytest.mark.parametrize(
    ("filters", "size"),
    [
        *zip(
            cnn1d.PAPER_FILTERS,
            [4_908, 5_708, 11_092, 13_972, 27_300, 38_180, 75_076, 117_316],
            strict=True,
        )
    ],
)
def test_each_1d_cnn_of_the_papers_table_1_has_its_size(filters, size):
    network = cnn1d.CNN1D(replace(cnn1d.PRESETS["paper"], filters=filters))
    assert sum(weight.numel() for weight in network.parameters()) == size
    assert network(torch.zeros(3, 1, 512)).shape == (3, 4)


@pytest.mark.parametrize("n_rows", [4, 12, 40])
def test_every_output_on_a_strip_has_an_anchor(n_rows):
    network = cpyolox.CPYOLOX(cpyolox.PRESETS["compact"])
    outputs = network(torch.zeros(2, network.settings.in_channels, n_rows, 256))
    assert outputs.shape[1] == len(anchors(n_rows, 256, network.levels))


def test_focus_equals_folding_the_pixels_and_then_convolving():
    convolution, images = focus(3, 8, (2, 2))[0], torch.randn(1, 3, 16, 16)
    fold = torch.nn.PixelUnshuffle(2)
    folded = torch.nn.functional.conv2d(fold(images), fold(convolution.weight), padding=1)
    torch.testing.assert_close(convolution(images), folded)


def test_spp_pools_over_5_9_and_13_cells():
    block, images = SPP(8).eval(), torch.randn(1, 8, 20, 20)
    narrow = block.narrow(images)
    pools = [torch.nn.functional.max_pool2d(narrow, size, 1, size // 2) for size in (1, 5, 9, 13)]
    torch.testing.assert_close(block(images), block.join(torch.cat(pools, dim=1)))


@pytest.mark.parametrize(
    ("box", "loss"),
    [
        ([0, 0, 2, 2], 0),
        ([1, 1, 3, 3], 1 - 1 / 7 + 2 / 18),
        ([4, 0, 6, 2], 1 + 16 / 40),
        ([-1, 0, 3, 2], 0.5 + 0.041956**2 / 0.541956),
    ],
)
def test_ciou_has_its_known_values(box, loss):
    truth = torch.tensor([0.0, 0, 2, 2])
    assert ciou_loss(torch.tensor(box).float(), truth).item() == pytest.approx(loss, abs=1e-4)


def test_simota_gives_each_target_the_anchors_that_fit_it():
    places = torch.tensor(anchors(8, 80, ((8, 8),)))
    boxes = places[:, :2].repeat(1, 2) + torch.tensor([-0.5, -0.5, 0.5, 0.5])
    targets = torch.tensor([[8.0, 0, 32, 8, 0], [56, 0, 64, 8, 0], [0, 0, 0, 0, -1]])
    boxes[[1, 2]], boxes[7] = targets[0, :4], targets[1, :4]
    positive, chosen = simota(boxes[None], torch.full((1, 10, 1), 0.5), places, targets[None])
    assert positive[0].nonzero().flatten().tolist() == [1, 2, 7]
    assert chosen[positive].tolist() == [0, 0, 1]


@pytest.mark.parametrize("shape", [(16, 90), (90, 16)])
def test_muon_evens_out_an_updates_singular_values(shape):
    update = torch.randn(shape) * torch.logspace(0, 1, shape[1])
    assert torch.linalg.svdvals(orthogonalised(update[None])[0]).numpy() == pytest.approx(
        0.95, abs=0.3
    )


def test_the_detector_learns_where_a_bright_patch_is():
    settings = cpyolox.CPYOLOXSettings(1, 1, (16,) * 5, ((2, 2),) * 5, (1,) * 4, 1, 16)
    network = cpyolox.CPYOLOX(settings)

    def batch():
        images, starts = 0.1 * torch.randn(8, 1, 32, 96), torch.randint(80, (8,)).tolist()
        for image, start in zip(images, starts, strict=True):
            image[:, 8:24, start : start + 16] += 1
        return images, torch.tensor([[[start, 8.0, start + 16, 24, 0]] for start in starts])

    trainer = Trainer(DetectorLoss(network), Schedule(150, 1e-2), CPU)
    for _ in range(150):
        trainer.step(batch())
    images, targets = batch()
    outputs = network.eval()(images).detach().numpy()
    best = outputs[..., 4].argmax(axis=1)
    boxes = outputs[np.arange(8), best, :4] + np.tile(anchors(32, 96, network.levels)[best, :2], 2)
    assert boxes == pytest.approx(targets[:, 0, :4].numpy(), abs=4)


def test_the_classifier_learns_the_sign_of_an_echo():
    network = svit.SViT(svit.SViTSettings(2, 16, 8, 32, 32, 1, 2, 0.0))
    labels = torch.arange(64) % 2
    signal = (labels - 0.5)[:, None, None, None]
    trainer = Trainer(ClassifierLoss(network), Schedule(40, 1e-2), CPU)
    for _ in range(40):
        trainer.step((signal + torch.randn(64, 1, 16, 16), labels))
    assert network.eval()(signal + torch.randn(64, 1, 16, 16)).argmax(1).tolist() == labels.tolist()
