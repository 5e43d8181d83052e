op: cross_entropy
aliases: [sparse_softmax_cross_entropy_with_logits]
summary: for each row, logsumexp(logits) minus the logit of its label
extends: rows
args: [logits, labels]
integers: [labels]
arrays:
  sizes:
    layouts: [{batch: 5, n: 129, layout: [strided, fortran, offset]}, {batch: 4099, n: 3}]
  regions:
    rows: {core: true, sizes: [lengths, vocabulary, layouts], logits: {normal: 2}}
    rising: {why: an online kernel must rescale at every step, core: true, sizes: few, logits: {ramp: [-6, 6]}}
    peak: {why: a wrong class's probability underflows, core: true, sizes: [few, vocabulary], logits: {normal: 1, spike: 120}}
    far: {why: each row needs a shift of its own, sizes: few, dtypes: [float32, float64], logits: {normal: 2, plus: [0, 800, -800]}}
  edges:
    one-nan: {sizes: few, logits: {normal: 1, spike: nan}}
    one-masked: {why: its weight of 0 times its logit is NaN, sizes: short, logits: {normal: 1, spike: -inf}}
    empty: {sizes: no-rows, fixed_sizes: true, may_raise: true, logits: 0}
  gradients:
    dense: {sizes: backward, logits: {normal: 2}}
