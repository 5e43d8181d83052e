# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
format: 1
backend: paddle
device: cpu
instruction_sets: ["AVX2"]
ops:
  arccosh:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 286/812, ulp: inf, at: [1.8516939095050027e+19]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float64/gradients/reverse-x-wide: {failing: 30/811, ulp: 8.97e+15, at: [6.908409600453139e+251]}
  arcsinh:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 315/780, ulp: inf, at: [-2.036972833803862e+19]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float64/gradients/reverse-x-wide: {failing: 62/780, ulp: 8.94e+15, at: [-3.430361540560559e+279]}
  arctan2:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/1437, ulp: 927000, at: [-7.105911990558141e-23, -1.347859476966586e-24]}
        float32/gradients/reverse-y-wide: {failing: 4/1437, ulp: 1.13e+06, at: [-7.105911990558141e-23, -1.347859476966586e-24]}
        float64/gradients/reverse-x-wide: {failing: 2/1437, ulp: 1.07e+11, at: [-5.554340106390368e-184, 2.854387371211891e-160]}
        float64/gradients/reverse-y-wide: {failing: 2/1437, ulp: 9.04e+10, at: [-5.554340106390368e-184, 2.854387371211891e-160]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 2/1437, ulp: 6.75e+06, at: [4.49269096624467e-23, -5.39802805186856e-24]}
        float32/gradients/reverse-y-wide: {failing: 2/1437, ulp: 6.48e+06, at: [4.49269096624467e-23, -5.39802805186856e-24]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 60/1437, ulp: inf, at: [-1.4789258173052304e-23, 4.444261395045045e-25]}
        float32/gradients/reverse-y-wide: {failing: 60/1437, ulp: inf, at: [-1.4789258173052304e-23, 4.444261395045045e-25]}
        float64/gradients/reverse-x-wide: {failing: 74/1437, ulp: inf, at: [5.31301034878416e-165, 1.763722237179678e-165]}
        float64/gradients/reverse-y-wide: {failing: 74/1437, ulp: inf, at: [5.31301034878416e-165, 1.763722237179678e-165]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 107/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29]}
        float32/gradients/reverse-y-wide: {failing: 100/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25]}
        float64/gradients/reverse-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176]}
        float64/gradients/reverse-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240]}
    raised:
      seen: paddle 3.3.1
      cells:
        float32/shapes/ranks: {failing: 1/7, ulp: inf, at: []}
        float64/shapes/ranks: {failing: 1/7, ulp: inf, at: []}
  digamma:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 400000, at: [-7.39154052734375]}
        float32/gradients/reverse-x-wide: {failing: 3/1707, ulp: 251000, at: [1.9078265835057207e+22]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 27/512, ulp: 1.26e+25, at: [-9.268683433532715]}
        float32/gradients/reverse-x-wide: {failing: 101/1707, ulp: 2.06e+14, at: [-8.275330543518066]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 4/512, ulp: inf, at: [-8.922881126403809]}
        float32/gradients/reverse-x-wide: {failing: 2/1707, ulp: inf, at: [-8.998777389526367]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: inf, at: [-8.82403564453125]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 21/1707, ulp: 1.44e+07, at: [2.6582754406453038e+23]}
    hang:
      seen: paddle 3.3.1
      cells:
        float64/gradients/reverse-x-wide: {failing: 1/1726, ulp: inf, at: [-2356879649015935.5], not_run: 259}
  elu:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/782, ulp: 379000, at: [-14.194758415222168]}
        float32/values/binades: {failing: 366/12288, ulp: 1.53e+06, at: [-2.1676406447568297e-07]}
        float32/values/dense: {failing: 2722/16384, ulp: 16600, at: [-2.947463326563593e-05]}
        float32/values/everyday: {failing: 3/4096, ulp: 117, at: [-0.0035291851963847876]}
        float32/values/small: {failing: 1252/2048, ulp: 1.51e+06, at: [-1.0854202514565259e-07]}
        float64/gradients/reverse-x-wide: {failing: 3/782, ulp: 8.12e+13, at: [-33.11554981915636]}
        float64/values/binades: {failing: 131/12288, ulp: 4.67e+14, at: [-4.210971733990501e-16]}
        float64/values/dense: {failing: 2630/16384, ulp: 16400, at: [-1.989658572934352e-05]}
        float64/values/everyday: {failing: 2/4096, ulp: 473, at: [-0.0005154767830877205]}
        float64/values/small: {failing: 1506/2048, ulp: 3.27e+07, at: [-1.2950652022046447e-08]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/782, ulp: 2.1e+06, at: [-16.481647491455078]}
        float32/values/binades: {failing: 45/12288, ulp: 8.05e+06, at: [-3.10312735507523e-08]}
        float32/values/small: {failing: 157/2048, ulp: 8.36e+06, at: [-2.9913557852978556e-08]}
        float64/values/binades: {failing: 6/12288, ulp: 3.57e+15, at: [-6.710786041524071e-17]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/second-x-wide: {failing: 81/782, ulp: inf, at: [100.87992095947266]}
        float64/gradients/second-x-wide: {failing: 74/782, ulp: inf, at: [711.015890019599]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/782, ulp: 1.62e+07, at: [-60.747745513916016]}
        float32/values/binades: {failing: 2241/12288, ulp: 1.68e+07, at: [-5.6814077639515126e-14]}
        float32/values/small: {failing: 121/2048, ulp: 1.68e+07, at: [-1.4855937813251785e-08]}
        float64/gradients/reverse-x-wide: {failing: 20/782, ulp: 8.97e+15, at: [-614.5384485109302]}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.085170409863096e-165]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 8.39e+06, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 421/12288, ulp: 8.17e+06, at: [-1.1444782908726149e-38]}
        float64/edges/specials: {failing: 1/19, ulp: 4.51e+15, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 140/12288, ulp: 3.57e+15, at: [-1.761874770672498e-308]}
  erf:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 22.6, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 26/12288, ulp: 34.7, at: [-1.3217716936177622e-38]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 507/12288, ulp: 35.4, at: [-1.9253448536252976e-39]}
  erfinv:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 711/12288, ulp: 1.59e+06, at: [-6.596605572894987e-08]}
        float32/values/dense: {failing: 7300/12288, ulp: 57800, at: [1.6867807062226348e-05]}
        float32/values/everyday: {failing: 67/4096, ulp: 711, at: [-0.0001489636633777991]}
        float32/values/near-the-ends: {failing: 156/2048, ulp: 159000, at: [0.9999998211860657]}
        float32/values/tails: {failing: 736/4096, ulp: 159000, at: [0.9999998211860657]}
        float64/values/binades: {failing: 268/12288, ulp: 6.64e+14, at: [-3.6996978231449415e-16]}
        float64/values/dense: {failing: 7333/12288, ulp: 58000, at: [1.7169136430461354e-05]}
        float64/values/everyday: {failing: 40/4096, ulp: 1820, at: [0.00030402688197417316]}
        float64/values/near-the-ends: {failing: 245/2048, ulp: 2.78e+13, at: [0.9999999999999997]}
        float64/values/tails: {failing: 904/4096, ulp: 2.78e+13, at: [0.9999999999999997]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 89/12288, ulp: 1.49e+07, at: [-2.9931840117569664e-08]}
        float64/values/binades: {failing: 10/12288, ulp: 7.17e+15, at: [-6.120123922625825e-17]}
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 8/19, ulp: inf, at: [2.0]}
        float32/edges/table: {failing: 4/9, ulp: inf, at: [1.2000000476837158]}
        float32/values/binades: {failing: 5678/12288, ulp: inf, at: [1.219139814376831]}
        float32/values/near-the-ends: {failing: 1009/2048, ulp: inf, at: [1.046194314956665]}
        float64/edges/specials: {failing: 8/19, ulp: inf, at: [2.0]}
        float64/edges/table: {failing: 4/9, ulp: inf, at: [1.2]}
        float64/values/binades: {failing: 5998/12288, ulp: inf, at: [1.6842202905117467]}
        float64/values/near-the-ends: {failing: 1049/2048, ulp: inf, at: [1.0009505337145568]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 2/776, ulp: inf, at: [0.9999999403953552]}
        float32/values/near-the-ends: {failing: 14/2048, ulp: inf, at: [0.9999999403953552]}
        float64/values/near-the-ends: {failing: 8/2048, ulp: inf, at: [0.9999999999999999]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4495/12288, ulp: 1.68e+07, at: [-3.645870896014568e-27]}
        float64/values/binades: {failing: 5673/12288, ulp: 9.01e+15, at: [-1.77960031469802e-30]}
    sign-of-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 7.44e+06, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 842/12288, ulp: 8.34e+06, at: [-1.3174135152638656e-38]}
        float64/edges/specials: {failing: 2/19, ulp: 4e+15, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 280/12288, ulp: 3.56e+15, at: [1.979818523395133e-308]}
  exp:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/last-stretch: {failing: 16/2048, ulp: 185000, at: [-88.815185546875]}
        float64/values/last-stretch: {failing: 10/2048, ulp: 9.26e+13, at: [-709.869871890114]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float16/values/exhaustive: {failing: 215/63488, ulp: 2050, at: [-53.375]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/values/binades: {failing: 2696/12288, ulp: 2.1e+06, at: [-140.34910583496094]}
        float32/values/dense: {failing: 1617/16384, ulp: 2.1e+06, at: [-127.35689544677734]}
        float32/values/large: {failing: 217/2048, ulp: 2.1e+06, at: [-109.99860382080078]}
        float32/values/last-stretch: {failing: 543/2048, ulp: 2.02e+06, at: [-91.99534606933594]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/values/binades: {failing: 2971/12288, ulp: 1.13e+15, at: [-942.758236386446]}
        float64/values/dense: {failing: 740/16384, ulp: 1.13e+15, at: [-978.0552832826531]}
        float64/values/large: {failing: 69/2048, ulp: 1.13e+15, at: [-755.173913189049]}
        float64/values/last-stretch: {failing: 697/2048, ulp: 1.13e+15, at: [-715.9934075362594]}
  expit:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812]}
        float32/gradients/second-x-wide: {failing: 41/1040, ulp: 373000, at: [9.819157185120275e-07]}
        float64/gradients/reverse-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778]}
        float64/gradients/second-x-wide: {failing: 9/1040, ulp: 5.75e+14, at: [36.13248582735778]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285]}
        float32/gradients/second-x-wide: {failing: 4/1040, ulp: 1.03e+07, at: [1.4132554326806712e-07]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953]}
        float32/gradients/second-x-wide: {failing: 187/1040, ulp: 1.68e+07, at: [-4.405411474577108e-24]}
        float64/gradients/reverse-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514]}
        float64/gradients/second-x-wide: {failing: 254/1040, ulp: 9e+15, at: [324.79922485434514]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 5/12288, ulp: 1.49e+06, at: [-89.07100677490234]}
        float32/values/dense: {failing: 53/16384, ulp: 2e+06, at: [-88.77352142333984]}
        float32/values/large: {failing: 120/2048, ulp: 1.78e+06, at: [-88.88899993896484]}
        float32/values/last-stretch: {failing: 559/2048, ulp: 2.09e+06, at: [-88.72777557373047]}
        float64/values/binades: {failing: 1/12288, ulp: 858000, at: [-730.7787401769544]}
        float64/values/dense: {failing: 19/16384, ulp: 4.42e+14, at: [-710.7179009514927]}
        float64/values/large: {failing: 43/2048, ulp: 9.75e+14, at: [-709.9272559838766]}
        float64/values/last-stretch: {failing: 707/2048, ulp: 1.12e+15, at: [-709.7909607859493]}
  expm1:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 5/991, ulp: 1.38e+06, at: [-15.04712200164795]}
        float64/gradients/reverse-x-wide: {failing: 6/996, ulp: 5.92e+14, at: [-35.13075407319603]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/991, ulp: 1.88e+07, at: [-17.163949966430664]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344]}
        float64/gradients/reverse-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967]}
  gammainc:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 52, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 400/4096, ulp: 83500, at: [0.18625687062740326, 1.0774776821897064e-30]}
        float32/values/everyday: {failing: 125/2048, ulp: 1.09e+06, at: [22.87356948852539, 5.741214752197266]}
        float32/values/medium: {failing: 26/2048, ulp: 1.32e+06, at: [51.131187438964844, 22.234535217285156]}
        float32/values/ridge: {failing: 777/2048, ulp: 1.62e+06, at: [1058384.625, 1058384.25]}
        float32/values/tiny-a: {failing: 369/1024, ulp: 118, at: [1.4948130971962517e-36, 0.6939285397529602]}
        float64/edges/specials: {failing: 3/361, ulp: 124, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 817/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547]}
        float64/values/everyday: {failing: 268/2048, ulp: 5.62e+14, at: [8.835257997938138, 0.07215123461079244]}
        float64/values/huge-ridge: {failing: 138/1024, ulp: 1.61e+12, at: [131755545538.59653, 131755545538.59653]}
        float64/values/large: {failing: 9/2048, ulp: 6.65e+14, at: [521.4545119426925, 358.0316385870442]}
        float64/values/medium: {failing: 45/2048, ulp: 7.92e+14, at: [84.23840880765214, 29.998732409081068]}
        float64/values/ridge: {failing: 1340/2048, ulp: 4.45e+14, at: [59746016.720170096, 59684165.25188567]}
        float64/values/tiny-a: {failing: 617/1024, ulp: 466, at: [1.3922065282708176e-274, 1.498491479444372e-06]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/4096, ulp: 1.87e+06, at: [0.17590712010860443, 8.75161337715564e-40]}
        float32/values/everyday: {failing: 14/2048, ulp: 6.76e+06, at: [4.758869647979736, 0.06917200982570648]}
        float32/values/huge-ridge: {failing: 9/1024, ulp: 1.36e+31, at: [133335928.0, 133335928.0]}
        float32/values/medium: {failing: 21/2048, ulp: 7.54e+06, at: [50.26136779785156, 20.81258773803711]}
        float32/values/ridge: {failing: 442/2048, ulp: 1.86e+40, at: [73388448.0, 73393104.0]}
        float64/values/everyday: {failing: 5/2048, ulp: 3.92e+15, at: [13.813045901766227, 0.412564963066421]}
        float64/values/large: {failing: 2/2048, ulp: 2.04e+15, at: [9502.31238621809, 8728.177937896977]}
        float64/values/medium: {failing: 8/2048, ulp: 3.24e+15, at: [81.31687933294, 27.43806940102236]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 3/77, ulp: inf, at: [1.0, inf]}
        float32/gradients/reverse-x-core: {failing: 422/1536, ulp: inf, at: [92.6337890625, 3.5809483528137207]}
        float32/gradients/reverse-x-wide: {failing: 52/552, ulp: inf, at: [51197376.0, 5531.99365234375]}
        float64/edges/specials: {failing: 12/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 3/77, ulp: inf, at: [1.0, inf]}
        float64/gradients/reverse-x-core: {failing: 256/1536, ulp: inf, at: [143.91192234078292, 948.403558427937]}
        float64/gradients/reverse-x-wide: {failing: 64/552, ulp: inf, at: [9.951589961870228e+17, 1117096455404801.5]}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 23/1536, ulp: inf, at: [28.512075424194336, 26.953784942626953]}
        float32/values/huge-ridge: {failing: 5/1024, ulp: inf, at: [230350864.0, 230350864.0]}
        float32/values/ridge: {failing: 4/2048, ulp: inf, at: [85860384.0, 85860432.0]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 9.47e+06, at: [0.5, 1.1754943508222875e-38]}
        float32/edges/table: {failing: 2/77, ulp: 8.39e+06, at: [0.0, 1.0]}
        float32/values/binades: {failing: 14/4096, ulp: 1.66e+07, at: [4.860262393951416, 3.393645897631359e-07]}
        float32/values/everyday: {failing: 275/2048, ulp: 1.68e+07, at: [28.17342758178711, 4.619149684906006]}
        float32/values/huge-ridge: {failing: 1/1024, ulp: 9.54e+06, at: [104209488.0, 104178264.0]}
        float32/values/medium: {failing: 82/2048, ulp: 1.66e+07, at: [12.213587760925293, 1.1982684135437012]}
        float32/values/ridge: {failing: 57/2048, ulp: 1.68e+07, at: [27444470.0, 27444466.0]}
        float64/edges/specials: {failing: 3/361, ulp: 5.09e+15, at: [0.5, 2.2250738585072014e-308]}
        float64/edges/table: {failing: 2/77, ulp: 4.51e+15, at: [0.0, 1.0]}
        float64/values/binades: {failing: 4/4096, ulp: 8.48e+15, at: [0.6005600862068097, 1.8444394825158355e-44]}
        float64/values/everyday: {failing: 236/2048, ulp: 8.99e+15, at: [11.602472999374402, 0.08382195789626427]}
        float64/values/large: {failing: 25/2048, ulp: 8.96e+15, at: [9590.97754852856, 8701.344668680747]}
        float64/values/medium: {failing: 141/2048, ulp: 9.01e+15, at: [97.0243399969653, 23.865703121019678]}
        float64/values/ridge: {failing: 65/2048, ulp: 9.01e+15, at: [781153.2088368033, 753929.2837301858]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, inf]}
        float32/values/binades: {failing: 42/4096, ulp: 1.34e+07, at: [0.45729079842567444, 1.5750594739010944e-42]}
        float32/values/everyday: {failing: 21/2048, ulp: 4.9e+06, at: [38.26305389404297, 1.5838663578033447]}
        float32/values/ridge: {failing: 4/2048, ulp: 6.13e+06, at: [3737906.5, 3712878.5]}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [5e-324, inf]}
        float64/values/binades: {failing: 53/4096, ulp: 4.51e+15, at: [3.5517724e-315, 0.0001240808129141701]}
        float64/values/ridge: {failing: 2/2048, ulp: 9.63e+13, at: [20670.472752263733, 15722.380067826321]}
    hang:
      seen: paddle 3.3.1
      cells:
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [9.128568158578278e+17, 9.128567471383511e+17], length: 64, not_run: 1007}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.59285530998208e+29, 8.59285511704758e+29], not_run: 879}
  gammaincc:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 117/4096, ulp: 1.17e+06, at: [5.334319652661179e-08, 1.9032798526832753e-27]}
        float32/values/everyday: {failing: 23/2048, ulp: 115, at: [0.056872639805078506, 0.6272268891334534]}
        float32/values/huge-ridge: {failing: 1/1024, ulp: 459, at: [105176544.0, 105135168.0]}
        float32/values/ridge: {failing: 859/2048, ulp: 1.66e+06, at: [372601.375, 372601.40625]}
        float32/values/tiny-a: {failing: 95/1024, ulp: 870000, at: [1.0904151167778764e-05, 0.19527478516101837]}
        float64/edges/specials: {failing: 1/361, ulp: 20.6, at: [2.2250738585072014e-308, 1.0]}
        float64/values/binades: {failing: 42/4096, ulp: 3.9e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79]}
        float64/values/everyday: {failing: 32/2048, ulp: 140, at: [0.07749289088234734, 0.8539406434996577]}
        float64/values/huge-ridge: {failing: 120/1024, ulp: 2.91e+12, at: [56525392259.452774, 56525392267.043434]}
        float64/values/ridge: {failing: 1434/2048, ulp: 3.67e+09, at: [75015633.93493754, 75015651.1263384]}
        float64/values/tiny-a: {failing: 105/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 5/361, ulp: inf, at: [0.0, 1.0]}
        float32/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0]}
        float32/values/binades: {failing: 808/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05]}
        float32/values/huge-ridge: {failing: 7/1024, ulp: 8.16e+30, at: [149734592.0, 149734592.0]}
        float32/values/ridge: {failing: 475/2048, ulp: 1.15e+41, at: [85325064.0, 85325064.0]}
        float32/values/tiny-a: {failing: 646/1024, ulp: 2.47e+39, at: [2.652638374788378e-38, 0.63726806640625]}
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [0.0, 1.0]}
        float64/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0]}
        float64/values/binades: {failing: 975/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15]}
        float64/values/tiny-a: {failing: 728/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 3/77, ulp: inf, at: [1.0, inf]}
        float32/gradients/reverse-x-core: {failing: 422/1536, ulp: inf, at: [51.09309768676758, 6.211918830871582]}
        float32/gradients/reverse-x-wide: {failing: 53/552, ulp: inf, at: [6080.568359375, 3634539520.0]}
        float64/edges/specials: {failing: 12/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 3/77, ulp: inf, at: [1.0, inf]}
        float64/gradients/reverse-x-core: {failing: 256/1536, ulp: inf, at: [450.5779767795955, 552.913551336338]}
        float64/gradients/reverse-x-wide: {failing: 63/552, ulp: inf, at: [6.2772434496707064e+29, 1.8684019175646431e+31]}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 28/1536, ulp: inf, at: [30.571701049804688, 23.083980560302734]}
        float32/values/huge-ridge: {failing: 4/1024, ulp: inf, at: [143705392.0, 143705392.0]}
        float32/values/ridge: {failing: 3/2048, ulp: inf, at: [60495892.0, 60495648.0]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 22/4096, ulp: 1.64e+07, at: [1.5191451652185606e-08, 2.781034646006427e-14]}
        float32/values/huge-ridge: {failing: 4/1024, ulp: 1.68e+07, at: [212663088.0, 212663088.0]}
        float32/values/ridge: {failing: 3/2048, ulp: 1.49e+07, at: [84156600.0, 84265344.0]}
        float32/values/tiny-a: {failing: 14/1024, ulp: 1.6e+07, at: [9.79000205347802e-08, 5.4698863095836714e-05]}
        float64/values/binades: {failing: 6/4096, ulp: 8.53e+15, at: [6.808713667914039e-42, 2.4051257407583225e-45]}
        float64/values/tiny-a: {failing: 3/1024, ulp: 8.07e+15, at: [4.142385721724546e-19, 0.00031105915934750094]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, inf]}
        float32/values/binades: {failing: 190/4096, ulp: 2.38e+44, at: [4.203895392974451e-45, 0.6665832996368408]}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [5e-324, inf]}
        float64/values/binades: {failing: 50/4096, ulp: 1e+308, at: [4.60341602747965e-310, 0.001056742389045835]}
        float64/values/ridge: {failing: 1/2048, ulp: 29.3, at: [27541422.9619807, 27743329.578031607]}
        float64/values/tiny-a: {failing: 1/1024, ulp: 805000, at: [1.6448308027843634e-281, 79.920012311529]}
    hang:
      seen: paddle 3.3.1
      cells:
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [6.724755386982476e+26, 6.724754649112713e+26], length: 64, not_run: 1007}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [3.3305415530060965e+29, 3.3305415530060866e+29], not_run: 895}
  gelu:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 40/1038, ulp: 454000, at: [-5.872193336486816]}
        float32/values/binades: {failing: 16/12288, ulp: 747000, at: [-5.2039289474487305]}
        float32/values/dense: {failing: 191/16384, ulp: 1.16e+06, at: [-5.109104156494141]}
        float32/values/everyday: {failing: 404/4096, ulp: 1.33e+06, at: [-5.106581687927246]}
        float32/values/left-tail: {failing: 341/2048, ulp: 1.28e+06, at: [-5.105897903442383]}
        float64/gradients/reverse-x-wide: {failing: 227/1038, ulp: 1.06e+14, at: [-8.773110662100681]}
        float64/values/binades: {failing: 5/12288, ulp: 7.86e+13, at: [-8.075173778440261]}
        float64/values/dense: {failing: 375/16384, ulp: 8.24e+14, at: [-8.137308622605733]}
        float64/values/everyday: {failing: 996/4096, ulp: 7.13e+14, at: [-8.135702846750394]}
        float64/values/left-tail: {failing: 272/2048, ulp: 6.17e+14, at: [-8.30047498439005]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 8.86e+06, at: [-5.505774974822998]}
        float32/values/dense: {failing: 21/16384, ulp: 1.18e+07, at: [-5.543985843658447]}
        float32/values/everyday: {failing: 55/4096, ulp: 1.24e+07, at: [-5.553378582000732]}
        float32/values/left-tail: {failing: 42/2048, ulp: 1.23e+07, at: [-5.55261754989624]}
        float64/values/dense: {failing: 9/16384, ulp: 4.57e+15, at: [-8.370736488251966]}
        float64/values/everyday: {failing: 33/4096, ulp: 4.54e+15, at: [-8.37004131385049]}
        float64/values/left-tail: {failing: 10/2048, ulp: 4.52e+15, at: [-8.369636628249687]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 23/12288, ulp: 8.37e+06, at: [1.705242167658342e+38]}
        float32/values/largest: {failing: 170/256, ulp: 8.33e+06, at: [1.7135433522609245e+38]}
        float64/values/binades: {failing: 3/12288, ulp: 4.25e+15, at: [9.501562275996967e+307]}
        float64/values/largest: {failing: 171/256, ulp: 4.51e+15, at: [8.994058002267395e+307]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 27/12288, ulp: 1.62e+07, at: [-10.51251220703125]}
        float32/values/dense: {failing: 363/16384, ulp: 1.68e+07, at: [-9.613231658935547]}
        float32/values/everyday: {failing: 910/4096, ulp: 1.68e+07, at: [-7.689403057098389]}
        float32/values/left-tail: {failing: 1296/2048, ulp: 1.68e+07, at: [-8.128000259399414]}
        float64/values/binades: {failing: 5/12288, ulp: 7.76e+15, at: [-10.256123548408024]}
        float64/values/dense: {failing: 635/16384, ulp: 9e+15, at: [-11.871821494095272]}
        float64/values/everyday: {failing: 333/4096, ulp: 8.98e+15, at: [-9.320344818751717]}
        float64/values/left-tail: {failing: 1664/2048, ulp: 9.01e+15, at: [-10.37603111975261]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 6e+06, at: [-13.171724319458008]}
        float32/values/dense: {failing: 31/16384, ulp: 7.89e+06, at: [-13.1510009765625]}
        float32/values/left-tail: {failing: 165/2048, ulp: 7.85e+06, at: [-13.151387214660645]}
        float64/values/dense: {failing: 9/16384, ulp: 3.45e+13, at: [-37.74516450547069]}
        float64/values/left-tail: {failing: 49/2048, ulp: 2.44e+15, at: [-37.6321607434644]}
  gelu_tanh:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 560, at: [-3.0]}
        float32/gradients/reverse-x-wide: {failing: 13/1038, ulp: 764000, at: [-4.591713905334473]}
        float32/values/binades: {failing: 16/12288, ulp: 658000, at: [-4.743468761444092]}
        float32/values/dense: {failing: 206/16384, ulp: 1.59e+06, at: [-4.6734619140625]}
        float32/values/everyday: {failing: 371/4096, ulp: 1.36e+06, at: [-4.810135364532471]}
        float32/values/left-tail: {failing: 414/2048, ulp: 1.53e+06, at: [-4.567522048950195]}
        float64/gradients/reverse-x-wide: {failing: 17/1038, ulp: 2.03e+14, at: [-6.977224014573395]}
        float64/values/binades: {failing: 4/12288, ulp: 7.29e+12, at: [-6.683421105743194]}
        float64/values/dense: {failing: 325/16384, ulp: 5.75e+14, at: [-7.039014913667366]}
        float64/values/everyday: {failing: 776/4096, ulp: 6.94e+14, at: [-7.025941836095304]}
        float64/values/left-tail: {failing: 406/2048, ulp: 6.2e+14, at: [-7.151456143297574]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 3/1038, ulp: 3.14e+06, at: [-4.752556324005127]}
        float32/values/dense: {failing: 10/16384, ulp: 4.77e+06, at: [-4.8292975425720215]}
        float32/values/everyday: {failing: 19/4096, ulp: 4.56e+06, at: [-4.831945419311523]}
        float32/values/left-tail: {failing: 29/2048, ulp: 4.59e+06, at: [-4.831614971160889]}
        float64/gradients/reverse-x-wide: {failing: 2/1038, ulp: 3.07e+15, at: [-7.163619233272945]}
        float64/values/dense: {failing: 6/16384, ulp: 7.33e+15, at: [-7.192824507072887]}
        float64/values/everyday: {failing: 24/4096, ulp: 7.97e+15, at: [-7.198721135214048]}
        float64/values/left-tail: {failing: 12/2048, ulp: 8e+15, at: [-7.199014778265716]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/gradients/reverse-x-wide: {failing: 315/1038, ulp: inf, at: [3.814149541759602e+19]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/gradients/reverse-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 1/256, ulp: 8.98e+06, at: [-4.9106364250183105]}
        float32/gradients/reverse-x-wide: {failing: 175/1038, ulp: 1.68e+07, at: [-7.2606706619262695]}
        float32/values/binades: {failing: 24/12288, ulp: 1.61e+07, at: [-6.333019733428955]}
        float32/values/dense: {failing: 310/16384, ulp: 1.68e+07, at: [-5.095545291900635]}
        float32/values/everyday: {failing: 1057/4096, ulp: 1.68e+07, at: [-9.5371732711792]}
        float32/values/left-tail: {failing: 1347/2048, ulp: 1.68e+07, at: [-4.994241237640381]}
        float64/gradients/reverse-x-wide: {failing: 196/1038, ulp: 8.92e+15, at: [-10.19394734908563]}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138]}
        float64/values/dense: {failing: 455/16384, ulp: 9.01e+15, at: [-19.22959765021312]}
        float64/values/everyday: {failing: 573/4096, ulp: 8.98e+15, at: [-8.941058792718529]}
        float64/values/left-tail: {failing: 1506/2048, ulp: 9.01e+15, at: [-19.55901022407548]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 88000, at: [-10.292488098144531]}
        float32/values/dense: {failing: 22/16384, ulp: 6.07e+06, at: [-10.114500045776367]}
        float32/values/left-tail: {failing: 137/2048, ulp: 8.2e+06, at: [-10.101612091064453]}
        float64/values/dense: {failing: 8/16384, ulp: 1.39e+15, at: [-21.188991853157848]}
        float64/values/left-tail: {failing: 37/2048, ulp: 4.19e+15, at: [-21.177625361295718]}
  hypot:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float64/gradients/reverse-x-wide: {failing: 3/1524, ulp: 1.32e+14, at: [-4.428991789983259e-164, 3.954351677840863e-162]}
        float64/gradients/reverse-y-wide: {failing: 3/1524, ulp: 1.84e+14, at: [-4.428991789983259e-164, 3.954351677840863e-162]}
        float64/values/any-scale: {failing: 24/2048, ulp: 5.47e+14, at: [7.071429590995014e-163, 3.3390057509592166e-162]}
        float64/values/binades: {failing: 17/4096, ulp: 1.21e+14, at: [2.282281456733603e-162, -4.718979390733568e-236]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 132/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 10/16, ulp: inf, at: [inf, 1.0]}
        float32/gradients/reverse-x-wide: {failing: 311/1525, ulp: inf, at: [2.437689828954639e+21, -1.9550225734710693]}
        float32/gradients/reverse-y-wide: {failing: 311/1525, ulp: inf, at: [2.437689828954639e+21, -1.9550225734710693]}
        float32/values/any-scale: {failing: 533/2048, ulp: inf, at: [-1.0916451031155999e+18, 2.64009938190876e+19]}
        float32/values/binades: {failing: 1702/4096, ulp: inf, at: [7.739577576733855e+19, -0.24409082531929016]}
        float32/values/overflow: {failing: 1024/1024, ulp: inf, at: [1.5398713663718324e+38, 1.1218198723538779e+38]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [nan, inf]}
        float64/edges/table: {failing: 4/16, ulp: inf, at: [inf, nan]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 78/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20]}
        float32/gradients/reverse-y-wide: {failing: 78/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20]}
        float64/gradients/reverse-x-wide: {failing: 68/1524, ulp: inf, at: [2.3305180812227884e-168, -5.8260025113225e-170]}
        float64/gradients/reverse-y-wide: {failing: 68/1524, ulp: inf, at: [2.3305180812227884e-168, -5.8260025113225e-170]}
        float64/values/any-scale: {failing: 511/2048, ulp: inf, at: [-4.6491415476137104e+154, 6.753168015270682e+152]}
        float64/values/binades: {failing: 1759/4096, ulp: inf, at: [5.770336905122728e+160, -3803.5256136261637]}
        float64/values/overflow: {failing: 585/1024, ulp: inf, at: [6.397642584399309e+307, 5.504392261120315e+307]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: 1.19e+07, at: [1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/any-scale: {failing: 494/2048, ulp: 1.68e+07, at: [-1.0307106827305265e-25, -5.071892212155065e-27]}
        float32/values/binades: {failing: 358/4096, ulp: 1.67e+07, at: [2.004768729255078e-28, 1.7394527471914217e-37]}
        float64/edges/specials: {failing: 4/361, ulp: 6.37e+15, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/gradients/reverse-x-wide: {failing: 299/1524, ulp: 9e+15, at: [-9.776372782206955e+307, 1.0964755582364827e+308]}
        float64/gradients/reverse-y-wide: {failing: 297/1524, ulp: 8.83e+15, at: [1.1776521453347821e+308, -1.0151503927504097e+308]}
        float64/values/any-scale: {failing: 485/2048, ulp: 9e+15, at: [-2.8066963135780704e-219, -3.54633196595921e-220]}
        float64/values/binades: {failing: 267/4096, ulp: 8.99e+15, at: [-1.1743888890902139e-184, -6.201959996977637e-234]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: 8.39e+06, at: [1.401298464324817e-45, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 27/4096, ulp: 6.05e+06, at: [8.465255233373935e-39, -2.2560905275629555e-43]}
        float32/values/subnormal: {failing: 510/512, ulp: 1.07e+07, at: [-1.1153562259273237e-38, -9.930771002423365e-39]}
        float64/edges/specials: {failing: 16/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 0.0]}
        float64/values/binades: {failing: 2/4096, ulp: 2.68e+12, at: [-1.3214895204733e-311, -1.6963e-319]}
        float64/values/subnormal: {failing: 511/512, ulp: 4.41e+15, at: [1.395096e-317, 2.176957900071193e-308]}
  i0:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289]}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125]}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211]}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516]}
        float64/gradients/reverse-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106]}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594]}
  i0e:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 930000, at: [1026425.625]}
        float64/gradients/reverse-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 307/784, ulp: 7.26e+24, at: [2.658852874175127e+24]}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 10/784, ulp: 1.5e+07, at: [5.845845975128535e+23]}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46]}
  i1:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/gradients/reverse-x-wide: {failing: 97/590, ulp: inf, at: [90.21517181396484]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/gradients/reverse-x-wide: {failing: 124/613, ulp: inf, at: [712.8678199051409]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578]}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672]}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836]}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067]}
    sign-of-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
  i1e:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 279000, at: [398046.09375]}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 4.36e+14, at: [-781762689397387.5]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 311/784, ulp: 7.26e+24, at: [-4.23908311718629e+24]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 1.59e+07, at: [8184290344960.0]}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174]}
    sign-of-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
  log_expit:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 44/12288, ulp: 1.07e+06, at: [15.314559936523438]}
        float32/values/dense: {failing: 561/16384, ulp: 1.48e+06, at: [16.03413963317871]}
        float32/values/everyday: {failing: 1201/4096, ulp: 16400, at: [9.775920867919922]}
        float32/values/large: {failing: 54/2048, ulp: 982000, at: [14.065657615661621]}
        float64/values/binades: {failing: 9/12288, ulp: 1.01e+12, at: [29.56072053848115]}
        float64/values/dense: {failing: 920/16384, ulp: 7.87e+14, at: [34.74873391728477]}
        float64/values/everyday: {failing: 1188/4096, ulp: 16300, at: [9.723850974815676]}
        float64/values/large: {failing: 34/2048, ulp: 1.68e+14, at: [34.076715145461385]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 4.01e+06, at: [16.214750289916992]}
        float32/values/dense: {failing: 39/16384, ulp: 8.37e+06, at: [16.632797241210938]}
        float32/values/large: {failing: 14/2048, ulp: 7.79e+06, at: [16.566043853759766]}
        float64/values/binades: {failing: 1/12288, ulp: 1.14e+15, at: [35.485069922087]}
        float64/values/dense: {failing: 16/16384, ulp: 4.16e+15, at: [36.661533939852696]}
        float64/values/large: {failing: 2/2048, ulp: 1.79e+15, at: [35.70943471208976]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/3, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/3, ulp: inf, at: [-inf]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 53/12288, ulp: 1.66e+07, at: [55.46281814575195]}
        float32/values/dense: {failing: 700/16384, ulp: 1.68e+07, at: [49.21452331542969]}
        float32/values/large: {failing: 724/2048, ulp: 1.68e+07, at: [58.91771697998047]}
        float32/values/last-stretch: {failing: 228/2048, ulp: 1.68e+07, at: [86.64736938476562]}
        float64/values/binades: {failing: 12/12288, ulp: 8.47e+15, at: [109.57936918936963]}
        float64/values/dense: {failing: 1250/16384, ulp: 9.01e+15, at: [212.7966838740105]}
        float64/values/large: {failing: 917/2048, ulp: 9.01e+15, at: [436.68328098119827]}
        float64/values/last-stretch: {failing: 159/2048, ulp: 8.97e+15, at: [707.0151045863373]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 934000, at: [89.531982421875]}
        float32/values/dense: {failing: 59/16384, ulp: 7.88e+06, at: [87.39972686767578]}
        float32/values/large: {failing: 134/2048, ulp: 7.74e+06, at: [87.41704559326172]}
        float32/values/last-stretch: {failing: 796/2048, ulp: 8.37e+06, at: [87.33907318115234]}
        float64/values/binades: {failing: 1/12288, ulp: 104, at: [739.8047529842016]}
        float64/values/dense: {failing: 18/16384, ulp: 4.9e+14, at: [710.6158134842149]}
        float64/values/large: {failing: 46/2048, ulp: 4.2e+15, at: [708.4681799703095]}
        float64/values/last-stretch: {failing: 865/2048, ulp: 4.48e+15, at: [708.4029018547121]}
  log_softmax:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/values/binades: {failing: 1/512, ulp: 361, at: [[9.067154552903598e-34, 4.07463962262513e-40, 8.97404670715332]]}
        float32/values/dominant: {failing: 32/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]]}
        float64/gradients/reverse-x-wide: {failing: 3/1792, ulp: 5.39e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]]}
        float64/values/dominant: {failing: 52/512, ulp: 4.8e+14, at: [[0.0, -70.81168208177192, -11.842106208634048]]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/6, ulp: inf, at: [[-inf, 1.0, 2.0]]}
        float32/gradients/reverse-x-wide: {failing: 160/1792, ulp: 8.59e+16, at: [[-113.89679718017578, -19.05412483215332, 0.0]]}
        float32/values/binades: {failing: 419/512, ulp: 1.68e+07, at: [[4.479494698629455e-17, -1.8216880036222622e-44, -33510098.0]]}
        float32/values/dominant: {failing: 233/512, ulp: 1.46e+07, at: [[0.0, -509.2766418457031, -37.424278259277344]]}
        float32/values/masked: {failing: 128/128, ulp: inf, at: [[-0.6202419400215149, -1.521384596824646, 1.44832181930542, -1.6249566078186035, 0.2761487662792206, 1.696250557899475, -0.33299073576927185, -inf, -1.5496348142623901, -0.740788996219635, 0.1852322667837143, -inf, -inf, -1.3673593997955322, 1.2833398580551147, -inf, -inf, -1.897390604019165, 1.081238865852356, 1.5945895910263062, 1.4161183834075928, -0.956477701663971, -inf, -inf, 1.163822054862976, -inf, 1.9548393487930298, 0.3962392210960388, -inf, -inf, -0.43074682354927063, 0.569379448890686, -inf, 1.8222837448120117, -1.5724079608917236, 0.6773668527603149, -inf]]}
        float32/values/wide: {failing: 64/64, ulp: 1.54e+07, at: [[-28.674020767211914, -35.466949462890625, -0.6764772534370422, -603.3870849609375, -0.5225403308868408, -0.6984319686889648, 0.8292187452316284, 0.16794058680534363, -0.6465041637420654, -88.16954803466797, -0.012420975603163242, 0.3293304741382599, -0.5242506861686707, -999.7765502929688, -160.54234313964844, 0.6891997456550598, -418.2183837890625, -835.289794921875, -0.19640043377876282, -211.64639282226562, 0.033785395324230194, -0.5551776885986328, -0.5086544156074524, 0.8238928318023682, -0.40644776821136475, -54.2596435546875, 0.42420053482055664, -0.20368489623069763, 0.022501597180962563, -948.1945190429688, -308.9536437988281, -0.4305706322193146, -788.6212768554688, -57.75124740600586, -80.73028564453125, -92.2485122680664, -42.36994934082031]]}
        float64/edges/specials: {failing: 3/6, ulp: inf, at: [[-inf, 1.0, 2.0]]}
        float64/gradients/reverse-x-wide: {failing: 180/1792, ulp: 2.44e+295, at: [[-779.2088765505324, -427.7312595028285, 0.0]]}
        float64/values/binades: {failing: 447/512, ulp: 9.01e+15, at: [[-8.451924866057726e+270, -1.698728768518534e-260, 4.209127646264572e+86]]}
        float64/values/dominant: {failing: 215/512, ulp: 7.88e+15, at: [[0.0, -511.495134464584, -426.51110003586507]]}
        float64/values/masked: {failing: 128/128, ulp: inf, at: [[1.7070955460097905, -1.293221027340353, -1.9206901304130266, -1.221090046863977, -1.107378521255483, -inf, -inf, -1.5588981878857595, 1.315060590578605, -inf, -1.4239579304619934, 1.0157048672862645, -inf, 1.0510293583279946, -inf, -inf, -0.880458879512222, -0.7786420763782144, -inf, 1.5708297288766389, -inf, -inf, -1.5262336828786665, 1.3988720125094423, 1.1639399051991752, -0.5713242255965838, -0.4996766533799796, 1.7511942689113429, -0.27914719377213215, -inf, -0.916390363664751, 0.2840706435994744, 1.751868237282367, -inf, 1.3713113831737989, -1.7938260686536198, -0.5212115448336072]]}
        float64/values/wide: {failing: 64/64, ulp: 8.24e+15, at: [[-426.68846971973426, -184.88805304686167, -50.87699699442866, 0.9226894157661369, -10.841697660219708, -249.18756734960772, -126.77056063174167, -0.625707590273904, 0.5971179399242492, 0.9399538679941624, -74.29212496940056, 0.15572516093904265, -284.1468733483648, 0.3614768035336111, -0.3096874314862159, -42.52391823397447, -0.5107436753859989, -0.7089622091443664, -38.4220960620214, 0.23602439316203383, -0.14088107115825338, -10.081246956518353, -0.9448099402428842, -0.24404060895235619, -11.212658644451382, -638.8583141339694, -0.4668086205482807, 0.8769132885697957, -0.2658692807351608, -458.81818051042666, -16.473210035927984, -0.1349595022775898, -0.39066578686973163, -0.647924541733669, -22.808280205417734, -0.45755490283667966, -999.6877088506992]]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]]}
        float32/values/binades: {failing: 4/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]]}
        float32/values/dominant: {failing: 83/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]]}
        float64/gradients/reverse-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]]}
        float64/values/dominant: {failing: 77/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]]}
  logaddexp:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 103/4096, ulp: 1.05e+06, at: [-3.8238324208833457e-38, -4.402335649317115e+24]}
        float64/values/binades: {failing: 33/4096, ulp: 2.82e+14, at: [-1.5554208094914334e+21, -1.59403480253047e-307]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 20/361, ulp: inf, at: [-inf, 0.0]}
        float32/values/binades: {failing: 152/4096, ulp: 2.1e+06, at: [-3.8076880612758595e-39, -1220.9910888671875]}
        float32/values/tail: {failing: 674/2048, ulp: 2.1e+06, at: [0.0, -127.23590087890625]}
        float64/edges/specials: {failing: 20/361, ulp: inf, at: [-inf, 0.0]}
        float64/values/binades: {failing: 66/4096, ulp: 1.13e+15, at: [-23854.098898931763, 6.1147382177133e-311]}
        float64/values/tail: {failing: 37/2048, ulp: 1.13e+15, at: [0.0, -758.139227274111]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [inf, inf]}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf, inf]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [inf, inf]}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf, inf]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 4/361, ulp: 2.1e+06, at: [1.401298464324817e-45, -inf]}
        float64/edges/specials: {failing: 4/361, ulp: 1.13e+15, at: [5e-324, -inf]}
  logit:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 312/12288, ulp: 1.27e+06, at: [7.35681693770529e-43]}
        float32/values/dense: {failing: 9/16384, ulp: 1420, at: [0.5000507831573486]}
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363]}
        float32/values/near-a-half: {failing: 1398/2048, ulp: 1.05e+06, at: [0.4999997913837433]}
        float64/edges/specials: {failing: 1/19, ulp: 3.18e+14, at: [5e-324]}
        float64/values/binades: {failing: 152/12288, ulp: 3.18e+14, at: [5e-324]}
        float64/values/dense: {failing: 13/16384, ulp: 95.5, at: [0.5001982911421448]}
        float64/values/everyday: {failing: 42/4096, ulp: 674, at: [0.4997320754599828]}
        float64/values/near-a-half: {failing: 1792/2048, ulp: 5.63e+14, at: [0.4999999999999996]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 2.09e+06, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 200/12288, ulp: 2.09e+06, at: [1.401298464324817e-45]}
        float32/values/near-a-half: {failing: 44/2048, ulp: 4.2e+06, at: [0.4999999701976776]}
        float64/values/near-a-half: {failing: 26/2048, ulp: 2.26e+15, at: [0.49999999999999994]}
  logsumexp:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]]}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]]}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]]}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]]}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/table: {failing: 3/5, ulp: inf, at: [[1.0, inf, -inf]]}
        float64/edges/table: {failing: 3/5, ulp: inf, at: [[1.0, inf, -inf]]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]]}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/dominant: {failing: 6/512, ulp: 565000, at: [[-90.03605651855469, 0.0, -188.36651611328125]]}
  mish:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 7/1305, ulp: 1.01e+06, at: [-15.342279434204102]}
        float32/values/binades: {failing: 44/12288, ulp: 1.16e+06, at: [-14.482973098754883]}
        float32/values/dense: {failing: 561/16384, ulp: 1.41e+06, at: [-14.46781063079834]}
        float32/values/everyday: {failing: 1218/4096, ulp: 19800, at: [-9.98789119720459]}
        float32/values/large: {failing: 53/2048, ulp: 941000, at: [-16.000102996826172]}
        float64/gradients/reverse-x-wide: {failing: 5/1305, ulp: 1.71e+14, at: [-33.8247930036735]}
        float64/values/binades: {failing: 9/12288, ulp: 1.3e+11, at: [-27.454909582919612]}
        float64/values/dense: {failing: 926/16384, ulp: 6.22e+14, at: [-34.863957921371075]}
        float64/values/everyday: {failing: 1218/4096, ulp: 20200, at: [-9.919252611264945]}
        float64/values/large: {failing: 33/2048, ulp: 1.3e+14, at: [-33.17821188934808]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1305, ulp: 4.88e+06, at: [-15.588045120239258]}
        float32/values/binades: {failing: 3/12288, ulp: 4.24e+06, at: [-16.228872299194336]}
        float32/values/dense: {failing: 39/16384, ulp: 8.64e+06, at: [-16.625953674316406]}
        float32/values/large: {failing: 15/2048, ulp: 7.85e+06, at: [-16.54416275024414]}
        float64/gradients/reverse-x-wide: {failing: 1/1305, ulp: 7.7e+14, at: [-34.81081238450144]}
        float64/values/dense: {failing: 18/16384, ulp: 4.89e+15, at: [-36.6848088079615]}
        float64/values/large: {failing: 3/2048, ulp: 2.18e+15, at: [-35.5954506960248]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 164/1305, ulp: 1.68e+07, at: [-86.65037536621094]}
        float32/values/binades: {failing: 54/12288, ulp: 1.62e+07, at: [-73.65263366699219]}
        float32/values/dense: {failing: 721/16384, ulp: 1.68e+07, at: [-68.69303131103516]}
        float32/values/large: {failing: 771/2048, ulp: 1.68e+07, at: [-31.166015625]}
        float32/values/last-stretch: {failing: 1000/2048, ulp: 1.68e+07, at: [-89.75438690185547]}
        float64/gradients/reverse-x-wide: {failing: 204/1305, ulp: 8.99e+15, at: [-180.26954801829493]}
        float64/values/binades: {failing: 13/12288, ulp: 7.41e+15, at: [-411.01281235590045]}
        float64/values/dense: {failing: 1254/16384, ulp: 9e+15, at: [-227.93010589951086]}
        float64/values/large: {failing: 927/2048, ulp: 9e+15, at: [-512.2372155938317]}
        float64/values/last-stretch: {failing: 907/2048, ulp: 9e+15, at: [-710.8050960864862]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 4.46e+06, at: [-92.49659729003906]}
        float32/values/dense: {failing: 57/16384, ulp: 7.15e+06, at: [-92.01921081542969]}
        float32/values/large: {failing: 135/2048, ulp: 7.77e+06, at: [-91.93475341796875]}
        float32/values/last-stretch: {failing: 24/2048, ulp: 8.34e+06, at: [-91.86368560791016]}
        float64/values/dense: {failing: 18/16384, ulp: 3.34e+14, at: [-717.5754995315017]}
        float64/values/large: {failing: 45/2048, ulp: 3.1e+15, at: [-715.3435047136521]}
        float64/values/last-stretch: {failing: 117/2048, ulp: 4.46e+15, at: [-714.9793750626416]}
  mod:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-y-wide: {failing: 32/1123, ulp: 1.58e+06, at: [0.13425125181674957, -0.014916805550456047]}
        float64/gradients/reverse-y-wide: {failing: 30/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-y-wide: {failing: 6/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715]}
        float64/gradients/reverse-y-wide: {failing: 2/1123, ulp: 8.45e+14, at: [-3.018089509905428, -0.3353432788783809]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-y-wide: {failing: 11/1123, ulp: 1.26e+07, at: [-2.729596043166016e-25, 1.0593179862641368e+21]}
        float64/gradients/reverse-y-wide: {failing: 14/1123, ulp: 6.76e+15, at: [-5.696312875982719e-46, 4.313248752447331e+297]}
  polygamma:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 512000, at: [30.0, 24.35934829711914]}
        float32/values/binades: {failing: 67/4096, ulp: 1.46e+06, at: [2.0, 579657644638208.0]}
        float32/values/high-n: {failing: 20/2048, ulp: 841000, at: [30.0, 26.22514533996582]}
        float64/gradients/reverse-x-wide: {failing: 1/1134, ulp: 2.01e+09, at: [0.0, 1.9927774602995454e+159]}
        float64/values/binades: {failing: 13/4096, ulp: 1.96e+11, at: [1.0, 1.344335521066067e+160]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 59/1029, ulp: 1.4e+18, at: [0.0, -9.523834228515625]}
        float32/values/binades: {failing: 9/4096, ulp: 7.71e+06, at: [1.0, 3.6757628057460217e+22]}
        float32/values/high-n: {failing: 5/2048, ulp: 7.72e+06, at: [30.0, 27.677915573120117]}
        float64/values/binades: {failing: 2/4096, ulp: 5.5e+15, at: [2.0, 7.339046071768643e+107]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf]}
        float32/gradients/reverse-x-wide: {failing: 44/1029, ulp: inf, at: [0.0, -8.918340682983398]}
        float32/values/high-n: {failing: 433/2048, ulp: inf, at: [100.0, 2.809346914291382]}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 34/1029, ulp: 1.67e+07, at: [30.0, 158.10069274902344]}
        float32/values/binades: {failing: 248/4096, ulp: 1.68e+07, at: [1.0, 2.603611350794246e+33]}
        float32/values/high-n: {failing: 150/2048, ulp: 1.66e+07, at: [30.0, 40.62115478515625]}
        float64/gradients/reverse-x-wide: {failing: 20/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100]}
        float64/values/binades: {failing: 319/4096, ulp: 9e+15, at: [1.0, 1.0893224282771238e+186]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/361, ulp: 2.1e+06, at: [1.0, 3.4028234663852886e+38]}
        float32/values/binades: {failing: 51/4096, ulp: 6.77e+06, at: [2.0, 1.0272882273846034e+19]}
        float32/values/high-n: {failing: 33/2048, ulp: 7.13e+06, at: [30.0, 199.212646484375]}
        float64/edges/specials: {failing: 1/361, ulp: 1.13e+15, at: [1.0, 1.7976931348623157e+308]}
        float64/values/binades: {failing: 14/4096, ulp: 4.24e+15, at: [2.0, 6.914769962523206e+153]}
    hang:
      seen: paddle 3.3.1
      cells:
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [1.0, -768771327007946.5], not_run: 847}
  rsqrt:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 2.02, at: [4.144676208496094]}
        float32/values/near-squares: {failing: 4/2048, ulp: 2.52, at: [1.1922980213572386e-38]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 1020/12288, ulp: inf, at: [8.20958132206555e-39]}
        float32/values/near-squares: {failing: 183/2048, ulp: inf, at: [1.1752393145017804e-38]}
  selu:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 2/1009, ulp: 775000, at: [-16.57012939453125]}
        float32/values/binades: {failing: 350/12288, ulp: 1.56e+06, at: [-5.195472567720572e-07]}
        float32/values/dense: {failing: 2793/16384, ulp: 55300, at: [-1.6657098967698403e-05]}
        float32/values/everyday: {failing: 3/4096, ulp: 36.2, at: [-0.006351742893457413]}
        float32/values/small: {failing: 1255/2048, ulp: 1.59e+06, at: [-1.2969758245162666e-07]}
        float64/edges/specials: {failing: 11/19, ulp: 2.36e+08, at: [3.0]}
        float64/edges/table: {failing: 1/5, ulp: 2.48e+07, at: [-inf]}
        float64/gradients/reverse-x-core: {failing: 256/256, ulp: 3.19e+12, at: [-9.985690617950414]}
        float64/gradients/reverse-x-wide: {failing: 903/1009, ulp: 4.08e+14, at: [-15.297899206304157]}
        float64/values/binades: {failing: 9143/12288, ulp: 8.05e+14, at: [-2.42848357613009e-16]}
        float64/values/dense: {failing: 16384/16384, ulp: 2.99e+08, at: [30.4549999005636]}
        float64/values/everyday: {failing: 4096/4096, ulp: 2.99e+08, at: [7.61376725609388]}
        float64/values/overflow: {failing: 463/512, ulp: 2.99e+08, at: [1.7107748046511665e+308]}
        float64/values/small: {failing: 2048/2048, ulp: 7.69e+07, at: [-1.0321358766877422e-08]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 56/12288, ulp: 2.05e+07, at: [-2.996582537662107e-08]}
        float32/values/small: {failing: 190/2048, ulp: 2.04e+07, at: [-3.012837268556723e-08]}
        float64/gradients/reverse-x-wide: {failing: 98/1009, ulp: 1e+308, at: [-699.9535522791556]}
        float64/values/binades: {failing: 6/12288, ulp: 9.94e+15, at: [-6.307306406106104e-17]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 1.48e+07, at: [-1.1754943508222875e-38]}
        float32/gradients/reverse-x-wide: {failing: 12/1009, ulp: 1.64e+07, at: [-19.707555770874023]}
        float32/values/binades: {failing: 2240/12288, ulp: 1.68e+07, at: [-1.8378448420787635e-27]}
        float32/values/small: {failing: 122/2048, ulp: 1.68e+07, at: [-1.6919566192541424e-08]}
        float64/edges/specials: {failing: 1/19, ulp: 7.92e+15, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.687690156287933e-67]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 438/12288, ulp: 1.45e+07, at: [-1.1508307972009386e-38]}
        float64/values/binades: {failing: 210/12288, ulp: 6.41e+15, at: [-1.8002551035552035e-308]}
  silu:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/1305, ulp: 821000, at: [2.2185378796401083e+37]}
        float64/gradients/reverse-x-wide: {failing: 1/1305, ulp: 4.01e+13, at: [1.0684360879020019e+306]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 257/1305, ulp: 1.26e+07, at: [3.3972354597153865e+38]}
        float64/gradients/reverse-x-wide: {failing: 256/1305, ulp: 6.74e+15, at: [1.7938045164797198e+308]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/gradients/reverse-x-wide: {failing: 178/1305, ulp: inf, at: [-124.58998107910156]}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/gradients/reverse-x-wide: {failing: 171/1305, ulp: inf, at: [-969.6911128076139]}
    spurious-inf:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 64/1305, ulp: inf, at: [-85.27896118164062]}
        float64/gradients/reverse-x-wide: {failing: 40/1305, ulp: inf, at: [-709.1705120398861]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 9.6e+06, at: [-91.72103118896484]}
        float32/values/dense: {failing: 14/16384, ulp: 1.62e+07, at: [-89.79273223876953]}
        float32/values/large: {failing: 32/2048, ulp: 1.64e+07, at: [-91.17936706542969]}
        float32/values/last-stretch: {failing: 534/2048, ulp: 1.68e+07, at: [-89.05392456054688]}
        float64/values/dense: {failing: 2/16384, ulp: 7.45e+15, at: [-713.7708708894597]}
        float64/values/large: {failing: 7/2048, ulp: 7.83e+15, at: [-710.2512798190684]}
        float64/values/last-stretch: {failing: 590/2048, ulp: 8.99e+15, at: [-712.8883362537497]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 574000, at: [-94.5687026977539]}
        float32/values/dense: {failing: 57/16384, ulp: 7.42e+06, at: [-91.98113250732422]}
        float32/values/large: {failing: 137/2048, ulp: 8.24e+06, at: [-91.87506103515625]}
        float32/values/last-stretch: {failing: 25/2048, ulp: 8.38e+06, at: [-91.85804748535156]}
        float64/values/dense: {failing: 20/16384, ulp: 2.2e+15, at: [-715.6875589359893]}
        float64/values/large: {failing: 45/2048, ulp: 2.87e+15, at: [-715.422149806178]}
        float64/values/last-stretch: {failing: 117/2048, ulp: 4.47e+15, at: [-714.9773090568326]}
  sinc:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-core: {failing: 1/512, ulp: 15500, at: [0.0024450430646538734]}
        float32/gradients/reverse-x-wide: {failing: 43/787, ulp: 1e+06, at: [0.00047457547043450177]}
        float32/values/binades: {failing: 682/12288, ulp: 1.4e+06, at: [-2965514.5]}
        float32/values/dense: {failing: 4438/16384, ulp: 980000, at: [646.9993896484375]}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172]}
        float64/gradients/reverse-x-wide: {failing: 34/787, ulp: 6.62e+14, at: [4.5282260450577175e+260]}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8]}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238]}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 10/19, ulp: inf, at: [1.0]}
        float32/edges/table: {failing: 5/8, ulp: inf, at: [1.0]}
        float32/gradients/reverse-x-wide: {failing: 63/787, ulp: 5.53e+13, at: [-6.203400459980912e-08]}
        float32/values/binades: {failing: 4785/12288, ulp: inf, at: [-128210.0]}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0]}
        float64/edges/specials: {failing: 10/19, ulp: inf, at: [1.0]}
        float64/edges/table: {failing: 5/8, ulp: inf, at: [1.0]}
        float64/gradients/reverse-x-wide: {failing: 90/787, ulp: 1.68e+16, at: [1.7983776281383164e+46]}
        float64/values/binades: {failing: 5708/12288, ulp: inf, at: [-1515843865344600.0]}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0]}
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38]}
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [nan]}
        float32/edges/table: {failing: 1/8, ulp: inf, at: [nan]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [nan]}
        float64/edges/table: {failing: 1/8, ulp: inf, at: [nan]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 122/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13]}
        float64/gradients/reverse-x-wide: {failing: 122/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19]}
  softmax:
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 3/6, ulp: inf, at: [[-inf, 1.0, 2.0]]}
        float32/gradients/reverse-x-wide: {failing: 283/1792, ulp: 8.59e+16, at: [[-24.978317260742188, 1384.072021484375, 2301.49267578125]]}
        float32/values/binades: {failing: 414/512, ulp: 1.15e+17, at: [[26.996442794799805, 388.7600402832031, 29623.08203125]]}
        float32/values/dominant: {failing: 127/128, ulp: 1.15e+16, at: [[0.0, -7.859405994415283, -132.92591857910156, 0.0, -29.28597068786621, 0.0, 0.0, -57.555198669433594, 0.0, 0.0, -453.5860595703125, -8.278799057006836, -13.866223335266113, 0.0, -15.247814178466797, -274.43377685546875, 0.0, -5.6020050048828125, -86.08766174316406, 0.0, 0.0, -83.03909301757812, -72.58671569824219, -33.49460220336914]]}
        float32/values/masked: {failing: 128/128, ulp: inf, at: [[-1.1372920274734497, 1.863742470741272, 0.5229943990707397, -inf, -1.6195544004440308, 0.8822154402732849, -1.1133177280426025, 1.9092921018600464, 1.4228167533874512, 1.3607802391052246, -1.8305702209472656, 1.0187228918075562, -0.6316248178482056, -inf, -1.1338632106781006, -1.1928484439849854, 0.21966618299484253, 0.15341170132160187, 1.6787755489349365, 1.832661509513855, -1.2387458086013794, -inf, -inf, 0.5375076532363892, 1.5537174940109253, -inf, -1.0071064233779907, -inf, 1.9184643030166626, -1.5917357206344604, -1.8543643951416016, -1.8858891725540161, 0.7563625574111938, -inf, -inf, -inf, -1.8150233030319214]]}
        float32/values/wide: {failing: 243/256, ulp: 1.15e+17, at: [[-167.81298828125, -826.8396606445312, -810.515869140625, -178.93685913085938, 0.8411359190940857, -54.519351959228516, -258.9008483886719, -43.418521881103516]]}
        float64/edges/specials: {failing: 3/6, ulp: inf, at: [[-inf, 1.0, 2.0]]}
        float64/gradients/reverse-x-wide: {failing: 325/1792, ulp: 2.44e+295, at: [[-4.1386428740720384e-33, -4.45945437331886e-31, 2155730801681715.5]]}
        float64/values/binades: {failing: 440/512, ulp: 3.25e+295, at: [[-2938926569.7614536, 2.0716311903282627e-18, 2.3859523519367064e+27]]}
        float64/values/dominant: {failing: 127/128, ulp: 2.95e+294, at: [[0.0, 0.0, -13.84937874162659, -6.384332619225747, 0.0, -259.06622004009296, 0.0, 0.0, -43.673100236009475, 0.0, -211.92248610471572, -60.592192902319596, 0.0, 0.0, -490.8768945821575, -27.34177955807107, 0.0, -43.22144081994273, -5.5601882250818555, 0.0, -15.779416510127692, -747.7348228062747, 0.0, -248.59348756492727]]}
        float64/values/masked: {failing: 128/128, ulp: inf, at: [[-inf, -0.5775070872080351, 1.386179046916943, -1.2182336445318978, -0.44387153361756404, 1.9439229318642743, 0.13118674922250761, 0.6018478751889846, -inf, 0.03780966069900149, -inf, -inf, -inf, 1.9209215870191487, -1.6409531775613466, -inf, 1.4344439151587465, 1.5163529205114261, -0.5326787207958567, -1.0737021264138749, 1.1311755042085245, -inf, -1.4347699378085395, 0.9049834728916353, -inf, -1.662691627156729, -1.3210932451440978, -1.8952182066170362, -inf, -1.6443211630535157, -inf, -inf, -inf, 1.3030296207485401, 1.95078523154953, 1.8394380955947933, -inf]]}
        float64/values/wide: {failing: 247/256, ulp: 3.25e+295, at: [[-914.7036177858483, -13.698622788572717, -33.45223726568828, -177.77047489798883, -61.356204507560676, -62.90654651737664, -14.951712153953594, 0.7851500484583902]]}
  softplus:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 41/12288, ulp: 521000, at: [-13.339982032775879]}
        float32/values/dense: {failing: 561/16384, ulp: 1.44e+06, at: [-14.645617485046387]}
        float32/values/everyday: {failing: 1214/4096, ulp: 16100, at: [-9.705016136169434]}
        float32/values/large: {failing: 55/2048, ulp: 1.52e+06, at: [-16.037128448486328]}
        float64/values/binades: {failing: 10/12288, ulp: 5.56e+12, at: [-32.4050288371472]}
        float64/values/dense: {failing: 913/16384, ulp: 7.95e+14, at: [-36.13595441371127]}
        float64/values/everyday: {failing: 1194/4096, ulp: 15900, at: [-9.893205816458273]}
        float64/values/large: {failing: 35/2048, ulp: 4.25e+14, at: [-34.512526219341254]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 7.64e+06, at: [-16.54990005493164]}
        float32/values/dense: {failing: 36/16384, ulp: 8.28e+06, at: [-16.62225914001465]}
        float32/values/large: {failing: 13/2048, ulp: 7.63e+06, at: [-16.54810333251953]}
        float64/values/dense: {failing: 16/16384, ulp: 4.04e+15, at: [-36.63851222571273]}
        float64/values/large: {failing: 2/2048, ulp: 3.8e+15, at: [-36.591275567662535]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/second-x-wide: {failing: 61/1559, ulp: 1.66e+07, at: [62.80219650268555]}
        float32/values/binades: {failing: 53/12288, ulp: 1.65e+07, at: [-72.10595703125]}
        float32/values/dense: {failing: 700/16384, ulp: 1.68e+07, at: [-22.874860763549805]}
        float32/values/large: {failing: 723/2048, ulp: 1.68e+07, at: [-85.25765991210938]}
        float32/values/last-stretch: {failing: 228/2048, ulp: 1.68e+07, at: [-86.6469955444336]}
        float64/gradients/second-x-wide: {failing: 132/1559, ulp: 8.99e+15, at: [292.9163068013545]}
        float64/values/binades: {failing: 13/12288, ulp: 8.51e+15, at: [-272.4647186131908]}
        float64/values/dense: {failing: 1249/16384, ulp: 9.01e+15, at: [-337.56286270274427]}
        float64/values/large: {failing: 917/2048, ulp: 9e+15, at: [-415.8893213228274]}
        float64/values/last-stretch: {failing: 159/2048, ulp: 9e+15, at: [-707.7045749290814]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 1.92e+06, at: [-88.81484985351562]}
        float32/values/dense: {failing: 59/16384, ulp: 6.58e+06, at: [-87.58015441894531]}
        float32/values/large: {failing: 136/2048, ulp: 8.38e+06, at: [-87.3387451171875]}
        float32/values/last-stretch: {failing: 796/2048, ulp: 8.37e+06, at: [-87.33961486816406]}
        float64/values/dense: {failing: 20/16384, ulp: 2.2e+15, at: [-709.1166238120043]}
        float64/values/large: {failing: 45/2048, ulp: 2.05e+15, at: [-709.1871336809527]}
        float64/values/last-stretch: {failing: 865/2048, ulp: 4.48e+15, at: [-708.4017492213002]}
  softsign:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
  sqrt:
    spurious-nan:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
    missing-nan:
      seen: paddle 3.3.1
      cells:
        float32/values/binades: {failing: 497/12288, ulp: inf, at: [-9.551113005588449e-39]}
    sign-of-zero:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [-0.0]}
    subnormal:
      seen: paddle 3.3.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 1.19e+07, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 511/12288, ulp: 1.68e+07, at: [1.1739837510777454e-38]}
  tan:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 14.4, at: [5.319372648326541e+255]}
  tanh:
    inaccurate:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 84/784, ulp: 972000, at: [7.5874342918396]}
        float32/gradients/second-x-wide: {failing: 84/784, ulp: 972000, at: [7.5874342918396]}
        float64/gradients/reverse-x-wide: {failing: 171/784, ulp: 7.33e+14, at: [-17.95565314153853]}
        float64/gradients/second-x-wide: {failing: 171/784, ulp: 7.33e+14, at: [-17.95565314153853]}
    wrong-value:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 12/784, ulp: 6.5e+06, at: [7.853099346160889]}
        float32/gradients/second-x-wide: {failing: 12/784, ulp: 6.5e+06, at: [7.853099346160889]}
        float64/gradients/reverse-x-wide: {failing: 16/784, ulp: 5.97e+15, at: [-19.00591645456236]}
        float64/gradients/second-x-wide: {failing: 16/784, ulp: 5.97e+15, at: [-19.00591645456236]}
    spurious-zero:
      seen: paddle 3.3.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float32/gradients/second-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float64/gradients/reverse-x-wide: {failing: 63/784, ulp: 9.01e+15, at: [-19.61095857305516]}
        float64/gradients/second-x-wide: {failing: 63/784, ulp: 9.01e+15, at: [-19.61095857305516]}
