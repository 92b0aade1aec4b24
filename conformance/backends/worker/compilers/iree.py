"""IREE, on the CPU."""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from importlib import metadata
from typing import Any

import numpy as np
from iree import runtime
from iree.compiler.tools.binaries import find_tool

FLAGS = [
    "--iree-input-type=stablehlo",
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-input-demote-f64-to-f32=false",
    "--iree-input-demote-i64-to-i32=false",
    "--iree-llvmcpu-link-embedded=false",  # Or float64 trigonometry does not link.
    "--mlir-disable-threading",  # A run's workers fill the cores already.
]
LACKING = re.compile("failed to legalize|unsupported|not supported|unhandled|NYI ", re.IGNORECASE)
# The top byte of a HAL element type. The lowest is its width.
KINDS = {"i": 0x10, "u": 0x10, "b": 0x13, "f": 0x21, "bfloat16": 0x22, "c": 0x23}


class Compiler:
    def __init__(self, platform: str, index: int) -> None:
        self.name = f"IREE {metadata.version('iree-base-compiler')}"
        self._config = runtime.Config("local-sync")

    def compile(self, module: str, dtypes: list[Any]) -> Callable[[list[Any]], list[Any]]:
        for name in re.findall(r"[<x](u?i[24]|f8\w+|f4\w+)>", module)[:1]:
            raise NotImplementedError(f"the runtime cannot pass {name} from Python")
        command = [find_tool("iree-compile"), *FLAGS, *os.getenv("IREE_FLAGS", "").split(), "-"]
        done = subprocess.run(command, input=module.encode(), capture_output=True)
        errors = done.stderr.decode(errors="replace")
        if done.returncode < 0 or "Stack dump" in errors:
            print(errors[:3000], file=sys.stderr, flush=True)
            os.abort()  # A crash of the compiler is one of the device.
        if done.returncode:
            first = next(iter(re.findall("error: (.*)", errors)), errors)
            raise (NotImplementedError if LACKING.search(first) else RuntimeError)(first)
        context = runtime.SystemContext(config=self._config)
        context.add_vm_module(loaded := runtime.VmModule.copy_buffer(context.instance, done.stdout))

        def run(arrays: list[Any]) -> list[Any]:
            given, made = runtime.VmVariantList(len(arrays)), runtime.VmVariantList(len(dtypes))
            for x in arrays:
                given.push_ref(self._on_the_device(x))
            context.vm_context.invoke(loaded.lookup_function("main"), given, made)
            views = (made.get_as_object(n, runtime.HalBufferView) for n in range(len(made)))
            return list(map(_on_the_host, views, dtypes))

        return run

    def _on_the_device(self, x: Any) -> Any:
        device, kind = self._config.device, KINDS.get(x.dtype.name) or KINDS[x.dtype.kind]
        # An empty buffer cannot be allocated.
        octets = np.frombuffer(x.tobytes() or b"\0", np.uint8)
        buffer = device.allocator.allocate_buffer_copy(
            runtime.MemoryType.DEVICE_LOCAL, runtime.BufferUsage.DEFAULT, device, octets
        )
        return runtime.HalBufferView(buffer, list(x.shape), kind << 24 | 8 * x.dtype.itemsize)


def _on_the_host(view: Any, dtype: Any) -> Any:
    size = int(np.prod(view.shape)) * np.dtype(dtype).itemsize
    octets = view.map().asarray([size], np.dtype(np.uint8)).tobytes() if size else b""
    return np.frombuffer(octets, dtype).reshape(view.shape)
