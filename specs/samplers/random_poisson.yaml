op: random_poisson
summary: draws a count with mean rate
args: [rate]
distribution:
  everyday: {core: true, rows: [0.5, 9.5, 10, 100], draws: 32768, why: samplers change their method at 10}
  extreme: {rows: [0, 0.001, 1000, 20000], draws: 32768, repeats: false}
  huge: {dtypes: [float32, float64], rows: [1e5, 3e7, 1e8, 1e9], draws: 32768, repeats: false}
  one-per-row: {core: true, dtypes: [float32], rows: [2, 40], one_per_row: true, repeats: false}
  int32: &counts {core: true, dtypes: [float32], rows: [4], output: int32, repeats: false}
  int64: {<<: *counts, output: int64}
