version: 1
expectations:
  - id: [cases/lit*]
    devices: [CPU]
    tensorflow: ">=2.19"
    status: fail
    reason: A sample.
    link: https://example.com/sample
  - {id: cases/other$, status: crash, varies: true, reason: Sometimes.}
  - {id: cases/other, status: pass, devices: cards, reason: An exception.}
  - {id: cases/third, kind: shape, message: wanted, reason: Only this kind.}
