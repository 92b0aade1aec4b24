"""The bindings of StableHLO's ops, against the XLA in jaxlib and against answers by hand."""

from itertools import product

import numpy as np
import pytest

from conformance.common.problems import SpecError
from conformance.frontends.stablehlo.importing import graph_of
from conformance.ir.module_text import module_text
from conformance.judge.steps.evaluating import Evaluator
from conformance.ops.direct import CORRECTLY_ROUNDED
from conformance.ops.stablehlo.specification import KINDS
from conformance.ops.stablehlo.table import BINDINGS
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.compare import compare, wrong_elements
from conformance.oracle.dtypes import BOOL, FLOAT32
from conformance.oracle.profiles import bundled_profile
from conformance.oracle.ranking import ranks
from tests.helpers import variants

jax = pytest.importorskip("jax")
pytestmark = pytest.mark.slow
lax, jnp = jax.lax, jax.numpy

from conformance.backends.worker.compilers.pjrt import Compiler  # noqa: E402
from conformance.backends.worker.stablehlo.flattening import read  # noqa: E402

POLICY = Policy(profile=bundled_profile("xla-cpu"))
RNG = np.random.default_rng(0)
X, Y = RNG.normal(size=(2, 4, 6)).astype(np.float32)
WHOLE, FEW = RNG.integers(-99, 99, (4, 6), np.int32), RNG.integers(3, size=(4, 6), dtype=np.int32)
Z = (X + 1j * Y).astype(np.complex64)
IMAGE, FILTERS = (RNG.normal(size=x).astype(np.float32) for x in ((4, 4, 7, 6), (6, 2, 2, 3)))
SQUARE = (X[:, :4] / 4 + 2 * np.eye(4)).astype(np.float32)
AT = np.array([0, 3, 3, 1, 9, -7], np.int32)


def module(parameters, result, body):
    return f"func.func @main({parameters}) -> ({result}) {{\n{body}\n}}"


def results_of(text, *arrays, policy=POLICY):
    graph = graph_of(read(text.encode()))
    given = [
        Bounded.exact(x.dtype, y, "parameter") for x, y in zip(graph.inputs, arrays, strict=True)
    ]
    return graph, Evaluator(policy).results(graph, given)


def pooled(x, start, combine, padding="SAME", **steps):
    return lax.reduce_window(x, start, combine, (2, 3), (1, 2), padding, **steps)


def solved(a, b):
    flags = ("left_side", "lower", "transpose_a")
    ways = (dict(zip(flags, x, strict=True)) for x in product([True, False], repeat=3))
    return [
        lax.linalg.triangular_solve(a, b, **x, conjugate_a=True, unit_diagonal=x["lower"])
        for x in ways
    ]


