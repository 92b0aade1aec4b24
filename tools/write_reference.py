"""Writes the pages of the manual that the code already knows: the commands, and the list of ops.

python tools/write_reference.py
"""

from pathlib import Path

import click

from conformance.cli import main
from conformance.cli.op_listing import arguments_of
from conformance.ops import OPS

DOCS = Path(__file__).resolve().parent.parent / "docs"

COMMANDS = """\
# Commands

`tools/write_reference.py` makes this page from `conformance COMMAND --help`. [Running](running.md)
explains selections, tiers and what happens when something dies.
"""

OP_LIST = """\
# List of ops

These {count} ops can be called in a [case](cases.md). Each is checked against a reference that
does not use TensorFlow. [Ops](ops.md) has their limits, `raw_ops`, and how to add your own.
`tools/write_reference.py` makes this page.

"Graph op types" are what the call becomes in TensorFlow's graph. They are left out where
TensorFlow builds it from other ops.

| Call | Also named | Graph op types |
|---|---|---|
"""


def _cell(text):
    return " ".join(text.split()).replace("|", r"\|").replace("*", r"\*")


def _command(name, command):
    context = click.Context(command, info_name=f"conformance {name}")
    arguments = " ".join(command.collect_usage_pieces(context)[1:])
    paragraphs = [_cell(x) for x in command.help.split("\n\n")]
    options = [x.get_help_record(context) for x in command.params if isinstance(x, click.Option)]
    rows = [f"| `{flag}` | {_cell(meaning.partition('  [')[0])} |" for flag, meaning in options]
    table = ["\n".join(["| Option | Meaning |", "|---|---|", *rows])] * bool(rows)
    usage = f"`{context.info_name} {arguments}".rstrip() + "`"
    return "\n\n".join([f"## {name}", usage, *paragraphs, *table])


def commands():
    return "\n".join([COMMANDS, *(f"{_command(*x)}\n" for x in main.commands.items())])


def op_list():
    ops = {op.name.removeprefix("."): op for op in OPS.builtin.values()}
    rows = []
    for name, op in sorted(ops.items(), key=lambda x: x[0].lower()):
        calls = dict.fromkeys(f"`{name}({arguments_of(form)})`" for form in op.forms)
        aliases = ", ".join(f"`{x}`" for x in op.aliases)
        types = dict.fromkeys(x for form in op.forms for x in form.graph_op_types)
        rows.append(f"| {' or '.join(calls)} | {aliases} | {', '.join(types)} |\n")
    return OP_LIST.format(count=len(ops)) + "".join(rows)


PAGES = {"commands.md": commands, "op-list.md": op_list}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), encoding="utf-8")
