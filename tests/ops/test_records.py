"""An op's record is all that generating, editing, printing and running it needs."""

from pathlib import Path

import pytest

from conformance.ir.editing import Edit
from conformance.ir.graph import Graph
from conformance.ir.python_source import PythonSource
from conformance.ir.variant import Variant
from conformance.ops import OPS, UNEXPLORED
from conformance.sources.cases.casefile import load_case_file
from conformance.sources.cases.writing import HEADER, case_text
from conformance.sources.generated.choices import Chooser
from conformance.sources.generated.programs import add_call

# These take a generator's words, compile-time constants alone, or a function of scalars.
NOT_GENERATED = {
    "rng_bit_generator",
    "stateless_random_bits",
    "concat_offset",
    "map",
    "with_layout",
}
# These give a list. The rules of the ops that read one call them.
NOT_GENERATED |= {"TensorArray", "TensorArray.write", "TensorArray.unstack"}
NOT_GENERATED |= {"TensorArray.scatter", "TensorArrayV3"}
NOT_GENERATED |= UNEXPLORED
GENERATED = sorted({x.name for x in OPS.builtin.values() if x.family != "random"} - NOT_GENERATED)


def calls_of(name):
    for seed in range(2000):
        chooser = Chooser(f"{name}{seed}")
        if result := add_call(chooser, OPS[name], chooser.x):
            inputs = [x.tensor for x in chooser.operands]
            program = Graph.pruned(inputs, chooser.builder.nodes, [result])
            yield Edit().apply(Variant.of("f/c", program, chooser.operands))


@pytest.mark.parametrize("name", GENERATED)
def test_a_generated_call_is_written_as_a_case_that_gives_it_back(name):
    variant = next(calls_of(name))
    [again] = load_case_file(Path("f.yaml"), (HEADER + case_text(variant, "c")).encode())
    assert PythonSource(again).function() == PythonSource(variant).function()


def test_the_graph_op_types_are_those_that_tensorflow_uses(runner):
    types = [x for op in set(OPS.builtin.values()) for x in op.graph_op_types]
    assert len(types) == len(set(types))
    for name in (x for x in GENERATED if OPS[x].graph_op_types):
        proofs = (runner.find(x, "faulty").finding.proof for x in calls_of(name))
        seen = (x.kernels for x, _ in zip(filter(None, proofs), range(60), strict=False))
        assert any({*kernels} & {*OPS[name].graph_op_types} for kernels in seen), name
