# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
format: 1
backend: iree
device: cpu
instruction_sets: ["AVX2"]
ops:
  arccos:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 2/12288, ulp: 11.1, at: [0.8627167344093323]}
        float32/values/dense: {failing: 39/16384, ulp: 39.5, at: [0.834924578666687]}
        float32/values/everyday: {failing: 161/4096, ulp: 38.7, at: [0.8350290060043335]}
  arccosh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/below-one: {failing: 14/64, ulp: 2.53e+07, at: [1.0000000000000002]}
        float64/values/dense: {failing: 1/16384, ulp: 13.3, at: [1.0007684218292274]}
        float64/values/everyday: {failing: 1/4096, ulp: 5.35, at: [1.0013683756834144]}
        float64/values/near-one: {failing: 3312/4096, ulp: 2.53e+07, at: [1.0000000000000002]}
  arcsin:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 8.76, at: [0.5]}
        float32/values/binades: {failing: 14/12288, ulp: 34.1, at: [0.5447016358375549]}
        float32/values/dense: {failing: 167/16384, ulp: 40.2, at: [0.5508015751838684]}
        float32/values/everyday: {failing: 403/4096, ulp: 40.1, at: [0.5506453514099121]}
  arcsinh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 270/12288, ulp: 7.85e+14, at: [-4.054105534726635e-16]}
        float64/values/dense: {failing: 6997/16384, ulp: 32800, at: [-2.1011269687378667e-05]}
        float64/values/everyday: {failing: 32/4096, ulp: 177, at: [-0.003074838302069338]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 14/12288, ulp: 4.18e+15, at: [-1.1914290187640143e-16]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5676/12288, ulp: 9.01e+15, at: [-1.2512744764286926e-147]}
  arctan:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 15/12288, ulp: 34.7, at: [0.6515569686889648]}
        float32/values/dense: {failing: 208/16384, ulp: 40.5, at: [-0.6597816944122314]}
        float32/values/everyday: {failing: 56/4096, ulp: 38.8, at: [-0.657647430896759]}
  arctan2:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/any-scale: {failing: 29/2048, ulp: 34.5, at: [0.0004456441383808851, 0.00068414252018556]}
        float32/values/binades: {failing: 2/4096, ulp: 13.2, at: [-1454490540572672.0, 2437122283798528.0]}
        float32/values/dense: {failing: 97/12288, ulp: 39.8, at: [-0.8693200945854187, 1.3191909790039062]}
        float32/values/everyday: {failing: 135/4096, ulp: 39.6, at: [5.570532321929932, 8.452643394470215]}
        float32/values/near-the-axes: {failing: 6/2048, ulp: 36.3, at: [1.5825120210647583, 2.4201483726501465]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 20/361, ulp: 403, at: [-0.0, -1.0]}
        bfloat16/edges/table: {failing: 2/19, ulp: 403, at: [-0.0, -1.0]}
        bfloat16/values/binades: {failing: 123/4096, ulp: 403, at: [-8.673617379884035e-17, -1.0920472491636055e+22]}
        float16/edges/specials: {failing: 14/361, ulp: 3220, at: [-0.0, -1.0]}
        float16/edges/table: {failing: 2/19, ulp: 3220, at: [-0.0, -1.0]}
        float32/edges/specials: {failing: 20/361, ulp: 2.64e+07, at: [-0.0, -1.0]}
        float32/edges/table: {failing: 2/19, ulp: 2.64e+07, at: [-0.0, -1.0]}
        float32/values/binades: {failing: 127/4096, ulp: 2.64e+07, at: [-1.243255090353517e-27, -112840179712.0]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 0.0]}
        bfloat16/edges/table: {failing: 5/19, ulp: inf, at: [0.0, 0.0]}
        float16/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 0.0]}
        float16/edges/table: {failing: 5/19, ulp: inf, at: [0.0, 0.0]}
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 0.0]}
        float32/edges/table: {failing: 5/19, ulp: inf, at: [0.0, 0.0]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 12/361, ulp: inf, at: [9.183549615799121e-41, 0.0]}
        bfloat16/values/binades: {failing: 3/4096, ulp: inf, at: [2.938735877055719e-39, 1.0285575569695016e-38]}
        bfloat16/values/subnormal: {failing: 511/512, ulp: inf, at: [1.065291755432698e-38, 9.918233585063051e-39]}
        float16/edges/specials: {failing: 1/361, ulp: 3220, at: [-5.960464477539063e-08, -inf]}
        float32/edges/specials: {failing: 12/361, ulp: inf, at: [1.401298464324817e-45, 0.0]}
        float32/values/binades: {failing: 29/4096, ulp: inf, at: [5.944124515567047e-39, -2.9569401454057625e-39]}
        float32/values/subnormal: {failing: 512/512, ulp: inf, at: [1.1225066316012339e-38, 3.1154802510625436e-39]}
        float64/edges/specials: {failing: 5/361, ulp: 1.42e+16, at: [5e-324, -1.0]}
        float64/values/binades: {failing: 27/4096, ulp: 1.42e+16, at: [1.42578580385e-312, -2.7825492465654144e+22]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 46/7730, ulp: 2.64e+07, at: [-8.567676922858575e-37, -4.6385617233431325e+35]}
  arctanh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 271/12288, ulp: 4.88e+14, at: [-2.1003687775676055e-16]}
        float64/values/dense: {failing: 6316/16384, ulp: 16400, at: [2.026791437276248e-05]}
        float64/values/everyday: {failing: 63/4096, ulp: 1030, at: [-0.0003158987374503597]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 16/12288, ulp: 3.78e+15, at: [1.0201937528795602e-16]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5669/12288, ulp: 9.01e+15, at: [1.61556425572532e-27]}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 805/4943, ulp: 9.01e+15, at: [1.61556425572532e-27]}
  beta:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 2/361, ulp: 2.01, at: [-6.103515625e-05, -6.103515625e-05]}
        float16/values/binades: {failing: 350/2048, ulp: 171, at: [-0.04150390625, -101.4375]}
        float16/values/everyday: {failing: 468/8192, ulp: 30.5, at: [5.17578125, 5.546875]}
        float16/values/large-a: {failing: 261/2048, ulp: 7.77, at: [47040.0, 0.00382232666015625]}
        float16/values/large-b: {failing: 246/2048, ulp: 7.47, at: [0.01439666748046875, 770.5]}
        float16/values/near-poles: {failing: 5/1024, ulp: 97.9, at: [-19.359375, -0.9609375]}
        float16/values/negative: {failing: 14/2048, ulp: 78.4, at: [-25.203125, 2.025390625]}
        float16/values/positive: {failing: 404/2048, ulp: 15.2, at: [0.00010502338409423828, 1.913309097290039e-05]}
        float16/values/small: {failing: 917/2048, ulp: 15.8, at: [0.00016129016876220703, 0.0008983612060546875]}
        float32/edges/specials: {failing: 26/361, ulp: 78, at: [1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 363/2048, ulp: 684000, at: [0.0034811131190508604, -80522.3671875]}
        float32/values/everyday: {failing: 179/8192, ulp: 62.5, at: [0.06225895509123802, 6.50018835067749]}
        float32/values/large-a: {failing: 4/2048, ulp: 21.8, at: [101820.859375, 0.0019142529927194118]}
        float32/values/large-b: {failing: 4/2048, ulp: 25.5, at: [0.022749755531549454, 1032448.375]}
        float32/values/negative: {failing: 34/2048, ulp: 1.32e+06, at: [21.34412956237793, -20.67514419555664]}
        float32/values/positive: {failing: 476/2048, ulp: 667000, at: [0.06061036139726639, 1.0138331798505478e+38]}
        float32/values/small: {failing: 169/2048, ulp: 36, at: [1.600680947303772, 0.0009856309043243527]}
        float64/edges/specials: {failing: 26/361, ulp: 372, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/before-underflow: {failing: 1/1024, ulp: 12300, at: [531.579802846811, 480.8449781093127]}
        float64/values/binades: {failing: 878/2048, ulp: 2.57e+14, at: [-20479934290626.66, 6.23611525282345e-221]}
        float64/values/everyday: {failing: 3925/8192, ulp: 1.07e+10, at: [8.063765146477895, 1.961426418033527]}
        float64/values/large: {failing: 863/2048, ulp: 7.99e+08, at: [10.434484538094287, 18.097197638257192]}
        float64/values/large-a: {failing: 1859/2048, ulp: 8.26e+14, at: [1.880983207009984e+17, 0.09492644976416399]}
        float64/values/large-b: {failing: 1851/2048, ulp: 7.96e+14, at: [0.08628704096863307, 5003915460272067.0]}
        float64/values/negative: {failing: 914/2048, ulp: 6.54e+14, at: [-19.58968578259099, 20.25534978839847]}
        float64/values/positive: {failing: 1308/2048, ulp: 2.31e+14, at: [0.04242183018058238, 3.8452614425766995e+264]}
        float64/values/small: {failing: 115/2048, ulp: 43.1, at: [0.0001184259797732668, 0.00013218346112278548]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 147, at: [3.3895313892515355e+38, 0.5]}
        bfloat16/values/negative: {failing: 3/2048, ulp: 124000, at: [8.0625, -7.625]}
        bfloat16/values/positive: {failing: 1/2048, ulp: 38.9, at: [1.9190729189144723e+37, 0.2080078125]}
        float16/values/binades: {failing: 25/2048, ulp: 2270, at: [-576.5, 0.1285400390625]}
        float16/values/near-poles: {failing: 1/1024, ulp: 242, at: [-19.953125, -0.0088653564453125]}
        float32/edges/specials: {failing: 4/361, ulp: 9.65e+06, at: [3.4028234663852886e+38, 0.5]}
        float32/values/binades: {failing: 12/2048, ulp: 5.09e+08, at: [2.5605751956559035e-37, -7185417.5]}
        float32/values/negative: {failing: 5/2048, ulp: 1.85e+27, at: [26.099666595458984, -25.714313507080078]}
        float64/edges/specials: {failing: 4/361, ulp: 5.18e+15, at: [1.7976931348623157e+308, 0.5]}
        float64/values/binades: {failing: 1/2048, ulp: 2.71e+15, at: [4.6778387859963845e+252, 0.45499592624134555]}
        float64/values/large-a: {failing: 170/2048, ulp: 5.61e+19, at: [1.8991262398213683e+17, 9.020732189467981]}
        float64/values/large-b: {failing: 173/2048, ulp: 9.61e+19, at: [9.695556746894402, 1.2007561047752093e+17]}
        float64/values/negative: {failing: 9/2048, ulp: 7.74e+79, at: [9.568777139804327, -9.229521329773982]}
        float64/values/positive: {failing: 5/2048, ulp: 3.35e+17, at: [3.7780344062702493, 7.78446645302707e+24]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5]}
        bfloat16/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5]}
        bfloat16/values/near-poles: {failing: 13/1024, ulp: inf, at: [-4.03125, 3.03125]}
        bfloat16/values/negative: {failing: 261/2048, ulp: inf, at: [-1.5, -4.5]}
        bfloat16/values/positive: {failing: 3/2048, ulp: inf, at: [7.019985352739087e+36, 4.1704528367751736e+37]}
        float16/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5]}
        float16/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5]}
        float16/values/binades: {failing: 26/2048, ulp: inf, at: [-24.828125, 14.2734375]}
        float16/values/large: {failing: 1/2048, ulp: inf, at: [9360.0, 8792.0]}
        float16/values/near-poles: {failing: 4/1024, ulp: inf, at: [-9.390625, -3.61328125]}
        float16/values/negative: {failing: 364/2048, ulp: inf, at: [3.451171875, -9.453125]}
        float16/values/positive: {failing: 16/2048, ulp: inf, at: [13240.0, 13952.0]}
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
        bfloat16/values/negative: {failing: 8/2048, ulp: inf, at: [-12.625, 12.6875]}
        float16/values/negative: {failing: 18/2048, ulp: inf, at: [8.265625, -6.62109375]}
        float32/values/negative: {failing: 10/2048, ulp: inf, at: [-11.611364364624023, 11.837349891662598]}
        float64/values/negative: {failing: 8/2048, ulp: inf, at: [9.852094629905665, -9.589487936085874]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [5.960464477539063e-08, inf]}
        float16/values/binades: {failing: 4/2048, ulp: 10.8, at: [2.2351741790771484e-05, 5.358457565307617e-05]}
        float16/values/positive: {failing: 3/2048, ulp: 11.4, at: [3.361701965332031e-05, 4.118680953979492e-05]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 1434/17408, ulp: 8.79e+15, at: [4.370699267585245, 1.3266184855869731e+17]}
  betainc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 2/256, ulp: 6.16, at: [0.00070953369140625, 4186940278571008.0, 3.442599775592184e-33]}
        bfloat16/values/tiny-parameters: {failing: 1/512, ulp: 10.4, at: [9.379164112033322e-13, 3.144186300207963e-17, 0.94921875]}
        float16/edges/specials: {failing: 3/6859, ulp: 55.1, at: [1.0, 65504.0, 5.960464477539063e-08]}
        float16/values/binades: {failing: 4/256, ulp: 80.9, at: [1.21875, 50656.0, 3.5762786865234375e-06]}
        float16/values/tiny-parameters: {failing: 19/512, ulp: 97.3, at: [0.01290130615234375, 9.5367431640625e-07, 0.8076171875]}
        float32/edges/specials: {failing: 3/6859, ulp: 104, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 43/256, ulp: 714000, at: [0.0008379531791433692, 4.16884751742801e+22, 5.662611826916364e-26]}
        float32/values/everyday: {failing: 1175/6144, ulp: 2620, at: [5.877691268920898, 0.05468982830643654, 0.8708285689353943]}
        float32/values/large: {failing: 69/1024, ulp: 193000, at: [277.6104736328125, 7342.93798828125, 0.026824310421943665]}
        float32/values/large-a: {failing: 3/256, ulp: 710000, at: [36159.40234375, 0.718372642993927, 0.9999358057975769]}
        float32/values/large-b: {failing: 352/1024, ulp: 1.53e+06, at: [1.8637937307357788, 369959168.0, 1.0288977669858923e-08]}
        float32/values/lower-tail: {failing: 71/2048, ulp: 452, at: [0.5534968376159668, 48.83245849609375, 0.026147929951548576]}
        float32/values/near-one: {failing: 32/2048, ulp: 4440, at: [37.13530349731445, 0.08266894519329071, 0.973935067653656]}
        float32/values/outside: {failing: 2/512, ulp: 61.9, at: [1.471523642539978, 1.2586891651153564, 0.5511934757232666]}
        float32/values/ridge: {failing: 146/256, ulp: 1.25e+06, at: [48282.69921875, 48268.9296875, 0.5000147819519043]}
        float32/values/skew-ridge: {failing: 187/256, ulp: 1.21e+06, at: [33750.8515625, 303806.65625, 0.09996389597654343]}
        float32/values/small: {failing: 1221/2048, ulp: 5140, at: [1.3975811004638672, 0.01143067330121994, 0.793397068977356]}
        float32/values/tiny-parameters: {failing: 220/512, ulp: 1.21e+06, at: [1.7117478396314322e-16, 6.283206680583741e-22, 0.7403792142868042]}
        float64/edges/specials: {failing: 12/6859, ulp: 248, at: [2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 148/256, ulp: 5.62e+12, at: [7.220096866015445e-62, 6.065202852153372e+276, 2.052861005736902e-280]}
        float64/values/everyday: {failing: 2205/6144, ulp: 9420, at: [8.266892809298506, 0.052047715794689205, 0.9071810189954186]}
        float64/values/large: {failing: 79/1024, ulp: 150000, at: [4784.334037049294, 3139.7992232045262, 0.5201103910124304]}
        float64/values/large-a: {failing: 27/256, ulp: 1.08e+10, at: [564537831.8972842, 1.0430414354987472, 0.999999998682326]}
        float64/values/large-b: {failing: 655/1024, ulp: 4.54e+13, at: [0.26539108344339024, 749210384692.4025, 1.4869607868103628e-12]}
        float64/values/lower-tail: {failing: 10/2048, ulp: 253, at: [0.3736483236388029, 36.53875011812533, 0.0002028773422230148]}
        float64/values/near-one: {failing: 51/2048, ulp: 4670, at: [19.83845723620747, 0.07804899980117627, 0.9734726403649571]}
        float64/values/outside: {failing: 15/512, ulp: 233, at: [1.6131322431201625, 0.7124618512225918, 0.7094683588114292]}
        float64/values/ridge: {failing: 190/256, ulp: 1.78e+07, at: [748032.3278024687, 747402.318956592, 0.5000074369267844]}
        float64/values/skew-ridge: {failing: 205/256, ulp: 2.53e+07, at: [78951.64110476203, 710364.1318297191, 0.09969511758284982]}
        float64/values/small: {failing: 1737/2048, ulp: 12800, at: [1.5113977634938256, 0.011238242084067783, 0.7827195082727855]}
        float64/values/tiny-parameters: {failing: 348/512, ulp: 5.64e+14, at: [2.623688566281635e-13, 1.0963015074961711e-25, 0.8092167308615269]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 11/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, 0.0]}
        bfloat16/values/binades: {failing: 2/256, ulp: 8.59e+10, at: [4.119968255444917e-17, 2.6808944825870323e-31, 0.609375]}
        bfloat16/values/tiny-parameters: {failing: 73/512, ulp: 7.27e+22, at: [0.021240234375, 2.8241220406912223e-28, 0.984375]}
        float32/edges/specials: {failing: 11/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, 0.0]}
        float32/values/binades: {failing: 4/256, ulp: 1.12e+07, at: [0.0812697485089302, 3307813.25, 1.3341229513049684e-22]}
        float32/values/large-a: {failing: 19/256, ulp: 7.61e+46, at: [38568016.0, 2.2657244205474854, 0.9999997019767761]}
        float32/values/large-b: {failing: 242/1024, ulp: 5.34e+52, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09]}
        float32/values/ridge: {failing: 25/256, ulp: 2.25e+08, at: [693040.5, 692673.5, 0.4991968870162964]}
        float32/values/skew-ridge: {failing: 27/256, ulp: 7.55e+06, at: [91145.3203125, 820348.1875, 0.09990004450082779]}
        float32/values/tiny-parameters: {failing: 87/512, ulp: 6.05e+25, at: [2.872854111046763e-06, 1.6153805117022548e-30, 0.5790277719497681]}
        float64/edges/specials: {failing: 11/6859, ulp: inf, at: [2.2250738585072014e-308, 1.0, 0.0]}
        float64/values/tiny-parameters: {failing: 38/512, ulp: 4.68e+30, at: [0.03485915182398268, 1.4503718880925445e-30, 0.6233000774225567]}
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
        bfloat16/edges/specials: {failing: 15/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, -9.183549615799121e-41]}
        bfloat16/values/binades: {failing: 1/256, ulp: inf, at: [7.37257477290143e-18, 6.770755103529415e+36, 9.183549615799121e-41]}
        float16/values/binades: {failing: 1/256, ulp: 77, at: [0.07635498046875, 4.172325134277344e-07, 0.671875]}
        float16/values/tiny-parameters: {failing: 12/512, ulp: 102, at: [0.03424072265625, 1.1920928955078125e-07, 0.87353515625]}
        float32/edges/specials: {failing: 15/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, -1.401298464324817e-45]}
        float64/edges/specials: {failing: 15/6859, ulp: inf, at: [2.2250738585072014e-308, 1.0, -5e-324]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 102/8448, ulp: 254, at: [0.326171875, 0.875, 1.8367099231598242e-40]}
        float32/agreement/iree-vmvx-wide: {failing: 626/10496, ulp: 2.42e+07, at: [7.381204344568057e-15, 4.105508214221649e-21, 0.553816020488739]}
        float64/agreement/iree-vmvx-wide: {failing: 50/10496, ulp: 4.93e+14, at: [1.0361057321286865e-09, 3.075803525824115e-26, 0.8286707712697701]}
  betaln:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: 2.5, at: [3.3895313892515355e+38, -0.5]}
        float16/values/binades: {failing: 109/2048, ulp: 168, at: [-975.5, 4.172325134277344e-07]}
        float16/values/everyday: {failing: 290/8192, ulp: 97.4, at: [6.125, 0.43896484375]}
        float16/values/large: {failing: 292/2048, ulp: 10.7, at: [2526.0, 2772.0]}
        float16/values/large-a: {failing: 4/2048, ulp: 2.87, at: [80.1875, 8.3203125]}
        float16/values/large-b: {failing: 2/2048, ulp: 2.29, at: [0.06671142578125, 49376.0]}
        float16/values/near-poles: {failing: 7/1024, ulp: 16, at: [-18.8125, 1.0478515625]}
        float16/values/negative: {failing: 32/2048, ulp: 41.7, at: [1.0224609375, -18.203125]}
        float16/values/positive: {failing: 28/2048, ulp: 6.3, at: [4744.0, 3910.0]}
        float32/edges/specials: {failing: 10/361, ulp: 132000, at: [3.4028234663852886e+38, -0.5]}
        float32/values/before-overflow: {failing: 156/512, ulp: 118, at: [2.0978276497126643e+35, 2.5981326985975836e+35]}
        float32/values/binades: {failing: 46/2048, ulp: 949000, at: [6.186787627343593e-12, -7059509.5]}
        float32/values/everyday: {failing: 47/8192, ulp: 762, at: [0.4243699908256531, 6.806238651275635]}
        float32/values/near-poles: {failing: 1/1024, ulp: 39.2, at: [-20.298154830932617, 1.0071218013763428]}
        float32/values/negative: {failing: 28/2048, ulp: 1.26e+06, at: [18.155122756958008, -17.40868377685547]}
        float32/values/positive: {failing: 16/2048, ulp: 7770, at: [0.003701502922922373, 2.9040480835568485e+36]}
        float64/edges/specials: {failing: 10/361, ulp: 8.8e+12, at: [1.7976931348623157e+308, 0.5]}
        float64/values/before-overflow: {failing: 254/512, ulp: 1220, at: [1.177216455776265e+304, 1.1832867980196727e+304]}
        float64/values/binades: {failing: 171/2048, ulp: 1.6e+14, at: [1.849791313834089e+91, 1.1746271421372395e+112]}
        float64/values/everyday: {failing: 3812/8192, ulp: 3.89e+11, at: [0.3758095289912107, 10.252118384027805]}
        float64/values/large: {failing: 879/2048, ulp: 3.19e+07, at: [10.744518292472023, 15.01848866275545]}
        float64/values/large-a: {failing: 1995/2048, ulp: 7.7e+14, at: [1.005211521048406e+17, 0.08537962690061258]}
        float64/values/large-b: {failing: 1998/2048, ulp: 8.45e+14, at: [0.09371162037751231, 1561412784769997.5]}
        float64/values/negative: {failing: 947/2048, ulp: 7.14e+14, at: [-15.439403106630454, 16.177924565356022]}
        float64/values/positive: {failing: 528/2048, ulp: 4.31e+14, at: [1.1984291965437138e+17, 0.09561415220079666]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/negative: {failing: 17/2048, ulp: 8.44e+08, at: [21.25, -21.125]}
        float16/values/binades: {failing: 12/2048, ulp: 757, at: [0.048431396484375, -491.25]}
        float16/values/everyday: {failing: 5/8192, ulp: 246, at: [0.427978515625, 6.16015625]}
        float32/values/negative: {failing: 12/2048, ulp: 9.84e+23, at: [-18.613903045654297, 18.627716064453125]}
        float64/values/large-a: {failing: 18/2048, ulp: 8.09e+15, at: [594546233305687.1, 0.07593968793748058]}
        float64/values/large-b: {failing: 16/2048, ulp: 9.89e+15, at: [0.06861117471112409, 3.16341293867413e+16]}
        float64/values/negative: {failing: 17/2048, ulp: 3.98e+22, at: [25.45293460787599, -25.33110341482535]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        bfloat16/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        bfloat16/values/binades: {failing: 482/2048, ulp: inf, at: [-314.0, 23.75]}
        bfloat16/values/negative: {failing: 255/2048, ulp: inf, at: [9.8125, -11.9375]}
        float16/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        float16/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float16/values/binades: {failing: 205/2048, ulp: inf, at: [10.1328125, -19.0]}
        float16/values/large: {failing: 1/2048, ulp: inf, at: [8520.0, 9112.0]}
        float16/values/near-poles: {failing: 1/1024, ulp: inf, at: [-20.0, 4.99609375]}
        float16/values/negative: {failing: 369/2048, ulp: inf, at: [-6.62890625, 8.1015625]}
        float16/values/positive: {failing: 10/2048, ulp: inf, at: [13288.0, 10072.0]}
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
        float16/values/binades: {failing: 8/2048, ulp: inf, at: [-103.875, 1.8837890625]}
        float16/values/large: {failing: 5/2048, ulp: inf, at: [7160.0, 8188.0]}
        float16/values/near-poles: {failing: 8/1024, ulp: inf, at: [-2.923828125, -2.07421875]}
        float16/values/negative: {failing: 36/2048, ulp: inf, at: [13.0390625, -9.9609375]}
        float16/values/positive: {failing: 3/2048, ulp: inf, at: [7440.0, 26112.0]}
        float32/values/before-overflow: {failing: 3/512, ulp: inf, at: [3.952444251406353e+36, 6.180567914737797e+37]}
        float32/values/negative: {failing: 2/2048, ulp: inf, at: [-15.048033714294434, 15.049627304077148]}
        float64/values/before-overflow: {failing: 1/512, ulp: inf, at: [7.167768060700747e+307, 2.5561519534541695e+305]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 20/361, ulp: inf, at: [5.960464477539063e-08, -1.0]}
        float16/values/binades: {failing: 101/2048, ulp: inf, at: [-6.031990051269531e-05, -203.0]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 3/3687, ulp: 16400, at: [0.5584794282913208, 2.5086770057678223]}
        float32/agreement/iree-vmvx-wide: {failing: 3/14848, ulp: 132000, at: [0.006460943259298801, -97679.1875]}
        float64/agreement/iree-vmvx-wide: {failing: 1735/14848, ulp: 5.08e+15, at: [0.07048882003821229, 5.595576738314157e+16]}
  cbrt:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 6/19, ulp: 11.3, at: [2.0]}
        float32/values/binades: {failing: 4710/12288, ulp: 11.7, at: [-5.306267199170618e-23]}
        float32/values/dense: {failing: 6736/16384, ulp: 11.6, at: [0.031245198100805283]}
        float32/values/everyday: {failing: 1766/4096, ulp: 11.4, at: [2.0073065757751465]}
        float32/values/near-cubes: {failing: 917/2048, ulp: 10.9, at: [-1023.8388061523438]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
  cos:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 874/65280, ulp: 25.6, at: [937984.0]}
        bfloat16/values/large: {failing: 154/2048, ulp: 24.9, at: [14548992.0]}
        bfloat16/values/near-zeros: {failing: 8/2048, ulp: 3.9, at: [-7488.0]}
        float16/edges/specials: {failing: 2/19, ulp: 14.8, at: [65504.0]}
        float16/values/exhaustive: {failing: 2236/63488, ulp: 172, at: [11704.0]}
        float16/values/large: {failing: 468/2048, ulp: 172, at: [-11704.0]}
        float16/values/near-zeros: {failing: 80/2048, ulp: 44.2, at: [-6024.0]}
        float32/values/binades: {failing: 821/12288, ulp: 1.38e+06, at: [-184522.953125]}
        float32/values/dense: {failing: 5002/16384, ulp: 672000, at: [-2810.153564453125]}
        float32/values/everyday: {failing: 876/4096, ulp: 30100, at: [-7.853918552398682]}
        float32/values/far-zeros: {failing: 1010/2048, ulp: 1.39e+06, at: [-6079694.5]}
        float32/values/large: {failing: 409/2048, ulp: 1.58e+06, at: [-12454068.0]}
        float32/values/near-zeros: {failing: 1000/2048, ulp: 1.57e+06, at: [-409.97772216796875]}
        float64/values/hardest: {failing: 2/4, ulp: 7.96, at: [5.319372648326541e+255]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 4840/65280, ulp: 3.93e+42, at: [1503238553600.0]}
        bfloat16/values/large: {failing: 809/2048, ulp: 1.7e+41, at: [-534723428352.0]}
        float16/values/exhaustive: {failing: 34/63488, ulp: 12700, at: [54304.0]}
        float16/values/large: {failing: 6/2048, ulp: 296, at: [20224.0]}
        float16/values/near-zeros: {failing: 3/2048, ulp: 249, at: [532.5]}
        float32/values/binades: {failing: 838/12288, ulp: 1.72e+47, at: [-4705963474944.0]}
        float32/values/far-zeros: {failing: 1037/2048, ulp: 2.23e+10, at: [-5834790.5]}
        float32/values/large: {failing: 822/2048, ulp: 1.08e+46, at: [-1968972627968.0]}
        float32/values/near-zeros: {failing: 364/2048, ulp: 1.76e+10, at: [-2238.384765625]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [3.3895313892515355e+38]}
        bfloat16/values/exhaustive: {failing: 22352/65280, ulp: inf, at: [639950127104.0]}
        bfloat16/values/large: {failing: 815/2048, ulp: inf, at: [1043677052928.0]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [3.4028234663852886e+38]}
        float32/values/binades: {failing: 3869/12288, ulp: inf, at: [955489386496.0]}
        float32/values/hardest: {failing: 4/4, ulp: inf, at: [7.729178919452902e+28]}
        float32/values/large: {failing: 817/2048, ulp: inf, at: [1068705447936.0]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 5807/9725, ulp: inf, at: [1.8725528034552465e+30]}
  cosh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 147/12288, ulp: 23.9, at: [36.02744674682617]}
        float32/values/dense: {failing: 1920/16384, ulp: 24.3, at: [-63.76312255859375]}
        float32/values/everyday: {failing: 508/4096, ulp: 8.56, at: [-9.004531860351562]}
        float32/values/large: {failing: 1596/2048, ulp: 24.4, at: [-65.1552734375]}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.4, at: [-88.02691650390625]}
        float32/values/overflow: {failing: 231/512, ulp: 23.7, at: [88.69542694091797]}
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
        bfloat16/values/exhaustive: {failing: 361/65280, ulp: 24.1, at: [-2.384185791015625e-07]}
        float16/values/exhaustive: {failing: 44/63488, ulp: 4.85, at: [-1.704692840576172e-05]}
        float32/values/above-the-zero: {failing: 2/2048, ulp: 22.8, at: [2.1105759143829346]}
        float32/values/binades: {failing: 355/12288, ulp: 1.29e+06, at: [-1.5540638287347974e-07]}
        float32/values/dense: {failing: 2647/16384, ulp: 44100, at: [-1.5500590961892158e-05]}
        float32/values/everyday: {failing: 3/4096, ulp: 257, at: [-0.0007496931357309222]}
        float32/values/near-poles: {failing: 805/2048, ulp: 806000, at: [-3.000000238418579]}
        float64/values/above-the-zero: {failing: 3/2048, ulp: 25.3, at: [2.0357430632183795]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 256, at: [-1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 13203/65280, ulp: 448, at: [-1.4901161193847656e-08]}
        float32/edges/specials: {failing: 1/19, ulp: 1.68e+07, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 2288/12288, ulp: 2.92e+07, at: [-1.514144543079965e-08]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 406/7099, ulp: 429, at: [-1.6065314412117004e-08]}
        float32/agreement/iree-vmvx-wide: {failing: 810/11257, ulp: 2.92e+07, at: [-1.514144543079965e-08]}
  elu:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 131/12288, ulp: 4.67e+14, at: [-4.210971733990501e-16]}
        float64/values/dense: {failing: 2624/16384, ulp: 16400, at: [-1.989658572934352e-05]}
        float64/values/everyday: {failing: 2/4096, ulp: 473, at: [-0.0005154767830877205]}
        float64/values/small: {failing: 1505/2048, ulp: 3.27e+07, at: [-1.2950652022046447e-08]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 6/12288, ulp: 3.57e+15, at: [-6.710786041524071e-17]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.085170409863096e-165]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 400/5625, ulp: inf, at: [-5e-324]}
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
        float32/values/tail: {failing: 542/2048, ulp: 59.7, at: [8.813637733459473]}
        float32/values/underflow: {failing: 225/2048, ulp: 59.8, at: [9.160483360290527]}
        float64/values/binades: {failing: 6/12288, ulp: 171, at: [23.33310892724373]}
        float64/values/dense: {failing: 472/16384, ulp: 422, at: [25.64077940601008]}
        float64/values/tail: {failing: 1486/2048, ulp: 457, at: [24.12530450123968]}
        float64/values/underflow: {failing: 749/2048, ulp: 501, at: [26.228284266604323]}
  erfcx:
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 59/4096, ulp: 249, at: [9.25]}
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 249, at: [9.25]}
        float16/values/everyday: {failing: 71/4096, ulp: 2000, at: [9.1953125]}
        float16/values/exhaustive: {failing: 29/63488, ulp: 2000, at: [9.1953125]}
        float32/values/binades: {failing: 1/12288, ulp: 1.61e+07, at: [9.375426292419434]}
        float32/values/dense: {failing: 10/8192, ulp: 1.64e+07, at: [9.211941719055176]}
        float32/values/everyday: {failing: 71/4096, ulp: 1.64e+07, at: [9.196873664855957]}
        float64/values/dense: {failing: 2/8192, ulp: 6.11e+15, at: [26.598179325691223]}
  erfinv:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-the-ends: {failing: 136/2048, ulp: 64.7, at: [0.9998276233673096]}
        float32/values/tails: {failing: 538/4096, ulp: 64, at: [-0.9998294711112976]}
  exp:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/large: {failing: 1/2048, ulp: 4.53, at: [88.71292114257812]}
        float32/values/last-stretch: {failing: 6/2048, ulp: 5.05, at: [88.7184829711914]}
        float32/values/overflow: {failing: 161/512, ulp: 5.46, at: [88.72220611572266]}
  exp2:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 1392/4096, ulp: 4.25, at: [-9.125]}
        bfloat16/values/exhaustive: {failing: 820/65280, ulp: 21.3, at: [58.75]}
        float16/values/everyday: {failing: 1323/4096, ulp: 7.54, at: [7.98046875]}
        float16/values/exhaustive: {failing: 2406/63488, ulp: 13.8, at: [15.9609375]}
        float32/values/binades: {failing: 121/12288, ulp: 64.8, at: [-103.00812530517578]}
        float32/values/dense: {failing: 1506/16384, ulp: 60.1, at: [95.84725189208984]}
        float32/values/everyday: {failing: 119/4096, ulp: 4.63, at: [-6.001467704772949]}
        float32/values/integers: {failing: 1251/2048, ulp: 34, at: [104.0]}
        float32/values/large: {failing: 1379/2048, ulp: 63.9, at: [115.94115447998047]}
        float32/values/range-ends: {failing: 613/2048, ulp: 64.2, at: [127.99889373779297]}
        float64/values/binades: {failing: 33/12288, ulp: 221, at: [-779.2139751594603]}
        float64/values/dense: {failing: 3277/16384, ulp: 632, at: [971.9455056228397]}
        float64/values/everyday: {failing: 301/4096, ulp: 5.62, at: [9.98380501846788]}
        float64/values/integers: {failing: 1855/2048, ulp: 359, at: [994.0]}
        float64/values/large: {failing: 1895/2048, ulp: 703, at: [-992.0143864448557]}
        float64/values/range-ends: {failing: 659/2048, ulp: 725, at: [1023.9999999710973]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 300/65280, ulp: 44, at: [-125.5]}
  expi:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 122/4096, ulp: 93.5, at: [8.1640625]}
        float16/values/exhaustive: {failing: 76/63488, ulp: 93.5, at: [8.1640625]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 8/19, ulp: inf, at: [-1.0]}
        bfloat16/edges/table: {failing: 20/37, ulp: inf, at: [0.0]}
        bfloat16/values/everyday: {failing: 205/4096, ulp: inf, at: [-1.0]}
        bfloat16/values/exhaustive: {failing: 16386/65280, ulp: inf, at: [-1.0]}
        float16/edges/specials: {failing: 14/19, ulp: inf, at: [1.0]}
        float16/edges/table: {failing: 24/37, ulp: inf, at: [0.0]}
        float16/values/around-the-zero: {failing: 1024/1024, ulp: inf, at: [0.5]}
        float16/values/everyday: {failing: 841/4096, ulp: inf, at: [1.802734375]}
        float16/values/exhaustive: {failing: 44155/63488, ulp: inf, at: [1.0]}
        float16/values/near-the-zero: {failing: 1024/1024, ulp: inf, at: [0.3837890625]}
        float32/values/everyday: {failing: 204/4096, ulp: inf, at: [-0.6977347135543823]}
        float32/values/jax: {failing: 228/2048, ulp: inf, at: [-0.9515950083732605]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 8/65280, ulp: inf, at: [89.0]}
        float16/values/everyday: {failing: 126/4096, ulp: inf, at: [8.6796875]}
        float16/values/exhaustive: {failing: 79/63488, ulp: inf, at: [8.6015625]}
        float32/values/dense: {failing: 27/4096, ulp: inf, at: [89.1989517211914]}
        float32/values/overflow: {failing: 662/1024, ulp: inf, at: [91.29448699951172]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [9.183549615799121e-41]}
        bfloat16/edges/table: {failing: 1/37, ulp: inf, at: [-1.285696946211877e-39]}
        bfloat16/values/exhaustive: {failing: 254/65280, ulp: inf, at: [5.877471754111438e-39]}
    crash:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [0.0], not_run: 18}
        float32/edges/table: {failing: 1/37, ulp: inf, at: [0.0], not_run: 36}
        float32/shapes/lengths: {failing: 1/3, ulp: inf, at: []}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [-4.566506640359452e+32], not_run: 12287}
        float32/values/negative: {failing: 1/8192, ulp: inf, at: [-0.06342633813619614], not_run: 8191}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 228/3414, ulp: inf, at: [-0.4213883578777313], not_run: 1366}
  expit:
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 621/63488, ulp: 256, at: [-11.09375]}
  expm1:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/dense: {failing: 1/16384, ulp: 3.9, at: [88.70681762695312]}
        float32/values/large: {failing: 1/2048, ulp: 3.06, at: [88.69554901123047]}
        float32/values/last-stretch: {failing: 5/2048, ulp: 4.12, at: [88.70677185058594]}
        float32/values/overflow: {failing: 148/512, ulp: 5.46, at: [88.7224349975586]}
        float64/values/binades: {failing: 278/12288, ulp: 6.55e+14, at: [-2.0590572646702536e-16]}
        float64/values/dense: {failing: 7013/16384, ulp: 32700, at: [2.4453468684180148e-05]}
        float64/values/everyday: {failing: 41/4096, ulp: 12900, at: [5.8118506133908454e-05]}
        float64/values/small: {failing: 1739/2048, ulp: 6.43e+07, at: [1.0281999314904128e-08]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 12/12288, ulp: 4.23e+15, at: [1.1800306609874653e-16]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5671/12288, ulp: 9.01e+15, at: [1.1210291395122114e-44]}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 813/8185, ulp: 8.99e+15, at: [1.9862261710204226e-59]}
  expn:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 2.55, at: [5.0, 2.390625]}
        bfloat16/values/everyday: {failing: 16/4096, ulp: 3.66, at: [5.0, 1.71875]}
        bfloat16/values/medium-n: {failing: 9/2048, ulp: 2.93, at: [59.0, 5.59375]}
        float16/values/binades: {failing: 8/4096, ulp: 3.24, at: [2.0, 5.15234375]}
        float16/values/everyday: {failing: 23/4096, ulp: 3.49, at: [8.0, 5.10546875]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/table: {failing: 2/12, ulp: 64, at: [2.0, 0.0]}
        float16/edges/table: {failing: 2/12, ulp: 512, at: [2.0, 0.0]}
        float32/edges/table: {failing: 2/12, ulp: 4.2e+06, at: [2.0, 0.0]}
        float64/edges/table: {failing: 2/12, ulp: 2.26e+15, at: [2.0, 0.0]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf]}
        bfloat16/values/binades: {failing: 1488/4096, ulp: inf, at: [1.0, 0.68359375]}
        bfloat16/values/everyday: {failing: 2262/4096, ulp: inf, at: [1.0, 0.96875]}
        bfloat16/values/medium-n: {failing: 1229/2048, ulp: inf, at: [13.0, 0.66015625]}
        float16/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf]}
        float16/values/binades: {failing: 1902/4096, ulp: inf, at: [1.0, 1.28125]}
        float16/values/everyday: {failing: 2486/4096, ulp: inf, at: [1.0, 1.4111328125]}
        float16/values/medium-n: {failing: 1248/2048, ulp: inf, at: [12.0, 1.3671875]}
        float32/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf]}
        float32/values/everyday: {failing: 2261/4096, ulp: inf, at: [1.0, 0.9479546546936035]}
        float32/values/medium-n: {failing: 1229/2048, ulp: inf, at: [15.0, 0.9362690448760986]}
        float64/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf]}
        float64/values/everyday: {failing: 2244/4096, ulp: inf, at: [1.0, 0.7029188368018853]}
        float64/values/medium-n: {failing: 1229/2048, ulp: inf, at: [13.0, 0.7555245493096194]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/binades: {failing: 16/4096, ulp: 2020, at: [5.0, 4.72265625]}
        float16/values/everyday: {failing: 296/4096, ulp: 2050, at: [7.0, 3.908203125]}
        float16/values/medium-n: {failing: 292/2048, ulp: 2050, at: [110.0, 2.220703125]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 85/4096, ulp: inf, at: [1.0, 1.065291755432698e-38]}
        float16/values/binades: {failing: 1/4096, ulp: 11.2, at: [5.0, 11.4375]}
        float16/values/everyday: {failing: 35/4096, ulp: 358, at: [10.0, 7.90234375]}
        float16/values/medium-n: {failing: 121/2048, ulp: 1010, at: [57.0, 5.6015625]}
    crash:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [0.0, 0.0], not_run: 118}
        float16/edges/specials: {failing: 1/361, ulp: inf, at: [0.0, 0.0], not_run: 128}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [0.0, 0.0], not_run: 118}
        float32/shapes/lengths: {failing: 1/3, ulp: inf, at: []}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [0.0, 2984510488576.0], not_run: 4095}
        float32/values/dense: {failing: 1/10240, ulp: inf, at: [0.0, 11.535578727722168], not_run: 10239}
        float32/values/large-n: {failing: 1/1024, ulp: inf, at: [200.0, 0.02730019949376583], not_run: 1023}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [0.0, 0.0], not_run: 118}
        float64/values/binades: {failing: 1/4096, ulp: inf, at: [0.0, 2.5916845466033726e-27], not_run: 4095}
        float64/values/dense: {failing: 1/10240, ulp: inf, at: [0.0, 368.07764577808666], not_run: 10239}
        float64/values/large-n: {failing: 1/1024, ulp: inf, at: [200.0, 0.358723359246465], not_run: 1023}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 1229/7766, ulp: inf, at: [74.0, 0.039885614067316055], not_run: 4438}
  factorial:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 471/4096, ulp: 24.2, at: [7.88671875]}
        float16/values/exhaustive: {failing: 693/63488, ulp: 24.2, at: [7.88671875]}
        float16/values/integers: {failing: 3/256, ulp: 4, at: [8.0]}
        float32/values/before-overflow: {failing: 1685/2048, ulp: 288, at: [31.214384078979492]}
        float32/values/below-powers-of-two: {failing: 405/512, ulp: 284, at: [31.253019332885742]}
        float32/values/binades: {failing: 61/12288, ulp: 133, at: [27.339906692504883]}
        float32/values/dense: {failing: 669/16384, ulp: 185, at: [29.49692726135254]}
        float32/values/everyday: {failing: 2026/4096, ulp: 138, at: [17.13663101196289]}
        float32/values/integers: {failing: 36/256, ulp: 116, at: [32.0]}
        float64/values/before-overflow: {failing: 2026/2048, ulp: 2800, at: [165.47947337042942]}
        float64/values/below-powers-of-two: {failing: 496/512, ulp: 2250, at: [127.11880217942611]}
        float64/values/binades: {failing: 12/12288, ulp: 365, at: [91.27570440099217]}
        float64/values/dense: {failing: 1122/16384, ulp: 2320, at: [166.29490610686423]}
        float64/values/everyday: {failing: 1534/4096, ulp: 105, at: [15.682965590725038]}
        float64/values/integers: {failing: 215/256, ulp: 2360, at: [139.0]}
  fake_quant:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/below-zero: {failing: 142/2048, ulp: 127, at: [-0.020243264734745026]}
        float32/values/narrow: {failing: 14/2048, ulp: 6.05, at: [0.0688321590423584]}
        float32/values/sixteen-bits: {failing: 2/2048, ulp: 24.1, at: [0.0007128536817617714]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/below-zero: {failing: 295/2048, ulp: inf, at: [0.5186118483543396]}
        float32/values/narrow: {failing: 7/2048, ulp: inf, at: [0.020908236503601074]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 7/3691, ulp: 1.26e+07, at: [0.01426692958921194]}
        float32/agreement/iree-vmvx-wide: {failing: 295/10070, ulp: 1.67e+07, at: [0.5186118483543396]}
  fmod:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 1516/3414, ulp: 3.15e+07, at: [-46.064796447753906, -0.1170547604560852]}
        float32/agreement/iree-vmvx-wide: {failing: 1600/6146, ulp: 3.26e+07, at: [-23963785216.0, 62.08951187133789]}
        float64/agreement/iree-vmvx-core: {failing: 1457/3414, ulp: 1.74e+16, at: [-50.206853564531954, 7.70540247546096]}
        float64/agreement/iree-vmvx-wide: {failing: 1628/6146, ulp: 1.73e+16, at: [-2.1888095662893706e+216, 0.23913422571657542]}
  fresnel:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 149/12288, ulp: 230, at: [-46442.9765625]}
        float32/values/fading: {failing: 499/2048, ulp: 284, at: [37176.29296875]}
        float64/values/binades: {failing: 1/12288, ulp: 19.2, at: [-43492.956513263416]}
        float64/values/fading: {failing: 8/2048, ulp: 29.4, at: [38786.52244347328]}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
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
  gamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 128/4096, ulp: 7.74, at: [9.2109375]}
        float16/values/exhaustive: {failing: 1851/63488, ulp: 8.29, at: [0.00024437904357910156]}
        float16/values/near-poles: {failing: 9/2048, ulp: 5.23, at: [-8.203125]}
        float32/edges/specials: {failing: 2/19, ulp: 52, at: [1.1754943508222875e-38]}
        float32/values/before-overflow: {failing: 1672/2048, ulp: 263, at: [30.579866409301758]}
        float32/values/binades: {failing: 1691/12288, ulp: 187, at: [33.06413650512695]}
        float32/values/dense: {failing: 1406/16384, ulp: 296, at: [-31.790945053100586]}
        float32/values/everyday: {failing: 1338/4096, ulp: 77.4, at: [9.515904426574707]}
        float32/values/integers: {failing: 30/256, ulp: 116, at: [33.0]}
        float32/values/near-poles: {failing: 1077/2048, ulp: 284, at: [-29.602304458618164]}
        float32/values/near-zero: {failing: 158/512, ulp: 61.3, at: [-1.2164234763682868e-38]}
        float32/values/negative-tail: {failing: 482/2048, ulp: 277, at: [-31.730749130249023]}
        float64/edges/specials: {failing: 2/19, ulp: 124, at: [2.2250738585072014e-308]}
        float64/values/before-overflow: {failing: 2011/2048, ulp: 2870, at: [162.39382672349575]}
        float64/values/binades: {failing: 4991/12288, ulp: 1570, at: [-167.49733937873097]}
        float64/values/dense: {failing: 2399/16384, ulp: 2620, at: [-145.86157757492686]}
        float64/values/everyday: {failing: 804/4096, ulp: 68.2, at: [-7.8174593709746105]}
        float64/values/integers: {failing: 220/256, ulp: 2360, at: [140.0]}
        float64/values/near-poles: {failing: 1229/2048, ulp: 291, at: [-40.000030938502505]}
        float64/values/near-zero: {failing: 157/512, ulp: 593, at: [-4.621194032511519e-308]}
        float64/values/negative-tail: {failing: 725/2048, ulp: 2870, at: [-160.56361202114306]}
  gammainc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 367/4096, ulp: 215000, at: [32807.609375, 30875.4375]}
        float32/values/everyday: {failing: 1/2048, ulp: 16.9, at: [0.14553964138031006, 0.27354201674461365]}
        float32/values/ridge: {failing: 837/2048, ulp: 1.53e+06, at: [1848449.125, 1850600.5]}
        float32/values/tiny-a: {failing: 382/1024, ulp: 116, at: [9.156431882713222e-29, 0.0020506044384092093]}
        float64/edges/specials: {failing: 1/361, ulp: 124, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 796/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547]}
        float64/values/everyday: {failing: 1/2048, ulp: 104, at: [44.695160826008866, 49.33009478619723]}
        float64/values/ridge: {failing: 1474/2048, ulp: 4.25e+10, at: [98240562.42273614, 98240591.85706276]}
        float64/values/tiny-a: {failing: 647/1024, ulp: 547, at: [1.1106641452624102e-268, 0.0005722172979352953]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/ridge: {failing: 2/2048, ulp: 32000, at: [2637824.0, 2637824.0]}
        float32/values/ridge: {failing: 151/2048, ulp: 8.74e+07, at: [1447713.625, 1447711.75]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0]}
        bfloat16/values/binades: {failing: 30/4096, ulp: inf, at: [8.241213573866478e+37, 248.0]}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 1.0]}
        float32/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0]}
        float32/values/binades: {failing: 31/4096, ulp: inf, at: [1.414936489579595e+38, 16.34007453918457]}
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0]}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 256, at: [1.1754943508222875e-38, 0.5]}
        bfloat16/values/tiny-a: {failing: 1/1024, ulp: 128, at: [1.67140603007544e-38, 0.63671875]}
        float32/edges/specials: {failing: 2/361, ulp: 1.68e+07, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 1/4096, ulp: 1.68e+07, at: [1.2396839098373073e-38, 0.36112719774246216]}
        float32/values/tiny-a: {failing: 1/1024, ulp: 8.39e+06, at: [1.5904851075262284e-38, 0.541532039642334]}
        float64/edges/specials: {failing: 1/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 0.5]}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.3895313892515355e+38]}
        bfloat16/values/ridge: {failing: 1/2048, ulp: inf, at: [74973184.0, 74973184.0], not_run: 447}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.4028234663852886e+38]}
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.651698784273937e+29, 8.651698784273937e+29], not_run: 1023}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [72515112.0, 72515088.0], not_run: 511}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 1.7976931348623157e+308]}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [6.71710453436625e+29, 6.717104534314586e+29], not_run: 1023}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 106/12288, ulp: 240000, at: [9591.6484375, 8606.1435546875]}
        float32/agreement/iree-vmvx-wide: {failing: 61/5462, ulp: 8060, at: [696.3038940429688, 695.41943359375], not_run: 2528}
  gammaincc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 21/4096, ulp: 17.8, at: [1.2293457984924316e-07, 8.29913915367797e-12]}
        bfloat16/values/tiny-a: {failing: 14/1024, ulp: 19.3, at: [1.825392246246338e-07, 0.000194549560546875]}
        float16/edges/specials: {failing: 1/361, ulp: 7.23, at: [6.103515625e-05, 0.5]}
        float16/values/binades: {failing: 37/4096, ulp: 30.8, at: [0.00010275840759277344, 0.94140625]}
        float16/values/tiny-a: {failing: 42/1024, ulp: 30.1, at: [0.00010263919830322266, 0.461181640625]}
        float32/values/binades: {failing: 99/4096, ulp: 1.17e+06, at: [5.334319652661179e-08, 1.9032798526832753e-27]}
        float32/values/everyday: {failing: 104/2048, ulp: 413, at: [0.07810479402542114, 0.9115899801254272]}
        float32/values/ridge: {failing: 896/2048, ulp: 1.66e+06, at: [463729.375, 463732.5625]}
        float32/values/tiny-a: {failing: 92/1024, ulp: 1.11e+06, at: [7.470385412489122e-07, 0.01547667384147644]}
        float64/values/binades: {failing: 40/4096, ulp: 3.9e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79]}
        float64/values/everyday: {failing: 97/2048, ulp: 420, at: [43.87164420369975, 48.18876225834104]}
        float64/values/ridge: {failing: 1508/2048, ulp: 1.03e+11, at: [98672539.1583724, 98672543.73647124]}
        float64/values/tiny-a: {failing: 116/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 1.09e+40, at: [1.1754943508222875e-38, 0.5]}
        bfloat16/values/binades: {failing: 757/4096, ulp: 7.96e+33, at: [1.9560960681652128e-38, 0.00469970703125]}
        bfloat16/values/ridge: {failing: 52/2048, ulp: 8.66e+26, at: [21364736.0, 21364736.0]}
        bfloat16/values/tiny-a: {failing: 663/1024, ulp: 1.89e+34, at: [3.948926334793622e-38, 0.2470703125]}
        float32/edges/specials: {failing: 2/361, ulp: 7.14e+44, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 681/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05]}
        float32/values/ridge: {failing: 165/2048, ulp: 2.57e+08, at: [1287345.625, 1290187.375]}
        float32/values/tiny-a: {failing: 654/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014]}
        float64/edges/specials: {failing: 2/361, ulp: 1e+308, at: [2.2250738585072014e-308, 0.5]}
        float64/values/binades: {failing: 938/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15]}
        float64/values/tiny-a: {failing: 728/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0]}
        bfloat16/values/binades: {failing: 33/4096, ulp: inf, at: [1.2893511559113684e+38, 334.0]}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 1.0]}
        float32/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0]}
        float32/values/binades: {failing: 34/4096, ulp: inf, at: [2.5683684241296763e+38, 8.553098678588867]}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0]}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/ridge: {failing: 14/2048, ulp: inf, at: [58720256.0, 58720256.0]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 18/4096, ulp: 256, at: [9.844984097158227e-27, 0.0029754638671875]}
        bfloat16/values/tiny-a: {failing: 16/1024, ulp: 234, at: [1.4551915228366852e-11, 0.01483154296875]}
        float32/values/binades: {failing: 21/4096, ulp: 1.64e+07, at: [1.5191451652185606e-08, 2.781034646006427e-14]}
        float32/values/tiny-a: {failing: 12/1024, ulp: 1.6e+07, at: [9.79000205347802e-08, 5.4698863095836714e-05]}
        float64/values/binades: {failing: 6/4096, ulp: 8.53e+15, at: [6.808713667914039e-42, 2.4051257407583225e-45]}
        float64/values/tiny-a: {failing: 3/1024, ulp: 8.07e+15, at: [4.142385721724546e-19, 0.00031105915934750094]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 2/361, ulp: 17, at: [5.960464477539063e-08, 5.960464477539063e-08]}
        float16/values/binades: {failing: 494/4096, ulp: 38.4, at: [1.2516975402832031e-06, 1.710653305053711e-05]}
    hang:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.756403093932123e+29, 8.756163575504112e+29], not_run: 1023}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [87011024.0, 87010640.0], not_run: 511}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [3.3305415530060965e+29, 3.3305415530060866e+29], not_run: 1023}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 147/4438, ulp: inf, at: [60030976.0, 60030976.0]}
        float32/agreement/iree-vmvx-core: {failing: 82/12288, ulp: 130000, at: [8206.58203125, 9167.1435546875]}
        float32/agreement/iree-vmvx-wide: {failing: 241/5462, ulp: 1.71e+07, at: [2.3651796756985493e-28, 4.8736979806562886e-05], not_run: 2528}
  gammaln:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 1/4096, ulp: 12.5, at: [-2.45703125]}
        float16/values/exhaustive: {failing: 3/63488, ulp: 12.5, at: [-2.45703125]}
        float16/values/near-zeros: {failing: 94/2048, ulp: 3.04, at: [0.99951171875]}
        float32/edges/table: {failing: 1/42, ulp: 177, at: [-2.575721025466919]}
        float32/values/binades: {failing: 43/12288, ulp: 373, at: [2.0124921798706055]}
        float32/values/dense: {failing: 546/16384, ulp: 36500, at: [2.000654697418213]}
        float32/values/everyday: {failing: 403/4096, ulp: 3500, at: [2.0013628005981445]}
        float32/values/near-zeros: {failing: 1450/2048, ulp: 1.56e+06, at: [1.9999650716781616]}
        float64/values/binades: {failing: 5/12288, ulp: 383, at: [0.9846870667250034]}
        float64/values/dense: {failing: 500/16384, ulp: 50000, at: [2.0004351821692676]}
        float64/values/everyday: {failing: 320/4096, ulp: 23500, at: [2.000926863436949]}
        float64/values/near-zeros: {failing: 1798/2048, ulp: 7.22e+14, at: [1.0000000000000113]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [1.0]}
        bfloat16/edges/table: {failing: 1/10, ulp: inf, at: [1.0]}
        bfloat16/values/everyday: {failing: 1/4096, ulp: inf, at: [1.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [1.0]}
        bfloat16/values/near-zeros: {failing: 321/2048, ulp: inf, at: [1.0]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [1.0]}
        float16/edges/table: {failing: 1/10, ulp: inf, at: [1.0]}
        float16/values/everyday: {failing: 1/4096, ulp: inf, at: [1.0]}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [1.0]}
        float16/values/near-zeros: {failing: 171/2048, ulp: inf, at: [1.0]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.0]}
        float32/edges/table: {failing: 1/42, ulp: inf, at: [1.0]}
        float32/values/near-zeros: {failing: 440/2048, ulp: inf, at: [1.0]}
        float64/values/near-zeros: {failing: 159/2048, ulp: 7.97e+16, at: [1.9999999999999998]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-zeros: {failing: 88/2048, ulp: 1.6e+07, at: [1.999998927116394]}
        float64/values/near-zeros: {failing: 42/2048, ulp: 8.1e+15, at: [1.9999999999999962]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 296/6075, ulp: 128, at: [2.0]}
        float32/agreement/iree-vmvx-core: {failing: 11/3414, ulp: 8200, at: [2.0014734268188477]}
        float32/agreement/iree-vmvx-wide: {failing: 516/10233, ulp: 8.39e+06, at: [2.0]}
        float64/agreement/iree-vmvx-wide: {failing: 403/10233, ulp: 4.51e+15, at: [1.0000000000000009]}
  gelu:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 1/63488, ulp: 3.4, at: [-1.4150390625]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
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
        float16/values/everyday: {failing: 156/4096, ulp: 171, at: [-3.3984375]}
        float16/values/exhaustive: {failing: 438/63488, ulp: 187, at: [-3.396484375]}
        float32/edges/specials: {failing: 1/19, ulp: 209, at: [-3.0]}
        float32/values/binades: {failing: 12/12288, ulp: 658000, at: [-4.743468761444092]}
        float32/values/dense: {failing: 209/16384, ulp: 1.63e+06, at: [-4.7820611000061035]}
        float32/values/everyday: {failing: 356/4096, ulp: 1.67e+06, at: [-4.781702518463135]}
        float32/values/left-tail: {failing: 417/2048, ulp: 1.53e+06, at: [-4.567522048950195]}
        float64/values/binades: {failing: 4/12288, ulp: 7.29e+12, at: [-6.683421105743194]}
        float64/values/dense: {failing: 325/16384, ulp: 5.75e+14, at: [-7.039014913667366]}
        float64/values/everyday: {failing: 776/4096, ulp: 6.94e+14, at: [-7.025941836095304]}
        float64/values/left-tail: {failing: 406/2048, ulp: 6.2e+14, at: [-7.151456143297574]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 71/4096, ulp: 1830, at: [-3.583984375]}
        float16/values/exhaustive: {failing: 179/63488, ulp: 1830, at: [-3.583984375]}
        float32/values/binades: {failing: 1/12288, ulp: 2.55e+06, at: [-4.85942268371582]}
        float32/values/dense: {failing: 9/16384, ulp: 2.81e+06, at: [-4.79487943649292]}
        float32/values/everyday: {failing: 25/4096, ulp: 7.99e+06, at: [-4.820954322814941]}
        float32/values/left-tail: {failing: 25/2048, ulp: 5.63e+06, at: [-4.818933963775635]}
        float64/values/dense: {failing: 6/16384, ulp: 7.33e+15, at: [-7.192824507072887]}
        float64/values/everyday: {failing: 24/4096, ulp: 7.97e+15, at: [-7.198721135214048]}
        float64/values/left-tail: {failing: 12/2048, ulp: 8e+15, at: [-7.199014778265716]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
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
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 478/4096, ulp: 256, at: [-6.1875]}
        bfloat16/values/exhaustive: {failing: 75/65280, ulp: 256, at: [-6.1875]}
        float16/values/everyday: {failing: 90/4096, ulp: 2040, at: [-3.7265625]}
        float16/values/exhaustive: {failing: 218/63488, ulp: 2040, at: [-3.8828125]}
        float32/values/binades: {failing: 23/12288, ulp: 1.61e+07, at: [-6.333019733428955]}
        float32/values/dense: {failing: 308/16384, ulp: 1.68e+07, at: [-5.095545291900635]}
        float32/values/everyday: {failing: 1051/4096, ulp: 1.68e+07, at: [-9.5371732711792]}
        float32/values/left-tail: {failing: 1340/2048, ulp: 1.68e+07, at: [-4.994241237640381]}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138]}
        float64/values/dense: {failing: 455/16384, ulp: 9.01e+15, at: [-19.22959765021312]}
        float64/values/everyday: {failing: 573/4096, ulp: 8.98e+15, at: [-8.941058792718529]}
        float64/values/left-tail: {failing: 1506/2048, ulp: 9.01e+15, at: [-19.55901022407548]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 219/4096, ulp: 1040, at: [-4.02734375]}
        float16/values/exhaustive: {failing: 275/63488, ulp: 1060, at: [-4.0234375]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 99/1366, ulp: 1.55e+07, at: [-4.922652244567871]}
        float32/agreement/iree-vmvx-wide: {failing: 337/5881, ulp: 1.56e+07, at: [-4.928338527679443]}
  hyp1f1:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 1/1024, ulp: 2.63, at: [0.01141357421875, 4.875, 7.8125]}
        bfloat16/values/everyday: {failing: 23/6144, ulp: 4.14, at: [0.055908203125, 8.375, 11.875]}
        bfloat16/values/negative-parameters: {failing: 1/2048, ulp: 2.29, at: [0.1640625, 18.375, 14.625]}
        bfloat16/values/small: {failing: 1/2048, ulp: 2.01, at: [1.2734375, 0.83203125, 0.84375]}
        float16/edges/specials: {failing: 1/6859, ulp: 2.09, at: [5.960464477539063e-08, 6.103515625e-05, 3.0]}
        float16/values/everyday: {failing: 36/6144, ulp: 3.45, at: [0.1273193359375, 8.0625, 8.4921875]}
        float16/values/negative-parameters: {failing: 3/2048, ulp: 2.86, at: [0.00785064697265625, 11.953125, 19.1875]}
        float16/values/small: {failing: 5/2048, ulp: 3.02, at: [1.4619140625, 0.65234375, 0.5478515625]}
        float64/values/large-parameters: {failing: 3/512, ulp: 5.02e+14, at: [553.4338949048552, 57.29503337753208, 85.31719646584177]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/large-parameters: {failing: 3/512, ulp: 1.52e+63, at: [29.532967753819065, 118.26926547866918, 100.8876845122558]}
        float64/values/large-x: {failing: 2/2048, ulp: 7.32e+50, at: [0.08857369458031225, 38.04873157434434, 103.37190440253613]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 24/6859, ulp: inf, at: [0.5, 1.0, inf]}
        bfloat16/values/binades: {failing: 1/1024, ulp: inf, at: [77.5, 39.25, 584.0]}
        bfloat16/values/huge-x: {failing: 60/256, ulp: inf, at: [0.58203125, 17.0, 1966080.0]}
        bfloat16/values/large-parameters: {failing: 35/512, ulp: inf, at: [28.5, 59.0, 102.0]}
        float16/edges/specials: {failing: 31/6859, ulp: inf, at: [0.5, 1.0, inf]}
        float16/values/binades: {failing: 1/1024, ulp: inf, at: [52.4375, 0.0113677978515625, 337.25]}
        float16/values/huge-x: {failing: 95/256, ulp: inf, at: [1.611328125, 5.61328125, 2446.0]}
        float16/values/large-parameters: {failing: 35/512, ulp: inf, at: [21.0, 79.625, 125.8125]}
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
        bfloat16/edges/specials: {failing: 177/6859, ulp: inf, at: [1.0, nan, 1.0]}
        float16/edges/specials: {failing: 216/6859, ulp: inf, at: [1.0, nan, 1.0]}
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
        bfloat16/edges/specials: {failing: 60/6859, ulp: inf, at: [9.183549615799121e-41, 1.0, nan]}
        float16/edges/specials: {failing: 8/6859, ulp: inf, at: [1.0, 5.960464477539063e-08, 6.103515625e-05]}
        float16/values/tiny: {failing: 9/1024, ulp: inf, at: [0.04913330078125, 1.7881393432617188e-07, 0.022979736328125]}
        float32/edges/specials: {failing: 60/6859, ulp: inf, at: [1.401298464324817e-45, 1.0, nan]}
        float64/edges/specials: {failing: 60/6859, ulp: inf, at: [5e-324, 1.0, nan]}
  i0:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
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
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0]}
        float16/values/exhaustive: {failing: 564/63488, ulp: inf, at: [11.09375]}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125]}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211]}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516]}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594]}
  i1:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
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
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0]}
        float16/values/exhaustive: {failing: 574/63488, ulp: inf, at: [11.09375]}
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578]}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672]}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836]}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067]}
  kl_div:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/close: {failing: 26/4096, ulp: 9.89, at: [0.007476806640625, 0.0074462890625]}
        float16/edges/specials: {failing: 2/361, ulp: 3.29, at: [3.0, 2.0]}
        float16/values/binades: {failing: 83/4096, ulp: 105, at: [2.564453125, 2.244140625]}
        float16/values/close: {failing: 1449/4096, ulp: 175, at: [40.53125, 47.09375]}
        float16/values/everyday: {failing: 592/4096, ulp: 26.4, at: [0.005168914794921875, 0.0020599365234375]}
        float16/values/extreme-ratios: {failing: 297/4096, ulp: 131, at: [129.5, 109.375]}
        float32/values/binades: {failing: 5/4096, ulp: 158, at: [0.016933072358369827, 0.019648326560854912]}
        float32/values/close: {failing: 1202/4096, ulp: 1.48e+06, at: [1.6391339302062988, 1.638537049293518]}
        float32/values/dense: {failing: 19/8192, ulp: 32.9, at: [0.00021808718156535178, 8.05115996627137e-05]}
        float32/values/everyday: {failing: 6/4096, ulp: 20.2, at: [0.0044478378258645535, 0.0016786673804745078]}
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
        float16/values/binades: {failing: 10/4096, ulp: 11300, at: [3056.0, 3214.0]}
        float16/values/close: {failing: 516/4096, ulp: 2.94e+07, at: [299.25, 299.0]}
        float16/values/extreme-ratios: {failing: 30/4096, ulp: 17800, at: [10.5859375, 10.46875]}
        float32/values/binades: {failing: 1/4096, ulp: 3.15e+06, at: [7.338809131399944e-38, 2.3946349449129e-38]}
        float32/values/close: {failing: 450/4096, ulp: 1.98e+15, at: [0.0032869610004127026, 0.003286961233243346]}
        float32/values/extreme-ratios: {failing: 1/4096, ulp: 1.77e+06, at: [5.621362599500034e-38, 1.8934015544817812e-38]}
        float64/values/close: {failing: 846/4096, ulp: 2.44e+32, at: [18.97740804634401, 18.977408046344014]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        bfloat16/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf]}
        bfloat16/values/binades: {failing: 14/4096, ulp: inf, at: [4.2036835366697964e+37, 6560.0]}
        bfloat16/values/extreme-ratios: {failing: 42/4096, ulp: inf, at: [2.339441272581452e+38, 22.75]}
        float16/edges/specials: {failing: 43/361, ulp: inf, at: [1.0, inf]}
        float16/edges/table: {failing: 2/83, ulp: inf, at: [1.0, inf]}
        float16/values/binades: {failing: 23/4096, ulp: inf, at: [26112.0, 13.8984375]}
        float16/values/extreme-ratios: {failing: 73/4096, ulp: inf, at: [41920.0, 11.3203125]}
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
        bfloat16/values/binades: {failing: 1/4096, ulp: 44.4, at: [4.2369142365644193e+36, 22937600.0]}
        bfloat16/values/extreme-ratios: {failing: 2/4096, ulp: 55.1, at: [4.1746066742620014e+36, 250609664.0]}
        float16/values/binades: {failing: 6/4096, ulp: inf, at: [8456.0, 410.75]}
        float16/values/extreme-ratios: {failing: 26/4096, ulp: inf, at: [7928.0, 250.25]}
        float32/values/extreme-ratios: {failing: 6/4096, ulp: inf, at: [4.333885704530078e+36, 4.633825281849977e+24]}
        float32/values/overflow: {failing: 6/1024, ulp: inf, at: [4.3623032618606945e+36, 2.0311725571206997e+33]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/close: {failing: 44/4096, ulp: 2040, at: [4.5078125, 4.57421875]}
        float16/values/extreme-ratios: {failing: 4/4096, ulp: 2000, at: [623.0, 575.0]}
        float32/values/close: {failing: 154/4096, ulp: 1.68e+07, at: [0.04444766417145729, 0.044438574463129044]}
        float64/values/close: {failing: 337/4096, ulp: 9e+15, at: [0.04965637910339217, 0.04965637910339059]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [9.183549615799121e-41, -inf]}
        float16/values/binades: {failing: 5/4096, ulp: 4.25, at: [3.2007694244384766e-05, 2.3245811462402344e-06]}
        float16/values/close: {failing: 58/4096, ulp: 993, at: [32.96875, 33.03125]}
        float16/values/extreme-ratios: {failing: 22/4096, ulp: 75.4, at: [2960.0, 5.960464477539062e-07]}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, -inf]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [5e-324, -inf]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 22/3414, ulp: 132000, at: [2.8006582260131836, 2.7869112491607666]}
        float32/agreement/iree-vmvx-wide: {failing: 21/7273, ulp: 1.68e+07, at: [87.46134185791016, 87.46136474609375]}
  log:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 88/4943, ulp: inf, at: [2.98802514923988e-39]}
  log10:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 67/4943, ulp: inf, at: [2.802596928649634e-45]}
  log1p:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/below-a-third: {failing: 802/2048, ulp: 117, at: [0.007472601668883869]}
        float64/values/binades: {failing: 281/12288, ulp: 6.36e+14, at: [-4.127628522162923e-16]}
        float64/values/dense: {failing: 7396/16384, ulp: 32700, at: [2.3912167128048774e-05]}
        float64/values/everyday: {failing: 2/4096, ulp: 2.1, at: [-0.38359712785359185]}
        float64/values/small: {failing: 2000/2048, ulp: 16300, at: [4.759072476489984e-05]}
        float64/values/tiny: {failing: 1606/2048, ulp: 7.94e+14, at: [8.099754563525776e-16]}
        float64/values/very-small: {failing: 2048/2048, ulp: 2.67e+08, at: [3.470879693863398e-09]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 12/12288, ulp: 4.44e+15, at: [1.1280485304875237e-16]}
        float64/values/tiny: {failing: 143/2048, ulp: 4.43e+15, at: [1.1300263417484018e-16]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5673/12288, ulp: 9.01e+15, at: [1.3176198148255922e-82]}
        float64/values/tiny: {failing: 299/2048, ulp: 9.01e+15, at: [-6.938723625374568e-18]}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [-0.0]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-core: {failing: 1135/13654, ulp: 9.01e+15, at: [-6.938723625374568e-18]}
        float64/agreement/iree-vmvx-wide: {failing: 818/5625, ulp: 9.01e+15, at: [1.3176198148255922e-82]}
  log2:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 85/4943, ulp: inf, at: [6.059214559740509e-42]}
  log_expit:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 9/12288, ulp: 1.01e+12, at: [29.56072053848115]}
        float64/values/dense: {failing: 919/16384, ulp: 7.87e+14, at: [34.74873391728477]}
        float64/values/everyday: {failing: 1188/4096, ulp: 16300, at: [9.723850974815676]}
        float64/values/large: {failing: 34/2048, ulp: 1.68e+14, at: [34.076715145461385]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 1/12288, ulp: 1.14e+15, at: [35.485069922087]}
        float64/values/dense: {failing: 16/16384, ulp: 4.16e+15, at: [36.661533939852696]}
        float64/values/large: {failing: 2/2048, ulp: 1.79e+15, at: [35.70943471208976]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 12/12288, ulp: 8.47e+15, at: [109.57936918936963]}
        float64/values/dense: {failing: 1250/16384, ulp: 9.01e+15, at: [212.7966838740105]}
        float64/values/large: {failing: 917/2048, ulp: 9.01e+15, at: [436.68328098119827]}
        float64/values/last-stretch: {failing: 159/2048, ulp: 8.97e+15, at: [707.0151045863373]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 1241/7673, ulp: 9.01e+15, at: [436.68328098119827]}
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
        float16/values/binades: {failing: 16/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]]}
        float16/values/dominant: {failing: 15/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]]}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]]}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]]}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]]}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/dominant: {failing: 2/512, ulp: 59.2, at: [[-38.75, -15.5625, 0.0]]}
        float16/values/binades: {failing: 7/512, ulp: 866, at: [[-0.005191802978515625, -0.0001983642578125, 8.171875]]}
        float16/values/dominant: {failing: 17/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]]}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]]}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 5/512, ulp: 193, at: [[34.25, 1.2223608791828156e-08, -2.1296530083834254e+32]]}
        bfloat16/values/dominant: {failing: 78/512, ulp: 256, at: [[-648.0, 0.0, -22.875]]}
        float16/values/binades: {failing: 6/512, ulp: 2040, at: [[-211.25, 0.5498046875, 8.1796875]]}
        float16/values/dominant: {failing: 23/512, ulp: 2040, at: [[-35.65625, 0.0, -7.6328125]]}
        float32/values/binades: {failing: 3/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]]}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]]}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/binades: {failing: 15/512, ulp: 612, at: [[0.18798828125, -8352.0, -10.03125]]}
        float16/values/dominant: {failing: 37/512, ulp: 1050, at: [[-48.5625, -240.375, -58.25]]}
        float32/values/binades: {failing: 2/512, ulp: 1.56e+07, at: [[1.1722217583887033e-38, 30.57705307006836, -8.078430996192462e-39]]}
  logaddexp:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 2/4096, ulp: 2.53e+06, at: [-6.98588836817519e-146, -356.0901978709972]}
        float64/values/dense: {failing: 354/12288, ulp: 2760, at: [-0.0011053222841821673, -6.640012161065844]}
        float64/values/everyday: {failing: 4/4096, ulp: 60, at: [-8.894313560944223, 0.013107255512188942]}
        float64/values/tail: {failing: 660/2048, ulp: 5.93e+14, at: [0.0, -35.41854155008935]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 2/4096, ulp: 7.42e+15, at: [-65.3500615515455, -1.1816439649224845e-164]}
        float64/values/tail: {failing: 14/2048, ulp: 4.5e+15, at: [0.0, -36.73542596632517]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/tail: {failing: 906/2048, ulp: 9.01e+15, at: [0.0, -234.28424860268365]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 986/9266, ulp: 9.01e+15, at: [0.0, -234.28424860268365]}
  logit:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 379/4096, ulp: 135, at: [0.498291015625]}
        float16/values/exhaustive: {failing: 306/63488, ulp: 135, at: [0.498291015625]}
        float16/values/near-a-half: {failing: 1230/2048, ulp: 135, at: [0.498291015625]}
        float32/values/binades: {failing: 1/12288, ulp: 19, at: [0.49469730257987976]}
        float32/values/dense: {failing: 9/16384, ulp: 1420, at: [0.5000507831573486]}
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363]}
        float32/values/near-a-half: {failing: 1398/2048, ulp: 1.05e+06, at: [0.4999997913837433]}
        float64/values/dense: {failing: 13/16384, ulp: 95.5, at: [0.5001982911421448]}
        float64/values/everyday: {failing: 42/4096, ulp: 674, at: [0.4997320754599828]}
        float64/values/near-a-half: {failing: 1792/2048, ulp: 5.63e+14, at: [0.4999999999999996]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 3/4096, ulp: 513, at: [0.499755859375]}
        float16/values/exhaustive: {failing: 2/63488, ulp: 513, at: [0.499755859375]}
        float16/values/near-a-half: {failing: 160/2048, ulp: 513, at: [0.499755859375]}
        float32/values/near-a-half: {failing: 44/2048, ulp: 4.2e+06, at: [0.4999999701976776]}
        float64/values/near-a-half: {failing: 26/2048, ulp: 2.26e+15, at: [0.49999999999999994]}
  logsumexp:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/dominant: {failing: 8/512, ulp: 17.1, at: [[0.0, -30.75, -14.625]]}
        float16/values/binades: {failing: 8/512, ulp: 177, at: [[-467.0, -4.55859375, -0.0086517333984375]]}
        float16/values/dominant: {failing: 16/512, ulp: 154, at: [[-209.375, -6.31640625, 0.0]]}
        float16/values/near-zero: {failing: 2/1024, ulp: 2.82, at: [[-0.2802734375, -0.77392578125, -2.900390625, -0.994140625]]}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]]}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]]}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]]}
        bfloat16/values/dominant: {failing: 6/512, ulp: 90, at: [[-16.375, 0.0, -77.5]]}
        float16/values/binades: {failing: 1/512, ulp: 120, at: [[0.0017957687377929688, -6.02734375, -1002.5]]}
        float16/values/dominant: {failing: 20/512, ulp: 920, at: [[-10.5546875, 0.0, -7.578125]]}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]]}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]]}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/dominant: {failing: 76/512, ulp: 256, at: [[0.0, -30.5, -400.0]]}
        float16/values/dominant: {failing: 17/512, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]]}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]]}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/dominant: {failing: 28/512, ulp: 986, at: [[-9.7421875, -797.5, 0.0]]}
  mish:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 401/63488, ulp: 7.8, at: [-14.9296875]}
        float64/values/binades: {failing: 9/12288, ulp: 1.3e+11, at: [-27.454909582919612]}
        float64/values/dense: {failing: 926/16384, ulp: 6.22e+14, at: [-34.863957921371075]}
        float64/values/everyday: {failing: 1218/4096, ulp: 20200, at: [-9.919252611264945]}
        float64/values/large: {failing: 33/2048, ulp: 1.3e+14, at: [-33.17821188934808]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 108/63488, ulp: 8.34, at: [-17.328125]}
        float64/values/dense: {failing: 18/16384, ulp: 4.89e+15, at: [-36.6848088079615]}
        float64/values/large: {failing: 3/2048, ulp: 2.18e+15, at: [-35.5954506960248]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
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
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 245, at: [-90.5]}
        float32/values/binades: {failing: 1/12288, ulp: 9.98e+06, at: [-88.8782958984375]}
        float32/values/dense: {failing: 22/16384, ulp: 1.63e+07, at: [-89.08698272705078]}
        float32/values/large: {failing: 47/2048, ulp: 1.68e+07, at: [-87.65399932861328]}
        float32/values/last-stretch: {failing: 772/2048, ulp: 1.68e+07, at: [-89.75438690185547]}
        float64/values/binades: {failing: 13/12288, ulp: 7.41e+15, at: [-411.01281235590045]}
        float64/values/dense: {failing: 1254/16384, ulp: 9e+15, at: [-227.93010589951086]}
        float64/values/large: {failing: 927/2048, ulp: 9e+15, at: [-512.2372155938317]}
        float64/values/last-stretch: {failing: 907/2048, ulp: 9e+15, at: [-710.8050960864862]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 99/63488, ulp: 8.55, at: [-17.34375]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 1234/7929, ulp: 9e+15, at: [-512.2372155938317]}
  mod:
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 10/4096, ulp: 326, at: [3.7775987886801236e+32, -2.9938371747505135e-38]}
        float32/values/binades: {failing: 8/4096, ulp: 1.69e+07, at: [487422918656.0, -4.718495909586611e-38]}
        float64/values/binades: {failing: 2/4096, ulp: 9.81e+15, at: [5.928103795263515e+267, -9.685585023658082e-308]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 32/4096, ulp: 125, at: [-1.5875188686481e+17, 1.1479437019748901e-38]}
        float32/values/binades: {failing: 120/4096, ulp: 8.33e+06, at: [-5.037144885024984e-29, 1.1661006064368397e-38]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 45/6146, ulp: inf, at: [49801674752.0, -3.4191682529525537e-43]}
        float64/agreement/iree-vmvx-wide: {failing: 1/6146, ulp: 3.02e+15, at: [2.2058796386044904e+221, -3.0598997364753964e-308]}
  poch:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 159/8192, ulp: 25.2, at: [28.375, 1.03125]}
        bfloat16/values/large-x: {failing: 8/4096, ulp: 23.2, at: [25.0, -1.78125]}
        bfloat16/values/near-zeros: {failing: 2/1024, ulp: 19, at: [-7.25, -1.015625]}
        bfloat16/values/negative: {failing: 21/2048, ulp: 23.7, at: [22.875, -2.28125]}
        bfloat16/values/whole-m: {failing: 4/2048, ulp: 16.7, at: [7.21875, 2.0]}
        float16/edges/specials: {failing: 3/361, ulp: 3.93, at: [6.103515625e-05, 6.103515625e-05]}
        float16/values/binades: {failing: 105/2048, ulp: 155, at: [-10.5078125, 0.3037109375]}
        float16/values/everyday: {failing: 58/8192, ulp: 25.5, at: [8.40625, 0.59814453125]}
        float16/values/near-zeros: {failing: 5/1024, ulp: 63.2, at: [-8.2109375, -2.1015625]}
        float16/values/negative: {failing: 3/2048, ulp: 96, at: [-7.765625, -2.748046875]}
        float16/values/small: {failing: 356/2048, ulp: 12.2, at: [0.00016427040100097656, 0.00016427040100097656]}
        float16/values/whole-m: {failing: 7/2048, ulp: 97.3, at: [-10.578125, 3.0]}
        float32/edges/specials: {failing: 6/361, ulp: 52, at: [1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 52/2048, ulp: 87.3, at: [-1.2933219156237154e-37, -5.402450762978048e-29]}
        float32/values/everyday: {failing: 113/8192, ulp: 236, at: [30.373014450073242, 0.1941157877445221]}
        float32/values/far-negative: {failing: 1/1024, ulp: 136, at: [-33.32649230957031, 0.005617030896246433]}
        float32/values/large-x: {failing: 13/4096, ulp: 310, at: [26.9913272857666, 0.1611679494380951]}
        float32/values/near-zeros: {failing: 1/1024, ulp: 46.3, at: [-14.32789134979248, 0.013150342740118504]}
        float32/values/negative: {failing: 15/2048, ulp: 179, at: [29.915748596191406, -0.5609654188156128]}
        float32/values/small: {failing: 42/2048, ulp: 31, at: [0.00010262266005156562, 0.8303428292274475]}
        float32/values/whole-m: {failing: 29/2048, ulp: 237, at: [-28.56297492980957, 1.0]}
        float64/edges/specials: {failing: 12/361, ulp: 248, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 230/2048, ulp: 720, at: [2.615953483322986e-280, 6.977731666448211e-281]}
        float64/values/everyday: {failing: 161/8192, ulp: 585, at: [49.30035868966309, 5.27361500056427]}
        float64/values/far-negative: {failing: 2/1024, ulp: 1270, at: [-160.65789240925648, -2.0227400044157635]}
        float64/values/large-x: {failing: 117/4096, ulp: 1250, at: [131.19198851802355, -0.4386939691016851]}
        float64/values/negative: {failing: 16/2048, ulp: 177, at: [26.786990784417597, 1.220828378322011]}
        float64/values/small: {failing: 45/2048, ulp: 26.4, at: [1.3915919055685004, 0.002217523308256706]}
        float64/values/whole-both: {failing: 3/512, ulp: 150, at: [20.0, 2.0]}
        float64/values/whole-m: {failing: 17/2048, ulp: 353, at: [-20.743826154234835, -9.0]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/everyday: {failing: 195/8192, ulp: 138, at: [26.75, 8.125]}
        bfloat16/values/large-x: {failing: 19/4096, ulp: 45.1, at: [33.25, -3.3125]}
        bfloat16/values/near-zeros: {failing: 6/1024, ulp: 71, at: [-7.1875, -2.96875]}
        bfloat16/values/negative: {failing: 30/2048, ulp: 52.8, at: [27.625, 5.53125]}
        bfloat16/values/whole-m: {failing: 24/2048, ulp: 108, at: [28.375, 5.0]}
        float16/values/near-zeros: {failing: 10/1024, ulp: 1070, at: [-9.1796875, -2.16796875]}
        float16/values/negative: {failing: 2/2048, ulp: 389, at: [-10.796875, 0.0535888671875]}
        float16/values/whole-m: {failing: 7/2048, ulp: 1540, at: [-8.3828125, -3.0]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 53/361, ulp: inf, at: [-1.0, 0.5]}
        bfloat16/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0]}
        bfloat16/values/binades: {failing: 901/2048, ulp: inf, at: [58.25, 2.390625]}
        bfloat16/values/everyday: {failing: 419/8192, ulp: inf, at: [38.0, 1.515625]}
        bfloat16/values/far-negative: {failing: 969/1024, ulp: inf, at: [-49.75, 1.4296875]}
        bfloat16/values/large-x: {failing: 4032/4096, ulp: inf, at: [54.0, 1.8515625]}
        bfloat16/values/near-zeros: {failing: 312/1024, ulp: inf, at: [-1.0, 1.828125]}
        bfloat16/values/negative: {failing: 81/2048, ulp: inf, at: [-13.0, -2.90625]}
        bfloat16/values/whole-both: {failing: 1/512, ulp: inf, at: [-2.0, 3.0]}
        float16/edges/specials: {failing: 57/361, ulp: inf, at: [-1.0, 0.5]}
        float16/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0]}
        float16/values/binades: {failing: 644/2048, ulp: inf, at: [14.859375, -2.705078125]}
        float16/values/everyday: {failing: 2005/8192, ulp: inf, at: [13.734375, 1.1435546875]}
        float16/values/far-negative: {failing: 1023/1024, ulp: inf, at: [-30.375, -1.5576171875]}
        float16/values/large-x: {failing: 4096/4096, ulp: inf, at: [26.625, 1.9541015625]}
        float16/values/near-zeros: {failing: 489/1024, ulp: inf, at: [-1.0, -1.3955078125]}
        float16/values/negative: {failing: 901/2048, ulp: inf, at: [11.59375, 1.564453125]}
        float16/values/whole-both: {failing: 106/512, ulp: inf, at: [-1.0, 3.0]}
        float16/values/whole-m: {failing: 1010/2048, ulp: inf, at: [14.9765625, 1.0]}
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
        bfloat16/values/binades: {failing: 5/2048, ulp: inf, at: [0.020751953125, -576.0]}
        bfloat16/values/everyday: {failing: 196/8192, ulp: inf, at: [34.5, 1.328125]}
        bfloat16/values/far-negative: {failing: 35/1024, ulp: inf, at: [-53.75, -1.3515625]}
        bfloat16/values/large-x: {failing: 3/4096, ulp: inf, at: [34.5, 2.828125]}
        bfloat16/values/near-zeros: {failing: 35/1024, ulp: inf, at: [-3.0625, -1.9453125]}
        bfloat16/values/negative: {failing: 239/2048, ulp: inf, at: [-6.8125, -2.203125]}
        bfloat16/values/whole-both: {failing: 5/512, ulp: inf, at: [17.0, 19.0]}
        bfloat16/values/whole-m: {failing: 166/2048, ulp: inf, at: [-1.015625, -5.0]}
        float16/values/binades: {failing: 6/2048, ulp: inf, at: [0.01062774658203125, 9.640625]}
        float16/values/everyday: {failing: 475/8192, ulp: inf, at: [7.90234375, 1.7919921875]}
        float16/values/near-zeros: {failing: 46/1024, ulp: inf, at: [-11.6875, 1.0390625]}
        float16/values/negative: {failing: 23/2048, ulp: inf, at: [6.3203125, 3.7890625]}
        float16/values/whole-both: {failing: 7/512, ulp: inf, at: [7.0, 4.0]}
        float16/values/whole-m: {failing: 37/2048, ulp: inf, at: [7.9296875, 2.0]}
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
        bfloat16/values/far-negative: {failing: 2/1024, ulp: 207, at: [-33.75, -2.90625]}
        bfloat16/values/large-x: {failing: 4/4096, ulp: 236, at: [35.5, -1.59375]}
        bfloat16/values/negative: {failing: 25/2048, ulp: 255, at: [-20.5, -15.3125]}
        bfloat16/values/whole-m: {failing: 15/2048, ulp: 253, at: [-28.625, -6.0]}
        float16/values/binades: {failing: 1/2048, ulp: 1980, at: [12.4921875, -3.607421875]}
        float16/values/near-zeros: {failing: 36/1024, ulp: 2050, at: [-11.3046875, -1.33203125]}
        float16/values/negative: {failing: 11/2048, ulp: 1980, at: [11.9296875, -3.37109375]}
        float16/values/whole-both: {failing: 2/512, ulp: 1670, at: [11.0, -4.0]}
        float16/values/whole-m: {failing: 22/2048, ulp: 1980, at: [9.296875, -1.0]}
        float32/values/far-negative: {failing: 3/1024, ulp: 1.61e+07, at: [-33.70058822631836, -1.1457611322402954]}
        float32/values/large-x: {failing: 1/4096, ulp: 1.46e+07, at: [35.81996154785156, -2.1984403133392334]}
        float32/values/negative: {failing: 120/2048, ulp: 1.67e+07, at: [-22.426334381103516, -16.583171844482422]}
        float32/values/whole-m: {failing: 26/2048, ulp: 1.68e+07, at: [-28.08007049560547, -7.0]}
        float64/values/far-negative: {failing: 1/1024, ulp: 7.53e+15, at: [-169.1978871654225, -2.1207970949914294]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 9.183549615799121e-41]}
        bfloat16/values/binades: {failing: 11/2048, ulp: inf, at: [3568.0, 6.06114274642742e-39]}
        float16/edges/specials: {failing: 33/361, ulp: inf, at: [5.960464477539063e-08, -1.0]}
        float16/values/binades: {failing: 413/2048, ulp: inf, at: [-122.0, -4.9233436584472656e-05]}
        float16/values/near-zeros: {failing: 23/1024, ulp: 1840, at: [-11.0234375, -2.802734375]}
        float16/values/negative: {failing: 24/2048, ulp: 1250, at: [-7.69921875, -4.41796875]}
        float16/values/whole-both: {failing: 8/512, ulp: 555, at: [11.0, -5.0]}
        float16/values/whole-m: {failing: 46/2048, ulp: 926, at: [-9.15625, -4.0]}
        float32/values/binades: {failing: 6/2048, ulp: inf, at: [1.1740608224932832e-38, 52402.3125]}
  polygamma:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/tiny-negative: {failing: 11/2048, ulp: 12, at: [0.0, -3.390014171600342e-07]}
        float16/values/tiny-negative: {failing: 11/2048, ulp: 4.53, at: [0.0, -1.5497207641601562e-05]}
        float32/values/binades: {failing: 183/4096, ulp: 197, at: [5.0, 2566645.5]}
        float32/values/high-n: {failing: 12/2048, ulp: 363000, at: [30.0, 15.313063621520996]}
        float32/values/tiny-negative: {failing: 72/2048, ulp: 1.12e+06, at: [0.0, -3.111467776761856e-07]}
        float64/values/binades: {failing: 974/4096, ulp: 819, at: [2.0, 1.4844426917178447e-97]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 256, at: [0.0, -1.1754943508222875e-38]}
        bfloat16/values/high-n: {failing: 6/2048, ulp: 34.5, at: [12.0, 828.0]}
        bfloat16/values/tiny-negative: {failing: 522/2048, ulp: 437, at: [0.0, -1.5599653124809265e-08]}
        float16/values/high-n: {failing: 7/2048, ulp: 45.5, at: [30.0, 15.9140625]}
        float32/edges/specials: {failing: 2/361, ulp: 1.68e+07, at: [0.0, -1.1754943508222875e-38]}
        float32/values/high-n: {failing: 21/2048, ulp: 2.19e+06, at: [12.0, 830.2113037109375]}
        float32/values/tiny-negative: {failing: 472/2048, ulp: 2.88e+07, at: [0.0, -1.5502809702638842e-08]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 6/361, ulp: inf, at: [1.0, -0.5]}
        bfloat16/values/high-n: {failing: 429/2048, ulp: inf, at: [100.0, 3.4375]}
        bfloat16/values/huge-negative: {failing: 19/1024, ulp: inf, at: [1.0, -44.5]}
        bfloat16/values/near-poles: {failing: 1056/2048, ulp: inf, at: [1.0, -1.0078125]}
        bfloat16/values/negative: {failing: 1353/2048, ulp: inf, at: [1.0, -1.2890625]}
        bfloat16/values/tiny-negative: {failing: 1303/2048, ulp: inf, at: [1.0, -0.921875]}
        float16/edges/specials: {failing: 8/361, ulp: inf, at: [1.0, -0.5]}
        float16/values/high-n: {failing: 451/2048, ulp: inf, at: [100.0, 3.212890625]}
        float16/values/huge-negative: {failing: 239/1024, ulp: inf, at: [1.0, -57.25]}
        float16/values/near-poles: {failing: 1279/2048, ulp: inf, at: [1.0, -1.9970703125]}
        float16/values/negative: {failing: 1511/2048, ulp: inf, at: [1.0, -1.6455078125]}
        float16/values/tiny-negative: {failing: 1101/2048, ulp: inf, at: [1.0, -0.80322265625]}
        float32/edges/specials: {failing: 6/361, ulp: inf, at: [1.0, -0.5]}
        float32/values/high-n: {failing: 446/2048, ulp: inf, at: [100.0, 2.622241973876953]}
        float32/values/huge-negative: {failing: 253/1024, ulp: inf, at: [1.0, -55.00846481323242]}
        float32/values/near-poles: {failing: 1465/2048, ulp: inf, at: [1.0, -1.9999996423721313]}
        float32/values/negative: {failing: 1536/2048, ulp: inf, at: [1.0, -1.4472078084945679]}
        float32/values/paddle-normal: {failing: 1016/2048, ulp: inf, at: [1.0, -1.2923511266708374]}
        float32/values/tiny-negative: {failing: 1157/2048, ulp: inf, at: [1.0, -0.839242160320282]}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [1.0, -0.5]}
        float64/values/huge-negative: {failing: 680/1024, ulp: inf, at: [1.0, -47.55435575122874]}
        float64/values/near-poles: {failing: 1504/2048, ulp: inf, at: [1.0, -1.0000374657134246]}
        float64/values/negative: {failing: 1536/2048, ulp: inf, at: [1.0, -1.8299483220480894]}
        float64/values/paddle-normal: {failing: 1058/2048, ulp: inf, at: [1.0, -1.2347359461861496]}
        float64/values/tiny-negative: {failing: 1306/2048, ulp: inf, at: [1.0, -0.7506078730262299]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 4/4096, ulp: 214, at: [2.0, 7.133701809754866e+18]}
        bfloat16/values/high-n: {failing: 173/2048, ulp: 256, at: [30.0, 29.5]}
        float32/values/binades: {failing: 9/4096, ulp: 1.6e+07, at: [5.0, 55735356.0]}
        float32/values/high-n: {failing: 191/2048, ulp: 1.67e+07, at: [30.0, 22.4598331451416]}
        float64/values/binades: {failing: 1/4096, ulp: 8.08e+15, at: [5.0, 3.273409804026175e+61]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 1/361, ulp: inf, at: [2.0, -5.960464477539063e-08]}
        float16/values/high-n: {failing: 9/2048, ulp: 42.1, at: [30.0, 16.953125]}
        float16/values/tiny-negative: {failing: 264/2048, ulp: inf, at: [2.0, -5.352497100830078e-05]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 3822/14360, ulp: inf, at: [1.0, -0.09581588208675385]}
        float32/agreement/iree-vmvx-wide: {failing: 4965/10582, ulp: inf, at: [1.0, -1.4472078084945679]}
  power:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 1/361, ulp: 4.51, at: [65504.0, 0.5]}
        float16/values/any-base: {failing: 109/2048, ulp: 11, at: [7.450580596923828e-06, -0.701171875]}
        float16/values/binades: {failing: 14/4096, ulp: 7.86, at: [3308.0, -0.86474609375]}
        float16/values/everyday: {failing: 261/4096, ulp: 12.1, at: [10.3671875, 4.703125]}
        float16/values/halves: {failing: 29/1024, ulp: 8.33, at: [62.6875, 1.5]}
        float16/values/integer-powers: {failing: 59/2048, ulp: 11.5, at: [2.70703125, 9.0]}
        float16/values/large-results: {failing: 148/2048, ulp: 13.2, at: [1.662109375, 17.421875]}
        float32/edges/specials: {failing: 1/361, ulp: 26, at: [1.1754943508222875e-38, -1.0]}
        float32/values/any-base: {failing: 338/2048, ulp: 103, at: [3.508652601325257e+34, 1.1038976907730103]}
        float32/values/binades: {failing: 4/4096, ulp: 67.3, at: [4.671229009820779e+22, 1.2710490226745605]}
        float32/values/dense: {failing: 240/8192, ulp: 110, at: [164.15830993652344, -14.540179252624512]}
        float32/values/everyday: {failing: 16/4096, ulp: 26, at: [82.81869506835938, 4.392825603485107]}
        float32/values/halves: {failing: 161/1024, ulp: 86.1, at: [1.0982619341239174e-23, 1.5]}
        float32/values/integer-powers: {failing: 23/2048, ulp: 31.1, at: [7.672069072723389, -12.0]}
        float32/values/large-results: {failing: 572/2048, ulp: 110, at: [2.9251108169555664, 62.630165100097656]}
        float32/values/near-one: {failing: 56/2048, ulp: 76.3, at: [1.0007404088974, 90648.4296875]}
        float64/edges/specials: {failing: 7/361, ulp: 213, at: [1.7976931348623157e+308, 1.0]}
        float64/values/any-base: {failing: 1318/2048, ulp: 968, at: [1.8015800825035874e-230, -1.1542420564998228]}
        float64/values/binades: {failing: 3/4096, ulp: 279, at: [1.6705641450071267e-258, -0.6290179666695974]}
        float64/values/dense: {failing: 273/8192, ulp: 87.2, at: [0.0024912039746697572, -13.155929245580703]}
        float64/values/everyday: {failing: 11/4096, ulp: 26.3, at: [69.49657294078557, 4.5596844676633825]}
        float64/values/halves: {failing: 646/1024, ulp: 778, at: [3.935337980316555e-169, 1.5]}
        float64/values/integer-powers: {failing: 27/2048, ulp: 28.5, at: [9.663299121199415, 11.0]}
        float64/values/large-results: {failing: 1344/2048, ulp: 892, at: [2.79422089289437, -681.5420532874639]}
        float64/values/near-one: {failing: 115/2048, ulp: 584, at: [1.0000000766130668, 8345378928.839779]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, -1.0]}
        bfloat16/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, -3.0]}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, -1.0]}
        float16/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, -3.0]}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, -1.0]}
        float32/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, -3.0]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, -1.0]}
        float64/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, -3.0]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 99/361, ulp: inf, at: [-1.0, 1.0]}
        bfloat16/edges/table: {failing: 16/23, ulp: inf, at: [0.0, 0.0]}
        bfloat16/values/binades: {failing: 924/4096, ulp: inf, at: [-0.1533203125, -4960.0]}
        bfloat16/values/integer-powers: {failing: 1024/2048, ulp: inf, at: [-1.8125, 1.0]}
        bfloat16/values/parity: {failing: 1007/1024, ulp: inf, at: [-1.0, 127.0]}
        float16/edges/specials: {failing: 113/361, ulp: inf, at: [-1.0, 1.0]}
        float16/edges/table: {failing: 16/23, ulp: inf, at: [0.0, 0.0]}
        float16/values/binades: {failing: 343/4096, ulp: inf, at: [-1.7412109375, -36.0]}
        float16/values/integer-powers: {failing: 1024/2048, ulp: inf, at: [-1.7255859375, 1.0]}
        float16/values/parity: {failing: 923/1024, ulp: inf, at: [-1.0, 128.0]}
        float32/edges/specials: {failing: 99/361, ulp: inf, at: [-1.0, 1.0]}
        float32/edges/table: {failing: 16/23, ulp: inf, at: [0.0, 0.0]}
        float32/values/binades: {failing: 719/4096, ulp: inf, at: [-0.37124356627464294, -8441215.0]}
        float32/values/integer-powers: {failing: 1024/2048, ulp: inf, at: [-1.4063223600387573, -1.0]}
        float32/values/parity: {failing: 845/1024, ulp: inf, at: [-1.0000001192092896, 128.0]}
        float64/edges/specials: {failing: 99/361, ulp: inf, at: [-1.0, 1.0]}
        float64/edges/table: {failing: 16/23, ulp: inf, at: [0.0, 0.0]}
        float64/values/binades: {failing: 918/4096, ulp: inf, at: [-428.5542961997434, -1.0820740511481957e+25]}
        float64/values/integer-powers: {failing: 1024/2048, ulp: inf, at: [-1.737250809398482, 1.0]}
        float64/values/parity: {failing: 514/1024, ulp: inf, at: [-1.0, 128.0]}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, 1.0]}
        bfloat16/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, 3.0]}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, 1.0]}
        float16/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, 3.0]}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, 1.0]}
        float32/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, 3.0]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [-0.0, 1.0]}
        float64/edges/table: {failing: 1/23, ulp: inf, at: [-0.0, 3.0]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 14/361, ulp: inf, at: [9.183549615799121e-41, 0.0]}
        bfloat16/values/binades: {failing: 2/4096, ulp: inf, at: [9.183549615799121e-40, 1.0010069081221042e-38]}
        bfloat16/values/subnormal: {failing: 255/512, ulp: inf, at: [9.459056104273095e-39, 8.081523661903227e-39]}
        float32/edges/specials: {failing: 14/361, ulp: inf, at: [1.401298464324817e-45, 0.0]}
        float32/values/binades: {failing: 12/4096, ulp: inf, at: [1.751445115501052e-39, 2.8154888745214225e-41]}
        float32/values/subnormal: {failing: 256/512, ulp: inf, at: [6.575919546386392e-39, -5.5076228465267956e-39]}
        float64/edges/specials: {failing: 14/361, ulp: inf, at: [5e-324, 0.0]}
        float64/values/binades: {failing: 2/4096, ulp: inf, at: [2e-323, -2.023949720224e-312]}
        float64/values/subnormal: {failing: 256/512, ulp: inf, at: [5.122068305534267e-309, 4.3683232698518e-310]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 1024/3414, ulp: inf, at: [-1.6870280504226685, -7.0]}
        float32/agreement/iree-vmvx-wide: {failing: 1477/11709, ulp: inf, at: [-2.4499807152876867e+23, 8.58706813700212e+34]}
        float64/agreement/iree-vmvx-core: {failing: 1024/3414, ulp: inf, at: [-5.649464445813505, 1.0]}
        float64/agreement/iree-vmvx-wide: {failing: 1150/11709, ulp: inf, at: [-1.8122201338951576e+242, -1.0885592411642345e+187]}
  random_gamma_grad:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 7, at: [1.1754943508222875e-38, 2.0]}
        bfloat16/values/binades: {failing: 19/4096, ulp: 23.5, at: [2.9467566853106586e+25, 2.757862025995873e+24]}
        bfloat16/values/everyday: {failing: 2/4096, ulp: 10.3, at: [49.75, 2.9375]}
        bfloat16/values/tiny-a: {failing: 1/2048, ulp: 2.8, at: [3.0673055716769065e-38, 2.890625]}
        float16/values/binades: {failing: 179/4096, ulp: 196, at: [5804.0, 557.0]}
        float16/values/lower-tail: {failing: 27/4096, ulp: 8.01, at: [20.6875, 0.098876953125]}
        float32/edges/specials: {failing: 2/361, ulp: 459000, at: [1.1754943508222875e-38, 2.0]}
        float32/values/binades: {failing: 142/4096, ulp: 1.45e+06, at: [9.850017790978722e+28, 8.872055714432361e+27]}
        float32/values/everyday: {failing: 22/4096, ulp: 592000, at: [46.17955780029297, 2.481848955154419]}
        float32/values/lower-tail: {failing: 110/4096, ulp: 24300, at: [34.28517532348633, 0.09602334350347519]}
        float32/values/ridge: {failing: 190/256, ulp: 449000, at: [912217.3125, 912430.1875]}
        float32/values/tiny-a: {failing: 4/2048, ulp: 66500, at: [1.9760606476461413e-37, 5.464101791381836]}
        float32/values/upper-tail: {failing: 32/1024, ulp: 288, at: [8.618768692016602, 138.05477905273438]}
        float64/edges/specials: {failing: 3/361, ulp: 2.47e+14, at: [2.2250738585072014e-308, 2.0]}
        float64/values/binades: {failing: 55/4096, ulp: 5.26e+14, at: [1.3452432543524802e+81, 9.642445105865519e+79]}
        float64/values/everyday: {failing: 160/4096, ulp: 344, at: [1.4726190624125568, 1.772092201972085]}
        float64/values/lower-tail: {failing: 36/4096, ulp: 1.63e+12, at: [307.597922324819, 0.09070313143552478]}
        float64/values/ridge: {failing: 221/256, ulp: 2.56e+12, at: [659128.2677059699, 692769.5812810379]}
        float64/values/tiny-a: {failing: 11/2048, ulp: 42.8, at: [1.1257918054056419e-142, 1.2095716329891473]}
        float64/values/upper-tail: {failing: 333/1024, ulp: 4.97e+08, at: [9.166487593813741, 871.1543089623092]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 21/4096, ulp: 250, at: [504658657280.0, 496068722688.0]}
        float16/values/binades: {failing: 63/4096, ulp: 1810, at: [39936.0, 36704.0]}
        float32/values/binades: {failing: 22/4096, ulp: 1.5e+07, at: [9.07885974844287e+33, 8.41985598586973e+33]}
        float32/values/ridge: {failing: 18/256, ulp: 1.63e+07, at: [751600.0625, 736843.25]}
        float64/values/binades: {failing: 4/4096, ulp: 5.07e+15, at: [2.6672498951009838e+240, 1.8240729889891143e+240]}
        float64/values/ridge: {failing: 4/256, ulp: 7.5e+15, at: [247020.38298766568, 218654.6753055991]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 4/4096, ulp: inf, at: [1.0052286718123426e+37, 1.237843571074703e+37]}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.1902894335179812e+38, 1.2115353589898543e+38]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 5/361, ulp: 182, at: [0.5, 3.3895313892515355e+38]}
        bfloat16/values/binades: {failing: 869/4096, ulp: 256, at: [1.1754943508222875e-38, 1.8984335389017964e+34]}
        float32/edges/specials: {failing: 5/361, ulp: 1.19e+07, at: [0.5, 3.4028234663852886e+38]}
        float32/values/binades: {failing: 756/4096, ulp: 1.68e+07, at: [24428.25390625, 1.480829677837106e+32]}
        float64/edges/specials: {failing: 5/361, ulp: 6.27e+15, at: [0.5, 1.7976931348623157e+308]}
        float64/values/binades: {failing: 856/4096, ulp: 9.01e+15, at: [1.3321884157396666e-256, 2.2259125081222844e+264]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 6/6060, ulp: 10500, at: [403290.6875, 403457.6875]}
  rel_entr:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/binades: {failing: 81/4096, ulp: 103, at: [7052.0, 6564.0]}
        float16/values/close: {failing: 1322/4096, ulp: 171, at: [0.008087158203125, 0.00829315185546875]}
        float16/values/everyday: {failing: 311/4096, ulp: 11.3, at: [0.0010766983032226562, 0.0002994537353515625]}
        float16/values/extreme-ratios: {failing: 245/4096, ulp: 108, at: [3664.0, 3738.0]}
        float32/edges/specials: {failing: 2/361, ulp: 90900, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 9/4096, ulp: 299, at: [2.8654333092799038e+32, 2.072639486446006e+32]}
        float32/values/close: {failing: 846/4096, ulp: 1.05e+06, at: [0.010542711243033409, 0.010542770847678185]}
        float32/values/extreme-ratios: {failing: 44/4096, ulp: 1290, at: [6.485361935662427e+25, 6.606146143002457e+25]}
        float32/values/overflow: {failing: 83/1024, ulp: 101, at: [1.0344467029601056e+36, 2.691089120971507e+36]}
        float64/edges/specials: {failing: 2/361, ulp: 6.1e+12, at: [2.2250738585072014e-308, 2.0]}
        float64/values/binades: {failing: 11/4096, ulp: 548, at: [2.224541877075843e+211, 1.5280576323796148e+211]}
        float64/values/close: {failing: 2036/4096, ulp: 6.34e+14, at: [800.5811175835363, 800.5811175835471]}
        float64/values/dense: {failing: 2/8192, ulp: 19.4, at: [2.9103857232266324e-05, 1.0528896689964847e-05]}
        float64/values/extreme-ratios: {failing: 51/4096, ulp: 587, at: [6.616747810011318e+261, 7.342461955591019e+261]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/close: {failing: 131/4096, ulp: 14400, at: [565.5, 566.0]}
        float16/values/extreme-ratios: {failing: 5/4096, ulp: 265, at: [187.75, 186.0]}
        float32/values/close: {failing: 105/4096, ulp: 1.18e+08, at: [0.012708060443401337, 0.012708061374723911]}
        float64/values/close: {failing: 96/4096, ulp: 6.31e+16, at: [986.7216068353391, 986.7216068353392]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 7/361, ulp: inf, at: [inf, 1.0]}
        bfloat16/edges/table: {failing: 1/81, ulp: inf, at: [inf, 1.0]}
        bfloat16/values/binades: {failing: 9/4096, ulp: inf, at: [1.2893511559113684e+38, 684032.0]}
        bfloat16/values/extreme-ratios: {failing: 35/4096, ulp: inf, at: [1.9805497137195247e+38, 122.0]}
        float16/edges/specials: {failing: 7/361, ulp: inf, at: [inf, 1.0]}
        float16/edges/table: {failing: 1/81, ulp: inf, at: [inf, 1.0]}
        float16/values/binades: {failing: 23/4096, ulp: inf, at: [36384.0, 7.54296875]}
        float16/values/extreme-ratios: {failing: 81/4096, ulp: inf, at: [47776.0, 4.4453125]}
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
        bfloat16/edges/specials: {failing: 19/361, ulp: inf, at: [1.0, nan]}
        bfloat16/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0]}
        float16/edges/specials: {failing: 21/361, ulp: inf, at: [1.0, nan]}
        float16/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0]}
        float32/edges/specials: {failing: 19/361, ulp: inf, at: [1.0, nan]}
        float32/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0]}
        float64/edges/specials: {failing: 19/361, ulp: inf, at: [1.0, nan]}
        float64/edges/table: {failing: 4/81, ulp: inf, at: [nan, 1.0]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 21.9, at: [4.943066609325156e+36, 2214592512.0]}
        bfloat16/values/extreme-ratios: {failing: 5/4096, ulp: 128, at: [5.483065482612778e+36, 1.770887431076117e+23]}
        float16/values/binades: {failing: 4/4096, ulp: inf, at: [7856.0, 2284.0]}
        float16/values/extreme-ratios: {failing: 17/4096, ulp: inf, at: [8984.0, 392.0]}
        float32/values/binades: {failing: 1/4096, ulp: 1.98e+06, at: [5.33283557615443e+36, 1859283845120.0]}
        float32/values/extreme-ratios: {failing: 3/4096, ulp: inf, at: [4.4120588648323026e+36, 7.017554191537763e+24]}
        float32/values/overflow: {failing: 9/1024, ulp: inf, at: [4.151943616831121e+36, 1.6977719384229053e+33]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/close: {failing: 32/4096, ulp: 2050, at: [475.0, 475.25]}
        float16/values/extreme-ratios: {failing: 1/4096, ulp: 1540, at: [1770.0, 1776.0]}
        float32/values/close: {failing: 60/4096, ulp: 1.68e+07, at: [0.030422797426581383, 0.030422799289226532]}
        float64/values/close: {failing: 53/4096, ulp: 9.01e+15, at: [2.896489347196936, 2.8964893471969364]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan]}
        float16/values/binades: {failing: 2/4096, ulp: 3.95, at: [3.36766242980957e-05, 9.399652481079102e-05]}
        float16/values/close: {failing: 33/4096, ulp: 1030, at: [0.07135009765625, 0.0712890625]}
        float16/values/extreme-ratios: {failing: 10/4096, ulp: 3.91, at: [2.1159648895263672e-05, 1.4901161193847656e-06]}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [1.401298464324817e-45, nan]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [5e-324, nan]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 1/3414, ulp: 2050, at: [2.8544912338256836, 2.8512797355651855]}
        float32/agreement/iree-vmvx-wide: {failing: 21/7273, ulp: 8.39e+06, at: [0.0015863364096730947, 0.0015863366425037384]}
  rint:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 14/9785, ulp: inf, at: [-0.5]}
        float64/agreement/iree-vmvx-wide: {failing: 14/9785, ulp: inf, at: [-0.5]}
  rsqrt:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 81/4096, ulp: 1.33, at: [73.25]}
        float16/values/exhaustive: {failing: 366/63488, ulp: 1.33, at: [1.14453125]}
        float16/values/near-squares: {failing: 17/2048, ulp: 1.2, at: [1.0546875]}
  selu:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 1/63488, ulp: 2.03, at: [-0.0009937286376953125]}
        float64/values/binades: {failing: 134/12288, ulp: 7.42e+14, at: [-2.42848357613009e-16]}
        float64/values/dense: {failing: 2660/16384, ulp: 28600, at: [-1.5881871292389128e-05]}
        float64/values/small: {failing: 1504/2048, ulp: 2.94e+07, at: [-1.397348207995729e-08]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5/12288, ulp: 6.84e+15, at: [-6.307306406106104e-17]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: 7.92e+15, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.687690156287933e-67]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 422/6137, ulp: inf, at: [-3e-323]}
  silu:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 2/4096, ulp: 2.13, at: [-10.0]}
        float16/values/exhaustive: {failing: 20/63488, ulp: 3.14, at: [-10.859375]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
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
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 245, at: [-90.5]}
        float16/values/exhaustive: {failing: 143/63488, ulp: 2040, at: [-11.453125]}
        float32/values/binades: {failing: 2/12288, ulp: 1.47e+07, at: [-88.4878158569336]}
        float32/values/dense: {failing: 22/16384, ulp: 1.62e+07, at: [-89.79273223876953]}
        float32/values/large: {failing: 46/2048, ulp: 1.64e+07, at: [-91.17936706542969]}
        float32/values/last-stretch: {failing: 771/2048, ulp: 1.68e+07, at: [-88.35218048095703]}
        float64/values/dense: {failing: 3/16384, ulp: 7.45e+15, at: [-713.7708708894597]}
        float64/values/large: {failing: 9/2048, ulp: 7.83e+15, at: [-710.2512798190684]}
        float64/values/last-stretch: {failing: 748/2048, ulp: 8.99e+15, at: [-712.8883362537497]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 670/63488, ulp: 1020, at: [-12.2109375]}
  sin:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 1201/65280, ulp: 23.5, at: [1875968.0]}
        bfloat16/values/large: {failing: 132/2048, ulp: 22.3, at: [-25952256.0]}
        bfloat16/values/near-zeros: {failing: 1/2048, ulp: 2.87, at: [6368.0]}
        float16/values/exhaustive: {failing: 2241/63488, ulp: 172, at: [23408.0]}
        float16/values/large: {failing: 502/2048, ulp: 129, at: [17728.0]}
        float16/values/near-zeros: {failing: 74/2048, ulp: 18.5, at: [-4992.0]}
        float32/edges/specials: {failing: 1/19, ulp: 5.58, at: [-3.0]}
        float32/values/binades: {failing: 1212/12288, ulp: 1.44e+06, at: [5858286.0]}
        float32/values/dense: {failing: 8657/16384, ulp: 941000, at: [3936.414306640625]}
        float32/values/everyday: {failing: 1091/4096, ulp: 48100, at: [6.283226490020752]}
        float32/values/far-zeros: {failing: 991/2048, ulp: 1.4e+06, at: [6059093.5]}
        float32/values/large: {failing: 436/2048, ulp: 1.47e+06, at: [9361257.0]}
        float32/values/near-zeros: {failing: 1026/2048, ulp: 1.48e+06, at: [-1539.380859375]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 17913/65280, ulp: 5.47e+42, at: [491773755392.0]}
        bfloat16/values/large: {failing: 767/2048, ulp: 3.16e+41, at: [-476741369856.0]}
        float16/values/exhaustive: {failing: 54/63488, ulp: 923, at: [63168.0]}
        float16/values/large: {failing: 8/2048, ulp: 923, at: [-63168.0]}
        float16/values/near-zeros: {failing: 9/2048, ulp: 663, at: [2840.0]}
        float32/values/binades: {failing: 3093/12288, ulp: 8.34e+45, at: [-635584184320.0]}
        float32/values/dense: {failing: 1/16384, ulp: 1.04e+07, at: [-2701.769775390625]}
        float32/values/far-zeros: {failing: 1052/2048, ulp: 3.02e+09, at: [-3155905.75]}
        float32/values/large: {failing: 754/2048, ulp: 3.84e+46, at: [425668476928.0]}
        float32/values/near-zeros: {failing: 365/2048, ulp: 1.59e+10, at: [-2023.1856689453125]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [3.3895313892515355e+38]}
        bfloat16/values/exhaustive: {failing: 22626/65280, ulp: inf, at: [273804165120.0]}
        bfloat16/values/large: {failing: 865/2048, ulp: inf, at: [273804165120.0]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [3.4028234663852886e+38]}
        float32/values/binades: {failing: 3926/12288, ulp: inf, at: [464220618752.0]}
        float32/values/hardest: {failing: 4/4, ulp: inf, at: [7.729178919452902e+28]}
        float32/values/large: {failing: 858/2048, ulp: inf, at: [347440676864.0]}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 10/63488, ulp: 3, at: [-1.3709068298339844e-06]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 6262/9725, ulp: inf, at: [-5.168818221850063e+22]}
  sinc:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 980/65280, ulp: 25, at: [-2.0256265997886658e-08]}
        bfloat16/values/near-zeros: {failing: 210/2048, ulp: 15, at: [62.25]}
        float16/values/everyday: {failing: 187/4096, ulp: 3.47, at: [0.6943359375]}
        float16/values/exhaustive: {failing: 11953/63488, ulp: 198, at: [663.5]}
        float16/values/near-zeros: {failing: 777/2048, ulp: 195, at: [-19.921875]}
        float32/values/binades: {failing: 1060/12288, ulp: 1.67e+06, at: [-1.5689319354805775e-07]}
        float32/values/dense: {failing: 6967/16384, ulp: 505000, at: [-651.9988403320312]}
        float32/values/everyday: {failing: 47/4096, ulp: 2370, at: [-0.00022696898668073118]}
        float32/values/near-zeros: {failing: 1398/2048, ulp: 1.55e+06, at: [263.99993896484375]}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8]}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238]}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 7/19, ulp: inf, at: [1.0]}
        bfloat16/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        bfloat16/values/exhaustive: {failing: 21430/65280, ulp: inf, at: [1.0]}
        bfloat16/values/near-zeros: {failing: 1499/2048, ulp: inf, at: [2.0]}
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [1.0]}
        float16/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float16/values/exhaustive: {failing: 15134/63488, ulp: inf, at: [1.0]}
        float16/values/near-zeros: {failing: 1221/2048, ulp: inf, at: [1.0]}
        float32/edges/specials: {failing: 3/19, ulp: inf, at: [3.0]}
        float32/values/binades: {failing: 3058/12288, ulp: inf, at: [-128210.0]}
        float32/values/near-zeros: {failing: 644/2048, ulp: inf, at: [-3.0]}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float64/values/binades: {failing: 5684/12288, ulp: inf, at: [-1515843865344600.0]}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        bfloat16/values/exhaustive: {failing: 440/65280, ulp: inf, at: [1.089966956543631e+38]}
        float16/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float16/values/exhaustive: {failing: 3536/63488, ulp: inf, at: [20864.0]}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38]}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 22550/65280, ulp: inf, at: [89657442304.0]}
        float32/values/binades: {failing: 3909/12288, ulp: inf, at: [184991301632.0]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-core: {failing: 8/3414, ulp: 8330, at: [-3.000123977661133]}
        float32/agreement/iree-vmvx-wide: {failing: 3412/5625, ulp: inf, at: [5947819961614336.0]}
  sinh:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/binades: {failing: 144/12288, ulp: 23.8, at: [79.01547241210938]}
        float32/values/dense: {failing: 1923/16384, ulp: 24.4, at: [-75.54987335205078]}
        float32/values/everyday: {failing: 508/4096, ulp: 8.48, at: [9.004252433776855]}
        float32/values/large: {failing: 1602/2048, ulp: 24.4, at: [-56.1422233581543]}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.5, at: [88.0294418334961]}
        float32/values/overflow: {failing: 236/512, ulp: 24.3, at: [88.02306365966797]}
        float64/values/binades: {failing: 307/12288, ulp: 6.73e+14, at: [7.324854482396725e-16]}
        float64/values/dense: {failing: 9894/16384, ulp: 32800, at: [2.0639379740887146e-05]}
        float64/values/everyday: {failing: 25/4096, ulp: 78.9, at: [0.006809120145447878]}
        float64/values/large: {failing: 1894/2048, ulp: 495, at: [-528.1764655781532]}
        float64/values/last-stretch: {failing: 791/2048, ulp: 495, at: [-707.7018410266841]}
        float64/values/overflow: {failing: 252/512, ulp: 496, at: [710.4758503019423]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 11/12288, ulp: 4.21e+15, at: [-5.914681902946527e-17]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/overflow: {failing: 27/512, ulp: 19.9, at: [89.41598510742188]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 5673/12288, ulp: 9.01e+15, at: [-2.5133586935792003e-88]}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 842/8185, ulp: inf, at: [-1e-323]}
  softmax:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/everyday: {failing: 247/1024, ulp: 3.41, at: [[1.8271484375, 1.2451171875, -1.7880859375, -1.4853515625, -0.85107421875, -1.5625, -1.5859375, 0.312255859375, -1.5615234375, -0.33251953125]]}
        float16/values/long: {failing: 2/2, ulp: 3, at: []}
        float16/values/masked: {failing: 57/128, ulp: 3.08, at: [[0.47607421875, -0.85400390625, -inf, -1.7109375, -inf, -0.29052734375, 0.56689453125, -0.91162109375, -inf, -1.888671875, 1.87890625, 1.9794921875, -inf, -1.44140625, -inf, -0.58642578125, -0.97314453125, -inf, -0.59716796875, -inf, -inf, -inf, 0.374755859375, -inf, -inf, -1.611328125, -1.4013671875, 0.81201171875, -0.33642578125, -inf, -inf, -inf, -inf, -1.779296875, -0.994140625, -1.7001953125, -inf]]}
        float16/values/wide: {failing: 1/256, ulp: 2.04, at: [[-54.15625, -0.6845703125, -53.96875, 0.276611328125, 0.7861328125, -0.30615234375, -0.8984375, 0.058349609375]]}
        float32/values/long: {failing: 2/2, ulp: 38.7, at: []}
  softplus:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 10/12288, ulp: 5.56e+12, at: [-32.4050288371472]}
        float64/values/dense: {failing: 912/16384, ulp: 7.95e+14, at: [-36.13595441371127]}
        float64/values/everyday: {failing: 1194/4096, ulp: 15900, at: [-9.893205816458273]}
        float64/values/large: {failing: 35/2048, ulp: 4.25e+14, at: [-34.512526219341254]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/dense: {failing: 16/16384, ulp: 4.04e+15, at: [-36.63851222571273]}
        float64/values/large: {failing: 2/2048, ulp: 3.8e+15, at: [-36.591275567662535]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 13/12288, ulp: 8.51e+15, at: [-272.4647186131908]}
        float64/values/dense: {failing: 1249/16384, ulp: 9.01e+15, at: [-337.56286270274427]}
        float64/values/large: {failing: 917/2048, ulp: 9e+15, at: [-415.8893213228274]}
        float64/values/last-stretch: {failing: 159/2048, ulp: 9e+15, at: [-707.7045749290814]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 1224/9977, ulp: 9e+15, at: [-415.8893213228274]}
  softsign:
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
  spence:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/dense: {failing: 1/16384, ulp: 16.3, at: [0.49376076719898654]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/7, ulp: inf, at: [inf]}
        float32/values/binades: {failing: 45/12288, ulp: inf, at: [1.5682373303230194e+38]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 6/12288, ulp: inf, at: [4.880127755525255e+307]}
  tan:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 1123/65280, ulp: 24.1, at: [393216.0]}
        bfloat16/values/large: {failing: 134/2048, ulp: 22.6, at: [-1581056.0]}
        bfloat16/values/near-zeros: {failing: 12/2048, ulp: 4.71, at: [3184.0]}
        float16/edges/specials: {failing: 2/19, ulp: 9.84, at: [65504.0]}
        float16/values/exhaustive: {failing: 4362/63488, ulp: 172, at: [23408.0]}
        float16/values/large: {failing: 1019/2048, ulp: 152, at: [-37952.0]}
        float16/values/near-zeros: {failing: 132/2048, ulp: 84.4, at: [-6024.0]}
        float32/edges/specials: {failing: 1/19, ulp: 5.43, at: [-3.0]}
        float32/values/binades: {failing: 1183/12288, ulp: 1.55e+06, at: [1302177.125]}
        float32/values/dense: {failing: 9445/16384, ulp: 861000, at: [1800.133544921875]}
        float32/values/everyday: {failing: 2099/4096, ulp: 10900, at: [-7.853778839111328]}
        float32/values/large: {failing: 336/2048, ulp: 1.57e+06, at: [-413150.96875]}
        float32/values/near-zeros: {failing: 1278/2048, ulp: 1.57e+06, at: [-819.9554443359375]}
        float64/values/hardest: {failing: 2/4, ulp: 13.4, at: [5.319372648326541e+255]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 18381/65280, ulp: 6.8e+32, at: [-2.341805152028776e-38]}
        bfloat16/values/large: {failing: 850/2048, ulp: 1.07e+07, at: [-309237645312.0]}
        float16/values/exhaustive: {failing: 86/63488, ulp: 1540, at: [54304.0]}
        float16/values/large: {failing: 15/2048, ulp: 663, at: [-5680.0]}
        float16/values/near-zeros: {failing: 5/2048, ulp: 810, at: [887.5]}
        float32/values/binades: {failing: 3200/12288, ulp: 4.45e+37, at: [-2.1728494751463612e-38]}
        float32/values/far-zeros: {failing: 2048/2048, ulp: 4.77e+09, at: [4955997.5]}
        float32/values/large: {failing: 856/2048, ulp: 3.17e+12, at: [841227173888.0]}
        float32/values/near-zeros: {failing: 769/2048, ulp: 1.59e+10, at: [505.7964172363281]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [3.3895313892515355e+38]}
        bfloat16/values/exhaustive: {failing: 22352/65280, ulp: inf, at: [639950127104.0]}
        bfloat16/values/large: {failing: 819/2048, ulp: inf, at: [1069446856704.0]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [3.4028234663852886e+38]}
        float32/values/binades: {failing: 3858/12288, ulp: inf, at: [917514092544.0]}
        float32/values/hardest: {failing: 4/4, ulp: inf, at: [7.729178919452902e+28]}
        float32/values/large: {failing: 803/2048, ulp: inf, at: [1041979408384.0]}
    spurious-inf:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/values/exhaustive: {failing: 274/65280, ulp: inf, at: [273804165120.0]}
        bfloat16/values/large: {failing: 37/2048, ulp: inf, at: [534723428352.0]}
        float32/values/binades: {failing: 50/12288, ulp: inf, at: [245889253376.0]}
        float32/values/large: {failing: 53/2048, ulp: inf, at: [492575227904.0]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/near-zeros: {failing: 1/2048, ulp: 1.24e+07, at: [201.0619354248047]}
    sign-of-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/values/exhaustive: {failing: 10/63488, ulp: 3.01, at: [-5.358457565307617e-05]}
  xlog1py:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 79/4096, ulp: 4.45e+14, at: [-4.455640076022507e-168, 1.4156724911179977e-15]}
        float64/values/dense: {failing: 4172/12288, ulp: 49400, at: [-3209.979318485074, 1.79647882566592e-05]}
        float64/values/overflow: {failing: 5/1024, ulp: 96.8, at: [-1.4313433235399052e+306, 0.0011417900994900936]}
        float64/values/small-y: {failing: 90/2048, ulp: 7.41e+14, at: [0.012037771074999062, 1.0154611701943121e-15]}
    wrong-value:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/values/binades: {failing: 3/4096, ulp: 2.22e+15, at: [-1.506968738970729e+126, -1.728979862442794e-16]}
        float64/values/small-y: {failing: 3/2048, ulp: 2.52e+15, at: [-0.07348901179031274, 1.6938753663253986e-16]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 2.2250738585072014e-308]}
    spurious-zero:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/edges/specials: {failing: 12/361, ulp: 9.01e+15, at: [1.7976931348623157e+308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 1354/4096, ulp: 9.01e+15, at: [-1.0182278544279754e+103, 2.4788560708687853e-132]}
        float64/values/small-y: {failing: 1949/2048, ulp: 9.01e+15, at: [-1.4421024393457373, 1.5710744119029342e-218]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float64/agreement/iree-vmvx-wide: {failing: 2517/8754, ulp: inf, at: [1.054661813917676e-306, -4.1353397048307874e-100]}
  xlogy:
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/agreement/iree-vmvx-wide: {failing: 161/7955, ulp: inf, at: [1.4902118082793285e+27, 9.80908925027372e-45]}
  zeta:
    inaccurate:
      seen: iree-base-compiler 3.14.0
      cells:
        float32/values/large-q: {failing: 6/2048, ulp: 621000, at: [11.860939025878906, 1891.0252685546875]}
        float64/values/large-q: {failing: 1/2048, ulp: 507000, at: [24.98976424456352, 2252187014714.5566]}
    spurious-nan:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/edges/specials: {failing: 18/361, ulp: inf, at: [2.0, -0.5]}
        bfloat16/values/binades: {failing: 2811/4096, ulp: inf, at: [126464.0, 2.375]}
        bfloat16/values/negative-q: {failing: 1881/2048, ulp: inf, at: [2.0, -1.6953125]}
        float16/edges/specials: {failing: 18/361, ulp: inf, at: [2.0, -0.5]}
        float16/values/binades: {failing: 510/4096, ulp: inf, at: [7332.0, 1.3681640625]}
        float16/values/negative-q: {failing: 2029/2048, ulp: inf, at: [3.0, -1.5146484375]}
        float32/edges/specials: {failing: 18/361, ulp: inf, at: [2.0, -0.5]}
        float32/values/binades: {failing: 2354/4096, ulp: inf, at: [16256.7041015625, 0.32064592838287354]}
        float32/values/negative-q: {failing: 2048/2048, ulp: inf, at: [2.0, -1.6946181058883667]}
        float64/edges/specials: {failing: 18/361, ulp: inf, at: [2.0, -0.5]}
        float64/values/binades: {failing: 2936/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187]}
        float64/values/negative-q: {failing: 2048/2048, ulp: inf, at: [3.0, -1.9576610080770884]}
    subnormal:
      seen: iree-base-compiler 3.14.0
      cells:
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [3.0, -5.960464477539063e-08]}
    disagrees:
      seen: iree-base-compiler 3.14.0
      cells:
        bfloat16/agreement/iree-vmvx-wide: {failing: 1881/7510, ulp: inf, at: [10.0, -5.96875]}
        float32/agreement/iree-vmvx-core: {failing: 1/12288, ulp: 3200, at: [37.29794692993164, 8.468955993652344]}
        float32/agreement/iree-vmvx-wide: {failing: 2048/7510, ulp: inf, at: [8.0, -21.488618850708008]}
        float64/agreement/iree-vmvx-wide: {failing: 2048/7510, ulp: inf, at: [5.0, -14.326860468574111]}
