# XLA gives the eigenvalues of a complex matrix as reals, and TensorFlow reads them as complex
# numbers.
# The fault is in the kernel of `SelfAdjointEigV2`.
# The documentation says: "Computes the eigen decomposition of a batch of self-adjoint matrices."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# factorizations/square/dtype=complex64,n=8,op=eigh on cpu, with TensorFlow 2.22.1
# the residual A - V E V' of eigh is too large for 3 of 3 in the batch (input set: definite)
# also wrong: the residual values out of order of eigh
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import base64
import os
import sys
import zlib

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

a = np.frombuffer(
    zlib.decompress(
        base64.b64decode("""
eJw1lH1MW1UYhxEGZFJKbDCsTnQlMgfK5pwUyj1vWxdNQGCJbMZ2yhLqxHTDBWSGfUTQhJaBoeJG
yUadEMHY4RRtxeDuebvBpmxjqygIOHAhCkw6SBcTqQTr1Nv33v+f39c5575XpDFE/ffl17Zi6moV
KLcgmu87BYMxJ7HE6+LZg5t85TYPjG51sZXL+zB4dC2PTirBrx0P4+TMdUYczoX+1P+v05X2Jnzn
3oNdrxjxou0Ms29uEivM69AfzIcfMhd5z/Co6BjLxE9uJ6P6hfdlPyQOjiZmSXk8MWr91WgLBE95
xJSRRaG8zwlRikr0D3GxXTyOjiNDoE8yIeVk5MeJw2etiZLOW5oL7MOrV/DzpbPswngLJlSfxndO
n8f9d/vhjdospH5IOWU/kTgY9j8o6TTl3eF7irbAGq0J0uZj2Kfex8TUhhl5F6B+jHIC+QFxGLsu
QdJRJFTA0q2DrOcPIzcc2y3vCbQLUD+gnLIfJ473DC1LO7dVfYTNGx8FOgdOe8q7APUDyonkB8Rh
kM1JOq7JSK4496Iw6E33uXeO42xhI/7sWI+7CzKwTAxw1fZr7OM1GvC6JqClxoKB6/5zipUUqO8r
Z8TpM0fTJJ22HCOrtzjwJVuCfu7JaN+u0uOonldhZX0RZhwawprpSpa8Kd53O3aWd09+yckPiAOd
RSXpbFCFmffdm3x97gA8rnkK3VNfofZAHe59zcDSDd1QcXCJ9WV1iJQTyE9PHFvuUEo66alV/VbP
Xj4Xdoj2711iKY/D9oVGPiEMQOiaG6gfp5xAfkAcW+tYkXbKaWhlxrPjOHxFiYbA899YV3Twqz0N
aBe5H1BOID+BONCVhiWdJ7Z/APsamrjCkoaN1bHynnm0i576IeVk5KcjjsUWRN6ZcOI8vlhjBjoH
Tnsy2kWgfkg5kfyQOHxmZqO0T00wcg8yOr/FyZ4W1B3xwzbFDhzV/MLDUxdF4yPPQWboZRjxneDZ
qh3wT6eVJ5q+wNWOMRj58R4kDg5fipL0dlbPC2/XNuDC4d9ZnO0h1m++hO1/m/iZ4lpcMObjvPNV
zJltZ9k/zeK9GSYgPyAOAuYCSadsg9JX32nndpOSjzcOQ0muk+cG+jF7WmQl2+6yB7S9YPqrGCin
QH6cOBZ23pF61YXaWErZAHSpb3HvoUWmtGpx87QFQ0935wnFRUj9kHIy8kPisDc5PvIfmarmE1Ee
Fn3sdVy9UcjMgzZWeKCV0y5I/eScsh8njtd9dr+kox1bxnPOeL7r5G/Y3Jwk0p5Au3DqxyknkB8n
juXuT5J0bl7uhamtS4zOAWhPpF3kfkA5GfkJxPEb6si7/xc41MfG
""")
    ),
    np.complex64,
).reshape([3, 8, 8])


@tf.function(jit_compile=True, autograph=False)
def f(a):
    y = tf.linalg.eigh(tensor=a)
    return y


with tf.device("CPU:0"):
    results = f(a)

EIGEN = 2 * 60


def norm(x):
    return np.asarray(np.abs(x).sum(-2).max(-1, initial=0))


def adjoint_of(x):
    return np.asarray(np.conj(np.swapaxes(x, -1, -2)))


def hermitian(x, lower=True):
    """The matrix that one triangle of `x` stands for."""
    half = np.tril(x, -1) if lower else np.triu(x, 1)
    diagonal = np.where(np.eye(x.shape[-1], dtype=bool), x, 0)
    return np.asarray(half + adjoint_of(half) + np.where(diagonal.imag == 0, diagonal, np.nan))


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


def of_eigh(u, tiny, e, v, tensor, lower=True, **_):
    a = hermitian(tensor, lower)
    judged = in_range(a, tiny)
    error = _relative(a - v * e[..., None, :] @ adjoint_of(v), a, u, tiny)
    residuals = _allowing(judged, EIGEN * a.shape[-1] * u, error, _orthogonality(v))
    residuals += _violations(~(np.diff(e.real) < 0), -1, judged)
    return residuals + _lost_nans([hermitian(tensor.real, lower)], e[..., None], v)


got, allowance = of_eigh(
    5.960464477539063e-08,
    1.1754943508222875e-38,
    np.asarray(results[0]).astype(np.clongdouble),
    np.asarray(results[1]).astype(np.clongdouble),
    tensor=np.asarray(a[:3, :8, :8]).astype(np.clongdouble),
)[0]
expected = f"a residual of at most {allowance}"
right = np.all((got <= allowance) | (allowance == np.inf))

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
