"""The ops of StableHLO's specification, with the kinds of dtype that each takes."""

_BY_KINDS = {
    "bool int float complex": (
        "add all_gather all_reduce all_to_all async_done async_start bitcast_convert"
        " broadcast_in_dim case clamp collective_broadcast collective_permute collective_reduce"
        " compare composite concatenate constant convert convolution custom_call dot_general"
        " dynamic_broadcast_in_dim dynamic_conv dynamic_gather dynamic_pad dynamic_reshape"
        " dynamic_slice dynamic_update_slice gather get_dimension_size get_tuple_element if infeed"
        " map maximum minimum multiply optimization_barrier outfeed pad recv reduce reduce_scatter"
        " reduce_window reshape reverse scatter select select_and_scatter send slice sort"
        " transpose tuple while"
    ),
    "bool int float": "rng",
    "bool int": "and not or xor",
    "int float complex": "abs divide dynamic_iota iota negate power remainder sign subtract",
    "int float": "rng_bit_generator",
    "int": "count_leading_zeros popcnt shift_left shift_right_arithmetic shift_right_logical",
    "float complex": (
        "atan2 cbrt cholesky cosine exponential exponential_minus_one fft imag log log_plus_one"
        " logistic real rsqrt sine sqrt tan tanh triangular_solve"
    ),
    "float": (
        "batch_norm_grad batch_norm_inference batch_norm_training ceil complex floor is_finite"
        " reduce_precision round_nearest_afz round_nearest_even uniform_dequantize uniform_quantize"
    ),
    "": "after_all partition_id replica_id",  # They take no tensor, and are listed under uint32.
}
KINDS = {name: kinds.split() for kinds, names in _BY_KINDS.items() for name in names.split()}
