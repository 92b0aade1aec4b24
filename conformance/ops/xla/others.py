"""Factorisations, reduced precision, control flow, and hints that change no value."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.ops import branches, loops
from conformance.ops.domain import Fixed, Site, between, some_axes, square
from conformance.ops.matrices import factorizations
from conformance.ops.record import ANY_OPCODE, Op, Ops, Unrelated, by_residuals
from conformance.ops.steps import computed
from conformance.ops.validation import common_dtype, require
from conformance.ops.xla.slicing import xla_op
from conformance.oracle.bounded import Bounded, Policy, hair
from conformance.oracle.specials import spanning
from conformance.oracle.tensors import Tensor, TensorType

if TYPE_CHECKING:  # For the functions that run in the worker.
    import tensorflow as tf
    from tensorflow.compiler.tf2xla.python import xla


def _eigh_type(tensor: Tensor, lower: bool, max_iter: int, epsilon: float) -> list[TensorType]:
    return factorizations.eigh_type(tensor)


def _svd_type(tensor: Tensor, max_iter: int, epsilon: float) -> Any:
    return factorizations.svd_type(tensor, full_matrices=True)


def _reduce_precision(ops: Ops, operand: Tensor, exponent_bits: int, mantissa_bits: int) -> Any:
    """Rounds to even. What is too large becomes infinite, and what is too small zero."""
    exponent_bits, mantissa_bits = min(exponent_bits, 64), min(mantissa_bits, 64)

    def narrowed(values: Any) -> Any:
        gap = np.ldexp(np.ones_like(values), np.frexp(values)[1] - mantissa_bits - 1)
        near = np.rint(values / gap) * gap if mantissa_bits < dtype.precision - 1 else values
        if 2 ** (exponent_bits - 1) >= np.frexp(dtype.largest)[1]:
            return near
        top = 2.0 ** (2 ** (exponent_bits - 1))
        near = np.where(np.abs(near) >= top, near * np.inf, near)
        return np.where(np.abs(near) < 4 / top, near * 0, near)

    def reference(policy: Policy, x: Bounded) -> Bounded:
        """A subnormal is rounded at the dtype's own spacing. NaN and "even" need a mantissa."""
        mid = narrowed(x.mid)
        low, high = (narrowed(x.mid + side * x.radius) for side in (-1, 1))
        is_open = x.unbounded | ((x.mid != 0) & (np.abs(x.mid) < dtype.tiny))
        is_open |= (np.isnan(mid) | (np.abs(np.frexp(x.mid)[0]) == 0.75)) & (not mantissa_bits)
        either_zero = (mid == 0) & (x.radius > 0) & (x.radius >= np.abs(x.mid))
        result = Bounded(dtype, mid, np.where(is_open, np.inf, hair(dtype) * either_zero))
        return spanning(result, (x.radius > 0) & (low < high) & ~is_open, low, high)

    dtype = operand.dtype
    fits = dtype.kind == "float" and 1 <= exponent_bits <= 64 and mantissa_bits >= 0
    require(fits, f"{operand} cannot have those bits")
    return computed(ops, reference, operand.type, operand)


def _broadcast_helper(ops: Ops, lhs: Tensor, rhs: Tensor, broadcast_dims: list[int]) -> Any:
    """The operand of lower rank gets axes of size 1, unless it is a scalar."""
    common_dtype([lhs, rhs])
    low, high = sorted([lhs, rhs], key=lambda x: x.rank)
    fits = [high.shape[n] for n in broadcast_dims if 0 <= n < high.rank] == [*low.shape]
    require(fits and broadcast_dims == sorted({*broadcast_dims}), f"{low} does not lie in {high}")
    if not low.rank:
        return [lhs, rhs]
    wide = ops.reshape(low, [n if at in broadcast_dims else 1 for at, n in enumerate(high.shape)])
    return [wide, high] if low is lhs else [high, wide]


def _barrier(ops: Ops, input: Unrelated) -> Any:
    return list(input)


def _sharding(ops: Ops, input: Tensor) -> Any:
    return input


def _tf_self_adjoint_eig(tensor: Any, lower: bool, max_iter: int, epsilon: float) -> Any:
    # TensorFlow does not infer even the ranks of the results, which later ops may need.
    values, vectors = xla.self_adjoint_eig(tensor, lower, max_iter, epsilon)
    return tf.ensure_shape(values, tensor.shape[:-1]), tf.ensure_shape(vectors, tensor.shape)


def _tf_svd(tensor: Any, max_iter: int, epsilon: float) -> Any:
    values, *vectors = xla.svd(tensor, max_iter, epsilon)
    axes = [None] * tensor.shape.rank
    return tf.ensure_shape(values, axes[1:]), *(tf.ensure_shape(x, axes) for x in vectors)


