"""The ops and dtypes that a failure counts against."""

from conformance.results.record import Result

_OF_DRAWS = ("support", "distribution", "seeding")


def guilty_ops(result: Result) -> list[str]:
    """Those that it was traced to, if any."""
    named = [x.op for x in result.discrepancies if x.op]
    if result.culprit:
        named.append(result.culprit.node.partition(",")[0])
    if result.kind in _OF_DRAWS:
        failing = [x for x in result.draws if any(y.p_value < y.threshold for y in x.tests)]
        named += (x.op for x in failing or result.draws)
    return [x for x in result.ops if x in named]


def suspect_ops(result: Result) -> list[str]:
    return guilty_ops(result) or result.ops


def suspect_dtypes(result: Result) -> list[str]:
    """Another op's mask or index says nothing about the guilty one."""
    if result.culprit and result.culprit.dtype in result.dtypes:
        return [result.culprit.dtype]
    return [main_dtype(result)] if result.dtypes and guilty_ops(result) else result.dtypes


def main_dtype(result: Result) -> str:
    """The one that its id names, or else its first operand's."""
    point = result.id.rpartition("/")[2].split(",")
    return next((x for x in result.dtypes if f"dtype={x}" in point), [*result.dtypes, "none"][0])
