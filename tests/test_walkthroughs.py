"""The walk-throughs' commands give the output that they show, and the primer's figures are true."""

import re
import subprocess

import numpy as np
import pytest

from conformance.oracle.dtypes import FLOAT32
from tests.helpers import ROOT, reference, shell_environment

# Another processor or release rounds otherwise, and has another version number.
_FIGURE = r"\d+(?:\.\d+)+(?:e[-+]\d+)?"


def pattern_for(shown):
    """A line of `...` stands for any lines, and `…` for any part of one."""

    def line(text):
        words = (_FIGURE.join(map(re.escape, re.split(_FIGURE, x))) for x in text.split())
        return " *" + " +".join(words).replace("…", ".*") + " *\n"

    return "".join(r"(?:.*\n)*?" if x == "..." else line(x) for x in shown.splitlines())


def test_other_output_does_not_fit():
    assert re.fullmatch(pattern_for("1 passed in 2.5 …\n...\n"), "1 passed  in 3.25 s\nmore\n")
    assert not re.fullmatch(pattern_for("1 passed\n...\n"), "2 passed\n")
    assert not re.fullmatch(pattern_for(""), "a warning\n")


@pytest.mark.parametrize("page", ["new-device.md", "my-model.md", "new-op.md"])
def test_the_commands_give_what_the_page_shows(page, tmp_path):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    env = shell_environment() | {"PYTHONDONTWRITEBYTECODE": "1"}  # A file is soon rewritten.
    variables, checked = [], 0
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if language != "console":
            (tmp_path / block.split()[1]).write_text(block)
            continue
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = step.partition("\n")
            script = "\n".join([*variables, command])
            variables += [command] * bool(re.match(r"\w+=", command))
            ran = subprocess.run(
                ["bash", "-c", script], cwd=tmp_path, env=env, capture_output=True, text=True
            )
            assert re.fullmatch(pattern_for(shown), ran.stdout), (command, ran.stdout, ran.stderr)
            checked += bool(shown)
    assert checked >= 3


@pytest.mark.parametrize(
    ("shown", "expr", "inputs"),
    [
        ("reduce_sum([1e8, 1, -1e8])", "reduce_sum(x)", {"x": [1e8, 1, -1e8]}),
        ("reduce_sum([0.1, 0.2, 0.3])", "reduce_sum(x)", {"x": [0.1, 0.2, 0.3]}),
        ("reduce_sum([1, 2, 3])", "reduce_sum(x)", {"x": [1, 2, 3]}),
        ("exp(1)", "exp(x)", {"x": 1}),
        ("exp(10.1 * 3.3)", "exp(x * y)", {"x": 10.1, "y": 3.3}),
    ],
)
def test_the_primers_allowances_are_the_oracles(shown, expr, inputs):
    ball = reference(expr, **{name: np.asarray(x, FLOAT32.storage) for name, x in inputs.items()})
    row = f"| `{shown}` | {float(ball.mid):.6g} | {float(ball.radius):.2g} |"
    assert row in (ROOT / "docs/primer.md").read_text(encoding="utf-8")
