# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
format: 1
backend: tf
device: cpu
instruction_sets: ["AVX2"]
ops:
  arcsin:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/everyday: {failing: 1/4096, ulp: 4.08, at: [-0.500264585018158]}
  arctan2:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1437, ulp: 448000, at: [7.494673171210975e-20, -4.469538091032277e-19]}
        float32/gradients/forward-y-wide: {failing: 3/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19]}
        float32/gradients/reverse-x-wide: {failing: 3/1437, ulp: 448000, at: [7.494673171210975e-20, -4.469538091032277e-19]}
        float32/gradients/reverse-y-wide: {failing: 3/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19]}
        float32/values/subnormal: {failing: 18/512, ulp: 1.11e+06, at: [-6.105443396078585e-40, 5.3471027061399235e-40]}
        float64/gradients/forward-x-wide: {failing: 1/1437, ulp: 2.01e+12, at: [8.522505996041485e-156, 5.312305508490629e-154]}
        float64/gradients/forward-y-wide: {failing: 1/1437, ulp: 1.96e+12, at: [8.522505996041485e-156, 5.312305508490629e-154]}
        float64/gradients/reverse-x-wide: {failing: 1/1437, ulp: 2.01e+12, at: [8.522505996041485e-156, 5.312305508490629e-154]}
        float64/gradients/reverse-y-wide: {failing: 1/1437, ulp: 1.96e+12, at: [8.522505996041485e-156, 5.312305508490629e-154]}
        float64/values/subnormal: {failing: 8/512, ulp: 6.84e+14, at: [7.50014905352e-312, 6.44014986858e-312]}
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
        float32/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 1.401298464324817e-45]}
        float32/values/binades: {failing: 28/4096, ulp: 1.39e+13, at: [2.802596928649634e-45, 4.70263573330769e-39]}
        float32/values/subnormal: {failing: 492/512, ulp: 1.39e+13, at: [4.203895392974451e-45, 5.810170191466845e-39]}
        float64/edges/specials: {failing: 8/361, ulp: inf, at: [0.0, 5e-324]}
        float64/values/binades: {failing: 2/4096, ulp: 3.54e+15, at: [9.6519204641584e-311, -4.519e-320]}
        float64/values/subnormal: {failing: 504/512, ulp: 3.99e+30, at: [-1e-323, 1.020718226151955e-308]}
  betainc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/6859, ulp: 104, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 5/256, ulp: 55.9, at: [1.2475415189783234e-07, 9.507869976558929e-33, 2.295637614557251e-23]}
        float32/values/everyday: {failing: 48/6144, ulp: 410, at: [25.441152572631836, 28.152698516845703, 0.4249241054058075]}
        float32/values/large: {failing: 56/1024, ulp: 186000, at: [8952.2734375, 8918.9228515625, 0.4655782878398895]}
        float32/values/large-a: {failing: 1/256, ulp: 696000, at: [40043.46484375, 0.15410126745700836, 0.9991289973258972]}
        float32/values/large-b: {failing: 305/1024, ulp: 1.38e+06, at: [0.1199338361620903, 10522710.0, 4.065225311933318e-08]}
        float32/values/lower-tail: {failing: 31/2048, ulp: 267, at: [0.25200796127319336, 46.134063720703125, 4.234687516249706e-29]}
        float32/values/ridge: {failing: 137/256, ulp: 1.38e+06, at: [53431.07421875, 53417.71484375, 0.5000234842300415]}
        float32/values/skew-ridge: {failing: 180/256, ulp: 1.23e+06, at: [9359.7158203125, 84176.0546875, 0.09997853636741638]}
        float32/values/tiny-parameters: {failing: 66/512, ulp: 92, at: [1.4057758570579791e-30, 6.362955961520819e-29, 0.8501691818237305]}
        float64/edges/specials: {failing: 3/6859, ulp: 458, at: [0.5, 2.2250738585072014e-308, 0.5]}
        float64/values/binades: {failing: 59/256, ulp: 6.25e+09, at: [6.378739453896192e-94, 15653512997.732395, 1.3272761649052597e-228]}
        float64/values/everyday: {failing: 44/6144, ulp: 337, at: [36.89863573966438, 46.868225582786884, 0.4320455316361322]}
        float64/values/large: {failing: 73/1024, ulp: 147000, at: [6599.00985692468, 83.71968266615073, 0.9563427111174694]}
        float64/values/large-a: {failing: 15/256, ulp: 8.85e+09, at: [660823995.7899226, 2.582014264084652, 0.999999997242072]}
        float64/values/large-b: {failing: 647/1024, ulp: 1.21e+13, at: [1.7155701244635413, 424532608107.70605, 3.242555142213276e-13]}
        float64/values/lower-tail: {failing: 7/2048, ulp: 172, at: [0.07249461845409924, 35.44551831870374, 1.3428915887226431e-52]}
        float64/values/ridge: {failing: 163/256, ulp: 1.22e+07, at: [748032.3278024687, 747402.318956592, 0.5000074369267844]}
        float64/values/skew-ridge: {failing: 205/256, ulp: 1.79e+07, at: [93393.29742270548, 840410.3925891068, 0.10002509695926166]}
        float64/values/small: {failing: 2/2048, ulp: 19, at: [0.011747385429531958, 1.5546257967798032, 0.6231130886873429]}
        float64/values/tiny-parameters: {failing: 162/512, ulp: 107, at: [1.2963174465695179e-20, 1.1560725419649394e-13, 0.49643628746494783]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/6859, ulp: 2.93e+06, at: [0.5, 1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 18/256, ulp: 2.2e+12, at: [1.1114774942398071, 101923464.0, 1.4960415176644426e-13]}
        float32/values/huge-a: {failing: 14/256, ulp: 1.35e+39, at: [2718040320.0, 0.37646690011024475, 0.9999998211860657]}
        float32/values/large-a: {failing: 13/256, ulp: 2.31e+38, at: [578477760.0, 0.6086921691894531, 0.9999995827674866]}
        float32/values/large-b: {failing: 301/1024, ulp: 8.72e+40, at: [9.641829490661621, 306480192.0, 4.476797838687263e-12]}
        float32/values/ridge: {failing: 26/256, ulp: 6.9e+07, at: [734343.25, 733755.1875, 0.5002347826957703]}
        float32/values/skew-ridge: {failing: 29/256, ulp: 9.59e+06, at: [87155.4296875, 784354.875, 0.09991475939750671]}
        float64/values/binades: {failing: 57/256, ulp: 7.5e+305, at: [6.007008625981154e-291, 1.919030522880576e+126, 1.3552012391023956e-148]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 20/6859, ulp: inf, at: [3.4028234663852886e+38, 1.0, 0.5]}
        float32/values/binades: {failing: 21/256, ulp: inf, at: [6.0785414461861365e-06, 8.399425154372447e+25, 9.656971542426618e-07]}
        float32/values/huge-a: {failing: 167/256, ulp: inf, at: [3.431570292730757e+19, 0.9863786697387695, 0.9639837145805359]}
        float32/values/large-b: {failing: 93/1024, ulp: inf, at: [2.13063907623291, 508125184.0, 1.7385676898129532e-08]}
        float64/edges/specials: {failing: 20/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 0.5]}
        float64/values/binades: {failing: 53/256, ulp: inf, at: [6.3313772996296e-17, 8.596625974143046e+45, 1.3767799238798425e-39]}
        float64/values/huge-a: {failing: 127/256, ulp: inf, at: [1.3465758170410073e+155, 2.3940818901888865, 0.9999998980320609]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 97/6859, ulp: inf, at: [1.0, nan, 1.0]}
        float64/edges/specials: {failing: 97/6859, ulp: inf, at: [1.0, nan, 1.0]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large-b: {failing: 1/1024, ulp: inf, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/256, ulp: 8.39e+06, at: [20757.376953125, 5.87015424418926e+23, 1.5842357470319257e-06]}
        float32/values/large-b: {failing: 5/1024, ulp: 1.67e+07, at: [5.979861736297607, 187439696.0, 1.0725110036191587e-11]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 98/6859, ulp: inf, at: [1.401298464324817e-45, 1.0, nan]}
        float64/edges/specials: {failing: 98/6859, ulp: inf, at: [5e-324, 1.0, nan]}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/256, ulp: inf, at: [122142.0546875, 8.697233510485361e+35, 1.0107423136925892e-16], not_run: 143}
  betaln:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 316/2048, ulp: 185, at: [2198.0, 4.76837158203125e-07]}
        float16/values/everyday: {failing: 2684/8192, ulp: 182, at: [0.376220703125, 11.7421875]}
        float16/values/large: {failing: 1422/2048, ulp: 181, at: [19.53125, 2740.0]}
        float16/values/large-a: {failing: 633/2048, ulp: 198, at: [316.25, 1.330078125]}
        float16/values/large-b: {failing: 620/2048, ulp: 186, at: [10.0, 1733.0]}
        float16/values/near-poles: {failing: 8/1024, ulp: 16, at: [-18.8125, 1.0478515625]}
        float16/values/negative: {failing: 279/2048, ulp: 41.7, at: [1.0224609375, -18.203125]}
        float16/values/positive: {failing: 436/2048, ulp: 168, at: [2974.0, 4.172325134277344e-07]}
        float32/edges/specials: {failing: 28/361, ulp: 90900, at: [-1.401298464324817e-45, 1.1754943508222875e-38]}
        float32/gradients/forward-a-wide: {failing: 60/2078, ulp: 1.41e+06, at: [2.4628020608816942e-17, 1.273153658988864e-23]}
        float32/gradients/forward-b-wide: {failing: 49/2078, ulp: 1.03e+06, at: [0.2204297035932541, 46152.98046875]}
        float32/gradients/reverse-a-wide: {failing: 60/2078, ulp: 1.41e+06, at: [2.4628020608816942e-17, 1.273153658988864e-23]}
        float32/gradients/reverse-b-wide: {failing: 49/2078, ulp: 1.03e+06, at: [0.2204297035932541, 46152.98046875]}
        float32/gradients/second-a-wide: {failing: 39/2078, ulp: 856000, at: [15599.298828125, 0.0033000106923282146]}
        float32/gradients/second-b-wide: {failing: 43/2078, ulp: 1.09e+06, at: [0.05491963401436806, 311227.75]}
        float32/values/before-overflow: {failing: 92/512, ulp: 520, at: [1.3535931910592526e+36, 2.140194909617167e+35]}
        float32/values/binades: {failing: 222/2048, ulp: 1.24e+06, at: [-8.624992047919249e-42, 9.708814863174098e-10]}
        float32/values/everyday: {failing: 672/8192, ulp: 13300, at: [0.3167007267475128, 28.034866333007812]}
        float32/values/large: {failing: 754/2048, ulp: 1630, at: [9135.318359375, 11.199191093444824]}
        float32/values/large-a: {failing: 553/2048, ulp: 1.52e+06, at: [812533.6875, 0.06485658884048462]}
        float32/values/large-b: {failing: 561/2048, ulp: 1.41e+06, at: [1.0469918251037598, 2257275.5]}
        float32/values/negative: {failing: 5/2048, ulp: 158, at: [24.92800521850586, 0.3750923275947571]}
        float32/values/positive: {failing: 313/2048, ulp: 1.23e+06, at: [1.2892178151021764e-36, 8.302693401124541e-42]}
        float64/edges/specials: {failing: 28/361, ulp: 6.1e+12, at: [-5e-324, 2.2250738585072014e-308]}
        float64/gradients/forward-a-wide: {failing: 111/2217, ulp: 7.17e+14, at: [18201705161284.246, 1.1835937436171249]}
        float64/gradients/forward-b-wide: {failing: 103/2217, ulp: 5.73e+14, at: [70.35860312370158, 1141007528983796.8]}
        float64/gradients/reverse-a-wide: {failing: 111/2217, ulp: 7.17e+14, at: [18201705161284.246, 1.1835937436171249]}
        float64/gradients/reverse-b-wide: {failing: 103/2217, ulp: 5.73e+14, at: [70.35860312370158, 1141007528983796.8]}
        float64/gradients/second-a-wide: {failing: 105/2217, ulp: 7.15e+14, at: [1.408686367470992e+16, 1.5013181283243666]}
        float64/gradients/second-b-wide: {failing: 96/2217, ulp: 5.41e+14, at: [0.05697893240682397, 49534434724600.64]}
        float64/values/before-overflow: {failing: 45/512, ulp: 4700, at: [1.4268160484630213e+305, 1.199002039860796e+304]}
        float64/values/binades: {failing: 112/2048, ulp: 5.5e+14, at: [8008198610781923.0, -8.263074865717468e-46]}
        float64/values/everyday: {failing: 670/8192, ulp: 197000, at: [0.3058793363065689, 34.051174667717106]}
        float64/values/large: {failing: 764/2048, ulp: 1110, at: [6140.805881230433, 17.20055177473251]}
        float64/values/large-a: {failing: 1626/2048, ulp: 6.91e+14, at: [270788994181558.75, 0.014993410244217957]}
        float64/values/large-b: {failing: 1623/2048, ulp: 7.69e+14, at: [0.015144787005550348, 996983260790039.1]}
        float64/values/negative: {failing: 8/2048, ulp: 778, at: [0.30236831015171717, 28.0913188507119]}
        float64/values/positive: {failing: 140/2048, ulp: 7.1e+14, at: [3.3814697439871576e+139, 3.0998617426211718e+125]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 68/2048, ulp: 939, at: [0.01190185546875, 1857.0]}
        float16/values/everyday: {failing: 126/8192, ulp: 34400, at: [12.375, 0.36181640625]}
        float16/values/large: {failing: 65/2048, ulp: 775, at: [11.2578125, 4732.0]}
        float16/values/large-a: {failing: 415/2048, ulp: 18100, at: [60.3125, 0.28125]}
        float16/values/large-b: {failing: 431/2048, ulp: 18400, at: [0.2249755859375, 296.0]}
        float16/values/negative: {failing: 2/2048, ulp: 734, at: [0.336669921875, 16.5]}
        float16/values/positive: {failing: 147/2048, ulp: 5780, at: [91.9375, 0.28076171875]}
        float32/gradients/forward-a-wide: {failing: 22/2078, ulp: 2.6e+08, at: [64338364.0, 5.321025371551514]}
        float32/gradients/forward-b-wide: {failing: 18/2078, ulp: 5.52e+07, at: [0.09595790505409241, 422475.71875]}
        float32/gradients/reverse-a-wide: {failing: 22/2078, ulp: 2.6e+08, at: [64338364.0, 5.321025371551514]}
        float32/gradients/reverse-b-wide: {failing: 18/2078, ulp: 5.52e+07, at: [0.09595790505409241, 422475.71875]}
        float32/gradients/second-a-core: {failing: 6/512, ulp: 1.25e+09, at: [-7.854987144470215, -2.3680691719055176]}
        float32/gradients/second-a-wide: {failing: 189/2078, ulp: 1.12e+23, at: [-6.234231472015381, -3.0994279384613037]}
        float32/gradients/second-b-core: {failing: 7/512, ulp: 8.78e+08, at: [-3.412998676300049, -7.878037452697754]}
        float32/gradients/second-b-wide: {failing: 275/2078, ulp: 7.53e+24, at: [-10.020284652709961, 0.746021568775177]}
        float32/values/binades: {failing: 6/2048, ulp: 1.24e+08, at: [3465150.5, 0.14469483494758606]}
        float32/values/large-a: {failing: 105/2048, ulp: 1.44e+08, at: [2238141.25, 0.12733907997608185]}
        float32/values/large-b: {failing: 103/2048, ulp: 2.53e+08, at: [0.12210680544376373, 2777402.25]}
        float32/values/positive: {failing: 33/2048, ulp: 5.48e+08, at: [0.1443156749010086, 450872.90625]}
        float64/gradients/forward-a-wide: {failing: 8/2217, ulp: 6.53e+16, at: [34996126169569.203, 0.015659785594864757]}
        float64/gradients/forward-b-wide: {failing: 13/2217, ulp: 2.85e+16, at: [0.7441294284432851, 374291367714725.8]}
        float64/gradients/reverse-a-wide: {failing: 8/2217, ulp: 6.53e+16, at: [34996126169569.203, 0.015659785594864757]}
        float64/gradients/reverse-b-wide: {failing: 13/2217, ulp: 2.85e+16, at: [0.7441294284432851, 374291367714725.8]}
        float64/gradients/second-a-wide: {failing: 13/2217, ulp: 1.16e+16, at: [2503558667738688.0, 0.295564356687449]}
        float64/gradients/second-b-wide: {failing: 13/2217, ulp: 1.34e+16, at: [1.010207499291334, 1.0941865926301044e+16]}
        float64/values/binades: {failing: 5/2048, ulp: 6.38e+16, at: [2.258672050513259e+101, 7.807659291432911e+116]}
        float64/values/large-a: {failing: 103/2048, ulp: 3.02e+16, at: [184248641505844.88, 0.083986391011419]}
        float64/values/large-b: {failing: 94/2048, ulp: 1.34e+16, at: [0.054363455376794996, 575367532616104.8]}
        float64/values/positive: {failing: 6/2048, ulp: 9.77e+15, at: [1.4271655549213735e+123, 1.9533609467768764e+108]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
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
        float32/gradients/second-a-wide: {failing: 22/2078, ulp: inf, at: [-7.000003814697266, -1.941162109375]}
        float32/gradients/second-b-wide: {failing: 15/2078, ulp: inf, at: [-7.000003814697266, -1.941162109375]}
        float32/values/before-overflow: {failing: 407/512, ulp: inf, at: [1.095387282353543e+35, 5.2923182938446356e+36]}
        float32/values/binades: {failing: 463/2048, ulp: inf, at: [-973717952.0, -1.3452262878417969]}
        float32/values/positive: {failing: 86/2048, ulp: inf, at: [5.428354740142822, 9.287717836577672e+36]}
        float64/edges/specials: {failing: 62/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float64/gradients/second-b-wide: {failing: 1/2217, ulp: inf, at: [1.1331694135511678e-224, 5.038669413073437e-169]}
        float64/values/before-overflow: {failing: 467/512, ulp: inf, at: [1.8942247707512084e+304, 2.39419347067365e+305]}
        float64/values/binades: {failing: 472/2048, ulp: inf, at: [-1.6522354966344466e-17, -5.722070699546563e+25]}
        float64/values/positive: {failing: 18/2048, ulp: inf, at: [3.698075391975831e+305, 116.85335496444199]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 9/2048, ulp: inf, at: [-103.875, 1.8837890625]}
        float16/values/large: {failing: 22/2048, ulp: inf, at: [8168.0, 19.796875]}
        float16/values/near-poles: {failing: 8/1024, ulp: inf, at: [-2.923828125, -2.07421875]}
        float16/values/negative: {failing: 11/2048, ulp: inf, at: [-6.390625, -26.625]}
        float16/values/positive: {failing: 2/2048, ulp: inf, at: [4744.0, 3910.0]}
        float32/gradients/forward-a-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38]}
        float32/gradients/forward-b-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38]}
        float32/gradients/reverse-a-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38]}
        float32/gradients/reverse-b-wide: {failing: 2/2078, ulp: inf, at: [1.5498152233282147e+38, 3.190146784235606e+38]}
        float32/gradients/second-a-wide: {failing: 1/2078, ulp: inf, at: [-8.066285133361816, -1.1777914762496948]}
        float32/gradients/second-b-wide: {failing: 3/2078, ulp: inf, at: [-8.066285133361816, -1.1777914762496948]}
        float32/values/binades: {failing: 1/2048, ulp: inf, at: [-6311526.5, 880233.375]}
        float64/gradients/forward-a-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308]}
        float64/gradients/forward-b-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308]}
        float64/gradients/reverse-a-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308]}
        float64/gradients/reverse-b-wide: {failing: 3/2217, ulp: inf, at: [8.169697581455255e+306, 1.7872867029467342e+308]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float16/values/binades: {failing: 57/2048, ulp: 2040, at: [0.0003554821014404297, 6884.0]}
        float16/values/everyday: {failing: 9/8192, ulp: 2040, at: [0.305419921875, 35.21875]}
        float16/values/large-a: {failing: 385/2048, ulp: 2050, at: [6928.0, 0.187255859375]}
        float16/values/large-b: {failing: 377/2048, ulp: 2050, at: [0.310302734375, 763.5]}
        float16/values/positive: {failing: 100/2048, ulp: 2030, at: [7620.0, 0.01641845703125]}
        float32/gradients/forward-a-wide: {failing: 279/2078, ulp: 1.68e+07, at: [1.967375053435699e+16, 8.073765190250791e-17]}
        float32/gradients/forward-b-wide: {failing: 294/2078, ulp: 1.68e+07, at: [2.1588955405604793e-06, 29888916488192.0]}
        float32/gradients/reverse-a-wide: {failing: 279/2078, ulp: 1.68e+07, at: [1.967375053435699e+16, 8.073765190250791e-17]}
        float32/gradients/reverse-b-wide: {failing: 294/2078, ulp: 1.68e+07, at: [2.1588955405604793e-06, 29888916488192.0]}
        float32/gradients/second-a-wide: {failing: 324/2078, ulp: 1.67e+07, at: [8.041618881116573e+35, 3.2192541589933486e+36]}
        float32/gradients/second-b-wide: {failing: 358/2078, ulp: 1.68e+07, at: [0.08318838477134705, 3.603313064096563e+16]}
        float32/values/binades: {failing: 434/2048, ulp: 1.68e+07, at: [9.718229674972571e+19, 1.695663954676975e-28]}
        float32/values/large-a: {failing: 1365/2048, ulp: 1.68e+07, at: [504871627259904.0, 1.8884074687957764]}
        float32/values/large-b: {failing: 1369/2048, ulp: 1.68e+07, at: [0.013188255950808525, 40580722688.0]}
        float32/values/positive: {failing: 891/2048, ulp: 1.68e+07, at: [1.636287173379652e-28, 1.7751671117300146e+23]}
        float64/gradients/forward-a-wide: {failing: 207/2217, ulp: 8.97e+15, at: [2.601821248608735e+262, 8.311986722376318e+227]}
        float64/gradients/forward-b-wide: {failing: 219/2217, ulp: 8.98e+15, at: [328317.5246279227, 7.393310045398515e+56]}
        float64/gradients/reverse-a-wide: {failing: 207/2217, ulp: 8.97e+15, at: [2.601821248608735e+262, 8.311986722376318e+227]}
        float64/gradients/reverse-b-wide: {failing: 219/2217, ulp: 8.98e+15, at: [328317.5246279227, 7.393310045398515e+56]}
        float64/gradients/second-a-wide: {failing: 78/2217, ulp: 8.93e+15, at: [3.5011619407208877e+17, 0.48735888989803977]}
        float64/gradients/second-b-wide: {failing: 119/2217, ulp: 8.91e+15, at: [7.257550082502747e-208, 8.679021387759981e-92]}
        float64/values/binades: {failing: 574/2048, ulp: 9e+15, at: [1.3552201335164746e+85, 3.2068600318014196e-56]}
        float64/values/large-a: {failing: 302/2048, ulp: 9e+15, at: [2.9576024081591396e+16, 0.01172411823166851]}
        float64/values/large-b: {failing: 307/2048, ulp: 9e+15, at: [0.8411276528335991, 3.686469367541116e+16]}
        float64/values/positive: {failing: 1332/2048, ulp: 9.01e+15, at: [9.193560805942631e+232, 2.56706182347523e+59]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 20/361, ulp: inf, at: [5.960464477539063e-08, -1.0]}
        float16/values/binades: {failing: 101/2048, ulp: inf, at: [-6.031990051269531e-05, -203.0]}
        float16/values/positive: {failing: 3/2048, ulp: 2.19, at: [5.364418029785156e-06, 1.71661376953125e-05]}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [3.4028234663852886e+38, 1.401298464324817e-45]}
        float32/values/binades: {failing: 145/2048, ulp: inf, at: [6.834132610512133e-42, 9.06414737081782e+36]}
        float32/values/positive: {failing: 212/2048, ulp: inf, at: [8.921856126243402e+36, 7.835635017771222e-39]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [1.7976931348623157e+308, 5e-324]}
        float64/values/binades: {failing: 17/2048, ulp: 6.55e+15, at: [1.4701410378397387e+21, 1e-323]}
        float64/values/positive: {failing: 53/2048, ulp: 6.55e+15, at: [4.7544594878909836e+107, 5e-324]}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/second-a-wide: {failing: 1/2217, ulp: inf, at: [-390818387.3374758, 1.739331409710734e-279], not_run: 463}
        float64/gradients/second-b-wide: {failing: 1/2217, ulp: inf, at: [-95840470717310.58, 1.3263414107958794e-146], not_run: 361}
  cbrt:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 208/63488, ulp: 2.56, at: [3.6954879760742188e-06]}
        float32/edges/specials: {failing: 4/19, ulp: 11.2, at: [3.4028234663852886e+38]}
        float32/values/binades: {failing: 9053/12288, ulp: 15.1, at: [8.308645994015499e+37]}
        float32/values/dense: {failing: 148/16384, ulp: 2.63, at: [2.1540057787206024e-05]}
        float32/values/near-cubes: {failing: 454/2048, ulp: 12.8, at: [-3.402553913161656e+38]}
        float64/edges/specials: {failing: 4/19, ulp: 75.2, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 11705/12288, ulp: 118, at: [-1.3882026415231766e+306]}
        float64/values/dense: {failing: 131/16384, ulp: 2.61, at: [-1.569041704092131e-05]}
        float64/values/near-cubes: {failing: 453/2048, ulp: 75.6, at: [1.7976931282373615e+308]}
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
  cos:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 7.96, at: [5.319372648326541e+255]}
  dawsn:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 39/784, ulp: 983000, at: [1972.4130859375]}
        float32/gradients/reverse-x-wide: {failing: 39/784, ulp: 983000, at: [1972.4130859375]}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 3.44e+14, at: [-18747709.270663507]}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 3.44e+14, at: [-18747709.270663507]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 215/784, ulp: 1.08e+45, at: [-7.502454919966753e+18]}
        float32/gradients/reverse-x-wide: {failing: 215/784, ulp: 1.08e+45, at: [-7.502454919966753e+18]}
        float32/values/binades: {failing: 2110/12288, ulp: 3.36e+07, at: [-4506730121658368.0]}
        float32/values/underflow: {failing: 165/512, ulp: 3.36e+07, at: [-1.3308092314523756e+36]}
        float64/gradients/forward-x-wide: {failing: 232/784, ulp: 1e+308, at: [-9.416663614378206e+148]}
        float64/gradients/reverse-x-wide: {failing: 232/784, ulp: 1e+308, at: [-9.416663614378206e+148]}
        float64/values/binades: {failing: 2902/12288, ulp: 1.81e+16, at: [-4.692628928573456e+254]}
        float64/values/underflow: {failing: 153/512, ulp: 1.8e+16, at: [-5.629690227228462e+306]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 30/784, ulp: inf, at: [2.010210709523905e+38]}
        float32/gradients/reverse-x-wide: {failing: 30/784, ulp: inf, at: [2.010210709523905e+38]}
        float64/gradients/forward-x-wide: {failing: 34/784, ulp: inf, at: [1.2291142615557988e+308]}
        float64/gradients/reverse-x-wide: {failing: 34/784, ulp: inf, at: [1.2291142615557988e+308]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 28/784, ulp: 1.61e+07, at: [5513138929664.0]}
        float32/gradients/reverse-x-wide: {failing: 28/784, ulp: 1.61e+07, at: [5513138929664.0]}
        float64/gradients/forward-x-wide: {failing: 22/784, ulp: 8.97e+15, at: [10546930591.31796]}
        float64/gradients/reverse-x-wide: {failing: 22/784, ulp: 8.97e+15, at: [10546930591.31796]}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [-0.0]}
  digamma:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-core: {failing: 2/512, ulp: 400000, at: [-7.39154052734375]}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 400000, at: [-7.39154052734375]}
        float32/gradients/second-x-core: {failing: 1/512, ulp: 621000, at: [-7.333775997161865]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-core: {failing: 27/512, ulp: 1.26e+25, at: [-9.268683433532715]}
        float32/gradients/forward-x-wide: {failing: 101/1707, ulp: 2.06e+14, at: [-8.275330543518066]}
        float32/gradients/reverse-x-core: {failing: 27/512, ulp: 1.26e+25, at: [-9.268683433532715]}
        float32/gradients/reverse-x-wide: {failing: 101/1707, ulp: 2.06e+14, at: [-8.275330543518066]}
        float32/gradients/second-x-core: {failing: 27/512, ulp: 5.96e+24, at: [-8.687915802001953]}
        float32/gradients/second-x-wide: {failing: 51/1707, ulp: 8.91e+14, at: [-8.275330543518066]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-core: {failing: 4/512, ulp: inf, at: [-8.922881126403809]}
        float32/gradients/forward-x-wide: {failing: 2/1707, ulp: inf, at: [-8.998777389526367]}
        float32/gradients/reverse-x-core: {failing: 4/512, ulp: inf, at: [-8.922881126403809]}
        float32/gradients/reverse-x-wide: {failing: 2/1707, ulp: inf, at: [-8.998777389526367]}
        float32/gradients/second-x-core: {failing: 6/512, ulp: inf, at: [-8.922881126403809]}
        float32/gradients/second-x-wide: {failing: 2/1707, ulp: inf, at: [-8.998777389526367]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-core: {failing: 2/512, ulp: inf, at: [-8.82403564453125]}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: inf, at: [-8.82403564453125]}
        float32/gradients/second-x-core: {failing: 1/512, ulp: inf, at: [-9.268683433532715]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21]}
        float32/gradients/reverse-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21]}
        float32/gradients/second-x-wide: {failing: 9/1707, ulp: 1.47e+07, at: [1.0688650088944763e+18]}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/forward-x-wide: {failing: 1/1726, ulp: inf, at: [-2356879649015935.5], not_run: 259}
        float64/gradients/reverse-x-wide: {failing: 1/1726, ulp: inf, at: [-2356879649015935.5], not_run: 259}
        float64/gradients/second-x-wide: {failing: 1/1726, ulp: inf, at: [-2356879649015935.5], not_run: 242}
  divide:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 80/1466, ulp: inf, at: [0.013742701150476933, 2.806140757839389e-21]}
        float64/gradients/forward-x-wide: {failing: 92/1474, ulp: inf, at: [-1.290433509525705e-39, -1.566169844312375e-177]}
  elu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 17/4096, ulp: 11.8, at: [-0.0302734375]}
        bfloat16/values/exhaustive: {failing: 400/65280, ulp: 22.9, at: [-0.00714111328125]}
        bfloat16/values/small: {failing: 230/2048, ulp: 22.9, at: [-0.00714111328125]}
        float16/values/everyday: {failing: 16/4096, ulp: 46.1, at: [-0.006191253662109375]}
        float16/values/exhaustive: {failing: 6234/63488, ulp: 186, at: [-0.0008883476257324219]}
        float16/values/small: {failing: 516/2048, ulp: 184, at: [-0.0008893013000488281]}
        float32/values/binades: {failing: 366/12288, ulp: 1.53e+06, at: [-2.1676406447568297e-07]}
        float32/values/dense: {failing: 2723/16384, ulp: 16600, at: [-2.947463326563593e-05]}
        float32/values/everyday: {failing: 3/4096, ulp: 117, at: [-0.0035291851963847876]}
        float32/values/small: {failing: 1252/2048, ulp: 1.51e+06, at: [-1.0854202514565259e-07]}
        float64/values/binades: {failing: 131/12288, ulp: 4.67e+14, at: [-4.210971733990501e-16]}
        float64/values/dense: {failing: 2630/16384, ulp: 16400, at: [-1.989658572934352e-05]}
        float64/values/everyday: {failing: 2/4096, ulp: 473, at: [-0.0005154767830877205]}
        float64/values/small: {failing: 1506/2048, ulp: 3.27e+07, at: [-1.2950652022046447e-08]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 3/4096, ulp: 33.7, at: [-0.00494384765625]}
        bfloat16/values/exhaustive: {failing: 252/65280, ulp: 128, at: [-0.0019683837890625]}
        bfloat16/values/small: {failing: 156/2048, ulp: 127, at: [-0.001983642578125]}
        float16/values/everyday: {failing: 1/4096, ulp: 121, at: [-0.0010919570922851562]}
        float16/values/exhaustive: {failing: 2001/63488, ulp: 1030, at: [-0.00024437904357910156]}
        float16/values/small: {failing: 172/2048, ulp: 1020, at: [-0.00024580955505371094]}
        float32/values/binades: {failing: 45/12288, ulp: 8.05e+06, at: [-3.10312735507523e-08]}
        float32/values/small: {failing: 157/2048, ulp: 8.36e+06, at: [-2.9913557852978556e-08]}
        float64/values/binades: {failing: 6/12288, ulp: 3.57e+15, at: [-6.710786041524071e-17]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/exhaustive: {failing: 14975/65280, ulp: 256, at: [-1.1102230246251565e-16]}
        bfloat16/values/small: {failing: 1355/2048, ulp: 256, at: [-1.4901161193847656e-08]}
        float16/values/exhaustive: {failing: 2047/63488, ulp: 2050, at: [-0.0001220703125]}
        float16/values/small: {failing: 171/2048, ulp: 2050, at: [-0.00024402141571044922]}
        float32/values/binades: {failing: 2241/12288, ulp: 1.68e+07, at: [-5.6814077639515126e-14]}
        float32/values/small: {failing: 121/2048, ulp: 1.68e+07, at: [-1.4855937813251785e-08]}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.085170409863096e-165]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: 1030, at: [-6.103515625e-05]}
        float16/values/exhaustive: {failing: 1023/63488, ulp: 1030, at: [-6.109476089477539e-05]}
        float16/values/small: {failing: 740/2048, ulp: 1020, at: [-6.0498714447021484e-05]}
  erf:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 1/528, ulp: inf, at: [2.8716452102101986e+38]}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 2999/12288, ulp: inf, at: [1.7483931829798263e+154]}
  erfc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 3/12288, ulp: 39.9, at: [9.139167785644531]}
        float32/values/dense: {failing: 16/16384, ulp: 54.8, at: [8.890339851379395]}
        float32/values/tail: {failing: 106/2048, ulp: 61.7, at: [8.813637733459473]}
        float32/values/underflow: {failing: 225/2048, ulp: 59.8, at: [9.160483360290527]}
        float64/values/dense: {failing: 7/16384, ulp: 233, at: [26.186831673088015]}
        float64/values/underflow: {failing: 719/2048, ulp: 501, at: [26.228284266604323]}
  erfcinv:
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 21/12288, ulp: inf, at: [-1.8757009127998158e-38]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 3/12288, ulp: inf, at: [-2.6423793987399515e-308]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 22/12288, ulp: inf, at: [1.5915440687757187e-38]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 3/12288, ulp: inf, at: [3.1077390544552574e-308]}
  erfinv:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/near-the-ends: {failing: 132/2048, ulp: 64.7, at: [0.9998276233673096]}
        float32/values/tails: {failing: 529/4096, ulp: 64, at: [-0.9998294711112976]}
        float64/values/binades: {failing: 268/12288, ulp: 6.64e+14, at: [-3.6996978231449415e-16]}
        float64/values/dense: {failing: 7333/12288, ulp: 58000, at: [1.7169136430461354e-05]}
        float64/values/everyday: {failing: 40/4096, ulp: 1820, at: [0.00030402688197417316]}
        float64/values/near-the-ends: {failing: 245/2048, ulp: 2.78e+13, at: [0.9999999999999997]}
        float64/values/tails: {failing: 904/4096, ulp: 2.78e+13, at: [0.9999999999999997]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float64/values/binades: {failing: 10/12288, ulp: 7.17e+15, at: [-6.120123922625825e-17]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float64/values/near-the-ends: {failing: 9/2048, ulp: inf, at: [1.0000000000000002]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float64/values/near-the-ends: {failing: 8/2048, ulp: inf, at: [0.9999999999999999]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float64/values/binades: {failing: 5673/12288, ulp: 9.01e+15, at: [-1.77960031469802e-30]}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/9, ulp: inf, at: [-0.0]}
  expi:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 90900, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 278/12288, ulp: 1.23e+06, at: [8.229825880979651e-42]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/37, ulp: inf, at: [inf]}
        float32/values/binades: {failing: 45/12288, ulp: inf, at: [1.4736084299605583e+38]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/37, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 6/12288, ulp: inf, at: [8.774981954796166e+307]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 127/1893, ulp: inf, at: [91.70340728759766]}
        float32/gradients/reverse-x-wide: {failing: 127/1893, ulp: inf, at: [91.70340728759766]}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.90633392333984]}
        float32/values/dense: {failing: 27/4096, ulp: inf, at: [89.1989517211914]}
        float32/values/overflow: {failing: 662/1024, ulp: inf, at: [91.29448699951172]}
        float64/gradients/forward-x-wide: {failing: 158/1966, ulp: inf, at: [715.0604830366146]}
        float64/gradients/reverse-x-wide: {failing: 158/1966, ulp: inf, at: [715.0604830366146]}
        float64/values/dense: {failing: 4/4096, ulp: inf, at: [715.2254070295232]}
        float64/values/overflow: {failing: 747/1024, ulp: inf, at: [710.4293406650158]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 232/12288, ulp: 2.18e+06, at: [1.1668456768303212e-38]}
  expit:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 4/1040, ulp: 211000, at: [14.015823364257812]}
        float32/gradients/reverse-x-wide: {failing: 4/1040, ulp: 211000, at: [14.015823364257812]}
        float32/gradients/second-x-wide: {failing: 41/1040, ulp: 373000, at: [9.819157185120275e-07]}
        float64/gradients/forward-x-wide: {failing: 5/1040, ulp: 5.75e+14, at: [36.13248582735778]}
        float64/gradients/reverse-x-wide: {failing: 5/1040, ulp: 5.75e+14, at: [36.13248582735778]}
        float64/gradients/second-x-wide: {failing: 7/1040, ulp: 5.75e+14, at: [36.13248582735778]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1040, ulp: 3.27e+06, at: [16.40496253967285]}
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 3.27e+06, at: [16.40496253967285]}
        float32/gradients/second-x-wide: {failing: 5/1040, ulp: 1.87e+07, at: [1.4132554326806712e-07]}
        float64/gradients/second-x-wide: {failing: 1/1040, ulp: 2.16e+15, at: [4.50251983647246e-16]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953]}
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953]}
        float32/gradients/second-x-wide: {failing: 186/1040, ulp: 1.68e+07, at: [-4.405411474577108e-24]}
        float64/gradients/forward-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514]}
        float64/gradients/reverse-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514]}
        float64/gradients/second-x-wide: {failing: 254/1040, ulp: 9e+15, at: [324.79922485434514]}
  expm1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 3.13, at: [0.10977668315172195]}
        float32/values/dense: {failing: 4/16384, ulp: 3.23, at: [0.18953129649162292]}
  fresnel:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 558/12288, ulp: 3810, at: [5254.72314453125]}
        float32/values/dense: {failing: 3605/16384, ulp: 4990, at: [-3106.885986328125]}
        float32/values/fading: {failing: 942/2048, ulp: 4380, at: [-4675.31005859375]}
        float64/values/binades: {failing: 251/12288, ulp: 8.06e+10, at: [62393.441087028375]}
        float64/values/dense: {failing: 3522/16384, ulp: 5780, at: [3500.8073269852425]}
        float64/values/fading: {failing: 1643/2048, ulp: 1.53e+11, at: [37280.18684145016]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 128/784, ulp: 5.35e+44, at: [5036067.0]}
        float32/gradients/reverse-x-wide: {failing: 128/784, ulp: 5.35e+44, at: [5036067.0]}
        float64/gradients/forward-x-wide: {failing: 98/784, ulp: 1e+308, at: [249756713745556.0]}
        float64/gradients/reverse-x-wide: {failing: 98/784, ulp: 1e+308, at: [249756713745556.0]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 59/784, ulp: inf, at: [1.7576424545231831e+19]}
        float32/gradients/reverse-x-wide: {failing: 59/784, ulp: inf, at: [1.7576424545231831e+19]}
        float64/gradients/forward-x-wide: {failing: 62/784, ulp: inf, at: [-1.392515708691812e+160]}
        float64/gradients/reverse-x-wide: {failing: 62/784, ulp: inf, at: [-1.392515708691812e+160]}
    sign-of-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-0.0]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-0.0]}
  gammainc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 188/4096, ulp: 240000, at: [32807.609375, 30875.4375]}
        float32/values/huge-ridge: {failing: 4/1024, ulp: 41600, at: [386412512.0, 386467712.0]}
        float32/values/ridge: {failing: 827/2048, ulp: 1.55e+06, at: [454021.90625, 454018.59375]}
        float32/values/tiny-a: {failing: 178/1024, ulp: 116, at: [1.4948130971962517e-36, 0.6939285397529602]}
        float64/values/binades: {failing: 403/4096, ulp: 353, at: [1.1489428949949636e-235, 7.094493910285355e-05]}
        float64/values/everyday: {failing: 1/2048, ulp: 20.4, at: [0.8856291964001236, 1.175892632013291]}
        float64/values/huge-ridge: {failing: 74/1024, ulp: 5.55e+14, at: [147882757940478.8, 147882774929195.56]}
        float64/values/ridge: {failing: 1192/2048, ulp: 8.4e+14, at: [1489107.0280937958, 1489058.987577569]}
        float64/values/tiny-a: {failing: 308/1024, ulp: 451, at: [2.030471088233725e-277, 4.158016811412731e-05]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/huge-ridge: {failing: 216/1024, ulp: 7.14e+44, at: [16819048939520.0, 16816150675456.0]}
        float32/values/ridge: {failing: 419/2048, ulp: 1.97e+32, at: [76581632.0, 76481024.0]}
        float64/values/huge-ridge: {failing: 483/1024, ulp: 1e+308, at: [2.1432466492551844e+18, 2.143246588603782e+18]}
        float64/values/ridge: {failing: 188/2048, ulp: 7.56e+15, at: [98463099.2133367, 98463085.1512459]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27]}
        float32/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27]}
        float32/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [6.133176543518145e+37, 8.318331681004429e+27]}
        float64/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147]}
        float64/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147]}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [1.97883536304255e+306, 1.1583832713713488e+147]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 0.0]}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 0.0]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 3/361, ulp: 1.68e+07, at: [1.1754943508222875e-38, 0.5]}
        float32/gradients/forward-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459]}
        float32/gradients/reverse-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459]}
        float32/values/binades: {failing: 1/4096, ulp: 1.68e+07, at: [1.2396839098373073e-38, 0.36112719774246216]}
        float32/values/huge-ridge: {failing: 104/1024, ulp: 1.68e+07, at: [6184424960.0, 6185246208.0]}
        float32/values/ridge: {failing: 91/2048, ulp: 1.68e+07, at: [37032700.0, 37078656.0]}
        float32/values/tiny-a: {failing: 1/1024, ulp: 8.39e+06, at: [1.5904851075262284e-38, 0.541532039642334]}
        float64/edges/specials: {failing: 2/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 1.0]}
        float64/gradients/forward-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136]}
        float64/gradients/reverse-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136]}
        float64/values/huge-ridge: {failing: 146/1024, ulp: 9.01e+15, at: [5.013996555020715e+18, 5.013996590164863e+18]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 1.401298464324817e-45]}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 5e-324]}
  gammaincc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-core: {failing: 3/1536, ulp: 995000, at: [9695.5234375, 9668.3876953125]}
        float32/gradients/forward-x-core: {failing: 1/1536, ulp: 72600, at: [7100.029296875, 7091.96533203125]}
        float32/gradients/reverse-a-core: {failing: 3/1536, ulp: 995000, at: [9695.5234375, 9668.3876953125]}
        float32/gradients/reverse-x-core: {failing: 1/1536, ulp: 72600, at: [7100.029296875, 7091.96533203125]}
        float32/values/binades: {failing: 118/4096, ulp: 1.21e+06, at: [0.0004903813824057579, 1.0188841134105745e-41]}
        float32/values/everyday: {failing: 18/2048, ulp: 146, at: [0.09395575523376465, 0.8306363821029663]}
        float32/values/huge-ridge: {failing: 4/1024, ulp: 170000, at: [9316802560.0, 9316578304.0]}
        float32/values/ridge: {failing: 892/2048, ulp: 1.66e+06, at: [463729.375, 463732.5625]}
        float32/values/tiny-a: {failing: 95/1024, ulp: 870000, at: [1.0904151167778764e-05, 0.19527478516101837]}
        float64/values/binades: {failing: 40/4096, ulp: 3.9e+14, at: [1.7718303163373636e-16, 7.692771700286146e-79]}
        float64/values/everyday: {failing: 30/2048, ulp: 140, at: [0.07749289088234734, 0.8539406434996577]}
        float64/values/huge-ridge: {failing: 97/1024, ulp: 8.96e+14, at: [1534883573.9703155, 1534883574.1540892]}
        float64/values/ridge: {failing: 1296/2048, ulp: 8.41e+14, at: [1420999.636337637, 1420999.3940567547]}
        float64/values/tiny-a: {failing: 105/1024, ulp: 3.86e+14, at: [2.6127236679269253e-14, 0.4923073055800138]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: 7.14e+44, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 364/4096, ulp: 6.65e+37, at: [3.5707937914669704e-38, 6.277043329561138e-10]}
        float32/values/huge-ridge: {failing: 114/1024, ulp: 7.69e+37, at: [83964002304.0, 83973283840.0]}
        float32/values/ridge: {failing: 432/2048, ulp: 5.31e+39, at: [74291880.0, 74425864.0]}
        float32/values/tiny-a: {failing: 347/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014]}
        float64/edges/specials: {failing: 1/361, ulp: 1e+308, at: [2.2250738585072014e-308, 0.5]}
        float64/values/binades: {failing: 450/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15]}
        float64/values/huge-ridge: {failing: 490/1024, ulp: 1e+308, at: [3.2538247599013577e+19, 3.2538252272701047e+19]}
        float64/values/ridge: {failing: 143/2048, ulp: 5.96e+15, at: [20808460.06601472, 20808459.742235217]}
        float64/values/tiny-a: {failing: 371/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875]}
        float32/gradients/forward-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875]}
        float32/gradients/reverse-x-wide: {failing: 3/552, ulp: inf, at: [1.0211312978861818e+38, 2501.229248046875]}
        float32/values/huge-ridge: {failing: 328/1024, ulp: inf, at: [547228188672.0, 547228188672.0]}
        float64/gradients/forward-a-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235]}
        float64/gradients/forward-x-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235]}
        float64/gradients/reverse-x-wide: {failing: 1/552, ulp: inf, at: [2.4211834464586235e+307, 1.492851740710947e+235]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/huge-ridge: {failing: 19/1024, ulp: inf, at: [311621408.0, 311887520.0]}
        float32/values/ridge: {failing: 5/2048, ulp: inf, at: [36394560.0, 36394584.0]}
        float64/values/huge-ridge: {failing: 33/1024, ulp: inf, at: [1.3801393047343858e+17, 1.3801393047343858e+17]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-a-wide: {failing: 13/552, ulp: 1.68e+07, at: [2.2404120996948573e-38, 16.278026580810547]}
        float32/gradients/reverse-a-wide: {failing: 13/552, ulp: 1.68e+07, at: [2.2404120996948573e-38, 16.278026580810547]}
        float32/values/binades: {failing: 335/4096, ulp: 1.68e+07, at: [1.8849224752651855e-13, 9.96119762239734e-18]}
        float32/values/huge-ridge: {failing: 51/1024, ulp: 1.68e+07, at: [682417891311616.0, 682416482025472.0]}
        float32/values/ridge: {failing: 69/2048, ulp: 1.68e+07, at: [24652574.0, 24626058.0]}
        float32/values/tiny-a: {failing: 313/1024, ulp: 1.68e+07, at: [8.064777144711766e-12, 0.00041253335075452924]}
        float64/edges/specials: {failing: 1/361, ulp: 6.23e+15, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/gradients/forward-a-wide: {failing: 3/552, ulp: 8.3e+15, at: [6.124543183823231e-291, 87.50032522126156]}
        float64/gradients/reverse-a-wide: {failing: 3/552, ulp: 8.3e+15, at: [6.124543183823231e-291, 87.50032522126156]}
        float64/values/binades: {failing: 494/4096, ulp: 9e+15, at: [6.984759486415911e-90, 1.425895664981008e-250]}
        float64/values/huge-ridge: {failing: 71/1024, ulp: 9.01e+15, at: [6.587587577915228e+22, 6.587587576692174e+22]}
        float64/values/tiny-a: {failing: 360/1024, ulp: 8.98e+15, at: [5.166536259509084e-93, 4.088536009510309e-06]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 136/4096, ulp: 1.05e+37, at: [3.6851296568069324e-38, 1.8697525409486034e-40]}
  gammaln:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: 90900, at: [1.401298464324817e-45]}
        float32/gradients/second-x-core: {failing: 1/512, ulp: 1.22e+06, at: [-7.4179768562316895]}
        float32/values/binades: {failing: 560/12288, ulp: 1.24e+06, at: [8.793147863638227e-42]}
        float64/edges/specials: {failing: 2/19, ulp: 6.1e+12, at: [5e-324]}
        float64/values/binades: {failing: 304/12288, ulp: 3.23e+14, at: [1.978124702654946e-308]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-core: {failing: 26/512, ulp: 5.2e+24, at: [-8.721633911132812]}
        float32/gradients/second-x-wide: {failing: 163/1442, ulp: 5.42e+22, at: [-9.33407211303711]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-core: {failing: 5/512, ulp: inf, at: [-8.989154815673828]}
        float32/gradients/second-x-wide: {failing: 4/1442, ulp: inf, at: [-9.00039291381836]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-core: {failing: 2/512, ulp: inf, at: [-9.17591667175293]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-x-wide: {failing: 139/1442, ulp: 1.67e+07, at: [5.56426946757903e+19]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 460/12288, ulp: 2.18e+06, at: [-1.1571747556086299e-38]}
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/second-x-wide: {failing: 1/1388, ulp: inf, at: [-2336879597762309.5], not_run: 477}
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
        float16/values/everyday: {failing: 157/4096, ulp: 171, at: [-3.3984375]}
        float16/values/exhaustive: {failing: 441/63488, ulp: 187, at: [-3.396484375]}
        float32/edges/specials: {failing: 1/19, ulp: 176, at: [-3.0]}
        float32/gradients/forward-x-wide: {failing: 14/1038, ulp: 1.42e+06, at: [-4.703492641448975]}
        float32/gradients/reverse-x-wide: {failing: 14/1038, ulp: 1.42e+06, at: [-4.703492641448975]}
        float32/gradients/second-x-core: {failing: 10/256, ulp: 999000, at: [-4.689920902252197]}
        float32/gradients/second-x-wide: {failing: 15/1038, ulp: 1.03e+06, at: [-4.703492641448975]}
        float32/values/binades: {failing: 15/12288, ulp: 658000, at: [-4.743468761444092]}
        float32/values/dense: {failing: 209/16384, ulp: 1.19e+06, at: [-4.55227518081665]}
        float32/values/everyday: {failing: 370/4096, ulp: 1.47e+06, at: [-4.687265396118164]}
        float32/values/left-tail: {failing: 417/2048, ulp: 1.49e+06, at: [-4.783420562744141]}
        float64/edges/specials: {failing: 8/19, ulp: 5.59e+08, at: [-3.0]}
        float64/gradients/forward-x-core: {failing: 12/256, ulp: 3.93e+14, at: [-6.810290554964765]}
        float64/gradients/forward-x-wide: {failing: 23/1038, ulp: 7.69e+13, at: [-6.7804445204141786]}
        float64/gradients/reverse-x-core: {failing: 5/256, ulp: 2.91e+09, at: [-5.44869569690929]}
        float64/gradients/reverse-x-wide: {failing: 218/1038, ulp: 9.61e+13, at: [-7.152626680342856]}
        float64/gradients/second-x-core: {failing: 13/256, ulp: 3.78e+09, at: [-5.879107416434781]}
        float64/gradients/second-x-wide: {failing: 129/1038, ulp: 1.71e+11, at: [-20.851880857281607]}
        float64/values/binades: {failing: 52/12288, ulp: 6.61e+13, at: [-6.683421105743194]}
        float64/values/dense: {failing: 5233/16384, ulp: 6.35e+14, at: [-6.846832364949984]}
        float64/values/everyday: {failing: 2495/4096, ulp: 7.31e+14, at: [-6.97293361128188]}
        float64/values/left-tail: {failing: 425/2048, ulp: 7.29e+14, at: [-6.850813862614054]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 146, at: [-3.0]}
        bfloat16/values/everyday: {failing: 91/4096, ulp: 185, at: [-3.046875]}
        bfloat16/values/exhaustive: {failing: 29/65280, ulp: 185, at: [-3.046875]}
        float16/values/everyday: {failing: 71/4096, ulp: 1830, at: [-3.583984375]}
        float16/values/exhaustive: {failing: 179/63488, ulp: 1830, at: [-3.583984375]}
        float32/gradients/forward-x-wide: {failing: 3/1038, ulp: 3.04e+06, at: [-4.825774669647217]}
        float32/gradients/reverse-x-wide: {failing: 3/1038, ulp: 3.04e+06, at: [-4.825774669647217]}
        float32/gradients/second-x-core: {failing: 1/256, ulp: 2.26e+06, at: [-4.797472953796387]}
        float32/gradients/second-x-wide: {failing: 4/1038, ulp: 2.3e+06, at: [-4.825774669647217]}
        float32/values/binades: {failing: 1/12288, ulp: 1.15e+06, at: [-4.616899490356445]}
        float32/values/dense: {failing: 12/16384, ulp: 4.77e+06, at: [-4.8292975425720215]}
        float32/values/everyday: {failing: 16/4096, ulp: 6.1e+06, at: [-4.787213325500488]}
        float32/values/left-tail: {failing: 28/2048, ulp: 9.17e+06, at: [-4.807461261749268]}
        float64/gradients/forward-x-core: {failing: 2/256, ulp: 1.42e+15, at: [-6.926584143489002]}
        float64/gradients/forward-x-wide: {failing: 1/1038, ulp: 1.27e+15, at: [-6.977224014573395]}
        float64/values/dense: {failing: 6/16384, ulp: 3.54e+15, at: [-6.971489001019723]}
        float64/values/everyday: {failing: 6/4096, ulp: 1.59e+15, at: [-6.958900153393558]}
        float64/values/left-tail: {failing: 4/2048, ulp: 1.9e+15, at: [-6.965125880603029]}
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
        float32/gradients/forward-x-wide: {failing: 175/1038, ulp: 1.68e+07, at: [-7.2606706619262695]}
        float32/gradients/reverse-x-core: {failing: 1/256, ulp: 8.98e+06, at: [-4.9106364250183105]}
        float32/gradients/reverse-x-wide: {failing: 175/1038, ulp: 1.68e+07, at: [-7.2606706619262695]}
        float32/gradients/second-x-core: {failing: 10/256, ulp: 1.67e+07, at: [4.997778415679932]}
        float32/gradients/second-x-wide: {failing: 184/1038, ulp: 1.67e+07, at: [-10.150824546813965]}
        float32/values/binades: {failing: 24/12288, ulp: 1.61e+07, at: [-6.333019733428955]}
        float32/values/dense: {failing: 310/16384, ulp: 1.68e+07, at: [-5.095545291900635]}
        float32/values/everyday: {failing: 1057/4096, ulp: 1.68e+07, at: [-9.5371732711792]}
        float32/values/left-tail: {failing: 1347/2048, ulp: 1.68e+07, at: [-4.994241237640381]}
        float64/gradients/forward-x-core: {failing: 2/256, ulp: 7.87e+15, at: [-7.043667249509355]}
        float64/gradients/forward-x-wide: {failing: 199/1038, ulp: 8.92e+15, at: [-10.19394734908563]}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138]}
        float64/values/dense: {failing: 467/16384, ulp: 9.01e+15, at: [-19.22959765021312]}
        float64/values/everyday: {failing: 618/4096, ulp: 8.98e+15, at: [-8.941058792718529]}
        float64/values/left-tail: {failing: 1530/2048, ulp: 9.01e+15, at: [-19.55901022407548]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 219/4096, ulp: 1040, at: [-4.02734375]}
        float16/values/exhaustive: {failing: 275/63488, ulp: 1060, at: [-4.0234375]}
  hypot:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1525, ulp: 930000, at: [9.05065006105189e+37, -2.5053572650381077e+37]}
        float32/gradients/forward-y-wide: {failing: 4/1525, ulp: 504000, at: [-3.4895369155463106e+36, -1.727792302773754e+37]}
        float32/gradients/reverse-x-wide: {failing: 2/1525, ulp: 930000, at: [9.05065006105189e+37, -2.5053572650381077e+37]}
        float32/gradients/reverse-y-wide: {failing: 2/1525, ulp: 504000, at: [-3.4895369155463106e+36, -1.727792302773754e+37]}
        float64/gradients/forward-y-wide: {failing: 2/1524, ulp: 4.85e+14, at: [8.164444293138264e+306, -2.9942594546052e+307]}
        float64/gradients/reverse-x-wide: {failing: 1/1524, ulp: 1.15e+13, at: [6.750264246993268e-307, 2.778009046690454e-308]}
        float64/gradients/reverse-y-wide: {failing: 1/1524, ulp: 4.85e+14, at: [8.164444293138264e+306, -2.9942594546052e+307]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 91/1525, ulp: 8.9e+06, at: [1.0, 1.0]}
        float32/gradients/forward-y-wide: {failing: 76/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38]}
        float32/gradients/reverse-x-wide: {failing: 92/1525, ulp: 8.9e+06, at: [1.0, 1.0]}
        float32/gradients/reverse-y-wide: {failing: 76/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38]}
        float64/gradients/forward-x-wide: {failing: 94/1524, ulp: 4.78e+15, at: [1.0, 1.0]}
        float64/gradients/forward-y-wide: {failing: 70/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308]}
        float64/gradients/reverse-x-wide: {failing: 94/1524, ulp: 4.78e+15, at: [1.0, 1.0]}
        float64/gradients/reverse-y-wide: {failing: 70/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308]}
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
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289]}
        float32/gradients/reverse-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289]}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125]}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211]}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516]}
        float64/gradients/forward-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106]}
        float64/gradients/reverse-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106]}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594]}
  i0e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 8/784, ulp: 830000, at: [-1639906.875]}
        float32/gradients/reverse-x-wide: {failing: 8/784, ulp: 830000, at: [-1639906.875]}
        float32/gradients/second-x-wide: {failing: 31/784, ulp: 744000, at: [-1580.531494140625]}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 2.21e+09, at: [3132854472.6761074]}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 2.21e+09, at: [3132854472.6761074]}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 3.98e+14, at: [-8895990.324290328]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/784, ulp: 2.52e+06, at: [-4187215.5]}
        float32/gradients/reverse-x-wide: {failing: 1/784, ulp: 2.52e+06, at: [-4187215.5]}
        float32/gradients/second-x-wide: {failing: 29/784, ulp: 2.12e+14, at: [9410513.0]}
        float64/gradients/forward-x-wide: {failing: 2/784, ulp: 2.09e+15, at: [-1967424513201154.0]}
        float64/gradients/reverse-x-wide: {failing: 2/784, ulp: 2.09e+15, at: [-1967424513201154.0]}
        float64/gradients/second-x-wide: {failing: 2/784, ulp: 1.53e+31, at: [-1967424513201154.0]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 53/784, ulp: 1.65e+07, at: [5.314713313422711e+19]}
        float32/gradients/reverse-x-wide: {failing: 53/784, ulp: 1.65e+07, at: [5.314713313422711e+19]}
        float32/gradients/second-x-wide: {failing: 28/784, ulp: 1.67e+07, at: [16493333504.0]}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46]}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46]}
        float64/gradients/second-x-wide: {failing: 44/784, ulp: 8.93e+15, at: [7.336952658789852e+35]}
  i1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/everyday: {failing: 2/4096, ulp: 16.8, at: [-7.518599033355713]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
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
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578]}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672]}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836]}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067]}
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
  i1e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 9/784, ulp: 279000, at: [398046.09375]}
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 279000, at: [398046.09375]}
        float64/gradients/forward-x-wide: {failing: 3/784, ulp: 4.09e+14, at: [-781762689397387.5]}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 4.09e+14, at: [-781762689397387.5]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 5/784, ulp: 3.69e+07, at: [13784178.0]}
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 3.69e+07, at: [13784178.0]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 50/784, ulp: 1.63e+07, at: [31461988352.0]}
        float32/gradients/reverse-x-wide: {failing: 50/784, ulp: 1.63e+07, at: [31461988352.0]}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174]}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174]}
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
  j0:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large: {failing: 1190/2048, ulp: 1.59e+06, at: [1313201.0]}
        float32/values/later-waves: {failing: 997/2048, ulp: 170000, at: [2867.49169921875]}
        float64/values/large: {failing: 2040/2048, ulp: 5.24e+11, at: [405614460.4805897]}
        float64/values/later-waves: {failing: 1051/2048, ulp: 1.02e+06, at: [1466.337799419077]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 3/12288, ulp: 3.82e+06, at: [-17203736.0]}
        float32/values/huge: {failing: 231/256, ulp: 4.74e+10, at: [188441992101888.0]}
        float32/values/large: {failing: 854/2048, ulp: 4.02e+11, at: [40045664.0]}
        float64/values/huge: {failing: 231/256, ulp: 7.55e+17, at: [5.066877028237711e+184]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
  j1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large: {failing: 1142/2048, ulp: 1.55e+06, at: [10607678.0]}
        float32/values/later-waves: {failing: 994/2048, ulp: 188000, at: [3805.26318359375]}
        float64/values/large: {failing: 2046/2048, ulp: 5.26e+09, at: [73147650.31795615]}
        float64/values/later-waves: {failing: 1038/2048, ulp: 392000, at: [597.6870306794367]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 5/1808, ulp: 1.26e+07, at: [-3.3460913227651545e-37]}
        float32/gradients/reverse-x-wide: {failing: 5/1808, ulp: 1.26e+07, at: [-3.3460913227651545e-37]}
        float32/values/binades: {failing: 1/12288, ulp: 1.88e+07, at: [-100078424.0]}
        float32/values/huge: {failing: 251/256, ulp: 6.27e+08, at: [1051838720.0]}
        float32/values/large: {failing: 900/2048, ulp: 2.34e+10, at: [185999728.0]}
        float32/values/later-waves: {failing: 1/2048, ulp: 2.29e+06, at: [713.926513671875]}
        float64/gradients/forward-x-wide: {failing: 1/1808, ulp: 6.76e+15, at: [5.881739164266113e-307]}
        float64/gradients/reverse-x-wide: {failing: 1/1808, ulp: 6.76e+15, at: [5.881739164266113e-307]}
        float64/values/huge: {failing: 246/256, ulp: 2.95e+17, at: [3.7706380593164334e+38]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 171/12288, ulp: 1.68e+07, at: [-1.8769325700720495e-37]}
        float64/values/binades: {failing: 55/12288, ulp: 8.9e+15, at: [1.7579712027585368e-307]}
  k0:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 10/902, ulp: inf, at: [1.1806324919014273e-38]}
        float32/gradients/reverse-x-wide: {failing: 10/902, ulp: inf, at: [1.1806324919014273e-38]}
        float64/gradients/forward-x-wide: {failing: 5/902, ulp: inf, at: [2.2308435339273847e-308]}
        float64/gradients/reverse-x-wide: {failing: 5/902, ulp: inf, at: [2.2308435339273847e-308]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375]}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.1513891220092773]}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.8819929133190438]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 22/12288, ulp: inf, at: [1.3018520958175385e-38]}
        float32/values/near-the-pole: {failing: 35/1024, ulp: inf, at: [1.8879905805916373e-38]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 4/12288, ulp: inf, at: [3.164404224135156e-308]}
        float64/values/near-the-pole: {failing: 18/1024, ulp: inf, at: [2.2928190282706347e-308]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08]}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05]}
  k0e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 7/902, ulp: 712000, at: [507139.15625]}
        float32/gradients/reverse-x-wide: {failing: 7/902, ulp: 712000, at: [507139.15625]}
        float64/gradients/forward-x-wide: {failing: 1/902, ulp: 1.1e+09, at: [295652579.3208345]}
        float64/gradients/reverse-x-wide: {failing: 1/902, ulp: 1.1e+09, at: [295652579.3208345]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 297/902, ulp: 1.46e+25, at: [1.0729795415675147e+25]}
        float32/gradients/reverse-x-wide: {failing: 297/902, ulp: 1.46e+25, at: [1.0729795415675147e+25]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 9/902, ulp: inf, at: [2.108119295183805e-38]}
        float32/gradients/reverse-x-wide: {failing: 9/902, ulp: inf, at: [2.108119295183805e-38]}
        float64/gradients/forward-x-wide: {failing: 4/902, ulp: inf, at: [4.3832177310182617e-308]}
        float64/gradients/reverse-x-wide: {failing: 4/902, ulp: inf, at: [4.3832177310182617e-308]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375]}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.1860096454620361]}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.0158360237318382]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 23/12288, ulp: inf, at: [2.3014040357441342e-38]}
        float32/values/near-the-pole: {failing: 35/1024, ulp: inf, at: [1.5120629803986008e-38]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 3/12288, ulp: inf, at: [4.014813217891005e-308]}
        float64/values/near-the-pole: {failing: 18/1024, ulp: inf, at: [2.9928728656266247e-308]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/902, ulp: 1.43e+07, at: [7131225.0]}
        float32/gradients/reverse-x-wide: {failing: 1/902, ulp: 1.43e+07, at: [7131225.0]}
        float64/gradients/forward-x-wide: {failing: 39/902, ulp: 8.98e+15, at: [3.542375149652738e+48]}
        float64/gradients/reverse-x-wide: {failing: 39/902, ulp: 8.98e+15, at: [3.542375149652738e+48]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08]}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05]}
  k1:
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 22/12288, ulp: inf, at: [1.4241570053942692e-38]}
        float32/values/near-the-pole: {failing: 35/1024, ulp: inf, at: [1.6231865091389445e-38]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 3/12288, ulp: inf, at: [2.254043980801234e-308]}
        float64/values/near-the-pole: {failing: 18/1024, ulp: inf, at: [3.0360310314972923e-308]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375]}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.4248603582382202]}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float64/values/binades: {failing: 5991/12288, ulp: inf, at: [-1.2540347738566313]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08]}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05]}
  k1e:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 6/711, ulp: 936000, at: [307167.65625]}
        float32/gradients/reverse-x-wide: {failing: 6/711, ulp: 936000, at: [307167.65625]}
        float64/gradients/forward-x-wide: {failing: 2/677, ulp: 1.43e+13, at: [4959234023111.414]}
        float64/gradients/reverse-x-wide: {failing: 2/677, ulp: 1.43e+13, at: [4959234023111.414]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 298/711, ulp: 1.46e+25, at: [2.4492818935349474e+25]}
        float32/gradients/reverse-x-wide: {failing: 298/711, ulp: 1.46e+25, at: [2.4492818935349474e+25]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.1754943508222875e-38]}
        float32/values/binades: {failing: 22/12288, ulp: inf, at: [2.2306442086194347e-38]}
        float32/values/near-the-pole: {failing: 34/1024, ulp: inf, at: [1.5802526860098822e-38]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308]}
        float64/values/binades: {failing: 4/12288, ulp: inf, at: [2.5809620713526166e-308]}
        float64/values/near-the-pole: {failing: 17/1024, ulp: inf, at: [3.9754677847261233e-308]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375]}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.4533759355545044]}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.3688248393424953]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float64/gradients/forward-x-wide: {failing: 38/677, ulp: 8.49e+15, at: [2.8805853970669373e+134]}
        float64/gradients/reverse-x-wide: {failing: 38/677, ulp: 8.49e+15, at: [2.8805853970669373e+134]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08]}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05]}
  log10:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/binades: {failing: 4/12288, ulp: 3.16, at: [7.046648221906743e+122]}
  log1p:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/below-a-third: {failing: 6/2048, ulp: 3.64, at: [0.01546974666416645]}
        float32/values/binades: {failing: 9/12288, ulp: 2.68, at: [-8.03227408141538e-07]}
        float32/values/dense: {failing: 92/16384, ulp: 2.98, at: [0.0004850119585171342]}
        float32/values/everyday: {failing: 19/4096, ulp: 2.59, at: [-0.21444964408874512]}
        float32/values/small: {failing: 2/2048, ulp: 2.17, at: [0.004623455461114645]}
        float64/values/binades: {failing: 4/12288, ulp: 2.07, at: [8.279772208026203e+97]}
        float64/values/dense: {failing: 10/16384, ulp: 2.34, at: [5.557927617640331]}
        float64/values/everyday: {failing: 3/4096, ulp: 2.15, at: [-0.836471089346947]}
  log_expit:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 4.99, at: [3.0]}
        bfloat16/values/everyday: {failing: 335/4096, ulp: 6.76, at: [2.859375]}
        bfloat16/values/exhaustive: {failing: 102/65280, ulp: 6.76, at: [2.859375]}
  log_softmax:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 2/512, ulp: 6.49, at: [[-3.497202527569243e-15, 2.5, -0.0023345947265625]]}
        float16/values/binades: {failing: 15/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]]}
        float16/values/dominant: {failing: 14/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]]}
        float32/gradients/forward-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 1.43e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/gradients/second-x-wide: {failing: 4/1792, ulp: 519000, at: [[0.0, -16.314632415771484, -14.796234130859375]]}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]]}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]]}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]]}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 104, at: [[-5.578295407889768e+22, 1.6717071917281207e-31, -5.375]]}
        bfloat16/values/dominant: {failing: 11/512, ulp: 126, at: [[-12.8125, -508.0, -7.28125]]}
        float16/values/binades: {failing: 9/512, ulp: 987, at: [[3.5762786865234375e-07, 7.58984375, -4.291534423828125e-06]]}
        float16/values/dominant: {failing: 18/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]]}
        float32/gradients/forward-x-wide: {failing: 3/1792, ulp: 6.18e+06, at: [[0.0, -16.114089965820312, -203.45884704589844]]}
        float32/gradients/reverse-x-wide: {failing: 3/1792, ulp: 6.18e+06, at: [[0.0, -16.114089965820312, -203.45884704589844]]}
        float32/gradients/second-x-wide: {failing: 4/1792, ulp: 6.97e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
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
        float16/values/dominant: {failing: 15/512, ulp: 154, at: [[-209.375, -6.31640625, 0.0]]}
        float16/values/near-zero: {failing: 8/1024, ulp: 4.27, at: [[-1.01953125, -0.90625, -1.5341796875, -0.57177734375]]}
        float32/gradients/second-x-wide: {failing: 6/2304, ulp: 624000, at: [[13.328473091125488, 0.016051432117819786]]}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]]}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]]}
        float64/gradients/second-x-wide: {failing: 11/2304, ulp: 1.24e+14, at: [[32.793804806506444, 0.17595016248348538]]}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 2/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]]}
        bfloat16/values/dominant: {failing: 14/512, ulp: 126, at: [[-5.53125, 0.0, -239.0]]}
        float16/values/binades: {failing: 1/512, ulp: 120, at: [[0.0017957687377929688, -6.02734375, -1002.5]]}
        float16/values/dominant: {failing: 21/512, ulp: 920, at: [[-10.5546875, 0.0, -7.578125]]}
        float32/gradients/second-x-wide: {failing: 399/2304, ulp: 4.26e+37, at: [[0.0, -113.35830688476562, -289.42327880859375]]}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]]}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]]}
        float64/gradients/second-x-wide: {failing: 1/2304, ulp: 6.57e+14, at: [[-7.3863976285750965, -149.89058186777143, -43.69934299066561]]}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[0.0, -30.5, -400.0]]}
        float16/values/dominant: {failing: 17/512, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]]}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]]}
        float64/gradients/second-x-wide: {failing: 65/2304, ulp: 9e+15, at: [[0.0, -545.2986257487185, -143.1952606711059]]}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/dominant: {failing: 28/512, ulp: 986, at: [[-9.7421875, -797.5, 0.0]]}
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
  polygamma:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1029, ulp: 153000, at: [12.0, 500.3717956542969]}
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 153000, at: [12.0, 500.3717956542969]}
        float32/values/high-n: {failing: 45/2048, ulp: 363000, at: [30.0, 15.313063621520996]}
        float32/values/near-poles: {failing: 1/2048, ulp: 30000, at: [3.0, -7.212404727935791]}
        float32/values/negative: {failing: 8/2048, ulp: 828000, at: [1.0, -7.419384002685547]}
        float64/values/high-n: {failing: 16/2048, ulp: 5.74e+08, at: [100.0, 931.2317844393814]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 232/1029, ulp: 3.17e+23, at: [3.0, -8.579493522644043]}
        float32/gradients/reverse-x-wide: {failing: 232/1029, ulp: 3.17e+23, at: [3.0, -8.579493522644043]}
        float32/values/high-n: {failing: 5/2048, ulp: 1.61e+07, at: [12.0, 825.235595703125]}
        float32/values/huge-negative: {failing: 167/1024, ulp: 1.68e+07, at: [2.0, -7955.5400390625]}
        float32/values/near-poles: {failing: 632/2048, ulp: 6.05e+23, at: [3.0, -9.374428749084473]}
        float32/values/negative: {failing: 1225/2048, ulp: 1.24e+25, at: [2.0, -9.2987642288208]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 56/1029, ulp: inf, at: [1.0, -8.992156982421875]}
        float32/gradients/reverse-x-wide: {failing: 56/1029, ulp: inf, at: [1.0, -8.992156982421875]}
        float32/values/high-n: {failing: 446/2048, ulp: inf, at: [100.0, 2.622241973876953]}
        float32/values/near-poles: {failing: 72/2048, ulp: inf, at: [1.0, -9.000000953674316]}
        float32/values/negative: {failing: 11/2048, ulp: inf, at: [1.0, -9.15751838684082]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/values/near-poles: {failing: 2/2048, ulp: inf, at: [2.0, -8.767338752746582]}
        float32/values/negative: {failing: 3/2048, ulp: inf, at: [1.0, -8.764492988586426]}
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
    hang:
      seen: tensorflow 2.22.1
      cells:
        float64/values/huge-negative: {failing: 1/1024, ulp: inf, at: [2.0, -851106776094433.8], not_run: 847}
  power:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 9.37, at: [2.7550648847397363e-40, 0.0040283203125]}
        float64/values/large-results: {failing: 400/2048, ulp: 164, at: [2.691113490876264, 638.5598861331673]}
        float64/values/near-one: {failing: 71/2048, ulp: 454, at: [1.0000000006036547, -973001597712.3987]}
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
  random_gamma_grad:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/everyday: {failing: 13/4096, ulp: 47.2, at: [0.6568123698234558, 1.2956048250198364]}
        float32/values/ridge: {failing: 144/256, ulp: 1.6e+06, at: [8727.26171875, 8724.9208984375]}
        float32/values/tiny-a: {failing: 4/2048, ulp: 24.4, at: [1.3070465179755762e-34, 0.9623269438743591]}
        float64/edges/specials: {failing: 1/361, ulp: 23.1, at: [0.5, 2.0]}
        float64/values/everyday: {failing: 119/4096, ulp: 347, at: [1.4726190624125568, 1.772092201972085]}
        float64/values/ridge: {failing: 183/256, ulp: 8.45e+14, at: [54573.0861246319, 54564.998216119915]}
        float64/values/tiny-a: {failing: 14/2048, ulp: 66.1, at: [6.528448074955966e-114, 1.0059176190746506]}
        float64/values/upper-tail: {failing: 5/1024, ulp: 26.8, at: [0.13220051917525685, 3.1967024476613046]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [0.5, inf]}
        float32/edges/table: {failing: 2/70, ulp: inf, at: [0.5, inf]}
        float32/values/ridge: {failing: 28/256, ulp: 1.52e+07, at: [519450.8125, 519296.125]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [0.5, inf]}
        float64/edges/table: {failing: 2/70, ulp: inf, at: [0.5, inf]}
        float64/values/ridge: {failing: 11/256, ulp: 5.88e+15, at: [472429.1211330544, 472276.45984803245]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 0.0]}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 0.0]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 17/361, ulp: 1.55e+07, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 2118/4096, ulp: 1.68e+07, at: [14479209.0, 5.9342849951284855e-21]}
        float32/values/everyday: {failing: 2/4096, ulp: 1.12e+07, at: [46.17955780029297, 2.481848955154419]}
        float32/values/lower-tail: {failing: 1780/4096, ulp: 1.68e+07, at: [924.0279541015625, 4.5802382737243646e-26]}
        float32/values/ridge: {failing: 26/256, ulp: 1.67e+07, at: [751600.0625, 736843.25]}
        float32/values/tiny-a: {failing: 3/2048, ulp: 1.62e+07, at: [2.1818826654369383e-38, 7.558328151702881]}
        float32/values/upper-tail: {failing: 593/1024, ulp: 1.68e+07, at: [2.803323745727539, 116.20755767822266]}
        float64/edges/specials: {failing: 15/361, ulp: 8.33e+15, at: [3.0, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 2448/4096, ulp: 9.01e+15, at: [1.3321884157396666e-256, 2.2259125081222844e+264]}
        float64/values/lower-tail: {failing: 2002/4096, ulp: 9.01e+15, at: [308.17945346337797, 2.2721408620643106e-293]}
        float64/values/ridge: {failing: 11/256, ulp: 8.47e+15, at: [247020.38298766568, 218654.6753055991]}
        float64/values/tiny-a: {failing: 1/2048, ulp: 5.46e+15, at: [3.0601951628445803e-308, 0.39409146265577266]}
        float64/values/upper-tail: {failing: 334/1024, ulp: 9.01e+15, at: [0.7340975524461931, 963.201584144916]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 1.401298464324817e-45]}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [-1.0, 5e-324]}
  reciprocal:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 628/12288, ulp: 3960, at: [-2.098676777544411e+34]}
        float32/values/underflow: {failing: 171/512, ulp: 2990, at: [-4.400977126667637e+37]}
  rsqrt:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/shapes/lengths: {failing: 3/9, ulp: 1.15, at: [81.5]}
        bfloat16/shapes/ranks: {failing: 2/6, ulp: 1.14, at: [81.5]}
        float16/shapes/lengths: {failing: 3/9, ulp: 1.2, at: [16.875]}
        float16/shapes/ranks: {failing: 2/6, ulp: 1.2, at: [16.875]}
  selu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 20/4096, ulp: 22.5, at: [-0.017333984375]}
        bfloat16/values/exhaustive: {failing: 405/65280, ulp: 24.3, at: [-0.0174560546875]}
        bfloat16/values/small: {failing: 244/2048, ulp: 24.3, at: [-0.0174560546875]}
        float16/values/everyday: {failing: 22/4096, ulp: 101, at: [-0.0027141571044921875]}
        float16/values/exhaustive: {failing: 6293/63488, ulp: 205, at: [-0.0022220611572265625]}
        float16/values/small: {failing: 545/2048, ulp: 203, at: [-0.002223968505859375]}
        float32/values/binades: {failing: 366/12288, ulp: 1.43e+06, at: [-6.536438945659029e-08]}
        float32/values/dense: {failing: 2746/16384, ulp: 28300, at: [-1.695709943305701e-05]}
        float32/values/everyday: {failing: 5/4096, ulp: 135, at: [-0.004224604461342096]}
        float32/values/small: {failing: 1265/2048, ulp: 1.67e+06, at: [-2.7115217449136253e-07]}
        float64/values/binades: {failing: 134/12288, ulp: 7.42e+14, at: [-2.42848357613009e-16]}
        float64/values/dense: {failing: 2665/16384, ulp: 28600, at: [-1.5881871292389128e-05]}
        float64/values/small: {failing: 1504/2048, ulp: 2.94e+07, at: [-1.397348207995729e-08]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 1/4096, ulp: 56.5, at: [-0.0029296875]}
        bfloat16/values/exhaustive: {failing: 252/65280, ulp: 224, at: [-0.0019683837890625]}
        bfloat16/values/small: {failing: 156/2048, ulp: 224, at: [-0.0019683837890625]}
        float16/values/exhaustive: {failing: 2003/63488, ulp: 1800, at: [-0.00024437904357910156]}
        float16/values/small: {failing: 171/2048, ulp: 1800, at: [-0.00024437904357910156]}
        float32/values/binades: {failing: 44/12288, ulp: 1.47e+07, at: [-2.996582537662107e-08]}
        float32/values/small: {failing: 156/2048, ulp: 1.46e+07, at: [-3.012837268556723e-08]}
        float64/values/binades: {failing: 5/12288, ulp: 6.84e+15, at: [-6.307306406106104e-17]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 226, at: [-1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 14977/65280, ulp: 255, at: [-1.5720931501039814e-17]}
        bfloat16/values/small: {failing: 1355/2048, ulp: 255, at: [-1.6880221664905548e-08]}
        float16/edges/specials: {failing: 1/19, ulp: 1810, at: [-6.103515625e-05]}
        float16/values/exhaustive: {failing: 2049/63488, ulp: 2050, at: [-6.937980651855469e-05]}
        float16/values/small: {failing: 171/2048, ulp: 2050, at: [-6.92605972290039e-05]}
        float32/edges/specials: {failing: 1/19, ulp: 1.48e+07, at: [-1.1754943508222875e-38]}
        float32/values/binades: {failing: 2240/12288, ulp: 1.68e+07, at: [-1.8378448420787635e-27]}
        float32/values/small: {failing: 122/2048, ulp: 1.68e+07, at: [-1.6919566192541424e-08]}
        float64/edges/specials: {failing: 1/19, ulp: 7.92e+15, at: [-2.2250738585072014e-308]}
        float64/values/binades: {failing: 2835/12288, ulp: 9.01e+15, at: [-1.687690156287933e-67]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 1022/63488, ulp: 1800, at: [-6.097555160522461e-05]}
        float16/values/small: {failing: 803/2048, ulp: 1790, at: [-6.0617923736572266e-05]}
  silu:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 2/4096, ulp: 2.35, at: [0.201171875]}
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 2.35, at: [0.201171875]}
        float16/values/everyday: {failing: 9/4096, ulp: 2.47, at: [-6.03515625]}
        float16/values/exhaustive: {failing: 415/63488, ulp: 7.8, at: [-14.9296875]}
        float32/gradients/second-x-wide: {failing: 6/1305, ulp: 1.07e+06, at: [15.151063919067383]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float16/values/exhaustive: {failing: 108/63488, ulp: 8.34, at: [-17.328125]}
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
        float16/values/exhaustive: {failing: 99/63488, ulp: 8.55, at: [-17.34375]}
  sinc:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float16/values/everyday: {failing: 187/4096, ulp: 3.47, at: [0.6943359375]}
        float16/values/exhaustive: {failing: 11696/63488, ulp: 198, at: [663.5]}
        float16/values/near-zeros: {failing: 776/2048, ulp: 195, at: [-19.921875]}
        float32/gradients/forward-x-core: {failing: 2/512, ulp: 20700, at: [0.0024450430646538734]}
        float32/gradients/forward-x-wide: {failing: 44/787, ulp: 968000, at: [-0.0005974986124783754]}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 15500, at: [0.0024450430646538734]}
        float32/gradients/reverse-x-wide: {failing: 41/787, ulp: 902000, at: [-0.0001447899267077446]}
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5]}
        float32/values/dense: {failing: 4441/16384, ulp: 980000, at: [646.9993896484375]}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172]}
        float64/gradients/forward-x-wide: {failing: 38/787, ulp: 6.62e+14, at: [4.5282260450577175e+260]}
        float64/gradients/reverse-x-wide: {failing: 34/787, ulp: 6.62e+14, at: [4.5282260450577175e+260]}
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
        float32/gradients/forward-x-wide: {failing: 94/787, ulp: 1.14e+74, at: [-5.200798738673627e-38]}
        float32/gradients/reverse-x-wide: {failing: 105/787, ulp: 8.89e+73, at: [-5.200798738673627e-38]}
        float32/values/binades: {failing: 4578/12288, ulp: inf, at: [-128210.0]}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0]}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float64/gradients/forward-x-wide: {failing: 126/787, ulp: 1e+308, at: [4.362540067352917e-164]}
        float64/gradients/reverse-x-wide: {failing: 129/787, ulp: 1e+308, at: [3.498916501807987e-157]}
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
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 93/787, ulp: 1.67e+07, at: [5.701041648855688e-15]}
        float32/gradients/reverse-x-wide: {failing: 81/787, ulp: 1.67e+07, at: [5.701041648855688e-15]}
        float64/gradients/forward-x-wide: {failing: 86/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19]}
        float64/gradients/reverse-x-wide: {failing: 83/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19]}
  softmax:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/values/everyday: {failing: 327/1024, ulp: 4.37, at: [[1.84375, 1.578125, 1.3359375, 0.80078125, 0.98046875, 0.77734375, 0.6484375, 0.37109375, -1.6484375, -0.65234375]]}
        bfloat16/values/long: {failing: 2/2, ulp: 2.95, at: []}
        bfloat16/values/masked: {failing: 72/128, ulp: 4.5, at: [[1.78125, -1.1171875, 1.6328125, -inf, -1.296875, -inf, -0.80078125, -inf, 0.9375, -inf, 0.388671875, -inf, -inf, -0.15625, -inf, -inf, -inf, -1.6953125, -inf, -inf, -inf, -inf, -0.7109375, -inf, 0.26171875, -1.1328125, -0.3046875, -0.138671875, -inf, -0.07958984375, 0.2578125, 0.1328125, -inf, -0.333984375, 1.96875, -0.953125, -inf]]}
        bfloat16/values/wide: {failing: 3/256, ulp: 2.48, at: [[-0.625, 0.90234375, -0.5546875, -824.0, -0.055419921875, -113.5, -10.625, -36.75]]}
        float16/values/everyday: {failing: 322/1024, ulp: 4.14, at: [[-1.564453125, -1.619140625, 1.76171875, -1.390625, 1.1181640625, -1.546875, -1.35546875, 0.09814453125, 1.7646484375, -1.64453125]]}
        float16/values/long: {failing: 2/2, ulp: 2.78, at: []}
        float16/values/low: {failing: 2/128, ulp: 2.16, at: [[-1001.5, -1001.0, -999.0, -998.5, -1000.0, -1001.0, -1000.0, -1001.0, -999.5, -1000.5]]}
        float16/values/masked: {failing: 70/128, ulp: 3.84, at: [[-inf, -inf, -0.2064208984375, 1.78515625, -1.66015625, -inf, -1.8671875, -0.8603515625, -1.3212890625, -inf, 0.3818359375, -inf, 0.2452392578125, 1.8173828125, -inf, -inf, -1.232421875, -inf, -inf, -1.392578125, -1.09765625, 0.1715087890625, -0.2371826171875, -inf, -1.39453125, 0.95751953125, -inf, -1.150390625, -0.30859375, 0.484619140625, -inf, -inf, 1.2099609375, -inf, -inf, -inf, -inf]]}
        float16/values/wide: {failing: 1/256, ulp: 2.45, at: [[-0.515625, -718.5, 0.68505859375, -14.078125, -105.75, -21.921875, 0.32470703125, -0.1890869140625]]}
        float32/gradients/forward-x-wide: {failing: 2/1792, ulp: 629000, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]]}
        float32/gradients/reverse-x-wide: {failing: 2/1792, ulp: 629000, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 306/1792, ulp: 4.26e+37, at: [[50154340.0, 3.133811266042841e-10, -140.3203887939453]]}
        float32/gradients/reverse-x-wide: {failing: 306/1792, ulp: 4.26e+37, at: [[50154340.0, 3.133811266042841e-10, -140.3203887939453]]}
  softplus:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 4/38, ulp: 4.99, at: [-3.0]}
        bfloat16/values/everyday: {failing: 332/4096, ulp: 6.76, at: [-2.859375]}
        bfloat16/values/exhaustive: {failing: 102/65280, ulp: 6.76, at: [-2.859375]}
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
  spence:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/dense: {failing: 3/16384, ulp: 20, at: [2.002587088358042]}
        float64/values/everyday: {failing: 3/4096, ulp: 19.1, at: [1.9707501424077685]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/7, ulp: inf, at: [inf]}
        float32/values/binades: {failing: 45/12288, ulp: inf, at: [1.5682373303230194e+38]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 6/12288, ulp: inf, at: [4.880127755525255e+307]}
  tan:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 14.4, at: [5.319372648326541e+255]}
  tanh:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 82/784, ulp: 1.44e+06, at: [7.517564296722412]}
        float32/gradients/reverse-x-wide: {failing: 82/784, ulp: 1.44e+06, at: [7.517564296722412]}
        float32/gradients/second-x-wide: {failing: 82/784, ulp: 1.44e+06, at: [7.517564296722412]}
        float64/gradients/forward-x-wide: {failing: 166/784, ulp: 7.36e+14, at: [17.55727995589414]}
        float64/gradients/second-x-wide: {failing: 3/784, ulp: 5.34e+13, at: [-6.013140011563911e-15]}
        float64/values/dense: {failing: 13/16384, ulp: 7.36, at: [17.717348129590345]}
        float64/values/everyday: {failing: 3/4096, ulp: 5.48, at: [-8.034343679667654]}
        float64/values/saturating: {failing: 51/2048, ulp: 7.36, at: [-17.71698712077247]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 16/784, ulp: 9.29e+06, at: [-7.864556789398193]}
        float32/gradients/reverse-x-wide: {failing: 16/784, ulp: 9.29e+06, at: [-7.864556789398193]}
        float32/gradients/second-x-wide: {failing: 16/784, ulp: 9.29e+06, at: [-7.864556789398193]}
        float64/gradients/forward-x-wide: {failing: 9/784, ulp: 1.79e+15, at: [-17.622883713098698]}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 9.19e+14, at: [7.673645060651488e-16]}
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float32/gradients/reverse-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float32/gradients/second-x-wide: {failing: 131/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float64/gradients/forward-x-wide: {failing: 97/784, ulp: 9.01e+15, at: [-19.61095857305516]}
        float64/gradients/second-x-wide: {failing: 116/784, ulp: 8.93e+15, at: [1.7845056120602624e-225]}
  xlog1py:
    spurious-zero:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/second-y-wide: {failing: 32/1235, ulp: 1.66e+07, at: [-3.2733406902406364e+36, 4.551370734355372e+35]}
        float64/gradients/second-y-wide: {failing: 27/1178, ulp: 9e+15, at: [-1.927035364406262e+305, 1.865295600170541e+208]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan]}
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
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan]}
  y0:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large: {failing: 1161/2048, ulp: 1.62e+06, at: [9817278.0]}
        float32/values/later-waves: {failing: 1001/2048, ulp: 470000, at: [1511.8905029296875]}
        float64/values/large: {failing: 2040/2048, ulp: 3.77e+10, at: [915160341.8442934]}
        float64/values/later-waves: {failing: 1081/2048, ulp: 248000, at: [1546.4512215449786]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/huge: {failing: 245/256, ulp: 3.64e+09, at: [5.238117023346254e+20]}
        float32/values/large: {failing: 882/2048, ulp: 2.22e+10, at: [204976864.0]}
        float64/values/huge: {failing: 236/256, ulp: 1.64e+18, at: [1.7195415636870388e+126]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375]}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float32/values/binades: {failing: 5634/12288, ulp: inf, at: [-1.968207597732544]}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.118316734794603]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08]}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05]}
  y1:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/large: {failing: 1140/2048, ulp: 1.63e+06, at: [8960608.0]}
        float32/values/later-waves: {failing: 994/2048, ulp: 423000, at: [2744.968994140625]}
        float64/values/large: {failing: 2040/2048, ulp: 3.29e+10, at: [29804791.374261644]}
        float64/values/later-waves: {failing: 1036/2048, ulp: 935000, at: [2722.9742211366847]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 1/12288, ulp: 1.9e+07, at: [97511936.0]}
        float32/values/huge: {failing: 255/256, ulp: 5.36e+09, at: [9.599704784404365e+20]}
        float32/values/large: {failing: 905/2048, ulp: 3.57e+09, at: [123233008.0]}
        float32/values/later-waves: {failing: 2/2048, ulp: 2.84e+06, at: [2358.55029296875]}
        float64/values/huge: {failing: 248/256, ulp: 1.7e+18, at: [1.756510921574824e+194]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 3/19, ulp: inf, at: [0.0]}
        float16/edges/table: {failing: 3/6, ulp: inf, at: [0.0]}
        float16/values/exhaustive: {failing: 2/63488, ulp: inf, at: [0.0]}
        float32/edges/specials: {failing: 3/19, ulp: inf, at: [0.0]}
        float32/edges/table: {failing: 3/6, ulp: inf, at: [0.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
    missing-nan:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float16/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float16/values/exhaustive: {failing: 30720/63488, ulp: inf, at: [-1.9990234375]}
        float32/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float32/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float32/values/binades: {failing: 5633/12288, ulp: inf, at: [-1.0566037893295288]}
        float64/edges/specials: {failing: 7/19, ulp: inf, at: [-1.0]}
        float64/edges/table: {failing: 2/6, ulp: inf, at: [-1.0]}
        float64/values/binades: {failing: 5992/12288, ulp: inf, at: [-1.2762774367303713]}
    subnormal:
      seen: tensorflow 2.22.1
      cells:
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-5.960464477539063e-08]}
        float16/values/exhaustive: {failing: 1023/63488, ulp: inf, at: [-6.097555160522461e-05]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 510/12288, ulp: inf, at: [6.775048262062341e-39]}
        float32/values/near-the-pole: {failing: 801/1024, ulp: inf, at: [6.001230230585212e-39]}
  zeta:
    inaccurate:
      seen: tensorflow 2.22.1
      cells:
        float32/values/binades: {failing: 14/4096, ulp: 234000, at: [1.000002145767212, 5.9409195785065094e-08]}
        float32/values/negative-q: {failing: 9/2048, ulp: 875000, at: [2.0, -7.422818183898926]}
        float64/values/binades: {failing: 1/4096, ulp: 1.66e+08, at: [1.0000000000014795, 5.1747644626374674e-20]}
    wrong-value:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 160/921, ulp: 4.93e+22, at: [4.0, -9.465387344360352]}
        float32/gradients/reverse-q-wide: {failing: 160/921, ulp: 4.93e+22, at: [4.0, -9.465387344360352]}
        float32/values/binades: {failing: 1/4096, ulp: 1.3e+06, at: [1.0000030994415283, 5.090941499474866e-07]}
        float32/values/negative-q: {failing: 1462/2048, ulp: 4.19e+24, at: [3.0, -8.680143356323242]}
    spurious-nan:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 6/921, ulp: inf, at: [2.0, -9.09191608428955]}
        float32/gradients/reverse-q-wide: {failing: 6/921, ulp: inf, at: [2.0, -9.09191608428955]}
        float32/values/negative-q: {failing: 43/2048, ulp: inf, at: [2.0, -8.835249900817871]}
    spurious-inf:
      seen: tensorflow 2.22.1
      cells:
        float32/gradients/forward-q-wide: {failing: 2/921, ulp: inf, at: [6.0, -8.593118667602539]}
        float32/gradients/reverse-q-wide: {failing: 2/921, ulp: inf, at: [6.0, -8.593118667602539]}
        float32/values/negative-q: {failing: 20/2048, ulp: inf, at: [3.0, -8.738369941711426]}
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
