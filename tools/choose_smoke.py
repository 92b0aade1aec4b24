"""Fills the smoke tier up, by rewriting the `smoke` list at the end of each bundled case file.

conformance run --device cpu --out RUN
python tools/choose_smoke.py RUN [ID ...]

The given ids go in first. Then, in turn, comes the variant that adds most to what the tier covers.
"""

import heapq
import math
import sys
from collections import Counter, defaultdict
from pathlib import Path

from conformance.common import bundled
from conformance.common.discovery import find_case_files
from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.generate.corners import corners_in
from conformance.frontends.generate.pairs import pairs_in
from conformance.ops import OPS
from conformance.results.store import read_results

SIZE = 600
_LONGEST_SECONDS = 1.5
_NAMED = {op.name for op in OPS.builtin.values()}
_KEY = "\nsmoke:\n"
# What each feature of an op is worth. Any variant for an op that has none comes before all else.
_WORTH = {"op": 1000, "alone": 5, "long": 2, "gradient": 0.7, "dtype": 0.5, "bounded": 0.5}
_WORTH |= {"attribute": 0.7, "corner": 0.4, "pair": 0.24}


def features(variant, in_float32):
    """Each is a kind, an op and any details. `in_float32` has the ops that take that dtype."""
    nodes = variant.program.all_nodes
    found = {("op", op) for op in variant.ops if op in _NAMED}
    found |= {("pair", a.op.name, b.op.name) for a, b in pairs_in(variant)}
    computed = {x for node in nodes for x in node.results}
    side_by_side = not any(x in computed for node in nodes for x in node.operands)
    is_long = len(nodes) > 3 and not side_by_side
    if is_long or all(x.tensor.literal is not None for x in variant.operands):
        return found  # A long program or a fixed input shows little of any one op.
    for node in nodes:
        name, dtypes = node.op.name, [x.dtype for x in node.operands]
        if variant.gradient or variant.sizes:
            found.add(("gradient" if variant.gradient else "bounded", name))
            continue
        longest = max(n for x in (*node.operands, *node.results) for n in (0, *x.shape))
        found |= {("long", name, n) for n in (2**8, 2**16) if longest > n}
        found |= {("dtype", name, x.kind, x.storage.itemsize) for x in dtypes[:1]}
        found |= {("corner", name, x) for x in corners_in(node)}
        settings = [(k, x) for k, x in node.arguments.items() if isinstance(x, bool | str)]
        found |= {("attribute", name, *x) for x in settings}
        is_usual = (
            name not in in_float32 or [x.name for x in dtypes[:1]] == ["float32"]
        ) and not variant.demands.input_sets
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
    seconds = {x.id: x.seconds for x in results if not x.unexpected}

    def worth(name):
        new = offers[name] - covered
        if name not in sound or seconds[name] > _LONGEST_SECONDS:
            return sum(x[0] == "op" for x in new) * _WORTH["op"] / (1 + seconds[name])
        return sum(
            _WORTH[kind] * math.log2(1 + uses[op]) ** 2 for kind, op, *_ in sorted(new, key=str)
        )

    left = (offers.keys() & seconds.keys()).difference(stated, chosen)
    queue = sorted((-worth(x), x) for x in left)
    while len(stated) + len(chosen) < SIZE:
        _, name = heapq.heappop(queue)
        if (now := (-worth(name), name)) > queue[0]:  # Its worth can only have fallen.
            heapq.heappush(queue, now)
        else:
            chosen.append(name)
            covered |= offers[name]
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
