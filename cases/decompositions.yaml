version: 1
about: >-
  Ops beside the simpler ones that they can be made of. Where only one of the two is wrong, the fault
  is in the op's own lowering, or in the compiler's putting the steps together again.
define:
  broadcast_to_clients: "lambda x: stack([x] * clients)"
  sum_over_clients: "lambda xs: reduce(xs, 0, add)"
cases:
  - name: joining
    tier: nightly
    matrix: {dtype: all, axis: [0, 1, -1]}
    tiers: {standard: {dtype: float32}}
    inputs:
      xs: {count: 3, shape: [5, 7]}
      whole: {shape: [3, 4, 5]}
    expr: (stack(xs, axis), unstack(whole, axis=axis))
    decompose: [stack, unstack]
    gradient: true

  - name: matmul
    tier: nightly
    matrix: {dtype: [floats, complex, int32], adjoint: [false, true]}
    tiers: {standard: {dtype: [float32, complex64], adjoint: true}}
    inputs:
      a: {shape: "[2, 19, 5] if adjoint else [2, 5, 19]"}
      b: {shape: [19, 7]}
    expr: matmul(a, b, adjoint_a=adjoint)
    decompose: matmul
    gradient: true

  - name: along_an_axis
    tier: nightly
    matrix: {dtype: floats, op: [reduce_sum, reduce_mean, reduce_logsumexp, softmax, log_softmax]}
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [19, 7]}
    expr: op(x, axis=1)
    decompose: op

  - name: sum_of_broadcast
    about: Clients are a leading axis, and their sum is a reduce with a zero and a plus.
    matrix: {dtype: [int32, float32], clients: [1, 5]}
    defects: simplifier/one_special/*form=plus_zero,kind=zero
    inputs:
      x: {shape: [19], avoid: "[-0.0] if clients == 1 else []"}
    expr: sum_over_clients(broadcast_to_clients(x))
