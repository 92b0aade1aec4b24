"""Prints docs/findings.md, from the findings in expectations.yaml.

python tools/write_findings.py > docs/findings.md
"""

import re
from collections import Counter
from pathlib import Path

from packaging.specifiers import SpecifierSet

from conformance.common import bundled
from conformance.common.validation import validate
from conformance.common.yamlfile import read_yaml
from conformance.results.expectations import ExpectationsFile

RELEASE = "2.22.1"
REPRODUCERS = Path(__file__).resolve().parents[1] / "reproducers"
INTRODUCTION = """\
# Findings

The bundled suite finds **{defect} defects** in TensorFlow's XLA, each with a cause of its own. In
[other compilers](#in-other-compilers) it finds a further {elsewhere}, and in
[earlier releases](#in-earlier-releases) {mended}. These are [set apart](#set-apart), and are not
counted:

| Class | Count | Meaning |
|---|---|---|
| Minor | {minor} | Only a zero's sign, a subnormal, the last digits or an invalid operand. |
| Outside XLA | {outside} | The fault is in code that TensorFlow uses without XLA too. |
| Documented | {documented} | TensorFlow or XLA says that it does this. |
| Unspecified | {unspecified} | Nothing is promised. |

`tools/write_findings.py` makes this page from `expectations.yaml`. The classes are model-labelled,
and so is the pass or kernel that a finding names. Each names the [passage](#passages) that it
breaks.

The defects are ordered by [blame](bounds.md#blame). That is the oracle's verdict on the modules
of a finding's variants. Where it has none, as for draws, factorisations and flags, it is
model-labelled.

- A finding is for TensorFlow {release} on an x86-64 CPU, under `jit_compile=True`, unless it names
  another device or release.
- A "script" is the defect's smallest reproducer. It needs only TensorFlow and NumPy, and exits
  with 1 while the defect is there. `tools/write_reproducers.py` keeps only those that do.
- For any other finding, run its variant with `conformance run ID`. Then
  `conformance repro reports ID` prints a script.
- Eager is right wherever it runs the program, unless the row says otherwise. The right values of
  special functions are mpmath's.
- A "report" is a public issue about the same behaviour. The trackers have not been searched
  for every finding, so one without a report may have one.
- With run-time sizes, `x` is `[1,2,3]` with a bound of 6, and `k` is
  `boolean_mask([1,2,3,4], [true,false,true,false])`.
"""
SET_APART = {
    "minor": "Minor",
    "outside": "Outside XLA",
    "documented": "Documented",
    "unspecified": "Unspecified",
}
BLAMES = {
    "lowering": "In TensorFlow's lowering",
    "compiler": "In the compiler",
    "both": "In both",
    None: "Not traced to either",
}
ABOUT_EARLIER_RELEASES = """\
## In earlier releases

These are in TensorFlow 2.19.1, 2.20.0 or 2.21.0. Those releases also have most of the findings
above, and those that name them [below](#in-other-compilers).
"""
OTHER_COMPILERS = {"pjrt-cpu*", "iree-cpu", "interpreter"}
ABOUT_OTHER_COMPILERS = """\
## In other compilers

These are for jaxlib 0.10.2, with its interpreter, and IREE 3.14. Run them with `--device`, as in
[Other compilers](backends.md). Those compilers also show the findings in TensorFlow's lowering.
"""


def load():
    return validate(ExpectationsFile, read_yaml(bundled.EXPECTATIONS))


def current_entries(file, name):
    failing = (x for x in file.expectations if x.finding == name and x.status != "pass")
    return [x for x in failing if SpecifierSet(x.tensorflow).contains(RELEASE)]


def devices_of(file, name):
    """Those that it is peculiar to. Empty if the plain CPU has it."""
    patterns = {x for entry in current_entries(file, name) for x in entry.devices}
    return [] if patterns & {"*", "CPU", "cpu"} else sorted(patterns)


def row(file, name):
    finding, example = file.findings[name], file.findings[name].example
    devices = ", ".join(f"`{x.rstrip('*')}`" for x in devices_of(file, name))
    where = f"On {devices}: " if devices else ""
    notes = [f"`{example.id}`", f"[{finding.passage}](#passages)"]
    if (REPRODUCERS / f"{name}.py").exists():
        notes.append(f"[script](../reproducers/{name}.py)")
    if finding.link:
        repository, number = re.search(r"([^/]+)/issues/(\d+)", finding.link).groups()
        notes.append(f"report: [{repository}#{number}]({finding.link})")
    reason = finding.reason.replace("*", r"\*")
    reason += f" The fault is in {finding.where}." if finding.where else ""
    reason += f' The documentation says: "{finding.quote}"' if finding.quote else ""
    cells = [f"{where}{reason}<br>{', '.join(notes)}", example.input, example.got, example.right]
    return f"| {' | '.join(cells)} |"


def table(file, heading, names, verdict="defect"):
    if rows := [row(file, x) for x in names if file.findings[x].verdict == verdict]:
        yield from [heading, "", "| Finding | Input | It gives | Right |"]
        yield from ["|---|---|---|---|", *rows, ""]


def page():
    file = load()
    devices = {name: set(devices_of(file, name)) for name in file.findings}
    others = [name for name, x in devices.items() if x and x <= OTHER_COMPILERS]
    others = [name for name in others if file.findings[name].blame != "lowering"]
    earlier = [name for name in file.findings if not current_entries(file, name)]
    own = [name for name in file.findings if name not in (*others, *earlier)]
    counts = Counter(file.findings[x].verdict for x in own)
    elsewhere = sum(file.findings[x].verdict == "defect" for x in others)
    mended = sum(file.findings[x].verdict == "defect" for x in earlier)
    lines = [INTRODUCTION.format(**counts, elsewhere=elsewhere, mended=mended, release=RELEASE)]
    lines.append("## Defects\n")
    for blame, heading in BLAMES.items():
        lines += table(file, f"### {heading}", [x for x in own if file.findings[x].blame == blame])
    lines.append("## Set apart\n")
    for verdict, heading in SET_APART.items():
        lines += table(file, f"### {heading}", own, verdict)
    lines += [ABOUT_EARLIER_RELEASES, *table(file, "### Defects that are fixed", earlier)]
    for verdict, heading in SET_APART.items():
        lines += table(file, f"### {heading}, and fixed", earlier, verdict)
    lines += [ABOUT_OTHER_COMPILERS, *table(file, "### Their defects", others)]
    lines += table(file, "### What they do not promise", others, "unspecified")
    lines += ["## Passages", "", "| Name | What it says |", "|---|---|"]
    lines += [f"| {name} | {text} |" for name, text in file.passages.items()]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    print(page(), end="")
