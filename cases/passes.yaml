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

  - name: formats_of_xla_alone
    about: TensorFlow has no dtype for these, and each has its own float-normalization.
    inputs: {x: {dtype: float32, values: [1, 2, 2, 1]}}
    expr: >-
      stablehlo.inline([x], 'x0 * x0, x0 * x0, x0 * x0, x0 * x0', '
      %a0 = stablehlo.convert %x0 : (tensor<4xf32>) -> tensor<4xf8E4M3> %b0 = stablehlo.multiply %a0, %a0 : tensor<4xf8E4M3>
      %c0 = stablehlo.convert %b0 : (tensor<4xf8E4M3>) -> tensor<4xf32>
      %a1 = stablehlo.convert %x0 : (tensor<4xf32>) -> tensor<4xf8E3M4> %b1 = stablehlo.multiply %a1, %a1 : tensor<4xf8E3M4>
      %c1 = stablehlo.convert %b1 : (tensor<4xf8E3M4>) -> tensor<4xf32>
      %a2 = stablehlo.convert %x0 : (tensor<4xf32>) -> tensor<4xf4E2M1FN> %b2 = stablehlo.multiply %a2, %a2 : tensor<4xf4E2M1FN>
      %c2 = stablehlo.convert %b2 : (tensor<4xf4E2M1FN>) -> tensor<4xf32>
      %a3 = stablehlo.convert %x0 : (tensor<4xf32>) -> tensor<4xf8E8M0FNU> %b3 = stablehlo.multiply %a3, %a3 : tensor<4xf8E8M0FNU>
      %c3 = stablehlo.convert %b3 : (tensor<4xf8E8M0FNU>) -> tensor<4xf32>
      return %c0, %c1, %c2, %c3 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>')

  - name: of_modules
    about: TensorFlow lowers nothing to these forms.
    matrix:
      form:
        map:
          expr: >-
            stablehlo.inline([x, y], 'x0 + x1', '%r = "stablehlo.map"(%x0, %x1) ({ ^bb0(%a: tensor<i32>, %b: tensor<i32>):
            %c = stablehlo.add %a, %b : tensor<i32> stablehlo.return %c : tensor<i32> }) {dimensions = array<i64: 0, 1>}
            : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi32> return %r : tensor<5x5xi32>')
        branch_in_a_map:
          expr: >-
            stablehlo.inline([x, y], 'where(x0 < x1, -x0, x1)', '%r = "stablehlo.map"(%x0, %x1) ({ ^bb0(%a: tensor<i32>, %b: tensor<i32>):
            %p = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
            %c = "stablehlo.if"(%p) ({ %n = stablehlo.negate %a : tensor<i32> stablehlo.return %n : tensor<i32> },
            { stablehlo.return %b : tensor<i32> }) : (tensor<i1>) -> tensor<i32>
            stablehlo.return %c : tensor<i32> }) {dimensions = array<i64: 0, 1>}
            : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi32> return %r : tensor<5x5xi32>')
        case_without_a_tuple:
          expr: >-
            stablehlo.inline([x, y[0, 0]], 'where(equal(x1, 0), -x0, x0 * x0)', '%r = "stablehlo.case"(%x1)
            ({ %n = stablehlo.negate %x0 : tensor<5x5xi32> stablehlo.return %n : tensor<5x5xi32> },
            { %m = stablehlo.multiply %x0, %x0 : tensor<5x5xi32> stablehlo.return %m : tensor<5x5xi32> })
            : (tensor<i32>) -> tensor<5x5xi32> return %r : tensor<5x5xi32>')
        top_k:
          expr: >-
            stablehlo.inline([x], 'top_k(x0, 2)', '%v, %i = chlo.top_k(%x0, k = 2) : tensor<5x5xi32> -> (tensor<5x2xi32>, tensor<5x2xi32>)
            return %v, %i : tensor<5x2xi32>, tensor<5x2xi32>')
        update_of_a_scalar: {expr: "xla.dynamic_update_slice(x[0, 0], y[0, 0], y[0, :0])"}
        two_collectives: {expr: "stablehlo.all_reduce(x), stablehlo.all_reduce(y)"}
        collective_in_16_bits: {expr: "stablehlo.all_reduce(cast(x % 9, 'bfloat16'))"}
    inputs:
      x: {dtype: int32, shape: [5, 5]}
      y: {dtype: int32, shape: [5, 5]}

  - name: undoing_a_sort
    about: A shorter iota would be folded into a constant before the pass sees it.
    inputs: {x: {dtype: int32, shape: [70001], range: [0, 99999], generator: distinct}}
    input_sets: [unique, unique]
    expr: >-
      stablehlo.inline([x], 'x0', '%n = stablehlo.iota dim = 0 : tensor<70001xi32>
      %s:2 = "stablehlo.sort"(%x0, %n) ({ ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
      %p = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1> stablehlo.return %p : tensor<i1> })
      {dimension = 0} : (tensor<70001xi32>, tensor<70001xi32>) -> (tensor<70001xi32>, tensor<70001xi32>)
      %t:2 = "stablehlo.sort"(%s#1, %s#0) ({ ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
      %p = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1> stablehlo.return %p : tensor<i1> })
      {dimension = 0} : (tensor<70001xi32>, tensor<70001xi32>) -> (tensor<70001xi32>, tensor<70001xi32>)
      return %t#1 : tensor<70001xi32>')

smoke:
  - narrower_result/dtype=float32,result_dtype=bfloat16
