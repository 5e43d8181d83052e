op: attention
aliases: [scaled_dot_product_attention, sdpa, dot_product_attention, flash_attention]
summary: softmax(q kᵀ / √dim) v, with a causal mask from the top left
args: [q, k, v]
attributes: {causal: false}
arrays:
  sizes:
    keys: {batch: [1, 2], l: 3, s: [1, 2, 3, 15, 16, 17, 31, 33, 63, 64, 65, 127, 129, 255, 257, 513, 1025, 4097], d: 8, e: 8}
    heads:
      - {l: 5, s: 9, d: 3, e: 3}
      - {batch: 3, l: 9, s: 17, d: 33, e: 33}
      - {batch: [2, 3], l: 7, s: 9, d: 16, e: 16, layout: [contiguous, transposed, strided]}
      - {batch: [1, 2], l: 17, s: 33, d: 128, e: 128}
      - {batch: [1, 1], l: 65, s: 129, d: 64, e: 64}
    causal:
      - {batch: [1, 2], l: [1, 5, 33], s: [5, 33], d: 8, e: 8, causal: true}
      - {batch: [1, 1], l: 257, s: 257, d: 16, e: 16, causal: true}
    few: {batch: [1, 2], l: 5, s: [1, 33], d: 8, e: 8, causal: [false, true]}
    backward:
      - {batch: [1, 1], l: 3, s: 1025, d: 8, e: 8}
      - {batch: [2, 2], l: 5, s: 9, d: 4, e: 4}
      - {batch: [1, 2], l: 67, s: 67, d: 8, e: 8, causal: true}
  regions:
    sparse:
      why: few terms in each sum make the bound tight
      core: true
      sizes: &all [keys, heads, causal]
      q: &sparse {normal: 1, keep: 2, spike: 1.7}
      k: {normal: 1}
      v: *sparse
    flat: {why: 'all weights are equal, so one key too many or too few shows', core: true, sizes: *all, q: 0, k: {normal: 1}, v: *sparse}
    dense: {core: true, sizes: [heads, keys], q: {normal: 1, 16-bit: {normal: 0.25}}, k: {normal: 1}, v: {uniform: [-0.5, 1]}}
    rising: {why: an online kernel must rescale at every step, core: true, sizes: keys, q: {uniform: [0.5, 1]}, k: {ramp: [-1.5, 1.5]}, v: {ramp: [1, 4]}}
    far: {why: the exponentials of the scores overflow or underflow, sizes: few, dtypes: [float32, float64], q: {uniform: [20, 21], times: [1, -1]}, k: {uniform: [20, 20.1]}, v: {normal: 1}}
  edges:
    one-nan: {sizes: few, q: {normal: 0.5, spike: nan}, k: {normal: 1}, v: {uniform: [0.5, 1]}}
  gradients:
    dense: {sizes: backward, q: {normal: 0.5}, k: {normal: 1}, v: {normal: 1}}
    sparse: {sizes: backward, q: *sparse, k: *sparse, v: *sparse, incoming: *sparse}
    positive: {why: the term that comes from the sum is as large as the other, sizes: backward, q: {normal: 0.25}, k: {uniform: [0, 1]}, v: {uniform: [0, 1]}, incoming: {uniform: [0, 1]}}
