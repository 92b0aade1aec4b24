"""The `conformance` command. Each subcommand imports what it needs, so that `--help` is instant."""

import os
import sys
from dataclasses import fields
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from conformance.cli import parameters
from conformance.common.options import (
    BASELINE_FLAG,
    DEVICE_FLAGS,
    ONE_NUMPY_THREAD,
    RECORDING_FLAGS,
    RUN_FLAGS,
    SELECTION_FLAGS,
    ExitStatus,
    Options,
)
from conformance.common.problems import BadInput, Unavailable
from conformance.common.version import VERSION
from conformance.results.pending import pending

_PROBLEMS_SHOWN = 200


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as bad:
            for problem in bad.problems[:_PROBLEMS_SHOWN]:
                click.echo(problem, err=True)
            if len(bad.problems) > _PROBLEMS_SHOWN:
                click.echo(f"and {len(bad.problems) - _PROBLEMS_SHOWN:,} more problems", err=True)
            sys.exit(ExitStatus.BAD_INPUT)
        except Unavailable as why:
            from conformance.report.text import printable

            click.echo(printable(str(why)), err=True)
            sys.exit(ExitStatus.NO_DEVICE)
        except KeyboardInterrupt:
            sys.exit(ExitStatus.INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="xla-conformance")
def main() -> None:
    """Checks that TensorFlow computes the right answers under XLA."""
    os.environ.update(ONE_NUMPY_THREAD | os.environ)


@main.command()
@parameters.targets
@parameters.with_flags(*DEVICE_FLAGS, *SELECTION_FLAGS, *RUN_FLAGS, *RECORDING_FLAGS)
@parameters.minutes
@parameters.workers
@parameters.stop_early
@parameters.gateways
@parameters.op_files
def run(
    targets: tuple[str, ...],
    workers: int | None,
    gateways: tuple[str, ...],
    stop_early: bool,
    **flags: Any,
) -> None:
    """Run case files, or test files in TensorFlow's style, and write a report.

    With no path, the bundled suite.

    Exit status: 0 nothing unexpected; 1 unexpected results, or nothing was judged; 2 bad input or
    an empty selection; 3 a required device is absent or cannot start.
    """
    if gateways and workers is not None:
        raise click.UsageError("give -n or --tx; for workers on this machine too, add --tx N*popen")
    with pending(Path(flags["out"]), is_new=not flags["resume"]):
        from conformance.cli.run import run_cases

        sys.exit(run_cases(targets, Options(**flags), workers, gateways, stop_early))


@main.command()
@click.argument("target")
@click.argument("script_arguments", nargs=-1, metavar="[-- ARGUMENT...]")
@click.option(
    "--step",
    type=click.IntRange(1),
    metavar="N",
    help="For a script: take the Nth call of each function. Default: the first of each signature.",
)
@click.option(
    "--first-nan", is_flag=True, help="For a script: take the first call that gives a NaN."
)
@click.option("--finish", is_flag=True, help="For a script: let it run to its end.")
@click.option(
    "--save",
    metavar="DIR",
    help="For a script: keep the captures there. They hold the weights and a batch of data.",
)
@click.option(
    "--inputs",
    metavar="FILE",
    help="A .npy file, or a .npz file with the arguments by name or as arr_0, arr_1."
    " Default: generated from the signature.",
)
@click.option("--train", is_flag=True, help="In training mode, and with the gradients.")
@click.option(
    "--allow-custom-call",
    "custom_calls",
    metavar="TARGET",
    multiple=True,
    help="Let a module call this target, which may run any code. May repeat.",
)
@parameters.with_flags(*DEVICE_FLAGS, *RUN_FLAGS)
@parameters.workers
@parameters.stop_early
def verify(**given: Any) -> None:
    """Say whether your own model is right under XLA, and if not, where.

    TARGET is a script, which runs with the arguments after --; file.py:name; a Keras model; the
    folder of a SavedModel; a saved capture, or a folder of them; or a StableHLO or HLO module in a
    .mlir, .mlirbc or .hlo file. A Python file, a SavedModel or a capture is code, and gets run.

    Exit status: 0 right, or known to be wrong; 1 wrong, refused or inconclusive; 2 bad input; 3 a
    required device is absent or cannot start.
    """
    with pending(Path(given["out"]), is_new=not given["resume"]):
        from conformance.cli.verify import Request, verify_target

        request = Request(**{x.name: given.pop(x.name) for x in fields(Request)})
        sys.exit(verify_target(request, Options(**given)))


