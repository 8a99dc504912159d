#!/usr/bin/env python3
"""Quantise the shipped people detector to int8, beside its weights. Run it whenever those change."""

from mot.networks.people_runtime import SHIPPED_INT8, SHIPPED_WEIGHTS
from mot.training.people.export import export

if __name__ == "__main__":
    export(SHIPPED_WEIGHTS, SHIPPED_INT8.parent, SHIPPED_INT8.name)
