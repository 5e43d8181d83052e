op: matmul
aliases: [gemm, mm, bmm]
summary: the product of two matrices, or of two stacks of them
args: [a, b]
arrays:
  sizes:
    lengths: {m: 5, n: 7, k: [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, 1023, 1024, 1025, 2047, 2048, 2049, 4095, 4096, 4097]}
    tiles:
      - {m: 1, k: 129, n: 257}
      - {m: 257, k: 129, n: 1}
      - {m: [15, 17, 33], k: 33, n: [31, 65]}
      - {m: 37, k: 65, n: 19, layout: [fortran, strided, offset]}
      - {m: 1025, k: 9, n: 33}
      - {m: 33, k: 9, n: 1025}
      - {m: 129, k: 67, n: 131}
    large:
      - {m: 32, k: 4096, n: 32}
      - {m: 256, k: 256, n: 256}
    batched:
      - {batch: 3, m: 17, k: 33, n: 9, unbatched: b}
      - {batch: [2, 3], m: 17, k: 33, n: 9}
      - {batch: 3, m: 33, k: 129, n: 17}
    few: {m: 10, n: 10, k: [1, 33, 64, 4097]}
    backward:
      - {m: 1025, k: 5, n: 7}
      - {m: 5, k: 7, n: 1025}
      - {batch: 3, m: 17, k: 33, n: 9, unbatched: b}
      - {m: 33, k: 65, n: 17}
    empty: [{m: 0, k: 3, n: 4}, {m: 3, k: 0, n: 4}]
    many-columns: {m: 3, k: 3, n: 16385}
  regions:
    integers:
      why: every order sums them exactly, so a lost or doubled term shows
      core: true
      sizes: &all [lengths, tiles, large]
      all: {integers: [1, 64], 16-bit: {integers: [-12, 12]}}
    sparse: {why: 'zeros cost no rounding, so shortened products show', core: true, sizes: *all, a: {normal: 1, keep: 3, spike: 1.7}, b: {normal: 1}}
    balanced: {why: 'large partial sums cancel, so a narrow one shows in a narrow result too', core: true, sizes: [lengths, large], dtypes: 16-bit, a: {balanced: 13}, b: {constant: 1, times: [1, 3, -5]}}
    dense: {core: true, sizes: [lengths, tiles], all: {normal: 1}}
    batched: {core: true, sizes: batched, fixed_sizes: true, all: {integers: [-12, 12]}}
    fused: {why: a compiler joins the product with the steps around it, core: true, sizes: many-columns, fixed_sizes: true, fused: true, dtypes: [float32, float64], all: {integers: [1, 64]}}
  edges:
    one-nan: {why: NaN times 0 is NaN, sizes: few, a: {normal: 1, keep: 4}, b: {normal: 1, spike: nan}}
    one-inf: {sizes: few, a: {normal: 1, spike: inf}, b: {uniform: [1, 2]}}
    empty: {sizes: empty, fixed_sizes: true, may_raise: true, all: 0}
  gradients:
    integers: {sizes: backward, all: &small {integers: [-12, 12]}, incoming: *small}
    dense: {sizes: backward, all: {normal: 1}}