@main.command("list")
@parameters.targets
@parameters.with_flags(*SELECTION_FLAGS, *DEVICE_FLAGS)
@parameters.op_files
@click.option("--ops", is_flag=True, help="Print each op's signature, oracle and coverage instead.")
def list_ids(targets: tuple[str, ...], ops: bool, **flags: Any) -> None:
    """Print the ids of the selected variants. They are the same on every device."""
    from conformance.cli.listing import print_ids

    print_ids(targets, Options(**flags), ops)


@main.command()
@click.argument("folder", default=".", metavar="[DIR]")
def init(folder: str) -> None:
    """Start a suite of your own: example cases, devices and expectations. Replaces no file."""
    from conformance.cli.init import start_suite

    click.echo(start_suite(Path(folder)))


@main.command()
@parameters.paths
@click.option("--devices", metavar="FILE", help="Also check this file of devices.")
@click.option("--expectations", metavar="FILE", help="Also check this file of expectations.")
@parameters.op_files
def check(paths: tuple[str, ...], devices: str | None, expectations: str | None) -> None:
    """Validate case files, devices.yaml and expectations. Runs nothing."""
    from conformance.cli.check import check_files

    click.echo(check_files(paths, devices, expectations))


@main.command()
@click.option("--device", multiple=True, metavar="NAME", help="Only this one. May repeat.")
@parameters.devices_file
@parameters.gateways
def devices(gateways: tuple[str, ...], **flags: Any) -> None:
    """Start each device, and say what it is or why it is not available.

    Exit status 3 if a device that was named is not available.
    """
    from conformance.cli.devices import show_devices

    sys.exit(show_devices(Options(**flags), gateways))


@main.command()
@click.option("--device", multiple=True, required=True, metavar="NAME", help="May repeat.")
@parameters.devices_file
def selftest(**flags: Any) -> None:
    """Check that a backend's adapter hands modules and arrays on faithfully.

    It needs no TensorFlow. Exit status 1 if a check fails.
    """
    from conformance.cli.selftest import check_adapters

    sys.exit(check_adapters(Options(**flags)))


@main.command()
@click.argument("runs", nargs=-1, required=True, metavar="DIR...")
@click.option("--out", default=Options.out, metavar="DIR", help="Default: reports.")
@click.option("--device", multiple=True, metavar="NAME", help="One that must have run. May repeat.")
@parameters.with_flags(BASELINE_FLAG)
def report(
    runs: tuple[str, ...], out: str, device: tuple[str, ...], baseline: tuple[str, ...]
) -> None:
    """Merge shards and devices into one run, and write its reports.

    The exit status is that of `run`, and 1 for a missing shard or conflicting results.
    """
    from conformance.cli.report import report_on

    sys.exit(report_on(runs, Path(out), device, baseline))


@main.command()
@click.argument("run", metavar="DIR")
@click.option("--markdown", is_flag=True, help="Print Markdown, for a CI job's summary.")
@click.option("--csv", is_flag=True, help="Print CSV, with every cause.")
def summary(run: str, markdown: bool, csv: bool) -> None:
    """Print each device's conformance by op family and dtype, and the causes to fix first.

    Exit status 1 if the run stopped early.
    """
    from conformance.cli.summary import show_score

    if markdown and csv:
        raise click.UsageError("give --markdown or --csv")
    sys.exit(show_score(Path(run), markdown, csv))


