"""The child process that converts one of our own networks."""

from pathlib import Path

from mot.networks.conversion import MODEL_FILE, run_converter
from mot.networks.openvino import import_openvino
from mot.networks.parts import load_part


def convert(weights: Path, folder: Path, part: str) -> None:
    openvino = import_openvino()
    network, example = load_part(part, weights)
    shapes = [[-1, *tensor.shape[1:]] for tensor in example]
    if part == "heads":  # it takes whole frames
        shapes = [[1, -1, -1, 3]]
    model = openvino.convert_model(network, example_input=example, input=shapes)
    openvino.save_model(model, folder / MODEL_FILE, compress_to_fp16=False)


if __name__ == "__main__":
    run_converter(convert)
