from pathlib import Path

import numpy as np
import pytest

from conformance.files import bundled
from conformance.files.discovery import find_case_files
from conformance.numerics.dtypes import DTYPES
from conformance.options import Options
from conformance.shrink.cuts import cuts
from conformance.shrink.draft import Draft, Given
from conformance.shrink.lifting import draft_of
from conformance.shrink.values import complexity
from conformance.shrink.writing import HEADER, case_text, comment
from conformance.spec.casefile import load_case_file
from conformance.spec.generators import special_values
from conformance.spec.inputs import input_sets
from conformance.spec.suite import Suite
from tests.helpers import evaluate, variants


def read_back(draft):
    text = HEADER + case_text(draft.whole_case("c"))
    [variant] = load_case_file(Path("f.yaml"), text.encode())
    return variant


def test_a_variant_of_each_bundled_case_survives_as_a_case_of_its_own():
    suite = Suite(options=Options(files=["*"])).load(find_case_files([bundled.CASES]))
    small = [v for v in suite if sum(x.tensor.type.size for x in v.operands) < 1500]
    usual = [v for v in small if len(v.program.nodes) < 40 and not (v.finish or v.case.raises)]
    chosen = {(v.path, v.line, bool(v.gradient)): v for v in usual if len(v.operands) < 40}
    assert len(chosen) > 250
    for variant in chosen.values():
        arrays = next(input_sets(variant, 0)).arrays
        again = read_back(draft_of(variant, arrays))
        assert again.ops == variant.ops, variant.id
        assert [x.type for x in again.program.outputs] == [x.type for x in variant.program.outputs]
        if variant.gradient:  # Its results come in the order of the inputs.
            assert len(again.results) >= len(variant.results), variant.id
            continue
        results = evaluate(again.program, next(input_sets(again, 0)).arrays)
        for got, wanted in zip(results, evaluate(variant.program, arrays), strict=True):
            np.testing.assert_array_equal(got.mid, wanted.mid, variant.id)


@pytest.mark.parametrize(
    ("expr", "written"),
    [
        ("subtract(y=a, x=exp(b)) * 0.1", "(exp(x) - y) * 0.1"),
        ("(lambda e: e / e)(exp(a))", "(lambda t: t / t)(exp(x))"),
        ("split(a, 2)[1][::-1]", "split(x, num_or_size_splits=2)[1][::-1]"),
        ("gather(a, [1, 0])", "gather(x, y)"),
        (
            "(lambda e: cond(a[0] > 0, lambda: e, lambda: -b))(exp(a))",
            "(lambda t: cond(x[0] > 0.0, lambda: t, lambda: -y))(exp(x))",
        ),
    ],
)
def test_how_a_program_is_written(expr, written):
    [variant] = variants(expr, {"a": {"shape": [2]}, "b": {"shape": [2]}})
    assert draft_of(variant).case("c")["expr"] == written


@pytest.mark.parametrize("dtype", DTYPES.values(), ids=str)
def test_values_are_written_bit_for_bit(dtype):
    values = dtype.store(special_values(dtype.real))
    values = np.concatenate([values, -values] if dtype.inexact else [values])
    draft = Draft({"a": Given(dtype, values.shape, values=values)}, {}, ("a",))
    assert read_back(draft).operands[0].tensor.literal.tobytes() == values.tobytes()


def test_a_note_stays_a_comment():
    assert comment("a\ncases: []\u2028b") == "# a\\ncases: []\\u2028b\n"


@pytest.mark.parametrize("length", [0, 1, 2, 3, 8, 101])
def test_cuts_are_shorter_and_can_drop_either_end(length):
    found = [list(kept) for kept in cuts(length)]
    assert all(0 < len(kept) < length for kept in found)
    if length > 1:
        assert [*range(length - 1)] in found
        assert [*range(1, length)] in found


def test_plain_numbers_come_first():
    numbers = [0.0, -0.0, 1.0, -1.0, 2.0, 3.0, 2.0**-100, 0.1, np.nan]
    costs = [complexity(np.array(x)) for x in numbers]
    assert costs == sorted(set(costs))
