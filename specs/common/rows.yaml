# The sizes of ops on rows. A compiler is given few of each name, and always the last.
arrays:
  sizes:
    lengths: {batch: 5, n: [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, 1023, 1024, 1025, 2047, 2048, 2049, 4095, 4096, 4097]}
    long: {batch: 2, n: [8193, 16385, 32769, 65537]}
    vocabulary: {batch: 3, n: [32000, 50257, 131073]}
    short: {batch: 129, n: [4, 16]}
    few: {batch: 10, n: [1, 3, 33, 64, 257, 4097]}
    layouts:
      - {n: 1025}
      - {batch: [3, 5], n: 33}
      - {batch: 5, n: 129, layout: [strided, fortran, offset]}
      - {batch: 4099, n: 3}
    backward:
      - {batch: 5, n: [1, 2, 7, 64, 4097]}
      - {batch: 33, n: 129}
    no-rows: {batch: 0, n: 5}
