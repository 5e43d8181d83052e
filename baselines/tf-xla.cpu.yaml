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
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 2/5625, ulp: 5, at: [-7.006492321624085e-45]}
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
        float32/shapes/lengths: {failing: 4/9, ulp: 346, at: [6.483721733093262, 0.07119251042604446, 0.8935960531234741]}
        float32/shapes/ranks: {failing: 2/6, ulp: 346, at: [6.483721733093262, 0.07119251042604446, 0.8935960531234741]}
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
        float64/edges/specials: {failing: 53/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 1.0]}
        float64/values/binades: {failing: 45/256, ulp: inf, at: [1.0581933121969854e-53, 1.9022452963224645e+172, 2.1162251546572878e-42]}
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
    raised:
      seen: tensorflow 2.22.1
      cells:
        float32/shapes/broadcasting: {failing: 6/6, ulp: inf, at: []}
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-core: {failing: 1/6144, ulp: 1600, at: [10.366698265075684, 0.07410993427038193, 0.9240912199020386]}
        float32/agreement/tf-wide: {failing: 1230/10240, ulp: inf, at: [5.321818215108252e-28, 5.379645412405674e+18, 9.499292463743814e-10], not_run: 144}
        float64/agreement/tf-wide: {failing: 89/10240, ulp: inf, at: [0.0959695335051463, 4.39699276827685e+85, 1.7101874986314928e-28]}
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
        bfloat16/values/exhaustive: {failing: 105/65280, ulp: 5.77, at: [3.003515303134918e-08]}
        float16/values/everyday: {failing: 55/4096, ulp: 14.6, at: [0.0008521080017089844]}
        float16/values/exhaustive: {failing: 5586/63488, ulp: 66, at: [0.00024437904357910156]}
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
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 13057/65280, ulp: inf, at: [-5.960464477539063e-08]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-6.103515625e-05]}
        float16/values/exhaustive: {failing: 3073/63488, ulp: inf, at: [-0.00048828125]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 2262/12288, ulp: inf, at: [-3.114613278398792e-08]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 2838/12288, ulp: inf, at: [-7.406341990875907e-17]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 12929/65280, ulp: inf, at: [2.9802322387695312e-08]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [6.103515625e-05]}
        float16/values/everyday: {failing: 1/4096, ulp: inf, at: [9.98377799987793e-05]}
        float16/values/exhaustive: {failing: 2049/63488, ulp: inf, at: [0.000244140625]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        float32/gradients/reverse-x-wide: {failing: 46/956, ulp: inf, at: [8.725884903526548e-09]}
        float32/values/binades: {failing: 2240/12288, ulp: inf, at: [1.6605971708827383e-08]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308]}
        float64/gradients/reverse-x-wide: {failing: 59/968, ulp: inf, at: [9.983276126424206e-21]}
        float64/values/binades: {failing: 2835/12288, ulp: inf, at: [5.145365761984386e-17]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [5.960464477539063e-08]}
        float16/values/exhaustive: {failing: 2046/63488, ulp: inf, at: [3.0517578125e-05]}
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
        bfloat16/values/exhaustive: {failing: 66/65280, ulp: 4.32, at: [1.501757651567459e-08]}
        float16/values/everyday: {failing: 42/4096, ulp: 33.8, at: [0.00019097328186035156]}
        float16/values/exhaustive: {failing: 5252/63488, ulp: 93.1, at: [0.00012218952178955078]}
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
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 12929/65280, ulp: inf, at: [-2.9802322387695312e-08]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-6.103515625e-05]}
        float16/values/exhaustive: {failing: 2049/63488, ulp: inf, at: [-0.000244140625]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 2240/12288, ulp: inf, at: [-1.5307461964653157e-08]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 2835/12288, ulp: inf, at: [-4.798977434452541e-17]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 12801/65280, ulp: inf, at: [1.4901161193847656e-08]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [6.103515625e-05]}
        float16/values/exhaustive: {failing: 1025/63488, ulp: inf, at: [0.0001220703125]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        float32/gradients/forward-p-wide: {failing: 46/953, ulp: inf, at: [1.239686397980222e-08]}
        float32/gradients/reverse-p-wide: {failing: 46/953, ulp: inf, at: [1.239686397980222e-08]}
        float32/values/binades: {failing: 2218/12288, ulp: inf, at: [9.010803658782152e-09]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308]}
        float64/gradients/forward-p-wide: {failing: 59/970, ulp: inf, at: [2.699271049930479e-20]}
        float64/gradients/reverse-p-wide: {failing: 59/970, ulp: inf, at: [2.699271049930479e-20]}
        float64/values/binades: {failing: 2832/12288, ulp: inf, at: [2.246425581239754e-17]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [5.960464477539063e-08]}
        float16/values/exhaustive: {failing: 2046/63488, ulp: inf, at: [3.0517578125e-05]}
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
        bfloat16/values/long: {failing: 2/2, ulp: 2.86, at: [[-0.1513671875, -0.53515625, 0.95703125, 0.10888671875, 0.9140625, 0.482421875, 0.79296875, 0.212890625, -1.046875, 0.171875, 0.6484375, 1.6484375, 1.6171875, -1.2109375, -0.09619140625, 0.2421875, -0.042236328125, -0.71875, 1.6171875, 1.15625, -1.4140625, -0.65234375, -1.046875, 0.322265625, 0.04248046875, -0.341796875, -1.625, -0.76171875, 0.70703125, 0.6640625, 1.265625, -1.296875, 0.69921875, 1.7421875, -1.984375, 0.0537109375, -1.7265625, -1.6875, 0.73828125, -1.78125, 0.388671875, 0.091796875, -1.6796875, 0.71484375, -0.169921875, -1.890625, -1.078125, 0.83203125, -0.88671875, -0.2119140625, 0.8828125, 1.5546875, -1.5234375, -1.1953125, 1.1171875, 1.9375, 0.1455078125, -0.1123046875, 0.30859375, -1.78125, -0.99609375, 1.34375, 0.40625, 1.375, -0.291015625, 1.3359375, 1.34375, -0.1982421875, -0.65234375, -1.4140625, 1.2578125, 0.625, -0.77734375, -0.365234375, -0.87890625, -1.9140625, -1.6796875, -1.0546875, 0.314453125, -0.37890625, -1.8828125, -0.474609375, -1.75, 0.1953125, 1.484375, -1.84375, -0.34375, -0.55859375, -0.333984375, 1.78125, 1.4375, 0.6484375, -0.76953125, -1.171875, 1.765625, -1.421875, -0.91796875, 0.50390625, 1.2890625, -0.427734375, 0.65234375, -1.46875, 0.28515625, 0.7421875, 0.984375, 0.13671875, 0.73046875, -1.984375, 1.65625, 0.66796875, -1.6484375, 0.51953125, 0.08349609375, -1.9765625, 1.6484375, -1.609375, -1.8515625, 1.109375, 1.578125, 1.7578125, 1.625, 1.5703125, 0.640625, 0.38671875, -1.8359375, 1.046875, -0.6796875, -1.0625, -1.4375, -1.4765625, -0.98828125, -0.12109375, -1.75, 1.453125, -0.72265625, -1.8515625, -1.1953125, 1.2265625, -1.96875, -0.7890625, -1.9609375, -1.2109375, 0.89453125, 1.3671875, -0.490234375, -0.4453125, -0.7265625, -1.5390625, -0.15625, -0.455078125, 0.54296875, 1.328125, -1.7109375, -1.65625, 1.0625, 1.765625, 0.53515625, 1.1875, 1.9296875, 0.91015625, -0.78515625, -1.3203125, 1.75, 1.078125, -0.10546875, 0.3984375, -0.83203125, 0.3359375, 1.8828125, 0.458984375, -1.359375, 0.90625, 0.173828125, -1.0859375, 1.0078125, -1.7890625, -1.203125, -1.6953125, 1.53125, -1.828125, 0.5546875, 0.46875, -0.408203125, -0.83203125, -0.5546875, 0.546875, -1.109375, 0.40234375, -0.8046875, -0.953125, -1.90625, -1.6171875, 0.392578125, -0.79296875, -0.2080078125, -1.2421875, -1.3125, -1.015625, 1.6640625, 1.9609375, 1.5, -1.2109375, 1.7265625, 0.9609375, 0.373046875, -1.859375, -1.0859375, -0.66015625, -0.765625, -0.09814453125, -1.0703125, 1.53125, 1.328125, 1.4296875, 1.5703125, 1.2109375, 1.2734375, 1.109375, -0.373046875, -0.1796875, -1.3984375, 0.32421875, 1.4140625, 0.09130859375, -1.703125, -0.765625, 1.1640625, -1.3125, 0.5546875, 1.4296875, -0.5390625, -1.5859375, -1.84375, 1.171875, 1.234375, -1.796875, 0.796875, 0.91015625, 0.5703125, 1.6875, -1.8046875, 1.546875, -1.6875, 0.90625, 0.55859375, -0.76171875, 1.796875, -0.72265625, -1.9921875, 0.9921875, -0.50390625, -0.388671875, -0.265625, -1.25, 0.8046875, -1.3984375, 0.5078125, 0.2353515625, -1.3203125, -0.84765625, 1.3359375, 1.6875, -1.4765625, -1.5625, -1.6484375, -1.0859375, -1.78125, -0.80078125, 0.98828125, -0.71875, 0.3203125, 0.15625, 1.21875, 0.984375, 0.08544921875, 0.17578125, 0.47265625, -1.5234375, -1.1171875, -0.318359375, -0.05615234375, -1.8984375, 1.28125, -0.69921875, 0.2734375, -1.3203125, 0.03857421875, -1.5078125, 0.94140625, -1.0703125, -1.5859375, -0.56640625, -1.2578125, -1.875, 0.7265625, -1.671875, -0.435546875, 0.255859375, -0.64453125, -1.6328125, 0.3046875, -0.244140625, 0.296875, -0.267578125, 1.765625, 0.65625, 0.6640625, 0.0400390625, -0.439453125, 1.96875, -1.484375, 0.94140625, -0.55859375, -1.3359375, -0.2177734375, 0.66015625, 0.37890625, -1.2890625, -1.28125, 0.1806640625, 1.015625, -1.0859375, 0.73046875, -0.5859375, 0.76171875, -0.26171875, 1.3359375, 0.45703125, -1.1484375, -0.859375, 0.12158203125, -1.3046875, 1.9765625, 0.41015625, 1.859375, -1.8359375, -0.154296875, -1.8828125, 1.421875, 1.5625, -1.59375, 1.8671875, 0.88671875, -1.4609375, 1.515625, -1.2421875, 0.984375, 1.7734375, -1.8125, -0.890625, 1.359375, 1.0390625, -0.298828125, 0.38671875, -0.28125, -1.75, 1.828125, -0.39453125, 1.25, 1.0703125, 1.671875, -0.2275390625, -1.890625, -0.205078125, 1.671875, 1.7421875, 0.6328125, -0.2490234375, 1.6875, 1.359375, 0.7890625, 1.8984375, 1.546875, -0.78515625, -0.458984375, 0.07861328125, -0.828125, 0.75390625, 1.0625, -0.03564453125, -1.3046875, 1.1484375, 0.201171875, 0.4296875, 1.3515625, 0.4140625, 0.33203125, -1.59375, 0.216796875, -1.859375, -0.61328125, -0.466796875, 1.6796875, -1.9375, -1.421875, -1.0546875, 0.171875, -0.7890625, -1.8046875, -1.6953125, -1.609375, -1.0078125, 1.6640625, 1.7734375, -0.65625, 0.46484375, -0.220703125, -1.5703125, 1.6328125, -0.73828125, -2.0, 1.1015625, 1.0859375, -1.9765625, 0.66015625, -1.6640625, -0.73046875, 1.6640625, -1.0859375, -0.25390625, 0.49609375, 1.390625, -0.8203125, -0.61328125, -1.6875, -0.4296875, 1.078125, -1.140625, 0.72265625, -0.59375, 0.1513671875, 1.4296875, 1.9375, -1.796875, 1.0390625, 0.96484375, -0.1337890625, -1.203125, -1.0546875, 1.28125, -1.90625, -1.46875, -0.203125, 1.359375, 1.265625, 0.10986328125, 0.111328125, 1.2890625, -1.4921875, 1.34375, -0.7265625, -0.56640625, -0.50390625, -0.6171875, 0.53125, -1.828125, 0.9375, -1.2109375, -0.2392578125, 1.65625, 0.62890625, 0.1962890625, 0.2275390625, 1.2109375, -0.0020904541015625, 1.2421875, 0.037353515625, 1.9453125, -0.8828125, -1.1875, -1.484375, 0.796875, -1.890625, -1.984375, 1.0859375, 1.90625, 0.9453125, 0.76171875, 1.3046875, -1.2890625, -1.046875, 1.5859375, -1.4921875, 1.59375, -1.90625, -0.091796875, 1.8671875, 0.1904296875, -1.2890625, -1.0390625, 0.98046875, -1.234375, 1.7109375, -1.375, -0.29296875, -1.9765625, 0.890625, -1.6953125, -1.1171875, -0.5234375, 1.8046875, 1.890625, -0.93359375, 0.5625, 0.4375, 0.462890625, 1.59375, 0.87890625, 1.0390625, 0.0341796875, 0.357421875, -1.5234375, 1.875, 1.25, -0.353515625, -1.75, 0.259765625, 1.203125, 1.1015625, 1.71875, 0.92578125, -0.416015625, 0.55078125, 0.6953125, 0.2373046875, 1.4765625, -0.416015625, -0.482421875, -1.6796875, -1.96875, 0.97265625, -0.484375, -1.4765625, -0.53515625, 1.453125, -1.875, 0.412109375, 0.5390625, 1.0703125, 1.9140625, 1.734375, 1.3828125, -1.5234375, 0.75390625, 1.5703125, 1.0625, -0.07763671875, 1.8359375, -1.0234375, -1.5390625, -0.92578125, 0.9765625, -0.298828125, 1.1484375, -0.48046875, -0.349609375, 1.53125, 0.4765625, -0.2373046875, 0.8515625, 0.6171875, 0.3671875, -1.1484375, 0.0277099609375, 0.46484375, -0.271484375, -0.3203125, -0.796875, -0.90625, -0.2001953125, -0.06005859375, 0.9765625, 1.4609375, -0.014404296875, 0.23046875, 0.76953125, -0.79296875, 1.140625, -1.8515625, 0.16796875, -0.5546875, 1.59375, 1.3828125, -1.0078125, 1.71875, 1.1875, -0.6484375, -0.89453125, -1.7578125, 1.796875, 1.6171875, 0.94140625, -0.734375, -0.408203125, -1.34375, 1.0859375, -1.0546875, 1.234375, -1.53125, 1.8828125, -0.59375, 1.9296875, -1.0078125, 1.3046875, 1.734375, 0.76171875, 1.1640625, 1.0078125, 1.59375, 1.265625, -1.625, 1.3203125, 1.5859375, -1.859375, 1.75, 0.6328125, 1.6875, -1.71875, 1.84375, 1.0859375, 1.015625, 1.140625, -1.5234375, -0.609375, -0.396484375, -1.28125, -1.2421875, 0.875, 1.6875, -0.5703125, -0.04052734375, 1.34375, -1.34375, 1.2734375, 1.125, -1.8203125, 1.4296875, -1.703125, 0.6015625, 1.90625, -1.4296875, 0.734375, -0.7265625, -1.046875, 1.8046875, -0.81640625, 1.046875, 0.296875, 1.84375, -1.0, -0.65625, 0.177734375, -1.921875, 1.296875, -0.55859375, -1.71875, -1.4375, 0.7578125, -1.71875, 1.71875, 0.12060546875, 1.015625, 1.4375, 1.8828125, -1.4140625, -1.6484375, 1.9921875, 0.55078125, 0.8515625, 1.828125, 1.296875, -0.14453125, -0.369140625, -1.34375, -1.7265625, 1.453125, -1.15625, 1.8671875, 1.7421875, 0.43359375, 1.109375, 1.0546875, 1.421875, 1.2265625, 1.1015625, -0.2451171875, -1.2890625, -1.546875, -1.734375, -0.369140625, -1.890625, 1.921875, 1.3984375, 1.5078125, -1.265625, -1.1484375, 0.984375, 1.1484375, -0.74609375, -1.5, 0.03662109375, 1.4140625, 0.6640625, 0.1787109375, -1.1484375, 1.640625, 0.259765625, -1.265625, -1.1875, -1.1953125, 1.9140625, 0.32421875, 0.7734375, -0.1015625, 0.8203125, 1.9609375, -0.890625, -0.65234375, -1.234375, 0.5390625, -1.8125, -0.52734375, 0.10595703125, -0.68359375, 1.1796875, 0.8046875, -1.8203125, -0.11572265625, -0.359375, -1.109375, 0.9375, 0.83203125, 0.0361328125, -0.259765625, -0.1845703125, 0.345703125, -1.421875, -0.515625, 1.4609375, 1.1875, 0.7265625, 1.3203125, 1.9296875, -0.94921875, 1.2890625, 1.375, 0.353515625, -0.875, 1.765625, 0.96875, -0.474609375, 0.7109375, 1.484375, -1.6171875, -0.291015625, -1.484375, -1.0703125, 0.703125, 1.625, -0.4296875, -1.6484375, -0.99609375, -1.015625, -0.03173828125, 0.421875, 1.609375, -1.6953125, -1.3359375, -1.9375, 0.60546875, -1.5078125, -1.2578125, 1.5703125, 1.3671875, 0.06396484375, -0.9453125, 0.5546875, -0.06591796875, -0.48828125, -0.396484375, -0.08447265625, 0.330078125, 0.640625, -1.5390625, 0.64453125, -1.984375, 0.099609375, -0.400390625, -0.69921875, 1.703125, 0.09765625, 0.03466796875, 1.0390625, -1.2734375, -1.6328125, -0.052978515625, 0.490234375, -0.3359375, -1.3671875, -0.70703125, -0.6171875, -1.3359375, 0.546875, 1.890625, -0.63671875, 0.439453125, 0.474609375, 1.921875, -1.8828125, -0.291015625, -0.275390625, 1.421875, -0.09765625, 0.5078125, -1.8046875, -0.9453125, -0.322265625, -1.0390625, 1.5078125, 1.890625, 1.734375, 0.8359375, 0.060302734375, -1.5, 1.4453125, -1.6015625, -0.578125, -1.03125, 1.5859375, 1.8046875, -1.375, -1.4765625, -0.0849609375, -1.515625, 0.7265625, -1.8515625, -1.21875, 0.8359375, 1.6171875, 0.7578125, 0.84375, -0.77734375, 0.359375, -1.1328125, 1.171875, -1.3515625, -1.2734375, -1.8125, -1.75, -1.015625, 1.03125, -0.2158203125, 1.7890625, -0.1669921875, -1.0546875, 0.93359375, 0.609375, -1.515625, 1.2890625, 1.8984375, -0.0859375, 0.45703125, 1.9609375, -1.3828125, 0.80078125, -1.9375, 1.5, -1.96875, -1.0546875, 0.89453125, 1.046875, 1.8671875, -1.875, 0.0947265625, 1.5234375, -1.8046875, -1.078125, -1.875, 0.578125, -1.6640625, -1.921875, -0.478515625, -0.2333984375, 1.65625, -1.15625, -0.3203125, 0.94140625, -0.1689453125, -1.3203125, 0.142578125, -1.8046875, 1.5546875, -1.7578125, -1.234375, 0.78125, -0.97265625, -0.73828125, 0.0133056640625, 1.078125, 0.470703125, 1.8125, 1.8984375, -1.2421875, 1.4453125, 0.59375, 0.875, -1.2109375, -1.609375, 0.9609375, 0.80078125, -0.0595703125, -1.546875, -1.125, -0.10888671875, -1.7578125, -0.4453125, -1.6640625, 0.55078125, 0.6484375, 0.5234375, 1.234375, 0.07763671875, -0.353515625, 1.484375, -0.52734375, 0.69140625, -0.353515625, 0.89453125, -1.6953125, 0.6328125, 0.049560546875, -0.05078125, 1.765625, -0.42578125, -1.9375, 0.080078125, -1.8125, 1.65625, 1.8046875, -1.59375, -1.59375, 0.5703125, -0.55078125, 1.2734375, 1.5625, 0.94921875, -1.3828125, 1.7265625, -1.8125, -1.7109375, 0.10009765625, -0.43359375, 0.12255859375, 1.21875, 1.515625, 0.423828125, -0.77734375, -0.41015625, 1.7421875, -0.75, 1.7734375, -1.5390625, 0.486328125, 0.578125, 0.52734375, -1.703125, -0.921875, 1.578125, -1.3828125, -0.1015625, -1.0, -0.33984375, 0.6796875, -0.087890625, -0.9609375, 1.078125, 0.2001953125, -1.0859375, 1.40625, -0.8125, 0.4765625, 0.63671875, 1.734375, -0.91015625, -1.5703125, -1.7734375, 0.84765625, -0.5625, -1.3203125, -1.5, 0.044921875, -1.9453125, 1.2421875, -0.04150390625, -0.330078125, 0.0869140625, 1.109375, 1.984375, 1.0546875, 0.12890625, -1.5625, -1.796875, 1.2109375, -1.7109375, -1.15625, 1.84375, -0.26171875, -1.2265625, -1.0859375, -0.1806640625, 1.2109375, -0.53125, 1.78125, -1.3359375, -0.451171875, -0.98828125, 1.8515625, 1.046875, -1.6171875, -1.0234375, -1.78125, 0.0419921875, -1.578125, 1.2578125, -1.015625, -1.8125, 2.0, 0.89453125, -0.94140625, -0.259765625, -1.765625, 0.0016632080078125, 0.345703125, -0.7421875, -1.3984375, -0.326171875, 1.8515625, 0.58203125, 0.921875, 0.515625, -0.16015625, 1.953125, -1.8515625, 1.9453125, -1.265625, 1.34375, -0.416015625, 0.474609375, 0.443359375, -0.74609375, -1.6953125, -0.953125, 1.5703125, -1.5390625, -0.39453125, 0.1728515625, -1.3984375, -0.54296875, 0.58203125, 1.0546875, -1.2421875, -0.78515625, -0.98046875, 0.62109375, -1.1953125, 1.3515625, -0.34375, 0.53515625, 0.23828125, 0.49609375, 0.6640625, 0.90234375, 0.6640625, -1.6953125, 1.7578125, -1.4765625, -0.18359375, -0.0869140625, -0.2236328125, -0.30859375, 1.6484375, 1.8515625, -0.515625, -0.91015625, -1.75, -1.28125, 1.4453125, -0.76953125, 0.66015625, -0.62109375, -0.9921875, 0.50390625, 0.62890625, -1.140625, 1.5625, 1.8515625, 1.7265625, 1.9375, -1.8046875, 1.53125, -1.4921875, 0.0030517578125, 1.9375, 1.1015625, -1.265625, 0.19921875, 1.9296875, 0.61328125, 1.546875, -1.0234375, 0.66796875, -1.28125, -0.30078125, -1.6171875, 1.375, -0.6171875, -1.625, -0.306640625, -0.703125, 0.515625, -0.09033203125, 0.98046875, 1.0703125, 1.546875, -0.37890625, 1.515625, -1.1328125, -0.1396484375, 0.2109375, 1.953125, 0.97265625, 1.140625, 0.703125, 0.28515625, -0.984375, -0.49609375, -1.0078125, 1.9296875, 0.5703125, -1.375, 1.640625, -1.625, -0.25390625, 1.4453125, -0.8984375, -0.609375, 0.80078125, 0.055908203125, -1.453125, 1.3359375, -0.24609375, 0.5234375, -1.3203125, 1.9453125, 1.2734375, 0.2041015625, -0.984375, 1.453125, -1.5859375, -0.40234375, -0.1630859375, 0.376953125, -0.51953125, -0.046142578125, 1.8515625, 1.578125, 1.5546875, -0.2421875, -0.11279296875, 0.7109375, -0.212890625, -1.4453125, 1.0625, -1.578125, 0.953125, 0.57421875, -0.6484375, -0.458984375, -0.546875, -0.2734375, -0.99609375, 0.73828125, -1.890625, -1.7421875, -0.265625, -0.875, 0.875, 1.609375, -1.546875, 1.90625, 0.15234375, 0.73828125, -0.20703125, 0.7734375, 1.625, 1.2421875, -0.96484375, 0.36328125, -1.984375, -1.0703125, -1.3671875, 0.1572265625, -0.79296875, 1.765625, 0.953125, -1.6484375, -1.0625, 0.107421875, -0.42578125, -0.546875, 1.9921875, -0.97265625, 1.1640625, -0.5703125, -0.427734375, -0.072265625, -1.8671875, 1.6171875, -1.71875, 1.90625, 1.2734375, 1.53125, 0.75, 2.0, -0.11474609375, 1.9609375, -1.171875, -1.703125, 1.5078125, 0.66796875, 0.73828125, 0.78515625, -1.765625, -0.36328125, 1.21875, 0.3203125, -0.6015625, 1.0625, 1.96875, 0.79296875, -1.921875, 1.2578125, -0.33203125, 0.265625, 1.1171875, -1.421875, -1.40625, 0.1240234375, -0.71484375, -1.4765625, -1.1484375, 0.640625, -1.7734375, -0.263671875, 1.1015625, 0.267578125, -0.88671875, 0.06884765625, -1.09375, -1.859375, 0.396484375, -1.9453125, -0.09423828125, 1.1953125, -1.328125, 1.984375, 1.9140625, -0.5546875, 1.921875, 1.109375, 1.328125, -0.47265625, 1.203125, 0.7578125, 1.984375, -0.671875, 1.4765625, 0.90234375, 1.1640625, 1.1640625, 0.54296875, -0.310546875, -0.1064453125, 1.1015625, 0.11181640625, 0.185546875, 0.92578125, -0.69140625, 1.75, 1.046875, 1.078125, 0.1259765625, -0.2236328125, 0.984375, -0.62890625, -1.6015625, 0.470703125, 1.0234375, 0.1044921875, -0.9296875, -0.37109375, 0.1142578125, -1.859375, -0.875, 0.1533203125, 0.640625, 0.78125, 0.29296875, -1.8984375, -1.7421875, 0.76171875, 0.90234375, 1.2109375, 1.0234375, 0.6328125, -1.859375, 1.375, -0.1259765625, 1.6484375, 1.75, -0.00830078125, 0.55859375, 0.99609375, -0.1572265625, 1.3046875, -0.1962890625, -1.3125, 1.859375, -0.484375, 1.8359375, -1.1875, 0.1865234375, 0.271484375, -0.365234375, 0.478515625, -0.96875, -1.1328125, 1.0546875, 1.71875, 1.125, 1.2734375, 0.9765625, 1.5390625, -1.4375, 1.8671875, -0.7421875, 0.0576171875, 1.171875, -0.6171875, -0.46484375, 1.828125, -1.1875, -1.5234375, -0.87109375, 1.6484375, 1.4296875, -1.4609375, -0.8984375, 1.953125, 1.4140625, 0.306640625, 0.734375, -1.5, 1.71875, 1.4375, -1.9296875, -0.94140625, 0.0260009765625, 1.7578125, -1.296875, -1.140625, -0.66796875, 0.70703125, 1.9453125, 0.59375, -1.4140625, -1.0703125, 0.115234375, 0.2333984375, -0.32421875, 0.7421875, -0.51953125, 1.3046875, -0.28125, 0.208984375, -0.83203125, 1.6875, 0.78125, 1.0859375, -0.7890625, -0.044921875, 0.48046875, 1.515625, 1.5703125, 1.2734375, -1.1875, -0.021240234375, -1.015625, -1.8671875, 0.83984375, 1.5234375, 1.0703125, 0.48046875, 1.2265625, -1.6484375, 1.765625, -0.109375, 1.53125, 1.2265625, 1.9609375, -1.2265625, 1.40625, 0.41796875, 1.0234375, -0.765625, 1.1875, -0.2470703125, -0.9375, -0.21484375, -0.3359375, -1.8203125, -1.5546875, 1.3984375, -0.37109375, -1.2421875, -0.333984375, -0.58203125, -1.328125, 1.578125, -0.416015625, -1.0234375, -1.9609375, -0.0556640625, -0.17578125, 0.365234375, -0.01495361328125, -1.890625, -0.8984375, 0.6484375, -1.3203125, 0.408203125, -0.369140625, 0.5390625, -0.400390625, -0.470703125, -0.63671875, -1.7265625, 1.65625, 0.6640625, -0.1826171875, -0.5, -0.9296875, -1.03125, 0.0125732421875, -1.2578125, -1.59375, 0.94921875, 1.046875, 0.0654296875, 0.68359375, 1.6328125, -0.94921875, -0.84765625, 1.484375, 1.578125, -1.265625, -0.67578125, -1.8203125, 1.4453125, -0.9453125, -1.9140625, 1.609375, -0.99609375, 1.671875, -1.0703125, -0.419921875, -0.0245361328125, 0.8984375, 0.373046875, -0.30078125, 1.1796875, -1.171875, 1.03125, -0.88671875, -0.59375, 1.8671875, -1.9609375, 1.328125, -1.7109375, -1.90625, -0.337890625, -1.171875, 1.6875, 1.203125, -0.0225830078125, -0.212890625, -0.00994873046875, 0.447265625, -1.2578125, -0.9609375, 1.21875, 0.96875, 1.2265625, 0.8203125, -0.5234375, -1.203125, -1.171875, 1.5, -1.6640625, -0.17578125, 0.59375, 0.7109375, -1.8515625, -0.8828125, -0.5234375, -0.91015625, -0.1953125, -1.3515625, 0.10302734375, 1.6484375, -0.59375, 1.890625, 1.015625, -1.40625, -1.3125, 0.337890625, -0.359375, -0.5625, 0.041015625, -1.2890625, -0.6875, 0.9140625, -1.6328125, 1.1796875, 0.91015625, 1.8359375, 1.8203125, -0.8984375, -1.8828125, 1.6796875, 1.59375, -1.796875, 0.609375, 1.265625, 1.7265625, 1.3359375, -2.0, -1.875, -1.65625, 1.90625, -1.390625, -0.65234375, -0.423828125, -0.5546875, -0.99609375, 0.6171875, 1.4765625, 1.0625, -0.1708984375, 0.9921875, 0.7890625, -2.0, -1.640625, -1.921875, 1.125, 0.2314453125, 0.71484375, -1.421875, -0.40234375, 1.0, -1.75, -1.703125, 0.283203125, 0.050048828125, -0.671875, 0.1669921875, 0.875, 0.447265625, -0.11669921875, 1.9921875, 1.59375, 1.625, -0.03564453125, -1.359375, 0.9375, 1.1015625, 1.7890625, -1.2578125, 1.546875, 0.138671875, 0.5703125, -1.8828125, -1.9140625, 1.28125, -1.2890625, -0.671875, -1.203125, -0.76171875, 1.421875, 0.314453125, -0.55078125, -0.287109375, 1.640625, 1.2265625, -0.3046875, 0.6328125, 1.125, -1.2265625, 1.9375, 0.8828125, -0.6484375, -1.2890625, 0.5703125, -1.6640625, 1.96875, 0.2080078125, -1.390625, -0.07666015625, 1.1796875, -1.578125, -1.6640625, -1.1640625, -1.1171875, 0.2109375, -1.765625, -0.1474609375, 1.0078125, -1.8125, 0.419921875, -1.703125, 1.5546875, -1.734375, 0.275390625, 0.07568359375, -0.84765625, -1.734375, 1.0234375, -0.251953125, 1.5, -0.87109375, 1.328125, -0.017822265625, -1.4609375, -1.953125, -0.44921875, 1.8671875, -1.1796875, 1.9921875, -1.8828125, 0.9296875, -0.16015625, 0.39453125, -0.275390625, -0.640625, -1.2734375, -1.6875, -0.279296875, -0.0830078125, -1.84375, -0.87890625, -1.671875, -0.01708984375, -0.61328125, 1.6015625, 0.1943359375, -1.78125, 0.01953125, -1.1796875, 0.80078125, 1.25, 1.1640625, -1.6640625, -1.265625, -1.3984375, 1.3828125, 0.1826171875, -0.376953125, 1.171875, 1.875, -1.7890625, 1.6640625, 1.46875, -0.90234375, 0.0162353515625, -0.65625, -0.326171875, 1.9921875, -0.97265625, -0.76953125, 1.4453125, 0.37890625, -0.89453125, 1.640625, -0.50390625, -0.2314453125, 0.75390625, 1.5859375, -0.38671875, -0.380859375, 0.494140625, -0.2353515625, 1.875, 0.2216796875, -0.42578125, 0.455078125, -1.2578125, 0.984375, -1.578125, 0.1533203125, 0.96875, 1.0234375, 0.1396484375, -1.734375, 0.86328125, -0.9140625, 1.296875, 1.125, 1.2578125, -1.1953125, 0.96875, 0.484375, -1.328125, -1.390625, 0.451171875, 1.8046875, -1.328125, -0.96484375, -1.984375, 1.765625, 1.3515625, 1.8203125, -0.228515625, -0.81640625, -0.279296875, -0.609375, -0.484375, 0.14453125, 0.03955078125, 1.2890625, -1.875, -0.2001953125, -0.00628662109375, 1.9453125, 0.1865234375, 0.33984375, 0.92578125, 1.453125, 0.52734375, 0.55078125, 1.1796875, 1.1328125, -1.125, 1.2265625, -1.3984375, 0.1611328125, -0.03271484375, 0.158203125, -0.9296875, -0.66796875, 1.3515625, -1.1875, -1.9296875, 0.224609375, -1.8046875, 1.0859375, -1.2265625, -1.9453125, -1.796875, -0.59375, 0.004302978515625, -1.9765625, 0.0007476806640625, 1.625, 0.154296875, -0.384765625, 1.96875, 1.484375, -0.70703125, 0.99609375, -1.3984375, 1.4140625, 1.7421875, -1.03125, 0.76171875, -1.109375, 0.88671875, 0.6171875, -0.10302734375, 1.5625, 1.3203125, -1.4375, 1.625, -0.44921875, -1.0859375, 0.71484375, -1.6328125, -1.75, -0.23828125, -1.09375, 0.51171875, -0.57421875, -0.43359375, 1.390625, 1.28125, -1.4921875, -0.73046875, 0.94140625, 1.0234375, 1.5546875, 0.423828125, -1.2109375, -1.9140625, 1.7890625, -0.019775390625, -1.9609375, -0.296875, 0.6953125, 0.1845703125, -0.302734375, -0.41015625, 1.6328125, -1.609375, 1.5546875, 1.96875, -1.5390625, 0.44921875, -1.765625, -0.5390625, -0.134765625, -1.578125, -1.0, -0.96484375, -1.953125, -0.294921875, -0.83984375, 0.65625, 1.1640625, 1.7421875, 0.6875, -0.6796875, -0.6015625, -0.443359375, -1.46875, -0.0242919921875, -1.96875, 1.3984375, -0.3515625, 1.3046875, -0.392578125, 1.3515625, -0.82421875, -1.2265625, -0.9140625, -1.5, 0.026611328125, 0.7890625, -1.203125, 0.9765625, 1.078125, 1.375, -1.671875, -1.6875, -0.76171875, 0.287109375, 0.8515625, -1.140625, -0.8046875, 1.75, -1.46875, 0.5234375, 0.05224609375, 1.1875, 1.5078125, -0.796875, -0.494140625, -0.412109375, 0.75390625, -1.28125, 1.2578125, 0.67578125, -0.18359375, -0.318359375, 0.0196533203125, -0.1806640625, -1.4296875, 1.2421875, -0.73828125, -1.7578125, 0.6953125, 0.21484375, 0.8671875, 1.4921875, 1.203125, 0.279296875, -1.703125, 1.40625, 1.21875, -0.00958251953125, 0.287109375, -1.0546875, 0.2119140625, 1.578125, 0.034912109375, -0.26171875, 1.453125, -1.09375, 0.125, 1.5078125, 1.390625, 0.224609375, 1.3046875, 1.4765625, -2.0, -1.9140625, -0.09912109375, -1.5390625, 1.125, -1.953125, -0.70703125, 0.318359375, -1.8984375, 0.3125, 0.059814453125, 1.3828125, 1.3203125, 1.03125, -1.2734375, 1.015625, -1.921875, 0.1591796875, -1.8359375, 0.95703125, 0.26171875, -1.4453125, 1.1484375, -0.625, 1.5390625, 0.75390625, -1.5234375, -1.1640625, -0.75, 0.79296875, -0.2236328125, -1.8828125, -1.71875, 0.2177734375, 1.8515625, 1.921875, -0.201171875, -0.94140625, -1.125, 0.412109375, 0.80859375, 0.439453125, 1.8203125, 1.296875, 0.427734375, -1.65625, 1.5859375, 1.203125, -1.03125, 0.84375, -0.486328125, 1.8515625, 1.9765625, -0.28125, 0.310546875, 0.85546875, 1.4296875, 0.9296875, -1.078125, 1.4609375, 1.296875, -0.26171875, 1.1796875, 0.2236328125, -0.29296875, -0.31640625, -1.40625, 0.97265625, 0.69921875, 0.88671875, 1.859375, 1.046875, -1.9453125, 0.921875, 1.1875, -1.8046875, 1.1171875, -1.8671875, 1.296875, 0.087890625, 0.546875, 1.25, -0.80859375, -1.96875, -0.0220947265625, 1.0546875, -1.109375, -1.890625, 1.3828125, 0.1259765625, -0.2490234375, -1.125, -0.1533203125, 0.9140625, -0.97265625, 0.271484375, 0.41796875, -0.7578125, -1.546875, -0.2421875, -1.28125, 0.310546875, -0.236328125, -0.47265625, 0.84765625, 0.053955078125, 0.53125, 0.91015625, -1.6484375, -1.4375, 1.0234375, 1.796875, 1.7890625, -0.5859375, 1.8125, 1.640625, 0.4453125, -0.1904296875, -1.65625, -0.93359375, -1.7109375, -1.1171875, 0.6875, 1.09375, 0.99609375, -0.130859375, 0.03955078125, -1.125, 0.43359375, -0.171875, -0.74609375, -0.1533203125, -0.57421875, 1.9765625, -0.84765625, 1.5234375, 1.1171875, -1.671875, 0.9375, 1.8984375, -0.890625, -1.109375, 1.03125, 0.26171875, 1.6953125, -0.640625, 0.66015625, -1.78125, -1.9609375, -0.62890625, -1.9140625, 1.4375, 0.52734375, 1.671875, 0.546875, -0.057373046875, 0.1201171875, -0.640625, -1.3671875, 1.546875, 1.5625, -1.5703125, -0.546875, 0.11083984375, -1.4296875, 1.8125, 1.9765625, -1.390625, -0.3671875, 0.1708984375, 0.87109375, 0.59375, 0.61328125, 0.578125, 1.3359375, -0.1240234375, 0.376953125, -0.6484375, -1.3984375, 1.296875, 0.671875, -1.9140625, 0.197265625, -0.91015625, 1.25, 0.3125, 1.34375, 0.77734375, -1.5703125, -0.5703125, -1.53125, 1.3828125, 1.1484375, 1.4140625, -0.150390625, -1.71875, 1.046875, 1.0625, 1.0, -1.3828125, -1.8984375, -0.01171875, 1.015625, -0.86328125, 1.6796875, 1.4765625, -1.9609375, -0.4921875, -0.609375, -1.1953125, 1.8984375, 0.83984375, -1.21875, -1.859375, -1.0703125, 1.6953125, -0.60546875, 0.005279541015625, -0.71484375, -1.1171875, 1.6484375, 1.71875, -0.44140625, 1.28125, -1.6171875, -0.4140625, -1.40625, 0.90625, -1.5546875, 0.302734375, -1.390625, -1.546875, -0.302734375, 1.9921875, -0.1943359375, 1.8828125, 0.859375, 1.203125, 1.0, -0.2060546875, -1.015625, 1.65625, 0.251953125, -0.0048828125, 1.875, 0.65625, -0.70703125, -0.2197265625, 1.0546875, 0.2314453125, -1.15625, 1.7265625, 0.255859375, -1.1796875, 0.62890625, 1.828125, 0.384765625, 1.3984375, -0.4765625, 0.109375, 1.6953125, 1.7109375, -1.8359375, 0.007354736328125, 1.875, -1.46875, -0.5390625, 1.15625, 1.1640625, -0.015869140625, 1.1640625, 0.369140625, 1.890625, 0.1279296875, -1.2890625, -1.1484375, -0.189453125, 1.0390625, -0.60546875, 0.3828125, -1.5703125, -1.4375, -0.80078125, -0.9609375, -0.302734375, 0.306640625, 1.671875, -1.109375, -1.21875, -1.359375, 1.015625, -0.55078125, -1.921875, 0.65234375, -0.27734375, -0.81640625, 0.056640625, 1.859375, -0.28515625, 0.333984375, 1.6015625, -0.392578125, -1.2734375, 0.51171875, -1.5859375, 0.57421875, 1.515625, -0.8046875, -0.224609375, -0.45703125, -1.296875, -1.25, 1.3046875, 1.8828125, 0.07080078125, 1.1328125, -1.3984375, 1.515625, -0.92578125, 0.5859375, -1.40625, 0.7265625, 0.083984375, -1.828125, -0.33203125, 0.07958984375, -1.1328125, 0.9921875, 1.6484375, -0.306640625, -1.8828125, 1.1171875, 1.578125, 1.359375, -1.3046875, -0.263671875, 0.640625, -1.8359375, 0.0927734375, 1.828125, -0.54296875, -0.69921875, -0.83203125, 0.98046875, 0.88671875, -1.375, 1.5625, -1.75, -1.1953125, -0.6015625, 0.01092529296875, 1.8671875, -0.185546875, -1.09375, -1.3984375, -0.4921875, -0.365234375, -1.640625, -0.326171875, 0.08544921875, -1.7265625, 1.15625, -1.53125, 0.58984375, -1.34375, -0.62109375, 0.400390625, -1.6953125, 0.9375, 1.4296875, 0.1298828125, 1.6875, 1.6953125, 0.0654296875, 0.71484375, -1.8125, 1.5234375, -0.005523681640625, 1.125, 1.265625, 0.447265625, 1.9140625, -1.203125, -0.25, -0.765625, -0.447265625, -0.9921875, -1.859375, 0.515625, 1.796875, -0.4375, 0.490234375, 0.357421875, -1.4765625, 1.546875, 1.15625, 1.65625, 0.2021484375, -0.91796875, -0.8125, -1.8125, 0.6796875, -1.078125, -0.2197265625, 0.478515625, 1.8046875, -1.078125, 0.0186767578125, 1.0390625, -1.28125, 1.859375, 0.84375, 0.94140625, -0.185546875, 1.4921875, -0.765625, 1.5859375, 1.484375, 0.53515625, -1.0859375, 0.224609375, -1.9296875, 0.60546875, 1.5703125, 1.34375, -1.015625, -0.11865234375, 0.1474609375, -1.7265625, -0.6328125, -1.515625, 1.1328125, -1.453125, 0.84375, 0.58203125, -0.8359375, -0.1337890625, 1.4453125, -0.4765625, -1.3515625, 0.796875, 0.5234375, -1.140625, 0.87890625, -0.66796875, 0.061279296875, -0.361328125, -1.8046875, 1.6640625, -1.0390625, 1.453125, -1.0078125, -0.1748046875, 1.2578125, -1.453125, -1.609375, -0.96875, -0.283203125, 0.61328125, -1.3984375, 0.92578125, 0.189453125, -1.515625, 0.038330078125, -1.796875, -1.3828125, -0.026611328125, -1.6015625, -0.30078125, 1.6640625, -1.8671875, 1.15625, -1.5859375, -0.578125, -0.7734375, -1.359375, 1.359375, -1.9296875, 0.341796875, -0.3828125, -0.056640625, -1.875, 0.52734375, -1.3203125, 0.80859375, 0.24609375, -1.671875, -1.296875, -1.3359375, -0.8671875, -1.828125, -1.6953125, -0.078125, 0.33984375, -1.0234375, -1.3984375, 0.390625, -1.7265625, 0.7421875, 0.0184326171875, 0.7890625, -1.625, 1.3046875, 1.15625, 0.78125, 1.484375, -1.3203125, 1.6953125, -1.3125, -0.1923828125, -1.453125, -0.98046875, -0.75, 0.12060546875, -1.7421875, -1.953125, 0.7265625, 1.5078125, 1.7421875, -1.265625, 0.189453125, -1.4453125, -0.1845703125, -0.38671875, -1.5546875, 1.6015625, -0.796875, -1.8515625, 0.75, -0.69140625, 1.578125, -1.0078125, -0.96484375, 1.734375, -1.453125, -1.8828125, 0.1357421875, -1.390625, 1.6953125, -0.95703125, 0.89453125, 0.42578125, 1.1796875, -0.57421875, 1.1484375, -0.031494140625, 0.427734375, -0.310546875, -1.6640625, -1.6015625, -1.7734375, 1.3359375, 0.166015625, -1.7734375, -1.4453125, -0.427734375, -0.48046875, 0.66796875, 0.90625, 0.486328125, 1.0, 0.36328125, 0.3984375, -0.466796875, 1.046875, -1.3671875, -1.8046875, -1.7890625, -0.7265625, -2.0, 0.73828125, 0.0625, -1.1953125, 0.240234375, -0.52734375, -0.33203125, 1.03125, 1.65625, -1.796875, -0.388671875, 1.46875, -0.123046875, -1.3515625, 0.09619140625, -1.4765625, 0.75, -0.67578125, -1.5, 0.59765625, -1.4921875, 1.953125, -0.828125, -0.9765625, -0.97265625, -1.4921875, -1.2421875, -0.1455078125, -1.5, 1.703125, 1.5859375, -1.6796875, 1.8125, 1.765625, 0.96484375, 0.8203125, 1.9375, -0.796875, -0.2734375, 0.86328125, -0.77734375, -0.08837890625, 0.78125, 1.5, -0.203125, -1.2578125, 0.578125, -1.5546875, -1.5546875, 1.3125, 1.5234375, -0.90625, 1.515625, 1.2890625, 0.0089111328125, -0.158203125, -1.4140625, -1.359375, 0.298828125, -1.6953125, 1.7421875, -1.9609375, -0.15234375, -1.1640625, 0.6015625, 1.265625, -0.018798828125, -0.98828125, -1.6953125, 1.2890625, 0.435546875, -0.2177734375, 0.046875, -0.859375, 1.2109375, 1.796875, -1.28125, 0.484375, 0.1865234375, 0.32421875, -0.515625, -1.875, -0.294921875, 0.93359375, 0.984375, -1.7265625, -0.7109375, -0.72265625, -1.0, -0.95703125, -0.08203125, -1.78125, 1.3203125, 1.5234375, 0.61328125, 0.203125, -1.328125, -0.66796875, -0.3046875, -0.8203125, -0.1171875, 1.84375, 1.984375, -0.9140625, -1.9765625, 0.33203125, -1.2421875, 1.546875, -1.8046875, -0.376953125, 0.2392578125, -1.5546875, 1.6484375, 0.328125, -1.8515625, -1.234375, -1.359375, 1.8984375, 0.291015625, 0.328125, 1.4296875, 1.203125, 1.015625, -1.7109375, 1.921875, -0.71875, -0.5234375, 1.1015625, 0.890625, 0.921875, -0.90234375, 1.1015625, 1.6796875, -1.3984375, -0.6640625, 1.9140625, 1.6875, -0.60546875, 0.5546875, 0.095703125, 0.431640625, 0.95703125, 0.447265625, 0.75390625, 1.3515625, 1.9375, 0.62890625, 0.4765625, 1.1875, -0.7421875, 0.69921875, -1.9609375, 0.1435546875, 0.1484375, 1.3203125, 0.341796875, 0.016845703125, 0.78515625, 0.6953125, 1.2421875, 0.95703125, -1.109375, 0.294921875, 0.96484375, -1.4921875, -1.7421875, -0.7890625, -0.15625, 0.59765625, -1.78125, -1.6640625, -1.765625, -1.359375, -1.9609375, 0.33984375, 0.5, 0.279296875, -1.9140625, 1.8671875, -1.65625, -1.1171875, 1.2578125, -0.796875, 0.123046875, 0.515625, 0.037841796875, 1.8046875, -1.2734375, 1.0390625, -1.53125, -0.392578125, 1.640625, 1.671875, -0.48828125, 1.1796875, 0.84765625, 1.8046875, -0.609375, 0.65625, 0.8671875, 1.234375, -0.6953125, -1.25, 0.5, -0.043701171875, -1.46875, -1.0859375, 1.015625, -1.7734375, -1.1640625, 1.5546875, -1.2890625, -1.21875, -1.84375, 0.2060546875, 1.59375, -1.8203125, 2.0, -0.08203125, 1.8984375, -1.3359375, -0.98828125, 0.43359375, 1.890625, 0.81640625, -0.2890625, -0.10009765625, -0.61328125, 1.3125, -0.060302734375, 1.6640625, 0.59375, -0.220703125, -1.8671875, -1.1015625, 1.6796875, 0.91015625, 1.4609375, 0.65625, -1.09375, 0.57421875, 1.234375, -0.8046875, 0.6875, -1.90625, 0.8125, -0.46484375, -1.515625, 1.390625, 0.0118408203125, -0.00640869140625, -0.546875, -1.671875, 1.0078125, 1.21875, 0.361328125, -0.90234375, 0.318359375, -0.177734375, -1.609375, -1.34375, -0.96484375, -1.8203125, -1.3125, 1.90625, 0.890625, -1.9375, 0.328125, -0.6015625, -0.361328125, 1.8828125, -0.1962890625, -0.33203125, 1.8203125, -0.8671875, -0.10498046875, 1.140625, -1.84375, -0.486328125, -0.5859375, -1.5390625, -1.6015625, -1.359375, -1.734375, -1.4765625, 2.0, 0.5859375, -0.26953125, -1.2578125, -1.5546875, -1.0859375, -1.625, -1.3828125, 1.0703125, 1.1171875, 0.453125, -0.46875, -1.1953125, 0.9609375, 0.65625, 1.6875, 1.03125, 1.9140625, -0.91796875, 0.0703125, -1.9375, 0.984375, 0.56640625, -1.9921875, -0.053955078125, -0.353515625, -0.04150390625, -1.8203125, -0.01416015625, 0.6171875, -1.71875, -1.9765625, 1.8515625, -1.875, -0.83984375, 1.578125, 1.171875, -0.01300048828125, -0.93359375, -1.0546875, 0.1689453125, 1.96875, 1.875, -1.125, -0.173828125, 1.0859375, -1.828125, -0.4296875, 0.0693359375, -0.439453125, -1.484375, -0.06884765625, 1.9609375, 1.2578125, 0.353515625, -0.045166015625, 1.28125, 0.82421875, -0.34765625, -1.984375, -1.21875, 1.59375, 0.05908203125, 1.625, 1.609375, -1.828125, 1.6328125, -0.1181640625, 0.333984375, -1.9765625, 1.140625, -0.7578125, 1.078125, -0.06689453125, -0.59765625, -0.30078125, 0.92578125, -0.345703125, 0.5859375, 0.37890625, 0.85546875, 1.9375, 1.90625, 0.23828125, -0.7265625, -1.015625, 1.15625, -1.578125, 0.77734375, 1.46875, -1.4296875, -0.7421875, -1.734375, 1.421875, 1.1875, -0.67578125, 0.65625, -1.390625, 0.2578125, -1.3359375, -1.15625, -1.546875, -1.03125, -1.9453125, -0.337890625, 1.8359375, -1.546875, -1.6484375, -0.9921875, -1.125, -1.65625, -1.0390625, 0.22265625, 0.453125, -1.828125, -0.95703125, 1.375, -0.92578125, 1.859375, -1.9609375, -0.68359375, -0.177734375, 0.06689453125, 1.84375, 0.78515625, -0.451171875, 1.9921875, 1.609375, 1.796875, -0.71875, 0.44140625, 0.8984375, 2.0, -1.90625, -0.921875, 1.390625, 0.6953125, -1.2421875, -1.3515625, -1.765625, 0.51953125, -0.91015625, -0.98828125, 1.1875, 1.8203125, -0.72265625, 1.90625, -1.484375, 0.4609375, -1.4140625, -1.96875, 1.796875, -0.3828125, -0.2470703125, -1.5546875, 1.65625, -1.0, -1.75, -1.0546875, 1.53125, -0.162109375, 1.96875, -0.5390625, 1.8671875, 0.0849609375, 0.265625, 0.1318359375, -0.08935546875, -0.357421875, 1.953125, 0.451171875, 0.9140625, -0.2314453125, -1.4921875, 0.97265625, -0.373046875, 0.71875, -0.56640625, 0.30078125, 0.330078125, 0.3515625, 1.921875, -1.265625, 1.0703125, 0.70703125, 0.82421875, 1.1171875, -0.35546875, -1.546875, 0.384765625, -0.208984375, -1.546875, -0.1298828125, -0.8125, 0.71484375, 1.1953125, 1.5390625, -1.96875, 0.01007080078125, -1.734375, -1.953125, -1.2109375, 1.09375, 0.035888671875, -0.984375, 0.275390625, 0.578125, 0.64453125, 0.490234375, 1.9453125, -1.8671875, 0.8828125, 1.6484375, 0.8359375, 1.78125, 0.91796875, 0.42578125, -1.078125, -0.05224609375, 0.6015625, 1.1875, 0.140625, -1.515625, -1.1875, 1.265625, -1.109375, -1.375, -0.333984375, -1.9609375, 0.294921875, 0.2265625, -1.796875, 0.0703125, 0.455078125, 1.0546875, -1.203125, 0.11181640625, 0.80078125, 1.125, -0.189453125, 0.890625, -1.265625, 1.6640625, 0.255859375, 1.2421875, -1.5703125, -0.8203125, 0.94921875, 1.125, -0.83203125, 1.046875, -0.1318359375, -0.404296875, -1.703125, 1.796875, 1.265625, 1.484375, 1.6953125, 0.63671875, 1.7421875, 1.4453125, -0.025634765625, -1.9140625, 0.1982421875, -0.033203125, -1.0390625, 1.421875, 1.078125, 0.416015625, 0.466796875, -0.1796875, -1.84375, 0.5625, 0.95703125, -0.2265625, -0.384765625, -1.5390625, -0.07373046875, -1.703125, 0.88671875, -0.0654296875, 0.97265625, 0.734375, -0.7734375, 1.5625, 1.53125, 1.9296875, -0.310546875, 1.203125, -1.5703125, 0.63671875, 1.03125, -1.0625, 0.56640625, 1.5390625, -0.2353515625, -1.390625, 1.1328125, 1.5, -1.7578125, 1.9765625, -1.2578125, -0.86328125, -0.98046875, 0.478515625, -0.75, -0.05126953125, 0.1748046875, 0.150390625, 0.8359375, -0.984375, -0.036865234375, 0.486328125, 1.859375, -0.384765625, -1.7421875, 1.859375, 0.57421875, 1.359375, -0.2578125, -0.53125, 1.7265625, 0.73046875, -0.455078125, 0.69140625, -1.8359375, -1.578125, 1.2578125, -1.0234375, -0.1982421875, 0.671875, -0.80859375, -0.58203125, 0.1337890625, 1.0546875, -0.369140625, -1.34375, -1.90625, -0.240234375, 1.109375, -0.388671875, -0.64453125, 0.34375, -0.039794921875, 0.76171875, -1.09375, 1.875, 0.380859375, 1.5, -1.9375, 0.609375, 0.09033203125, -0.734375, -1.140625, 0.008544921875, 1.0703125, -1.125, 1.3515625, 1.71875, -0.474609375, 1.1484375, 1.7578125, -1.046875, -0.259765625, 0.48046875, -0.01214599609375, -0.64453125, 0.53125, -1.171875, 0.65234375, 1.4765625, 1.4296875, -0.64453125, -0.125, -0.376953125, 0.0211181640625, -0.7734375, 0.609375, 1.78125, 0.04833984375, 0.7734375, -0.75, -1.203125, -1.7890625, 0.267578125, -0.93359375, 1.5546875, 0.349609375, -1.8046875, 0.953125, -0.74609375, -0.443359375, 0.71875, 0.87890625, 0.345703125, -0.462890625, 0.90234375, 0.265625, 0.41015625, -1.6328125, 0.953125, -1.5078125, -1.6875, 1.328125, -0.74609375, -0.4609375, 0.1826171875, 0.287109375, -0.734375, -1.3828125, -1.21875, -0.53515625, -1.7578125, -1.140625, -0.2080078125, -0.87109375, -0.2890625, -0.26953125, 1.5234375, -0.99609375, -0.3984375, -0.7734375, 1.0625, -0.51953125, -0.828125, 1.5625, 0.1552734375, 0.15625, -0.037841796875, 1.8671875, 1.0625, 0.9453125, 0.6953125, -0.55859375, 1.46875, -0.54296875, 0.2216796875, 0.2001953125, 0.275390625, -1.8515625, 1.65625, -1.953125, 1.1953125, 1.5078125, -1.0390625, -1.40625, -0.73828125, -1.3515625, -0.59765625, -1.8671875, -0.11474609375, -0.8828125, -1.609375, -1.9296875, 1.25, 1.34375, 0.33984375, -1.6484375, 0.5859375, 0.40234375, 1.078125, -0.39453125, 1.2734375, -1.2109375, 0.2138671875, 0.365234375, -1.4921875, -1.15625, 0.84375, 0.56640625, -1.0078125, 0.48828125, -1.3046875, 1.296875, 0.578125, -1.796875, 0.68359375, 1.9375, -1.0078125, -0.74609375, 1.1484375, 1.7109375, 1.7578125, -0.08984375, 0.63671875, -0.81640625, 0.57421875, 1.4921875, -0.07666015625, -1.7890625, -1.2734375, 0.53515625, 1.828125, -1.3515625, -0.2265625, 1.1015625, 1.8828125, 1.8671875, -0.244140625, -0.671875, -0.5390625, 1.5703125, 0.5859375, -0.60546875, -0.1435546875, 0.1640625, -0.73828125, -0.498046875, -0.59765625, -0.88671875, 0.86328125, 0.373046875, 0.267578125, 1.734375, -1.15625, 0.8984375, 0.91015625, -0.498046875, 0.81640625, 0.86328125, -0.95703125, 1.3359375, -0.76953125, 0.31640625, -0.0390625, 1.8515625, 1.2578125, -1.59375, -1.09375, 0.06298828125, 0.91796875, -0.01348876953125, 0.1181640625, -1.0234375, 1.6953125, -0.466796875, 1.1171875, 0.6171875, 1.7265625, 1.1953125, 0.57421875, -0.6640625, 1.5625, -1.140625, -0.953125, -1.078125, -1.1484375, 0.83203125, 0.5, -0.0986328125, -1.9609375, -0.578125, 1.53125, -0.6875, 0.1484375, -1.2890625, 0.10107421875, 0.1748046875, -0.58984375, -1.5078125, -0.62890625, 0.474609375, 1.546875, 0.216796875, -1.3671875, 0.64453125, -1.9453125, -0.0458984375, -0.150390625, -1.390625, 0.43359375, -0.28515625, -1.59375, 1.3046875, 0.6796875, 0.400390625, 0.478515625, -0.6015625, -0.640625, -0.90234375, 1.8984375, -1.1328125, 0.02001953125, 0.28125, 0.68359375, -1.1640625, -0.0361328125, 0.734375, 0.828125, 0.6796875, -1.171875, -0.55859375, -1.046875, 1.0234375, 0.3359375, -0.9921875, -1.0546875, -1.625, 1.8359375, -0.3359375, 1.1328125, -0.7734375, -0.0732421875, 0.3359375, 0.2412109375, 0.1767578125, -1.6796875, 1.15625, 1.2109375, -0.45703125, -0.55078125, 1.9765625, 1.5234375, 1.2109375, -1.1015625, -1.265625, 1.4609375, 1.234375, 0.44140625, -0.1728515625, -0.92578125, 0.94140625, -0.4921875, 1.6328125, 0.765625, -0.052734375, -0.2373046875, -1.3359375, -1.734375, -1.8984375, 0.25, -0.419921875, 0.6640625, 0.73828125, 1.3046875, 1.5859375, -0.88671875, -0.2041015625, -0.380859375, 1.328125, -0.6796875, 1.3984375, -0.2158203125, 0.2255859375, 0.3515625, 0.2060546875, 0.150390625, -1.3125, 0.9921875, -1.9921875, 0.58984375, -0.57421875, -1.375, -1.7734375, 0.01300048828125, 1.1796875, -1.03125, 1.6484375, -1.5234375, -0.2158203125, 0.361328125, -0.251953125, 1.921875, 0.421875, 1.1875, -1.734375, -1.0234375, 0.21484375, -1.40625, 1.1796875, 0.259765625, 0.76953125, 1.3984375, -0.455078125, 0.8671875, 1.8125, -1.4296875, 0.84765625, -1.59375, 0.86328125, 1.265625, -1.5859375, 1.3203125, -1.0625, -0.486328125, -1.0390625, -1.015625, -0.2294921875, 0.609375, 1.640625, 1.2109375, 0.69921875, -1.15625, 0.98046875, 1.9140625, 0.341796875, 1.921875, -1.4765625, 0.04296875, 0.95703125, 1.390625, 0.7578125, 1.0390625, 0.6796875, 1.3125, -1.203125, -1.671875, 1.75, 0.828125, 0.9453125, -0.640625, 0.322265625, -1.640625, 1.4375, -0.578125, 1.4765625, -0.8671875, 1.2890625, -1.5703125, -1.7890625, 2.0, -1.765625, 0.00604248046875, 0.043701171875, 1.4921875, 0.193359375, -0.0260009765625, 1.609375, -1.2109375, 0.93359375, 0.671875, 1.5078125, -1.15625, 1.03125, -0.0703125, 1.5703125, -2.0, 0.95703125, 0.09814453125, -1.3359375, -0.10888671875, -0.6796875, 0.4765625, 1.71875, 1.5859375, -0.66015625, -0.66015625, -1.578125, 1.984375, -0.400390625, 1.1328125, 1.90625, 1.046875, -1.65625, -1.1328125, 1.9296875, -1.6875, 0.75, -1.8671875, -0.41015625, 1.8515625, -0.2138671875, 0.61328125, 0.68359375, 1.6484375, 1.578125, 0.96484375, -0.404296875, 0.2890625, 0.2470703125, -1.4375, 1.7265625, 1.6015625, 1.5625, -1.7421875, 0.80859375, -0.97265625, 0.52734375, 0.022216796875, -0.2890625, -0.96875, 1.0625, 0.4453125, 1.1796875, 0.1376953125, -1.234375, -0.29296875, -0.0252685546875, -0.8046875, -1.328125, -1.25, 0.62890625, 0.625, -0.462890625, 0.451171875, 1.640625, 0.6328125, -0.7109375, -0.349609375, 1.3046875, 1.6953125, -0.69140625, 1.0703125, -1.4296875, 1.625, 1.3515625, -0.1650390625, 0.40234375, -1.53125, 0.453125, -1.1796875, 1.046875, -0.8828125, -0.93359375, 1.59375, -1.59375, 0.0269775390625, 0.4921875, 0.546875, 0.51171875, 0.1474609375, 1.6484375, -0.3125, -0.6015625, -0.85546875, -0.94140625, -1.7734375, -1.921875, 1.890625, 1.953125, 1.734375, 0.2470703125, -0.94140625, -1.4609375, -0.7890625, -0.9453125, 0.047119140625, -1.3125, -1.5, -1.4453125, 0.5625, -1.9765625, 0.423828125, 1.453125, -1.9453125, -1.6875, 0.1015625, -1.71875, -1.3359375, 1.8203125, 1.640625, -0.58203125, 1.703125, 0.71875, 0.08935546875, 0.8125, -0.470703125, -0.279296875, -1.46875, -0.8125, 0.70703125, -0.83984375, -1.015625, -1.0625, -0.54296875, -1.21875, -1.6328125, -1.9765625, -0.51953125, 1.515625, -0.0693359375, 0.26953125, 0.953125, 0.181640625, -1.3125, 0.431640625, 0.34375, -1.6484375, 0.48046875, 1.1015625, -1.8125, -0.96875, 1.5078125, -0.140625, 1.359375, 1.3828125, 1.4921875, -0.9921875, -1.1328125, 1.421875, 1.8203125, -1.140625, 1.9609375, -1.6015625, 0.4375, -1.1796875, -0.765625, 1.1796875, -0.1904296875, -1.7734375, -1.9453125, 0.65234375, -0.1484375, 0.78515625, 0.9375, -1.4375, 1.5078125, 0.130859375, 0.427734375, -1.375, -1.359375, -0.32421875, 0.1640625, 0.671875, 0.94140625, -0.64453125, 1.5, 0.52734375, 0.8828125, -0.5, -0.58203125, -1.2109375, 0.349609375, 0.76953125, 1.8671875, -0.64453125, -1.453125, -1.859375, 1.6328125, 0.98046875, 1.859375, -1.296875, 1.6015625, -0.07080078125, -1.109375, -0.625, 1.2890625, 0.82421875, -0.76953125, -0.41796875, 0.9296875, -1.9921875, -1.6171875, 1.46875, -1.546875, 0.9296875, -0.3515625, -0.84375, -1.7421875, 0.291015625, 1.1953125, 0.21875, -1.2421875, 0.1337890625, -1.1953125, 0.0791015625, -0.91796875, -0.578125, -1.796875, 1.28125, -1.109375, -0.71484375, -0.02978515625, -0.703125, 0.359375, -0.451171875, -0.232421875, 1.3359375, 1.765625, -1.625, -1.7890625, -1.3125, 0.306640625, 1.8515625, -0.90234375, 1.3046875, 1.7109375, 1.8203125, -0.357421875, -1.84375, -0.4453125, 1.015625, 1.78125, -0.51953125, 1.96875, 1.578125, -0.91796875, 0.5390625, -0.65625, -1.09375, -0.66015625, 1.0, -0.455078125, 0.39453125, 0.72265625, -0.37109375, -0.1025390625, 0.1083984375, -0.8359375, 0.1591796875, 1.46875, 1.40625, -0.734375, 1.609375, -1.046875, -1.65625, 0.5078125, 1.1328125, 1.625, 0.07373046875, -0.38671875, -0.87109375, 1.84375, 1.7890625, 0.8125, -1.46875, -0.76953125, -0.06884765625, 0.236328125, 1.7578125, 0.875, -0.177734375, -1.34375, 1.9375, 1.078125, 0.2197265625, -1.0546875, 1.2421875, -1.9375, 0.8359375, -0.486328125, -1.8359375, -0.859375, 1.34375, -0.921875, -0.3515625, 1.1484375, 0.087890625, -1.8671875, 1.7890625, -1.921875, 0.9609375, -1.34375, -0.796875, -0.421875, -0.70703125, 1.7734375, -1.90625, -0.166015625, -1.1171875, -0.0869140625, -1.34375, -0.88671875, 0.4921875, -1.9921875, 1.09375, -0.291015625, -1.453125, -1.1875, -0.36328125, -0.5078125, 1.3203125, -0.08251953125, 1.46875, -1.5859375, -1.875, 0.369140625, 1.3984375, 0.82421875, -0.90625, 1.9453125, 1.7578125, 1.0390625, 1.421875, 1.2890625, 1.3515625, -1.5625, -0.53515625, 1.8828125, 0.94140625, 1.703125, -0.8515625, -0.4765625, 0.74609375, 1.5625, 1.7265625, -0.85546875, 0.77734375, -0.69140625, 1.65625, -0.296875, 1.1953125, 0.5859375, 1.2734375, 0.625, 1.5546875, 0.74609375, -1.5859375, -0.1259765625, 1.0703125, -0.546875, 0.30859375, -1.78125, 0.002166748046875, 1.6171875, 0.1669921875, -0.58203125, -1.8125, 0.337890625, 0.90234375, -1.765625, -0.9453125, -1.828125, 0.7890625, -1.7421875, 1.9375, 0.98828125, 1.75, -1.703125, 1.296875, -0.52734375, 0.06201171875, -0.87890625, 0.044921875, -0.37109375, -0.4375, 1.453125, -1.75, 0.16796875, 1.8359375, 1.609375, -1.9921875, -1.4609375, 1.2734375, 1.03125, -0.162109375, -1.3046875, -0.1279296875, 0.310546875, -1.0859375, -0.60546875, -1.0703125, -0.921875, -0.82421875, 0.033447265625, 1.296875, 0.8046875, 0.12353515625, 1.1484375, -1.328125, 2.0, 1.5390625, 0.65234375, 0.0159912109375, 1.90625, -0.26953125, 0.92578125, 0.1630859375, -1.4453125, 1.4921875, -1.4921875, -1.7421875, 1.625, -0.033447265625, -0.953125, -0.349609375, -1.3203125, 1.1640625, -1.921875, -1.3671875, -0.007080078125, -0.453125, 1.4609375, 1.34375, -0.59765625, -1.6171875, -1.2265625, -0.6953125, -0.58984375, -0.53125, 1.0234375, -0.1826171875, -0.06298828125, -1.96875, 0.93359375, 0.51953125, 1.6015625, -0.83203125, -1.4609375, 1.859375, -1.09375, 1.2265625, 0.2041015625, -0.20703125, -0.0634765625, -1.7265625, 0.0286865234375, 1.0546875, -0.53515625, -0.80078125, -1.2421875, 0.6015625, -0.1474609375, -0.92578125, 0.99609375, -0.40625, -0.88671875, -0.91015625, 0.04541015625, 1.0078125, 0.31640625, -0.421875, 0.232421875, -0.44921875, 1.1484375, 0.78515625, 1.1171875, 0.1435546875, 1.171875, -0.037353515625, -0.5703125, 0.87109375, 1.828125, -0.06396484375, -0.77734375, 1.640625, 1.71875, 1.1171875, -0.06689453125, 1.796875, 1.875, -1.3125, 1.0390625, -0.890625, 1.0, 0.8203125, -0.1220703125, 1.015625, -1.9453125, -1.96875, -0.52734375, -1.1640625, -0.1748046875, -1.3828125, 0.53515625, -1.890625, 1.875, -0.10693359375, -0.046630859375, 0.451171875, -1.40625, -0.75390625, 1.6796875, 0.9453125, 0.1708984375, -0.1787109375, 1.734375, -0.36328125, 0.76953125, -1.046875, -1.28125, 0.34375, -0.48046875, -5.078315734863281e-05, -1.65625, -0.71484375, 0.392578125, 1.25, -0.84375, 0.279296875, -1.9140625, -0.32421875, 0.462890625, -0.8203125, 0.2890625, 0.60546875, -1.9609375, -1.7421875, -0.048828125, -1.1953125, 1.484375, -1.8203125, 1.75, 1.53125, 0.0245361328125, -0.7109375, 0.392578125, 1.734375, 0.54296875, -1.6328125, -0.255859375, 1.1796875, -0.240234375, -1.0078125, -0.25, -0.66015625, 1.7109375, -1.1015625, 0.2080078125, 1.6796875, 0.8125, 0.359375, 1.5859375, -1.1875, 1.84375, 1.6328125, -1.1953125, 1.2421875, 1.9765625, -1.0234375, -1.71875, 1.421875, 0.92578125, 1.3671875, -1.1171875, 0.44140625, 0.98828125, -1.328125, 0.49609375, 0.9609375, 1.4140625, -0.1376953125, -0.322265625, -0.7890625, -0.98046875, 1.78125, 1.09375]]}
        bfloat16/values/masked: {failing: 64/128, ulp: 3.33, at: [[-inf, 0.416015625, -inf, -0.546875, -1.34375, -0.126953125, -inf, 1.9609375, -1.5546875, -inf, -inf, -inf, -1.96875, 0.7265625, 1.890625, 0.35546875, -1.9375, -inf, 1.53125, 1.3671875, -inf, -0.75, 0.8515625, -inf, -1.1875, -inf, 1.828125, -inf, -inf, 0.203125, -inf, -1.0625, -inf, -0.455078125, -inf, 0.05615234375, -inf]]}
        bfloat16/values/wide: {failing: 1/256, ulp: 2.07, at: [[0.07568359375, -434.0, -151.0, -0.2001953125, -42.0, -159.0, 0.5859375, -0.78515625]]}
        float16/values/everyday: {failing: 290/1024, ulp: 3.62, at: [[1.0595703125, 0.669921875, -0.61083984375, -1.2568359375, 1.83984375, -0.8662109375, -1.62890625, -0.61669921875, -0.380615234375, -1.2099609375]]}
        float16/values/long: {failing: 2/2, ulp: 2.78, at: [[-1.708984375, 0.66259765625, -0.1990966796875, 0.10345458984375, -1.404296875, -0.2174072265625, -0.70947265625, -0.206298828125, -0.419189453125, 0.75390625, 0.12548828125, -0.5791015625, -1.33984375, -0.11279296875, -0.12469482421875, 1.7255859375, 1.6513671875, -1.4072265625, 1.2080078125, -1.935546875, 1.6689453125, -1.0087890625, -1.9951171875, -0.38037109375, -1.0830078125, -0.96923828125, -1.9345703125, -0.3642578125, -1.2607421875, -0.97265625, -0.10833740234375, 0.88232421875, -1.4716796875, -0.951171875, 0.6474609375, 1.078125, 0.2041015625, -0.3779296875, -1.7080078125, -0.2498779296875, 0.44677734375, 0.0040435791015625, -0.2646484375, -1.8974609375, 0.022369384765625, -1.8251953125, 0.73681640625, -1.162109375, 0.7958984375, 1.5849609375, 1.5859375, -0.2176513671875, 1.2265625, -1.6376953125, 1.8740234375, 1.150390625, 1.419921875, -1.681640625, 1.541015625, 0.54248046875, -0.41845703125, 0.448486328125, 1.951171875, -0.724609375, 1.1201171875, 0.65625, 0.8251953125, -1.5517578125, 0.1463623046875, -0.3212890625, 0.6533203125, 1.76171875, 1.5048828125, -0.96484375, -0.416259765625, -1.181640625, 1.916015625, -1.4296875, 0.92333984375, 0.95556640625, 1.2861328125, -0.294677734375, 1.55078125, -1.9931640625, 0.697265625, -1.458984375, 1.1923828125, 0.155517578125, -0.170654296875, -0.399169921875, -0.43505859375, 0.681640625, 1.0390625, -1.59765625, -1.515625, 0.480224609375, -0.448974609375, -1.65234375, 0.333740234375, -0.2412109375, -1.166015625, -1.166015625, -0.54443359375, 1.810546875, -1.5927734375, -0.11962890625, -1.8935546875, -0.0367431640625, 1.255859375, -1.978515625, 0.324462890625, -0.84130859375, -0.488525390625, 1.87109375, 1.310546875, -0.175048828125, -0.13818359375, -0.103759765625, 1.7421875, -1.6171875, -1.8857421875, 1.9775390625, 1.833984375, -0.76904296875, -1.505859375, 1.3564453125, -0.8984375, 0.78564453125, 0.07086181640625, -1.5439453125, 0.998046875, 1.3818359375, -0.33642578125, -1.9140625, -0.2822265625, -1.2490234375, -1.8828125, -0.8173828125, -1.611328125, 0.375, -0.2958984375, -1.45703125, -2.0, 0.3330078125, -1.7529296875, -0.7548828125, 0.44873046875, -1.1826171875, -1.6376953125, -0.80322265625, 1.7705078125, 1.4521484375, 0.2220458984375, -1.07421875, 1.232421875, -0.9306640625, -1.18359375, -1.8447265625, -1.0517578125, 0.193603515625, -1.9189453125, -1.1494140625, 1.8623046875, 0.481201171875, -1.5927734375, -0.373779296875, 0.260986328125, -0.87646484375, 1.5166015625, 1.4765625, -1.1640625, 1.447265625, -0.01258087158203125, -0.355712890625, 0.69287109375, 1.2607421875, 0.7421875, 1.169921875, -0.8046875, -0.74658203125, -0.45947265625, 1.5283203125, 1.189453125, 1.03515625, -0.07196044921875, -0.12359619140625, 1.8671875, -1.4267578125, 1.9560546875, 0.329833984375, -1.7939453125, 1.33203125, 1.955078125, 0.96044921875, 1.1103515625, 1.3662109375, 1.7509765625, 0.0312042236328125, 1.6865234375, 0.5966796875, 1.029296875, -1.259765625, -1.375, 0.765625, 0.0279541015625, 0.90380859375, -0.82470703125, 1.5869140625, -1.08203125, -0.70166015625, 0.9521484375, -1.0888671875, 0.171630859375, 1.771484375, -1.8359375, -1.9716796875, 0.12255859375, 1.548828125, 0.65478515625, 0.845703125, -1.251953125, -0.9130859375, 1.185546875, 1.3427734375, -0.322021484375, 0.68994140625, 0.6123046875, 1.9130859375, -1.662109375, 1.37109375, 1.064453125, -1.4033203125, 1.79296875, -0.173095703125, -0.6533203125, -0.70654296875, -1.94140625, 1.5234375, -1.1630859375, 1.728515625, 0.0396728515625, -1.572265625, -1.33984375, -0.6005859375, 1.4296875, 1.4443359375, 1.767578125, -1.103515625, 0.376708984375, 1.2216796875, 0.89111328125, -0.38232421875, 1.6923828125, -1.82421875, 0.11138916015625, 0.9296875, -1.8310546875, -0.27734375, -1.833984375, 1.759765625, -0.046783447265625, 1.6865234375, 1.123046875, 1.7080078125, -0.548828125, -1.1162109375, 1.849609375, -0.489990234375, -0.65185546875, -1.900390625, -1.376953125, -0.058013916015625, -0.1156005859375, -1.76953125, -0.9072265625, -1.056640625, -0.256103515625, 1.734375, -0.060699462890625, -1.30078125, 1.759765625, -0.482666015625, 0.65673828125, -0.89892578125, 0.1510009765625, -1.767578125, -0.712890625, -0.083740234375, -0.2022705078125, 1.671875, 0.67431640625, -0.70947265625, 1.8017578125, -1.7529296875, -0.1943359375, 0.33642578125, -1.6435546875, 0.3349609375, 1.978515625, 0.79248046875, -0.2099609375, 1.1865234375, 1.7265625, 0.87255859375, 0.21923828125, -0.043701171875, -0.57666015625, 0.75732421875, 0.86279296875, -0.08306884765625, 0.2254638671875, -0.67529296875, -0.5478515625, 1.0263671875, 1.7666015625, 0.30078125, -1.4013671875, -1.0517578125, 1.4306640625, -1.240234375, -0.841796875, 1.380859375, -0.492919921875, 0.00824737548828125, -1.8466796875, -1.5869140625, -1.2626953125, 1.8330078125, 1.677734375, 0.03192138671875, 1.3388671875, -0.0223388671875, 0.69140625, -1.40234375, -1.8759765625, -0.57080078125, 1.8681640625, -0.86572265625, 0.07421875, 1.7373046875, 0.56982421875, -0.9228515625, 0.06158447265625, 1.46875, -0.63671875, -1.984375, -0.33837890625, -1.2392578125, -1.890625, -1.173828125, 1.0517578125, -1.3837890625, 0.9931640625, 0.482666015625, -0.168212890625, -1.28125, 0.0249481201171875, 0.43017578125, 1.916015625, 0.474365234375, 0.486083984375, 0.0294189453125, 1.478515625, 0.67236328125, -1.0, 0.404541015625, 0.0572509765625, -1.564453125, -0.65625, -1.4814453125, 0.28662109375, -0.427001953125, 1.8740234375, 0.1943359375, -1.931640625, -0.189208984375, -1.91796875, 1.208984375, -0.09478759765625, -1.5791015625, 0.50732421875, 0.437744140625, -0.79541015625, 0.04693603515625, -1.1943359375, -0.63916015625, 1.5625, 1.0458984375, -0.9111328125, 1.73828125, -0.755859375, -1.8994140625, 0.30859375, 0.064697265625, 1.5625, 1.83984375, 1.212890625, -1.9970703125, 0.6005859375, -0.61669921875, 0.2432861328125, -0.2459716796875, -0.765625, -0.491943359375, 0.1673583984375, -0.64013671875, -1.19921875, -1.658203125, 1.265625, -1.873046875, -1.3232421875, 1.8876953125, 0.316162109375, -0.77978515625, -0.533203125, 1.5498046875, -0.69384765625, 0.264892578125, 0.84814453125, 1.8857421875, -1.0419921875, 0.420654296875, 1.7080078125, 1.42578125, -1.060546875, 0.3701171875, -1.6865234375, -0.243896484375, -0.95703125, 1.412109375, 0.429443359375, -1.7958984375, -0.48779296875, -0.693359375, 0.587890625, 0.053436279296875, 0.35302734375, 0.77587890625, 0.5947265625, 1.1181640625, 1.7509765625, 1.5341796875, -1.865234375, 1.72265625, 1.5439453125, 0.0892333984375, -1.3740234375, -0.0526123046875, 1.0029296875, 1.0986328125, -1.775390625, 1.2998046875, -0.468505859375, 0.89794921875, 1.9658203125, 1.0283203125, -0.84228515625, 0.0197601318359375, 0.919921875, -1.884765625, 0.5107421875, -0.7724609375, -0.65869140625, -1.021484375, 0.5751953125, -0.767578125, 0.90673828125, 0.349609375, -1.7919921875, -1.0751953125, 1.1796875, 1.36328125, 1.1357421875, 0.084228515625, -1.4765625, -0.127685546875, -1.6640625, -1.9423828125, -0.701171875, 1.9765625, -0.475341796875, -0.92041015625, -1.70703125, -0.495361328125, -1.9638671875, 1.40234375, 0.73046875, -0.291259765625, -0.4072265625, -0.98828125, 1.30859375, -1.6826171875, 0.462646484375, 0.62890625, -0.8896484375, -1.818359375, 0.7978515625, 0.01276397705078125, -1.6337890625, -1.4052734375, 1.0390625, 0.56494140625, 0.7158203125, 0.59814453125, 0.10540771484375, -0.12298583984375, 0.4609375, 1.4326171875, -1.517578125, -1.5625, -0.69580078125, -0.253173828125, -1.6962890625, -1.27734375, 0.65380859375, -1.0830078125, 1.8388671875, 1.7314453125, 0.8740234375, 0.476318359375, 0.1431884765625, 1.3720703125, -1.0224609375, 1.49609375, 0.8076171875, 0.32373046875, -0.1656494140625, 1.607421875, -0.56884765625, 0.89892578125, 1.4208984375, 1.294921875, 0.2158203125, -0.60595703125, -1.7763671875, 0.06903076171875, 0.5068359375, 1.5166015625, -0.51708984375, -0.0019168853759765625, -1.673828125, -1.41796875, -0.80908203125, 1.638671875, 0.39208984375, 1.8427734375, -1.478515625, 0.962890625, -0.81982421875, 1.8271484375, 0.262451171875, 1.755859375, -0.9951171875, 1.248046875, 1.8623046875, 1.8779296875, -1.1044921875, -0.14453125, 1.3994140625, -0.705078125, -0.69189453125, 1.1240234375, 1.982421875, 1.376953125, 1.8193359375, -1.7119140625, 0.384521484375, -1.537109375, 1.15625, 0.94140625, -1.0537109375, 1.34765625, 1.6005859375, 1.01953125, -1.2822265625, 0.394287109375, -0.90625, -0.0994873046875, -0.64306640625, 0.72412109375, -1.9345703125, 1.1484375, -1.9189453125, -1.037109375, -1.396484375, -1.6630859375, -0.2164306640625, -0.045379638671875, -1.4130859375, 1.484375, -1.8193359375, -0.93017578125, 1.4765625, 1.01171875, -1.0673828125, 1.072265625, 0.2445068359375, 1.453125, -1.1123046875, -1.23046875, 0.8896484375, 1.271484375, 0.62158203125, -1.064453125, -0.244384765625, -0.36669921875, 0.47705078125, -0.69775390625, -1.6884765625, 1.5751953125, 0.251220703125, 0.1212158203125, 1.7568359375, -1.9462890625, 1.5791015625, 0.98779296875, 1.9931640625, 1.8251953125, 1.158203125, 0.288330078125, -0.9794921875, 0.58056640625, -1.646484375, -1.9716796875, -0.369873046875, -1.375, 0.84033203125, -1.7109375, -0.91259765625, -1.2685546875, -0.98779296875, -1.1572265625, -0.90966796875, 0.37255859375, -0.1968994140625, 0.6328125, -1.1748046875, 0.489501953125, 1.5615234375, -0.287353515625, 0.0941162109375, 0.56591796875, 0.0165557861328125, -0.75, -1.1474609375, 0.06561279296875, 1.587890625, 0.8837890625, 0.035003662109375, 1.265625, -0.783203125, 1.578125, 1.6552734375, 1.6572265625, 0.87939453125, 0.6953125, 1.0556640625, 0.7216796875, -1.451171875, -0.1170654296875, 1.85546875, 0.77197265625, 0.64306640625, 0.344970703125, 1.923828125, -0.466064453125, -1.896484375, -0.7734375, 1.3740234375, -0.07562255859375, -0.9658203125, 1.337890625, -0.2359619140625, 1.8642578125, 0.256103515625, -1.5712890625, -1.822265625, 0.50927734375, -1.171875, 1.5244140625, -0.255126953125, 0.5419921875, 0.79736328125, 0.89453125, 0.53515625, 0.50048828125, -0.9013671875, -0.9609375, -0.266845703125, -0.8095703125, 1.373046875, -0.065673828125, -0.31884765625, -1.44921875, 1.2734375, -1.72265625, 0.01343536376953125, -1.0712890625, -1.71484375, 1.5224609375, -0.2900390625, -1.3369140625, -0.99755859375, -0.759765625, 1.3505859375, -1.6025390625, -0.98876953125, -0.462890625, 0.275390625, 1.4248046875, 1.92578125, -1.2958984375, 1.7197265625, 0.369140625, 1.8984375, -0.394775390625, -1.8212890625, -0.276611328125, -1.9228515625, 0.036956787109375, -0.1517333984375, 0.70263671875, -0.33935546875, -0.578125, -1.240234375, 0.7783203125, -0.994140625, -0.69677734375, -0.272216796875, 1.7333984375, -1.685546875, 1.2861328125, -0.85986328125, 0.279541015625, 0.466064453125, 0.4560546875, 1.775390625, -1.28515625, 0.521484375, 0.8115234375, 1.89453125, 1.80078125, -0.11181640625, -1.3310546875, 0.2174072265625, 0.9609375, -1.669921875, -0.2467041015625, 1.0205078125, -1.28515625, -0.80859375, -0.5556640625, -0.27880859375, -0.94091796875, -0.6376953125, -1.2119140625, 0.449951171875, 0.1658935546875, 1.087890625, -1.65625, 0.359130859375, -0.6259765625, -1.7177734375, -0.2734375, -0.322509765625, 0.067626953125, 0.0633544921875, 0.6767578125, 1.5517578125, -1.2578125, -1.779296875, -0.06329345703125, 0.55078125, -1.6943359375, 1.119140625, -0.71826171875, -1.2880859375, 0.14599609375, -1.919921875, 0.56640625, -0.105224609375, -1.3857421875, -1.720703125, 0.95263671875, 0.81494140625, -0.513671875, -1.9091796875, -0.40625, 0.7919921875, 1.9091796875, -1.294921875, -0.6728515625, -0.290771484375, -1.671875, -0.222412109375, -1.1572265625, 0.75146484375, -0.47998046875, -0.65771484375, -0.18408203125, 0.69189453125, 1.037109375, -0.7060546875, 1.22265625, 1.498046875, 1.6591796875, 1.4111328125, 0.0228424072265625, 1.720703125, -0.60498046875, 0.798828125, 0.3662109375, 1.673828125, -1.232421875, -1.0537109375, -1.3984375, -1.5234375, -0.52783203125, -0.39208984375, 1.384765625, -1.4443359375, 1.1318359375, -0.3115234375, 0.9033203125, 0.25927734375, -1.75, 0.6123046875, -0.1251220703125, 0.732421875, -1.3994140625, -0.81591796875, 0.00975799560546875, 0.04791259765625, 0.958984375, 0.8447265625, 1.2041015625, 1.09765625, -0.8369140625, -1.84765625, 0.090576171875, -1.90234375, 0.348876953125, 1.85546875, 0.147705078125, 1.7529296875, 0.189697265625, 1.5322265625, 1.9306640625, -1.2724609375, -1.9599609375, 1.1328125, -0.6904296875, -0.326416015625, -1.306640625, -0.019500732421875, 0.57421875, 1.380859375, -1.0634765625, -0.0185089111328125, 1.990234375, 0.2095947265625, 0.75048828125, -0.15673828125, 0.3056640625, -1.58984375, -0.306396484375, -0.0188751220703125, 1.44921875, 0.201171875, 0.826171875, -1.244140625, -1.3525390625, 0.5966796875, -1.224609375, 0.1617431640625, 1.72265625, -0.434326171875, 1.328125, -0.1317138671875, 0.541015625, -1.5, -1.6875, -1.642578125, 0.83642578125, -1.6982421875, 0.8134765625, 1.6025390625, 1.20703125, 0.9267578125, -1.1142578125, 0.6259765625, 1.05078125, 1.9482421875, -1.0732421875, 0.3955078125, -1.533203125, -1.4140625, 0.498046875, -0.10906982421875, -1.140625, 0.5390625, -1.38671875, 0.1927490234375, 1.3779296875, -0.314208984375, -0.5810546875, 1.630859375, 1.0322265625, -0.399169921875, -0.2939453125, -1.611328125, -1.8388671875, 1.7705078125, 1.544921875, -1.8173828125, 1.8408203125, -1.544921875, 1.310546875, -1.6904296875, 0.72265625, 1.912109375, -1.4443359375, -0.28076171875, 0.5673828125, 1.21484375, -1.412109375, 0.1790771484375, -0.6630859375, 1.361328125, 0.427490234375, 0.1680908203125, 1.0322265625, 0.6884765625, 0.35107421875, -0.06671142578125, -0.328369140625, 1.953125, 1.390625, -1.439453125, -1.7861328125, 0.74951171875, -0.58544921875, 0.1925048828125, -0.6298828125, -0.212890625, 1.1728515625, -0.86376953125, 1.0712890625, 0.34423828125, -1.787109375, 0.2410888671875, 1.19140625, 1.330078125, -0.9736328125, -1.3974609375, -0.8525390625, 0.25732421875, 1.3193359375, 1.236328125, 1.2646484375, 1.9072265625, -1.7978515625, -1.8642578125, -1.9052734375, -0.85009765625, 0.3779296875, 1.1181640625, -1.76171875, -1.03515625, 1.4052734375, 1.9423828125, 0.85107421875, 1.2958984375, -0.8837890625, -1.2646484375, -1.900390625, 1.8779296875, -1.24609375, -1.7255859375, -0.830078125, 0.37060546875, -1.98828125, -1.4052734375, -0.89794921875, 1.0283203125, -1.3583984375, -1.1767578125, 0.93994140625, -1.3037109375, 0.303466796875, 0.68115234375, 0.6025390625, -1.599609375, -1.6142578125, 0.251953125, -1.322265625, 1.2734375, 1.400390625, 0.26708984375, 1.7138671875, 1.4619140625, 0.5126953125, -0.469970703125, 1.22265625, -0.486572265625, -0.1988525390625, 0.56298828125, -0.03302001953125, -0.48291015625, -1.0419921875, 1.6142578125, 1.4404296875, 1.0732421875, 0.69189453125, -1.4482421875, -0.07147216796875, -1.904296875, -0.78955078125, 0.66162109375, -1.392578125, 0.71435546875, 1.2548828125, 0.53662109375, -0.375732421875, 0.457275390625, -0.21337890625, 1.16796875, 0.6220703125, 1.494140625, -0.87451171875, -1.9541015625, 1.7177734375, 0.34033203125, -1.9833984375, -0.61181640625, 0.0200653076171875, -0.3935546875, -1.4638671875, -0.263916015625, -0.986328125, 1.07421875, -0.32470703125, 0.8046875, -0.35595703125, 0.6572265625, 1.916015625, -0.53271484375, 1.9150390625, -0.75537109375, 0.85791015625, -1.8544921875, 0.60693359375, 0.495361328125, -0.8447265625, 1.658203125, 0.6728515625, 0.58056640625, 0.365234375, 1.1494140625, -0.78515625, -0.96044921875, -1.44921875, 1.6962890625, -1.1630859375, 0.1279296875, 1.1904296875, 1.2578125, 0.60107421875, 1.7236328125, 1.958984375, -1.04296875, 1.2158203125, -0.66748046875, -1.19140625, 1.626953125, -1.3984375, -1.73046875, -0.6357421875, 0.64208984375, -1.9970703125, -0.2274169921875, -0.8330078125, 1.4658203125, 0.80029296875, 0.11297607421875, -1.236328125, -1.4453125, -1.3447265625, 1.0751953125, 1.84375, -1.3662109375, 0.70068359375, -0.84375, -0.397216796875, 1.931640625, -0.1419677734375, -0.52587890625, -1.8984375, 1.5107421875, -0.74853515625, -1.90234375, 1.40625, -0.0986328125, 0.90234375, 0.54833984375, -1.5029296875, 1.349609375, -1.73046875, -0.5244140625, 0.51513671875, 1.126953125, -0.6171875, 0.50927734375, -0.01995849609375, -0.6630859375, -0.477294921875, 0.62451171875, -0.436279296875, 1.146484375, -0.990234375, 0.7412109375, -1.400390625, 1.822265625, -0.422119140625, -1.5078125, 0.60546875, 0.1016845703125, -0.66455078125, 0.6513671875, -1.3173828125, -1.0322265625, -1.8818359375, 1.0576171875, -0.11090087890625, 1.2919921875, 1.9296875, 1.8505859375, -0.67138671875, 1.63671875, 1.71875, -0.8232421875, -0.350830078125, 0.7744140625, -0.458251953125, -0.74560546875, 1.8916015625, -0.59814453125, 1.4921875, 0.92919921875, -1.4384765625, 1.8134765625, 0.94189453125, -0.734375, -1.6279296875, -0.344482421875, 1.328125, 1.546875, 0.529296875, -1.6904296875, -1.0400390625, -0.33447265625, 0.045074462890625, -1.7265625, -0.480712890625, -0.9765625, -0.68798828125, -1.568359375, -1.59375, 1.0830078125, 0.7626953125, 1.9404296875, -0.357177734375, 0.59912109375, -1.0810546875, -0.9169921875, 0.95361328125, -1.501953125, -0.927734375, 0.65283203125, -1.2080078125, 0.833984375, 0.677734375, -0.99658203125, 1.21484375, -0.59521484375, 1.2646484375, -0.72412109375, 0.01507568359375, 0.79052734375, -1.498046875, -1.9169921875, 1.783203125, -1.3935546875, 1.2705078125, 0.50244140625, -1.953125, -0.5615234375, 0.273681640625, 1.0390625, 1.9873046875, -0.296630859375, -1.6787109375, -1.693359375, 1.3037109375, 0.26904296875, 0.52490234375, -0.5205078125, 0.6904296875, 0.568359375, 0.810546875, -0.10040283203125, 1.2431640625, -1.7041015625, -1.6455078125, -0.1533203125, -0.6142578125, -0.77978515625, -0.039215087890625, 1.869140625, 1.5458984375, 0.6982421875, -0.1412353515625, -0.272216796875, -1.75, -0.029632568359375, 0.35986328125, 1.345703125, 1.98046875, 0.050872802734375, 0.1510009765625, -0.320556640625, 1.931640625, 1.0849609375, 0.4111328125, 1.9267578125, -1.9931640625, 1.564453125, -1.068359375, -1.236328125, 1.603515625, 0.68359375, 1.3671875, -0.051666259765625, -1.4521484375, -1.7314453125, -0.22802734375, 0.91845703125, 1.4091796875, 1.6611328125, -1.7490234375, 0.76171875, -1.7685546875, 1.537109375, 1.25, -1.1787109375, 1.015625, -1.677734375, -0.211669921875, -1.8505859375, -0.34765625, -0.81689453125, 1.4931640625, -0.5390625, -1.708984375, -1.1806640625, -1.9736328125, 1.818359375, 1.7919921875, -1.5419921875, 0.96875, -1.6650390625, -0.46728515625, -0.07415771484375, -1.84375, 1.0166015625, 0.252197265625, -0.223388671875, -0.74658203125, 0.358154296875, -1.7841796875, -1.8330078125, -1.740234375, 0.57861328125, 0.55419921875, 0.9912109375, -1.94921875, -0.294189453125, 0.10760498046875, -0.63818359375, -0.7666015625, -1.4970703125, 1.865234375, 0.31396484375, -0.51904296875, 1.765625, -1.1279296875, -0.7578125, 0.95751953125, 1.8671875, -1.935546875, 0.94921875, -0.300537109375, -0.180908203125, -0.982421875, 1.96875, -1.716796875, 1.2626953125, 1.7158203125, 0.63818359375, -0.99267578125, 1.5771484375, 0.338134765625, -0.446044921875, -1.7646484375, 0.406494140625, -0.69482421875, 0.62255859375, -1.408203125, 1.4326171875, 1.5009765625, 0.08294677734375, -1.7783203125, -1.8388671875, 1.3974609375, -0.8740234375, -1.9267578125, -0.923828125, 1.0751953125, 0.00019061565399169922, -0.537109375, -0.55810546875, 1.10546875, 1.8701171875, -1.248046875, 1.423828125, -0.2408447265625, -0.08807373046875, 1.3173828125, 0.334228515625, 0.33984375, -0.0980224609375, -0.75927734375, 0.438720703125, -0.76123046875, 1.818359375, -1.966796875, -1.7724609375, 0.609375, -1.8046875, -0.22998046875, 0.70947265625, -1.1474609375, 1.70703125, 1.4521484375, 1.794921875, 1.45703125, 1.7880859375, -0.09393310546875, 1.775390625, -0.56494140625, 1.4580078125, 1.6328125, 1.6923828125, -0.45849609375, 1.8369140625, 0.50244140625, 1.2978515625, -1.6455078125, 0.8876953125, -1.779296875, -0.048583984375, 0.042083740234375, -0.05902099609375, -1.1240234375, 0.2279052734375, 1.248046875, -0.587890625, -1.5595703125, 1.2373046875, -1.0595703125, 0.81884765625, -0.11590576171875, -1.4873046875, -0.468017578125, 0.9638671875, 1.4853515625, -0.401123046875, 0.2900390625, -0.59375, -0.8935546875, -0.9970703125, -1.40625, 0.875, 0.397216796875, 0.59716796875, -0.1387939453125, 1.3154296875, 0.80029296875, -0.248779296875, 0.54052734375, -0.412353515625, 0.67578125, -0.6025390625, 0.407470703125, 1.662109375, -1.4931640625, 0.65771484375, -1.0166015625, -0.1529541015625, 0.11474609375, -1.173828125, -0.73095703125, -1.0302734375, -1.9853515625, 1.453125, 0.78857421875, -0.41357421875, -0.41748046875, -1.90625, 0.2890625, 0.591796875, -1.2275390625, -0.2052001953125, 0.7119140625, -0.9931640625, -0.351318359375, 0.08502197265625, -1.1533203125, 1.1953125, 0.72119140625, 1.5830078125, -1.4912109375, 0.280517578125, -0.49755859375, 0.70263671875, -1.7529296875, -0.042938232421875, 0.10009765625, 1.1669921875, 1.388671875, 1.7431640625, 1.3369140625, -0.546875, -1.1455078125, 1.4169921875, 1.068359375, -0.006824493408203125, 1.373046875, 0.338623046875, 0.060302734375, -1.0380859375, 1.6181640625, -1.724609375, 1.150390625, 1.5888671875, 1.099609375, -0.85498046875, -1.2392578125, 0.29931640625, 1.31640625, 1.6083984375, -0.6796875, 1.14453125, -0.2305908203125, -0.83203125, 1.7861328125, 1.287109375, 0.84326171875, -0.86962890625, -1.2880859375, 1.791015625, 0.27685546875, 1.92578125, 1.646484375, -1.6953125, 1.3642578125, -1.53515625, 0.70654296875, -0.370361328125, -0.35888671875, 1.552734375, -1.69921875, 1.166015625, -0.51513671875, 1.0498046875, -1.4736328125, -0.57373046875, -0.247802734375, 0.7685546875, -1.50390625, 1.970703125, 0.54443359375, -1.9287109375, -0.23486328125, -1.63671875, 1.7900390625, -0.32958984375, 1.1259765625, -1.5810546875, -0.9423828125, -1.814453125, 0.21484375, 0.296630859375, -0.7412109375, -0.9267578125, 1.873046875, -1.1796875, -1.009765625, -1.0107421875, -0.67236328125, 1.4150390625, 1.8935546875, -1.8681640625, -1.6162109375, -0.97998046875, 0.77392578125, 1.546875, -0.398681640625, -1.181640625, 1.6513671875, 1.138671875, 1.783203125, 1.828125, 1.125, 1.8154296875, 1.8017578125, 0.5146484375, 1.1552734375, -1.615234375, -0.256591796875, -0.68310546875, 1.86328125, -1.365234375, 1.625, -0.9091796875, -0.0770263671875, 0.01010894775390625, 1.251953125, 0.08099365234375, -1.005859375, 0.72412109375, 0.83349609375, -1.8125, 0.40185546875, -1.4755859375, -1.0927734375, 1.638671875, -1.7509765625, -1.369140625, 0.9287109375, 0.94873046875, -0.1605224609375, -1.88671875, 0.85498046875, 0.31494140625, -0.78466796875, 1.1748046875, 0.3828125, -0.53662109375, -0.73583984375, 1.5576171875, -0.484375, 0.04290771484375, 0.7822265625, -0.23095703125, -0.7275390625, 0.304443359375, -1.9072265625, -1.998046875, -0.0321044921875, -1.93359375, -0.67919921875, -0.00855255126953125, 1.5185546875, -1.09765625, -1.119140625, 1.013671875, -1.076171875, -0.90283203125, 0.357421875, -1.6474609375, 1.486328125, -0.317138671875, 0.88671875, -0.57421875, -1.5771484375, 0.87548828125, -0.79833984375, 0.1451416015625, 0.75634765625, 0.1282958984375, -0.10693359375, 1.4462890625, 1.193359375, -1.2060546875, 0.319091796875, 1.486328125, -0.5859375, -0.84033203125, 1.7890625, -0.666015625, 0.546875, -0.98974609375, 1.9111328125, -0.806640625, 0.869140625, -0.42919921875, -0.50390625, 0.03228759765625, -1.046875, 0.57080078125, -1.7275390625, 1.208984375, -1.1328125, 1.8935546875, 1.4716796875, 1.3291015625, 0.5634765625, -0.552734375, 1.31640625, -1.5244140625, -0.92822265625, -1.607421875, 1.3046875, -0.0308074951171875, -1.2958984375, 1.6103515625, -0.48193359375, 1.1328125, -0.53369140625, 0.83544921875, 1.6142578125, 0.724609375, 0.60009765625, -1.7509765625, 0.3251953125, 0.49609375, -1.1123046875, -0.7822265625, -1.869140625, -0.48486328125, -0.10101318359375, 1.359375, 0.544921875, -0.318359375, -0.57421875, 0.4619140625, -1.271484375, -0.576171875, 0.46533203125, -1.61328125, -0.94677734375, 0.7509765625, -0.46044921875, 0.1953125, -1.76953125, -1.33203125, 0.6162109375, 1.568359375, -1.6484375, -0.42431640625, 1.3828125, 0.38134765625, 0.83837890625, 0.86328125, -0.00513458251953125, -0.599609375, 0.39501953125, -0.442138671875, 0.10455322265625, -1.4892578125, -0.74365234375, -1.57421875, 0.9306640625, 0.81982421875, -0.900390625, -0.7216796875, 0.470703125, 0.0357666015625, 1.4951171875, -0.5546875, -1.03125, -1.318359375, -1.30078125, 0.888671875, 1.3544921875, 1.2431640625, -0.70654296875, -0.002445220947265625, 1.6044921875, -0.904296875, -1.6953125, -1.734375, 1.9208984375, -0.60986328125, 1.8798828125, 0.68408203125, -1.9208984375, -0.78955078125, -1.576171875, 0.193359375, 1.234375, 0.97216796875, -0.74755859375, 0.6357421875, -0.7626953125, 1.046875, 1.1845703125, -0.23779296875, 0.5302734375, -0.176513671875, 1.73828125, 1.677734375, -1.5126953125, -1.0576171875, 0.035186767578125, 0.283203125, 1.203125, -0.1763916015625, -1.34765625, -0.4306640625, 0.81787109375, -1.5078125, -0.0711669921875, -0.09912109375, 0.1092529296875, 1.6650390625, 0.27490234375, -1.4990234375, 0.892578125, -1.5673828125, 1.5302734375, -1.8408203125, 0.484375, -0.49609375, 1.16015625, -0.344482421875, -0.040313720703125, 0.90576171875, -0.252197265625, -1.6875, 0.324462890625, -0.253173828125, -1.57421875, -0.88037109375, -0.58935546875, 0.6279296875, -0.487548828125, 1.5341796875, -1.662109375, 0.1746826171875, -0.12420654296875, -1.1103515625, -0.81298828125, -1.3349609375, 1.7744140625, 0.54931640625, -1.1650390625, 1.59375, -0.71435546875, -1.6484375, 1.435546875, 0.36279296875, 1.2685546875, -0.419677734375, -0.76806640625, -1.92578125, -1.92578125, -1.7666015625, 1.8701171875, 0.2308349609375, 1.6181640625, -0.200927734375, -0.74609375, -0.09039306640625, -1.46875, 0.525390625, 1.4609375, 1.923828125, 2.0, 1.7138671875, -0.85400390625, -0.70458984375, 1.84375, -0.4287109375, -0.054443359375, 0.450927734375, 1.572265625, 1.30078125, 0.3896484375, 1.560546875, 0.1123046875, 1.8544921875, 1.419921875, 1.802734375, -1.431640625, -1.9443359375, 0.0033779144287109375, 0.2266845703125, -1.7685546875, -1.689453125, 0.169189453125, 1.26171875, 0.2298583984375, -0.2186279296875, -0.8095703125, 0.58251953125, 0.0189971923828125, -1.484375, -0.4599609375, 1.5986328125, 0.294921875, -1.8876953125, -1.2509765625, 0.64013671875, -0.9404296875, 1.4921875, 0.7060546875, 1.0078125, 1.97265625, -1.5556640625, -0.7978515625, 0.9501953125, -0.6201171875, -0.302001953125, -1.9091796875, 1.5703125, 0.464599609375, -0.857421875, -0.2109375, 0.36328125, 1.4599609375, 0.763671875, 1.0478515625, -1.3525390625, 0.436767578125, -1.2431640625, -1.2822265625, 1.47265625, -0.9541015625, -1.806640625, -1.3916015625, -0.9990234375, -1.9296875, -0.7587890625, -1.9912109375, -0.6572265625, 1.6572265625, 1.953125, -0.4296875, -0.68896484375, 0.62353515625, -1.0546875, -0.26806640625, 1.333984375, 0.85888671875, -0.798828125, -0.55126953125, -0.183349609375, 0.01093292236328125, -1.5830078125, 0.13037109375, 0.01537322998046875, 0.49462890625, -1.8701171875, 1.205078125, -1.6474609375, -0.343017578125, -0.6826171875, -1.439453125, 0.05694580078125, 0.63818359375, -1.9892578125, 0.443359375, 1.3427734375, 0.297119140625, -0.228515625, -1.712890625, -0.325439453125, -1.7900390625, -0.56201171875, -0.95263671875, -0.6083984375, 0.006855010986328125, -1.4404296875, 0.2034912109375, 1.94921875, -0.007305145263671875, 0.55517578125, 0.90869140625, 0.374755859375, 0.09478759765625, -0.55322265625, 0.99072265625, 0.7353515625, -0.0242919921875, 1.482421875, 0.99267578125, 1.27734375, 1.201171875, -1.21875, 0.167724609375, 0.90673828125, 1.1474609375, -1.86328125, 0.9775390625, 1.55078125, -1.1708984375, 1.619140625, 0.9365234375, 0.341796875, -1.7275390625, 0.140380859375, 0.513671875, -1.9384765625, -0.3203125, -1.1806640625, -0.7724609375, -1.3623046875, 1.0869140625, 0.85888671875, -0.466796875, 0.52587890625, 0.57958984375, -1.7890625, -1.6123046875, -0.1981201171875, -1.5068359375, -0.529296875, 0.5341796875, 1.5146484375, 1.3271484375, 0.09002685546875, 1.984375, 1.29296875, -0.418212890625, -0.77685546875, 1.21875, 0.50390625, 1.3486328125, 0.27099609375, 1.47265625, 1.2841796875, -1.2724609375, 0.5791015625, 0.509765625, -0.0751953125, -0.88818359375, -1.55859375, 1.236328125, -1.6337890625, 1.0087890625, 1.837890625, 0.849609375, 1.4658203125, 0.8798828125, -0.06134033203125, -1.3193359375, 1.005859375, 1.69140625, 0.791015625, -1.5185546875, 0.8203125, 0.72119140625, -1.7822265625, -1.1376953125, 1.3564453125, -0.171875, -0.51806640625, 1.431640625, 0.2435302734375, 0.84228515625, 0.305419921875, -1.9580078125, 1.3681640625, -0.92333984375, -1.3291015625, 0.638671875, 1.666015625, 1.5888671875, 0.83203125, 0.9052734375, -1.71875, 1.6015625, -0.67626953125, -0.740234375, 0.5869140625, 0.97998046875, 0.5888671875, -1.0849609375, -1.59765625, 1.3046875, -1.486328125, -0.354248046875, 1.6611328125, -0.057464599609375, 1.44921875, 0.93408203125, -0.78759765625, 0.322265625, 1.8447265625, 1.240234375, -0.83544921875, -1.837890625, -1.5751953125, -0.51416015625, 1.7353515625, 1.7333984375, 1.9765625, -0.357666015625, -1.640625, 0.6669921875, -1.263671875, 0.84521484375, 1.1416015625, 0.25390625, -0.34619140625, 1.6845703125, -1.876953125, -0.1583251953125, 1.6083984375, -0.75439453125, -0.86474609375, 0.802734375, -0.153564453125, 1.0341796875, -0.00046706199645996094, 1.384765625, -1.6240234375, 1.2666015625, -0.78271484375, 1.552734375, -1.587890625, -1.61328125, -1.490234375, -0.343505859375, 0.267333984375, -1.2978515625, 1.1357421875, -1.6689453125, 0.01715087890625, 0.9326171875, -1.451171875, 1.4736328125, 0.912109375, 1.0693359375, 1.6708984375, 1.421875, 0.405517578125, 1.142578125, -0.07000732421875, 0.1868896484375, 0.11907958984375, 0.256591796875, -1.990234375, -0.25439453125, -0.302734375, 0.2861328125, 1.0126953125, -0.2344970703125, 0.96923828125, -0.43115234375, -1.1396484375, -1.841796875, 0.52783203125, -1.2783203125, -1.5849609375, -1.9208984375, -0.71044921875, -1.24609375, -1.7353515625, 0.263427734375, 0.642578125, 1.91015625, 1.4912109375, 0.55224609375, -0.7763671875, 1.5595703125, 0.273193359375, -1.9423828125, 0.07855224609375, -1.2041015625, 1.2568359375, -0.98095703125, 0.68798828125, 0.8046875, 1.892578125, -0.108642578125, 1.927734375, -0.556640625, 1.75, 0.91259765625, -1.857421875, -0.61328125, 1.8876953125, -1.7265625, 1.62890625, 1.5126953125, 1.263671875, -0.78564453125, -1.9384765625, -1.3125, 0.446533203125, 1.09375, -1.794921875, 0.139892578125, -0.70361328125, -0.2159423828125, -0.060272216796875, 0.685546875, 1.904296875, 1.6416015625, 0.8125, -1.68359375, -1.3994140625, 1.455078125, -0.88525390625, 1.052734375, -1.78515625, 1.095703125, -1.197265625, 1.283203125, 0.05322265625, -1.708984375, -0.61962890625, 0.52099609375, -0.94873046875, 1.0693359375, -0.2374267578125, -0.9208984375, -1.73828125, 1.0400390625, -0.329345703125, 1.30078125, -0.8310546875, -1.515625, -1.5244140625, -1.1611328125, 0.76220703125, 0.380126953125, 1.0205078125, 1.3271484375, -1.7060546875, 0.043792724609375, -1.5068359375, 0.873046875, -1.775390625, 1.23046875, 0.26513671875, 0.97265625, 1.1240234375, -0.2425537109375, -1.2861328125, 0.378662109375, 0.94775390625, 0.408447265625, -1.6962890625, -0.94482421875, 0.55712890625, -0.4501953125, -0.1639404296875, -1.0419921875, -1.6044921875, 1.9677734375, 1.2314453125, 0.8642578125, -1.4873046875, -1.763671875, 1.5908203125, -1.158203125, -1.0712890625, 0.755859375, -0.82666015625, -0.6044921875, 1.2890625, 1.6767578125, 0.916015625, 0.65185546875, 1.7724609375, -0.53955078125, 0.50537109375, -1.443359375, -0.53662109375, 0.67236328125, -1.7216796875, 0.459228515625, -0.6533203125, 1.0146484375, -1.0185546875, 1.00390625, -1.865234375, -1.884765625, -1.6787109375, 1.5068359375, -0.275390625, -0.77734375, 1.9755859375, -1.2734375, -1.765625, 1.2109375, -1.5869140625, -1.1591796875, -0.8779296875, -0.2364501953125, 1.587890625, -1.955078125, 0.7275390625, 0.0672607421875, -0.6708984375, 0.307373046875, 1.28515625, 0.033294677734375, 0.54345703125, 0.86767578125, 0.396484375, -1.611328125, -0.29541015625, 0.7197265625, -1.2783203125, -0.365478515625, 0.6689453125, 0.1383056640625, 0.74609375, -0.1646728515625, -0.30712890625, 0.190185546875, 1.05078125, -1.2490234375, -0.07781982421875, 0.4091796875, -1.619140625, -0.78125, 1.693359375, -1.7900390625, -1.2236328125, 0.368408203125, 1.51171875, -0.1563720703125, 0.7978515625, 0.077880859375, 1.861328125, 0.74658203125, -0.06634521484375, 1.15234375, 1.28125, -1.1728515625, 1.9326171875, 1.357421875, -1.5361328125, -1.7978515625, 0.87109375, 0.432373046875, 0.37548828125, -0.70068359375, 0.98876953125, -0.52197265625, 0.3671875, 0.52685546875, 1.96875, 0.1707763671875, -0.034759521484375, 0.1497802734375, 1.2314453125, -0.021942138671875, -1.265625, 0.40380859375, 1.77734375, 0.7099609375, -1.166015625, -1.974609375, -0.67431640625, -1.62109375, 0.70166015625, -0.166748046875, -1.01953125, 0.81689453125, 0.64208984375, -1.9130859375, -0.09442138671875, 1.9443359375, 1.763671875, 1.212890625, -0.08245849609375, -1.20703125, -0.744140625, -0.177978515625, -1.71875, 0.1566162109375, -0.5029296875, -1.98828125, -1.576171875, 1.220703125, 0.110107421875, -1.740234375, -0.94384765625, -1.9248046875, -0.10357666015625, 1.1376953125, 0.5888671875, -0.81884765625, 0.56396484375, -0.68603515625, -1.638671875, 1.6337890625, -1.7841796875, -0.06158447265625, -1.265625, 0.2337646484375, 1.6328125, -0.2421875, -1.056640625, -1.91796875, -1.861328125, 1.5947265625, 1.3154296875, -1.359375, -1.2568359375, -0.352783203125, 0.68603515625, -0.254638671875, -0.07366943359375, 1.0458984375, -1.0908203125, 1.1015625, -0.0286865234375, -0.1912841796875, 1.9853515625, -0.59716796875, -0.68408203125, 1.9365234375, 0.552734375, -0.53125, 0.572265625, -0.2265625, 1.62890625, 0.79541015625, 0.7529296875, 0.6796875, -0.83251953125, 1.068359375, -1.1943359375, -0.464111328125, -1.8515625, -1.4658203125, 1.306640625, 1.8466796875, 1.3740234375, 0.83984375, -0.207275390625, 1.84765625, -0.89697265625, 0.6328125, -0.80224609375, 1.32421875, -1.7724609375, -1.509765625, -1.0498046875, -0.2255859375, 1.8291015625, 1.8359375, 1.9912109375, 0.447509765625, -1.53515625, -0.619140625, 1.60546875, 0.130615234375, 0.255615234375, -1.4306640625, 1.2392578125, -1.421875, -1.48828125, 0.0255279541015625, 1.90625, 0.2471923828125, 0.1192626953125, -1.919921875, 1.607421875, 1.64453125, -1.9091796875, -0.1614990234375, 1.00390625, 0.888671875, 1.6279296875, -1.9541015625, -1.7587890625, 0.97705078125, -0.83447265625, -1.7236328125, -0.36181640625, 1.01953125, 0.320556640625, 1.9443359375, -1.7822265625, -1.46484375, 1.19921875, 1.029296875, 1.794921875, -0.7998046875, -1.841796875, 1.7412109375, 0.76953125, -1.46875, 0.6044921875, 0.71728515625, -0.55908203125, -0.5947265625, 1.798828125, -0.453369140625, 0.07684326171875, 0.73095703125, 1.232421875, -1.341796875, 0.9228515625, -0.7666015625, -0.93310546875, 1.21875, 0.9833984375, -1.8994140625, -1.123046875, 1.1953125, -0.54541015625, -1.8095703125, -1.349609375, 1.3955078125, 0.20166015625, 1.3056640625, -1.4462890625, -1.142578125, 0.9658203125, 1.640625, -1.482421875, 0.83154296875, -0.9189453125, 0.2479248046875, 0.346435546875, -1.1484375, -0.477783203125, 0.1817626953125, -0.403076171875, 1.681640625, -0.334716796875, 0.308837890625, -0.1690673828125, -0.541015625, 1.171875, -0.9453125, 0.943359375, 0.69970703125, 0.2198486328125, 0.66943359375, -1.234375, 0.1319580078125, 0.49072265625, 1.056640625, 0.88330078125, 1.556640625, -0.6865234375, 1.3388671875, -1.845703125, -1.6201171875, 1.748046875, -1.0009765625, 0.5771484375, 1.93359375, -0.6494140625, 0.464599609375, 1.6298828125, 0.53857421875, 0.8935546875, -0.556640625, 0.47802734375, -1.0341796875, -0.8955078125, -1.228515625, -1.9443359375, 0.09564208984375, 1.3837890625, -0.0144195556640625, 0.35791015625, -1.083984375, 0.088134765625, -1.548828125, -1.353515625, 0.35009765625, -1.876953125, -1.955078125, -1.6806640625, 1.6953125, 1.6201171875, 1.2841796875, 1.4453125, 0.467041015625, 1.7490234375, -0.38818359375, 1.0234375, -1.80078125, -0.72265625, -0.229248046875, -1.2138671875, 0.2247314453125, -0.6015625, 1.3896484375, -0.059814453125, -1.2802734375, -1.447265625, -0.092041015625, -1.2900390625, -1.5419921875, 0.505859375, 1.876953125, 0.81640625, 1.91796875, 0.78076171875, -1.423828125, 0.1561279296875, 0.64453125, -0.3828125, 0.72314453125, 1.966796875, -0.1507568359375, 0.8818359375, -0.57763671875, 0.3232421875, -1.77734375, 0.662109375, -0.3623046875, -0.06866455078125, -1.9375, 0.2086181640625, -1.23046875, -0.1722412109375, -0.609375, 0.73388671875, 0.6787109375, -1.7421875, -1.912109375, 1.068359375, 0.1634521484375, 0.342529296875, -1.29296875, -1.3173828125, 0.77099609375, -1.7177734375, -0.71435546875, -1.037109375, -0.323486328125, 1.849609375, 0.53515625, 1.6806640625, 1.66015625, 1.1435546875, 0.634765625, 1.359375, -1.4599609375, -1.5576171875, -0.06976318359375, -0.8125, 1.9970703125, 0.126953125, -0.42724609375, 0.9189453125, -1.7626953125, 1.859375, 0.4755859375, -1.890625, 1.7744140625, -0.65625, -1.8583984375, -0.5498046875, -0.479248046875, 1.4248046875, 1.107421875, -1.1298828125, 0.10235595703125, -0.0062255859375, -1.3583984375, -1.1337890625, 0.5361328125, 0.85302734375, -1.458984375, 0.884765625, -0.5693359375, -1.3154296875, -0.042236328125, -0.8681640625, 0.08013916015625, -0.5546875, -1.54296875, 1.626953125, -0.810546875, 0.355224609375, -1.8583984375, 1.369140625, -1.2666015625, -1.64453125, 1.44140625, -1.138671875, -0.89404296875, 1.6884765625, 0.93701171875, -1.384765625, -0.436767578125, -0.998046875, 1.1162109375, -0.149169921875, -0.15576171875, -0.96435546875, 1.5986328125, 1.375, -0.306396484375, -1.4658203125, -0.76513671875, -1.61328125, -1.6220703125, -1.0029296875, 1.345703125, 0.68310546875, -1.6435546875, 1.2412109375, 1.6474609375, 0.072021484375, 1.197265625, -0.439697265625, -1.1689453125, 1.228515625, -0.164794921875, -0.07257080078125, -0.12237548828125, -0.26318359375, 1.1630859375, 0.67431640625, -1.462890625, 1.3330078125, -1.2568359375, -0.888671875, -1.76953125, 1.9462890625, -0.61572265625, -1.4560546875, -0.43310546875, -0.205810546875, -1.3388671875, -0.97412109375, 1.36328125, 1.701171875, 0.4384765625, 0.890625, 1.8291015625, -0.5634765625, -1.8916015625, 0.71826171875, -0.11761474609375, 0.365478515625, -1.384765625, 1.9287109375, -0.392578125, 0.330810546875, -1.7041015625, -1.5908203125, 0.92138671875, 1.986328125, -1.4482421875, -0.57275390625, -0.10565185546875, 0.56787109375, 0.85009765625, 1.060546875, -0.317626953125, 0.7607421875, -1.9482421875, -0.44482421875, 1.404296875, 1.8115234375, 1.5048828125, -1.2744140625, 0.293701171875, -1.13671875, 1.7529296875, 1.740234375, -0.81103515625, 1.6728515625, -0.286376953125, 0.53125, 1.2470703125, -1.056640625, 0.499755859375, -1.2587890625, -1.09375, 0.92236328125, -0.1185302734375, 0.1781005859375, -0.72119140625, 0.55712890625, -0.9755859375, -0.36279296875, -0.4453125, 1.25390625, 0.6298828125, 0.1864013671875, 0.85595703125, -1.142578125, -1.9716796875, -0.358642578125, -0.94140625, 1.0869140625, -1.5419921875, -1.16796875, 0.841796875, -0.27294921875, 0.3984375, -1.009765625, -1.49609375, -1.1064453125, -1.3515625, 1.5009765625, -1.83984375, 1.4013671875, -1.1171875, 0.0985107421875, -0.89892578125, 1.212890625, 0.85205078125, -1.703125, -1.927734375, -1.904296875, 0.310546875, 1.4404296875, -0.8681640625, -1.4912109375, 1.193359375, 1.994140625, 1.3603515625, 0.98193359375, -0.52001953125, 1.4873046875, 0.89013671875, 1.5908203125, 0.47314453125, -1.9052734375, 0.27294921875, 0.251220703125, 1.4189453125, -1.9990234375, -0.470947265625, 1.072265625, 0.3125, -0.23291015625, -0.65869140625, 0.4990234375, -0.64404296875, 0.246337890625, -1.6328125, 0.578125, -0.476806640625, -1.880859375, -0.10791015625, -1.078125, -0.66064453125, -1.7470703125, -0.00441741943359375, -1.4833984375, -0.712890625, -1.7373046875, 1.1748046875, 1.4208984375, -0.0281982421875, 1.9140625, 0.81201171875, -0.984375, -0.50732421875, 0.315673828125, 1.1728515625, -1.3369140625, -1.373046875, -1.251953125, 0.8466796875, 1.2783203125, 1.8955078125, 0.79052734375, -0.345703125, 0.85009765625, 0.29833984375, -0.01291656494140625, 0.57666015625, -0.46875, -0.390625, 1.21875, -1.953125, -0.2188720703125, -0.15478515625, -0.1470947265625, 1.9423828125, -0.84423828125, 0.2396240234375, 1.654296875, -0.016998291015625, -1.12890625, -0.619140625, 1.2099609375, -0.826171875, -0.1932373046875, 1.689453125, 0.6015625, -0.67041015625, -1.759765625, -1.58203125, -0.455078125, -1.9072265625, -1.662109375, 1.4814453125, 1.5107421875, 0.9970703125, -1.818359375, -1.8251953125, 0.332275390625, -1.4599609375, -1.0693359375, 1.095703125, 0.80712890625, 1.111328125, -0.20068359375, 1.416015625, 1.2900390625, -1.6533203125, 0.6337890625, 1.6240234375, -1.1181640625, 1.95703125, 0.06365966796875, 0.4501953125, -0.853515625, -1.787109375, -1.70703125, 0.57568359375, 0.136474609375, -1.9599609375, -1.080078125, 1.5712890625, 0.76025390625, 1.1455078125, 1.51953125, 1.5693359375, 1.892578125, 1.0400390625, -1.072265625, -0.263427734375, 1.39453125, 1.2568359375, -0.10247802734375, -0.66796875, -0.13671875, 1.5, 1.900390625, 1.2421875, -0.77197265625, -1.2626953125, -1.4423828125, -1.625, 1.0263671875, 1.26171875, 1.4609375, -0.2685546875, -1.7109375, 1.482421875, -1.3349609375, -0.6826171875, -0.8212890625, -1.5302734375, 1.2255859375, 1.1806640625, 0.249755859375, -1.986328125, 1.9375, -1.875, -0.423583984375, -1.8388671875, -0.919921875, 0.830078125, -1.232421875, 1.7177734375, 1.8603515625, 1.3701171875, -0.290771484375, -0.68505859375, -1.0458984375, 1.1982421875, -1.0556640625, -1.85546875, -0.92626953125, -1.556640625, -0.7255859375, 0.7919921875, -1.8662109375, -1.9453125, 1.3037109375, 1.890625, -1.69140625, -0.146484375, 0.73974609375, -0.97802734375, 0.76708984375, -1.513671875, 0.0299530029296875, 1.7021484375, -1.9169921875, -1.423828125, -1.3564453125, -0.41455078125, -0.43359375, -1.814453125, -1.55859375, -1.2216796875, -0.056884765625, 1.185546875, 0.278564453125, 0.87158203125, -0.8837890625, 0.5224609375, 1.9541015625, -0.5888671875, -1.697265625, 0.23681640625, 0.2685546875, -0.089599609375, -1.8349609375, 0.98291015625, -1.99609375, 1.666015625, 1.748046875, -0.4990234375, -1.9130859375, -1.943359375, -0.83837890625, 0.1441650390625, 0.3095703125, 1.955078125, -0.0200958251953125, -1.654296875, -0.57958984375, 0.60888671875, -1.2255859375, -0.876953125, 0.12347412109375, 0.12005615234375, -0.342529296875, -0.2071533203125, 0.471435546875, 0.08331298828125, -0.2139892578125, -1.6533203125, -0.6787109375, -1.556640625, -0.85693359375, 1.3466796875, 0.6689453125, -0.5380859375, -1.7412109375, -1.8369140625, -0.85546875, -0.6005859375, -0.80517578125, 0.10052490234375, -0.23828125, 0.603515625, -0.88623046875, -0.74267578125, -1.548828125, -1.2021484375, -0.99462890625, -0.79296875, -0.274169921875, -0.07830810546875, 1.35546875, -1.8935546875, -1.212890625, 0.9921875, 0.73486328125, 1.8251953125, -0.178466796875, 0.69677734375, -1.8173828125, -0.90576171875, 1.12109375, 1.1220703125, 1.439453125, 1.8564453125, 1.5419921875, 0.1328125, 0.93701171875, -0.473388671875, -0.3388671875, 0.4189453125, 1.38671875, 1.755859375, 1.140625, -1.6728515625, -1.34375, -0.82373046875, -1.318359375, -0.7919921875, -1.38671875, 0.05194091796875, -1.41015625, -1.7470703125, -0.6220703125, 0.84130859375, 0.74755859375, -1.208984375, 0.7998046875, -1.2763671875, -1.2099609375, 0.8662109375, 1.12890625, -0.82080078125, -1.2548828125, 1.43359375, -1.01953125, 0.53173828125, 0.2364501953125, 0.2420654296875, -1.05859375, 1.4482421875, 1.5888671875, -1.9853515625, -0.681640625, -1.0849609375, -0.892578125, 0.24609375, 1.3359375, -1.5302734375, -0.92138671875, 1.8583984375, 0.280029296875, -0.2493896484375, 1.525390625, -0.440185546875, -1.296875, -0.192626953125, 0.17578125, 1.375, -1.4150390625, 1.1669921875, -1.455078125, 1.9736328125, 0.004978179931640625, -0.89501953125, 1.859375, 0.58740234375, -1.42578125, -0.408447265625, 1.990234375, -1.6953125, 0.6025390625, -0.408935546875, 1.4169921875, -1.720703125, -1.5615234375, -0.133056640625, 0.6611328125, -1.9921875, 0.5380859375, -1.673828125, -1.123046875, -1.1533203125, 1.470703125, -1.4326171875, 0.91015625, 1.7451171875, 1.5830078125, 1.6123046875, -0.325439453125, -1.306640625, -1.044921875, -1.2138671875, -1.5009765625, -1.8154296875, 1.671875, -1.89453125, -1.50390625, -0.2054443359375, 0.720703125, 0.2401123046875, -1.7646484375, 0.52783203125, -0.583984375, 0.98681640625, -1.2265625, -0.90966796875, 0.368896484375, -0.845703125, 1.3525390625, 1.41796875, -0.6484375, -1.3076171875, 1.2236328125, 0.744140625, -1.1904296875, 1.826171875, -1.1552734375, 0.96728515625, 1.4375, 0.9111328125, -1.57421875, 1.6484375, 0.4580078125, -1.15625, -0.90380859375, 0.96337890625, 0.373046875, 0.47265625, 0.317626953125, -1.703125, -0.185791015625, -0.97216796875, -1.5029296875, -0.98388671875, 0.92724609375, 0.197509765625, -0.67431640625, 1.9658203125, 0.88623046875, 1.9970703125, 0.5595703125, 1.4501953125, -0.11236572265625, -1.9638671875, -1.689453125, -0.515625, -1.279296875, -1.013671875, 1.59375, 0.2215576171875, -1.025390625, 1.193359375, -0.2044677734375, 0.37158203125, 1.1787109375, 1.1650390625, 0.413818359375, -0.94921875, 1.8994140625, 0.70458984375, -0.6220703125, -1.1845703125, 0.179443359375, -1.34765625, -0.90185546875, -0.372802734375, -0.6982421875, 1.576171875, 1.8837890625, 1.1162109375, 1.4150390625, -1.5068359375, 0.311767578125, -1.37890625, -0.7783203125, 0.9384765625, -1.626953125, 0.70703125, -1.84375, -1.6201171875, -1.2021484375, 0.56787109375, 0.1336669921875, -0.73046875, 0.1474609375, 1.7783203125, 0.6533203125, -1.02734375, 0.178466796875, -1.80859375, 1.833984375, -0.87451171875, -0.9150390625, 0.238037109375, -0.72216796875, -1.49609375, -1.3466796875, 0.73583984375, 1.3837890625, -1.615234375, -0.1920166015625, 1.611328125, -0.356689453125, -0.34814453125, 0.693359375, -1.0380859375, 0.66455078125, -0.88720703125, -0.2086181640625, 0.4013671875, 0.77978515625, 0.4130859375, 0.8310546875, 1.2353515625, 0.359375, 1.2744140625, -0.974609375, -1.5634765625, 0.75927734375, -0.884765625, 0.47509765625, 1.15625, -1.759765625, -1.951171875, -1.39453125, -1.3134765625, 1.8125, 1.283203125, 1.9794921875, -0.9326171875, -0.432373046875, 1.28515625, -0.91455078125, 1.57421875, 0.71044921875, 0.2115478515625, 0.93115234375, -1.6025390625, 1.4697265625, -1.150390625, -1.751953125, -0.50537109375, 1.638671875, -0.493408203125, 1.755859375, -0.1343994140625, 1.6630859375, -0.81787109375, -0.26513671875, 0.06414794921875, -1.134765625, 0.83056640625, 1.412109375, 0.2235107421875, 0.9619140625, -1.0595703125, -1.177734375, -0.1282958984375, 1.8134765625, 1.1572265625, 0.66796875, -1.220703125, -1.3642578125, -1.4248046875, 0.287353515625, 0.72802734375, -0.59521484375, 1.2802734375, 1.185546875, 0.447998046875, -0.72998046875, -1.1015625, 0.306640625, 0.486328125, -0.89208984375, 0.052703857421875, -0.748046875, 1.9921875, 1.7451171875, -1.552734375, 1.341796875, 1.6796875, -0.2239990234375, 0.426513671875, -0.61572265625, 0.0191497802734375, 1.5205078125, 0.424072265625, -1.7099609375, -1.5361328125, 1.982421875, -1.7998046875, 1.6142578125, 1.2939453125, -1.0693359375, -1.091796875, 0.59423828125, 1.4453125, -1.607421875, 0.66796875, 0.94482421875, 0.5712890625, -0.07464599609375, -0.251220703125, -1.697265625, 1.908203125, 1.3603515625, 0.73876953125, 1.3115234375, 0.184814453125, -1.0546875, 1.083984375, 1.57421875, 0.03912353515625, 1.529296875, 1.8916015625, -0.465087890625, 0.6318359375, -0.18701171875, 1.640625, -1.1201171875, -0.521484375, 0.677734375, 1.0908203125, -1.6279296875, 1.1220703125, 1.080078125, 1.0556640625, 0.51904296875, 1.1044921875, 1.3310546875, 0.4541015625, 1.484375, -1.470703125, 0.8369140625, -0.69482421875, 1.7099609375, -1.8291015625, 1.33984375, 0.30810546875, 1.2998046875, 1.814453125, -0.0245513916015625, 0.2978515625, -1.5283203125, -0.15966796875, 0.490478515625, 1.75, -1.068359375, -0.1309814453125, -1.388671875, 1.73828125, -0.315185546875, -0.39453125, 1.18359375, -0.212158203125, -1.6845703125, -0.301025390625, 1.2763671875, 0.7646484375, -0.281005859375, 0.8095703125, 1.8720703125, 1.9990234375, -0.423583984375, 1.583984375, 1.1201171875, 1.1337890625, 0.7333984375, -1.7138671875, 0.99365234375, -0.630859375, -1.0458984375, -0.876953125, 1.697265625, 0.85986328125, 1.8837890625, 1.2451171875, 1.2294921875, 1.6962890625, -1.4228515625, -1.0244140625, -0.5234375, -0.7333984375, 1.119140625, 1.76171875, 1.3779296875, -1.849609375, -1.8017578125, -0.59912109375, -0.054779052734375, 0.77783203125, 1.5703125, 0.73583984375, -1.1103515625, 0.28271484375, -0.11114501953125, -0.501953125, -1.6337890625, 0.402587890625, -0.03521728515625, -1.859375, 1.9619140625, 0.84716796875, 1.7724609375, 0.0184783935546875, -1.4990234375, -0.232421875, -0.787109375, -0.162109375, 0.232177734375, 0.955078125, -1.0087890625, -1.8134765625, 0.183837890625, -0.1741943359375, -0.1300048828125, 0.50830078125, -1.974609375, -0.01136016845703125, 0.093017578125, -0.375732421875, -1.462890625, 1.4970703125, -1.271484375, -1.63671875, -0.78662109375, -1.4091796875, 0.7177734375, -1.4921875, -0.1627197265625, 0.09906005859375, -0.1885986328125, 0.95947265625, -0.73828125, -1.3359375, 0.96826171875, -0.97314453125, 0.453857421875, -1.15234375, -0.2086181640625, 0.54638671875, -0.385498046875, -0.79931640625, 1.509765625, 1.59765625, -1.916015625, -1.1982421875, -0.5830078125, 0.53369140625, 0.9873046875, 0.282470703125, 0.466552734375, 1.064453125, -1.435546875, -0.89013671875, 0.26171875, 0.343017578125, 1.7880859375, 0.87353515625, -1.3974609375, 1.970703125, 1.640625, 1.703125, -1.2080078125, -0.8515625, -1.1650390625, -1.0498046875, 0.984375, 1.8330078125, 1.974609375, -0.463623046875, 1.6650390625, 0.349365234375, -0.10150146484375, 1.845703125, 1.314453125, -1.0322265625, -1.7568359375, 0.5048828125, -0.88330078125, 0.8359375, 1.546875, -0.459228515625, -1.1162109375, -0.84912109375, -1.619140625, -1.9697265625, 1.9833984375, 0.061187744140625, 0.2061767578125, 0.09503173828125, -0.39599609375, -1.2060546875, -0.78857421875, 0.387939453125, -0.87060546875, 1.3828125, -0.56689453125, 1.7666015625, 0.0477294921875, -0.63330078125, 1.6005859375, 1.5498046875, -1.0205078125, -0.287353515625, 1.5693359375, 1.1826171875, 1.890625, -1.427734375, 1.6171875, 1.1259765625, -1.1552734375, 0.13427734375, -1.453125, -0.62939453125, -0.494873046875, 0.70849609375, -0.39990234375, -0.415771484375, 1.197265625, 0.1290283203125, -0.65478515625, -1.8720703125, 0.7001953125, -1.1982421875, -0.33203125, -0.7412109375, -1.9873046875, -0.319580078125, -0.150146484375, 0.65087890625, -1.2998046875, -0.444091796875, -1.888671875, -1.66015625, 1.5439453125, -0.280029296875, -0.415283203125, 0.70361328125, 1.3173828125, -1.1787109375, 0.66064453125, 1.2119140625, 1.115234375, 0.4697265625, -1.1279296875, -0.8330078125, 1.74609375, -1.7119140625, 1.822265625, -1.3486328125, 1.8828125, -1.2958984375, -1.162109375, -0.083251953125, -1.0947265625, 1.0849609375, 1.6064453125, -1.666015625, -1.677734375, 0.95849609375, 1.9287109375, -0.90283203125, 0.1729736328125, -1.8232421875, 1.2099609375, 0.305908203125, -0.451171875, -1.228515625, -1.3134765625, 0.2242431640625, 0.9580078125, 0.97412109375, -1.16796875, 1.4794921875, -0.64111328125, -0.1094970703125, -1.982421875, 0.9345703125, -0.74267578125, -1.6064453125, -1.220703125, -1.8779296875, -0.367919921875, 0.865234375, -0.07073974609375, 0.2327880859375, 1.8203125, 1.732421875, -1.205078125, -1.796875, -1.13671875, 0.880859375, -0.464599609375, 0.175048828125, -1.3701171875, -1.298828125, 0.578125, 1.001953125, 0.049652099609375, 0.7080078125, -0.09063720703125, 1.703125, 0.82275390625, -1.6923828125, -1.513671875, 1.048828125, 1.595703125, -0.09564208984375, -1.3603515625, -0.40771484375, 1.8701171875, 1.3134765625, 0.70556640625, 0.61083984375, 1.7900390625, -1.595703125, -0.98583984375, -1.7021484375, 1.58203125, 1.8076171875, -1.966796875, 0.9130859375, 0.247314453125, 1.6845703125, 1.259765625, 1.048828125, 0.78173828125, 0.163818359375, 0.205078125, 1.044921875, 0.328125, -1.5009765625, -0.35205078125, -1.521484375, 0.92431640625, -0.8759765625, -1.86328125, -1.4541015625, -0.286376953125, -0.6767578125, 1.025390625, -1.7138671875, 0.775390625, -1.4150390625, 1.73046875, 0.1956787109375, 1.65625, 1.8408203125, 1.24609375, 1.3408203125, -0.214599609375, 1.291015625, -0.5126953125, -1.2431640625, -0.2222900390625, -0.49951171875, -0.1240234375, 0.60888671875, -0.461181640625, -0.5283203125, -0.73388671875, -0.8134765625, 0.287353515625, -1.95703125, -0.76416015625, -0.4111328125, 0.71240234375, 0.99169921875, 1.2607421875, 1.78515625, -1.3203125, 1.712890625, 1.0361328125, 1.357421875, -0.70263671875, -1.0595703125, 0.1517333984375, -1.9462890625, 0.157470703125, -1.88671875, 1.1611328125, 0.055908203125, -1.501953125, 0.5830078125, -0.62109375, 1.5947265625, -1.072265625, -1.62890625, 1.4892578125, 0.6826171875, 1.71484375, 1.6201171875, -1.521484375, -1.744140625, 0.52880859375, -1.8955078125, -0.19775390625, -1.595703125, 1.837890625, -0.036102294921875, -1.2119140625, 0.89453125, -1.6318359375, -1.494140625, 1.4140625, 1.0244140625, 0.6708984375, 0.302734375, 0.75927734375, 0.8798828125, -0.60400390625, -0.4482421875, 0.36083984375, -1.5234375, -0.3662109375, 0.45703125, 0.41845703125, 0.347412109375, 0.669921875, -0.494140625, 0.61962890625, 1.34375, -1.5205078125, -1.87890625, 0.2027587890625, -0.7529296875, 0.5517578125, 0.61865234375, -0.1878662109375, -1.7392578125, -0.8828125, 1.2939453125, -0.8916015625, -0.7421875, 0.5419921875, 0.4345703125, 1.5625, 0.728515625, 0.4423828125, -0.0012693405151367188, 1.7783203125, -1.3857421875, 0.28125, -1.9287109375, -0.40234375, -1.4990234375, -0.12188720703125, -1.8125, 1.2119140625, -0.701171875, -1.4619140625, -0.802734375, -1.998046875, 1.7822265625, -1.4580078125, 0.187744140625, 0.4287109375, 0.8564453125, 1.12109375, -0.4912109375, -0.86767578125, 1.1572265625, 1.919921875, 1.5361328125, 0.68603515625, -1.32421875, 1.671875, -0.423095703125, 0.53759765625, -0.72021484375, 1.5419921875, -1.9736328125, 1.298828125, 0.467041015625, -0.039947509765625, -0.95556640625, 0.44384765625, -0.677734375, 0.400634765625, 0.52294921875, -1.2548828125, 0.62109375, 1.4775390625, -0.42138671875, 1.68359375, 1.390625, -0.35986328125, -0.271484375, -1.5693359375, 0.783203125, -1.505859375, -0.77783203125, 0.0887451171875, -0.97900390625, -0.33740234375, 0.479248046875, 1.11328125, -0.83056640625, 1.1318359375, 1.986328125, -1.966796875, -1.015625, 1.4423828125, 1.806640625, -1.8427734375, -0.9345703125, 0.8359375, -1.4609375, 0.71337890625, 1.7099609375, -0.01476287841796875, -0.31982421875, 0.9013671875, -1.8193359375, 0.2783203125, -1.9775390625, 0.1527099609375, -0.51123046875, 1.669921875, -1.7021484375, -0.1072998046875, 1.8896484375, -1.794921875, 1.708984375, -1.427734375, -0.336181640625, -0.160888671875, 1.3095703125, 1.1630859375, -1.5537109375, -0.32763671875, -0.1136474609375, -0.99560546875, 1.267578125, 1.8759765625, 0.8916015625, -1.3720703125, -1.6103515625, -0.45068359375, -1.8896484375, -0.8251953125, 0.295166015625, -1.4716796875, -0.393310546875, 0.99853515625, 1.69140625, 1.9560546875, 0.1251220703125, 0.415771484375, 0.353759765625, -1.30859375, 1.333984375, -1.599609375, -1.052734375, 1.521484375, 0.09210205078125, 1.8095703125, 1.810546875, 1.05859375, 0.1572265625, -0.431640625, 1.2509765625, 0.51171875, 1.76953125, -0.57275390625, -0.07305908203125, -1.8486328125, -0.80078125, -0.55029296875, 1.9052734375, -1.224609375, 1.3818359375, 1.3125, -0.07989501953125, -0.7783203125, 0.040313720703125, 0.1181640625, 0.94091796875, -1.47265625, 1.0654296875, -0.1412353515625, 1.5390625, 0.96142578125, 0.99951171875, -0.58203125, 0.0286102294921875, 0.066162109375, 0.51416015625, 0.5029296875, -0.12078857421875, 1.634765625, 1.19140625, 1.5576171875, 0.533203125, -0.6689453125, 1.7392578125, -0.132568359375, 0.2103271484375, -0.966796875, -1.197265625, 1.8017578125, -0.9560546875, 0.255615234375, -1.0625, 1.1494140625, -0.970703125, 1.9072265625, 1.8046875, -0.342529296875, -1.9912109375, -1.390625, -1.7119140625, -0.38330078125, -0.37109375, 1.1630859375, -1.099609375, -1.3623046875, -1.474609375, 0.13818359375, 1.4990234375, 1.4677734375, 1.6884765625, -0.43896484375, -1.2412109375, 1.865234375, -1.8525390625, 0.9951171875, 0.265869140625, 1.9013671875, -1.40625, -0.04583740234375, -1.0224609375, 1.8193359375, -1.43359375, -1.078125, 0.2293701171875, -0.716796875, 0.27001953125, -1.453125, 0.09722900390625, -0.68994140625, -1.4853515625, 1.921875, 0.36181640625, 0.2122802734375, 0.318115234375, 0.77294921875, 0.021514892578125, 1.873046875, 1.087890625, -1.291015625, -0.34912109375, -0.38916015625, 1.43359375, -1.77734375, -1.5634765625, -1.5703125, 1.4052734375, 1.5078125, 1.7978515625, 0.1724853515625, -0.95849609375, 1.76953125, -1.1318359375, -1.1240234375, -0.4697265625, -0.1676025390625, 1.3876953125, -1.0439453125, -0.0841064453125, -0.6064453125, -1.798828125, -0.047760009765625, 1.076171875, -1.9404296875, -0.34716796875, -1.404296875, -1.0048828125, -1.9609375, 0.20849609375, -1.02734375, -1.6005859375, -0.6552734375, -0.497314453125, 1.685546875, 0.51611328125, -0.245361328125, 0.29248046875, -0.650390625, -1.0078125, -0.258544921875, -1.46484375, 1.455078125, -1.4462890625, -1.828125, -1.4736328125, 0.9091796875, -1.787109375, -0.8115234375, 1.98828125, -0.6640625, 0.0028743743896484375, -0.1973876953125, -0.371337890625, -0.68017578125, -1.400390625, -0.63427734375, -1.486328125, 0.112548828125, 0.80615234375, -0.63916015625, -1.14453125, 1.0048828125, -1.21875, 1.685546875, -1.2353515625, 0.09124755859375, -1.2177734375, -0.66650390625, 1.78125, 1.623046875, -1.1083984375, 0.26025390625, 1.294921875, -1.0576171875, 1.4560546875, -0.00908660888671875, -1.361328125, -0.016204833984375, -1.599609375, 1.87890625, 0.64794921875, 0.32666015625, -0.765625, 0.80224609375, -0.9814453125, 0.290771484375, -1.4111328125, 0.681640625, 1.5166015625, -1.625, 1.5419921875, -1.4306640625, -1.80859375, -0.775390625, 1.58984375, 0.399169921875, -1.9580078125, 0.7763671875, 0.364501953125, -0.560546875, -1.328125, 0.30712890625, -1.962890625, 1.943359375, -1.78125, 0.9326171875, 1.908203125, -0.1822509765625, -1.9365234375, 0.56982421875, -1.2470703125, 1.740234375, 1.5556640625, 1.3408203125, -1.916015625, 1.462890625, -0.03643798828125, -1.748046875, -1.03125, -0.17724609375, 1.6533203125, -1.3916015625, 0.650390625, -1.845703125, 0.5859375, -1.962890625, 0.59912109375, -1.216796875, -0.84619140625, 0.84375, -1.9951171875, 0.7236328125, 0.1329345703125, 0.328857421875, 0.8330078125, -0.058319091796875, -1.3017578125, 0.453125, 1.6640625, -0.7109375, 1.55859375, -1.6259765625, 1.814453125, -0.1571044921875, -1.26171875, 1.3203125, -1.26953125, 0.380859375, 0.135009765625, -1.435546875, -1.5, -1.41796875, -1.0966796875, -0.79931640625, -0.158935546875, 0.07257080078125, 1.17578125, 1.6025390625]]}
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
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 2/9725, ulp: 5, at: [-7.006492321624085e-45]}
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
    disagrees:
      seen: tensorflow 2.22.1
      cells:
        float32/agreement/tf-wide: {failing: 1/5625, ulp: 5, at: [-7.006492321624085e-45]}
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
