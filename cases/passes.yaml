version: 1
about: Programs for the HLO passes that no other file gives work.
cases:
  - name: narrower_result
    about: result_caster sums in the operands' dtype, and then converts.
    matrix:
      dtype: [float32, float64]
      result_dtype: [bfloat16, float16]
    tiers: {nightly: [{dtype: float64}, {result_dtype: float16}]}
    inputs:
      a: {shape: [5, 300]}
      b: {shape: [300, 3]}
    expr: >-
      xla.dot_general(a, b, lhs_contracting_dimensions=[1], rhs_contracting_dimensions=[0],
      preferred_element_type=result_dtype)

  - name: small_floats
    about: Each 8-bit float has its own float-normalization, which widens the ops that the CPU lacks.
    matrix: {dtype: float8s}
    inputs:
      x: {shape: [3, 5]}
    expr: (pad(x, [[1, 0], [0, 2]]), gather(x, [2, 0]))

smoke:
  - narrower_result/dtype=float32,result_dtype=bfloat16
