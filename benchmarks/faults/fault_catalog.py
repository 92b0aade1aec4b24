"""Faults of the kinds that ports of a compiler have.

Each replaces one function of TensorFlow, and takes that function and then its arguments. It gives
the wrong result, or None where it is dormant.
"""

import math

import tensorflow as tf

FAULTS = {}


def fault(path, compile="jit"):
    """`compile` is the key of the device that the fault is planted in."""

    def register(function):
        FAULTS[function.__name__] = path, function
        return function

    return register


def with_gradient(y, change):
    return tf.custom_gradient(lambda v: (v, change))(y)


def through(dtype, x):
    """The barrier keeps the compiler from skipping the narrow type."""
    from tensorflow.compiler.tf2xla.python import xla

    return tf.cast(xla.optimization_barrier(tf.cast(x, dtype))[0], x.dtype)


def only(dtype, x, result):
    return result() if x.dtype == dtype else None


# Functions


@fault("math.exp")
def exp_overflows_early(exp, x):
    return only(tf.float32, x, lambda: tf.where(x > 88.4, math.inf, exp(x)))


@fault("math.expm1")
def expm1_subtracts_below_a_thousandth(expm1, x):
    return only(tf.float64, x, lambda: tf.where(abs(x) > 1e-3, tf.exp(x) - 1, expm1(x)))


@fault("math.log")
def log_is_off_just_above_one(log, x):
    return only(tf.float32, x, lambda: log(x) + tf.where((x > 1) & (x < 1.0001), 1e-9, 0.0))


@fault("math.sin")
def sin_reduces_large_arguments_in_float32(sin, x):
    reduced = lambda: tf.where(abs(x) > 3e4, tf.math.floormod(x, 2 * math.pi), x)  # noqa: E731
    return only(tf.float32, x, lambda: sin(reduced()))


@fault("math.cos")
def cos_has_one_bad_table_entry(cos, x):
    return only(tf.float16, x, lambda: cos(x) * tf.cast(tf.where(x == 2.71875, 1.01, 1.0), x.dtype))


@fault("math.atan")
def atan_goes_through_float32(atan, x):
    return only(tf.float64, x, lambda: through(tf.float32, atan(x)))


@fault("math.sqrt")
def sqrt_loses_negative_zero(sqrt, x):
    return only(tf.float32, x, lambda: tf.where(x == 0, 0.0, sqrt(x)))


@fault("math.rsqrt")
def rsqrt_lacks_a_newton_step(rsqrt, x):
    return only(tf.float32, x, lambda: rsqrt(x) * (1 + 2.0**-20))


@fault("math.erf")
def erf_saturates_early(erf, x):
    return only(tf.float32, x, lambda: tf.where(abs(x) > 3.3, tf.sign(x), erf(x)))


@fault("math.sigmoid")
def sigmoid_by_tanh_has_no_lower_tail(sigmoid, x):
    return only(tf.float32, x, lambda: tf.where(x < -17, 0.0, sigmoid(x)))


@fault("math.pow")
def pow_drops_the_sign_of_large_odd_powers(power, x, y):
    return only(tf.float32, x, lambda: tf.where(y > 16, abs(power(x, y)), power(x, y)))


@fault("math.atan2")
def atan2_ignores_negative_zero(atan2, y, x):
    return only(tf.float32, x, lambda: atan2(y, tf.where(x == 0, 0.0, x)))


@fault("math.round")
def round_takes_ties_away_from_zero(rounded, x):
    return only(tf.float64, x, lambda: tf.where(abs(x) % 1 == 0.5, x + tf.sign(x) / 2, rounded(x)))


@fault("math.floor")
def floor_goes_through_int32(floor, x):
    return only(tf.float64, x, lambda: tf.where(abs(x) < 2.0**33, through(tf.int32, floor(x)), x))


@fault("math.log")
def complex_log_has_its_cut_elsewhere(log, x):
    return only(tf.complex64, x, lambda: log(x * 1j) - 0.5j * math.pi)


@fault("math.abs")
def modulus_overflows(modulus, x):
    return only(tf.complex64, x, lambda: tf.sqrt(tf.math.real(x) ** 2 + tf.math.imag(x) ** 2))


