"""Programs of several ops that share only their inputs."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from conformance.common.problems import SpecError
from conformance.ir.editing import Edit
from conformance.ir.graph import Node
from conformance.ir.variant import Variant
from conformance.judge.task import Found, Task
from conformance.results.record import FAILURES, Discrepancy, Finding


def separate_nodes(variant: Variant) -> list[Node]:
    """Its nodes, if there are several and none reads another's result."""
    nodes = variant.program.nodes
    made = {x for node in nodes for x in node.results}
    are_separate = all(made.isdisjoint(x.operands) and not x.has_effect for x in nodes)
    return list(nodes) if are_separate and nodes[1:] else []


def sole_nodes(variant: Variant) -> dict[int, Node]:
    """By its number, the one node behind each output that has only one."""
    program = variant.program
    if len(program.all_nodes) == 1:
        return dict.fromkeys(range(len(variant.results)), program.all_nodes[0])
    nodes = [x for x in separate_nodes(variant) if not x.functions]
    if not variant.gradient:
        makers = {x: node for node in nodes for x in node.results}
        return {n: makers[x] for n, x in enumerate(program.outputs) if x in makers}
    uses = Counter([*program.outputs, *(x for node in program.nodes for x in node.seen)])
    users = {x: node for node in nodes for x in node.operands if uses[x] == 1}
    return {n: users[x] for n, x in enumerate(variant.gradient.sources) if x in users}


def op_of_each_output(variant: Variant) -> dict[str, str]:
    """By the output's name. Empty unless the ops are separate and their own results are judged."""
    nodes = [] if variant.gradient else separate_nodes(variant)
    makers = {x: node.op.name for node in nodes for x in node.results}
    outputs = zip(variant.output_names, variant.program.outputs, strict=False)
    return {name: makers[x] for name, x in outputs if x in makers}


def op_by_op(task: Task, whole: Found, judge: Callable[[Task], Found]) -> Found:
    """Judges each op alone, so that one which does not compile costs no other its verdict."""
    alone = list(_each_alone(task, judge))
    if failed := [(op, x) for op, x in alone if x.finding.status in FAILURES]:
        # Wrong values come first, since only their discrepancies can stand for the others too.
        (op, first), *others = sorted(failed, key=lambda x: not x[1].finding.discrepancies)
        message = f"{first.finding.message}\nthat is {op} alone"
        if others:
            message += f"\nalso failing alone: {', '.join(op for op, _ in others)}"
        seen = [y for op, x in failed for y in _discrepancies(op, x.finding)]
        first = replace(first, others=[x for _, x in others])
        return first.but(message=message, discrepancies=seen if first.finding.discrepancies else [])
    right = sum(x.finding.status == "pass" for _, x in alone)
    lacking = [op for op, x in alone if x.finding.status == "unsupported"]
    if not (right and lacking):
        return whole
    told = f"\nIt lacks {', '.join(lacking)}. Of the other ops, {right} are right alone."
    return whole.but(message=whole.finding.message + told)


def _each_alone(task: Task, judge: Callable[[Task], Found]) -> Iterator[tuple[str, Found]]:
    variant = task.variant
    if variant.judged_by != "reference" or variant.sizes:
        return
    for node in separate_nodes(variant):
        outputs = [x for x in node.results if x in variant.program.outputs]
        try:
            alone = replace(Edit(outputs=outputs).apply(variant), origin=variant.origin)
        except SpecError:  # It has no gradient.
            continue
        task.backend.renew_time()
        yield node.op.name, judge(replace(task, variant=alone))


def _discrepancies(op: str, finding: Finding) -> Iterator[Discrepancy]:
    for x in finding.discrepancies or [Discrepancy(output="program", got="no_result")]:
        yield x.model_copy(update={"output": f"{x.output} ({op})", "op": op})