def _tf_reduce_precision(operand: Any, exponent_bits: int, mantissa_bits: int) -> Any:
    return xla.reduce_precision(operand, exponent_bits, mantissa_bits)


def _tf_broadcast_helper(lhs: Any, rhs: Any, broadcast_dims: Any) -> Any:
    dims = tf.constant(broadcast_dims, tf.int32)
    results = xla.gen_xla_ops.xla_broadcast_helper(lhs, rhs, dims)
    # The op has no shape function, and many others need a rank.
    ranks = [x.shape.rank and max(lhs.shape.rank, rhs.shape.rank) for x in (lhs, rhs)]
    return [tf.ensure_shape(x, [None] * rank) for x, rank in zip(results, ranks, strict=True)]


def _tf_barrier(input: Any) -> Any:
    return xla.optimization_barrier(*input)


def _tf_sharding(input: Any) -> Any:
    return xla.sharding(input)


def _traced_on(function: Any, operands: Any) -> Any:
    with tf.init_scope():
        specs = [tf.TensorSpec(x.shape, x.dtype) for x in operands]
        return tf.function(function, autograph=False).get_concrete_function(*specs)


def _tf_xla_cond(pred: Any, true_fn: Any, false_fn: Any, captured: Any) -> Any:
    taken, other = _traced_on(true_fn, captured), _traced_on(false_fn, captured)
    results = xla.gen_xla_ops.xla_if(pred, captured, taken, other, [x.dtype for x in taken.outputs])
    # The kernel reads an attribute that the op's definition lacks.
    shapes = [x.shape for x in taken.outputs]
    results[0].op._set_shape_list_attr("output_shapes", shapes)
    results = list(map(tf.ensure_shape, results, shapes))
    return results if results[1:] else results[0]


def _tf_xla_while_loop(cond: Any, body: Any, loop_vars: Any, captured: Any) -> Any:
    state, count = [*loop_vars, *captured], len(loop_vars)
    step = _traced_on(lambda *xs: [*body(*xs), *xs[count:]], state)
    return xla.while_loop(state, _traced_on(cond, state), step)[:count]


def _renamed(op: Op, name: str, tensorflow: Any, graph_type: str) -> Op:
    changes = {"name": f"xla.{name}", "tensorflow": tensorflow, "otherwise": None, "gradient": None}
    domain = {**op.domain, "maximum_iterations": None}
    return replace(op, domain=domain, gradient_is_tensorflows=False, **changes).in_graphs(
        graph_type
    )


def _factorization(op: Op, name: str, tensorflow: Any, graph_type: str) -> Op:
    suited = factorizations.GENERAL if name == "svd" else factorizations.SYMMETRIC
    op = replace(_renamed(op, name, tensorflow, graph_type), generators=suited)
    return op.with_domain(
        None if name == "svd" else square, max_iter=Fixed(100), epsilon=Fixed(1e-7)
    )


def _some_part(site: Site) -> Any:
    site.chosen["broadcast_dims"] = axes = sorted(some_axes(site))[: site.x.rank - 1]
    return site.new_input(site.x.dtype, tuple(site.x.shape[n] for n in axes))


OPS = [
    _factorization(
        by_residuals("", _eigh_type, factorizations.eigh, factorizations.OF_EIGH, "Eigh", None),
        "self_adjoint_eig",
        _tf_self_adjoint_eig,
        "XlaSelfAdjointEig",
    ),
    _factorization(
        by_residuals("", _svd_type, factorizations.svd, factorizations.OF_SVD, "while", None),
        "svd",
        _tf_svd,
        "XlaSvd",
    ),
    xla_op(
        "reduce_precision",
        _tf_reduce_precision,
        _reduce_precision,
        "reduce-precision",
        "XlaReducePrecision",
    ).with_domain(exponent_bits=between(2, 9), mantissa_bits=between(1, 12)),
    xla_op(
        "broadcast_helper",
        _tf_broadcast_helper,
        _broadcast_helper,
        ANY_OPCODE,
        "XlaBroadcastHelper",
    ).with_domain(rhs=_some_part),
    xla_op(
        "optimization_barrier", _tf_barrier, _barrier, "opt-barrier", "XlaOptimizationBarrier"
    ).with_domain(input=lambda site: [site.x]),
    xla_op("sharding", _tf_sharding, _sharding, ANY_OPCODE, "XlaSharding"),
    _renamed(branches.OPS[0], "cond", _tf_xla_cond, "XlaIf"),
    _renamed(loops.OPS[0], "while_loop", _tf_xla_while_loop, "XlaWhile"),
]
