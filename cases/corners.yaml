# tools/generate adds to this file. A released entry never changes.
version: 1
about: Attributes that are negative, zero, empty or larger than the operand.
cases:
  - name: each
    about: Those that no other standard case has.
    input_sets: [integers, unique, mantissa, positive]
    matrix:
      form: &each
        TensorArray.gather: {expr: 'TensorArray.gather(TensorArray.write(TensorArray.unstack(TensorArray(dtype=''float32'', size=2, dynamic_size=True), x), index=1, value=y), indices=[])', inputs: {x: {shape: [2, 5]}, y: {shape: [5]}}}
        TensorArray.read: {expr: 'TensorArray.read(TensorArray.write(TensorArray.unstack(TensorArray(dtype=''float32'', size=2, dynamic_size=False), x), index=1, value=y), index=0)', inputs: {x: {shape: [2, 7, 4]}, y: {shape: [7, 4]}}}
        adjust_contrast: {expr: 'adjust_contrast(x, y)', inputs: {x: {shape: [3, 7, 0, 7]}, y: {shape: [], range: [0, 2]}}}
        adjust_hue: {expr: 'adjust_hue(x, y)', inputs: {x: {shape: [0, 7, 7, 3]}, y: {shape: [], range: [-1, 1]}}}
        adjust_saturation: {expr: 'adjust_saturation(x, y)', inputs: {x: {shape: [0, 7, 3, 3]}, y: {shape: [], range: [0, 2]}}}
        argmax: {expr: 'argmax(x, axis=0)', inputs: {x: {shape: [2, 0]}}}
        argmin: {expr: 'argmin(x, axis=-2)', inputs: {x: {shape: [0, 2, 4, 2]}}}
        assign_add: {expr: '(lambda t: t)(assign_add(x, y))', inputs: {x: {shape: [0, 7, 4, 5], as: variable}, y: {shape: [0, 7, 4, 5]}}}
        assign_sub: {expr: '(lambda t: t)(assign_sub(x, y))', inputs: {x: {shape: [0, 5], as: variable}, y: {shape: [0, 5]}}}
        avg_pool1d: {expr: 'avg_pool1d(x, ksize=[4], strides=[1, 7, 1], padding=''SAME'')', inputs: {x: {shape: [2, 3, 3]}}}
        avg_pool1d.2: {expr: 'avg_pool1d(x, ksize=[15], strides=[1, 15, 1], padding=''SAME'')', inputs: {x: {shape: [0, 7, 2]}}}
        avg_pool2d: {expr: 'avg_pool2d(x, ksize=[2, 2], strides=[1, 1, 15, 1], padding=''VALID'')', inputs: {x: {shape: [5, 3, 7, 2]}}}
        avg_pool2d.2: {expr: 'avg_pool2d(x, ksize=[2, 2], strides=[1, 9, 1, 1], padding=''VALID'')', inputs: {x: {shape: [3, 4, 2, 0]}}}
        avg_pool3d: {expr: 'avg_pool3d(x, ksize=[3, 8, 1], strides=[1, 2, 8, 2, 1], padding=''SAME'')', inputs: {x: {shape: [7, 2, 3, 5, 4]}}}
        avg_pool3d.2: {expr: 'avg_pool3d(x, ksize=[3, 8, 2], strides=[1, 1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [0, 2, 4, 7, 4]}}}
        band_part: {expr: 'band_part(x, num_lower=-4, num_upper=-1)', inputs: {x: {shape: [3, 2]}}}
        band_part.2: {expr: 'band_part(x, num_lower=0, num_upper=-6)', inputs: {x: {shape: [5, 2, 3, 3]}}}
        band_part.3: {expr: 'band_part(x, num_lower=-8, num_upper=-8)', inputs: {x: {shape: [0, 7]}}}
        batch_to_space: {expr: 'batch_to_space(x, block_shape=[2], crops=[[0, 13]])', inputs: {x: {shape: [12, 7, 3]}}}
        batch_to_space.2: {expr: 'batch_to_space(x, block_shape=[8], crops=[[15, 1]])', inputs: {x: {shape: [0, 7, 5]}}}
        bias_add: {expr: 'bias_add(x, y)', inputs: {x: {shape: [3, 0]}, y: {shape: [0]}}}
        bincount: {expr: 'bincount([[], []], x, minlength=4, maxlength=4, axis=0)', inputs: {x: {shape: [2, 0]}}}
        bincount.2: {expr: 'bincount([[[3, 0, 3], [1, 2, 2], [2, 0, 0]], [[1, 3, 3], [2, 1, 2], [1, 0, 0]], [[3, 0, 2], [1, 1, 0], [2, 0, 1]], [[0, 2, 2], [1, 2, 3], [2, 0, 0]], [[0, 1, 3], [2, 1, 0], [0, 1, 2]], [[3, 2, 0], [3, 3, 1], [3, 3, 1]], [[1, 3, 0], [2, 2, 3], [1, 1, 3]]], x, minlength=0, maxlength=3)', inputs: {x: {shape: [7, 3, 3]}}}
        bincount.3: {expr: 'bincount([[[[0, 0, 0, 0, 3, 0, 3], [0, 3, 2, 4, 4, 3, 0], [4, 4, 2, 1, 0, 0, 2], [4, 1, 3, 1, 4, 0, 3], [3, 0, 3, 3, 2, 0, 2]], [[3, 2, 4, 3, 2, 0, 1], [1, 2, 0, 3, 4, 3, 4], [4, 2, 2, 4, 0, 3, 1], [4, 0, 4, 4, 3, 3, 4], [1, 0, 0, 0, 0, 3, 3]], [[1, 0, 2, 1, 1, 0, 4], [0, 0, 3, 2, 1, 3, 3], [0, 4, 4, 1, 4, 2, 1], [3, 3, 4, 2, 1, 2, 4], [3, 2, 3, 0, 3, 4, 1]], [[0, 0, 1, 1, 0, 1, 1], [3, 4, 2, 3, 1, 1, 4], [3, 3, 1, 2, 3, 2, 1], [3, 2, 0, 1, 4, 0, 0], [2, 1, 1, 1, 1, 4, 3]], [[1, 1, 1, 3, 3, 3, 3], [4, 1, 2, 3, 1, 1, 0], [0, 4, 4, 0, 4, 3, 4], [2, 3, 2, 2, 1, 2, 3], [2, 1, 3, 2, 0, 1, 3]], [[2, 2, 1, 1, 0, 2, 1], [4, 1, 4, 3, 3, 3, 1], [1, 0, 1, 0, 2, 1, 2], [0, 1, 3, 2, 3, 3, 3], [1, 4, 0, 4, 1, 0, 3]], [[2, 3, 3, 0, 3, 4, 3], [3, 2, 0, 2, 2, 3, 3], [0, 0, 3, 2, 2, 4, 3], [3, 4, 4, 1, 1, 1, 3], [4, 0, 1, 1, 2, 2, 4]]], [[[2, 2, 1, 1, 2, 3, 2], [0, 4, 3, 3, 1, 1, 2], [1, 4, 3, 3, 4, 0, 2], [0, 3, 2, 0, 1, 1, 4], [4, 1, 2, 2, 3, 2, 3]], [[4, 4, 4, 0, 3, 2, 3], [0, 3, 3, 3, 4, 3, 1], [0, 0, 0, 0, 2, 2, 2], [2, 1, 0, 0, 2, 1, 2], [4, 2, 4, 3, 3, 4, 2]], [[1, 0, 1, 0, 4, 0, 0], [1, 0, 4, 3, 3, 4, 4], [0, 3, 2, 0, 2, 3, 0], [2, 2, 0, 4, 3, 4, 1], [2, 3, 1, 1, 4, 3, 0]], [[3, 1, 0, 0, 2, 0, 3], [3, 2, 4, 1, 1, 0, 3], [1, 4, 0, 0, 1, 0, 3], [0, 3, 1, 1, 4, 3, 1], [3, 2, 4, 4, 1, 1, 3]], [[3, 0, 2, 2, 0, 4, 4], [3, 3, 4, 3, 3, 0, 4], [1, 3, 2, 0, 1, 4, 0], [1, 1, 2, 1, 2, 4, 1], [4, 3, 2, 1, 1, 1, 2]], [[3, 3, 2, 2, 0, 3, 0], [4, 2, 1, 0, 2, 2, 1], [4, 2, 1, 4, 4, 4, 1], [4, 1, 4, 1, 0, 0, 4], [4, 2, 1, 1, 1, 4, 0]], [[1, 4, 1, 0, 0, 2, 3], [4, 0, 1, 2, 4, 1, 2], [3, 4, 1, 4, 3, 0, 1], [3, 1, 2, 4, 4, 3, 4], [3, 2, 3, 4, 0, 4, 0]]], [[[4, 0, 1, 4, 1, 1, 4], [3, 1, 4, 4, 1, 4, 3], [4, 1, 0, 0, 0, 4, 2], [1, 0, 4, 3, 0, 3, 0], [1, 3, 2, 1, 2, 2, 4]], [[0, 0, 0, 3, 3, 1, 4], [2, 4, 0, 0, 2, 2, 0], [3, 3, 0, 4, 4, 4, 1], [0, 0, 2, 2, 3, 0, 1], [2, 4, 4, 0, 2, 2, 1]], [[2, 0, 0, 3, 3, 0, 3], [1, 1, 2, 1, 0, 2, 0], [1, 3, 0, 2, 3, 1, 1], [1, 0, 1, 0, 4, 3, 1], [0, 1, 0, 2, 0, 2, 4]], [[0, 2, 4, 2, 4, 4, 1], [2, 3, 2, 1, 3, 0, 4], [4, 2, 4, 1, 3, 2, 4], [2, 1, 0, 4, 4, 4, 4], [3, 2, 0, 4, 4, 3, 1]], [[0, 1, 3, 2, 4, 0, 1], [2, 1, 0, 2, 0, 3, 1], [0, 3, 3, 0, 2, 0, 0], [1, 3, 2, 1, 4, 0, 4], [4, 4, 0, 4, 2, 1, 2]], [[4, 1, 4, 3, 0, 1, 2], [2, 3, 2, 2, 4, 2, 4], [2, 0, 3, 1, 2, 0, 0], [2, 0, 4, 0, 1, 0, 3], [4, 4, 2, 2, 4, 4, 3]], [[0, 4, 3, 0, 0, 4, 3], [1, 0, 2, 4, 2, 3, 0], [4, 2, 3, 1, 3, 2, 0], [0, 2, 2, 4, 1, 1, 4], [3, 4, 3, 4, 4, 1, 0]]], [[[1, 0, 1, 2, 3, 1, 4], [4, 1, 2, 0, 1, 4, 1], [2, 1, 2, 1, 1, 1, 1], [1, 4, 0, 0, 4, 1, 4], [1, 4, 0, 1, 2, 0, 0]], [[3, 1, 0, 3, 3, 1, 0], [0, 3, 1, 1, 0, 4, 0], [4, 1, 0, 1, 3, 3, 1], [4, 0, 2, 1, 2, 0, 0], [0, 3, 3, 3, 3, 0, 2]], [[3, 4, 2, 2, 0, 3, 1], [0, 3, 0, 2, 1, 2, 2], [0, 1, 3, 0, 1, 0, 4], [3, 2, 4, 0, 2, 0, 0], [2, 3, 3, 1, 0, 1, 4]], [[1, 3, 4, 4, 2, 4, 0], [1, 0, 3, 0, 2, 1, 1], [3, 0, 0, 4, 1, 3, 0], [3, 0, 2, 4, 3, 3, 2], [4, 4, 3, 3, 4, 4, 2]], [[0, 2, 4, 1, 1, 2, 2], [4, 0, 3, 3, 3, 1, 3], [4, 1, 0, 1, 2, 0, 4], [4, 1, 4, 0, 1, 2, 4], [2, 4, 3, 1, 3, 0, 3]], [[2, 2, 0, 1, 0, 3, 4], [4, 3, 2, 4, 3, 2, 3], [4, 3, 3, 0, 3, 0, 1], [4, 0, 4, 1, 4, 4, 2], [2, 4, 2, 4, 2, 3, 2]], [[4, 1, 0, 0, 3, 4, 2], [2, 1, 2, 4, 2, 4, 3], [1, 0, 3, 1, 0, 1, 1], [3, 0, 4, 1, 4, 2, 4], [4, 3, 1, 2, 0, 1, 1]]], [[[3, 1, 3, 2, 3, 1, 3], [1, 4, 1, 0, 2, 1, 0], [0, 0, 3, 2, 2, 2, 4], [3, 2, 0, 2, 0, 1, 2], [3, 3, 1, 1, 4, 0, 4]], [[1, 2, 4, 0, 0, 0, 0], [2, 3, 1, 0, 0, 3, 2], [4, 3, 1, 4, 3, 3, 2], [1, 1, 0, 3, 4, 3, 2], [1, 1, 2, 1, 1, 2, 2]], [[4, 2, 2, 4, 4, 2, 4], [1, 4, 4, 3, 0, 1, 3], [4, 2, 0, 2, 3, 2, 3], [2, 0, 3, 4, 1, 4, 2], [4, 4, 2, 4, 4, 1, 0]], [[4, 4, 4, 2, 1, 4, 4], [4, 2, 2, 2, 3, 3, 0], [4, 2, 0, 4, 2, 3, 2], [0, 0, 1, 3, 3, 1, 3], [2, 0, 3, 3, 4, 1, 2]], [[2, 2, 3, 4, 2, 2, 0], [2, 0, 4, 2, 2, 2, 2], [4, 1, 3, 2, 0, 3, 2], [1, 2, 4, 2, 3, 0, 3], [3, 3, 1, 0, 0, 4, 0]], [[3, 2, 0, 2, 1, 0, 3], [2, 0, 2, 4, 3, 4, 1], [4, 2, 2, 3, 0, 4, 4], [3, 3, 2, 4, 4, 3, 4], [0, 1, 3, 3, 3, 4, 0]], [[4, 1, 0, 2, 3, 0, 2], [2, 1, 1, 3, 1, 3, 1], [1, 4, 0, 2, 3, 1, 0], [2, 2, 2, 2, 2, 4, 1], [2, 0, 1, 2, 2, 1, 4]]]], x, minlength=-2, maxlength=4)', inputs: {x: {shape: [5, 7, 5, 7]}}}
        bincount.4: {expr: 'bincount([[0, 0, 1, 3, 4], [2, 3, 1, 2, 4]], x, minlength=-6, maxlength=4)', inputs: {x: {shape: [2, 5]}}}
        bincount.5: {expr: 'bincount([], x, minlength=-1, maxlength=0)', inputs: {x: {shape: [0]}}}
        bitcast: {expr: 'bitcast(x, type=''float32'')', inputs: {x: {shape: [0, 7]}}}
        boolean_mask: {expr: 'boolean_mask(x, y, axis=0)', inputs: {x: {shape: [0, 2]}, y: {dtype: bool, shape: [0]}}}
        broadcast_to: {expr: 'broadcast_to(x, shape=[])', inputs: {x: {shape: []}}}
        broadcast_to.2: {expr: 'broadcast_to(x, shape=[0])', inputs: {x: {shape: [0]}}}
        call: {expr: 'call(lambda t: minimum(t, y), [x])', inputs: {x: {shape: [7, 0]}, y: {shape: []}}}
        conv1d: {expr: 'conv1d(x, y, stride=[1, 9, 1], padding=''SAME'', dilations=[1, 9, 1])', inputs: {x: {shape: [4, 3, 3]}, y: {shape: [2, 3, 3]}}}
        conv1d.2: {expr: 'conv1d(x, y, stride=[1, 1, 1], padding=''SAME'', dilations=11)', inputs: {x: {shape: [5, 0, 3]}, y: {shape: [1, 3, 2]}}}
        conv1d_transpose: {expr: 'conv1d_transpose(x, y, output_shape=[3, 3, 7], strides=[1, 2, 1], padding=''SAME'', dilations=9)', inputs: {x: {shape: [3, 2, 4]}, y: {shape: [1, 7, 4]}}}
        conv1d_transpose.2: {expr: 'conv1d_transpose(x, y, output_shape=[0, 4, 2], strides=[1, 1, 1], padding=''SAME'', dilations=9)', inputs: {x: {shape: [0, 4, 3]}, y: {shape: [3, 2, 3]}}}
        conv2d: {expr: 'conv2d(x, y, strides=[1, 1, 1, 1], padding=[[0, 0], [6, 0], [0, 1], [0, 0]], dilations=11)', inputs: {x: {shape: [4, 3, 5, 2]}, y: {shape: [1, 1, 2, 3]}}}
        conv2d.2: {expr: 'conv2d(x, y, strides=[1, 1, 1, 1], padding=''SAME'', dilations=8)', inputs: {x: {shape: [7, 0, 3, 4]}, y: {shape: [1, 3, 4, 2]}}}
        conv2d_transpose: {expr: 'conv2d_transpose(x, y, output_shape=[4, 3, 3, 2], strides=[1, 2, 2, 1], padding=''VALID'', dilations=[9])', inputs: {x: {shape: [4, 2, 2, 0]}, y: {shape: [1, 1, 2, 0]}}}
        conv2d_transpose.2: {expr: 'conv2d_transpose(x, y, output_shape=[0, 7, 3, 2], strides=[1, 2, 2, 1], padding=''SAME'', dilations=9)', inputs: {x: {shape: [0, 4, 2, 4]}, y: {shape: [2, 2, 2, 4]}}}
        conv3d: {expr: 'conv3d(x, y, strides=[1, 2, 8, 2, 1], padding=''SAME'')', inputs: {x: {shape: [7, 2, 4, 4, 3]}, y: {shape: [2, 1, 2, 3, 1]}}}
        conv3d.2: {expr: 'conv3d(x, y, strides=[1, 1, 1, 1, 1], padding=''SAME'', dilations=[1, 2, 2, 8, 1])', inputs: {x: {shape: [7, 4, 4, 0, 3]}, y: {shape: [3, 2, 3, 3, 2]}}}
        conv3d_transpose: {expr: 'conv3d_transpose(x, y, output_shape=[3, 4, 5, 3, 3], strides=[1, 1, 1, 1, 1], padding=''SAME'', dilations=15)', inputs: {x: {shape: [3, 4, 5, 3, 7]}, y: {shape: [3, 3, 3, 3, 7]}}}
        conv3d_transpose.2: {expr: 'conv3d_transpose(x, y, output_shape=[2, 3, 2, 0, 5], strides=[1, 1, 1, 1, 1], padding=''SAME'', dilations=[4])', inputs: {x: {shape: [2, 3, 2, 0, 0]}, y: {shape: [3, 1, 2, 5, 0]}}}
        cumprod: {expr: 'cumprod(x, axis=-1, exclusive=True, reverse=True)', inputs: {x: {shape: [0, 2, 3]}}}
        cumsum: {expr: 'cumsum(x, axis=0, reverse=True)', inputs: {x: {shape: [0, 5, 2]}}}
        cumulative_logsumexp: {expr: 'cumulative_logsumexp(x, axis=-1, exclusive=True, reverse=True)', inputs: {x: {shape: [0]}}}
        depth_to_space: {expr: 'depth_to_space(x, block_size=15)', inputs: {x: {shape: [3, 7, 5, 0]}}}
        depthwise_conv2d: {expr: 'depthwise_conv2d(x, y, strides=[1, 15, 1, 1], padding=[[0, 0], [1, 0], [0, 0], [0, 0]])', inputs: {x: {shape: [5, 5, 7, 5]}, y: {shape: [2, 2, 5, 3]}}}
        depthwise_conv2d.2: {expr: 'depthwise_conv2d(x, y, strides=[1, 2, 2, 1], padding=[[0, 0], [0, 9], [0, 0], [0, 0]])', inputs: {x: {shape: [4, 2, 3, 3]}, y: {shape: [3, 2, 3, 3]}}}
        depthwise_conv2d.3: {expr: 'depthwise_conv2d(x, y, strides=[1, 1, 1, 1], padding=[[0, 0], [1, 1], [1, 0], [0, 0]])', inputs: {x: {shape: [0, 5, 5, 3]}, y: {shape: [2, 3, 3, 3]}}}
        diag: {expr: 'diag(x, k=0, num_rows=-1, num_cols=-1, align=''LEFT_RIGHT'')', inputs: {x: {shape: [7, 5]}}}
        diag.2: {expr: 'diag(x, k=[0, 1], num_rows=2, padding_value=-3, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [2, 2]}}}
        diag.3: {expr: 'diag(x, k=[-1, -1], padding_value=-1)', inputs: {x: {shape: [4, 3, 3, 4]}}}
        diag.4: {expr: 'diag(x, k=-4, num_cols=3, padding_value=7)', inputs: {x: {shape: [3, 2]}}}
        diag.5: {expr: 'diag(x, k=6, num_rows=11, padding_value=11)', inputs: {x: {shape: [4, 5]}}}
        diag.6: {expr: 'diag(x, num_rows=15, padding_value=0, align=''LEFT_LEFT'')', inputs: {x: {shape: [5, 7, 3]}}}
        diag.7: {expr: 'diag(x, k=4, num_rows=0, num_cols=5)', inputs: {x: {shape: [3, 0]}}}
        diag.8: {expr: 'diag(x, k=-2, num_rows=4, num_cols=0)', inputs: {x: {shape: [0]}}}
        diag_part: {expr: 'diag_part(x, k=0, padding_value=0, align=''RIGHT_LEFT'')', inputs: {x: {shape: [2, 7, 4, 3]}}}
        diag_part.2: {expr: 'diag_part(x, k=-1, padding_value=-1, align=''LEFT_LEFT'')', inputs: {x: {shape: [5, 4]}}}
        diag_part.3: {expr: 'diag_part(x, padding_value=-5, align=''LEFT_RIGHT'')', inputs: {x: {shape: [4, 4, 4]}}}
        diag_part.4: {expr: 'diag_part(x, k=-2, padding_value=0)', inputs: {x: {shape: [0, 7, 5, 2]}}}
        dynamic_partition: {expr: '(lambda t: (t[0], t[1], t[2]))(dynamic_partition(x, y, num_partitions=3))', inputs: {x: {shape: [0]}, y: {dtype: int32, shape: [0], range: [0, 1]}}}
        eigvalsh: {expr: eigvalsh(x), inputs: {x: {shape: [7, 0, 0]}}}
        einsum: {expr: 'einsum(equation=''...j,j->...'', a=x, b=y)', inputs: {x: {shape: [7, 0]}, y: {shape: [0]}}}
        expand_dims: {expr: 'expand_dims(x, axis=-1)', inputs: {x: {shape: [0]}}}
        expand_dims.2: {expr: 'expand_dims(x, axis=-5)', inputs: {x: {shape: [4, 4, 3, 2]}}}
        extract_patches: {expr: 'extract_patches(x, sizes=[1, 3, 2, 1], strides=[1, 1, 6, 1], rates=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [3, 3, 3, 5]}}}
        extract_patches.2: {expr: 'extract_patches(x, sizes=[1, 3, 3, 1], strides=[1, 2, 2, 1], rates=[1, 5, 1, 1], padding=''SAME'')', inputs: {x: {shape: [4, 3, 3, 2]}}}
        extract_patches.3: {expr: 'extract_patches(x, sizes=[1, 4, 1, 1], strides=[1, 2, 2, 1], rates=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [3, 3, 2, 0]}}}
        fake_quant_with_min_max_args: {expr: 'fake_quant_with_min_max_args(x, max=0.0, num_bits=11, narrow_range=True)', inputs: {x: {shape: [4, 5, 2, 4]}}}
        fake_quant_with_min_max_args.2: {expr: 'fake_quant_with_min_max_args(x, min=0.0, num_bits=15, narrow_range=True)', inputs: {x: {shape: [5, 7, 5]}}}
        fake_quant_with_min_max_args.3: {expr: 'fake_quant_with_min_max_args(x, max=-1.5, num_bits=15)', inputs: {x: {shape: [4, 7, 2, 5]}}}
        fake_quant_with_min_max_args.4: {expr: 'fake_quant_with_min_max_args(x, min=-1.5, narrow_range=True)', inputs: {x: {shape: [0]}}}
        fake_quant_with_min_max_vars: {expr: 'fake_quant_with_min_max_vars(x, y, z, num_bits=5, narrow_range=True)', inputs: {x: {shape: [4]}, y: {shape: [], range: [-4, 0]}, z: {shape: [], range: [1, 4]}}}
        fake_quant_with_min_max_vars.2: {expr: 'fake_quant_with_min_max_vars(x, y, z, num_bits=3, narrow_range=True)', inputs: {x: {shape: [0]}, y: {shape: [], range: [-4, 0]}, z: {shape: [], range: [1, 4]}}}
        fake_quant_with_min_max_vars_per_channel: {expr: 'fake_quant_with_min_max_vars_per_channel(x, y, z, num_bits=6)', inputs: {x: {shape: [5, 4, 3]}, y: {shape: [3], range: [-4, 0]}, z: {shape: [3], range: [1, 4]}}}
        fake_quant_with_min_max_vars_per_channel.2: {expr: 'fake_quant_with_min_max_vars_per_channel(x, y, z, num_bits=15)', inputs: {x: {shape: [7, 2, 7, 0]}, y: {shape: [0], range: [-4, 0]}, z: {shape: [0], range: [1, 4]}}}
        fft2d: {expr: fft2d(x), inputs: {x: {dtype: complex64, shape: [0, 3, 2]}}}
        fft3d: {expr: fft3d(x), inputs: {x: {dtype: complex64, shape: [4, 7, 0, 5]}}}
        fill: {expr: 'fill(dims=shape(x), value=y)', inputs: {x: {shape: []}, y: {shape: []}}}
        foldl: {expr: 'foldl(lambda t, u: t + u, x, y)', inputs: {x: {shape: [4, 0]}, y: {shape: [0]}}}
        foldr: {expr: 'foldr(lambda t, u: t - u, x, y)', inputs: {x: {shape: [0, 2, 7, 2]}, y: {shape: [2, 7, 2]}}}
        foldr.2: {expr: 'foldr(lambda t, u: maximum(t, u), x, y)', inputs: {x: {shape: [4, 4, 0]}, y: {shape: [4, 0]}}}
        fused_batch_norm: {expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4, epsilon=0.0, is_training=False, exponential_avg_factor=0.0))', inputs: {x: {shape: [4, 7, 4, 5]}, y: {shape: [5], range: [0.5, 2]}, z: {shape: [5], range: [0.5, 2]}, w: {shape: [5], range: [0.5, 2]}, x4: {shape: [5], range: [0.5, 2]}}}
        fused_batch_norm.2: {expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4, epsilon=-1.5, is_training=False, exponential_avg_factor=-1.5))', inputs: {x: {shape: [2, 2, 5, 2]}, y: {shape: [2], range: [0.5, 2]}, z: {shape: [2], range: [0.5, 2]}, w: {shape: [2], range: [0.5, 2]}, x4: {shape: [2], range: [0.5, 2]}}}
        fused_batch_norm.3: {expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4, epsilon=0.0, exponential_avg_factor=-1.5))', inputs: {x: {shape: [2, 2, 3, 0]}, y: {shape: [0], range: [0.5, 2]}, z: {shape: [0], range: [0.5, 2]}, w: {shape: [0], range: [0.5, 2]}, x4: {shape: [0], range: [0.5, 2]}}}
        gather: {expr: 'gather(x, y, axis=1, batch_dims=-1)', inputs: {x: {shape: [4, 4]}, y: {dtype: int32, shape: [4, 2], range: [0, 3]}}}
        gather.2: {expr: 'gather(x, y, axis=-4)', inputs: {x: {shape: [2, 3, 3, 2]}, y: {dtype: int32, shape: [5], range: [0, 1]}}}
        gather.3: {expr: 'gather(x, y, axis=-4)', inputs: {x: {shape: [3, 0, 4, 7]}, y: {dtype: int32, shape: [0], range: [0, 2]}}}
        gather_nd: {expr: 'gather_nd(x, y, batch_dims=0)', inputs: {x: {shape: [5]}, y: {dtype: int32, shape: [1, 1], generator: [distinct], range: [0, 4]}}}
        gather_nd.2: {expr: 'gather_nd(x, y, batch_dims=0)', inputs: {x: {shape: [2, 0]}, y: {dtype: int32, shape: [2, 1], generator: [distinct], range: [0, 1]}}}
        getitem: {expr: 'x[1:8, ::-2, 0:-1:2, -8:5]', inputs: {x: {shape: [5, 5, 3, 7]}}}
        getitem.2: {expr: 'x[9:0:-5,]', inputs: {x: {shape: [4]}}}
        getitem.3: {expr: 'x[()]', inputs: {x: {shape: [3, 4, 2, 4]}}}
        getitem.4: {expr: 'x[-4, :-8:-1]', inputs: {x: {shape: [5, 7]}}}
        getitem.5: {expr: 'x[0:1, -5]', inputs: {x: {shape: [0, 7]}}}
        getitem.6: {expr: 'x[-5:3:6, -5:]', inputs: {x: {shape: [5, 4]}}}
        hsv_to_rgb: {expr: hsv_to_rgb(x), inputs: {x: {shape: [0, 3]}}}
        identity: {expr: identity(x), inputs: {x: {shape: [0, 4]}}}
        ifft2d: {expr: ifft2d(x), inputs: {x: {dtype: complex64, shape: [0, 4, 3]}}}
        ifft3d: {expr: ifft3d(x), inputs: {x: {dtype: complex64, shape: [0, 5, 7, 7]}}}
        in_top_k.2: {expr: 'in_top_k(x, y, k=11)', inputs: {x: {dtype: int32, shape: [3], range: [0, 4]}, y: {shape: [3, 5]}}}
        in_top_k.4: {expr: 'in_top_k(x, y, k=0)', inputs: {x: {dtype: int32, shape: [0], range: [0, 1]}, y: {shape: [0, 2]}}}
        invert_permutation: {expr: 'invert_permutation(top_k(x, k=0)[1])', inputs: {x: {shape: [0]}}}
        irfft: {expr: 'irfft(x, fft_length=[15])', inputs: {x: {dtype: complex64, shape: [7, 0]}}}
        irfft2d: {expr: 'irfft2d(x, fft_length=[4, 8])', inputs: {x: {dtype: complex64, shape: [7, 0, 7]}}}
        irfft2d.2: {expr: 'irfft2d(x, fft_length=[0, 9])', inputs: {x: {dtype: complex64, shape: [7, 5, 2]}}}
        irfft3d: {expr: 'irfft3d(x, fft_length=[9, 1, 5])', inputs: {x: {dtype: complex64, shape: [2, 0, 4, 4]}}}
        irfft3d.2: {expr: 'irfft3d(x, fft_length=[0, 5, 1])', inputs: {x: {dtype: complex64, shape: [5, 4, 2, 5]}}}
        l2_loss: {expr: l2_loss(x), inputs: {x: {shape: [5, 0, 3]}}}
        local_response_normalization: {expr: 'local_response_normalization(x, bias=-1.5, alpha=-1.5, beta=-1.5)', inputs: {x: {shape: [5, 5, 2, 4]}}}
        local_response_normalization.2: {expr: 'local_response_normalization(x, depth_radius=11, bias=0.0, alpha=0.0)', inputs: {x: {shape: [4, 5, 2, 4]}}}
        local_response_normalization.3: {expr: 'local_response_normalization(x, depth_radius=0, bias=0.5, alpha=2.0, beta=2.0)', inputs: {x: {shape: [2, 7, 7, 5]}}}
        local_response_normalization.4: {expr: 'local_response_normalization(x, depth_radius=2, alpha=0.0)', inputs: {x: {shape: [2, 3, 7, 0]}}}
        log_softmax: {expr: 'log_softmax(x, axis=-1)', inputs: {x: {shape: [0, 7]}}}
        max_pool1d: {expr: 'max_pool1d(x, ksize=[6], strides=[1, 11, 1], padding=''SAME'')', inputs: {x: {shape: [4, 3, 5]}}}
        max_pool1d.2: {expr: 'max_pool1d(x, ksize=[11], strides=[1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [0, 5, 5]}}}
        max_pool2d: {expr: 'max_pool2d(x, ksize=[1, 2], strides=[1, 15, 1, 1], padding=''SAME'')', inputs: {x: {shape: [3, 0, 5, 7]}}}
        max_pool3d: {expr: 'max_pool3d(x, ksize=[8, 3, 1], strides=[1, 15, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [2, 7, 4, 4, 4]}}}
        max_pool3d.2: {expr: 'max_pool3d(x, ksize=[3, 2, 2], strides=[1, 8, 2, 15, 1], padding=''VALID'')', inputs: {x: {shape: [5, 7, 4, 3, 0]}}}
        non_max_suppression: {expr: 'non_max_suppression(x, y, max_output_size=4, iou_threshold=-1.5, score_threshold=-1.5)', inputs: {x: {shape: [7, 4]}, y: {shape: [7], generator: [mantissa]}}}
        non_max_suppression.2: {expr: 'non_max_suppression(x, y, max_output_size=1, iou_threshold=0.0, score_threshold=0.0)', inputs: {x: {shape: [7, 4]}, y: {shape: [7], generator: [mantissa]}}}
        non_max_suppression.3: {expr: 'non_max_suppression(x, y, max_output_size=0, score_threshold=2.0)', inputs: {x: {shape: [0, 4]}, y: {shape: [0], generator: [mantissa]}}}
        one_hot: {expr: 'one_hot(x, depth=2, axis=3, dtype=''int64'')', inputs: {x: {dtype: int32, shape: [2, 2, 2, 2], range: [0, 2]}}}
        one_hot.2: {expr: 'one_hot(x, depth=0, axis=0, dtype=''float32'')', inputs: {x: {dtype: int32, shape: [2, 0, 5, 2], range: [0, 2]}}}
        pad: {expr: 'pad(x, paddings=[[2, 1], [7, 0], [0, 2]])', inputs: {x: {shape: [2, 0, 3]}}}
        quantize_and_dequantize_v2: {expr: 'quantize_and_dequantize_v2(x, -2.0, 3.0, signed_input=True, num_bits=8, range_given=True, narrow_range=True)', inputs: {x: {shape: [7, 2]}}}
        quantize_and_dequantize_v2.2: {expr: 'quantize_and_dequantize_v2(x, 0.0, 3.0, signed_input=True, num_bits=7)', inputs: {x: {shape: [2, 0, 3]}}}
        reduce_all: {expr: 'reduce_all(x, axis=[])', inputs: {x: {dtype: bool, shape: [7, 5, 5]}}}
        reduce_any: {expr: 'reduce_any(x, axis=-1, keepdims=True)', inputs: {x: {dtype: bool, shape: [0]}}}
        reduce_any.2: {expr: 'reduce_any(x, axis=[])', inputs: {x: {dtype: bool, shape: [2, 4]}}}
        reduce_any.3: {expr: 'reduce_any(x, axis=[-2], keepdims=True)', inputs: {x: {dtype: bool, shape: [0, 0]}}}
        reduce_euclidean_norm: {expr: 'reduce_euclidean_norm(x, axis=[-1])', inputs: {x: {shape: [0]}}}
        reduce_euclidean_norm.2: {expr: 'reduce_euclidean_norm(x, axis=[], keepdims=True)', inputs: {x: {shape: [7, 3]}}}
        reduce_logsumexp: {expr: 'reduce_logsumexp(x, axis=[])', inputs: {x: {shape: [3, 2, 4]}}}
        reduce_logsumexp.2: {expr: 'reduce_logsumexp(x, axis=0, keepdims=True)', inputs: {x: {shape: [0, 5, 5, 4]}}}
        reduce_max: {expr: 'reduce_max(x, axis=[], keepdims=True)', inputs: {x: {shape: [3]}}}
        reduce_mean: {expr: 'reduce_mean(x, axis=[], keepdims=True)', inputs: {x: {shape: [5, 7, 5]}}}
        reduce_min: {expr: 'reduce_min(x, axis=[], keepdims=True)', inputs: {x: {shape: [7]}}}
        reduce_prod: {expr: 'reduce_prod(x, axis=[], keepdims=True)', inputs: {x: {shape: [4, 7]}}}
        reduce_prod.2: {expr: 'reduce_prod(x, axis=-4, keepdims=True)', inputs: {x: {shape: [2, 3, 3, 2]}}}
        reduce_sum: {expr: 'reduce_sum(x, axis=[])', inputs: {x: {shape: [4, 7]}}}
        reshape: {expr: 'reshape(x, shape=[])', inputs: {x: {shape: []}}}
        reshape.2: {expr: 'reshape(x, shape=[0, 6, 1, 1])', inputs: {x: {shape: [5, 0, 3]}}}
        resize: {expr: 'resize(x, size=[1, 9], method=''bilinear'')', inputs: {x: {shape: [4, 3, 3, 0]}}}
        reverse: {expr: 'reverse(x, axis=[])', inputs: {x: {shape: [4, 4]}}}
        reverse.2: {expr: 'reverse(x, axis=[])', inputs: {x: {shape: [0, 4]}}}
        reverse_sequence: {expr: 'reverse_sequence(x, y, seq_axis=0, batch_axis=1)', inputs: {x: {shape: [4, 0]}, y: {dtype: int32, shape: [0], range: [0, 4]}}}
        rfft: {expr: 'rfft(x, fft_length=[7])', inputs: {x: {shape: [3, 0]}}}
        rfft2d: {expr: 'rfft2d(x, fft_length=[1, 9])', inputs: {x: {shape: [3, 4, 0]}}}
        rfft2d.2: {expr: 'rfft2d(x, fft_length=[0, 5])', inputs: {x: {shape: [7, 5, 3]}}}
        rfft3d: {expr: 'rfft3d(x, fft_length=[4, 0, 3])', inputs: {x: {shape: [5, 3, 3, 5]}}}
        rfft3d.2: {expr: 'rfft3d(x, fft_length=[1, 8, 2])', inputs: {x: {shape: [7, 3, 0, 0]}}}
        rgb_to_hsv: {expr: rgb_to_hsv(x), inputs: {x: {shape: [0, 3]}}}
        roll: {expr: 'roll(x, shift=-2, axis=1)', inputs: {x: {shape: [0, 2]}}}
        scan: {expr: 'scan(lambda t, u: t * u, x, y)', inputs: {x: {shape: [4, 0]}, y: {shape: [0]}}}
        scatter_nd: {expr: 'scatter_nd(x, y, shape=[4, 3])', inputs: {x: {dtype: int32, shape: [0, 1], range: [0, 2]}, y: {shape: [0, 3]}}}
        scatter_nd.2: {expr: 'scatter_nd(x, y, shape=[0, 3])', inputs: {x: {dtype: int32, shape: [0, 1], range: [0, 2]}, y: {shape: [0, 3]}}}
        searchsorted: {expr: 'searchsorted(sort(x), y, side=''right'')', inputs: {x: {shape: [5, 3, 0]}, y: {shape: [5, 3, 3]}}}
        searchsorted.2: {expr: 'searchsorted(sort(x), y)', inputs: {x: {shape: [4]}, y: {shape: [0]}}}
        set_diag: {expr: 'set_diag(x, y, k=0)', inputs: {x: {shape: [2, 7, 4]}, y: {shape: [2, 4]}}}
        set_diag.2: {expr: 'set_diag(x, y, k=0, align=''LEFT_RIGHT'')', inputs: {x: {shape: [7, 0, 2]}, y: {shape: [7, 0]}}}
        shape: {expr: shape(x), inputs: {x: {shape: [2, 0, 2]}}}
        size: {expr: size(x), inputs: {x: {shape: [4, 0]}}}
        slice: {expr: 'slice(x, begin=[0, 2, 3], size=[0, 0, 4])', inputs: {x: {shape: [0, 5, 7]}}}
        softmax: {expr: 'softmax(x, axis=0)', inputs: {x: {shape: [7, 0]}}}
        softmax_cross_entropy_with_logits: {expr: 'softmax_cross_entropy_with_logits(x, y, axis=-1)', inputs: {x: {shape: [2, 0], range: [0, 1]}, y: {shape: [2, 0]}}}
        sort: {expr: 'sort(x, axis=0, direction=''DESCENDING'')', inputs: {x: {shape: [0, 2, 4]}}}
        space_to_batch: {expr: 'space_to_batch(x, block_shape=[1], paddings=[[8, 0]])', inputs: {x: {shape: [3, 0, 7]}}}
        space_to_batch.2: {expr: 'space_to_batch(x, block_shape=[8], paddings=[[0, 1]])', inputs: {x: {shape: [7, 7, 3]}}}
        sparse_softmax_cross_entropy_with_logits: {expr: 'sparse_softmax_cross_entropy_with_logits(x, y)', inputs: {x: {dtype: int32, shape: [3, 0, 5], range: [0, 3]}, y: {shape: [3, 0, 5, 4]}}}
        squeeze: {expr: 'squeeze(x, axis=[])', inputs: {x: {shape: [7, 2, 7]}}}
        squeeze.2: {expr: 'squeeze(x, axis=[])', inputs: {x: {shape: [0, 2, 3]}}}
        stop_gradient: {expr: stop_gradient(x), inputs: {x: {shape: [0, 7, 5]}}}
        tile: {expr: 'tile(x, multiples=[])', inputs: {x: {shape: []}}}
        tile.2: {expr: 'tile(x, multiples=[9, 5])', inputs: {x: {shape: [4, 0]}}}
        top_k: {expr: '(lambda t: (t[0], t[1]))(top_k(x, k=0))', inputs: {x: {shape: [0]}}}
        transpose: {expr: 'transpose(x, perm=[])', inputs: {x: {shape: []}}}
        transpose.2: {expr: 'transpose(x, perm=[0, 1])', inputs: {x: {shape: [3, 0]}}}
        tridiagonal_matmul: {expr: 'tridiagonal_matmul(x, y)', inputs: {x: {shape: [0, 3, 4]}, y: {shape: [0, 4, 4]}}}
        tridiagonal_solve: {expr: 'tridiagonal_solve(x, y, partial_pivoting=False)', inputs: {x: {shape: [3, 3, 0]}, y: {shape: [3, 0, 7]}}}
        unique: {expr: '(lambda t: (t[0], t[1]))(unique(x))', inputs: {x: {shape: [0]}}}
        unravel_index: {expr: 'unravel_index(x, dims=[11, 1])', inputs: {x: {dtype: int32, shape: [5], range: [0, 1]}}}
        unsorted_segment_max: {expr: 'unsorted_segment_max(x, y, num_segments=3)', inputs: {x: {shape: [0]}, y: {dtype: int32, shape: [0], range: [0, 2]}}}
        unsorted_segment_max.2: {expr: 'unsorted_segment_max(x, y, num_segments=0)', inputs: {x: {shape: [0, 5]}, y: {dtype: int32, shape: [0], range: [0, 3]}}}
        unsorted_segment_min: {expr: 'unsorted_segment_min(x, y, num_segments=3)', inputs: {x: {shape: [0, 2]}, y: {dtype: int32, shape: [0], range: [0, 3]}}}
        unsorted_segment_min.2: {expr: 'unsorted_segment_min(x, y, num_segments=0)', inputs: {x: {shape: [0, 7, 2, 5]}, y: {dtype: int32, shape: [0], range: [0, 3]}}}
        unsorted_segment_prod: {expr: 'unsorted_segment_prod(x, y, num_segments=3)', inputs: {x: {shape: [0, 2]}, y: {dtype: int32, shape: [0], range: [0, 2]}}}
        unsorted_segment_prod.2: {expr: 'unsorted_segment_prod(x, y, num_segments=0)', inputs: {x: {shape: [0, 7, 5]}, y: {dtype: int32, shape: [0], range: [0, 1]}}}
        unsorted_segment_sum: {expr: 'unsorted_segment_sum(x, y, num_segments=3)', inputs: {x: {shape: [0, 2]}, y: {dtype: int32, shape: [0], range: [0, 3]}}}
        unsorted_segment_sum.2: {expr: 'unsorted_segment_sum(x, y, num_segments=0)', inputs: {x: {shape: [0, 3]}, y: {dtype: int32, shape: [0], range: [0, 1]}}}
        while_loop: {expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 4, lambda v, t3: [v + 1, t3 / 2.0], [0, x], maximum_iterations=-2))', inputs: {x: {shape: []}}}
        while_loop.2: {expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 4, lambda v, t3: [v + 1, t3 - 3.0], [0, x], maximum_iterations=0))', inputs: {x: {shape: [5]}}}
        while_loop.3: {expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 4, lambda v, t3: [v + 1, t3 * y], [0, x], maximum_iterations=-1))', inputs: {x: {shape: [4, 7]}, y: {shape: []}}}
        while_loop.4: {expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 4, lambda v, t3: [v + 1, t3 / 2.0], [0, x], maximum_iterations=7))', inputs: {x: {shape: [0, 3]}}}
        xla.broadcast_helper: {expr: '(lambda t: (t[0], t[1]))(xla.broadcast_helper(x, y, broadcast_dims=[0]))', inputs: {x: {shape: [0, 7]}, y: {shape: [0]}}}
        xla.broadcast_helper.2: {expr: '(lambda t: (t[0], t[1]))(xla.broadcast_helper(x, y, broadcast_dims=[]))', inputs: {x: {shape: [4]}, y: {shape: []}}}
        xla.conv: {expr: 'xla.conv(x, y, window_strides=[1, 5], padding=[[-1, 1], [0, 2]], lhs_dilation=[2, 2], rhs_dilation=[1, 1], dimension_numbers=''1f0b_i10o->b01f'')', inputs: {x: {shape: [4, 0, 3, 2]}, y: {shape: [0, 1, 1, 2]}}}
        xla.conv.2: {expr: 'xla.conv(x, y, window_strides=[1, 1], padding=[[-6, 1], [-1, 0]], lhs_dilation=[11, 1], rhs_dilation=[1, 1], dimension_numbers=''bf10_o1i0->1f0b'')', inputs: {x: {shape: [3, 5, 3, 2]}, y: {shape: [2, 1, 5, 1]}}}
        xla.conv.3: {expr: 'xla.conv(x, y, window_strides=[1, 1], padding=[[-2, 2], [-1, 1]], lhs_dilation=[2, 2], rhs_dilation=[1, 15], dimension_numbers=''1bf0_01io->b01f'')', inputs: {x: {shape: [2, 7, 5, 7]}, y: {shape: [2, 1, 5, 1]}}}
        xla.conv.4: {expr: 'xla.conv(x, y, window_strides=[2, 1], padding=[[-1, 8], [1, 1]], lhs_dilation=[1, 2], rhs_dilation=[2, 1], dimension_numbers=''b10f_1io0->1fb0'')', inputs: {x: {shape: [7, 4, 3, 2]}, y: {shape: [3, 2, 3, 1]}}}
        xla.dot_general: {expr: 'xla.dot_general(x, y, lhs_contracting_dimensions=[1], rhs_contracting_dimensions=[1], lhs_batch_dimensions=[0], rhs_batch_dimensions=[2])', inputs: {x: {shape: [2, 2]}, y: {shape: [2, 2, 2]}}}
        xla.dot_general.2: {expr: 'xla.dot_general(x, y, lhs_contracting_dimensions=[2, 0, 3, 1], rhs_contracting_dimensions=[4, 2, 1, 0], lhs_batch_dimensions=[], rhs_batch_dimensions=[])', inputs: {x: {shape: [3, 0, 3, 2]}, y: {shape: [0, 2, 3, 3, 3]}}}
        xla.dynamic_slice: {expr: 'xla.dynamic_slice(x, y, size_indices=[1, 2, 0])', inputs: {x: {shape: [3, 3, 0]}, y: {dtype: int32, shape: [3], range: [0, 2]}}}
        xla.einsum: {expr: 'xla.einsum(x, y, equation=''ij,jk->ik'')', inputs: {x: {shape: [3, 0]}, y: {shape: [0, 3]}}}
        xla.gather: {expr: 'xla.gather(x, y, slice_sizes=[6, 3], offset_dims=[0, 1], collapsed_slice_dims=[], start_index_map=[0], index_vector_dim=1, operand_batching_dims=[], start_indices_batching_dims=[])', inputs: {x: {shape: [7, 7]}, y: {dtype: int32, shape: [7, 1], range: [0, 6]}}}
        xla.gather.2: {expr: 'xla.gather(x, y, slice_sizes=[3], offset_dims=[1], collapsed_slice_dims=[], start_index_map=[0], index_vector_dim=1)', inputs: {x: {shape: [5]}, y: {dtype: int32, shape: [0, 1], range: [0, 4]}}}
        xla.key_value_sort: {expr: '(lambda t: (t[0], t[1]))(xla.key_value_sort(x, x))', inputs: {x: {shape: [7, 4, 0, 3]}}}
        xla.optimization_barrier: {expr: 'xla.optimization_barrier([x])[0]', inputs: {x: {shape: [0]}}}
        xla.pad: {expr: 'xla.pad(x, 2.0, padding_low=[], padding_high=[], padding_interior=[])', inputs: {x: {shape: []}}}
        xla.pad.2: {expr: 'xla.pad(x, 2.0, padding_low=[-1], padding_high=[2], padding_interior=[2])', inputs: {x: {shape: [0]}}}
        xla.pad.3: {expr: 'xla.pad(x, 3.0, padding_low=[0], padding_high=[-5], padding_interior=[1])', inputs: {x: {shape: [4]}}}
        xla.pad.4: {expr: 'xla.pad(x, 3.0, padding_low=[-8], padding_high=[0], padding_interior=[15])', inputs: {x: {shape: [7]}}}
        xla.reduce: {expr: 'xla.reduce(x, 0.0, dimensions_to_reduce=[0], reducer=''add'')', inputs: {x: {shape: [0]}}}
        xla.reduce_precision: {expr: 'xla.reduce_precision(x, exponent_bits=6, mantissa_bits=11)', inputs: {x: {shape: [4, 5, 4]}}}
        xla.reduce_precision.2: {expr: 'xla.reduce_precision(x, exponent_bits=7, mantissa_bits=3)', inputs: {x: {shape: [0]}}}
        xla.reduce_window: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[2], base_dilations=[], window_dilations=[1], padding=[[1, 1]])', inputs: {x: {shape: [0]}}}
        xla.reduce_window.2: {expr: 'xla.reduce_window(x, -inf, reducer=''maximum'', window_dimensions=[1], window_strides=[6], window_dilations=[], padding=[])', inputs: {x: {shape: [5]}}}
        xla.reduce_window.3: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[2], base_dilations=[9], window_dilations=[1], padding=[[5, 1]])', inputs: {x: {shape: [4]}}}
        xla.reduce_window.4: {expr: 'xla.reduce_window(x, -inf, reducer=''maximum'', window_dimensions=[3, 1], window_strides=[], base_dilations=[1, 2], window_dilations=[1, 15], padding=[[1, 0], [1, 1]])', inputs: {x: {shape: [7, 0]}}}
        xla.reduce_window.5: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[2, 1], window_strides=[1, 1], window_dilations=[15, 2], padding=[[1, 0], [1, -8]])', inputs: {x: {shape: [3, 7]}}}
        xla.scatter: {expr: 'xla.scatter(x, y, z, update_computation=''update'', update_window_dims=[], inserted_window_dims=[0], scatter_dims_to_operand_dims=[0], index_vector_dim=1, input_batching_dims=[])', inputs: {x: {shape: [2]}, y: {dtype: int32, shape: [2, 1], generator: [distinct], range: [0, 1]}, z: {shape: [2]}}}
        xla.scatter.2: {expr: 'xla.scatter(x, y, z, update_computation=''add'', update_window_dims=[0, 1, 2], inserted_window_dims=[3], scatter_dims_to_operand_dims=[0], index_vector_dim=1, scatter_indices_batching_dims=[])', inputs: {x: {shape: [2, 3, 4, 2]}, y: {dtype: int32, shape: [1, 1], generator: [distinct], range: [0, 1]}, z: {shape: [2, 2, 4, 1]}}}
        xla.select_and_scatter: {expr: 'xla.select_and_scatter(x, window_dimensions=[5], window_strides=[3], padding=[[0, 0]], source=y)', inputs: {x: {shape: [2]}, y: {shape: [0]}}}
        xla.select_and_scatter.2: {expr: 'xla.select_and_scatter(x, window_dimensions=[3, 3, 3], window_strides=[2, 1, 2], padding=[[-2, 0], [1, 1], [0, 1]], source=y)', inputs: {x: {shape: [2, 3, 4]}, y: {shape: [0, 3, 2]}}}
        xla.select_and_scatter.3: {expr: 'xla.select_and_scatter(x, window_dimensions=[1, 2], window_strides=[1, 2], padding=[[1, 1], [-1, 1]], source=y)', inputs: {x: {shape: [0, 2]}, y: {shape: [2, 1]}}}
        xla.self_adjoint_eig: {expr: '(lambda t: (t[0], t[1]))(xla.self_adjoint_eig(x, lower=True, max_iter=100, epsilon=1e-07))', inputs: {x: {shape: [0, 0]}}}
        xla.sharding: {expr: xla.sharding(x), inputs: {x: {shape: [5, 0]}}}
        xla.sort: {expr: xla.sort(x), inputs: {x: {shape: [7, 0]}}}
        xla.svd: {expr: '(lambda t: (t[0], t[1], t[2]))(xla.svd(x, max_iter=100, epsilon=1e-07))', inputs: {x: {shape: [4, 3, 5, 0]}}}
        xla.variadic_reduce: {expr: '(lambda t: (t[0], t[1]))(xla.variadic_reduce([x, y], init_values=[-1.5, inf], dimensions_to_reduce=[0], reducers=[''minimum'', ''minimum'']))', inputs: {x: {shape: [0]}, y: {shape: [0]}}}
        xla.variadic_reduce.2: {expr: '(lambda t: (t[0], t[1]))(xla.variadic_reduce([x, y], init_values=[1, 0], dimensions_to_reduce=[], reducers=[''multiply'', ''add''], version=2))', inputs: {x: {shape: []}, y: {shape: []}}}
        xla.variadic_sort: {expr: '(lambda t: (t[0], t[1]))(xla.variadic_sort([x, y], dimension=-2, comparator=''greater'', is_stable=True))', inputs: {x: {shape: [0, 5]}, y: {shape: [0, 5]}}}
        xla.while_loop: {expr: '(lambda t4: (t4[0], t4[1]))(xla.while_loop(lambda t, u: t < 3, lambda v, t3: [v + 1, t3 + y], [0, x]))', inputs: {x: {shape: [3, 0]}, y: {shape: []}}}

  - name: each_backward
    tier: nightly
    input_sets: [integers, unique, mantissa, positive]
    exclude:
      - form: [adjust_hue, adjust_saturation, argmax, argmin, bincount, bincount.2, bincount.3, bincount.4,
          bincount.5, bitcast, hsv_to_rgb, in_top_k.2, in_top_k.4, invert_permutation, irfft3d, irfft3d.2,
          non_max_suppression, non_max_suppression.2, non_max_suppression.3, one_hot, one_hot.2, quantize_and_dequantize_v2,
          quantize_and_dequantize_v2.2, reduce_all, reduce_any, reduce_any.2, reduce_any.3, rfft3d, rfft3d.2,
          rgb_to_hsv, searchsorted, searchsorted.2, shape, size, unique, unravel_index, xla.broadcast_helper,
          xla.broadcast_helper.2, xla.conv, xla.conv.2, xla.conv.3, xla.conv.4, xla.dot_general, xla.dot_general.2,
          xla.dynamic_slice, xla.einsum, xla.gather, xla.gather.2, xla.key_value_sort, xla.optimization_barrier,
          xla.pad, xla.pad.2, xla.pad.3, xla.pad.4, xla.reduce, xla.reduce_precision, xla.reduce_precision.2,
          xla.reduce_window, xla.reduce_window.2, xla.reduce_window.3, xla.reduce_window.4, xla.reduce_window.5,
          xla.scatter, xla.scatter.2, xla.select_and_scatter, xla.select_and_scatter.2, xla.select_and_scatter.3,
          xla.self_adjoint_eig, xla.sharding, xla.sort, xla.svd, xla.variadic_reduce, xla.variadic_reduce.2,
          xla.variadic_sort, xla.while_loop]
    gradient: only
    matrix:
      form: *each

  - name: two
    about: Two at once.
    tier: nightly
    input_sets: [integers, unique, mantissa, positive]
    matrix:
      form: &two
        argmax: {expr: 'argmax(x, axis=-1)', inputs: {x: {shape: [0, 5]}}}
        argmin: {expr: 'argmin(x, axis=0)', inputs: {x: {shape: [4, 0]}}}
        avg_pool2d: {expr: 'avg_pool2d(x, ksize=[15, 3], strides=[1, 8, 1, 1], padding=''SAME'')', inputs: {x: {shape: [2, 7, 2, 5]}}}
        avg_pool2d.2: {expr: 'avg_pool2d(x, ksize=[6, 3], strides=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [5, 3, 0, 5]}}}
        avg_pool3d: {expr: 'avg_pool3d(x, ksize=[1, 3, 3], strides=[1, 2, 8, 2, 1], padding=''SAME'')', inputs: {x: {shape: [0, 7, 7, 4, 5]}}}
        band_part: {expr: 'band_part(x, num_lower=-6, num_upper=0)', inputs: {x: {shape: [4, 5]}}}
        band_part.2: {expr: 'band_part(x, num_lower=-1, num_upper=-6)', inputs: {x: {shape: [5, 5, 5]}}}
        band_part.3: {expr: 'band_part(x, num_lower=-2, num_upper=-2)', inputs: {x: {shape: [0, 7]}}}
        band_part.4: {expr: 'band_part(x, num_lower=-6, num_upper=0)', inputs: {x: {shape: [2, 5, 0, 5]}}}
        band_part.5: {expr: 'band_part(x, num_lower=0, num_upper=-5)', inputs: {x: {shape: [4, 0]}}}
        batch_to_space: {expr: 'batch_to_space(x, block_shape=[8], crops=[[15, 1]])', inputs: {x: {shape: [0, 7, 5]}}}
        bincount: {expr: 'bincount([[5, 2, 2], [1, 1, 0], [4, 3, 4], [3, 0, 5]], x, minlength=0, maxlength=5, axis=-1)', inputs: {x: {shape: [4, 3]}}}
        bincount.2: {expr: 'bincount([0, 1], x, minlength=-2, maxlength=3, axis=-1)', inputs: {x: {shape: [2]}}}
        bincount.3: {expr: 'bincount(0, x, minlength=-2, maxlength=4, axis=0)', inputs: {x: {shape: []}}}
        bincount.4: {expr: 'bincount([[[1, 4, 2, 0, 3], [1, 2, 4, 4, 2]], [[1, 2, 3, 0, 3], [0, 1, 4, 3, 0]]], x, minlength=-5, maxlength=4, axis=0)', inputs: {x: {shape: [2, 2, 5]}}}
        bincount.5: {expr: 'bincount(0, x, minlength=0, maxlength=5, axis=0)', inputs: {x: {shape: []}}}
        bincount.6: {expr: 'bincount([], x, minlength=-2, maxlength=0, axis=-1)', inputs: {x: {shape: [0, 2]}}}
        bincount.7: {expr: 'bincount([[], [], [], [], [], [], []], x, minlength=0, maxlength=0)', inputs: {x: {shape: [7, 0]}}}
        bincount.8: {expr: 'bincount([0, 3, 2, 1], x, minlength=-2, maxlength=0, axis=0)', inputs: {x: {shape: [4]}}}
        bincount.9: {expr: 'bincount([], x, minlength=-1, maxlength=2, axis=-1)', inputs: {x: {shape: [0, 4, 5]}}}
        conv1d_transpose: {expr: 'conv1d_transpose(x, y, output_shape=[0, 13, 5], strides=[1, 2, 1], padding=''SAME'')', inputs: {x: {shape: [0, 7, 2]}, y: {shape: [2, 5, 2]}}}
        conv2d: {expr: 'conv2d(x, y, strides=[1, 15, 1, 1], padding=[[0, 0], [1, 1], [0, 1], [0, 0]], dilations=[1, 1, 8, 1])', inputs: {x: {shape: [2, 5, 7, 7]}, y: {shape: [2, 1, 7, 3]}}}
        conv2d.2: {expr: 'conv2d(x, y, strides=[1, 1, 1, 1], padding=[[0, 0], [0, 0], [15, 0], [0, 0]], dilations=[1, 1, 1, 1])', inputs: {x: {shape: [0, 7, 5, 2]}, y: {shape: [3, 3, 2, 1]}}}
        conv2d.3: {expr: 'conv2d(x, y, strides=[1, 2, 15, 1], padding=''SAME'', dilations=[1, 2, 2, 1])', inputs: {x: {shape: [5, 7, 0, 2]}, y: {shape: [1, 3, 2, 1]}}}
        conv3d: {expr: 'conv3d(x, y, strides=[1, 1, 1, 1, 1], padding=''SAME'', dilations=[1, 2, 2, 8, 1])', inputs: {x: {shape: [7, 4, 4, 0, 3]}, y: {shape: [3, 2, 3, 3, 2]}}}
        conv3d.2: {expr: 'conv3d(x, y, strides=[1, 1, 1, 6, 1], padding=''SAME'')', inputs: {x: {shape: [3, 4, 0, 4, 5]}, y: {shape: [1, 2, 2, 5, 1]}}}
        cumprod: {expr: 'cumprod(x, axis=0)', inputs: {x: {shape: [0, 4, 7, 7]}}}
        cumsum: {expr: 'cumsum(x, axis=-1)', inputs: {x: {shape: [0, 2]}}}
        cumulative_logsumexp: {expr: 'cumulative_logsumexp(x, axis=0)', inputs: {x: {shape: [5, 2, 0]}}}
        depthwise_conv2d: {expr: 'depthwise_conv2d(x, y, strides=[1, 15, 1, 1], padding=[[0, 0], [1, 0], [0, 0], [0, 0]])', inputs: {x: {shape: [5, 5, 7, 5]}, y: {shape: [2, 2, 5, 3]}}}
        depthwise_conv2d.2: {expr: 'depthwise_conv2d(x, y, strides=[1, 1, 1, 1], padding=[[0, 0], [1, 1], [1, 0], [0, 0]])', inputs: {x: {shape: [0, 5, 5, 3]}, y: {shape: [2, 3, 3, 3]}}}
        diag: {expr: 'diag(x, k=0, num_rows=4, padding_value=-3)', inputs: {x: {shape: [3, 3, 3, 2]}}}
        diag.10: {expr: 'diag(x, k=[-2, 0], padding_value=1, align=''LEFT_LEFT'')', inputs: {x: {shape: [7, 3, 3, 3]}}}
        diag.11: {expr: 'diag(x, k=-2, num_cols=-1, padding_value=7)', inputs: {x: {shape: [7, 2]}}}
        diag.12: {expr: 'diag(x, k=-2, num_cols=4, padding_value=-8)', inputs: {x: {shape: [7, 2]}}}
        diag.13: {expr: 'diag(x, k=[0, 0], num_rows=8, padding_value=-8)', inputs: {x: {shape: [7, 0]}}}
        diag.14: {expr: 'diag(x, num_rows=-1, num_cols=0, padding_value=1)', inputs: {x: {shape: [0]}}}
        diag.15: {expr: 'diag(x, k=-1, padding_value=7, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [4, 0, 5]}}}
        diag.16: {expr: 'diag(x, num_rows=5, padding_value=0, align=''RIGHT_LEFT'')', inputs: {x: {shape: [5, 0]}}}
        diag.2: {expr: 'diag(x, k=[6], num_rows=11, num_cols=-1, padding_value=7, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [2, 2, 5]}}}
        diag.3: {expr: 'diag(x, k=-1, num_rows=-1, num_cols=9, padding_value=7)', inputs: {x: {shape: [4]}}}
        diag.4: {expr: 'diag(x, k=-3, num_rows=5, num_cols=5, align=''LEFT_RIGHT'')', inputs: {x: {shape: [2]}}}
        diag.5: {expr: 'diag(x, k=-2, num_cols=11, padding_value=0, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [5, 5]}}}
        diag.6: {expr: 'diag(x, k=0, num_cols=5, align=''LEFT_LEFT'')', inputs: {x: {shape: [2]}}}
        diag.7: {expr: 'diag(x, num_cols=11, padding_value=-2, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [4, 5]}}}
        diag.8: {expr: 'diag(x, k=0, padding_value=7)', inputs: {x: {shape: [5, 3, 4]}}}
        diag.9: {expr: 'diag(x, k=0, num_rows=4, padding_value=0, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [3, 4, 7, 3]}}}
        diag_part: {expr: 'diag_part(x, k=[-1, 0], padding_value=-2, align=''LEFT_LEFT'')', inputs: {x: {shape: [4, 3]}}}
        diag_part.2: {expr: 'diag_part(x, k=[-2, -1], padding_value=-5)', inputs: {x: {shape: [4, 4]}}}
        diag_part.3: {expr: 'diag_part(x, k=0, padding_value=9)', inputs: {x: {shape: [4, 3]}}}
        diag_part.4: {expr: 'diag_part(x, k=0, padding_value=-6)', inputs: {x: {shape: [5, 5]}}}
        diag_part.5: {expr: 'diag_part(x, k=0, padding_value=11)', inputs: {x: {shape: [0, 5]}}}
        diag_part.6: {expr: 'diag_part(x, padding_value=-8, align=''RIGHT_LEFT'')', inputs: {x: {shape: [4, 7, 7, 0]}}}
        diag_part.7: {expr: 'diag_part(x, k=[1, 2], padding_value=-2, align=''LEFT_LEFT'')', inputs: {x: {shape: [5, 0, 4, 4]}}}
        expand_dims: {expr: 'expand_dims(x, axis=0)', inputs: {x: {shape: [0, 3]}}}
        expand_dims.2: {expr: 'expand_dims(x, axis=-3)', inputs: {x: {shape: [0, 2]}}}
        extract_patches: {expr: 'extract_patches(x, sizes=[1, 1, 8, 1], strides=[1, 2, 2, 1], rates=[1, 8, 1, 1], padding=''SAME'')', inputs: {x: {shape: [5, 5, 7, 4]}}}
        extract_patches.2: {expr: 'extract_patches(x, sizes=[1, 1, 2, 1], strides=[1, 15, 2, 1], rates=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [7, 0, 4, 2]}}}
        extract_patches.3: {expr: 'extract_patches(x, sizes=[1, 3, 2, 1], strides=[1, 1, 8, 1], rates=[1, 8, 2, 1], padding=''SAME'')', inputs: {x: {shape: [7, 4, 5, 2]}}}
        fake_quant_with_min_max_args: {expr: 'fake_quant_with_min_max_args(x, min=-1.5, max=0.0, num_bits=5, narrow_range=True)', inputs: {x: {shape: [3, 3]}}}
        fake_quant_with_min_max_args.2: {expr: 'fake_quant_with_min_max_args(x, max=-1.5, num_bits=3)', inputs: {x: {shape: [0, 2]}}}
        fake_quant_with_min_max_args.3: {expr: 'fake_quant_with_min_max_args(x, max=0.0, num_bits=5, narrow_range=True)', inputs: {x: {shape: [0, 2]}}}
        fake_quant_with_min_max_args.4: {expr: 'fake_quant_with_min_max_args(x, min=0.0, num_bits=5)', inputs: {x: {shape: [4, 2, 0]}}}
        fused_batch_norm: {expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4, epsilon=-1.5, exponential_avg_factor=0.0))', inputs: {x: {shape: [2, 5, 2, 3]}, y: {shape: [3], range: [0.5, 2]}, z: {shape: [3], range: [0.5, 2]}, w: {shape: [3], range: [0.5, 2]}, x4: {shape: [3], range: [0.5, 2]}}}
        fused_batch_norm.2: {expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4, epsilon=-1.5, exponential_avg_factor=0.25))', inputs: {x: {shape: [2, 0, 4, 0]}, y: {shape: [0], range: [0.5, 2]}, z: {shape: [0], range: [0.5, 2]}, w: {shape: [0], range: [0.5, 2]}, x4: {shape: [0], range: [0.5, 2]}}}
        fused_batch_norm.3: {expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4, epsilon=2.0, is_training=False, exponential_avg_factor=0.0))', inputs: {x: {shape: [5, 3, 4, 0]}, y: {shape: [0], range: [0.5, 2]}, z: {shape: [0], range: [0.5, 2]}, w: {shape: [0], range: [0.5, 2]}, x4: {shape: [0], range: [0.5, 2]}}}
        gather: {expr: 'gather(x, y, axis=-2, batch_dims=-1)', inputs: {x: {shape: [4, 2, 5]}, y: {dtype: int32, shape: [4, 3], range: [0, 1]}}}
        gather.2: {expr: 'gather(x, y, axis=-1, batch_dims=0)', inputs: {x: {shape: [3, 0, 5]}, y: {dtype: int32, shape: [3, 0], range: [0, 4]}}}
        gather.3: {expr: 'gather(x, y, axis=0)', inputs: {x: {shape: [5, 0, 4]}, y: {dtype: int32, shape: [3], range: [0, 4]}}}
        gather.4: {expr: 'gather(x, y, axis=0)', inputs: {x: {shape: [7, 7]}, y: {dtype: int32, shape: [0], range: [0, 6]}}}
        getitem: {expr: 'x[-5:2, 0:3, -1::3, -1]', inputs: {x: {shape: [2, 3, 4, 2]}}}
        getitem.10: {expr: 'x[1:0:-1, 0:-2]', inputs: {x: {shape: [3, 7]}}}
        getitem.11: {expr: 'x[:, -1:0:-1]', inputs: {x: {shape: [2, 3]}}}
        getitem.12: {expr: 'x[5:0:-1, 1::-2, ::-2, 1::-8]', inputs: {x: {shape: [7, 2, 2, 2]}}}
        getitem.13: {expr: 'x[-6::6,]', inputs: {x: {shape: [5]}}}
        getitem.14: {expr: 'x[3::-2, 3:3]', inputs: {x: {shape: [0, 2]}}}
        getitem.15: {expr: 'x[:-8:2, 0:2:-8, 1:4]', inputs: {x: {shape: [4, 2, 7]}}}
        getitem.16: {expr: 'x[-2:1:2, 1:5:-1]', inputs: {x: {shape: [0, 2]}}}
        getitem.17: {expr: 'x[0:3:-2, 9::2]', inputs: {x: {shape: [4, 4]}}}
        getitem.18: {expr: 'x[0:5:-3,]', inputs: {x: {shape: [2]}}}
        getitem.19: {expr: 'x[-2, 0:5, 2:6:-1, :]', inputs: {x: {shape: [2, 5, 3, 5]}}}
        getitem.2: {expr: 'x[2:3:6, 0:4, 3:0:-2]', inputs: {x: {shape: [5, 4, 5]}}}
        getitem.20: {expr: 'x[()]', inputs: {x: {shape: [2, 3, 0, 5]}}}
        getitem.21: {expr: 'x[0:3, :-6:6]', inputs: {x: {shape: [5, 5]}}}
        getitem.22: {expr: 'x[15:2:3, :, 2:-8]', inputs: {x: {shape: [2, 0, 7]}}}
        getitem.23: {expr: 'x[2:0:-1, -2, 0::-2, 4:1:-2]', inputs: {x: {shape: [5, 5, 0, 7]}}}
        getitem.24: {expr: 'x[9:2:2, 0]', inputs: {x: {shape: [2, 4]}}}
        getitem.25: {expr: 'x[:-5:11, 2:1:-1]', inputs: {x: {shape: [5, 5]}}}
        getitem.26: {expr: 'x[0:1, ::6, ::2]', inputs: {x: {shape: [0, 2, 5]}}}
        getitem.27: {expr: 'x[11:-1:2, :]', inputs: {x: {shape: [2, 5]}}}
        getitem.28: {expr: 'x[3::5,]', inputs: {x: {shape: [2]}}}
        getitem.29: {expr: 'x[0, 1:-5:2]', inputs: {x: {shape: [4, 5]}}}
        getitem.3: {expr: 'x[0, 2, 2::-8, 0:4:3]', inputs: {x: {shape: [3, 7, 4, 4]}}}
        getitem.30: {expr: 'x[:0, 0]', inputs: {x: {shape: [7, 3]}}}
        getitem.4: {expr: 'x[3:0:-5, -1]', inputs: {x: {shape: [4, 2]}}}
        getitem.5: {expr: 'x[-5:3:6, -5:]', inputs: {x: {shape: [5, 4]}}}
        getitem.6: {expr: 'x[1:-4:-1, 1, 0:3, -3]', inputs: {x: {shape: [2, 2, 4, 4]}}}
        getitem.7: {expr: 'x[1:4, ::7]', inputs: {x: {shape: [3, 3]}}}
        getitem.8: {expr: 'x[:-5:-6,]', inputs: {x: {shape: [5]}}}
        getitem.9: {expr: 'x[0:1:15, -2]', inputs: {x: {shape: [7, 2]}}}
        in_top_k: {expr: 'in_top_k(x, y, k=8)', inputs: {x: {dtype: int32, shape: [0], range: [0, 6]}, y: {shape: [0, 7]}}}
        irfft2d: {expr: 'irfft2d(x, fft_length=[0, 3])', inputs: {x: {dtype: complex64, shape: [5, 0, 3]}}}
        irfft3d: {expr: 'irfft3d(x, fft_length=[9, 0, 1])', inputs: {x: {dtype: complex64, shape: [3, 0, 5, 7]}}}
        local_response_normalization: {expr: 'local_response_normalization(x, depth_radius=4, bias=-1.5, alpha=0.0, beta=0.0)', inputs: {x: {shape: [2, 4, 7, 7]}}}
        local_response_normalization.10: {expr: 'local_response_normalization(x, depth_radius=5, bias=2.0, beta=-1.5)', inputs: {x: {shape: [2, 4, 4, 2]}}}
        local_response_normalization.11: {expr: 'local_response_normalization(x, depth_radius=0, bias=2.0, alpha=0.5, beta=-1.5)', inputs: {x: {shape: [4, 2, 4, 5]}}}
        local_response_normalization.12: {expr: 'local_response_normalization(x, bias=0.0, alpha=-1.5, beta=0.0)', inputs: {x: {shape: [4, 5, 0, 3]}}}
        local_response_normalization.13: {expr: 'local_response_normalization(x, depth_radius=8, bias=-1.5, alpha=0.0)', inputs: {x: {shape: [0, 7, 4, 5]}}}
        local_response_normalization.14: {expr: 'local_response_normalization(x, depth_radius=0, alpha=0.0, beta=-1.5)', inputs: {x: {shape: [3, 2, 0, 4]}}}
        local_response_normalization.2: {expr: 'local_response_normalization(x, depth_radius=8, bias=0.5, alpha=-1.5, beta=0.0)', inputs: {x: {shape: [5, 4, 7, 7]}}}
        local_response_normalization.3: {expr: 'local_response_normalization(x, depth_radius=0, bias=0.0, alpha=0.01, beta=0.0)', inputs: {x: {shape: [4, 3, 2, 5]}}}
        local_response_normalization.4: {expr: 'local_response_normalization(x, depth_radius=3, bias=0.0, alpha=0.0, beta=-1.5)', inputs: {x: {shape: [5, 4, 5, 3]}}}
        local_response_normalization.5: {expr: 'local_response_normalization(x, depth_radius=6, bias=-1.5, alpha=-1.5)', inputs: {x: {shape: [5, 4, 4, 2]}}}
        local_response_normalization.6: {expr: 'local_response_normalization(x, depth_radius=0, alpha=-1.5)', inputs: {x: {shape: [7, 3, 4, 2]}}}
        local_response_normalization.7: {expr: 'local_response_normalization(x, depth_radius=0, bias=-1.5, alpha=2.0, beta=0.0)', inputs: {x: {shape: [4, 2, 3, 3]}}}
        local_response_normalization.8: {expr: 'local_response_normalization(x, depth_radius=15, bias=0.0, alpha=-1.5)', inputs: {x: {shape: [3, 5, 5, 7]}}}
        local_response_normalization.9: {expr: 'local_response_normalization(x, depth_radius=0, alpha=0.0, beta=0.01)', inputs: {x: {shape: [4, 7, 3, 3]}}}
        log_softmax: {expr: 'log_softmax(x, axis=0)', inputs: {x: {shape: [2, 7, 0]}}}
        max_pool2d: {expr: 'max_pool2d(x, ksize=[6, 3], strides=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [2, 0, 5, 5]}}}
        max_pool2d.2: {expr: 'max_pool2d(x, ksize=[8, 2], strides=[1, 2, 8, 1], padding=''SAME'')', inputs: {x: {shape: [4, 4, 3, 7]}}}
        max_pool3d: {expr: 'max_pool3d(x, ksize=[15, 3, 1], strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [2, 5, 4, 0, 7]}}}
        non_max_suppression: {expr: 'non_max_suppression(x, y, max_output_size=1, iou_threshold=-1.5, score_threshold=0.0)', inputs: {x: {shape: [2, 4]}, y: {shape: [2], generator: [mantissa]}}}
        non_max_suppression.2: {expr: 'non_max_suppression(x, y, max_output_size=5, iou_threshold=0.0, score_threshold=-1.5)', inputs: {x: {shape: [5, 4]}, y: {shape: [5], generator: [mantissa]}}}
        non_max_suppression.3: {expr: 'non_max_suppression(x, y, max_output_size=9, iou_threshold=0.0, score_threshold=0.0)', inputs: {x: {shape: [0, 4]}, y: {shape: [0], generator: [mantissa]}}}
        non_max_suppression.4: {expr: 'non_max_suppression(x, y, max_output_size=3, iou_threshold=0.7, score_threshold=-1.5)', inputs: {x: {shape: [0, 4]}, y: {shape: [0], generator: [mantissa]}}}
        non_max_suppression.5: {expr: 'non_max_suppression(x, y, max_output_size=5, iou_threshold=-1.5)', inputs: {x: {shape: [0, 4]}, y: {shape: [0], generator: [mantissa]}}}
        non_max_suppression.6: {expr: 'non_max_suppression(x, y, max_output_size=0, iou_threshold=0.0, score_threshold=-1.5)', inputs: {x: {shape: [7, 4]}, y: {shape: [7], generator: [mantissa]}}}
        non_max_suppression.7: {expr: 'non_max_suppression(x, y, max_output_size=0, iou_threshold=-1.5, score_threshold=0.0)', inputs: {x: {shape: [2, 4]}, y: {shape: [2], generator: [mantissa]}}}
        one_hot: {expr: 'one_hot(x, depth=5, axis=-1, dtype=''float32'')', inputs: {x: {dtype: int32, shape: [2], range: [0, 4]}}}
        one_hot.2: {expr: 'one_hot(x, depth=2, axis=-1, dtype=''int32'')', inputs: {x: {dtype: int32, shape: [0], range: [0, 2]}}}
        one_hot.3: {expr: 'one_hot(x, depth=0, axis=-1, dtype=''int32'')', inputs: {x: {dtype: int32, shape: [7, 7], range: [0, 3]}}}
        reduce_all: {expr: 'reduce_all(x, axis=[-1, 0])', inputs: {x: {dtype: bool, shape: [2, 4]}}}
        reduce_all.2: {expr: 'reduce_all(x, axis=[-1])', inputs: {x: {dtype: bool, shape: [0]}}}
        reduce_all.3: {expr: 'reduce_all(x, axis=[])', inputs: {x: {dtype: bool, shape: [0, 5]}}}
        reduce_any: {expr: 'reduce_any(x, axis=[], keepdims=True)', inputs: {x: {dtype: bool, shape: [4, 7, 0, 4]}}}
        reduce_euclidean_norm: {expr: 'reduce_euclidean_norm(x, axis=[-2, 0], keepdims=True)', inputs: {x: {shape: [5, 4, 3]}}}
        reduce_euclidean_norm.2: {expr: 'reduce_euclidean_norm(x, axis=[])', inputs: {x: {shape: [5, 5, 0]}}}
        reduce_logsumexp: {expr: 'reduce_logsumexp(x, axis=-1, keepdims=True)', inputs: {x: {shape: [0]}}}
        reduce_logsumexp.2: {expr: 'reduce_logsumexp(x, axis=[0, -1])', inputs: {x: {shape: [5, 2, 2]}}}
        reduce_logsumexp.3: {expr: 'reduce_logsumexp(x, axis=[], keepdims=True)', inputs: {x: {shape: [7, 5, 0, 7]}}}
        reduce_max: {expr: 'reduce_max(x, axis=[3, 0, -2, 1])', inputs: {x: {shape: [2, 3, 3, 4]}}}
        reduce_max.2: {expr: 'reduce_max(x, axis=-2)', inputs: {x: {shape: [0, 7]}}}
        reduce_max.3: {expr: 'reduce_max(x, axis=[])', inputs: {x: {shape: [3, 0]}}}
        reduce_max.4: {expr: 'reduce_max(x, axis=0)', inputs: {x: {shape: [3, 4, 0, 2]}}}
        reduce_mean: {expr: 'reduce_mean(x, axis=[-1, 0], keepdims=True)', inputs: {x: {shape: [2, 5]}}}
        reduce_mean.2: {expr: 'reduce_mean(x, axis=[])', inputs: {x: {shape: [4, 2, 2, 0]}}}
        reduce_min: {expr: 'reduce_min(x, axis=[1, -2])', inputs: {x: {shape: [4, 0, 4, 7]}}}
        reduce_min.2: {expr: 'reduce_min(x, axis=0, keepdims=True)', inputs: {x: {shape: [0, 4]}}}
        reduce_min.3: {expr: 'reduce_min(x, axis=[0, -1], keepdims=True)', inputs: {x: {shape: [4, 5]}}}
        reduce_min.4: {expr: 'reduce_min(x, axis=[], keepdims=True)', inputs: {x: {shape: [7, 0, 7]}}}
        reduce_prod: {expr: 'reduce_prod(x, axis=[-1])', inputs: {x: {shape: [2, 0]}}}
        reduce_prod.2: {expr: 'reduce_prod(x, axis=[0, -2, 2], keepdims=True)', inputs: {x: {shape: [2, 5, 3]}}}
        reduce_prod.3: {expr: 'reduce_prod(x, axis=[])', inputs: {x: {shape: [7, 0, 2]}}}
        reduce_prod.4: {expr: 'reduce_prod(x, axis=-2, keepdims=True)', inputs: {x: {shape: [0, 0]}}}
        reduce_sum: {expr: 'reduce_sum(x, axis=[3, 1, 0, -2], keepdims=True)', inputs: {x: {shape: [7, 5, 4, 4]}}}
        reduce_sum.2: {expr: 'reduce_sum(x, axis=-1)', inputs: {x: {shape: [0]}}}
        reduce_sum.3: {expr: 'reduce_sum(x, axis=[])', inputs: {x: {shape: [0, 5, 7]}}}
        reshape: {expr: 'reshape(x, shape=[-1, 1, 35, 1])', inputs: {x: {shape: [7, 5]}}}
        reshape.2: {expr: 'reshape(x, shape=[15, -1])', inputs: {x: {shape: [0, 7, 2, 7]}}}
        reverse: {expr: 'reverse(x, axis=[0, -2])', inputs: {x: {shape: [7, 5, 3]}}}
        reverse.2: {expr: 'reverse(x, axis=[-2])', inputs: {x: {shape: [0, 3]}}}
        reverse.3: {expr: 'reverse(x, axis=[0])', inputs: {x: {shape: [3, 5, 0, 3]}}}
        reverse_sequence: {expr: 'reverse_sequence(x, y, seq_axis=2, batch_axis=0)', inputs: {x: {shape: [7, 0, 2, 3]}, y: {dtype: int32, shape: [7], range: [0, 2]}}}
        rfft: {expr: 'rfft(x, fft_length=[0])', inputs: {x: {shape: [3, 0]}}}
        rfft2d: {expr: 'rfft2d(x, fft_length=[7, 0])', inputs: {x: {shape: [3, 0, 2]}}}
        rfft3d: {expr: 'rfft3d(x, fft_length=[4, 15, 0])', inputs: {x: {shape: [3, 7, 0, 2]}}}
        roll: {expr: 'roll(x, shift=-6, axis=0)', inputs: {x: {shape: [5]}}}
        roll.2: {expr: 'roll(x, shift=0, axis=-2)', inputs: {x: {shape: [4, 0]}}}
        roll.3: {expr: 'roll(x, shift=6, axis=0)', inputs: {x: {shape: [0, 5]}}}
        roll.4: {expr: 'roll(x, shift=-4, axis=-3)', inputs: {x: {shape: [0, 3, 3, 2]}}}
        set_diag: {expr: 'set_diag(x, y, k=[-2, 0], align=''RIGHT_RIGHT'')', inputs: {x: {shape: [4, 5]}, y: {shape: [3, 4]}}}
        set_diag.2: {expr: 'set_diag(x, y, k=-1)', inputs: {x: {shape: [3, 0]}, y: {shape: [0]}}}
        slice: {expr: 'slice(x, begin=[0, 1, 1, 2], size=[-1, 0, 2, 2])', inputs: {x: {shape: [0, 4, 4, 4]}}}
        softmax: {expr: 'softmax(x, axis=-1)', inputs: {x: {shape: [3, 0, 7, 2]}}}
        softmax_cross_entropy_with_logits: {expr: 'softmax_cross_entropy_with_logits(x, y, axis=0)', inputs: {x: {shape: [0, 7], range: [0, 1]}, y: {shape: [0, 7]}}}
        sort: {expr: 'sort(x, axis=-1)', inputs: {x: {shape: [0]}}}
        space_to_batch: {expr: 'space_to_batch(x, block_shape=[6], paddings=[[1, 6]])', inputs: {x: {shape: [4, 5, 4]}}}
        space_to_batch.2: {expr: 'space_to_batch(x, block_shape=[2, 6], paddings=[[2, 0], [1, 0]])', inputs: {x: {shape: [2, 0, 5]}}}
        split: {expr: '(lambda t: (t[0], t[1]))(split(x, num_or_size_splits=[1, -1], axis=0))', inputs: {x: {shape: [7, 5, 4, 0]}}}
        split.2: {expr: '(lambda t: (t[0], t[1]))(split(x, num_or_size_splits=2, axis=-1))', inputs: {x: {shape: [0, 4]}}}
        stack: {expr: 'stack([x, y, z, y], axis=-3)', inputs: {x: {shape: [0, 2]}, y: {shape: [0, 2]}, z: {shape: [0, 2]}}}
        tile: {expr: 'tile(x, multiples=[0, 7])', inputs: {x: {shape: [0, 3]}}}
        unsorted_segment_max: {expr: 'unsorted_segment_max(x, y, num_segments=0)', inputs: {x: {shape: [0, 5]}, y: {dtype: int32, shape: [0], range: [0, 3]}}}
        unsorted_segment_min: {expr: 'unsorted_segment_min(x, y, num_segments=0)', inputs: {x: {shape: [0, 7, 2, 5]}, y: {dtype: int32, shape: [0], range: [0, 3]}}}
        unsorted_segment_prod: {expr: 'unsorted_segment_prod(x, y, num_segments=0)', inputs: {x: {shape: [0, 7, 5]}, y: {dtype: int32, shape: [0], range: [0, 1]}}}
        unsorted_segment_sum: {expr: 'unsorted_segment_sum(x, y, num_segments=0)', inputs: {x: {shape: [0, 3]}, y: {dtype: int32, shape: [0], range: [0, 1]}}}
        unstack: {expr: '(lambda t: (t[0], t[1]))(unstack(x, num=2, axis=0))', inputs: {x: {shape: [2, 2, 0, 2]}}}
        unstack.2: {expr: '(lambda t: (t[0], t[1], t[2], t[3], t[4]))(unstack(x, num=5, axis=-1))', inputs: {x: {shape: [2, 3, 0, 5]}}}
        while_loop: {expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 2, lambda v, t3: [v + 1, t3 * x], [0, x], maximum_iterations=0))', inputs: {x: {shape: [3, 4, 0, 4]}}}
        while_loop.2: {expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 1, lambda v, t3: [v + 1, t3 / y], [0, x], maximum_iterations=-1))', inputs: {x: {shape: [3, 0, 7]}, y: {shape: []}}}
        while_loop.3: {expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 4, lambda v, t3: [v + 1, t3 * 2.0], [0, x], maximum_iterations=-7))', inputs: {x: {shape: [0, 7]}}}
        xla.broadcast_helper: {expr: '(lambda t: (t[0], t[1]))(xla.broadcast_helper(x, y, broadcast_dims=[]))', inputs: {x: {shape: [0]}, y: {shape: []}}}
        xla.conv: {expr: 'xla.conv(x, y, window_strides=[1, 1], padding=[[1, 0], [8, 0]], lhs_dilation=[2, 1], rhs_dilation=[1, 2], dimension_numbers=''f1b0_1o0i->b0f1'')', inputs: {x: {shape: [2, 7, 2, 0]}, y: {shape: [2, 1, 1, 2]}}}
        xla.conv.10: {expr: 'xla.conv(x, y, window_strides=[2, 15], padding=[[1, 0], [1, 0]], lhs_dilation=[2, 2], rhs_dilation=[8, 1], dimension_numbers=''f01b_i10o->f0b1'')', inputs: {x: {shape: [2, 7, 2, 3]}, y: {shape: [2, 2, 1, 2]}}}
        xla.conv.11: {expr: 'xla.conv(x, y, window_strides=[8, 1], padding=[[-8, 2], [0, 1]], lhs_dilation=[2, 1], rhs_dilation=[2, 2], dimension_numbers=''f01b_10io->1f0b'')', inputs: {x: {shape: [7, 5, 2, 4]}, y: {shape: [2, 3, 7, 1]}}}
        xla.conv.2: {expr: 'xla.conv(x, y, window_strides=[1, 1], padding=[[-1, 0], [-1, 1]], lhs_dilation=[1, 8], rhs_dilation=[1, 15], dimension_numbers=''f0b1_io01->01bf'')', inputs: {x: {shape: [7, 5, 7, 5]}, y: {shape: [7, 1, 1, 1]}}}
        xla.conv.3: {expr: 'xla.conv(x, y, window_strides=[2, 2], padding=[[11, 1], [1, 2]], lhs_dilation=[11, 1], rhs_dilation=[1, 1], dimension_numbers=''b10f_i0o1->f1b0'')', inputs: {x: {shape: [2, 5, 5, 4]}, y: {shape: [4, 2, 2, 3]}}}
        xla.conv.4: {expr: 'xla.conv(x, y, window_strides=[2, 2], padding=[[2, -6], [-1, 1]], lhs_dilation=[1, 1], rhs_dilation=[1, 1], dimension_numbers=''b0f1_o01i->b01f'')', inputs: {x: {shape: [4, 5, 0, 4]}, y: {shape: [3, 2, 3, 0]}}}
        xla.conv.5: {expr: 'xla.conv(x, y, window_strides=[1, 1], padding=[[-1, 1], [1, 0]], lhs_dilation=[1, 2], rhs_dilation=[11, 1], dimension_numbers=''01fb_10oi->0f1b'')', inputs: {x: {shape: [3, 0, 5, 2]}, y: {shape: [2, 1, 3, 5]}}}
        xla.conv.6: {expr: 'xla.conv(x, y, window_strides=[2, 2], padding=[[-1, 0], [15, 2]], lhs_dilation=[8, 1], rhs_dilation=[2, 1], dimension_numbers=''1fb0_0oi1->fb10'')', inputs: {x: {shape: [7, 0, 3, 2]}, y: {shape: [2, 3, 0, 3]}}}
        xla.conv.7: {expr: 'xla.conv(x, y, window_strides=[1, 1], padding=[[-1, 15], [1, -2]], lhs_dilation=[1, 2], rhs_dilation=[8, 1], dimension_numbers=''01fb_o0i1->10bf'')', inputs: {x: {shape: [5, 7, 7, 4]}, y: {shape: [2, 1, 7, 3]}}}
        xla.conv.8: {expr: 'xla.conv(x, y, window_strides=[1, 8], padding=[[2, 2], [-1, 1]], lhs_dilation=[2, 15], rhs_dilation=[2, 1], dimension_numbers=''10bf_oi01->b01f'')', inputs: {x: {shape: [5, 4, 7, 2]}, y: {shape: [3, 2, 2, 3]}}}
        xla.conv.9: {expr: 'xla.conv(x, y, window_strides=[2, 6], padding=[[11, 1], [1, 1]], lhs_dilation=[1, 1], rhs_dilation=[1, 1], dimension_numbers=''0f1b_10oi->10fb'')', inputs: {x: {shape: [5, 5, 4, 2]}, y: {shape: [2, 1, 1, 5]}}}
        xla.dot_general: {expr: 'xla.dot_general(x, y, lhs_contracting_dimensions=[0], rhs_contracting_dimensions=[0], lhs_batch_dimensions=[], rhs_batch_dimensions=[])', inputs: {x: {shape: [0, 4]}, y: {shape: [0]}}}
        xla.dot_general.2: {expr: 'xla.dot_general(x, y, lhs_contracting_dimensions=[1], rhs_contracting_dimensions=[1], lhs_batch_dimensions=[0], rhs_batch_dimensions=[0])', inputs: {x: {shape: [2, 2]}, y: {shape: [2, 2, 5]}}}
        xla.dot_general.3: {expr: 'xla.dot_general(x, x, lhs_contracting_dimensions=[], rhs_contracting_dimensions=[], lhs_batch_dimensions=[], rhs_batch_dimensions=[])', inputs: {x: {shape: [0]}}}
        xla.gather: {expr: 'xla.gather(x, y, slice_sizes=[3, 0], offset_dims=[0, 1], collapsed_slice_dims=[], start_index_map=[1], index_vector_dim=1)', inputs: {x: {shape: [5, 2]}, y: {dtype: int32, shape: [2, 1], range: [0, 1]}}}
        xla.gather.2: {expr: 'xla.gather(x, y, slice_sizes=[1, 3], offset_dims=[1], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1, start_indices_batching_dims=[])', inputs: {x: {shape: [4, 3]}, y: {dtype: int32, shape: [2, 1], range: [0, 3]}}}
        xla.gather.3: {expr: 'xla.gather(x, y, slice_sizes=[1, 2, 4, 0], offset_dims=[1, 2, 3, 4], collapsed_slice_dims=[], start_index_map=[2], index_vector_dim=1)', inputs: {x: {shape: [2, 2, 4, 4]}, y: {dtype: int32, shape: [0, 1], range: [0, 3]}}}
        xla.gather.4: {expr: 'xla.gather(x, y, slice_sizes=[1], offset_dims=[], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1)', inputs: {x: {shape: [3]}, y: {dtype: int32, shape: [0, 1], range: [0, 2]}}}
        xla.gather.5: {expr: 'xla.gather(x, y, slice_sizes=[4], offset_dims=[0], collapsed_slice_dims=[], start_index_map=[0], index_vector_dim=1)', inputs: {x: {shape: [7]}, y: {dtype: int32, shape: [0, 1], range: [0, 6]}}}
        xla.pad: {expr: 'xla.pad(x, y, padding_low=[0, 0, 2, 2], padding_high=[2, 4, -2, 2], padding_interior=[2, 0, 0, 0])', inputs: {x: {shape: [0, 3, 2, 2]}, y: {shape: []}}}
        xla.pad.10: {expr: 'xla.pad(x, 3.0, padding_low=[1, 2], padding_high=[-6, 1], padding_interior=[1, 0])', inputs: {x: {shape: [5, 0]}}}
        xla.pad.11: {expr: 'xla.pad(x, 3.0, padding_low=[-6, 0, 2, 0], padding_high=[0, -1, 2, -1], padding_interior=[2, 1, 2, 0])', inputs: {x: {shape: [5, 4, 2, 2]}}}
        xla.pad.12: {expr: 'xla.pad(x, y, padding_low=[-2], padding_high=[2], padding_interior=[2])', inputs: {x: {shape: [0]}, y: {shape: []}}}
        xla.pad.2: {expr: 'xla.pad(x, 2.0, padding_low=[-7, 2], padding_high=[-1, -8], padding_interior=[15, 0])', inputs: {x: {shape: [2, 7]}}}
        xla.pad.3: {expr: 'xla.pad(x, 3.0, padding_low=[-3, -1], padding_high=[-1, 1], padding_interior=[3, 0])', inputs: {x: {shape: [2, 2]}}}
        xla.pad.4: {expr: 'xla.pad(x, y, padding_low=[-1, 1, 8, 0], padding_high=[1, 2, 0, 1], padding_interior=[1, 1, 2, 0])', inputs: {x: {shape: [4, 4, 7, 0]}, y: {shape: []}}}
        xla.pad.5: {expr: 'xla.pad(x, y, padding_low=[0, 1, 2], padding_high=[0, 5, 0], padding_interior=[1, 5, 1])', inputs: {x: {shape: [2, 2, 4]}, y: {shape: []}}}
        xla.pad.6: {expr: 'xla.pad(x, y, padding_low=[1, 7], padding_high=[2, 2], padding_interior=[4, 0])', inputs: {x: {shape: [3, 3]}, y: {shape: []}}}
        xla.pad.7: {expr: 'xla.pad(x, 3.0, padding_low=[5], padding_high=[5], padding_interior=[0])', inputs: {x: {shape: [2]}}}
        xla.pad.8: {expr: 'xla.pad(x, y, padding_low=[-1, -1], padding_high=[0, -5], padding_interior=[5, 1])', inputs: {x: {shape: [2, 4]}, y: {shape: []}}}
        xla.pad.9: {expr: 'xla.pad(x, 2.0, padding_low=[-8], padding_high=[15], padding_interior=[0])', inputs: {x: {shape: [7]}}}
        xla.reduce.2: {expr: 'xla.reduce(x, -inf, dimensions_to_reduce=[], reducer=''maximum'')', inputs: {x: {shape: [4, 0]}}}
        xla.reduce_precision: {expr: 'xla.reduce_precision(x, exponent_bits=8, mantissa_bits=0)', inputs: {x: {shape: [7]}}}
        xla.reduce_precision.2: {expr: 'xla.reduce_precision(x, exponent_bits=2, mantissa_bits=0)', inputs: {x: {shape: [0, 7, 3]}}}
        xla.reduce_window: {expr: 'xla.reduce_window(x, 0.0, reducer=''add'', window_dimensions=[2, 2, 3, 1], base_dilations=[6, 1, 1, 1], window_dilations=[], padding=[[1, 0], [0, 1], [0, 1], [0, 0]])', inputs: {x: {shape: [3, 3, 2, 5]}}}
        xla.reduce_window.10: {expr: 'xla.reduce_window(x, -inf, reducer=''maximum'', window_dimensions=[3], window_strides=[], base_dilations=[2])', inputs: {x: {shape: [2]}}}
        xla.reduce_window.11: {expr: 'xla.reduce_window(x, -inf, reducer=''maximum'', window_dimensions=[1], window_strides=[4], window_dilations=[7])', inputs: {x: {shape: [3]}}}
        xla.reduce_window.12: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[2], window_strides=[1], base_dilations=[7], window_dilations=[4])', inputs: {x: {shape: [3]}}}
        xla.reduce_window.13: {expr: 'xla.reduce_window(x, 0.0, reducer=''add'', window_dimensions=[1, 3], window_strides=[], base_dilations=[9, 2])', inputs: {x: {shape: [4, 3]}}}
        xla.reduce_window.14: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[2], window_strides=[3], base_dilations=[3], window_dilations=[2])', inputs: {x: {shape: [0]}}}
        xla.reduce_window.15: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[2, 2], base_dilations=[1, 2], window_dilations=[], padding=[[1, 0], [0, 0]])', inputs: {x: {shape: [0, 0]}}}
        xla.reduce_window.16: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[6, 1], window_strides=[1, 2], padding=[[1, -2], [0, 0]])', inputs: {x: {shape: [5, 3]}}}
        xla.reduce_window.17: {expr: 'xla.reduce_window(x, 0.0, reducer=''add'', window_dimensions=[2], window_strides=[1], window_dilations=[], padding=[[-2, -2]])', inputs: {x: {shape: [4]}}}
        xla.reduce_window.18: {expr: 'xla.reduce_window(x, -inf, reducer=''maximum'', window_dimensions=[7], window_strides=[1], base_dilations=[1], window_dilations=[1], padding=[])', inputs: {x: {shape: [3]}}}
        xla.reduce_window.2: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[3], window_strides=[], base_dilations=[], padding=[[-2, 1]])', inputs: {x: {shape: [5]}}}
        xla.reduce_window.3: {expr: 'xla.reduce_window(x, 0.0, reducer=''add'', window_dimensions=[1, 3], base_dilations=[], window_dilations=[2, 1], padding=[[1, 8], [1, 0]])', inputs: {x: {shape: [7, 3]}}}
        xla.reduce_window.4: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[2, 2, 2, 1], base_dilations=[], window_dilations=[], padding=[])', inputs: {x: {shape: [2, 2, 7, 3]}}}
        xla.reduce_window.5: {expr: 'xla.reduce_window(x, 0.0, reducer=''add'', window_dimensions=[1, 2, 2, 2], window_strides=[1, 1, 15, 1], base_dilations=[1, 2, 1, 2], padding=[[1, 0], [1, 8], [1, 1], [1, 1]])', inputs: {x: {shape: [7, 7, 3, 4]}}}
        xla.reduce_window.6: {expr: 'xla.reduce_window(x, 1.0, reducer=''multiply'', window_dimensions=[11, 1], window_strides=[1, 2], base_dilations=[11, 1])', inputs: {x: {shape: [5, 2]}}}
        xla.reduce_window.7: {expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[1, 1], window_strides=[2, 1], window_dilations=[1, 9], padding=[[0, 1], [0, -1]])', inputs: {x: {shape: [2, 4]}}}
        xla.reduce_window.8: {expr: 'xla.reduce_window(x, 1.0, reducer=''multiply'', window_dimensions=[2, 2], window_strides=[], base_dilations=[1, 1], window_dilations=[])', inputs: {x: {shape: [4, 4]}}}
        xla.reduce_window.9: {expr: 'xla.reduce_window(x, -inf, reducer=''maximum'', window_dimensions=[1, 3], window_strides=[1, 1], base_dilations=[], window_dilations=[15, 1], padding=[[0, 0], [0, 0]])', inputs: {x: {shape: [3, 7]}}}
        xla.scatter: {expr: 'xla.scatter(x, y, z, update_computation=''add'', update_window_dims=[], inserted_window_dims=[0], scatter_dims_to_operand_dims=[0], index_vector_dim=0)', inputs: {x: {shape: [2]}, y: {dtype: int32, shape: [1, 1], generator: [distinct], range: [0, 1]}, z: {shape: [1]}}}
        xla.scatter.2: {expr: 'xla.scatter(x, y, z, update_computation=''maximum'', update_window_dims=[], inserted_window_dims=[0], scatter_dims_to_operand_dims=[0], index_vector_dim=1, scatter_indices_batching_dims=[])', inputs: {x: {shape: [7]}, y: {dtype: int32, shape: [4, 1], generator: [distinct], range: [0, 6]}, z: {shape: [4]}}}
        xla.scatter.3: {expr: 'xla.scatter(x, y, z, update_computation=''update'', update_window_dims=[0], inserted_window_dims=[0], scatter_dims_to_operand_dims=[0], index_vector_dim=1, input_batching_dims=[])', inputs: {x: {shape: [7, 7]}, y: {dtype: int32, shape: [7, 1], generator: [distinct], range: [0, 6]}, z: {shape: [3, 7]}}}
        xla.select_and_scatter.2: {expr: 'xla.select_and_scatter(x, window_dimensions=[3, 2], window_strides=[2, 5], padding=[[0, 0], [0, 0]], source=y)', inputs: {x: {shape: [0, 2]}, y: {shape: [0, 1]}}}
        xla.variadic_reduce: {expr: '(lambda t: (t[0], t[1]))(xla.variadic_reduce([x, y], init_values=[-inf, 0], dimensions_to_reduce=[0], reducers=[''maximum'', ''add''], version=2))', inputs: {x: {shape: [0]}, y: {shape: [0]}}}
        xla.variadic_reduce.3: {expr: '(lambda t: (t[0], t[1]))(xla.variadic_reduce([x, y], init_values=[-inf, 1], dimensions_to_reduce=[], reducers=[''maximum'', ''multiply'']))', inputs: {x: {shape: [3, 4]}, y: {shape: [3, 4]}}}
        xla.variadic_reduce.4: {expr: '(lambda t: (t[0], t[1]))(xla.variadic_reduce([x, y], init_values=[1, 1], dimensions_to_reduce=[], reducers=[''multiply'', ''multiply'']))', inputs: {x: {shape: [0]}, y: {shape: [0]}}}
        xla.variadic_sort: {expr: '(lambda t: (t[0], t[1]))(xla.variadic_sort([x, y], dimension=0, comparator=''greater'', is_stable=True))', inputs: {x: {shape: [3, 0]}, y: {shape: [3, 0]}}}

  - name: two_backward
    tier: nightly
    input_sets: [integers, unique, mantissa, positive]
    exclude:
      - form: [argmax, argmin, bincount, bincount.2, bincount.3, bincount.4, bincount.5, bincount.6, bincount.7,
          bincount.8, bincount.9, in_top_k, irfft3d, non_max_suppression, non_max_suppression.2, non_max_suppression.3,
          non_max_suppression.4, non_max_suppression.5, non_max_suppression.6, non_max_suppression.7,
          one_hot, one_hot.2, one_hot.3, reduce_all, reduce_all.2, reduce_all.3, reduce_any, rfft3d, xla.broadcast_helper,
          xla.conv, xla.conv.10, xla.conv.11, xla.conv.2, xla.conv.3, xla.conv.4, xla.conv.5, xla.conv.6,
          xla.conv.7, xla.conv.8, xla.conv.9, xla.dot_general, xla.dot_general.2, xla.dot_general.3, xla.gather,
          xla.gather.2, xla.gather.3, xla.gather.4, xla.gather.5, xla.pad, xla.pad.10, xla.pad.11, xla.pad.12,
          xla.pad.2, xla.pad.3, xla.pad.4, xla.pad.5, xla.pad.6, xla.pad.7, xla.pad.8, xla.pad.9, xla.reduce.2,
          xla.reduce_precision, xla.reduce_precision.2, xla.reduce_window, xla.reduce_window.10, xla.reduce_window.11,
          xla.reduce_window.12, xla.reduce_window.13, xla.reduce_window.14, xla.reduce_window.15, xla.reduce_window.16,
          xla.reduce_window.17, xla.reduce_window.18, xla.reduce_window.2, xla.reduce_window.3, xla.reduce_window.4,
          xla.reduce_window.5, xla.reduce_window.6, xla.reduce_window.7, xla.reduce_window.8, xla.reduce_window.9,
          xla.scatter, xla.scatter.2, xla.scatter.3, xla.select_and_scatter.2, xla.variadic_reduce, xla.variadic_reduce.3,
          xla.variadic_reduce.4, xla.variadic_sort]
    gradient: only
    matrix:
      form: *two

smoke:
  - each/form=xla.svd
