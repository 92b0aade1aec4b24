version: 1
about: Resizing, colours, boxes, and blocks that move between space, depth and the batch.
cases:
  - name: resize
    tier: nightly
    matrix:
      method: [bilinear, nearest]
      dtype: float32
      size: [[12, 12], [10, 16], [3, 5], [5, 8], [1, 1], [7, 3]]
    include: [{dtype: [floats, signed, uint8, uint16], size: [10, 16]}]
    tiers: {standard: [{dtype: float32, size: [[12, 12], [3, 5], [1, 1]]}, {dtype: uint8}]}
    inputs:
      x: {shape: [2, 5, 8, 3]}
    expr: resize(x, size, method)
    bounded: {when: {dtype: float32, size: [12, 12]}, axes: [0, 1]}

  - name: resize_kernels
    about: The two older conventions for where a pixel lies.
    tier: nightly
    matrix:
      op: [raw_ops.ResizeBilinear, raw_ops.ResizeNearestNeighbor]
      corners: [false, true]
      size: [[9, 15], [12, 11], [3, 5], [1, 1], [33, 2]]
    tiers: {standard: {size: [[9, 15], [3, 5]]}}
    inputs:
      x: {shape: [2, 5, 8, 3]}
    expr: op(images=x, size=size, align_corners=corners)

  - name: resize_derivative
    tier: nightly
    matrix:
      dtype: floats
      size: [[9, 15], [3, 5]]
      centres: {half: {half: true, corners: false}, corners: {half: false, corners: true}, neither: {half: false, corners: false}}
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [2, 5, 8, 3]}
    expr: raw_ops.ResizeBilinear(images=x, size=size, align_corners=corners, half_pixel_centers=half)
    gradient: only

  - name: colours
    tier: nightly
    matrix:
      dtype: floats
      form:
        rgb_to_hsv: {expr: rgb_to_hsv(x)}
        hsv_to_rgb: {expr: hsv_to_rgb(x)}
        adjust_hue: {expr: "adjust_hue(x, 0.3)"}
        adjust_hue_back: {expr: "adjust_hue(x, -0.85)"}
        adjust_saturation: {expr: "adjust_saturation(x, 1.5)"}
        adjust_contrast: {expr: "adjust_contrast(x, factor)"}
        AdjustHue: {expr: "raw_ops.AdjustHue(images=x, delta=factor / 4)"}
        AdjustSaturation: {expr: "raw_ops.AdjustSaturation(images=x, scale=factor)"}
        AdjustContrastv2: {expr: "raw_ops.AdjustContrastv2(images=x, contrast_factor=factor)"}
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [2, 5, 7, 3], range: [0, 1]}
      factor: {dtype: float32, shape: [], range: [0, 3]}
    bounded: {when: {dtype: float32, form: [rgb_to_hsv, hsv_to_rgb, adjust_hue, adjust_saturation, adjust_contrast]}, axes: [1]}

  - name: colours_of_any_value
    tier: nightly
    matrix: {op: [rgb_to_hsv, hsv_to_rgb], n: [0, 67]}
    inputs:
      x: {shape: [n, 3]}
    expr: op(x)

  - name: suppression
    matrix:
      dtype: [float32, float16]
      form:
        plain: {expr: "non_max_suppression(boxes, scores, 9)"}
        strict: {expr: "non_max_suppression(boxes, scores, 4, 0.125, 5.5)"}
        bounded: {expr: "non_max_suppression(boxes, scores, 9)", inputs: {boxes: {as: bounded}, ranks: {as: bounded}}}
        padded: {expr: "raw_ops.NonMaxSuppressionV4(boxes=boxes, scores=scores, max_output_size=5, iou_threshold=0.3, score_threshold=0.5, pad_to_max_output_size=True)"}
    tiers: {nightly: {dtype: float16}}
    let: {scores: "cast(ranks, dtype)"}
    inputs:
      boxes: {shape: [12, 4], range: [0, 8], generator: [moderate, mantissa]}
      ranks: {dtype: int32, shape: [12], range: [1, 12], generator: distinct}

  - name: blocks
    tier: nightly
    matrix:
      dtype: all
      form:
        space_to_depth: {expr: "space_to_depth(x, 3)"}
        depth_to_space: {expr: "depth_to_space(x, 3)"}
        space_to_batch: {expr: "space_to_batch(x, [2, 4], [[1, 0], [0, 2]])"}
        batch_to_space: {expr: "batch_to_space(x, [2, 3], [[1, 0], [2, 3]])"}
    tiers: {standard: [{dtype: float32}, {dtype: int8, form: depth_to_space}]}
    inputs:
      x: {shape: [6, 3, 6, 18]}
    gradient: true
    bounded: {when: {dtype: float32}, axes: [0, 3]}

  - name: other_blocks
    matrix:
      form:
        channels_first_to_depth: {expr: "space_to_depth(x, 2, 'NCHW')"}
        channels_first_to_space: {expr: "depth_to_space(x, 2, 'NCHW')"}
        one_axis_to_batch: {expr: "space_to_batch(x, [3], [[1, 0]])"}
        three_axes_to_space: {expr: "batch_to_space(x, [2, 1, 2], [[0, 0], [1, 0], [0, 3]])"}
        SpaceToBatch: {expr: "raw_ops.SpaceToBatch(input=x, paddings=[[1, 0], [2, 0]], block_size=3)"}
        BatchToSpace: {expr: "raw_ops.BatchToSpace(input=x, crops=[[1, 0], [2, 0]], block_size=2)"}
      n: [4, 0]
      dtype: float32
    include: [{dtype: all, form: SpaceToBatch, n: 4}, {dtype: all, form: BatchToSpace, n: 4}]
    tiers: {nightly: n == 0 or dtype != "float32"}
    inputs:
      x: {shape: [n, 8, 4, 6]}

  - name: patches
    tier: nightly
    matrix: {dtype: [floats, int32], padding: [VALID, SAME], steps: {strided: {strides: [2, 3], rates: [1, 1]}, dilated: {strides: [1, 1], rates: [2, 3]}}}
    tiers: {standard: {dtype: float32}}
    defects: [solving/diagonal_of_zeros, images/patch_beside_an_infinity]
    inputs:
      x: {shape: [2, 7, 8, 3], generator: [unique, mantissa, wide, integers, moderate]}
    expr: extract_patches(x, [1, 3, 2, 1], [1] + strides + [1], [1] + rates + [1], padding)
    bounded: {when: {dtype: float32, steps: strided}, axes: [0, 1]}

  - name: patch_beside_an_infinity
    inputs:
      x: {values: [[[[1], [inf]]]]}
    expr: extract_patches(x, [1, 1, 2, 1], [1] * 4, [1] * 4, "VALID")

smoke:
  - blocks/dtype=float32,form=batch_to_space
  - blocks/dtype=float32,form=depth_to_space
  - blocks/dtype=float32,form=space_to_batch
  - blocks/dtype=float32,form=space_to_depth
  - colours/dtype=float32,form=adjust_contrast
  - colours/dtype=float32,form=adjust_hue
  - colours/dtype=float32,form=adjust_saturation
  - colours/dtype=float32,form=hsv_to_rgb
  - colours/dtype=float32,form=rgb_to_hsv
  - patches/dtype=float32,padding=SAME,steps=dilated
  - resize/dtype=float32,method=bilinear,size=12x12
  - suppression/dtype=float32,form=bounded
