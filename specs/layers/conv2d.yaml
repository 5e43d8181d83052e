op: conv2d
aliases: [convolution]
summary: the cross-correlation of NCHW images with OIHW filters
args: [x, w]
attributes: {stride: 1, padding: 0}
arrays:
  bound: {normwise: 256}  # Winograd's F(4×4, 3×3) uses under a tenth of it
  sizes:
    channels: {images: 1, c: [1, 3, 4, 7, 8, 17, 32, 63, 65, 128, 457], h: 6, w: 7, filters: 5, r: 3, s: 3}
    windows:
      - {images: 2, c: 3, h: 11, w: 14, filters: 4, r: [1, 3], s: [1, 5], stride: [1, 2], padding: [0, 2]}
      - {images: 2, c: 5, h: 9, w: 10, filters: 3, r: 3, s: 2, layout: [fortran, strided]}
      - {images: 1, c: 4097, h: 2, w: 3, filters: 3, r: 1, s: 1}
      - {images: 1, c: 2, h: 3, w: 131, filters: 67, r: 3, s: 3}
      - {images: 2, c: 32, h: 18, w: 18, filters: 32, r: 3, s: 3}
      - {images: 3, c: 5, h: 17, w: 20, filters: 17, r: 3, s: 3, stride: 2, padding: 1}
    few: {images: 4, c: [3, 33], h: 5, w: 5, filters: 3, r: 3, s: 3}
    backward:
      - {images: 2, c: 17, h: 6, w: 7, filters: 33, r: [1, 3], s: 3}
      - {images: 2, c: 3, h: 10, w: 13, filters: 4, r: 3, s: 2, stride: 2, padding: 1}
    empty: {images: 0, c: 3, h: 5, w: 5, filters: 2, r: 3, s: 3}
  regions:
    integers: {why: a lost or doubled term shows, core: true, sizes: &all [channels, windows], all: {integers: [-12, 12]}}
    sparse: {why: 'zeros cost no rounding, so shortened products show', core: true, sizes: *all, x: {uniform: [1, 2], times: [1, -1, -1]}, w: {normal: 1, keep: 1, spike: 1.7}}
    balanced: {why: 'large partial sums cancel, so a narrow one shows in a narrow result too', core: true, sizes: channels, dtypes: 16-bit, x: {balanced: 13}, w: 3}
    dense: {core: true, sizes: channels, all: {normal: 1}}
  edges:
    one-nan: {sizes: few, x: {normal: 1, spike: nan}, w: {normal: 1}}
    empty: {sizes: empty, fixed_sizes: true, may_raise: true, all: 0}
  gradients:
    integers: {sizes: backward, all: &small {integers: [-12, 12]}, incoming: *small}
    dense: {sizes: backward, all: {normal: 1}}
