"""How each op of StableHLO's specification fares on a device, by dtype."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from conformance.ops.stablehlo.specification import KINDS
from conformance.oracle.dtypes import GROUPS
from conformance.results.record import FAILURES, Result

State = Literal["right", "wrong", "unsupported", "untested"]
LEGEND = "ok is right, n/a unsupported, and a dot untested"
_MARKS = {"right": "ok", "wrong": "WRONG", "unsupported": "n/a", "untested": ".", None: ""}
_DTYPES = GROUPS["all"]


def instruction_states(results: Sequence[Result]) -> dict[tuple[str, str], State]:
    """By op and dtype. Empty unless the device takes modules.

    An error or a refusal counts against an op if that alone, of its module's, is in no pass.
    """
    if not any(x.instructions for x in results):
        return {}
    passing = {x for result in results if result.status == "pass" for x in result.instructions}
    states: dict[str, State] = dict.fromkeys(passing, "right")
    for result in sorted(results, key=lambda x: x.status in FAILURES):
        suspects = {*result.instructions} - passing
        if result.status == "fail" and result.blame == "compiler":
            states |= dict.fromkeys(result.instructions, "wrong")
        elif len(suspects) == 1 and result.status in ("unsupported", "error", "crash"):
            states[suspects.pop()] = "unsupported" if result.status == "unsupported" else "wrong"
    return {
        (op, dtype): states.get(f"{op}:{dtype}", "untested")
        for op in sorted(KINDS)
        for dtype in _dtypes_of(op)
    }


def instruction_table(states: Mapping[tuple[str, str], State]) -> list[list[str]]:
    """The first row has the headings. A cell is empty where the op does not take the dtype."""
    rows = ([op, *(_MARKS[states.get((op, x.name))] for x in _DTYPES)] for op in sorted(KINDS))
    return [["op", *(x.hlo for x in _DTYPES)], *rows]


def _dtypes_of(op: str) -> Iterable[str]:
    if not KINDS[op]:
        return ["uint32"]
    signed = op in ("abs", "sign")
    return (
        x.name for x in _DTYPES if x.kind in KINDS[op] and not (signed and x in GROUPS["unsigned"])
    )
