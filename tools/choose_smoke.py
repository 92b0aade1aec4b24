"""Fills the smoke tier up, by rewriting the `smoke` list at the end of each bundled case file.

conformance run --device cpu --out RUN
python tools/choose_smoke.py RUN [ID ...]

The given ids go in first. Then, in turn, comes the variant that adds most for its time.
"""

import heapq
import math
import sys
from collections import Counter, defaultdict
from pathlib import Path

from conformance.common import bundled
from conformance.common.discovery import find_case_files
from conformance.common.ids import case_of
from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.generate.corners import corners_in
from conformance.frontends.generate.pairs import pairs_in
from conformance.ops import OPS
from conformance.results.store import read_results

_SHARE = 0.079  # Of the standard tier's time.
_OVERHEAD = 0.02  # Seconds that a result does not record, such as building its variant.
_NAMED = {op.name for op in OPS.builtin.values() if not op.name.startswith("stablehlo.")}
_KEY = "\nsmoke:\n"
# What each feature of an op is worth. Any variant for an op that has none comes before all else.
_WORTH = {"op": 1000, "alone": 5, "long": 1.5, "case": 1, "gradient": 0.7, "dtype": 0.7}
_WORTH |= {"attribute": 0.7, "bounded": 0.5, "settings": 0.4, "long dtype": 0.4, "corner": 0.3}
_WORTH |= {"rank": 0.2, "pair": 0.05}
_LENGTHS = (2**4, 2**7, 2**10, 2**13, 2**16)


def _dtype_of(node):
    return next((x.dtype.name for x in (*node.operands, *node.results)), "")


def features(variant, in_float32):
    """Each is a kind, an op and any details. `in_float32` has the ops that take that dtype."""
    nodes = variant.program.all_nodes
    found = {("op", op) for op in variant.ops if op in _NAMED}
    found |= {("pair", a.op.name, b.op.name) for a, b in pairs_in(variant)}
    computed = {x for node in nodes for x in node.results}
    side_by_side = not any(x in computed for node in nodes for x in node.operands)
    if len(nodes) > 4 and not side_by_side:
        return found  # A long program shows little of any one op.
    mode = "gradient" if variant.gradient else "bounded" if variant.sizes else ""
    for node in nodes:
        name, dtype = node.op.name, _dtype_of(node)
        found.add(("case", name, case_of(variant.id), mode))
        if all(x.tensor.literal is not None for x in variant.operands):
            continue  # So does a fixed input.
        settings = [(k, x) for k, x in node.arguments.items() if isinstance(x, bool | str)]
        found.add(("settings", name, mode, *settings))
        if mode:
            found |= {(mode, name), (mode, name, dtype)}
            continue
        for x in (*node.operands[:1], *node.results[:1]):
            for axis, length in enumerate(x.shape):
                is_last = axis == x.rank - 1
                found |= {("long", name, is_last, n) for n in _LENGTHS if length > n}
                found |= {("long dtype", name, dtype)} if length > 2**10 else set()
            found.add(("rank", name, x.rank))
        found |= {("dtype", name, dtype), *(("attribute", name, *x) for x in settings)}
        found |= {("corner", name, x) for x in corners_in(node)}
        is_usual = (name not in in_float32 or dtype == "float32") and not variant.demands.input_sets
        if side_by_side and is_usual:
            found.add(("alone", name))
    return found


def choose(variants, results, first):
    uses = Counter(op for x in variants for op in x.ops)  # The suite has more of the common ops.
    sound = {x.id: x for x in results if x.status == "pass" and x.proof and not x.proof.folded_ops}
    singles = (x for x in variants if len(x.ops) == 1 and x.id in sound and not x.gradient)
    in_float32 = {x.ops[0] for x in singles if x.dtypes[:1] == ["float32"]}
    offers = {x.id: features(x, in_float32) for x in variants if not x.demands.raises}
    stated = [x.id for x in variants if x.tier == "smoke"]
    chosen = [x for x in first if x not in stated]
    covered = set().union(*(offers[x] for x in [*stated, *chosen] if x in sound and x in offers))
    seconds = {x.id: x.seconds + _OVERHEAD for x in results if not x.unexpected}
    time_left = _SHARE * sum(seconds.values()) - sum(seconds.get(x, 0) for x in [*stated, *chosen])

    def worth(name):
        """For each second that it takes."""
        new = sorted((x for x in offers[name] - covered if name in sound or x[0] == "op"), key=str)
        return sum(_WORTH[x[0]] * math.log2(1 + uses[x[1]]) for x in new) / seconds[name]

    left = (offers.keys() & seconds.keys()).difference(stated, chosen)
    queue = sorted((-worth(x), x) for x in left)
    while time_left > 0:
        _, name = heapq.heappop(queue)
        if (now := (-worth(name), name)) > queue[0]:  # Its worth can only have fallen.
            heapq.heappush(queue, now)
        else:
            chosen.append(name)
            covered |= offers[name]
            time_left -= seconds[name]
    return chosen


def main(run, *first):
    texts = {x: x.read_text().partition(_KEY)[0] for x in find_case_files([bundled.CASES])}
    variants = [
        v for x, text in texts.items() for v in load_case_file(x, text.encode(), "standard")
    ]
    listed = defaultdict(list)
    for name in sorted(choose(variants, read_results(Path(run))[1], first)):
        file, _, rest = name.partition("/")
        listed[file].append(f"  - {rest}\n")
    for path, text in texts.items():
        path.write_text(text + (_KEY + "".join(listed[path.stem]) if path.stem in listed else ""))


if __name__ == "__main__":
    main(*sys.argv[1:])
