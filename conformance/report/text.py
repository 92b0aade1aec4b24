"""A result as plain text."""

import re

from conformance.results.record import BLAME_WORDS, Element, Result

# What XML cannot hold, and a terminal would obey.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def code_span(line: str) -> str:
    """For Markdown. Inside a code span, nothing is markup."""
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def describe(result: Result) -> str:
    status = result.status + (" (a valid program is refused)" if result.kind == "refused" else "")
    lines = [f"{status}: {result.message}" if result.message else status]
    lines = [result.message] if result.is_of_a_model else lines
    if result.surprise and not result.known:
        lines.append(f"but {result.surprise}")
    if result.repeats is False:
        lines.append("it did not fail this way again in a fresh worker")
    if result.mismatch and result.mismatch.output.startswith("residual"):
        lines += map(_residual, result.mismatch.worst)
    elif result.mismatch:
        lines += _table(result.mismatch.worst)
    if result.culprit and not result.is_of_a_model:
        lines.append(f"it first goes wrong at {result.culprit.node}")
    if result.blame:
        ops = (
            f", in {', '.join(result.instructions)}"
            if result.status == "fail" and result.instructions
            else ""
        )
        lines.append(f"the fault is in {BLAME_WORDS[result.blame]}{ops}")
    if result.eager:
        lines.append(result.eager)
    if result.stderr:
        lines += ["the end of the worker's output:", result.stderr.rstrip()]
    if result.expr:
        lines.append(f"{result.file}:{result.line}: {result.expr}")
    return printable("\n".join(lines))


def skip_reason(result: Result) -> str:
    return f"known: {result.known}" if result.known else f"{result.status}: {result.message}"


def _residual(x: Element) -> str:
    place, eager = (
        (f"at {x.index} " if x.index else ""),
        (f"; eager's is {x.eager}" if x.eager else ""),
    )
    return f"  {place}it is {x.got}, and {x.allowance} is allowed{eager}"


def _table(elements: list[Element]) -> list[str]:
    rows = [["index", "got", "expected", "allowance", "ULPs", "eager"]]
    rows += [[str(e.index), e.got, e.wanted, e.allowance, e.ulps, e.eager or "-"] for e in elements]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  " + "  ".join(map(str.ljust, row, widths)) for row in rows]
    inputs = [
        ", ".join(
            [
                *(f"{name} = {x}" for name, x in e.inputs.items()),
                *(["..."] if e.more_inputs else []),
            ]
        )
        for e in elements
    ]
    return [
        f"{line}  {text}".rstrip() for line, text in zip(lines, ["inputs", *inputs], strict=True)
    ]
