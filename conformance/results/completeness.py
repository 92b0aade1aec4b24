"""Whether a run did all that it was to do."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from conformance.results.record import Result, Run


def selection_key(run: Run) -> str:
    return json.dumps(run.selection, sort_keys=True)


@dataclass(frozen=True)
class Completeness:
    run: Run
    results: Sequence[Result]

    @property
    def missing(self) -> int:
        return max(self.run.planned - len(self.results), 0)

    @property
    def stopped_early(self) -> str:
        """The sentence that says so, if it did."""
        if self.missing:
            return f"stopped early, with {self.missing:,} of {self.run.planned:,} not run"
        # An exploration learns how many results it has only as it ends.
        explorations = (x for x in self.run.parts or [self.run] if x.is_an_exploration)
        return "" if all(x.planned for x in explorations) else "stopped early"

    @cached_property
    def left_out(self) -> list[Result]:
        """For want of time. The user asked for that, so it is no shortfall."""
        return [result for result in self.results if result.kind == "out_of_time"]

    @cached_property
    def lost_devices(self) -> dict[str, str]:
        """Those that did only a part of their work, and why."""
        stopped = {x.device: x.message for x in self.results if x.kind == "no_device"}
        return self._unstarted_in_a_part() | stopped

    @property
    def failed_devices(self) -> list[str]:
        return [
            device.name
            for device in self.run.devices
            if (device.not_run and device.required) or device.name in self.lost_devices
        ]

    @cached_property
    def shortfalls(self) -> list[str]:
        """What makes the run a bad one, apart from its unexpected results."""
        run = self.run
        absent = [x.name for x in run.devices if x.not_run and x.name in self.failed_devices]
        found = [f"device {x} did not run in full" for x in self.lost_devices if x not in absent]
        found += [f"device {name} did not run" for name in absent]
        if not found and all(device.not_run for device in run.devices):
            found.append("no device ran")
        if self.stopped_early:
            found.append(self.stopped_early)
        if any(part.superseded for part in (run, *run.parts)):
            found.append("a later run was cancelled before it began, so these results are old")
        if run.gaps:
            found.append("shards are missing")
        if run.conflicts:
            found.append("the merged runs conflict")
        judged = {x.device for x in self.results if x.was_judged or x.unexpected}
        idle = [x.name for x in run.devices if not (x.not_run or x.name in judged)]
        of_models = {x.device for x in self.results if x.is_of_a_model}
        # Of a script's functions, one may be right and another open.
        idle += [x.device for x in self.results if x.verified and x.outcome == "skip"]
        return found or [
            f"the answer is inconclusive on {name}"
            if name in of_models
            else f"nothing was judged on {name}"
            for name in dict.fromkeys(idle)
        ]

    def _unstarted_in_a_part(self) -> dict[str, str]:
        """For a merged run. Another attempt at the same selection and shard makes one good."""
        ran = {
            (device.name, selection_key(part), part.shard)
            for part in self.run.parts
            for device in part.devices
            if not device.not_run
        }
        present = {name for name, _, _ in ran}
        found = {}
        for part in self.run.parts:
            plan = selection_key(part), part.shard
            done = {x.name for x in part.devices if (x.name, *plan) in ran}
            for device in part.devices:
                if device.name not in done and (
                    device.required or device.name in present or not done
                ):
                    found[device.name] = f"in one of the merged runs, {device.not_run}"
        return found