FUNCTIONS = {
    "integers": (
        lambda x, n: (lax.clz(x), lax.population_count(x), lax.rem(x, n + 1), x // 7),
        WHOLE,
        FEW,
    ),
    "shifts": (
        lambda x, n: [
            f(x, 20 * n)
            for f in (lax.shift_left, lax.shift_right_logical, lax.shift_right_arithmetic)
        ],
        WHOLE,
        FEW,
    ),
    "bools": (
        lambda a, b: (a ^ b, ~a, lax.max(a, b), lax.lt(a, b), a @ b.T, a.any(0)),
        FEW > 0,
        WHOLE > 0,
    ),
    "floats": (
        lambda x, y: (
            lax.cbrt(x),
            lax.round(4 * x),
            lax.clamp(-0.5, x, y),
            lax.erf(x),
            lax.logistic(x),
        ),
        X,
        Y,
    ),
    "complex": (
        lambda z: (lax.max(z, z[::-1]), lax.abs(z), jnp.fft.fft(z), jnp.fft.irfft(z), z.prod(0)),
        Z,
    ),
    "movement": (
        lambda x: (lax.pad(x, 7.0, [(1, -1, 1), (-2, 0, 2)]), x[::-1, 1::2].T, jnp.tri(4, 6) + x),
        X,
    ),
    "windows": (
        lambda x, at: (
            lax.dynamic_slice(x, at[3:5], (2, 3)),
            lax.dynamic_update_slice(x, -x[:2, :2], at[:2]),
        ),
        X,
        AT,
    ),
    "gather": (lambda x, at: (x[at], jnp.take_along_axis(x, at[None] % 4, 0)), X, AT),
    "scatter": (
        lambda x, at: [
            f(x.T[:, 0])
            for f in (x[0].at[at].add, x[0].at[at].mul, x[0].at[at].max, x[0].at[at].subtract)
        ],
        X,
        AT,
    ),
    "argmax": (
        lambda x, n: (x.argmax(1), n.argmin(0), lax.reduce(n, 0, lax.bitwise_xor, [1])),
        X,
        FEW,
    ),
    "logaddexp": (lambda x: lax.reduce(x, np.float32(-np.inf), jnp.logaddexp, [0, 1]), X),
    "pooling": (
        lambda x: (
            pooled(x, -np.inf, lax.max),
            pooled(x, 0.0, lax.add, [(1, 0), (2, 1)], base_dilation=(2, 1), window_dilation=(1, 2)),
        ),
        X,
    ),
    "ties in pooling": (
        lambda x, g: jax.vjp(lambda y: pooled(y, -np.inf, lax.max), x)[1](g[:, :3]),
        FEW.astype(np.float32),
        Y,
    ),
    "sort": (
        lambda n, x: (*lax.sort([n, x], 0), *lax.sort([n, -x, x], num_keys=2), *lax.top_k(x, 3)),
        FEW,
        X,
    ),
    "sort with NaN": (lambda x: jnp.argsort(x), np.where(FEW, X, np.nan)),
    "products": (
        lambda x, n: (
            jnp.einsum("ab,ac->cb", x, x),
            jnp.dot(n, n.T, preferred_element_type="int32"),
        ),
        X,
        WHOLE.astype(np.int8),
    ),
    "convolution": (
        lambda x, w: lax.conv_general_dilated(
            x, w, (2, 1), [(1, -1), (2, 2)], (1, 2), (2, 1), feature_group_count=2
        ),
        IMAGE,
        FILTERS,
    ),
    "solve": (
        solved,
        np.stack([SQUARE + 0.1j * SQUARE.T] * 2).astype(np.complex64),
        np.stack([Z[:, :4], Z[:, 2:]]),
    ),
    "control": (
        lambda x, n: (
            lax.fori_loop(0, n[0, 0] + 2, lambda i, y: y + x[i], x[0]),
            lax.switch(n[0, 1], [jnp.sin, jnp.cos, jnp.abs], x),
        ),
        X,
        FEW,
    ),
}
MATRIX, VECTOR = "tensor<4x6xf32>", "tensor<4xf32>"
BOUNDED = "tensor<?x6xf32, #stablehlo.bounds<4, ?>>"
NORM = "{epsilon = 0.01 : f32, feature_index = 0}"
TEXTS = {
    "batch norm": (
        module(
            f"%x: {MATRIX}, %g: {MATRIX}, %v: {VECTOR}",
            f"{MATRIX}, {MATRIX}, {VECTOR}",
            f"""%y:3 = "stablehlo.batch_norm_training"(%x, %v, %v) {NORM}
              : ({MATRIX}, {VECTOR}, {VECTOR}) -> ({MATRIX}, {VECTOR}, {VECTOR})
            %d:3 = "stablehlo.batch_norm_grad"(%x, %v, %y#1, %y#2, %g) {NORM}
              : ({MATRIX}, {VECTOR}, {VECTOR}, {VECTOR}, {MATRIX}) -> ({MATRIX}, {VECTOR}, {VECTOR})
            return %y#0, %d#0, %d#1 : {MATRIX}, {MATRIX}, {VECTOR}""",
        ),
        *(X, Y, X[:, 0]),
    ),
    "a bounded size": (
        module(
            f"%x: {MATRIX}, %n: tensor<i32>",
            "tensor<6xf32>",
            f"""%y = stablehlo.set_dimension_size %x, %n, dim = 0
              : ({MATRIX}, tensor<i32>) -> {BOUNDED}
            %zero = stablehlo.constant dense<0.0> : tensor<f32>
            %sum = stablehlo.reduce(%y init: %zero) applies stablehlo.add across dimensions = [0]
              : ({BOUNDED}, tensor<f32>) -> tensor<6xf32>
            return %sum : tensor<6xf32>""",
        ),
        *(X, np.int32(3)),
    ),
    "a composite, a tuple and a branch": (
        module(
            f"%x: {MATRIX}, %p: tensor<i1>",
            MATRIX,
            f"""%t = stablehlo.tuple %p, %x : tuple<tensor<i1>, {MATRIX}>
            %y = stablehlo.get_tuple_element %t[1] : (tuple<tensor<i1>, {MATRIX}>) -> {MATRIX}
            %z = "stablehlo.if"(%p) ({{
              %a = stablehlo.composite "my.op" %y {{decomposition = @inner}}
                : ({MATRIX}) -> {MATRIX}
              stablehlo.return %a : {MATRIX}
            }}, {{ stablehlo.return %x : {MATRIX} }}) : (tensor<i1>) -> {MATRIX}
            return %z : {MATRIX} }}
            func.func private @inner(%x: {MATRIX}) -> {MATRIX} {{
            %y = chlo.square %x : {MATRIX} -> {MATRIX}
            return %y : {MATRIX}""",
        ),
        *(X, np.True_),
    ),
}


@pytest.fixture(scope="module")
def compiler():
    with jax.enable_x64(False):
        yield Compiler("cpu", 0)


@pytest.mark.parametrize("name", [*FUNCTIONS, *TEXTS])
def test_it_admits_what_xla_gives_for_the_reprinted_module_and_little_else(compiler, name):
    text, *arrays = (FUNCTIONS | TEXTS)[name]
    if callable(text):  # For a CPU, JAX would call LAPACK.
        text = (
            jax.jit(text, keep_unused=True)
            .trace(*arrays)
            .lower(lowering_platforms=("tpu",))
            .as_text()
        )
    graph, balls = results_of(text, *arrays)
    run = compiler.compile(module_text(graph.nodes, graph.inputs, graph.outputs, {}), [])
    for got, ball in zip(run(list(map(np.asarray, arrays))), balls, strict=True):
        assert got.shape == ball.shape
        assert not compare(got, ball).wrong
        spoiled = (
            ~got if got.dtype == bool else got * 1.02 + 1e-3 if ball.dtype.inexact else got + 1
        )
        may_win = (ball.radius > 1e-3) & ("ties" in name)
        assert (wrong_elements(spoiled.astype(got.dtype), ball) | may_win).all()


def sorted_by(comparison, keys, is_stable):
    kind = f"tensor<{len(keys)}xf32>"
    body = f"""%i = stablehlo.iota dim = 0 : {kind}
    %r:2 = "stablehlo.sort"(%x, %i) ({{
    ^bb0(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>, %d: tensor<f32>):
      %p = stablehlo.compare {comparison} : (tensor<f32>, tensor<f32>) -> tensor<i1>
      stablehlo.return %p : tensor<i1>
    }}) {{is_stable = {str(is_stable).lower()}}} : ({kind}, {kind}) -> ({kind}, {kind})
    return %r#1 : {kind}"""
    return results_of(module(f"%x: {kind}", kind, body), np.float32(keys))[1][0]


@pytest.mark.parametrize(
    ("comparison", "keys", "is_stable", "right", "wrong"),
    [
        ("LT, %a, %b", [2, 1, 2], True, [[1, 0, 2]], [[1, 2, 0]]),
        ("LT, %a, %b", [2, 1, 2], False, [[1, 0, 2], [1, 2, 0]], [[0, 1, 2]]),
        ("LE, %a, %b", [2, 1, 2], True, [[1, 0, 2], [1, 2, 0]], [[0, 1, 2]]),
        ("LT, %a, %b", [2, np.nan, 1], True, [[0, 1, 2], [2, 0, 1]], [[0, 1, 3]]),
        ("LT, %a, %b", [0.0, -0.0, -1], True, [[2, 0, 1]], [[2, 1, 0]]),
        ("LT, %a, %b, TOTALORDER", [np.nan, 0.0, -0.0], True, [[2, 1, 0]], [[1, 2, 0]]),
    ],
)
def test_a_sort_has_the_answers_that_its_comparator_leaves_open(
    comparison, keys, is_stable, right, wrong
):
    ball = sorted_by(comparison, keys, is_stable)
    assert not any(compare(np.float32(x), ball).wrong for x in right)
    assert all(compare(np.float32(x), ball).wrong for x in wrong)


def test_an_element_that_is_known_roughly_may_pass_several_others():
    keys = Bounded(FLOAT32, np.array([1.0, 2.0, 3.0, 4.0, 5.0]), np.array([3.5, 0, 0, 0, 0]))

    def is_less(first, second):
        x, y = keys.at(first), keys.at(second)
        return Bounded.exact_unless(abs(x.mid - y.mid) < x.radius + y.radius, BOOL, x.mid < y.mid)

    [found] = ranks(is_less, [keys], 0, is_stable=True)
    assert not found.mid[0] < found.mid[3]


@pytest.mark.parametrize("length", [1, 2, 7, 33, 100])
def test_any_length_is_sorted(length):
    keys = np.random.default_rng(length).integers(9, size=length)
    ball = sorted_by("GT, %a, %b", keys, is_stable=True)
    assert ball.mid.tolist() == np.argsort(-keys, kind="stable").tolist()
    assert not ball.radius.any()


@pytest.mark.parametrize(("start", "combine"), [(3, lax.add), (0, lax.sub)])
def test_a_reduction_that_depends_on_its_order_has_no_right_answer(start, combine):
    text = jax.jit(lambda x: lax.reduce(x, np.int32(start), combine, [0, 1])).lower(WHOLE).as_text()
    assert results_of(text, WHOLE)[1][0].undefined


def test_a_window_that_juts_out_is_applied_in_part_or_not_at_all():
    numbers = lax.ScatterDimensionNumbers((0,), (), (0,))
    arrays = np.int32([1, 2, 3]), np.int32([2]), np.int32([10, 20])
    [ball] = results_of(
        jax.jit(lambda *x: lax.scatter_add(*x, numbers)).lower(*arrays).as_text(), *arrays
    )[1]
    assert [compare(np.int32([1, 2, x]), ball).wrong for x in (3, 13, 23)] == [0, 0, 1]


@pytest.mark.parametrize("promise", ["unique_indices", "indices_are_sorted"])
def test_a_broken_promise_about_indices_leaves_no_right_answer(promise):
    text = jax.jit(lambda x, at: x.at[at].add(1, **{promise: True})).lower(X, AT).as_text()
    with pytest.raises(SpecError, match="any result is right"):
        results_of(text, X, AT)


def test_the_default_precision_is_the_devices_own():
    short = Policy(default_matmul_bits=11)
    for precision, is_admitted in ("default", True), ("highest", False):
        text = (
            jax.jit(jnp.dot, static_argnames="precision")
            .lower(X, Y.T, precision=precision)
            .as_text()
        )
        got = X.astype(np.float16).astype(np.float32) @ Y.T
        assert (not compare(got, results_of(text, X, Y.T, policy=short)[1][0]).wrong) == is_admitted
        assert compare(got, results_of(text, X, Y.T)[1][0]).wrong


def test_each_op_of_the_specification_is_bound_or_is_known_not_to_be():
    followed = "after_all case composite constant get_tuple_element if tuple while"
    opaque = "custom_call infeed outfeed recv send rng uniform_dequantize uniform_quantize"
    unbound = {x for x in KINDS if f"stablehlo.{x}" not in BINDINGS}
    collectives = {
        x for x in unbound if x.startswith(("all_", "async_", "collective_", "reduce_sc"))
    }
    assert unbound - collectives == {*followed.split(), *opaque.split()}


@pytest.mark.parametrize("op", [x for x in CORRECTLY_ROUNDED if x.startswith("stablehlo.")])
def test_the_quick_reference_gives_a_value_that_the_binding_admits(op):
    arrays = {"sqrt": [abs(X)], "convert": [X], "negate": [X], "select": [FEW > 0, X, Y]}
    given = arrays.get(op.removeprefix("stablehlo."), [X, Y])
    types = [f"tensor<4x6x{'i1' if x.dtype == bool else 'f32'}>" for x in given]
    names = [f"%x{n}" for n in range(len(given))]
    body = f'%y = "{op}"({", ".join(names)}) : ({", ".join(types)}) -> {types[-1]}'
    parameters = ", ".join(map("{}: {}".format, names, types))
    text = module(parameters, types[-1], f"{body}\nreturn %y : {types[-1]}")
    _, [expected] = results_of(text, *given)
    assert not compare(CORRECTLY_ROUNDED[op](*given), expected).wrong


@pytest.mark.parametrize("word", ["stablehlo.custom_call @f()", r'"stablehlo.custom\\5Fcall"()'])
def test_a_case_cannot_make_a_custom_call(word):
    with pytest.raises(ValueError, match="may not hold"):
        variants(f"stablehlo.inline([x], 'x0', '{word}')", {"x": {"shape": [2]}})