@fault("nn.relu")
def relu_swallows_nan(relu, features):
    x = features
    return only(tf.bfloat16, x, lambda: tf.where(tf.math.is_nan(x), tf.zeros_like(x), relu(x)))


@fault("nn.relu6")
def relu6_passes_gradients_at_six(relu6, features):
    return only(tf.float32, features, lambda: tf.where(features == 6, features, relu6(features)))


@fault("math.tanh")
def complex_tanh_gradient_is_not_conjugated(tanh, x):
    def wrong():
        return with_gradient(tanh(with_gradient(x, tf.math.conj)), tf.math.conj)

    return only(tf.complex128, x, wrong)


@fault("math.softplus")
def softplus_gradient_is_off_in_half(softplus, features):
    wrong = lambda: with_gradient(softplus(features), lambda g: g * 1.02)  # noqa: E731
    return only(tf.float16, features, wrong)


# Integers, comparisons and conversions


@fault("math.floordiv")
def floordiv_truncates_in_int64(floordiv, x, y):
    return only(tf.int64, x, lambda: tf.truncatediv(x, y))


@fault("math.floormod")
def floormod_takes_unsigned_as_signed(floormod, x, y):
    signed = lambda: floormod(tf.cast(x, tf.int32), tf.cast(y, tf.int32))  # noqa: E731
    return only(tf.uint32, x, lambda: tf.cast(signed(), x.dtype))


@fault("math.multiply")
def multiply_saturates_in_int16(multiply, x, y):
    wide = lambda: multiply(tf.cast(x, tf.int32), tf.cast(y, tf.int32))  # noqa: E731
    return only(tf.int16, x, lambda: tf.saturate_cast(wide(), tf.int16))


@fault("bitwise.left_shift")
def shift_count_has_five_bits(shift, x, y):
    return only(tf.uint64, x, lambda: shift(x, y % 32))


@fault("math.less_equal")
def less_equal_is_not_greater(less_equal, x, y):
    return only(tf.float16, x, lambda: less_equal(x, y) | tf.math.is_nan(x))


@fault("math.equal")
def equal_compares_the_low_word(equal, x, y):
    return only(tf.int64, x, lambda: equal(tf.cast(x, tf.int32), tf.cast(y, tf.int32)))


@fault("cast")
def cast_to_bfloat16_takes_ties_up(cast, x, dtype):
    if (x.dtype, dtype) == (tf.float32, tf.bfloat16):
        odd = tf.bitcast(tf.bitwise.bitwise_or(tf.bitcast(x, tf.int32), 1), tf.float32)
        return cast(tf.where(tf.math.is_finite(x), odd, x), dtype)
    return None


@fault("bitcast")
def bitcast_joins_bytes_backwards(bitcast, input, type):
    return bitcast(input[..., ::-1], type) if type.size > input.dtype.size else None


@fault("where")
def where_multiplies_by_a_mask(where, condition, x, y):
    def wrong():
        chosen = where(condition, x, y)
        return where(tf.math.is_inf(x) & ~condition, tf.cast(math.nan, x.dtype), chosen)

    return only(tf.float64, x, wrong)


# Reductions and sorting


@fault("reduce_sum")
def long_half_sums_lose_their_last_term(total, input_tensor, axis=None, keepdims=False):
    x = input_tensor
    if x.dtype == tf.float16 and axis == 1 and x.shape.rank == 2 and x.shape[1] > 2048:
        return total(x[:, :-1], axis, keepdims)
    return None


@fault("reduce_max")
def max_starts_from_the_lowest_finite_value(largest, input_tensor, **options):
    x = input_tensor
    return only(tf.float32, x, lambda: tf.maximum(largest(x, **options), tf.float32.min))


@fault("reduce_min")
def min_skips_the_last_of_a_long_row(least, input_tensor, axis=None, keepdims=False):
    x = input_tensor
    if axis in (1, -1) and x.shape.rank == 2 and x.shape[1] > 1024 and x.shape[1] % 8:
        return least(x[:, :-1], axis, keepdims)
    return None


