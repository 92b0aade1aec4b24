"""A lowered program as Python source that needs only its compiler. Reproducers hold it."""

from collections.abc import Mapping
from typing import Any

from conformance.backends.devices import Device
from conformance.backends.lowered import Lowered
from conformance.ir import calling
from conformance.ir.literals import assignment, plain
from conformance.ir.variant import Variant
from conformance.oracle.dtypes import DTYPES, Array, DType
from conformance.oracle.tensors import Tensor


class ModuleSource:
    imports = "import ml_dtypes\nimport numpy as np"

    def __init__(
        self,
        variant: Variant,
        lowered: Lowered,
        pure: Mapping[str, Any],
        adapter: tuple[str, str],
        device: Device,
    ) -> None:
        """`pure` is the module as the compiler gets it. `adapter` is a source, and its class."""
        self._variant, self._lowered, self._pure = variant, lowered, pure
        self._adapter, self._device = adapter, device
        self._passed = [x.tensor for x in calling.parameters(variant)]
        tensors = dict.fromkeys([*self._passed, *(x.tensor for x in variant.operands)])
        self.names = {x: f"arr_{number}" for number, x in enumerate(tensors)}

    def inputs(self, arrays: Mapping[Tensor, Array]) -> str:
        arrays = calling.as_passed(self._variant, arrays)
        return "\n".join(
            assignment(name, DTYPES[x.dtype.storage.name], arrays[x])
            for x, name in self.names.items()
            if x in self._passed or self._variant.witnesses
        )

    def function(self) -> str:
        source, compiler = self._adapter
        text = self._pure["text"].replace("\\", "\\\\").replace("'", "\\'")
        given = [self.names[x] for x in self._passed]
        cuts = [
            f"    made[{number}] = made[{number}].take(np.arange(made[{place}]), {axis})"
            for place, (number, axis) in enumerate(self._pure["sizes"], -len(self._pure["sizes"]))
        ]
        results = (f"made[{n}]" if n >= 0 else given[~n] for n in self._lowered.results)
        lines = [
            "def f():",
            f"    compiler = {compiler}({plain(self._device.platform)}, {self._device.index})",
            f"    run = compiler.compile(MODULE, list(map(np.dtype, {self._pure['dtypes']})))",
            f"    made = run([{', '.join(given[n] for n in self._lowered.arguments)}])",
            *cuts,
            f"    return [{', '.join(results)}]",
        ]
        return "\n\n".join([f"MODULE = '''\n{text}'''", source, "\n".join(lines)])

    def call(self) -> str:
        return "f()"

    def listed_call(self) -> str:
        return "f()"

    def pick(self, output: int) -> str:
        return f"[{output}]"

    def as_numpy(self, value: str) -> str:
        return value

    def dtype_name(self, dtype: DType) -> str:
        return dtype.storage.name