@main.command()
@click.argument("run", metavar="DIR")
def ulps(run: str) -> None:
    """Propose the `ulps` in devices.yaml that a run's failures would need. Writes nothing.

    Exit status 1 if the run stopped early.
    """
    from conformance.cli.ulps import propose_ulps

    sys.exit(propose_ulps(Path(run)))


@main.command()
@click.argument("old")
@click.argument("new")
@click.option("--markdown", is_flag=True, help="Print Markdown.")
@click.option(
    "--between",
    nargs=2,
    metavar="DEVICE DEVICE",
    help="Compare this device in OLD with that one in NEW.",
)
def diff(old: str, new: str, markdown: bool, between: tuple[str, str] | None) -> None:
    """Say what changed between the runs in two folders.

    Exit status 1 on a regression, if nothing was compared, or if the new run is incomplete.
    """
    from conformance.cli.diff import show_diff

    sys.exit(show_diff(old, new, markdown, between))


@main.command()
@click.argument("run", metavar="DIR")
@click.option(
    "--expectations",
    metavar="FILE",
    help="The file to add to. Default: the one that the run was given, or else expectations.yaml.",
)
@click.option("--reason", metavar="TEXT", help="For the new entries. Default: the first message.")
@click.option(
    "--tighten",
    is_flag=True,
    help="Also make entries that excuse any failure say how their variants failed in this run.",
)
def accept(run: str, expectations: str | None, reason: str | None, tighten: bool) -> None:
    """Write expectations that make a run's results known. Entries already there are kept."""
    from conformance.cli.accept import accept_run

    click.echo(accept_run(Path(run), expectations, reason, tighten))


@main.command()
@click.argument("run", metavar="DIR")
@click.argument("variant", metavar="ID")
@click.option("--device", metavar="NAME", help="Default: the first on which it failed.")
@click.option("--mlir", is_flag=True, help="Print the StableHLO that another compiler got instead.")
def repro(run: str, variant: str, device: str | None, mlir: bool) -> None:
    """Print a standalone script that shows a failure, with its compiler and NumPy alone.

    The script exits with 1 while the defect is there, and with 0 once it is gone. For a prefix of
    several ids, it is about the first failure, with the unexpected ones first.
    """
    from conformance.cli.repro import print_reproducer

    print_reproducer(Path(run), variant, device, mlir)


@main.command()
@click.argument("run", metavar="DIR")
@click.argument("variant", metavar="ID")
@click.option("--device", metavar="NAME", help="Default: the first on which it failed.")
@click.option("--devices", default="", metavar="FILE", help="Default: the file that the run had.")
@click.option(
    "--seconds",
    type=parameters.Duration(),
    default=60,
    metavar="N",
    help="Stop the search after this long, with the smallest so far. Default: 60.",
)
@click.option(
    "--blame",
    is_flag=True,
    help="Also try it in eager, with constants, and without each HLO pass that changes it.",
)
@parameters.op_files
def shrink(
    run: str, variant: str, device: str | None, devices: str, seconds: float, blame: bool
) -> None:
    """Print a minimal case file that fails in the same way. It needs the case file and the device.

    Exit status: 0 a case was printed; 1 the failure did not come again; 2 bad input; 3 the device
    is absent or cannot start.
    """
    from conformance.cli.shrink import print_shrunk

    sys.exit(print_shrunk(Path(run), variant, device, devices, seconds, blame))


@main.command()
@click.option("--seed", default=0, metavar="N", help="Picks the programs and values. Default: 0.")
@click.option(
    "--programs",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help="How many to check. Default: 1000, unless --minutes is given.",
)
@parameters.minutes
@click.option(
    "--from",
    "paths",
    multiple=True,
    metavar="PATH",
    help="Start from the modules, case files or models under it, and mutate them. May repeat.",
)
@parameters.one_device
@click.option(
    "--twin",
    "twins",
    multiple=True,
    metavar="NAME",
    help="A device to compare with where the allowance is wide. May repeat.",
)
@parameters.devices_file
@click.option(
    "--timeout",
    default=30.0,
    metavar="SECONDS",
    help="The device's time for one program. Default: 30.",
)
@parameters.with_flags(*parameters.run_flags("expectations", "out"))
@parameters.workers
@parameters.op_files
def explore(
    programs: int | None,
    minutes: float | None,
    paths: tuple[str, ...],
    device: str,
    twins: tuple[str, ...],
    workers: int | None,
    **flags: Any,
) -> None:
    """Check generated programs and their gradients. Failures are shrunk, and written as case files.

    The exit status is that of `run`.
    """
    with pending(Path(flags["out"]), is_new=True):
        from conformance.cli.explore import explore_programs

        options = Options(device=[device] if device else [], **flags)
        count = programs or (None if minutes else 1000)
        sys.exit(explore_programs(options, count, minutes, workers, paths, twins))


