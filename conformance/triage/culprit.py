"""Reproducers for a wrong node of a model, on the very values that the node had."""

import re
from collections.abc import Iterator
from contextlib import suppress

from conformance.backends.lowered import Lowered
from conformance.backends.protocol import Died, Raised
from conformance.common.problems import CannotRun
from conformance.ir.parts import Part
from conformance.judge.steps.bench import Bench, Host
from conformance.judge.steps.faults import Fault
from conformance.oracle.compare import compare
from conformance.oracle.dtypes import Array
from conformance.oracle.spread import STEPS_BACK
from conformance.oracle.tensors import Tensor
from conformance.triage.script import NoScript, Probe, Script
from conformance.triage.wrong_values import checking_the_worst

_NO_KERNEL = re.compile(
    "Could not find device|No registered|No OpKernel|not supported|only support"
)


def narrow(bench: Bench, fault: Fault) -> None:
    """Gives the fault the fewest nodes that still show it."""
    for part in () if fault.is_narrowed else _cones(bench, fault):
        with suppress(Raised, Died, CannotRun):
            if not (
                fault.expected and fault.admits(bench.run(part, _given(bench, fault))[fault.tensor])
            ):
                fault.part, fault.is_narrowed = part, True
                return


def _cones(bench: Bench, fault: Fault) -> Iterator[Part]:
    """The node alone, and then with ever more of those that lead to it."""
    assert fault.part
    nodes, beside = {fault.node}, set(fault.part.nodes)
    for depth in range(2 * STEPS_BACK[-1] + 1):
        part = Part.of(bench.model, list(nodes), [fault.tensor], keeps_sizes=False)
        if depth in (0, *STEPS_BACK, 2 * STEPS_BACK[-1]):
            yield part
        makers = (bench.model.makers.get(x) for node in nodes for x in node.operands)
        if not (more := {x for x in makers if x in beside and x} - nodes):
            yield part
            return
        nodes |= more


def _given(bench: Bench, fault: Fault) -> dict[Tensor, Array]:
    return bench.model.inputs | bench.model.constants | fault.values


def in_eager(bench: Bench, fault: Fault) -> Array | str | None:
    """What the host's kernels give for the wrong tensor, or why they give nothing."""
    with suppress(Raised, Died, CannotRun):
        if fault.part and not bench.model.has_modules:
            host = Host(bench, part := fault.part.only_for(fault.tensor), _given(bench, fault))
            results, _ = host.plain({})
            if not host.refused:
                return results[part.outputs[0]]
            x, error = next(iter(host.refused.items()))
            cause = "has no kernel for" if _NO_KERNEL.search(error) else "raises an error in"
            return f"eager {cause} {bench.model.makers[x].op.name} here"
    return None


def module(bench: Bench, fault: Fault) -> str | None:
    """The fault's nodes as a module, if they are all StableHLO's."""
    if not (fault.part and fault.part.variant.is_a_module):
        return None
    inputs = fault.part.input_set(_given(bench, fault))
    return str(Lowered.as_written(fault.part.variant, inputs).module)


def raw_script(bench: Bench, fault: Fault) -> Script:
    """A script of TensorFlow's own nodes, where no case can say it. Raises `NoScript`."""
    part, expected = fault.part, fault.expected
    if not (part and expected):
        raise NoScript("it is judged by statistics or residuals, and fails only within the model")
    inputs = part.input_set(_given(bench, fault))
    source = bench.backend.source(part.variant, inputs)
    picked = source.call() + source.pick(part.results.index(fault.tensor))
    call = f"result = {source.as_numpy(picked)}"
    if fault.kind == "shape":
        verdict = f"got, expected = result.shape, {expected.shape}\nright = got == expected"
    else:
        worst = compare(fault.got, expected, signed_zeros=False).worst
        verdict = checking_the_worst(
            fault.got, expected, [x.position for x in worst], signed_zeros=False
        )
    return Script.of(part.variant, source, Probe(inputs, call, verdict))
