"""Programs with a raw op. A worker gives their types, and eager on the CPU is their oracle."""

from dataclasses import replace

import numpy as np

from conformance.checks.expected import allowance_without_a_rule
from conformance.checks.mismatch import eager_results
from conformance.checks.trial import Trial
from conformance.checks.wire import unpack
from conformance.common.places import Located
from conformance.common.problems import SpecError
from conformance.devices.process import Raised
from conformance.ir.inputs import InputSet, stream
from conformance.ir.operand import Operand
from conformance.ir.tensors import TensorType
from conformance.numerics.bounded import Bounded, distance_moved
from conformance.numerics.dtypes import DTYPES
from conformance.results.record import Finding

_NUDGES = 8


def finish_program(trial: Trial) -> Finding | None:
    """Puts the whole variant in the trial, or says why there is none."""
    types: list[list[TensorType]] = []
    while (variant := trial.variant).finish:
        static = replace(variant, operands=tuple(map(_with_all_that_is_known, variant.operands)))
        probe = replace(trial, variant=static)
        try:
            probe.trace(next(probe.input_sets()))
            found = trial.worker.request("result_types")
        except Raised:
            if variant.demands.raises:
                return None
            trial.inputs, trial.action = probe.inputs, probe.action
            raise
        name = variant.program.nodes[-1].op.name
        if not all(x in DTYPES and shape is not None and None not in shape for x, shape in found):
            message = f"the type of the result of {name} does not follow from those of its operands"
            return Finding(status="skip", message=message)
        try:
            types.append([TensorType(DTYPES[x], tuple(shape)) for x, shape in found])
            whole = variant.finish(types)
        except (Located, SpecError) as error:
            return Finding(status="error", message=f"an error in the case: {error}")
        if whole is None:
            return Finding(status="skip", message="no float or complex input reaches such a result")
        trial.variant = whole
    return None


def _with_all_that_is_known(operand: Operand) -> Operand:
    """A literal becomes a constant, since the raw op may need it as an axis or a shape."""
    return replace(operand, mode="parameter" if operand.tensor.literal is None else "constant")


def as_eager_has_it(trial: Trial, inputs: InputSet) -> list[Bounded] | str:
    """Eager's results, or why there are none.

    No error rule is known, so each element may also be off by a multiple of how far it moves when
    the inputs move by about an ULP.
    """
    results = eager_results(trial, inputs)
    if isinstance(results, str):
        return results
    outputs = trial.variant.results
    if [x[:2] for x in results] != [(x.dtype.name, x.shape) for x in outputs]:
        return "eager gives other dtypes or shapes than tracing does"
    centres = [x.dtype.widen(unpack(got)) for x, got in zip(outputs, results, strict=True)]
    moves = [np.zeros(x.shape, x.dtype.radius_type) for x in outputs]
    rng = stream(trial.variant, trial.seed, "nudges")
    with np.errstate(all="ignore"):
        for _ in range(_NUDGES):
            nudged = eager_results(trial, _nudged(trial, inputs, rng))
            if isinstance(nudged, str):
                return nudged
            for x, centre, move, got in zip(outputs, centres, moves, nudged, strict=True):
                np.maximum(move, distance_moved(x.dtype.widen(unpack(got)), centre), out=move)
        return [
            allowance_without_a_rule(x.dtype, centre, move)
            for x, centre, move in zip(outputs, centres, moves, strict=True)
        ]


def _nudged(trial: Trial, inputs: InputSet, rng: np.random.Generator) -> InputSet:
    arrays = []
    for tensor, array in inputs.by_tensor(trial.variant).items():
        dtype = tensor.dtype
        if dtype.inexact:
            factors = 1 + 3 * dtype.roundoff * rng.uniform(-1, 1, array.shape).astype(dtype.work)
            array = dtype.store(dtype.widen(array) * factors)
        arrays.append(array)
    return InputSet(inputs.name, arrays)
