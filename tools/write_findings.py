"""Prints docs/findings.md, from the findings in expectations.yaml.

python tools/write_findings.py > docs/findings.md
"""

import re
from collections import Counter

from conformance.common import bundled
from conformance.common.validation import validate
from conformance.common.yamlfile import read_yaml
from conformance.results.expectations import ExpectationsFile

INTRODUCTION = """\
# Findings

The bundled suite finds **{defect} defects** in TensorFlow's XLA. It also finds {documented}
behaviours that are documented, and {unspecified} about which nothing is promised. Those are listed
apart, and are not counted as defects. In [other compilers](#in-other-compilers) it finds a further
{elsewhere} defects.

`tools/write_findings.py` makes this page from `expectations.yaml`. The classes are model-labelled:
each finding names the [passage](#passages) that decides it.

The page is ordered by [blame](stablehlo.md#blame). That is the oracle's verdict on the modules of a
finding's variants. Where it has none, as for draws, factorisations and flags, it is model-labelled.

- A finding is for TensorFlow 2.22.1 on an x86-64 CPU, under `jit_compile=True`, unless it names
  another device or release.
- To see one, run its variant with `conformance run ID`. Then `conformance repro reports ID` prints
  a standalone script. [Benchmarks](benchmarks.md#reproducers) says how many of those were run.
- Eager is right wherever it runs the program, unless the row says otherwise. The right values of
  special functions are mpmath's.
- A "report" is a public issue about the same behaviour. The trackers have not been searched
  for every finding, so one without a report may have one.
- With run-time sizes, `x` is `[1,2,3]` with a bound of 6, and `k` is
  `boolean_mask([1,2,3,4], [true,false,true,false])`.
"""
TITLES = {"defect": "Defects", "documented": "Documented", "unspecified": "Unspecified"}
BLAMES = {
    "lowering": "In TensorFlow's lowering",
    "compiler": "In the compiler",
    "both": "In both",
    None: "Not traced to either",
}
OTHER_COMPILERS = {"pjrt-cpu*", "iree-cpu", "interpreter"}
ABOUT_OTHER_COMPILERS = """\
## In other compilers

These are for jaxlib 0.10.2, with its interpreter, and IREE 3.14. Run them with `--device`, as in
[Other compilers](backends.md). Those compilers also show the findings in TensorFlow's lowering.
"""


def load():
    return validate(ExpectationsFile, read_yaml(bundled.EXPECTATIONS))


def devices_of(file, name):
    """Those that it is peculiar to. Empty if the plain CPU has it."""
    patterns = {x for entry in file.expectations if entry.finding == name for x in entry.devices}
    return [] if patterns & {"*", "CPU", "cpu"} else sorted(patterns)


def row(file, name):
    finding, example = file.findings[name], file.findings[name].example
    devices = ", ".join(f"`{x.rstrip('*')}`" for x in devices_of(file, name))
    where = f"On {devices}: " if devices else ""
    notes = [f"`{example.id}`", f"[{finding.passage}](#passages)"]
    if finding.link:
        repository, number = re.search(r"([^/]+)/issues/(\d+)", finding.link).groups()
        notes.append(f"report: [{repository}#{number}]({finding.link})")
    reason = finding.reason.replace("*", r"\*")
    cells = [f"{where}{reason}<br>{', '.join(notes)}", example.input, example.got, example.right]
    return f"| {' | '.join(cells)} |"


def tables(file, names):
    for verdict, title in TITLES.items():
        if rows := [row(file, x) for x in names if file.findings[x].verdict == verdict]:
            yield from [f"### {title}", "", "| Finding | Input | It gives | Right |"]
            yield from ["|---|---|---|---|", *rows, ""]


def page():
    file = load()
    devices = {name: set(devices_of(file, name)) for name in file.findings}
    others = [name for name, x in devices.items() if x and x <= OTHER_COMPILERS]
    others = [name for name in others if file.findings[name].blame != "lowering"]
    own = [name for name in file.findings if name not in others]
    counts = Counter(file.findings[x].verdict for x in own)
    elsewhere = sum(file.findings[x].verdict == "defect" for x in others)
    lines = [INTRODUCTION.format(**counts, elsewhere=elsewhere)]
    for blame, heading in BLAMES.items():
        if names := [x for x in own if file.findings[x].blame == blame]:
            lines += [f"## {heading}", "", *tables(file, names)]
    lines += [ABOUT_OTHER_COMPILERS, *tables(file, others)]
    lines += ["## Passages", "", "| Name | What it says |", "|---|---|"]
    lines += [f"| {name} | {text} |" for name, text in file.passages.items()]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    print(page(), end="")
