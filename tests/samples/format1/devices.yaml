version: 1
devices:
  cpu: {type: CPU}
  other:
    type: GPU
    index: 1
    env: {XLA_FLAGS: --a, LEVEL: 2}
    python: venv/bin/python
    subnormals: keep
  cards:
    type: GPU
    index: [0, 1]
    workers: 4
    dtypes: [f32, complex]
    matmul_precision: tf32
    fast_math: true
