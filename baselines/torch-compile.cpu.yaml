# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: torch-compile
device: cpu
ops:
  arccosh:
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [3.3895313892515355e+38], where: CM}
        bfloat16/values/exhaustive: {failing: 8192/65280, ulp: inf, at: [1.8446744073709552e+19], where: AAG+AgAI}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [3.4028234663852886e+38], where: CM}
        float32/values/binades: {failing: 1419/12288, ulp: inf, at: [2.1904464051483705e+19], where: AAVOwAWL}
        float32/values/largest: {failing: 256/256, ulp: inf, at: [1.5285630103093644e+38], where: gE}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [1.7976931348623157e+308], where: CM}
        float64/values/binades: {failing: 1500/12288, ulp: inf, at: [2.1887108550800398e+154], where: AAVEoAXc}
        float64/values/largest: {failing: 256/256, ulp: inf, at: [6.803613999943393e+307], where: gE}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 27/812, ulp: 1.59e+07, at: [4.6831465336709684e+20], where: AEHho}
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
        float32/gradients/reverse-x-wide: {failing: 53/780, ulp: 1.68e+07, at: [2.4423835488171407e+32], where: AQoaAOiGQ}
  arctan2:
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 15/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APrC7wCwwkY8Jo}
        float32/gradients/reverse-y-wide: {failing: 15/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20], where: APrC7wCwwkY8Jo}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 167/1437, ulp: 1.68e+07, at: [2.0142465339211932e-34, -2.7949881523569397e-30], where: NhOzFyooUsCPAK5jCHDsHbAZpgZFDJ7jwCvwJIqnUwlqUrQQ}
        float32/gradients/reverse-y-wide: {failing: 160/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25], where: KSS4gO4TyICEgFpAlICQQdjCHCr3B2wGaYGRTIInuPCjwIRQH8gJB7oFY2w}
  arctanh:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 821/65280, ulp: 23, at: [5.4249539971351624e-08], where: AAJMZF3Hxdx8XcfF3EEIIZRBCCGUQQghlEEIIZRAwgYY0QMILjCixATGhANDgqLEBMFo0BQCwADM2hMDaExAsEA0FoTEC2KCY0QGBoTECDChAggwQIKLECCDBEjEWQRIxFkESMRZBEjEWQ, bits: 1171}
        float32/values/binades: {failing: 781/12288, ulp: 1.39e+06, at: [-1.0939416483779496e-07], where: ABblLCvksqTaVDLRZrhaARmQhGcpA6wAKx7ChzI5rYiARKEoUtO7fTaUmnFI, bits: 6942}
        float32/values/dense: {failing: 6394/16384, ulp: 32600, at: [1.6748997950344346e-05], where: AAk43U0EkJoGMXC/PNDkF/T399LoTElprfVfyotJ6yVJS1pVJdFLN3cqRqEpPLXTaKnkXIkvMlJ1maSY65uRvvk67mqarS5Ota/kqW+S++VEbk0VNqX6Tu4nTWTvqq6hSao6W5YTqEZkKku6iJolCEUikiY2WWSKioyeIgjgghGGo2JmRo2C6PuPhG6gToJUCueCSSpKghgmgJ2FYTQFKIh2BsgLCAgoAZggC14CIhOAhYJYegVZoGGGYQRpoJpZNAihiGJIKEGqnheFYLLqaPq4iJhKdCIrjYLJo6pVhi4yuoziJoziZZbiLjZ60dNKWS0S1fvm+6uTvqapESal/05KlkiqnqJqSVJSESkurXRadGR4yYuMkWTpIm6JmSpSZrSXevS9EVZXT2T3L6UmZW1Jpcztb1S5kxDyyJUq6WivPCnx0ISwtcZCWiQpCMkycIx8bdzokXLEo, bits: 35233}
        float32/values/everyday: {failing: 176/4096, ulp: 588, at: [-0.00037321742274798453], where: ADxkFs6XbyJorpli4mPpLUiJRLJaGRMZGw, bits: 201}
        float64/values/binades: {failing: 272/12288, ulp: 7.31e+14, at: [1.0201937528795602e-16], where: ABeMkAg3JAAusTAd4iU, bits: 6299}
        float64/values/dense: {failing: 6430/16384, ulp: 31800, at: [2.1252001203174857e-05], where: AAkwIRJUCdAnSQ5CUIw5JLrWdohK2qWQmqbUWiXtLSydW1VHUh01NUyaL18Rfctr1Lmaa6IvQpJEZCE77ubk5ertKp0RJG59aQhk5OpLpE67rqI/SRke5fiFuWkWEIiWMueIi7+oJ4qN4R4iL5pNuWL0SEr6jrki4qSHYQqNn4RhOaMkiUKQOIVuSNgjgjhGHIKJII4MoCVgYILoGCA6IHKKge4DYgrhmBDgGegC7IBJIDBgfIE2AvYEeCeA84eheFYVhmJhiCWWGI2NiYiFa4IIduaaHeMhiG6hKHoiMiI6T5omKk5JuuJniZE43k+Mu9b4iuJlgiiNuK/S1ThavpFpEe+aX07rIkRG2W6iKWWiJHZZq6qXlTnmmqSQhHmqanW70rLtX1RdSJF6pZVV3Mmu9K/JSLdOkXEq7/7L1pfN5K+uT/yXC0VJU0bJP1JXCU1SREJwhPUksTclcRXEQ, bits: 35422}
        float64/values/everyday: {failing: 174/4096, ulp: 1800, at: [8.05543075961257e-05], where: ADwSfPyxbSIiRnZ8hkntE5YUiGevPJrJo, bits: 218}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 565/65280, ulp: 128, at: [-5.9371814131736755e-08], where: AAJXBHoEwkKBoIhIEwKQiAoAADMIAaAwBoBMCAIgpBMx44GIkFE}
        float32/values/binades: {failing: 99/12288, ulp: 8.28e+06, at: [6.042367317604658e-08], where: ABoHIQjOUgdAAq/hNhQ5kc1sR}
        float64/values/binades: {failing: 15/12288, ulp: 4.44e+15, at: [1.1259430833795353e-16], where: ABia5AALq6m}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 25854/65280, ulp: 256, at: [2.9685907065868378e-08], where: AAJkAAAyfwCCAAMn8}
        float32/values/binades: {failing: 4478/12288, ulp: 1.68e+07, at: [8.673076093570696e-19], where: ABqGACL8Af8ACL8}
        float64/values/binades: {failing: 5669/12288, ulp: 9.01e+15, at: [1.61556425572532e-27], where: ABisACxMAmIALEg}
    sign-of-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        bfloat16/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0], where: AAP8D}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0], where: L}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 128, at: [1.1754943508222875e-38], where: PJ}
        bfloat16/values/exhaustive: {failing: 254/65280, ulp: 129, at: [1.1846779004380866e-38], where: AAP3+B+EAfg}
        float32/edges/specials: {failing: 2/19, ulp: 8.39e+06, at: [1.1754943508222875e-38], where: PJ}
        float32/values/binades: {failing: 912/12288, ulp: 8.37e+06, at: [-1.1719677029771212e-38], where: AAsBAG3ASABtw}
        float64/edges/specials: {failing: 2/19, ulp: 4.51e+15, at: [2.2250738585072014e-308], where: PJ}
        float64/values/binades: {failing: 291/12288, ulp: 4.35e+15, at: [2.1475516119655095e-308], where: AAu0gI8JgI8}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 821/3345, ulp: 255, at: [-7.247535904753022e-12]}
        float32/agreement/torch-wide: {failing: 1055/4943, ulp: 1.68e+07, at: [-4.1230251550064382e-25]}
        float64/agreement/torch-wide: {failing: 849/4943, ulp: 9.01e+15, at: [1.61556425572532e-27]}
  digamma:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/near-poles: {failing: 960/2048, ulp: 5.88e+14, at: [-0.9999999999999994], where: FCxQnECxgoQKFCxggUNFiRYoYceUIGGHHCBogaccYYIGChYoYUYKGiBYoWJGiDjBokSLGCB5hQgcJEixYkecUKGCRggacULEixYoSLEjBYkULEDTjRQkWLHGGiBIsWKFChQsWIEjRQoSLFChYsSKMPFCxQoUMFiBxxogUKFChogw0cIEDBQsWJHHFCAgcSJxIrGCBYkYJHmFiRIwUKFihQoUKGChhxIwYJFiQ, bits: 19249}
  elu:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 394/65280, ulp: 23.1, at: [-2.169981598854065e-07], where: AAJQIIECBAgQIECBAgQIECBAYEBgQGBAtihAUCYREDgQChAUAtChAU, bits: 579}
        bfloat16/values/small: {failing: 225/2048, ulp: 23.1, at: [-5.4249539971351624e-08], where: ADBDIQhCFIUpTGMYwsgwo8whCDCRQkogLiCiQbiCig, bits: 328}
        float32/values/binades: {failing: 358/12288, ulp: 1.53e+06, at: [-2.1676406447568297e-07], where: ABdov1pTuf0EqjomBIgKedGOYIG, bits: 2824}
        float32/values/dense: {failing: 2632/16384, ulp: 16400, at: [-1.5765604985062964e-05], where: AApowjwGoV+Toqdvycqp/JtLVbSRFyKT+szkXq1Sp8xJtEL7a8nIj7LeupFetrin4m0ZCE4lEkWrrqaJlr6RInuJSkmuKa05bRuXm7kiaiKqk0I+SLlTiYiWFpuWHJO+XQ+Wfu5JO5ommkCWN66jY2EpIKIuEOeGoriIRlhWMhm4jj5biZouSaAqp9AR4GqAbKA3YBjQ, bits: 12079}
        float32/values/everyday: {failing: 3/4096, ulp: 117, at: [-0.0035291851963847876], where: AD/6, bits: 4}
        float32/values/small: {failing: 1224/2048, ulp: 1.51e+06, at: [-1.0854202514565259e-07], where: AEO3+6Ja+qIqeV6Iuq+/RE4ykKruSPjIyIrtH55oyaDGeCGBDguggggg9gCLmFhIXC4WBuFg, bits: 9883}
        float64/values/binades: {failing: 131/12288, ulp: 4.67e+14, at: [-4.210971733990501e-16], where: ABecB+tw, bits: 2970}
        float64/values/dense: {failing: 2626/16384, ulp: 16400, at: [-1.989658572934352e-05], where: AAqJQFJSbXJ/LxGia/rfVOI51SJK9UqSvV9IlpqQjm9LX98lpLrS5PtaXLyE5m5ialT0R7WSozrku6iJ5GaSkNVLq/iEq60dF4iS0qWXukSKtpalu4yEqqa0omFIiSC3li5YuIgt5rhmMgggniYmF5o+GOLjoTjIJoH6CiMjpZII4iDmDWG4F2B5gImeMgIKCKCeAmYBaw, bits: 12200}
        float64/values/everyday: {failing: 2/4096, ulp: 473, at: [-0.0005154767830877205], where: ABAB}
        float64/values/small: {failing: 1506/2048, ulp: 3.27e+07, at: [-1.2950652022046447e-08], where: AEOJbLWsiTyIpO9pdIiiKqp9riJWFJopkkSmq5ZpIteOjKQyo6OhCAqobgR4HqAMQ, bits: 14901}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 248/65280, ulp: 128, at: [-3.003515303134918e-08], where: AAJXewTBME4IATAWgTAa}
        bfloat16/values/small: {failing: 155/2048, ulp: 128, at: [-3.003515303134918e-08], where: ADSSC4oLBcLA3C4EE}
        float32/values/binades: {failing: 45/12288, ulp: 8.05e+06, at: [-3.10312735507523e-08], where: ABn5OjHMEDBM}
        float32/values/small: {failing: 157/2048, ulp: 8.36e+06, at: [-2.9913557852978556e-08], where: ADSTCwkLhcLA3CwEM}
        float64/values/binades: {failing: 6/12288, ulp: 3.57e+15, at: [-6.710786041524071e-17], where: ABiZbo}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 12927/65280, ulp: 256, at: [-1.1102230246251565e-16], where: AAJkAAAyfw}
        bfloat16/values/small: {failing: 122/2048, ulp: 256, at: [-1.4901161193847656e-08], where: ADw4Ho}
        float32/values/binades: {failing: 2241/12288, ulp: 1.68e+07, at: [-5.6814077639515126e-14], where: ABqEACME}
        float32/values/small: {failing: 121/2048, ulp: 1.68e+07, at: [-1.4855937813251785e-08], where: ADxAHk}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.085170409863096e-165], where: ABisACxM}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 128, at: [-1.1754943508222875e-38], where: P}
        bfloat16/values/exhaustive: {failing: 127/65280, ulp: 129, at: [-1.1846779004380866e-38], where: AAP3+B+}
        float32/edges/specials: {failing: 1/19, ulp: 8.39e+06, at: [-1.1754943508222875e-38], where: P}
        float32/values/binades: {failing: 421/12288, ulp: 8.17e+06, at: [-1.1444782908726149e-38], where: AAsBgGQ}
        float64/edges/specials: {failing: 1/19, ulp: 4.51e+15, at: [-2.2250738585072014e-308], where: P}
        float64/values/binades: {failing: 140/12288, ulp: 3.57e+15, at: [-1.761874770672498e-308], where: AAu0gIk}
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
        bfloat16/values/exhaustive: {failing: 526/65280, ulp: 24.3, at: [4.0978193283081055e-07], where: AAJFXA1oJjhxxwscQokLBUcLC4kcYGg0cKAljxwsAA0tQscPAlihw0GhhwkLixwVCwkpBwscccOCaA1w, bits: 482}
        float16/values/exhaustive: {failing: 50/63488, ulp: 4.69, at: [8.279085159301758e-05]}
        float32/values/binades: {failing: 727/12288, ulp: 1.45e+06, at: [-7.596016189381771e-07], where: ABbJMlItZGbuqrWeSIqWDyJgwgIeLKY5xxgALC5xpxBii4DEh2FJOoTiePpJCGic, bits: 5733}
        float32/values/dense: {failing: 6895/16384, ulp: 158000, at: [-1.5856723621254787e-05], where: AAiuwTQZRUTERMs3FdyVLEdRKMhSTV8XrUShcnqTkIkqpKlS9JlSkZZPaV04iXZKql+mSn0ROkr97rqt69NetVeWT2Vk3achGpF75k6kuWp2M+TS5v1QyeXidUbkRL0IXmmqkqamSQu9ejKtKr6mi5Kvuo9CZb50ZD0WuIlneEpozllmj4qmTi4mIjajIRnlhOe4bheMhKaouKiY6aSE4GeCz4iD+4HyF4HGPgFbgOSMgcoAcQgPmA3YDWgeICv4agQYYgohOEoWhCZCYQgkjkCaPgtiYXiYNJYiJjIUqOripJp46CKIqSIl4mOqLi4qeNjIXhKdEiUPier5ZIckiFiZOIri5YuaWTrtOFaQQjaluOyGQtFRYiTkJWk/0RZIurtEiJZGlRJJJ06ueuW42kkRZL+mpbSLnqZb4j12VbaSSkXiSaom8uqX/1k6skryvs9K8hOiMn1RaplT00turtUlkpZKVRHJLSUidXSNJNJJPU1ywlCcITxtSQUwQRE, bits: 41015}
        float32/values/everyday: {failing: 51/4096, ulp: 311, at: [-0.01183999516069889], where: AD76HeaNp1X, bits: 68}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 536/65280, ulp: 227, at: [1.825392246246338e-07], where: AAJL0UCaFw6DQEoEsFAHEAA0RAHEFAEsEoNA6FwJpQ}
        float32/values/binades: {failing: 93/12288, ulp: 1.49e+07, at: [1.8285103919879475e-07], where: ABl5FlMc44wUAAr4BM404gxRc}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 145, at: [1.1754943508222875e-38], where: PJ}
        bfloat16/values/exhaustive: {failing: 26504/65280, ulp: 256, at: [3.2887328416109085e-09], where: AAJZ6AAzxACAAAM8Q}
        float32/edges/specials: {failing: 2/19, ulp: 9.47e+06, at: [1.1754943508222875e-38], where: PJ}
        float32/values/binades: {failing: 4596/12288, ulp: 1.68e+07, at: [-8.947735706526991e-29], where: ABoSACPoAf4ACPo}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 248/65280, ulp: 144, at: [1.1663108012064884e-38], where: AAP4CB4CAHg}
        float16/values/exhaustive: {failing: 40/63488, ulp: 4.93, at: [3.439188003540039e-05]}
        float32/values/binades: {failing: 849/12288, ulp: 9.32e+06, at: [1.1562542426474149e-38], where: AAsBgGTAawBkw}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-core: {failing: 2035/3414, ulp: 1.65e+07, at: [1.0343445921989769e-07]}
        float32/agreement/torch-wide: {failing: 1256/3577, ulp: 1.68e+07, at: [4.02898173807939e-13]}
  erfcx:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 32/1423, ulp: 1.28e+06, at: [1015.0696411132812], where: ACE9SZ47yQ, bits: 120}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 43/1423, ulp: 1.28e+38, at: [1.5399898156439177e+38], where: ACI/TraAQEOwfT/S6kVET+tF}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 30/1423, ulp: inf, at: [3.00811073827416e+38], where: ACuAe}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 26/1423, ulp: 1.68e+07, at: [3774.784912109375], where: ACKW0Fg}
  erfinv:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/near-the-ends: {failing: 371/2048, ulp: 127, at: [0.9999999403953552], where: AEZgITegBR+rgfw, bits: 539}
        float32/values/tails: {failing: 1347/4096, ulp: 108, at: [0.9999998807907104], where: gHAaIZEaOkgAYUKmdmbYB0, bits: 1863}
        float64/values/dense: {failing: 1/12288, ulp: 46, at: [0.9996341590261212], where: AAYAE}
        float64/values/near-the-ends: {failing: 835/2048, ulp: 4.1e+11, at: [0.9999999999999999], where: AEWgFmhpCNKgEHqkeJkhaAW8, bits: 15811}
        float64/values/tails: {failing: 3283/4096, ulp: 3.91e+11, at: [0.9999999999999998], where: gBUmBehCC6J0FJJYytSknSuqkWn9okqc3NAGJXeiO0ZCVpEjnpE+fQm+EomMmnuZkgJeAFG, bits: 62721}
  expit:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812], where: AFac, bits: 3}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285], where: AFbs}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953], where: AFdAYQ}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 5/65280, ulp: 24.3, at: [-89.0], where: AAeZZ}
        float32/values/binades: {failing: 5/12288, ulp: 1.49e+06, at: [-89.07100677490234], where: ABUIU}
        float32/values/dense: {failing: 53/16384, ulp: 2e+06, at: [-88.77352142333984], where: ADEIMg}
        float32/values/large: {failing: 120/2048, ulp: 1.78e+06, at: [-88.88899993896484], where: A0gcQ}
        float32/values/last-stretch: {failing: 559/2048, ulp: 2.09e+06, at: [-88.72777557373047], where: gCLw}
        float64/values/binades: {failing: 1/12288, ulp: 858000, at: [-730.7787401769544], where: ABc3}
        float64/values/dense: {failing: 19/16384, ulp: 4.42e+14, at: [-710.7179009514927], where: AFpBM}
        float64/values/large: {failing: 43/2048, ulp: 9.75e+14, at: [-709.9272559838766], where: DYKw}
        float64/values/last-stretch: {failing: 707/2048, ulp: 1.12e+15, at: [-709.7909607859493], where: gCww}
  expm1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 787/65280, ulp: 23.1, at: [-2.169981598854065e-07], where: AAJQIIECBAgQIECBAgQIECBAYEBgQGBAtihAUCYREDgQChAUAtChAUAAM6kExAsC0ExAsEA0QEgmExAtihAYEBgQGBAgQIECBAgQIECBAgQI, bits: 1156}
        bfloat16/values/small: {failing: 230/2048, ulp: 23.1, at: [-2.169981598854065e-07], where: AGC0kk0mm22ZGQhkkRSlRBZGUNkZAHERlDZGUW2QpUWRCEdGTbabSdJI, bits: 333}
        float32/gradients/reverse-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496], where: AK0U, bits: 14}
        float32/values/binades: {failing: 817/12288, ulp: 1.5e+06, at: [-1.0861506893888873e-07], where: ABbh2hESaluKqJQiHZo2COA6JmY5x5wAK3BwgY50aATlC4hDJFRfRHLNU, bits: 7544}
        float32/values/dense: {failing: 7035/16384, ulp: 32500, at: [2.604632027214393e-05], where: AAkf20kyS11dSyScl1LG8iUQmiVLezVEy9VSSVdf6OYlVOZa9ISQTpzX+tVt/I1nW0vdrbIrS7W5Jd6ZPSRNXWpNyZb4qq0leoyqRJUiJIhPT9Ja5ITktEruHV2kIQmEpoV4gp+Wkk9FnTkSki7hBDYfiIWjIiKjIZkqEYqLiYqaKlSjZISlhVHhmEIOIShOEoJ4+C+FYciYMoiDCFYJoTgygZYQgygU+BlgHDgDMYAVTgFCg3gEFhuBbgSoqGoT4EmG4ZhGClAsiYLJUFIN46DqE4Io2omKqaWqjr+NiI2uPggqOgz9Y2ofkkrpZpYSkuLmY+V9NiY9mnmuIiZWWouIR5O04i14Vqe+6TtGfRukQiRr0Sk2mr6STvTv51p6vVUR0In5KWWkZU5Nvsz9EL3yxFVJyUjr20nUtxTOiSSzy1SGp0yy0xMUzXVTVJJSLP, bits: 42445}
        float32/values/everyday: {failing: 38/4096, ulp: 4250, at: [-3.750745963770896e-05], where: AD+cynX8lo, bits: 47}
        float32/values/small: {failing: 1426/2048, ulp: 1.45e+06, at: [4.3569826857492444e-07], where: ATqfyIk9yCpuuZZupIiLhWLk42EoegHWiyixgoNjAHGLDYsWMILQB9IduHpb+k5uolKuvWVkrMkiST3, bits: 13150}
        float64/values/binades: {failing: 278/12288, ulp: 6.55e+14, at: [-2.0590572646702536e-16], where: ABeJqAhvAAuxgIZQ, bits: 6588}
        float64/values/dense: {failing: 7014/16384, ulp: 32700, at: [2.4453468684180148e-05], where: AAke3NJSIqLxCNEKmmRIQ1FRq8vFVJFpJNRPUTNcsTNVJXdzXGJRW5dVu+yJW2VUlZuyNkRiUpaqukSqv5KrRLRvR2rvzmRETctrnvolpE9OkNQqap0u+OXnj4ion6krmhmeSWNWKuJbQyp7kuZEvj4QqPngglhCa4Ui4lBSouWJiYZlhBBmNjYSnjr4uKgW4XgigQIJ4mCuEoVgRpo2DGAhoegCaYAKN4HiLgdoRgcoRhOBwhOBOg4iYyNRo6PhCC6EYSghgmi4YpkjoVi42Phuo+bqNhWaEpoqaqj7llueX1jO5PWKRKYiS5UMi/ufuohJml7uVK4R6ibT52SSKlkvqrkq67QqaSjl6kv6k06Imud10aktUVelTTk0vp9KZ6yJCutCkSlzyTxPxElS3adLPxJE6xFKnHpfoksRWvc8lIlTRETU8VzQ, bits: 42436}
        float64/values/everyday: {failing: 41/4096, ulp: 12900, at: [5.8118506133908454e-05], where: AD+tZJuYi, bits: 54}
        float64/values/small: {failing: 1739/2048, ulp: 6.43e+07, at: [1.0281999314904128e-08], where: ATlJPpLc9SLuk7mmQbWqheDCCaAFjEImb0VHVCOpFe0kJocnE9w, bits: 19681}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 496/65280, ulp: 128, at: [-3.003515303134918e-08], where: AAJXewTBME4IATAWgTAaAADNBAaATAWgTAgBOEwTM}
        bfloat16/values/small: {failing: 154/2048, ulp: 127, at: [6.007030606269836e-08], where: AGlRZRYsYGxYIQFACEYGxgsUUZ}
        float32/gradients/reverse-x-wide: {failing: 4/991, ulp: 1.04e+07, at: [-17.163949966430664], where: AKsQ}
        float32/values/binades: {failing: 89/12288, ulp: 8.37e+06, at: [-2.988416270000016e-08], where: ABn5MzHOPOEwAKyYSOEDHOjQ}
        float32/values/small: {failing: 156/2048, ulp: 8.39e+06, at: [5.964756155663054e-08], where: AGlRZRYwUGxgIQFACIWGxYsYQWg}
        float64/values/binades: {failing: 12/12288, ulp: 4.23e+15, at: [1.1800306609874653e-16], where: ABif7AAusn}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 25982/65280, ulp: 256, at: [-1.1102230246251565e-16], where: AAJkAAAyfwCCAAMv8}
        bfloat16/values/small: {failing: 160/2048, ulp: 256, at: [5.9371814131736755e-08], where: AHiAK}
        float32/gradients/reverse-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344], where: Ae4F8}
        float32/values/binades: {failing: 4503/12288, ulp: 1.68e+07, at: [-2.0187755362581203e-28], where: ABqGACMAAf4ACNc}
        float32/values/small: {failing: 160/2048, ulp: 1.68e+07, at: [-2.9717103444681925e-08], where: AHiAK}
        float64/values/binades: {failing: 5671/12288, ulp: 9.01e+15, at: [1.1210291395122114e-44], where: ABisACxIAmQALFQ}
    sign-of-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0], where: AAP8D}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 128, at: [1.1754943508222875e-38], where: PJ}
        bfloat16/values/exhaustive: {failing: 254/65280, ulp: 129, at: [1.1846779004380866e-38], where: AAP3+B+EAfg}
        float32/edges/specials: {failing: 2/19, ulp: 8.39e+06, at: [1.1754943508222875e-38], where: PJ}
        float32/values/binades: {failing: 940/12288, ulp: 8.33e+06, at: [1.1665078237705725e-38], where: AAsBgHHA2gHI}
        float64/edges/specials: {failing: 2/19, ulp: 4.51e+15, at: [2.2250738585072014e-308], where: PJ}
        float64/values/binades: {failing: 296/12288, ulp: 4.47e+15, at: [2.2038682656251904e-308], where: AAu0AJIcAkg}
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
        float32/gradients/reverse-y-wide: {failing: 33/1134, ulp: 1.58e+06, at: [1.2898976802825928, 0.11726342886686325], where: AQ8nBgmqEVEx1RKBLLU3EVFwDxRkk1wJkbHQYQ, bits: 225}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-y-wide: {failing: 7/1134, ulp: 3.15e+06, at: [0.1593160182237625, -0.03186320513486862], where: AIDAEWx1xMRDE}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: inf, at: [3.3895313892515355e+38, 0.5], where: GcTwCHcTw}
        bfloat16/values/binades: {failing: 510/4096, ulp: inf, at: [1.9439527179403237e+27, 3.979039320256561e-12], where: BACWFwJyhpBgCGGDhkCSFCBNQMoyLoC8IIJA5IqoDkgARF1A5lIIA3ZyisC6KY4C+GUOAsqMQVRQJAIIIMCAHyBo}
        bfloat16/values/large-quotient: {failing: 51/4096, ulp: inf, at: [2.774763441201012e+37, 0.064453125], where: BciVRemWlkoAHq1207qWR8k}
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [3.4028234663852886e+38, 0.5], where: GcTwCHcTw}
        float32/values/binades: {failing: 423/4096, ulp: inf, at: [-39132483584.0, 1.031068262439581e-28], where: D+GjhxQIqhQSEwJ2FBgQApBAYFAKAg4wDiYYUDKUUcAEtyEoDqYIEAueLEC/AwjijlApBkaEAIeFxgSB3hoIh7}
        float32/values/large-quotient: {failing: 56/4096, ulp: inf, at: [2.6175202070908776e+38, 0.6292111277580261], where: BB1Klq1urJqlLAB6OmSrilpxPIg}
        float64/edges/specials: {failing: 8/361, ulp: inf, at: [1.7976931348623157e+308, 0.5], where: GcTwCHcTw}
        float64/values/binades: {failing: 473/4096, ulp: inf, at: [2.7481833437625343e+294, 7.849412446641225e-15], where: DWG2HMCWHTBUCkCgC2KIEQLgwonA1DWKwNWcpAAR3IhAP0rIgM6qJYkDAo9iwMOE0NUCsNIFAI4aYfAmhwgYs}
        float64/values/large-quotient: {failing: 8/4096, ulp: inf, at: [-1.9959488450364309e+307, -0.06889044821948523], where: B58AHtsvIg}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 9.183549615799121e-41], where: CEsPIiDyIgPssPoiDyIg}
        bfloat16/values/binades: {failing: 48/4096, ulp: inf, at: [8.0625, -6.979497708007332e-39], where: AiwEEgOZwOxAEPA6EA+lA7QARHIDyQD+UDmwEMgOyAQkBAk}
        float32/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 1.401298464324817e-45], where: CEsPIiDyIgPssPoiDyIg}
        float32/values/binades: {failing: 171/4096, ulp: inf, at: [-1.3410069942474365, 5.493356226861505e-40], where: B2cD2JA7jAOQwDYcBBjAN4oDzkABAagOY8DOJA+hADeIA/FA+DQNgwDSEQ}
        float64/edges/specials: {failing: 20/361, ulp: inf, at: [1.0, 5e-324], where: CEsPIiDyIgPssPoiDyIg}
        float64/values/binades: {failing: 53/4096, ulp: inf, at: [387.31704643399166, 1.507337e-317], where: BuwEMYB6EA8lAQTA/lABEBA5kARbA8sD2wECgOZAOrARB}
  gammainc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 52, at: [1.1754943508222875e-38, 0.5], where: Ac9w, bits: 3}
        float32/values/binades: {failing: 391/4096, ulp: 98, at: [1.157494813980512e-32, 0.039731595665216446], where: AJii92v1VSSSTJoHtMhEtSu1SWvp2tQdJZuyFqtSa5lRAf6ZF2q0lk9buRJyQexKCCE1E8DhHtcDPUAg0Dzw, bits: 235}
        float32/values/tiny-a: {failing: 368/1024, ulp: 117, at: [1.4948130971962517e-36, 0.6939285397529602], where: rZau7uWdofRHaUlqriGcQmVEk6V3eYIXIIuvSpO0rHNpMnNX0krCj1V8lUtwzJo0ifZMRDfMlEXoqCXL+i/wjCTfLJJUQhUISyVHVJ, bits: 382}
        float64/edges/specials: {failing: 3/361, ulp: 124, at: [2.2250738585072014e-308, 5e-324], where: Ac98, bits: 9}
        float64/values/binades: {failing: 815/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547], where: UWlFSRFyrPAguNlhFOdBXBiFOEYyQCOEomKhICKJi7miKhKSW6BeRZER5ZE6RJk5wfGVallpru5e7tESBoKbTl6S0atdKpMHQSkSrmqpbQsHgzu0IuuuozAgES1+LqUha+nwIOT9NL6yUmlRFSUCLJXpZK1ROtKQrVQdPVS//MhG0wJfUjfaJ/xMkCrrHQTw, bits: 1617}
        float64/values/everyday: {failing: 21/2048, ulp: 1.14e+07, at: [24.069489125609312, 17.95082372178254], where: ADmpJcCtkwLx, bits: 300}
        float64/values/ridge: {failing: 1270/2048, ulp: 6.68e+14, at: [45968881.699070364, 45917689.476513326], where: AqtNAEkhWDmBbgl4i4vhGIuEOWF54eqE4heOmkioSQ2eoQuuJh6SOmhjjUNmINi42MkiJYTIaInjo/iJ4dRaiLuFKTuo5rlrI0rp3LJLNNcskUgIcChBHCUVClQZI0IQ9C8RoEcFc8KwaRcI3ER9w, bits: 10144}
        float64/values/tiny-a: {failing: 617/1024, ulp: 466, at: [1.3922065282708176e-274, 1.498491479444372e-06], where: iJ7uJnloaFITiB7jEoiSSSTGkQmIqJiAm4jkQpDQiaRlhBCMIJcm0abqOGmknqXqpEwk7kuk55ZaCISJkTRJAsjavROuIoMaJ1ZG11RQj8h6mXkWwrJJrLd6IkgrW1InIXenrx1xUklxdw, bits: 1381}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/huge-ridge: {failing: 4/1024, ulp: 5.97e+38, at: [9.128568158578278e+17, 9.128567471383511e+17], where: AL7ApQI0BTQ}
        float64/values/huge-ridge: {failing: 22/1024, ulp: 8.78e+15, at: [5.158050194228104e+16, 5.1580498173344664e+16], where: AVEDnCkTEQIkZCfEVCkNyxkC3D8fBpBnCk}
        float64/values/ridge: {failing: 4/2048, ulp: 1.98e+15, at: [43158977.09449522, 43128622.18467178], where: ADwMJxkOw}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.0], where: AJ7}
        bfloat16/values/binades: {failing: 30/4096, ulp: inf, at: [8.241213573866478e+37, 248.0], where: AB+ZUjratNOmkc}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.0], where: AJ7}
        float32/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27], where: AESQ}
        float32/values/binades: {failing: 31/4096, ulp: inf, at: [1.414936489579595e+38, 16.34007453918457], where: AB+VyaaIlWqmTqU}
        float32/values/huge-ridge: {failing: 10/1024, ulp: inf, at: [1.326586011844608e+16, 1.3265861192187904e+16], where: AL3CEHMXBtAZ8bCcXGw}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0], where: AJ7}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103], where: AB+pHSIsV}
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: 128, at: [9.183549615799121e-41, 1.0], where: AYU}
        float32/edges/specials: {failing: 1/361, ulp: 8.39e+06, at: [1.401298464324817e-45, 1.0], where: AYU}
        float64/edges/specials: {failing: 1/361, ulp: 4.51e+15, at: [5e-324, 1.0], where: AYU}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: 128, at: [9.183549615799121e-41, 0.5], where: AXNV}
        bfloat16/values/binades: {failing: 42/4096, ulp: 256, at: [2.663229388581745e-39, 1.0058283805847168e-07], where: dORrIWlrzORUkmiMq}
        float32/edges/specials: {failing: 3/361, ulp: 8.39e+06, at: [1.401298464324817e-45, 0.5], where: AXNV}
        float32/values/binades: {failing: 186/4096, ulp: 1.68e+07, at: [1.7233266605159103e-39, 6.334094138082946e-08], where: gaAIwPgI0vzTV3zScVADm0}
        float32/values/everyday: {failing: 14/2048, ulp: 70000, at: [18.873933792114258, 0.059997912496328354], where: ADSEC6jQM0lQNHVo}
        float64/edges/specials: {failing: 3/361, ulp: 4.51e+15, at: [5e-324, 0.5], where: AXNV}
        float64/values/binades: {failing: 53/4096, ulp: 4.51e+15, at: [3.5517724e-315, 0.0001240808129141701], where: 4tK5pIi71ns}
  gammaincc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 426/4096, ulp: 21.7, at: [2.032879073410321e-18, 0.0009765625], where: B3otVARVW2OA140DZ1QwD51nAzXQsDIlQsDso4DLdYwDfjgOVCwM/0cDkSkKA23Ew, bits: 306}
        bfloat16/values/tiny-a: {failing: 370/1024, ulp: 24.5, at: [6.586680409804347e-32, 0.00156402587890625], where: hoEwZwShoEwIw6HASBcFIbBKGgTBMFobwRhcFIIAQBgFJ0nmyzV3, bits: 859}
        float32/edges/specials: {failing: 2/361, ulp: 75700, at: [1.1754943508222875e-38, 1.1754943508222875e-38], where: Ac/, bits: 24}
        float32/values/binades: {failing: 882/4096, ulp: 1.36e+06, at: [3.103361959128266e-17, 0.0014868619618937373], where: AJdnu70RFmVpOqqgdASwaA9AggSQbA9AggRgcgRQcgQgeg6AiASgag0AlA/AgA2j6BtOnX9SaRpNCQ, bits: 10953}
        float32/values/tiny-a: {failing: 431/1024, ulp: 1.59e+06, at: [5.150955119597021e-31, 0.001617163303308189], where: hQFgWBUHASBgFAdBGGgTBoEwZBOFgVB4EQdBGGAUBQFgIL09ccCwNxHaJGEu8, bits: 5887}
        float64/edges/specials: {failing: 2/361, ulp: 5.08e+12, at: [2.2250738585072014e-308, 2.2250738585072014e-308], where: Ac/, bits: 76}
        float64/values/binades: {failing: 1011/4096, ulp: 5.47e+14, at: [6.799553155431615e-174, 9.509157480350677e-05], where: Fpddo6IhFc8CEBGB0D8CCDsCKBAAgA9AhgRgdARAeASwagQwegSAcAQwegQAIAEMHoOQI4PAJcsksSiSRM, bits: 39090}
        float64/values/everyday: {failing: 36/2048, ulp: 1.25e+07, at: [23.857367574866696, 30.220144853644335], where: ADmJZcCwewKos, bits: 474}
        float64/values/huge-ridge: {failing: 10/1024, ulp: 2.03e+09, at: [5.648747124737104e+21, 5.648747124357835e+21], where: AxwcQFhCkMwbwGZASsCV, bits: 105}
        float64/values/ridge: {failing: 1246/2048, ulp: 1.09e+09, at: [52284417.555409744, 52249086.99332375], where: AslgF7gVUBPqUh0e4rluXlmjYIoRhXi4RlhCWLi/niLmnIoQheMibhFb4qrlVKWXRLiIVqeeFZZ+aaom655pW54mom73iO4UtNV6emnXkTI5HtVJ/AQl3D0LwEdG3AZMHk, bits: 10441}
        float64/values/tiny-a: {failing: 494/1024, ulp: 8.49e+14, at: [4.224807106079241e-173, 0.001231464847290923], where: hsN1MEwkarUWFg2QWFgorSxQIAzyBgEMwdBGGgqh4XC7cWFwUh4LxQdBGCIPBkE4YBRknl67qWqs, bits: 18265}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 74.4, at: [1.1754943508222875e-38, 0.5], where: Adf}
        bfloat16/values/binades: {failing: 54/4096, ulp: 593, at: [5.684341886080802e-14, 1.0703125], where: AmLAUCA8EA+MBDoDswOaAQpwOZQPRwPJQOBQEAQDwg}
        bfloat16/values/tiny-a: {failing: 303/1024, ulp: 725, at: [2.659683454378503e-19, 1.0859375], where: DYUBXhoEoYBiEAUhEFQWBcHARhgEIIAUYWBIFwZBEE4VBkkq9w}
        float32/edges/specials: {failing: 2/361, ulp: 4.85e+06, at: [1.1754943508222875e-38, 0.5], where: Adf}
        float32/values/binades: {failing: 44/4096, ulp: 2.74e+07, at: [6.427770100035646e-13, 0.8890047073364258], where: ALlAQiA3kAQxgNqAQpgPBQOxAOZAEUgM5QEIgEJ}
        float32/values/tiny-a: {failing: 306/1024, ulp: 4.32e+07, at: [7.916183577790295e-15, 1.0148261785507202], where: CoaBQGgWBIFQRBoGAShgFAVBUHAQhgGAVBUFgSjwWggBZenr}
        float64/edges/specials: {failing: 2/361, ulp: 2.6e+15, at: [2.2250738585072014e-308, 1.0], where: Adf}
        float64/values/binades: {failing: 10/4096, ulp: 1.83e+16, at: [1.7653261522239768e-87, 0.9576781460562097], where: AFgQERA+oBCoAu0B/oDp}
        float64/values/tiny-a: {failing: 340/1024, ulp: 2.56e+16, at: [2.755771504566296e-44, 1.0690067107939525], where: DgbDoSBiGwShQGwYBAHQUBcEwUBSFgVBoFoWBSEwZBAE4VBUFAX3UtV}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.0], where: AJ7}
        bfloat16/values/binades: {failing: 32/4096, ulp: inf, at: [1.2893511559113684e+38, 334.0], where: AB+dfeTmTlTqkg}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.0], where: AJ7}
        float32/gradients/reverse-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875], where: AEJxi}
        float32/values/binades: {failing: 34/4096, ulp: inf, at: [2.5683684241296763e+38, 8.553098678588867], where: AB+X9TtUuWLuQ}
        float32/values/huge-ridge: {failing: 9/1024, ulp: inf, at: [3207413930917888.0, 3207414199353344.0], where: AK9NAREDBBPAQSAmw3}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 3.0], where: AJ7}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81], where: AB+dLwnFz8}
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [nan, 0.0], where: AKrx6}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: 6.26, at: [1.1754943508222875e-38, 2.0], where: Ad8}
        bfloat16/values/binades: {failing: 25/4096, ulp: 18.3, at: [2.938735877055719e-39, 0.009521484375], where: BhNFKqJ8BQQ}
        float32/edges/specials: {failing: 2/361, ulp: 411000, at: [1.1754943508222875e-38, 2.0], where: Ad/}
        float32/values/binades: {failing: 162/4096, ulp: 892000, at: [4.32918128477434e-39, 8.438670192845166e-05], where: dUiepKaJk7VJolOkZ08CiBMBpPd3oiLMrSdVVtMD9Af0AI2w}
        float32/values/tiny-a: {failing: 17/1024, ulp: 99600, at: [2.441090710977088e-33, 13.975496292114258], where: BsYHSAgQfICGgBAUD9}
        float64/edges/specials: {failing: 2/361, ulp: 2.21e+14, at: [2.2250738585072014e-308, 2.0], where: Ad/}
        float64/values/binades: {failing: 43/4096, ulp: 9.98e+13, at: [6.831330468310363e-309, 1.3520750635234764e-15], where: klS6IkdLbSrqSg}
        float64/values/tiny-a: {failing: 1/1024, ulp: 805000, at: [1.6448308027843634e-281, 79.920012311529], where: AQE}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-core: {failing: 1/12288, ulp: 5090, at: [1042.7861328125, 1510.9112548828125]}
  gammaln:
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: 2.23, at: [4.0499915496571656e+36]}
        float32/values/before-overflow: {failing: 123/512, ulp: 199000, at: [4.037306803925982e+36], where: ALAB7}
        float64/values/before-overflow: {failing: 62/512, ulp: 1.28e+13, at: [2.5563770388733895e+305], where: AIwD4}
  gelu:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 373, at: [-3.0], where: c}
        float32/gradients/reverse-x-wide: {failing: 40/1038, ulp: 454000, at: [-5.872193336486816], where: AI9yeSU, bits: 18}
        float32/values/binades: {failing: 23/12288, ulp: 747000, at: [-5.2039289474487305], where: ABXGFQ, bits: 99}
        float32/values/dense: {failing: 297/16384, ulp: 1.16e+06, at: [-5.109104156494141], where: ABXaztpA0gNQ, bits: 1269}
        float32/values/everyday: {failing: 542/4096, ulp: 1.33e+06, at: [-5.106581687927246], where: AHUHCQgQdiICUgxQWgEH, bits: 2587}
        float32/values/left-tail: {failing: 390/2048, ulp: 1.28e+06, at: [-5.105897903442383], where: ADMJxxzHQCUqGJZagLU, bits: 2165}
        float64/values/binades: {failing: 5/12288, ulp: 7.86e+13, at: [-8.075173778440261], where: ABdcQ, bits: 80}
        float64/values/dense: {failing: 375/16384, ulp: 8.24e+14, at: [-8.137308622605733], where: ABR/gEehaK+VGUmpNqhMs3, bits: 5171}
        float64/values/everyday: {failing: 996/4096, ulp: 7.13e+14, at: [-8.135702846750394], where: AK6QYYhUAM4hr4hqOtJD5pHlSqVdX6GIUhFo, bits: 16433}
        float64/values/left-tail: {failing: 272/2048, ulp: 6.17e+14, at: [-8.30047498439005], where: ADaadYDfqMkkuR1zw, bits: 4538}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 13/4096, ulp: 166, at: [-5.53125], where: AHIjQ}
        bfloat16/values/exhaustive: {failing: 2/65280, ulp: 166, at: [-5.53125], where: AAfZ6}
        float32/values/binades: {failing: 2/12288, ulp: 8.86e+06, at: [-5.505774974822998], where: ABXCg}
        float32/values/dense: {failing: 20/16384, ulp: 1.11e+07, at: [-5.534643173217773], where: ABXKIZ20g}
        float32/values/everyday: {failing: 53/4096, ulp: 1.16e+07, at: [-5.542196273803711], where: AHIhc4SECDsR}
        float32/values/left-tail: {failing: 40/2048, ulp: 1.13e+07, at: [-5.537524700164795], where: ADJ4SOOOY6}
        float64/values/dense: {failing: 9/16384, ulp: 4.57e+15, at: [-8.370736488251966], where: ABRuIw}
        float64/values/everyday: {failing: 33/4096, ulp: 4.54e+15, at: [-8.37004131385049], where: AKcPIMMQq}
        float64/values/left-tail: {failing: 10/2048, ulp: 4.52e+15, at: [-8.369636628249687], where: ADZ5E6w}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 749/4096, ulp: 255, at: [-8.625], where: AOKYDMYacaNMNGHGmGDTjTDRg4o4wUKCc4OQ}
        bfloat16/values/exhaustive: {failing: 102/65280, ulp: 255, at: [-8.625], where: AAfQ8IVSpVSqkquaJ}
        float32/values/binades: {failing: 27/12288, ulp: 1.62e+07, at: [-10.51251220703125], where: ABWMGw}
        float32/values/dense: {failing: 364/16384, ulp: 1.68e+07, at: [-9.613231658935547], where: ABLyAWw}
        float32/values/everyday: {failing: 912/4096, ulp: 1.68e+07, at: [-7.689403057098389], where: gDk}
        float32/values/left-tail: {failing: 1298/2048, ulp: 1.68e+07, at: [-8.128000259399414], where: AJ6AFEg}
        float64/values/binades: {failing: 5/12288, ulp: 7.76e+15, at: [-10.256123548408024], where: ABdSU}
        float64/values/dense: {failing: 635/16384, ulp: 9e+15, at: [-11.871821494095272], where: AD3gAns}
        float64/values/everyday: {failing: 333/4096, ulp: 8.98e+15, at: [-9.320344818751717], where: gFN}
        float64/values/left-tail: {failing: 1664/2048, ulp: 9.01e+15, at: [-10.37603111975261], where: AngBo}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 6e+06, at: [-13.171724319458008], where: ABWIg}
        float32/values/dense: {failing: 31/16384, ulp: 7.89e+06, at: [-13.1510009765625], where: ABK4HQ}
        float32/values/left-tail: {failing: 165/2048, ulp: 7.85e+06, at: [-13.151387214660645], where: AUICc}
        float64/values/dense: {failing: 9/16384, ulp: 3.45e+13, at: [-37.74516450547069], where: AD2Yk}
        float64/values/left-tail: {failing: 49/2048, ulp: 2.44e+15, at: [-37.6321607434644], where: D4M}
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
        float32/gradients/reverse-x-wide: {failing: 10/1038, ulp: 1.32e+06, at: [-4.844013214111328], where: AJYyw, bits: 10}
        float32/values/binades: {failing: 12/12288, ulp: 586000, at: [-4.743468761444092], where: ABXKew, bits: 50}
        float32/values/dense: {failing: 173/16384, ulp: 1.41e+06, at: [-4.9164347648620605], where: ABYZK04FCKjIhKapEVNboLw, bits: 768}
        float32/values/everyday: {failing: 336/4096, ulp: 1.17e+06, at: [-4.810135364532471], where: AH6scYxmaoG+CeKmuHpbqJRUWWVUk/oiprIQPr, bits: 1569}
        float32/values/left-tail: {failing: 424/2048, ulp: 1.34e+06, at: [-4.915729522705078], where: AC+JAkIOIYiAmIJImE46HJ5JrutfqTWkal9vkfZNrrEsXHVc, bits: 2010}
        float64/values/binades: {failing: 4/12288, ulp: 7.29e+12, at: [-6.683421105743194], where: ABdeQ, bits: 58}
        float64/values/dense: {failing: 325/16384, ulp: 5.75e+14, at: [-7.039014913667366], where: ABTyiAM2CiLiKbqZ6kUjU, bits: 4148}
        float64/values/everyday: {failing: 774/4096, ulp: 6.94e+14, at: [-7.025941836095304], where: AElRLbQB+YM4Sj4JYmNmmi9OaXitemt0WrC0al, bits: 11728}
        float64/values/left-tail: {failing: 405/2048, ulp: 6.09e+14, at: [-7.083391143582278], where: ADIUiSgEwhlCInrpOp3IiQhc, bits: 6154}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 6/4096, ulp: 74, at: [-5.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: 74, at: [-5.0]}
        float32/gradients/reverse-x-wide: {failing: 2/1038, ulp: 3.11e+06, at: [-5.000570297241211], where: AJSg}
        float32/values/binades: {failing: 1/12288, ulp: 1.1e+06, at: [-4.978037357330322], where: ABXJ}
        float32/values/dense: {failing: 8/16384, ulp: 5.11e+06, at: [-5.0022993087768555], where: ABYaVpw}
        float32/values/everyday: {failing: 24/4096, ulp: 5.23e+06, at: [-5.0038228034973145], where: AH8DjGMzQ}
        float32/values/left-tail: {failing: 29/2048, ulp: 4.86e+06, at: [-5.007248401641846], where: AC+oSEHEMR}
        float64/values/dense: {failing: 4/16384, ulp: 1.68e+15, at: [-7.11706291945948], where: ABT2Q}
        float64/values/everyday: {failing: 14/4096, ulp: 1.94e+15, at: [-7.111700531462617], where: AEliW2g}
        float64/values/left-tail: {failing: 7/2048, ulp: 1.74e+15, at: [-7.11619396988451], where: ADIZEl}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/gradients/reverse-x-wide: {failing: 315/1038, ulp: inf, at: [3.814149541759602e+19], where: YdAFogEe}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf], where: w}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/everyday: {failing: 440/4096, ulp: 256, at: [-6.1875], where: AGFmMcMnMYacxxhzDTmGHOMONMMOY}
        bfloat16/values/exhaustive: {failing: 69/65280, ulp: 256, at: [-6.1875], where: AAfXXJ11rWqr}
        float32/gradients/reverse-x-wide: {failing: 167/1038, ulp: 1.68e+07, at: [-7.2606706619262695], where: AQACn}
        float32/values/binades: {failing: 22/12288, ulp: 1.61e+07, at: [-6.333019733428955], where: ABWcFg}
        float32/values/dense: {failing: 292/16384, ulp: 1.68e+07, at: [-5.095545291900635], where: ABPQASQ}
        float32/values/everyday: {failing: 1012/4096, ulp: 1.68e+07, at: [-9.5371732711792], where: gD9}
        float32/values/left-tail: {failing: 1290/2048, ulp: 1.68e+07, at: [-6.722497463226318], where: Ac4AUK}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138], where: ABdWQ}
        float64/values/dense: {failing: 457/16384, ulp: 9.01e+15, at: [-19.22959765021312], where: ABFgAck}
        float64/values/everyday: {failing: 585/4096, ulp: 8.98e+15, at: [-8.941058792718529], where: gCSQ}
        float64/values/left-tail: {failing: 1512/2048, ulp: 9.01e+15, at: [-19.55901022407548], where: AtABeg}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float16/values/everyday: {failing: 7/4096, ulp: 2.52, at: [-5.0625]}
        float16/values/exhaustive: {failing: 9/63488, ulp: 2.52, at: [-5.0625]}
        float32/values/binades: {failing: 1/12288, ulp: 88000, at: [-10.292488098144531], where: ABWb}
        float32/values/dense: {failing: 22/16384, ulp: 6.07e+06, at: [-10.114500045776367], where: ABOmFQ}
        float32/values/left-tail: {failing: 137/2048, ulp: 8.2e+06, at: [-10.101612091064453], where: AygII}
        float64/values/dense: {failing: 8/16384, ulp: 1.39e+15, at: [-21.188991853157848], where: ABFSc}
        float64/values/left-tail: {failing: 37/2048, ulp: 4.19e+15, at: [-21.177625361295718], where: BuCM}
  i0:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0], where: AAeZJgABCshg}
        float32/gradients/reverse-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289], where: DQMgDcgw}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125], where: AASvU}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211], where: ADIg8ABmujg}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516], where: A4gCTwBQQAk8}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147], where: AFxMAB0cM}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594], where: ApAClgBGQApY}
  i0e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 930000, at: [1026425.625], where: AWqwDPUQ, bits: 29}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 307/784, ulp: 7.26e+24, at: [2.658852874175127e+24], where: YS5ZLR4Ykiqh9KIjp+N0gDVO0EK6qLSuGbhEoX4mkrhQ}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 10/784, ulp: 1.5e+07, at: [5.845845975128535e+23], where: AT/G6ANXdo}
  i1:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/gradients/reverse-x-wide: {failing: 97/590, ulp: inf, at: [90.21517181396484], where: DYLwDdAy}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0], where: AAeZJgABCshg}
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578], where: ABUPAA14o}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672], where: ADIg8ABmujw}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836], where: A4ACUABQQAlE}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873], where: AFxIAB0dQ}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067], where: ApAClgBGQApY}
    sign-of-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0], where: AAP8D}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  i1e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 279000, at: [398046.09375], where: AW3AM7Ig, bits: 18}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 311/784, ulp: 7.26e+24, at: [-4.23908311718629e+24], where: YSRpIJkWuftBWolCYhFjJgDTtFuWMljNAhqa/4bmv5Lh}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 1.59e+07, at: [8184290344960.0], where: ATaLGQDYItyw}
    sign-of-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0], where: AAP8D}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0], where: AAPgD}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0], where: FQ}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0], where: c}
  j0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/large: {failing: 1190/2048, ulp: 1.59e+06, at: [1313201.0], where: gQoqBahmD2BSgth2DGEKgfoNk4N4bgxhHiIuLq0EI1OvmR4yZFlqaN4hC9K7ieWWqjpSDV9Ym+ROpE5vSMjRcvSSLMxtUlddyxBVabVaNU0XQin8qcrEcdLCDw3Cc8bfHxtxEMoXLCcZDsMT1BHGQRokJXUMQRQhLNBLw9DkVP3MhMUg, bits: 8073}
        float32/values/later-waves: {failing: 23/2048, ulp: 3790, at: [65.1841049194336]}
        float64/edges/specials: {failing: 4/19, ulp: 99700, at: [3.0], where: aFI, bits: 25}
        float64/values/binades: {failing: 20/12288, ulp: 3.97e+10, at: [-5.58857257626793], where: ABdWKAAxMCg, bits: 266}
        float64/values/dense: {failing: 2008/16384, ulp: 1.45e+12, at: [-5.5217381591037995], where: ABGg4CdgC0TAVAAE2QBUOANvw, bits: 25800}
        float64/values/everyday: {failing: 3332/4096, ulp: 1.46e+12, at: [5.5182787814712615], where: gBg8SBYAGQAVsQAGE, bits: 57979}
        float64/values/first-waves: {failing: 2078/4096, ulp: 7.21e+11, at: [5.523450048301184], where: ACOQC4EgBlRgIUEIMw, bits: 26425}
        float64/values/large: {failing: 2040/2048, ulp: 5.24e+11, at: [405614460.4805897], where: 5I+Aiag3kgJeDqOgTJoLIKoBWYEWAb+AIx, bits: 17810}
        float64/values/later-waves: {failing: 1051/2048, ulp: 1.02e+06, at: [1466.337799419077], where: AFXW0RtNttNETTbRE0m000mmmk0mk0mkkiJWkknad0k7p3SSSSVJJKklNSVJ1SLSrdXVVclJaWlVVqqJVaqtV1ppdda1tVyV18nXX8nJfJL699zd3ffpVF/XFRHVxPEzQUKliafTrkvbqqRKSktEkR2VCNv5JtZaIlf0ZOEZki2rT7pbu5Efkld0Yi2rp1SRiqeZG1+ogm7/VJer15Llpk5MhGkR5Uk1WUiSb+kturbIlrVKvXWydF1I1S0k2VEr1, bits: 993}
        float64/values/near-zeros: {failing: 316/1024, ulp: 7.43e+14, at: [5.520073066496209], where: iACh4PwG8AnAFQBS, bits: 6037}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 3/12288, ulp: 3.82e+06, at: [-17203736.0], where: ABIFAA9iw}
        float32/values/huge: {failing: 231/256, ulp: 4.74e+10, at: [188441992101888.0], where: u1qGV7S4ZkpDEoiWI6kkRkOhnhBNKuNjQ}
        float32/values/large: {failing: 854/2048, ulp: 4.02e+11, at: [40045664.0], where: AnQDBwnA/QbJwbw3BjCPEQvVoIRqdfMjxkyLLU0bxCF6V3E8stVHSkGr6xN8idSJzekZGi5ekkWZjapK67liCq02q0apouhFP5U5WI46WEHhuE542+PjbiIZQuWE4yHYYnqCOMgjRISuoYgihCWaCXh6HIqfuZKaKQs}
        float64/values/huge: {failing: 231/256, ulp: 7.55e+17, at: [5.066877028237711e+184], where: MMikkFviv4uMiZEMuK4ZRkWNmiZCHk0SY}
        float64/values/near-zeros: {failing: 390/1024, ulp: 5.11e+25, at: [5.520078110286311], where: AMaA3gE4Aq}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
  j1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 202, at: [1.1754943508222875e-38], where: PJ, bits: 7}
        float32/values/binades: {failing: 199/12288, ulp: 364, at: [-4.0780901799636835e-38], where: AArL29Unk09P3j4+SE0gB/gmE4mMjll6k2kXIl, bits: 461}
        float32/values/large: {failing: 1142/2048, ulp: 1.55e+06, at: [10607678.0], where: qAsZIQgXIcgW4JodhrqBQiIOIVhuIhKFIbiJY65OJi45KSPmuSSXTue+e4SklmQiHF/SSRFdVrTTr+vJ632quSRZN3EqtTMmtEV7tJN9c/K8fFSyslz8lVzJ3VIt1ui1XNNBJIixkciwrB1GQXwcw1BdCSPAzQRQNM, bits: 8118}
        float32/values/later-waves: {failing: 430/2048, ulp: 38100, at: [371.4902648925781], where: ALMQQQ7EEEI7EoQhCOjsROg, bits: 37}
        float64/edges/specials: {failing: 6/19, ulp: 42500, at: [3.0], where: aUlI, bits: 30}
        float64/values/binades: {failing: 44/12288, ulp: 3.31e+09, at: [-5.211147218949075], where: ABdWKABdNKcAmQisAF0wo, bits: 317}
        float64/values/dense: {failing: 2063/16384, ulp: 5.97e+10, at: [-7.007896108857793], where: ABF+IgD3AAE12APk, bits: 25964}
        float64/values/everyday: {failing: 3344/4096, ulp: 2.37e+11, at: [7.012854197707344], where: gBncAYkAGdw, bits: 57580}
        float64/values/first-waves: {failing: 2093/4096, ulp: 1.19e+11, at: [7.009981451995464], where: ACR4AdEKB1, bits: 26496}
        float64/values/large: {failing: 2046/2048, ulp: 5.26e+09, at: [73147650.31795615], where: qBwlh6PiYPYJ4NoBDYBh4AQa, bits: 17897}
        float64/values/later-waves: {failing: 1041/2048, ulp: 392000, at: [597.6870306794367], where: AFY22iIiJImiJtpoiTcicidtyWnJacRclxlo0Rc8LQBjJYmrirRLhONi5ZK7iZZJJv+SoiI65J0NlSYqkLRLqJlq5EaLW6jK, bits: 731}
        float64/values/near-zeros: {failing: 401/1024, ulp: 6.51e+14, at: [10.173468121746945], where: ghUAg4HIBqAJ0BPAV, bits: 6210}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 1.88e+07, at: [-100078424.0]}
        float32/values/huge: {failing: 251/256, ulp: 6.27e+08, at: [1051838720.0], where: gW4Zgni5Idgtl}
        float32/values/large: {failing: 900/2048, ulp: 2.34e+10, at: [185999728.0], where: ANDAiQ1JAoREHEKw3EQlCkNxEsdcnExcclJHzXJJLp3PfPcJSSzIRDi/pJIiuq1pp1/Xk9b7VXJIsm7iVWpmTWiK92km+uflePipZWS5+Sq5k7qkW63RarmmgkkRYyORYVg6jIL4OYaguhJHgZoIoGmE}
        float64/values/huge: {failing: 246/256, ulp: 2.95e+17, at: [3.7706380593164334e+38], where: OAo4uHblgi}
        float64/values/near-zeros: {failing: 370/1024, ulp: 4.15e+24, at: [7.015586669815619], where: AM8A1AE6Ang}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 776/12288, ulp: 379, at: [-5.943027298869481e-39], where: AAsBheEK+Ilmh+EIKoJqqE46NQSYGMAhQGNhOFpUJiI24amgojbniI6SLio6oR}
        float64/values/binades: {failing: 273/12288, ulp: 372, at: [-1.00041505e-316], where: AAu0BJFh1F42N4bjASBKaBP5anig}
  k0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/binades: {failing: 52/12288, ulp: 2.54e+12, at: [1.5e-323], where: AAwCutL+qVuiSJdsl6MutVkUhQ, bits: 997}
        float64/values/near-the-pole: {failing: 337/1024, ulp: 2.54e+12, at: [1.5e-323], where: DIkpSsjaSVVX/yfk19JHZLIrtGbkdz0pHVZa3zLkX06JeIkXyqRI1IknrtOjqIrXpKyNWqlSpKQmla6ZMRS7zJMmiGdaSScSyfq5z13Sqtr68hFS5GWkW2+VXKq, bits: 6406}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324], where: AAwAo}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324], where: iw}
  k0e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 124/12288, ulp: 37800, at: [4.203895392974451e-45], where: AAwPCxBjEK22k1SS16X13dFTssU8n0lfZOT1X9KlzU0ZWvU, bits: 721}
        float32/values/near-the-pole: {failing: 212/1024, ulp: 37800, at: [4.203895392974451e-45], where: BeERooQIKYpCkbZGmk7VJKtdbX+/IuibWl95O69aSXf+flpojktStolslJdE1MqItJE5Q, bits: 1263}
        float64/values/binades: {failing: 61/12288, ulp: 2.54e+12, at: [1.5e-323], where: AAwCp1XqSWUy9vqS5Kab11+U, bits: 1183}
        float64/values/near-the-pole: {failing: 328/1024, ulp: 2.54e+12, at: [1.5e-323], where: DIkxCkbaSSq1y0qaLWyrr2srSaSNTukuQlZKITJpXkayVW210aktNPvWTRCEKSmn0j1alauuWny1/lUsjWVXpaxNPu2rptXaIza8n+s6uR00tdNbSQjVW9tJeqfvw, bits: 6160}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 13/12288, ulp: inf, at: [1.401298464324817e-45], where: AAwAjQ}
        float32/values/near-the-pole: {failing: 21/1024, ulp: inf, at: [1.401298464324817e-45], where: hU}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 2/12288, ulp: inf, at: [5e-324], where: AAwAo}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324], where: iw}
  k1:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 13/12288, ulp: inf, at: [1.401298464324817e-45], where: AAwAjQ}
        float32/values/near-the-pole: {failing: 20/1024, ulp: inf, at: [1.401298464324817e-45], where: hQ}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324], where: AAwAw}
        float64/values/near-the-pole: {failing: 10/1024, ulp: inf, at: [5e-324], where: ig}
  k1e:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45], where: Fw}
        float32/values/binades: {failing: 13/12288, ulp: inf, at: [1.401298464324817e-45], where: AAwAjQ}
        float32/values/near-the-pole: {failing: 21/1024, ulp: inf, at: [1.401298464324817e-45], where: hU}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [5e-324], where: Fw}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5e-324], where: AAwAw}
        float64/values/near-the-pole: {failing: 11/1024, ulp: inf, at: [5e-324], where: iw}
  log_ndtr:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 39/1751, ulp: 706000, at: [-778.7025146484375], where: AIJMkNkuk6U, bits: 140}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 38/1751, ulp: 1.62e+07, at: [-2689676.25], where: AY/c0lMmRUuRJHmS}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 9/1751, ulp: inf, at: [-16287838.0], where: AY3oidQRw}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 220/1751, ulp: 1.68e+07, at: [-2.4552503666563613e+19], where: gMU2kkkmTIqXIl}
  log_softmax:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AJfBPLU, bits: 10}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]], where: AXkCzA+I, bits: 25}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]], where: EQUXFwRQbpxEUjX9u9WRq7CsXUKQ8h0sNwhCMs88NRsIIIw, bits: 307}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]], where: AQMAiM, bits: 13}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]], where: LF1GLH3oks0k1T9xqFyLJRLmVESTk0dtPJVaZGmsVrU0SgSTIVOlKhE89RURCsIaHyyxcnEI, bits: 1681}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 2/512, ulp: 59.2, at: [[-38.75, -15.5625, 0.0]]}
        float32/gradients/reverse-x-wide: {failing: 3/1792, ulp: 6.18e+06, at: [[0.0, -16.114089965820312, -203.45884704589844]], where: AVcDZAyQ}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]], where: AkQXQhBcgPsOw}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]], where: ASM}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 5/512, ulp: 193, at: [[34.25, 1.2223608791828156e-08, -2.1296530083834254e+32]], where: A+wCHw}
        bfloat16/values/dominant: {failing: 78/512, ulp: 256, at: [[-648.0, 0.0, -22.875]], where: F+sk0NyXD8RNNJUKKy8XKwfSwRRsORsdDUTDFQtJCMbUs}
        float32/gradients/reverse-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]], where: AQcZUOwNdQhG3Lx0KRckApa}
        float32/values/binades: {failing: 5/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]], where: A4wOUE0MQ1}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]], where: SVwh1tSyXc8TXaPzfpcr5Uu/ftpq03EwnJN1ExMECGxPLDELQrLLoIxMfScsTGwlU}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]], where: rZqpJb1aT1TJ0jNVZCaxFE1Jevo1yXCcNzzSckTD88KVUIQ7c86FSXw+hUdLIgTQ}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 1/512, ulp: 582000, at: [[-1.1854569145167571e-14, 0.0021848073229193687, 90.69963073730469]], where: AUc}
        float32/values/dominant: {failing: 8/512, ulp: 3.13e+06, at: [[-101.5957260131836, -140.3201446533203, -13.271347045898438]], where: B7Dct80CPAac}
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
        float32/values/dense: {failing: 9/16384, ulp: 1420, at: [0.5000507831573486], where: AAYkjw, bits: 14}
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363], where: AD8VXPyJlRHa, bits: 49}
        float32/values/near-a-half: {failing: 1398/2048, ulp: 1.05e+06, at: [0.4999997913837433], where: B7V3VJRMU2mRHkepJHSfZLluSSuTqIb5rhGEZ4iIuIhiAXqHmkiMjRCIyI0iSFMYgg5DHIYwkaPAL2AVeCSEY+SHpYWhCTubq4hCZIqYiI5Xaw, bits: 6648}
        float64/values/dense: {failing: 13/16384, ulp: 95.5, at: [0.5001982911421448], where: AAYkiw, bits: 6}
        float64/values/everyday: {failing: 42/4096, ulp: 674, at: [0.4997320754599828], where: AD8USnIniKa, bits: 42}
        float64/values/near-a-half: {failing: 1792/2048, ulp: 5.63e+14, at: [0.4999999999999996], where: Did2tLsvpZ60JRYWiYyAMEoiRKqyNZbREyEKUBKgC642KjLuF6ZZCM, bits: 25164}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/near-a-half: {failing: 44/2048, ulp: 4.2e+06, at: [0.4999999701976776], where: AHRBIJho}
        float64/values/near-a-half: {failing: 26/2048, ulp: 2.26e+15, at: [0.49999999999999994], where: AHziBIS}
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
        bfloat16/values/dominant: {failing: 8/512, ulp: 17.1, at: [[0.0, -30.75, -14.625]], where: BtA/wjAiQ9B1, bits: 12}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]], where: BH}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]], where: H3F9y1Go8yFyQtPPPOlD0csmyNc0n+tdJSxEIw7CEG0OLMssXD8ks80, bits: 522}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]], where: IsKyzcf8cs13NUkdV8yEdT17SSb9esipVUnrLMhcRcXEounV6F1UPI0Qv1PFTSS/PVxMT3FOlPN, bits: 1766}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]], where: Ac0}
        bfloat16/values/dominant: {failing: 6/512, ulp: 90, at: [[-16.375, 0.0, -77.5]], where: A7QJyUBUQEB}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]], where: AYU}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]], where: BJAyQRQ51AIb}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]], where: AmQJ6}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 76/512, ulp: 256, at: [[0.0, -30.5, -400.0]], where: UKSy1x9XEVGo0VLyUzVfMZXEdpXJJwexkYiejyoIzcTLCss9Rck8nCEREzSzyRK}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]], where: FISlEyTc0VUkI9TuRXSVX3JyRL9SE/KugIsTCcbPHSxcIfNcVX3NwRpXUyw9J}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]], where: F0v9yRza1cn818nJdXEUqN8QXAyIskSnUKxsXCck8TLExk8fGIZNcIwl}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 2/512, ulp: 66, at: [[0.0, -386.0, -88.0]], where: AJRAQE}
        float32/values/dominant: {failing: 6/512, ulp: 565000, at: [[-90.03605651855469, 0.0, -188.36651611328125]], where: BrBa6}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 87/4137, ulp: 251, at: [[-5.5625, -32.5, 0.0]]}
        float16/agreement/torch-wide: {failing: 85/4137, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]]}
  mish:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 4/12288, ulp: 37.1, at: [-94.4685287475586], where: ABUJw, bits: 2}
        float32/values/dense: {failing: 37/16384, ulp: 129, at: [-94.76521301269531], where: ADD6lJerp5Z, bits: 58}
        float32/values/large: {failing: 100/2048, ulp: 145, at: [-99.30009460449219], where: AqRn0IepP/emlr5YqdKRVw, bits: 139}
        float32/values/last-stretch: {failing: 237/2048, ulp: 136, at: [-91.6505126953125], where: ZrS1Lniqi7iEu16r+Qhr3qKqiJWqnJLNSJXtfonNNSXRFJoCVETw, bits: 299}
        float64/values/dense: {failing: 17/16384, ulp: 1020, at: [-731.1215146638139], where: AFpBE, bits: 68}
        float64/values/large: {failing: 42/2048, ulp: 1080, at: [-719.2763622998718], where: DII5Q, bits: 163}
        float64/values/last-stretch: {failing: 478/2048, ulp: 1070, at: [-715.6094967843352], where: i55IEuCrhOG+H7iY6SWWLl5Zpbip6kk5upE2q+5tKkKqILdS0kzpS1ojX9kJJ, bits: 1441}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1305, ulp: 8.67e+06, at: [-88.7295150756836]}
        float32/values/dense: {failing: 6/16384, ulp: 148, at: [-100.92388916015625], where: ADCxc}
        float32/values/large: {failing: 10/2048, ulp: 137, at: [-102.29930114746094], where: AlSESVQ}
        float64/values/dense: {failing: 1/16384, ulp: 964, at: [-742.7728579122727], where: AFow}
        float64/values/large: {failing: 2/2048, ulp: 643, at: [-742.4750613957563], where: C6}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/dense: {failing: 9/16384, ulp: 121, at: [-103.11951446533203], where: ADBxg}
        float32/values/large: {failing: 23/2048, ulp: 150, at: [-102.90838623046875], where: ByEQ}
        float64/values/dense: {failing: 2/16384, ulp: 855, at: [-744.3025356091548], where: AFno}
        float64/values/large: {failing: 6/2048, ulp: 803, at: [-744.3648182811369], where: CRQ}
  mod:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 33/4096, ulp: 20, at: [2.3121946948162904e+33, 7.011769753764849e+26], where: AeMOwEFAKQwIkBbwIMBZwK0EECpARkBBQBS8BEwEfAt3ATkAhcG1QIUBdwGpcD5AQFR0DV, bits: 132}
        bfloat16/values/large-quotient: {failing: 104/4096, ulp: 22, at: [-11075584.0, -2.453125], where: ADR8Rel3AlJILcXdVdERNXUdN1dJ1s8CP3ScC9Jcv1UCclp1E0jI083aJWWnywrfWtd8CTc08BBQ, bits: 400}
        float16/values/binades: {failing: 191/4096, ulp: 148, at: [18640.0, 0.0289764404296875], where: D5rBAu7B2JBU6JBaqRgU+wY1/wQK6UCNskLE8CE7wy+sCrWxZNwAUWMZrlAkugmshWqAjXwqcCOmvUPnoGvyQUOcGpAZwZ5QXaRJg, bits: 945}
        float16/values/large-quotient: {failing: 852/4096, ulp: 164, at: [-17664.0, 0.0171661376953125], where: CqEHkk/Uy7jon8GXQXl0UhZt5HVwZdO5OWouL6+kgINbnTiatt1KjweyptYlHjZoQXwcy6buIqVErt/Al9NEi+rr2gJyNR5a/toCpL55ertEAwP2Iq7zwL2mKPKgM25P1A0esBAJcDxALxaA6IjA7yIkDXyNuVID5VNOgLfSyHRk8DT0kMcrAniImq0qI8CbuiGiu5fJAiniEPsncDHpikWSInLwIMhaiZrkuU0H9WkVHrSnviLS3XBo2edKK1arRIqyX6BRUpSkpH+yWtUSJ1U, bits: 4180}
        float32/gradients/reverse-y-wide: {failing: 32/1123, ulp: 1.58e+06, at: [0.13425125181674957, -0.014916805550456047], where: AQfLBXxcTGXNCdQVQrEwDIQIPdrcIIE9xELcOTQ, bits: 208}
        float32/values/binades: {failing: 269/4096, ulp: 1.5e+06, at: [2.866840359665681e+34, 6.752668262245051e+27], where: N6oDNnEIDewiUD8UCucEZAP5AJWsE7oCIQGnBzIwI5gVqgJCBKUCqqDFHwKpQQ+gLhVDJLAu5RSA27AMkhOgO9mxrAvVl8agLmTwwUCnqgTQJ5MFZKAlFpQWEB3pQaUwbvAhFwZMCigQFAqIES1Ar+wtmwK/7CBQM5hGsDeRc, bits: 3244}
        float32/values/everyday: {failing: 2552/4096, ulp: 57400, at: [79.18544006347656, 7.1985955238342285], where: joqefgmWeVFQiqR5bRJEK4IYyENVk+ryBiFNBZ4zluSp4kw+J2S0aMmiojlR++ur8uIWyj4eITmjrqim61MaJqWouaaZUT5Jon0kmlTkXY7q5JYUq6ZKisrtFItuJvThKEYmENaRkslq5ZJ5HkqpkWo9JCbzZqkHpZbl6uIhW5qq6pu4qquhYmrViUGWI5Dr9kCpJhhKpEtqIjUIVFtKhSCa23EKXplk4hCldKsSvK8NSzVu+pUIlZVKVp1Br1ORWSVLUs6ArqiNV8DMslOiQKcTS0sxaRKpwdy32IKaledG38pFBJK33FVW2kWE0kUm7dUtwjG20/fspaiZJ0tvdKi8vLEy9C6ijKW4V5pURElOjUkWJZWWbmudhGlRJ5h1EQgy03r1lhJDvku6kVCFzJFEtHipITvQvJuT5KjtWohH5EWH+dKdUV7rKJi4uLuEEJakjOkVp8+MhjmQ+IiIiKuimIS5r+Ek46CNknkKFTHmh6GYm0KKSVGRpmKQIIiJq4m6rZ+6qFkG4uJIJpErr, bits: 13023}
        float32/values/large-quotient: {failing: 471/4096, ulp: 1.45e+06, at: [8790.60546875, 0.03128863498568535], where: ADQK0pKFQJckXtBWEEq39T8nRl6RiKG4tApgtiJrqSqg0g94IfV+2z39JkSRK4f0Z2gJ3s7rRQ, bits: 6781}
        float32/values/near-multiples: {failing: 1846/4096, ulp: 1.51e+06, at: [375.3997802734375, -7.987231731414795], where: 5k9ZlaepEikRF6kSpP7W0t5O1lRERLRK8n9EI2Rk5kpbX+qpEddyqipJfKlTJT8jXRMQy9ItX66dflq2/v+m/K1TrkRkvfTrodaWj5O6qTdXqRJJp5q2RcsdcX1Vau6UhSbpKtZyqU3JG1S0kuk6ZuRbTSLa2lWRrV32hly1yKkiySrRKQi3l3XUpkx6KhX6oql1tSJby8rpNSUgtaXLl3lRFIiSEtK+qs2qlUkYsqVLciItWmaW+qap1TdJdEGoj5VG2SUxH6uvqX19MlUhsu3JpPvRFSvuq0qSeSye3V1SPoslJopci15ElWmxDKiuTvXxL6k9bLt+yZJToq3vk6OnLBFUZ3Vcl6zXon8rok0nEwlLJE1fEdbZLRCprIqKXSItQjRC/arey5KSVOlJ2tOmTraoKUYq8qMzJNIqTVLkWi3SfRBPStLXQtr6eREqiKy5aq9K6SGLO5FUjVZVTr9XXl05GpE1fUYn1SV1S/0bSXJv+kmf79cqUT31RMjVrTX9fSolWidkRF0iJRFf20rkqS7S5qntpcuta9ITFVfspOqJRF0u+mSRETQm2vp3EVpdVbTXrq7RLK3Qrd/VVOhqKyU0VUIk0k2UiX1qdPJKiI8k8tNP2vJpWiFZkqab8S1GMlKrf+dEtErIy6rfbfJX1ETSYotFtEtWqU3ZVSSIlMlkzpXRCa6/XWWXIqL+a5Pl3olSaJq9PS5K2QmRTNIxZqXaka/25K, bits: 13399}
        float64/values/binades: {failing: 93/4096, ulp: 4.75e+14, at: [-7.762225962622435e+165, 3.526417971008012e+150], where: IgOWtTwNn8ZA3of8DAsD5A/QTQGfB7LBzwOtICbBWgKUEnAtsM8B3oDxewO9QP8TA9RNQMiDDAv1BLAaKwUQJkG6AiIDpoCRoG8DpAuQUwKXAQ/ARKA8r, bits: 2254}
        float64/values/everyday: {failing: 2581/4096, ulp: 111000, at: [57.44401538979445, -0.22977659206086237], where: mlluniJZoI4mpmaPkSntOodhSEUTl4kR7jIhHqCCNq4z57Eq0VD5JIYkhKEf0fLhGOuEIYRmLlyUZOsij5Up4IY2JaqLrVlmlQXia4iJpUtqSIkm25FJRJ22Xj+pLiyUW0qJ6RJlJu7kli5vTmsRuf0rzqXpESopJ+kFLlkVSKr6WifJejZGVGlgmlpqafCPRERITaSelhSIiOIlqiXClLyrnki5IqtZcc0j1w9H8gT9HUknvuiQc081NsxNMRAn0wpAxSVJI2q1UCRMnSWJ5F2QRB37tRxO4R6TrqnDz+xdU6XzNEiYukR0v8M8fmiORSaqRLnqWtUuxLTUbiKqILvtEuInidjhWnaphEnRJZK5LqeVCORBEsT7W4o6mmVYc7ivIiupCULzKWkpp0aarkpUR3YhETpKxA6tOKeCHlkk1IIqQ4iL9YLUORBG5fMNhBKWqgo5JIjOrlWSJSirjp4yepaQuxIlBHpuo6JhviJJkpXhGa5oN5EOjptjUFqha4TaTl5b, bits: 13318}
        float64/values/large-quotient: {failing: 173/4096, ulp: 3.27e+14, at: [441456749583.9731, -0.014080072921239159], where: ADwWao6kyarir06K66rpedtriZf9E5E5EI/SS2sh7qpLqblk, bits: 5019}
        float64/values/near-multiples: {failing: 1741/4096, ulp: 7.75e+14, at: [5.855384326281385, -0.17743588867519358], where: pU95OkXk1dHEay9llVKyV06WR3fJkr/vyXkV6J9LV8qp3qqXJI2ikJWXT6pkqjtJKpDrSTxMy0RT1VvmciT7VEpOTaVdd+lU6TU1oTiTJSdtiO3qSssjxV12XvovmrRCEruRaWI+kzx01zJUmtU6qr179lLmVn8NX1pk0R1S0S1SI5E6V3MRckVa+kpdVbVotNdojdJdTrdJyo10VVV6tIq7+ohdT6NEcuRSRfVKnkpLWiJy0Rq/mpt69UnIlNU/relXWRrIq3kS3XbiSvVIXMnVLVPat+klLS9aSXXLenSyRbMTqk0SsndZlo60X39p+nxNd/0RUn0RV201W+16lStdJ3CE1tS0z7rVO9aVazVd63crDclTVEdqs0lxqxE0sXBHN1UlE8tW9F+nrtRFJTTofIluTupbSkyk6qidfav6/LGyz9SabSXTS9NEkTXd1qQjJJH1yrTKXorqRS8iRHSa5Cy88Zqy1b2UlJE2RappPT9+2l18Tp06kMtzKnacyq2tZCu12hk2V6pLpPZTO+5CLf6JOiChfNUroiJRiNLtL0lVaomq6313Jdp5JPclEpJ6TRiJJ7kYkTCU1pLJ5KUx5SERCIqSbrXNUX5dr2WTIelZXpUiFZPI0stVLTUi9NpuqTvolem5JN0nyUn7FrL0kQqSZXSa9TMr3yKnVUiVV9dqvp20905kRXry67peyU9Ikj/8nvq1cvRE9W1brXSIIV6WiQ, bits: 22895}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 130/4096, ulp: 1.3e+33, at: [1.2980742146337069e+36, -0.053466796875], where: ClSwI0E6LAR8HkRcGFcVD1RMsGsTUGMCXJAQHXBbAko1TwhHQIsTwpN1An3Fw3Av3G1EIDBEwPGlA9TfAEIXAQEDnOgEAgOMfPAyxixVIClEQrFSpQJU8k0kKRsGlQIFwex8P1c0RBvJVQaREGEkZBfB3PB1B7AjxyoMyTQK0}
        bfloat16/values/large-quotient: {failing: 352/4096, ulp: 4.16e+34, at: [-2.658455991569832e+36, 0.013427734375], where: ERMRCMXCUbFzQ9EQR8MQ/GxckyNCUnJCEIRktQpzzTxcVBDCM8sEEsFcMxfwcQTUtR0IwTyTwkgQRU0TBJHwTVU0RBFLwQ8nC1RMVC8XEyQlGsI8Oxc06EVcqFQvFX3HoJx8IxmgnDVxcKx0s88TaHwghE1REXaNtSyVVod2hHKhLUEE8RFXF6qiXcCtAdsVSc6U0tQXo9VESUnC9zTQhF8qJUskXfDc8sVEVPPLNEQrLPDc88J9LC8sVGRMNwvBPyxEbCERBOsZD8EEVJCXC8dCEkbIiyRkTcZGQSyQ1Nc6yXHxkJRUNSxUalPERXJBXCfDfxEsXPBDBFDcNSxs0ZUbGITKgshMRLDERERsfFzQ5NHRX88RDckXxM0}
        float16/values/binades: {failing: 101/4096, ulp: 65200, at: [-54912.0, -2.4437904357910156e-05], where: BStSTRJFLAj1GzxOwJCBInB9cJJe1ArQpoCmXF1UDXwLkVABLRAaqHSLAtaGQKqJW0gikgI6/wtJkcCBpwUQeoRwjCcs}
        float16/values/large-quotient: {failing: 61/4096, ulp: 1020, at: [-50656.0, 0.01531219482421875], where: BXNaRCwO2i6GQLE8dA4wE3A6VAf8DzAInAdkAJ6QEtA2QEDA0wEpLA+XJA16U8DdG7VaJA0ze1o}
        float32/gradients/reverse-y-wide: {failing: 6/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715], where: AY8HcEkEkA+kFc}
        float32/values/binades: {failing: 147/4096, ulp: 3.41e+38, at: [-1551685516263424.0, 7.674747283082891e-24], where: H1FV8CQnw9MtckDTExsGdQjsEUbBrUyBegY889SwaI8FKERfAhQXwI0KQpJXAqxkLwKkMwMMkcgNkVNEfwMssf1A2zIDrJAMfAS6A6wNcLfA8QN8dAyTxlwjAko0tyQrLLB7UGNQKE8l8E8dBJPNBWge1UagbVGwTwjcFSyyQYTICfCcfLArw}
        float32/values/large-quotient: {failing: 420/4096, ulp: 2.73e+39, at: [1.6303438178872291e+37, 0.17611844837665558], where: UOskOREXEzQrEQSwrRMXCcXJJJJEoFsIxMPR0ncIQhHXNDXFxMkYifJGwtBRLCNT3GQ1BTFxcZPdVESQhcTBHXSBNPJCNywjNckvLDksbyQURFcksyFyQSwzLcLIZG8ZPJDs8VcIwrDEbEaJNE8TFREdMvdXc0Io9xfwvOizdz6Wq6LBVdadc7KtwtCkiJpevMj/UVAqwEJAw+rzInLPJEIlcP1MiSJNRSFQrUVVxCPWjQvEdxsZFRcsLVC0sYsYiSSolXClRCPfM3Exc0ssKScbC6CkJSx6wjLExyCFVEfDEiCUrCEdC8THzTIs8PR3UsdNdLCKGoMd1BVC80sfESSUiQbIVHQhLwhOg3CU8RCcZDMkOyx8E1RndRfOhcbzx9QTSXcRVQlEzxsCBFxUKQ}
        float32/values/near-multiples: {failing: 601/4096, ulp: 8.39e+06, at: [0.8343008160591125, -0.27810028195381165], where: UXCFwgw3U3NPUdClVJJJ3PNC8RJy1VzVJLcTJdIvIvJ6KuhHzJd8VCkZz3LcUjyVC1xPURFydRNxVxFRCCUsZDV89dQhLUtRCCEENXoXDUklUs06MjSzRfO1JEyIic0tR0RNMqNCU1SkzSRUkmQZUXEfcvETVJb8RHVER0RUyCvGVoclNz8XFzT0lLCETIzRSczFJI11EST1xcNd3JcTUuh8fGcRDl3Mmx9XJcsR1xjFQhC0IJ3xtMEKyMGk8asLxkIWiQVJRksUyRPF6CqCyD83PUmnNyJTRdVcZwncfLpJondovLPJw2jyIKzXLFxVyy3pQ1LcvXJc8dNNLUVUVFREs93KiXE1EcTIkhEIQrLUdXEp9clSIqSLxckRBVJcJxtTRMbUPcfDMfLJCkdNNzoiJckXJIslxUTPUyD0sLzXESLExkTcfJCM8kssVKjosqGclLUVUJRKESzTQlEXDVofSExs1olTwho8RLcGVpRXHxNS63FwhJPFxcfLNS3UX3L}
        float64/values/binades: {failing: 139/4096, ulp: 1.41e+306, at: [-1.457698669438205e+187, 3.021879001837137e-119], where: HRkkGiNUssRD0TB3TcE6NGQfVCEElISgWx88FdwZS2hlwbwbTwIkicNQMUEsC7LHxNVNwJMTDs0CnLcbAQVwO8DZxtQP0B4wCFfA4xEBAyQPcVAxosDZc0ZSCUDHFxE0lwdSRskMVyRMH/CcN3HSwVxc0FKyQlA3wcwIiDUEUC3ExElxUCDx8}
        float64/values/large-quotient: {failing: 410/4096, ulp: 1e+308, at: [-2.764596994176107e+305, -0.034129372832503904], where: PfNJLPCHXSF3JCKEwvPEx8ZGRMMRfwijoO9zzS2gQ1CHyQhC83JzcQhMTUkyFQzFzoTDUKxEIosPxvFSyUnDMkfJUsffc8MTw+jSc0sZx9RkF9SRHCkkkkTrBNCURwnPclwtw1DEVckugjPSCEbxUVC8N1yQwgpFRsQhMRxkSQOoFHExMdCaNBNo0VEy1DkkdEIE/BVNDMVFzy8TEQeTxkCPcksTcM1KhUkIVLNJF1cJwhPHQggjJC9dcWhCLDMIQ9CkJXGzzTRMLQlCktRMTBBGzXCXESSp3LaaC1QjCvFQ9C8s1QslJNNLHz1cJQhxUTCHcRSFwtFoShUiJExyGVPJcRHSRs0RJEzXBL3BLcXCvzwhxkSh8RC8lyxc/VR011D1yxk88nxcsI3UkJR0tSxMahEZCUbCkazQtJJUPQ}
        float64/values/near-multiples: {failing: 647/4096, ulp: 4.51e+15, at: [1.977554534307487, 0.13183696895383246], where: cXEUi8ahV9S8IRkdUdyQvXLIlVac91UVcbHXz2h3GTcdExCPUJRU2gjVRNrE3JUkTFRdzKnKtReyTfaCCJJLJpxUR899ECMfx8VGRsIei1ULzXEzobGsbJ3GSaFyxWmxty3U8sfGwnOtSyJTRH3yzV/IjVFdxVECERENSU8Z8kTPyITOiSrXS1LFzVBDMlxktXcQlGXFc8IobHxUl3dRMy6V2sTU9ypSoTFxiJEo8WiofCEVExUsXU0VSJCcIwhClyWghHxGssV1zzRCC8VPCMITQXoElR9o1pXPP08XfUbDEqLBBpSTy9XSUsURwnckVE1o8dLa3dSSsETGRUbJNfJJJExUMoQjzzt1CkkVfUTEw3UqUklXc8iGTVJFpwnJLNEVJ8VPFIlVdSEVsZLNfJLLJFxMtyVS1KTPDVzRvPJdXUkQjzwqhULyx0lR8qGdIlxkdfLU8ZGXCNRc0kIo0ZJ1LUIRS1wpBBUX8kVJcQqH1Lzyd01VS90jXEzTTTzSpLXUbUXEREVyyQrLFdIvGy8Jok}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, inf], where: UEiBIgSIEiBiwSoEiBIg}
        bfloat16/edges/table: {failing: 5/34, ulp: inf, at: [0.0, inf], where: och0}
        float16/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, inf], where: UEiBIgSIEiBiwSoEiBIg}
        float16/edges/table: {failing: 5/34, ulp: inf, at: [0.0, inf], where: och0}
        float32/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, inf], where: UEiBIgSIEiBiwSoEiBIg}
        float32/edges/table: {failing: 5/34, ulp: inf, at: [0.0, inf], where: och0}
        float64/edges/specials: {failing: 18/361, ulp: inf, at: [1.0, inf], where: UEiBIgSIEiBiwSoEiBIg}
        float64/edges/table: {failing: 5/34, ulp: inf, at: [0.0, inf], where: och0}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 28/361, ulp: inf, at: [3.3895313892515355e+38, 0.5], where: GfL8NIiDyIgPssPoiDeyLw}
        bfloat16/values/binades: {failing: 544/4096, ulp: inf, at: [370.0, 8.9925317837905e-37], where: DygQQbKD0CmDECoGwMNBkDQFgOwkD4gARCkUDOEAPAUAy9BkC6kCbAlgxwJ1A0B6BCw}
        bfloat16/values/large-quotient: {failing: 56/4096, ulp: inf, at: [5.815372481559007e+36, 0.0159912109375], where: BdKjH7qav3aUAHodJJpUSSq/Lc}
        float32/edges/specials: {failing: 28/361, ulp: inf, at: [3.4028234663852886e+38, 0.5], where: GfL8NIiDyIgPssPoiDeyLw}
        float32/values/binades: {failing: 554/4096, ulp: inf, at: [3991159701504.0, 8.564169809918762e-27], where: BVgyAlA6AkAtAn4JALWoIAM4YA0KNAyjgERwA8rA6mA1hEDuFLUCyG6AsgpsCzQIQKNAyAgAQw}
        float32/values/large-quotient: {failing: 56/4096, ulp: inf, at: [1.516474998421732e+38, 0.2872089445590973], where: BNEWkNpEs0AHqVzLaklb9SJbc}
        float64/edges/specials: {failing: 32/361, ulp: inf, at: [1.7976931348623157e+308, 0.5], where: NL8vywoiIPIiA+yw+iIKy7IvL}
        float64/values/binades: {failing: 539/4096, ulp: inf, at: [2.6722715931051116e+120, -1.1671895826861085e-188], where: Drg0AsYK1AnkgpAnArwLoeA3hcDCIoD2fA/wA/1sDoPA6YRwLYIgMQJAKAMcCYBAAjg4}
        float64/values/large-quotient: {failing: 6/4096, ulp: inf, at: [-8.328352911808529e+307, -0.3732384242699471], where: BVcAHxUZPJ}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 959/4096, ulp: 254, at: [461373440.0, -9.270362255620057e-15], where: EDKlcCCp43EnRZFB6EIhQ5j+cGJIi5QQC605Q6qiZYoE5ImoigyNnoGwuSJCwVAkE65phIXoCSap50eKsCDSieIYm1wKjiKkt46pALLkIWogCwJSmwPayEA50szAEFwPWiQOSy0QDvtFKIAwqYQWJAoDJhGKAsCOMeoqVQJp5JpMlDIrUHATCB4qJoCAWJiQoquaI9QYU6qI6DI6IBYVOMpIE3v44NC5+wY1jpcOC42gaOOVxlZGSYCHmiw}
        bfloat16/values/large-quotient: {failing: 3103/4096, ulp: 254, at: [-5978594476032.0, 0.0264892578125], where: niZLmikRuj9xNdpdVuSGYiCPj4iMhKNi5JkZBGTkjahCMlqFOeae54jjo6kLlnlggluSNhSFJJLr4OIJqWo7j4YjpKtBJAgipomOhWImkh6qqaIiYiSKl+H+vhaomKheLiZISnlYR4dmkmnQirlQjiY2KvuMpKSLj4RjNBOGO4uM5o6+ZHibRoiKlQjMllqlVXk2pZKq0O7QjTEoH6/Su8tSRUAnNyT8tPaRVoIwSoWml6The5NFki07raJMWSLvhueWKiKqSeWapahKWpIbnniYnpYiM5YqMiYyO4Vgn5YiNQ+IjIaWMh+CCKkhLheSJhCSNkT5IyJueuMglkhjmudZLj4yEoqGpanjUp4iK5IIYmE+G/iESTTmQIYVjIbhqWNmjKjYxCZUFkJiJZI+4iI4pD4uaHJo6K/mVJdKiSVXb7l4maL}
        float16/values/binades: {failing: 23/4096, ulp: 2020, at: [-5000.0, -0.0003197193145751953], where: BbCqAqoP9wI0AHG9QTPAgVw/Itw}
        float16/values/large-quotient: {failing: 11/4096, ulp: 1920, at: [35520.0, -0.01209259033203125], where: BNGySVAQUAHPcD9fGQ}
        float32/gradients/reverse-y-wide: {failing: 11/1123, ulp: 1.26e+07, at: [-2.729596043166016e-25, 1.0593179862641368e+21], where: APEUCoSg}
        float32/values/binades: {failing: 916/4096, ulp: 1.67e+07, at: [3.411791158027269e+29, -5411007.5], where: GWoqvlwZD09QiLmWuQHYVDOJjQXGqEcPmjATBGplBgM1BDnnqUG540MEQiLBjQRiFGhegdiZgkEZFwKJYoWPAoFihRZQL6oQRFoDHsfm8DToJaAHD+xCAzYgZwLtCxBowCpjcU44CyqjKFCZgIxZbklECJbwIGFAiMqLB4JnkvsKWomMBQeaMDdUFwUVjUwU2aoxwQ6hG7oELWWSXw0NmRqBkFMKDpcCGE6}
        float32/values/large-quotient: {failing: 3136/4096, ulp: 1.68e+07, at: [7.238070995790151e+30, 6.520367622375488], where: 4dbR7SCCEG4maFYiCWFaJi4Ti5JJJIlAthGJh6Ok7hCEI65oa4uJkjET5I2FoKJYRqe4yGoKYuLjJ7qoiSELiYI66QJp5IRuWEZrkl5YcljeSCiIrklmQuSCWGZbhZDI3jJ5IdnirhGFYYjYjRJoniYqIjpl7q7mhFHuL+F50WQs90svRYKrrTrRNlEQTIt83zPExEzcAo1y+//aKgXxOmkmopCoVqKq13RB+F4juNjIqLlhaoWljFjESSVEq4UqIR75m4mLmllhSTjYXQUhKWPWEZYmOQQqoj4YkQSlYQjoXiY+aZFnh6O6ljprpYRQ1BjuoKoXmlj4iSSkSDZCo6EJeEJ0G4SniITjIZkh2WPgmqM7qL50LjeePqCaS7iKqEomeNhe5ltSSt9ZEiu4Uw}
        float32/values/near-multiples: {failing: 647/4096, ulp: 1.63e+07, at: [69.65767669677734, 1.6199458837509155], where: EoRNSL1EIRIvHxksvwpJLLEWyWjyIjJEQlGSwsQVdXcsagjzo8TyzzRM80TNLpWlC1dJoZFVxnCU9KxKM1xdyzyxkkUiRMTExdVGbFo8IRcsJzyySTRKJNGVMg21PImi1ERnxFVUbKgqwjSU6HVdzIbG/CVQpxlN2Ql3cJSwqhMmjUhNVaG3JXVcVVpw3PVvSDCURNGT2nCkUmiTQlfE1VIkXFItxMJRctM880iLz1C0Mxd7zzfJF0Vf3xMsFc1VExUtQlUfCdQfXCaLFRcUg4s3Ny6FcRUUvJNOh0KyxEe8ixs0RE1a6PWgpHRiPaNLLpSaFQhDMfFxNTdpSx0sQhUMxEkt2hknNxkKcMSz6yVKhknNLzRaEw5wRXzRyJ1rCvCly8TUsvpdxckMp3XGRlIKSQjEwjd8sseio80+ghU0vEVGzfcIVI1KhEiJXOmwnaGN8kVLEVPwjGaKqPcS2vEpIfC8kl11c18t3WhHLJFR/XEVU86PfFXNwp1PFJwjyIRVolUgtEMZEV}
        float64/values/binades: {failing: 1241/4096, ulp: 9.01e+15, at: [5.7467417508137826e-12, 2.7508047788533116e-119], where: MIjMHRqlliKx4uJjsFkjhHCSRoyLJBSWoQkCwqkJBbQ+dwUuFA+W0MvBWLhoLlniQSqE5E5BFC4UB9jow+EIwCE4uWcyiaqYCMaJjkNkwKLluYjj0gKIevAwimIvwMa4gmsDs3wC6JEA+p9QM5qOIIgMIo+SMAshaKnApYhFhgCgS5orpBLUCKGpCqImkvBupI2SUeSuSJUHa4Tlwj7jpaBJuLmwRGWSEQVhcEguLDoRigY50FfGqFJQIAWoQIkuKiQc4+c}
        float64/values/large-quotient: {failing: 3505/4096, ulp: 9.01e+15, at: [-1.3051185222410576e+224, -3.2826685234917554], where: mvmklnq4nrpC7khFCYXniY+MjImGIv4RR0He55pbQIahD5IQhebk5uIQmJqSZCoZi50JhqFYiEUWH43ipZKThmSPkqWPvueGJ4fRpOaWM4+oyC+pIjhSSSSJ1gmhKI4TnuS4W4ahiKuSXQRnpBCN4qKheG65IYQUio2IQmI4yJIHUCjiYmOhNGgm0aKiZahySOiECfjc1R12vVcVKnW3UlSIWiMdL/onInIhF6dbVM91Ul1NxQTuSWJuGalQqSEKlmki6uE4QnjoQQRkheuuLQhFhmEIehSErjZ5pomFoShSWomJggjZrhLiJJU7ltNBaoRhXioeheWaoWSkmmlj56uEoQ4qJhDuIpC4Wi0JQqREiY5DKnkuIjpI2aIkiZrgl7gluLhX54Q4yJQ+IheS5Yufqo6a6h65YyeeT4uWEbqSEo6WpYmNQiMhKNhSNZOKntOSoeo}
        float64/values/near-multiples: {failing: 598/4096, ulp: 8.73e+15, at: [1.2603968872192608, 0.026816955047218313], where: Jp9yQlXxcbyx6UiSJcVJSCfyy0xM8RUnKnSdRMnUvNJG8TcRNxEsktSzaFTTrUbERMkPxc8Jx3NUbNXLNEQpIhkJTQlEzssbLG8ZCcPLPHS2j1ERnNCMfHIZJc0LQtJC0XKxvCclXPxNSSwrV31F1LCHJaMj7JCVx8JRM8ssRwilClxiS8nHxelVIyLSExU3cei3NUIvIjVCk2tQ9NP1CFrVVE1cnFMss8KSxkvOlCK3zcROiVLGTR8tstyIN0gxBvPLExUVGTQrBBLfLGT19wtzxaXETQ9HWlERFSosMQ1LUm1aJCWmhMbNHcNRUlIVsZJCKyRZFonDcchHFoqyy3xH8tRcENy6z/a3GR8XExkVE1CdyS3GSyzyQvLLrCSGxU0fGzIXPOwqhUssk0qJFoZEwjJEScZUTKsVzToTHwpFSz8ajXExUfOxdSQhLJKj9Ik0sYqaJJHRsXIgjOz+i/LycZOhk0/JInJcLRiUISWjWixcdE9azo13F1JfEKlLf}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 30/4096, ulp: 116, at: [2.0605739337042905e-13, 4.2979012201939887e-38], where: ACWvwPEDxAQ+gP8AUjUDulARqA5JaA5GA/IBCQ}
        float16/values/binades: {failing: 212/4096, ulp: 1010, at: [17360.0, -0.00019621849060058594], where: BXWQtHAtFqmZCAKAiTEYsCBKrpIrS8C35RTwLXelrA3QATvwMMywLN8RzwLNWiUrEQKMqRD5EgJEn58oiTAmq18RQunAhLrmJbiJ}
        float16/values/large-quotient: {failing: 1/4096, ulp: 512, at: [36928.0, -0.015655517578125], where: AB59}
        float32/values/binades: {failing: 113/4096, ulp: 7.36e+06, at: [4.136362435515288e-31, 3.25101580034989e-38], where: AHbMD4rcDgZIDebA7H5FA74hkA5UUDtUAyrAQ25lA5KUDkTkA3ksDw5gEBSkA4TQ}
        float64/values/binades: {failing: 40/4096, ulp: 2.9e+15, at: [-1.0151631383752352e-211, -2.1062163045383174e-308], where: ACIToD8gPJAHuwEAQD/wOFwPcBEIBCQO5gPTsAvcBBQ}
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
        float32/edges/specials: {failing: 1/19, ulp: 497, at: [-3.0], where: c}
        float32/values/before-the-tail: {failing: 44/6144, ulp: 46.2, at: [-1.9954644441604614], where: jK2TXVQ, bits: 31}
        float32/values/binades: {failing: 23/12288, ulp: 806000, at: [-5.078454971313477], where: ABXEFQ, bits: 104}
        float32/values/everyday: {failing: 955/4096, ulp: 520000, at: [-4.965358734130859], where: gMNAW6QRgygghmAb5SFtVJN8yctSxc, bits: 3891}
        float32/values/tail: {failing: 1154/4096, ulp: 1.41e+06, at: [-5.310647487640381], where: ABYEMBEOHDTDkAQaD+BMhKAICRE8mqkUlySQJss9Fek7iQQz9V9Q, bits: 6683}
        float64/values/binades: {failing: 4/12288, ulp: 4.93e+10, at: [-6.958201296345526], where: ABdeQ, bits: 50}
        float64/values/everyday: {failing: 658/4096, ulp: 510000, at: [-4.966458713193539], where: gZYFmEIMYFuNiIq4QhuWWqhbklp066rRUX9GraSJ1pJbuqk5u101VokyNokdVcqN, bits: 2784}
        float64/values/tail: {failing: 612/4096, ulp: 7.39e+14, at: [-8.136256252086483], where: ABpUzNqAeeP41NGuI03TWmXRl6VyId, bits: 10373}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 120, at: [-5.53125]}
        float32/values/binades: {failing: 1/12288, ulp: 4.56e+06, at: [-5.476313591003418], where: ABXD}
        float32/values/tail: {failing: 96/4096, ulp: 8.29e+06, at: [-5.540499687194824], where: ABW0CgYCIcOGmHI}
        float64/values/binades: {failing: 1/12288, ulp: 4.4e+15, at: [-8.371659135876504], where: ABdd}
        float64/values/tail: {failing: 18/4096, ulp: 4.05e+15, at: [-8.362858901918276], where: ABpEIZm1}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 105/65280, ulp: 255, at: [-5.78125], where: AAfSVVVVVUqpKrqO}
        float32/values/binades: {failing: 27/12288, ulp: 1.65e+07, at: [-7.241037368774414], where: ABWMGw}
        float32/values/tail: {failing: 2759/4096, ulp: 1.68e+07, at: [-7.238198757171631], where: CYAKxw}
        float32/values/underflow: {failing: 205/2048, ulp: 1.68e+07, at: [-12.89695930480957], where: ADmgDN}
        float64/values/binades: {failing: 5/12288, ulp: 8.81e+15, at: [-12.296921141251559], where: ABdSU}
        float64/values/tail: {failing: 3361/4096, ulp: 9.01e+15, at: [-32.12985750714679], where: gA0h}
        float64/values/underflow: {failing: 204/2048, ulp: 8.97e+15, at: [-37.42707718407873], where: ADmoDM}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 903000, at: [-13.119985580444336], where: ABWIg}
        float32/values/tail: {failing: 18/4096, ulp: 8.15e+06, at: [-12.95221996307373], where: hI}
        float32/values/underflow: {failing: 1330/2048, ulp: 8.34e+06, at: [-12.950482368469238], where: AEigBO8}
        float64/values/underflow: {failing: 1495/2048, ulp: 4.45e+15, at: [-37.519714820158846], where: AL6AFu}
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
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 512000, at: [30.0, 24.35934829711914], where: AHcw}
        float32/values/binades: {failing: 8/4096, ulp: 58.2, at: [5.0, 146354816.0], where: AB0wmw, bits: 8}
        float32/values/high-n: {failing: 22/2048, ulp: 1.06e+06, at: [30.0, 26.664613723754883], where: ACHgV, bits: 129}
        float32/values/huge-negative: {failing: 5/1024, ulp: 279000, at: [1.0, -3089091.5], where: AEUI8Rc, bits: 57}
        float32/values/paddle-normal: {failing: 11/2048, ulp: 12500, at: [1.0, -0.9999159574508667], where: AgsAgv, bits: 14}
        float64/edges/specials: {failing: 5/361, ulp: 3.56e+06, at: [1.0, 1.0], where: AIFG/w, bits: 80}
        float64/values/binades: {failing: 11/4096, ulp: 9.48e+09, at: [2.0, 1.23865809390022e+106], where: ADARQAl6UAdF, bits: 167}
        float64/values/everyday: {failing: 455/2048, ulp: 4.01e+06, at: [1.0, 1.4661170783676343], where: AEAgG8b, bits: 5156}
        float64/values/near-poles: {failing: 1/2048, ulp: 352, at: [1.0, -8.595935373313388]}
        float64/values/negative: {failing: 79/2048, ulp: 290000, at: [1.0, -0.34625353675706183], where: AHBQxOQpBAkoiNQhi2K, bits: 414}
        float64/values/tiny-negative: {failing: 5/2048, ulp: 165000, at: [1.0, -0.23879763552891864], where: AFWE, bits: 28}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0], where: Agw}
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0], where: Afnw}
        bfloat16/values/huge-negative: {failing: 330/1024, ulp: inf, at: [1.0, -53.0], where: AKuAUWiVJ}
        bfloat16/values/near-poles: {failing: 156/2048, ulp: inf, at: [1.0, -1.0], where: AEDjQqKDJxosInCRwkcJigyQUJHCAsLGiQiQLHCZQiICRRpgsI}
        bfloat16/values/negative: {failing: 67/2048, ulp: inf, at: [1.0, -2.0], where: AEGlEsShKGEMQUQUUOINxbFoYh6EszOxLER8SgvDkdHwghMMQ5Cs}
        float32/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0], where: Agw}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0], where: Afnw}
        float32/values/binades: {failing: 1/4096, ulp: 29.1, at: [5.0, 648726656.0]}
        float32/values/high-n: {failing: 1/2048, ulp: 2.17e+06, at: [30.0, 27.890043258666992], where: ACKM}
        float32/values/huge-negative: {failing: 217/1024, ulp: inf, at: [1.0, -378175.0], where: AKuA0URToX}
        float32/values/near-poles: {failing: 18/2048, ulp: inf, at: [1.0, -1.0], where: AEHwogvCkMoKsEkGkLwtB5AqoCj}
        float64/edges/core: {failing: 1/69, ulp: inf, at: [1.0, -2.0], where: Agw}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, -1.0], where: Afnw}
        float64/values/binades: {failing: 1/4096, ulp: 5.5e+15, at: [2.0, 7.339046071768643e+107], where: ABWT}
        float64/values/near-poles: {failing: 8/2048, ulp: inf, at: [1.0, -2.0], where: AEhwxAjwNMCWwPM}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf], where: AfUEEEk}
        bfloat16/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf], where: EI}
        bfloat16/values/high-n: {failing: 422/2048, ulp: inf, at: [100.0, 3.4375], where: ADLYBpg}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [2.0, inf], where: AI3BJ}
        float16/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf], where: EI}
        float16/values/high-n: {failing: 438/2048, ulp: inf, at: [100.0, 3.212890625], where: ADJYBtg}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf], where: AfUEEEk}
        float32/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf], where: EI}
        float32/gradients/reverse-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422], where: AHvAo}
        float32/values/high-n: {failing: 433/2048, ulp: inf, at: [100.0, 2.809346914291382], where: ADKABsQ}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [2.0, inf], where: AfUEEEk}
        float64/edges/table: {failing: 2/10, ulp: inf, at: [2.0, inf], where: EI}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/high-n: {failing: 137/2048, ulp: 256, at: [30.0, 29.5], where: ACIoCJ}
        float32/gradients/reverse-x-wide: {failing: 15/1029, ulp: 1.67e+07, at: [30.0, 158.10069274902344], where: AHdDg}
        float32/values/high-n: {failing: 150/2048, ulp: 1.66e+07, at: [30.0, 40.62115478515625], where: ACKQCW}
        float64/values/binades: {failing: 76/4096, ulp: 8.91e+15, at: [2.0, 7.102350239753081e+145], where: ABWUBDAGviQ}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/high-n: {failing: 12/2048, ulp: 153, at: [30.0, 197.0], where: ACZww}
        float32/values/binades: {failing: 2/4096, ulp: 41.9, at: [5.0, 836477184.0], where: AB1F}
        float32/values/high-n: {failing: 33/2048, ulp: 7.13e+06, at: [30.0, 199.212646484375], where: ACdAI}
        float64/values/binades: {failing: 13/4096, ulp: 4.24e+15, at: [2.0, 6.914769962523206e+153], where: ABYaKAGvM}
    hang:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [2.0, -851106776094433.8], not_run: 553, left_out: AKuARcHwBEw}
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
        bfloat16/values/exhaustive: {failing: 391/65280, ulp: 24.7, at: [-6.612390279769897e-08], where: AAJPmys5xJxJxJxJxJxJzizhcSFxIXEimMOEwmERI0EAw4TAtDDhM, bits: 577}
        bfloat16/values/small: {failing: 229/2048, ulp: 24.7, at: [-6.612390279769897e-08], where: AC/aKiEIykIQpSlMUokooowo452JIJEiiiAsKIJBuKII, bits: 344}
        float32/values/binades: {failing: 361/12288, ulp: 1.43e+06, at: [-6.536438945659029e-08], where: ABdh5FadE7khG4+B1gIqdGOcec, bits: 2886}
        float32/values/dense: {failing: 2642/16384, ulp: 28300, at: [-1.695709943305701e-05], where: AArASNK2qNKlUipSJVafXERXcrMv31/yNSTW015UXRNLfVTdd6UixFcmTMb6ktURZL6qWrZ7nSmqJ5O5IhJGtOKT7REJQhCJ9HSiOuTlYlU0ZDZZ4hKp01u5biUHbRYRnTiqZ7nkpHhi4mRYQjECmCeNlhOE4X6k4IoipYLIJoL54K7hZAhQfjoWibgUYKIHOCyA0IYgjgNSAd0, bits: 12166}
        float32/values/everyday: {failing: 3/4096, ulp: 90.6, at: [-0.004224604461342096], where: ABAB}
        float32/values/small: {failing: 1244/2048, ulp: 1.67e+06, at: [-2.7115217449136253e-07], where: AEHWyUyeiUXtTKt67W/kqIRU6nrp5t4iI64QREMlruEprqSFZrhiEI2KhaDlACxUFhQWC4WBuFg, bits: 9827}
        float64/values/binades: {failing: 134/12288, ulp: 7.42e+14, at: [-2.42848357613009e-16], where: ABeZQH61, bits: 3038}
        float64/values/dense: {failing: 2660/16384, ulp: 28600, at: [-1.5881871292389128e-05], where: AArAXS+VpaNz8tzUvL3SSX/SbyvKsf11XoicTUSROt/PqQiI7dSfSqSjnTeWJnRIiXuaqnabuIJr4iIIfWpEKQTk5KTmkpPurjKuSa+eJv+NhjgohKSqlkqJhWLlqWWdDunj4ySMiOOgvjoPJ4tAikgQE0GIah+WFYRgYoNIO4NYI4M4fhyKgYYFSHoF+A4oBrQ, bits: 12226}
        float64/values/small: {failing: 1502/2048, ulp: 2.94e+07, at: [-1.397348207995729e-08], where: AEH7lbpVNoiyciS37T0eZUq31WXRqqlRJahuEEIqCGNjpIQuJhWPgu4yA4YA2s, bits: 14892}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 248/65280, ulp: 224, at: [-3.003515303134918e-08], where: AAJXewTBME4IATAWgTAa}
        bfloat16/values/small: {failing: 155/2048, ulp: 224, at: [-3.003515303134918e-08], where: ADSTCwkLhYLg3CwEI}
        float32/values/binades: {failing: 44/12288, ulp: 1.47e+07, at: [-2.996582537662107e-08], where: ABn5OjHOPOEw}
        float32/values/small: {failing: 156/2048, ulp: 1.46e+07, at: [-3.012837268556723e-08], where: ADSaCwoLBcLA3CwEI}
        float64/values/binades: {failing: 5/12288, ulp: 6.84e+15, at: [-6.307306406106104e-17], where: ABibao}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 226, at: [-1.1754943508222875e-38], where: P}
        bfloat16/values/exhaustive: {failing: 12929/65280, ulp: 255, at: [-1.5720931501039814e-17], where: AAJkAAAygQ}
        bfloat16/values/small: {failing: 122/2048, ulp: 255, at: [-1.6880221664905548e-08], where: ADw4Ho}
        float32/edges/specials: {failing: 1/19, ulp: 1.48e+07, at: [-1.1754943508222875e-38], where: P}
        float32/values/binades: {failing: 2240/12288, ulp: 1.68e+07, at: [-1.8378448420787635e-27], where: ABqGACM}
        float32/values/small: {failing: 122/2048, ulp: 1.68e+07, at: [-1.6919566192541424e-08], where: ADw4Ho}
        float64/edges/specials: {failing: 1/19, ulp: 7.92e+15, at: [-2.2250738585072014e-308], where: P}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.687690156287933e-67], where: ABisACxM}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 126/65280, ulp: 224, at: [-1.1663108012064884e-38], where: AAP4CB9}
        float32/values/binades: {failing: 438/12288, ulp: 1.45e+07, at: [-1.1508307972009386e-38], where: AAsBgGh}
        float64/values/binades: {failing: 142/12288, ulp: 6.41e+15, at: [-1.8002551035552035e-308], where: AAu0gIs}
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
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [nan], where: L}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [nan], where: L}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [nan], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [nan], where: Cc}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [nan], where: L}
  silu:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf], where: o}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf], where: w}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 6/65280, ulp: 245, at: [-90.5], where: AAeZJg}
        float32/gradients/reverse-x-wide: {failing: 1/1305, ulp: 8.51e+06, at: [-88.7372817993164]}
        float32/values/binades: {failing: 1/12288, ulp: 9.6e+06, at: [-91.72103118896484], where: ABUP}
        float32/values/dense: {failing: 14/16384, ulp: 1.62e+07, at: [-89.79273223876953], where: ADIg4}
        float32/values/large: {failing: 32/2048, ulp: 1.64e+07, at: [-91.17936706542969], where: AXYI}
        float32/values/last-stretch: {failing: 534/2048, ulp: 1.68e+07, at: [-89.05392456054688], where: DQAhY}
        float64/values/dense: {failing: 2/16384, ulp: 7.45e+15, at: [-713.7708708894597], where: AFxI}
        float64/values/large: {failing: 7/2048, ulp: 7.83e+15, at: [-710.2512798190684], where: B8c}
        float64/values/last-stretch: {failing: 590/2048, ulp: 8.99e+15, at: [-712.8883362537497], where: A7ACTg}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 112, at: [-92.0], where: AAeYRw}
        float32/values/binades: {failing: 4/12288, ulp: 574000, at: [-94.5687026977539], where: ABUGQ}
        float32/values/dense: {failing: 57/16384, ulp: 7.42e+06, at: [-91.98113250732422], where: ADBwNg}
        float32/values/large: {failing: 137/2048, ulp: 8.24e+06, at: [-91.87506103515625], where: B0AgQ}
        float32/values/last-stretch: {failing: 25/2048, ulp: 8.38e+06, at: [-91.85804748535156], where: hk}
        float64/values/dense: {failing: 20/16384, ulp: 2.2e+15, at: [-715.6875589359893], where: AFnhM}
        float64/values/large: {failing: 45/2048, ulp: 2.87e+15, at: [-715.422149806178], where: CQL}
        float64/values/last-stretch: {failing: 117/2048, ulp: 4.47e+15, at: [-714.9773090568326], where: gdQ}
  sinc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 23000, at: [0.0024450430646538734], where: AID}
        float32/gradients/reverse-x-wide: {failing: 45/787, ulp: 1.27e+06, at: [0.00031366758048534393], where: BnAddOeRdwE9INkoB4Q, bits: 189}
        float32/values/binades: {failing: 682/12288, ulp: 1.4e+06, at: [-2965514.5], where: ABI7U+naKVdoqSReSv1X+aVBFGWoGeEoZ46ZDYyZFmWapNIj/0iRl61xckZEwANC0LWncsy9yWiSLrXJpE0ydOVGqIiZIei4I4KIN6RYuJQmVNEVO6VSJSS31c, bits: 5496}
        float32/values/dense: {failing: 4438/16384, ulp: 980000, at: [646.9993896484375], where: gV4L0B/uFoKoEiHo6HKuG4Ip4mGqqNi4RqWI7iYmoJ4+SMj4y4I4Vi5ZZIJ47QcioSn5kHpEIlQSlpEWdKbiJNO65JIuSprkhCK7yZIbvk/Yvki5JJoqJltKuqTpavluREv+WoqWa6pFRprshKu6atK0Sru2vkiJLSlkkS6Si5U0pq02mRNkvRJGRkRG2RG7Iuqb096ItkZWTIylZCPeVFr5G8hKIXRiCGSiGKWmpMpiqQpjuQxc5juQSU6+ziRFEFCBeXEqq8iZCxIjGHoYUJiMZWRLCZQlZwtZsLakUMdF8NEmwRUlBTuRQW6RAa0m3cGnqpAKqq6A0TqRSwEzSkAI7lSAASP0ynoAi2f/ATnSXUDXlcCllTcHKZhFQYqRwXZsEtMjD+pAR6DYsM4jCoigkpAjZwhuscuTGqVxWWjpP3EZrLiFKiMaUUfOUWVTUUzsT8xzHMIKcmxBMhyF2WkWnmIbmITZWTIRkUhWyGRMjIRlbJtFT09tqktbkbJK0Rk6RERpppkRJJE5JImSROO6q0kk0aS7RerVJDU5ZJOrqakomWkeVC6qkVnnWeolC5+LhD4qpbkuJmamuWSeL0a55ZomSNjtUouJkiYdlnipIbhuJkR5YmKYmL0WEobSluOiIOZ4EGHIfioEW6i4ymBTuCyGJZkIgQ+F4M4NoFCGQ, bits: 18942}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172], where: m+pCpElSkW7tk76kk0SkRGnik9CaukbWTSS77V5yfK9NU60kldVoqW1NdKku6kLZG6ItdNZZJEZPraSSnq3IREk6VOp5YyruWuSqTVKWaakS6q3W6mmyKSkkVJK6mrSSZJHmbQm72rvWMdVkTThW6KapKoj1IUlGpFWqRJGtFqIrVZKQim0VPVqSquWkSayqRuIStEpGpESV1SiVfSmRCCORJtEpJWZO07T6dY262mRbREFORaVJkWStJKVKlubpZKVKk26lUhLuktJEp6Qi1uaRqeVLVNOSb5ZbudCkS1S0eVKVEaqkrrVWr3qZFQhajbX0snnpGM5UVGIaklqklbTl67rbp00nQh7kRkW+kESU6pES2lk5Ok96k, bits: 17422}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8], where: ABZDfpAY4mSLUTAAxMze4HGZPc, bits: 5894}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238], where: guhGFoG2CG4EiLuSGIuCeOg+uCOEUpYioWjJoqGoqEYqZBiBBj5ZbY2eSXqeLQqMkkl7mW7qeMh6MngoWJ6pDYV0KiFqo9FQ2LmQmIu7mnlk5JESKReS4SqLia9ZL+KWtKREvl0tLu6rbkpFT1RaSu1uXpKLq07tKSk4iuIiJLTtH5Jb6ksibbaRESQia22npsjRHpkZEVshGbohUZKikRnohkdFITJvbdGKUmy7yLtZivNvJ5DGKWjFEVU6rPRBBhD8TkxOYSJEHxNlFUJGbx26HUWhVuQdMtR9FcJ5HCdFw16sMkvDyloETt8EuWgWCKwbYhQfqXwKWuQDcr0QsBOETAI1lwAEkY6wCM0YBOcxcDdX9QKpqLB1l3BpmIgV+VQSuYEeqoPYhQxRKULGrCXiQhKsMIKmCBVCO6HkxRJReUYYaJP6o/vNnPlowg9IWYxjU87ohVM8uQtVK1MVF9GeZmIUhiFKykIQpHSJ9GWtMhpm1kRVVEeiNdk+m0VMjdkkT/bkd6tiE4mSm5LkuRika0vmkktZKReW6nq6muqVZOVEpKtKqpNHql6Wut6j5a6uST1nioUu+EkSrviLjYuomQq4riFlqWrqOQmNhOaWWeGYMZIQqeOi43qWWupI6aK7qEJfjE7QNo+apOKg2hyJhqNhSWEYYgR4Yi4JoT4RiobueCPhCBji4Zh, bits: 17896}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002], where: aLcqubQiS6WqQiEmX4qIaiU5LWpJJCFZ6SrtGWSW15KtKalVU51TTSUl7pnpu9JDEfV5qpvkkTbPVlZYpvSlVkkvpZbTshZ+5WWbqS1K650Xukbm0nuQzZKlSmVKV7rRH9OpHkQ5KZLq5KlSvWMRyrISbpJVtZFnRGkmIUtJKTSqrT0Wqq6lu0S6qKtasl4imJVFk0vlZUSTp5G0Op9lKWVHXVOktYlK0qvuQlvkVOmtGXtPtb0a6tq6KlQh0ZGT7T5WfREWkqiqmpKlRUqSpGRalRrdCr0Zqpk/IqrTI0+dOStCUpqvpGpWSnkZXvVGppETatJZk0kktGiEk9WSk5eJ5URupm3si4iq06kdKIlqppmg, bits: 56277}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        bfloat16/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        bfloat16/values/exhaustive: {failing: 30782/65280, ulp: inf, at: [1.0], where: AbwM4H+B/gAOm//////////////////////d3d3d3d3d3d3d3d3d3d3dzzzzzzzzzzzzzzzzx8fHx8fHx8fD8Pw/D8H8H8D/AAP4BA/wfwfw/D8Pw/Hx8fHx8fHx888888888888888893d3d3d3d3d3d3d3d3d3d3/////////////////////gAOm+B/gf4Mw}
        bfloat16/values/near-zeros: {failing: 1499/2048, ulp: inf, at: [2.0], where: gCRpGctq0ybtJnuj5EikachOkrVNHdIiqXO0RpvZLOzS3FQlOmmidt0l1MqoyPJNzyNIsiUYjxkUhKHsTFRKPXJVoktxTclxaJIQtzT0tI2m1Sto1f/RJFRKohHumyEqRtER0zObZXtyqrSSbZCNNdtJI5aQAj4}
        float16/values/exhaustive: {failing: 6662/63488, ulp: inf, at: [5.0], where: DgaDwaDoaDobDoaDoaDobDoaDobDgbDoaDobDgbDSHjRw0eNHjRw0eNHjRw0eNHjQ4Gg8Gg6Gg6Gw6Gg6Gg6Gw6Gg6Gw4Gw6Gg6Gw4Gw0h40cNHjR40cNHjR40cNHjR40OBoPBoOhoOhsOhoOhoOhsOhoOhsOBsOhoOhsOBsNIeNHDR40eNHDR40eNHDR40eNDgaDwaDoaDobDoaDoaDobDoaDobDgbDoaDobDgbDSHjRw0eNHjRw0eNHjRw0eNHjQ4Gg8Gg6Gg6Gw6Gg6Gg6Gw6Gg6Gw4Gw6Gg6Gw4Gw0h40cNHjR40cNHjR40cNHjR40OBoPBoOhoOhsOhoOhoOhsOhoOhsOBsOhoOhsOBsNIeNHDR40eNHDR40eNHDR40eNDn///8P////w/////Dv////Dv///8P////w7////w7////D////8O////8O////w/////Dv////Dcf//H//CP/wj/8f//H//x//8f/8I//CP/w7d3d3D93d3cP3d3dw/d3d3D93d3BHd3dw/d3d3D93d3cP3d3dw/d3d3D93d3BHd3dw/d3d3Bfdwndwndwndx93cfd3H3dx93Cd3Cd3BHPPBPPPBPPPBPPPBPPPBPPPD8888Pzzzw/PPPD8888PzzwTzzwTzzwbwvPC8Lzx88Lzx88LwvPC8E8fBfBfHwXwXx8F8F8fD8fBfHw/HwXwXx8F8H8PwXw/D8fD8PwfwfwfwL8H8H8PwfwfwL8H8H8PwP8Pw/AI/B/B/Af8H8H8BfwCfwP8B/wP8A/8A/8AARQBAP/AP/A/wH/A/wCfwF/B/B/Af8H8H8Aj8Pw/A/w/B/B/Avwfwfw/B/B/Avwfwfwfw/D8fD8PwXw/B/BfHwXwXx8Px8F8fD8fBfBfHwXwXx8F8F8fBPC88LwvPHzwvPHzwvC88LwbzzwTzzwTzzw/PPPD8888Pzzzw/PPPD888E888E888E888E888E888Ed3Cd3Cd3H3dx93cfd3H3cJ3cJ3cJ3cF93d3cP3d3cEd3d3D93d3cP3d3dw/d3d3D93d3cP3d3cEd3d3D93d3cP3d3dw/d3d3D93d3cO//CP/wj/8f//H//x//8f/8I//CP/x//8fDf////Dv///8P////w7////w7////D////8O////8O////w/////Dv////Dv///8P////w/////Dg0eNHjRw0eNHjRw0eNHjRw0eg0Gw4Gw6Gg6Gw4Gw6Gg6Gw6Gg6Gg6Gw6Gg6Gg8Gg4NHjR40cNHjR40cNHjR40cNHoNBsOBsOhoOhsOBsOhoOhsOhoOhoOhsOhoOhoPBoODR40eNHDR40eNHDR40eNHDR6DQbDgbDoaDobDgbDoaDobDoaDoaDobDoaDoaDwaDg0eNHjRw0eNHjRw0eNHjRw0eg0Gw4Gw6Gg6Gw4Gw6Gg6Gw6Gg6Gg6Gw6Gg6Gg8Gg4NHjR40cNHjR40cNHjR40cNHoNBsOBsOhoOhsOBsOhoOhsOhoOhoOhsOhoOhoPBoODR40eNHDR40eNHDR40eNHDR6DQbDgbDoaDobDgbDoaDobDoaDoaDobDoaDoaDwa}
        float16/values/near-zeros: {failing: 230/2048, ulp: inf, at: [7.0], where: EN3GpUhcqGSMcwgmkgsgVUQKVCtQogUSXEtTxy8cgunULR6dMEMLsOUzxqEoEvCrCWhKEIbNC8dCcShckXLBzG1G1DSCKD1xMEssXc0KSwlUIXcXcZFxzDsYhMqPDUMxcWmghFRcUhaPSC0XFofcTFoTULxqBbcKJ3PUzEo9oKIsVfBCzwhIgsxk0KQ2tMKIIMiCaHyaFJ3GVEQ}
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float32/gradients/reverse-x-wide: {failing: 29/787, ulp: 6.21e+13, at: [-6.203400459980912e-08], where: BaYB/ruiIXAQU2QAgas}
        float32/values/binades: {failing: 4712/12288, ulp: inf, at: [-128210.0], where: BMACPep9O0U3tkSSLyV+q/zSoIoy1AA5CQb0ixcShMqaIqd0qkSklvq4AJCQ}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0], where: P9SFSJKlIt3bJ31JJolIiNPFJ6E1dI2smkl32rzk+V6ap1pJK6rRUtqa6VJd1IWyN0Ra6ayySIyfW0klPVuQiJJ0qdTyxlXctclUmqUs01Il1Vut1NNkUlJIqSV1NWkkySPM2hN3tXesY6rImnCt0U1SVRHqQpKNSKtUiSNaLURWqyUhFNoqerUlVctIk1lUjcQlaJSNSIkrqlEq+lMiEEciTaJSSsydp2n06xt1tMi2iIKci0qTIslaSUqVLc3SyUqVJt1KpCXdJaSJT0hFrc0jU8qWqack3yy3c6FIlqlo8qUqI1VJXWqtXvUyKhC1G2vpZPPSMZyoqMQ1JLVJK2nL13W3TppOhD3IjIt9IIkp1SIltLJydJ71J}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0], where: bEM}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0], where: VI}
        float64/values/binades: {failing: 5698/12288, ulp: inf, at: [-1515843865344600.0], where: MACxu/SAAzSTJ7gAsZ}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0], where: pFuVXNoRJdLVIRCTL8VENRKclrUkkhCs9JV2jLJLa8lWlNSqqc6pppKS90z03ekhiPq81U3ySJtnqyssU3pSqySX0stp2Qs/crLN1Jaldc6L3SNzaT3IZslSpTKlK91oj+nUjyIclMl1clSpXrGI5VkJN0kq2sizojSTEKWklJpVVp6LVVdS3aJdVFWtWS8RTEqiyaXysqJJ08jaHU+ylLKjrqnSWsSlaVX3IS3yKnTWjL2n2t6NdW1dFSoQ6MjJ9p8rPoiLSVRVTUlSoqVJUjItSo1uhV6M1UyfkVVpkafOnJWhKU1X0jUrJTyMr3qjU0iJtWksyaSSWjRCSerJScvE8qI3Uzb2RcRVadSOlES1U0zR}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        bfloat16/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        bfloat16/values/exhaustive: {failing: 442/65280, ulp: inf, at: [1.0833208165647064e+38], where: gN0AAfqMA3Q}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float32/gradients/reverse-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38], where: c}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38], where: glAAX24J}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf], where: ocg}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf], where: yw}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307], where: lAAX+xQ}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 155/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13], where: MEACTkQuC0OA5mAJOP}
  softmax:
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 2.73e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float16/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float32/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
        float64/edges/table: {failing: 1/4, ulp: inf, at: [[inf, 1.0, 2.0]], where: J}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]], where: AVs}
  softsign:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 583000, at: [-559021.8125], where: AWqANIg, bits: 11}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 23/784, ulp: 1.16e+18, at: [-8.059640133923635e+17], where: ASNVFJKkmgDUo12hSa}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf], where: wh}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf], where: 1}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 21/784, ulp: 1.66e+07, at: [-173606906626048.0], where: AUiVJMA1prtQ}
  tanh:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 62/784, ulp: 1.29e+06, at: [8.615811347961426], where: AQ88qqad78A0k/RbWZJM8, bits: 120}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 24/784, ulp: 3.31e+06, at: [8.547577857971191], where: ARB0RVAO8kmc}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 92/784, ulp: 1.68e+07, at: [-37.286903381347656], where: AsguAEBgu}
  xlog1py:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 52/4096, ulp: 976000, at: [-3.5155276583439373e+22, -1.8216880036222622e-44], where: B+nA78B8OioDolUDmlRQELwAS+XAQaA90wOfqgPSUDojQOVw, bits: 400}
        float64/values/binades: {failing: 21/4096, ulp: 2.97e+14, at: [-1.5464060120112053e+253, -1.14e-322], where: AgqgPsD9A7QEBAQTABQGwN1QCFQPcAg2g, bits: 511}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 8/4096, ulp: 5.22e+06, at: [-20840256.0, -4.203895392974451e-45], where: AFaoBFQAUFwPcB+wPK}
        float64/values/binades: {failing: 2/4096, ulp: 1.55e+15, at: [5.0902491183434166e+224, -1.5e-323], where: ABptAMN}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [inf, 1.401298464324817e-45], where: HoiAItLD0s}
        float32/values/binades: {failing: 8/4096, ulp: 1.62e+07, at: [-8465316052992.0, 1.401298464324817e-45], where: AhIDrAMHAILABMAg}
        float64/edges/specials: {failing: 8/361, ulp: inf, at: [inf, 5e-324], where: HoiAItLD0s}
        float64/values/binades: {failing: 1/4096, ulp: 6.66e+15, at: [1.0979771293714516e+284, 5e-324], where: AB+N}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-wide: {failing: 13/8754, ulp: 3.82e+06, at: [3907845888.0, -4.203895392974451e-45]}
        float64/agreement/torch-wide: {failing: 3/8754, ulp: 2.97e+14, at: [-1.5464060120112053e+253, -1.14e-322]}
  y0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/large: {failing: 1161/2048, ulp: 1.62e+06, at: [9817278.0], where: grgzg0lgYoEqOhxA/qGIIZYJIO4L4+DiWDKHLe+ROeITm4mLpBPu0SVEQbkkZJ+pYlkqrR1kv+IiJ6ltHrSWdO+k8iLUiInUiPOqLESMxN2U1shSS8iaNLH8unOt1EKghHQjBJH3CsFyDCJcbo8IwzLLD/EQ3FQrBTFx1xkJw1CsNRUIXFRM, bits: 7779}
        float32/values/later-waves: {failing: 16/2048, ulp: 912, at: [69.92875671386719]}
        float64/edges/specials: {failing: 2/19, ulp: 102000, at: [3.0], where: Ho, bits: 15}
        float64/values/binades: {failing: 11/12288, ulp: 7.29e+08, at: [6.6046276414721845], where: AASJgo, bits: 131}
        float64/values/dense: {failing: 1602/12288, ulp: 4.66e+10, at: [7.091292546501904], where: AA5bABeCG4oiNJ, bits: 19738}
        float64/values/everyday: {failing: 3759/4096, ulp: 9.42e+10, at: [7.08375543931206], where: AKyACpdACfzgKIgPAsEgkYWzywn, bits: 42467}
        float64/values/first-waves: {failing: 2100/4096, ulp: 1.88e+11, at: [7.087606326167801], where: ACHQAb5gJwWBm, bits: 26606}
        float64/values/large: {failing: 2040/2048, ulp: 3.77e+10, at: [915160341.8442934], where: haaSBggIaHoWgrg/gig6lg3gpioBkoLoA8, bits: 17728}
        float64/values/later-waves: {failing: 1082/2048, ulp: 248000, at: [1546.4512215449786], where: AFXtERERNtpEbTTbTTTTaaaTTSadpNNJ2kmknaSSSd0kk6d0laV0ldKkkqpXSVy1SVVSVVV6rSqqqulVa0si6rWl66JX11Xr1HycnzSd9Jd35EtJ3fbovFdzWyXUnJyQaOEuvSuWIbpGukk8jk09W5+W5oriIlGiZJ9kWlSRCCKkkmipPpdUfZJObtJObqrTk7S9pWKtlV6kpLlpKZkIVJJK5kpk1kToum0ukiOU33+pNKvcnuXMicrVJNc, bits: 1054}
        float64/values/near-zeros: {failing: 311/1024, ulp: 7.69e+14, at: [7.086051424031608], where: AKsBLAWYCsAYIE, bits: 5713}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/huge: {failing: 245/256, ulp: 3.64e+09, at: [5.238117023346254e+20], where: 7iOu4yMnRYuMlhmrQQhjuOiuWoRhGw}
        float32/values/large: {failing: 882/2048, ulp: 2.22e+10, at: [204976864.0], where: AOlBDLBJA1x8HEsGUOW98ic8QnNxMXSCfdokqIg3JIyT9SxLJVWjrJf8RET1LaPWks6d9J5EWpEROpEedUWIkZibsprZCkl5E0aWP5dOdbqIVBCOhGCSPuFYLkGES43R4RhmWWH+IhuKhWCmLjrjIThqFYaioQuKiYKw}
        float64/values/huge: {failing: 236/256, ulp: 1.64e+18, at: [1.7195415636870388e+126], where: MqjJouEbljJJ4iaMnuaoQkmj5dBG0a7qN}
        float64/values/near-zeros: {failing: 372/1024, ulp: 3.31e+24, at: [7.086051060301773], where: ANCAswFYAwQ}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
  y1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/large: {failing: 1140/2048, ulp: 1.63e+06, at: [8960608.0], where: gygQoGeoCpgYIE2EIHa41CYZ6i+EJImEJpIqOuFkK5YmW4uuFppYxND5tW0q9UqVJqR9ZEmVSJZWWv0VVJkxCNUra6EbMmvU71PJLrVSySRZN/E3HQsnJz3UVJCcXNJMlE0sIx0HsGEIwSXC0LQXwIsVBB, bits: 8074}
        float32/values/later-waves: {failing: 425/2048, ulp: 21200, at: [300.8020935058594], where: ALAU5BDEMQxDOxCOhCEIRERER, bits: 39}
        float64/edges/specials: {failing: 1/19, ulp: 79800, at: [3.0], where: CE}
        float64/values/binades: {failing: 9/12288, ulp: 1.1e+11, at: [5.487233624025542], where: AASJwk, bits: 139}
        float64/values/dense: {failing: 1495/12288, ulp: 7.85e+12, at: [5.428705239979052], where: AA6fgBR6BtYwUQ, bits: 20337}
        float64/values/everyday: {failing: 3678/4096, ulp: 1.26e+14, at: [5.4296215014442675], where: ANWAC4eAJ9CwOw, bits: 46056}
        float64/values/first-waves: {failing: 2028/4096, ulp: 1.57e+13, at: [5.430160860633821], where: ACVoAbaQCNHAVg, bits: 27718}
        float64/values/large: {failing: 2040/2048, ulp: 3.29e+10, at: [29804791.374261644], where: gxhi4QgSUBAhWIgnkkqPgLyD1ADH4ApQ, bits: 17758}
        float64/values/later-waves: {failing: 1040/2048, ulp: 935000, at: [2722.9742211366847], where: AFZNtoiaI0iIiaaJImmmmiSWmmknJacl2naPd2j3F3AGVCIqpYRRI+eRhGOQIoiKRGpouLq7jeKkhOL5Oo+4pG, bits: 793}
        float64/values/near-zeros: {failing: 530/1024, ulp: 6.85e+14, at: [8.596005766633438], where: gfQJAC/AeIHoBagX, bits: 6279}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 1.9e+07, at: [97511936.0], where: AATm0}
        float32/values/huge: {failing: 255/256, ulp: 5.36e+09, at: [9.599704784404365e+20], where: hOH4JYCWliQ}
        float32/values/large: {failing: 905/2048, ulp: 3.57e+09, at: [123233008.0], where: A7QC6wL0DtcahMM9RfCEkTCE0kVHXCyFcsTExdcLTSxiaHzatpV6pUqTUj6yJMqkSystfoqqTJiEapW10I2ZNep3qeSXWqlkkiyb+JuOhZOTnuoqSE4uaSZKJpYRjoPYMIRgkuFoWgvgRYqCCAlw}
        float64/values/huge: {failing: 248/256, ulp: 1.7e+18, at: [1.756510921574824e+194], where: OC6BYgcg}
        float64/values/near-zeros: {failing: 494/1024, ulp: 1.73e+25, at: [5.429681040794136], where: A/ASAF+A8QPQC1}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf], where: CU}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf], where: L}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 15/12288, ulp: 5.91e+06, at: [2.8877776584005468e-39], where: AAziDw}
        float32/values/near-the-pole: {failing: 22/1024, ulp: 5.86e+06, at: [2.8734059413504315e-39], where: AFjBY}
        float64/values/binades: {failing: 1/12288, ulp: 2.39e+15, at: [4.8136037713068e-309], where: AAxJQ}
        float64/values/near-the-pole: {failing: 11/1024, ulp: 2.96e+15, at: [5.269875345470993e-309], where: AG4Cw}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float64/agreement/torch-wide: {failing: 71/11278, ulp: 4.2e+13, at: [2.197141326031001]}
  zeta:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/binades: {failing: 1/4096, ulp: 1.66e+08, at: [1.0000000000014795, 5.1747644626374674e-20], where: Agw}
        float64/values/large-q: {failing: 19/2048, ulp: 9.39e+13, at: [1.481876201459943, 9.461591974613587e+217], where: ArSQLECEiICwgI/wKcRAVMC3AqQCyQC8Q, bits: 340}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/large-q: {failing: 2/2048, ulp: 2.17e+15, at: [2.833326366456803, 1.1158034084978338e+114], where: AEowFn}
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf], where: AI3D/sPfw}
        float32/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        float32/gradients/reverse-q-wide: {failing: 71/921, ulp: inf, at: [1.7336144146045338e+18, 1.5243794918060303], where: AGjElbmbi2Cc}
        float32/values/binades: {failing: 1056/4096, ulp: inf, at: [50569242738688.0, 3.58711314201355], where: ADgqEPxkfFQI4NgdgQgIgOQfA+Agg8B+D0CMDcCKDgCKDcHYEIHwPgIgOQKALQIYOQegQAIoNwegQAJQMg}
        float64/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf], where: AI3D/sPfw}
        float64/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf], where: 8}
        float64/values/binades: {failing: 1824/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187], where: AKZPGRKdxN6B2BFAgAQAIIPwIYPAdARgIoOwIYPQIgPAIYPQIoOgI4OQIwOgdARgfgQQfgQQIQPgaASwIAEACWDUCIDwHoEMCED4CSDYHoEMCODkHAEgHQEYCQDgCSDY}
    missing-nan:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0], where: AKL/z8}
        float64/edges/specials: {failing: 7/361, ulp: inf, at: [nan, -1.0], where: AKL/z8}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/binades: {failing: 2/4096, ulp: 8.03e+15, at: [1.3363014761182765, 1.0669207493111736e+245], where: Ae80}
        float64/values/large-q: {failing: 189/2048, ulp: 9e+15, at: [1.7537094881434572, 5.68130433502243e+271], where: ArrsCpnAgWGQeWHQW4IEiKgTruF8HI9QIwjdwJG1UCTZLAmMC0gK8CzAuo}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float64/edges/specials: {failing: 1/361, ulp: 1.13e+15, at: [2.0, 1.7976931348623157e+308], where: AIz}
        float64/values/large-q: {failing: 16/2048, ulp: 6.87e+14, at: [3.35935880424832, 3.846634082349458e+130], where: AOLegKGwElVQFPALBAvQMP}
