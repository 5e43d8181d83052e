op: random_uniform
summary: draws evenly between low and high
args: [low, high]
distribution:
  everyday: {core: true, rows: [[0, 1], [-3, 5]], draws: 262144}
  extreme: {rows: [[-16384, 16384], [1, 1.25]], draws: 262144, repeats: false}
  one-per-row: {core: true, rows: [[0, 1], [2, 4]], dtypes: [float32], one_per_row: true, repeats: false}
