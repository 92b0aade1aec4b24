# A run takes `cpu`, and `gpu` and `tpu` where present. `--device NAME` asks for any of them.
version: 1
devices:
  cpu: {type: CPU}
  gpu: {type: GPU}
  tpu: {type: TPU}

  # An XLA flag to qualify:
  cpu-o0: {type: CPU, env: {XLA_FLAGS: --xla_backend_optimization_level=0}}

  # A backend of your own, in the environment that has its TensorFlow:
  # mine: {type: MY_DEVICE, python: /opt/my-backend/bin/python, dtypes: [floats, ints, bool]}
