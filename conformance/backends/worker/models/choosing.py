"""Which calls of a program's compiled functions are captured. This needs no TensorFlow."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

PATIENCE = 8  # Calls in a row that bring nothing new, after which a script is ended.
MOST_SIGNATURES = 4  # Of one function.


class Function(NamedTuple):
    name: str
    source: str  # The line that first called it.


@dataclass(frozen=True)
class Choice:
    """By default, the first call of each signature."""

    step: int = 0  # Only that call of each function, from 1.
    first_nan: bool = False


class Chooser:
    def __init__(self, choice: Choice) -> None:
        self.choice = choice
        self.calls: Counter[Function] = Counter()
        self.repeats = 0
        self._signatures: dict[Function, set[Hashable]] = defaultdict(set)
        self._names: Counter[str] = Counter()

    def wants(self, function: Function, signature: Hashable) -> bool:
        """Counts the call. With `first_nan`, it is wanted if its results hold one."""
        self.calls[function] += 1
        if self.choice.first_nan:
            is_wanted = is_new = not self._names
        elif step := self.choice.step:
            is_wanted, is_new = self.calls[function] == step, self.calls[function] <= step
        else:
            seen = self._signatures[function]
            is_wanted = is_new = signature not in seen and len(seen) < MOST_SIGNATURES
            seen.add(signature)
        self.repeats = 0 if is_new else self.repeats + 1
        return is_wanted

    def name_for(self, function: Function) -> str:
        """That of its next capture."""
        self._names[function.name] += 1
        count = self._names[function.name]
        return function.name if count == 1 else f"{function.name}.{count}"

    def left_out(self) -> list[str]:
        """Sentences on what was compiled, and not captured."""
        step, calls = self.choice.step, self.calls
        if self.choice.first_nan:
            is_clean = calls and not self._names
            return [f"No NaN came out of its {calls.total():,} compiled calls."] * bool(is_clean)
        return [
            *(
                f"{x.name} has no call {step:,}, but {n:,} in all."
                for x, n in calls.items()
                if n < step
            ),
            *(
                f"{x.name} has {len(seen):,} signatures. The first {MOST_SIGNATURES} were taken."
                for x, seen in self._signatures.items()
                if len(seen) > MOST_SIGNATURES
            ),
        ]
