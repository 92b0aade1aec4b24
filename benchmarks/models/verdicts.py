"""Sound networks must be right, and in the others the culprit must be the defect's op."""

from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from unittest import mock

import rivals

from conformance.backends.devices import Device
from conformance.backends.protocol import Raised
from conformance.common.options import Options
from conformance.frontends.tf_graph.importing import model_of
from conformance.ir.parts import Part
from conformance.judge.models import verifying
from conformance.judge.steps.bench import Bench
from conformance.run.models import Subject, Verifier
from conformance.run.runner import Runner
from conformance.run.settings import Settings

_PLANTED = Path(__file__).resolve().parent / "planted"
_LEAST_NAMED = 18


@dataclass(frozen=True)
class Row:
    status: str
    culprit: str
    tolerance: float  # The least at which `allclose` passes.
    torch_alarms: bool


def by_place(model, results):
    return {place: results[x] for place, x in enumerate(model.main.outputs)}


def judge(name, function, arguments, env):
    from conformance.backends.worker.models.loading import capture_in_process

    captured, device = (
        capture_in_process(function, arguments, False, []),
        Device(type="CPU", env=env),
    )
    model, untouched, run_untouched = model_of(captured), {}, verifying._run_untouched

    def recorded(*arguments):
        results = run_untouched(*arguments)
        untouched.update(by_place(model, results))
        return results

    def on_the_host(model):
        bench = Bench(model, runner.pool.backend("cpu", Options.timeout), lambda *_: None)
        with suppress(Raised):
            return by_place(model, bench.run_on_the_host(Part.whole(model), model.inputs))

    runner = Runner(replace(Settings.load(Options()), devices={"cpu": device}))
    with (
        closing(runner.pool),
        mock.patch.object(verifying, "_run_untouched", recorded),
        # A way round would run the model again.
        mock.patch("conformance.run.models.advised", lambda finding, *_: finding),
    ):
        result = Verifier(runner).result(Subject("benchmark/model", lambda _: model), "cpu")
        eager, double = on_the_host(model), on_the_host(rivals.in_float64(captured))
    is_mixed = any("16" in dtype for dtype, _ in captured["types"])
    row = Row(
        result.status,
        result.culprit.op if result.culprit else "",
        rivals.least_tolerance(untouched, eager),
        rivals.torch_alarms(untouched, eager, double, is_mixed),
    )
    torch = ("passes", "alarms")[row.torch_alarms] + " with no float64 run" * (not double)
    reproducers = f", {'a' if result.evidence.case else 'no'} case" if result.evidence else ""
    print(
        f"{name}: {result.headline}\n    {len(result.nodes):,} nodes, {result.seconds:.0f} s"
        f"{reproducers}; allclose needs {row.tolerance:.2g}; PyTorch's rule {torch}",
        flush=True,
    )
    return row


def main(groups, only):
    import networks
    from defects import DEFECTS

    sound, faulty = [], {}
    for name in (x for x in networks.NETWORKS if "networks" in groups and only in x):
        for make in networks.forward, networks.training_step:
            sound.append(judge(f"{name}, {make.__name__}", *make(name), {}))
    for name, defect in ((k, x) for k, x in DEFECTS.items() if "defects" in groups and only in k):
        make = networks.training_step if defect.trains else networks.forward
        env = {} if defect.insert else {"PYTHONPATH": str(_PLANTED), "BENCHMARK_FAULT": name}
        faulty[name] = judge(name, *make(defect.network, defect.insert), env)

    def errors(alarms):
        return sum(not alarms(x) for x in faulty.values()), sum(map(alarms, sound))

    tolerances = sorted({0, *(x.tolerance for x in (*sound, *faulty.values()))})
    best = min(tolerances, key=lambda t: sum(errors(lambda x: x.tolerance > t)))
    rules = {
        "verify": lambda x: x.status == "fail",
        f"allclose at its best tolerance, {best:.2g}": lambda x: x.tolerance > best,
        "PyTorch's rule": lambda x: x.torch_alarms,
    }
    for title, alarms in rules.items():
        misses, false = errors(alarms)
        print(f"{title}: misses {misses} of {len(faulty)}, false alarms {false} of {len(sound)}")
    named = sum(x.culprit == DEFECTS[name].op for name, x in faulty.items())
    right = sum(x.status == "pass" for x in sound)
    print(f"verify: right on {right} of {len(sound)}, names the op in {named} of {len(faulty)}")
    return right < len(sound) or len(faulty) - named > len(DEFECTS) - _LEAST_NAMED
