"""The child process that converts one of our own networks."""

from pathlib import Path

from mot.networks.conversion import MODEL_FILE, run_converter, to_openvino
from mot.networks.openvino import import_openvino
from mot.networks.parts import load_part


def convert(weights: Path, folder: Path, part: str, name: str = MODEL_FILE) -> None:
    network, example = load_part(part, weights)
    model = to_openvino(network, example, free_axes=(2, 3) if part == "people" else (0,))
    import_openvino().save_model(model, folder / name, compress_to_fp16=False)


if __name__ == "__main__":
    run_converter(convert)
