"""MLIR's types, attributes, constants and locations as plain data."""

import os
import re
from collections.abc import Iterator
from typing import Any

import ml_dtypes
import numpy as np
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import chlo, stablehlo

from ..serving import Packed

# A dtype; the sizes, with None for one that is known only at run time; and their bounds, or 0.
Type = tuple[str, list[int | None], list[int]]

_DTYPES = {"i1": "bool", "bf16": "bfloat16"}
_DTYPES |= {"complex<f32>": "complex64", "complex<f64>": "complex128"}
_DTYPES |= {f"f{n}": f"float{n}" for n in (16, 32, 64)}
_DTYPES |= {f"{u}i{n}": f"{u}int{n}" for u in ("", "u") for n in (4, 8, 16, 32, 64)}
_DTYPES |= {
    f"f8{x}": f"float8_{x.lower()}"
    for x in ("E4M3FN", "E5M2", "E4M3FNUZ", "E4M3B11FNUZ", "E5M2FNUZ")
}
_STRUCTURED = [
    *(stablehlo.ConvDimensionNumbers, stablehlo.DotDimensionNumbers, stablehlo.DotAlgorithm),
    *(stablehlo.GatherDimensionNumbers, stablehlo.ScatterDimensionNumbers),
]
_ENUMS = [
    *(stablehlo.ComparisonDirectionAttr, stablehlo.ComparisonTypeAttr, stablehlo.FftTypeAttr),
    *(stablehlo.PrecisionAttr, stablehlo.RngAlgorithmAttr, stablehlo.TransposeAttr),
    *(chlo.ComparisonDirectionAttr, chlo.ComparisonTypeAttr),
]
_OF_ATTRIBUTES = ("int64", "bool")
_DENSE = re.compile(r'dense<(?:"0x(\w*)"|([^>]*))>')


def dtype_of(type: Any) -> str:
    """NumPy's name for a tensor's element type. One that it lacks keeps MLIR's."""
    return _DTYPES.get(name := str(type.element_type), name)


def type_of(type: Any) -> Type:
    sizes = [None if type.is_dynamic_dim(axis) else n for axis, n in enumerate(type.shape)]
    is_bounded = type.encoding and stablehlo.TypeExtensions.isinstance(type.encoding)
    bounds = stablehlo.TypeExtensions(type.encoding).bounds if is_bounded else type.shape
    return (
        dtype_of(type),
        sizes,
        [max(n, bound, 0) for n, bound in zip(type.shape, bounds, strict=True)],
    )


def plain(attribute: Any) -> Any:
    """What no binding needs comes as text."""
    if isinstance(attribute, ir.DictAttr):
        return {name: plain(x) for name, x in items_of(attribute)}
    if isinstance(attribute, ir.ArrayAttr):
        return list(map(plain, attribute))
    if isinstance(attribute, ir.DenseI64ArrayAttr | ir.DenseBoolArrayAttr):
        return list(attribute)
    if (
        isinstance(attribute, ir.DenseIntElementsAttr)
        and dtype_of(attribute.type) in _OF_ATTRIBUTES
    ):
        return np.reshape(list(attribute), attribute.type.shape).tolist()
    if isinstance(attribute, ir.BoolAttr | ir.IntegerAttr | ir.FloatAttr | ir.FlatSymbolRefAttr):
        return attribute.value
    if isinstance(attribute, ir.StringAttr):
        return attribute.value_bytes.decode(errors="replace")
    for kind in (x for x in _ENUMS if x.isinstance(attribute)):
        return kind(attribute).value
    for kind in (x for x in _STRUCTURED if x.isinstance(attribute)):
        names = (name for name, x in vars(kind).items() if isinstance(x, property))
        fields = {name: getattr(kind(attribute), name) for name in names}
        return {name: str(x) if isinstance(x, ir.Type) else x for name, x in fields.items()}
    return str(attribute)


def items_of(attributes: Any) -> Iterator[tuple[str, Any]]:
    return ((attributes[n].name, attributes[n].attr) for n in range(len(attributes)))


def constant_of(op: Any) -> Packed | None:
    """With one element if all are the same. None for a resource, or a dtype that NumPy lacks.

    The bindings give no access to complex numbers or narrow floats, so this reads MLIR's print.
    """
    type, name = op.result.type, dtype_of(op.result.type)
    if isinstance(type.element_type, ir.ComplexType):
        text = op.get_asm(print_generic_op_form=True, use_local_scope=True, assume_verified=True)
    else:
        text = str(op.attributes["value"])
    if name not in _DTYPES.values() or not (dense := _DENSE.search(text)):
        return None
    dtype = np.dtype(getattr(ml_dtypes, name, name))
    if name == "bool":
        data = np.array(list(op.attributes["value"]), bool).tobytes()
    elif dense[1] is not None:
        data = bytes.fromhex(dense[1])
    else:
        part = np.finfo(dtype).dtype if dtype.kind == "c" else dtype
        data = b"".join(_number(x, part) for x in re.findall(r"[^][(), ]+", dense[2]))
    return name, () if len(data) == dtype.itemsize else tuple(type.shape), data


def _number(word: str, dtype: Any) -> bytes:
    if word.startswith("0x"):
        return int(word, 16).to_bytes(dtype.itemsize, "little")
    return np.array(int(word) if "int" in dtype.name else float(word)).astype(dtype).tobytes()


def origin_of(location: Any) -> tuple[str, tuple[str, int] | None]:
    """The name that its author gave an op, and the innermost line outside installed packages.

    The file is "-" for the module's own text.
    """
    names: list[str] = []
    lines: list[tuple[str, int]] = []
    pending = [location]
    while pending:
        match at := pending.pop():
            case ir.FileLineColLoc():
                lines.append((at.filename, at.start_line))
            case ir.NameLoc():
                names.append(at.name_str)
                pending.append(at.child_loc)
            case ir.CallSiteLoc():
                pending += [at.caller, at.callee]
            case ir.FusedLoc():
                pending += at.locations[::-1]
    for file, line in sorted(lines, key=lambda x: "site-packages/" in x[0])[:1]:
        # Reports get shared, so the path does not say where the user's folders are.
        path = file.rpartition("site-packages/")[2]
        return next(iter(names), ""), (os.path.relpath(path) if path[:1] == "/" else path, line)
    return next(iter(names), ""), None
