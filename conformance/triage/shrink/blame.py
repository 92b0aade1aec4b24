"""What makes a failure go away: eager, constants, or leaving out one HLO pass."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from conformance.backends.passes import DUMP, ENDS
from conformance.common.problems import SpecError, Unavailable
from conformance.ir.editing import Edit
from conformance.ir.variant import Variant
from conformance.results.record import Finding
from conformance.triage.shrink.search import Failure, Lab, way_of_failing

_DISABLED = re.compile(r"--xla_disable_hlo_passes=(\S+)")


def blame(lab: Lab, failure: Failure) -> Iterator[str]:
    """A line for each experiment."""
    variant, raises = failure.variant, failure.variant.demands.raises

    def outcome(finding: Finding) -> str:
        if finding.status == "pass":
            return "goes away"
        if way_of_failing(finding, raises) == way_of_failing(failure.finding, raises):
            return "stays"
        return f"gives way to another outcome ({finding.status}: {finding.gist})"

    if variant.raw_ops or variant.program.has_draws:
        yield "In eager: not tried, since the program draws or has a raw op."
    else:
        yield f"In eager on the CPU, the failure {outcome(lab.find(variant, eager=True).finding)}."
    plain = [x for x in variant.operands if x.mode != "variable"]
    constants = {x.tensor: replace(x, mode="constant") for x in plain}
    try:
        finding = lab.find(Edit(operands=constants).apply(variant)).finding
        yield f"With constant inputs, the failure {outcome(finding)}."
    except SpecError as error:
        yield f"With constant inputs: not tried, since {error}."

    culprits, suspects = guilty_passes(lab, variant)
    for name in culprits:
        yield f"With the HLO pass {name} disabled, the failure goes away."
    if not culprits:
        tried = f"Tried: {', '.join(suspects)}." if suspects else "None was seen to run."
        yield f"No single HLO pass is to blame. {tried}"


def guilty_passes(lab: Lab, variant: Variant) -> tuple[list[str], list[str]]:
    """Those without which the variant passes, and all that were tried."""
    suspects = _passes_at_work(lab, variant)
    return [name for name in suspects if _passes_without(name, lab, variant)], suspects


def flags_without(hlo_pass: str, lab: Lab) -> str:
    disabled = [*_DISABLED.findall(lab.flags)[-1:], hlo_pass]
    return f"--xla_disable_hlo_passes={','.join(disabled)}"


def _passes_at_work(lab: Lab, variant: Variant) -> list[str]:
    """Those that change the module, and the one that the compiler never came back from."""
    with TemporaryDirectory() as folder:
        dumping = f'--xla_dump_to="{folder}" --xla_dump_hlo_as_text --xla_dump_hlo_pass_re=.+'
        with lab.with_flags(dumping):
            lab.start()
            earlier = set(Path(folder).iterdir())  # The worker's own test program.
            finding = lab.find(variant).finding
        paths = sorted(set(Path(folder).iterdir()) - earlier)
        dumps = [(found, x.read_bytes()) for x in paths if (found := DUMP.search(x.name))]
    names = [now["after"] for (_, before), (now, after) in pairwise(dumps) if before != after]
    if dumps and finding.status in ("crash", "timeout", "error"):
        names.append(dumps[-1][0]["before"])
    return [x for x in dict.fromkeys(names) if x not in ENDS]


def _passes_without(hlo_pass: str, lab: Lab, variant: Variant) -> bool:
    with lab.with_flags(flags_without(hlo_pass, lab)), suppress(Unavailable):
        lab.start()
        return lab.find(variant).finding.status == "pass"
    return False  # The compiler cannot do without it.
