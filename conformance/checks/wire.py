"""Programs and arrays as the plain data that a worker takes."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from typing import Any

import numpy as np

from conformance.graph.draws import generator_states
from conformance.graph.gradient import Gradient
from conformance.graph.nodes import Graph
from conformance.numerics.dtypes import DTYPES, Array, DType
from conformance.program.tensors import Shape, Tensor, map_leaves

Packed = tuple[str, Shape, bytes]


def pack(dtype: DType, array: Array) -> Packed:
    return dtype.name, array.shape, array.tobytes()


def unpack(packed: Packed) -> Array:
    name, shape, data = packed
    return np.frombuffer(data, DTYPES[name].storage).reshape(shape)


def describe(
    graph: Graph,
    parameters: Mapping[Tensor, bool],
    constants: Mapping[Tensor, Array],
    gradient: Gradient | None = None,
) -> dict[str, Any]:
    """`parameters` says of each whether its sizes are hidden. `constants` are inputs, too."""
    numbers: dict[Tensor, int] = defaultdict(count().__next__)

    def plain(value: object) -> dict[str, Any]:
        if isinstance(value, Graph):
            return describe(value, dict.fromkeys(value.inputs, False), {})
        return {"tensor": numbers[value]} if isinstance(value, Tensor) else {"dtype": str(value)}

    literals = {x: np.asarray(x.literal) for x in graph.constants}
    return {
        "parameters": [
            (numbers[x], x.dtype.name, [None] * x.rank if hidden else x.shape)
            for x, hidden in parameters.items()
        ],
        "constants": {numbers[x]: pack(x.dtype, a) for x, a in {**literals, **constants}.items()},
        "nodes": [
            {
                "op": node.op.tensorflow,
                "arguments": map_leaves(node.passed, (Tensor, DType, Graph), plain),
                "results": [numbers[x] for x in node.results],
                "types": [(x.dtype.name, x.shape) for x in node.results],
            }
            for node in graph.nodes
        ],
        "states": len(generator_states(graph)),
        "outputs": None if graph.unfinished else [numbers[x] for x in graph.outputs],
        "gradient": gradient
        and {
            "sources": [numbers[x] for x in gradient.sources],
            "cotangents": {numbers[x]: place for x, place in gradient.cotangents.items()},
        },
    }
