args: [x]
dtypes: [float32, float64]
arrays:
  bound: {normwise: 16}  # for each stage: a twiddle factor, a complex product and a sum, three times over
  sizes:
    lengths: {batch: 2, n: [1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 31, 32, 49, 64, 100, 127, 128, 243, 256, 257, 512, 1000, 1024]}
    long: {n: [2048, 4099, 4096]}
    layouts: [{batch: 3, n: 48, layout: [strided, fortran, offset]}, {batch: [3, 11], n: 16}]
    few: {batch: 4, n: [1, 17, 64]}
    empty: {batch: 0, n: 8}
  regions:
    dense: {core: true, sizes: [lengths, layouts], x: {uniform: [-0.5, 0.5]}}
    sparse: {why: each output is a few twiddle factors, core: true, sizes: [lengths, long], x: {normal: 1, keep: 2, spike: 1.7}}
  edges:
    one-nan: {sizes: few, x: {normal: 1, spike: nan}}
    empty: {sizes: empty, fixed_sizes: true, may_raise: true, x: 0}
  gradients:
    dense: {sizes: few, x: {normal: 1}}