judged:
  abs:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=FLX.FLX.qRk.vtv agreement/torch-wide=jFv.21G.eOx.jFq edges/specials=oyH.+zC.hkZ.HUW edges/table=RLF.RLF.RLF.RLF values/everyday=als.ILB.Ta1.EjP values/iree=wQe.wQe.wQe.wQe
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=ybl.u5J values/dense=iqd.85X
    float32 on avx2-amd: gradients/reverse-x-core=+Qe gradients/reverse-x-wide=dTi shapes/layouts=jhf shapes/lengths=L+p shapes/ranks=8jK
  arccos:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.xEA.X0P edges/table=Hlb.Hlb.sjH.sjH values/everyday=uA0.zGV.rAz.aB4 values/near-the-ends=bRw.XDu.8W2.fbk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=vGD.NM6 values/dense=pmS.OWR
    float32 on avx2-amd: gradients/reverse-x-core=vGD gradients/reverse-x-wide=hE5 shapes/layouts=hOC shapes/lengths=CU2 shapes/ranks=jN4
  arccosh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=RD+.zsL.I5G.Ojx edges/specials=Fxq.Twv.xEA.X0P edges/table=tN1.Yyv.xVe.Z6b values/below-one=LpV.yPW.h7W.9+R values/everyday=K3D.tBD.f+G.kIZ values/near-one=Nxh.5Jq.5gK.ZHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=Wbc.KE/ values/dense=R5s.p3E values/largest=lJl.M6f
    float32 on avx2-amd: gradients/reverse-x-core=F7x gradients/reverse-x-wide=KsH shapes/layouts=37Z shapes/lengths=eNN shapes/ranks=o7e
  arcsin:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.xEA.X0P edges/table=WYj.WYj.goU.goU values/everyday=og2.TtM.Qgw.A9O values/near-the-ends=1EM.qQG.3HG.N8n
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=P/f.yqH values/dense=5fM.kus
    float32 on avx2-amd: gradients/reverse-x-core=DIa gradients/reverse-x-wide=+vT shapes/layouts=cs1 shapes/lengths=UH9 shapes/ranks=DTM
  arcsinh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.vzF.DGH edges/specials=Fxq.Twv.xEA.X0P edges/table=YvS.YvS.s+G.s+G values/everyday=+gn.SKB.rwH.SPf
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=gko.XdA values/dense=nsP.tNA values/largest=FYm.FOs
    float32 on avx2-amd: gradients/reverse-x-core=RLT gradients/reverse-x-wide=U1X shapes/layouts=hhH shapes/lengths=dWF shapes/ranks=fMK
  arctan:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.TfQ.F3E edges/specials=Fxq.Twv.W5q.wJl edges/table=SLn.SLn.ko2.ko2 values/everyday=rWK.cNX.hH7.kQ9
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=hQr.Hqn values/dense=TKH.hZf values/saturating=WrK.dVU
    float32 on avx2-amd: gradients/reverse-x-core=CIO gradients/reverse-x-wide=9um shapes/layouts=sWn shapes/lengths=ELJ shapes/ranks=HwX
  arctan2:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=TXM.TXM.eQx.5i4 edges/specials=3AY.9FT.Sjw.QUl edges/table=tbX.tbX.BcZ.BcZ values/any-scale=eP/./nn.lyi.NhM values/binades=2/d.IQZ.c0U.FXn values/everyday=tKc.NI8.0HD.UYt values/near-the-axes=7ur.J2A.xPc.am+ values/subnormal=Uu7.q1B.O/3.Uj+
    float32 float64 on avx2-amd: values/dense=GML.RK1
    float32 on avx2-amd: gradients/reverse-x-core=lYw gradients/reverse-x-wide=242 gradients/reverse-y-core=lYw gradients/reverse-y-wide=242 shapes/broadcasting=max shapes/layouts=SnI shapes/lengths=Q28 shapes/ranks=nsW
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.W5q.wJl edges/table=q3X.q3X.sF4.sF4 values/everyday=7DB.dHw.Ms8.Gmm values/near-the-ends=52s.zku.Rfo.pGd
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=BMu.bHN values/dense=ia9.tS5
    float32 on avx2-amd: gradients/reverse-x-core=99w gradients/reverse-x-wide=/jz shapes/layouts=vIr shapes/lengths=IvL shapes/ranks=h96
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=FLX.FLX.qRk.vtv agreement/torch-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
    float32 on avx2-amd: shapes/layouts=i4a shapes/lengths=Cvz shapes/ranks=Atk
  cos:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=FLX.FLX.qRk.vtv agreement/torch-wide=9jU.fMh.kEL.U8m edges/specials=Fxq.Twv.xEA.X0P edges/table=fbt.fbt.pra.pra values/everyday=aOy.hCG.lyb.XQU values/iree=Ujh.Ujh.uo2.uo2 values/large=x2I.Q9G.nK/.jQl values/near-zeros=vfp.rTq.DnI.tC6
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=gH2.DCu values/dense=Lxk.gRQ values/far-zeros=ZVL.+Zh values/hardest=Vhm./hY
    float32 on avx2-amd: gradients/reverse-x-core=Yqz gradients/reverse-x-wide=lhv shapes/layouts=UIA shapes/lengths=lsr shapes/ranks=tEM
  cosh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.xEA.X0P edges/table=rsy.rsy.GOP.GOP values/everyday=W8C.5NY.7MR.2ZZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i~2
    float32 float64 on avx2-amd: values/binades=P/s~2.HKn values/dense=H4Q~5.m3L values/large=e/H~13.wta~2 values/last-stretch=/Bz~236.cnW~159 values/overflow=jvQ~227.tyQ~236
    float32 on avx2-amd: gradients/reverse-x-core=rJU gradients/reverse-x-wide=J7y shapes/layouts=aXB shapes/lengths=KFn shapes/ranks=LE5
  digamma:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=2Gr.cmY.I4q.sTs edges/specials=P/d.h4e.kWw.0OF edges/table=C+f.C+f.owf.owf values/above-the-zero=XDB.Iep.87W.Xvf values/below-the-zero=QG0.Zsn.rsg.xd1 values/everyday=BKq.3Wt.ewJ.v7C values/near-zero=+4w.Fjf.0R3.rEI
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: values/binades=a5H.yLN values/dense=pbH.yaa values/jax=+Wn.uIW values/near-poles=zGg.kKc values/reflection=6nx.k1j
    float32 on avx2-amd: gradients/reverse-x-core=Olm gradients/reverse-x-jax=8xt gradients/reverse-x-wide=6im shapes/layouts=F94 shapes/lengths=+Yg shapes/ranks=Rvi
  divide:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=Dyc.Dyc.O+S.PRI edges/specials=pxi.j0p.CDk.54s edges/table=kZ/.kZ/.OZA.Yhx values/binades=gsi.M9Q.N/v.GC3 values/everyday=zBw.Rpt.Gp4.9ll values/largest=suu.Wpy.1DK.SQE values/overflow=YhN.XvN.K7R.xhR values/subnormal=Ci9.EOX.rhn.0Ke values/underflow=KzL.IQV.xXI.Eaq
    float32 float64 on avx2-amd: values/dense=Kop.JlU
    float32 on avx2-amd: gradients/reverse-x-core=eST gradients/reverse-x-wide=C19 gradients/reverse-y-core=eST gradients/reverse-y-wide=C19 shapes/broadcasting=4gJ shapes/layouts=X/V shapes/lengths=m8e shapes/ranks=G3l
    float64 on avx2-amd: shapes/promotion=UKX
  elu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=YxM.YfP.YgJ.VNK edges/specials=Fxq.Twv.REz.47D edges/table=c+m.c+m.0RZ.0RZ values/everyday=JQj.6HE.FtM.GzS values/small=SB+.4F1.hFE.d0K
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=5rE.iGj values/dense=ehz.5I0
    float32 on avx2-amd: gradients/reverse-x-core=xNg gradients/reverse-x-wide=8mC shapes/layouts=0Yt shapes/lengths=dHx shapes/ranks=ur6
  entr:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=OHE.bM3.bGK.6on edges/specials=Fxq.Twv.REz.47D edges/table=XF6.XF6.yxC.yxC values/everyday=RcG.6gV.ptz.N6c values/near-one=1Oq.bTa.RjS.GUn
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=XHJ.GC0 values/dense=GGD.hrU values/jax=R9W.ceY values/overflow=nw2.pnn
    float32 on avx2-amd: gradients/reverse-x-core=28+ gradients/reverse-x-wide=Yp0 shapes/layouts=bGr shapes/lengths=/Rq shapes/ranks=D2z
  erf:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.eOx.jFq edges/specials=4Se.uTb.REz.47D edges/table=KpQ.KpQ.u+S.u+S values/everyday=KZc.R+W.gz/.aCl
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: values/binades=/uK.g1W values/dense=n8p.La2 values/jax=ott.K6Z
    float32 on avx2-amd: gradients/reverse-x-core=ohV gradients/reverse-x-jax=Zlj gradients/reverse-x-wide=eEp shapes/layouts=G4c shapes/lengths=7FS shapes/ranks=QF0
  erfc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.wXV.mEV edges/specials=4Se.uTb.REz.47D edges/table=mJH.mJH.Cop.Cop values/everyday=1mT.jNQ.SqX.kZm
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: values/binades=t2G.8Jx values/dense=Wyd.S/g values/jax=CMy.FQ4 values/tail=ksR.HV7 values/underflow=E29.UTT
    float32 on avx2-amd: gradients/reverse-x-core=NRB gradients/reverse-x-jax=WFM gradients/reverse-x-wide=GfO shapes/layouts=Uh2 shapes/lengths=vLQ shapes/ranks=pYb
  erfcx:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=ZVy.Kis edges/specials=kWw.0OF edges/table=tTy.tTy values/before-the-tail=Snp.hPi values/binades=KHA.L03 values/dense=Cds.Ykk values/everyday=9dg.gPS values/overflow=Fvo.8i2 values/tail=HC1.A42 values/underflow=g6m.xPT
    float32 on avx2-amd: gradients/reverse-x-core=rfd gradients/reverse-x-wide=IVx shapes/layouts=yc2 shapes/lengths=D2U shapes/ranks=EtS
  erfinv:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=BBe.OTK.kKR.Cip edges/specials=Fxq.Twv.REz.47D edges/table=VKg.QBI.4lc.gY7 values/everyday=oQF.ILs.h7S.agp values/near-the-ends=aWk.JUy.Tqo.F9x values/tails=NOH.RbY.BjL.FHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=lBZ.d03 values/dense=4AE.81k values/jax=BlT.LkQ
    float32 on avx2-amd: gradients/reverse-x-core=6xG gradients/reverse-x-jax=U3C gradients/reverse-x-wide=S7t shapes/layouts=YkX shapes/lengths=VDi shapes/ranks=kcx
  exp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO values/everyday=4xW.OV5.h3E.Qge
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=fkd.HfJ values/dense=FW8.AIE values/large=fAu.M/5 values/last-stretch=eZr.L9y values/overflow=Q82.nGt
    float32 on avx2-amd: gradients/reverse-x-core=rke gradients/reverse-x-wide=GDi shapes/layouts=FPl shapes/lengths=zw8 shapes/ranks=wrJ
  exp2:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.P8h.9cT edges/specials=Fxq.Twv.rae.NqR edges/table=OEQ.OEQ.0FO.0FO values/everyday=G4Z.yUv.Ndj.HGL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=EQd.cyu values/dense=6tc.BWb values/integers=vvh.8iJ values/large=6Tv.u/y values/range-ends=L+C.iYH
    float32 on avx2-amd: gradients/reverse-x-core=LZ3 gradients/reverse-x-wide=2ui shapes/layouts=E0Z shapes/lengths=MTk shapes/ranks=IKZ
  expit:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.HBW.Lam edges/specials=Fxq.Twv.REz.47D edges/table=FKZ.FKZ.mFI.mFI values/everyday=pe4.06J.ijV.BFD
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=zFw./OX values/dense=gbf.cRj values/jax=5mz.iPt values/large=BTh.NfC values/last-stretch=4gG.+Eo
    float32 on avx2-amd: gradients/reverse-x-core=aFa gradients/reverse-x-jax=+Rd gradients/reverse-x-wide=Grw shapes/layouts=DMn shapes/lengths=Nb1 shapes/ranks=f/p
  expm1:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=0Zd.0Zd.mHG.+gh agreement/torch-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.rae.NqR edges/table=+XE.+XE.M6K.M6K values/everyday=HmD.YEP.jO9.ywK values/small=yd/.5gR.FQF.oHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn
    float32 on avx2-amd: gradients/reverse-x-core=SYw gradients/reverse-x-wide=Ys7 shapes/layouts=ywb shapes/lengths=gGB shapes/ranks=ciO
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
    float32 on avx2-amd: shapes/layouts=Cex shapes/lengths=/0B shapes/ranks=uxP
  fmod:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=X2y.X2y.WMS.Mkv agreement/torch-wide=FWc.FWc./ju.NDc edges/specials=aD1.QG+.7P5.54s edges/table=7nW.7nW.7nW.7nW values/binades=FPS.vhZ.aJo.ejM values/everyday=uYU.PLp.W/C.Cd/ values/integers=0/M.izd.IZz.c7o values/large-quotient=6rV.8qB.cXk.m4f values/near-multiples=qw/.mRm.08J.y2W values/small-quotient=NM5.lsW.EHP.XY+
    float32 on avx2-amd: gradients/reverse-x-core=rfq gradients/reverse-x-wide=NbN gradients/reverse-y-core=rfq gradients/reverse-y-wide=NbN shapes/broadcasting=wPg shapes/layouts=nzs shapes/lengths=pAN shapes/ranks=c/x
    float64 on avx2-amd: shapes/promotion=0XH
  gammainc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=5xa.5xa.3d9.HlQ agreement/torch-wide=dbk.dbk.t03.j8w edges/specials=sfn.lci.Zzr.1WF edges/table=tUd.Jym.sAY.9rz values/binades=/dw.YoB.uAP.JU8 values/everyday=TQi.5/T.SWv.V2D values/large=lbP.ANL.5N8.NbD values/large-x-small-a=umL.W1N.9iO.h7g values/medium=Mjg.pBr.j3e.P8y values/ridge=F97.mCX.acS./JI values/small=8zf.aME.0z8.rTG values/tiny-a=bei.NDd.d23.tqS
    float32 float64 on avx2-amd: values/huge-ridge=4SI.8uN values/jax=dMm.tFO
    float32 on avx2-amd: gradients/reverse-x-core=ciE gradients/reverse-x-jax=Fka gradients/reverse-x-wide=GX4 shapes/broadcasting=ubR shapes/layouts=Wq4 shapes/lengths=+An shapes/ranks=6wO
    float64 on avx2-amd: shapes/promotion=1kH
  gammaincc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=5xa.5xa.3d9.HlQ agreement/torch-wide=dbk.dbk.t03.j8w edges/specials=sfn.lci.Zzr.1WF edges/table=N2D.Fwh.0tX.H51 values/binades=5Oc.r/T.LWO.HtZ values/everyday=2en.Fvg.FcP.8Jm values/large=bvs.Pw+.RqZ.lqL values/large-x-small-a=DC6.Hii.fIv.OOI values/medium=g4L.G9b.cx6.lvA values/ridge=EKk.mTX.qi0.Raz values/small=5Fp.Ly4.VN2.blv values/tiny-a=uee.LtQ.PgU.RR8
    float32 float64 on avx2-amd: values/huge-ridge=bKO.jxQ values/jax=CEZ.jk1
    float32 on avx2-amd: gradients/reverse-x-core=UYE gradients/reverse-x-jax=4Qw gradients/reverse-x-wide=TFL shapes/broadcasting=WKw shapes/layouts=HcL shapes/lengths=ci/ shapes/ranks=JmX
    float64 on avx2-amd: shapes/promotion=+ZA
  gammaln:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=9EU.Mhn.q4q.e+H edges/specials=Fxq.Twv.REz.47D edges/table=rUI.rUI.8xN.hQP values/everyday=bFZ.XV1.TX3.TpG values/near-poles=FGX.Deb.CsC.5Ma values/near-zeros=ti1.usq.1GW.gKk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/before-overflow=eJ1.gkt values/binades=b80.+P2 values/dense=Xxd.Zbs values/jax=2Vj.Im0 values/last-fractions=508.X6N
    float32 on avx2-amd: gradients/reverse-x-core=AQ0 gradients/reverse-x-wide=/HH shapes/layouts=Ess shapes/lengths=6TW shapes/ranks=IRn
  gelu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.RB/.wvS edges/specials=P/d.h4e.kWw.0OF edges/table=uqZ.uqZ.GnT.GnT values/everyday=skN.2mG.vsF.Cws
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: values/binades=edy.IXb values/dense=vwc.JZZ values/largest=BD6.DkV values/left-tail=ZvB.6qZ
    float32 on avx2-amd: gradients/reverse-x-core=Wrf gradients/reverse-x-wide=TKj shapes/layouts=12E shapes/lengths=zR0 shapes/ranks=vSc
  gelu_tanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.RB/.wvS edges/specials=P/d.h4e.kWw.0OF edges/table=uqZ.uqZ.GnT.GnT values/everyday=MTT.F4Q.q4M.p4K
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: values/binades=o1Q.sWx values/dense=Lce.1LE values/largest=JiC.B+7 values/left-tail=jjQ.hGS
    float32 on avx2-amd: gradients/reverse-x-core=zq/ gradients/reverse-x-wide=8aZ shapes/layouts=S4B shapes/lengths=zEe shapes/ranks=PP9
  hypot:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=ESz.ESz.m33.m3s edges/specials=3AY.9FT.rvg.pY1 edges/table=YoZ.YoZ.f2Q.f2Q values/any-scale=oyh.JJ4.804.IHe values/binades=DzI.J3R.eAi.qsI values/everyday=Tsu.ca6.g9Z.jTn values/lopsided=s8w.mWm.nPq.CvE values/overflow=ULa.wt8.H9E.kuS values/subnormal=x+C.coR.V/7.z7I
    float32 float64 on avx2-amd: values/dense=gVV.PrU
    float32 on avx2-amd: gradients/reverse-x-core=0EM gradients/reverse-x-wide=krg gradients/reverse-y-core=0EM gradients/reverse-y-wide=krg shapes/broadcasting=108 shapes/layouts=w4E shapes/lengths=OrX shapes/ranks=ddq
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.Uei.7dS edges/specials=Fxq.Twv.REz.47D edges/table=+Qu.+Qu.6uo.6uo values/everyday=oHt.JoL.Jg6.vMK
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=kk8.I9q values/dense=JvJ.3uv values/jax=lne.+Ut values/overflow=/x4.Vta
    float32 on avx2-amd: gradients/reverse-x-core=bc+ gradients/reverse-x-jax=EXj gradients/reverse-x-wide=Oca shapes/layouts=0YU shapes/lengths=wS7 shapes/ranks=OMu
  i0e:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G./Bi.pp2 edges/specials=Fxq.Twv.REz.47D edges/table=kxR.kxR.bpz.bpz values/everyday=zo9.VXk.XYV.DHm
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=QfK.A78 values/dense=mPA.ZIY values/jax=zk7.eGJ values/top-binades=V7N.tyb
    float32 on avx2-amd: gradients/reverse-x-core=a0X gradients/reverse-x-jax=bOI gradients/reverse-x-wide=HkB shapes/layouts=kNE shapes/lengths=ERK shapes/ranks=ZLD
  i1:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.Uei.7dS edges/specials=Fxq.Twv.REz.47D edges/table=qy1.qy1.HKx.HKx values/everyday=Sct.cBG.zFT.k/7
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=WR7.ab6 values/dense=iZ3.byE values/jax=XJv.UFY values/overflow=BSA.ymd
    float32 on avx2-amd: gradients/reverse-x-core=8cL gradients/reverse-x-jax=+ws gradients/reverse-x-wide=tbS shapes/layouts=UIa shapes/lengths=jtZ shapes/ranks=H4r
  i1e:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G./Bi.pp2 edges/specials=Fxq.Twv.REz.47D edges/table=zft.zft.dZM.dZM values/everyday=Opy.Mvr.ZZk.116
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=BkA.Acw values/dense=EQ6.6QP values/jax=sCJ.2/1 values/top-binades=eHM.TxC
    float32 on avx2-amd: gradients/reverse-x-core=nDr gradients/reverse-x-jax=vWK gradients/reverse-x-wide=Ej4 shapes/layouts=/W1 shapes/lengths=dwH shapes/ranks=cdN
  j0:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=tUy.A29 edges/specials=kWw.0OF edges/table=2jN.2jN values/binades=cKg.IMq values/dense=8H7.NGB values/everyday=ibT.VSq values/first-waves=G1+.t4C values/huge=Ysf.Qhe values/large=2Vv.6qk values/later-waves=O5r.5Kv values/near-zeros=ieU.JEX
    float32 on avx2-amd: shapes/layouts=SvC shapes/lengths=jDf shapes/ranks=nDj
  j1:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=tUy.A29 edges/specials=kWw.0OF edges/table=vU6.vU6 values/binades=1c8.e37 values/dense=LJN.GGt values/everyday=pmD.2/h values/first-waves=CbA.1Yr values/huge=OV/.PMu values/large=zFH.AzN values/later-waves=mhA.VJb values/near-zeros=Ymy.www
    float32 on avx2-amd: shapes/layouts=Qhj shapes/lengths=frV shapes/ranks=1yf
  k0:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=q7G.GvD edges/specials=REz.47D edges/table=Omd.Omd values/binades=4n7.Nvu values/dense=t1l.Fif values/everyday=KoE.fb8 values/near-the-pole=BY4.gjM values/underflow=Q83.GoA
    float32 on avx2-amd: shapes/layouts=AfB shapes/lengths=Hd7 shapes/ranks=Axn
  k0e:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=4Er.j0v edges/specials=REz.47D edges/table=Omd.Omd values/binades=2QU.Ew7 values/dense=ziq.JxJ values/everyday=6kb.HVU values/near-the-pole=3bP.7Ml values/top-binades=nxu.KVY
    float32 on avx2-amd: shapes/layouts=GGR shapes/lengths=+ZX shapes/ranks=b/v
  k1:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=q7G.GvD edges/specials=REz.47D edges/table=Omd.Omd values/binades=Dpp.iIW values/dense=t/i.c5h values/everyday=DUv.YHI values/near-the-pole=q4B.q78 values/underflow=Gg4.RnB
    float32 on avx2-amd: shapes/layouts=ooH shapes/lengths=yrK shapes/ranks=Cgw
  k1e:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=4Er.j0v edges/specials=REz.47D edges/table=Omd.Omd values/binades=dZ5.4VL values/dense=Aux.NMT values/everyday=0u7.hwT values/near-the-pole=Mym.QQr values/top-binades=ZLg.+7w
    float32 on avx2-amd: shapes/layouts=nGt shapes/lengths=a/V shapes/ranks=S7j
  log:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=gdt.gdt.Kqg.ZlJ agreement/torch-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=pP3.Uz8.mZ0.KHv values/iree=cbg.CWw.Mm/.B1m values/near-one=zxt.JMZ.335.FiO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=jKl.9BW values/dense=1dv.Nr+ values/positive=mbA.Mo/
    float32 on avx2-amd: gradients/reverse-x-core=sx9 gradients/reverse-x-wide=UAZ shapes/layouts=4a3 shapes/lengths=Gas shapes/ranks=sDn
  log10:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=sgb.sgb.ta7.3yG agreement/torch-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=YQ7.o83.hU7.3Dl values/near-one=iwk.xj5.vpp.4w+
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=a9f.ctA values/dense=OXY.PFk values/positive=exX.E8b
    float32 on avx2-amd: gradients/reverse-x-core=t7J gradients/reverse-x-wide=h8F shapes/layouts=Gcu shapes/lengths=13O shapes/ranks=CWj
  log1p:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.OAg.I7t agreement/torch-wide=O46.mTN.l2g.LHp edges/specials=Fxq.Twv.Mn0.qX7 edges/table=LAt.LAt.LAt.LAt values/everyday=DhV.d7b.dIJ.efw values/near-the-pole=QV9./Tc.zds.cQg
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/above-one=/F7.DKj values/below-a-third=IQ0.nOv values/below-one=CO0.Msp values/binades=wq9.BVC values/dense=S5X.uPW values/small=hMZ.kCd values/tiny=oYg.JuR values/very-small=VmF.HWk
    float32 on avx2-amd: gradients/reverse-x-core=Fp5 gradients/reverse-x-wide=8Xs shapes/layouts=Gqq shapes/lengths=GnJ shapes/ranks=37S
  log2:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=sgb.sgb.ta7.3yG agreement/torch-wide=jFv.21G.YMC.3Py edges/specials=Fxq.Twv.rae.NqR edges/table=bGe.bGe.zV4.zV4 values/everyday=06D.8Ek.5r9.iIW values/near-one=ryN.8n7.IZ8.eVZ
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=WSV.D8K values/dense=Jf7.Alw values/positive=QZO.1qL
    float32 on avx2-amd: gradients/reverse-x-core=OZn gradients/reverse-x-wide=NgI shapes/layouts=cF5 shapes/lengths=fiZ shapes/ranks=4Bl
  log_expit:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.HBW.Lam edges/specials=Fxq.Twv.REz.47D edges/table=qBP.qBP.qaL.qaL values/everyday=XO4.Jgq.dXu.8vU
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=oP6.1UR values/dense=3O8.+y1 values/large=1Zz.tK1 values/last-stretch=mET.vvW
    float32 on avx2-amd: gradients/reverse-x-core=pVp gradients/reverse-x-wide=KQr shapes/layouts=FyB shapes/lengths=XPk shapes/ranks=PX9
  log_ndtr:
    float32 float64 on avx2-amd: agreement/torch-core=E8m.KMS agreement/torch-wide=aYr.22o edges/specials=kWw.0OF edges/table=k+S.k+S values/before-the-tail=Fuo.4uY values/binades=B79.Vid values/dense=SY0.nc/ values/everyday=DVD.uCP values/jax=CVH.BZS values/left-tail=WvT.iwe values/overflow=0X7.eTp values/tail=cH8.9yW values/underflow=558.FPT
    float32 on avx2-amd: gradients/reverse-x-core=wtY gradients/reverse-x-jax=SXs gradients/reverse-x-wide=9fL shapes/layouts=/a6 shapes/lengths=Bce shapes/ranks=sNw
  log_softmax:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=98T.98T.NLR.p/V agreement/torch-wide=5jV.5jV.0nB.Kd7 edges/specials=90e.23H.h2o.HPa edges/table=V1k@1.V1k@1.PnM@1.PnM@1 values/binades=TWN.Gjo.wd8.XjP values/dominant=dK5.aYR.haR.1sM values/everyday=IIC.8Ti./Tj.cTL values/high=bCI.oL9.C87.42z values/long=3i8.DOW.4dN.rlg values/low=djL.Akx.DRr.MyV values/masked=odG.Jc2.n7Z.0U6 values/single=sU4.x4c.ISf.5xG values/wide=Xiy.MxP.XMf.CP9
    float32 float64 on avx2-amd: values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/short=GME.txE
    float32 on avx2-amd: gradients/reverse-x-core=ot3 gradients/reverse-x-jax=Ha0 gradients/reverse-x-wide=u/W shapes/layouts=WJ1 shapes/lengths=3sv shapes/ranks=TgI
  logaddexp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=7L2.7L2.HRQ.Cim edges/specials=sfn.lci.Zzr.1WF edges/table=KPV.KPV.2B9.2B9 values/binades=sy8.3qv.HIw.Nte values/close=D1I.JKy.C6e.BiC values/equal=NwY.TjR.fZ9.X5p values/everyday=lFo.dxK.ys8.qZG values/near-the-zero=AW9.1ON.eDN.cps values/subnormal=GBm.Rt8.rQj.HGZ values/tail=Cx4.owi.OQK.B28
    float32 float64 on avx2-amd: values/dense=dLA.+eH
    float32 on avx2-amd: gradients/reverse-x-core=8P4 gradients/reverse-x-wide=Kb+ gradients/reverse-y-core=8P4 gradients/reverse-y-wide=Kb+ shapes/broadcasting=AjR shapes/layouts=PLW shapes/lengths=Anu shapes/ranks=goR
    float64 on avx2-amd: shapes/promotion=sM4
  logit:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=4if.sh+.JN8.di1 edges/specials=Fxq.Twv.REz.47D edges/table=Myy.Myy.gSm.gSm values/everyday=iNr.GN+.wgY.hQZ values/near-a-half=iSd.q3r.3Oz.vhj values/near-one=MOK.NnN.YV8.2qx
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=6GC.FE7 values/dense=v93.BIV values/jax=2u8.xcr
    float32 on avx2-amd: gradients/reverse-x-core=SAR gradients/reverse-x-jax=Oy9 gradients/reverse-x-wide=yFl shapes/layouts=m5S shapes/lengths=fRt shapes/ranks=a+Z
  logsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=98T.98T.viI.3Fv agreement/torch-wide=gnd.gnd.HSx.WbR edges/specials=90e.23H.h2o.HPa edges/table=Z5O.Z5O.tgk.tgk values/binades=AQe.SAb.qOw.dJv values/dominant=sqr.G+I.Ga/.K34 values/everyday=QtX.+ON.Wcm.Mmf values/high=u+C.oL9.ZaI.aST values/long=DT0.QBT.7T4.JaE values/low=LBX.Akx.QPF.jDu values/masked=z53.ytt.vSY.j7K values/near-zero=w3d.4jx.y8j.u3N values/pairs=9DM.jdN.JgA.9KX values/single=cAh.SmP.17t.G+A values/wide=9th.5oZ.q69.BpZ
    float32 float64 on avx2-amd: values/huge-offset=uyu.hvg values/short=c0t.S7Z
    float32 on avx2-amd: gradients/reverse-x-core=DeF gradients/reverse-x-wide=YOp shapes/layouts=gYg shapes/lengths=eKI shapes/ranks=rOK
  maximum:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=C6G.C6G.UA5.YbJ edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=e/i.3gL.eCZ.vCy values/everyday=QJ7.gqW.cjK.e0Y values/neighbours=T9M.6VZ./Ww./ch values/subnormal=TUh.BlX.ncW.m9p
    float32 float64 on avx2-amd: values/dense=ewo.shT
    float32 on avx2-amd: gradients/reverse-x-core=plw gradients/reverse-x-wide=Tl6 gradients/reverse-y-core=plw gradients/reverse-y-wide=Tl6 shapes/broadcasting=9VO shapes/layouts=t1n shapes/lengths=oh0 shapes/ranks=4a5
    float64 on avx2-amd: shapes/promotion=04P
  minimum:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=C6G.C6G.UA5.YbJ edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=YAq.eeF.B2G.FvL values/everyday=eoz.WPv.1I0.1ho values/neighbours=pky.omy.LL2.VlF values/subnormal=b68.VfN.EI+.XEW
    float32 float64 on avx2-amd: values/dense=br8.Bzz
    float32 on avx2-amd: gradients/reverse-x-core=isf gradients/reverse-x-wide=oba gradients/reverse-y-core=isf gradients/reverse-y-wide=oba shapes/broadcasting=nv2 shapes/layouts=IJt shapes/lengths=SWT shapes/ranks=Phk
    float64 on avx2-amd: shapes/promotion=EAc
  mish:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.0hT.GBh edges/specials=5Ux.XjT.zl6.g6L edges/table=C64.C64.0VD.0VD values/everyday=Fyj.XYn.9Om.DCO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=AtY.qBC values/dense=zFl.gpH values/large=ml/.T13 values/largest=ijV.Ier values/last-stretch=rPd.RsX
    float32 on avx2-amd: gradients/reverse-x-core=m0W gradients/reverse-x-wide=2cP shapes/layouts=6mw shapes/lengths=pT1 shapes/ranks=QMN
  mod:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=XCk.XCk.91p.u6A agreement/torch-wide=FWc.FWc./ju.NDc edges/specials=aD1.QG+.7P5.54s edges/table=tf6.tf6.tf6.tf6 values/binades=bY/.4ds.3bT.DxN values/everyday=xoR.15l.Ctx.iDH values/integers=nyq.GEC.OaD.M0Z values/iree=2yC.54r.8yy.zkw values/large-quotient=zkB.dvc.+jj.+3K values/near-multiples=+hX.KWB.ir5.CjH values/small-quotient=3DM.4/S.RwU.lzA
    float32 on avx2-amd: gradients/reverse-x-core=zGe gradients/reverse-x-wide=sm/ gradients/reverse-y-core=zGe gradients/reverse-y-wide=sm/ shapes/broadcasting=I5M shapes/layouts=iFK shapes/lengths=z6P shapes/ranks=5va
    float64 on avx2-amd: shapes/promotion=xUV
  ndtr:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.fQ9.CDC edges/specials=P/d.h4e.kWw.0OF edges/table=Yn7.Yn7.ZWD.ZWD values/everyday=k/i.LiJ.Zxj.BK6
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: values/before-the-tail=epX.Woi values/binades=U2q.A0l values/dense=RnT.WfC values/jax=nLe.v1p values/tail=Zk1.KYK values/underflow=Hu9.pzd
    float32 on avx2-amd: gradients/reverse-x-core=dAo gradients/reverse-x-jax=DE5 gradients/reverse-x-wide=yjn shapes/layouts=1L1 shapes/lengths=lX1 shapes/ranks=tRW
  ndtri:
    float32 float64 on avx2-amd: agreement/torch-core=E8m.KMS agreement/torch-wide=tQY./Pu edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
    float32 on avx2-amd: gradients/reverse-p-core=dmS gradients/reverse-p-jax=uAu gradients/reverse-p-wide=cik shapes/layouts=VI2 shapes/lengths=bI+ shapes/ranks=/hW
  polygamma:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=njG.njG.GxF.nEr agreement/torch-wide=5Zn.5Zn.N9S.Y3X edges/core=VFo.Ukm.QsS.lRL edges/specials=sfn.lci.Zzr.1WF edges/table=Qbp.Qbp.asC.asC values/binades=Kfq.h1X.1+q.74D values/digamma=HDN.l8X.Orh.vZI values/everyday=g7s.PJB.Y9e.34H values/high-n=XXY.TQ/.3Bk.72x values/huge-negative=c2k.eq+.38y.7nf values/medium-n=07G.6Pr.2N8.agX values/near-poles=NN+.3cd.D/T.Q4M values/negative=A3J.MMk.9ac.LRE values/small-n=8w7.z24.zNN.pZG values/tiny-negative=q2J.V2Z.hzU.Lse
    float32 float64 on avx2-amd: values/jax=pY2.mSP values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj.5u6
    float32 on avx2-amd: gradients/reverse-x-core=KqS gradients/reverse-x-jax=gGa gradients/reverse-x-wide=GHi shapes/layouts=RAK shapes/lengths=iMu shapes/ranks=Ai2
  power:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=dK1.dK1.rpe.uC+ agreement/torch-wide=OTG.OTG.ytu.YVn edges/specials=Kjs.Amn.rUX.liC edges/table=IoU.IoU.XCH.XCH values/any-base=HzS.3G1./v3.IKH values/binades=UX/.asl.Q7O.siv values/everyday=jg+.aaX.dG+.Yhj values/halves=xXU.dWD.ZKi.f0X values/integer-powers=lLY.vDk.9C7.rUA values/large-results=Rwo.w17.GNf.ria values/parity=//9.VCa.HbR.wt/ values/subnormal=Gfw.i8V.r0I.8pw
    float32 float64 on avx2-amd: values/dense=Dwl.vur values/near-one=LDP.uct
    float32 on avx2-amd: gradients/reverse-x-core=PZI gradients/reverse-x-wide=ZrQ gradients/reverse-y-core=PZI gradients/reverse-y-wide=ZrQ shapes/broadcasting=d9g shapes/layouts=0B8 shapes/lengths=MLa shapes/ranks=Ipo
    float64 on avx2-amd: shapes/promotion=6TY
  random_normal:
    float32 on avx2-amd: distribution/everyday=gSt
  random_uniform:
    float32 on avx2-amd: distribution/everyday=7m/
  reciprocal:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G./t8.eDR edges/specials=bAQ.NBV.+2l.HUW edges/table=6EJ.6EJ.KL4.G8H values/everyday=MwI.IIs.rWC.ln4
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: values/binades=3wm.S4D values/dense=HPG.g5o values/overflow=gs2.YmV values/underflow=acd.Vf7
    float32 on avx2-amd: gradients/reverse-x-core=UuA gradients/reverse-x-wide=76y shapes/layouts=Usv shapes/lengths=SVp shapes/ranks=RCW
  rint:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=IpT.mzT.AlD.FW1 edges/specials=oyH.+zC.hkZ.HUW edges/table=Hag.Hag.Hag.Hag values/everyday=FdR.bc2.6Ue.5ED values/last-fractions=/pG.J3B.Yfb.K8p values/near-a-half=1Vv.k0K.s5U.Y2D values/near-integers=kok.0zR.jtQ.6My values/near-ties=pNJ.8bz.79a.Yqb
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=FFt.0Ix values/dense=4pe.qXx
    float32 on avx2-amd: shapes/layouts=qOB shapes/lengths=cHk shapes/ranks=Om7
  rsqrt:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=ZS6.v4/.P2c.Jn2 edges/specials=bAQ.NBV.Mn0.qX7 edges/table=KnT.KnT.Ek9.Ek9 values/everyday=5gS.8k9.RDX.cvV values/near-squares=1RP.IjW.pMF.nlk
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: values/binades=CFk.nWs values/dense=luw.J0Z
    float32 on avx2-amd: gradients/reverse-x-core=Ln9 gradients/reverse-x-wide=7ER shapes/layouts=2w/ shapes/lengths=178 shapes/ranks=xe+
  selu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=YxM.YfP.IDK.oxs edges/specials=Fxq.Twv.REz.47D edges/table=YOp.YOp.N7B.N7B values/everyday=MkM.8g2.Igk.v2+ values/small=HwE.T8/.0zh.K/G
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=3ip.1Qd values/dense=QWI.eWY values/overflow=oU8.s1p
    float32 on avx2-amd: gradients/reverse-x-core=WLb gradients/reverse-x-wide=VnY shapes/layouts=934 shapes/lengths=2Ka shapes/ranks=3Kt
  sign:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.eOx.jFq edges/specials=oyH.+zC.hkZ.HUW edges/table=GpZ.GpZ.GpZ.GpZ values/everyday=uzE.TMC.z6k.L12
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=yxy.Sv7 values/dense=u2i.VaU
    float32 on avx2-amd: shapes/layouts=Zaq shapes/lengths=Ipo shapes/ranks=sVG
  silu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.0hT.GBh edges/specials=5Ux.XjT.zl6.g6L edges/table=C64.C64.0VD.0VD values/everyday=z9A./As.Dmq.SHP
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=Ykl.yx8 values/dense=4eG.jG/ values/large=/px.Pz5 values/largest=2do.O6e values/last-stretch=7if.ac8
    float32 on avx2-amd: gradients/reverse-x-core=OIE gradients/reverse-x-wide=jYn shapes/layouts=ylB shapes/lengths=v/9 shapes/ranks=WCJ
  sin:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=9jU.fMh.kEL.U8m edges/specials=Fxq.Twv.xEA.X0P edges/table=znn.znn.FXQ.FXQ values/everyday=/nq.8wv.EDD.aLh values/large=UlV.slx.MYG.nFw values/near-zeros=yIP.PaT.E8I.AAL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=DY8.QOY values/dense=tss.lyw values/far-zeros=Flh.QOv values/hardest=Vhm./hY
    float32 on avx2-amd: gradients/reverse-x-core=FZJ gradients/reverse-x-wide=TsU shapes/layouts=8OV shapes/lengths=hhR shapes/ranks=sJ0
  sinc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=/Cq./Cq.zYg.NXI agreement/torch-wide=R1i.0rZ.dHg.Lv0 edges/specials=Fxq.Twv.REz.47D edges/table=DZ/.DZ/.bbS.bbS values/everyday=Cmy.NER.CAX.NzU values/near-zeros=r02.AdY.GmC.yjX values/side-lobes=GqA.8VC.rhk.8Oq
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=uZc.zz6 values/dense=Zsi.IKi
    float32 on avx2-amd: gradients/reverse-x-core=Hou gradients/reverse-x-wide=wZP shapes/layouts=Hm0 shapes/lengths=NMP shapes/ranks=2gN
  sinh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.xEA.X0P edges/table=qy1.qy1.ejh.ejh values/everyday=lQQ.5ar.Qde.hz/
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i~2
    float32 float64 on avx2-amd: values/binades=zOH.QNi values/dense=0sn~7.PvJ values/large=3Ii~14.bE5~1 values/last-stretch=x9f~237.Kq8~157 values/overflow=jpX~234.Fbk~223
    float32 on avx2-amd: gradients/reverse-x-core=Scf gradients/reverse-x-wide=ixB shapes/layouts=9vS shapes/lengths=C3S shapes/ranks=2HM
  softmax:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=98T.98T.NLR.p/V agreement/torch-wide=nB4.nB4.VpC.smX edges/specials=90e.23H.h2o.HPa edges/table=bXW@1.bXW@1.QZH@1.QZH@1 values/binades=+cl.XWN.Ya2.ACS values/dominant=OP/.iu4.eU7.5ZN values/everyday=iCK.Dnc.xBm.4Mh values/high=rFr.oL9.C8b.zF4 values/long=zMj.zZf.xB5.A60 values/low=c4/.Akx.SSB.5LK values/masked=6QE.0b0.VTE.ibg values/single=Y1o.Qpb.LPR.Pj3 values/wide=PuJ./8h.0rp.26O
    float32 float64 on avx2-amd: values/huge-offset=100.LMe values/jax=eNk.HC3 values/short=9zY.V1j
    float32 on avx2-amd: gradients/reverse-x-core=nm2 gradients/reverse-x-jax=2Sm gradients/reverse-x-wide=EV/ shapes/layouts=79S shapes/lengths=6zY shapes/ranks=BTK
  softplus:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.TLw.FK5 edges/specials=5Ux.XjT.zl6.g6L edges/table=scx.scx.25X.25X values/everyday=aUC.yRl.HR6.Rh1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=gjj.Lmu~2 values/dense=3GZ.mlh~178 values/large=lhX.zYG~15 values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY~716
    float32 on avx2-amd: gradients/reverse-x-core=4SV gradients/reverse-x-wide=QQ8 shapes/layouts=Vzg shapes/lengths=jFP shapes/ranks=970
  softsign:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.vzF.DGH edges/specials=Fxq.Twv.REz.47D edges/table=VPG.VPG.iZc.iZc values/everyday=hde.2dE.KSZ.o7p
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=Zuy.j6u values/dense=aFE.sLq values/largest=ygH.4q9
    float32 on avx2-amd: gradients/reverse-x-core=zU3 gradients/reverse-x-wide=MKF shapes/layouts=wu6 shapes/lengths=Ow+ shapes/ranks=Fr6
  sqrt:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=ZS6.v4/.P2c.Jn2 edges/specials=p/J.NCu.rae.HUW edges/table=LR0.LR0.UCV.uet values/everyday=Cch.8AO.i9w.37r values/near-squares=w1g.aTt.VzD.GHU
    float16 bfloat16 on avx2-amd: values/exhaustive=cRv.md0
    float32 float64 on avx2-amd: values/binades=X9j.Ggy values/dense=VqD.MfD
    float32 on avx2-amd: gradients/reverse-x-core=FSG gradients/reverse-x-wide=Rdp shapes/layouts=p// shapes/lengths=r9o shapes/ranks=pxk
  tan:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=9jU.fMh.kEL.U8m edges/specials=0Rd.Qs6.W5q.wJl edges/table=VLQ.VLQ.MfZ.MfZ values/everyday=f8k.ekS.A0V.UTe values/large=MbF.nu5.kMX.DHg values/near-zeros=UAb./kh.Wwn.S7b
    float16 bfloat16 on avx2-amd: values/exhaustive=zNG.JBd
    float32 float64 on avx2-amd: values/binades=sSF.c92 values/dense=faF.iCS values/far-zeros=3Ro.N5x values/hardest=l5d.P5j
    float32 on avx2-amd: gradients/reverse-x-core=E8b gradients/reverse-x-wide=4Kr shapes/layouts=M5g shapes/lengths=30t shapes/ranks=XK7
  tanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.TfQ.F3E edges/specials=Fxq.Twv.W5q.wJl edges/table=3P0.3P0.xVS.xVS values/everyday=Qw4.7YL.FVa.xw1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=f5E.H0/ values/dense=jzt.Pis values/saturating=9DO.hfl
    float32 on avx2-amd: gradients/reverse-x-core=lyp gradients/reverse-x-wide=j+g shapes/layouts=IR9 shapes/lengths=r+w shapes/ranks=kT/
  trunc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=WF2.WF2.WF2.WF2 values/everyday=l6A.8dV.F3w.6Y2 values/last-fractions=oDo./UM.fEY.gFk values/near-integers=SW/.FpX.Vnl.Lr8
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=M04.jud values/dense=6vC.tqp
    float32 on avx2-amd: shapes/layouts=jXy shapes/lengths=dZ8 shapes/ranks=iPa
  xlog1py:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.802.yEC agreement/torch-wide=Qj6.Qj6.zBw.zBr edges/specials=3AY.9FT.rUX.liC edges/table=Xm0.Xm0.WO0.WO0 values/binades=YX9.ANN.1pX.X+o values/everyday=U7o.1Mx.or5.YBD values/near-the-pole=z8N.aJ3.Nb/.bT+ values/small-y=02X.FIP.jF4.Llv values/zero-x=DRI.cLE.kTd.6tL
    float32 float64 on avx2-amd: values/dense=Zkv.4C6 values/jax=URu.god values/overflow=X78.wmi
    float32 on avx2-amd: gradients/reverse-x-core=0Uh gradients/reverse-x-jax=1c2 gradients/reverse-x-wide=pm4 gradients/reverse-y-core=0Uh gradients/reverse-y-jax=1c2 gradients/reverse-y-wide=pm4 shapes/broadcasting=DZr shapes/layouts=tnt shapes/lengths=o0S shapes/ranks=HHP
    float64 on avx2-amd: shapes/promotion=PbZ
  xlogy:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.802.yEC agreement/torch-wide=PVa.PVa.A06.hJ5 edges/specials=3AY.9FT.rUX.liC edges/table=M5D.M5D.czS.czS values/binades=9P0.ZEZ.Ovf.jE4 values/everyday=zVN./ic.v2+.eic values/near-one=cMw.BOQ.5Dt.aPR values/positive=Sgm.SYt.6dT.dXl values/zero-x=1so.09f./6g.cUE
    float32 float64 on avx2-amd: values/dense=y19.BGR values/jax=T/+.Ne9 values/overflow=HpY.Rdh
    float32 on avx2-amd: gradients/reverse-x-core=yXQ gradients/reverse-x-jax=7T/ gradients/reverse-x-wide=U9Q gradients/reverse-y-core=yXQ gradients/reverse-y-jax=7T/ gradients/reverse-y-wide=U9Q shapes/broadcasting=G5E shapes/layouts=6tb shapes/lengths=ZL+ shapes/ranks=fsI
    float64 on avx2-amd: shapes/promotion=jwc
  y0:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=wgQ.gwr edges/specials=kWw.0OF edges/table=g47.g47 values/binades=D9q.bao values/dense=6JJ.woD values/everyday=wwK.fWB values/first-waves=eWJ.0JH values/huge=vXK.MjN values/large=Cu1.T8V values/later-waves=yd/.zFk values/near-the-pole=BsC.7bO values/near-zeros=TEF.0gY
    float32 on avx2-amd: shapes/layouts=2NG shapes/lengths=Ro0 shapes/ranks=Er6
  y1:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=wgQ.gwr edges/specials=kWw.0OF edges/table=g47.g47 values/binades=fHn.Ier values/dense=IXU.UsM values/everyday=dIy.zvu values/first-waves=Rf7.+tj values/huge=9E8.+k0 values/large=q2i.tcC values/later-waves=fwa.tsK values/near-the-pole=Hh3.Ldl values/near-zeros=SPE.zV2
    float32 on avx2-amd: shapes/layouts=ZlR shapes/lengths=wby shapes/ranks=/kI
  zeta:
    float32 float64 on avx2-amd: agreement/torch-core=EOV.024 agreement/torch-wide=d+e.GOa edges/core=bjH.OHV edges/specials=Zzr.1WF edges/table=ct8.ct8 values/binades=F+B.MzW values/everyday=hSD.QXe values/jax=SIg.3ld values/large=r/b.TTe values/large-q=i3w.9aO values/large-s-small-q=/bF.0lt values/medium=Ryj.mfq values/near-the-pole=yOl.OXg values/negative-q=GZr.6v0 values/small=AH4.U9n
    float32 on avx2-amd: gradients/reverse-q-core=mGA gradients/reverse-q-jax=Vvw gradients/reverse-q-wide=0hr shapes/broadcasting=0I6 shapes/layouts=dQX shapes/lengths=9hW shapes/ranks=i0B
    float64 on avx2-amd: shapes/promotion=Q0O
