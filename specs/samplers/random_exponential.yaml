op: random_exponential
summary: draws from the exponential distribution with mean 1 / rate
args: [rate]
distribution:
  everyday: {core: true, rows: [1, 0.25], draws: 524288}
  extreme: {rows: [0.002, 500], draws: 524288, repeats: false}
  one-per-row: {core: true, rows: [1, 3], dtypes: [float32], one_per_row: true, repeats: false}
