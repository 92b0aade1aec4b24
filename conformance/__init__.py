"""A conformance harness for TensorFlow's XLA ops. The public API is `__all__`."""

from typing import TYPE_CHECKING

from conformance.common.version import VERSION as __version__

if TYPE_CHECKING:
    from conformance.ops.custom import register_op
    from conformance.pytest_plugin.testcase import XLATestCase
    from conformance.run.in_process import verify, verifying

__all__ = ["XLATestCase", "__version__", "register_op", "verify", "verifying"]


def __getattr__(name: str) -> object:
    # pytest imports this package in every project that has it installed, so NumPy must wait.
    if name == "XLATestCase":
        from conformance.pytest_plugin.testcase import XLATestCase

        return XLATestCase
    if name == "register_op":
        from conformance.ops.custom import register_op

        return register_op
    if name in ("verify", "verifying"):
        from conformance.run import in_process

        return getattr(in_process, name)
    raise AttributeError(f"module 'conformance' has no attribute {name!r}")
