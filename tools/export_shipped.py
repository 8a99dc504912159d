#!/usr/bin/env python3
"""Convert the default networks for OpenVINO, beside their weights. Run it whenever those change."""

from mot.networks.convert_part import convert
from mot.networks.files import SHIPPED
from mot.networks.people_runtime import SHIPPED_INT8, SHIPPED_WEIGHTS
from mot.networks.runtime import SHIPPED_PARTS
from mot.training.people.export import export

if __name__ == "__main__":
    for part, weights in SHIPPED_PARTS.items():
        convert(weights, SHIPPED, part, f"{part}.xml")
    export(SHIPPED_WEIGHTS, SHIPPED, SHIPPED_INT8.name)
