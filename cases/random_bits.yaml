version: 1
about: The raw bits of Philox and Threefry, compared bit for bit.
cases:
  - name: published_vectors
    about: From the known-answer tests of Random123, with the digits of pi as key and counter.
    tier: smoke
    matrix:
      alg:
        philox:
          k: [0x299f31d0a4093822]
          c: [0x85a308d3243f6a88, 0x0370734413198a2e]
          words: [0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1]
        threefry:
          k: [0x0370734413198a2e]
          c: [0x85a308d3243f6a88]
          words: [0xc4923a9c, 0x483df7a0]
    inputs: {key: {dtype: uint64, values: k}, counter: {dtype: uint64, values: c}}
    expr: stateless_random_bits([len(words)], key, counter, alg, "uint32")
    expect: words

  - name: stateless
    matrix:
      dtype: [uint32, uint64]
      alg: [philox, threefry]
      shape: [[], [0], [1], [7], [3, 5], [5, 4], [3, 7, 5], [2, 3, 4], [257, 129]]
    include: [{dtype: int32, shape: [7, 6]}, {dtype: int64, shape: [7, 6]}]
    tiers: {nightly: {shape: [[0], [1], [3, 5], [2, 3, 4], [7, 6]]}}
    inputs: {key: {dtype: uint64, shape: [1]}, counter: {dtype: uint64, shape: [2]}}
    expr: stateless_random_bits(shape, key, counter, alg, dtype)

  - name: generator
    tiers:
      smoke: {dtype: uint32, shape: [3, 5]}
      nightly: {shape: [[1], [3, 5]]}
    matrix:
      dtype: [uint32, uint64]
      alg: [philox, threefry]
      shape: [[], [1], [7], [3, 5], [5, 4], [257, 129]]
    inputs: {state: {dtype: uint64, shape: ['3 if alg == "philox" else 2']}}
    expr: rng_bit_generator(alg, state, shape, dtype)

  - name: carries
    about: The counter overflows each of its 32-bit words within the tensor.
    matrix:
      dtype: [uint32, uint64]
      counter:
        philox_32: {alg: philox, words: [0xfffffffd, 0]}
        philox_64: {alg: philox, words: [0xfffffffffffffffd, 5]}
        philox_96: {alg: philox, words: [0xfffffffffffffffd, 0xffffffff]}
        philox_128: {alg: philox, words: [0xfffffffffffffffd, 0xffffffffffffffff]}
        threefry_32: {alg: threefry, words: [0xfffffffd]}
        threefry_64: {alg: threefry, words: [0xfffffffffffffffd]}
    inputs:
      state: {dtype: uint64, values: "[0x0123456789abcdef] + words"}
      key: {dtype: uint64, values: [0xfedcba9876543210]}
      start: {dtype: uint64, values: words}
    expr: >
      (rng_bit_generator(alg, state, [67], dtype),
       stateless_random_bits([67], key, start, alg, dtype))

  - name: chained
    about: The state that one op returns starts the next.
    matrix: {alg: [philox, threefry]}
    inputs: {state: {dtype: uint64, shape: ['3 if alg == "philox" else 2']}}
    expr: >
      (lambda first: (first[1], rng_bit_generator(alg, first[0], [9])))
      (rng_bit_generator(alg, state, [5]))

smoke:
  - stateless/dtype=uint32,alg=philox,shape=257x129
