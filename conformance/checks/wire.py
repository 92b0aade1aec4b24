"""Arrays as the plain data that a worker takes."""

import numpy as np

from conformance.devices.worker.serving import Packed
from conformance.numerics.dtypes import DTYPES, Array, DType


def pack(dtype: DType, array: Array) -> Packed:
    return dtype.name, array.shape, array.tobytes()


def unpack(packed: Packed) -> Array:
    name, shape, data = packed
    return np.frombuffer(data, DTYPES[name].storage).reshape(shape)
