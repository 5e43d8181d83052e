# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
format: 1
backend: torch
device: cpu
instruction_sets: ["AVX2"]
ops:
  expm1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 4/560, ulp: 702000, at: [-15.614211082458496]}
        float32/gradients/reverse-x-wide: {failing: 4/560, ulp: 702000, at: [-15.614211082458496]}
        float32/gradients/second-x-wide: {failing: 4/560, ulp: 702000, at: [-15.614211082458496]}
        float64/gradients/forward-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603]}
        float64/gradients/reverse-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603]}
        float64/gradients/second-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 1/560, ulp: 2.74e+06, at: [-16.274938583374023]}
        float32/gradients/reverse-x-wide: {failing: 1/560, ulp: 2.74e+06, at: [-16.274938583374023]}
        float32/gradients/second-x-wide: {failing: 1/560, ulp: 2.74e+06, at: [-16.274938583374023]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/forward-x-wide: {failing: 86/560, ulp: 1.64e+07, at: [-77.37217712402344]}
        float32/gradients/reverse-x-wide: {failing: 86/560, ulp: 1.64e+07, at: [-77.37217712402344]}
        float32/gradients/second-x-wide: {failing: 86/560, ulp: 1.64e+07, at: [-77.37217712402344]}
        float64/gradients/forward-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967]}
        float64/gradients/reverse-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967]}
        float64/gradients/second-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967]}
  logsumexp:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float16/values/binades: {failing: 8/512, ulp: 177, at: [[-467.0, -4.55859375, -0.0086517333984375]]}
        float16/values/dominant: {failing: 16/512, ulp: 154, at: [[-209.375, -6.31640625, 0.0]]}
        float16/values/near-zero: {failing: 2/1024, ulp: 2.82, at: [[-0.2802734375, -0.77392578125, -2.900390625, -0.994140625]]}
        float32/gradients/second-x-wide: {failing: 9/2304, ulp: 1.09e+06, at: [[-15.785266876220703, -29.045270919799805, -274.5422668457031]]}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]]}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]]}
        float64/gradients/second-x-wide: {failing: 12/2304, ulp: 3.39e+14, at: [[0.0, -33.604001519679784, -607.2139615888664]]}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 2/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]]}
        bfloat16/values/dominant: {failing: 14/512, ulp: 126, at: [[-5.53125, 0.0, -239.0]]}
        float16/values/binades: {failing: 1/512, ulp: 120, at: [[0.0017957687377929688, -6.02734375, -1002.5]]}
        float16/values/dominant: {failing: 20/512, ulp: 920, at: [[-10.5546875, 0.0, -7.578125]]}
        float32/gradients/second-x-wide: {failing: 3/2304, ulp: 1.91e+06, at: [[0.0, -284.8494567871094, -15.413100242614746]]}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]]}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]]}
        float64/gradients/second-x-wide: {failing: 1/2304, ulp: 1.69e+15, at: [[-6.011278001095938, -39.7532145404917, -56.093070573964994]]}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[0.0, -30.5, -400.0]]}
        float16/values/dominant: {failing: 17/512, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]]}
        float32/gradients/second-x-wide: {failing: 48/2304, ulp: 1.68e+07, at: [[-17.042314529418945, -210.5657501220703, -42.40281677246094]]}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]]}
        float64/gradients/second-x-wide: {failing: 66/2304, ulp: 9e+15, at: [[0.0, -545.2986257487185, -143.1952606711059]]}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 2/512, ulp: 66, at: [[0.0, -386.0, -88.0]]}
        float16/values/dominant: {failing: 28/512, ulp: 986, at: [[-9.7421875, -797.5, 0.0]]}
        float32/values/dominant: {failing: 6/512, ulp: 565000, at: [[-90.03605651855469, 0.0, -188.36651611328125]]}
  polygamma:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 3/4096, ulp: 13.8, at: [2.0, 730075720843264.0]}
        float16/values/binades: {failing: 13/4096, ulp: 53.2, at: [5.0, 13.3359375]}
        float16/values/everyday: {failing: 14/2048, ulp: 2.99, at: [3.0, 62.46875]}
        float16/values/high-n: {failing: 10/2048, ulp: 175, at: [12.0, 3.39453125]}
        float16/values/medium-n: {failing: 326/2048, ulp: 162, at: [8.0, 5.87109375]}
        float32/gradients/forward-x-wide: {failing: 1/1029, ulp: 512000, at: [30.0, 24.35934829711914]}
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 512000, at: [30.0, 24.35934829711914]}
        float32/values/binades: {failing: 8/4096, ulp: 58.2, at: [5.0, 146354816.0]}
        float32/values/high-n: {failing: 22/2048, ulp: 1.06e+06, at: [30.0, 26.664613723754883]}
        float32/values/huge-negative: {failing: 5/1024, ulp: 279000, at: [1.0, -3089091.5]}
        float32/values/paddle-normal: {failing: 11/2048, ulp: 12500, at: [1.0, -0.9999159574508667]}
        float64/edges/specials: {failing: 5/361, ulp: 3.56e+06, at: [1.0, 1.0]}
        float64/values/binades: {failing: 11/4096, ulp: 9.48e+09, at: [2.0, 1.23865809390022e+106]}
        float64/values/everyday: {failing: 455/2048, ulp: 4.01e+06, at: [1.0, 1.4661170783676343]}
        float64/values/near-poles: {failing: 1/2048, ulp: 352, at: [1.0, -8.595935373313388]}
        float64/values/negative: {failing: 79/2048, ulp: 290000, at: [1.0, -0.34625353675706183]}
        float64/values/tiny-negative: {failing: 5/2048, ulp: 165000, at: [1.0, -0.23879763552891864]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0]}
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0]}
        bfloat16/values/binades: {failing: 5/4096, ulp: 67.5, at: [2.0, 804842511532032.0]}
        bfloat16/values/huge-negative: {failing: 330/1024, ulp: inf, at: [1.0, -53.0]}
        bfloat16/values/near-poles: {failing: 156/2048, ulp: inf, at: [1.0, -1.0]}
        bfloat16/values/negative: {failing: 67/2048, ulp: inf, at: [1.0, -2.0]}
        float16/values/binades: {failing: 11/4096, ulp: 54.6, at: [5.0, 17.234375]}
        float16/values/high-n: {failing: 7/2048, ulp: 1660, at: [12.0, 3.78125]}
        float16/values/medium-n: {failing: 168/2048, ulp: 1400, at: [9.0, 5.7890625]}
        float32/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0]}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0]}
        float32/values/binades: {failing: 1/4096, ulp: 29.1, at: [5.0, 648726656.0]}
        float32/values/high-n: {failing: 1/2048, ulp: 2.17e+06, at: [30.0, 27.890043258666992]}
        float32/values/huge-negative: {failing: 217/1024, ulp: inf, at: [1.0, -378175.0]}
        float32/values/near-poles: {failing: 18/2048, ulp: inf, at: [1.0, -1.0]}
        float64/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0]}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0]}
        float64/values/binades: {failing: 1/4096, ulp: 5.5e+15, at: [2.0, 7.339046071768643e+107]}
        float64/values/near-poles: {failing: 8/2048, ulp: inf, at: [1.0, -2.0]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf]}
        bfloat16/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf]}
        bfloat16/values/high-n: {failing: 426/2048, ulp: inf, at: [100.0, 3.4375]}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [2.0, inf]}
        float16/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf]}
        float16/values/high-n: {failing: 505/2048, ulp: inf, at: [100.0, 1.1953125]}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf]}
        float32/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf]}
        float32/gradients/forward-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422]}
        float32/gradients/reverse-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422]}
        float32/values/high-n: {failing: 433/2048, ulp: inf, at: [100.0, 2.809346914291382]}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf]}
        float64/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 54/4096, ulp: 254, at: [2.0, 5.122844576133939e+16]}
        bfloat16/values/high-n: {failing: 165/2048, ulp: 256, at: [30.0, 29.5]}
        float16/values/high-n: {failing: 236/2048, ulp: 2050, at: [12.0, 6.49609375]}
        float16/values/medium-n: {failing: 338/2048, ulp: 2050, at: [9.0, 6.44921875]}
        float32/gradients/forward-x-wide: {failing: 15/1029, ulp: 1.67e+07, at: [30.0, 158.10069274902344]}
        float32/gradients/reverse-x-wide: {failing: 15/1029, ulp: 1.67e+07, at: [30.0, 158.10069274902344]}
        float32/values/high-n: {failing: 150/2048, ulp: 1.66e+07, at: [30.0, 40.62115478515625]}
        float64/gradients/forward-x-wide: {failing: 5/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100]}
        float64/gradients/reverse-x-wide: {failing: 5/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100]}
        float64/values/binades: {failing: 76/4096, ulp: 8.91e+15, at: [2.0, 7.102350239753081e+145]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 15/4096, ulp: 86.2, at: [2.0, 1.1240984669916758e+19]}
        bfloat16/values/high-n: {failing: 12/2048, ulp: 153, at: [30.0, 197.0]}
        float16/values/binades: {failing: 23/4096, ulp: 59.8, at: [5.0, 23.703125]}
        float16/values/high-n: {failing: 50/2048, ulp: 984, at: [30.0, 15.296875]}
        float32/values/binades: {failing: 2/4096, ulp: 41.9, at: [5.0, 836477184.0]}
        float32/values/high-n: {failing: 33/2048, ulp: 7.13e+06, at: [30.0, 199.212646484375]}
        float64/values/binades: {failing: 13/4096, ulp: 4.24e+15, at: [2.0, 6.914769962523206e+153]}
    hang:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [2.0, -851106776094433.8], not_run: 847}
