"""Any PJRT plugin, through JAX's client for it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import jaxlib
import numpy as np
from jax.extend import backend


class Compiler:
    takes_bounded_sizes = True

    def __init__(self, platform: str, index: int) -> None:
        # XLA defines a result for every integer division.
        self.may_trap = platform not in ("cpu", "cuda", "rocm", "tpu")
        if os.sep in platform:
            os.environ["PJRT_NAMES_AND_LIBRARY_PATHS"] = f"plugin:{platform}"
            platform = "plugin"
        # Without a chip, libtpu would ask a cloud metadata server where one is.
        chips = [*Path("/dev").glob("accel*"), *Path("/dev").glob("vfio/[0-9]*")]
        if platform == "tpu" and not chips:
            raise LookupError("PJRT has no tpu client: this machine has no TPU")
        jax.config.update("jax_platforms", platform)  # So it starts no other, and has no fallback.
        jax.config.update("jax_enable_x64", True)
        try:
            self._client = backend.get_backend(platform)
        except (RuntimeError, AssertionError) as error:  # The second, for cuda with no card.
            raise LookupError(f"PJRT has no {platform} client: {error}".rstrip(": ")) from None
        devices = self._client.local_devices()
        if index >= len(devices):
            raise LookupError(f"PJRT sees no {platform}:{index}, only {len(devices)}")
        self._device = devices[index]
        self.name = f"PJRT's {platform} client, in jaxlib {jaxlib.__version__}"
        if (version := " ".join(self._client.platform_version.split())) != platform:
            self.name += f" ({version})"
        self.hardware = None if platform == "cpu" else self._device.device_kind

    def compile(self, module: str, dtypes: list[Any]) -> Callable[[list[Any]], list[Any]]:
        device = self._device
        options = backend.get_compile_options(1, 1, np.array([[device.id]]))
        try:
            executable = self._client.compile_and_load(module, [device], options)
        except Exception as error:
            if "UNIMPLEMENTED" in str(error) or "can't be translated to XLA HLO" in str(error):
                raise NotImplementedError(error) from None
            raise

        def run(arrays: list[Any]) -> list[Any]:
            results = executable.execute([jax.device_put(x, device) for x in arrays])
            for other in {y for x in results for y in x.devices()} - {device}:
                raise RuntimeError(f"a result came from {other}, not {device}")
            return list(map(np.asarray, results))

        return run
