version: 1
about: Casts, bit casts, and the parts of complex numbers.
cases:
  - name: every_value
    tags: sweep
    tier: nightly
    matrix: {dtype: [float16, bfloat16, int8, uint8, int16, uint16], to_dtype: all}
    tiers:
      standard:
        - {dtype: [float16, bfloat16], to_dtype: [floats, int8, int32, uint16, bool]}
        - {dtype: [int8, uint16], to_dtype: [float16, bfloat16, int64, uint32]}
    inputs:
      x: {shape: [65536], generator: exhaustive}
    expr: cast(x, to_dtype)

  - name: ties
    about: Halfway between two values of the narrower type, the even one wins.
    matrix: {dtype: [float32, float64], to_dtype: [float16, bfloat16]}
    include: [{dtype: float64, to_dtype: float32}]
    let: {half: "epsilon(to_dtype) / 2"}
    inputs:
      x: {values: "[1 + k * half for k in range(16)]"}
    expr: cast(x, to_dtype)
    expect: "[1 + (k + [0, -1, 0, 1][k % 4]) * half for k in range(16)]"
    tolerance: {ulp: 0}

  - name: bitcast
    tier: nightly
    matrix: {dtype: [floats, ints], to_dtype: [floats, ints]}
    tiers:
      smoke: {dtype: float32, to_dtype: int32}
      standard:
        - {dtype: [float32, uint8]}
        - {dtype: [float16, bfloat16, float64, int8, int16, int32, uint16, uint32, uint64], to_dtype: int16}
    inputs:
      x: {shape: "[67] + ([width(to_dtype) // width(dtype)] if width(to_dtype) > width(dtype) else [])"}
    expr: bitcast(x, to_dtype)
    bounded: {when: [{dtype: float32, to_dtype: [int8, int32, int64]}, {dtype: int64, to_dtype: int32}], axes: [0]}

  - name: bitcast_stops_gradients
    inputs:
      x: {shape: [67]}
    expr: bitcast(bitcast(x, "int32") & 0x7FFF0000, "float32") * x
    gradient: true
    bounded: true

  - name: parts
    matrix: {dtype: [complex, float32], op: [real, imag]}
    tiers: {nightly: {dtype: complex128}}
    inputs:
      z: {shape: [587]}
    expr: op(z)
    gradient: true
    bounded: {when: {dtype: complex64}}

  - name: complex
    matrix: {dtype: [float32, float64], right: [[587], []]}
    inputs:
      x: {shape: [587]}
      y: {shape: right}
    expr: complex(x, y)
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: angle_of_a_real
    matrix: {dtype: [float32, float64]}
    inputs:
      x: {shape: [67]}
    expr: angle(x)
    bounded: {when: {dtype: float32}}

smoke:
  - complex/dtype=float32,right=587
  - parts/dtype=complex64,op=imag
  - parts/dtype=complex64,op=real
