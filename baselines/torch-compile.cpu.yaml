# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
format: 1
backend: torch-compile
device: cpu
instruction_sets: ["AVX2"]
ops:
  arccosh:
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [3.3895313892515355e+38]}
        bfloat16/values/exhaustive: {failing: 8192/65280, ulp: inf, at: [1.8446744073709552e+19]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [3.4028234663852886e+38]}
        float32/values/binades: {failing: 1419/12288, ulp: inf, at: [2.1904464051483705e+19]}
        float32/values/largest: {failing: 256/256, ulp: inf, at: [1.5285630103093644e+38]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [1.7976931348623157e+308]}
        float64/values/binades: {failing: 1500/12288, ulp: inf, at: [2.1887108550800398e+154]}
        float64/values/largest: {failing: 256/256, ulp: inf, at: [6.803613999943393e+307]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 27/812, ulp: 1.59e+07, at: [4.6831465336709684e+20]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 249/3409, ulp: inf, at: [1.887908963793712e+19]}
        float32/agreement/torch-wide: {failing: 439/5263, ulp: inf, at: [1.0765646516442167e+35]}
        float64/agreement/torch-wide: {failing: 475/5263, ulp: inf, at: [4.086791572946149e+286]}
  arcsinh:
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 53/780, ulp: 1.68e+07, at: [2.4423835488171407e+32]}
  arctan2:
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 15/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
        float32/gradients/reverse-y-wide: {failing: 15/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 167/1437, ulp: 1.68e+07, at: [2.0142465339211932e-34, -2.7949881523569397e-30]}
        float32/gradients/reverse-y-wide: {failing: 160/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25]}
  arctanh:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 821/65280, ulp: 23, at: [5.4249539971351624e-08]}
        float32/values/binades: {failing: 781/12288, ulp: 1.39e+06, at: [-1.0939416483779496e-07]}
        float32/values/dense: {failing: 6394/16384, ulp: 32600, at: [1.6748997950344346e-05]}
        float32/values/everyday: {failing: 176/4096, ulp: 588, at: [-0.00037321742274798453]}
        float64/values/binades: {failing: 272/12288, ulp: 7.31e+14, at: [1.0201937528795602e-16]}
        float64/values/dense: {failing: 6430/16384, ulp: 31800, at: [2.1252001203174857e-05]}
        float64/values/everyday: {failing: 174/4096, ulp: 1800, at: [8.05543075961257e-05]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 565/65280, ulp: 128, at: [-5.9371814131736755e-08]}
        float32/values/binades: {failing: 99/12288, ulp: 8.28e+06, at: [6.042367317604658e-08]}
        float64/values/binades: {failing: 15/12288, ulp: 4.44e+15, at: [1.1259430833795353e-16]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 25854/65280, ulp: 256, at: [2.9685907065868378e-08]}
        float32/values/binades: {failing: 4478/12288, ulp: 1.68e+07, at: [8.673076093570696e-19]}
        float64/values/binades: {failing: 5669/12288, ulp: 9.01e+15, at: [1.61556425572532e-27]}
    sign-of-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        bfloat16/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float16/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 128, at: [1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 254/65280, ulp: 129, at: [1.1846779004380866e-38]}
        float32/edges/specials: {failing: 2/19, ulp: 8.39e+06, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 912/12288, ulp: 8.37e+06, at: [-1.1719677029771212e-38]}
        float64/edges/specials: {failing: 2/19, ulp: 4.51e+15, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 291/12288, ulp: 4.35e+15, at: [2.1475516119655095e-308]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 821/3345, ulp: 255, at: [-7.247535904753022e-12]}
        float32/agreement/torch-wide: {failing: 1055/4943, ulp: 1.68e+07, at: [-4.1230251550064382e-25]}
        float64/agreement/torch-wide: {failing: 849/4943, ulp: 9.01e+15, at: [1.61556425572532e-27]}
  cosh:
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 2/65280, ulp: 87.2, at: [89.0]}
        float32/values/binades: {failing: 2/12288, ulp: 7.29e+06, at: [88.84686279296875]}
        float32/values/dense: {failing: 5/16384, ulp: 7.66e+06, at: [-88.80667877197266]}
        float32/values/large: {failing: 13/2048, ulp: 7.7e+06, at: [-88.80236053466797]}
        float32/values/last-stretch: {failing: 236/2048, ulp: 8.37e+06, at: [-88.7259292602539]}
        float32/values/overflow: {failing: 227/512, ulp: 8.38e+06, at: [-88.72390747070312]}
        float64/values/large: {failing: 2/2048, ulp: 3.19e+15, at: [-710.0399926298103]}
        float64/values/last-stretch: {failing: 159/2048, ulp: 4.5e+15, at: [709.7856428011187]}
        float64/values/overflow: {failing: 236/512, ulp: 4.35e+15, at: [-709.8174745185183]}
  digamma:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/near-poles: {failing: 960/2048, ulp: 5.88e+14, at: [-0.9999999999999994]}
  elu:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 394/65280, ulp: 23.1, at: [-2.169981598854065e-07]}
        bfloat16/values/small: {failing: 225/2048, ulp: 23.1, at: [-5.4249539971351624e-08]}
        float32/values/binades: {failing: 358/12288, ulp: 1.53e+06, at: [-2.1676406447568297e-07]}
        float32/values/dense: {failing: 2632/16384, ulp: 16400, at: [-1.5765604985062964e-05]}
        float32/values/everyday: {failing: 3/4096, ulp: 117, at: [-0.0035291851963847876]}
        float32/values/small: {failing: 1224/2048, ulp: 1.51e+06, at: [-1.0854202514565259e-07]}
        float64/values/binades: {failing: 131/12288, ulp: 4.67e+14, at: [-4.210971733990501e-16]}
        float64/values/dense: {failing: 2626/16384, ulp: 16400, at: [-1.989658572934352e-05]}
        float64/values/everyday: {failing: 2/4096, ulp: 473, at: [-0.0005154767830877205]}
        float64/values/small: {failing: 1506/2048, ulp: 3.27e+07, at: [-1.2950652022046447e-08]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 248/65280, ulp: 128, at: [-3.003515303134918e-08]}
        bfloat16/values/small: {failing: 155/2048, ulp: 128, at: [-3.003515303134918e-08]}
        float32/values/binades: {failing: 45/12288, ulp: 8.05e+06, at: [-3.10312735507523e-08]}
        float32/values/small: {failing: 157/2048, ulp: 8.36e+06, at: [-2.9913557852978556e-08]}
        float64/values/binades: {failing: 6/12288, ulp: 3.57e+15, at: [-6.710786041524071e-17]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 12927/65280, ulp: 256, at: [-1.1102230246251565e-16]}
        bfloat16/values/small: {failing: 122/2048, ulp: 256, at: [-1.4901161193847656e-08]}
        float32/values/binades: {failing: 2241/12288, ulp: 1.68e+07, at: [-5.6814077639515126e-14]}
        float32/values/small: {failing: 121/2048, ulp: 1.68e+07, at: [-1.4855937813251785e-08]}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.085170409863096e-165]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 128, at: [-1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 127/65280, ulp: 129, at: [-1.1846779004380866e-38]}
        float32/edges/specials: {failing: 1/19, ulp: 8.39e+06, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 421/12288, ulp: 8.17e+06, at: [-1.1444782908726149e-38]}
        float64/edges/specials: {failing: 1/19, ulp: 4.51e+15, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 140/12288, ulp: 3.57e+15, at: [-1.761874770672498e-308]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 818/4027, ulp: 255, at: [-7.247535904753022e-12]}
        float32/agreement/torch-wide: {failing: 1605/5625, ulp: 1.68e+07, at: [-5.6814077639515126e-14]}
        float64/agreement/torch-wide: {failing: 420/5625, ulp: 9.01e+15, at: [-1.085170409863096e-165]}
  erf:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 526/65280, ulp: 24.3, at: [4.0978193283081055e-07]}
        float16/values/exhaustive: {failing: 50/63488, ulp: 4.69, at: [8.279085159301758e-05]}
        float32/values/binades: {failing: 727/12288, ulp: 1.45e+06, at: [-7.596016189381771e-07]}
        float32/values/dense: {failing: 6895/16384, ulp: 158000, at: [-1.5856723621254787e-05]}
        float32/values/everyday: {failing: 51/4096, ulp: 311, at: [-0.01183999516069889]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 536/65280, ulp: 227, at: [1.825392246246338e-07]}
        float32/values/binades: {failing: 93/12288, ulp: 1.49e+07, at: [1.8285103919879475e-07]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 145, at: [1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 26504/65280, ulp: 256, at: [3.2887328416109085e-09]}
        float32/edges/specials: {failing: 2/19, ulp: 9.47e+06, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 4596/12288, ulp: 1.68e+07, at: [-8.947735706526991e-29]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 248/65280, ulp: 144, at: [1.1663108012064884e-38]}
        float16/values/exhaustive: {failing: 40/63488, ulp: 4.93, at: [3.439188003540039e-05]}
        float32/values/binades: {failing: 849/12288, ulp: 9.32e+06, at: [1.1562542426474149e-38]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-core: {failing: 2035/3414, ulp: 1.65e+07, at: [1.0343445921989769e-07]}
        float32/agreement/torch-wide: {failing: 1256/3577, ulp: 1.68e+07, at: [4.02898173807939e-13]}
  erfcx:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 32/1423, ulp: 1.28e+06, at: [1015.0696411132812]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 43/1423, ulp: 1.28e+38, at: [1.5399898156439177e+38]}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 30/1423, ulp: inf, at: [3.00811073827416e+38]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 26/1423, ulp: 1.68e+07, at: [3774.784912109375]}
  erfinv:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/near-the-ends: {failing: 371/2048, ulp: 127, at: [0.9999999403953552]}
        float32/values/tails: {failing: 1347/4096, ulp: 108, at: [0.9999998807907104]}
        float64/values/dense: {failing: 1/12288, ulp: 46, at: [0.9996341590261212]}
        float64/values/near-the-ends: {failing: 835/2048, ulp: 4.1e+11, at: [0.9999999999999999]}
        float64/values/tails: {failing: 3283/4096, ulp: 3.91e+11, at: [0.9999999999999998]}
  expit:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 5/65280, ulp: 24.3, at: [-89.0]}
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
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 787/65280, ulp: 23.1, at: [-2.169981598854065e-07]}
        bfloat16/values/small: {failing: 230/2048, ulp: 23.1, at: [-2.169981598854065e-07]}
        float32/gradients/reverse-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496]}
        float32/values/binades: {failing: 817/12288, ulp: 1.5e+06, at: [-1.0861506893888873e-07]}
        float32/values/dense: {failing: 7035/16384, ulp: 32500, at: [2.604632027214393e-05]}
        float32/values/everyday: {failing: 38/4096, ulp: 4250, at: [-3.750745963770896e-05]}
        float32/values/small: {failing: 1426/2048, ulp: 1.45e+06, at: [4.3569826857492444e-07]}
        float64/values/binades: {failing: 278/12288, ulp: 6.55e+14, at: [-2.0590572646702536e-16]}
        float64/values/dense: {failing: 7014/16384, ulp: 32700, at: [2.4453468684180148e-05]}
        float64/values/everyday: {failing: 41/4096, ulp: 12900, at: [5.8118506133908454e-05]}
        float64/values/small: {failing: 1739/2048, ulp: 6.43e+07, at: [1.0281999314904128e-08]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 496/65280, ulp: 128, at: [-3.003515303134918e-08]}
        bfloat16/values/small: {failing: 154/2048, ulp: 127, at: [6.007030606269836e-08]}
        float32/gradients/reverse-x-wide: {failing: 4/991, ulp: 1.04e+07, at: [-17.163949966430664]}
        float32/values/binades: {failing: 89/12288, ulp: 8.37e+06, at: [-2.988416270000016e-08]}
        float32/values/small: {failing: 156/2048, ulp: 8.39e+06, at: [5.964756155663054e-08]}
        float64/values/binades: {failing: 12/12288, ulp: 4.23e+15, at: [1.1800306609874653e-16]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 25982/65280, ulp: 256, at: [-1.1102230246251565e-16]}
        bfloat16/values/small: {failing: 160/2048, ulp: 256, at: [5.9371814131736755e-08]}
        float32/gradients/reverse-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344]}
        float32/values/binades: {failing: 4503/12288, ulp: 1.68e+07, at: [-2.0187755362581203e-28]}
        float32/values/small: {failing: 160/2048, ulp: 1.68e+07, at: [-2.9717103444681925e-08]}
        float64/values/binades: {failing: 5671/12288, ulp: 9.01e+15, at: [1.1210291395122114e-44]}
    sign-of-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 128, at: [1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 254/65280, ulp: 129, at: [1.1846779004380866e-38]}
        float32/edges/specials: {failing: 2/19, ulp: 8.39e+06, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 940/12288, ulp: 8.33e+06, at: [1.1665078237705725e-38]}
        float64/edges/specials: {failing: 2/19, ulp: 4.51e+15, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 296/12288, ulp: 4.47e+15, at: [2.2038682656251904e-308]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-core: {failing: 456/3414, ulp: 255, at: [5.9371814131736755e-08]}
        bfloat16/agreement/torch-wide: {failing: 820/1979, ulp: 255, at: [-7.247535904753022e-12]}
        float32/agreement/torch-core: {failing: 1071/3414, ulp: 1.68e+07, at: [-2.9717103444681925e-08]}
        float32/agreement/torch-wide: {failing: 1082/8185, ulp: 1.68e+07, at: [1.5362794646995641e-33]}
        float64/agreement/torch-wide: {failing: 854/8185, ulp: 8.99e+15, at: [1.9862261710204226e-59]}
  fmod:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-y-wide: {failing: 33/1134, ulp: 1.58e+06, at: [1.2898976802825928, 0.11726342886686325]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-y-wide: {failing: 7/1134, ulp: 3.15e+06, at: [0.1593160182237625, -0.03186320513486862]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: inf, at: [3.3895313892515355e+38, 0.5]}
        bfloat16/values/binades: {failing: 510/4096, ulp: inf, at: [1.9439527179403237e+27, 3.979039320256561e-12]}
        bfloat16/values/large-quotient: {failing: 51/4096, ulp: inf, at: [2.774763441201012e+37, 0.064453125]}
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [3.4028234663852886e+38, 0.5]}
        float32/values/binades: {failing: 423/4096, ulp: inf, at: [-39132483584.0, 1.031068262439581e-28]}
        float32/values/large-quotient: {failing: 56/4096, ulp: inf, at: [2.6175202070908776e+38, 0.6292111277580261]}
        float64/edges/specials: {failing: 8/361, ulp: inf, at: [1.7976931348623157e+308, 0.5]}
        float64/values/binades: {failing: 473/4096, ulp: inf, at: [2.7481833437625343e+294, 7.849412446641225e-15]}
        float64/values/large-quotient: {failing: 8/4096, ulp: inf, at: [-1.9959488450364309e+307, -0.06889044821948523]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 9.183549615799121e-41]}
        bfloat16/values/binades: {failing: 48/4096, ulp: inf, at: [8.0625, -6.979497708007332e-39]}
        float32/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 1.401298464324817e-45]}
        float32/values/binades: {failing: 171/4096, ulp: inf, at: [-1.3410069942474365, 5.493356226861505e-40]}
        float64/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 5e-324]}
        float64/values/binades: {failing: 53/4096, ulp: inf, at: [387.31704643399166, 1.507337e-317]}
  gammainc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 52, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 391/4096, ulp: 98, at: [1.157494813980512e-32, 0.039731595665216446]}
        float32/values/tiny-a: {failing: 368/1024, ulp: 117, at: [1.4948130971962517e-36, 0.6939285397529602]}
        float64/edges/specials: {failing: 3/361, ulp: 124, at: [2.2250738585072014e-308, 5e-324]}
        float64/values/binades: {failing: 815/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547]}
        float64/values/everyday: {failing: 21/2048, ulp: 1.14e+07, at: [24.069489125609312, 17.95082372178254]}
        float64/values/ridge: {failing: 1270/2048, ulp: 6.68e+14, at: [45968881.699070364, 45917689.476513326]}
        float64/values/tiny-a: {failing: 617/1024, ulp: 466, at: [1.3922065282708176e-274, 1.498491479444372e-06]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/huge-ridge: {failing: 4/1024, ulp: 5.97e+38, at: [9.128568158578278e+17, 9.128567471383511e+17]}
        float64/values/huge-ridge: {failing: 22/1024, ulp: 8.78e+15, at: [5.158050194228104e+16, 5.1580498173344664e+16]}
        float64/values/ridge: {failing: 4/2048, ulp: 1.98e+15, at: [43158977.09449522, 43128622.18467178]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.0]}
        bfloat16/values/binades: {failing: 30/4096, ulp: inf, at: [8.241213573866478e+37, 248.0]}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.0]}
        float32/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27]}
        float32/values/binades: {failing: 31/4096, ulp: inf, at: [1.414936489579595e+38, 16.34007453918457]}
        float32/values/huge-ridge: {failing: 10/1024, ulp: inf, at: [1.326586011844608e+16, 1.3265861192187904e+16]}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0]}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103]}
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0]}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0]}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: 128, at: [9.183549615799121e-41, 1.0]}
        float32/edges/specials: {failing: 1/361, ulp: 8.39e+06, at: [1.401298464324817e-45, 1.0]}
        float64/edges/specials: {failing: 1/361, ulp: 4.51e+15, at: [5e-324, 1.0]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: 128, at: [9.183549615799121e-41, 0.5]}
        bfloat16/values/binades: {failing: 42/4096, ulp: 256, at: [2.663229388581745e-39, 1.0058283805847168e-07]}
        float32/edges/specials: {failing: 3/361, ulp: 8.39e+06, at: [1.401298464324817e-45, 0.5]}
        float32/values/binades: {failing: 186/4096, ulp: 1.68e+07, at: [1.7233266605159103e-39, 6.334094138082946e-08]}
        float32/values/everyday: {failing: 14/2048, ulp: 70000, at: [18.873933792114258, 0.059997912496328354]}
        float64/edges/specials: {failing: 3/361, ulp: 4.51e+15, at: [5e-324, 0.5]}
        float64/values/binades: {failing: 53/4096, ulp: 4.51e+15, at: [3.5517724e-315, 0.0001240808129141701]}
  gammaincc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 426/4096, ulp: 21.7, at: [2.032879073410321e-18, 0.0009765625]}
        bfloat16/values/tiny-a: {failing: 370/1024, ulp: 24.5, at: [6.586680409804347e-32, 0.00156402587890625]}
        float32/edges/specials: {failing: 2/361, ulp: 75700, at: [1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 882/4096, ulp: 1.36e+06, at: [3.103361959128266e-17, 0.0014868619618937373]}
        float32/values/tiny-a: {failing: 431/1024, ulp: 1.59e+06, at: [5.150955119597021e-31, 0.001617163303308189]}
        float64/edges/specials: {failing: 2/361, ulp: 5.08e+12, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 1011/4096, ulp: 5.47e+14, at: [6.799553155431615e-174, 9.509157480350677e-05]}
        float64/values/everyday: {failing: 36/2048, ulp: 1.25e+07, at: [23.857367574866696, 30.220144853644335]}
        float64/values/huge-ridge: {failing: 10/1024, ulp: 2.03e+09, at: [5.648747124737104e+21, 5.648747124357835e+21]}
        float64/values/ridge: {failing: 1246/2048, ulp: 1.09e+09, at: [52284417.555409744, 52249086.99332375]}
        float64/values/tiny-a: {failing: 494/1024, ulp: 8.49e+14, at: [4.224807106079241e-173, 0.001231464847290923]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 74.4, at: [1.1754943508222875e-38, 0.5]}
        bfloat16/values/binades: {failing: 54/4096, ulp: 593, at: [5.684341886080802e-14, 1.0703125]}
        bfloat16/values/tiny-a: {failing: 303/1024, ulp: 725, at: [2.659683454378503e-19, 1.0859375]}
        float32/edges/specials: {failing: 2/361, ulp: 4.85e+06, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 44/4096, ulp: 2.74e+07, at: [6.427770100035646e-13, 0.8890047073364258]}
        float32/values/tiny-a: {failing: 306/1024, ulp: 4.32e+07, at: [7.916183577790295e-15, 1.0148261785507202]}
        float64/edges/specials: {failing: 2/361, ulp: 2.6e+15, at: [2.2250738585072014e-308, 1.0]}
        float64/values/binades: {failing: 10/4096, ulp: 1.83e+16, at: [1.7653261522239768e-87, 0.9576781460562097]}
        float64/values/tiny-a: {failing: 340/1024, ulp: 2.56e+16, at: [2.755771504566296e-44, 1.0690067107939525]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.0]}
        bfloat16/values/binades: {failing: 32/4096, ulp: inf, at: [1.2893511559113684e+38, 334.0]}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.0]}
        float32/gradients/reverse-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875]}
        float32/values/binades: {failing: 34/4096, ulp: inf, at: [2.5683684241296763e+38, 8.553098678588867]}
        float32/values/huge-ridge: {failing: 9/1024, ulp: inf, at: [3207413930917888.0, 3207414199353344.0]}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0]}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81]}
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0]}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0]}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: 6.26, at: [1.1754943508222875e-38, 2.0]}
        bfloat16/values/binades: {failing: 25/4096, ulp: 18.3, at: [2.938735877055719e-39, 0.009521484375]}
        float32/edges/specials: {failing: 2/361, ulp: 411000, at: [1.1754943508222875e-38, 2.0]}
        float32/values/binades: {failing: 162/4096, ulp: 892000, at: [4.32918128477434e-39, 8.438670192845166e-05]}
        float32/values/tiny-a: {failing: 17/1024, ulp: 99600, at: [2.441090710977088e-33, 13.975496292114258]}
        float64/edges/specials: {failing: 2/361, ulp: 2.21e+14, at: [2.2250738585072014e-308, 2.0]}
        float64/values/binades: {failing: 43/4096, ulp: 9.98e+13, at: [6.831330468310363e-309, 1.3520750635234764e-15]}
        float64/values/tiny-a: {failing: 1/1024, ulp: 805000, at: [1.6448308027843634e-281, 79.920012311529]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-core: {failing: 1/12288, ulp: 5090, at: [1042.7861328125, 1510.9112548828125]}
  gammaln:
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: 2.23, at: [4.0499915496571656e+36]}
        float32/values/before-overflow: {failing: 123/512, ulp: 199000, at: [4.037306803925982e+36]}
        float64/values/before-overflow: {failing: 62/512, ulp: 1.28e+13, at: [2.5563770388733895e+305]}
  gelu:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 373, at: [-3.0]}
        float32/gradients/reverse-x-wide: {failing: 40/1038, ulp: 454000, at: [-5.872193336486816]}
        float32/values/binades: {failing: 23/12288, ulp: 747000, at: [-5.2039289474487305]}
        float32/values/dense: {failing: 297/16384, ulp: 1.16e+06, at: [-5.109104156494141]}
        float32/values/everyday: {failing: 542/4096, ulp: 1.33e+06, at: [-5.106581687927246]}
        float32/values/left-tail: {failing: 390/2048, ulp: 1.28e+06, at: [-5.105897903442383]}
        float64/values/binades: {failing: 5/12288, ulp: 7.86e+13, at: [-8.075173778440261]}
        float64/values/dense: {failing: 375/16384, ulp: 8.24e+14, at: [-8.137308622605733]}
        float64/values/everyday: {failing: 996/4096, ulp: 7.13e+14, at: [-8.135702846750394]}
        float64/values/left-tail: {failing: 272/2048, ulp: 6.17e+14, at: [-8.30047498439005]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 13/4096, ulp: 166, at: [-5.53125]}
        bfloat16/values/exhaustive: {failing: 2/65280, ulp: 166, at: [-5.53125]}
        float32/values/binades: {failing: 2/12288, ulp: 8.86e+06, at: [-5.505774974822998]}
        float32/values/dense: {failing: 20/16384, ulp: 1.11e+07, at: [-5.534643173217773]}
        float32/values/everyday: {failing: 53/4096, ulp: 1.16e+07, at: [-5.542196273803711]}
        float32/values/left-tail: {failing: 40/2048, ulp: 1.13e+07, at: [-5.537524700164795]}
        float64/values/dense: {failing: 9/16384, ulp: 4.57e+15, at: [-8.370736488251966]}
        float64/values/everyday: {failing: 33/4096, ulp: 4.54e+15, at: [-8.37004131385049]}
        float64/values/left-tail: {failing: 10/2048, ulp: 4.52e+15, at: [-8.369636628249687]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 749/4096, ulp: 255, at: [-8.625]}
        bfloat16/values/exhaustive: {failing: 102/65280, ulp: 255, at: [-8.625]}
        float32/values/binades: {failing: 27/12288, ulp: 1.62e+07, at: [-10.51251220703125]}
        float32/values/dense: {failing: 364/16384, ulp: 1.68e+07, at: [-9.613231658935547]}
        float32/values/everyday: {failing: 912/4096, ulp: 1.68e+07, at: [-7.689403057098389]}
        float32/values/left-tail: {failing: 1298/2048, ulp: 1.68e+07, at: [-8.128000259399414]}
        float64/values/binades: {failing: 5/12288, ulp: 7.76e+15, at: [-10.256123548408024]}
        float64/values/dense: {failing: 635/16384, ulp: 9e+15, at: [-11.871821494095272]}
        float64/values/everyday: {failing: 333/4096, ulp: 8.98e+15, at: [-9.320344818751717]}
        float64/values/left-tail: {failing: 1664/2048, ulp: 9.01e+15, at: [-10.37603111975261]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 6e+06, at: [-13.171724319458008]}
        float32/values/dense: {failing: 31/16384, ulp: 7.89e+06, at: [-13.1510009765625]}
        float32/values/left-tail: {failing: 165/2048, ulp: 7.85e+06, at: [-13.151387214660645]}
        float64/values/dense: {failing: 9/16384, ulp: 3.45e+13, at: [-37.74516450547069]}
        float64/values/left-tail: {failing: 49/2048, ulp: 2.44e+15, at: [-37.6321607434644]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-core: {failing: 298/1366, ulp: inf, at: [-6.517848968505859]}
        float32/agreement/torch-wide: {failing: 1514/5881, ulp: inf, at: [-6.299487113952637]}
  gelu_tanh:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 176, at: [-3.0]}
        float32/gradients/reverse-x-wide: {failing: 10/1038, ulp: 1.32e+06, at: [-4.844013214111328]}
        float32/values/binades: {failing: 12/12288, ulp: 586000, at: [-4.743468761444092]}
        float32/values/dense: {failing: 173/16384, ulp: 1.41e+06, at: [-4.9164347648620605]}
        float32/values/everyday: {failing: 336/4096, ulp: 1.17e+06, at: [-4.810135364532471]}
        float32/values/left-tail: {failing: 424/2048, ulp: 1.34e+06, at: [-4.915729522705078]}
        float64/values/binades: {failing: 4/12288, ulp: 7.29e+12, at: [-6.683421105743194]}
        float64/values/dense: {failing: 325/16384, ulp: 5.75e+14, at: [-7.039014913667366]}
        float64/values/everyday: {failing: 774/4096, ulp: 6.94e+14, at: [-7.025941836095304]}
        float64/values/left-tail: {failing: 405/2048, ulp: 6.09e+14, at: [-7.083391143582278]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 6/4096, ulp: 74, at: [-5.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: 74, at: [-5.0]}
        float32/gradients/reverse-x-wide: {failing: 2/1038, ulp: 3.11e+06, at: [-5.000570297241211]}
        float32/values/binades: {failing: 1/12288, ulp: 1.1e+06, at: [-4.978037357330322]}
        float32/values/dense: {failing: 8/16384, ulp: 5.11e+06, at: [-5.0022993087768555]}
        float32/values/everyday: {failing: 24/4096, ulp: 5.23e+06, at: [-5.0038228034973145]}
        float32/values/left-tail: {failing: 29/2048, ulp: 4.86e+06, at: [-5.007248401641846]}
        float64/values/dense: {failing: 4/16384, ulp: 1.68e+15, at: [-7.11706291945948]}
        float64/values/everyday: {failing: 14/4096, ulp: 1.94e+15, at: [-7.111700531462617]}
        float64/values/left-tail: {failing: 7/2048, ulp: 1.74e+15, at: [-7.11619396988451]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/gradients/reverse-x-wide: {failing: 315/1038, ulp: inf, at: [3.814149541759602e+19]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 440/4096, ulp: 256, at: [-6.1875]}
        bfloat16/values/exhaustive: {failing: 69/65280, ulp: 256, at: [-6.1875]}
        float32/gradients/reverse-x-wide: {failing: 167/1038, ulp: 1.68e+07, at: [-7.2606706619262695]}
        float32/values/binades: {failing: 22/12288, ulp: 1.61e+07, at: [-6.333019733428955]}
        float32/values/dense: {failing: 292/16384, ulp: 1.68e+07, at: [-5.095545291900635]}
        float32/values/everyday: {failing: 1012/4096, ulp: 1.68e+07, at: [-9.5371732711792]}
        float32/values/left-tail: {failing: 1290/2048, ulp: 1.68e+07, at: [-6.722497463226318]}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138]}
        float64/values/dense: {failing: 457/16384, ulp: 9.01e+15, at: [-19.22959765021312]}
        float64/values/everyday: {failing: 585/4096, ulp: 8.98e+15, at: [-8.941058792718529]}
        float64/values/left-tail: {failing: 1512/2048, ulp: 9.01e+15, at: [-19.55901022407548]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float16/values/everyday: {failing: 7/4096, ulp: 2.52, at: [-5.0625]}
        float16/values/exhaustive: {failing: 9/63488, ulp: 2.52, at: [-5.0625]}
        float32/values/binades: {failing: 1/12288, ulp: 88000, at: [-10.292488098144531]}
        float32/values/dense: {failing: 22/16384, ulp: 6.07e+06, at: [-10.114500045776367]}
        float32/values/left-tail: {failing: 137/2048, ulp: 8.2e+06, at: [-10.101612091064453]}
        float64/values/dense: {failing: 8/16384, ulp: 1.39e+15, at: [-21.188991853157848]}
        float64/values/left-tail: {failing: 37/2048, ulp: 4.19e+15, at: [-21.177625361295718]}
  i0:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0]}
        float32/gradients/reverse-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289]}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125]}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211]}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516]}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594]}
  i0e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 930000, at: [1026425.625]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 307/784, ulp: 7.26e+24, at: [2.658852874175127e+24]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 10/784, ulp: 1.5e+07, at: [5.845845975128535e+23]}
  i1:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/gradients/reverse-x-wide: {failing: 97/590, ulp: inf, at: [90.21517181396484]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0]}
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578]}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672]}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836]}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067]}
    sign-of-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
  i1e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 279000, at: [398046.09375]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 311/784, ulp: 7.26e+24, at: [-4.23908311718629e+24]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 1.59e+07, at: [8184290344960.0]}
    sign-of-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
  j0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/large: {failing: 1190/2048, ulp: 1.59e+06, at: [1313201.0]}
        float32/values/later-waves: {failing: 23/2048, ulp: 3790, at: [65.1841049194336]}
        float64/edges/specials: {failing: 4/19, ulp: 99700, at: [3.0]}
        float64/values/binades: {failing: 20/12288, ulp: 3.97e+10, at: [-5.58857257626793]}
        float64/values/dense: {failing: 2008/16384, ulp: 1.45e+12, at: [-5.5217381591037995]}
        float64/values/everyday: {failing: 3332/4096, ulp: 1.46e+12, at: [5.5182787814712615]}
        float64/values/first-waves: {failing: 2078/4096, ulp: 7.21e+11, at: [5.523450048301184]}
        float64/values/large: {failing: 2040/2048, ulp: 5.24e+11, at: [405614460.4805897]}
        float64/values/later-waves: {failing: 1051/2048, ulp: 1.02e+06, at: [1466.337799419077]}
        float64/values/near-zeros: {failing: 316/1024, ulp: 7.43e+14, at: [5.520073066496209]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 3/12288, ulp: 3.82e+06, at: [-17203736.0]}
        float32/values/huge: {failing: 231/256, ulp: 4.74e+10, at: [188441992101888.0]}
        float32/values/large: {failing: 854/2048, ulp: 4.02e+11, at: [40045664.0]}
        float64/values/huge: {failing: 231/256, ulp: 7.55e+17, at: [5.066877028237711e+184]}
        float64/values/near-zeros: {failing: 390/1024, ulp: 5.11e+25, at: [5.520078110286311]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
  j1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 202, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 199/12288, ulp: 364, at: [-4.0780901799636835e-38]}
        float32/values/large: {failing: 1142/2048, ulp: 1.55e+06, at: [10607678.0]}
        float32/values/later-waves: {failing: 430/2048, ulp: 38100, at: [371.4902648925781]}
        float64/edges/specials: {failing: 6/19, ulp: 42500, at: [3.0]}
        float64/values/binades: {failing: 44/12288, ulp: 3.31e+09, at: [-5.211147218949075]}
        float64/values/dense: {failing: 2063/16384, ulp: 5.97e+10, at: [-7.007896108857793]}
        float64/values/everyday: {failing: 3344/4096, ulp: 2.37e+11, at: [7.012854197707344]}
        float64/values/first-waves: {failing: 2093/4096, ulp: 1.19e+11, at: [7.009981451995464]}
        float64/values/large: {failing: 2046/2048, ulp: 5.26e+09, at: [73147650.31795615]}
        float64/values/later-waves: {failing: 1041/2048, ulp: 392000, at: [597.6870306794367]}
        float64/values/near-zeros: {failing: 401/1024, ulp: 6.51e+14, at: [10.173468121746945]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 1.88e+07, at: [-100078424.0]}
        float32/values/huge: {failing: 251/256, ulp: 6.27e+08, at: [1051838720.0]}
        float32/values/large: {failing: 900/2048, ulp: 2.34e+10, at: [185999728.0]}
        float64/values/huge: {failing: 246/256, ulp: 2.95e+17, at: [3.7706380593164334e+38]}
        float64/values/near-zeros: {failing: 370/1024, ulp: 4.15e+24, at: [7.015586669815619]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 776/12288, ulp: 379, at: [-5.943027298869481e-39]}
        float64/values/binades: {failing: 273/12288, ulp: 372, at: [-1.00041505e-316]}
  k0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/binades: {failing: 52/12288, ulp: 2.54e+12, at: [1.5e-323]}
        float64/values/near-the-pole: {failing: 337/1024, ulp: 2.54e+12, at: [1.5e-323]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324]}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324]}
  k0e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 124/12288, ulp: 37800, at: [4.203895392974451e-45]}
        float32/values/near-the-pole: {failing: 212/1024, ulp: 37800, at: [4.203895392974451e-45]}
        float64/values/binades: {failing: 61/12288, ulp: 2.54e+12, at: [1.5e-323]}
        float64/values/near-the-pole: {failing: 328/1024, ulp: 2.54e+12, at: [1.5e-323]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 13/12288, ulp: inf, at: [1.401298464324817e-45]}
        float32/values/near-the-pole: {failing: 21/1024, ulp: inf, at: [1.401298464324817e-45]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324]}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324]}
  k1:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 13/12288, ulp: inf, at: [1.401298464324817e-45]}
        float32/values/near-the-pole: {failing: 20/1024, ulp: inf, at: [1.401298464324817e-45]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324]}
        float64/values/near-the-pole: {failing: 10/1024, ulp: inf, at: [5e-324]}
  k1e:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 13/12288, ulp: inf, at: [1.401298464324817e-45]}
        float32/values/near-the-pole: {failing: 21/1024, ulp: inf, at: [1.401298464324817e-45]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324]}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324]}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324]}
  log_ndtr:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 39/1751, ulp: 706000, at: [-778.7025146484375]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 38/1751, ulp: 1.62e+07, at: [-2689676.25]}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 9/1751, ulp: inf, at: [-16287838.0]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 220/1751, ulp: 1.68e+07, at: [-2.4552503666563613e+19]}
  log_softmax:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]]}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]]}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]]}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 2/512, ulp: 59.2, at: [[-38.75, -15.5625, 0.0]]}
        float32/gradients/reverse-x-wide: {failing: 3/1792, ulp: 6.18e+06, at: [[0.0, -16.114089965820312, -203.45884704589844]]}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]]}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 5/512, ulp: 193, at: [[34.25, 1.2223608791828156e-08, -2.1296530083834254e+32]]}
        bfloat16/values/dominant: {failing: 78/512, ulp: 256, at: [[-648.0, 0.0, -22.875]]}
        float32/gradients/reverse-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]]}
        float32/values/binades: {failing: 5/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]]}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]]}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 1/512, ulp: 582000, at: [[-1.1854569145167571e-14, 0.0021848073229193687, 90.69963073730469]]}
        float32/values/dominant: {failing: 8/512, ulp: 3.13e+06, at: [[-101.5957260131836, -140.3201446533203, -13.271347045898438]]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 86/1431, ulp: 254, at: [[-6.25, 0.0, -11.8125]]}
        float16/agreement/torch-wide: {failing: 129/1431, ulp: 2040, at: [[-211.25, 0.5498046875, 8.1796875]]}
  logit:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 19, at: [0.49469730257987976]}
        float32/values/dense: {failing: 9/16384, ulp: 1420, at: [0.5000507831573486]}
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363]}
        float32/values/near-a-half: {failing: 1398/2048, ulp: 1.05e+06, at: [0.4999997913837433]}
        float64/values/dense: {failing: 13/16384, ulp: 95.5, at: [0.5001982911421448]}
        float64/values/everyday: {failing: 42/4096, ulp: 674, at: [0.4997320754599828]}
        float64/values/near-a-half: {failing: 1792/2048, ulp: 5.63e+14, at: [0.4999999999999996]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/near-a-half: {failing: 44/2048, ulp: 4.2e+06, at: [0.4999999701976776]}
        float64/values/near-a-half: {failing: 26/2048, ulp: 2.26e+15, at: [0.49999999999999994]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-core: {failing: 39/1366, ulp: 64, at: [0.498046875]}
        bfloat16/agreement/torch-wide: {failing: 576/6075, ulp: 64, at: [0.498046875]}
        float16/agreement/torch-core: {failing: 46/1366, ulp: 59, at: [0.497802734375]}
        float16/agreement/torch-wide: {failing: 1096/6144, ulp: 512, at: [0.499755859375]}
  logsumexp:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 8/512, ulp: 17.1, at: [[0.0, -30.75, -14.625]]}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]]}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]]}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]]}
        bfloat16/values/dominant: {failing: 6/512, ulp: 90, at: [[-16.375, 0.0, -77.5]]}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]]}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]]}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 76/512, ulp: 256, at: [[0.0, -30.5, -400.0]]}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]]}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 2/512, ulp: 66, at: [[0.0, -386.0, -88.0]]}
        float32/values/dominant: {failing: 6/512, ulp: 565000, at: [[-90.03605651855469, 0.0, -188.36651611328125]]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 87/4137, ulp: 251, at: [[-5.5625, -32.5, 0.0]]}
        float16/agreement/torch-wide: {failing: 85/4137, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]]}
  mish:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 37.1, at: [-94.4685287475586]}
        float32/values/dense: {failing: 37/16384, ulp: 129, at: [-94.76521301269531]}
        float32/values/large: {failing: 100/2048, ulp: 145, at: [-99.30009460449219]}
        float32/values/last-stretch: {failing: 237/2048, ulp: 136, at: [-91.6505126953125]}
        float64/values/dense: {failing: 17/16384, ulp: 1020, at: [-731.1215146638139]}
        float64/values/large: {failing: 42/2048, ulp: 1080, at: [-719.2763622998718]}
        float64/values/last-stretch: {failing: 478/2048, ulp: 1070, at: [-715.6094967843352]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1305, ulp: 8.67e+06, at: [-88.7295150756836]}
        float32/values/dense: {failing: 6/16384, ulp: 148, at: [-100.92388916015625]}
        float32/values/large: {failing: 10/2048, ulp: 137, at: [-102.29930114746094]}
        float64/values/dense: {failing: 1/16384, ulp: 964, at: [-742.7728579122727]}
        float64/values/large: {failing: 2/2048, ulp: 643, at: [-742.4750613957563]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/dense: {failing: 9/16384, ulp: 121, at: [-103.11951446533203]}
        float32/values/large: {failing: 23/2048, ulp: 150, at: [-102.90838623046875]}
        float64/values/dense: {failing: 2/16384, ulp: 855, at: [-744.3025356091548]}
        float64/values/large: {failing: 6/2048, ulp: 803, at: [-744.3648182811369]}
  mod:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 33/4096, ulp: 20, at: [2.3121946948162904e+33, 7.011769753764849e+26]}
        bfloat16/values/large-quotient: {failing: 104/4096, ulp: 22, at: [-11075584.0, -2.453125]}
        float16/values/binades: {failing: 191/4096, ulp: 148, at: [18640.0, 0.0289764404296875]}
        float16/values/large-quotient: {failing: 852/4096, ulp: 164, at: [-17664.0, 0.0171661376953125]}
        float32/gradients/reverse-y-wide: {failing: 32/1123, ulp: 1.58e+06, at: [0.13425125181674957, -0.014916805550456047]}
        float32/values/binades: {failing: 269/4096, ulp: 1.5e+06, at: [2.866840359665681e+34, 6.752668262245051e+27]}
        float32/values/everyday: {failing: 2552/4096, ulp: 57400, at: [79.18544006347656, 7.1985955238342285]}
        float32/values/large-quotient: {failing: 471/4096, ulp: 1.45e+06, at: [8790.60546875, 0.03128863498568535]}
        float32/values/near-multiples: {failing: 1846/4096, ulp: 1.51e+06, at: [375.3997802734375, -7.987231731414795]}
        float64/values/binades: {failing: 93/4096, ulp: 4.75e+14, at: [-7.762225962622435e+165, 3.526417971008012e+150]}
        float64/values/everyday: {failing: 2581/4096, ulp: 111000, at: [57.44401538979445, -0.22977659206086237]}
        float64/values/large-quotient: {failing: 173/4096, ulp: 3.27e+14, at: [441456749583.9731, -0.014080072921239159]}
        float64/values/near-multiples: {failing: 1741/4096, ulp: 7.75e+14, at: [5.855384326281385, -0.17743588867519358]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 130/4096, ulp: 1.3e+33, at: [1.2980742146337069e+36, -0.053466796875]}
        bfloat16/values/large-quotient: {failing: 352/4096, ulp: 4.16e+34, at: [-2.658455991569832e+36, 0.013427734375]}
        float16/values/binades: {failing: 101/4096, ulp: 65200, at: [-54912.0, -2.4437904357910156e-05]}
        float16/values/large-quotient: {failing: 61/4096, ulp: 1020, at: [-50656.0, 0.01531219482421875]}
        float32/gradients/reverse-y-wide: {failing: 6/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715]}
        float32/values/binades: {failing: 147/4096, ulp: 3.41e+38, at: [-1551685516263424.0, 7.674747283082891e-24]}
        float32/values/large-quotient: {failing: 420/4096, ulp: 2.73e+39, at: [1.6303438178872291e+37, 0.17611844837665558]}
        float32/values/near-multiples: {failing: 601/4096, ulp: 8.39e+06, at: [0.8343008160591125, -0.27810028195381165]}
        float64/values/binades: {failing: 139/4096, ulp: 1.41e+306, at: [-1.457698669438205e+187, 3.021879001837137e-119]}
        float64/values/large-quotient: {failing: 410/4096, ulp: 1e+308, at: [-2.764596994176107e+305, -0.034129372832503904]}
        float64/values/near-multiples: {failing: 647/4096, ulp: 4.51e+15, at: [1.977554534307487, 0.13183696895383246]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, inf]}
        bfloat16/edges/table: {failing: 5/34, ulp: inf, at: [0.0, inf]}
        float16/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, inf]}
        float16/edges/table: {failing: 5/34, ulp: inf, at: [0.0, inf]}
        float32/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 5/34, ulp: inf, at: [0.0, inf]}
        float64/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 5/34, ulp: inf, at: [0.0, inf]}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 28/361, ulp: inf, at: [3.3895313892515355e+38, 0.5]}
        bfloat16/values/binades: {failing: 544/4096, ulp: inf, at: [370.0, 8.9925317837905e-37]}
        bfloat16/values/large-quotient: {failing: 56/4096, ulp: inf, at: [5.815372481559007e+36, 0.0159912109375]}
        float32/edges/specials: {failing: 28/361, ulp: inf, at: [3.4028234663852886e+38, 0.5]}
        float32/values/binades: {failing: 554/4096, ulp: inf, at: [3991159701504.0, 8.564169809918762e-27]}
        float32/values/large-quotient: {failing: 56/4096, ulp: inf, at: [1.516474998421732e+38, 0.2872089445590973]}
        float64/edges/specials: {failing: 32/361, ulp: inf, at: [1.7976931348623157e+308, 0.5]}
        float64/values/binades: {failing: 539/4096, ulp: inf, at: [2.6722715931051116e+120, -1.1671895826861085e-188]}
        float64/values/large-quotient: {failing: 6/4096, ulp: inf, at: [-8.328352911808529e+307, -0.3732384242699471]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 959/4096, ulp: 254, at: [461373440.0, -9.270362255620057e-15]}
        bfloat16/values/large-quotient: {failing: 3103/4096, ulp: 254, at: [-5978594476032.0, 0.0264892578125]}
        float16/values/binades: {failing: 23/4096, ulp: 2020, at: [-5000.0, -0.0003197193145751953]}
        float16/values/large-quotient: {failing: 11/4096, ulp: 1920, at: [35520.0, -0.01209259033203125]}
        float32/gradients/reverse-y-wide: {failing: 11/1123, ulp: 1.26e+07, at: [-2.729596043166016e-25, 1.0593179862641368e+21]}
        float32/values/binades: {failing: 916/4096, ulp: 1.67e+07, at: [3.411791158027269e+29, -5411007.5]}
        float32/values/large-quotient: {failing: 3136/4096, ulp: 1.68e+07, at: [7.238070995790151e+30, 6.520367622375488]}
        float32/values/near-multiples: {failing: 647/4096, ulp: 1.63e+07, at: [69.65767669677734, 1.6199458837509155]}
        float64/values/binades: {failing: 1241/4096, ulp: 9.01e+15, at: [5.7467417508137826e-12, 2.7508047788533116e-119]}
        float64/values/large-quotient: {failing: 3505/4096, ulp: 9.01e+15, at: [-1.3051185222410576e+224, -3.2826685234917554]}
        float64/values/near-multiples: {failing: 598/4096, ulp: 8.73e+15, at: [1.2603968872192608, 0.026816955047218313]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 30/4096, ulp: 116, at: [2.0605739337042905e-13, 4.2979012201939887e-38]}
        float16/values/binades: {failing: 212/4096, ulp: 1010, at: [17360.0, -0.00019621849060058594]}
        float16/values/large-quotient: {failing: 1/4096, ulp: 512, at: [36928.0, -0.015655517578125]}
        float32/values/binades: {failing: 113/4096, ulp: 7.36e+06, at: [4.136362435515288e-31, 3.25101580034989e-38]}
        float64/values/binades: {failing: 40/4096, ulp: 2.9e+15, at: [-1.0151631383752352e-211, -2.1062163045383174e-308]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 1745/6146, ulp: inf, at: [-575525617664.0, 5.122973652070047e-32]}
        float16/agreement/torch-wide: {failing: 351/6146, ulp: 1920, at: [35520.0, -0.01209259033203125]}
        float32/agreement/torch-core: {failing: 2/3418, ulp: 57400, at: [79.18544006347656, 7.1985955238342285]}
        float32/agreement/torch-wide: {failing: 2460/6146, ulp: inf, at: [-84158.0390625, -6.305843089461677e-44]}
        float64/agreement/torch-wide: {failing: 2487/6146, ulp: inf, at: [2.810196237715389e+262, -4.284768019278098e-62]}
  ndtr:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 497, at: [-3.0]}
        float32/values/before-the-tail: {failing: 44/6144, ulp: 46.2, at: [-1.9954644441604614]}
        float32/values/binades: {failing: 23/12288, ulp: 806000, at: [-5.078454971313477]}
        float32/values/everyday: {failing: 955/4096, ulp: 520000, at: [-4.965358734130859]}
        float32/values/tail: {failing: 1154/4096, ulp: 1.41e+06, at: [-5.310647487640381]}
        float64/values/binades: {failing: 4/12288, ulp: 4.93e+10, at: [-6.958201296345526]}
        float64/values/everyday: {failing: 658/4096, ulp: 510000, at: [-4.966458713193539]}
        float64/values/tail: {failing: 612/4096, ulp: 7.39e+14, at: [-8.136256252086483]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 120, at: [-5.53125]}
        float32/values/binades: {failing: 1/12288, ulp: 4.56e+06, at: [-5.476313591003418]}
        float32/values/tail: {failing: 96/4096, ulp: 8.29e+06, at: [-5.540499687194824]}
        float64/values/binades: {failing: 1/12288, ulp: 4.4e+15, at: [-8.371659135876504]}
        float64/values/tail: {failing: 18/4096, ulp: 4.05e+15, at: [-8.362858901918276]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 105/65280, ulp: 255, at: [-5.78125]}
        float32/values/binades: {failing: 27/12288, ulp: 1.65e+07, at: [-7.241037368774414]}
        float32/values/tail: {failing: 2759/4096, ulp: 1.68e+07, at: [-7.238198757171631]}
        float32/values/underflow: {failing: 205/2048, ulp: 1.68e+07, at: [-12.89695930480957]}
        float64/values/binades: {failing: 5/12288, ulp: 8.81e+15, at: [-12.296921141251559]}
        float64/values/tail: {failing: 3361/4096, ulp: 9.01e+15, at: [-32.12985750714679]}
        float64/values/underflow: {failing: 204/2048, ulp: 8.97e+15, at: [-37.42707718407873]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 903000, at: [-13.119985580444336]}
        float32/values/tail: {failing: 18/4096, ulp: 8.15e+06, at: [-12.95221996307373]}
        float32/values/underflow: {failing: 1330/2048, ulp: 8.34e+06, at: [-12.950482368469238]}
        float64/values/underflow: {failing: 1495/2048, ulp: 4.45e+15, at: [-37.519714820158846]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-core: {failing: 344/1366, ulp: 254, at: [-3.84375]}
        bfloat16/agreement/torch-wide: {failing: 5/1979, ulp: 254, at: [-3.84375]}
        float16/agreement/torch-core: {failing: 343/1366, ulp: 1980, at: [-3.677734375]}
        float16/agreement/torch-wide: {failing: 31/2048, ulp: 1660, at: [-3.72265625]}
        float32/agreement/torch-core: {failing: 216/3414, ulp: 263000, at: [-4.766312122344971]}
        float32/agreement/torch-wide: {failing: 111/8857, ulp: 8.39e+06, at: [-5.544826030731201]}
  polygamma:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 512000, at: [30.0, 24.35934829711914]}
        float32/values/binades: {failing: 8/4096, ulp: 58.2, at: [5.0, 146354816.0]}
        float32/values/high-n: {failing: 22/2048, ulp: 1.06e+06, at: [30.0, 26.664613723754883]}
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
        bfloat16/values/huge-negative: {failing: 330/1024, ulp: inf, at: [1.0, -53.0]}
        bfloat16/values/near-poles: {failing: 156/2048, ulp: inf, at: [1.0, -1.0]}
        bfloat16/values/negative: {failing: 67/2048, ulp: inf, at: [1.0, -2.0]}
        float32/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0]}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0]}
        float32/values/binades: {failing: 1/4096, ulp: 29.1, at: [5.0, 648726656.0]}
        float32/values/high-n: {failing: 1/2048, ulp: 2.17e+06, at: [30.0, 27.890043258666992]}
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
        bfloat16/values/high-n: {failing: 422/2048, ulp: inf, at: [100.0, 3.4375]}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [2.0, inf]}
        float16/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf]}
        float16/values/high-n: {failing: 438/2048, ulp: inf, at: [100.0, 3.212890625]}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf]}
        float32/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf]}
        float32/gradients/reverse-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422]}
        float32/values/high-n: {failing: 433/2048, ulp: inf, at: [100.0, 2.809346914291382]}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf]}
        float64/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/high-n: {failing: 137/2048, ulp: 256, at: [30.0, 29.5]}
        float32/gradients/reverse-x-wide: {failing: 15/1029, ulp: 1.67e+07, at: [30.0, 158.10069274902344]}
        float32/values/high-n: {failing: 150/2048, ulp: 1.66e+07, at: [30.0, 40.62115478515625]}
        float64/values/binades: {failing: 76/4096, ulp: 8.91e+15, at: [2.0, 7.102350239753081e+145]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/high-n: {failing: 12/2048, ulp: 153, at: [30.0, 197.0]}
        float32/values/binades: {failing: 2/4096, ulp: 41.9, at: [5.0, 836477184.0]}
        float32/values/high-n: {failing: 33/2048, ulp: 7.13e+06, at: [30.0, 199.212646484375]}
        float64/values/binades: {failing: 13/4096, ulp: 4.24e+15, at: [2.0, 6.914769962523206e+153]}
    hang:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/huge-negative: {failing: 1/1024, ulp: inf, at: [2.0, -7763717.5], length: 1024, not_run: 911}
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [2.0, -851106776094433.8], not_run: 895}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 54/10582, ulp: inf, at: [100.0, 2.75]}
        float16/agreement/torch-core: {failing: 832/8192, ulp: 2050, at: [9.0, 7.4609375]}
        float16/agreement/torch-wide: {failing: 378/10582, ulp: inf, at: [30.0, 3.810546875]}
  selu:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 391/65280, ulp: 24.7, at: [-6.612390279769897e-08]}
        bfloat16/values/small: {failing: 229/2048, ulp: 24.7, at: [-6.612390279769897e-08]}
        float32/values/binades: {failing: 361/12288, ulp: 1.43e+06, at: [-6.536438945659029e-08]}
        float32/values/dense: {failing: 2642/16384, ulp: 28300, at: [-1.695709943305701e-05]}
        float32/values/everyday: {failing: 3/4096, ulp: 90.6, at: [-0.004224604461342096]}
        float32/values/small: {failing: 1244/2048, ulp: 1.67e+06, at: [-2.7115217449136253e-07]}
        float64/values/binades: {failing: 134/12288, ulp: 7.42e+14, at: [-2.42848357613009e-16]}
        float64/values/dense: {failing: 2660/16384, ulp: 28600, at: [-1.5881871292389128e-05]}
        float64/values/small: {failing: 1502/2048, ulp: 2.94e+07, at: [-1.397348207995729e-08]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 248/65280, ulp: 224, at: [-3.003515303134918e-08]}
        bfloat16/values/small: {failing: 155/2048, ulp: 224, at: [-3.003515303134918e-08]}
        float32/values/binades: {failing: 44/12288, ulp: 1.47e+07, at: [-2.996582537662107e-08]}
        float32/values/small: {failing: 156/2048, ulp: 1.46e+07, at: [-3.012837268556723e-08]}
        float64/values/binades: {failing: 5/12288, ulp: 6.84e+15, at: [-6.307306406106104e-17]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 226, at: [-1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 12929/65280, ulp: 255, at: [-1.5720931501039814e-17]}
        bfloat16/values/small: {failing: 122/2048, ulp: 255, at: [-1.6880221664905548e-08]}
        float32/edges/specials: {failing: 1/19, ulp: 1.48e+07, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 2240/12288, ulp: 1.68e+07, at: [-1.8378448420787635e-27]}
        float32/values/small: {failing: 122/2048, ulp: 1.68e+07, at: [-1.6919566192541424e-08]}
        float64/edges/specials: {failing: 1/19, ulp: 7.92e+15, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.687690156287933e-67]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 126/65280, ulp: 224, at: [-1.1663108012064884e-38]}
        float32/values/binades: {failing: 438/12288, ulp: 1.45e+07, at: [-1.1508307972009386e-38]}
        float64/values/binades: {failing: 142/12288, ulp: 6.41e+15, at: [-1.8002551035552035e-308]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 834/4027, ulp: 255, at: [-2.0122792321330962e-15]}
        float32/agreement/torch-wide: {failing: 1560/6137, ulp: 1.68e+07, at: [-7.35125379768268e-27]}
        float64/agreement/torch-wide: {failing: 436/6137, ulp: 9.01e+15, at: [-3.695102199787196e-114]}
  sign:
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [nan]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [nan]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [nan]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [nan]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [nan]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [nan]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [nan]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [nan]}
  silu:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 6/65280, ulp: 245, at: [-90.5]}
        float32/gradients/reverse-x-wide: {failing: 1/1305, ulp: 8.51e+06, at: [-88.7372817993164]}
        float32/values/binades: {failing: 1/12288, ulp: 9.6e+06, at: [-91.72103118896484]}
        float32/values/dense: {failing: 14/16384, ulp: 1.62e+07, at: [-89.79273223876953]}
        float32/values/large: {failing: 32/2048, ulp: 1.64e+07, at: [-91.17936706542969]}
        float32/values/last-stretch: {failing: 534/2048, ulp: 1.68e+07, at: [-89.05392456054688]}
        float64/values/dense: {failing: 2/16384, ulp: 7.45e+15, at: [-713.7708708894597]}
        float64/values/large: {failing: 7/2048, ulp: 7.83e+15, at: [-710.2512798190684]}
        float64/values/last-stretch: {failing: 590/2048, ulp: 8.99e+15, at: [-712.8883362537497]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 112, at: [-92.0]}
        float32/values/binades: {failing: 4/12288, ulp: 574000, at: [-94.5687026977539]}
        float32/values/dense: {failing: 57/16384, ulp: 7.42e+06, at: [-91.98113250732422]}
        float32/values/large: {failing: 137/2048, ulp: 8.24e+06, at: [-91.87506103515625]}
        float32/values/last-stretch: {failing: 25/2048, ulp: 8.38e+06, at: [-91.85804748535156]}
        float64/values/dense: {failing: 20/16384, ulp: 2.2e+15, at: [-715.6875589359893]}
        float64/values/large: {failing: 45/2048, ulp: 2.87e+15, at: [-715.422149806178]}
        float64/values/last-stretch: {failing: 117/2048, ulp: 4.47e+15, at: [-714.9773090568326]}
  sinc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 23000, at: [0.0024450430646538734]}
        float32/gradients/reverse-x-wide: {failing: 45/787, ulp: 1.27e+06, at: [0.00031366758048534393]}
        float32/values/binades: {failing: 682/12288, ulp: 1.4e+06, at: [-2965514.5]}
        float32/values/dense: {failing: 4438/16384, ulp: 980000, at: [646.9993896484375]}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172]}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8]}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238]}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        bfloat16/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        bfloat16/values/exhaustive: {failing: 30782/65280, ulp: inf, at: [1.0]}
        bfloat16/values/near-zeros: {failing: 1499/2048, ulp: inf, at: [2.0]}
        float16/values/exhaustive: {failing: 6662/63488, ulp: inf, at: [5.0]}
        float16/values/near-zeros: {failing: 230/2048, ulp: inf, at: [7.0]}
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float32/gradients/reverse-x-wide: {failing: 29/787, ulp: 6.21e+13, at: [-6.203400459980912e-08]}
        float32/values/binades: {failing: 4712/12288, ulp: inf, at: [-128210.0]}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0]}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float64/values/binades: {failing: 5698/12288, ulp: inf, at: [-1515843865344600.0]}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        bfloat16/values/exhaustive: {failing: 442/65280, ulp: inf, at: [1.0833208165647064e+38]}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float32/gradients/reverse-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38]}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38]}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 155/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13]}
  sinh:
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 2/65280, ulp: 87.2, at: [89.0]}
        float32/values/dense: {failing: 7/16384, ulp: 7.57e+06, at: [-88.81639862060547]}
        float32/values/large: {failing: 14/2048, ulp: 8.15e+06, at: [88.751708984375]}
        float32/values/last-stretch: {failing: 237/2048, ulp: 8.38e+06, at: [88.72413635253906]}
        float32/values/overflow: {failing: 234/512, ulp: 8.19e+06, at: [-88.7468490600586]}
        float64/values/large: {failing: 1/2048, ulp: 2.21e+15, at: [-710.1948954625822]}
        float64/values/last-stretch: {failing: 157/2048, ulp: 4.47e+15, at: [-709.7914416975115]}
        float64/values/overflow: {failing: 223/512, ulp: 3.78e+15, at: [709.931746748027]}
  softmax:
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 2.73e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]]}
  softsign:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 583000, at: [-559021.8125]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 23/784, ulp: 1.16e+18, at: [-8.059640133923635e+17]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 21/784, ulp: 1.66e+07, at: [-173606906626048.0]}
  tanh:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 62/784, ulp: 1.29e+06, at: [8.615811347961426]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 24/784, ulp: 3.31e+06, at: [8.547577857971191]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 92/784, ulp: 1.68e+07, at: [-37.286903381347656]}
  xlog1py:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 52/4096, ulp: 976000, at: [-3.5155276583439373e+22, -1.8216880036222622e-44]}
        float64/values/binades: {failing: 21/4096, ulp: 2.97e+14, at: [-1.5464060120112053e+253, -1.14e-322]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 8/4096, ulp: 5.22e+06, at: [-20840256.0, -4.203895392974451e-45]}
        float64/values/binades: {failing: 2/4096, ulp: 1.55e+15, at: [5.0902491183434166e+224, -1.5e-323]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [inf, 1.401298464324817e-45]}
        float32/values/binades: {failing: 8/4096, ulp: 1.62e+07, at: [-8465316052992.0, 1.401298464324817e-45]}
        float64/edges/specials: {failing: 8/361, ulp: inf, at: [inf, 5e-324]}
        float64/values/binades: {failing: 1/4096, ulp: 6.66e+15, at: [1.0979771293714516e+284, 5e-324]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-wide: {failing: 13/8754, ulp: 3.82e+06, at: [3907845888.0, -4.203895392974451e-45]}
        float64/agreement/torch-wide: {failing: 3/8754, ulp: 2.97e+14, at: [-1.5464060120112053e+253, -1.14e-322]}
  y0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/large: {failing: 1161/2048, ulp: 1.62e+06, at: [9817278.0]}
        float32/values/later-waves: {failing: 16/2048, ulp: 912, at: [69.92875671386719]}
        float64/edges/specials: {failing: 2/19, ulp: 102000, at: [3.0]}
        float64/values/binades: {failing: 11/12288, ulp: 7.29e+08, at: [6.6046276414721845]}
        float64/values/dense: {failing: 1602/12288, ulp: 4.66e+10, at: [7.091292546501904]}
        float64/values/everyday: {failing: 3759/4096, ulp: 9.42e+10, at: [7.08375543931206]}
        float64/values/first-waves: {failing: 2100/4096, ulp: 1.88e+11, at: [7.087606326167801]}
        float64/values/large: {failing: 2040/2048, ulp: 3.77e+10, at: [915160341.8442934]}
        float64/values/later-waves: {failing: 1082/2048, ulp: 248000, at: [1546.4512215449786]}
        float64/values/near-zeros: {failing: 311/1024, ulp: 7.69e+14, at: [7.086051424031608]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/huge: {failing: 245/256, ulp: 3.64e+09, at: [5.238117023346254e+20]}
        float32/values/large: {failing: 882/2048, ulp: 2.22e+10, at: [204976864.0]}
        float64/values/huge: {failing: 236/256, ulp: 1.64e+18, at: [1.7195415636870388e+126]}
        float64/values/near-zeros: {failing: 372/1024, ulp: 3.31e+24, at: [7.086051060301773]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
  y1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/large: {failing: 1140/2048, ulp: 1.63e+06, at: [8960608.0]}
        float32/values/later-waves: {failing: 425/2048, ulp: 21200, at: [300.8020935058594]}
        float64/edges/specials: {failing: 1/19, ulp: 79800, at: [3.0]}
        float64/values/binades: {failing: 9/12288, ulp: 1.1e+11, at: [5.487233624025542]}
        float64/values/dense: {failing: 1495/12288, ulp: 7.85e+12, at: [5.428705239979052]}
        float64/values/everyday: {failing: 3678/4096, ulp: 1.26e+14, at: [5.4296215014442675]}
        float64/values/first-waves: {failing: 2028/4096, ulp: 1.57e+13, at: [5.430160860633821]}
        float64/values/large: {failing: 2040/2048, ulp: 3.29e+10, at: [29804791.374261644]}
        float64/values/later-waves: {failing: 1040/2048, ulp: 935000, at: [2722.9742211366847]}
        float64/values/near-zeros: {failing: 530/1024, ulp: 6.85e+14, at: [8.596005766633438]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 1.9e+07, at: [97511936.0]}
        float32/values/huge: {failing: 255/256, ulp: 5.36e+09, at: [9.599704784404365e+20]}
        float32/values/large: {failing: 905/2048, ulp: 3.57e+09, at: [123233008.0]}
        float64/values/huge: {failing: 248/256, ulp: 1.7e+18, at: [1.756510921574824e+194]}
        float64/values/near-zeros: {failing: 494/1024, ulp: 1.73e+25, at: [5.429681040794136]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 15/12288, ulp: 5.91e+06, at: [2.8877776584005468e-39]}
        float32/values/near-the-pole: {failing: 22/1024, ulp: 5.86e+06, at: [2.8734059413504315e-39]}
        float64/values/binades: {failing: 1/12288, ulp: 2.39e+15, at: [4.8136037713068e-309]}
        float64/values/near-the-pole: {failing: 11/1024, ulp: 2.96e+15, at: [5.269875345470993e-309]}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float64/agreement/torch-wide: {failing: 71/11278, ulp: 4.2e+13, at: [2.197141326031001]}
  zeta:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/binades: {failing: 1/4096, ulp: 1.66e+08, at: [1.0000000000014795, 5.1747644626374674e-20]}
        float64/values/large-q: {failing: 19/2048, ulp: 9.39e+13, at: [1.481876201459943, 9.461591974613587e+217]}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/large-q: {failing: 2/2048, ulp: 2.17e+15, at: [2.833326366456803, 1.1158034084978338e+114]}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf]}
        float32/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf]}
        float32/gradients/reverse-q-wide: {failing: 71/921, ulp: inf, at: [1.7336144146045338e+18, 1.5243794918060303]}
        float32/values/binades: {failing: 1056/4096, ulp: inf, at: [50569242738688.0, 3.58711314201355]}
        float64/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf]}
        float64/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf]}
        float64/values/binades: {failing: 1824/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187]}
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0]}
        float64/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0]}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/binades: {failing: 2/4096, ulp: 8.03e+15, at: [1.3363014761182765, 1.0669207493111736e+245]}
        float64/values/large-q: {failing: 189/2048, ulp: 9e+15, at: [1.7537094881434572, 5.68130433502243e+271]}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float64/edges/specials: {failing: 1/361, ulp: 1.13e+15, at: [2.0, 1.7976931348623157e+308]}
        float64/values/large-q: {failing: 16/2048, ulp: 6.87e+14, at: [3.35935880424832, 3.846634082349458e+130]}
