version: 1
default: all
devices:
  mine: {type: CPU, dtypes: all, missing_kernels: {MatMul: uint32}}
  other: {type: GPU, default: false}
