"""StableHLO's loops and branches, where a module is unfolded as a whole."""

from collections.abc import Sequence
from typing import Any

from conformance.common.problems import SpecError
from conformance.ops.control import truth, types_of
from conformance.ops.record import Block, Run
from conformance.ops.validation import require
from conformance.oracle.tensors import Tensor

_MOST_ITERATIONS = 100  # A compiler's tests are full of loops that never end.


def _while(run: Run, input: Sequence[Tensor], functions: list[Block], **_: Any) -> list[Tensor]:
    (cond, body), state = functions, list(input)
    for _done in range(_MOST_ITERATIONS + 1):
        if not truth(run, *cond(*state)):
            return state
        state = body(*state)
        require(types_of(state) == types_of(input), f"{input} turn into {state}")
    raise SpecError(f"the loop runs past the limit of {_MOST_ITERATIONS} iterations")


def _branch(run: Run, functions: list[Block], index: Tensor | None = None, **_: Any) -> Any:
    """Of an `if`, the false branch comes first. A composite has one function, and no index."""
    number = int(run.value(index)) if index else 0
    return functions[number if 0 <= number < len(functions) else -1]()


_CHOOSING = {f"stablehlo.{x}": _branch for x in ("if", "case", "composite")}
CONTROL: dict[str, Any] = {**_CHOOSING, "stablehlo.while": _while}
