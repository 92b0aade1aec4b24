"""What TensorFlow's own build passes to its tests."""

_ON_A_CPU = (
    *("DT_HALF", "DT_FLOAT", "DT_DOUBLE", "DT_COMPLEX64", "DT_COMPLEX128", "DT_BOOL"),
    *("DT_INT8", "DT_INT32", "DT_INT64", "DT_UINT8", "DT_QINT8", "DT_QINT32", "DT_QUINT8"),
)


def xla_device(kind: str) -> str:
    """The device type on which every op goes through XLA."""
    return f"XLA_{kind}" if kind in ("CPU", "GPU") else kind


def default_types(device: str) -> list[str]:
    return [*_ON_A_CPU, *["DT_BFLOAT16"] * (device not in ("CPU", "XLA_CPU"))]
