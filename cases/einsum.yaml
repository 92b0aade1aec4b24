version: 1
cases:
  - name: two_operands
    tier: nightly
    matrix:
      dtype: [floats, complex, int32]
      form:
        matrices: {equation: "ij,jk->ik", left: [5, 67], right: [67, 7]}
        square: {equation: "ij,kj->ki", left: [9, 9], right: [9, 9]}
        implicit: {equation: "kj,ji", left: [9, 9], right: [9, 9]}
        inner: {equation: "i,i->", left: [259], right: [259]}
        outer: {equation: "i,j->ij", left: [19], right: [17]}
        elementwise: {equation: "ij,ij->ij", left: [5, 19], right: [5, 19]}
        batched: {equation: "bij,bjk->bik", left: [3, 5, 19], right: [3, 19, 7]}
        batch_inside: {equation: "ibj,kjb->bki", left: [4, 4, 4], right: [4, 4, 4]}
        attention: {equation: "bqhd,bkhd->bhqk", left: [2, 9, 3, 17], right: [2, 9, 3, 17]}
        two_sums: {equation: "ijk,kjl->il", left: [5, 7, 7], right: [7, 7, 3]}
        lone_sum: {equation: "ij,jk->k", left: [5, 19], right: [19, 7]}
        dots: {equation: "...ij,...jk->...ik", left: [2, 3, 5, 9], right: [2, 3, 9, 4]}
        fewer_dots: {equation: "...ij,jk->...ik", left: [2, 3, 5, 9], right: [9, 4]}
        broadcast_dots: {equation: "...ij,...jk->...ik", left: [2, 1, 5, 9], right: [3, 9, 4]}
        diagonal: {equation: "iij,jk->ik", left: [5, 5, 9], right: [9, 4]}
        deep: {equation: "ij,jk->ik", left: [3, 1031], right: [1031, 5]}
      constant: [none, a, b]
    tiers:
      smoke: {dtype: float32, form: attention, constant: none}
      standard: [{dtype: float32, constant: none}, {form: attention, constant: none}, {dtype: float32, form: two_sums}]
    inputs:
      a: {shape: left, as: "'constant' if constant == 'a' else 'parameter'"}
      b: {shape: right, as: "'constant' if constant == 'b' else 'parameter'"}
    expr: einsum(equation, a, b)
    gradient: true
    bounded: {when: {dtype: float32, constant: none, form: [matrices, inner, batched, lone_sum, diagonal]}}

  - name: one_operand
    tier: nightly
    matrix:
      dtype: [floats, complex64, int32]
      form:
        transpose: {equation: "ijk->kij"}
        sum: {equation: "ijk->j"}
        trace: {equation: "iij->j"}
        diagonal: {equation: "iji->ij"}
        dots: {equation: "i...->...i"}
    tiers: {standard: {dtype: float32}}
    inputs:
      a: {shape: [7, 7, 7]}
    overrides:
      - when: {dtype: [float16, bfloat16], form: sum}  # A 16-bit sum of many terms is judged only if few cancel.
        inputs: {a: {shape: [3, 7, 3]}}
    expr: einsum(equation, a)
    gradient: true
    bounded: {when: {dtype: float32, form: [transpose, sum, trace]}}
