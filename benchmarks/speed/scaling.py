"""The harness's own work at ten times the nightly tier's size, against that size."""

from measuring import Figure, conformance

_ROWS = 170  # Of 100 variants each.
_CASES = f"""\
version: 1
cases:
  - name: joined
    matrix: {{m: "range({_ROWS})", n: "range(100)"}}
    inputs: {{a: {{shape: [m]}}, b: {{shape: [n]}}}}
    expr: concat([a, b], 0)
"""
# Nothing is compiled for a device that claims none of the dtypes. The rest of a run remains.
_DEVICES = "version: 1\ndevices: {cpu: {type: CPU, dtypes: [bool]}}\n"
_LINEAR = 11  # Ten, and some noise.


def _steps(folder, files):
    (folder / "cases").mkdir(parents=True)
    (folder / "devices.yaml").write_text(_DEVICES)
    for number in range(files):
        (folder / f"cases/part{number}.yaml").write_text(_CASES)
    run = "run", "cases", "--devices=devices.yaml", "-n2"
    return {
        "list": conformance("list", "cases", cwd=folder),
        "run": conformance(*run, cwd=folder),
        "report": conformance("report", "reports", "--out=merged", cwd=folder),
    }


def scale(folder):
    small, large = _steps(folder / "small", 1), _steps(folder / "large", 10)
    for step, ours in large.items():
        name, base = f"{step} of {_ROWS},000 / {_ROWS * 100:,}", small[step]
        yield Figure(f"{name}, CPU time", ours.cpu, base.cpu, "s", at_most=_LINEAR)
        yield Figure(f"{name}, memory", ours.megabytes, base.megabytes, "MB", at_most=_LINEAR)
