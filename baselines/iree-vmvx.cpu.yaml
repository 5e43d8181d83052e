# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
format: 1
backend: iree-vmvx
device: cpu
instruction_sets: ["AVX2"]
ops:
  arctan2:
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, 1.401298464324817e-45]}
        float32/values/binades: {failing: 29/4096, ulp: inf, at: [5.944124515567047e-39, -2.9569401454057625e-39]}
        float32/values/subnormal: {failing: 512/512, ulp: inf, at: [1.1225066316012339e-38, 3.1154802510625436e-39]}
        float64/edges/specials: {failing: 5/361, ulp: 1.42e+16, at: [5e-324, -1.0]}
        float64/values/binades: {failing: 27/4096, ulp: 1.42e+16, at: [1.42578580385e-312, -2.7825492465654144e+22]}
  beta:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 26/361, ulp: 78, at: [1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 364/2048, ulp: 684000, at: [0.0034811131190508604, -80522.3671875]}
        float32/values/everyday: {failing: 199/8192, ulp: 56.5, at: [0.06225895509123802, 6.50018835067749]}
        float32/values/large-a: {failing: 11/2048, ulp: 22.6, at: [949015.5, 0.003985281102359295]}
        float32/values/large-b: {failing: 6/2048, ulp: 25.5, at: [0.022749755531549454, 1032448.375]}
        float32/values/negative: {failing: 35/2048, ulp: 1.32e+06, at: [21.34412956237793, -20.67514419555664]}
        float32/values/positive: {failing: 478/2048, ulp: 667000, at: [0.06061036139726639, 1.0138331798505478e+38]}
        float32/values/small: {failing: 202/2048, ulp: 48.1, at: [0.4964764416217804, 0.00012334808707237244]}
        float64/edges/specials: {failing: 26/361, ulp: 372, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/before-underflow: {failing: 1/1024, ulp: 12300, at: [531.579802846811, 480.8449781093127]}
        float64/values/binades: {failing: 864/2048, ulp: 2.57e+14, at: [-20479934290626.66, 6.23611525282345e-221]}
        float64/values/everyday: {failing: 3992/8192, ulp: 1.07e+10, at: [8.063765146477895, 1.961426418033527]}
        float64/values/large: {failing: 794/2048, ulp: 7.99e+08, at: [10.434484538094287, 18.097197638257192]}
        float64/values/large-a: {failing: 128/2048, ulp: 2.51e+07, at: [52.26429707132623, 7.103804759661674]}
        float64/values/large-b: {failing: 127/2048, ulp: 2.31e+07, at: [9.563372829026198, 58.800134007131774]}
        float64/values/negative: {failing: 916/2048, ulp: 6.54e+14, at: [-19.58968578259099, 20.25534978839847]}
        float64/values/positive: {failing: 1275/2048, ulp: 8.59e+09, at: [1.2061626035324519e+306, 1.5856795372516335e-06]}
        float64/values/small: {failing: 186/2048, ulp: 43.1, at: [0.0001184259797732668, 0.00013218346112278548]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 4/361, ulp: 9.65e+06, at: [3.4028234663852886e+38, 0.5]}
        float32/values/binades: {failing: 12/2048, ulp: 5.09e+08, at: [2.5605751956559035e-37, -7185417.5]}
        float32/values/negative: {failing: 5/2048, ulp: 1.85e+27, at: [26.099666595458984, -25.714313507080078]}
        float64/edges/specials: {failing: 4/361, ulp: 5.18e+15, at: [1.7976931348623157e+308, 0.5]}
        float64/values/negative: {failing: 9/2048, ulp: 7.74e+79, at: [9.568777139804327, -9.229521329773982]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5]}
        float32/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5]}
        float32/values/binades: {failing: 3/2048, ulp: inf, at: [-36500.6015625, 35181.4375]}
        float32/values/negative: {failing: 280/2048, ulp: inf, at: [9.372495651245117, -9.737743377685547]}
        float64/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5]}
        float64/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5]}
        float64/values/jax: {failing: 1/2048, ulp: inf, at: [-10.353631970093183, 8.218996896322201]}
        float64/values/negative: {failing: 255/2048, ulp: inf, at: [14.805410669730742, -15.04029715457957]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/negative: {failing: 10/2048, ulp: inf, at: [-11.611364364624023, 11.837349891662598]}
        float64/values/negative: {failing: 8/2048, ulp: inf, at: [9.852094629905665, -9.589487936085874]}
  betainc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 3/256, ulp: 11.5, at: [0.0037384033203125, 0.00069427490234375, 3.6734198463196485e-40]}
        bfloat16/values/tiny-parameters: {failing: 1/512, ulp: 10.4, at: [9.379164112033322e-13, 3.144186300207963e-17, 0.94921875]}
        float32/edges/specials: {failing: 4/6859, ulp: 104, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 66/256, ulp: 1.07e+06, at: [0.019567357376217842, 2.875983558989848e-20, 2.382207389352189e-44]}
        float32/values/everyday: {failing: 1166/6144, ulp: 2810, at: [5.877691268920898, 0.05468982830643654, 0.8708285689353943]}
        float32/values/large: {failing: 62/1024, ulp: 129000, at: [277.6104736328125, 7342.93798828125, 0.026824310421943665]}
        float32/values/large-a: {failing: 5/256, ulp: 1.01e+06, at: [8627.5615234375, 0.3431735336780548, 0.9998977780342102]}
        float32/values/large-b: {failing: 349/1024, ulp: 1.53e+06, at: [1.8637937307357788, 369959168.0, 1.0288977669858923e-08]}
        float32/values/lower-tail: {failing: 72/2048, ulp: 804000, at: [0.08464276045560837, 11.977686882019043, 1.401298464324817e-45]}
        float32/values/near-one: {failing: 31/2048, ulp: 2210, at: [30.319442749023438, 0.055889952927827835, 0.9869308471679688]}
        float32/values/outside: {failing: 3/512, ulp: 55.9, at: [1.471523642539978, 1.2586891651153564, 0.5511934757232666]}
        float32/values/ridge: {failing: 145/256, ulp: 999000, at: [877743.8125, 878384.0625, 0.5002850294113159]}
        float32/values/skew-ridge: {failing: 184/256, ulp: 1.34e+06, at: [29137.056640625, 262314.59375, 0.09792460501194]}
        float32/values/small: {failing: 1205/2048, ulp: 4500, at: [1.3975811004638672, 0.01143067330121994, 0.793397068977356]}
        float32/values/tiny-parameters: {failing: 226/512, ulp: 682000, at: [7.121623603334459e-12, 1.769289302367479e-16, 0.502801239490509]}
        float64/edges/specials: {failing: 12/6859, ulp: 248, at: [2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 148/256, ulp: 4.42e+08, at: [6.721137967828542e-10, 4.779700939005992e+31, 5.299382770311514e-106]}
        float64/values/everyday: {failing: 2240/6144, ulp: 9710, at: [8.266892809298506, 0.052047715794689205, 0.9071810189954186]}
        float64/values/large: {failing: 81/1024, ulp: 150000, at: [4784.334037049294, 3139.7992232045262, 0.5201103910124304]}
        float64/values/large-a: {failing: 27/256, ulp: 1.51e+10, at: [478484165.33762157, 4.0835290925548335, 0.9999998997304514]}
        float64/values/large-b: {failing: 654/1024, ulp: 1.52e+13, at: [0.28263439566729304, 580407079714.6023, 3.4180295881999186e-13]}
        float64/values/lower-tail: {failing: 12/2048, ulp: 155, at: [0.3736483236388029, 36.53875011812533, 0.0002028773422230148]}
        float64/values/near-one: {failing: 49/2048, ulp: 4790, at: [34.10485637753063, 0.05568822623403854, 0.9867073674606467]}
        float64/values/outside: {failing: 15/512, ulp: 239, at: [1.6131322431201625, 0.7124618512225918, 0.7094683588114292]}
        float64/values/ridge: {failing: 186/256, ulp: 2.68e+07, at: [998587.7338542845, 998053.3359792246, 0.4999248298607442]}
        float64/values/skew-ridge: {failing: 211/256, ulp: 2.67e+07, at: [70520.63048782427, 634786.8625839223, 0.09998468944066775]}
        float64/values/small: {failing: 1741/2048, ulp: 12800, at: [1.5113977634938256, 0.011238242084067783, 0.7827195082727855]}
        float64/values/tiny-parameters: {failing: 348/512, ulp: 5.42e+14, at: [2.623688566281635e-13, 1.0963015074961711e-25, 0.8092167308615269]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 11/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, 0.0]}
        bfloat16/values/binades: {failing: 3/256, ulp: 1.57e+11, at: [4.119968255444917e-17, 2.6808944825870323e-31, 0.609375]}
        bfloat16/values/tiny-parameters: {failing: 73/512, ulp: 7.5e+22, at: [0.021240234375, 2.8241220406912223e-28, 0.984375]}
        float32/edges/specials: {failing: 11/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, 0.0]}
        float32/values/binades: {failing: 4/256, ulp: 1.12e+07, at: [0.0812697485089302, 3307813.25, 1.3341229513049684e-22]}
        float32/values/large-a: {failing: 17/256, ulp: 2.73e+47, at: [46377892.0, 2.1362056732177734, 0.999999463558197]}
        float32/values/large-b: {failing: 239/1024, ulp: 5.34e+52, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09]}
        float32/values/ridge: {failing: 31/256, ulp: 5.79e+07, at: [605853.4375, 605705.9375, 0.4983695447444916]}
        float32/values/skew-ridge: {failing: 25/256, ulp: 8.36e+06, at: [96698.9140625, 871149.625, 0.10009597986936569]}
        float32/values/tiny-parameters: {failing: 86/512, ulp: 5.57e+25, at: [2.872854111046763e-06, 1.6153805117022548e-30, 0.5790277719497681]}
        float64/edges/specials: {failing: 11/6859, ulp: inf, at: [2.2250738585072014e-308, 1.0, 0.0]}
        float64/values/tiny-parameters: {failing: 38/512, ulp: 4.92e+30, at: [0.03485915182398268, 1.4503718880925445e-30, 0.6233000774225567]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 53/6859, ulp: inf, at: [3.3895313892515355e+38, 1.0, 1.0]}
        bfloat16/values/binades: {failing: 41/256, ulp: inf, at: [0.00012111663818359375, 8.531619134090668e+19, 0.2734375]}
        float32/edges/specials: {failing: 53/6859, ulp: inf, at: [3.4028234663852886e+38, 1.0, 1.0]}
        float32/values/binades: {failing: 36/256, ulp: inf, at: [20757.376953125, 5.87015424418926e+23, 1.5842357470319257e-06]}
        float32/values/huge-a: {failing: 16/256, ulp: inf, at: [6.483828728420757e+36, 0.9375393986701965, 0.9996076822280884]}
        float64/edges/specials: {failing: 53/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 1.0]}
        float64/values/binades: {failing: 45/256, ulp: inf, at: [1.0581933121969854e-53, 1.9022452963224645e+172, 2.1162251546572878e-42]}
        float64/values/huge-a: {failing: 2/256, ulp: inf, at: [4.1282109923738703e+306, 0.40698896432735016, 0.9999999999989065]}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 76/6859, ulp: inf, at: [1.0, 0.0, nan]}
        float32/edges/specials: {failing: 76/6859, ulp: inf, at: [1.0, 0.0, nan]}
        float64/edges/specials: {failing: 76/6859, ulp: inf, at: [1.0, 0.0, nan]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 5/6859, ulp: 226, at: [0.5, 1.1754943508222875e-38, 0.5]}
        bfloat16/values/binades: {failing: 1/256, ulp: 191, at: [5.25, 2.115620184325601e+25, 9.855081516745056e-26]}
        float32/edges/specials: {failing: 5/6859, ulp: 1.48e+07, at: [0.5, 1.1754943508222875e-38, 0.5]}
        float32/values/large-b: {failing: 30/1024, ulp: 1.67e+07, at: [5.979861736297607, 187439696.0, 1.0725110036191587e-11]}
        float64/edges/specials: {failing: 5/6859, ulp: 7.94e+15, at: [0.5, 2.2250738585072014e-308, 0.5]}
        float64/values/skew-ridge: {failing: 1/256, ulp: 6.47e+15, at: [22695.19521048527, 204100.19291808293, 0.07808942009947867]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 91/6859, ulp: inf, at: [9.183549615799121e-41, 1.0, nan]}
        bfloat16/values/binades: {failing: 1/256, ulp: inf, at: [7.37257477290143e-18, 6.770755103529415e+36, 9.183549615799121e-41]}
        bfloat16/values/lower-tail: {failing: 50/2048, ulp: 245, at: [0.76953125, 0.87109375, 5.0509522886895166e-39]}
        float32/edges/specials: {failing: 91/6859, ulp: inf, at: [1.401298464324817e-45, 1.0, nan]}
        float32/values/lower-tail: {failing: 130/2048, ulp: 1.68e+07, at: [0.5100049376487732, 0.05743603780865669, 6.050665237809663e-39]}
        float64/edges/specials: {failing: 87/6859, ulp: inf, at: [5e-324, 1.0, nan]}
  betaln:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 10/361, ulp: 132000, at: [3.4028234663852886e+38, -0.5]}
        float32/values/before-overflow: {failing: 153/512, ulp: 118, at: [2.0978276497126643e+35, 2.5981326985975836e+35]}
        float32/values/binades: {failing: 48/2048, ulp: 949000, at: [6.186787627343593e-12, -7059509.5]}
        float32/values/everyday: {failing: 60/8192, ulp: 24600, at: [5.963369846343994, 0.4237910211086273]}
        float32/values/near-poles: {failing: 1/1024, ulp: 39.2, at: [-20.298154830932617, 1.0071218013763428]}
        float32/values/negative: {failing: 28/2048, ulp: 1.26e+06, at: [18.155122756958008, -17.40868377685547]}
        float32/values/positive: {failing: 16/2048, ulp: 7770, at: [0.003701502922922373, 2.9040480835568485e+36]}
        float64/edges/specials: {failing: 10/361, ulp: 8.8e+12, at: [1.7976931348623157e+308, 0.5]}
        float64/values/before-overflow: {failing: 244/512, ulp: 1220, at: [1.177216455776265e+304, 1.1832867980196727e+304]}
        float64/values/binades: {failing: 27/2048, ulp: 8.44e+13, at: [-1.441061819998733e-144, -2146410591618997.2]}
        float64/values/everyday: {failing: 3811/8192, ulp: 3.89e+11, at: [0.3758095289912107, 10.252118384027805]}
        float64/values/large: {failing: 803/2048, ulp: 3.19e+07, at: [10.744518292472023, 15.01848866275545]}
        float64/values/large-a: {failing: 119/2048, ulp: 1.87e+06, at: [52.16746059648861, 0.5720031262528571]}
        float64/values/large-b: {failing: 126/2048, ulp: 1.67e+07, at: [0.273664740079301, 50.41867649100052]}
        float64/values/negative: {failing: 947/2048, ulp: 7.14e+14, at: [-15.439403106630454, 16.177924565356022]}
        float64/values/positive: {failing: 16/2048, ulp: 8.95e+06, at: [1.4232577864461605e+304, 3.179133334489973e-08]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/negative: {failing: 12/2048, ulp: 9.84e+23, at: [-18.613903045654297, 18.627716064453125]}
        float64/values/negative: {failing: 17/2048, ulp: 3.98e+22, at: [25.45293460787599, -25.33110341482535]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float32/values/before-overflow: {failing: 165/512, ulp: inf, at: [4.382500738874131e+36, 4.093873810485266e+36]}
        float32/values/binades: {failing: 424/2048, ulp: inf, at: [37.05104446411133, -80.67342376708984]}
        float32/values/negative: {failing: 283/2048, ulp: inf, at: [-10.96905517578125, 8.928274154663086]}
        float64/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float64/values/before-overflow: {failing: 226/512, ulp: inf, at: [2.6041033252338884e+305, 2.7075152664307657e+305]}
        float64/values/binades: {failing: 463/2048, ulp: inf, at: [-1.6522354966344466e-17, -5.722070699546563e+25]}
        float64/values/negative: {failing: 270/2048, ulp: inf, at: [-11.012359208543842, 9.474315967461571]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/before-overflow: {failing: 3/512, ulp: inf, at: [3.952444251406353e+36, 6.180567914737797e+37]}
        float32/values/negative: {failing: 2/2048, ulp: inf, at: [-15.048033714294434, 15.049627304077148]}
        float64/values/before-overflow: {failing: 1/512, ulp: inf, at: [7.167768060700747e+307, 2.5561519534541695e+305]}
  cos:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 7.96, at: [5.319372648326541e+255]}
  cosh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 147/12288, ulp: 23.9, at: [36.02744674682617]}
        float32/values/dense: {failing: 1915/16384, ulp: 24.3, at: [-63.76312255859375]}
        float32/values/everyday: {failing: 509/4096, ulp: 8.56, at: [-9.004531860351562]}
        float32/values/large: {failing: 1598/2048, ulp: 24.4, at: [-65.1552734375]}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.4, at: [-88.02691650390625]}
        float32/values/overflow: {failing: 231/512, ulp: 24.4, at: [89.41574096679688]}
        float64/values/binades: {failing: 32/12288, ulp: 412, at: [-669.3947391624093]}
        float64/values/dense: {failing: 3167/16384, ulp: 493, at: [623.1336879643682]}
        float64/values/large: {failing: 1894/2048, ulp: 496, at: [660.5683977511688]}
        float64/values/last-stretch: {failing: 792/2048, ulp: 496, at: [710.4758172035549]}
        float64/values/overflow: {failing: 254/512, ulp: 496, at: [710.4758597253046]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/overflow: {failing: 26/512, ulp: 19.9, at: [89.41598510742188]}
  digamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/above-the-zero: {failing: 2/2048, ulp: 22.8, at: [2.1105759143829346]}
        float64/values/above-the-zero: {failing: 5/2048, ulp: 25.3, at: [2.0357430632183795]}
  erf:
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 145, at: [1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 1522/65280, ulp: 256, at: [6.6415430821459244e-37]}
        float32/edges/specials: {failing: 2/19, ulp: 9.47e+06, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 264/12288, ulp: 1.67e+07, at: [6.620911484595977e-37]}
  erfc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 6/12288, ulp: 38.9, at: [9.139167785644531]}
        float32/values/dense: {failing: 72/16384, ulp: 55.8, at: [8.890339851379395]}
        float32/values/tail: {failing: 537/2048, ulp: 59.7, at: [8.813637733459473]}
        float32/values/underflow: {failing: 225/2048, ulp: 59.8, at: [9.160483360290527]}
        float64/values/binades: {failing: 6/12288, ulp: 172, at: [23.33310892724373]}
        float64/values/dense: {failing: 470/16384, ulp: 423, at: [25.64077940601008]}
        float64/values/tail: {failing: 1485/2048, ulp: 459, at: [24.12530450123968]}
        float64/values/underflow: {failing: 747/2048, ulp: 503, at: [26.228284266604323]}
  erfcx:
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 59/4096, ulp: 249, at: [9.25]}
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 249, at: [9.25]}
        float32/values/binades: {failing: 1/12288, ulp: 1.61e+07, at: [9.375426292419434]}
        float32/values/dense: {failing: 10/8192, ulp: 1.64e+07, at: [9.211941719055176]}
        float32/values/everyday: {failing: 71/4096, ulp: 1.64e+07, at: [9.196873664855957]}
        float64/values/dense: {failing: 2/8192, ulp: 6.11e+15, at: [26.598179325691223]}
  erfinv:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-the-ends: {failing: 137/2048, ulp: 64.7, at: [0.9998276233673096]}
        float32/values/tails: {failing: 541/4096, ulp: 64, at: [-0.9998294711112976]}
        float64/values/near-the-ends: {failing: 598/2048, ulp: 491000, at: [-0.9999999926658474]}
        float64/values/tails: {failing: 2361/4096, ulp: 498000, at: [-0.9999999925702113]}
  exp2:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 120/12288, ulp: 64.8, at: [-103.00812530517578]}
        float32/values/dense: {failing: 1498/16384, ulp: 60.1, at: [95.84725189208984]}
        float32/values/everyday: {failing: 113/4096, ulp: 4.63, at: [-6.001467704772949]}
        float32/values/integers: {failing: 1251/2048, ulp: 34, at: [104.0]}
        float32/values/large: {failing: 1381/2048, ulp: 63.9, at: [115.94115447998047]}
        float32/values/range-ends: {failing: 620/2048, ulp: 68.4, at: [127.99966430664062]}
        float64/values/binades: {failing: 33/12288, ulp: 221, at: [-779.2139751594603]}
        float64/values/dense: {failing: 3277/16384, ulp: 632, at: [971.9455056228397]}
        float64/values/everyday: {failing: 301/4096, ulp: 5.62, at: [9.98380501846788]}
        float64/values/integers: {failing: 1855/2048, ulp: 359, at: [994.0]}
        float64/values/large: {failing: 1895/2048, ulp: 703, at: [-992.0143864448557]}
        float64/values/range-ends: {failing: 659/2048, ulp: 725, at: [1023.9999999710973]}
  expi:
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/dense: {failing: 27/4096, ulp: inf, at: [89.1989517211914]}
        float32/values/overflow: {failing: 662/1024, ulp: inf, at: [91.29448699951172]}
    crash:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [0.0], not_run: 18}
        float32/edges/table: {failing: 1/37, ulp: inf, at: [0.0], not_run: 36}
        float32/shapes/lengths: {failing: 1/3, ulp: inf, at: []}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [-4.566506640359452e+32], not_run: 12287}
        float32/values/everyday: {failing: 1/4096, ulp: inf, at: [6.012063980102539], not_run: 4095}
        float32/values/negative: {failing: 1/8192, ulp: inf, at: [-0.06342633813619614], not_run: 8191}
  expn:
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/table: {failing: 2/12, ulp: 4.2e+06, at: [2.0, 0.0]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf]}
    crash:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [0.0, 0.0], not_run: 118}
        float32/shapes/lengths: {failing: 1/3, ulp: inf, at: []}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [0.0, 2984510488576.0], not_run: 4095}
        float32/values/dense: {failing: 1/10240, ulp: inf, at: [0.0, 11.535578727722168], not_run: 10239}
        float32/values/everyday: {failing: 1/4096, ulp: inf, at: [10.0, 0.4233071208000183], not_run: 4095}
        float32/values/large-n: {failing: 1/1024, ulp: inf, at: [200.0, 0.02730019949376583], not_run: 1023}
  factorial:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/before-overflow: {failing: 1623/2048, ulp: 229, at: [32.84311294555664]}
        float32/values/below-powers-of-two: {failing: 369/512, ulp: 241, at: [31.653791427612305]}
        float32/values/binades: {failing: 65/12288, ulp: 133, at: [27.339906692504883]}
        float32/values/dense: {failing: 773/16384, ulp: 174, at: [28.18120574951172]}
        float32/values/everyday: {failing: 1864/4096, ulp: 138, at: [17.13663101196289]}
        float32/values/integers: {failing: 29/256, ulp: 155, at: [29.0]}
        float64/values/before-overflow: {failing: 2016/2048, ulp: 2710, at: [163.4466073413079]}
        float64/values/below-powers-of-two: {failing: 500/512, ulp: 2070, at: [127.6372760860179]}
        float64/values/binades: {failing: 14/12288, ulp: 681, at: [91.27570440099217]}
        float64/values/dense: {failing: 1224/16384, ulp: 2320, at: [166.29490610686423]}
        float64/values/everyday: {failing: 1496/4096, ulp: 110, at: [18.345387449427587]}
        float64/values/integers: {failing: 228/256, ulp: 1610, at: [116.0]}
  fake_quant:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/below-zero: {failing: 289/2048, ulp: 129, at: [-0.020243264734745026]}
        float32/values/binades: {failing: 40/4096, ulp: 63.3, at: [0.06471065431833267]}
        float32/values/everyday: {failing: 277/8192, ulp: 63.3, at: [0.06414736807346344]}
        float32/values/iree: {failing: 2/4, ulp: 15.5, at: [0.1234000027179718]}
        float32/values/narrow: {failing: 145/2048, ulp: 8.45, at: [-0.4934932291507721]}
        float32/values/near-ties: {failing: 287/512, ulp: 63.3, at: [0.03294163942337036]}
        float32/values/sixteen-bits: {failing: 71/2048, ulp: 225, at: [-0.006828950718045235]}
  fmod:
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 8/361, ulp: 1.68e+07, at: [3.0, 2.0]}
        float32/values/binades: {failing: 832/4096, ulp: 3.27e+07, at: [59776733184.0, -7.428413027810166e-06]}
        float32/values/everyday: {failing: 2031/4096, ulp: 3.27e+07, at: [-58.36497497558594, 7.7733001708984375]}
        float32/values/integers: {failing: 835/2048, ulp: 2.94e+07, at: [49.0, -14.0]}
        float32/values/large-quotient: {failing: 2024/4096, ulp: 3.26e+07, at: [-23963785216.0, 62.08951187133789]}
        float32/values/near-multiples: {failing: 1842/4096, ulp: 1.68e+07, at: [0.2655726373195648, -0.015621920116245747]}
        float32/values/small-quotient: {failing: 1/2048, ulp: 2.17e+07, at: [-0.6566298604011536, 1.2897861003875732]}
        float64/edges/specials: {failing: 12/361, ulp: 9.01e+15, at: [3.0, 2.0]}
        float64/values/binades: {failing: 983/4096, ulp: 1.74e+16, at: [2.962493578632104e+33, -3.3628756911025485e-251]}
        float64/values/everyday: {failing: 2035/4096, ulp: 1.8e+16, at: [-0.9992156735071092, -1.9887367182120714]}
        float64/values/integers: {failing: 773/2048, ulp: 1.58e+16, at: [21.0, -14.0]}
        float64/values/large-quotient: {failing: 2101/4096, ulp: 1.76e+16, at: [-189345097103.81805, -0.12189874477643024]}
        float64/values/near-multiples: {failing: 1826/4096, ulp: 9.01e+15, at: [-39.97956356717636, 1.9989781783588183]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 9/4096, ulp: 1.56e+07, at: [540364465242112.0, -9.564646746156898e-38]}
        float64/values/binades: {failing: 2/4096, ulp: 8.68e+15, at: [3.884879932105668e-108, 1.0689401248187985e-307]}
  fresnel:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 149/12288, ulp: 230, at: [-46442.9765625]}
        float32/values/fading: {failing: 499/2048, ulp: 284, at: [37176.29296875]}
        float64/values/binades: {failing: 1/12288, ulp: 19.2, at: [-43492.956513263416]}
        float64/values/fading: {failing: 7/2048, ulp: 29.4, at: [38786.52244347328]}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
  gamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 52, at: [1.1754943508222875e-38]}
        float32/values/before-overflow: {failing: 1629/2048, ulp: 254, at: [31.644533157348633]}
        float32/values/binades: {failing: 1721/12288, ulp: 125, at: [-26.327537536621094]}
        float32/values/dense: {failing: 1478/16384, ulp: 296, at: [-31.790945053100586]}
        float32/values/everyday: {failing: 1372/4096, ulp: 77.4, at: [9.515904426574707]}
        float32/values/integers: {failing: 25/256, ulp: 155, at: [30.0]}
        float32/values/near-poles: {failing: 1054/2048, ulp: 223, at: [-36.999996185302734]}
        float32/values/near-zero: {failing: 158/512, ulp: 65.4, at: [-4.826561805077798e-38]}
        float32/values/negative-tail: {failing: 472/2048, ulp: 275, at: [-31.83327293395996]}
        float64/edges/specials: {failing: 2/19, ulp: 124, at: [2.2250738585072014e-308]}
        float64/values/before-overflow: {failing: 2007/2048, ulp: 2780, at: [164.55365330615268]}
        float64/values/binades: {failing: 4993/12288, ulp: 913, at: [-107.77937457305482]}
        float64/values/dense: {failing: 2482/16384, ulp: 1980, at: [162.2201862914734]}
        float64/values/everyday: {failing: 744/4096, ulp: 68.2, at: [-7.8174593709746105]}
        float64/values/integers: {failing: 231/256, ulp: 1610, at: [117.0]}
        float64/values/near-poles: {failing: 1227/2048, ulp: 425, at: [-39.999884579098385]}
        float64/values/near-zero: {failing: 157/512, ulp: 593, at: [-4.621194032511519e-308]}
        float64/values/negative-tail: {failing: 721/2048, ulp: 2870, at: [-160.56361202114306]}
  gammainc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 379/4096, ulp: 240000, at: [32807.609375, 30875.4375]}
        float32/values/everyday: {failing: 3/2048, ulp: 18.4, at: [0.07447079569101334, 0.2193792313337326]}
        float32/values/ridge: {failing: 182/2048, ulp: 6600, at: [927.8862915039062, 924.3480224609375]}
        float32/values/tiny-a: {failing: 396/1024, ulp: 116, at: [9.156431882713222e-29, 0.0020506044384092093]}
        float64/edges/specials: {failing: 1/361, ulp: 124, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 796/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547]}
        float64/values/everyday: {failing: 6/2048, ulp: 202, at: [34.62440417959474, 33.459073613602015]}
        float64/values/ridge: {failing: 69/2048, ulp: 1330, at: [95.4292796790406, 95.05610178702196]}
        float64/values/tiny-a: {failing: 647/1024, ulp: 547, at: [1.1106641452624102e-268, 0.0005722172979352953]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0]}
        bfloat16/values/binades: {failing: 30/4096, ulp: inf, at: [8.241213573866478e+37, 248.0]}
        float32/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0]}
        float32/values/binades: {failing: 31/4096, ulp: inf, at: [1.414936489579595e+38, 16.34007453918457]}
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0]}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103]}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [nan, 0.0]}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [nan, 0.0]}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [nan, 0.0]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 256, at: [1.1754943508222875e-38, 0.5]}
        bfloat16/values/tiny-a: {failing: 1/1024, ulp: 128, at: [1.67140603007544e-38, 0.63671875]}
        float32/edges/specials: {failing: 2/361, ulp: 1.68e+07, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 1/4096, ulp: 1.68e+07, at: [1.2396839098373073e-38, 0.36112719774246216]}
        float32/values/tiny-a: {failing: 1/1024, ulp: 8.39e+06, at: [1.5904851075262284e-38, 0.541532039642334]}
        float64/edges/specials: {failing: 1/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 0.5]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 9.183549615799121e-41]}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 1.401298464324817e-45]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 5e-324]}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.3895313892515355e+38]}
        bfloat16/values/ridge: {failing: 1/2048, ulp: inf, at: [74973184.0, 74973184.0], not_run: 1503}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.4028234663852886e+38]}
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.651698784273937e+29, 8.651698784273937e+29], not_run: 1023}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [90174424.0, 90174776.0], length: 1024, not_run: 1503}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 1.7976931348623157e+308]}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [6.71710453436625e+29, 6.717104534314586e+29], not_run: 1023}
        float64/values/ridge: {failing: 1/2048, ulp: inf, at: [70571780.70647864, 70571724.13206124], length: 1024, not_run: 1727}
  gammaincc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 21/4096, ulp: 17.8, at: [1.2293457984924316e-07, 8.29913915367797e-12]}
        bfloat16/values/tiny-a: {failing: 14/1024, ulp: 19.3, at: [1.825392246246338e-07, 0.000194549560546875]}
        float32/values/binades: {failing: 121/4096, ulp: 1.21e+06, at: [0.0004903813824057579, 1.0188841134105745e-41]}
        float32/values/everyday: {failing: 111/2048, ulp: 438, at: [0.0908970981836319, 0.8730291128158569]}
        float32/values/ridge: {failing: 226/2048, ulp: 16300, at: [948.2549438476562, 948.2132568359375]}
        float32/values/tiny-a: {failing: 95/1024, ulp: 1.11e+06, at: [7.470385412489122e-07, 0.01547667384147644]}
        float64/values/binades: {failing: 39/4096, ulp: 3.9e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79]}
        float64/values/everyday: {failing: 121/2048, ulp: 397, at: [0.08096629578075215, 0.9267241774715891]}
        float64/values/ridge: {failing: 113/2048, ulp: 1950, at: [113.2162620478577, 113.2043729751648]}
        float64/values/tiny-a: {failing: 121/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 1.09e+40, at: [1.1754943508222875e-38, 0.5]}
        bfloat16/values/binades: {failing: 763/4096, ulp: 7.96e+33, at: [1.9560960681652128e-38, 0.00469970703125]}
        bfloat16/values/ridge: {failing: 57/2048, ulp: 6.92e+26, at: [33292288.0, 33292288.0]}
        bfloat16/values/tiny-a: {failing: 666/1024, ulp: 1.89e+34, at: [3.948926334793622e-38, 0.2470703125]}
        float32/edges/specials: {failing: 2/361, ulp: 7.14e+44, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 683/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05]}
        float32/values/tiny-a: {failing: 654/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014]}
        float64/edges/specials: {failing: 2/361, ulp: 1e+308, at: [2.2250738585072014e-308, 0.5]}
        float64/values/binades: {failing: 938/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15]}
        float64/values/tiny-a: {failing: 728/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0]}
        bfloat16/values/binades: {failing: 33/4096, ulp: inf, at: [1.2893511559113684e+38, 334.0]}
        float32/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0]}
        float32/values/binades: {failing: 34/4096, ulp: inf, at: [2.5683684241296763e+38, 8.553098678588867]}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0]}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81]}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [0.0, nan]}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [0.0, nan]}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [0.0, nan]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/ridge: {failing: 12/2048, ulp: inf, at: [58720256.0, 58720256.0]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 15/4096, ulp: 256, at: [9.844984097158227e-27, 0.0029754638671875]}
        bfloat16/values/tiny-a: {failing: 14/1024, ulp: 234, at: [1.4551915228366852e-11, 0.01483154296875]}
        float32/values/binades: {failing: 19/4096, ulp: 1.64e+07, at: [1.5191451652185606e-08, 2.781034646006427e-14]}
        float32/values/tiny-a: {failing: 13/1024, ulp: 1.6e+07, at: [9.79000205347802e-08, 5.4698863095836714e-05]}
        float64/values/binades: {failing: 6/4096, ulp: 8.53e+15, at: [6.808713667914039e-42, 2.4051257407583225e-45]}
        float64/values/tiny-a: {failing: 3/1024, ulp: 8.07e+15, at: [4.142385721724546e-19, 0.00031105915934750094]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan]}
        bfloat16/values/binades: {failing: 53/4096, ulp: 2.03e+31, at: [3.012204273982112e-38, 1.285696946211877e-39]}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [1.401298464324817e-45, nan]}
        float32/values/binades: {failing: 138/4096, ulp: 4.13e+37, at: [1.4189677169211816e-38, 7.006492321624085e-45]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [5e-324, nan]}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.756403093932123e+29, 8.756163575504112e+29], not_run: 1023}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [87011024.0, 87010640.0], not_run: 1503}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [6.04557886884781e+29, 6.045578868738383e+29], not_run: 1023}
        float64/values/ridge: {failing: 1/2048, ulp: inf, at: [80843423.97448243, 80843429.3444628], length: 1024, not_run: 1727}
  gammaln:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/table: {failing: 1/42, ulp: 145, at: [-2.575721025466919]}
        float32/values/binades: {failing: 49/12288, ulp: 432, at: [1.9439176321029663]}
        float32/values/dense: {failing: 585/16384, ulp: 36500, at: [2.000654697418213]}
        float32/values/everyday: {failing: 421/4096, ulp: 3500, at: [2.0013628005981445]}
        float32/values/near-zeros: {failing: 1415/2048, ulp: 1.56e+06, at: [1.9999650716781616]}
        float64/values/binades: {failing: 7/12288, ulp: 383, at: [0.9846870667250034]}
        float64/values/dense: {failing: 534/16384, ulp: 82800, at: [2.0004351821692676]}
        float64/values/everyday: {failing: 340/4096, ulp: 23500, at: [2.000926863436949]}
        float64/values/near-zeros: {failing: 1800/2048, ulp: 7.22e+14, at: [1.0000000000000113]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [1.0]}
        bfloat16/edges/table: {failing: 2/10, ulp: inf, at: [1.0]}
        bfloat16/values/everyday: {failing: 4/4096, ulp: inf, at: [1.0]}
        bfloat16/values/exhaustive: {failing: 2/65280, ulp: inf, at: [1.0]}
        bfloat16/values/near-zeros: {failing: 617/2048, ulp: inf, at: [1.0]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [1.0]}
        float32/edges/table: {failing: 2/42, ulp: inf, at: [1.0]}
        float32/values/near-zeros: {failing: 510/2048, ulp: inf, at: [1.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.0]}
        float64/edges/table: {failing: 1/42, ulp: inf, at: [2.0]}
        float64/values/near-zeros: {failing: 205/2048, ulp: inf, at: [2.0]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-zeros: {failing: 114/2048, ulp: 1.51e+07, at: [1.9999979734420776]}
        float64/values/near-zeros: {failing: 23/2048, ulp: 8.1e+15, at: [1.9999999999999962]}
  gammasgn:
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/core: {failing: 1/46, ulp: inf, at: [nan]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [nan]}
        float64/edges/core: {failing: 1/46, ulp: inf, at: [nan]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [nan]}
  gelu:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/dense: {failing: 5/16384, ulp: 1.65e+07, at: [-13.09514331817627]}
        float32/values/left-tail: {failing: 25/2048, ulp: 1.62e+07, at: [-13.096304893493652]}
        float64/values/dense: {failing: 2/16384, ulp: 8.46e+15, at: [-37.59912350864451]}
        float64/values/left-tail: {failing: 5/2048, ulp: 8.86e+15, at: [-37.59789688289153]}
  gelu_tanh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 176, at: [-3.0]}
        float32/values/binades: {failing: 12/12288, ulp: 586000, at: [-4.743468761444092]}
        float32/values/dense: {failing: 175/16384, ulp: 1.41e+06, at: [-4.9164347648620605]}
        float32/values/everyday: {failing: 339/4096, ulp: 1.17e+06, at: [-4.810135364532471]}
        float32/values/left-tail: {failing: 427/2048, ulp: 1.34e+06, at: [-4.915729522705078]}
        float64/values/binades: {failing: 4/12288, ulp: 7.29e+12, at: [-6.683421105743194]}
        float64/values/dense: {failing: 325/16384, ulp: 5.75e+14, at: [-7.039014913667366]}
        float64/values/everyday: {failing: 776/4096, ulp: 6.94e+14, at: [-7.025941836095304]}
        float64/values/left-tail: {failing: 406/2048, ulp: 6.2e+14, at: [-7.151456143297574]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 5.67e+06, at: [-5.10448694229126]}
        float32/values/dense: {failing: 14/16384, ulp: 9.95e+06, at: [-5.147456645965576]}
        float32/values/everyday: {failing: 41/4096, ulp: 1.03e+07, at: [-5.151396751403809]}
        float32/values/left-tail: {failing: 50/2048, ulp: 1.07e+07, at: [-5.155248165130615]}
        float64/values/dense: {failing: 6/16384, ulp: 7.33e+15, at: [-7.192824507072887]}
        float64/values/everyday: {failing: 24/4096, ulp: 7.97e+15, at: [-7.198721135214048]}
        float64/values/left-tail: {failing: 12/2048, ulp: 8e+15, at: [-7.199014778265716]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 21/12288, ulp: 1.61e+07, at: [-6.333019733428955]}
        float32/values/dense: {failing: 284/16384, ulp: 1.67e+07, at: [-7.612433433532715]}
        float32/values/everyday: {failing: 992/4096, ulp: 1.68e+07, at: [-9.5371732711792]}
        float32/values/left-tail: {failing: 1266/2048, ulp: 1.68e+07, at: [-6.722497463226318]}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138]}
        float64/values/dense: {failing: 455/16384, ulp: 9.01e+15, at: [-19.22959765021312]}
        float64/values/everyday: {failing: 573/4096, ulp: 8.98e+15, at: [-8.941058792718529]}
        float64/values/left-tail: {failing: 1506/2048, ulp: 9.01e+15, at: [-19.55901022407548]}
  hyp1f1:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/large-parameters: {failing: 3/512, ulp: 5.02e+14, at: [553.4338949048552, 57.29503337753208, 85.31719646584177]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/large-parameters: {failing: 3/512, ulp: 1.52e+63, at: [29.532967753819065, 118.26926547866918, 100.8876845122558]}
        float64/values/large-x: {failing: 2/2048, ulp: 7.32e+50, at: [0.08857369458031225, 38.04873157434434, 103.37190440253613]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 24/6859, ulp: inf, at: [0.5, 1.0, inf]}
        float32/values/binades: {failing: 1/1024, ulp: inf, at: [49.91462707519531, 0.5209373235702515, 460.40533447265625]}
        float32/values/huge-x: {failing: 66/256, ulp: inf, at: [0.2564445734024048, 15.469590187072754, 12556906.0]}
        float32/values/large-parameters: {failing: 34/512, ulp: inf, at: [57.32698440551758, 46.3306999206543, 188.20700073242188]}
        float32/values/large-x: {failing: 81/2048, ulp: inf, at: [1.226061463356018, 24.788789749145508, 118.38973999023438]}
        float64/edges/specials: {failing: 24/6859, ulp: inf, at: [0.5, 1.0, inf]}
        float64/values/huge-x: {failing: 60/256, ulp: inf, at: [2.628015214261984, 19.068606847380966, 1.1167008891226072e+22]}
        float64/values/large-parameters: {failing: 20/512, ulp: inf, at: [48.44957125374957, 233.5518073011476, 111.53907977233881]}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 177/6859, ulp: inf, at: [1.0, nan, 1.0]}
        float64/edges/specials: {failing: 177/6859, ulp: inf, at: [1.0, nan, 1.0]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/large-x: {failing: 65/2048, ulp: inf, at: [1.2449244260787964, 5.854960918426514, 102.00240325927734]}
        float64/values/large-parameters: {failing: 2/512, ulp: inf, at: [105.47967183643155, 205.5012655490738, 104.04708884570883]}
        float64/values/large-x: {failing: 84/2048, ulp: inf, at: [0.7393808398976047, 2.9760062648204246, 720.8965151266234]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 60/6859, ulp: inf, at: [1.401298464324817e-45, 1.0, nan]}
        float64/edges/specials: {failing: 60/6859, ulp: inf, at: [5e-324, 1.0, nan]}
  i0:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125]}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211]}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516]}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594]}
  kl_div:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 5/4096, ulp: 158, at: [0.016933072358369827, 0.019648326560854912]}
        float32/values/close: {failing: 1193/4096, ulp: 1.48e+06, at: [1.6391339302062988, 1.638537049293518]}
        float32/values/dense: {failing: 19/8192, ulp: 33.3, at: [0.0005081827403046191, 0.00016095803584903479]}
        float32/values/everyday: {failing: 7/4096, ulp: 20.2, at: [0.0044478378258645535, 0.0016786673804745078]}
        float32/values/extreme-ratios: {failing: 65/4096, ulp: 3020, at: [7087799296.0, 8013079552.0]}
        float32/values/overflow: {failing: 58/1024, ulp: 228, at: [1.0883827799267788e+36, 3.9938738460074995e+35]}
        float64/edges/specials: {failing: 1/361, ulp: 16.3, at: [2.0, 3.0]}
        float64/values/binades: {failing: 13/4096, ulp: 40800, at: [1.563919274593038e-261, 1.3285427379116488e-261]}
        float64/values/close: {failing: 1722/4096, ulp: 7.72e+14, at: [0.0011393976330560576, 0.0011393977512239044]}
        float64/values/dense: {failing: 26/8192, ulp: 47.3, at: [0.00015700315257501253, 5.776343280202067e-05]}
        float64/values/everyday: {failing: 6/4096, ulp: 23.9, at: [0.0024364507512448707, 0.0009058760276280585]}
        float64/values/extreme-ratios: {failing: 39/4096, ulp: 21900, at: [4.599238835280094e-209, 5.311308939577168e-209]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 1/4096, ulp: 3.15e+06, at: [7.338809131399944e-38, 2.3946349449129e-38]}
        float32/values/close: {failing: 440/4096, ulp: 1.98e+15, at: [0.0032869610004127026, 0.003286961233243346]}
        float32/values/extreme-ratios: {failing: 1/4096, ulp: 1.77e+06, at: [5.621362599500034e-38, 1.8934015544817812e-38]}
        float64/values/close: {failing: 846/4096, ulp: 2.44e+32, at: [18.97740804634401, 18.977408046344014]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf]}
        float32/values/binades: {failing: 8/4096, ulp: inf, at: [3.040719376666239e+38, 7117536.5]}
        float32/values/extreme-ratios: {failing: 34/4096, ulp: inf, at: [2.410025680594928e+38, 258367248.0]}
        float32/values/overflow: {failing: 776/1024, ulp: inf, at: [4.567408812064972e+36, 1.0745935416166645e+33]}
        float64/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf]}
        float64/values/binades: {failing: 2/4096, ulp: inf, at: [3.5855349629687357e+307, 1.2930175668340815e+47]}
        float64/values/extreme-ratios: {failing: 5/4096, ulp: inf, at: [8.576095956944754e+306, 2.840481556192659e+79]}
        float64/values/overflow: {failing: 1024/1024, ulp: inf, at: [1.016148618836444e+306, 1.0434058307529842e+302]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/extreme-ratios: {failing: 6/4096, ulp: inf, at: [4.333885704530078e+36, 4.633825281849977e+24]}
        float32/values/overflow: {failing: 6/1024, ulp: inf, at: [4.3623032618606945e+36, 2.0311725571206997e+33]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 164/4096, ulp: 1.68e+07, at: [0.04444766417145729, 0.044438574463129044]}
        float64/values/close: {failing: 337/4096, ulp: 9e+15, at: [0.04965637910339217, 0.04965637910339059]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, -inf]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [5e-324, -inf]}
  log:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 90900, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 281/12288, ulp: 1.24e+06, at: [8.910856934641512e-42]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 229/12288, ulp: 2.18e+06, at: [1.151671436149687e-38]}
        float32/values/positive: {failing: 16/4096, ulp: 2.18e+06, at: [1.1403929453297223e-38]}
  log10:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 79000, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 280/12288, ulp: 1.08e+06, at: [8.714675149636037e-42]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 230/12288, ulp: 1.9e+06, at: [1.1477524247345098e-38]}
        float32/values/positive: {failing: 16/4096, ulp: 1.89e+06, at: [1.1227336419524545e-38]}
  log2:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 65600, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 280/12288, ulp: 893000, at: [8.794549162102552e-42]}
        float32/values/positive: {failing: 1/4096, ulp: 567000, at: [2.802596928649634e-43]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 231/12288, ulp: 3.15e+06, at: [1.1744782693058056e-38]}
        float32/values/positive: {failing: 15/4096, ulp: 3.14e+06, at: [1.1048002445955648e-38]}
  log_ndtr:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 241, at: [3.0]}
        float32/values/before-the-tail: {failing: 2/6144, ulp: 19, at: [1.9472180604934692]}
        float32/values/binades: {failing: 15/12288, ulp: 325000, at: [4.7801899909973145]}
        float32/values/everyday: {failing: 507/4096, ulp: 937000, at: [4.97594690322876]}
        float32/values/tail: {failing: 906/4096, ulp: 1.02e+06, at: [4.97349739074707]}
        float64/values/before-the-tail: {failing: 3/6144, ulp: 19.1, at: [1.9739764651623797]}
        float64/values/binades: {failing: 8/12288, ulp: 9.04e+09, at: [6.64906141482799]}
        float64/values/dense: {failing: 372/8192, ulp: 140000, at: [-20.042639624360852]}
        float64/values/everyday: {failing: 503/4096, ulp: 957000, at: [4.939436099815737]}
        float64/values/left-tail: {failing: 1283/2048, ulp: 140000, at: [-20.027789300931232]}
        float64/values/tail: {failing: 628/4096, ulp: 3.38e+14, at: [7.997889771545331]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 12/12288, ulp: 8.35e+06, at: [-1.849452665002944e+19]}
        float32/values/overflow: {failing: 391/512, ulp: 8.38e+06, at: [-1.846201629021936e+19]}
        float64/values/binades: {failing: 1/12288, ulp: 1.53e+15, at: [-1.7281077770662098e+154]}
        float64/values/overflow: {failing: 356/512, ulp: 4.5e+15, at: [-1.3420730372997448e+154]}
  log_softmax:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]]}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]]}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]]}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]]}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 3/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]]}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]]}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 2/512, ulp: 1.56e+07, at: [[1.1722217583887033e-38, 30.57705307006836, -8.078430996192462e-39]]}
  logaddexp:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [inf, inf]}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf, inf]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [inf, inf]}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf, inf]}
  logit:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 19, at: [0.49469730257987976]}
        float32/values/dense: {failing: 9/16384, ulp: 1420, at: [0.5000507831573486]}
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363]}
        float32/values/near-a-half: {failing: 1399/2048, ulp: 1.05e+06, at: [0.4999997913837433]}
        float64/values/dense: {failing: 13/16384, ulp: 95.5, at: [0.5001982911421448]}
        float64/values/everyday: {failing: 42/4096, ulp: 674, at: [0.4997320754599828]}
        float64/values/near-a-half: {failing: 1792/2048, ulp: 5.63e+14, at: [0.4999999999999996]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-a-half: {failing: 44/2048, ulp: 4.2e+06, at: [0.4999999701976776]}
        float64/values/near-a-half: {failing: 26/2048, ulp: 2.26e+15, at: [0.49999999999999994]}
  logsumexp:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]]}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]]}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]]}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]]}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]]}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]]}
  mish:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 9.98e+06, at: [-88.8782958984375]}
        float32/values/dense: {failing: 22/16384, ulp: 1.63e+07, at: [-89.08698272705078]}
        float32/values/large: {failing: 47/2048, ulp: 1.68e+07, at: [-87.65399932861328]}
        float32/values/last-stretch: {failing: 772/2048, ulp: 1.68e+07, at: [-89.75438690185547]}
        float64/values/dense: {failing: 5/16384, ulp: 8.7e+15, at: [-710.1445872252518]}
        float64/values/large: {failing: 10/2048, ulp: 8.28e+15, at: [-710.1945067867601]}
        float64/values/last-stretch: {failing: 749/2048, ulp: 9e+15, at: [-710.8050960864862]}
  mod:
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 4/4096, ulp: 1.49e+07, at: [-319.0871276855469, 8.349430068026088e-38]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 7/4096, ulp: 1.68e+07, at: [487422918656.0, -4.718495909586611e-38]}
        float64/values/binades: {failing: 1/4096, ulp: 8.83e+15, at: [5.928103795263515e+267, -9.685585023658082e-308]}
  poch:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 6/361, ulp: 52, at: [1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 55/2048, ulp: 87.3, at: [-1.2933219156237154e-37, -5.402450762978048e-29]}
        float32/values/everyday: {failing: 137/8192, ulp: 215, at: [31.297801971435547, 1.4054298400878906]}
        float32/values/far-negative: {failing: 1/1024, ulp: 136, at: [-33.32649230957031, 0.005617030896246433]}
        float32/values/large-x: {failing: 15/4096, ulp: 214, at: [26.074567794799805, 2.053112745285034]}
        float32/values/near-zeros: {failing: 1/1024, ulp: 21.4, at: [-16.728660583496094, 1.0052739381790161]}
        float32/values/negative: {failing: 12/2048, ulp: 237, at: [28.8128662109375, 1.595344066619873]}
        float32/values/small: {failing: 60/2048, ulp: 31.6, at: [0.0002367112901993096, 1.8293837308883667]}
        float32/values/whole-m: {failing: 33/2048, ulp: 247, at: [-25.65555763244629, -3.0]}
        float64/edges/specials: {failing: 12/361, ulp: 248, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 230/2048, ulp: 720, at: [2.615953483322986e-280, 6.977731666448211e-281]}
        float64/values/everyday: {failing: 183/8192, ulp: 734, at: [49.960675577849145, 6.630102667739964]}
        float64/values/far-negative: {failing: 2/1024, ulp: 1270, at: [-160.65789240925648, -2.0227400044157635]}
        float64/values/large-x: {failing: 112/4096, ulp: 1590, at: [147.69971260225716, 1.7865054143849255]}
        float64/values/negative: {failing: 14/2048, ulp: 240, at: [29.285541064082807, 2.441976771176579]}
        float64/values/small: {failing: 100/2048, ulp: 32.9, at: [0.015343160189306145, 0.0004962527082360135]}
        float64/values/whole-both: {failing: 2/512, ulp: 77, at: [20.0, 1.0]}
        float64/values/whole-m: {failing: 16/2048, ulp: 353, at: [-20.743826154234835, -9.0]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 53/361, ulp: inf, at: [-1.0, 0.5]}
        float32/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0]}
        float32/values/binades: {failing: 826/2048, ulp: inf, at: [480.3816223144531, -1.7465940713882446]}
        float32/values/everyday: {failing: 422/8192, ulp: inf, at: [46.132911682128906, 1.6048215627670288]}
        float32/values/far-negative: {failing: 1008/1024, ulp: inf, at: [-45.014068603515625, 1.5390629768371582]}
        float32/values/large-m: {failing: 58/1024, ulp: inf, at: [37.08722686767578, 15.798812866210938]}
        float32/values/large-x: {failing: 4035/4096, ulp: inf, at: [62.50571060180664, 1.9198071956634521]}
        float32/values/near-zeros: {failing: 54/1024, ulp: inf, at: [-1.0, 3.6925716400146484]}
        float32/values/whole-both: {failing: 1/512, ulp: inf, at: [-2.0, 3.0]}
        float64/edges/specials: {failing: 53/361, ulp: inf, at: [-1.0, 0.5]}
        float64/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0]}
        float64/values/binades: {failing: 914/2048, ulp: inf, at: [-415928025139.0911, 203.2941989876398]}
        float64/values/far-negative: {failing: 853/1024, ulp: inf, at: [-182.69520057441855, 1.4541644429806206]}
        float64/values/large-x: {failing: 3867/4096, ulp: inf, at: [228.4505673806754, 1.8337907864727248]}
        float64/values/near-zeros: {failing: 21/1024, ulp: inf, at: [-3.0, 1.7712877144059327]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/everyday: {failing: 192/8192, ulp: inf, at: [31.82398796081543, 3.878321647644043]}
        float32/values/far-negative: {failing: 3/1024, ulp: inf, at: [-37.162330627441406, 3.1451621055603027]}
        float32/values/large-m: {failing: 78/1024, ulp: inf, at: [23.041269302368164, 12.240273475646973]}
        float32/values/large-x: {failing: 2/4096, ulp: inf, at: [34.83700942993164, 3.651712417602539]}
        float32/values/negative: {failing: 125/2048, ulp: inf, at: [27.439943313598633, 7.730222225189209]}
        float32/values/whole-both: {failing: 5/512, ulp: inf, at: [16.0, 20.0]}
        float32/values/whole-m: {failing: 139/2048, ulp: inf, at: [29.22539710998535, 7.0]}
        float64/values/large-m: {failing: 23/1024, ulp: inf, at: [21.50238930719545, 153.10051385393456]}
        float64/values/large-x: {failing: 1/4096, ulp: inf, at: [171.00548280918974, 2.8591862156909453]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/far-negative: {failing: 3/1024, ulp: 1.61e+07, at: [-33.70058822631836, -1.1457611322402954]}
        float32/values/large-x: {failing: 1/4096, ulp: 1.46e+07, at: [35.81996154785156, -2.1984403133392334]}
        float32/values/negative: {failing: 120/2048, ulp: 1.67e+07, at: [-22.426334381103516, -16.583171844482422]}
        float32/values/whole-m: {failing: 26/2048, ulp: 1.68e+07, at: [-28.08007049560547, -7.0]}
        float64/values/far-negative: {failing: 1/1024, ulp: 7.53e+15, at: [-169.1978871654225, -2.1207970949914294]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 6/2048, ulp: inf, at: [1.1740608224932832e-38, 52402.3125]}
  polygamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 6/4096, ulp: 207, at: [5.0, 2232930.0]}
        float32/values/high-n: {failing: 19/2048, ulp: 1.65e+06, at: [12.0, 825.235595703125]}
        float32/values/near-poles: {failing: 3/2048, ulp: 662000, at: [1.0, -9.000900268554688]}
        float32/values/negative: {failing: 8/2048, ulp: 994000, at: [1.0, -8.430770874023438]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 11/361, ulp: inf, at: [3.0, -1.0]}
        float32/values/everyday: {failing: 512/2048, ulp: 6.72e+07, at: [3.0, 0.020563846454024315]}
        float32/values/high-n: {failing: 21/2048, ulp: 2.19e+06, at: [12.0, 830.2113037109375]}
        float32/values/huge-negative: {failing: 167/1024, ulp: 1.68e+07, at: [2.0, -7955.5400390625]}
        float32/values/jax: {failing: 682/2048, ulp: 6.71e+07, at: [3.0, 2.9571619033813477]}
        float32/values/medium-n: {failing: 410/2048, ulp: 6.7e+07, at: [7.0, 1.2220945358276367]}
        float32/values/near-poles: {failing: 785/2048, ulp: inf, at: [3.0, -1.0]}
        float32/values/negative: {failing: 1308/2048, ulp: 3.41e+36, at: [1.0, -10.084893226623535]}
        float32/values/paddle: {failing: 8/24, ulp: 6.63e+07, at: [3.0, 2.0]}
        float32/values/paddle-integers: {failing: 682/2048, ulp: 6.63e+07, at: [3.0, 2.0]}
        float32/values/small-n: {failing: 512/2048, ulp: 6.71e+07, at: [3.0, 0.6632972359657288]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/high-n: {failing: 446/2048, ulp: inf, at: [100.0, 2.622241973876953]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [3.0, 1.1754943508222875e-38]}
        float32/values/near-poles: {failing: 51/2048, ulp: inf, at: [1.0, -10.003244400024414]}
        float32/values/negative: {failing: 5/2048, ulp: inf, at: [2.0, -10.043079376220703]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 9/4096, ulp: 1.6e+07, at: [5.0, 55735356.0]}
        float32/values/high-n: {failing: 191/2048, ulp: 1.67e+07, at: [30.0, 22.4598331451416]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [3.0, 1.401298464324817e-45]}
  power:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/any-base: {failing: 1/2048, ulp: 147000, at: [5.605193857299268e-45, -0.007644602097570896]}
        float32/values/binades: {failing: 11/4096, ulp: 758000, at: [1.1091263332146284e-39, -0.0042062620632350445]}
        float64/values/any-base: {failing: 1/2048, ulp: 8.46e+14, at: [6.34e-321, -0.012137100698468517]}
        float64/values/binades: {failing: 1/4096, ulp: 3.17e+10, at: [7.206373754e-315, -3.223024849280349e-07]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: 4.92e+06, at: [1.401298464324817e-45, -0.5]}
        float32/values/any-base: {failing: 113/2048, ulp: 7.76e+12, at: [4.025906665931306e-39, -0.8454601168632507]}
        float32/values/binades: {failing: 5/4096, ulp: 8.99e+06, at: [2.26029442295593e-42, 0.4399082660675049]}
        float32/values/halves: {failing: 28/1024, ulp: 3.44e+10, at: [1.0705001015649005e-38, -0.5]}
        float64/edges/specials: {failing: 2/361, ulp: 1.87e+15, at: [5e-324, -0.5]}
        float64/values/any-base: {failing: 42/2048, ulp: 4.67e+28, at: [6.52958990002007e-310, -0.8876618574719692]}
        float64/values/binades: {failing: 1/4096, ulp: 5.91e+21, at: [2.838882e-317, -0.8282079645309997]}
        float64/values/halves: {failing: 11/1024, ulp: 1.07e+23, at: [1.18809044339679e-309, -0.5]}
  random_gamma_grad:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 7, at: [1.1754943508222875e-38, 2.0]}
        bfloat16/values/binades: {failing: 19/4096, ulp: 23.5, at: [2.9467566853106586e+25, 2.757862025995873e+24]}
        bfloat16/values/everyday: {failing: 2/4096, ulp: 10.3, at: [49.75, 2.9375]}
        bfloat16/values/tiny-a: {failing: 1/2048, ulp: 2.8, at: [3.0673055716769065e-38, 2.890625]}
        float32/edges/specials: {failing: 2/361, ulp: 459000, at: [1.1754943508222875e-38, 2.0]}
        float32/values/binades: {failing: 142/4096, ulp: 1.45e+06, at: [9.850017790978722e+28, 8.872055714432361e+27]}
        float32/values/everyday: {failing: 33/4096, ulp: 592000, at: [46.17955780029297, 2.481848955154419]}
        float32/values/lower-tail: {failing: 110/4096, ulp: 24300, at: [34.28517532348633, 0.09602334350347519]}
        float32/values/ridge: {failing: 185/256, ulp: 449000, at: [912217.3125, 912430.1875]}
        float32/values/tiny-a: {failing: 6/2048, ulp: 66500, at: [1.9760606476461413e-37, 5.464101791381836]}
        float32/values/upper-tail: {failing: 32/1024, ulp: 287, at: [8.618768692016602, 138.05477905273438]}
        float64/edges/specials: {failing: 4/361, ulp: 2.47e+14, at: [2.2250738585072014e-308, 2.0]}
        float64/values/binades: {failing: 55/4096, ulp: 5.26e+14, at: [1.3452432543524802e+81, 9.642445105865519e+79]}
        float64/values/everyday: {failing: 195/4096, ulp: 345, at: [1.4726190624125568, 1.772092201972085]}
        float64/values/lower-tail: {failing: 36/4096, ulp: 1.63e+12, at: [307.597922324819, 0.09070313143552478]}
        float64/values/ridge: {failing: 220/256, ulp: 2.56e+12, at: [659128.2677059699, 692769.5812810379]}
        float64/values/tiny-a: {failing: 16/2048, ulp: 66.1, at: [6.528448074955966e-114, 1.0059176190746506]}
        float64/values/upper-tail: {failing: 338/1024, ulp: 4.97e+08, at: [9.166487593813741, 871.1543089623092]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 21/4096, ulp: 250, at: [504658657280.0, 496068722688.0]}
        float32/values/binades: {failing: 22/4096, ulp: 1.5e+07, at: [9.07885974844287e+33, 8.41985598586973e+33]}
        float32/values/ridge: {failing: 18/256, ulp: 1.63e+07, at: [751600.0625, 736843.25]}
        float64/values/binades: {failing: 4/4096, ulp: 5.07e+15, at: [2.6672498951009838e+240, 1.8240729889891143e+240]}
        float64/values/ridge: {failing: 4/256, ulp: 7.5e+15, at: [247020.38298766568, 218654.6753055991]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 4/4096, ulp: inf, at: [1.0052286718123426e+37, 1.237843571074703e+37]}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.1902894335179812e+38, 1.2115353589898543e+38]}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 0.0]}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 0.0]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 0.0]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 5/361, ulp: 182, at: [0.5, 3.3895313892515355e+38]}
        bfloat16/values/binades: {failing: 869/4096, ulp: 256, at: [1.1754943508222875e-38, 1.8984335389017964e+34]}
        float32/edges/specials: {failing: 5/361, ulp: 1.19e+07, at: [0.5, 3.4028234663852886e+38]}
        float32/values/binades: {failing: 756/4096, ulp: 1.68e+07, at: [24428.25390625, 1.480829677837106e+32]}
        float64/edges/specials: {failing: 5/361, ulp: 6.27e+15, at: [0.5, 1.7976931348623157e+308]}
        float64/values/binades: {failing: 856/4096, ulp: 9.01e+15, at: [1.3321884157396666e-256, 2.2259125081222844e+264]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 9.183549615799121e-41]}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 1.401298464324817e-45]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [nan, 5e-324]}
  rel_entr:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/361, ulp: 90900, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 9/4096, ulp: 299, at: [2.8654333092799038e+32, 2.072639486446006e+32]}
        float32/values/close: {failing: 846/4096, ulp: 1.05e+06, at: [0.010542711243033409, 0.010542770847678185]}
        float32/values/extreme-ratios: {failing: 42/4096, ulp: 1290, at: [6.485361935662427e+25, 6.606146143002457e+25]}
        float32/values/overflow: {failing: 83/1024, ulp: 101, at: [1.0344467029601056e+36, 2.691089120971507e+36]}
        float64/edges/specials: {failing: 2/361, ulp: 6.1e+12, at: [2.2250738585072014e-308, 2.0]}
        float64/values/binades: {failing: 11/4096, ulp: 548, at: [2.224541877075843e+211, 1.5280576323796148e+211]}
        float64/values/close: {failing: 2036/4096, ulp: 6.34e+14, at: [800.5811175835363, 800.5811175835471]}
        float64/values/dense: {failing: 2/8192, ulp: 19.4, at: [2.9103857232266324e-05, 1.0528896689964847e-05]}
        float64/values/extreme-ratios: {failing: 51/4096, ulp: 587, at: [6.616747810011318e+261, 7.342461955591019e+261]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 104/4096, ulp: 5.88e+07, at: [126.85292053222656, 126.85291290283203]}
        float64/values/close: {failing: 96/4096, ulp: 6.31e+16, at: [986.7216068353391, 986.7216068353392]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 7/361, ulp: inf, at: [inf, 1.0]}
        float32/edges/table: {failing: 1/81, ulp: inf, at: [inf, 1.0]}
        float32/values/binades: {failing: 2/4096, ulp: inf, at: [2.4170547524671696e+37, 5.699641824835155e+33]}
        float32/values/extreme-ratios: {failing: 39/4096, ulp: inf, at: [5.654310373956649e+37, 400896.375]}
        float32/values/overflow: {failing: 774/1024, ulp: inf, at: [5.741592681324524e+36, 7.858400815194744e+32]}
        float64/edges/specials: {failing: 7/361, ulp: inf, at: [inf, 1.0]}
        float64/edges/table: {failing: 1/81, ulp: inf, at: [inf, 1.0]}
        float64/values/extreme-ratios: {failing: 8/4096, ulp: inf, at: [2.7122821201155717e+307, 36363105.12258895]}
        float64/values/overflow: {failing: 1024/1024, ulp: inf, at: [1.0672628832570782e+306, 1.1682502405230041e+302]}
    missing-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 19/361, ulp: inf, at: [1.0, nan]}
        float32/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0]}
        float64/edges/specials: {failing: 19/361, ulp: inf, at: [1.0, nan]}
        float64/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 1/4096, ulp: 1.98e+06, at: [5.33283557615443e+36, 1859283845120.0]}
        float32/values/extreme-ratios: {failing: 3/4096, ulp: inf, at: [4.4120588648323026e+36, 7.017554191537763e+24]}
        float32/values/overflow: {failing: 9/1024, ulp: inf, at: [4.151943616831121e+36, 1.6977719384229053e+33]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/close: {failing: 59/4096, ulp: 1.68e+07, at: [0.030422797426581383, 0.030422799289226532]}
        float64/values/close: {failing: 53/4096, ulp: 9.01e+15, at: [2.896489347196936, 2.8964893471969364]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.401298464324817e-45, nan]}
        float32/edges/table: {failing: 3/81, ulp: inf, at: [-8.335419325460383e-39, nan]}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [5e-324, nan]}
        float64/edges/table: {failing: 1/81, ulp: inf, at: [-1.43968646734889e-309, nan]}
  rint:
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.5]}
        float32/edges/table: {failing: 1/9, ulp: inf, at: [-0.5]}
        float32/values/near-a-half: {failing: 12/64, ulp: inf, at: [-0.5]}
        float32/values/near-ties: {failing: 2/2048, ulp: inf, at: [-0.5]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.5]}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.5]}
        float64/values/near-a-half: {failing: 13/64, ulp: inf, at: [-0.5]}
        float64/values/near-ties: {failing: 1/2048, ulp: inf, at: [-0.5]}
  silu:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 1.47e+07, at: [-88.4878158569336]}
        float32/values/dense: {failing: 22/16384, ulp: 1.62e+07, at: [-89.79273223876953]}
        float32/values/large: {failing: 46/2048, ulp: 1.64e+07, at: [-91.17936706542969]}
        float32/values/last-stretch: {failing: 771/2048, ulp: 1.68e+07, at: [-88.35218048095703]}
        float64/values/dense: {failing: 3/16384, ulp: 7.45e+15, at: [-713.7708708894597]}
        float64/values/large: {failing: 9/2048, ulp: 7.83e+15, at: [-710.2512798190684]}
        float64/values/last-stretch: {failing: 748/2048, ulp: 8.99e+15, at: [-712.8883362537497]}
  sinc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5]}
        float32/values/dense: {failing: 4439/16384, ulp: 980000, at: [646.9993896484375]}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172]}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8]}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238]}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float32/values/binades: {failing: 4578/12288, ulp: inf, at: [-128210.0]}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0]}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float64/values/binades: {failing: 5684/12288, ulp: inf, at: [-1515843865344600.0]}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38]}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307]}
  sinh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 145/12288, ulp: 23.8, at: [79.01547241210938]}
        float32/values/dense: {failing: 1919/16384, ulp: 24.4, at: [-75.54987335205078]}
        float32/values/everyday: {failing: 509/4096, ulp: 8.48, at: [9.004252433776855]}
        float32/values/large: {failing: 1605/2048, ulp: 24.4, at: [-56.1422233581543]}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.5, at: [88.0294418334961]}
        float32/values/overflow: {failing: 236/512, ulp: 24.5, at: [-89.41544342041016]}
        float64/values/binades: {failing: 31/12288, ulp: 378, at: [545.9293489631178]}
        float64/values/dense: {failing: 3165/16384, ulp: 495, at: [566.9934180160355]}
        float64/values/large: {failing: 1894/2048, ulp: 495, at: [-528.1764655781532]}
        float64/values/last-stretch: {failing: 791/2048, ulp: 495, at: [-707.7018410266841]}
        float64/values/overflow: {failing: 252/512, ulp: 496, at: [710.4758503019423]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/overflow: {failing: 27/512, ulp: 19.9, at: [89.41598510742188]}
  softmax:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/long: {failing: 2/2, ulp: 36.7, at: []}
  softsign:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
  spence:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/dense: {failing: 4/16384, ulp: 20, at: [2.002587088358042]}
        float64/values/everyday: {failing: 3/4096, ulp: 19.3, at: [2.0037101440678495]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 6/12288, ulp: inf, at: [4.880127755525255e+307]}
  xlogy:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 10/361, ulp: 90900, at: [1.0, 1.401298464324817e-45]}
        float32/values/binades: {failing: 79/4096, ulp: 1.53e+06, at: [170431512576.0, 8.404988189020253e-42]}
        float32/values/positive: {failing: 165/4096, ulp: 1.47e+06, at: [9.961265277524944e-06, 3.5887253671358565e-42]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 69/4096, ulp: 2.75e+06, at: [1.4439070174936347e+34, 2.4004074538068397e-39]}
        float32/values/positive: {failing: 134/4096, ulp: 3e+06, at: [-6.839745535626772e-32, 1.0182035027464519e-38]}
  zeta:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 1/4096, ulp: 157000, at: [13.919187545776367, 514.2695922851562]}
        float32/values/large-q: {failing: 6/2048, ulp: 621000, at: [11.860939025878906, 1891.0252685546875]}
        float32/values/negative-q: {failing: 12/2048, ulp: 847000, at: [8.0, -11.619586944580078]}
        float64/values/large-q: {failing: 1/2048, ulp: 507000, at: [24.98976424456352, 2252187014714.5566]}
        float64/values/negative-q: {failing: 143/2048, ulp: 4.01e+14, at: [3.0, -8.327193686201033]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/negative-q: {failing: 306/2048, ulp: 1.38e+36, at: [3.0, -10.0625]}
        float32/values/negative-q: {failing: 1455/2048, ulp: 6.17e+40, at: [3.0, -9.9365873336792]}
        float64/values/negative-q: {failing: 1471/2048, ulp: 9.47e+107, at: [2.0, -10.00015979575458]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 14/361, ulp: inf, at: [inf, 1.0]}
        bfloat16/values/binades: {failing: 2811/4096, ulp: inf, at: [126464.0, 2.375]}
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [inf, 1.0]}
        float32/values/binades: {failing: 2354/4096, ulp: inf, at: [16256.7041015625, 0.32064592838287354]}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [inf, 1.0]}
        float64/values/binades: {failing: 2936/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/negative-q: {failing: 9/2048, ulp: inf, at: [6.0, -9.9375]}
        float32/values/negative-q: {failing: 12/2048, ulp: inf, at: [2.0, -9.972404479980469]}
