"""The arguments and options that several commands have."""

import math
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from conformance.common.options import OP_FILES, RUN_FLAGS, Flag, Options

Command = TypeVar("Command", bound=Callable[..., None])


def with_flags(*flags: Flag) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for flag in reversed(flags):
            command = click.option(
                f"--{flag.name}",
                type=None if flag.kind is bool else flag.kind,  # click 8.2.0 ignores a typed flag.
                is_flag=flag.kind is bool,
                multiple=flag.repeats,
                default=getattr(Options, flag.name),
                metavar=flag.metavar,
                help=flag.help,
            )(command)
        return command

    return decorate


def run_flags(*names: str) -> list[Flag]:
    return [flag for flag in RUN_FLAGS if flag.name in names]


class Duration(click.FloatRange):
    def __init__(self) -> None:
        super().__init__(0, 1e6, min_open=True)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        return self.fail("give a number", param, ctx) if math.isnan(number) else number


def _worker_count(ctx: click.Context, parameter: click.Parameter, text: str) -> int | None:
    if text != "auto" and not text.isdecimal():
        raise click.BadParameter("give a number, or auto")
    return None if text == "auto" else int(text)


def _register(ctx: click.Context, parameter: click.Parameter, paths: Sequence[Path]) -> None:
    """Through the environment, which nodes and workers inherit. They may import its neighbours."""
    for path in paths:
        for name, value in (OP_FILES, path), ("PYTHONPATH", path.parent):
            known = os.environ.get(name, "").split(os.pathsep)
            os.environ[name] = os.pathsep.join(dict.fromkeys(filter(None, [*known, str(value)])))


def _without_op_files(
    ctx: click.Context, parameter: click.Parameter, targets: Sequence[str]
) -> tuple[str, ...]:
    """A Python file that registers ops and holds no tests is taken as if under `--register`."""
    files = (
        x for x in targets if x.endswith(".py") and os.access(x, os.R_OK) and Path(x).is_file()
    )
    texts = {x: Path(x).read_bytes() for x in files}
    ours = [x for x, text in texts.items() if b"register_op" in text and b"def test" not in text]
    _register(ctx, parameter, [Path(x).resolve() for x in ours])
    return tuple(x for x in targets if x not in ours)


op_files = click.option(
    "--register",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    callback=_register,
    expose_value=False,
    metavar="FILE",
    help="A Python file that calls register_op. May repeat.",
)
targets = click.argument("targets", nargs=-1, metavar="[PATH|ID]...", callback=_without_op_files)
paths = click.argument("paths", nargs=-1, metavar="[PATH]...", callback=_without_op_files)
workers = click.option(
    "-n",
    "workers",
    default="auto",
    callback=_worker_count,
    metavar="WORKERS",
    help="Processes to run in. Default: auto, by the cores and the size of the run.",
)
stop_early = click.option(
    "-x", "stop_early", is_flag=True, help="Stop at the first unexpected result."
)
minutes = click.option(
    "--minutes", type=Duration(), metavar="N", help="Start no more programs after this long."
)
gateways = click.option(
    "--tx",
    "gateways",
    multiple=True,
    metavar="GATEWAY",
    help="Use this pytest-xdist gateway, such as 4*ssh=HOST, in place of -n. May repeat.",
)
one_device = click.option("--device", default="", metavar="NAME", help="Default: cpu.")
devices_file = click.option(
    "--devices", default="", metavar="FILE", help="In place of the bundled devices.yaml."
)
