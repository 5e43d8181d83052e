# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
format: 1
backend: tf-xla
device: cpu
instruction_sets: ["AVX2"]
ops:
  arcsin:
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/exhaustive: {failing: 252/65280, ulp: 255, at: [2.341805152028776e-38]}
        float32/values/binades: {failing: 45/12288, ulp: 1.68e+07, at: [-2.3435825590009255e-38]}
        float64/values/binades: {failing: 6/12288, ulp: 8.29e+15, at: [-4.093256214602051e-308]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/agreement/tf-wide: {failing: 8/3345, ulp: 233, at: [-2.1397670604811952e-38]}
        float32/agreement/tf-wide: {failing: 5/4943, ulp: 1.59e+07, at: [-2.2166415935848225e-38]}
        float64/agreement/tf-wide: {failing: 2/4943, ulp: 8.09e+15, at: [3.994472237179613e-308]}
  arctan:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/shapes/lengths: {failing: 1/9, ulp: 5.17, at: [0.0009660730720497668]}
  arctan2:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1437, ulp: 16400, at: [-3.6254506822404893e-19, -1.197050707605706e-20]}
        float32/gradients/forward-y-wide: {failing: 1/1437, ulp: 17400, at: [-3.6254506822404893e-19, -1.197050707605706e-20]}
        float32/gradients/reverse-x-wide: {failing: 1/1437, ulp: 16400, at: [-3.6254506822404893e-19, -1.197050707605706e-20]}
        float32/gradients/reverse-y-wide: {failing: 2/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19]}
        float64/gradients/reverse-y-wide: {failing: 1/1437, ulp: 1.96e+12, at: [8.522505996041485e-156, 5.312305508490629e-154]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/forward-x-wide: {failing: 1/1437, ulp: inf, at: [-2.856298235192757e-308, -1.4274119623915402e-306]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
        float32/gradients/forward-y-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
        float32/gradients/reverse-x-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
        float32/gradients/reverse-y-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
        float64/gradients/forward-x-wide: {failing: 79/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156]}
        float64/gradients/forward-y-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156]}
        float64/gradients/reverse-x-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156]}
        float64/gradients/reverse-y-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 107/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29]}
        float32/gradients/forward-y-wide: {failing: 100/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25]}
        float32/gradients/reverse-x-wide: {failing: 108/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29]}
        float32/gradients/reverse-y-wide: {failing: 101/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25]}
        float64/gradients/forward-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176]}
        float64/gradients/forward-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240]}
        float64/gradients/reverse-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176]}
        float64/gradients/reverse-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [9.183549615799121e-41, 9.183549615799121e-41]}
        bfloat16/values/binades: {failing: 3/4096, ulp: inf, at: [2.938735877055719e-39, 1.0285575569695016e-38]}
        bfloat16/values/subnormal: {failing: 511/512, ulp: inf, at: [1.065291755432698e-38, 9.918233585063051e-39]}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, 1.401298464324817e-45]}
        float32/values/binades: {failing: 29/4096, ulp: inf, at: [5.944124515567047e-39, -2.9569401454057625e-39]}
        float32/values/subnormal: {failing: 512/512, ulp: inf, at: [1.1225066316012339e-38, 3.1154802510625436e-39]}
        float64/edges/specials: {failing: 5/361, ulp: 1.42e+16, at: [5e-324, -1.0]}
        float64/values/binades: {failing: 27/4096, ulp: 1.42e+16, at: [1.42578580385e-312, -2.7825492465654144e+22]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 521/7730, ulp: inf, at: [-5.605193857299268e-45, 5.605193857299268e-45]}
        float64/agreement/tf-wide: {failing: 521/7730, ulp: 1.42e+16, at: [6e-323, -2.917695286650296e+54]}
  betainc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/shapes/lengths: {failing: 4/9, ulp: 1390, at: [6.483721733093262, 0.07119251042604446, 0.8935960531234741]}
        float32/values/binades: {failing: 48/256, ulp: 1.58e+06, at: [1.3963979328391158e-33, 213692.390625, 1.0006090767527478e-32]}
        float32/values/everyday: {failing: 1178/6144, ulp: 2730, at: [31.10405158996582, 0.06925536692142487, 0.9740157127380371]}
        float32/values/large: {failing: 65/1024, ulp: 171000, at: [277.6104736328125, 7342.93798828125, 0.026824310421943665]}
        float32/values/large-a: {failing: 5/256, ulp: 774000, at: [8627.5615234375, 0.3431735336780548, 0.9998977780342102]}
        float32/values/large-b: {failing: 351/1024, ulp: 1.53e+06, at: [1.8637937307357788, 369959168.0, 1.0288977669858923e-08]}
        float32/values/lower-tail: {failing: 38/2048, ulp: 457, at: [0.2925565242767334, 48.25027084350586, 1.330838922137395e-13]}
        float32/values/near-one: {failing: 8/2048, ulp: 2370, at: [30.319442749023438, 0.055889952927827835, 0.9869308471679688]}
        float32/values/outside: {failing: 2/512, ulp: 61.9, at: [1.471523642539978, 1.2586891651153564, 0.5511934757232666]}
        float32/values/ridge: {failing: 141/256, ulp: 776000, at: [877743.8125, 878384.0625, 0.5002850294113159]}
        float32/values/skew-ridge: {failing: 186/256, ulp: 1.46e+06, at: [9359.7158203125, 84176.0546875, 0.09997853636741638]}
        float32/values/small: {failing: 1219/2048, ulp: 5140, at: [1.3975811004638672, 0.01143067330121994, 0.793397068977356]}
        float32/values/tiny-parameters: {failing: 230/512, ulp: 1.21e+06, at: [1.7117478396314322e-16, 6.283206680583741e-22, 0.7403792142868042]}
        float64/edges/specials: {failing: 13/6859, ulp: 124, at: [2.2250738585072014e-308, 1.0, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 100/256, ulp: 6.25e+09, at: [6.378739453896192e-94, 15653512997.732395, 1.3272761649052597e-228]}
        float64/values/everyday: {failing: 2213/6144, ulp: 9130, at: [8.266892809298506, 0.052047715794689205, 0.9071810189954186]}
        float64/values/large: {failing: 82/1024, ulp: 150000, at: [4784.334037049294, 3139.7992232045262, 0.5201103910124304]}
        float64/values/large-a: {failing: 28/256, ulp: 1.17e+10, at: [564537831.8972842, 1.0430414354987472, 0.999999998682326]}
        float64/values/large-b: {failing: 655/1024, ulp: 3.27e+13, at: [9.494643198569856, 900150713953.7883, 1.3971937449632332e-12]}
        float64/values/lower-tail: {failing: 5/2048, ulp: 220, at: [0.3736483236388029, 36.53875011812533, 0.0002028773422230148]}
        float64/values/near-one: {failing: 11/2048, ulp: 1970, at: [19.83845723620747, 0.07804899980117627, 0.9734726403649571]}
        float64/values/outside: {failing: 15/512, ulp: 235, at: [1.6131322431201625, 0.7124618512225918, 0.7094683588114292]}
        float64/values/ridge: {failing: 188/256, ulp: 1.78e+07, at: [748032.3278024687, 747402.318956592, 0.5000074369267844]}
        float64/values/skew-ridge: {failing: 208/256, ulp: 2.89e+07, at: [78951.64110476203, 710364.1318297191, 0.09969511758284982]}
        float64/values/small: {failing: 1735/2048, ulp: 12800, at: [1.5113977634938256, 0.011238242084067783, 0.7827195082727855]}
        float64/values/tiny-parameters: {failing: 345/512, ulp: 5.64e+14, at: [2.623688566281635e-13, 1.0963015074961711e-25, 0.8092167308615269]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/6859, ulp: 8.39e+06, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 27/256, ulp: 1.03e+45, at: [1.6433314357322316e-38, 5.97008695819279e+24, 2.3188736033093324e-38]}
        float32/values/large-a: {failing: 18/256, ulp: 3.23e+21, at: [133731152.0, 0.2763668894767761, 0.9999999403953552]}
        float32/values/large-b: {failing: 241/1024, ulp: 4.12e+56, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09]}
        float32/values/ridge: {failing: 30/256, ulp: 8.09e+07, at: [784278.4375, 784214.5, 0.49987515807151794]}
        float32/values/skew-ridge: {failing: 25/256, ulp: 1.73e+07, at: [77952.234375, 701940.9375, 0.09743959456682205]}
        float32/values/tiny-parameters: {failing: 87/512, ulp: 6.17e+25, at: [2.872854111046763e-06, 1.6153805117022548e-30, 0.5790277719497681]}
        float64/edges/specials: {failing: 1/6859, ulp: 4.51e+15, at: [2.2250738585072014e-308, 2.2250738585072014e-308, 0.5]}
        float64/values/binades: {failing: 57/256, ulp: 7.5e+305, at: [6.007008625981154e-291, 1.919030522880576e+126, 1.3552012391023956e-148]}
        float64/values/tiny-parameters: {failing: 38/512, ulp: 4.68e+30, at: [0.03485915182398268, 1.4503718880925445e-30, 0.6233000774225567]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 53/6859, ulp: inf, at: [3.4028234663852886e+38, 1.0, 1.0]}
        float32/values/binades: {failing: 36/256, ulp: inf, at: [20757.376953125, 5.87015424418926e+23, 1.5842357470319257e-06]}
        float32/values/huge-a: {failing: 167/256, ulp: inf, at: [3.431570292730757e+19, 0.9863786697387695, 0.9639837145805359]}
        float64/edges/specials: {failing: 53/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 1.0]}
        float64/values/binades: {failing: 45/256, ulp: inf, at: [1.0581933121969854e-53, 1.9022452963224645e+172, 2.1162251546572878e-42]}
        float64/values/huge-a: {failing: 132/256, ulp: inf, at: [1.3465758170410073e+155, 2.3940818901888865, 0.9999998980320609]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large-a: {failing: 1/256, ulp: inf, at: [46377892.0, 2.1362056732177734, 0.999999463558197]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 6/6859, ulp: 1.68e+07, at: [1.1754943508222875e-38, 1.0, 1.1754943508222875e-38]}
        float32/values/large-b: {failing: 30/1024, ulp: 1.67e+07, at: [5.979861736297607, 187439696.0, 1.0725110036191587e-11]}
        float64/edges/specials: {failing: 2/6859, ulp: 7.94e+15, at: [0.5, 2.2250738585072014e-308, 0.5]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 10/6859, ulp: inf, at: [3.4028234663852886e+38, 1.0, 1.401298464324817e-45]}
        float64/edges/specials: {failing: 10/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 5e-324]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 1/6144, ulp: 1600, at: [10.366698265075684, 0.07410993427038193, 0.9240912199020386]}
        float32/agreement/tf-wide: {failing: 1244/10496, ulp: inf, at: [5.321818215108252e-28, 5.379645412405674e+18, 9.499292463743814e-10], not_run: 144}
        float64/agreement/tf-wide: {failing: 94/10496, ulp: inf, at: [0.0959695335051463, 4.39699276827685e+85, 1.7101874986314928e-28]}
  betaln:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 20/2048, ulp: 21.3, at: [1.6242265701293945e-06, 152.0]}
        bfloat16/values/everyday: {failing: 2007/8192, ulp: 24.4, at: [24.375, 0.099609375]}
        bfloat16/values/large: {failing: 1161/2048, ulp: 24, at: [332.0, 14.9375]}
        bfloat16/values/large-a: {failing: 30/2048, ulp: 19.3, at: [94.5, 0.0220947265625]}
        bfloat16/values/large-b: {failing: 33/2048, ulp: 20.9, at: [0.00128173828125, 115.5]}
        bfloat16/values/near-poles: {failing: 5/1024, ulp: 14.2, at: [-18.25, 0.98046875]}
        bfloat16/values/negative: {failing: 257/2048, ulp: 22.9, at: [19.375, 0.703125]}
        bfloat16/values/positive: {failing: 29/2048, ulp: 19.2, at: [1.1289407373110246e+22, 1.3835058055282164e+21]}
        float16/values/binades: {failing: 316/2048, ulp: 185, at: [2198.0, 4.76837158203125e-07]}
        float16/values/everyday: {failing: 2684/8192, ulp: 182, at: [0.376220703125, 11.7421875]}
        float16/values/large: {failing: 1423/2048, ulp: 181, at: [19.53125, 2740.0]}
        float16/values/large-a: {failing: 633/2048, ulp: 198, at: [316.25, 1.330078125]}
        float16/values/large-b: {failing: 620/2048, ulp: 186, at: [10.0, 1733.0]}
        float16/values/near-poles: {failing: 8/1024, ulp: 16, at: [-18.8125, 1.0478515625]}
        float16/values/negative: {failing: 279/2048, ulp: 41.7, at: [1.0224609375, -18.203125]}
        float16/values/positive: {failing: 436/2048, ulp: 168, at: [2974.0, 4.172325134277344e-07]}
        float32/gradients/forward-a-wide: {failing: 56/2078, ulp: 1.35e+06, at: [114923.1328125, 0.5219284296035767]}
        float32/gradients/forward-b-wide: {failing: 45/2078, ulp: 1.4e+06, at: [2.201624870300293, 1888089.5]}
        float32/gradients/reverse-a-wide: {failing: 59/2078, ulp: 1.41e+06, at: [2.4628020608816942e-17, 1.273153658988864e-23]}
        float32/gradients/reverse-b-wide: {failing: 48/2078, ulp: 1.19e+06, at: [0.9298368692398071, 123184.9453125]}
        float32/gradients/second-a-wide: {failing: 35/2078, ulp: 856000, at: [15599.298828125, 0.0033000106923282146]}
        float32/gradients/second-b-wide: {failing: 30/2078, ulp: 1.29e+06, at: [-6.017330383967234e-11, 0.00019213416089769453]}
        float32/values/before-overflow: {failing: 94/512, ulp: 762, at: [1.3483479499811176e+35, 2.725493158261701e+36]}
        float32/values/binades: {failing: 120/2048, ulp: 1.17e+06, at: [4.463322840339262e+27, 3.425281981954534e+33]}
        float32/values/everyday: {failing: 938/8192, ulp: 21500, at: [0.3167007267475128, 28.034866333007812]}
        float32/values/large: {failing: 865/2048, ulp: 1840, at: [8830.77734375, 11.226860046386719]}
        float32/values/large-a: {failing: 556/2048, ulp: 1.52e+06, at: [812533.6875, 0.06485658884048462]}
        float32/values/large-b: {failing: 549/2048, ulp: 1.25e+06, at: [0.07381527870893478, 257920.390625]}
        float32/values/near-poles: {failing: 1/1024, ulp: 39.2, at: [-20.298154830932617, 1.0071218013763428]}
        float32/values/negative: {failing: 20/2048, ulp: 821, at: [28.51942253112793, 0.33372190594673157]}
        float32/values/positive: {failing: 212/2048, ulp: 1.41e+06, at: [2129547776.0, 752202721263616.0]}
        float64/gradients/forward-a-wide: {failing: 110/2217, ulp: 5.76e+14, at: [18201705161284.246, 1.1835937436171249]}
        float64/gradients/forward-b-wide: {failing: 102/2217, ulp: 6.57e+14, at: [0.002145636528730887, 130963208405.70197]}
        float64/gradients/reverse-a-wide: {failing: 109/2217, ulp: 5.42e+14, at: [80952930678947.89, 2.1018871211703827]}
        float64/gradients/reverse-b-wide: {failing: 99/2217, ulp: 6.19e+14, at: [0.0016729791677279953, 109505211642.11755]}
        float64/gradients/second-a-wide: {failing: 110/2217, ulp: 4.78e+14, at: [8273215349723.93, 0.0018499493868187604]}
        float64/gradients/second-b-wide: {failing: 103/2217, ulp: 5.86e+14, at: [0.05482653728429866, 194356420136552.0]}
        float64/values/before-overflow: {failing: 45/512, ulp: 7610, at: [1.0511861949424215e+304, 1.9842833809319742e+305]}
        float64/values/binades: {failing: 56/2048, ulp: 5.5e+14, at: [8008198610781923.0, -8.263074865717468e-46]}
        float64/values/everyday: {failing: 927/8192, ulp: 21800, at: [0.3055438848117067, 32.56247741654608]}
        float64/values/large: {failing: 889/2048, ulp: 1200, at: [11.349640610124544, 7857.143836450814]}
        float64/values/large-a: {failing: 1612/2048, ulp: 6.91e+14, at: [270788994181558.75, 0.014993410244217957]}
        float64/values/large-b: {failing: 1620/2048, ulp: 7.9e+14, at: [0.24952680985840547, 889495663147668.0]}
        float64/values/negative: {failing: 18/2048, ulp: 595, at: [12.12851818193252, 0.3500110073990541]}
        float64/values/positive: {failing: 93/2048, ulp: 5.27e+14, at: [1.0431805393312516e-76, 7379983338643718.0]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 11/2048, ulp: 839, at: [1.0677232838836405e+28, 8.417992267140586e+29]}
        bfloat16/values/everyday: {failing: 793/8192, ulp: 262000, at: [0.310546875, 30.625]}
        bfloat16/values/large: {failing: 469/2048, ulp: 793, at: [16.625, 6176.0]}
        bfloat16/values/large-a: {failing: 71/2048, ulp: 337, at: [233.0, 0.58203125]}
        bfloat16/values/large-b: {failing: 71/2048, ulp: 322, at: [0.369140625, 81.5]}
        bfloat16/values/negative: {failing: 14/2048, ulp: 3910, at: [20.0, 0.333984375]}
        bfloat16/values/positive: {failing: 42/2048, ulp: 2230, at: [1.5103271710349695e+20, 4.728779608739021e+17]}
        float16/values/binades: {failing: 68/2048, ulp: 939, at: [0.01190185546875, 1857.0]}
        float16/values/everyday: {failing: 126/8192, ulp: 34400, at: [12.375, 0.36181640625]}
        float16/values/large: {failing: 64/2048, ulp: 775, at: [11.2578125, 4732.0]}
        float16/values/large-a: {failing: 415/2048, ulp: 18100, at: [60.3125, 0.28125]}
        float16/values/large-b: {failing: 431/2048, ulp: 18400, at: [0.2249755859375, 296.0]}
        float16/values/negative: {failing: 2/2048, ulp: 734, at: [0.336669921875, 16.5]}
        float16/values/positive: {failing: 147/2048, ulp: 5780, at: [91.9375, 0.28076171875]}
        float32/gradients/forward-a-wide: {failing: 188/2078, ulp: 1.37e+39, at: [3.507656708786797e+29, -2.5813125942297788e-11]}
        float32/gradients/forward-b-wide: {failing: 194/2078, ulp: 1.37e+39, at: [0.0019897399470210075, 4.610712628078556e+35]}
        float32/gradients/reverse-a-wide: {failing: 186/2078, ulp: 1.37e+39, at: [3.507656708786797e+29, -2.5813125942297788e-11]}
        float32/gradients/reverse-b-wide: {failing: 192/2078, ulp: 1.37e+39, at: [0.0019897399470210075, 4.610712628078556e+35]}
        float32/gradients/second-a-wide: {failing: 174/2078, ulp: 8.12e+31, at: [227532.515625, -1.4663507706584513e-27]}
        float32/gradients/second-b-wide: {failing: 195/2078, ulp: 6.65e+35, at: [8.106586860241407e-36, 39.52656936645508]}
        float32/values/binades: {failing: 6/2048, ulp: 1.24e+08, at: [3465150.5, 0.14469483494758606]}
        float32/values/large-a: {failing: 105/2048, ulp: 1.23e+08, at: [3985405.5, 0.11523741483688354]}
        float32/values/large-b: {failing: 112/2048, ulp: 2.53e+08, at: [0.12210680544376373, 2777402.25]}
        float32/values/positive: {failing: 28/2048, ulp: 2.06e+07, at: [2.3581715942920074e+23, 7.191299015870808e+29]}
        float64/gradients/forward-a-wide: {failing: 161/2217, ulp: 1e+308, at: [1.3927886469710777e+56, 8.066192052096342e-262]}
        float64/gradients/forward-b-wide: {failing: 169/2217, ulp: 1e+308, at: [3.1953106228983896e-296, 1.4827486951172637e+17]}
        float64/gradients/reverse-a-wide: {failing: 162/2217, ulp: 1e+308, at: [1.3927886469710777e+56, 8.066192052096342e-262]}
        float64/gradients/reverse-b-wide: {failing: 171/2217, ulp: 1e+308, at: [3.1953106228983896e-296, 1.4827486951172637e+17]}
        float64/gradients/second-a-wide: {failing: 101/2217, ulp: 4.65e+282, at: [2.111928674495787e+24, 9.088799150590046e-300]}
        float64/gradients/second-b-wide: {failing: 103/2217, ulp: 3.9e+289, at: [3.1953106228983896e-296, 1.4827486951172637e+17]}
        float64/values/binades: {failing: 5/2048, ulp: 2.77e+16, at: [2.258672050513259e+101, 7.807659291432911e+116]}
        float64/values/large-a: {failing: 109/2048, ulp: 4.82e+16, at: [184248641505844.88, 0.083986391011419]}
        float64/values/large-b: {failing: 98/2048, ulp: 1.87e+16, at: [0.43332114346838, 3704504958442878.0]}
        float64/values/positive: {failing: 5/2048, ulp: 9.77e+15, at: [1.4271655549213735e+123, 1.9533609467768764e+108]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 62/361, ulp: inf, at: [1.0, inf]}
        bfloat16/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        bfloat16/values/binades: {failing: 538/2048, ulp: inf, at: [-1.46875, -178.0]}
        bfloat16/values/near-poles: {failing: 14/1024, ulp: inf, at: [-20.0, 1.0078125]}
        bfloat16/values/negative: {failing: 18/2048, ulp: inf, at: [-1.03125, -24.0]}
        bfloat16/values/positive: {failing: 99/2048, ulp: inf, at: [1.4609375, 2.7581480912537004e+37]}
        float16/edges/specials: {failing: 66/361, ulp: inf, at: [1.0, inf]}
        float16/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float16/values/binades: {failing: 329/2048, ulp: inf, at: [1.505859375, -3084.0]}
        float16/values/large: {failing: 172/2048, ulp: inf, at: [10.34375, 8448.0]}
        float16/values/large-a: {failing: 593/2048, ulp: inf, at: [9328.0, 1.806640625]}
        float16/values/large-b: {failing: 593/2048, ulp: inf, at: [1.6201171875, 9224.0]}
        float16/values/near-poles: {failing: 1/1024, ulp: inf, at: [-20.0, 4.99609375]}
        float16/values/negative: {failing: 1/2048, ulp: inf, at: [-18.015625, -24.0]}
        float16/values/positive: {failing: 300/2048, ulp: inf, at: [9984.0, 1.8212890625]}
        float32/edges/specials: {failing: 62/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float32/gradients/second-a-wide: {failing: 3/2078, ulp: inf, at: [4.295871937440455e-22, 1.3808202218282141e-27]}
        float32/gradients/second-b-wide: {failing: 8/2078, ulp: inf, at: [9.430672377583889e-25, 2.701457173911682e-21]}
        float32/values/before-overflow: {failing: 407/512, ulp: inf, at: [1.095387282353543e+35, 5.2923182938446356e+36]}
        float32/values/binades: {failing: 463/2048, ulp: inf, at: [-973717952.0, -1.3452262878417969]}
        float32/values/positive: {failing: 86/2048, ulp: inf, at: [5.428354740142822, 9.287717836577672e+36]}
        float64/edges/specials: {failing: 62/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float64/gradients/second-a-wide: {failing: 10/2217, ulp: inf, at: [-1.850011828358415e-156, -2.7292858838259267e-174]}
        float64/gradients/second-b-wide: {failing: 7/2217, ulp: inf, at: [1.1331694135511678e-224, 5.038669413073437e-169]}
        float64/values/before-overflow: {failing: 467/512, ulp: inf, at: [1.8942247707512084e+304, 2.39419347067365e+305]}
        float64/values/binades: {failing: 472/2048, ulp: inf, at: [-1.6522354966344466e-17, -5.722070699546563e+25]}
        float64/values/positive: {failing: 18/2048, ulp: inf, at: [3.698075391975831e+305, 116.85335496444199]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/near-poles: {failing: 38/1024, ulp: inf, at: [-3.0625, -1.9453125]}
        bfloat16/values/negative: {failing: 108/2048, ulp: inf, at: [1.9453125, -6.9375]}
        float16/values/binades: {failing: 9/2048, ulp: inf, at: [-103.875, 1.8837890625]}
        float16/values/large: {failing: 22/2048, ulp: inf, at: [8168.0, 19.796875]}
        float16/values/near-poles: {failing: 8/1024, ulp: inf, at: [-2.923828125, -2.07421875]}
        float16/values/negative: {failing: 11/2048, ulp: inf, at: [-6.390625, -26.625]}
        float16/values/positive: {failing: 2/2048, ulp: inf, at: [4744.0, 3910.0]}
        float32/gradients/forward-a-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38]}
        float32/gradients/forward-b-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38]}
        float32/gradients/reverse-a-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38]}
        float32/gradients/reverse-b-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38]}
        float32/values/binades: {failing: 1/2048, ulp: inf, at: [-6311526.5, 880233.375]}
        float64/gradients/forward-a-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308]}
        float64/gradients/forward-b-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308]}
        float64/gradients/reverse-a-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308]}
        float64/gradients/reverse-b-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 531/2048, ulp: 256, at: [5734400.0, -0.1103515625]}
        bfloat16/values/everyday: {failing: 88/8192, ulp: 254, at: [17.125, 0.3203125]}
        bfloat16/values/large: {failing: 55/2048, ulp: 255, at: [9536.0, 89.5]}
        bfloat16/values/large-a: {failing: 1933/2048, ulp: 256, at: [532163627843584.0, 0.0120849609375]}
        bfloat16/values/large-b: {failing: 1938/2048, ulp: 256, at: [0.01300048828125, 170724950016.0]}
        bfloat16/values/negative: {failing: 1/2048, ulp: 228, at: [0.3984375, 8.875]}
        bfloat16/values/positive: {failing: 1242/2048, ulp: 256, at: [108984795136.0, 1.2998370412496493e+28]}
        float16/values/binades: {failing: 57/2048, ulp: 2040, at: [0.0003554821014404297, 6884.0]}
        float16/values/everyday: {failing: 9/8192, ulp: 2040, at: [0.305419921875, 35.21875]}
        float16/values/large-a: {failing: 385/2048, ulp: 2050, at: [6928.0, 0.187255859375]}
        float16/values/large-b: {failing: 377/2048, ulp: 2050, at: [0.310302734375, 763.5]}
        float16/values/positive: {failing: 100/2048, ulp: 2030, at: [7620.0, 0.01641845703125]}
        float32/gradients/forward-a-wide: {failing: 141/2078, ulp: 1.67e+07, at: [31665.11328125, 0.005003721918910742]}
        float32/gradients/forward-b-wide: {failing: 146/2078, ulp: 1.68e+07, at: [0.08318838477134705, 3.603313064096563e+16]}
        float32/gradients/reverse-a-wide: {failing: 141/2078, ulp: 1.67e+07, at: [31665.11328125, 0.005003721918910742]}
        float32/gradients/reverse-b-wide: {failing: 146/2078, ulp: 1.68e+07, at: [0.08318838477134705, 3.603313064096563e+16]}
        float32/gradients/second-a-wide: {failing: 188/2078, ulp: 1.67e+07, at: [8.041618881116573e+35, 3.2192541589933486e+36]}
        float32/gradients/second-b-wide: {failing: 200/2078, ulp: 1.68e+07, at: [1.1598988771438599, 181489647616.0]}
        float32/values/binades: {failing: 434/2048, ulp: 1.68e+07, at: [9.718229674972571e+19, 1.695663954676975e-28]}
        float32/values/large-a: {failing: 1375/2048, ulp: 1.68e+07, at: [504871627259904.0, 1.8884074687957764]}
        float32/values/large-b: {failing: 1371/2048, ulp: 1.68e+07, at: [0.013188255950808525, 40580722688.0]}
        float32/values/positive: {failing: 894/2048, ulp: 1.68e+07, at: [1.636287173379652e-28, 1.7751671117300146e+23]}
        float64/gradients/forward-a-wide: {failing: 80/2217, ulp: 8.97e+15, at: [2.601821248608735e+262, 8.311986722376318e+227]}
        float64/gradients/forward-b-wide: {failing: 87/2217, ulp: 8.98e+15, at: [328317.5246279227, 7.393310045398515e+56]}
        float64/gradients/reverse-a-wide: {failing: 80/2217, ulp: 8.97e+15, at: [2.601821248608735e+262, 8.311986722376318e+227]}
        float64/gradients/reverse-b-wide: {failing: 87/2217, ulp: 8.98e+15, at: [328317.5246279227, 7.393310045398515e+56]}
        float64/gradients/second-a-wide: {failing: 190/2217, ulp: 8.99e+15, at: [3.046957629667519e+177, 9.241077931652368e+187]}
        float64/gradients/second-b-wide: {failing: 192/2217, ulp: 8.96e+15, at: [1.9852080736740832e+305, 1.5360528427592367e+304]}
        float64/values/binades: {failing: 574/2048, ulp: 9e+15, at: [1.3552201335164746e+85, 3.2068600318014196e-56]}
        float64/values/large-a: {failing: 306/2048, ulp: 9e+15, at: [2.9576024081591396e+16, 0.01172411823166851]}
        float64/values/large-b: {failing: 309/2048, ulp: 9e+15, at: [0.8411276528335991, 3.686469367541116e+16]}
        float64/values/positive: {failing: 1332/2048, ulp: 9.01e+15, at: [9.193560805942631e+232, 2.56706182347523e+59]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [3.3895313892515355e+38, 9.183549615799121e-41]}
        bfloat16/values/binades: {failing: 2/2048, ulp: inf, at: [1.8367099231598242e-40, 3.3563006893569126e+37]}
        bfloat16/values/positive: {failing: 1/2048, ulp: inf, at: [9.038750371337428e+37, 1.6530389308438418e-39]}
        float16/edges/specials: {failing: 20/361, ulp: inf, at: [5.960464477539063e-08, -1.0]}
        float16/values/binades: {failing: 101/2048, ulp: inf, at: [-6.031990051269531e-05, -203.0]}
        float16/values/positive: {failing: 2/2048, ulp: 2.19, at: [5.364418029785156e-06, 1.71661376953125e-05]}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [3.4028234663852886e+38, 1.401298464324817e-45]}
        float32/values/binades: {failing: 3/2048, ulp: inf, at: [6.834132610512133e-42, 9.06414737081782e+36]}
        float32/values/positive: {failing: 8/2048, ulp: inf, at: [8.921856126243402e+36, 7.835635017771222e-39]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [1.7976931348623157e+308, 5e-324]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 1/14336, ulp: 128, at: [2966.0, 24.90625]}
        float32/agreement/tf-core: {failing: 7/3687, ulp: 16500, at: [-3.2397191524505615, 0.5301364064216614]}
        float32/agreement/tf-wide: {failing: 1163/14848, ulp: inf, at: [8.081117812253069e-06, -3.124895575444342e-42]}
        float64/agreement/tf-wide: {failing: 669/14848, ulp: inf, at: [9.239373029459106e+112, 1.981e-320]}
  categorical:
    bad-fit:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/distribution/extreme: {failing: 228/63000, ulp: 0, at: [[-1000.0, -1000.0, -1004.0, -inf, -2000.0]]}
  cbrt:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 208/63488, ulp: 2.56, at: [3.6954879760742188e-06]}
        float32/edges/specials: {failing: 4/19, ulp: 12.2, at: [3.4028234663852886e+38]}
        float32/values/binades: {failing: 9052/12288, ulp: 14.7, at: [-8.190362530628683e+37]}
        float32/values/dense: {failing: 60/16384, ulp: 2.22, at: [-2.9508404622902162e-05]}
        float32/values/near-cubes: {failing: 454/2048, ulp: 12.3, at: [-3.402693050491537e+38]}
        float64/edges/specials: {failing: 4/19, ulp: 74.7, at: [1.7976931348623157e+308]}
        float64/values/binades: {failing: 11687/12288, ulp: 118, at: [-1.3882026415231766e+306]}
        float64/values/dense: {failing: 62/16384, ulp: 2.21, at: [2.8664648723315696e-05]}
        float64/values/near-cubes: {failing: 453/2048, ulp: 75.4, at: [2.2862843599910246e-308]}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float16/values/exhaustive: {failing: 1/63488, ulp: inf, at: [-0.0]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 1.9e+07, at: [-1.401298464324817e-45]}
        float32/values/binades: {failing: 1021/12288, ulp: 2.37e+07, at: [-4.203895392974451e-45]}
        float32/values/near-cubes: {failing: 132/2048, ulp: 1.69e+07, at: [-1.1754942106924411e-38]}
        float64/edges/specials: {failing: 2/19, ulp: 8.08e+15, at: [-5e-324]}
        float64/values/binades: {failing: 306/12288, ulp: 1.22e+16, at: [-3.5e-323]}
        float64/values/near-cubes: {failing: 132/2048, ulp: 5.68e+15, at: [-2.225073858507201e-308]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 259/5625, ulp: 1.68e+07, at: [6.978466352337589e-43]}
        float64/agreement/tf-wide: {failing: 176/5625, ulp: 7.15e+15, at: [1.89094e-318]}
  cos:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 7.96, at: [5.319372648326541e+255]}
  cosh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 147/12288, ulp: 23.9, at: [36.02744674682617]}
        float32/values/dense: {failing: 1920/16384, ulp: 24.3, at: [-63.76312255859375]}
        float32/values/everyday: {failing: 508/4096, ulp: 8.56, at: [-9.004531860351562]}
        float32/values/large: {failing: 1597/2048, ulp: 24.4, at: [-65.1552734375]}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.4, at: [-88.02691650390625]}
        float32/values/overflow: {failing: 231/512, ulp: 24.4, at: [89.41574096679688]}
        float64/values/binades: {failing: 32/12288, ulp: 412, at: [-669.3947391624093]}
        float64/values/dense: {failing: 3167/16384, ulp: 493, at: [623.1336879643682]}
        float64/values/large: {failing: 1894/2048, ulp: 496, at: [660.5683977511688]}
        float64/values/last-stretch: {failing: 792/2048, ulp: 496, at: [710.4758172035549]}
        float64/values/overflow: {failing: 254/512, ulp: 496, at: [710.4758597253046]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/overflow: {failing: 26/512, ulp: 19.9, at: [89.41598510742188]}
  digamma:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/above-the-zero: {failing: 2/2048, ulp: 22.8, at: [2.1105759143829346]}
        float64/values/above-the-zero: {failing: 5/2048, ulp: 25.3, at: [2.0357430632183795]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21]}
        float32/gradients/reverse-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21]}
        float32/gradients/second-x-wide: {failing: 9/1707, ulp: 1.47e+07, at: [1.0688650088944763e+18]}
        float64/gradients/forward-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177]}
        float64/gradients/reverse-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177]}
        float64/gradients/second-x-wide: {failing: 10/1726, ulp: 8.28e+15, at: [5.805031287522243e+133]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 9/3414, ulp: 8200, at: [1.460986852645874]}
  divide:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 94/1466, ulp: inf, at: [0.013742701150476933, 2.806140757839389e-21]}
        float64/gradients/forward-x-wide: {failing: 108/1474, ulp: inf, at: [-1.290433509525705e-39, -1.566169844312375e-177]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 14/1466, ulp: inf, at: [-1.2461183196421644e-08, -4.469698005885757e-22]}
        float32/gradients/reverse-y-wide: {failing: 14/1466, ulp: inf, at: [-1.2461183196421644e-08, -4.469698005885757e-22]}
        float64/gradients/forward-y-wide: {failing: 16/1474, ulp: inf, at: [-1.1054484785935669e-61, 3.0639780136218095e-166]}
        float64/gradients/reverse-y-wide: {failing: 16/1474, ulp: inf, at: [-1.1054484785935669e-61, 3.0639780136218095e-166]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 77/1466, ulp: 1.67e+07, at: [-7.160659582207854e+37, -4.243876490573523e+36]}
        float32/gradients/reverse-y-wide: {failing: 77/1466, ulp: 1.67e+07, at: [-7.160659582207854e+37, -4.243876490573523e+36]}
        float64/gradients/forward-y-wide: {failing: 78/1474, ulp: 8.9e+15, at: [2.783584491939346e+307, -5.448776678473602e+306]}
        float64/gradients/reverse-y-wide: {failing: 78/1474, ulp: 8.9e+15, at: [2.783584491939346e+307, -5.448776678473602e+306]}
  elu:
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/agreement/tf-core: {failing: 2/1366, ulp: 15, at: [-0.017822265625]}
        bfloat16/agreement/tf-wide: {failing: 2125/4027, ulp: 255, at: [-7.247535904753022e-12]}
        float16/agreement/tf-core: {failing: 5/1366, ulp: 120, at: [-0.0010919570922851562]}
        float16/agreement/tf-wide: {failing: 1734/4096, ulp: 2050, at: [-0.00024402141571044922]}
        float32/agreement/tf-wide: {failing: 1569/5625, ulp: 1.68e+07, at: [-5.6814077639515126e-14]}
        float64/agreement/tf-wide: {failing: 397/5625, ulp: 9.01e+15, at: [-1.085170409863096e-165]}
  erf:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 1/528, ulp: inf, at: [2.8716452102101986e+38]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float64/agreement/tf-wide: {failing: 433/3577, ulp: inf, at: [-1.631590321968359e+199]}
  erfc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 7/12288, ulp: 39.9, at: [9.139167785644531]}
        float32/values/dense: {failing: 71/16384, ulp: 55.8, at: [8.890339851379395]}
        float32/values/tail: {failing: 540/2048, ulp: 61.7, at: [8.813637733459473]}
        float32/values/underflow: {failing: 225/2048, ulp: 59.8, at: [9.160483360290527]}
        float64/values/binades: {failing: 6/12288, ulp: 170, at: [23.33310892724373]}
        float64/values/dense: {failing: 471/16384, ulp: 423, at: [25.64077940601008]}
        float64/values/tail: {failing: 1484/2048, ulp: 457, at: [24.12530450123968]}
        float64/values/underflow: {failing: 750/2048, ulp: 501, at: [26.228284266604323]}
  erfcinv:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 81/956, ulp: 1.52e+06, at: [1.9628097902568697e-07]}
        float32/gradients/reverse-x-wide: {failing: 81/956, ulp: 1.52e+06, at: [1.9628097902568697e-07]}
        float32/values/binades: {failing: 317/12288, ulp: 357000, at: [3.021814265480316e-08]}
        float32/values/dense: {failing: 4314/8192, ulp: 216000, at: [8.922106076170166e-08]}
        float32/values/everyday: {failing: 3/4096, ulp: 32.8, at: [1.9999083280563354]}
        float32/values/near-the-end: {failing: 45/512, ulp: 62.1, at: [1.999830722808838]}
        float32/values/upper-tail: {failing: 269/2048, ulp: 63.8, at: [1.999828577041626]}
        float64/gradients/forward-x-wide: {failing: 2/968, ulp: 7.6e+11, at: [2.692050900463662e-13]}
        float64/gradients/reverse-x-wide: {failing: 2/968, ulp: 7.6e+11, at: [2.692050900463662e-13]}
        float64/values/binades: {failing: 128/12288, ulp: 6.52e+13, at: [5.561370562178048e-17]}
        float64/values/dense: {failing: 4345/8192, ulp: 338000, at: [6.462098772689387e-08]}
        float64/values/near-the-end: {failing: 151/512, ulp: 492000, at: [1.9999999926587055]}
        float64/values/upper-tail: {failing: 1186/2048, ulp: 498000, at: [1.9999999925702772]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 10/956, ulp: 3.8e+06, at: [8.593027445158441e-08]}
        float32/gradients/reverse-x-wide: {failing: 10/956, ulp: 3.8e+06, at: [8.593027445158441e-08]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 46/956, ulp: inf, at: [8.725884903526548e-09]}
        float64/gradients/forward-x-wide: {failing: 59/968, ulp: inf, at: [9.983276126424206e-21]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 2262/12288, ulp: inf, at: [-3.114613278398792e-08]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 2838/12288, ulp: inf, at: [-7.406341990875907e-17]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        float32/gradients/reverse-x-wide: {failing: 46/956, ulp: inf, at: [8.725884903526548e-09]}
        float32/values/binades: {failing: 2240/12288, ulp: inf, at: [1.6605971708827383e-08]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308]}
        float64/gradients/reverse-x-wide: {failing: 59/968, ulp: inf, at: [9.983276126424206e-21]}
        float64/values/binades: {failing: 2835/12288, ulp: inf, at: [5.145365761984386e-17]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 1111/8003, ulp: inf, at: [1.994825574249382e-30]}
        float64/agreement/tf-wide: {failing: 832/8003, ulp: inf, at: [1.022088647048609e-290]}
  erfinv:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/near-the-ends: {failing: 137/2048, ulp: 64.7, at: [0.9998276233673096]}
        float32/values/tails: {failing: 541/4096, ulp: 64, at: [-0.9998294711112976]}
        float64/values/near-the-ends: {failing: 598/2048, ulp: 491000, at: [-0.9999999926658474]}
        float64/values/tails: {failing: 2361/4096, ulp: 498000, at: [-0.9999999925702113]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float64/agreement/tf-wide: {failing: 904/6926, ulp: inf, at: [-1.5e-323]}
  expit:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812]}
        float32/gradients/reverse-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812]}
        float32/gradients/second-x-wide: {failing: 44/1040, ulp: 373000, at: [9.819157185120275e-07]}
        float64/gradients/forward-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778]}
        float64/gradients/reverse-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778]}
        float64/gradients/second-x-wide: {failing: 9/1040, ulp: 5.75e+14, at: [36.13248582735778]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285]}
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285]}
        float32/gradients/second-x-wide: {failing: 4/1040, ulp: 1.03e+07, at: [1.4132554326806712e-07]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953]}
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953]}
        float32/gradients/second-x-wide: {failing: 187/1040, ulp: 1.68e+07, at: [-4.405411474577108e-24]}
        float64/gradients/forward-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514]}
        float64/gradients/reverse-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514]}
        float64/gradients/second-x-wide: {failing: 254/1040, ulp: 9e+15, at: [324.79922485434514]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 621/63488, ulp: 256, at: [-11.09375]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 17/2048, ulp: 220, at: [-11.2421875]}
  expm1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 4/63488, ulp: 2.11, at: [0.055755615234375]}
        float32/values/binades: {failing: 10/12288, ulp: 4.63, at: [0.003590937936678529]}
        float32/values/dense: {failing: 112/16384, ulp: 4.6, at: [0.007459581829607487]}
        float32/values/everyday: {failing: 8/4096, ulp: 3.64, at: [0.3385196626186371]}
        float32/values/small: {failing: 15/2048, ulp: 4, at: [-0.003608476836234331]}
        float64/values/binades: {failing: 1/12288, ulp: 3.35, at: [0.00012048641358775708]}
        float64/values/dense: {failing: 3/16384, ulp: 4.02, at: [-0.27864503817049807]}
  fake_quant:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/below-zero: {failing: 142/2048, ulp: 127, at: [-0.020243264734745026]}
        float32/values/narrow: {failing: 14/2048, ulp: 6.05, at: [0.0688321590423584]}
        float32/values/sixteen-bits: {failing: 2/2048, ulp: 24.1, at: [0.0007128536817617714]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/below-zero: {failing: 295/2048, ulp: inf, at: [0.5186118483543396]}
        float32/values/narrow: {failing: 7/2048, ulp: inf, at: [0.020908236503601074]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 7/3691, ulp: 1.26e+07, at: [0.01426692958921194]}
        float32/agreement/tf-wide: {failing: 295/10070, ulp: 1.67e+07, at: [0.5186118483543396]}
  gammainc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 378/4096, ulp: 215000, at: [32807.609375, 30875.4375]}
        float32/values/everyday: {failing: 1/2048, ulp: 142, at: [21.567119598388672, 21.2078800201416]}
        float32/values/ridge: {failing: 845/2048, ulp: 1.53e+06, at: [1848449.125, 1850600.5]}
        float32/values/tiny-a: {failing: 386/1024, ulp: 116, at: [9.156431882713222e-29, 0.0020506044384092093]}
        float64/edges/specials: {failing: 1/361, ulp: 124, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 798/4096, ulp: 385, at: [3.189189461577826e-264, 0.3926251330646547]}
        float64/values/everyday: {failing: 1/2048, ulp: 104, at: [44.695160826008866, 49.33009478619723]}
        float64/values/ridge: {failing: 1477/2048, ulp: 4.25e+10, at: [98240562.42273614, 98240591.85706276]}
        float64/values/tiny-a: {failing: 647/1024, ulp: 547, at: [1.1106641452624102e-268, 0.0005722172979352953]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/ridge: {failing: 14/2048, ulp: 1.27e+06, at: [5079040.0, 5079040.0]}
        float32/values/ridge: {failing: 326/2048, ulp: 3.99e+24, at: [13590285.0, 13590300.0]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0]}
        bfloat16/values/binades: {failing: 30/4096, ulp: inf, at: [8.241213573866478e+37, 248.0]}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 1.0]}
        float32/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0]}
        float32/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27]}
        float32/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27]}
        float32/gradients/reverse-a-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27]}
        float32/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27]}
        float32/values/binades: {failing: 31/4096, ulp: inf, at: [1.414936489579595e+38, 16.34007453918457]}
        float64/edges/specials: {failing: 5/361, ulp: inf, at: [inf, 1.0]}
        float64/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147]}
        float64/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147]}
        float64/gradients/reverse-a-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147]}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147]}
        float64/values/binades: {failing: 6/4096, ulp: inf, at: [2.0968696893301277e+306, 1.1327613715927668e+103]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: 256, at: [1.1754943508222875e-38, 0.5]}
        bfloat16/values/tiny-a: {failing: 1/1024, ulp: 128, at: [1.67140603007544e-38, 0.63671875]}
        float32/edges/specials: {failing: 3/361, ulp: 1.68e+07, at: [1.1754943508222875e-38, 0.5]}
        float32/gradients/forward-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459]}
        float32/gradients/reverse-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459]}
        float32/values/binades: {failing: 1/4096, ulp: 1.68e+07, at: [1.2396839098373073e-38, 0.36112719774246216]}
        float32/values/tiny-a: {failing: 1/1024, ulp: 8.39e+06, at: [1.5904851075262284e-38, 0.541532039642334]}
        float64/edges/specials: {failing: 2/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 1.0]}
        float64/gradients/forward-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136]}
        float64/gradients/reverse-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136]}
    hang:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.3895313892515355e+38], length: 1024}
        bfloat16/values/ridge: {failing: 1/2048, ulp: inf, at: [74973184.0, 74973184.0], length: 1024, not_run: 255}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.4028234663852886e+38], length: 1024}
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.651698784273937e+29, 8.651698784273937e+29], length: 1024, not_run: 1023}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [72515112.0, 72515088.0], length: 1024, not_run: 255}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 1.7976931348623157e+308]}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [6.71710453436625e+29, 6.717104534314586e+29], not_run: 1023}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 138/12288, ulp: 1.65e+07, at: [8552.3291015625, 7414.064453125]}
        float32/agreement/tf-wide: {failing: 832/5462, ulp: inf, at: [1.7097555362084065e+37, 3.139968952202074e+36], not_run: 1280}
        float64/agreement/tf-wide: {failing: 301/5462, ulp: inf, at: [1.579534861099459e+308, 1.1025224812564068e+267], not_run: 1024}
  gammaincc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 20/4096, ulp: 17.8, at: [1.2293457984924316e-07, 8.29913915367797e-12]}
        bfloat16/values/tiny-a: {failing: 14/1024, ulp: 19.3, at: [1.825392246246338e-07, 0.000194549560546875]}
        float16/edges/specials: {failing: 1/361, ulp: 7.23, at: [6.103515625e-05, 0.5]}
        float16/values/binades: {failing: 38/4096, ulp: 30.8, at: [0.00010275840759277344, 0.94140625]}
        float16/values/tiny-a: {failing: 45/1024, ulp: 30.1, at: [0.00010263919830322266, 0.461181640625]}
        float32/gradients/forward-a-core: {failing: 1/1536, ulp: 94800, at: [6404.77392578125, 6394.46875]}
        float32/gradients/forward-x-core: {failing: 1/1536, ulp: 133000, at: [6404.77392578125, 6394.46875]}
        float32/gradients/reverse-a-core: {failing: 1/1536, ulp: 94800, at: [6404.77392578125, 6394.46875]}
        float32/gradients/reverse-x-core: {failing: 1/1536, ulp: 133000, at: [6404.77392578125, 6394.46875]}
        float32/values/binades: {failing: 98/4096, ulp: 1.17e+06, at: [5.334319652661179e-08, 1.9032798526832753e-27]}
        float32/values/everyday: {failing: 102/2048, ulp: 413, at: [0.07810479402542114, 0.9115899801254272]}
        float32/values/ridge: {failing: 916/2048, ulp: 1.66e+06, at: [463729.375, 463732.5625]}
        float32/values/tiny-a: {failing: 91/1024, ulp: 1.11e+06, at: [7.470385412489122e-07, 0.01547667384147644]}
        float64/values/binades: {failing: 40/4096, ulp: 3.55e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79]}
        float64/values/everyday: {failing: 98/2048, ulp: 420, at: [43.87164420369975, 48.18876225834104]}
        float64/values/ridge: {failing: 1509/2048, ulp: 1.03e+11, at: [98672539.1583724, 98672543.73647124]}
        float64/values/tiny-a: {failing: 116/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [0.0, 1.0]}
        bfloat16/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0]}
        bfloat16/values/binades: {failing: 758/4096, ulp: 7.96e+33, at: [1.9560960681652128e-38, 0.00469970703125]}
        bfloat16/values/ridge: {failing: 39/2048, ulp: 6.92e+26, at: [33292288.0, 33292288.0]}
        bfloat16/values/tiny-a: {failing: 663/1024, ulp: 1.89e+34, at: [3.948926334793622e-38, 0.2470703125]}
        float16/edges/specials: {failing: 2/361, ulp: inf, at: [0.0, 1.0]}
        float16/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0]}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [0.0, 1.0]}
        float32/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0]}
        float32/values/binades: {failing: 682/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05]}
        float32/values/ridge: {failing: 335/2048, ulp: 1.1e+18, at: [9166401.0, 9166402.0]}
        float32/values/tiny-a: {failing: 655/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [0.0, 1.0]}
        float64/edges/table: {failing: 2/77, ulp: inf, at: [0.0, 1.0]}
        float64/values/binades: {failing: 938/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15]}
        float64/values/tiny-a: {failing: 728/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0]}
        bfloat16/values/binades: {failing: 33/4096, ulp: inf, at: [1.2893511559113684e+38, 334.0]}
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [inf, 1.0]}
        float32/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0]}
        float32/gradients/forward-a-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875]}
        float32/gradients/forward-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875]}
        float32/gradients/reverse-a-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875]}
        float32/gradients/reverse-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875]}
        float32/values/binades: {failing: 34/4096, ulp: inf, at: [2.5683684241296763e+38, 8.553098678588867]}
        float64/edges/specials: {failing: 6/361, ulp: inf, at: [inf, 1.0]}
        float64/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235]}
        float64/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235]}
        float64/gradients/reverse-a-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235]}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235]}
        float64/values/binades: {failing: 7/4096, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 194/361, ulp: inf, at: [-1.0, 1.0]}
        bfloat16/edges/table: {failing: 64/77, ulp: inf, at: [-1.40625, 1.0]}
        float16/edges/specials: {failing: 224/361, ulp: inf, at: [-1.0, 1.0]}
        float16/edges/table: {failing: 64/77, ulp: inf, at: [-1.474609375, 1.0]}
        float32/edges/specials: {failing: 194/361, ulp: inf, at: [-1.0, 1.0]}
        float32/edges/table: {failing: 64/77, ulp: inf, at: [-1.8857101202011108, 1.0]}
        float64/edges/specials: {failing: 194/361, ulp: inf, at: [-1.0, 1.0]}
        float64/edges/table: {failing: 64/77, ulp: inf, at: [-1.7805226163999421, 1.0]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/ridge: {failing: 11/2048, ulp: inf, at: [58720256.0, 58720256.0]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 18/4096, ulp: 256, at: [9.844984097158227e-27, 0.0029754638671875]}
        bfloat16/values/tiny-a: {failing: 16/1024, ulp: 234, at: [1.4551915228366852e-11, 0.01483154296875]}
        float32/gradients/forward-a-wide: {failing: 13/552, ulp: 1.68e+07, at: [2.2404120996948573e-38, 16.278026580810547]}
        float32/gradients/reverse-a-wide: {failing: 13/552, ulp: 1.68e+07, at: [2.2404120996948573e-38, 16.278026580810547]}
        float32/values/binades: {failing: 21/4096, ulp: 1.64e+07, at: [1.5191451652185606e-08, 2.781034646006427e-14]}
        float32/values/tiny-a: {failing: 11/1024, ulp: 1.6e+07, at: [9.79000205347802e-08, 5.4698863095836714e-05]}
        float64/gradients/forward-a-wide: {failing: 3/552, ulp: 8.3e+15, at: [6.124543183823231e-291, 87.50032522126156]}
        float64/gradients/reverse-a-wide: {failing: 3/552, ulp: 8.3e+15, at: [6.124543183823231e-291, 87.50032522126156]}
        float64/values/binades: {failing: 6/4096, ulp: 8.53e+15, at: [6.808713667914039e-42, 2.4051257407583225e-45]}
        float64/values/tiny-a: {failing: 3/1024, ulp: 8.07e+15, at: [4.142385721724546e-19, 0.00031105915934750094]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 34/361, ulp: inf, at: [9.183549615799121e-41, -1.0]}
        float16/edges/specials: {failing: 23/361, ulp: inf, at: [-5.960464477539063e-08, 1.0]}
        float16/values/binades: {failing: 494/4096, ulp: 38.4, at: [1.2516975402832031e-06, 1.710653305053711e-05]}
        float32/edges/specials: {failing: 34/361, ulp: inf, at: [1.401298464324817e-45, -1.0]}
        float64/edges/specials: {failing: 34/361, ulp: inf, at: [5e-324, -1.0]}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [1.5552132703576036e+29, 1.555213175910274e+29], length: 1024, not_run: 1023}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [87011024.0, 87010640.0], length: 1024, not_run: 255}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [3.3305415530060965e+29, 3.3305415530060866e+29], not_run: 1023}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 129/12288, ulp: 251000, at: [8646.8232421875, 9896.6845703125]}
        float32/agreement/tf-wide: {failing: 1515/5462, ulp: inf, at: [1.4497297463100832e+38, 2.533321988119999e+23], not_run: 1280}
        float64/agreement/tf-wide: {failing: 1034/5462, ulp: inf, at: [1.0192830112763701e+306, 1.462883589802742e+81], not_run: 1024}
  gammaln:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 1/4096, ulp: 12.5, at: [-2.45703125]}
        float16/values/exhaustive: {failing: 2/63488, ulp: 12.5, at: [-2.45703125]}
        float16/values/near-zeros: {failing: 51/2048, ulp: 2.44, at: [1.9990234375]}
        float32/edges/table: {failing: 1/42, ulp: 177, at: [-2.575721025466919]}
        float32/values/binades: {failing: 43/12288, ulp: 373, at: [2.0124921798706055]}
        float32/values/dense: {failing: 544/16384, ulp: 36500, at: [2.000654697418213]}
        float32/values/everyday: {failing: 410/4096, ulp: 3500, at: [2.0013628005981445]}
        float32/values/near-zeros: {failing: 1451/2048, ulp: 1.56e+06, at: [1.9999650716781616]}
        float64/values/binades: {failing: 4/12288, ulp: 383, at: [0.9846870667250034]}
        float64/values/dense: {failing: 491/16384, ulp: 50000, at: [2.0004351821692676]}
        float64/values/everyday: {failing: 322/4096, ulp: 7110, at: [2.000926863436949]}
        float64/values/near-zeros: {failing: 1800/2048, ulp: 7.22e+14, at: [1.0000000000000113]}
    wrong-value:
      seen: tensorflow 2.22.1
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
        float32/values/near-zeros: {failing: 422/2048, ulp: inf, at: [1.0]}
        float64/values/near-zeros: {failing: 156/2048, ulp: 7.97e+16, at: [1.9999999999999998]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 139/1442, ulp: 1.67e+07, at: [5.56426946757903e+19]}
        float32/values/near-zeros: {failing: 103/2048, ulp: 1.6e+07, at: [1.999998927116394]}
        float64/gradients/second-x-wide: {failing: 202/1388, ulp: 8.86e+15, at: [1.7567495036607554e+164]}
        float64/values/near-zeros: {failing: 42/2048, ulp: 8.1e+15, at: [1.9999999999999962]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-core: {failing: 1/1366, ulp: 12, at: [-2.45703125]}
        float16/agreement/tf-wide: {failing: 171/6144, ulp: 8, at: [1.0]}
        float32/agreement/tf-core: {failing: 25/3414, ulp: 77400, at: [2.000565528869629]}
        float32/agreement/tf-wide: {failing: 1757/10233, ulp: inf, at: [2.802596928649634e-45]}
        float64/agreement/tf-wide: {failing: 642/10233, ulp: inf, at: [-8.312649515e-314]}
  gelu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 1/63488, ulp: 3.4, at: [-1.4150390625]}
        float64/edges/specials: {failing: 8/19, ulp: 7.88e+08, at: [-3.0]}
        float64/gradients/forward-x-core: {failing: 74/256, ulp: 5.51e+09, at: [-6.100842322257276]}
        float64/gradients/forward-x-wide: {failing: 281/1038, ulp: 1.91e+11, at: [-36.41505143474442]}
        float64/gradients/reverse-x-core: {failing: 74/256, ulp: 5.51e+09, at: [-6.100842322257276]}
        float64/gradients/reverse-x-wide: {failing: 281/1038, ulp: 1.91e+11, at: [-36.41505143474442]}
        float64/gradients/second-x-core: {failing: 144/256, ulp: 8.79e+09, at: [1.396979354168252]}
        float64/gradients/second-x-wide: {failing: 558/1038, ulp: 1.88e+11, at: [-37.005933399786755]}
        float64/values/binades: {failing: 154/12288, ulp: 8.09e+10, at: [-27.28898048913282]}
        float64/values/dense: {failing: 11631/16384, ulp: 2.08e+11, at: [-37.39516110637504]}
        float64/values/everyday: {failing: 3228/4096, ulp: 1.53e+10, at: [-9.968147575061938]}
        float64/values/left-tail: {failing: 1965/2048, ulp: 2.12e+11, at: [-37.37606089325796]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/gradients/second-x-wide: {failing: 100/1038, ulp: inf, at: [2.6175248720450865e+38]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/gradients/second-x-wide: {failing: 100/1038, ulp: inf, at: [1.5190987076580592e+308]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 2/1038, ulp: 1.56e+07, at: [-13.259025573730469]}
        float32/values/dense: {failing: 5/16384, ulp: 1.65e+07, at: [-13.09514331817627]}
        float32/values/left-tail: {failing: 25/2048, ulp: 1.62e+07, at: [-13.096304893493652]}
        float64/values/dense: {failing: 2/16384, ulp: 8.46e+15, at: [-37.59912350864451]}
        float64/values/left-tail: {failing: 5/2048, ulp: 8.86e+15, at: [-37.59789688289153]}
  gelu_tanh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 41/4096, ulp: 19.4, at: [-2.234375]}
        bfloat16/values/exhaustive: {failing: 19/65280, ulp: 19.4, at: [-2.234375]}
        float16/values/everyday: {failing: 156/4096, ulp: 171, at: [-3.3984375]}
        float16/values/exhaustive: {failing: 438/63488, ulp: 187, at: [-3.396484375]}
        float32/edges/specials: {failing: 1/19, ulp: 209, at: [-3.0]}
        float32/gradients/forward-x-wide: {failing: 11/1038, ulp: 1.42e+06, at: [-4.703492641448975]}
        float32/gradients/reverse-x-wide: {failing: 11/1038, ulp: 1.42e+06, at: [-4.703492641448975]}
        float32/gradients/second-x-core: {failing: 5/256, ulp: 1.01e+06, at: [4.644189357757568]}
        float32/gradients/second-x-wide: {failing: 14/1038, ulp: 1.03e+06, at: [-4.703492641448975]}
        float32/values/binades: {failing: 12/12288, ulp: 658000, at: [-4.743468761444092]}
        float32/values/dense: {failing: 209/16384, ulp: 1.63e+06, at: [-4.7820611000061035]}
        float32/values/everyday: {failing: 356/4096, ulp: 1.67e+06, at: [-4.781702518463135]}
        float32/values/left-tail: {failing: 417/2048, ulp: 1.53e+06, at: [-4.567522048950195]}
        float64/edges/specials: {failing: 8/19, ulp: 5.59e+08, at: [-3.0]}
        float64/gradients/forward-x-core: {failing: 11/256, ulp: 7.26e+14, at: [-6.926584143489002]}
        float64/gradients/forward-x-wide: {failing: 21/1038, ulp: 1.13e+14, at: [-6.7804445204141786]}
        float64/gradients/reverse-x-core: {failing: 5/256, ulp: 2.91e+09, at: [-5.44869569690929]}
        float64/gradients/reverse-x-wide: {failing: 213/1038, ulp: 6.56e+14, at: [-7.163619233272945]}
        float64/gradients/second-x-core: {failing: 13/256, ulp: 3.78e+09, at: [-5.879107416434781]}
        float64/gradients/second-x-wide: {failing: 129/1038, ulp: 1.71e+11, at: [-20.851880857281607]}
        float64/values/binades: {failing: 52/12288, ulp: 2.22e+13, at: [-6.683421105743194]}
        float64/values/dense: {failing: 5240/16384, ulp: 5.89e+14, at: [-6.971489001019723]}
        float64/values/everyday: {failing: 2496/4096, ulp: 7.44e+14, at: [-6.914974193869203]}
        float64/values/left-tail: {failing: 426/2048, ulp: 5.35e+14, at: [-6.872322350920406]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 146, at: [-3.0]}
        bfloat16/values/everyday: {failing: 91/4096, ulp: 185, at: [-3.046875]}
        bfloat16/values/exhaustive: {failing: 29/65280, ulp: 185, at: [-3.046875]}
        float16/values/everyday: {failing: 71/4096, ulp: 1830, at: [-3.583984375]}
        float16/values/exhaustive: {failing: 179/63488, ulp: 1830, at: [-3.583984375]}
        float32/gradients/forward-x-wide: {failing: 4/1038, ulp: 6.04e+06, at: [-4.825774669647217]}
        float32/gradients/reverse-x-wide: {failing: 4/1038, ulp: 6.04e+06, at: [-4.825774669647217]}
        float32/gradients/second-x-core: {failing: 3/256, ulp: 3.18e+06, at: [4.846313953399658]}
        float32/gradients/second-x-wide: {failing: 4/1038, ulp: 4.57e+06, at: [-4.825774669647217]}
        float32/values/binades: {failing: 1/12288, ulp: 2.55e+06, at: [-4.85942268371582]}
        float32/values/dense: {failing: 9/16384, ulp: 2.81e+06, at: [-4.79487943649292]}
        float32/values/everyday: {failing: 25/4096, ulp: 7.99e+06, at: [-4.820954322814941]}
        float32/values/left-tail: {failing: 25/2048, ulp: 5.63e+06, at: [-4.818933963775635]}
        float64/gradients/forward-x-core: {failing: 5/256, ulp: 2.66e+17, at: [-7.2667085957989785]}
        float64/gradients/forward-x-wide: {failing: 7/1038, ulp: 5.56e+17, at: [-7.33595640792951]}
        float64/gradients/reverse-x-wide: {failing: 2/1038, ulp: 5.84e+15, at: [-7.33595640792951]}
        float64/values/dense: {failing: 19/16384, ulp: 4.56e+17, at: [-7.323953872219848]}
        float64/values/everyday: {failing: 79/4096, ulp: 4.58e+17, at: [-7.3418261599591865]}
        float64/values/left-tail: {failing: 43/2048, ulp: 4.58e+17, at: [-7.343599336200516]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/gradients/forward-x-wide: {failing: 334/1038, ulp: inf, at: [-16105790767104.0]}
        float32/gradients/reverse-x-wide: {failing: 315/1038, ulp: inf, at: [3.814149541759602e+19]}
        float32/gradients/second-x-wide: {failing: 333/1038, ulp: inf, at: [44274104139776.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/gradients/forward-x-wide: {failing: 340/1038, ulp: inf, at: [5.295333398176583e+104]}
        float64/gradients/reverse-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158]}
        float64/gradients/second-x-wide: {failing: 340/1038, ulp: inf, at: [5.295333398176583e+104]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 849/4096, ulp: 256, at: [-3.1875]}
        bfloat16/values/exhaustive: {failing: 163/65280, ulp: 256, at: [-3.1875]}
        float16/values/everyday: {failing: 90/4096, ulp: 2040, at: [-3.7265625]}
        float16/values/exhaustive: {failing: 218/63488, ulp: 2040, at: [-3.8828125]}
        float32/gradients/forward-x-core: {failing: 1/256, ulp: 8.98e+06, at: [-4.9106364250183105]}
        float32/gradients/forward-x-wide: {failing: 174/1038, ulp: 1.68e+07, at: [-7.2606706619262695]}
        float32/gradients/reverse-x-core: {failing: 1/256, ulp: 8.98e+06, at: [-4.9106364250183105]}
        float32/gradients/reverse-x-wide: {failing: 174/1038, ulp: 1.68e+07, at: [-7.2606706619262695]}
        float32/gradients/second-x-core: {failing: 9/256, ulp: 1.67e+07, at: [4.997778415679932]}
        float32/gradients/second-x-wide: {failing: 183/1038, ulp: 1.67e+07, at: [-10.150824546813965]}
        float32/values/binades: {failing: 23/12288, ulp: 1.61e+07, at: [-6.333019733428955]}
        float32/values/dense: {failing: 308/16384, ulp: 1.68e+07, at: [-5.095545291900635]}
        float32/values/everyday: {failing: 1051/4096, ulp: 1.68e+07, at: [-9.5371732711792]}
        float32/values/left-tail: {failing: 1340/2048, ulp: 1.68e+07, at: [-4.994241237640381]}
        float64/gradients/forward-x-wide: {failing: 194/1038, ulp: 8.92e+15, at: [-10.19394734908563]}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138]}
        float64/values/dense: {failing: 447/16384, ulp: 9.01e+15, at: [-19.22959765021312]}
        float64/values/everyday: {failing: 544/4096, ulp: 8.98e+15, at: [-8.941058792718529]}
        float64/values/left-tail: {failing: 1490/2048, ulp: 9.01e+15, at: [-19.55901022407548]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 219/4096, ulp: 1040, at: [-4.02734375]}
        float16/values/exhaustive: {failing: 275/63488, ulp: 1060, at: [-4.0234375]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 85/1366, ulp: 1.53e+07, at: [-4.841314315795898]}
        float32/agreement/tf-wide: {failing: 336/5881, ulp: 1.53e+07, at: [-4.851483345031738]}
        float64/agreement/tf-core: {failing: 70/1366, ulp: 7.23e+15, at: [-7.331747124330054]}
        float64/agreement/tf-wide: {failing: 100/5881, ulp: 7.24e+15, at: [-7.343599336200516]}
  hypot:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 18/1525, ulp: 930000, at: [9.05065006105189e+37, -2.5053572650381077e+37]}
        float32/gradients/forward-y-wide: {failing: 27/1525, ulp: 1.08e+06, at: [1.8563292447441656e+26, 6.226221060344032e+26]}
        float32/gradients/reverse-x-wide: {failing: 18/1525, ulp: 930000, at: [9.05065006105189e+37, -2.5053572650381077e+37]}
        float32/gradients/reverse-y-wide: {failing: 27/1525, ulp: 1.08e+06, at: [1.8563292447441656e+26, 6.226221060344032e+26]}
        float64/gradients/forward-x-wide: {failing: 25/1524, ulp: 6.39e+14, at: [-9.570752656543751e+189, -3.011878810930689e+189]}
        float64/gradients/forward-y-wide: {failing: 30/1524, ulp: 4.95e+14, at: [3.57041307130367e+159, -1.2963887223466607e+160]}
        float64/gradients/reverse-x-wide: {failing: 25/1524, ulp: 6.39e+14, at: [-9.570752656543751e+189, -3.011878810930689e+189]}
        float64/gradients/reverse-y-wide: {failing: 30/1524, ulp: 4.95e+14, at: [3.57041307130367e+159, -1.2963887223466607e+160]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 97/1525, ulp: 8.9e+06, at: [1.0, 1.0]}
        float32/gradients/forward-y-wide: {failing: 85/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38]}
        float32/gradients/reverse-x-wide: {failing: 97/1525, ulp: 8.9e+06, at: [1.0, 1.0]}
        float32/gradients/reverse-y-wide: {failing: 85/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38]}
        float64/gradients/forward-x-wide: {failing: 98/1524, ulp: 4.78e+15, at: [1.0, 1.0]}
        float64/gradients/forward-y-wide: {failing: 76/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308]}
        float64/gradients/reverse-x-wide: {failing: 98/1524, ulp: 4.78e+15, at: [1.0, 1.0]}
        float64/gradients/reverse-y-wide: {failing: 76/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20]}
        float32/gradients/forward-y-wide: {failing: 36/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20]}
        float32/gradients/reverse-x-wide: {failing: 1/1525, ulp: inf, at: [1.8251445865442122e-38, 1.5669418920271072e-38]}
        float64/gradients/forward-x-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160]}
        float64/gradients/forward-y-wide: {failing: 35/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158]}
        float64/gradients/reverse-x-wide: {failing: 1/1524, ulp: inf, at: [6.750264246993268e-307, 2.778009046690454e-308]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 36/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20]}
        float32/gradients/forward-y-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20]}
        float32/gradients/reverse-x-wide: {failing: 35/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20]}
        float32/gradients/reverse-y-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20]}
        float64/gradients/forward-x-wide: {failing: 35/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158]}
        float64/gradients/forward-y-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160]}
        float64/gradients/reverse-x-wide: {failing: 34/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158]}
        float64/gradients/reverse-y-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 100/1525, ulp: 1.68e+07, at: [2.079505967582973e+38, 2.333331602336544e+38]}
        float32/gradients/forward-y-wide: {failing: 116/1525, ulp: 1.68e+07, at: [2.2545981277925127e+38, -2.0112972382063725e+38]}
        float32/gradients/reverse-y-wide: {failing: 17/1525, ulp: 1.64e+07, at: [1.8251445865442122e-38, 1.5669418920271072e-38]}
        float64/gradients/forward-x-wide: {failing: 104/1524, ulp: 9e+15, at: [-9.776372782206955e+307, 1.0964755582364827e+308]}
        float64/gradients/forward-y-wide: {failing: 122/1524, ulp: 8.83e+15, at: [1.1776521453347821e+308, -1.0151503927504097e+308]}
        float64/gradients/reverse-y-wide: {failing: 17/1524, ulp: 8.89e+15, at: [6.750264246993268e-307, 2.778009046690454e-308]}
  i0:
    spurious-nan:
      seen: tensorflow 2.22.1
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
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0]}
        float16/values/exhaustive: {failing: 564/63488, ulp: inf, at: [11.09375]}
        float32/gradients/forward-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289]}
        float32/gradients/reverse-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289]}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125]}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211]}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516]}
        float64/gradients/forward-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106]}
        float64/gradients/reverse-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106]}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 18/2048, ulp: inf, at: [-12.453125]}
  i0e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 9/784, ulp: 930000, at: [1026425.625]}
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 930000, at: [1026425.625]}
        float32/gradients/second-x-wide: {failing: 33/784, ulp: 1.38e+06, at: [605.6708374023438]}
        float64/gradients/forward-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1]}
        float64/gradients/reverse-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1]}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 6.63e+13, at: [-8895990.324290328]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 305/784, ulp: 7.26e+24, at: [2.658852874175127e+24]}
        float32/gradients/reverse-x-wide: {failing: 305/784, ulp: 7.26e+24, at: [2.658852874175127e+24]}
        float32/gradients/second-x-wide: {failing: 334/784, ulp: 9.51e+29, at: [919858447384576.0]}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0]}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0]}
        float64/gradients/second-x-wide: {failing: 4/784, ulp: 3.16e+30, at: [-1967424513201154.0]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 8/784, ulp: 1.62e+07, at: [-3.3822330069691924e+19]}
        float32/gradients/reverse-x-wide: {failing: 8/784, ulp: 1.62e+07, at: [-3.3822330069691924e+19]}
        float32/gradients/second-x-wide: {failing: 3/784, ulp: 1.59e+07, at: [-21702460.0]}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46]}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46]}
        float64/gradients/second-x-wide: {failing: 42/784, ulp: 8.93e+15, at: [7.336952658789852e+35]}
  i1:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/gradients/forward-x-wide: {failing: 97/590, ulp: inf, at: [90.21517181396484]}
        float32/gradients/reverse-x-wide: {failing: 97/590, ulp: inf, at: [90.21517181396484]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/gradients/forward-x-wide: {failing: 124/613, ulp: inf, at: [712.8678199051409]}
        float64/gradients/reverse-x-wide: {failing: 124/613, ulp: inf, at: [712.8678199051409]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0]}
        float16/values/exhaustive: {failing: 574/63488, ulp: inf, at: [11.09375]}
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578]}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672]}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836]}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 18/2048, ulp: inf, at: [-12.453125]}
        float32/agreement/tf-wide: {failing: 14/5625, ulp: inf, at: [-1.401298464324817e-45]}
        float64/agreement/tf-wide: {failing: 2/5625, ulp: inf, at: [-2e-323]}
  i1e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 12/784, ulp: 968000, at: [-1936709.25]}
        float32/gradients/reverse-x-wide: {failing: 12/784, ulp: 968000, at: [-1936709.25]}
        float64/gradients/forward-x-wide: {failing: 4/784, ulp: 2.18e+13, at: [-781762689397387.5]}
        float64/gradients/reverse-x-wide: {failing: 4/784, ulp: 2.18e+13, at: [-781762689397387.5]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 296/784, ulp: 7.26e+24, at: [-4.23908311718629e+24]}
        float32/gradients/reverse-x-wide: {failing: 296/784, ulp: 7.26e+24, at: [-4.23908311718629e+24]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 5/784, ulp: 1.52e+07, at: [1.3918100595115295e+18]}
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 1.52e+07, at: [1.3918100595115295e+18]}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174]}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 18/3833, ulp: inf, at: [-1.1210387714598537e-44]}
        float64/agreement/tf-wide: {failing: 3/3833, ulp: inf, at: [-4e-323]}
  log1p:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/dense: {failing: 4/16384, ulp: 2.2, at: [0.4714764952659607]}
        float32/values/everyday: {failing: 6/4096, ulp: 2.24, at: [0.5357564091682434]}
        float64/values/dense: {failing: 1/16384, ulp: 2.11, at: [-0.38253928669860865]}
        float64/values/everyday: {failing: 2/4096, ulp: 2.1, at: [-0.38359712785359185]}
  log_expit:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 4.99, at: [3.0]}
        bfloat16/values/everyday: {failing: 335/4096, ulp: 6.76, at: [2.859375]}
        bfloat16/values/exhaustive: {failing: 102/65280, ulp: 6.76, at: [2.859375]}
        float16/values/everyday: {failing: 194/4096, ulp: 7.01, at: [4.9453125]}
        float16/values/exhaustive: {failing: 245/63488, ulp: 7.18, at: [4.93359375]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-core: {failing: 17/1366, ulp: 7, at: [4.9453125]}
        float16/agreement/tf-wide: {failing: 1/2048, ulp: 6, at: [5.02734375]}
  log_softmax:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 16/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]]}
        float16/values/dominant: {failing: 15/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]]}
        float32/gradients/forward-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/gradients/reverse-x-wide: {failing: 2/1792, ulp: 1.24e+06, at: [[0.0, -15.849030494689941, -586.9065551757812]]}
        float32/gradients/second-x-wide: {failing: 2/1792, ulp: 1.24e+06, at: [[0.0, -15.849030494689941, -586.9065551757812]]}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]]}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]]}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]]}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 104, at: [[-5.578295407889768e+22, 1.6717071917281207e-31, -5.375]]}
        bfloat16/values/dominant: {failing: 11/512, ulp: 126, at: [[-12.8125, -508.0, -7.28125]]}
        float16/values/binades: {failing: 7/512, ulp: 866, at: [[-0.005191802978515625, -0.0001983642578125, 8.171875]]}
        float16/values/dominant: {failing: 17/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]]}
        float32/gradients/forward-x-wide: {failing: 3/1792, ulp: 6.18e+06, at: [[0.0, -16.114089965820312, -203.45884704589844]]}
        float32/gradients/reverse-x-wide: {failing: 3/1792, ulp: 2.77e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/gradients/second-x-wide: {failing: 3/1792, ulp: 2.77e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]]}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 9/512, ulp: 236, at: [[-64.0, 5.625, 7.528699885739343e-16]]}
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[-648.0, 0.0, -22.875]]}
        float16/values/binades: {failing: 6/512, ulp: 2040, at: [[-211.25, 0.5498046875, 8.1796875]]}
        float16/values/dominant: {failing: 23/512, ulp: 2040, at: [[-35.65625, 0.0, -7.6328125]]}
        float32/gradients/forward-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]]}
        float32/gradients/reverse-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]]}
        float32/gradients/second-x-wide: {failing: 17/1792, ulp: 1.68e+07, at: [[0.0, -123.86113739013672, -17.738452911376953]]}
        float32/values/binades: {failing: 3/512, ulp: 1.66e+07, at: [[-67.94026947021484, -3526216122368.0, 4.097551373633059e-31]]}
        float32/values/dominant: {failing: 95/512, ulp: 1.66e+07, at: [[-85.64199829101562, -131.19345092773438, -29.48198890686035]]}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 15/512, ulp: 612, at: [[0.18798828125, -8352.0, -10.03125]]}
        float16/values/dominant: {failing: 37/512, ulp: 1050, at: [[-48.5625, -240.375, -58.25]]}
        float32/values/binades: {failing: 2/512, ulp: 1.56e+07, at: [[1.1722217583887033e-38, 30.57705307006836, -8.078430996192462e-39]]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/agreement/tf-wide: {failing: 2/1431, ulp: 7, at: [[-3.497202527569243e-15, 2.5, -0.0023345947265625]]}
        float16/agreement/tf-wide: {failing: 7/1431, ulp: 1030, at: [[-7.53125, 0.0, -7.17578125]]}
        float32/agreement/tf-core: {failing: 5/590, ulp: 4100, at: [[4.766795635223389, -4.7450432777404785, -3.534738779067993, -4.561093330383301]]}
  logaddexp:
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 203/1913, ulp: 1.26e+07, at: [1.0, 1.0]}
        float32/gradients/reverse-x-wide: {failing: 203/1913, ulp: 1.26e+07, at: [1.0, 1.0]}
        float64/gradients/forward-x-wide: {failing: 144/1913, ulp: 6.76e+15, at: [1.0, 1.0]}
        float64/gradients/reverse-x-wide: {failing: 144/1913, ulp: 6.76e+15, at: [1.0, 1.0]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 203/1913, ulp: 1.26e+07, at: [1.0, 1.0]}
        float32/gradients/reverse-y-wide: {failing: 203/1913, ulp: 1.26e+07, at: [1.0, 1.0]}
        float32/gradients/second-x-wide: {failing: 246/1913, ulp: 1.26e+07, at: [1.0, 1.0]}
        float32/gradients/second-y-wide: {failing: 246/1913, ulp: 1.26e+07, at: [1.0, 1.0]}
        float64/gradients/forward-y-wide: {failing: 144/1913, ulp: 6.76e+15, at: [1.0, 1.0]}
        float64/gradients/reverse-y-wide: {failing: 144/1913, ulp: 6.76e+15, at: [1.0, 1.0]}
        float64/gradients/second-x-wide: {failing: 145/1913, ulp: 6.76e+15, at: [1.0, 1.0]}
        float64/gradients/second-y-wide: {failing: 145/1913, ulp: 6.76e+15, at: [1.0, 1.0]}
  logsumexp:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 8/512, ulp: 177, at: [[-467.0, -4.55859375, -0.0086517333984375]]}
        float16/values/dominant: {failing: 16/512, ulp: 154, at: [[-209.375, -6.31640625, 0.0]]}
        float16/values/near-zero: {failing: 2/1024, ulp: 2.82, at: [[-0.2802734375, -0.77392578125, -2.900390625, -0.994140625]]}
        float32/gradients/second-x-wide: {failing: 6/2304, ulp: 361000, at: [[0.0, -13.50363540649414, -219.58497619628906]]}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]]}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]]}
        float64/gradients/second-x-wide: {failing: 10/2304, ulp: 1.99e+14, at: [[0.0, -33.604001519679784, -607.2139615888664]]}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 2/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]]}
        bfloat16/values/dominant: {failing: 14/512, ulp: 126, at: [[-5.53125, 0.0, -239.0]]}
        float16/values/binades: {failing: 1/512, ulp: 120, at: [[0.0017957687377929688, -6.02734375, -1002.5]]}
        float16/values/dominant: {failing: 20/512, ulp: 920, at: [[-10.5546875, 0.0, -7.578125]]}
        float32/gradients/second-x-wide: {failing: 6/2304, ulp: 3.99e+06, at: [[283.5466003417969, 267.2229309082031]]}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]]}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]]}
        float64/gradients/second-x-wide: {failing: 1/2304, ulp: 1.6e+15, at: [[-7.3863976285750965, -149.89058186777143, -43.69934299066561]]}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[0.0, -30.5, -400.0]]}
        float16/values/dominant: {failing: 17/512, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]]}
        float32/gradients/second-x-wide: {failing: 44/2304, ulp: 1.68e+07, at: [[-17.042314529418945, -210.5657501220703, -42.40281677246094]]}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]]}
        float64/gradients/second-x-wide: {failing: 65/2304, ulp: 9e+15, at: [[0.0, -545.2986257487185, -143.1952606711059]]}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/dominant: {failing: 28/512, ulp: 986, at: [[-9.7421875, -797.5, 0.0]]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 2/4137, ulp: 1030, at: [[-9.171875, 0.0, -6.58984375]]}
  mod:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 32/1123, ulp: 1.58e+06, at: [0.13425125181674957, -0.014916805550456047]}
        float32/gradients/reverse-y-wide: {failing: 32/1123, ulp: 1.58e+06, at: [0.13425125181674957, -0.014916805550456047]}
        float64/gradients/forward-y-wide: {failing: 30/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558]}
        float64/gradients/reverse-y-wide: {failing: 30/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 10/4096, ulp: 326, at: [3.7775987886801236e+32, -2.9938371747505135e-38]}
        float32/gradients/forward-y-wide: {failing: 6/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715]}
        float32/gradients/reverse-y-wide: {failing: 6/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715]}
        float32/values/binades: {failing: 8/4096, ulp: 1.69e+07, at: [487422918656.0, -4.718495909586611e-38]}
        float64/gradients/forward-y-wide: {failing: 2/1123, ulp: 8.45e+14, at: [-3.018089509905428, -0.3353432788783809]}
        float64/gradients/reverse-y-wide: {failing: 2/1123, ulp: 8.45e+14, at: [-3.018089509905428, -0.3353432788783809]}
        float64/values/binades: {failing: 2/4096, ulp: 9.81e+15, at: [5.928103795263515e+267, -9.685585023658082e-308]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 28/1123, ulp: inf, at: [1.877270112130986e+37, 0.03567187860608101]}
        float64/gradients/forward-x-wide: {failing: 13/1123, ulp: inf, at: [-2.1476707279614753e+285, 6.650543973812205e-31]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 20/1123, ulp: 1.26e+07, at: [6.197270215396485e-36, -940.7665405273438]}
        float32/gradients/reverse-y-wide: {failing: 20/1123, ulp: 1.26e+07, at: [6.197270215396485e-36, -940.7665405273438]}
        float64/gradients/forward-y-wide: {failing: 18/1123, ulp: 6.76e+15, at: [-9.340926017370344e-255, 1.4309372690964207e+54]}
        float64/gradients/reverse-y-wide: {failing: 18/1123, ulp: 6.76e+15, at: [-9.340926017370344e-255, 1.4309372690964207e+54]}
  ndtri:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-p-wide: {failing: 85/953, ulp: 1.47e+06, at: [1.3542189947202132e-07]}
        float32/gradients/reverse-p-wide: {failing: 85/953, ulp: 1.47e+06, at: [1.3542189947202132e-07]}
        float32/values/binades: {failing: 335/12288, ulp: 249000, at: [1.5236588879474766e-08]}
        float32/values/dense: {failing: 4331/8192, ulp: 84800, at: [7.430323023527308e-08]}
        float32/values/everyday: {failing: 3/4096, ulp: 175, at: [9.540735482005402e-05]}
        float32/values/near-the-end: {failing: 39/512, ulp: 89, at: [0.9999153017997742]}
        float32/values/upper-tail: {failing: 265/2048, ulp: 90.8, at: [0.9999143481254578]}
        float64/gradients/forward-p-wide: {failing: 1/970, ulp: 3.61e+12, at: [3.032582796753546e-14]}
        float64/gradients/reverse-p-wide: {failing: 1/970, ulp: 3.61e+12, at: [3.032582796753546e-14]}
        float64/values/binades: {failing: 129/12288, ulp: 3.31e+13, at: [3.3810641764442595e-17]}
        float64/values/dense: {failing: 4359/8192, ulp: 133000, at: [6.15441199403143e-08]}
        float64/values/everyday: {failing: 2/4096, ulp: 33.2, at: [0.9997563848963096]}
        float64/values/near-the-end: {failing: 157/512, ulp: 425000, at: [0.9999999977299151]}
        float64/values/upper-tail: {failing: 1220/2048, ulp: 699000, at: [0.999999996311777]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-p-wide: {failing: 4/953, ulp: 2.72e+06, at: [7.028869219993794e-08]}
        float32/gradients/reverse-p-wide: {failing: 4/953, ulp: 2.72e+06, at: [7.028869219993794e-08]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 2240/12288, ulp: inf, at: [-1.5307461964653157e-08]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 2835/12288, ulp: inf, at: [-4.798977434452541e-17]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        float32/gradients/forward-p-wide: {failing: 46/953, ulp: inf, at: [1.239686397980222e-08]}
        float32/gradients/reverse-p-wide: {failing: 46/953, ulp: inf, at: [1.239686397980222e-08]}
        float32/values/binades: {failing: 2218/12288, ulp: inf, at: [9.010803658782152e-09]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308]}
        float64/gradients/forward-p-wide: {failing: 59/970, ulp: inf, at: [2.699271049930479e-20]}
        float64/gradients/reverse-p-wide: {failing: 59/970, ulp: inf, at: [2.699271049930479e-20]}
        float64/values/binades: {failing: 2832/12288, ulp: inf, at: [2.246425581239754e-17]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 1022/8003, ulp: inf, at: [2.7670247660019516e-27]}
        float64/agreement/tf-wide: {failing: 842/8003, ulp: inf, at: [1.9737788874116466e-269]}
  polygamma:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/high-n: {failing: 9/2048, ulp: 363000, at: [30.0, 15.313063621520996]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1029, ulp: 1.19e+06, at: [30.0, 15.106107711791992]}
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 1.19e+06, at: [30.0, 15.106107711791992]}
        float32/values/high-n: {failing: 5/2048, ulp: 1.61e+07, at: [12.0, 825.235595703125]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf]}
        float32/gradients/forward-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422]}
        float32/gradients/reverse-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422]}
        float32/values/high-n: {failing: 446/2048, ulp: inf, at: [100.0, 2.622241973876953]}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312]}
        float32/gradients/reverse-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312]}
        float32/values/binades: {failing: 357/4096, ulp: 1.68e+07, at: [5.0, 18197790.0]}
        float32/values/high-n: {failing: 210/2048, ulp: 1.67e+07, at: [30.0, 22.4598331451416]}
        float64/gradients/forward-x-wide: {failing: 21/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100]}
        float64/gradients/reverse-x-wide: {failing: 21/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100]}
        float64/values/binades: {failing: 338/4096, ulp: 9e+15, at: [1.0, 1.0893224282771238e+186]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 2127/10582, ulp: inf, at: [3.0, -8.86732292175293]}
  power:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 9.37, at: [2.7550648847397363e-40, 0.0040283203125]}
        float32/values/any-base: {failing: 1/2048, ulp: 147000, at: [5.605193857299268e-45, -0.007644602097570896]}
        float32/values/binades: {failing: 11/4096, ulp: 758000, at: [1.1091263332146284e-39, -0.0042062620632350445]}
        float64/values/any-base: {failing: 1/2048, ulp: 8.46e+14, at: [6.34e-321, -0.012137100698468517]}
        float64/values/binades: {failing: 1/4096, ulp: 3.17e+10, at: [7.206373754e-315, -3.223024849280349e-07]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-y-wide: {failing: 34/1732, ulp: inf, at: [1.0816243416546654e-19, -1.1351717710494995]}
        float64/gradients/forward-y-wide: {failing: 34/1719, ulp: inf, at: [1.8213880725572365e-168, -1.0]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1732, ulp: 1.62e+07, at: [2.05682635307312, -121.612060546875]}
        float32/gradients/forward-y-wide: {failing: 1/1732, ulp: 8.53e+06, at: [2.654910143926151e-26, 1.5]}
        float32/gradients/reverse-x-wide: {failing: 1/1732, ulp: 1.62e+07, at: [2.05682635307312, -121.612060546875]}
        float32/gradients/reverse-y-wide: {failing: 2/1732, ulp: 1.11e+07, at: [1.2327291723118775e-19, 2.0]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 65400, at: [9.183549615799121e-41, -0.5]}
        bfloat16/values/any-base: {failing: 35/2048, ulp: 3.09e+07, at: [2.571393892423754e-39, -0.8125]}
        bfloat16/values/halves: {failing: 10/1024, ulp: 525000, at: [9.183549615799121e-39, -0.5]}
        float32/edges/specials: {failing: 2/361, ulp: 4.92e+06, at: [1.401298464324817e-45, -0.5]}
        float32/values/any-base: {failing: 113/2048, ulp: 7.76e+12, at: [4.025906665931306e-39, -0.8454601168632507]}
        float32/values/binades: {failing: 5/4096, ulp: 8.99e+06, at: [2.26029442295593e-42, 0.4399082660675049]}
        float32/values/halves: {failing: 28/1024, ulp: 3.44e+10, at: [1.0705001015649005e-38, -0.5]}
        float64/edges/specials: {failing: 2/361, ulp: 1.87e+15, at: [5e-324, -0.5]}
        float64/values/any-base: {failing: 42/2048, ulp: 4.67e+28, at: [6.52958990002007e-310, -0.8876618574719692]}
        float64/values/binades: {failing: 1/4096, ulp: 5.91e+21, at: [2.838882e-317, -0.8282079645309997]}
        float64/values/halves: {failing: 11/1024, ulp: 1.07e+23, at: [1.18809044339679e-309, -0.5]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 148/11709, ulp: inf, at: [4.4578947526179676e-40, -7.237226782308426e-06]}
        float64/agreement/tf-wide: {failing: 55/11709, ulp: inf, at: [2.838882e-317, -0.8282079645309997]}
  random_gamma_grad:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: 459000, at: [1.1754943508222875e-38, 2.0]}
        float32/values/binades: {failing: 142/4096, ulp: 1.45e+06, at: [9.850017790978722e+28, 8.872055714432361e+27]}
        float32/values/everyday: {failing: 32/4096, ulp: 592000, at: [46.17955780029297, 2.481848955154419]}
        float32/values/lower-tail: {failing: 110/4096, ulp: 24300, at: [34.28517532348633, 0.09602334350347519]}
        float32/values/ridge: {failing: 182/256, ulp: 449000, at: [912217.3125, 912430.1875]}
        float32/values/tiny-a: {failing: 3/2048, ulp: 66500, at: [1.9760606476461413e-37, 5.464101791381836]}
        float32/values/upper-tail: {failing: 32/1024, ulp: 288, at: [8.618768692016602, 138.05477905273438]}
        float64/edges/specials: {failing: 3/361, ulp: 2.47e+14, at: [2.2250738585072014e-308, 2.0]}
        float64/values/binades: {failing: 55/4096, ulp: 5.26e+14, at: [1.3452432543524802e+81, 9.642445105865519e+79]}
        float64/values/everyday: {failing: 161/4096, ulp: 344, at: [1.4726190624125568, 1.772092201972085]}
        float64/values/lower-tail: {failing: 36/4096, ulp: 1.63e+12, at: [307.597922324819, 0.09070313143552478]}
        float64/values/ridge: {failing: 221/256, ulp: 2.56e+12, at: [659128.2677059699, 692769.5812810379]}
        float64/values/tiny-a: {failing: 11/2048, ulp: 42.8, at: [1.1257918054056419e-142, 1.2095716329891473]}
        float64/values/upper-tail: {failing: 333/1024, ulp: 4.97e+08, at: [9.166487593813741, 871.1543089623092]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 22/4096, ulp: 1.5e+07, at: [9.07885974844287e+33, 8.41985598586973e+33]}
        float32/values/ridge: {failing: 18/256, ulp: 1.63e+07, at: [751600.0625, 736843.25]}
        float64/values/binades: {failing: 4/4096, ulp: 5.07e+15, at: [2.6672498951009838e+240, 1.8240729889891143e+240]}
        float64/values/ridge: {failing: 4/256, ulp: 7.5e+15, at: [247020.38298766568, 218654.6753055991]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.1902894335179812e+38, 1.2115353589898543e+38]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 5/361, ulp: 1.19e+07, at: [0.5, 3.4028234663852886e+38]}
        float32/values/binades: {failing: 756/4096, ulp: 1.68e+07, at: [24428.25390625, 1.480829677837106e+32]}
        float64/edges/specials: {failing: 5/361, ulp: 6.27e+15, at: [0.5, 1.7976931348623157e+308]}
        float64/values/binades: {failing: 856/4096, ulp: 9.01e+15, at: [1.3321884157396666e-256, 2.2259125081222844e+264]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 1993/6060, ulp: inf, at: [2406286566096896.0, 8.555700251674251e+29]}
        float64/agreement/tf-wide: {failing: 1842/6060, ulp: inf, at: [8.333871443793694e-145, 5.96422885580247e+181]}
  random_normal:
    bad-fit:
      seen: tensorflow 2.22.1
      cells:
        float16/distribution/everyday: {failing: 3/1048576, ulp: 0, at: [-3.0, 2.0]}
        float16/distribution/extreme: {failing: 4/1048576, ulp: 0, at: [0.0, 2048.0]}
  reciprocal:
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 89/4601, ulp: 3120, at: [4.866960923769374e+37]}
  selu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 2/4096, ulp: 2.34, at: [-0.268798828125]}
        float16/values/exhaustive: {failing: 85/63488, ulp: 2.89, at: [-0.0721435546875]}
        float16/values/small: {failing: 11/2048, ulp: 2.42, at: [-6.41942024230957e-05]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 78/63488, ulp: 2.41, at: [-3.439188003540039e-05]}
        float16/values/small: {failing: 55/2048, ulp: 2.35, at: [-3.3915042877197266e-05]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/agreement/tf-core: {failing: 1/1366, ulp: 12, at: [-0.033935546875]}
        bfloat16/agreement/tf-wide: {failing: 2138/4027, ulp: 255, at: [-1.728534698486328e-05]}
        float16/agreement/tf-core: {failing: 7/1366, ulp: 37, at: [-0.00522613525390625]}
        float16/agreement/tf-wide: {failing: 1830/4096, ulp: 2050, at: [-6.92605972290039e-05]}
        float32/agreement/tf-wide: {failing: 1508/6137, ulp: 1.68e+07, at: [-7.35125379768268e-27]}
        float64/agreement/tf-wide: {failing: 421/6137, ulp: 9.01e+15, at: [-3.695102199787196e-114]}
  silu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 2/4096, ulp: 2.13, at: [-10.0]}
        float16/values/exhaustive: {failing: 20/63488, ulp: 3.14, at: [-10.859375]}
        float32/gradients/second-x-wide: {failing: 7/1305, ulp: 1.07e+06, at: [15.151063919067383]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 1/1305, ulp: 4.36e+06, at: [15.601016998291016]}
    spurious-nan:
      seen: tensorflow 2.22.1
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
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 245, at: [-90.5]}
        float16/values/exhaustive: {failing: 143/63488, ulp: 2040, at: [-11.453125]}
        float32/gradients/forward-x-wide: {failing: 39/1305, ulp: 1.61e+07, at: [-88.0962905883789]}
        float32/gradients/reverse-x-wide: {failing: 32/1305, ulp: 1.61e+07, at: [-88.0962905883789]}
        float32/gradients/second-x-wide: {failing: 195/1305, ulp: 1.68e+07, at: [-88.04045104980469]}
        float32/values/binades: {failing: 2/12288, ulp: 1.47e+07, at: [-88.4878158569336]}
        float32/values/dense: {failing: 22/16384, ulp: 1.62e+07, at: [-89.79273223876953]}
        float32/values/large: {failing: 46/2048, ulp: 1.64e+07, at: [-91.17936706542969]}
        float32/values/last-stretch: {failing: 771/2048, ulp: 1.68e+07, at: [-88.35218048095703]}
        float64/gradients/forward-x-wide: {failing: 57/1305, ulp: 8.94e+15, at: [-711.2170824970215]}
        float64/gradients/reverse-x-wide: {failing: 52/1305, ulp: 8.94e+15, at: [-711.2170824970215]}
        float64/gradients/second-x-wide: {failing: 103/1305, ulp: 8.92e+15, at: [-711.2170824970215]}
        float64/values/dense: {failing: 3/16384, ulp: 7.45e+15, at: [-713.7708708894597]}
        float64/values/large: {failing: 9/2048, ulp: 7.83e+15, at: [-710.2512798190684]}
        float64/values/last-stretch: {failing: 748/2048, ulp: 8.99e+15, at: [-712.8883362537497]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 670/63488, ulp: 1020, at: [-12.2109375]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-wide: {failing: 23/2048, ulp: 1990, at: [-11.484375]}
  sinc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 187/4096, ulp: 3.47, at: [0.6943359375]}
        float16/values/exhaustive: {failing: 11696/63488, ulp: 198, at: [663.5]}
        float16/values/near-zeros: {failing: 776/2048, ulp: 195, at: [-19.921875]}
        float32/gradients/forward-x-core: {failing: 2/512, ulp: 106000, at: [0.0024450430646538734]}
        float32/gradients/forward-x-wide: {failing: 44/787, ulp: 859000, at: [0.0006259513320401311]}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 97300, at: [0.0024450430646538734]}
        float32/gradients/reverse-x-wide: {failing: 42/787, ulp: 852000, at: [-0.0005974986124783754]}
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5]}
        float32/values/dense: {failing: 4439/16384, ulp: 980000, at: [646.9993896484375]}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172]}
        float64/gradients/forward-x-wide: {failing: 35/787, ulp: 6.62e+14, at: [4.5282260450577175e+260]}
        float64/gradients/reverse-x-wide: {failing: 33/787, ulp: 6.62e+14, at: [4.5282260450577175e+260]}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8]}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238]}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float16/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float16/values/exhaustive: {failing: 15132/63488, ulp: inf, at: [1.0]}
        float16/values/near-zeros: {failing: 1221/2048, ulp: inf, at: [1.0]}
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float32/gradients/forward-x-wide: {failing: 133/787, ulp: 4.22e+37, at: [4.579051828125925e-20]}
        float32/gradients/reverse-x-wide: {failing: 91/787, ulp: 6.53e+34, at: [-2.5617587115371786e-18]}
        float32/values/binades: {failing: 4578/12288, ulp: inf, at: [-128210.0]}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0]}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float64/gradients/forward-x-wide: {failing: 150/787, ulp: 8.35e+304, at: [-4.454119030956174e-154]}
        float64/gradients/reverse-x-wide: {failing: 111/787, ulp: 3.37e+301, at: [7.557115765530807e-152]}
        float64/values/binades: {failing: 5684/12288, ulp: inf, at: [-1515843865344600.0]}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float16/values/exhaustive: {failing: 3536/63488, ulp: inf, at: [20864.0]}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float32/gradients/forward-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38]}
        float32/gradients/reverse-x-wide: {failing: 5/787, ulp: inf, at: [0.0]}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38]}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float64/gradients/reverse-x-wide: {failing: 4/787, ulp: inf, at: [0.0]}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 57/787, ulp: inf, at: [2.1197753661112967e-20]}
        float32/gradients/reverse-x-wide: {failing: 57/787, ulp: inf, at: [2.1197753661112967e-20]}
        float64/gradients/forward-x-wide: {failing: 62/787, ulp: inf, at: [3.498916501807987e-157]}
        float64/gradients/reverse-x-wide: {failing: 62/787, ulp: inf, at: [3.498916501807987e-157]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/reverse-x-wide: {failing: 41/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13]}
        float64/gradients/reverse-x-wide: {failing: 39/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19]}
  sinh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 144/12288, ulp: 23.8, at: [79.01547241210938]}
        float32/values/dense: {failing: 1942/16384, ulp: 24.4, at: [-75.54987335205078]}
        float32/values/everyday: {failing: 509/4096, ulp: 8.48, at: [9.004252433776855]}
        float32/values/large: {failing: 1602/2048, ulp: 24.4, at: [-56.1422233581543]}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.5, at: [88.0294418334961]}
        float32/values/overflow: {failing: 236/512, ulp: 24.5, at: [-89.41544342041016]}
        float64/values/binades: {failing: 31/12288, ulp: 378, at: [545.9293489631178]}
        float64/values/dense: {failing: 3166/16384, ulp: 495, at: [566.9934180160355]}
        float64/values/large: {failing: 1894/2048, ulp: 495, at: [-528.1764655781532]}
        float64/values/last-stretch: {failing: 791/2048, ulp: 495, at: [-707.7018410266841]}
        float64/values/overflow: {failing: 252/512, ulp: 496, at: [710.4758503019423]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/overflow: {failing: 27/512, ulp: 19.9, at: [89.41598510742188]}
  softmax:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 246/1024, ulp: 3.42, at: [[-1.84375, 0.83984375, -0.4609375, 1.90625, 1.2265625, -0.72265625, -0.80078125, 1.4609375, -1.8359375, 0.458984375]]}
        bfloat16/values/long: {failing: 2/2, ulp: 2.86, at: []}
        bfloat16/values/masked: {failing: 64/128, ulp: 3.33, at: [[-inf, 0.416015625, -inf, -0.546875, -1.34375, -0.126953125, -inf, 1.9609375, -1.5546875, -inf, -inf, -inf, -1.96875, 0.7265625, 1.890625, 0.35546875, -1.9375, -inf, 1.53125, 1.3671875, -inf, -0.75, 0.8515625, -inf, -1.1875, -inf, 1.828125, -inf, -inf, 0.203125, -inf, -1.0625, -inf, -0.455078125, -inf, 0.05615234375, -inf]]}
        bfloat16/values/wide: {failing: 1/256, ulp: 2.07, at: [[0.07568359375, -434.0, -151.0, -0.2001953125, -42.0, -159.0, 0.5859375, -0.78515625]]}
        float16/values/everyday: {failing: 290/1024, ulp: 3.62, at: [[1.0595703125, 0.669921875, -0.61083984375, -1.2568359375, 1.83984375, -0.8662109375, -1.62890625, -0.61669921875, -0.380615234375, -1.2099609375]]}
        float16/values/long: {failing: 2/2, ulp: 2.78, at: []}
        float16/values/masked: {failing: 62/128, ulp: 3.1, at: [[-inf, -inf, -inf, -1.7734375, -inf, -0.092529296875, -0.9326171875, 0.98779296875, -inf, 1.091796875, -inf, 1.921875, -inf, 1.74609375, 1.7265625, -inf, 1.658203125, -inf, -inf, -inf, 0.7119140625, -inf, -1.134765625, -1.9404296875, -inf, -1.1650390625, -inf, -inf, -0.3212890625, 1.88671875, -0.82958984375, -inf, -inf, -1.2802734375, -1.564453125, -1.8828125, -inf]]}
        float16/values/wide: {failing: 1/256, ulp: 2.45, at: [[-0.515625, -718.5, 0.68505859375, -14.078125, -105.75, -21.921875, 0.32470703125, -0.1890869140625]]}
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 629000, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 2.73e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]]}
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]]}
  softplus:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 4/38, ulp: 4.99, at: [-3.0]}
        bfloat16/values/everyday: {failing: 332/4096, ulp: 6.76, at: [-2.859375]}
        bfloat16/values/exhaustive: {failing: 102/65280, ulp: 6.76, at: [-2.859375]}
        float16/values/everyday: {failing: 196/4096, ulp: 7.18, at: [-4.93359375]}
        float16/values/exhaustive: {failing: 245/63488, ulp: 7.18, at: [-4.93359375]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float16/agreement/tf-core: {failing: 19/1366, ulp: 7, at: [-4.9453125]}
        float16/agreement/tf-wide: {failing: 1/2048, ulp: 6, at: [-5.01953125]}
  softsign:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
  tan:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 14.4, at: [5.319372648326541e+255]}
  tanh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 75/784, ulp: 1.48e+06, at: [7.163247585296631]}
        float32/gradients/reverse-x-wide: {failing: 75/784, ulp: 1.48e+06, at: [7.163247585296631]}
        float32/gradients/second-x-wide: {failing: 75/784, ulp: 1.48e+06, at: [7.163247585296631]}
        float64/gradients/forward-x-wide: {failing: 166/784, ulp: 7.36e+14, at: [17.55727995589414]}
        float64/gradients/second-x-wide: {failing: 3/784, ulp: 5.34e+13, at: [-6.013140011563911e-15]}
        float64/values/dense: {failing: 70/16384, ulp: 6.92, at: [19.932932100201462]}
        float64/values/saturating: {failing: 336/2048, ulp: 6.93, at: [19.99939295344334]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 21/784, ulp: 6.14e+06, at: [-7.864556789398193]}
        float32/gradients/reverse-x-wide: {failing: 21/784, ulp: 6.14e+06, at: [-7.864556789398193]}
        float32/gradients/second-x-wide: {failing: 21/784, ulp: 6.14e+06, at: [-7.864556789398193]}
        float64/gradients/forward-x-wide: {failing: 63/784, ulp: 7.48e+17, at: [19.966027720746382]}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 9.19e+14, at: [7.673645060651488e-16]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float32/gradients/reverse-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float32/gradients/second-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float64/gradients/forward-x-wide: {failing: 39/784, ulp: 8.91e+15, at: [33.47934551049926]}
        float64/gradients/second-x-wide: {failing: 116/784, ulp: 8.93e+15, at: [1.7845056120602624e-225]}
  xlog1py:
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-y-wide: {failing: 32/1235, ulp: 1.66e+07, at: [-3.2733406902406364e+36, 4.551370734355372e+35]}
        float64/gradients/second-y-wide: {failing: 27/1178, ulp: 9e+15, at: [-1.927035364406262e+305, 1.865295600170541e+208]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 25/8754, ulp: inf, at: [-8.433728820523555e-40, -9.34584942768879e-09]}
        float64/agreement/tf-wide: {failing: 9/8754, ulp: inf, at: [-5.93396602723e-313, -6.268757265316162e-149]}
  xlogy:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 45/1320, ulp: inf, at: [126210.0234375, 1.2003789004218482e-34]}
        float64/gradients/forward-x-wide: {failing: 45/1291, ulp: inf, at: [6.642947979387814e+304, 7.788641000028432e-06]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-y-wide: {failing: 19/1320, ulp: inf, at: [3.2723303233783696e-13, 2.0023157797132843e-23]}
        float64/gradients/second-y-wide: {failing: 22/1291, ulp: inf, at: [3.6664008671152037e-56, 1.4831367403947453e-170]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-y-wide: {failing: 49/1320, ulp: 1.65e+07, at: [3.9412613547237896e+36, 1.2219838626055818e+32]}
        float64/gradients/second-y-wide: {failing: 46/1291, ulp: 8.93e+15, at: [1.1948172339244606e+95, 6.0077071955247075e+193]}
  zeta:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 15/4096, ulp: 234000, at: [1.000002145767212, 5.9409195785065094e-08]}
        float32/values/negative-q: {failing: 9/2048, ulp: 847000, at: [8.0, -11.619586944580078]}
        float64/gradients/forward-q-wide: {failing: 5/915, ulp: 1.82e+14, at: [9.0, -8.316712269711562]}
        float64/gradients/reverse-q-wide: {failing: 5/915, ulp: 1.82e+14, at: [9.0, -8.316712269711562]}
        float64/values/binades: {failing: 2/4096, ulp: 1.66e+08, at: [1.0000000000014795, 5.1747644626374674e-20]}
        float64/values/negative-q: {failing: 141/2048, ulp: 4.01e+14, at: [3.0, -8.327193686201033]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 160/921, ulp: 4.13e+34, at: [5.0, -10.148881912231445]}
        float32/gradients/reverse-q-wide: {failing: 160/921, ulp: 4.13e+34, at: [5.0, -10.148881912231445]}
        float32/values/binades: {failing: 2/4096, ulp: 1.57e+06, at: [1.0000102519989014, 1.1733496876331628e-06]}
        float32/values/negative-q: {failing: 1445/2048, ulp: 6.17e+40, at: [3.0, -9.9365873336792]}
        float64/gradients/forward-q-wide: {failing: 184/915, ulp: 7.87e+59, at: [7.0, -9.96717592311693]}
        float64/gradients/reverse-q-wide: {failing: 184/915, ulp: 7.87e+59, at: [7.0, -9.96717592311693]}
        float64/values/negative-q: {failing: 1471/2048, ulp: 9.47e+107, at: [2.0, -10.00015979575458]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf]}
        float32/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf]}
        float32/gradients/forward-q-wide: {failing: 66/921, ulp: inf, at: [1314497.0, 31.735580444335938]}
        float32/gradients/reverse-q-wide: {failing: 66/921, ulp: inf, at: [1314497.0, 31.735580444335938]}
        float32/values/binades: {failing: 963/4096, ulp: inf, at: [852642.4375, 1.7823472023010254]}
        float64/edges/specials: {failing: 10/361, ulp: inf, at: [2.0, inf]}
        float64/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf]}
        float64/gradients/forward-q-wide: {failing: 68/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243]}
        float64/gradients/reverse-q-wide: {failing: 68/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243]}
        float64/values/binades: {failing: 1133/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 1/921, ulp: inf, at: [10.0, -10.07398796081543]}
        float32/gradients/reverse-q-wide: {failing: 1/921, ulp: inf, at: [10.0, -10.07398796081543]}
        float32/values/negative-q: {failing: 12/2048, ulp: inf, at: [2.0, -9.972404479980469]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 26/921, ulp: 1.67e+07, at: [1.1529886722564697, 1.1149892434071491e+27]}
        float32/gradients/reverse-q-wide: {failing: 26/921, ulp: 1.67e+07, at: [1.1529886722564697, 1.1149892434071491e+27]}
        float32/values/binades: {failing: 21/4096, ulp: 1.64e+07, at: [1.1275650262832642, 2.5546712977687587e+35]}
        float32/values/large-q: {failing: 264/2048, ulp: 1.68e+07, at: [2.213745594024658, 1.9593226769504666e+17]}
        float64/gradients/forward-q-wide: {failing: 28/915, ulp: 9.01e+15, at: [1.0144301979402097, 6.365085912842382e+243]}
        float64/gradients/reverse-q-wide: {failing: 28/915, ulp: 9.01e+15, at: [1.0144301979402097, 6.365085912842382e+243]}
        float64/values/binades: {failing: 2/4096, ulp: 8.03e+15, at: [1.3363014761182765, 1.0669207493111736e+245]}
        float64/values/large-q: {failing: 223/2048, ulp: 9e+15, at: [1.7537094881434572, 5.68130433502243e+271]}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 873/7510, ulp: inf, at: [2.6037562849817504e+29, 7.089421697642619e+23]}
        float64/agreement/tf-wide: {failing: 1876/7510, ulp: inf, at: [1.3102117095511608e+231, 2.767715202112449e+259]}
