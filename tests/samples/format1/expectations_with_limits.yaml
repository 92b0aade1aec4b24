version: 1
expectations:
  - id: overridden_cases/tanh/form=plain
    reason: A sample.
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.95, allowances: 9, magnitude: [1e-40, 20]}
      - {id: "*/form=plain", expected: zero, got: nan, fraction: 0.01}
