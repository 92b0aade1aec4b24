"""A traced model's nodes as variants, in the ops of case files."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.editing import Edit
from conformance.ir.model import Model
from conformance.ir.parts import Part, leaving, numeric
from conformance.ir.variant import Variant
from conformance.oracle.tensors import Tensor

_NODES_IN_A_PIECE = 12


def pieces_of_model(model: Model) -> Iterator[Variant]:
    """Runs of its nodes, on generated floats. None has the user's weights or data."""
    nodes = [
        x for x in model.main.nodes if not (x.has_effect or model.static.issuperset(x.results))
    ]
    for start in range(0, len(nodes), _NODES_IN_A_PIECE):
        run = nodes[start : start + _NODES_IN_A_PIECE]
        part = Part.of(model, run, numeric(leaving(model.main, run)))
        if part.outputs and all(x.has_known_shape and x.is_numeric for x in part.inputs):
            ones = {x: np.broadcast_to(np.ones((), x.dtype.storage), x.shape) for x in part.inputs}
            with suppress(SpecError):
                variant = part.as_a_case(ones, "")
                floats = (x for x in variant.operands if x.tensor.dtype.inexact)
                free = {x.tensor: replace(x, tensor=Tensor(x.tensor.type)) for x in floats}
                yield Edit(operands=free).apply(variant)
