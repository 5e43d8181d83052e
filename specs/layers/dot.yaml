op: dot
aliases: [inner, vdot]
summary: the sum of the products of two vectors
args: [a, b]
arrays:
  sizes:
    lengths: {n: [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, 1023, 1024, 1025, 2047, 2048, 2049, 4095, 4096, 4097]}
    long: [{n: 129, layout: [strided, offset]}, {n: [8193, 16385, 32769, 65537]}]
    few: {n: [1, 3, 33, 64, 257, 4097]}
    empty: {n: 0}
  regions:
    integers: {why: every order sums them exactly, core: true, sizes: [lengths, long], all: {integers: [1, 16], float16: {integers: [0, 1]}}}
    balanced: {why: 'large partial sums cancel, so a narrow one shows in a narrow result too', core: true, sizes: [lengths, long], a: {balanced: 13}, b: 3}
    sparse: {why: 'zeros cost no rounding, so shortened products show', core: true, sizes: [lengths, long], draws: 3, a: {normal: 1, keep: 3, spike: 1.7}, b: {normal: 1}}
    dense: {core: true, sizes: lengths, all: {uniform: [-0.5, 1]}}
  edges:
    one-nan: {why: NaN times 0 is NaN, sizes: few, draws: 5, a: {normal: 1, keep: 4}, b: {normal: 1, spike: nan}}
    one-inf: {sizes: few, draws: 5, a: {normal: 1, spike: inf}, b: {uniform: [1, 2]}}
    empty: {sizes: empty, fixed_sizes: true, may_raise: true, all: 0}
  gradients:
    dense: {sizes: few, all: {normal: 1}}
