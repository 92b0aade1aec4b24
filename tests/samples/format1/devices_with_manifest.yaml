version: 1
devices:
  mine: {type: MY_DEVICE, disabled_manifest: manifests/mine.txt}
