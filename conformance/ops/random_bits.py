"""The raw output of the counter-based generators, which is known bit for bit."""

from typing import Annotated, Literal

import numpy as np

from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.dtypes import DTYPES, DType
from conformance.ops.record import Op
from conformance.ops.requiring import checked_shape, require
from conformance.problems import Mistake
from conformance.program.tensors import Tensor, TensorType
from conformance.rng.counter_based import philox_bits, threefry_bits

_UINT64 = DTYPES["uint64"]
# Each one's bits, and the 64-bit words of its counter.
_ALGORITHMS = {"philox": (philox_bits, 2), "threefry": (threefry_bits, 1)}

Algorithm = Literal["philox", "threefry"]
Words = Annotated[Tensor, _UINT64]


def _bits_type(shape: list[int], dtype: DType) -> TensorType:
    sizes = checked_shape(shape)
    if dtype.kind != "int" or dtype.storage.itemsize < 4:
        raise Mistake(f"the dtype must be an integer of 32 or 64 bits, not {dtype}")
    return TensorType(dtype, sizes)


def _require_words(name: str, x: Tensor, *counts: int) -> None:
    fits = x.dtype is _UINT64 and x.rank == 1 and x.shape[0] in counts
    require(fits, f"the {name} must be uint64[{counts[0]}], not {x}")


def _bits(
    algorithm: str, state: list[int], unsure: bool, shape: list[int], dtype: DType
) -> list[Bounded]:
    """The next state, and the bits. A state is the key, then the counter from its low word up."""
    generate, words = _ALGORITHMS[algorithm]
    counter = sum(word << 64 * i for i, word in enumerate(state[1 : 1 + words]))
    bits, counter = generate(state[0], counter, tuple(shape), dtype.storage.itemsize)
    after = np.array([state[0], *(counter >> 64 * i & 2**64 - 1 for i in range(words))], np.uint64)
    undefined = np.array(unsure)
    return [
        Bounded.exact_unless(undefined, _UINT64, after),
        Bounded.exact_unless(undefined, dtype, bits.astype(dtype.storage)),
    ]


def _generator_type(
    algorithm: Algorithm, initial_state: Words, shape: list[int], dtype: DType = DTYPES["uint32"]
) -> list[TensorType]:
    _require_words("state", initial_state, 1 + _ALGORITHMS[algorithm][1])
    return [initial_state.type, _bits_type(shape, dtype)]


def _generator(
    policy: Policy, algorithm: str, initial_state: Bounded, shape: list[int], dtype: DType
) -> list[Bounded]:
    unsure = bool(initial_state.undefined.any())
    return _bits(algorithm, initial_state.mid.tolist(), unsure, shape, dtype)


def _stateless_type(
    shape: list[int], key: Words, counter: Words, alg: Algorithm, dtype: DType = _UINT64
) -> TensorType:
    _require_words("key", key, 1)
    _require_words("counter", counter, _ALGORITHMS[alg][1], 2)
    return _bits_type(shape, dtype)


def _stateless(
    policy: Policy, shape: list[int], key: Bounded, counter: Bounded, alg: str, dtype: DType
) -> Bounded:
    unsure = bool(key.undefined.any() or counter.undefined.any())
    return _bits(alg, [*key.mid.tolist(), *counter.mid.tolist()], unsure, shape, dtype)[1]


OPS = [
    Op(
        "rng_bit_generator",
        "rng_bit_generator",
        _generator_type,
        _generator,
        lambda *_, initial_state, **__: initial_state,
        "rng-bit-generator",
    ),
    Op(
        "stateless_random_bits",
        "stateless_random_bits",
        _stateless_type,
        _stateless,
        lambda *_, key, counter, **__: [*key, *counter],
        "rng-bit-generator",
    ),
]
