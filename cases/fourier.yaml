version: 1
about: Fourier transforms. The 2-norm of each one's error is bounded.
cases:
  - name: complex
    tier: nightly
    matrix: {op: [fft, ifft], dtype: complex, n: [0, 1, 2, 16, 60, 97, 1031, 4096]}
    tiers:
      smoke: {dtype: complex64, op: fft, n: 60}
      standard: [{dtype: complex64, n: [0, 16, 97, 4096]}, {n: 60}]
    inputs:
      z: {shape: [3, n]}
    expr: op(z)
    bounded: {when: {dtype: complex64, n: 16}}

  - name: complex_planes
    tier: nightly
    matrix: {op: [fft2d, ifft2d, fft3d, ifft3d], dtype: complex, size: [[2, 4, 5, 6], [3, 1, 17], [2, 0, 4]]}
    tiers: {standard: {size: [2, 4, 5, 6]}}
    inputs:
      z: {shape: size}
    expr: op(z)
    bounded: {when: {dtype: complex64, size: [2, 4, 5, 6]}, axes: [0]}

  - name: real
    about: "`fft_length` crops the signal, or pads it."
    tier: nightly
    matrix:
      op: [rfft, irfft]
      width: [single, double]
      n: [1, 16, 97]
      length: [1, 9, 16, 97, 130]
    include: [{op: rfft, n: 16, length: 0}]
    tiers: {standard: [{width: single, n: 16}, {n: 97, length: 97}]}
    let:
      pair: "['float32', 'complex64'] if width == 'single' else ['float64', 'complex128']"
    inputs:
      x: {shape: [3, n], dtype: "pair[op == 'irfft']"}
    expr: op(x, [length])
    bounded: {when: {width: single, n: 16, length: 16}}

  - name: real_planes
    tier: nightly
    matrix:
      op: [rfft2d, irfft2d, rfft3d, irfft3d]
      width: [single, double]
      form: {whole: {lengths: null}, resized: {lengths: [3, 7, 5]}}
    tiers: {standard: [{width: single}, {form: whole}]}
    let:
      pair: "['float32', 'complex64'] if width == 'single' else ['float64', 'complex128']"
    inputs:
      x: {shape: [2, 4, 5, 6], dtype: "pair[op in ['irfft2d', 'irfft3d']]"}
    expr: op(x, lengths[1:] if lengths and op in ["rfft2d", "irfft2d"] else lengths)
    bounded: {when: {width: single, form: whole}, axes: [0]}

  - name: derivative
    tier: nightly
    matrix:
      op: [fft, ifft, fft2d, ifft2d, fft3d, ifft3d, rfft, irfft, rfft2d, irfft2d]
      width: [single, double]
    tiers: {standard: {width: single}}
    let:
      pair: "['float32', 'complex64'] if width == 'single' else ['float64', 'complex128']"
    inputs:
      x: {shape: [2, 3, 4, 6], dtype: "pair[op not in ['rfft', 'rfft2d']]"}
    expr: op(x)
    gradient: only
    bounded: {when: {width: single}, axes: [0]}

  - name: resized_derivative
    matrix: {op: [rfft, irfft], length: [7, 24]}
    inputs:
      x: {shape: [3, 10], dtype: "'float32' if op == 'rfft' else 'complex64'"}
    expr: op(x, [length])
    gradient: only

  - name: circular_convolution
    inputs:
      x: {shape: [3, 24], range: [-4, 4]}
      y: {shape: [24], range: [-4, 4]}
    expr: irfft(rfft(x) * rfft(y))

smoke:
  - circular_convolution
  - complex/dtype=complex64,n=4096,op=ifft
  - complex_planes/dtype=complex128,op=fft2d,size=2x4x5x6
  - complex_planes/dtype=complex128,op=fft3d,size=2x4x5x6
  - complex_planes/dtype=complex128,op=ifft2d,size=2x4x5x6
  - complex_planes/dtype=complex128,op=ifft3d,size=2x4x5x6
  - real_planes/form=resized,op=irfft2d,width=single
  - real_planes/form=resized,op=irfft3d,width=single
  - real_planes/form=resized,op=rfft2d,width=single
  - real_planes/form=resized,op=rfft3d,width=single
