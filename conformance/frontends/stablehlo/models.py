"""A module as a model to verify, with the arrays of a file or generated ones."""

import hashlib
import pickle
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from conformance.common.problems import SpecError
from conformance.common.wording import counted
from conformance.frontends.stablehlo.importing import graph_of
from conformance.frontends.targets import MAX_INPUT_BYTES
from conformance.ir.graph import Node
from conformance.ir.model import Model
from conformance.ops.traced import instruction_op
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor

_INTEGERS = 8  # Generated ones are below this. StableHLO defines a result for any index.


def model_of_module(
    module: Mapping[str, Any], file: str, arrays: Sequence[Array] | None, seed: int
) -> Model:
    """Raises `SpecError`."""
    main, rng = graph_of(module, file), np.random.default_rng(seed)
    for x in (x for x in (*main.inputs, *main.outputs) if not x.is_numeric):
        raise SpecError(f"it takes or gives {x.dtype}, for which NumPy has no dtype")
    if not main.outputs:
        raise SpecError("it gives no tensor")
    if sum(x.type.nbytes for x in main.inputs) > MAX_INPUT_BYTES:
        raise SpecError(f"its inputs are past the limit of {MAX_INPUT_BYTES >> 30} GiB")
    if arrays is not None and len(arrays) != len(main.inputs):
        given = f"it takes {counted(len(main.inputs), 'array')}, and the file has {len(arrays)}"
        raise SpecError(f"the inputs do not fit: {given}")
    inputs = {
        x: _generated(x, rng) if arrays is None else _converted(x, f"arr_{number}", arrays[number])
        for number, x in enumerate(main.inputs)
    }
    whole = {"operands": list(main.inputs), "text": module["text"]}
    return Model(
        main,
        inputs,
        has_generated_inputs=arrays is None,
        arguments=main.inputs,
        result_names=[
            f"result {n}" if main.outputs[1:] else "result" for n in range(len(main.outputs))
        ],
        fingerprint=hashlib.sha256(
            pickle.dumps([module, *(x.tobytes() for x in inputs.values())])
        ).hexdigest(),
        as_given=[Node(instruction_op("module"), whole, whole, [*main.outputs])]
        if module["text"]
        else (),
    )


def _generated(x: Tensor, rng: np.random.Generator) -> Array:
    """A bounded axis is shorter than its bound, so that there is padding to be ignored."""
    shape = [
        (bound + 1) // 2 if n is None else n
        for n, bound in zip(x.sizes or (), x.shape, strict=True)
    ]
    if not x.dtype.inexact:
        return x.dtype.store(rng.integers(min(_INTEGERS, x.dtype.largest + 1), size=shape))
    values = rng.normal(size=shape)
    return x.dtype.store(
        values + 1j * rng.normal(size=shape) if x.dtype.kind == "complex" else values
    )


def _converted(x: Tensor, name: str, array: Array) -> Array:
    """NumPy saves float64 and int64 unless it is told otherwise, so those are narrowed."""
    sizes = zip(array.shape, x.sizes or (), x.shape, strict=False)
    fits = array.ndim == x.rank and all(
        n == size or (size is None and n <= most) for n, size, most in sizes
    )
    if fits and (x.dtype.kind == "complex" or array.dtype.kind != "c"):
        with np.errstate(all="ignore"):
            converted = array.astype(x.dtype.storage)
        if x.dtype.inexact or np.array_equal(converted, array):
            return converted
    given = f"{array.dtype}{list(array.shape)}"
    raise SpecError(f"the inputs do not fit: {name} is {given}, and the module takes {x}")