@main.command()
@click.argument("op")
@click.option("--dtype", required=True, metavar="NAME", help="That of the operands.")
@click.option(
    "--every",
    type=click.IntRange(1, 2**32),
    default=1,
    metavar="N",
    help="Only every N-th input, for a quick look. An odd N reaches every low bit.",
)
@parameters.one_device
@parameters.devices_file
@click.option(
    "--timeout", default=Options.timeout, metavar="SECONDS", help="The device's time for one chunk."
)
@parameters.workers
@parameters.op_files
def sweep(op: str, dtype: str, every: int, device: str, workers: int | None, **flags: Any) -> None:
    """Check an elementwise op on every value of a dtype, or every pair: up to 2^32 inputs.

    Exit status: 0 all are right; 1 some are wrong, or the sweep stopped; 2 bad input, or the op has
    no kernel for the dtype; 3 the device is absent or cannot start.
    """
    from conformance.cli.sweep import sweep_op
    from conformance.run.sweep.plan import Sweep

    options = Options(device=[device] if device else [], **flags)
    sys.exit(sweep_op(Sweep(op, dtype, every), options, workers))


@main.command()
@parameters.targets
@parameters.with_flags(*SELECTION_FLAGS, *parameters.run_flags("seed", "timeout"))
@click.option("--out", required=True, metavar="BUNDLE", help="The file to write.")
@click.option("--device", metavar="NAME", help="The CPU whose TensorFlow lowers. Default: cpu.")
@parameters.devices_file
@parameters.workers
@parameters.op_files
def export(targets: tuple[str, ...], device: str | None, workers: int | None, **flags: Any) -> None:
    """Write the selection's StableHLO and cases to one file, for `replay`.

    Exit status: 0 it is written; 1 the export broke off; 2 bad input, or nothing can travel; 3
    TensorFlow cannot start.
    """
    from conformance.cli.export import export_bundle

    sys.exit(export_bundle(targets, Options(device=[device] if device else [], **flags), workers))


@main.command()
@click.argument("bundle")
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option(
    "--platform",
    default="cpu",
    metavar="NAME",
    help="cpu (default), cuda, tpu, or a PJRT plugin's name or path.",
)
@click.option(
    "--device",
    "lenders",
    multiple=True,
    metavar="NAME",
    help="Run on this device. One of TensorFlow's lends its settings to the platform. May repeat.",
)
@parameters.devices_file
@parameters.with_flags(*SELECTION_FLAGS, *RUN_FLAGS)
@parameters.workers
@parameters.stop_early
@parameters.op_files
def replay(workers: int | None, stop_early: bool, platform: str, **flags: Any) -> None:
    """Run a bundle on another compiler, without TensorFlow, and write a report.

    The selection and the seed default to the export's. The exit status is that of `run`.
    """
    source = click.get_current_context().get_parameter_source
    typed = {name: x for name, x in flags.items() if source(name) is ParameterSource.COMMANDLINE}
    with pending(Path(flags["out"]), is_new=not flags["resume"]):
        from conformance.cli.replay import replay_bundle

        sys.exit(replay_bundle(typed | {"platform": platform}, workers, stop_early))


@main.command()
def schema() -> None:
    """Print the JSON Schema of case files, for editors."""
    from conformance.frontends.cases.models import json_schema_text

    click.echo(json_schema_text(), nl=False)
