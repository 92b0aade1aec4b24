version: 1
cases:
  - name: tanh
    matrix: {form: [plain, vacuous]}
    defects: overridden_cases/elsewhere
    inputs:
      x: {shape: [331]}
    overrides:
      - when: {form: vacuous}
        inputs: {x: {shape: [9], range: [1, 2]}}
        tolerance: {atol: 1e6}
    expr: tanh(x)
