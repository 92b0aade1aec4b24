"""TensorFlow 1's TensorArray, a resource that its methods change in place.

TensorFlow 2's own class refuses to build one, so this calls the kernels. It runs in the worker.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import tensorflow as tf


def tf_resource_list(dtype: Any, size: Any, element_shape: Any = None, **options: Any) -> Any:
    if tf.executing_eagerly():
        return tf.TensorArray(
            dtype, size, clear_after_read=False, element_shape=element_shape, **options
        )
    raw, grows = tf.raw_ops, options.get("dynamic_size", False)
    handle, first_flow = raw.TensorArrayV3(
        size=size,
        dtype=dtype,
        element_shape=element_shape,
        dynamic_size=grows,
        clear_after_read=False,
    )

    class Array:
        def __init__(self, flow: Any) -> None:
            self._at = {"handle": handle, "flow_in": flow}

        def write(self, index: Any, value: Any) -> Any:
            return Array(raw.TensorArrayWriteV3(index=index, value=value, **self._at))

        def scatter(self, indices: Any, value: Any) -> Any:
            return Array(raw.TensorArrayScatterV3(indices=indices, value=value, **self._at))

        def unstack(self, value: Any) -> Any:
            return self.scatter(tf.range(tf.shape(value)[0]), value)

        def read(self, index: Any) -> Any:
            return raw.TensorArrayReadV3(index=index, dtype=dtype, **self._at)

        def gather(self, indices: Any) -> Any:
            return raw.TensorArrayGatherV3(indices=indices, dtype=dtype, **self._at)

        def stack(self) -> Any:
            return self.gather(tf.range(size))

        def concat(self) -> Any:
            return raw.TensorArrayConcatV3(dtype=dtype, **self._at).value

        def size(self) -> Any:
            return raw.TensorArraySizeV3(**self._at)

    return Array(first_flow)
