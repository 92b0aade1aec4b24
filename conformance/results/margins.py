"""From the discrepancies that were seen to limits, with a margin for other processors."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from typing import Any

from conformance.results.limits import RANGES, Limit, beyond
from conformance.results.patterns import covering_patterns
from conformance.results.record import Discrepancy, Range, Result

_ERROR_MARGIN = 2
_FRACTION_MARGIN = 1.25
_MAGNITUDE_MARGIN = 16
_FEW_ELEMENTS = 16
_WIDEST_RANGE = 16  # The quotient of its ends. A wider one says that the values are unrelated.


def limits_for(discrepancies: Sequence[Discrepancy]) -> list[Limit]:
    """Limits that admit one result's discrepancies."""
    by_output: dict[str, list[Discrepancy]] = defaultdict(list)
    for seen in discrepancies:
        by_output[seen.output] += [] if seen.seed_dependent else [seen]
    limits = [limit for each in by_output.values() for limit in _for_an_output(each)]
    for seen in discrepancies:  # What only this seed has shown.
        if beyond(limits, [seen]):
            limits.append(_limit(seen, is_erratic=True))
    return limits


def _for_an_output(discrepancies: list[Discrepancy]) -> Iterator[Limit]:
    is_arbitrary = any(x.arbitrary for x in discrepancies)
    is_misplaced = len(discrepancies) > 2 and all(x.copied for x in discrepancies)
    if is_arbitrary or is_misplaced:  # These come in every pair of sorts.
        fraction = _below_one(_up(_FRACTION_MARGIN * sum(x.fraction or 1 for x in discrepancies)))
        yield Limit(output=[discrepancies[0].output], copied=not is_arbitrary, fraction=fraction)
        return
    # Beside small errors, a few large ones come from cancellation and depend on the rounding.
    has_small_errors = any(x.got == "close" for x in discrepancies)
    for seen in discrepancies:
        yield _limit(seen, is_erratic=has_small_errors and seen.count < _FEW_ELEMENTS)


def _limit(seen: Discrepancy, is_erratic: bool) -> Limit:
    keys: dict[str, Any] = {"output": seen.output, "expected": seen.expected, "got": seen.got}
    if seen.fraction is not None:
        margin = _ERROR_MARGIN if seen.got == "close" else _FRACTION_MARGIN
        if is_erratic or seen.got in ("close", "impossible"):  # The count is a matter of chance.
            margin += 8 / math.sqrt(seen.count)
        keys["fraction"] = _below_one(_up(margin * seen.fraction))
    if seen.got == "close" and seen.allowances:
        keys["allowances"] = _up(_ERROR_MARGIN * seen.allowances)
    if seen.p_values:
        keys["tests"] = sorted(seen.p_values)
    if seen.bias is not None:  # The second term is several times a sound generator's.
        keys["bias"] = _up(_FRACTION_MARGIN * seen.bias + 8 / math.sqrt(seen.count))
    if is_erratic:
        return Limit(**keys)
    if seen.magnitude and seen.count >= _FEW_ELEMENTS:
        low, high = seen.magnitude
        keys["magnitude"] = _down(low / _MAGNITUDE_MARGIN, 1), _up(high * _MAGNITUDE_MARGIN, 1)
    keys |= {"ratio": _widened(seen.ratio), "value": _widened(seen.value), "sign": seen.sign}
    return Limit(**keys, copied=seen.copied and seen.got == "number")


def _widened(seen: Range | None) -> Range | None:
    """The range, widened by 1% and by half its width on a logarithmic scale."""
    if seen == (0, 0):
        return seen
    if not (seen and seen[0] > 0 and seen[1] / seen[0] <= _WIDEST_RANGE):
        return None
    margin = 1.01 * math.sqrt(seen[1] / seen[0])
    return _down(seen[0] / margin, 3), _up(seen[1] * margin, 3)


def _up(number: float, digits: int = 2) -> float:
    return float(Context(digits, ROUND_CEILING).create_decimal(f"{number:.12g}"))


def _down(number: float, digits: int) -> float:
    return float(Context(digits, ROUND_FLOOR).create_decimal(f"{number:.12g}"))


def _below_one(fraction: float) -> float | None:
    return fraction if fraction < 1 else None


def shared_limits(results: Iterable[Result]) -> list[Limit]:
    """The limits of an entry for these results. Variants share one only where they are alike."""
    over_devices: dict[tuple[str, Hashable], list[Limit]] = defaultdict(list)
    for result in results:
        for limit in limits_for(result.discrepancies):
            over_devices[result.id, (*limit.output, limit.expected, limit.got)].append(limit)
    by_variant: dict[str, list[Limit]] = defaultdict(list)
    for (variant_id, _), alike in over_devices.items():
        by_variant[variant_id].append(_hull(alike))
    by_outputs: dict[Hashable, list[tuple[str, Limit]]] = defaultdict(list)
    for variant_id, own in by_variant.items():
        for _, limit in _merged([(variant_id, x) for x in own]):
            by_outputs[tuple(limit.output)].append((variant_id, limit))
    limits = []
    for ids, limit in (x for named in by_outputs.values() for x in _merged(named)):
        others = by_variant.keys() - ids
        patterns = covering_patterns(ids, others) if others else []
        limits.append(limit.model_copy(update={"id": patterns}))
    return sorted(limits, key=lambda limit: (limit.id, limit.output))


def _merged(named: Iterable[tuple[str, Limit]]) -> list[tuple[set[str], Limit]]:
    """The hull of each group of limits that are like its first, with their variants' ids."""
    groups: list[tuple[set[str], list[Limit]]] = []
    for variant_id, limit in named:
        group = next((x for x in groups if _are_alike(x[1][0], limit)), None)
        if group is None:
            groups.append(group := (set(), []))
        group[0].add(variant_id)
        group[1].append(limit)
    return [(ids, _hull(alike)) for ids, alike in groups]


def _are_alike(one: Limit, other: Limit) -> bool:
    """Whether their hull is not much looser than either."""
    if any(getattr(one, x) != getattr(other, x) for x in ("expected", "got", "sign", "copied")):
        return False
    if any(bool(getattr(one, x)) != bool(getattr(other, x)) for x in ("ratio", "value")):
        return False
    ends = zip(one.ratio or one.value or (), other.ratio or other.value or (), strict=True)
    pairs = [
        (one.fraction or 1, other.fraction or 1, 4),
        (one.allowances or math.inf, other.allowances or math.inf, 4),
        (one.bias or 1, other.bias or 1, 2),
        *((x, y, 1.5) for x, y in ends),
    ]
    return all(max(x, y) <= factor * min(x, y) for x, y, factor in pairs)


def _hull(limits: Sequence[Limit]) -> Limit:
    def joined(name: str, join: Callable[[Collection[Any]], Any]) -> tuple[str, Any]:
        values = [getattr(limit, name) for limit in limits]
        return name, None if None in values else join(values)

    def union(lists: Collection[list[str]]) -> list[str]:
        return sorted({word for words in lists for word in words})

    def span(ranges: Collection[Range]) -> list[float]:
        return [min(low for low, _ in ranges), max(high for _, high in ranges)]

    keys = [joined(name, max) for name in ("fraction", "allowances", "bias")]
    keys += [joined(name, union) for name in ("output", "tests")]
    keys += [joined(name, span) for name in RANGES]
    keys += [joined("copied", all), joined("sign", lambda x: min(x) if len({*x}) == 1 else None)]
    return limits[0].model_copy(update=dict(keys))
