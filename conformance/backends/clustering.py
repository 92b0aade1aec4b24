"""TensorFlow with auto-clustering. A pass needs the program's ops to have run inside clusters."""

from collections.abc import Iterable, Mapping

from conformance.backends.protocol import Abilities, Batches, Meanwhile, idle
from conformance.backends.tensorflow import TensorFlowBackend, TensorFlowExecutable
from conformance.ir.inputs import InputSet
from conformance.ir.python_source import PythonSource
from conformance.ir.variant import Variant
from conformance.results.record import Finding, Proof

# TensorFlow's executor keeps these. They hand tensors on, and compute nothing from their elements.
_PLUMBING = {
    *("_Arg", "_Retval", "_DeviceArg", "_DeviceRetval", "_XlaCompile", "_XlaRun", "_XlaMerge"),
    *("_Send", "_Recv", "_HostSend", "_HostRecv", "Const", "HostConst", "NoOp"),
    *("Identity", "IdentityN", "Shape", "ShapeN", "Size", "Rank"),
    *("Switch", "_SwitchN", "Merge", "Enter", "Exit", "NextIteration", "LoopCond"),
}
# TensorFlow's own kernels for these raise at a NaN or a singular matrix, as XLA's cannot.
_CHECKING_VALUES = {
    *("CheckNumerics", "Cholesky", "MatrixInverse", "MatrixSolve", "MatrixTriangularSolve"),
    *("SelfAdjointEigV2", "Svd", "TridiagonalSolve"),
}
_NOT_KERNELS = {"Placeholder", "If", "StatelessIf", "While", "StatelessWhile"}
_NOT_KERNELS |= {"Case", "StatelessCase"}


class _ClusteredExecutable(TensorFlowExecutable):
    backend: "ClusterBackend"

    def run_in_batches(self, sets: Iterable[InputSet], meanwhile: Meanwhile = idle) -> Batches:
        self.backend.last_run = self
        return super().run_in_batches(sets, meanwhile)

    def prove(self) -> Finding:
        seen, variant, places = self.inspect(), self.variant, self.backend.places
        is_a_model = variant.program.is_traced  # It may well have ops that XLA leaves alone.
        outside = sorted(set(seen["executed"]) - _PLUMBING)
        proof = Proof(
            device=", ".join(sorted(places)),
            clusters=seen["clusters"],
            kernels=[x for x in seen["kernels"] if x not in {*_NOT_KERNELS, *seen["executed"]}],
            outside_clusters=outside,
            # The executor takes the branches and runs the loops. XLA gets only what is in them.
            folded_ops=sorted({x.op.name for x in variant.program.all_nodes if x.op.blocks}),
        )
        if places != {device := self.backend.device.place}:
            message = f"the result proves nothing: it ran on {proof.device}, not {device}"
            return Finding(status="error", kind="unproved", message=message, proof=proof)
        # A cluster may be compiled for the host, though its results end up on the device.
        for other in (x for x in seen["clustered_on"] if x != self.backend.device.type):
            message = f"not clustered: a cluster was compiled for the {other}"
            return Finding(status="skip", kind="not_clustered", message=message, proof=proof)
        if not seen["clusters"] or (outside and not is_a_model):
            return _not_clustered([] if is_a_model else outside).model_copy(update={"proof": proof})
        return Finding(status="pass", proof=proof)


class ClusterBackend(TensorFlowBackend):
    can = Abilities(eager=True, any_program=True)
    last_run: _ClusteredExecutable | None = None

    def compile(self, variant: Variant, inputs: InputSet) -> TensorFlowExecutable:
        return _ClusteredExecutable(self, variant, inputs)

    def source(self, variant: Variant, inputs: InputSet) -> PythonSource:
        return PythonSource(variant, inputs, clustered=True)

    def lacks_kernel(self, op: str, dtypes: Mapping[str, int]) -> bool:
        return False  # Such an op stays outside the clusters.

    def qualified(self, finding: Finding, variant: Variant) -> Finding:
        """What TensorFlow's own kernels did, right or wrong, says nothing about XLA."""
        is_xlas = finding.status in ("fail", "error", "unsupported") or variant.demands.raises
        if not (is_xlas and self.last_run and self.last_run.alive):
            return finding
        seen = self.last_run.inspect()
        raised = finding.kind != "missing_error" and not self.places
        # In a valid program, an op outside may have raised because a cluster gave it a wrong shape.
        is_another_ops = raised and (variant.demands.raises or finding.status == "unsupported")
        if finding.status == "error" and not _CHECKING_VALUES.isdisjoint(seen["executed"]):
            is_another_ops = True
        if seen["raised_in_a_cluster"] or (seen["clusters"] and not is_another_ops):
            return finding
        return _not_clustered(sorted(set(seen["executed"]) - _PLUMBING))


def _not_clustered(outside: list[str]) -> Finding:
    why = f"{', '.join(outside)} ran outside XLA" if outside else "no op ran in XLA"
    return Finding(status="skip", kind="not_clustered", message=f"not clustered: {why}")
