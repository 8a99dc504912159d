import numpy as np
import pytest

from mot.appearance.loading import load_embedder
from mot.appearance.similarity import unit_vectors
from mot.config.settings import EmbedderSettings
from mot.errors import ModelError
from tests.scenes import picture, seen


@pytest.mark.parametrize("kind", ["siamese", "osnet"])
def test_each_person_is_most_like_themselves(kind, request):
    name = kind if kind == "siamese" else str(request.getfixturevalue("osnet"))
    embedder = load_embedder(EmbedderSettings(name=name), "cpu")
    people = {who: (100 + 120 * who, 300) for who in range(4)}
    boxes = seen(*people.values()).boxes
    first = unit_vectors(embedder.embed(picture(people), boxes))
    second = unit_vectors(embedder.embed(picture(people) // 10 * 9, boxes + np.array([3, -4, 5, 2])))
    assert (first @ second.T).argmax(axis=1).tolist() == [0, 1, 2, 3]


def test_a_broken_onnx_file_is_named(tmp_path):
    (tmp_path / "reid.onnx").write_text("not a network")
    with pytest.raises(ModelError, match=r"reid\.onnx is not an ONNX embedder"):
        load_embedder(EmbedderSettings(name=str(tmp_path / "reid.onnx")), "cpu")
