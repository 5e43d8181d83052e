op: categorical
summary: draws a class with probability softmax(logits)
aliases: [multinomial]
args: [logits]
vectors: [logits]
distribution:
  everyday: {core: true, rows: [[0, 0]], draws: 21000, why: "[.5, .5]"}
  long: &long {core: true, dtypes: [float32, float64], rows: [[0, 0]], draws: 524288, repeats: false,
               why: enough draws to show a bias of 2%}
  long-16-bit: {<<: *long, dtypes: [16-bit], draws: 262144}
  skewed: {core: true, rows: [[-0.162519, -2.995732, -2.302585]], draws: 21000, why: "[.85, .05, .1]"}
  dirichlet:
    core: true
    why: a draw from Dirichlet(1, 1, 2, 3)
    rows: [[-2.6173, -1.7603, -1.4106, -0.6714]]
    draws: 21000
    repeats: false
  batch:
    core: true
    why: three draws from Dirichlet(1, 4, 5)
    rows: [[-2.0326, -1.1809, -0.5763], [-3.2702, -0.6931, -0.7722], [-1.5512, -1.3704, -0.6274]]
    draws: 21000
  int32: &twenty {core: true, rows: [[0]], spread: 20, draws: 1000, output: int32}
  int64: {<<: *twenty, output: int64}
  unseeded-int32: {<<: *twenty, seeded: false}
  unseeded-int64: {<<: *twenty, seeded: false, output: int64}
  one-per-row: {core: true, rows: [[0, -1, -2, -3], [-1, 0, 0, -1]], draws: 8192, one_per_row: true}
  extreme:
    why: classes of probability zero, and logits whose exponentials overflow or vanish
    rows: [[-inf, 0, -inf, -1, -inf], [1000, 1000, 996, 0, -1000], [-1000, -1000, -1004, -inf, -2000]]
    draws: 21000
    repeats: false
  classes-1000: &wide {core: true, rows: [[0]], spread: 1000, draws: 3072, dtypes: [16-bit, float32], repeats: false}
  classes-1000-one-per-row: {<<: *wide, dtypes: [16-bit], draws: 128, one_per_row: true}
  classes-50000: {<<: *wide, dtypes: [16-bit], rows: [[0, -1]], spread: 25000, draws: 64}
