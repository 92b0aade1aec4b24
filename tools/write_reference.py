"""Writes the pages of the manual that the code already knows: commands, keys, ops and relaxations.

python tools/write_reference.py
"""

from pathlib import Path

import click

from conformance.cli import main
from conformance.cli.op_listing import arguments_of
from conformance.frontends.cases.models import Bounding, Case, Header, Input
from conformance.ir.generators import GENERATORS
from conformance.ops import OPS
from conformance.oracle.dtypes import GROUPS
from conformance.oracle.relaxations import RELAXATIONS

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


RELAXATIONS_PAGE = """\
# Relaxations

A device need not round each op just as it is written. These are the liberties that it may take.
`tools/write_reference.py` makes this page from `conformance/oracle/relaxations.py`.

| Name | Allows | Permitted by | Only with |
|---|---|---|---|
{rows}
A sum or product along an axis has no written order, so any order is right without a relaxation.

**To forbid one,** list it in [`devices.yaml`](devices.md#devicesyaml), as in `without: [fma]`.
That changes what is demanded of the device, and not what it does. In 16 bits, a product that is not
rounded counts as `excess_precision`.

**To see which a device takes,** run with `--relaxations`. Each pass then lists in
[its result](results.md#resultsjsonl-format-1) those without which it would have failed. Where
either of two would explain it, the lower one in the table is named. That judges a variant up to 15
times. It is not recorded for models, nor for a pass that was judged against eager, step by step,
or by statistics.
"""


def relaxations():
    rows = (f"| `{name}` | {' | '.join(x)} |\n" for name, x in RELAXATIONS.items())
    return RELAXATIONS_PAGE.format(rows="".join(rows))


CASE_KEYS = """\
# Keys of a case file

[Writing cases](cases.md) explains these by example. `tools/write_reference.py` makes this page.

{keys}
## Dtype groups

The last three serve only for data movement.

| Group | Dtypes |
|---|---|
{groups}
## Generators

The usual input sets use all but the last four, which come only on request.

| Generator | Values |
|---|---|
{generators}"""


def case_keys():
    def table(title, model):
        fields = {x.alias or name: x.description for name, x in model.model_fields.items()}
        rows = (f"| `{key}` | {_cell(meaning)} |\n" for key, meaning in fields.items() if meaning)
        return f"## {title}\n\n| Key | Meaning |\n|---|---|\n{''.join(rows)}"

    models = {"A case": Case, "An input": Input, "`bounded`": Bounding, "Beside `cases`": Header}
    return CASE_KEYS.format(
        keys="\n".join(map(table, models, models.values())),
        groups="".join(f"| `{name}` | {', '.join(map(str, x))} |\n" for name, x in GROUPS.items()),
        generators="".join(
            f"| `{name}` | {_cell(x.__doc__)} |\n" for name, x in GENERATORS.items()
        ),
    )


PAGES = {
    "commands.md": commands,
    "case-keys.md": case_keys,
    "op-list.md": op_list,
    "relaxations.md": relaxations,
}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), encoding="utf-8")
