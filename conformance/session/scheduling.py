"""pytest-xdist's load scheduling, for nodes that may not all run every device."""

from collections.abc import Callable, Container
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling


class DeviceScheduling(LoadScheduling):  # type: ignore[misc]
    def __init__(
        self, config: pytest.Config, log: Any, barred: Callable[[Any], Container[str]]
    ) -> None:
        """`barred` gives the devices that a node must leave to others."""
        super().__init__(config, log)
        self._barred = barred

    def schedule(self) -> None:
        super().schedule()
        for node in self.nodes if self.collection else []:
            self.check_schedule(node)

    def check_schedule(self, node: Any, duration: float = 0) -> None:
        super().check_schedule(node, duration)
        # A node runs a test only once it has the next one, or knows that none will come.
        if len(self.node2pending[node]) < 2 and not node.shutting_down:
            node.shutdown()

    def _send_tests(self, node: Any, num: int) -> None:
        barred = self._barred(node)
        chosen: list[int] = []
        for index in self.pending:
            if len(chosen) == num:
                break
            if self.collection[index].rpartition("[")[2].removesuffix("]") not in barred:
                chosen.append(index)
        taken = set(chosen)
        self.pending[:] = [*chosen, *(index for index in self.pending if index not in taken)]
        super()._send_tests(node, len(chosen))
