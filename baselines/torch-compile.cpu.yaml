# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
format: 2
backend: torch-compile
device: cpu
parent: torch  # a cell that is marked ^ under `judged` also has the faults that are recorded there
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
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 249/3409, ulp: inf, at: [1.887908963793712e+19]}
        float32/agreement/torch-wide: {failing: 439/5263, ulp: inf, at: [1.0765646516442167e+35]}
        float64/agreement/torch-wide: {failing: 475/5263, ulp: inf, at: [4.086791572946149e+286]}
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
        float32/values/binades: {failing: 727/12288, ulp: 1.45e+06, at: [-7.596016189381771e-07], where: ABbJMlItZGbuqrWeSIqWDyJgwgIeLKY5xxgALC5xpxBii4DEh2FJOoTiePpJCGic, bits: 5733}
        float32/values/dense: {failing: 6895/16384, ulp: 158000, at: [-1.5856723621254787e-05], where: AAiuwTQZRUTERMs3FdyVLEdRKMhSTV8XrUShcnqTkIkqpKlS9JlSkZZPaV04iXZKql+mSn0ROkr97rqt69NetVeWT2Vk3achGpF75k6kuWp2M+TS5v1QyeXidUbkRL0IXmmqkqamSQu9ejKtKr6mi5Kvuo9CZb50ZD0WuIlneEpozllmj4qmTi4mIjajIRnlhOe4bheMhKaouKiY6aSE4GeCz4iD+4HyF4HGPgFbgOSMgcoAcQgPmA3YDWgeICv4agQYYgohOEoWhCZCYQgkjkCaPgtiYXiYNJYiJjIUqOripJp46CKIqSIl4mOqLi4qeNjIXhKdEiUPier5ZIckiFiZOIri5YuaWTrtOFaQQjaluOyGQtFRYiTkJWk/0RZIurtEiJZGlRJJJ06ueuW42kkRZL+mpbSLnqZb4j12VbaSSkXiSaom8uqX/1k6skryvs9K8hOiMn1RaplT00turtUlkpZKVRHJLSUidXSNJNJJPU1ywlCcITxtSQUwQRE, bits: 41015}
        float32/values/everyday: {failing: 51/4096, ulp: 311, at: [-0.01183999516069889], where: AD76HeaNp1X, bits: 68}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 93/12288, ulp: 1.49e+07, at: [1.8285103919879475e-07], where: ABl5FlMc44wUAAr4BM404gxRc}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 9.47e+06, at: [1.1754943508222875e-38], where: PJ}
        float32/values/binades: {failing: 4596/12288, ulp: 1.68e+07, at: [-8.947735706526991e-29], where: ABoSACPoAf4ACPo}
    subnormal:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/binades: {failing: 849/12288, ulp: 9.32e+06, at: [1.1562542426474149e-38], where: AAsBgGTAawBkw}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-core: {failing: 2035/3414, ulp: 1.65e+07, at: [1.0343445921989769e-07]}
        float32/agreement/torch-wide: {failing: 1256/3577, ulp: 1.68e+07, at: [4.02898173807939e-13]}
  erfinv:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/near-the-ends: {failing: 371/2048, ulp: 127, at: [0.9999999403953552], where: AEZgITegBR+rgfw, bits: 539}
        float32/values/tails: {failing: 1347/4096, ulp: 108, at: [0.9999998807907104], where: gHAaIZEaOkgAYUKmdmbYB0, bits: 1863}
        float64/values/dense: {failing: 1/12288, ulp: 46, at: [0.9996341590261212], where: AAYAE}
        float64/values/near-the-ends: {failing: 835/2048, ulp: 4.1e+11, at: [0.9999999999999999], where: AEWgFmhpCNKgEHqkeJkhaAW8, bits: 15811}
        float64/values/tails: {failing: 3283/4096, ulp: 3.91e+11, at: [0.9999999999999998], where: gBUmBehCC6J0FJJYytSknSuqkWn9okqc3NAGJXeiO0ZCVpEjnpE+fQm+EomMmnuZkgJeAFG, bits: 62721}
  expm1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 787/65280, ulp: 23.1, at: [-2.169981598854065e-07], where: AAJQIIECBAgQIECBAgQIECBAYEBgQGBAtihAUCYREDgQChAUAtChAUAAM6kExAsC0ExAsEA0QEgmExAtihAYEBgQGBAgQIECBAgQIECBAgQI, bits: 1156}
        bfloat16/values/small: {failing: 230/2048, ulp: 23.1, at: [-2.169981598854065e-07], where: AGC0kk0mm22ZGQhkkRSlRBZGUNkZAHERlDZGUW2QpUWRCEdGTbabSdJI, bits: 333}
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
  gammaincc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/tiny-a: {failing: 431/1024, ulp: 1.59e+06, at: [5.150955119597021e-31, 0.001617163303308189], where: hQFgWBUHASBgFAdBGGgTBoEwZBOFgVB4EQdBGGAUBQFgIL09ccCwNxHaJGEu8, bits: 5887}
        float64/values/binades: {failing: 1011/4096, ulp: 5.47e+14, at: [6.799553155431615e-174, 9.509157480350677e-05], where: Fpddo6IhFc8CEBGB0D8CCDsCKBAAgA9AhgRgdARAeASwagQwegSAcAQwegQAIAEMHoOQI4PAJcsksSiSRM, bits: 39090}
        float64/values/everyday: {failing: 36/2048, ulp: 1.25e+07, at: [23.857367574866696, 30.220144853644335], where: ADmJZcCwewKos, bits: 474}
        float64/values/tiny-a: {failing: 494/1024, ulp: 8.49e+14, at: [4.224807106079241e-173, 0.001231464847290923], where: hsN1MEwkarUWFg2QWFgorSxQIAzyBgEMwdBGGgqh4XC7cWFwUh4LxQdBGCIPBkE4YBRknl67qWqs, bits: 18265}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-core: {failing: 1/12288, ulp: 5090, at: [1042.7861328125, 1510.9112548828125]}
  gelu:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 40/1038, ulp: 454000, at: [-5.872193336486816], where: AI9yeSU, bits: 18}
        float32/values/everyday: {failing: 542/4096, ulp: 1.33e+06, at: [-5.106581687927246], where: AHUHCQgQdiICUgxQWgEH, bits: 2587}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float32/agreement/torch-core: {failing: 298/1366, ulp: inf, at: [-6.517848968505859]}
        float32/agreement/torch-wide: {failing: 1514/5881, ulp: inf, at: [-6.299487113952637]}
  i0e:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 930000, at: [1026425.625], where: AWqwDPUQ, bits: 29}
  j0:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/later-waves: {failing: 23/2048, ulp: 3790, at: [65.1841049194336]}
        float64/values/dense: {failing: 2008/16384, ulp: 1.45e+12, at: [-5.5217381591037995], where: ABGg4CdgC0TAVAAE2QBUOANvw, bits: 25800}
        float64/values/later-waves: {failing: 1051/2048, ulp: 1.02e+06, at: [1466.337799419077], where: AFXW0RtNttNETTbRE0m000mmmk0mk0mkkiJWkknad0k7p3SSSSVJJKklNSVJ1SLSrdXVVclJaWlVVqqJVaqtV1ppdda1tVyV18nXX8nJfJL699zd3ffpVF/XFRHVxPEzQUKliafTrkvbqqRKSktEkR2VCNv5JtZaIlf0ZOEZki2rT7pbu5Efkld0Yi2rp1SRiqeZG1+ogm7/VJer15Llpk5MhGkR5Uk1WUiSb+kturbIlrVKvXWydF1I1S0k2VEr1, bits: 993}
  j1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/later-waves: {failing: 430/2048, ulp: 38100, at: [371.4902648925781], where: ALMQQQ7EEEI7EoQhCOjsROg, bits: 37}
        float64/values/first-waves: {failing: 2093/4096, ulp: 1.19e+11, at: [7.009981451995464], where: ACR4AdEKB1, bits: 26496}
        float64/values/large: {failing: 2046/2048, ulp: 5.26e+09, at: [73147650.31795615], where: qBwlh6PiYPYJ4NoBDYBh4AQa, bits: 17897}
        float64/values/later-waves: {failing: 1041/2048, ulp: 392000, at: [597.6870306794367], where: AFY22iIiJImiJtpoiTcicidtyWnJacRclxlo0Rc8LQBjJYmrirRLhONi5ZK7iZZJJv+SoiI65J0NlSYqkLRLqJlq5EaLW6jK, bits: 731}
        float64/values/near-zeros: {failing: 401/1024, ulp: 6.51e+14, at: [10.173468121746945], where: ghUAg4HIBqAJ0BPAV, bits: 6210}
  log_softmax:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]], where: AJfBPLU, bits: 10}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 2/512, ulp: 59.2, at: [[-38.75, -15.5625, 0.0]]}
        float32/gradients/reverse-x-wide: {failing: 3/1792, ulp: 6.18e+06, at: [[0.0, -16.114089965820312, -203.45884704589844]], where: AVcDZAyQ}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 5/512, ulp: 193, at: [[34.25, 1.2223608791828156e-08, -2.1296530083834254e+32]], where: A+wCHw}
        bfloat16/values/dominant: {failing: 78/512, ulp: 256, at: [[-648.0, 0.0, -22.875]], where: F+sk0NyXD8RNNJUKKy8XKwfSwRRsORsdDUTDFQtJCMbUs}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 86/1431, ulp: 254, at: [[-6.25, 0.0, -11.8125]]}
        float16/agreement/torch-wide: {failing: 129/1431, ulp: 2040, at: [[-211.25, 0.5498046875, 8.1796875]]}
  logit:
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
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]], where: Ac0}
        bfloat16/values/dominant: {failing: 6/512, ulp: 90, at: [[-16.375, 0.0, -77.5]], where: A7QJyUBUQEB}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/dominant: {failing: 76/512, ulp: 256, at: [[0.0, -30.5, -400.0]], where: UKSy1x9XEVGo0VLyUzVfMZXEdpXJJwexkYiejyoIzcTLCss9Rck8nCEREzSzyRK}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-wide: {failing: 87/4137, ulp: 251, at: [[-5.5625, -32.5, 0.0]]}
        float16/agreement/torch-wide: {failing: 85/4137, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]]}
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
        float64/values/tail: {failing: 612/4096, ulp: 7.39e+14, at: [-8.136256252086483], where: ABpUzNqAeeP41NGuI03TWmXRl6VyId, bits: 10373}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 120, at: [-5.53125]}
        float32/values/tail: {failing: 96/4096, ulp: 8.29e+06, at: [-5.540499687194824], where: ABW0CgYCIcOGmHI}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/exhaustive: {failing: 105/65280, ulp: 255, at: [-5.78125], where: AAfSVVVVVUqpKrqO}
        float32/values/tail: {failing: 2759/4096, ulp: 1.68e+07, at: [-7.238198757171631], where: CYAKxw}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/agreement/torch-core: {failing: 344/1366, ulp: 254, at: [-3.84375]}
        bfloat16/agreement/torch-wide: {failing: 5/1979, ulp: 254, at: [-3.84375]}
        float16/agreement/torch-core: {failing: 343/1366, ulp: 1980, at: [-3.677734375]}
        float16/agreement/torch-wide: {failing: 31/2048, ulp: 1660, at: [-3.72265625]}
        float32/agreement/torch-core: {failing: 216/3414, ulp: 263000, at: [-4.766312122344971]}
        float32/agreement/torch-wide: {failing: 111/8857, ulp: 8.39e+06, at: [-5.544826030731201]}
  norm:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/tiny: {failing: 1/1, ulp: 252, at: [], case: "(10, 4097)", where: w}
        float32/values/tiny: {failing: 1/1, ulp: 1.65e+07, at: [], case: "(10, 4097)", where: w}
        float64/values/tiny: {failing: 1/1, ulp: 6.99e+15, at: [], case: "(10, 4097)", where: w}
    spurious-inf:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/huge: {failing: 1/1, ulp: inf, at: [], case: "(10, 4097)", where: w}
        float32/values/huge: {failing: 1/1, ulp: inf, at: [], case: "(10, 4097)", where: w}
        float64/values/huge: {failing: 1/1, ulp: inf, at: [], case: "(10, 4097)", where: w}
  polygamma:
    spurious-nan:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/high-n: {failing: 422/2048, ulp: inf, at: [100.0, 3.4375], where: ADLYBpg}
        float16/values/high-n: {failing: 438/2048, ulp: inf, at: [100.0, 3.212890625], where: ADJYBtg}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        bfloat16/values/high-n: {failing: 137/2048, ulp: 256, at: [30.0, 29.5], where: ACIoCJ}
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
  sinc:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 23000, at: [0.0024450430646538734], where: AID}
        float32/gradients/reverse-x-wide: {failing: 45/787, ulp: 1.27e+06, at: [0.00031366758048534393], where: BnAddOeRdwE9INkoB4Q, bits: 189}
        float32/values/binades: {failing: 682/12288, ulp: 1.4e+06, at: [-2965514.5], where: ABI7U+naKVdoqSReSv1X+aVBFGWoGeEoZ46ZDYyZFmWapNIj/0iRl61xckZEwANC0LWncsy9yWiSLrXJpE0ydOVGqIiZIei4I4KIN6RYuJQmVNEVO6VSJSS31c, bits: 5496}
        float32/values/dense: {failing: 4438/16384, ulp: 980000, at: [646.9993896484375], where: gV4L0B/uFoKoEiHo6HKuG4Ip4mGqqNi4RqWI7iYmoJ4+SMj4y4I4Vi5ZZIJ47QcioSn5kHpEIlQSlpEWdKbiJNO65JIuSprkhCK7yZIbvk/Yvki5JJoqJltKuqTpavluREv+WoqWa6pFRprshKu6atK0Sru2vkiJLSlkkS6Si5U0pq02mRNkvRJGRkRG2RG7Iuqb096ItkZWTIylZCPeVFr5G8hKIXRiCGSiGKWmpMpiqQpjuQxc5juQSU6+ziRFEFCBeXEqq8iZCxIjGHoYUJiMZWRLCZQlZwtZsLakUMdF8NEmwRUlBTuRQW6RAa0m3cGnqpAKqq6A0TqRSwEzSkAI7lSAASP0ynoAi2f/ATnSXUDXlcCllTcHKZhFQYqRwXZsEtMjD+pAR6DYsM4jCoigkpAjZwhuscuTGqVxWWjpP3EZrLiFKiMaUUfOUWVTUUzsT8xzHMIKcmxBMhyF2WkWnmIbmITZWTIRkUhWyGRMjIRlbJtFT09tqktbkbJK0Rk6RERpppkRJJE5JImSROO6q0kk0aS7RerVJDU5ZJOrqakomWkeVC6qkVnnWeolC5+LhD4qpbkuJmamuWSeL0a55ZomSNjtUouJkiYdlnipIbhuJkR5YmKYmL0WEobSluOiIOZ4EGHIfioEW6i4ymBTuCyGJZkIgQ+F4M4NoFCGQ, bits: 18942}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 29/787, ulp: 6.21e+13, at: [-6.203400459980912e-08], where: BaYB/ruiIXAQU2QAgas}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 155/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13], where: MEACTkQuC0OA5mAJOP}
  softmax:
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 2.73e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]], where: ADSs}
    spurious-zero:
      seen: torch 2.13.0+cpu
      cells:
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]], where: AVs}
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
        float32/values/later-waves: {failing: 16/2048, ulp: 912, at: [69.92875671386719]}
        float64/values/dense: {failing: 1602/12288, ulp: 4.66e+10, at: [7.091292546501904], where: AA5bABeCG4oiNJ, bits: 19738}
        float64/values/large: {failing: 2040/2048, ulp: 3.77e+10, at: [915160341.8442934], where: haaSBggIaHoWgrg/gig6lg3gpioBkoLoA8, bits: 17728}
  y1:
    inaccurate:
      seen: torch 2.13.0+cpu
      cells:
        float32/values/later-waves: {failing: 425/2048, ulp: 21200, at: [300.8020935058594], where: ALAU5BDEMQxDOxCOhCEIRERER, bits: 39}
        float64/values/dense: {failing: 1495/12288, ulp: 7.85e+12, at: [5.428705239979052], where: AA6fgBR6BtYwUQ, bits: 20337}
        float64/values/everyday: {failing: 3678/4096, ulp: 1.26e+14, at: [5.4296215014442675], where: ANWAC4eAJ9CwOw, bits: 46056}
        float64/values/first-waves: {failing: 2028/4096, ulp: 1.57e+13, at: [5.430160860633821], where: ACVoAbaQCNHAVg, bits: 27718}
        float64/values/later-waves: {failing: 1040/2048, ulp: 935000, at: [2722.9742211366847], where: AFZNtoiaI0iIiaaJImmmmiSWmmknJacl2naPd2j3F3AGVCIqpYRRI+eRhGOQIoiKRGpouLq7jeKkhOL5Oo+4pG, bits: 793}
    wrong-value:
      seen: torch 2.13.0+cpu
      cells:
        float64/values/near-zeros: {failing: 494/1024, ulp: 1.73e+25, at: [5.429681040794136], where: A/ASAF+A8QPQC1}
    disagrees:
      seen: torch 2.13.0+cpu
      cells:
        float64/agreement/torch-wide: {failing: 71/11278, ulp: 4.2e+13, at: [2.197141326031001]}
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
    float32 on avx2-amd: gradients/reverse-x-core=F7x gradients/reverse-x-wide=KsH^ shapes/layouts=37Z shapes/lengths=eNN shapes/ranks=o7e
  arcsin:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.xEA.X0P edges/table=WYj.WYj.goU.goU values/everyday=og2.TtM.Qgw.A9O values/near-the-ends=1EM.qQG.3HG.N8n
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=P/f.yqH values/dense=5fM.kus
    float32 on avx2-amd: gradients/reverse-x-core=DIa gradients/reverse-x-wide=+vT shapes/layouts=cs1 shapes/lengths=UH9 shapes/ranks=DTM
  arcsinh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.vzF.DGH edges/specials=Fxq.Twv.xEA.X0P edges/table=YvS.YvS.s+G.s+G values/everyday=+gn.SKB.rwH.SPf
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=gko.XdA values/dense=nsP.tNA values/largest=FYm.FOs
    float32 on avx2-amd: gradients/reverse-x-core=RLT gradients/reverse-x-wide=U1X^ shapes/layouts=hhH shapes/lengths=dWF shapes/ranks=fMK
  arctan:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.TfQ.F3E edges/specials=Fxq.Twv.W5q.wJl edges/table=SLn.SLn.ko2.ko2 values/everyday=rWK.cNX.hH7.kQ9
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=hQr.Hqn values/dense=TKH.hZf values/saturating=WrK.dVU
    float32 on avx2-amd: gradients/reverse-x-core=CIO gradients/reverse-x-wide=9um shapes/layouts=sWn shapes/lengths=ELJ shapes/ranks=HwX
  arctan2:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=TXM.TXM.eQx.5i4 edges/specials=3AY.9FT.Sjw.QUl edges/table=tbX.tbX.BcZ.BcZ values/any-scale=eP/./nn.lyi.NhM values/binades=2/d.IQZ.c0U.FXn values/everyday=tKc.NI8.0HD.UYt values/near-the-axes=7ur.J2A.xPc.am+ values/subnormal=Uu7.q1B.O/3.Uj+
    float32 float64 on avx2-amd: values/dense=GML.RK1
    float32 on avx2-amd: gradients/reverse-x-core=lYw gradients/reverse-x-wide=242^ gradients/reverse-y-core=lYw gradients/reverse-y-wide=242^ shapes/broadcasting=max shapes/layouts=SnI shapes/lengths=Q28 shapes/ranks=nsW
    float64 on avx2-amd: shapes/promotion=Fws
  arctanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=t93.FWA.Gzt.oCk edges/specials=Fxq.Twv.W5q.wJl edges/table=q3X.q3X.sF4.sF4 values/everyday=7DB.dHw.Ms8.Gmm values/near-the-ends=52s.zku.Rfo.pGd
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=BMu.bHN values/dense=ia9.tS5
    float32 on avx2-amd: gradients/reverse-x-core=99w gradients/reverse-x-wide=/jz shapes/layouts=vIr shapes/lengths=IvL shapes/ranks=h96
  attention:
    float16 bfloat16 float32 float64 on avx2-amd: edges/one-nan=44D.44D.44D.Dgs values/dense=j35.j35.gMO.XnR values/flat=Pd4.Pd4.N4Y.0FX values/rising=SAA.SAA.SAA.pYv values/sparse=6m6.6m6.ikt.B+V
    float32 float64 on avx2-amd: values/far=Fc0.+Eb
    float32 on avx2-amd: gradients/whole-k=Jsa gradients/whole-q=Jsa gradients/whole-v=Jsa
  ceil:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=FLX.FLX.qRk.vtv agreement/torch-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=24b.24b.24b.24b values/everyday=mvK.zjV.1Tx.irM values/iree=nkD.vUT.WjY.9Bh values/last-fractions=jie.U50.tWI.pHQ values/near-integers=/IC.Q5K.0xR.7kc
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=9dC.6Ix values/dense=oKn.wM9
    float32 on avx2-amd: shapes/layouts=i4a shapes/lengths=Cvz shapes/ranks=Atk
  conv2d:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=/zU./zU./zU.Er7 edges/one-nan=7ws.7ws.7ws.AoD values/dense=Gnw.Gnw.Gnw.9/f values/integers=SwU.SwU.V09.po7 values/sparse=fQb.fQb.MIF.kI0
    float16 bfloat16 on avx2-amd: values/balanced=RoI.RoI
    float32 on avx2-amd: gradients/whole-w=SZY gradients/whole-x=SZY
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
  cross_entropy:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=3Ko.3Ko.3Ko.MSH edges/one-masked=pRK.pRK.pRK.SJl edges/one-nan=O0A.O0A.O0A.1sv values/peak=RL+.RL+.W/G.qTR values/rising=9Ft.9Ft.9Ft.GdC values/rows=Whf.Whf.ike.t5w
    float32 float64 on avx2-amd: values/far=P3n.0vI
    float32 on avx2-amd: gradients/whole-logits=WCN
  cumprod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-inf=JHA.JHA.JHA.yfv edges/one-nan=IKL.IKL.IKL.zSk edges/one-zero=brb.brb.brb.gz0 values/dense=Iee.Iee.Iee.zGx values/sparse=pg9.pg9.YUS.S4S
    float32 on avx2-amd: gradients/whole-x=+cn
  cumsum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=5rF.5rF.5rF.Czq edges/empty=87R.87R.87R.Hj+ edges/one-inf=2O6.2O6.2O6.NWV edges/one-nan=3Dx.3Dx.3Dx.Mbe values/balanced=iKk.iKk.NGq.ZSL values/dense=0Z5.0Z5.0Z5.PBW values/integers=CMS.3Pn.Ym5.MXI values/sparse=b8y.b8y.DWC.gkd
    float32 on avx2-amd: gradients/whole-x=7iP
  digamma:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=2Gr.cmY.I4q.sTs edges/specials=P/d.h4e.kWw.0OF edges/table=C+f.C+f.owf.owf values/above-the-zero=XDB.Iep.87W.Xvf values/below-the-zero=QG0.Zsn.rsg.xd1 values/everyday=BKq.3Wt.ewJ.v7C values/near-zero=+4w.Fjf.0R3.rEI
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: values/binades=a5H.yLN values/dense=pbH.yaa values/jax=+Wn.uIW values/near-poles=zGg.kKc^ values/reflection=6nx.k1j
    float32 on avx2-amd: gradients/reverse-x-core=Olm gradients/reverse-x-jax=8xt gradients/reverse-x-wide=6im shapes/layouts=F94 shapes/lengths=+Yg shapes/ranks=Rvi
  divide:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=Dyc.Dyc.O+S.PRI edges/specials=pxi.j0p.CDk.54s edges/table=kZ/.kZ/.OZA.Yhx values/binades=gsi.M9Q.N/v.GC3 values/everyday=zBw.Rpt.Gp4.9ll values/largest=suu.Wpy.1DK.SQE values/overflow=YhN.XvN.K7R.xhR values/subnormal=Ci9.EOX.rhn.0Ke values/underflow=KzL.IQV.xXI.Eaq
    float32 float64 on avx2-amd: values/dense=Kop.JlU
    float32 on avx2-amd: gradients/reverse-x-core=eST gradients/reverse-x-wide=C19 gradients/reverse-y-core=eST gradients/reverse-y-wide=C19 shapes/broadcasting=4gJ shapes/layouts=X/V shapes/lengths=m8e shapes/ranks=G3l
    float64 on avx2-amd: shapes/promotion=UKX
  dot:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=mHI.mHI.mHI.dfn edges/one-inf=G8J.G8J.G8J.9km edges/one-nan=GJa.GJa.GJa.9R1 values/balanced=hcn.hcn.C6T.aEI values/dense=8Qn.8Qn.8Qn.HII values/integers=oo1.v/W.zDX.Un5 values/sparse=WNM.WNM.gps.tVj
    float32 on avx2-amd: gradients/whole-a=kiB gradients/whole-b=kiB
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
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.eOx.jFq edges/specials=4Se.uTb^.REz.47D edges/table=KpQ.KpQ.u+S.u+S values/everyday=KZc.R+W.gz/.aCl
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq^.5y1^
    float32 float64 on avx2-amd: values/binades=/uK.g1W values/dense=n8p.La2 values/jax=ott.K6Z
    float32 on avx2-amd: gradients/reverse-x-core=ohV gradients/reverse-x-jax=Zlj gradients/reverse-x-wide=eEp shapes/layouts=G4c shapes/lengths=7FS shapes/ranks=QF0
  erfc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.wXV.mEV edges/specials=4Se.uTb.REz.47D edges/table=mJH.mJH.Cop.Cop values/everyday=1mT.jNQ.SqX.kZm
    float16 bfloat16 on avx2-amd: values/exhaustive=UNq.5y1
    float32 float64 on avx2-amd: values/binades=t2G.8Jx values/dense=Wyd.S/g values/jax=CMy.FQ4 values/tail=ksR.HV7 values/underflow=E29.UTT
    float32 on avx2-amd: gradients/reverse-x-core=NRB gradients/reverse-x-jax=WFM gradients/reverse-x-wide=GfO shapes/layouts=Uh2 shapes/lengths=vLQ shapes/ranks=pYb
  erfcx:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=ZVy.Kis edges/specials=kWw.0OF edges/table=tTy.tTy values/before-the-tail=Snp.hPi values/binades=KHA.L03 values/dense=Cds.Ykk values/everyday=9dg.gPS values/overflow=Fvo.8i2 values/tail=HC1.A42 values/underflow=g6m.xPT
    float32 on avx2-amd: gradients/reverse-x-core=rfd gradients/reverse-x-wide=IVx^ shapes/layouts=yc2 shapes/lengths=D2U shapes/ranks=EtS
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
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i^
    float32 float64 on avx2-amd: values/binades=zFw^./OX^ values/dense=gbf^.cRj^ values/jax=5mz.iPt values/large=BTh^.NfC^ values/last-stretch=4gG^.+Eo^
    float32 on avx2-amd: gradients/reverse-x-core=aFa gradients/reverse-x-jax=+Rd gradients/reverse-x-wide=Grw^ shapes/layouts=DMn shapes/lengths=Nb1 shapes/ranks=f/p
  expm1:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=0Zd.0Zd.mHG.+gh agreement/torch-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.rae.NqR edges/table=+XE.+XE.M6K.M6K values/everyday=HmD.YEP.jO9.ywK values/small=yd/.5gR.FQF.oHM
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=fJr.ewr values/dense=i9X.m0a values/large=elp.IWi values/last-stretch=FR4.hlD values/overflow=3tV.gJn
    float32 on avx2-amd: gradients/reverse-x-core=SYw gradients/reverse-x-wide=Ys7^ shapes/layouts=ywb shapes/lengths=gGB shapes/ranks=ciO
  fft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=zL7.ITU values/dense=95D.fcg values/sparse=ywn.MVW
  floor:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=rh7.vbM.nIF.UJw edges/specials=oyH.+zC.hkZ.HUW edges/table=lPe.lPe.lPe.lPe values/everyday=OwB.QXl.D1o.bEM values/last-fractions=ZzO.7Wi.i4m.CvQ values/near-integers=RaP.cXy.QoL.zSQ
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=Mpn./Cy values/dense=Lsg.9nh
    float32 on avx2-amd: shapes/layouts=Cex shapes/lengths=/0B shapes/ranks=uxP
  fmod:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=X2y.X2y.WMS.Mkv agreement/torch-wide=FWc.FWc./ju.NDc edges/specials=aD1.QG+^.7P5^.54s^ edges/table=7nW.7nW.7nW.7nW values/binades=FPS.vhZ^.aJo^.ejM^ values/everyday=uYU.PLp.W/C.Cd/ values/integers=0/M.izd.IZz.c7o values/large-quotient=6rV.8qB^.cXk^.m4f^ values/near-multiples=qw/.mRm.08J.y2W values/small-quotient=NM5.lsW.EHP.XY+
    float32 on avx2-amd: gradients/reverse-x-core=rfq gradients/reverse-x-wide=NbN gradients/reverse-y-core=rfq gradients/reverse-y-wide=NbN^ shapes/broadcasting=wPg shapes/layouts=nzs shapes/lengths=pAN shapes/ranks=c/x
    float64 on avx2-amd: shapes/promotion=0XH
  gammainc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=5xa.5xa.3d9.HlQ agreement/torch-wide=dbk.dbk.t03.j8w edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=tUd.Jym.sAY.9rz values/binades=/dw.YoB^.uAP^.JU8^ values/everyday=TQi.5/T.SWv^.V2D^ values/large=lbP.ANL.5N8.NbD values/large-x-small-a=umL.W1N.9iO.h7g values/medium=Mjg.pBr.j3e.P8y values/ridge=F97.mCX.acS./JI^ values/small=8zf.aME.0z8.rTG values/tiny-a=bei.NDd.d23^.tqS^
    float32 float64 on avx2-amd: values/huge-ridge=4SI^.8uN^ values/jax=dMm.tFO
    float32 on avx2-amd: gradients/reverse-x-core=ciE gradients/reverse-x-jax=Fka gradients/reverse-x-wide=GX4^ shapes/broadcasting=ubR shapes/layouts=Wq4 shapes/lengths=+An shapes/ranks=6wO
    float64 on avx2-amd: shapes/promotion=1kH
  gammaincc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=5xa.5xa.3d9.HlQ agreement/torch-wide=dbk.dbk.t03.j8w edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=N2D.Fwh.0tX.H51 values/binades=5Oc.r/T^.LWO^.HtZ^ values/everyday=2en.Fvg.FcP.8Jm values/large=bvs.Pw+.RqZ.lqL values/large-x-small-a=DC6.Hii.fIv.OOI values/medium=g4L.G9b.cx6.lvA values/ridge=EKk.mTX.qi0.Raz^ values/small=5Fp.Ly4.VN2.blv values/tiny-a=uee.LtQ^.PgU^.RR8^
    float32 float64 on avx2-amd: values/huge-ridge=bKO^.jxQ^ values/jax=CEZ.jk1
    float32 on avx2-amd: gradients/reverse-x-core=UYE gradients/reverse-x-jax=4Qw gradients/reverse-x-wide=TFL^ shapes/broadcasting=WKw shapes/layouts=HcL shapes/lengths=ci/ shapes/ranks=JmX
    float64 on avx2-amd: shapes/promotion=+ZA
  gammaln:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=9EU.Mhn.q4q.e+H edges/specials=Fxq.Twv.REz.47D edges/table=rUI.rUI.8xN.hQP values/everyday=bFZ.XV1.TX3.TpG values/near-poles=FGX.Deb.CsC.5Ma values/near-zeros=ti1.usq.1GW.gKk
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i^
    float32 float64 on avx2-amd: values/before-overflow=eJ1^.gkt^ values/binades=b80.+P2 values/dense=Xxd.Zbs values/jax=2Vj.Im0 values/last-fractions=508.X6N
    float32 on avx2-amd: gradients/reverse-x-core=AQ0 gradients/reverse-x-wide=/HH shapes/layouts=Ess shapes/lengths=6TW shapes/ranks=IRn
  gelu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.RB/.wvS edges/specials=P/d^.h4e^.kWw^.0OF^ edges/table=uqZ^.uqZ^.GnT^.GnT^ values/everyday=skN.2mG^.vsF^.Cws^
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD^
    float32 float64 on avx2-amd: values/binades=edy^.IXb^ values/dense=vwc^.JZZ^ values/largest=BD6.DkV values/left-tail=ZvB^.6qZ^
    float32 on avx2-amd: gradients/reverse-x-core=Wrf gradients/reverse-x-wide=TKj shapes/layouts=12E shapes/lengths=zR0 shapes/ranks=vSc
  gelu_tanh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.RB/.wvS edges/specials=P/d^.h4e^.kWw^.0OF^ edges/table=uqZ^.uqZ^.GnT^.GnT^ values/everyday=MTT^.F4Q^.q4M^.p4K^
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R^.KqD^
    float32 float64 on avx2-amd: values/binades=o1Q^.sWx^ values/dense=Lce^.1LE^ values/largest=JiC.B+7 values/left-tail=jjQ^.hGS^
    float32 on avx2-amd: gradients/reverse-x-core=zq/ gradients/reverse-x-wide=8aZ^ shapes/layouts=S4B shapes/lengths=zEe shapes/ranks=PP9
  hypot:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=ESz.ESz.m33.m3s edges/specials=3AY.9FT.rvg.pY1 edges/table=YoZ.YoZ.f2Q.f2Q values/any-scale=oyh.JJ4.804.IHe values/binades=DzI.J3R.eAi.qsI values/everyday=Tsu.ca6.g9Z.jTn values/lopsided=s8w.mWm.nPq.CvE values/overflow=ULa.wt8.H9E.kuS values/subnormal=x+C.coR.V/7.z7I
    float32 float64 on avx2-amd: values/dense=gVV.PrU
    float32 on avx2-amd: gradients/reverse-x-core=0EM gradients/reverse-x-wide=krg gradients/reverse-y-core=0EM gradients/reverse-y-wide=krg shapes/broadcasting=108 shapes/layouts=w4E shapes/lengths=OrX shapes/ranks=ddq
    float64 on avx2-amd: shapes/promotion=sbx
  i0:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.Uei.7dS edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=+Qu^.+Qu^.6uo^.6uo^ values/everyday=oHt.JoL.Jg6.vMK
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i^
    float32 float64 on avx2-amd: values/binades=kk8^.I9q values/dense=JvJ^.3uv^ values/jax=lne.+Ut values/overflow=/x4^.Vta^
    float32 on avx2-amd: gradients/reverse-x-core=bc+ gradients/reverse-x-jax=EXj gradients/reverse-x-wide=Oca^ shapes/layouts=0YU shapes/lengths=wS7 shapes/ranks=OMu
  i0e:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G./Bi.pp2 edges/specials=Fxq.Twv.REz.47D edges/table=kxR.kxR.bpz.bpz values/everyday=zo9.VXk.XYV.DHm
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=QfK.A78 values/dense=mPA.ZIY values/jax=zk7.eGJ values/top-binades=V7N.tyb
    float32 on avx2-amd: gradients/reverse-x-core=a0X gradients/reverse-x-jax=bOI gradients/reverse-x-wide=HkB^ shapes/layouts=kNE shapes/lengths=ERK shapes/ranks=ZLD
  i1:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.Uei.7dS edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=qy1^.qy1^.HKx^.HKx^ values/everyday=Sct.cBG.zFT.k/7
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: values/binades=WR7^.ab6 values/dense=iZ3^.byE^ values/jax=XJv.UFY values/overflow=BSA^.ymd^
    float32 on avx2-amd: gradients/reverse-x-core=8cL gradients/reverse-x-jax=+ws gradients/reverse-x-wide=tbS^ shapes/layouts=UIa shapes/lengths=jtZ shapes/ranks=H4r
  i1e:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G./Bi.pp2 edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=zft^.zft^.dZM^.dZM^ values/everyday=Opy.Mvr.ZZk.116
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: values/binades=BkA.Acw values/dense=EQ6.6QP values/jax=sCJ.2/1 values/top-binades=eHM.TxC
    float32 on avx2-amd: gradients/reverse-x-core=nDr gradients/reverse-x-jax=vWK gradients/reverse-x-wide=Ej4^ shapes/layouts=/W1 shapes/lengths=dwH shapes/ranks=cdN
  ifft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=zL7.ITU values/dense=95D.fcg values/sparse=ywn.MVW
  j0:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=tUy.A29 edges/specials=kWw^.0OF^ edges/table=2jN^.2jN^ values/binades=cKg^.IMq^ values/dense=8H7.NGB values/everyday=ibT.VSq^ values/first-waves=G1+.t4C^ values/huge=Ysf^.Qhe^ values/large=2Vv^.6qk^ values/later-waves=O5r.5Kv values/near-zeros=ieU.JEX^
    float32 on avx2-amd: shapes/layouts=SvC shapes/lengths=jDf shapes/ranks=nDj
  j1:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=tUy.A29 edges/specials=kWw^.0OF^ edges/table=vU6^.vU6^ values/binades=1c8^.e37^ values/dense=LJN.GGt^ values/everyday=pmD.2/h^ values/first-waves=CbA.1Yr values/huge=OV/^.PMu^ values/large=zFH^.AzN values/later-waves=mhA.VJb values/near-zeros=Ymy.www^
    float32 on avx2-amd: shapes/layouts=Qhj shapes/lengths=frV shapes/ranks=1yf
  k0:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=q7G.GvD edges/specials=REz.47D^ edges/table=Omd.Omd values/binades=4n7.Nvu^ values/dense=t1l.Fif values/everyday=KoE.fb8 values/near-the-pole=BY4.gjM^ values/underflow=Q83.GoA
    float32 on avx2-amd: shapes/layouts=AfB shapes/lengths=Hd7 shapes/ranks=Axn
  k0e:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=4Er.j0v edges/specials=REz^.47D^ edges/table=Omd.Omd values/binades=2QU^.Ew7^ values/dense=ziq.JxJ values/everyday=6kb.HVU values/near-the-pole=3bP^.7Ml^ values/top-binades=nxu.KVY
    float32 on avx2-amd: shapes/layouts=GGR shapes/lengths=+ZX shapes/ranks=b/v
  k1:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=q7G.GvD edges/specials=REz^.47D^ edges/table=Omd.Omd values/binades=Dpp^.iIW^ values/dense=t/i.c5h values/everyday=DUv.YHI values/near-the-pole=q4B^.q78^ values/underflow=Gg4.RnB
    float32 on avx2-amd: shapes/layouts=ooH shapes/lengths=yrK shapes/ranks=Cgw
  k1e:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=4Er.j0v edges/specials=REz^.47D^ edges/table=Omd.Omd values/binades=dZ5^.4VL^ values/dense=Aux.NMT values/everyday=0u7.hwT values/near-the-pole=Mym^.QQr^ values/top-binades=ZLg.+7w
    float32 on avx2-amd: shapes/layouts=nGt shapes/lengths=a/V shapes/ranks=S7j
  layer_norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=ZzG.ZzG.ZzG.irp edges/one-nan=IW6.IW6.IW6.zOV edges/zeros=cYa.cYa.cYa.nA1 values/dense=iK0.iK0.NRp.ZSb values/offset=PTV.PTV.HNv.Gkr values/outlier=SZJ.SZJ.SZJ.pBm values/small=CO5.Eyv.c8n./qA
    float16 on avx2-amd: values/large=cVv
    float32 on avx2-amd: gradients/whole-bias=VJP gradients/whole-weight=VJP gradients/whole-x=VJP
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
    float32 on avx2-amd: gradients/reverse-x-core=wtY gradients/reverse-x-jax=SXs gradients/reverse-x-wide=9fL^ shapes/layouts=/a6 shapes/lengths=Bce shapes/ranks=sNw
  log_softmax:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=98T.98T.NLR.p/V agreement/torch-wide=5jV.5jV.0nB.Kd7 edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe edges/specials=90e.23H.h2o.HPa edges/table=V1k@1^.V1k@1^.PnM@1^.PnM@1^ values/binades=TWN.Gjo.wd8^.XjP^ values/dominant=dK5.aYR.haR^.1sM^ values/everyday=IIC.8Ti./Tj.cTL values/high=bCI.oL9.C87.42z values/long=3i8.DOW.4dN.rlg values/low=djL.Akx.DRr.MyV values/masked=odG.Jc2.n7Z.0U6 values/mostly-masked=n1O.n1O.eOY.cth values/peak=MJT.MJT.eJ2.3R8 values/rising=fbr.fbr.fbr.kDE values/rows=LxM.LxM.bNr.wpj values/single=sU4.x4c.ISf.5xG values/wide=Xiy.MxP.XMf.CP9
    float32 float64 on avx2-amd: values/far=BWF.6Oq values/huge-offset=aN3.AY3 values/jax=QXS.fqL values/short=GME.txE
    float32 on avx2-amd: gradients/reverse-x-core=ot3 gradients/reverse-x-jax=Ha0 gradients/reverse-x-wide=u/W^ gradients/whole-x=ebk shapes/layouts=WJ1 shapes/lengths=3sv shapes/ranks=TgI
  logaddexp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=7L2.7L2.HRQ.Cim edges/specials=sfn.lci.Zzr.1WF edges/table=KPV.KPV.2B9.2B9 values/binades=sy8.3qv.HIw.Nte values/close=D1I.JKy.C6e.BiC values/equal=NwY.TjR.fZ9.X5p values/everyday=lFo.dxK.ys8.qZG values/near-the-zero=AW9.1ON.eDN.cps values/subnormal=GBm.Rt8.rQj.HGZ values/tail=Cx4.owi.OQK.B28
    float32 float64 on avx2-amd: values/dense=dLA.+eH
    float32 on avx2-amd: gradients/reverse-x-core=8P4 gradients/reverse-x-wide=Kb+ gradients/reverse-y-core=8P4 gradients/reverse-y-wide=Kb+ shapes/broadcasting=AjR shapes/layouts=PLW shapes/lengths=Anu shapes/ranks=goR
    float64 on avx2-amd: shapes/promotion=sM4
  logcumsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe values/mostly-masked=n1O.n1O.WLG.cth values/peak=MJT.MJT.Ix3.3R8 values/rising=fbr.fbr.fbr.kDE values/rows=LxM.LxM.cr7.wpj
    float32 float64 on avx2-amd: values/far=BWF.6Oq values/steep=xhf.K5w
    float32 on avx2-amd: gradients/whole-x=7iP
  logit:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=4if.sh+.JN8.di1 edges/specials=Fxq.Twv.REz.47D edges/table=Myy.Myy.gSm.gSm values/everyday=iNr.GN+.wgY^.hQZ^ values/near-a-half=iSd.q3r.3Oz^.vhj^ values/near-one=MOK.NnN.YV8.2qx
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=6GC^.FE7 values/dense=v93^.BIV^ values/jax=2u8.xcr
    float32 on avx2-amd: gradients/reverse-x-core=SAR gradients/reverse-x-jax=Oy9 gradients/reverse-x-wide=yFl shapes/layouts=m5S shapes/lengths=fRt shapes/ranks=a+Z
  logsumexp:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=98T.98T.viI.3Fv agreement/torch-wide=gnd.gnd.HSx.WbR edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe edges/specials=90e.23H.h2o.HPa edges/table=Z5O.Z5O.tgk.tgk values/binades=AQe.SAb.qOw^.dJv values/dominant=sqr.G+I^.Ga/^.K34^ values/everyday=QtX.+ON.Wcm.Mmf values/high=u+C.oL9.ZaI.aST values/long=DT0.QBT.7T4.JaE values/low=LBX.Akx.QPF.jDu values/masked=z53.ytt.vSY.j7K values/mostly-masked=n1O.n1O.eOY.cth values/near-zero=w3d.4jx.y8j.u3N values/pairs=9DM.jdN.JgA.9KX values/peak=MJT.MJT.eJ2.3R8 values/rising=fbr.fbr.fbr.kDE values/rows=LxM.LxM.bNr.wpj values/single=cAh.SmP.17t.G+A values/wide=9th.5oZ.q69.BpZ
    float32 float64 on avx2-amd: values/far=BWF.6Oq values/huge-offset=uyu.hvg values/short=c0t.S7Z
    float32 on avx2-amd: gradients/reverse-x-core=DeF gradients/reverse-x-wide=YOp gradients/whole-x=ebk shapes/layouts=gYg shapes/lengths=eKI shapes/ranks=rOK
  matmul:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=tSy.tSy.tSy.WKd edges/one-inf=8R9.8R9.8R9.HJS edges/one-nan=pWh.pWh.pWh.SOO values/batched=lGn.lGn.lGn.eeI values/dense=ZlV.ZlV.at9.i96 values/integers=MQe.MQe.gpL.RCr values/sparse=gZN.gZN.wxb.bBi
    float16 bfloat16 on avx2-amd: values/balanced=DFC.DFC
    float32 float64 on avx2-amd: values/fused=E9E./lr
    float32 on avx2-amd: gradients/whole-a=NLl gradients/whole-b=NLl
  max:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=nNu.nNu.nNu.cVB edges/empty=66t.66t.66t.BiC edges/infinities=vzl.vzl.vzl.UrK edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=v3+.v3+.b8J.UvR values/peak=bGm.bGm.Emf.geJ
    float32 on avx2-amd: gradients/whole-x=7iP
  maximum:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=C6G.C6G.UA5.YbJ edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=e/i.3gL.eCZ.vCy values/everyday=QJ7.gqW.cjK.e0Y values/neighbours=T9M.6VZ./Ww./ch values/subnormal=TUh.BlX.ncW.m9p
    float32 float64 on avx2-amd: values/dense=ewo.shT
    float32 on avx2-amd: gradients/reverse-x-core=plw gradients/reverse-x-wide=Tl6 gradients/reverse-y-core=plw gradients/reverse-y-wide=Tl6 shapes/broadcasting=9VO shapes/layouts=t1n shapes/lengths=oh0 shapes/ranks=4a5
    float64 on avx2-amd: shapes/promotion=04P
  mean:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=5rF.5rF.5rF.Czq edges/empty=87R.87R.87R.Hj+ edges/one-inf=2O6.2O6.2O6.NWV edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=0Z5.0Z5.0Z5.PBW values/integers=3Pn.3Pn.Ym5.MXI values/sparse=b8y.b8y.DWC.gkd
    float32 float64 on avx2-amd: values/balanced=NGq.ZSL
    float32 on avx2-amd: gradients/whole-x=7iP values/millions=Tgm
  min:
    float16 bfloat16 float32 float64 on avx2-amd: edges/all-infinite=7rJ.7rJ.7rJ.Azm edges/empty=66t.66t.66t.BiC edges/infinities=2Tz.2Tz.2Tz.NLc edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=Dmf.Dmf.w24.4+w values/peak=awD.awD.8Nq.hos
    float32 on avx2-amd: gradients/whole-x=7iP
  minimum:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=C6G.C6G.UA5.YbJ edges/specials=aD1.QG+.7P5.54s edges/table=gat.gat.gat.gat values/binades=YAq.eeF.B2G.FvL values/everyday=eoz.WPv.1I0.1ho values/neighbours=pky.omy.LL2.VlF values/subnormal=b68.VfN.EI+.XEW
    float32 float64 on avx2-amd: values/dense=br8.Bzz
    float32 on avx2-amd: gradients/reverse-x-core=isf gradients/reverse-x-wide=oba gradients/reverse-y-core=isf gradients/reverse-y-wide=oba shapes/broadcasting=nv2 shapes/layouts=IJt shapes/lengths=SWT shapes/ranks=Phk
    float64 on avx2-amd: shapes/promotion=EAc
  mish:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.0hT.GBh edges/specials=5Ux^.XjT^.zl6^.g6L^ edges/table=C64^.C64^.0VD^.0VD^ values/everyday=Fyj.XYn.9Om.DCO
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=AtY^.qBC values/dense=zFl^.gpH^ values/large=ml/^.T13^ values/largest=ijV.Ier values/last-stretch=rPd^.RsX^
    float32 on avx2-amd: gradients/reverse-x-core=m0W gradients/reverse-x-wide=2cP^ shapes/layouts=6mw shapes/lengths=pT1 shapes/ranks=QMN
  mod:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=XCk.XCk.91p.u6A agreement/torch-wide=FWc.FWc./ju.NDc edges/specials=aD1.QG+.7P5.54s edges/table=tf6.tf6.tf6.tf6 values/binades=bY/.4ds.3bT.DxN values/everyday=xoR.15l.Ctx.iDH values/integers=nyq.GEC.OaD.M0Z values/iree=2yC.54r.8yy.zkw values/large-quotient=zkB.dvc.+jj.+3K values/near-multiples=+hX.KWB.ir5.CjH values/small-quotient=3DM.4/S.RwU.lzA
    float32 on avx2-amd: gradients/reverse-x-core=zGe gradients/reverse-x-wide=sm/ gradients/reverse-y-core=zGe gradients/reverse-y-wide=sm/ shapes/broadcasting=I5M shapes/layouts=iFK shapes/lengths=z6P shapes/ranks=5va
    float64 on avx2-amd: shapes/promotion=xUV
  ndtr:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.E8m.KMS agreement/torch-wide=jFv.21G.fQ9.CDC edges/specials=P/d.h4e.kWw.0OF edges/table=Yn7.Yn7.ZWD.ZWD values/everyday=k/i.LiJ.Zxj.BK6^
    float16 bfloat16 on avx2-amd: values/exhaustive=D+R.KqD
    float32 float64 on avx2-amd: values/before-the-tail=epX.Woi values/binades=U2q^.A0l^ values/dense=RnT.WfC values/jax=nLe.v1p values/tail=Zk1^.KYK^ values/underflow=Hu9^.pzd^
    float32 on avx2-amd: gradients/reverse-x-core=dAo gradients/reverse-x-jax=DE5 gradients/reverse-x-wide=yjn shapes/layouts=1L1 shapes/lengths=lX1 shapes/ranks=tRW
  ndtri:
    float32 float64 on avx2-amd: agreement/torch-core=E8m.KMS agreement/torch-wide=tQY./Pu edges/core=4L/.4L/ edges/specials=REz.47D edges/table=O72.O72 values/binades=lcY.sYf values/dense=Ss8.Jjm values/everyday=WkP.blJ values/jax=TH3.VBI values/near-the-end=Fol.XqZ values/near-the-median=/3S.Tsx values/upper-tail=bFG.UQd
    float32 on avx2-amd: gradients/reverse-p-core=dmS gradients/reverse-p-jax=uAu gradients/reverse-p-wide=cik shapes/layouts=VI2 shapes/lengths=bI+ shapes/ranks=/hW
  norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-inf=pe5.pe5.pe5.SGW edges/one-nan=3Dx.3Dx.3Dx.Mbe edges/zeros=pHS.pHS.pHS.Sf9 values/dense=3gx.3gx.JiC.M4e values/huge=0g+.eaM.eaM.ZEi values/sparse=b8y.b8y.DWC.gkd values/tiny=K1z.DTS.DTS.aue
    float32 on avx2-amd: gradients/whole-x=4bH
  polygamma:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=njG.njG.GxF.nEr agreement/torch-wide=5Zn.5Zn.N9S.Y3X edges/core=VFo.Ukm^.QsS^.lRL^ edges/specials=sfn^.lci^.Zzr^.1WF^ edges/table=Qbp^.Qbp^.asC^.asC^ values/binades=Kfq.h1X.1+q^.74D^ values/digamma=HDN.l8X.Orh.vZI values/everyday=g7s.PJB.Y9e.34H^ values/high-n=XXY.TQ/^.3Bk^.72x values/huge-negative=c2k.eq+^.38y^.7nf values/medium-n=07G.6Pr.2N8.agX values/near-poles=NN+.3cd^.D/T^.Q4M^ values/negative=A3J.MMk^.9ac.LRE^ values/small-n=8w7.z24.zNN.pZG values/tiny-negative=q2J.V2Z.hzU.Lse^
    float32 float64 on avx2-amd: values/jax=pY2.mSP values/paddle=R0C.R0C values/paddle-integers=vDz.2jO values/paddle-normal=8Aj^.5u6
    float32 on avx2-amd: gradients/reverse-x-core=KqS gradients/reverse-x-jax=gGa gradients/reverse-x-wide=GHi^ shapes/layouts=RAK shapes/lengths=iMu shapes/ranks=Ai2
  power:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=dK1.dK1.rpe.uC+ agreement/torch-wide=OTG.OTG.ytu.YVn edges/specials=Kjs.Amn.rUX.liC edges/table=IoU.IoU.XCH.XCH values/any-base=HzS.3G1./v3.IKH values/binades=UX/.asl.Q7O.siv values/everyday=jg+.aaX.dG+.Yhj values/halves=xXU.dWD.ZKi.f0X values/integer-powers=lLY.vDk.9C7.rUA values/large-results=Rwo.w17.GNf.ria values/parity=//9.VCa.HbR.wt/ values/subnormal=Gfw.i8V.r0I.8pw
    float32 float64 on avx2-amd: values/dense=Dwl.vur values/near-one=LDP.uct
    float32 on avx2-amd: gradients/reverse-x-core=PZI gradients/reverse-x-wide=ZrQ gradients/reverse-y-core=PZI gradients/reverse-y-wide=ZrQ shapes/broadcasting=d9g shapes/layouts=0B8 shapes/lengths=MLa shapes/ranks=Ipo
    float64 on avx2-amd: shapes/promotion=6TY
  prod:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-inf=JHA.JHA.JHA.yfv edges/one-nan=IKL.IKL.IKL.zSk edges/one-zero=brb.brb.brb.gz0 values/dense=Iee.Iee.Iee.zGx values/sparse=pg9.pg9.YUS.S4S
    float32 on avx2-amd: gradients/whole-x=fWt
  random_normal:
    float32 on avx2-amd: distribution/everyday=gSt
  random_uniform:
    float32 on avx2-amd: distribution/everyday=7m/
  reciprocal:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G./t8.eDR edges/specials=bAQ.NBV.+2l.HUW edges/table=6EJ.6EJ.KL4.G8H values/everyday=MwI.IIs.rWC.ln4
    float16 bfloat16 on avx2-amd: values/exhaustive=IY0.lnr
    float32 float64 on avx2-amd: values/binades=3wm.S4D values/dense=HPG.g5o values/overflow=gs2.YmV values/underflow=acd.Vf7
    float32 on avx2-amd: gradients/reverse-x-core=UuA gradients/reverse-x-wide=76y shapes/layouts=Usv shapes/lengths=SVp shapes/ranks=RCW
  rfft:
    float32 float64 on avx2-amd: edges/empty=DBa.4Z1 edges/one-nan=zL7.ITU values/dense=95D.fcg values/sparse=ywn.MVW
  rint:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=IpT.mzT.AlD.FW1 edges/specials=oyH.+zC.hkZ.HUW edges/table=Hag.Hag.Hag.Hag values/everyday=FdR.bc2.6Ue.5ED values/last-fractions=/pG.J3B.Yfb.K8p values/near-a-half=1Vv.k0K.s5U.Y2D values/near-integers=kok.0zR.jtQ.6My values/near-ties=pNJ.8bz.79a.Yqb
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=FFt.0Ix values/dense=4pe.qXx
    float32 on avx2-amd: shapes/layouts=qOB shapes/lengths=cHk shapes/ranks=Om7
  rms_norm:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=BWR.BWR.BWR.6O+ edges/one-nan=uix.uix.uix.V6e edges/zeros=5IB.5IB.5IB.CQu values/dense=stB.stB.v85.X1u values/outlier=DQN.DQN.DQN.4Ii values/small=3af.LEX.pGR.wc4
    float16 on avx2-amd: values/large=S96
    float32 on avx2-amd: gradients/whole-weight=gjp gradients/whole-x=gjp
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
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.eOx.jFq edges/specials=oyH^.+zC^.hkZ^.HUW^ edges/table=GpZ^.GpZ^.GpZ^.GpZ^ values/everyday=uzE.TMC.z6k.L12
    float16 bfloat16 on avx2-amd: values/exhaustive=K1C.nKd
    float32 float64 on avx2-amd: values/binades=yxy.Sv7 values/dense=u2i.VaU
    float32 on avx2-amd: shapes/layouts=Zaq shapes/lengths=Ipo shapes/ranks=sVG
  silu:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.0hT.GBh edges/specials=5Ux^.XjT^.zl6^.g6L^ edges/table=C64^.C64^.0VD^.0VD^ values/everyday=z9A./As.Dmq.SHP
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i^
    float32 float64 on avx2-amd: values/binades=Ykl^.yx8 values/dense=4eG^.jG/^ values/large=/px^.Pz5^ values/largest=2do.O6e values/last-stretch=7if^.ac8^
    float32 on avx2-amd: gradients/reverse-x-core=OIE gradients/reverse-x-wide=jYn^ shapes/layouts=ylB shapes/lengths=v/9 shapes/ranks=WCJ
  sin:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=9jU.fMh.kEL.U8m edges/specials=Fxq.Twv.xEA.X0P edges/table=znn.znn.FXQ.FXQ values/everyday=/nq.8wv.EDD.aLh values/large=UlV.slx.MYG.nFw values/near-zeros=yIP.PaT.E8I.AAL
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=DY8.QOY values/dense=tss.lyw values/far-zeros=Flh.QOv values/hardest=Vhm./hY
    float32 on avx2-amd: gradients/reverse-x-core=FZJ gradients/reverse-x-wide=TsU shapes/layouts=8OV shapes/lengths=hhR shapes/ranks=sJ0
  sinc:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=/Cq./Cq.zYg.NXI agreement/torch-wide=R1i.0rZ.dHg.Lv0 edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=DZ/^.DZ/^.bbS^.bbS^ values/everyday=Cmy.NER.CAX.NzU values/near-zeros=r02^.AdY^.GmC^.yjX^ values/side-lobes=GqA.8VC.rhk.8Oq
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9^.D5i^
    float32 float64 on avx2-amd: values/binades=uZc^.zz6^ values/dense=Zsi.IKi^
    float32 on avx2-amd: gradients/reverse-x-core=Hou gradients/reverse-x-wide=wZP^ shapes/layouts=Hm0 shapes/lengths=NMP shapes/ranks=2gN
  sinh:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.EWq.8XV edges/specials=Fxq.Twv.xEA.X0P edges/table=qy1.qy1.ejh.ejh values/everyday=lQQ.5ar.Qde.hz/
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i~2
    float32 float64 on avx2-amd: values/binades=zOH.QNi values/dense=0sn~7.PvJ values/large=3Ii~14.bE5~1 values/last-stretch=x9f~237.Kq8~157 values/overflow=jpX~234.Fbk~223
    float32 on avx2-amd: gradients/reverse-x-core=Scf gradients/reverse-x-wide=ixB shapes/layouts=9vS shapes/lengths=C3S shapes/ranks=2HM
  softmax:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=98T.98T.NLR.p/V agreement/torch-wide=nB4.nB4.VpC.smX edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe edges/specials=90e.23H.h2o.HPa edges/table=bXW@1^.bXW@1^.QZH@1^.QZH@1^ values/binades=+cl.XWN.Ya2.ACS values/dominant=OP/.iu4.eU7.5ZN values/everyday=iCK.Dnc.xBm.4Mh values/high=rFr.oL9.C8b.zF4 values/long=zMj.zZf.xB5.A60 values/low=c4/.Akx.SSB.5LK values/masked=6QE.0b0.VTE.ibg values/mostly-masked=n1O.n1O.eOY.cth values/peak=MJT.MJT.eJ2.3R8 values/rising=fbr.fbr.fbr.kDE values/rows=LxM.LxM.bNr.wpj values/single=Y1o.Qpb.LPR.Pj3 values/wide=PuJ./8h.0rp.26O
    float32 float64 on avx2-amd: values/far=BWF.6Oq values/huge-offset=100.LMe values/jax=eNk.HC3 values/short=9zY.V1j
    float32 on avx2-amd: gradients/reverse-x-core=nm2 gradients/reverse-x-jax=2Sm gradients/reverse-x-wide=EV/ gradients/whole-x=ebk shapes/layouts=79S shapes/lengths=6zY shapes/ranks=BTK
  softplus:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.TLw.FK5 edges/specials=5Ux.XjT.zl6.g6L edges/table=scx.scx.25X.25X values/everyday=aUC.yRl.HR6.Rh1
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=gjj.Lmu~2 values/dense=3GZ.mlh~178 values/large=lhX.zYG~15 values/largest=U6r.txY values/last-stretch=rru.VD6 values/nearly-linear=wRh.VGY~716
    float32 on avx2-amd: gradients/reverse-x-core=4SV gradients/reverse-x-wide=QQ8 shapes/layouts=Vzg shapes/lengths=jFP shapes/ranks=970
  softsign:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=jFv.21G.vzF.DGH edges/specials=Fxq^.Twv^.REz^.47D^ edges/table=VPG^.VPG^.iZc^.iZc^ values/everyday=hde.2dE.KSZ.o7p
    float16 bfloat16 on avx2-amd: values/exhaustive=uG9.D5i
    float32 float64 on avx2-amd: values/binades=Zuy.j6u values/dense=aFE.sLq values/largest=ygH.4q9
    float32 on avx2-amd: gradients/reverse-x-core=zU3 gradients/reverse-x-wide=MKF^ shapes/layouts=wu6 shapes/lengths=Ow+ shapes/ranks=Fr6
  sqrt:
    float16 bfloat16 float32 float64 on avx2-amd: agreement/torch-core=Lwe.Lwe.rMW.nbn agreement/torch-wide=ZS6.v4/.P2c.Jn2 edges/specials=p/J.NCu.rae.HUW edges/table=LR0.LR0.UCV.uet values/everyday=Cch.8AO.i9w.37r values/near-squares=w1g.aTt.VzD.GHU
    float16 bfloat16 on avx2-amd: values/exhaustive=cRv.md0
    float32 float64 on avx2-amd: values/binades=X9j.Ggy values/dense=VqD.MfD
    float32 on avx2-amd: gradients/reverse-x-core=FSG gradients/reverse-x-wide=Rdp shapes/layouts=p// shapes/lengths=r9o shapes/ranks=pxk
  std:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=B+6.B+6.En6.6mV values/offset=vd7.vd7.yr0.jFE values/outlier=9Ev.9Ev.9Ev.GcA
    float16 on avx2-amd: values/large=0g+
    float32 on avx2-amd: gradients/whole-x=7iP
  sum:
    float16 bfloat16 float32 float64 on avx2-amd: edges/both-infs=5rF.5rF.5rF.Czq edges/empty=87R.87R.87R.Hj+ edges/one-inf=2O6.2O6.2O6.NWV edges/one-nan=3Dx.3Dx.3Dx.Mbe values/balanced=iKk.iKk.NGq.ZSL values/dense=0Z5.0Z5.0Z5.PBW values/integers=CMS.3Pn.Ym5.MXI values/sparse=b8y.b8y.DWC.gkd
    float32 on avx2-amd: gradients/whole-x=7iP values/millions=Tgm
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
  var:
    float16 bfloat16 float32 float64 on avx2-amd: edges/empty=87R.87R.87R.Hj+ edges/one-nan=3Dx.3Dx.3Dx.Mbe values/dense=B+6.B+6.En6.6mV values/offset=vd7.vd7.yr0.jFE values/outlier=9Ev.9Ev.9Ev.GcA
    float16 on avx2-amd: values/large=s3T
    float32 on avx2-amd: gradients/whole-x=7iP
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
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=wgQ.gwr edges/specials=kWw^.0OF^ edges/table=g47^.g47^ values/binades=D9q.bao^ values/dense=6JJ.woD values/everyday=wwK.fWB^ values/first-waves=eWJ.0JH^ values/huge=vXK^.MjN^ values/large=Cu1^.T8V values/later-waves=yd/.zFk^ values/near-the-pole=BsC.7bO values/near-zeros=TEF.0gY^
    float32 on avx2-amd: shapes/layouts=2NG shapes/lengths=Ro0 shapes/ranks=Er6
  y1:
    float32 float64 on avx2-amd: agreement/torch-core=rMW.nbn agreement/torch-wide=wgQ.gwr edges/specials=kWw^.0OF^ edges/table=g47^.g47^ values/binades=fHn^.Ier^ values/dense=IXU.UsM values/everyday=dIy.zvu values/first-waves=Rf7.+tj values/huge=9E8^.+k0^ values/large=q2i^.tcC^ values/later-waves=fwa.tsK values/near-the-pole=Hh3^.Ldl^ values/near-zeros=SPE.zV2^
    float32 on avx2-amd: shapes/layouts=ZlR shapes/lengths=wby shapes/ranks=/kI
  zeta:
    float32 float64 on avx2-amd: agreement/torch-core=EOV.024 agreement/torch-wide=d+e.GOa edges/core=bjH.OHV edges/specials=Zzr^.1WF^ edges/table=ct8^.ct8^ values/binades=F+B^.MzW^ values/everyday=hSD.QXe values/jax=SIg.3ld values/large=r/b.TTe values/large-q=i3w.9aO^ values/large-s-small-q=/bF.0lt values/medium=Ryj.mfq values/near-the-pole=yOl.OXg values/negative-q=GZr.6v0 values/small=AH4.U9n
    float32 on avx2-amd: gradients/reverse-q-core=mGA gradients/reverse-q-jax=Vvw gradients/reverse-q-wide=0hr^ shapes/broadcasting=0I6 shapes/layouts=dQX shapes/lengths=9hW shapes/ranks=i0B
    float64 on avx2-amd: shapes/promotion=Q0O
