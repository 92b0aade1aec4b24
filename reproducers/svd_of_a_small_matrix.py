# svd is wrong for a matrix with a small norm, and NaN for one with a huge norm.
# The fault is in the kernel of `Svd`.
# The documentation says: "Computes the singular value decompositions of one or more matrices."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# factorizations/scaled/dtype=float32,op=svd,scale=small_matrix on cpu, with TensorFlow 2.22.1
# the residual A - U S V' of svd is too large for 3 of 3 in the batch (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(
    [
        [
            [1.771226e-08, -2.2889326e-09, -6.236645e-12],
            [-2.2889326e-09, 1.984577e-08, -3.7176457e-09],
            [-6.236645e-12, -3.7176457e-09, 1.9899296e-08],
        ],
        [
            [2.1087255e-08, 3.364989e-10, 8.676609e-11],
            [3.364989e-10, 2.1628653e-08, -2.8723537e-09],
            [8.676609e-11, -2.8723537e-09, 1.6915301e-08],
        ],
        [
            [2.256216e-08, -1.7702576e-10, 2.8203948e-09],
            [-1.7702576e-10, 1.9385503e-08, 1.7973618e-09],
            [2.8203948e-09, 1.7973618e-09, 2.0483446e-08],
        ],
    ],
    np.float32,
)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.linalg.svd(tensor=x)
    return [y[1], y[0], y[2]]


with tf.device("CPU:0"):
    results = f(x)

SINGULAR = 2 * 50


def norm(x):
    return np.asarray(np.abs(x).sum(-2).max(-1, initial=0))


def adjoint_of(x):
    return np.asarray(np.conj(np.swapaxes(x, -1, -2)))


def in_range(a, tiny):
    """Whether it is finite, and small enough that its factors and their products are too."""
    return np.asarray(norm(a) * max(*a.shape[-2:], 1) <= 1 / tiny)


def _allowing(judged, allowance, *residuals):
    return [(x, np.where(judged, allowance, np.inf)) for x in residuals]


def _relative(error, a, u, tiny):
    return np.asarray(norm(error) / np.maximum(norm(a), tiny / u))


def _orthogonality(q):
    return norm(adjoint_of(q) @ q - np.eye(q.shape[-1]))


def _violations(holds, axes, judged):
    """A count, for what must hold exactly."""
    return _allowing(judged, 0, np.sum(~holds, axes))


def _lost_nans(operands, *results):
    """A NaN that goes in must show in some result, though no one says in which element."""
    has_nan = sum(np.isnan(x).any((-2, -1)) for x in operands)
    shows = sum(~np.isfinite(x).all((-2, -1)) | (not x.size) for x in results)
    return _allowing(np.asarray(True), 0, np.asarray((has_nan > 0) & (shows == 0)))


def of_svd(u, tiny, s, left, right, tensor, **_):
    judged, k = (in_range(tensor, tiny), s.shape[-1])
    product = left[..., :k] * s[..., None, :] @ adjoint_of(right[..., :k])
    errors = (_relative(tensor - product, tensor, u, tiny), *map(_orthogonality, (left, right)))
    residuals = _allowing(judged, SINGULAR * max(tensor.shape[-2:]) * u, *errors)
    residuals += _violations(~(np.diff(s, append=0) > 0), -1, judged)
    return residuals + _lost_nans([tensor], s[..., None], left, right)


got, allowance = of_svd(
    5.960464477539063e-08,
    1.1754943508222875e-38,
    np.asarray(results[1]).astype(np.longdouble),
    np.asarray(results[0]).astype(np.longdouble),
    np.asarray(results[2]).astype(np.longdouble),
    tensor=np.asarray(x[:3, :3, :3]).astype(np.longdouble),
    full_matrices=False,
    compute_uv=True,
)[0]
expected = f"a residual of at most {allowance}"
right = np.all((got <= allowance) | (allowance == np.inf))

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
