# For NVIDIA's GPUs. It has been tried on an H200.
version: 1
extends: xla-cpu  # The formulas that XLA builds are the same for every backend.
declarations:
  - source: >-
      The CUDA C++ Programming Guide, "Mathematical Functions", read at second hand. It counts from the correctly
      rounded value, so half an ULP is added. These are the functions that XLA leaves to CUDA's library.
    ulps:
      atan2: {float32: 3.5}
      cos: {float32: 2.5}
      exp: {float32: 2.5}
      log: {float32: 1.5}
      rsqrt: {float32: 2.5}
      sin: {float32: 2.5}
      tan: {float32: 4.5}

  - source: The PTX ISA gives 2 ULP for `div.full.f32`. Half an ULP is added, as above.
    ulps: {divide: {float32: 2.5}}

  - guess: cuDNN may pick Winograd's algorithm or a Fourier transform, by timing, and publishes no bound for either.
    convolution_roundoffs: 512

  - source: cuBLAS's `cublasMath_t`. By default it may reduce in the precision of the result.
    sums_in_16_bits: true

  - source: XLA's operation semantics, "RngBitGenerator". The words may differ between backends.
    promises_bit_layout: false

  - source: StableHLO's `logistic`, which is `1 / (1 + exp(-x))` in the dtype itself. Each step rounds.
    ulps:
      sigmoid: {bfloat16: 3}
