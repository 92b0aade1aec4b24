"""How many planted faults the standard tier catches, or with --smoke the smoke tier.

usage: python benchmarks/fault_score.py [--smoke] [FAULT ...]

A fault is caught by a `fail` that no expectation covers, in a variant that passes without it.
"""

import ast
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from conformance.common.options import Options
from conformance.devices.config import Device
from conformance.ops import OPS
from conformance.runner.core import Runner
from conformance.runner.settings import Settings
from conformance.sources.selection import Selection, split_targets
from conformance.sources.suite import Suite

FOLDER = Path(__file__).resolve().parent / "faults"
_WORKERS = 2


def planted_faults():
    """Each one's op, and the keys of its device. Read without importing TensorFlow."""
    statements = ast.parse((FOLDER / "fault_catalog.py").read_text()).body
    faults = {}
    for statement in (x for x in statements if getattr(x, "decorator_list", None)):
        [call] = statement.decorator_list
        path = call.args[0].value
        op = path if path in OPS else path.rpartition(".")[2]
        faults[statement.name] = op, {x.arg: x.value.value for x in call.keywords}
    return faults


def first_catch(fault, keys, variants, suite):
    """The id of the variant, or None."""
    planted = {"PYTHONPATH": str(FOLDER), "BENCHMARK_FAULT": fault}
    devices = {
        "faulty": Device(type="CPU", env=planted, **keys),
        "sound": Device(type="CPU", **keys),
    }
    runner = Runner(replace(Settings.load(Options(reruns=0)), devices=devices), suite.bundled)
    try:
        for variant in variants:
            result = runner.run(variant, "faulty")
            failed = result.status == "fail" and result.unexpected
            if failed and runner.run(variant, "sound").status == "pass":
                return variant.id
    finally:
        runner.pool.close()
    return None


def main(*names):
    tier, names = "smoke" if "--smoke" in names else "standard", set(names) - {"--smoke"}
    files, _ = split_targets([])
    suite = Suite(options=Options(files=list(map(str, files)), tier=tier))
    variants = suite.load(files)
    faults = {name: x for name, x in planted_faults().items() if not names or name in names}

    def score(fault):
        op, keys = faults[fault]
        # Planting may disturb an error or a gradient by accident, which is no credit to the suite.
        chosen = [x for x in Selection(ops=(op,)).pick(variants) if not x.demands.raises]
        catch = first_catch(
            fault, keys, sorted(chosen, key=lambda x: (x.tier != "smoke", bool(x.gradient))), suite
        )
        print(f"{fault}: {f'caught by {catch}' if catch else 'MISSED'}", flush=True)
        return bool(catch)

    with ThreadPoolExecutor(_WORKERS) as threads:
        caught = sum(threads.map(score, faults))
    print(f"caught {caught} of {len(faults)}")
    return caught < len(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
