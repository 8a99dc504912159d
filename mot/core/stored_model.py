"""What every record that is stored as JSON builds on."""

import base64
import io
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

from mot.core.records import Array


def _decoded(value: Any) -> Array:
    if isinstance(value, np.ndarray):
        return value
    try:
        return np.lib.format.read_array(io.BytesIO(base64.b64decode(value)), allow_pickle=False)
    except (TypeError, MemoryError) as error:
        raise ValueError("it is not an array") from error


def _encoded(array: Array) -> str:
    np.save(buffer := io.BytesIO(), array, allow_pickle=False)
    return base64.b64encode(buffer.getvalue()).decode()


StoredArray = Annotated[Any, PlainValidator(_decoded), PlainSerializer(_encoded)]  # NumPy's .npy, in base64


class Saved(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, hide_input_in_errors=True)
