op: random_normal
summary: draws from the normal distribution
args: [mean, std]
distribution:
  everyday: {core: true, rows: [[0, 1], [-3, 2]], draws: 524288}
  extreme: {rows: [[0, 2048], [0, 0.0078125]], draws: 524288, repeats: false}
  one-per-row: {core: true, rows: [[0, 1], [5, 0.5]], dtypes: [float32], one_per_row: true, repeats: false}
