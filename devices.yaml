# The devices that `--device` can name. See docs/devices.md.
version: 1
devices:
  cpu: {type: CPU}
  gpu: {type: GPU}
  tpu: {type: TPU}

  cpu-sse4: {type: CPU, env: {XLA_FLAGS: --xla_cpu_max_isa=SSE4_2}}
  cpu-o0: {type: CPU, env: {XLA_FLAGS: --xla_backend_optimization_level=0}}
  cpu-fast-math: {type: CPU, env: {XLA_FLAGS: --xla_cpu_enable_fast_math=true}, fast_math: true}
