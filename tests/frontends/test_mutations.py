"""Harvesting patterns, and changing them."""

from contextlib import suppress

import pytest

from conformance.common.problems import BadInput, SpecError
from conformance.frontends.generate.corpus import Corpus
from conformance.frontends.generate.extremes import at_an_extreme, extremes_in
from conformance.frontends.generate.harvesting import sources_under
from conformance.frontends.generate.mutations import mutant
from conformance.frontends.generate.resizing import MOST_ELEMENTS, small_enough
from conformance.frontends.stablehlo.programs import pieces_of_module
from conformance.ir.inputs import input_sets
from conformance.ir.module_text import module_text
from conformance.judge.expected import expected_results
from conformance.ops.domain import Choices
from conformance.oracle.bounded import Policy
from conformance.oracle.compare import compare
from tests.helpers import variants

HLO = """
HloModule m
sum { a = f32[] parameter(0)  b = f32[] parameter(1)  ROOT c = f32[] add(a, b) }
body {
  s = (s32[], f32[6,4]) parameter(0)
  i = s32[] get-tuple-element(s), index=0
  v = f32[6,4] get-tuple-element(s), index=1
  ROOT t = (s32[], f32[6,4]) tuple(s32[] add(i, s32[] constant(1)), f32[6,4] add(v, v))
}
cond {
  s = (s32[], f32[6,4]) parameter(0)
  i = s32[] get-tuple-element(s), index=0
  ROOT p = pred[] compare(i, s32[] constant(2)), direction=LT
}
ENTRY e {
  x = f32[6,4] parameter(0)
  zero = f32[] constant(0)
  s = (s32[], f32[6,4]) tuple(s32[] constant(0), x)
  w = (s32[], f32[6,4]) while(s), condition=cond, body=body
  y = f32[6,4] get-tuple-element(w), index=1
  p = f32[9,4] pad(y, zero), padding=1_2x0_0
  ROOT r = f32[4,4] reduce-window(p, zero), window={size=3x1 stride=2x1}, to_apply=sum
}
"""


def test_each_kind_of_file_is_found_once(tmp_path):
    cc = f'const char* a = R"({HLO})"; auto b = R"hlo({HLO} )hlo"; auto c = R"(CHECK: add)";'
    (tmp_path / "a_test.cc").write_text(cc)
    (tmp_path / "two.mlir").write_text("module {}\n// -----\nmodule @other {}")
    (tmp_path / "cases.yaml").write_text("version: 1\ncases: []")
    (tmp_path / "other.yaml").write_text("jobs: []")
    (tmp_path / "never_run.py").write_text("raise SystemExit")
    assert [x.kind for x in sources_under([tmp_path])] == ["hlo", "cases", "mlir", "mlir"]


@pytest.mark.parametrize(("name", "cause"), [("", "holds no module"), ("gone", "no such file")])
def test_a_path_without_patterns_is_refused(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        sources_under([tmp_path / name])


def drawn(count, make):
    for number in range(count):
        with suppress(SpecError):
            yield make(Choices(str(number)))


def test_the_extremes_of_a_call_come_from_its_arguments():
    inputs = {"x": {"shape": [5, 3]}, "at": {"dtype": "int32", "shape": [2], "range": [0, 4]}}
    [variant] = variants("roll(gather(x, at), 1, 0)", inputs)
    found = list(drawn(250, lambda pick: at_an_extreme(pick, variant).apply(variant)))
    shapes = {tuple(x.tensor.shape for x in each.operands[:2]) for each in found}
    assert shapes >= {((5, 0), (2,)), ((5, 3), (0,))}
    narrow = [x for x in found if x.operands[1].tensor.dtype.name == "int16"]
    assert any(max(x.operands[0].tensor.shape, default=0) > 32767 for x in narrow)
    assert any(abs(x.program.nodes[-1].arguments["shift"]) >= 2**32 for x in found)
    assert not extremes_in(variant) - {x for x in extremes_in(variant) if x[1] == "axis"}
    assert len({x for each in found for x in extremes_in(each)}) > 20


def test_only_a_mutant_that_is_rewritten_anew_is_mutated_again():
    [first], [usual], [new] = (
        variants(x, {"x": {"shape": [3]}}) for x in ("erf(x)", "atan(x)", "cosh(x)")
    )
    corpus = Corpus()
    corpus.learn(first, ["a"], is_a_mutant=False)
    corpus.learn(usual, ["a"], is_a_mutant=True)
    corpus.learn(new, ["a", "b"], is_a_mutant=True)
    assert {op for x in drawn(30, corpus.mutant) for op in x.ops} == {"erf", "cosh"}


@pytest.fixture(scope="module")
def read():
    pytest.importorskip("jax")
    from conformance.backends.worker.stablehlo.flattening import read

    return read


@pytest.mark.slow
def test_a_large_pattern_gets_shorter_axes(read):
    text = HLO.replace("[6,4]", "[6,40000]").replace("9,4]", "9,40000]").replace("4,4]", "4,40000]")
    [piece] = pieces_of_module(read(text.encode(), True))
    variant = small_enough(piece)
    assert variant.operands[0].tensor.shape[0] == 6
    assert 0 < variant.results[0].type.size <= MOST_ELEMENTS


@pytest.mark.slow
def test_a_mutated_module_means_to_xla_what_it_means_to_the_oracle(read):
    from conformance.backends.worker.compilers.pjrt import Compiler
    from conformance.backends.worker.stablehlo.parsing import Unreadable

    [piece] = pieces_of_module(read(HLO.encode(), True))
    parent, compiler, texts = small_enough(piece), Compiler("cpu", 0), set()
    for variant in drawn(40, lambda pick: mutant(pick, parent, parent)):
        inputs = next(input_sets(variant, 0))
        arrays, program = inputs.by_tensor(variant), variant.program
        text = module_text(program.nodes, program.inputs, program.outputs, arrays)
        with suppress(Unreadable, SpecError):
            read(text.encode())
            expected = expected_results(variant.on(arrays, Policy()), inputs, Policy())
            got = compiler.compile(text, [])([arrays[x] for x in program.inputs])
            assert not any(compare(*pair).wrong for pair in zip(got, expected, strict=True)), text
            texts.add(text)
    assert len(texts) > 12
