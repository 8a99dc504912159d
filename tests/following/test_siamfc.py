import numpy as np
import pytest

from mot.core.geometry import iou
from mot.errors import ModelError
from mot.following.siamfc import SiamFCFollower
from mot.networks.files import SHIPPED
from mot.networks.parts import load_part
from mot.networks.runtime import TorchNetwork, load_network
from tests.scenes import picture, seen


def test_it_corrects_each_box_of_a_batch_and_knows_who_has_gone():
    follower, before = SiamFCFollower(), {0: (100, 200), 1: (300, 300), 2: (500, 400)}
    boxes = seen(*before.values()).boxes
    after = {0: (116, 205), 1: (286, 290)}
    found, scores = follower.follow(picture(after), list(follower.templates(picture(before), boxes)), boxes)
    assert (iou(found[:2], seen(*after.values()).boxes).diagonal() > 0.8).all()
    assert scores[:2].min() > 0.8 and scores[2] < 0.3


PARTS = {"exemplar": "follower", "search": "follower", "embedder": "embedder", "alexnet-search": "siamfc-alexnet"}


@pytest.mark.parametrize(("part", "file"), [*PARTS.items(), ("goturn-current", "goturn")])
def test_the_torch_path_of_gpus_agrees_with_openvino(part, file):
    weights, random = SHIPPED / f"{file}.safetensors", np.random.default_rng(0)
    module, example = load_part(part, weights)
    arrays = [tensor.numpy() for tensor in example]
    inputs = [
        (random.random((5, *a.shape[1:])) * (255 if a.dtype == np.uint8 else 0.2)).astype(a.dtype) for a in arrays
    ]
    expected = TorchNetwork(module, "cpu")(*inputs)
    error = load_network(part, weights, "cpu")(*inputs) - expected
    assert np.linalg.norm(error) < 0.05 * np.linalg.norm(expected)  # some CPUs compute in bfloat16


def test_the_wrong_kind_of_weights_is_named():
    with pytest.raises(ModelError, match="holds EmbedderNetwork, not FollowerNetwork"):
        SiamFCFollower(weights=str(SHIPPED / "embedder.safetensors"))


def test_shipped_weights_are_small_and_each_has_a_card_with_terms():
    weights = list(SHIPPED.glob("*.safetensors"))
    sizes = {path.stem: path.stat().st_size for path in weights}
    assert sizes["follower"] + sizes["embedder"] < 3e6 and sum(sizes.values()) < 12e6
    restricted = {path.stem for path in weights if "non-commercial" in path.with_suffix(".md").read_text()}
    assert restricted == {"goturn", "mdnet", "siamfc-alexnet", "people"}  # the last learned from COCO, as YOLO did
