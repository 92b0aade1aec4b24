"""The manual's commands work. The walk-throughs have a test of their own."""

import re
import shlex
import subprocess
import sys

import click
import numpy as np
import pytest

from conformance.cli import main
from tests.helpers import ROOT, shell_environment, store_run, upstream_file

PAGES = {x.name: x.read_text() for x in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))}
del PAGES["commands.md"], PAGES["my-model.md"]
TWO_VARIANTS = "matmul/depth/dtype=float32,k=129 stack/empties"
UPSTREAM = upstream_file("self.assertAllEqual(tf.concat([[1.0], [2.0]], 0), [1, 2])")
MODEL = """
import tensorflow as tf


@tf.function(jit_compile=True)
def train_step(x):
    return tf.tanh(x)
"""


def commands_of(text):
    blocks = re.findall(r"^```sh\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return [
        x.replace(".venv/bin/", "") for block in blocks for x in re.split(" && |\n", block) if x
    ]


def parsed(command):
    """The subcommand and its parameters. Raises `click.UsageError`."""
    _, name, *words = shlex.split(command.partition(" > ")[0], comments=True)
    parser = main.commands[name].make_parser(click.Context(main.commands[name]))
    return name, parser.parse_args(words)[0]


def narrowed(command):
    """With two variants in the place of a whole tier."""
    if command.startswith("conformance "):
        name, parameters = parsed(command)
        if name in ("run", "export") and not isinstance(parameters.get("targets"), tuple | list):
            return f"{command} {TWO_VARIANTS}"
    return command


def files_for(page, folder):
    """What the page takes for granted."""
    if page == "running.md":
        (folder / "concat_ops_test.py").write_text(UPSTREAM)
    elif page == "devices.md":
        (folder / "devices.yaml").write_text(re.search("```yaml\n(.*?)```", PAGES[page], re.S)[1])
    elif page == "expectations.md":
        store_run(folder / "reports", {"id": "concat/a", "status": "fail"})
    elif page == "verify.md":
        (folder / "model.py").write_text(MODEL)
        (folder / "train.py").write_text(MODEL + "train_step(tf.ones(3))")
        (folder / "lower.py").write_text(re.search("(# lower.py\n.*?)```", PAGES[page], re.S)[1])
        np.savez(folder / "batch.npz", x=np.ones(3, np.float32))
        saving = "keras.Sequential([keras.Input([3]), keras.layers.Dense(2)]).save('model.keras')"
        subprocess.run([sys.executable, "-c", f"import keras; {saving}"], cwd=folder, check=True)


@pytest.mark.parametrize("page", [x for x in sorted(PAGES) if commands_of(PAGES[x])])
def test_the_blocks_run(page, tmp_path):
    if "pjrt" in "".join(commands_of(PAGES[page])):
        pytest.importorskip("iree.compiler")
    files_for(page, tmp_path)
    for command in commands_of(PAGES[page]):
        # `.ci/run` has installed the project by the README's command, and is running its tests.
        if "# Needs" in command or command.startswith(("python3 -m venv", "pip", "pytest -n")):
            continue
        ran = subprocess.run(
            narrowed(command),
            shell=True,
            cwd=tmp_path,
            env=shell_environment(),
            capture_output=True,
            text=True,
        )
        assert ran.returncode == ("# Exits with 1" in command), (command, ran.stdout, ran.stderr)


def test_every_command_in_the_text_has_such_options():
    text = "\n".join(PAGES.values())
    commands = re.findall(r"`(conformance \w[^`]*)`", text) + commands_of(text)
    names = {parsed(x)[0] for x in commands if x.startswith("conformance ")}
    assert names >= main.commands.keys() - {"schema"}
    with pytest.raises(click.UsageError):
        parsed("conformance run --teir smoke")


def test_each_install_names_extras_and_files_that_exist():
    installs = " ".join(re.findall(r"pip install [^`\n]*", "\n".join(PAGES.values())))
    declared = re.findall(r"^(\w+) =$", (ROOT / "setup.cfg").read_text(), re.MULTILINE)
    assert {"cuda", "pjrt"} <= set(re.findall(r"\.\[(\w+)\]", installs)) <= set(declared)
    assert all((ROOT / x).exists() for x in re.findall(r"-r (\S+)", installs))
