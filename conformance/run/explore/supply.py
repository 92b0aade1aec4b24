"""The programs of one process: generated ones, the patterns under a path, and mutants of both."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from conformance.backends.adapters import install
from conformance.backends.lowered import Lowered
from conformance.backends.protocol import Stopped
from conformance.backends.worker import models
from conformance.common.ids import case_of
from conformance.common.problems import BadInput, SpecError, Unavailable
from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.generate.corpus import Corpus
from conformance.frontends.generate.harvesting import Source
from conformance.frontends.generate.mutations import has_room
from conformance.frontends.generate.programs import BATCH, chain_of_calls, with_its_gradient
from conformance.frontends.generate.resizing import small_enough
from conformance.frontends.generate.single_calls import SingleCalls
from conformance.frontends.generate.steering import Steering
from conformance.frontends.stablehlo.programs import pieces_of_module
from conformance.frontends.targets import Target
from conformance.frontends.tf_graph.programs import pieces_of_model
from conformance.ir.inputs import input_sets
from conformance.ir.model import Model
from conformance.ir.variant import Demands, Variant
from conformance.judge.task import Found
from conformance.ops.domain import Choices
from conformance.oracle.tensors import MAX_TENSORS, fewer_tensors
from conformance.run.lab import DeviceLab
from conformance.run.tracing import Tracer

# In each batch, the chains come first, then the single calls, and then the mutants.
_CHAINS, _SINGLE_CALLS = 4, 13
_BATCHES_FOR_A_KERAS_MODEL = 50
_LOWERED = 0.3  # Of the programs that pass, those whose modules become patterns.
_MOST_FROM_A_MODULE, _MOST_FROM_A_MODEL = 5, 100
_MOST_TENSORS = 800
# Most programs get only these. They are quicker, and meet few of the known defects.
_HOSTILE, _ORDINARY_SETS = 0.25, ("integers", "unique", "mantissa", "positive")
_KERAS_LAYERS = Target(Path(models.__file__).with_name("random_layers.py"), "model")


class Supply:
    def __init__(self, lab: DeviceLab, sources: Sequence[Source] | None, share: slice) -> None:
        """Without `sources`, it generates. `share` takes this process's part of the ops."""
        self._lab, self._seed, self._generates = lab, lab.runner.options.seed, sources is None
        self._corpus, self._steering = Corpus(), Steering()
        self._patterns: Iterator[Variant] = chain.from_iterable(map(self._in_source, sources or ()))
        self._is_a_pattern = False  # Whether the last program was one.
        self._reads_modules = True
        self._batch = 0
        self._single_calls = SingleCalls(self._seed, share)

    def programs(self, number: int) -> list[Variant]:
        """The program with that number, and its gradient. Empty if there is no pattern."""
        name = f"{self._seed}:{number}"
        while True:
            # NumPy refuses some extreme sizes before an op's typing does.
            with suppress(ValueError, OverflowError, MemoryError), fewer_tensors(_MOST_TENSORS):
                if not (variant := self._next(pick := Choices(name), number)):
                    return []
                sets = () if pick.chance(_HOSTILE) else _ORDINARY_SETS
                variant = replace(variant, demands=replace(variant.demands, input_sets=sets))
                if self._is_valid(variant):
                    return with_its_gradient(variant, number)
            name += "'"

    def learn(self, variant: Variant, found: Sequence[Found]) -> None:
        """`found` are the findings for the last program and its gradient."""
        self._steering.learn(variant, {name for x in found for name in x.rewrites})
        # A mutant of a failure would most often fail in the same way.
        if found[0].finding.status == "pass" and not variant.demands.raises:
            rewrites = {
                (name, x) for each in found for name, xs in each.rewrites.items() for x in xs
            }
            self._corpus.learn(variant, rewrites, is_a_mutant=not self._is_a_pattern)
            if self._generates and self._reads_modules and Choices(variant.id).chance(_LOWERED):
                self._learn_its_module(variant)

    def _next(self, pick: Choices, number: int) -> Variant | None:
        batch, place = divmod(number, BATCH)
        self._is_a_pattern = False
        if self._generates and batch >= self._batch + _BATCHES_FOR_A_KERAS_MODEL:
            self._batch, self._patterns = batch, self._in_model(_KERAS_LAYERS, number, train=True)
        if self._generates and place < _CHAINS:
            return chain_of_calls(pick, f"{self._seed}:{batch}", self._steering)
        if self._generates and (place < _CHAINS + _SINGLE_CALLS or not self._corpus):
            return self._single_calls.next(pick)
        if (pick.chance(0.5) or not self._corpus) and (pattern := next(self._patterns, None)):
            self._is_a_pattern = True
            return pattern
        return self._corpus.mutant(pick) if self._corpus else None

    def _is_valid(self, variant: Variant) -> bool:
        """The oracle takes a module's ops on trust, so MLIR has the last word."""
        if variant.is_a_module and not variant.demands.raises:
            module = Lowered.as_written(variant, next(input_sets(variant, 0))).module
            return any(self._in_module(module))
        return True

    def _learn_its_module(self, variant: Variant) -> None:
        with suppress(Stopped, Unavailable):
            if (backend := self._lab.backend()).can.shows_its_module and not variant.sizes:
                module = backend.lower(variant, next(input_sets(variant, 0))).module
                for pattern in _built(self._in_module(module), _MOST_FROM_A_MODULE):
                    self._corpus.learn(pattern, (), is_a_mutant=False)

    def _in_source(self, source: Source) -> Iterator[Variant]:
        if source.kind == "model":
            return self._in_model(Target.parse(str(source.path)), self._seed, train=False)
        if source.kind == "cases":
            return _built(_in_case_file(source.path))
        return _built(self._in_module(source.text, source.kind == "hlo"), _MOST_FROM_A_MODULE)

    def _in_module(self, text: str | bytes, is_hlo: bool = False) -> Iterable[Variant]:
        """Many tests hold a template, or a module that is wrong on purpose."""
        try:
            return pieces_of_module(self._lab.backend().read(text, is_hlo))
        except Stopped as why:
            self._reads_modules &= "ModuleNotFoundError" not in str(why)
            if not (self._reads_modules or self._generates):
                raise Unavailable(f"a module cannot be read: {why}. {install('pjrt')}") from None
            return ()

    def _in_model(self, target: Target, seed: int, train: bool) -> Iterator[Variant]:
        runner = self._lab.runner
        tracer = Tracer(runner, target, None, train, lambda *_: None, seed)
        try:
            model = tracer.traced(runner.pool.devices[self._lab.device])
        except BadInput:
            if target is not _KERAS_LAYERS:
                raise
        else:
            yield from (
                _built(pieces_of_model(model), _MOST_FROM_A_MODEL)
                if isinstance(model, Model)
                else ()
            )


def _in_case_file(path: Path) -> Iterable[Variant]:
    """One variant of each case and set of ops. Mutation brings the dtypes and the sizes."""
    with fewer_tensors(MAX_TENSORS):
        variants = load_case_file(path)
    plain = (x for x in variants if not (x.gradient or x.demands.raises or x.draws))
    distinct = {(case_of(x.id), *x.ops): x for x in plain if not x.program.unfinished}
    return (
        replace(x, demands=Demands()) for x in distinct.values() if "stablehlo.inline" not in x.ops
    )


def _built(pieces: Iterable[Variant], most: int | None = None) -> Iterator[Variant]:
    for piece in islice(pieces, most):
        with suppress(SpecError):
            if has_room(variant := small_enough(piece)):
                yield variant