@fault("reduce_mean")
def mean_counts_in_bfloat16(mean, input_tensor, **options):
    result = mean(input_tensor, **options)
    count = tf.cast(tf.size(input_tensor) // tf.maximum(tf.size(result), 1), tf.float32)
    return only(tf.float32, input_tensor, lambda: result * (count / through(tf.bfloat16, count)))


@fault("reduce_any")
def any_reads_only_the_first_256(any_of, input_tensor, axis=None, keepdims=False):
    return any_of(input_tensor[..., :256], axis, keepdims) if axis == 1 else None


@fault("argmax")
def argmax_takes_the_last_of_a_tie(argmax, input, axis, **options):
    backwards = argmax(tf.reverse(input, [axis]), axis, **options)
    return only(tf.int32, input, lambda: input.shape[axis] - 1 - backwards)


@fault("math.cumsum")
def cumsum_loses_a_carry(cumsum, x, axis=0, exclusive=False, reverse=False):
    if x.shape[axis] > 2048 and x.shape.rank == 2 and axis == 1:
        return tf.concat([cumsum(p, 1, exclusive, reverse) for p in (x[:, :2048], x[:, 2048:])], 1)
    return None


@fault("math.cumprod")
def cumprod_in_reverse_is_never_exclusive(cumprod, x, axis=0, exclusive=False, reverse=False):
    return cumprod(x, axis, False, True) if exclusive and reverse else None


@fault("nn.softmax")
def softmax_is_not_shifted_upwards(softmax, logits, axis=None):
    lost = tf.reduce_max(logits, axis or 0, keepdims=True) < -200
    return only(tf.float32, logits, lambda: tf.where(lost, math.nan, softmax(logits, axis)))


@fault("sort")
def sort_compares_int64_as_float64(sort, values, axis=-1, direction="ASCENDING"):
    return only(tf.int64, values, lambda: through(tf.float64, sort(values, axis, direction)))


@fault("math.top_k")
def top_k_is_not_stable(top_k, input, k):
    values, indices = top_k(input[..., ::-1], k)
    return (values, input.shape[-1] - 1 - indices) if k > 16 else None


# Movement and indexing


@fault("transpose")
def transpose_drops_a_partial_tile(transpose, a, perm=None):
    if a.shape.rank == 2 and a.shape[1] and a.shape[1] > 128 and a.shape[1] % 32:
        return transpose(tf.pad(a[:, :-1], [[0, 0], [0, 1]]), perm)
    return None


@fault("pad")
def pad_reflects_symmetrically_at_the_end(pad, tensor, paddings, mode="CONSTANT", **options):
    if mode == "REFLECT" and tensor.dtype.is_integer:
        front = pad(tensor, [[before, 0] for before, _ in paddings], mode)
        return pad(front, [[0, after] for _, after in paddings], "SYMMETRIC")
    return None


@fault("reverse")
def reverse_swaps_the_parts_of_complex128(reverse, tensor, axis):
    x = reverse(tensor, axis)
    return only(tf.complex128, x, lambda: tf.complex(tf.math.imag(x), tf.math.real(x)))


@fault("tile")
def tile_gradient_takes_the_mean(tile, input, multiples):
    copies = math.prod(multiples)
    wrong = lambda: with_gradient(tile(input, multiples), lambda g: g / copies)  # noqa: E731
    return only(tf.float32, input, wrong)


@fault("gather")
def gather_indices_have_16_bits(gather, params, indices, **options):
    return gather(params, indices % 65536, **options)


@fault("scatter_nd")
def scatter_keeps_one_of_two_updates(scatter, indices, updates, shape):
    zeros = tf.zeros(shape, updates.dtype)
    return only(tf.int64, updates, lambda: tf.tensor_scatter_nd_update(zeros, indices, updates))


@fault("one_hot")
def one_hot_wraps_negative_indices(one_hot, indices, depth, **options):
    signed = not indices.dtype.is_unsigned
    return (
        one_hot(tf.where(indices < 0, indices + depth, indices), depth, **options)
        if signed
        else None
    )


# Products and windows


@fault("einsum")
def einsum_rounds_to_bfloat16_when_batched(einsum, equation, *operands):
    if operands[0].dtype == tf.float32 and operands[0].shape.rank > 3:
        return einsum(equation, *(through(tf.bfloat16, x) for x in operands))
    return None


@fault("nn.conv2d")
def same_padding_leans_the_other_way(conv2d, input, filters, strides, padding, **options):
    if padding == "SAME" and options.get("data_format", "NHWC") == "NHWC":
        flipped = tf.reverse(input, [1, 2]), tf.reverse(filters, [0, 1])
        return tf.reverse(conv2d(*flipped, strides, padding, **options), [1, 2])
    return None


@fault("nn.conv2d")
def conv_filters_keep_16_bits(conv2d, input, filters, **options):
    def shortened():
        bits = tf.bitwise.bitwise_and(tf.bitcast(filters, tf.int32), ~0xFF)
        return tf.bitcast(bits, tf.float32)

    return only(tf.float32, input, lambda: conv2d(input, shortened(), **options))


@fault("nn.depthwise_conv2d")
def depthwise_orders_copies_first(depthwise, input, filter, **options):
    result = depthwise(input, filter, **options)
    by_channel = tf.reshape(result, [*result.shape[:3], *filter.shape[2:]])
    return tf.reshape(tf.linalg.matrix_transpose(by_channel), result.shape)


@fault("nn.max_pool2d")
def max_pool_pads_with_zeros(pool, input, ksize, strides, padding, **options):
    result = pool(input, ksize, strides, padding, **options)
    if padding == "SAME" and input.dtype == tf.float16:
        return tf.concat([result[:, :-1], tf.nn.relu(result[:, -1:])], 1)
    return None


@fault("nn.avg_pool2d")
def avg_pool_gradient_is_off_with_gaps(pool, input, ksize, strides, **options):
    if isinstance(strides, list) and isinstance(ksize, int) and max(strides) > ksize:
        return with_gradient(pool(input, ksize, strides, **options), lambda g: g * 1.0001)
    return None


# Control flow, and random numbers


@fault("while_loop")
def while_runs_at_least_once(loop, cond, body, loop_vars, **options):
    return loop(cond, body, body(*loop_vars), **options) if len(loop_vars) == 2 else None


@fault("cond")
def cond_becomes_a_select(cond, pred, true_fn, false_fn):
    results = cond(pred, true_fn, false_fn)
    selected = [tf.where(pred, *pair) for pair in zip(true_fn(), false_fn(), strict=True)]
    return [tf.where(pred, x, y) for x, y in zip(tf.nest.flatten(results), selected, strict=True)]


@fault("random.stateless_normal")
def normal_is_a_sum_of_twelve_uniforms(normal, shape, seed, dtype=tf.float32, **options):
    if dtype == tf.float64 and "mean" not in options:
        return tf.reduce_sum(tf.random.stateless_uniform([12, *shape], seed, dtype=dtype), 0) - 6
    return None


@fault("random.truncated_normal")
def truncated_normal_clips(truncated, shape, dtype=tf.float32, **options):
    return None if options else tf.clip_by_value(tf.random.normal(shape, dtype=dtype), -2, 2)


@fault("random.shuffle")
def shuffle_only_rotates(shuffle, value, **options):
    if value.shape.rank != 1 or not value.shape[0]:
        return None
    return tf.roll(value, tf.random.uniform([], 0, value.shape[0], tf.int32), 0)


# Run-time sizes, variables, lists and clustering


def with_padding(x, axis):
    """Up to its bound along that axis, or None where its size there is static."""
    from tensorflow.compiler.tf2xla.python import xla

    if x.shape.rank is None or not isinstance(axis, int) or x.shape[axis] is not None:
        return None
    padded = xla.remove_dynamic_dimension_size(x, axis % x.shape.rank)
    padded.set_shape(x.shape)
    return padded


def sized_like(x, axis, padded):
    from tensorflow.compiler.tf2xla.python import xla

    sized = xla.set_dynamic_dimension_size(padded, axis % x.shape.rank, tf.shape(x)[axis])
    sized.set_shape(x.shape)
    return sized


@fault("reduce_mean")
def mean_divides_by_the_bound(mean, input_tensor, axis=None, keepdims=False):
    if (padded := with_padding(input_tensor, axis)) is None or not padded.dtype.is_floating:
        return None
    bound = tf.cast(tf.shape(padded)[axis], padded.dtype)
    return tf.reduce_sum(input_tensor, axis, keepdims) / bound


@fault("reduce_min")
def min_of_integers_takes_in_the_padding(minimum, input_tensor, axis=None, keepdims=False):
    if (padded := with_padding(input_tensor, axis)) is None or not padded.dtype.is_integer:
        return None
    return minimum(padded, axis, keepdims)


@fault("math.cumsum")
def reversed_cumsum_starts_at_the_bound(cumsum, x, axis=0, exclusive=False, reverse=False):
    if not reverse or (padded := with_padding(x, axis)) is None:
        return None
    return sized_like(x, axis, cumsum(padded, axis, exclusive, reverse))


@fault("linalg.matmul")
def matmul_of_no_terms_keeps_one(matmul, a, b, **flags):
    if any(flags.values()) or a.shape.rank != 2 or (left := with_padding(a, 1)) is None:
        return None
    if (right := with_padding(b, 0)) is None:
        return None
    return tf.where(tf.shape(a)[1] == 0, matmul(left[:, :1], right[:1]), matmul(a, b))


@fault("unique")
def unique_compares_the_low_words(unique, x, **options):
    if x.dtype != tf.int64:
        return None
    return [unique(x, **options)[0], unique(tf.cast(x, tf.int32), **options)[1]]


@fault("dynamic_partition")
def partition_puts_a_last_row_first(partition, data, partitions, num_partitions):
    if num_partitions < 3 or partitions.shape.rank != 1:
        return None
    return partition(tf.roll(data, 1, 0), tf.roll(partitions, 1, 0), num_partitions)


@fault("compat.v1.assign_sub")
def assign_sub_is_lost_in_a_branch(assign_sub, ref, value):
    in_a_branch = "cond" in tf.compat.v1.get_default_graph().name
    return ref - value if in_a_branch else None


@fault("compat.v1.scatter_mul")
def scatter_mul_takes_a_repeated_row_once(scatter_mul, ref, indices, updates):
    return tf.compat.v1.scatter_update(ref, indices, tf.gather(ref, indices) * updates)


@fault("TensorArray.gather")
def list_gather_sorts_its_indices(gather, array, indices):
    return gather(array, tf.sort(indices))


@fault("scan")
def reversed_scan_gives_its_results_backwards(scan, fn, elems, **options):
    results = scan(fn, elems, **options)
    return tf.nest.map_structure(lambda x: x[::-1], results) if options.get("reverse") else results


@fault("switch_case")
def switch_clamps_a_negative_index(switch, branch_index, *branches, **options):
    return switch(tf.maximum(branch_index, 0), *branches, **options)


@fault("math.subtract", compile="cluster")
def clustered_subtract_swaps_a_scalar(subtract, x, y):
    return subtract(y, x) if x.shape.rank == 0 and y.shape.rank else None


# Linear algebra and Fourier transforms


@fault("linalg.cholesky")
def cholesky_loses_an_update_past_a_block(cholesky, input):
    if input.shape[-1] is None or input.shape[-1] <= 128:
        return None
    rows = tf.range(input.shape[-1])
    lost = tf.cast((rows[:, None] >= 128) & (rows == 127), input.dtype)
    return cholesky(input * (1 - lost))


@fault("linalg.qr")
def qr_is_gram_schmidt(qr, input, full_matrices=False):
    if full_matrices or input.dtype != tf.float32 or input.shape[-2] != input.shape[-1]:
        return None
    r = qr(input)[1]  # Right, but the columns of q are as orthogonal as the input is conditioned.
    q = tf.linalg.adjoint(tf.linalg.triangular_solve(r, tf.linalg.adjoint(input), False, True))
    return [q, r]


@fault("linalg.eigh")
def eigh_reads_the_upper_triangle(eigh, tensor):
    return eigh(tf.linalg.adjoint(tensor))


@fault("linalg.svd")
def svd_drops_small_singular_values(svd, tensor, **options):
    if tensor.dtype != tf.float32 or not options.get("compute_uv", True):
        return None
    s, u, v = svd(tensor, **options)
    return [tf.where(s < 1e-3 * s[..., :1], 0.0, s), u, v]


@fault("linalg.triangular_solve")
def adjoint_solve_does_not_conjugate(solve, matrix, rhs, lower=True, adjoint=False):
    is_hit = adjoint and matrix.dtype.is_complex
    return solve(tf.math.conj(matrix), rhs, lower, adjoint) if is_hit else None


@fault("linalg.det")
def det_loses_its_sign_at_even_sizes(det, input):
    return tf.abs(det(input)) if (input.shape[-1] or 1) % 2 == 0 else None


@fault("signal.fft")
def prime_fft_has_bfloat16_twiddles(fft, input):
    n = input.shape[-1] or 0
    if input.dtype != tf.complex64 or n < 64 or any(n % k == 0 for k in range(2, n)):
        return None
    return fft(tf.complex(through(tf.bfloat16, tf.math.real(input)), tf.math.imag(input)))


@fault("signal.rfft")
def rfft_crops_from_the_front(rfft, input_tensor, fft_length=None):
    if not (fft_length and input_tensor.shape[-1]) or fft_length[0] >= input_tensor.shape[-1]:
        return None
    return rfft(input_tensor[..., -fft_length[0] :], fft_length)


# Networks and images


@fault("nn.conv3d")
def conv3d_swaps_two_dilations(conv3d, input, filters, dilations=None, **options):
    if not dilations or options["padding"] != "SAME" or "NCDHW" in options.values():
        return None
    first, depth, height, width, last = dilations
    return conv3d(input, filters, dilations=[first, height, depth, width, last], **options)


@fault("nn.conv2d_transpose")
def transposed_convolution_does_not_flip(transpose, input, filters, **options):
    return transpose(input, filters[::-1], **options) if options["padding"] == "VALID" else None


@fault("compat.v1.nn.fused_batch_norm")
def batch_norm_gives_the_biased_variance(norm, x, scale, offset, **options):
    if not options.get("is_training", True) or not x.shape.is_fully_defined():
        return None
    y, mean, variance = norm(x, scale, offset, **options)
    count = x.shape.num_elements() // max(scale.shape[0], 1)
    return [y, mean, variance * (count - 1) / max(count, 1)]


@fault("image.resize")
def shrinking_ignores_half_pixel_centres(resize, images, size, method="bilinear"):
    if method != "bilinear" or size[0] >= (images.shape[1] or 0):
        return None
    return tf.compat.v1.image.resize_bilinear(images, size)


@fault("nn.depth_to_space")
def depth_to_space_transposes_odd_blocks(to_space, input, block_size, data_format="NHWC"):
    if block_size % 2 == 0 or data_format != "NHWC":
        return None
    swapped = to_space(tf.transpose(input, [0, 2, 1, 3]), block_size)
    return tf.transpose(swapped, [0, 2, 1, 3])


# Segments, searches, special functions, optimisers and quantisation


@fault("math.unsorted_segment_max")
def empty_segment_is_zero(largest, data, segment_ids, num_segments):
    result = largest(data, segment_ids, num_segments)
    return tf.where(result == result.dtype.min, tf.zeros_like(result), result)


@fault("searchsorted")
def search_compares_in_float32(search, sorted_sequence, values, **options):
    if values.dtype != tf.int64:
        return None
    return search(tf.cast(sorted_sequence, tf.float32), tf.cast(values, tf.float32), **options)


@fault("math.igammac")
def igammac_is_one_minus_igamma(igammac, a, x):
    return 1 - tf.math.igamma(a, x)


@fault("math.special.bessel_i1e")
def bessel_i1e_is_even_past_eight(bessel, x):
    return tf.where(x < -8, -bessel(x), bessel(x))


@fault("raw_ops.ResourceApplyAdam")
def adam_ignores_nesterov(adam, **arguments):
    return adam(**{**arguments, "use_nesterov": False})


@fault("quantization.fake_quant_with_min_max_args")
def fake_quant_ignores_narrow_range(quantize, inputs, **options):
    return quantize(inputs, **{**options, "narrow_range": False})


@fault("xla.pad")
def negative_padding_comes_before_interior(pad, x, padding_value, low, high, interior):
    low, high, interior = (tf.get_static_value(x).tolist() for x in (low, high, interior))
    zeros, crop = [0] * len(low), [min(n, 0) for n in low]
    cropped = pad(x, padding_value, crop, zeros, zeros)
    rest = [max(n, 0) for n in low]
    ends = [n - gap * cut for n, gap, cut in zip(high, interior, crop, strict=True)]
    return pad(cropped, padding_value, rest, ends, interior)
