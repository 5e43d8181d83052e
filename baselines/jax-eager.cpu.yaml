# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
format: 1
backend: jax-eager
device: cpu
instruction_sets: ["AVX2"]
ops:
  arccosh:
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 27/812, ulp: 1.59e+07, at: [4.6831465336709684e+20]}
        float32/gradients/reverse-x-wide: {failing: 27/812, ulp: 1.59e+07, at: [4.6831465336709684e+20]}
        float64/gradients/forward-x-wide: {failing: 30/811, ulp: 8.97e+15, at: [6.908409600453139e+251]}
        float64/gradients/reverse-x-wide: {failing: 30/811, ulp: 8.97e+15, at: [6.908409600453139e+251]}
  arcsin:
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 252/65280, ulp: 255, at: [2.341805152028776e-38]}
        float32/values/binades: {failing: 45/12288, ulp: 1.68e+07, at: [-2.3435825590009255e-38]}
        float64/values/binades: {failing: 6/12288, ulp: 8.29e+15, at: [-4.093256214602051e-308]}
  arcsinh:
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 53/780, ulp: 1.68e+07, at: [2.4423835488171407e+32]}
        float32/gradients/reverse-x-wide: {failing: 53/780, ulp: 1.68e+07, at: [2.4423835488171407e+32]}
        float64/gradients/forward-x-wide: {failing: 62/780, ulp: 8.94e+15, at: [-3.430361540560559e+279]}
        float64/gradients/reverse-x-wide: {failing: 62/780, ulp: 8.94e+15, at: [-3.430361540560559e+279]}
  arctan:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/shapes/lengths: {failing: 1/9, ulp: 5.17, at: [0.0009660730720497668]}
  arctan2:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1437, ulp: 16400, at: [-3.6254506822404893e-19, -1.197050707605706e-20]}
        float32/gradients/forward-y-wide: {failing: 2/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19]}
        float32/gradients/reverse-x-wide: {failing: 1/1437, ulp: 16400, at: [-3.6254506822404893e-19, -1.197050707605706e-20]}
        float32/gradients/reverse-y-wide: {failing: 2/1437, ulp: 334000, at: [7.494673171210975e-20, -4.469538091032277e-19]}
        float64/gradients/forward-y-wide: {failing: 1/1437, ulp: 1.96e+12, at: [8.522505996041485e-156, 5.312305508490629e-154]}
        float64/gradients/reverse-y-wide: {failing: 1/1437, ulp: 1.96e+12, at: [8.522505996041485e-156, 5.312305508490629e-154]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
        float32/gradients/forward-y-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
        float32/gradients/reverse-x-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
        float32/gradients/reverse-y-wide: {failing: 75/1437, ulp: inf, at: [2.2809776809788232e-20, -2.5930771266216287e-20]}
        float64/gradients/forward-x-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156]}
        float64/gradients/forward-y-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156]}
        float64/gradients/reverse-x-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156]}
        float64/gradients/reverse-y-wide: {failing: 80/1437, ulp: inf, at: [1.6101339736323915e-156, 6.89357233447121e-156]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 107/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29]}
        float32/gradients/forward-y-wide: {failing: 100/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25]}
        float32/gradients/reverse-x-wide: {failing: 107/1437, ulp: 1.67e+07, at: [-4.896637782042241e+32, 4.888826879076251e+29]}
        float32/gradients/reverse-y-wide: {failing: 100/1437, ulp: 1.68e+07, at: [1.679848532092841e-23, -5.804976377765141e+25]}
        float64/gradients/forward-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176]}
        float64/gradients/forward-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240]}
        float64/gradients/reverse-x-wide: {failing: 122/1437, ulp: 8.91e+15, at: [-4.456678109354782e+175, -3.67489514887611e+176]}
        float64/gradients/reverse-y-wide: {failing: 122/1437, ulp: 9.01e+15, at: [4.465833418617715e-133, 5.004795739823031e+240]}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [9.183549615799121e-41, 9.183549615799121e-41]}
        bfloat16/values/binades: {failing: 3/4096, ulp: inf, at: [2.938735877055719e-39, 1.0285575569695016e-38]}
        bfloat16/values/subnormal: {failing: 511/512, ulp: inf, at: [1.065291755432698e-38, 9.918233585063051e-39]}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, 1.401298464324817e-45]}
        float32/values/binades: {failing: 29/4096, ulp: inf, at: [5.944124515567047e-39, -2.9569401454057625e-39]}
        float32/values/subnormal: {failing: 512/512, ulp: inf, at: [1.1225066316012339e-38, 3.1154802510625436e-39]}
        float64/edges/specials: {failing: 5/361, ulp: 1.42e+16, at: [5e-324, -1.0]}
        float64/values/binades: {failing: 27/4096, ulp: 1.42e+16, at: [1.42578580385e-312, -2.7825492465654144e+22]}
  arctanh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/dense: {failing: 97/16384, ulp: 126, at: [0.41388092781710695]}
        float64/values/everyday: {failing: 186/4096, ulp: 128, at: [-0.414176262665606]}
  bernoulli:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/everyday: {failing: 1/1, ulp: 1.22e+10, at: [12.0]}
        float64/values/odd-n: {failing: 1/1, ulp: 1.22e+10, at: [31.0]}
        float64/values/past-overflow: {failing: 1/1, ulp: 1.22e+10, at: [264.0]}
  beta:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 546/2048, ulp: 24.4, at: [-1.2218952178955078e-05, -2.442824197802566e-38]}
        bfloat16/values/everyday: {failing: 483/8192, ulp: 20.1, at: [0.43359375, 7.65625]}
        bfloat16/values/large-a: {failing: 221/2048, ulp: 7, at: [2179072.0, 0.0010833740234375]}
        bfloat16/values/large-b: {failing: 208/2048, ulp: 6.73, at: [0.007049560546875, 7503872.0]}
        bfloat16/values/near-poles: {failing: 2/1024, ulp: 16.6, at: [-14.5, 1.0390625]}
        bfloat16/values/negative: {failing: 7/2048, ulp: 23.2, at: [7.1875, 2.96875]}
        bfloat16/values/positive: {failing: 818/2048, ulp: 25.1, at: [3.187554387107383e-17, 6.72084247699335e-24]}
        bfloat16/values/small: {failing: 864/2048, ulp: 23, at: [0.0002689361572265625, 0.003753662109375]}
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
        float32/gradients/forward-a-wide: {failing: 8/2422, ulp: 961000, at: [0.00018978927982971072, 1.808359711974461e-10]}
        float32/gradients/forward-b-wide: {failing: 5/2422, ulp: 51700, at: [-1.5012857641193578e-23, 4.1653168298657e-19]}
        float32/gradients/reverse-a-wide: {failing: 5/2422, ulp: 974000, at: [0.00018978927982971072, 1.808359711974461e-10]}
        float32/gradients/reverse-b-wide: {failing: 5/2422, ulp: 29700, at: [2.4611355797787837e-07, 0.08071377128362656]}
        float32/values/binades: {failing: 365/2048, ulp: 684000, at: [0.0034811131190508604, -80522.3671875]}
        float32/values/everyday: {failing: 184/8192, ulp: 62.5, at: [0.06225895509123802, 6.50018835067749]}
        float32/values/large-a: {failing: 3/2048, ulp: 21.8, at: [101820.859375, 0.0019142529927194118]}
        float32/values/large-b: {failing: 5/2048, ulp: 25.5, at: [0.022749755531549454, 1032448.375]}
        float32/values/negative: {failing: 34/2048, ulp: 1.32e+06, at: [21.34412956237793, -20.67514419555664]}
        float32/values/positive: {failing: 481/2048, ulp: 667000, at: [0.06061036139726639, 1.0138331798505478e+38]}
        float32/values/small: {failing: 167/2048, ulp: 36, at: [1.600680947303772, 0.0009856309043243527]}
        float64/edges/specials: {failing: 26/361, ulp: 372, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/gradients/forward-a-core: {failing: 47/512, ulp: 2.82e+10, at: [8.569163414909683, 0.5104198031894168]}
        float64/gradients/forward-a-wide: {failing: 41/2471, ulp: 1.39e+12, at: [-17.95607665151126, 19.420522808151105]}
        float64/gradients/forward-b-core: {failing: 48/512, ulp: 2.81e+10, at: [-0.01250406202572914, 8.477541576943004]}
        float64/gradients/forward-b-wide: {failing: 43/2471, ulp: 1.79e+12, at: [-12.460884245953293, 13.73437523967938]}
        float64/gradients/reverse-a-core: {failing: 47/512, ulp: 2.82e+10, at: [8.569163414909683, 0.5104198031894168]}
        float64/gradients/reverse-a-wide: {failing: 41/2471, ulp: 1.39e+12, at: [-17.95607665151126, 19.420522808151105]}
        float64/gradients/reverse-b-core: {failing: 48/512, ulp: 2.81e+10, at: [-0.01250406202572914, 8.477541576943004]}
        float64/gradients/reverse-b-wide: {failing: 43/2471, ulp: 1.79e+12, at: [-12.460884245953293, 13.73437523967938]}
        float64/values/before-underflow: {failing: 1/1024, ulp: 12300, at: [531.579802846811, 480.8449781093127]}
        float64/values/binades: {failing: 865/2048, ulp: 2.57e+14, at: [-20479934290626.66, 6.23611525282345e-221]}
        float64/values/everyday: {failing: 3929/8192, ulp: 1.07e+10, at: [8.063765146477895, 1.961426418033527]}
        float64/values/large: {failing: 794/2048, ulp: 7.99e+08, at: [10.434484538094287, 18.097197638257192]}
        float64/values/large-a: {failing: 124/2048, ulp: 2.51e+07, at: [52.26429707132623, 7.103804759661674]}
        float64/values/large-b: {failing: 125/2048, ulp: 2.31e+07, at: [9.563372829026198, 58.800134007131774]}
        float64/values/negative: {failing: 914/2048, ulp: 6.54e+14, at: [-19.58968578259099, 20.25534978839847]}
        float64/values/positive: {failing: 1273/2048, ulp: 8.59e+09, at: [1.2061626035324519e+306, 1.5856795372516335e-06]}
        float64/values/small: {failing: 107/2048, ulp: 43.1, at: [0.0001184259797732668, 0.00013218346112278548]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 30/361, ulp: 161, at: [3.3895313892515355e+38, 0.5]}
        bfloat16/values/binades: {failing: 308/2048, ulp: 136, at: [-99.5, 4.385380947269368e-15]}
        bfloat16/values/everyday: {failing: 48/8192, ulp: 294, at: [28.25, 29.375]}
        bfloat16/values/large: {failing: 42/2048, ulp: 560, at: [91.0, 27.75]}
        bfloat16/values/large-a: {failing: 1/2048, ulp: 222, at: [8925478912.0, 3.1875]}
        bfloat16/values/near-poles: {failing: 1/1024, ulp: 201, at: [-20.125, -3.0625]}
        bfloat16/values/negative: {failing: 49/2048, ulp: 66500, at: [8.0625, -7.625]}
        bfloat16/values/positive: {failing: 410/2048, ulp: 139, at: [4.960586160470053e-36, 3.4042316399813446e-35]}
        float16/values/binades: {failing: 25/2048, ulp: 2270, at: [-576.5, 0.1285400390625]}
        float16/values/near-poles: {failing: 1/1024, ulp: 242, at: [-19.953125, -0.0088653564453125]}
        float32/edges/specials: {failing: 4/361, ulp: 9.65e+06, at: [3.4028234663852886e+38, 0.5]}
        float32/gradients/forward-a-wide: {failing: 24/2422, ulp: 2.98e+38, at: [-0.5, 2.0]}
        float32/gradients/forward-b-wide: {failing: 22/2422, ulp: 2.98e+38, at: [2.0, -0.5]}
        float32/gradients/reverse-a-wide: {failing: 11/2422, ulp: 2.93e+38, at: [-0.5, 2.0]}
        float32/gradients/reverse-b-wide: {failing: 14/2422, ulp: 2.93e+38, at: [2.0, -0.5]}
        float32/values/binades: {failing: 12/2048, ulp: 5.09e+08, at: [2.5605751956559035e-37, -7185417.5]}
        float32/values/negative: {failing: 5/2048, ulp: 1.85e+27, at: [26.099666595458984, -25.714313507080078]}
        float64/edges/specials: {failing: 4/361, ulp: 5.18e+15, at: [1.7976931348623157e+308, 0.5]}
        float64/gradients/forward-a-wide: {failing: 25/2471, ulp: 1e+308, at: [-0.5, 2.0]}
        float64/gradients/forward-b-wide: {failing: 28/2471, ulp: 1e+308, at: [2.0, -0.5]}
        float64/gradients/reverse-a-wide: {failing: 15/2471, ulp: 1e+308, at: [-0.5, 2.0]}
        float64/gradients/reverse-b-wide: {failing: 17/2471, ulp: 1e+308, at: [2.0, -0.5]}
        float64/values/negative: {failing: 9/2048, ulp: 7.74e+79, at: [9.568777139804327, -9.229521329773982]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5]}
        bfloat16/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5]}
        bfloat16/values/near-poles: {failing: 48/1024, ulp: inf, at: [-7.09375, -1.8828125]}
        bfloat16/values/negative: {failing: 348/2048, ulp: inf, at: [-5.28125, 1.2734375]}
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
        float32/gradients/forward-a-wide: {failing: 176/2422, ulp: inf, at: [1.7789841890335083, -1.7789841890335083]}
        float32/gradients/forward-b-wide: {failing: 176/2422, ulp: inf, at: [1.7789841890335083, -1.7789841890335083]}
        float32/gradients/reverse-a-core: {failing: 113/512, ulp: inf, at: [1.0385113954544067, -1.6612921953201294]}
        float32/gradients/reverse-a-wide: {failing: 706/2422, ulp: inf, at: [-1.997926115989685, 1.4967573881149292]}
        float32/gradients/reverse-b-core: {failing: 113/512, ulp: inf, at: [1.0385113954544067, -1.6612921953201294]}
        float32/gradients/reverse-b-wide: {failing: 708/2422, ulp: inf, at: [-1.997926115989685, 1.4967573881149292]}
        float32/values/binades: {failing: 3/2048, ulp: inf, at: [-36500.6015625, 35181.4375]}
        float32/values/negative: {failing: 280/2048, ulp: inf, at: [9.372495651245117, -9.737743377685547]}
        float64/edges/specials: {failing: 19/361, ulp: inf, at: [-0.5, -0.5]}
        float64/edges/table: {failing: 4/12, ulp: inf, at: [-1.5, 0.5]}
        float64/gradients/forward-a-wide: {failing: 48/2471, ulp: inf, at: [-1.5, 0.5]}
        float64/gradients/forward-b-wide: {failing: 48/2471, ulp: inf, at: [-1.5, 0.5]}
        float64/gradients/reverse-a-core: {failing: 139/512, ulp: inf, at: [-1.574141663514046, -1.0035060953025396]}
        float64/gradients/reverse-a-wide: {failing: 634/2471, ulp: inf, at: [1.886988704288246, -1.8869918330652669]}
        float64/gradients/reverse-b-core: {failing: 139/512, ulp: inf, at: [-1.574141663514046, -1.0035060953025396]}
        float64/gradients/reverse-b-wide: {failing: 631/2471, ulp: inf, at: [1.886988704288246, -1.8869918330652669]}
        float64/values/jax: {failing: 1/2048, ulp: inf, at: [-10.353631970093183, 8.218996896322201]}
        float64/values/negative: {failing: 255/2048, ulp: inf, at: [14.805410669730742, -15.04029715457957]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/negative: {failing: 8/2048, ulp: inf, at: [-12.625, 12.6875]}
        float16/values/negative: {failing: 18/2048, ulp: inf, at: [8.265625, -6.62109375]}
        float32/values/negative: {failing: 10/2048, ulp: inf, at: [-11.611364364624023, 11.837349891662598]}
        float64/gradients/forward-a-wide: {failing: 2/2471, ulp: inf, at: [-9.487632847699615, 9.556230678972357]}
        float64/gradients/forward-b-wide: {failing: 2/2471, ulp: inf, at: [-9.487632847699615, 9.556230678972357]}
        float64/values/negative: {failing: 8/2048, ulp: inf, at: [9.852094629905665, -9.589487936085874]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-a-wide: {failing: 74/2422, ulp: 1.64e+07, at: [1.3078518712461573e-08, 8.581313955939427e-36]}
        float32/gradients/forward-b-wide: {failing: 74/2422, ulp: 1.64e+07, at: [8.550312301337967e-36, 50581.57421875]}
        float32/gradients/reverse-a-wide: {failing: 3/2422, ulp: 1.19e+07, at: [0.011393987573683262, 1.7404834058972547e-15]}
        float32/gradients/reverse-b-wide: {failing: 1/2422, ulp: 1.09e+07, at: [3.701072412719488e-17, 1.599676489830017]}
        float64/gradients/forward-a-wide: {failing: 93/2471, ulp: 8.94e+15, at: [1.567861819967005e-130, 1.99594077423199e-216]}
        float64/gradients/forward-b-wide: {failing: 83/2471, ulp: 9e+15, at: [4.7455220934408306e-144, 2.722818326101645e-89]}
        float64/gradients/reverse-a-wide: {failing: 2/2471, ulp: 7.84e+15, at: [1.0015902230597043e-05, 5.051215886192801e-105]}
        float64/gradients/reverse-b-wide: {failing: 6/2471, ulp: 9e+15, at: [1.623852021402507e-107, 0.054299648393686534]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 4/361, ulp: inf, at: [5.960464477539063e-08, inf]}
        float16/values/binades: {failing: 4/2048, ulp: 10.8, at: [2.2351741790771484e-05, 5.358457565307617e-05]}
        float16/values/positive: {failing: 3/2048, ulp: 11.4, at: [3.361701965332031e-05, 4.118680953979492e-05]}
  betainc:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 2/256, ulp: 6.16, at: [0.00070953369140625, 4186940278571008.0, 3.442599775592184e-33]}
        bfloat16/values/tiny-parameters: {failing: 1/512, ulp: 10.4, at: [9.379164112033322e-13, 3.144186300207963e-17, 0.94921875]}
        float16/edges/specials: {failing: 3/6859, ulp: 55.1, at: [1.0, 65504.0, 5.960464477539063e-08]}
        float16/values/binades: {failing: 4/256, ulp: 80.9, at: [1.21875, 50656.0, 3.5762786865234375e-06]}
        float16/values/tiny-parameters: {failing: 19/512, ulp: 97.3, at: [0.01290130615234375, 9.5367431640625e-07, 0.8076171875]}
        float32/edges/specials: {failing: 3/6859, ulp: 104, at: [1.1754943508222875e-38, 1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/values/binades: {failing: 44/256, ulp: 714000, at: [0.0008379531791433692, 4.16884751742801e+22, 5.662611826916364e-26]}
        float32/values/everyday: {failing: 1174/6144, ulp: 2620, at: [5.877691268920898, 0.05468982830643654, 0.8708285689353943]}
        float32/values/large: {failing: 71/1024, ulp: 195000, at: [277.6104736328125, 7342.93798828125, 0.026824310421943665]}
        float32/values/large-a: {failing: 4/256, ulp: 1.01e+06, at: [8627.5615234375, 0.3431735336780548, 0.9998977780342102]}
        float32/values/large-b: {failing: 351/1024, ulp: 1.53e+06, at: [1.8637937307357788, 369959168.0, 1.0288977669858923e-08]}
        float32/values/lower-tail: {failing: 39/2048, ulp: 398, at: [0.2925565242767334, 48.25027084350586, 1.330838922137395e-13]}
        float32/values/near-one: {failing: 8/2048, ulp: 2580, at: [37.13530349731445, 0.08266894519329071, 0.973935067653656]}
        float32/values/outside: {failing: 2/512, ulp: 61.9, at: [1.471523642539978, 1.2586891651153564, 0.5511934757232666]}
        float32/values/ridge: {failing: 147/256, ulp: 1.25e+06, at: [48282.69921875, 48268.9296875, 0.5000147819519043]}
        float32/values/skew-ridge: {failing: 184/256, ulp: 1.38e+06, at: [16705.009765625, 150278.1875, 0.09998936951160431]}
        float32/values/small: {failing: 1221/2048, ulp: 5140, at: [1.3975811004638672, 0.01143067330121994, 0.793397068977356]}
        float32/values/tiny-parameters: {failing: 218/512, ulp: 1.01e+06, at: [7.121623603334459e-12, 1.769289302367479e-16, 0.502801239490509]}
        float64/edges/specials: {failing: 12/6859, ulp: 248, at: [2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/values/binades: {failing: 148/256, ulp: 4.42e+08, at: [6.721137967828542e-10, 4.779700939005992e+31, 5.299382770311514e-106]}
        float64/values/everyday: {failing: 2188/6144, ulp: 9420, at: [8.266892809298506, 0.052047715794689205, 0.9071810189954186]}
        float64/values/large: {failing: 80/1024, ulp: 150000, at: [4784.334037049294, 3139.7992232045262, 0.5201103910124304]}
        float64/values/large-a: {failing: 27/256, ulp: 1.08e+10, at: [564537831.8972842, 1.0430414354987472, 0.999999998682326]}
        float64/values/large-b: {failing: 656/1024, ulp: 4.51e+13, at: [0.26539108344339024, 749210384692.4025, 1.4869607868103628e-12]}
        float64/values/lower-tail: {failing: 4/2048, ulp: 189, at: [0.3736483236388029, 36.53875011812533, 0.0002028773422230148]}
        float64/values/near-one: {failing: 10/2048, ulp: 2160, at: [19.83845723620747, 0.07804899980117627, 0.9734726403649571]}
        float64/values/outside: {failing: 15/512, ulp: 233, at: [1.6131322431201625, 0.7124618512225918, 0.7094683588114292]}
        float64/values/ridge: {failing: 191/256, ulp: 1.78e+07, at: [748032.3278024687, 747402.318956592, 0.5000074369267844]}
        float64/values/skew-ridge: {failing: 205/256, ulp: 2.54e+07, at: [78951.64110476203, 710364.1318297191, 0.09969511758284982]}
        float64/values/small: {failing: 1734/2048, ulp: 12800, at: [1.5113977634938256, 0.011238242084067783, 0.7827195082727855]}
        float64/values/tiny-parameters: {failing: 348/512, ulp: 5.64e+14, at: [2.623688566281635e-13, 1.0963015074961711e-25, 0.8092167308615269]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 11/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, 0.0]}
        bfloat16/values/binades: {failing: 2/256, ulp: 8.59e+10, at: [4.119968255444917e-17, 2.6808944825870323e-31, 0.609375]}
        bfloat16/values/tiny-parameters: {failing: 73/512, ulp: 7.27e+22, at: [0.021240234375, 2.8241220406912223e-28, 0.984375]}
        float32/edges/specials: {failing: 11/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, 0.0]}
        float32/values/binades: {failing: 4/256, ulp: 1.12e+07, at: [0.0812697485089302, 3307813.25, 1.3341229513049684e-22]}
        float32/values/large-a: {failing: 18/256, ulp: 3.23e+21, at: [133731152.0, 0.2763668894767761, 0.9999999403953552]}
        float32/values/large-b: {failing: 241/1024, ulp: 5.34e+52, at: [8.209900856018066, 95382256.0, 1.3319462199845589e-09]}
        float32/values/ridge: {failing: 26/256, ulp: 8.09e+07, at: [784278.4375, 784214.5, 0.49987515807151794]}
        float32/values/skew-ridge: {failing: 27/256, ulp: 8.2e+06, at: [91145.3203125, 820348.1875, 0.09990004450082779]}
        float32/values/tiny-parameters: {failing: 88/512, ulp: 6.05e+25, at: [2.872854111046763e-06, 1.6153805117022548e-30, 0.5790277719497681]}
        float64/edges/specials: {failing: 11/6859, ulp: inf, at: [2.2250738585072014e-308, 1.0, 0.0]}
        float64/values/tiny-parameters: {failing: 38/512, ulp: 4.68e+30, at: [0.03485915182398268, 1.4503718880925445e-30, 0.6233000774225567]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 53/6859, ulp: inf, at: [3.3895313892515355e+38, 1.0, 1.0]}
        bfloat16/values/binades: {failing: 41/256, ulp: inf, at: [0.00012111663818359375, 8.531619134090668e+19, 0.2734375]}
        float32/edges/specials: {failing: 53/6859, ulp: inf, at: [3.4028234663852886e+38, 1.0, 1.0]}
        float32/values/binades: {failing: 36/256, ulp: inf, at: [20757.376953125, 5.87015424418926e+23, 1.5842357470319257e-06]}
        float32/values/huge-a: {failing: 16/256, ulp: inf, at: [6.483828728420757e+36, 0.9375393986701965, 0.9996076822280884]}
        float64/edges/specials: {failing: 53/6859, ulp: inf, at: [1.7976931348623157e+308, 1.0, 1.0]}
        float64/values/binades: {failing: 45/256, ulp: inf, at: [1.0581933121969854e-53, 1.9022452963224645e+172, 2.1162251546572878e-42]}
        float64/values/huge-a: {failing: 2/256, ulp: inf, at: [4.1282109923738703e+306, 0.40698896432735016, 0.9999999999989065]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/values/large-a: {failing: 1/256, ulp: inf, at: [46377892.0, 2.1362056732177734, 0.999999463558197]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 5/6859, ulp: 226, at: [0.5, 1.1754943508222875e-38, 0.5]}
        bfloat16/values/binades: {failing: 1/256, ulp: 191, at: [5.25, 2.115620184325601e+25, 9.855081516745056e-26]}
        float32/edges/specials: {failing: 5/6859, ulp: 1.48e+07, at: [0.5, 1.1754943508222875e-38, 0.5]}
        float32/values/large-b: {failing: 30/1024, ulp: 1.67e+07, at: [5.979861736297607, 187439696.0, 1.0725110036191587e-11]}
        float64/edges/specials: {failing: 5/6859, ulp: 7.94e+15, at: [0.5, 2.2250738585072014e-308, 0.5]}
        float64/values/skew-ridge: {failing: 1/256, ulp: 6.47e+15, at: [22695.19521048527, 204100.19291808293, 0.07808942009947867]}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 15/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, -9.183549615799121e-41]}
        bfloat16/values/binades: {failing: 1/256, ulp: inf, at: [7.37257477290143e-18, 6.770755103529415e+36, 9.183549615799121e-41]}
        float16/values/binades: {failing: 1/256, ulp: 9.1, at: [0.07635498046875, 4.172325134277344e-07, 0.671875]}
        float16/values/tiny-parameters: {failing: 12/512, ulp: 102, at: [0.03424072265625, 1.1920928955078125e-07, 0.87353515625]}
        float32/edges/specials: {failing: 15/6859, ulp: inf, at: [1.1754943508222875e-38, 1.0, -1.401298464324817e-45]}
        float64/edges/specials: {failing: 15/6859, ulp: inf, at: [2.2250738585072014e-308, 1.0, -5e-324]}
  betaln:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: 2.5, at: [3.3895313892515355e+38, -0.5]}
        bfloat16/values/binades: {failing: 24/2048, ulp: 16.2, at: [9.317231911677486e+31, 1.9509935019137593e+30]}
        bfloat16/values/everyday: {failing: 234/8192, ulp: 21.5, at: [0.57421875, 3.5]}
        bfloat16/values/large: {failing: 279/2048, ulp: 6.16, at: [59.0, 107.0]}
        bfloat16/values/near-poles: {failing: 6/1024, ulp: 14.2, at: [-18.25, 0.98046875]}
        bfloat16/values/negative: {failing: 34/2048, ulp: 16.4, at: [0.32421875, 6.5625]}
        bfloat16/values/positive: {failing: 100/2048, ulp: 17.7, at: [2.284610617755324e+35, 1.8984335389017964e+34]}
        float16/values/binades: {failing: 109/2048, ulp: 168, at: [-975.5, 4.172325134277344e-07]}
        float16/values/everyday: {failing: 290/8192, ulp: 97.4, at: [6.125, 0.43896484375]}
        float16/values/large: {failing: 292/2048, ulp: 10.7, at: [2526.0, 2772.0]}
        float16/values/large-a: {failing: 4/2048, ulp: 2.87, at: [80.1875, 8.3203125]}
        float16/values/large-b: {failing: 2/2048, ulp: 2.29, at: [0.06671142578125, 49376.0]}
        float16/values/near-poles: {failing: 7/1024, ulp: 16, at: [-18.8125, 1.0478515625]}
        float16/values/negative: {failing: 32/2048, ulp: 41.7, at: [1.0224609375, -18.203125]}
        float16/values/positive: {failing: 28/2048, ulp: 6.3, at: [4744.0, 3910.0]}
        float32/edges/specials: {failing: 10/361, ulp: 132000, at: [3.4028234663852886e+38, -0.5]}
        float32/gradients/forward-a-wide: {failing: 11/2078, ulp: 1.41e+06, at: [2.4628020608816942e-17, 1.273153658988864e-23]}
        float32/gradients/forward-b-wide: {failing: 5/2078, ulp: 979000, at: [-1.2655885990281198e-20, -9.305539533919528e-15]}
        float32/gradients/reverse-a-wide: {failing: 1/2078, ulp: 560000, at: [-10.313491821289062, 11.03425121307373]}
        float32/gradients/reverse-b-wide: {failing: 1/2078, ulp: 212000, at: [-24.83357048034668, 25.68350601196289]}
        float32/gradients/second-a-wide: {failing: 1/2078, ulp: 175000, at: [15.56812572479248, -14.495079040527344]}
        float32/gradients/second-b-wide: {failing: 1/2078, ulp: 342000, at: [-28.37085723876953, 29.424142837524414]}
        float32/values/before-overflow: {failing: 152/512, ulp: 118, at: [2.0978276497126643e+35, 2.5981326985975836e+35]}
        float32/values/binades: {failing: 46/2048, ulp: 949000, at: [6.186787627343593e-12, -7059509.5]}
        float32/values/everyday: {failing: 47/8192, ulp: 762, at: [0.4243699908256531, 6.806238651275635]}
        float32/values/near-poles: {failing: 1/1024, ulp: 39.2, at: [-20.298154830932617, 1.0071218013763428]}
        float32/values/negative: {failing: 28/2048, ulp: 1.26e+06, at: [18.155122756958008, -17.40868377685547]}
        float32/values/positive: {failing: 16/2048, ulp: 7770, at: [0.003701502922922373, 2.9040480835568485e+36]}
        float64/edges/specials: {failing: 10/361, ulp: 8.8e+12, at: [1.7976931348623157e+308, 0.5]}
        float64/gradients/forward-a-core: {failing: 56/512, ulp: 1.89e+10, at: [8.666989023898754, 0.4777473368027864]}
        float64/gradients/forward-a-wide: {failing: 66/2217, ulp: 5.61e+14, at: [1.9114932937406473e-174, 5.017780900051727e-190]}
        float64/gradients/forward-b-core: {failing: 58/512, ulp: 2.43e+10, at: [0.12674719511411567, 8.598574728527437]}
        float64/gradients/forward-b-wide: {failing: 67/2217, ulp: 2.35e+12, at: [-11.046530595805262, 12.09909146738849]}
        float64/gradients/reverse-a-core: {failing: 56/512, ulp: 1.89e+10, at: [8.666989023898754, 0.4777473368027864]}
        float64/gradients/reverse-a-wide: {failing: 64/2217, ulp: 9.94e+11, at: [-14.550496427562202, 15.947503944853004]}
        float64/gradients/reverse-b-core: {failing: 58/512, ulp: 2.43e+10, at: [0.12674719511411567, 8.598574728527437]}
        float64/gradients/reverse-b-wide: {failing: 66/2217, ulp: 2.35e+12, at: [-11.046530595805262, 12.09909146738849]}
        float64/gradients/second-a-core: {failing: 68/512, ulp: 3.56e+11, at: [-5.774923626832658, -2.317616355378897]}
        float64/gradients/second-a-wide: {failing: 77/2217, ulp: 7.66e+13, at: [-5.227563063014983, -3.0507258460112006]}
        float64/gradients/second-b-core: {failing: 69/512, ulp: 1.01e+14, at: [-5.508976530222572, -3.046017646321359]}
        float64/gradients/second-b-wide: {failing: 95/2217, ulp: 7.91e+14, at: [-6.002185178261597, -2.1975435091679065]}
        float64/values/before-overflow: {failing: 244/512, ulp: 1220, at: [1.177216455776265e+304, 1.1832867980196727e+304]}
        float64/values/binades: {failing: 27/2048, ulp: 8.44e+13, at: [-1.441061819998733e-144, -2146410591618997.2]}
        float64/values/everyday: {failing: 3810/8192, ulp: 3.89e+11, at: [0.3758095289912107, 10.252118384027805]}
        float64/values/large: {failing: 801/2048, ulp: 3.19e+07, at: [10.744518292472023, 15.01848866275545]}
        float64/values/large-a: {failing: 118/2048, ulp: 1.87e+06, at: [52.16746059648861, 0.5720031262528571]}
        float64/values/large-b: {failing: 126/2048, ulp: 1.67e+07, at: [0.273664740079301, 50.41867649100052]}
        float64/values/negative: {failing: 947/2048, ulp: 7.14e+14, at: [-15.439403106630454, 16.177924565356022]}
        float64/values/positive: {failing: 16/2048, ulp: 8.95e+06, at: [1.4232577864461605e+304, 3.179133334489973e-08]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/2048, ulp: 27.7, at: [1.7366813223126743e+32, 1.1852533112133945e+32]}
        bfloat16/values/everyday: {failing: 36/8192, ulp: 1320, at: [0.427734375, 5.8125]}
        bfloat16/values/negative: {failing: 18/2048, ulp: 4.33e+07, at: [20.875, -20.75]}
        bfloat16/values/positive: {failing: 7/2048, ulp: 54.2, at: [2.8179633510640217e+38, 0.038818359375]}
        float16/values/binades: {failing: 12/2048, ulp: 757, at: [0.048431396484375, -491.25]}
        float16/values/everyday: {failing: 5/8192, ulp: 246, at: [0.427978515625, 6.16015625]}
        float32/gradients/forward-a-wide: {failing: 174/2078, ulp: 7.45e+37, at: [-0.5, 2.0]}
        float32/gradients/forward-b-wide: {failing: 175/2078, ulp: 7.45e+37, at: [2.0, -0.5]}
        float32/gradients/reverse-a-wide: {failing: 158/2078, ulp: 7.45e+37, at: [-0.5, 2.0]}
        float32/gradients/reverse-b-wide: {failing: 163/2078, ulp: 7.45e+37, at: [2.0, -0.5]}
        float32/gradients/second-a-core: {failing: 2/512, ulp: 6.61e+26, at: [-7.854987144470215, -2.3680691719055176]}
        float32/gradients/second-a-wide: {failing: 350/2078, ulp: 5.23e+27, at: [-9.79464340209961, 21.02971649169922]}
        float32/gradients/second-b-core: {failing: 3/512, ulp: 1.33e+27, at: [-7.854987144470215, -2.3680691719055176]}
        float32/gradients/second-b-wide: {failing: 427/2078, ulp: 1.49e+34, at: [22.035839080810547, -9.892767906188965]}
        float32/values/negative: {failing: 12/2048, ulp: 9.84e+23, at: [-18.613903045654297, 18.627716064453125]}
        float64/gradients/forward-a-wide: {failing: 190/2217, ulp: 2.95e+307, at: [-0.5, 2.0]}
        float64/gradients/forward-b-wide: {failing: 191/2217, ulp: 2.95e+307, at: [2.0, -0.5]}
        float64/gradients/reverse-a-wide: {failing: 176/2217, ulp: 2.95e+307, at: [-0.5, 2.0]}
        float64/gradients/reverse-b-wide: {failing: 175/2217, ulp: 2.95e+307, at: [2.0, -0.5]}
        float64/gradients/second-a-core: {failing: 8/512, ulp: 7.16e+50, at: [-3.2314066191413593, -6.817360720131649]}
        float64/gradients/second-a-wide: {failing: 325/2217, ulp: 5.56e+284, at: [-9.999999999996644, -1.973406953041921]}
        float64/gradients/second-b-core: {failing: 7/512, ulp: 7.16e+50, at: [-3.2314066191413593, -6.817360720131649]}
        float64/gradients/second-b-wide: {failing: 386/2217, ulp: 8.35e+82, at: [-12.000000002595533, 1.998018076485736]}
        float64/values/negative: {failing: 17/2048, ulp: 3.98e+22, at: [25.45293460787599, -25.33110341482535]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        bfloat16/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        bfloat16/values/binades: {failing: 491/2048, ulp: inf, at: [-1.46875, -178.0]}
        bfloat16/values/near-poles: {failing: 14/1024, ulp: inf, at: [-20.0, 1.0078125]}
        bfloat16/values/negative: {failing: 273/2048, ulp: inf, at: [-1.03125, -24.0]}
        float16/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        float16/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float16/values/binades: {failing: 205/2048, ulp: inf, at: [10.1328125, -19.0]}
        float16/values/large: {failing: 1/2048, ulp: inf, at: [8520.0, 9112.0]}
        float16/values/near-poles: {failing: 1/1024, ulp: inf, at: [-20.0, 4.99609375]}
        float16/values/negative: {failing: 369/2048, ulp: inf, at: [-6.62890625, 8.1015625]}
        float16/values/positive: {failing: 10/2048, ulp: inf, at: [13288.0, 10072.0]}
        float32/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float32/gradients/forward-a-wide: {failing: 35/2078, ulp: inf, at: [-13.125266075134277, 8.736790657043457]}
        float32/gradients/forward-b-wide: {failing: 35/2078, ulp: inf, at: [-13.125266075134277, 8.736790657043457]}
        float32/gradients/reverse-a-core: {failing: 112/512, ulp: inf, at: [1.2098039388656616, -1.705475926399231]}
        float32/gradients/reverse-a-wide: {failing: 548/2078, ulp: inf, at: [-1.9999994039535522, 1.8651971817016602]}
        float32/gradients/reverse-b-core: {failing: 112/512, ulp: inf, at: [1.2098039388656616, -1.705475926399231]}
        float32/gradients/reverse-b-wide: {failing: 548/2078, ulp: inf, at: [-1.9999994039535522, 1.8651971817016602]}
        float32/gradients/second-a-wide: {failing: 318/2078, ulp: inf, at: [-1.0300549268722534, 1.0300548076629639]}
        float32/gradients/second-b-wide: {failing: 341/2078, ulp: inf, at: [-1.0300549268722534, 1.0300548076629639]}
        float32/values/before-overflow: {failing: 165/512, ulp: inf, at: [4.382500738874131e+36, 4.093873810485266e+36]}
        float32/values/binades: {failing: 424/2048, ulp: inf, at: [37.05104446411133, -80.67342376708984]}
        float32/values/negative: {failing: 283/2048, ulp: inf, at: [-10.96905517578125, 8.928274154663086]}
        float64/edges/specials: {failing: 38/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 3/12, ulp: inf, at: [inf, 0.5]}
        float64/gradients/forward-a-wide: {failing: 38/2217, ulp: inf, at: [8.798290518980282, -12.177901019990543]}
        float64/gradients/forward-b-wide: {failing: 38/2217, ulp: inf, at: [8.798290518980282, -12.177901019990543]}
        float64/gradients/reverse-a-core: {failing: 129/512, ulp: inf, at: [-1.5185990032038719, 1.1591269558513855]}
        float64/gradients/reverse-a-wide: {failing: 603/2217, ulp: inf, at: [1.1058366907554005, -1.161651413457047]}
        float64/gradients/reverse-b-core: {failing: 129/512, ulp: inf, at: [-1.5185990032038719, 1.1591269558513855]}
        float64/gradients/reverse-b-wide: {failing: 603/2217, ulp: inf, at: [1.1058366907554005, -1.161651413457047]}
        float64/gradients/second-a-wide: {failing: 271/2217, ulp: inf, at: [-9.99999999999999, 2.402925051590481]}
        float64/gradients/second-b-wide: {failing: 258/2217, ulp: inf, at: [-9.99999999999999, 2.402925051590481]}
        float64/values/before-overflow: {failing: 226/512, ulp: inf, at: [2.6041033252338884e+305, 2.7075152664307657e+305]}
        float64/values/binades: {failing: 463/2048, ulp: inf, at: [-1.6522354966344466e-17, -5.722070699546563e+25]}
        float64/values/negative: {failing: 270/2048, ulp: inf, at: [-11.012359208543842, 9.474315967461571]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/near-poles: {failing: 38/1024, ulp: inf, at: [-3.0625, -1.9453125]}
        bfloat16/values/negative: {failing: 107/2048, ulp: inf, at: [1.9453125, -6.9375]}
        float16/values/binades: {failing: 8/2048, ulp: inf, at: [-103.875, 1.8837890625]}
        float16/values/large: {failing: 5/2048, ulp: inf, at: [7160.0, 8188.0]}
        float16/values/near-poles: {failing: 8/1024, ulp: inf, at: [-2.923828125, -2.07421875]}
        float16/values/negative: {failing: 36/2048, ulp: inf, at: [13.0390625, -9.9609375]}
        float16/values/positive: {failing: 3/2048, ulp: inf, at: [7440.0, 26112.0]}
        float32/values/before-overflow: {failing: 3/512, ulp: inf, at: [3.952444251406353e+36, 6.180567914737797e+37]}
        float32/values/negative: {failing: 2/2048, ulp: inf, at: [-15.048033714294434, 15.049627304077148]}
        float64/values/before-overflow: {failing: 1/512, ulp: inf, at: [7.167768060700747e+307, 2.5561519534541695e+305]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-a-wide: {failing: 24/2078, ulp: 1.67e+07, at: [-5.842442582417097e-20, -6.070860793324538e-31]}
        float32/gradients/forward-b-wide: {failing: 41/2078, ulp: 1.59e+07, at: [9.818185539112435e-18, 4.976848125457764]}
        float32/gradients/reverse-a-wide: {failing: 6/2078, ulp: 1.61e+07, at: [0.023705776780843735, 3.17922293091993e-19]}
        float32/gradients/reverse-b-wide: {failing: 10/2078, ulp: 1.59e+07, at: [9.818185539112435e-18, 4.976848125457764]}
        float32/gradients/second-a-wide: {failing: 31/2078, ulp: 1.65e+07, at: [3.177397342025965e+21, 5214667538432.0]}
        float32/gradients/second-b-wide: {failing: 37/2078, ulp: 1.68e+07, at: [8.3689846414056425e+37, 1.248751019166061e+35]}
        float64/gradients/forward-a-wide: {failing: 57/2217, ulp: 8.79e+15, at: [2.922752414169228e-166, 5.933449171488304e-236]}
        float64/gradients/forward-b-wide: {failing: 63/2217, ulp: 8.9e+15, at: [-1.1737365846445035e-175, -9.246532703643868e-135]}
        float64/gradients/reverse-a-wide: {failing: 9/2217, ulp: 8.19e+15, at: [3.0869503367065707e-30, 7.990146673908843e-282]}
        float64/gradients/reverse-b-wide: {failing: 9/2217, ulp: 8.42e+15, at: [1.2741099146745555e-84, 4.426851403991793e-16]}
        float64/gradients/second-a-wide: {failing: 34/2217, ulp: 8.89e+15, at: [3.3363394879320156e+304, 1.6429845067635106e+308]}
        float64/gradients/second-b-wide: {failing: 30/2217, ulp: 8.7e+15, at: [3.5332124868874166e+307, 3.408168084289268e+304]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 20/361, ulp: inf, at: [5.960464477539063e-08, -1.0]}
        float16/values/binades: {failing: 101/2048, ulp: inf, at: [-6.031990051269531e-05, -203.0]}
  categorical:
    bad-fit:
      seen: jax 0.10.2
      cells:
        bfloat16/distribution/classes-1000: {failing: 136/3072, ulp: 0, at: []}
        bfloat16/distribution/classes-1000-one-per-row: {failing: 29/128, ulp: 0, at: []}
        bfloat16/distribution/classes-50000: {failing: 31/64, ulp: 0, at: []}
        bfloat16/distribution/extreme: {failing: 225/63000, ulp: 0, at: [[-1000.0, -1000.0, -1004.0, -inf, -2000.0]]}
        float16/distribution/classes-1000: {failing: 29/3072, ulp: 0, at: []}
        float16/distribution/classes-50000: {failing: 28/64, ulp: 0, at: []}
        float16/distribution/extreme: {failing: 39/63000, ulp: 0, at: [[-1000.0, -1000.0, -1004.0, -inf, -2000.0]]}
  cbrt:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/binades: {failing: 112/12288, ulp: 3.01, at: [-3.4301569629015123e+279]}
        float64/values/dense: {failing: 191/16384, ulp: 3.08, at: [-1542.1867937757302]}
        float64/values/everyday: {failing: 23/4096, ulp: 2.56, at: [-5.554070295955571]}
        float64/values/near-cubes: {failing: 9/2048, ulp: 2.71, at: [26.999999999999908]}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 206, at: [9.183549615799121e-41]}
        bfloat16/values/exhaustive: {failing: 254/65280, ulp: 256, at: [1.1663108012064884e-38]}
        bfloat16/values/near-cubes: {failing: 104/2048, ulp: 256, at: [1.1663108012064884e-38]}
        float32/edges/specials: {failing: 2/19, ulp: 1.59e+07, at: [1.401298464324817e-45]}
        float32/values/binades: {failing: 1021/12288, ulp: 2.06e+07, at: [4.203895392974451e-45]}
        float32/values/near-cubes: {failing: 132/2048, ulp: 1.69e+07, at: [1.1754942106924411e-38]}
  cos:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 7.96, at: [5.319372648326541e+255]}
  cosh:
    inaccurate:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        float32/values/overflow: {failing: 26/512, ulp: 19.9, at: [89.41598510742188]}
  dawsn:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 40/784, ulp: 983000, at: [1972.4130859375]}
        float32/gradients/reverse-x-wide: {failing: 40/784, ulp: 983000, at: [1972.4130859375]}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 3.44e+14, at: [-18747709.270663507]}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 3.44e+14, at: [-18747709.270663507]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 102/784, ulp: 5.36e+44, at: [6.830978141184818e+37]}
        float32/gradients/reverse-x-wide: {failing: 102/784, ulp: 5.36e+44, at: [6.830978141184818e+37]}
        float64/gradients/forward-x-wide: {failing: 113/784, ulp: 1e+308, at: [2.9068187764355395e+307]}
        float64/gradients/reverse-x-wide: {failing: 113/784, ulp: 1e+308, at: [2.9068187764355395e+307]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 30/784, ulp: inf, at: [2.010210709523905e+38]}
        float32/gradients/reverse-x-wide: {failing: 30/784, ulp: inf, at: [2.010210709523905e+38]}
        float64/gradients/forward-x-wide: {failing: 34/784, ulp: inf, at: [1.2291142615557988e+308]}
        float64/gradients/reverse-x-wide: {failing: 34/784, ulp: inf, at: [1.2291142615557988e+308]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 43/784, ulp: 1.67e+07, at: [-3738046720.0]}
        float32/gradients/reverse-x-wide: {failing: 43/784, ulp: 1.67e+07, at: [-3738046720.0]}
        float64/gradients/forward-x-wide: {failing: 49/784, ulp: 8.97e+15, at: [10546930591.31796]}
        float64/gradients/reverse-x-wide: {failing: 49/784, ulp: 8.97e+15, at: [10546930591.31796]}
  digamma:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-core: {failing: 1/512, ulp: 1.31e+06, at: [-8.422598838806152]}
        float32/gradients/reverse-x-core: {failing: 1/512, ulp: 1.31e+06, at: [-8.422598838806152]}
        float32/gradients/second-x-core: {failing: 1/512, ulp: 384000, at: [-8.302970886230469]}
        float32/values/above-the-zero: {failing: 2/2048, ulp: 22.8, at: [2.1105759143829346]}
        float64/gradients/forward-x-core: {failing: 11/512, ulp: 6.79e+14, at: [-8.420538198737134]}
        float64/gradients/forward-x-wide: {failing: 2/1726, ulp: 2.51e+13, at: [-8.249344300227827]}
        float64/gradients/reverse-x-core: {failing: 11/512, ulp: 6.79e+14, at: [-8.420538198737134]}
        float64/gradients/reverse-x-wide: {failing: 2/1726, ulp: 2.51e+13, at: [-8.249344300227827]}
        float64/gradients/second-x-core: {failing: 9/512, ulp: 2.69e+14, at: [-8.320087219023407]}
        float64/gradients/second-x-wide: {failing: 2/1726, ulp: 4.54e+13, at: [-8.249344300227827]}
        float64/values/above-the-zero: {failing: 5/2048, ulp: 25.3, at: [2.0357430632183795]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-core: {failing: 20/512, ulp: 9.6e+39, at: [-9.938922882080078]}
        float32/gradients/forward-x-wide: {failing: 99/1707, ulp: 4.72e+12, at: [-10.81949234008789]}
        float32/gradients/reverse-x-core: {failing: 20/512, ulp: 9.6e+39, at: [-9.938922882080078]}
        float32/gradients/reverse-x-wide: {failing: 99/1707, ulp: 4.72e+12, at: [-10.81949234008789]}
        float32/gradients/second-x-core: {failing: 21/512, ulp: 1.23e+41, at: [-9.938922882080078]}
        float32/gradients/second-x-wide: {failing: 49/1707, ulp: 1.81e+13, at: [-10.81949234008789]}
        float64/gradients/forward-x-core: {failing: 20/512, ulp: 8.79e+55, at: [-9.970315995801462]}
        float64/gradients/forward-x-wide: {failing: 250/1726, ulp: 1.6e+231, at: [-10.000000000704729]}
        float64/gradients/reverse-x-core: {failing: 20/512, ulp: 8.79e+55, at: [-9.970315995801462]}
        float64/gradients/reverse-x-wide: {failing: 250/1726, ulp: 1.6e+231, at: [-10.000000000704729]}
        float64/gradients/second-x-core: {failing: 21/512, ulp: 1.16e+57, at: [-9.970315995801462]}
        float64/gradients/second-x-wide: {failing: 245/1726, ulp: 2.65e+232, at: [-10.000000000704729]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1707, ulp: inf, at: [-10.00001049041748]}
        float32/gradients/reverse-x-wide: {failing: 3/1707, ulp: inf, at: [-10.00001049041748]}
        float32/gradients/second-x-wide: {failing: 3/1707, ulp: inf, at: [-10.00001049041748]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21]}
        float32/gradients/reverse-x-wide: {failing: 27/1707, ulp: 1.61e+07, at: [1.8540292282219338e+21]}
        float32/gradients/second-x-wide: {failing: 9/1707, ulp: 1.47e+07, at: [1.0688650088944763e+18]}
        float64/gradients/forward-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177]}
        float64/gradients/reverse-x-wide: {failing: 31/1726, ulp: 8.71e+15, at: [1.5719564467242582e+177]}
        float64/gradients/second-x-wide: {failing: 10/1726, ulp: 8.28e+15, at: [5.805031287522243e+133]}
  divide:
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 14/1466, ulp: inf, at: [-1.2461183196421644e-08, -4.469698005885757e-22]}
        float32/gradients/reverse-y-wide: {failing: 14/1466, ulp: inf, at: [-1.2461183196421644e-08, -4.469698005885757e-22]}
        float64/gradients/forward-y-wide: {failing: 16/1474, ulp: inf, at: [-1.1054484785935669e-61, 3.0639780136218095e-166]}
        float64/gradients/reverse-y-wide: {failing: 16/1474, ulp: inf, at: [-1.1054484785935669e-61, 3.0639780136218095e-166]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 77/1466, ulp: 1.67e+07, at: [-7.160659582207854e+37, -4.243876490573523e+36]}
        float32/gradients/reverse-y-wide: {failing: 78/1466, ulp: 1.67e+07, at: [-7.160659582207854e+37, -4.243876490573523e+36]}
        float64/gradients/forward-y-wide: {failing: 78/1474, ulp: 8.9e+15, at: [2.783584491939346e+307, -5.448776678473602e+306]}
        float64/gradients/reverse-y-wide: {failing: 78/1474, ulp: 8.9e+15, at: [2.783584491939346e+307, -5.448776678473602e+306]}
  elu:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/782, ulp: 379000, at: [-14.194758415222168]}
        float32/gradients/reverse-x-wide: {failing: 1/782, ulp: 379000, at: [-14.194758415222168]}
        float32/gradients/second-x-wide: {failing: 1/782, ulp: 379000, at: [-14.194758415222168]}
        float64/gradients/forward-x-wide: {failing: 3/782, ulp: 8.12e+13, at: [-33.11554981915636]}
        float64/gradients/reverse-x-wide: {failing: 3/782, ulp: 8.12e+13, at: [-33.11554981915636]}
        float64/gradients/second-x-wide: {failing: 3/782, ulp: 8.12e+13, at: [-33.11554981915636]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/782, ulp: 2.1e+06, at: [-16.481647491455078]}
        float32/gradients/reverse-x-wide: {failing: 1/782, ulp: 2.1e+06, at: [-16.481647491455078]}
        float32/gradients/second-x-wide: {failing: 1/782, ulp: 2.1e+06, at: [-16.481647491455078]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 11/782, ulp: 1.62e+07, at: [-60.747745513916016]}
        float32/gradients/reverse-x-wide: {failing: 11/782, ulp: 1.62e+07, at: [-60.747745513916016]}
        float32/gradients/second-x-wide: {failing: 11/782, ulp: 1.62e+07, at: [-60.747745513916016]}
        float64/gradients/forward-x-wide: {failing: 20/782, ulp: 8.97e+15, at: [-614.5384485109302]}
        float64/gradients/reverse-x-wide: {failing: 20/782, ulp: 8.97e+15, at: [-614.5384485109302]}
        float64/gradients/second-x-wide: {failing: 20/782, ulp: 8.97e+15, at: [-614.5384485109302]}
  erf:
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 1/528, ulp: inf, at: [2.8716452102101986e+38]}
  erfc:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/binades: {failing: 6/12288, ulp: 38.9, at: [9.139167785644531]}
        float32/values/dense: {failing: 72/16384, ulp: 55.8, at: [8.890339851379395]}
        float32/values/tail: {failing: 542/2048, ulp: 59.7, at: [8.813637733459473]}
        float32/values/underflow: {failing: 225/2048, ulp: 59.8, at: [9.160483360290527]}
        float64/values/binades: {failing: 6/12288, ulp: 170, at: [23.33310892724373]}
        float64/values/dense: {failing: 471/16384, ulp: 423, at: [25.64077940601008]}
        float64/values/tail: {failing: 1484/2048, ulp: 457, at: [24.12530450123968]}
        float64/values/underflow: {failing: 750/2048, ulp: 501, at: [26.228284266604323]}
  erfcx:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 36/1423, ulp: 1.22e+06, at: [1468.7674560546875]}
        float32/gradients/reverse-x-wide: {failing: 36/1423, ulp: 1.22e+06, at: [1468.7674560546875]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-core: {failing: 5/256, ulp: 1.81e+09, at: [9.414212226867676]}
        float32/gradients/forward-x-wide: {failing: 255/1423, ulp: 6.04e+44, at: [7.942816228476355e+37]}
        float32/gradients/reverse-x-core: {failing: 5/256, ulp: 1.81e+09, at: [9.414212226867676]}
        float32/gradients/reverse-x-wide: {failing: 255/1423, ulp: 6.04e+44, at: [7.942816228476355e+37]}
        float64/gradients/forward-x-wide: {failing: 164/1397, ulp: 1e+308, at: [3.344482564129505e+307]}
        float64/gradients/reverse-x-wide: {failing: 164/1397, ulp: 1e+308, at: [3.344482564129505e+307]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 30/1423, ulp: inf, at: [3.00811073827416e+38]}
        float32/gradients/reverse-x-wide: {failing: 30/1423, ulp: inf, at: [3.00811073827416e+38]}
        float64/gradients/forward-x-wide: {failing: 34/1397, ulp: inf, at: [1.0275871772731882e+308]}
        float64/gradients/reverse-x-wide: {failing: 34/1397, ulp: inf, at: [1.0275871772731882e+308]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 59/4096, ulp: 249, at: [9.25]}
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 249, at: [9.25]}
        float16/values/everyday: {failing: 71/4096, ulp: 2000, at: [9.1953125]}
        float16/values/exhaustive: {failing: 29/63488, ulp: 2000, at: [9.1953125]}
        float32/gradients/forward-x-wide: {failing: 2/1423, ulp: 1.35e+07, at: [72315782037504.0]}
        float32/gradients/reverse-x-wide: {failing: 2/1423, ulp: 1.35e+07, at: [72315782037504.0]}
        float32/values/binades: {failing: 1/12288, ulp: 1.61e+07, at: [9.375426292419434]}
        float32/values/dense: {failing: 10/8192, ulp: 1.64e+07, at: [9.211941719055176]}
        float32/values/everyday: {failing: 71/4096, ulp: 1.64e+07, at: [9.196873664855957]}
        float64/gradients/forward-x-wide: {failing: 17/1397, ulp: 9.01e+15, at: [2.7403738972693726e+65]}
        float64/gradients/reverse-x-wide: {failing: 17/1397, ulp: 9.01e+15, at: [2.7403738972693726e+65]}
        float64/values/dense: {failing: 2/8192, ulp: 6.11e+15, at: [26.598179325691223]}
  erfinv:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/near-the-ends: {failing: 137/2048, ulp: 64.7, at: [0.9998276233673096]}
        float32/values/tails: {failing: 541/4096, ulp: 64, at: [-0.9998294711112976]}
        float64/values/dense: {failing: 6/12288, ulp: 19.4, at: [0.6430675030487574]}
        float64/values/everyday: {failing: 10/4096, ulp: 20.9, at: [0.6432459461419286]}
        float64/values/near-the-ends: {failing: 598/2048, ulp: 491000, at: [-0.9999999926658474]}
        float64/values/tails: {failing: 2362/4096, ulp: 498000, at: [-0.9999999925702113]}
  exp:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/large: {failing: 1/2048, ulp: 4.53, at: [88.71292114257812]}
        float32/values/last-stretch: {failing: 6/2048, ulp: 5.05, at: [88.7184829711914]}
        float32/values/overflow: {failing: 161/512, ulp: 5.46, at: [88.72220611572266]}
  exp1:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 4.65, at: [1.0]}
        bfloat16/values/everyday: {failing: 122/4096, ulp: 5.56, at: [0.95703125]}
        bfloat16/values/exhaustive: {failing: 38/65280, ulp: 5.56, at: [0.95703125]}
        float16/edges/specials: {failing: 1/19, ulp: 2.81, at: [1.0]}
        float16/values/everyday: {failing: 167/4096, ulp: 6.49, at: [0.9765625]}
        float16/values/exhaustive: {failing: 356/63488, ulp: 8.92, at: [0.9501953125]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
        float16/values/everyday: {failing: 109/4096, ulp: inf, at: [1.095703125]}
        float16/values/exhaustive: {failing: 277/63488, ulp: inf, at: [1.001953125]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/6, ulp: inf, at: [inf]}
    hang:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 1/4096, ulp: inf, at: [0.002227783203125], length: 2, not_run: 63}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [3.34281206015088e-38], length: 2, not_run: 63239}
        float32/gradients/forward-x-wide: {failing: 1/646, ulp: inf, at: [1.7453491869215463e-38], length: 1024, not_run: 183}
        float32/gradients/reverse-x-wide: {failing: 1/646, ulp: inf, at: [1.7453491869215463e-38], length: 1024, not_run: 183}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [2.402087610665565e-38], length: 1024, not_run: 11519}
        float32/values/dense: {failing: 1/12288, ulp: inf, at: [1.9898470782209188e-05], length: 1024, not_run: 4031}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [2.2250738585072014e-308], length: 2}
        float64/gradients/forward-x-wide: {failing: 1/646, ulp: inf, at: [2.9348406079694524e-308], length: 2, not_run: 520}
        float64/gradients/reverse-x-wide: {failing: 1/646, ulp: inf, at: [2.9348406079694524e-308], length: 2, not_run: 520}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [5.869705571560468e-308], length: 2, not_run: 12287}
        float64/values/dense: {failing: 1/12288, ulp: inf, at: [2.8341350722043213e-05], length: 2, not_run: 7103}
  exp2:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 1330/4096, ulp: 7.76, at: [9.875]}
        bfloat16/values/exhaustive: {failing: 739/65280, ulp: 23.3, at: [-24.125]}
        float16/values/everyday: {failing: 1323/4096, ulp: 7.54, at: [7.98046875]}
        float16/values/exhaustive: {failing: 2406/63488, ulp: 13.8, at: [15.9609375]}
        float32/values/binades: {failing: 121/12288, ulp: 64.8, at: [-103.00812530517578]}
        float32/values/dense: {failing: 1506/16384, ulp: 60.1, at: [95.84725189208984]}
        float32/values/everyday: {failing: 119/4096, ulp: 4.63, at: [-6.001467704772949]}
        float32/values/integers: {failing: 1251/2048, ulp: 34, at: [104.0]}
        float32/values/large: {failing: 1379/2048, ulp: 63.9, at: [115.94115447998047]}
        float32/values/range-ends: {failing: 613/2048, ulp: 64.2, at: [127.99889373779297]}
        float64/values/binades: {failing: 33/12288, ulp: 221, at: [-779.2139751594603]}
        float64/values/dense: {failing: 3284/16384, ulp: 632, at: [971.9455056228397]}
        float64/values/everyday: {failing: 315/4096, ulp: 5.62, at: [9.98380501846788]}
        float64/values/integers: {failing: 1855/2048, ulp: 359, at: [994.0]}
        float64/values/large: {failing: 1889/2048, ulp: 703, at: [-992.0143864448557]}
        float64/values/range-ends: {failing: 659/2048, ulp: 725, at: [1023.9999999710973]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 268/65280, ulp: 101, at: [-117.5]}
  expi:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 4.65, at: [-1.0]}
        bfloat16/values/everyday: {failing: 8/4096, ulp: 4.8, at: [-0.94921875]}
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 5.56, at: [-0.95703125]}
        float16/edges/table: {failing: 1/37, ulp: 4.76, at: [-0.94775390625]}
        float16/values/everyday: {failing: 128/4096, ulp: 93.5, at: [8.1640625]}
        float16/values/exhaustive: {failing: 146/63488, ulp: 93.5, at: [8.1640625]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 5/19, ulp: inf, at: [0.0]}
        float16/edges/specials: {failing: 10/19, ulp: inf, at: [1.0]}
        float16/edges/table: {failing: 4/37, ulp: inf, at: [0.0]}
        float16/values/around-the-zero: {failing: 1024/1024, ulp: inf, at: [0.5]}
        float16/values/everyday: {failing: 636/4096, ulp: inf, at: [1.802734375]}
        float16/values/exhaustive: {failing: 28795/63488, ulp: inf, at: [1.0]}
        float16/values/near-the-zero: {failing: 1024/1024, ulp: inf, at: [0.3837890625]}
        float32/edges/specials: {failing: 5/19, ulp: inf, at: [0.0]}
        float64/edges/specials: {failing: 5/19, ulp: inf, at: [0.0]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 8/65280, ulp: inf, at: [89.0]}
        float16/values/everyday: {failing: 126/4096, ulp: inf, at: [8.6796875]}
        float16/values/exhaustive: {failing: 79/63488, ulp: inf, at: [8.6015625]}
        float32/gradients/forward-x-wide: {failing: 127/1893, ulp: inf, at: [91.70340728759766]}
        float32/gradients/reverse-x-wide: {failing: 127/1893, ulp: inf, at: [91.70340728759766]}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.90633392333984]}
        float32/values/dense: {failing: 27/4096, ulp: inf, at: [89.1989517211914]}
        float32/values/overflow: {failing: 662/1024, ulp: inf, at: [91.29448699951172]}
        float64/values/dense: {failing: 4/4096, ulp: inf, at: [715.2254070295232]}
        float64/values/overflow: {failing: 747/1024, ulp: inf, at: [710.4293406650158]}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [9.183549615799121e-41]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [1.401298464324817e-45]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [5e-324]}
    hang:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/table: {failing: 1/37, ulp: inf, at: [-3.7028072050902057e-37], length: 2, not_run: 35}
        bfloat16/values/everyday: {failing: 1/4096, ulp: inf, at: [-0.01092529296875], length: 2}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: inf, at: [-0.0048828125], length: 2, not_run: 62219}
        float32/edges/table: {failing: 1/37, ulp: inf, at: [-4.58221243686211e-36], length: 2, not_run: 35}
        float32/gradients/forward-x-wide: {failing: 1/1893, ulp: inf, at: [-1.353342807889154e-38], length: 1024, not_run: 345}
        float32/gradients/reverse-x-wide: {failing: 1/1893, ulp: inf, at: [-1.353342807889154e-38], length: 1024, not_run: 345}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [-1.1934903862205325e-38], length: 1024, not_run: 11519}
        float32/values/negative: {failing: 1/8192, ulp: inf, at: [-1.535355295345653e-05], length: 1024, not_run: 2815}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-2.2250738585072014e-308], length: 2}
        float64/edges/table: {failing: 1/37, ulp: inf, at: [-9.413129930030545e-296], length: 2, not_run: 34}
        float64/gradients/forward-x-wide: {failing: 1/1966, ulp: inf, at: [-8.850972241168726e-305], length: 2, not_run: 1056}
        float64/gradients/reverse-x-wide: {failing: 1/1966, ulp: inf, at: [-8.850972241168726e-305], length: 2, not_run: 1056}
        float64/values/binades: {failing: 1/12288, ulp: inf, at: [-7.913499771309298e-307], length: 2, not_run: 12287}
        float64/values/negative: {failing: 1/8192, ulp: inf, at: [-1.581448995600054e-05], length: 2, not_run: 4735}
  expit:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 7/4096, ulp: 2.05, at: [-5.59375]}
        bfloat16/values/exhaustive: {failing: 1/65280, ulp: 2.05, at: [-5.59375]}
        float32/gradients/forward-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812]}
        float32/gradients/reverse-x-wide: {failing: 6/1040, ulp: 211000, at: [14.015823364257812]}
        float32/gradients/second-x-wide: {failing: 41/1040, ulp: 373000, at: [9.819157185120275e-07]}
        float64/gradients/forward-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778]}
        float64/gradients/reverse-x-wide: {failing: 6/1040, ulp: 5.75e+14, at: [36.13248582735778]}
        float64/gradients/second-x-wide: {failing: 8/1040, ulp: 5.75e+14, at: [36.13248582735778]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285]}
        float32/gradients/reverse-x-wide: {failing: 3/1040, ulp: 9.32e+06, at: [16.40496253967285]}
        float32/gradients/second-x-wide: {failing: 4/1040, ulp: 1.87e+07, at: [1.4132554326806712e-07]}
        float64/gradients/second-x-wide: {failing: 1/1040, ulp: 2.16e+15, at: [4.50251983647246e-16]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953]}
        float32/gradients/reverse-x-wide: {failing: 98/1040, ulp: 1.68e+07, at: [34.37378692626953]}
        float32/gradients/second-x-wide: {failing: 187/1040, ulp: 1.68e+07, at: [-4.405411474577108e-24]}
        float64/gradients/forward-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514]}
        float64/gradients/reverse-x-wide: {failing: 136/1040, ulp: 9e+15, at: [324.79922485434514]}
        float64/gradients/second-x-wide: {failing: 254/1040, ulp: 9e+15, at: [324.79922485434514]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 621/63488, ulp: 256, at: [-11.09375]}
  expm1:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 4/63488, ulp: 2.11, at: [0.055755615234375]}
        float32/gradients/forward-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496]}
        float32/gradients/reverse-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496]}
        float32/gradients/second-x-wide: {failing: 6/991, ulp: 702000, at: [-15.614211082458496]}
        float32/values/binades: {failing: 10/12288, ulp: 4.63, at: [0.003590937936678529]}
        float32/values/dense: {failing: 113/16384, ulp: 4.6, at: [0.007459581829607487]}
        float32/values/everyday: {failing: 8/4096, ulp: 3.64, at: [0.3385196626186371]}
        float32/values/large: {failing: 1/2048, ulp: 3.06, at: [88.69554901123047]}
        float32/values/last-stretch: {failing: 5/2048, ulp: 4.12, at: [88.70677185058594]}
        float32/values/overflow: {failing: 148/512, ulp: 5.46, at: [88.7224349975586]}
        float32/values/small: {failing: 15/2048, ulp: 4, at: [-0.003608476836234331]}
        float64/gradients/forward-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603]}
        float64/gradients/reverse-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603]}
        float64/gradients/second-x-wide: {failing: 6/996, ulp: 2.86e+13, at: [-35.13075407319603]}
        float64/values/binades: {failing: 1/12288, ulp: 3.35, at: [0.00012048641358775708]}
        float64/values/dense: {failing: 3/16384, ulp: 4.02, at: [-0.27864503817049807]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 4/991, ulp: 1.04e+07, at: [-17.163949966430664]}
        float32/gradients/reverse-x-wide: {failing: 4/991, ulp: 1.04e+07, at: [-17.163949966430664]}
        float32/gradients/second-x-wide: {failing: 4/991, ulp: 1.04e+07, at: [-17.163949966430664]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344]}
        float32/gradients/reverse-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344]}
        float32/gradients/second-x-wide: {failing: 96/991, ulp: 1.64e+07, at: [-77.37217712402344]}
        float64/gradients/forward-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967]}
        float64/gradients/reverse-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967]}
        float64/gradients/second-x-wide: {failing: 132/996, ulp: 8.97e+15, at: [-443.33108275384967]}
  expn:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: 4.65, at: [1.0, 1.0]}
        bfloat16/values/binades: {failing: 4/4096, ulp: 5.85, at: [2.0, 0.93359375]}
        bfloat16/values/everyday: {failing: 111/4096, ulp: 5.8, at: [4.0, 0.92578125]}
        bfloat16/values/medium-n: {failing: 43/2048, ulp: 3.12, at: [65.0, 1.5546875]}
        float16/edges/specials: {failing: 1/361, ulp: 2.81, at: [1.0, 1.0]}
        float16/values/binades: {failing: 29/4096, ulp: 7.03, at: [2.0, 0.908203125]}
        float16/values/everyday: {failing: 89/4096, ulp: 6.83, at: [3.0, 0.916015625]}
        float16/values/medium-n: {failing: 10/2048, ulp: 3.26, at: [107.0, 0.884765625]}
        float32/edges/specials: {failing: 1/361, ulp: 19.4, at: [1.0, 1.0]}
        float32/values/binades: {failing: 1/4096, ulp: 20.8, at: [1.0, 0.9648105502128601]}
        float32/values/dense: {failing: 8/10240, ulp: 22.6, at: [3.0, 0.920583963394165]}
        float32/values/everyday: {failing: 22/4096, ulp: 24, at: [4.0, 0.9826105833053589]}
        float64/edges/specials: {failing: 1/361, ulp: 48.5, at: [3.0, 1.0]}
        float64/values/dense: {failing: 35/10240, ulp: 48.6, at: [3.0, 0.9126524222229845]}
        float64/values/everyday: {failing: 13/4096, ulp: 47.7, at: [3.0, 0.9180925522210343]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/table: {failing: 2/12, ulp: 64, at: [2.0, 0.0]}
        float16/edges/table: {failing: 2/12, ulp: 512, at: [2.0, 0.0]}
        float32/edges/table: {failing: 2/12, ulp: 4.2e+06, at: [2.0, 0.0]}
        float64/edges/table: {failing: 2/12, ulp: 2.26e+15, at: [2.0, 0.0]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf]}
        float16/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf]}
        float16/values/binades: {failing: 55/4096, ulp: inf, at: [1.0, 1.28125]}
        float16/values/everyday: {failing: 236/4096, ulp: inf, at: [1.0, 1.4111328125]}
        float16/values/medium-n: {failing: 19/2048, ulp: inf, at: [12.0, 1.3671875]}
        float32/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf]}
        float32/gradients/forward-x-core: {failing: 13/512, ulp: inf, at: [0.0, 0.8094462156295776]}
        float32/gradients/reverse-x-core: {failing: 13/512, ulp: inf, at: [0.0, 0.8094462156295776]}
        float64/edges/table: {failing: 3/12, ulp: inf, at: [1.0, inf]}
        float64/gradients/forward-x-core: {failing: 16/256, ulp: inf, at: [0.0, 0.5728451503285823]}
        float64/gradients/reverse-x-core: {failing: 16/256, ulp: inf, at: [0.0, 0.5728451503285823]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 1/361, ulp: 1980, at: [3.0, 2.0]}
        float16/values/binades: {failing: 16/4096, ulp: 2020, at: [5.0, 4.72265625]}
        float16/values/everyday: {failing: 296/4096, ulp: 2050, at: [7.0, 3.908203125]}
        float16/values/medium-n: {failing: 292/2048, ulp: 2050, at: [110.0, 2.220703125]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/binades: {failing: 1/4096, ulp: 11.2, at: [5.0, 11.4375]}
        float16/values/everyday: {failing: 35/4096, ulp: 358, at: [10.0, 7.90234375]}
        float16/values/medium-n: {failing: 121/2048, ulp: 1010, at: [57.0, 5.6015625]}
    hang:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, -inf], length: 2, not_run: 93}
        bfloat16/values/binades: {failing: 1/4096, ulp: inf, at: [2.0, 2.938735877055719e-38], length: 2, not_run: 3967}
        bfloat16/values/everyday: {failing: 1/4096, ulp: inf, at: [1.0, 0.01068115234375], length: 2, not_run: 767}
        float16/edges/specials: {failing: 1/361, ulp: inf, at: [inf, nan], length: 2, not_run: 98}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, -inf], length: 2, not_run: 94}
        float32/gradients/forward-x-wide: {failing: 1/1310, ulp: inf, at: [0.0, 3.467591420403535e-16], length: 2, not_run: 655}
        float32/gradients/reverse-x-wide: {failing: 1/1310, ulp: inf, at: [0.0, 3.467591420403535e-16], length: 2, not_run: 655}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.0, 1.3929995544295462e-38], length: 1024, not_run: 3903}
        float32/values/dense: {failing: 1/10240, ulp: inf, at: [1.0, 1.8902155716205016e-05], length: 1024, not_run: 4319}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, -inf], length: 2, not_run: 94}
        float64/gradients/forward-x-wide: {failing: 1/1313, ulp: inf, at: [0.0, 4.320827353416772e-93], length: 2, not_run: 1099}
        float64/gradients/reverse-x-wide: {failing: 1/1313, ulp: inf, at: [0.0, 4.320827353416772e-93], length: 2, not_run: 1099}
        float64/values/binades: {failing: 1/4096, ulp: inf, at: [2.0, 5.857769620672966e-308], length: 2, not_run: 4095}
        float64/values/dense: {failing: 1/10240, ulp: inf, at: [3.0, 1.7851308057558818e-05], length: 1024, not_run: 6719}
  factorial:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 2177/4096, ulp: 24.5, at: [7.21875]}
        bfloat16/values/exhaustive: {failing: 258/65280, ulp: 24.5, at: [7.21875]}
        bfloat16/values/integers: {failing: 27/256, ulp: 18.1, at: [19.0]}
        float16/values/everyday: {failing: 471/4096, ulp: 24.2, at: [7.88671875]}
        float16/values/exhaustive: {failing: 693/63488, ulp: 24.2, at: [7.88671875]}
        float16/values/integers: {failing: 3/256, ulp: 4, at: [8.0]}
        float32/values/before-overflow: {failing: 1717/2048, ulp: 309, at: [31.040632247924805]}
        float32/values/below-powers-of-two: {failing: 410/512, ulp: 284, at: [31.253019332885742]}
        float32/values/binades: {failing: 63/12288, ulp: 210, at: [31.633655548095703]}
        float32/values/dense: {failing: 708/16384, ulp: 185, at: [29.49692726135254]}
        float32/values/everyday: {failing: 2232/4096, ulp: 149, at: [19.74916648864746]}
        float32/values/integers: {failing: 35/256, ulp: 155, at: [29.0]}
        float64/values/before-overflow: {failing: 2026/2048, ulp: 2800, at: [165.47947337042942]}
        float64/values/below-powers-of-two: {failing: 496/512, ulp: 2250, at: [127.11880217942611]}
        float64/values/binades: {failing: 11/12288, ulp: 365, at: [91.27570440099217]}
        float64/values/dense: {failing: 1124/16384, ulp: 2320, at: [166.29490610686423]}
        float64/values/everyday: {failing: 1520/4096, ulp: 105, at: [15.682965590725038]}
        float64/values/integers: {failing: 215/256, ulp: 2360, at: [139.0]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 230/4096, ulp: 59.2, at: [15.1875]}
        bfloat16/values/exhaustive: {failing: 53/65280, ulp: 157, at: [31.375]}
        bfloat16/values/integers: {failing: 9/256, ulp: 60.9, at: [29.0]}
  fmod:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 33/1134, ulp: 1.58e+06, at: [1.2898976802825928, 0.11726342886686325]}
        float32/gradients/reverse-y-wide: {failing: 33/1134, ulp: 1.58e+06, at: [1.2898976802825928, 0.11726342886686325]}
        float64/gradients/forward-y-wide: {failing: 35/1134, ulp: 8.45e+14, at: [-2.0291674972034595, 0.18446977247304178]}
        float64/gradients/reverse-y-wide: {failing: 35/1134, ulp: 8.45e+14, at: [-2.0291674972034595, 0.18446977247304178]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 7/1134, ulp: 3.15e+06, at: [0.1593160182237625, -0.03186320513486862]}
        float32/gradients/reverse-y-wide: {failing: 7/1134, ulp: 3.15e+06, at: [0.1593160182237625, -0.03186320513486862]}
        float64/gradients/forward-y-wide: {failing: 4/1134, ulp: 1.69e+15, at: [15.872714006011964, -3.174542801202393]}
        float64/gradients/reverse-y-wide: {failing: 4/1134, ulp: 1.69e+15, at: [15.872714006011964, -3.174542801202393]}
  fresnel:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/binades: {failing: 149/12288, ulp: 230, at: [-46442.9765625]}
        float32/values/fading: {failing: 499/2048, ulp: 284, at: [37176.29296875]}
        float64/values/binades: {failing: 1/12288, ulp: 19.2, at: [-43492.956513263416]}
        float64/values/fading: {failing: 8/2048, ulp: 29.4, at: [38786.52244347328]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 11/784, ulp: 5.36e+44, at: [9605595.0]}
        float32/gradients/reverse-x-wide: {failing: 11/784, ulp: 5.36e+44, at: [9605595.0]}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 1e+308, at: [-8986188326890721.0]}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 1e+308, at: [-8986188326890721.0]}
    sign-of-zero:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 307/4096, ulp: 7.37, at: [8.1875]}
        bfloat16/values/exhaustive: {failing: 14675/65280, ulp: 25.1, at: [6.72084247699335e-24]}
        bfloat16/values/integers: {failing: 19/256, ulp: 18.1, at: [20.0]}
        bfloat16/values/near-poles: {failing: 434/2048, ulp: 20.1, at: [-30.625]}
        float16/values/everyday: {failing: 128/4096, ulp: 7.74, at: [9.2109375]}
        float16/values/exhaustive: {failing: 1851/63488, ulp: 8.29, at: [0.00024437904357910156]}
        float16/values/near-poles: {failing: 9/2048, ulp: 5.23, at: [-8.203125]}
        float32/edges/specials: {failing: 2/19, ulp: 52, at: [1.1754943508222875e-38]}
        float32/values/before-overflow: {failing: 1699/2048, ulp: 263, at: [30.579866409301758]}
        float32/values/binades: {failing: 1713/12288, ulp: 187, at: [33.06413650512695]}
        float32/values/dense: {failing: 1481/16384, ulp: 296, at: [-31.790945053100586]}
        float32/values/everyday: {failing: 1475/4096, ulp: 78, at: [9.152729988098145]}
        float32/values/integers: {failing: 31/256, ulp: 155, at: [30.0]}
        float32/values/near-poles: {failing: 1142/2048, ulp: 260, at: [-30.118322372436523]}
        float32/values/near-zero: {failing: 158/512, ulp: 65.4, at: [-4.826561805077798e-38]}
        float32/values/negative-tail: {failing: 494/2048, ulp: 277, at: [-31.730749130249023]}
        float64/edges/specials: {failing: 2/19, ulp: 124, at: [2.2250738585072014e-308]}
        float64/values/before-overflow: {failing: 2012/2048, ulp: 2870, at: [162.39382672349575]}
        float64/values/binades: {failing: 4994/12288, ulp: 1570, at: [-167.49733937873097]}
        float64/values/dense: {failing: 2401/16384, ulp: 2620, at: [-145.86157757492686]}
        float64/values/everyday: {failing: 793/4096, ulp: 68.2, at: [-7.8174593709746105]}
        float64/values/integers: {failing: 220/256, ulp: 2360, at: [140.0]}
        float64/values/near-poles: {failing: 1235/2048, ulp: 291, at: [-40.000030938502505]}
        float64/values/near-zero: {failing: 157/512, ulp: 593, at: [-4.621194032511519e-308]}
        float64/values/negative-tail: {failing: 725/2048, ulp: 2870, at: [-160.56361202114306]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: 46, at: [1.1754943508222875e-38]}
        bfloat16/values/exhaustive: {failing: 7546/65280, ulp: 70, at: [9.4039548065783e-38]}
        bfloat16/values/integers: {failing: 9/256, ulp: 60.9, at: [30.0]}
        bfloat16/values/near-poles: {failing: 216/2048, ulp: 68.5, at: [-28.25]}
  gammainc:
    inaccurate:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        bfloat16/values/ridge: {failing: 14/2048, ulp: 1.27e+06, at: [5079040.0, 5079040.0]}
        float32/values/ridge: {failing: 326/2048, ulp: 3.99e+24, at: [13590285.0, 13590300.0]}
    spurious-nan:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 256, at: [1.1754943508222875e-38, 0.5]}
        bfloat16/values/tiny-a: {failing: 1/1024, ulp: 128, at: [1.67140603007544e-38, 0.63671875]}
        float32/edges/specials: {failing: 2/361, ulp: 1.68e+07, at: [1.1754943508222875e-38, 0.5]}
        float32/gradients/forward-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459]}
        float32/gradients/reverse-a-wide: {failing: 14/552, ulp: 1.59e+07, at: [5.594226079784757e-28, 28.2773494720459]}
        float32/values/binades: {failing: 1/4096, ulp: 1.68e+07, at: [1.2396839098373073e-38, 0.36112719774246216]}
        float32/values/tiny-a: {failing: 1/1024, ulp: 8.39e+06, at: [1.5904851075262284e-38, 0.541532039642334]}
        float64/edges/specials: {failing: 1/361, ulp: 4.51e+15, at: [2.2250738585072014e-308, 0.5]}
        float64/gradients/forward-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136]}
        float64/gradients/reverse-a-wide: {failing: 4/552, ulp: 7.11e+15, at: [3.0653674241687037e-295, 49.402490504199136]}
    hang:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/361, ulp: inf, at: [3.3895313892515355e+38, 3.3895313892515355e+38], length: 1024}
        bfloat16/values/ridge: {failing: 1/2048, ulp: inf, at: [74973184.0, 74973184.0], length: 1024, not_run: 255}
        float32/edges/specials: {failing: 1/361, ulp: inf, at: [3.4028234663852886e+38, 3.4028234663852886e+38], length: 1024}
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [8.651698784273937e+29, 8.651698784273937e+29], length: 1024, not_run: 1023}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [72515112.0, 72515088.0], length: 1024, not_run: 255}
        float64/edges/specials: {failing: 1/361, ulp: inf, at: [1.7976931348623157e+308, 1.7976931348623157e+308]}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [6.71710453436625e+29, 6.717104534314586e+29], not_run: 1023}
  gammaincc:
    inaccurate:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 1.09e+40, at: [1.1754943508222875e-38, 0.5]}
        bfloat16/values/binades: {failing: 758/4096, ulp: 7.96e+33, at: [1.9560960681652128e-38, 0.00469970703125]}
        bfloat16/values/ridge: {failing: 39/2048, ulp: 6.92e+26, at: [33292288.0, 33292288.0]}
        bfloat16/values/tiny-a: {failing: 663/1024, ulp: 1.89e+34, at: [3.948926334793622e-38, 0.2470703125]}
        float32/edges/specials: {failing: 2/361, ulp: 7.14e+44, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 682/4096, ulp: 9.04e+37, at: [4.915206824892214e-38, 2.6318146410631016e-05]}
        float32/values/ridge: {failing: 335/2048, ulp: 1.1e+18, at: [9166401.0, 9166402.0]}
        float32/values/tiny-a: {failing: 655/1024, ulp: 7.14e+44, at: [1.7394519624642817e-38, 0.9509379863739014]}
        float64/edges/specials: {failing: 2/361, ulp: 1e+308, at: [2.2250738585072014e-308, 0.5]}
        float64/values/binades: {failing: 938/4096, ulp: 1e+308, at: [8.288346892425373e-308, 5.444544978471203e-15]}
        float64/values/tiny-a: {failing: 728/1024, ulp: 1e+308, at: [1.955662595810376e-307, 0.10818965984489758]}
    spurious-nan:
      seen: jax 0.10.2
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
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/ridge: {failing: 11/2048, ulp: inf, at: [58720256.0, 58720256.0]}
    spurious-zero:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 2/361, ulp: 17, at: [5.960464477539063e-08, 5.960464477539063e-08]}
        float16/values/binades: {failing: 494/4096, ulp: 38.4, at: [1.2516975402832031e-06, 1.710653305053711e-05]}
    hang:
      seen: jax 0.10.2
      cells:
        float32/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [1.5552132703576036e+29, 1.555213175910274e+29], length: 1024, not_run: 1023}
        float32/values/ridge: {failing: 1/2048, ulp: inf, at: [87011024.0, 87010640.0], length: 1024, not_run: 255}
        float64/values/huge-ridge: {failing: 1/1024, ulp: inf, at: [3.3305415530060965e+29, 3.3305415530060866e+29], not_run: 1023}
  gammaln:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/everyday: {failing: 1/4096, ulp: 12.5, at: [-2.45703125]}
        float16/values/exhaustive: {failing: 2/63488, ulp: 12.5, at: [-2.45703125]}
        float16/values/near-zeros: {failing: 51/2048, ulp: 2.44, at: [1.9990234375]}
        float32/edges/table: {failing: 1/42, ulp: 177, at: [-2.575721025466919]}
        float32/gradients/second-x-core: {failing: 2/512, ulp: 470000, at: [-8.401887893676758]}
        float32/values/binades: {failing: 43/12288, ulp: 373, at: [2.0124921798706055]}
        float32/values/dense: {failing: 544/16384, ulp: 36500, at: [2.000654697418213]}
        float32/values/everyday: {failing: 410/4096, ulp: 3500, at: [2.0013628005981445]}
        float32/values/near-zeros: {failing: 1451/2048, ulp: 1.56e+06, at: [1.9999650716781616]}
        float64/gradients/second-x-core: {failing: 13/512, ulp: 7.7e+14, at: [-8.428347053181838]}
        float64/gradients/second-x-wide: {failing: 2/1388, ulp: 4.46e+12, at: [-8.1763611290879]}
        float64/values/binades: {failing: 4/12288, ulp: 383, at: [0.9846870667250034]}
        float64/values/dense: {failing: 491/16384, ulp: 50000, at: [2.0004351821692676]}
        float64/values/everyday: {failing: 322/4096, ulp: 7110, at: [2.000926863436949]}
        float64/values/near-zeros: {failing: 1800/2048, ulp: 7.22e+14, at: [1.0000000000000113]}
    wrong-value:
      seen: jax 0.10.2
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
        float32/gradients/second-x-core: {failing: 20/512, ulp: 5.67e+38, at: [-9.93160343170166]}
        float32/gradients/second-x-wide: {failing: 161/1442, ulp: 6.47e+31, at: [-10.1370267868042]}
        float32/values/near-zeros: {failing: 422/2048, ulp: inf, at: [1.0]}
        float64/gradients/second-x-core: {failing: 20/512, ulp: 7.59e+47, at: [-9.934061493052152]}
        float64/gradients/second-x-wide: {failing: 237/1388, ulp: 7.62e+248, at: [-9.99999999987958]}
        float64/values/near-zeros: {failing: 156/2048, ulp: 7.97e+16, at: [1.9999999999999998]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 4/1442, ulp: inf, at: [-10.000081062316895]}
        float64/gradients/second-x-wide: {failing: 1/1388, ulp: inf, at: [-9.99999999999999]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 139/1442, ulp: 1.67e+07, at: [5.56426946757903e+19]}
        float32/values/near-zeros: {failing: 103/2048, ulp: 1.6e+07, at: [1.999998927116394]}
        float64/gradients/second-x-wide: {failing: 202/1388, ulp: 8.86e+15, at: [1.7567495036607554e+164]}
        float64/values/near-zeros: {failing: 42/2048, ulp: 8.1e+15, at: [1.9999999999999962]}
  gelu:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 1/63488, ulp: 3.4, at: [-1.4150390625]}
    spurious-nan:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 2/1038, ulp: 1.56e+07, at: [-13.259025573730469]}
        float32/values/dense: {failing: 5/16384, ulp: 1.65e+07, at: [-13.09514331817627]}
        float32/values/left-tail: {failing: 25/2048, ulp: 1.62e+07, at: [-13.096304893493652]}
        float64/values/dense: {failing: 2/16384, ulp: 8.46e+15, at: [-37.59912350864451]}
        float64/values/left-tail: {failing: 5/2048, ulp: 8.86e+15, at: [-37.59789688289153]}
  gelu_tanh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 38/4096, ulp: 19.4, at: [-2.234375]}
        bfloat16/values/exhaustive: {failing: 18/65280, ulp: 19.4, at: [-2.234375]}
        float16/values/everyday: {failing: 156/4096, ulp: 171, at: [-3.3984375]}
        float16/values/exhaustive: {failing: 438/63488, ulp: 187, at: [-3.396484375]}
        float32/edges/specials: {failing: 1/19, ulp: 209, at: [-3.0]}
        float32/gradients/forward-x-wide: {failing: 11/1038, ulp: 1.42e+06, at: [-4.703492641448975]}
        float32/gradients/reverse-x-wide: {failing: 9/1038, ulp: 1.12e+06, at: [-4.703492641448975]}
        float32/gradients/second-x-core: {failing: 6/256, ulp: 1.01e+06, at: [4.644189357757568]}
        float32/gradients/second-x-wide: {failing: 18/1038, ulp: 1.51e+06, at: [-4.633586406707764]}
        float32/values/binades: {failing: 12/12288, ulp: 658000, at: [-4.743468761444092]}
        float32/values/dense: {failing: 209/16384, ulp: 1.63e+06, at: [-4.7820611000061035]}
        float32/values/everyday: {failing: 359/4096, ulp: 1.67e+06, at: [-4.781702518463135]}
        float32/values/left-tail: {failing: 417/2048, ulp: 1.53e+06, at: [-4.567522048950195]}
        float64/edges/specials: {failing: 1/19, ulp: 328, at: [-3.0]}
        float64/gradients/forward-x-core: {failing: 5/256, ulp: 7.26e+14, at: [-6.926584143489002]}
        float64/gradients/forward-x-wide: {failing: 16/1038, ulp: 2.39e+14, at: [-6.7804445204141786]}
        float64/gradients/reverse-x-core: {failing: 3/256, ulp: 9.02e+13, at: [-6.754687171291402]}
        float64/gradients/reverse-x-wide: {failing: 15/1038, ulp: 2.07e+14, at: [-6.7804445204141786]}
        float64/gradients/second-x-core: {failing: 26/256, ulp: 5.34e+14, at: [6.892704112355435]}
        float64/gradients/second-x-wide: {failing: 18/1038, ulp: 3.59e+14, at: [-6.7804445204141786]}
        float64/values/binades: {failing: 4/12288, ulp: 2.22e+13, at: [-6.683421105743194]}
        float64/values/dense: {failing: 365/16384, ulp: 5.44e+14, at: [-6.993471229976255]}
        float64/values/everyday: {failing: 821/4096, ulp: 7.44e+14, at: [-6.914974193869203]}
        float64/values/left-tail: {failing: 411/2048, ulp: 5.13e+14, at: [-6.867229290937485]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: 146, at: [-3.0]}
        bfloat16/values/everyday: {failing: 91/4096, ulp: 185, at: [-3.046875]}
        bfloat16/values/exhaustive: {failing: 29/65280, ulp: 185, at: [-3.046875]}
        float16/values/everyday: {failing: 71/4096, ulp: 1830, at: [-3.583984375]}
        float16/values/exhaustive: {failing: 179/63488, ulp: 1830, at: [-3.583984375]}
        float32/gradients/forward-x-wide: {failing: 5/1038, ulp: 3.04e+06, at: [-4.825774669647217]}
        float32/gradients/reverse-x-wide: {failing: 4/1038, ulp: 3.56e+06, at: [-4.752556324005127]}
        float32/gradients/second-x-core: {failing: 2/256, ulp: 3.18e+06, at: [4.846313953399658]}
        float32/gradients/second-x-wide: {failing: 2/1038, ulp: 2.81e+06, at: [-4.719407081604004]}
        float32/values/binades: {failing: 1/12288, ulp: 2.55e+06, at: [-4.85942268371582]}
        float32/values/dense: {failing: 9/16384, ulp: 2.81e+06, at: [-4.79487943649292]}
        float32/values/everyday: {failing: 24/4096, ulp: 4.7e+06, at: [-4.801286697387695]}
        float32/values/left-tail: {failing: 24/2048, ulp: 5.63e+06, at: [-4.818933963775635]}
        float64/gradients/forward-x-core: {failing: 5/256, ulp: 2.66e+17, at: [-7.2667085957989785]}
        float64/gradients/forward-x-wide: {failing: 7/1038, ulp: 5.56e+17, at: [-7.33595640792951]}
        float64/gradients/reverse-x-core: {failing: 6/256, ulp: 2.8e+17, at: [-7.2667085957989785]}
        float64/gradients/reverse-x-wide: {failing: 7/1038, ulp: 5.78e+17, at: [-7.33595640792951]}
        float64/gradients/second-x-core: {failing: 11/256, ulp: 2.2e+17, at: [-7.2667085957989785]}
        float64/gradients/second-x-wide: {failing: 7/1038, ulp: 4.55e+17, at: [-7.33595640792951]}
        float64/values/dense: {failing: 23/16384, ulp: 4.56e+17, at: [-7.323953872219848]}
        float64/values/everyday: {failing: 79/4096, ulp: 4.58e+17, at: [-7.3418261599591865]}
        float64/values/left-tail: {failing: 43/2048, ulp: 4.58e+17, at: [-7.343599336200516]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float16/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/gradients/forward-x-wide: {failing: 316/1038, ulp: inf, at: [-1.1565924440785027e+19]}
        float32/gradients/reverse-x-wide: {failing: 316/1038, ulp: inf, at: [-1.1565924440785027e+19]}
        float32/gradients/second-x-wide: {failing: 334/1038, ulp: inf, at: [-16105790767104.0]}
        float64/edges/specials: {failing: 1/19, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/gradients/forward-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158]}
        float64/gradients/reverse-x-wide: {failing: 318/1038, ulp: inf, at: [8.17907553848825e+158]}
        float64/gradients/second-x-wide: {failing: 340/1038, ulp: inf, at: [5.295333398176583e+104]}
    spurious-zero:
      seen: jax 0.10.2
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
        float64/gradients/reverse-x-wide: {failing: 194/1038, ulp: 8.92e+15, at: [-10.19394734908563]}
        float64/gradients/second-x-wide: {failing: 201/1038, ulp: 9.01e+15, at: [-18.22516829092807]}
        float64/values/binades: {failing: 4/12288, ulp: 6.95e+15, at: [-14.102486071437138]}
        float64/values/dense: {failing: 447/16384, ulp: 9.01e+15, at: [-19.22959765021312]}
        float64/values/everyday: {failing: 544/4096, ulp: 8.98e+15, at: [-8.941058792718529]}
        float64/values/left-tail: {failing: 1490/2048, ulp: 9.01e+15, at: [-19.55901022407548]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/everyday: {failing: 219/4096, ulp: 1040, at: [-4.02734375]}
        float16/values/exhaustive: {failing: 275/63488, ulp: 1060, at: [-4.0234375]}
  hyp1f1:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/1024, ulp: 2.63, at: [0.01141357421875, 4.875, 7.8125]}
        bfloat16/values/everyday: {failing: 21/6144, ulp: 3.34, at: [0.1552734375, 17.375, 16.125]}
        bfloat16/values/negative-parameters: {failing: 1/2048, ulp: 2.29, at: [0.1640625, 18.375, 14.625]}
        bfloat16/values/small: {failing: 2/2048, ulp: 2.35, at: [1.1953125, 1.21875, 0.9765625]}
        float16/edges/specials: {failing: 1/6859, ulp: 2.09, at: [5.960464477539063e-08, 6.103515625e-05, 3.0]}
        float16/values/everyday: {failing: 36/6144, ulp: 3.45, at: [0.1273193359375, 8.0625, 8.4921875]}
        float16/values/negative-parameters: {failing: 3/2048, ulp: 2.86, at: [0.00785064697265625, 11.953125, 19.1875]}
        float16/values/small: {failing: 5/2048, ulp: 3.02, at: [1.4619140625, 0.65234375, 0.5478515625]}
        float32/gradients/forward-a-wide: {failing: 1/2589, ulp: 416000, at: [1.52422332025913e-13, 7.176001459718861e-10, 0.07866863906383514]}
        float32/gradients/forward-b-wide: {failing: 1/2589, ulp: 362000, at: [1.52422332025913e-13, 7.176001459718861e-10, 0.07866863906383514]}
        float32/gradients/reverse-a-wide: {failing: 1/2589, ulp: 416000, at: [1.52422332025913e-13, 7.176001459718861e-10, 0.07866863906383514]}
        float32/gradients/reverse-b-wide: {failing: 1/2589, ulp: 362000, at: [1.52422332025913e-13, 7.176001459718861e-10, 0.07866863906383514]}
        float64/gradients/forward-a-wide: {failing: 14/2670, ulp: 7.28e+14, at: [0.7083048418754797, 5.50936457947186, 233.5377544629886]}
        float64/gradients/forward-b-wide: {failing: 14/2670, ulp: 4.27e+14, at: [0.7083048418754797, 5.50936457947186, 233.5377544629886]}
        float64/gradients/reverse-a-wide: {failing: 14/2670, ulp: 7.28e+14, at: [0.7083048418754797, 5.50936457947186, 233.5377544629886]}
        float64/gradients/reverse-b-wide: {failing: 14/2670, ulp: 4.27e+14, at: [0.7083048418754797, 5.50936457947186, 233.5377544629886]}
        float64/values/large-parameters: {failing: 3/512, ulp: 5.02e+14, at: [553.4338949048552, 57.29503337753208, 85.31719646584177]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float64/gradients/forward-a-wide: {failing: 147/2670, ulp: 8.98e+15, at: [8.39938688757724, 0.28260105928009077, 430.4339212699348]}
        float64/gradients/forward-b-wide: {failing: 147/2670, ulp: 8.95e+15, at: [0.8592173188789058, 43.434858654634084, 471.4172809201613]}
        float64/gradients/reverse-a-wide: {failing: 157/2670, ulp: 8.98e+15, at: [8.39938688757724, 0.28260105928009077, 430.4339212699348]}
        float64/gradients/reverse-b-wide: {failing: 158/2670, ulp: 8.95e+15, at: [0.8592173188789058, 43.434858654634084, 471.4172809201613]}
        float64/values/large-parameters: {failing: 3/512, ulp: 1.52e+63, at: [29.532967753819065, 118.26926547866918, 100.8876845122558]}
        float64/values/large-x: {failing: 2/2048, ulp: 7.32e+50, at: [0.08857369458031225, 38.04873157434434, 103.37190440253613]}
    spurious-nan:
      seen: jax 0.10.2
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
        float32/gradients/forward-a-wide: {failing: 9/2589, ulp: inf, at: [1.0759919881820679, 7.21791410446167, 100.59868621826172]}
        float32/gradients/forward-b-wide: {failing: 8/2589, ulp: inf, at: [1.0759919881820679, 7.21791410446167, 100.59868621826172]}
        float32/gradients/forward-x-wide: {failing: 8/2589, ulp: inf, at: [0.1459464728832245, 3.0546329021453857, 100.83966064453125]}
        float32/gradients/reverse-x-wide: {failing: 5/2589, ulp: inf, at: [0.5003970265388489, 19.89949607849121, 119.07193756103516]}
        float32/values/binades: {failing: 1/1024, ulp: inf, at: [49.91462707519531, 0.5209373235702515, 460.40533447265625]}
        float32/values/huge-x: {failing: 66/256, ulp: inf, at: [0.2564445734024048, 15.469590187072754, 12556906.0]}
        float32/values/large-parameters: {failing: 34/512, ulp: inf, at: [57.32698440551758, 46.3306999206543, 188.20700073242188]}
        float32/values/large-x: {failing: 81/2048, ulp: inf, at: [1.226061463356018, 24.788789749145508, 118.38973999023438]}
        float64/edges/specials: {failing: 24/6859, ulp: inf, at: [0.5, 1.0, inf]}
        float64/gradients/forward-a-wide: {failing: 15/2670, ulp: inf, at: [0.5809255126641727, 5.416441843432244, 723.2909998228486]}
        float64/gradients/forward-b-wide: {failing: 11/2670, ulp: inf, at: [0.5809255126641727, 5.416441843432244, 723.2909998228486]}
        float64/gradients/forward-x-wide: {failing: 5/2670, ulp: inf, at: [1.7674097563044537e-32, 1.2136933016925558e-237, 1.6634781568032608e-84]}
        float64/values/huge-x: {failing: 60/256, ulp: inf, at: [2.628015214261984, 19.068606847380966, 1.1167008891226072e+22]}
        float64/values/large-parameters: {failing: 20/512, ulp: inf, at: [48.44957125374957, 233.5518073011476, 111.53907977233881]}
    missing-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 177/6859, ulp: inf, at: [1.0, nan, 1.0]}
        float16/edges/specials: {failing: 216/6859, ulp: inf, at: [1.0, nan, 1.0]}
        float32/edges/specials: {failing: 177/6859, ulp: inf, at: [1.0, nan, 1.0]}
        float64/edges/specials: {failing: 177/6859, ulp: inf, at: [1.0, nan, 1.0]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 3/2589, ulp: inf, at: [1.0759919881820679, 7.21791410446167, 100.59868621826172]}
        float32/gradients/reverse-x-wide: {failing: 4/2589, ulp: inf, at: [1.0759919881820679, 7.21791410446167, 100.59868621826172]}
        float32/values/large-x: {failing: 65/2048, ulp: inf, at: [1.2449244260787964, 5.854960918426514, 102.00240325927734]}
        float64/gradients/forward-x-wide: {failing: 11/2670, ulp: inf, at: [0.5809255126641727, 5.416441843432244, 723.2909998228486]}
        float64/gradients/reverse-x-wide: {failing: 11/2670, ulp: inf, at: [0.5809255126641727, 5.416441843432244, 723.2909998228486]}
        float64/values/large-parameters: {failing: 2/512, ulp: inf, at: [105.47967183643155, 205.5012655490738, 104.04708884570883]}
        float64/values/large-x: {failing: 84/2048, ulp: inf, at: [0.7393808398976047, 2.9760062648204246, 720.8965151266234]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-a-wide: {failing: 41/2589, ulp: 1.66e+07, at: [0.0, 1.0, 1.0]}
        float32/gradients/reverse-a-wide: {failing: 41/2589, ulp: 1.66e+07, at: [0.0, 1.0, 1.0]}
        float64/gradients/forward-a-wide: {failing: 46/2670, ulp: 8.91e+15, at: [0.0, 1.0, 1.0]}
        float64/gradients/forward-b-wide: {failing: 4/2670, ulp: 6.28e+15, at: [5.5361798580812294e-95, 6.232521715728095e-34, 8.158820396582127e-266]}
        float64/gradients/reverse-a-wide: {failing: 46/2670, ulp: 8.91e+15, at: [0.0, 1.0, 1.0]}
        float64/gradients/reverse-b-wide: {failing: 4/2670, ulp: 6.28e+15, at: [5.5361798580812294e-95, 6.232521715728095e-34, 8.158820396582127e-266]}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 60/6859, ulp: inf, at: [9.183549615799121e-41, 1.0, nan]}
        float16/edges/specials: {failing: 8/6859, ulp: inf, at: [1.0, 5.960464477539063e-08, 6.103515625e-05]}
        float16/values/tiny: {failing: 9/1024, ulp: inf, at: [0.04913330078125, 1.7881393432617188e-07, 0.022979736328125]}
        float32/edges/specials: {failing: 60/6859, ulp: inf, at: [1.401298464324817e-45, 1.0, nan]}
        float64/edges/specials: {failing: 60/6859, ulp: inf, at: [5e-324, 1.0, nan]}
  hypot:
    inaccurate:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 81/1525, ulp: 8.32e+06, at: [-1.963638646240192e+38, 1.877052836818107e+38]}
        float32/gradients/forward-y-wide: {failing: 85/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38]}
        float32/gradients/reverse-x-wide: {failing: 81/1525, ulp: 8.32e+06, at: [-1.963638646240192e+38, 1.877052836818107e+38]}
        float32/gradients/reverse-y-wide: {failing: 85/1525, ulp: 8.81e+06, at: [-1.8862261650336465e+38, -1.898681592771249e+38]}
        float64/gradients/forward-x-wide: {failing: 82/1524, ulp: 4.78e+15, at: [-6.40263480635254e+307, 6.398587126519921e+307]}
        float64/gradients/forward-y-wide: {failing: 77/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308]}
        float64/gradients/reverse-x-wide: {failing: 82/1524, ulp: 4.78e+15, at: [-6.40263480635254e+307, 6.398587126519921e+307]}
        float64/gradients/reverse-y-wide: {failing: 77/1524, ulp: 4.72e+15, at: [-1.0408008805776794e+308, -1.0494598053996589e+308]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 43/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20]}
        float32/gradients/forward-y-wide: {failing: 36/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20]}
        float32/gradients/reverse-x-wide: {failing: 43/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20]}
        float32/gradients/reverse-y-wide: {failing: 36/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20]}
        float64/gradients/forward-x-wide: {failing: 40/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160]}
        float64/gradients/forward-y-wide: {failing: 35/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158]}
        float64/gradients/reverse-x-wide: {failing: 40/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160]}
        float64/gradients/reverse-y-wide: {failing: 35/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 35/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20]}
        float32/gradients/forward-y-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20]}
        float32/gradients/reverse-x-wide: {failing: 35/1525, ulp: inf, at: [4.6311399729097574e-20, 2.2270359730762758e-20]}
        float32/gradients/reverse-y-wide: {failing: 42/1525, ulp: inf, at: [-4.36388583337083e-21, -3.3633499748529955e-20]}
        float64/gradients/forward-x-wide: {failing: 34/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158]}
        float64/gradients/forward-y-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160]}
        float64/gradients/reverse-x-wide: {failing: 34/1524, ulp: inf, at: [-6.151456402771875e-157, 1.7647142260886113e-158]}
        float64/gradients/reverse-y-wide: {failing: 39/1524, ulp: inf, at: [-1.8971262811574646e-160, 5.247522997095343e-160]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 100/1525, ulp: 1.68e+07, at: [2.079505967582973e+38, 2.333331602336544e+38]}
        float32/gradients/forward-y-wide: {failing: 100/1525, ulp: 1.68e+07, at: [2.2545981277925127e+38, -2.0112972382063725e+38]}
        float64/gradients/forward-x-wide: {failing: 104/1524, ulp: 9e+15, at: [-9.776372782206955e+307, 1.0964755582364827e+308]}
        float64/gradients/forward-y-wide: {failing: 106/1524, ulp: 8.83e+15, at: [1.1776521453347821e+308, -1.0151503927504097e+308]}
  i0:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 35/590, ulp: 1.45e+06, at: [-1.2217948324177996e-06]}
        float32/gradients/reverse-x-wide: {failing: 41/590, ulp: 1.11e+06, at: [-2.075205202345387e-06]}
        float64/gradients/forward-x-wide: {failing: 3/612, ulp: 2.17e+13, at: [-8.90456072372988e-15]}
        float64/gradients/reverse-x-wide: {failing: 3/612, ulp: 2.17e+13, at: [-8.90456072372988e-15]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 4/590, ulp: 5.36e+44, at: [0.0]}
        float32/gradients/reverse-x-wide: {failing: 4/590, ulp: 5.36e+44, at: [0.0]}
        float64/gradients/forward-x-wide: {failing: 5/612, ulp: 1e+308, at: [0.0]}
        float64/gradients/reverse-x-wide: {failing: 5/612, ulp: 1e+308, at: [0.0]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float16/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float32/gradients/forward-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289]}
        float32/gradients/reverse-x-wide: {failing: 98/590, ulp: inf, at: [89.0958023071289]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/5, ulp: inf, at: [inf]}
        float64/gradients/forward-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106]}
        float64/gradients/reverse-x-wide: {failing: 123/612, ulp: inf, at: [712.4720796559106]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0]}
        float16/values/exhaustive: {failing: 564/63488, ulp: inf, at: [11.09375]}
        float32/values/binades: {failing: 1/12288, ulp: inf, at: [90.35626220703125]}
        float32/values/dense: {failing: 29/16384, ulp: inf, at: [90.4789047241211]}
        float32/values/overflow: {failing: 1182/2048, ulp: inf, at: [90.84683990478516]}
        float64/values/dense: {failing: 6/16384, ulp: inf, at: [710.725321684147]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [710.4999428828594]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 91/590, ulp: 1.65e+07, at: [9.825038493083033e-37]}
        float32/gradients/reverse-x-wide: {failing: 91/590, ulp: 1.65e+07, at: [9.825038493083033e-37]}
        float64/gradients/forward-x-wide: {failing: 117/612, ulp: 8.96e+15, at: [1.7325109384433132e-200]}
        float64/gradients/reverse-x-wide: {failing: 117/612, ulp: 8.96e+15, at: [1.7325109384433132e-200]}
  i0e:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 9/784, ulp: 930000, at: [1026425.625]}
        float32/gradients/reverse-x-wide: {failing: 9/784, ulp: 930000, at: [1026425.625]}
        float32/gradients/second-x-wide: {failing: 34/784, ulp: 1.05e+06, at: [515.4569702148438]}
        float64/gradients/forward-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1]}
        float64/gradients/reverse-x-wide: {failing: 2/784, ulp: 2.8e+12, at: [738878279939579.1]}
        float64/gradients/second-x-wide: {failing: 1/784, ulp: 2.47e+13, at: [-8895990.324290328]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 305/784, ulp: 7.26e+24, at: [2.658852874175127e+24]}
        float32/gradients/reverse-x-wide: {failing: 305/784, ulp: 7.26e+24, at: [2.658852874175127e+24]}
        float32/gradients/second-x-wide: {failing: 328/784, ulp: 9.51e+29, at: [919858447384576.0]}
        float64/gradients/forward-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0]}
        float64/gradients/reverse-x-wide: {failing: 1/784, ulp: 1.29e+15, at: [-1967424513201154.0]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 8/784, ulp: 1.62e+07, at: [-3.3822330069691924e+19]}
        float32/gradients/reverse-x-wide: {failing: 8/784, ulp: 1.62e+07, at: [-3.3822330069691924e+19]}
        float32/gradients/second-x-wide: {failing: 9/784, ulp: 1.59e+07, at: [-21702460.0]}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46]}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.97e+15, at: [2.5817923426024726e+46]}
        float64/gradients/second-x-wide: {failing: 46/784, ulp: 8.93e+15, at: [7.336952658789852e+35]}
  i1:
    spurious-nan:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 12/65280, ulp: inf, at: [89.0]}
        float16/values/exhaustive: {failing: 574/63488, ulp: inf, at: [11.09375]}
        float32/values/binades: {failing: 3/12288, ulp: inf, at: [89.35285186767578]}
        float32/values/dense: {failing: 30/16384, ulp: inf, at: [88.91875457763672]}
        float32/values/overflow: {failing: 1185/2048, ulp: inf, at: [90.3808822631836]}
        float64/values/dense: {failing: 3/16384, ulp: inf, at: [712.215892585873]}
        float64/values/overflow: {failing: 1324/2048, ulp: inf, at: [712.8793751073067]}
  i1e:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 10/784, ulp: 279000, at: [398046.09375]}
        float32/gradients/reverse-x-wide: {failing: 10/784, ulp: 279000, at: [398046.09375]}
        float64/gradients/forward-x-wide: {failing: 3/784, ulp: 4.36e+14, at: [-781762689397387.5]}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 4.36e+14, at: [-781762689397387.5]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 297/784, ulp: 7.26e+24, at: [-4.23908311718629e+24]}
        float32/gradients/reverse-x-wide: {failing: 297/784, ulp: 7.26e+24, at: [-4.23908311718629e+24]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 5/784, ulp: 1.52e+07, at: [1.3918100595115295e+18]}
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 1.52e+07, at: [1.3918100595115295e+18]}
        float64/gradients/forward-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174]}
        float64/gradients/reverse-x-wide: {failing: 76/784, ulp: 8.95e+15, at: [1.7780189422754801e+174]}
  kl_div:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: 18.5, at: [3.0, 2.0]}
        bfloat16/values/binades: {failing: 57/4096, ulp: 16.8, at: [2.4215183626939123e-36, 1.2673298469802787e-38]}
        bfloat16/values/close: {failing: 868/4096, ulp: 24, at: [38.0, 23.125]}
        bfloat16/values/everyday: {failing: 640/4096, ulp: 17, at: [0.009033203125, 0.003143310546875]}
        bfloat16/values/extreme-ratios: {failing: 206/4096, ulp: 25.1, at: [1.541463129877527e+33, 2.059932225370873e+31]}
        float16/edges/specials: {failing: 2/361, ulp: 3.29, at: [3.0, 2.0]}
        float16/values/binades: {failing: 83/4096, ulp: 105, at: [2.564453125, 2.244140625]}
        float16/values/close: {failing: 1449/4096, ulp: 175, at: [40.53125, 47.09375]}
        float16/values/everyday: {failing: 592/4096, ulp: 26.4, at: [0.005168914794921875, 0.0020599365234375]}
        float16/values/extreme-ratios: {failing: 297/4096, ulp: 131, at: [129.5, 109.375]}
        float32/gradients/reverse-y-wide: {failing: 38/1217, ulp: 1.11e+06, at: [2.9931664560540934e+37, 3.4028234663852886e+38]}
        float32/values/binades: {failing: 5/4096, ulp: 158, at: [0.016933072358369827, 0.019648326560854912]}
        float32/values/close: {failing: 1198/4096, ulp: 1.48e+06, at: [1.6391339302062988, 1.638537049293518]}
        float32/values/dense: {failing: 21/8192, ulp: 32.9, at: [0.00021808718156535178, 8.05115996627137e-05]}
        float32/values/everyday: {failing: 7/4096, ulp: 20.2, at: [0.0044478378258645535, 0.0016786673804745078]}
        float32/values/extreme-ratios: {failing: 65/4096, ulp: 3020, at: [7087799296.0, 8013079552.0]}
        float32/values/overflow: {failing: 58/1024, ulp: 228, at: [1.0883827799267788e+36, 3.9938738460074995e+35]}
        float64/edges/specials: {failing: 1/361, ulp: 16.3, at: [2.0, 3.0]}
        float64/gradients/reverse-y-wide: {failing: 37/1215, ulp: 5.25e+14, at: [1.3964559988765978e+307, 1.7976931348623157e+308]}
        float64/values/binades: {failing: 13/4096, ulp: 40800, at: [1.563919274593038e-261, 1.3285427379116488e-261]}
        float64/values/close: {failing: 1722/4096, ulp: 7.72e+14, at: [0.0011393976330560576, 0.0011393977512239044]}
        float64/values/dense: {failing: 26/8192, ulp: 47.3, at: [0.00015700315257501253, 5.776343280202067e-05]}
        float64/values/everyday: {failing: 6/4096, ulp: 23.9, at: [0.0024364507512448707, 0.0009058760276280585]}
        float64/values/extreme-ratios: {failing: 39/4096, ulp: 21900, at: [4.599238835280094e-209, 5.311308939577168e-209]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 15/4096, ulp: 470, at: [2.1141942363467336e-17, 1.328147661294743e-17]}
        bfloat16/values/close: {failing: 920/4096, ulp: 459000, at: [350.0, 352.0]}
        bfloat16/values/everyday: {failing: 1/4096, ulp: 22.2, at: [0.00101470947265625, 0.0003948211669921875]}
        bfloat16/values/extreme-ratios: {failing: 55/4096, ulp: 12200, at: [30870077440.0, 31675383808.0]}
        float16/values/binades: {failing: 10/4096, ulp: 11300, at: [3056.0, 3214.0]}
        float16/values/close: {failing: 516/4096, ulp: 2.94e+07, at: [299.25, 299.0]}
        float16/values/extreme-ratios: {failing: 30/4096, ulp: 17800, at: [10.5859375, 10.46875]}
        float32/gradients/forward-x-wide: {failing: 15/1217, ulp: 1.71e+38, at: [29.071918487548828, 29.071918487548828]}
        float32/gradients/forward-y-wide: {failing: 10/1217, ulp: 4.26e+37, at: [29.071918487548828, 29.071918487548828]}
        float32/gradients/reverse-x-wide: {failing: 15/1217, ulp: 1.71e+38, at: [29.071918487548828, 29.071918487548828]}
        float32/gradients/reverse-y-wide: {failing: 69/1217, ulp: 4.26e+37, at: [1.1640123128890991, 1.1640123128890991]}
        float32/values/binades: {failing: 1/4096, ulp: 3.15e+06, at: [7.338809131399944e-38, 2.3946349449129e-38]}
        float32/values/close: {failing: 451/4096, ulp: 1.98e+15, at: [0.0032869610004127026, 0.003286961233243346]}
        float32/values/extreme-ratios: {failing: 1/4096, ulp: 1.77e+06, at: [5.621362599500034e-38, 1.8934015544817812e-38]}
        float64/gradients/forward-x-wide: {failing: 3/1215, ulp: 4.5e+307, at: [3.0, 3.0]}
        float64/gradients/reverse-x-wide: {failing: 3/1215, ulp: 4.5e+307, at: [3.0, 3.0]}
        float64/gradients/reverse-y-wide: {failing: 67/1215, ulp: 4.28e+17, at: [1.7779313484928896e+308, 1.7976931348623157e+308]}
        float64/values/close: {failing: 846/4096, ulp: 2.44e+32, at: [18.97740804634401, 18.977408046344014]}
    spurious-nan:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 44.4, at: [4.2369142365644193e+36, 22937600.0]}
        bfloat16/values/extreme-ratios: {failing: 2/4096, ulp: 55.1, at: [4.1746066742620014e+36, 250609664.0]}
        float16/values/binades: {failing: 6/4096, ulp: inf, at: [8456.0, 410.75]}
        float16/values/extreme-ratios: {failing: 26/4096, ulp: inf, at: [7928.0, 250.25]}
        float32/values/extreme-ratios: {failing: 6/4096, ulp: inf, at: [4.333885704530078e+36, 4.633825281849977e+24]}
        float32/values/overflow: {failing: 6/1024, ulp: inf, at: [4.3623032618606945e+36, 2.0311725571206997e+33]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/close: {failing: 131/4096, ulp: 256, at: [556.0, 492.0]}
        float16/values/close: {failing: 44/4096, ulp: 2040, at: [4.5078125, 4.57421875]}
        float16/values/extreme-ratios: {failing: 4/4096, ulp: 2000, at: [623.0, 575.0]}
        float32/values/close: {failing: 154/4096, ulp: 1.68e+07, at: [0.04444766417145729, 0.044438574463129044]}
        float64/values/close: {failing: 337/4096, ulp: 9e+15, at: [0.04965637910339217, 0.04965637910339059]}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 4/361, ulp: inf, at: [9.183549615799121e-41, -inf]}
        float16/values/binades: {failing: 5/4096, ulp: 4.25, at: [3.2007694244384766e-05, 2.3245811462402344e-06]}
        float16/values/close: {failing: 58/4096, ulp: 993, at: [32.96875, 33.03125]}
        float16/values/extreme-ratios: {failing: 22/4096, ulp: 75.4, at: [2960.0, 5.960464477539062e-07]}
        float32/edges/specials: {failing: 4/361, ulp: inf, at: [1.401298464324817e-45, -inf]}
        float64/edges/specials: {failing: 4/361, ulp: inf, at: [5e-324, -inf]}
  log1p:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/dense: {failing: 4/16384, ulp: 2.2, at: [0.4714764952659607]}
        float32/values/everyday: {failing: 6/4096, ulp: 2.24, at: [0.5357564091682434]}
        float64/values/below-a-third: {failing: 1/2048, ulp: 8.62, at: [-0.3673948056458261]}
        float64/values/dense: {failing: 69/16384, ulp: 123, at: [-0.4135689843391207]}
        float64/values/everyday: {failing: 67/4096, ulp: 127, at: [-0.414002196709517]}
  log_expit:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 5/1036, ulp: 558000, at: [-11.59644603729248]}
        float64/gradients/second-x-wide: {failing: 7/1036, ulp: 2.46e+14, at: [-31.155896593248208]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 4/1036, ulp: 2.9e+06, at: [-13.484655380249023]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 101/1036, ulp: 1.68e+07, at: [-81.50780487060547]}
        float64/gradients/second-x-wide: {failing: 137/1036, ulp: 8.83e+15, at: [-206.9836978875612]}
  log_ndtr:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/edges/specials: {failing: 1/19, ulp: 241, at: [3.0]}
        float32/gradients/forward-x-wide: {failing: 38/1751, ulp: 925000, at: [-3281.844482421875]}
        float32/gradients/reverse-x-wide: {failing: 38/1751, ulp: 925000, at: [-3281.844482421875]}
        float32/gradients/second-x-core: {failing: 7/512, ulp: 6180, at: [-9.987192153930664]}
        float32/gradients/second-x-wide: {failing: 214/1751, ulp: 1.22e+06, at: [-47.7264518737793]}
        float32/values/before-the-tail: {failing: 2/6144, ulp: 18, at: [1.9472180604934692]}
        float32/values/binades: {failing: 15/12288, ulp: 325000, at: [4.7801899909973145]}
        float32/values/everyday: {failing: 507/4096, ulp: 937000, at: [4.97594690322876]}
        float32/values/tail: {failing: 905/4096, ulp: 1.02e+06, at: [4.97349739074707]}
        float64/gradients/forward-x-wide: {failing: 1/1740, ulp: 4.99e+10, at: [-818612.3210578046]}
        float64/gradients/reverse-x-wide: {failing: 1/1740, ulp: 4.99e+10, at: [-818612.3210578046]}
        float64/gradients/second-x-wide: {failing: 206/1740, ulp: 7.42e+13, at: [-3871.5476213983266]}
        float64/values/before-the-tail: {failing: 3/6144, ulp: 19.1, at: [1.9739764651623797]}
        float64/values/binades: {failing: 8/12288, ulp: 9.04e+09, at: [6.64906141482799]}
        float64/values/dense: {failing: 372/8192, ulp: 140000, at: [-20.042639624360852]}
        float64/values/everyday: {failing: 503/4096, ulp: 957000, at: [4.939436099815737]}
        float64/values/left-tail: {failing: 1283/2048, ulp: 140000, at: [-20.027789300931232]}
        float64/values/tail: {failing: 628/4096, ulp: 3.38e+14, at: [7.997889771545331]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 65/1751, ulp: 1.62e+07, at: [-2689676.25]}
        float32/gradients/reverse-x-wide: {failing: 65/1751, ulp: 1.62e+07, at: [-2689676.25]}
        float32/gradients/second-x-wide: {failing: 130/1751, ulp: 2.33e+26, at: [-1.844384796008199e+19]}
        float64/gradients/forward-x-wide: {failing: 75/1740, ulp: 8.48e+15, at: [-3.046376786136632e+83]}
        float64/gradients/reverse-x-wide: {failing: 75/1740, ulp: 8.48e+15, at: [-3.046376786136632e+83]}
        float64/gradients/second-x-wide: {failing: 76/1740, ulp: 9.06e+169, at: [-1.3398785576222887e+154]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 196/1751, ulp: inf, at: [-1.893793110220918e+19]}
        float32/gradients/reverse-x-wide: {failing: 196/1751, ulp: inf, at: [-1.893793110220918e+19]}
        float32/gradients/second-x-wide: {failing: 196/1751, ulp: inf, at: [-1.893793110220918e+19]}
        float64/gradients/forward-x-wide: {failing: 178/1740, ulp: inf, at: [-1.4528266316418515e+154]}
        float64/gradients/reverse-x-wide: {failing: 178/1740, ulp: inf, at: [-1.4528266316418515e+154]}
        float64/gradients/second-x-wide: {failing: 178/1740, ulp: inf, at: [-1.4528266316418515e+154]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/values/binades: {failing: 12/12288, ulp: 8.35e+06, at: [-1.849452665002944e+19]}
        float32/values/overflow: {failing: 391/512, ulp: 8.38e+06, at: [-1.846201629021936e+19]}
        float64/values/binades: {failing: 1/12288, ulp: 1.53e+15, at: [-1.7281077770662098e+154]}
        float64/values/overflow: {failing: 356/512, ulp: 4.5e+15, at: [-1.3420730372997448e+154]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 6/1751, ulp: 1.25e+07, at: [13.079055786132812]}
        float64/gradients/second-x-wide: {failing: 8/1740, ulp: 8.76e+15, at: [37.61328647443179]}
  log_softmax:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/binades: {failing: 16/512, ulp: 132, at: [[-0.55859375, -6.86328125, -18.859375]]}
        float16/values/dominant: {failing: 15/512, ulp: 173, at: [[0.0, -7.01953125, -67.875]]}
        float32/gradients/forward-x-wide: {failing: 4/1792, ulp: 519000, at: [[0.0, -16.314632415771484, -14.796234130859375]]}
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 519000, at: [[0.0, -16.314632415771484, -14.796234130859375]]}
        float32/gradients/second-x-wide: {failing: 3/1792, ulp: 519000, at: [[0.0, -16.314632415771484, -14.796234130859375]]}
        float32/values/binades: {failing: 4/512, ulp: 343000, at: [[15.902397155761719, -4.530970274789574e+35, -4.2089202144942153e-16]]}
        float32/values/dominant: {failing: 62/512, ulp: 1.43e+06, at: [[-10.046707153320312, -26.081567764282227, -31.664264678955078]]}
        float64/gradients/forward-x-wide: {failing: 4/1792, ulp: 5.39e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]]}
        float64/gradients/reverse-x-wide: {failing: 4/1792, ulp: 5.39e+14, at: [[-24.07977953286143, -117.38090236590486, -58.13492765396073]]}
        float64/gradients/second-x-wide: {failing: 4/1792, ulp: 2.55e+14, at: [[0.0, -51.95584048185346, -36.394227038618716]]}
        float64/values/binades: {failing: 2/512, ulp: 104000, at: [[-12.268691668226536, -1.831469282041647e-157, -5.958557666887474e+39]]}
        float64/values/dominant: {failing: 126/512, ulp: 5.07e+14, at: [[0.0, -34.52852132428449, -308.0040043627173]]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/512, ulp: 104, at: [[-5.578295407889768e+22, 1.6717071917281207e-31, -5.375]]}
        bfloat16/values/dominant: {failing: 11/512, ulp: 126, at: [[-12.8125, -508.0, -7.28125]]}
        float16/values/binades: {failing: 7/512, ulp: 866, at: [[-0.005191802978515625, -0.0001983642578125, 8.171875]]}
        float16/values/dominant: {failing: 17/512, ulp: 860, at: [[0.0, -521.5, -7.4765625]]}
        float32/gradients/forward-x-wide: {failing: 4/1792, ulp: 6.97e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/gradients/reverse-x-wide: {failing: 4/1792, ulp: 6.97e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/gradients/second-x-wide: {failing: 4/1792, ulp: 6.97e+06, at: [[0.0, -15.748275756835938, -21.074697494506836]]}
        float32/values/dominant: {failing: 7/512, ulp: 7.13e+06, at: [[0.0, -16.495290756225586, -54.470394134521484]]}
        float64/values/dominant: {failing: 1/512, ulp: 1.11e+15, at: [[-39.175887762347685, -97.37717283526626, -74.30033676169548]]}
    spurious-zero:
      seen: jax 0.10.2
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
        float64/gradients/forward-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]]}
        float64/gradients/reverse-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]]}
        float64/gradients/second-x-wide: {failing: 18/1792, ulp: 8.87e+15, at: [[-7.8589743825615574, -301.59348282095675, -255.04031833518042]]}
        float64/values/dominant: {failing: 98/512, ulp: 9.01e+15, at: [[-272.1415383402924, -26.27611292865681, -178.0760094110281]]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/binades: {failing: 15/512, ulp: 612, at: [[0.18798828125, -8352.0, -10.03125]]}
        float16/values/dominant: {failing: 37/512, ulp: 1050, at: [[-48.5625, -240.375, -58.25]]}
        float32/values/binades: {failing: 2/512, ulp: 1.56e+07, at: [[1.1722217583887033e-38, 30.57705307006836, -8.078430996192462e-39]]}
  logaddexp:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 16/1913, ulp: 879000, at: [12861747.0, 12861747.0]}
        float32/gradients/second-y-wide: {failing: 11/1913, ulp: 1.05e+06, at: [-0.007612533867359161, 13.941731452941895]}
        float64/gradients/second-x-wide: {failing: 23/1913, ulp: 4.79e+14, at: [0.0, -34.44427432236111]}
        float64/gradients/second-y-wide: {failing: 7/1913, ulp: 2.13e+13, at: [-5.3925493500036605, 23.361104049358147]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 5/1913, ulp: 6.6e+06, at: [0.0, -16.847145080566406]}
        float32/gradients/second-y-wide: {failing: 1/1913, ulp: 3.91e+06, at: [-19.929574966430664, -5.6436767578125]}
        float64/gradients/second-x-wide: {failing: 3/1913, ulp: 1.05e+16, at: [0.0, -37.31956200158258]}
        float64/gradients/second-y-wide: {failing: 2/1913, ulp: 1.4e+15, at: [-1894.7587696370051, -1866.1088573277711]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 122/1913, ulp: 1.66e+07, at: [0.0, -57.25971221923828]}
        float32/gradients/second-y-wide: {failing: 65/1913, ulp: 1.66e+07, at: [-25.02802276611328, 7.278458595275879]}
        float64/gradients/second-x-wide: {failing: 159/1913, ulp: 8.98e+15, at: [0.0, -560.4720468731047]}
        float64/gradients/second-y-wide: {failing: 53/1913, ulp: 8.96e+15, at: [-21.22843813559266, 30.475590285335976]}
  logit:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 312/4096, ulp: 13.1, at: [0.490234375]}
        bfloat16/values/exhaustive: {failing: 30/65280, ulp: 13.1, at: [0.490234375]}
        bfloat16/values/near-a-half: {failing: 661/2048, ulp: 13.1, at: [0.490234375]}
        float16/values/everyday: {failing: 379/4096, ulp: 135, at: [0.498291015625]}
        float16/values/exhaustive: {failing: 306/63488, ulp: 135, at: [0.498291015625]}
        float16/values/near-a-half: {failing: 1230/2048, ulp: 135, at: [0.498291015625]}
        float32/values/binades: {failing: 1/12288, ulp: 19, at: [0.49469730257987976]}
        float32/values/dense: {failing: 9/16384, ulp: 1420, at: [0.5000507831573486]}
        float32/values/everyday: {failing: 45/4096, ulp: 1040, at: [0.49978873133659363]}
        float32/values/near-a-half: {failing: 1399/2048, ulp: 1.05e+06, at: [0.4999997913837433]}
        float64/values/dense: {failing: 13/16384, ulp: 95.5, at: [0.5001982911421448]}
        float64/values/everyday: {failing: 42/4096, ulp: 674, at: [0.4997320754599828]}
        float64/values/near-a-half: {failing: 1792/2048, ulp: 5.63e+14, at: [0.4999999999999996]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 24/4096, ulp: 64.1, at: [0.498046875]}
        bfloat16/values/exhaustive: {failing: 3/65280, ulp: 64.1, at: [0.498046875]}
        bfloat16/values/near-a-half: {failing: 321/2048, ulp: 64.1, at: [0.498046875]}
        float16/values/everyday: {failing: 3/4096, ulp: 513, at: [0.499755859375]}
        float16/values/exhaustive: {failing: 2/63488, ulp: 513, at: [0.499755859375]}
        float16/values/near-a-half: {failing: 160/2048, ulp: 513, at: [0.499755859375]}
        float32/values/near-a-half: {failing: 44/2048, ulp: 4.2e+06, at: [0.4999999701976776]}
        float64/values/near-a-half: {failing: 26/2048, ulp: 2.26e+15, at: [0.49999999999999994]}
  logsumexp:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/binades: {failing: 8/512, ulp: 177, at: [[-467.0, -4.55859375, -0.0086517333984375]]}
        float16/values/dominant: {failing: 16/512, ulp: 154, at: [[-209.375, -6.31640625, 0.0]]}
        float16/values/near-zero: {failing: 2/1024, ulp: 2.82, at: [[-0.2802734375, -0.77392578125, -2.900390625, -0.994140625]]}
        float32/gradients/second-x-wide: {failing: 7/2304, ulp: 562000, at: [[-15.785266876220703, -29.045270919799805, -274.5422668457031]]}
        float32/values/binades: {failing: 1/512, ulp: 115, at: [[-2.51164295655053e+25, -0.00011247540533076972, -20.906396865844727]]}
        float32/values/dominant: {failing: 68/512, ulp: 1.05e+06, at: [[-16.006563186645508, 0.0, -675.5863647460938]]}
        float64/gradients/second-x-wide: {failing: 11/2304, ulp: 1.24e+14, at: [[32.793804806506444, 0.17595016248348538]]}
        float64/values/dominant: {failing: 112/512, ulp: 4.63e+14, at: [[-35.403176915779866, -96.16505139946784, 0.0]]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 2/512, ulp: 197, at: [[-8.088905766426391e-32, -37.0, -3.3551817223910195e+17]]}
        bfloat16/values/dominant: {failing: 14/512, ulp: 126, at: [[-5.53125, 0.0, -239.0]]}
        float16/values/binades: {failing: 1/512, ulp: 120, at: [[0.0017957687377929688, -6.02734375, -1002.5]]}
        float16/values/dominant: {failing: 20/512, ulp: 920, at: [[-10.5546875, 0.0, -7.578125]]}
        float32/gradients/second-x-wide: {failing: 4/2304, ulp: 4.62e+06, at: [[15.009943008422852, 0.02269086427986622]]}
        float32/values/binades: {failing: 1/512, ulp: 1.7e+07, at: [[-5.1869717022689276e-30, -65.14640045166016, -4.461468906250288e+37]]}
        float32/values/dominant: {failing: 7/512, ulp: 4.19e+06, at: [[0.0, -102.41181182861328, -15.537888526916504]]}
        float64/gradients/second-x-wide: {failing: 1/2304, ulp: 6.57e+14, at: [[-7.3863976285750965, -149.89058186777143, -43.69934299066561]]}
        float64/values/dominant: {failing: 3/512, ulp: 1.64e+15, at: [[-36.24367916006868, -282.34807297494746, 0.0]]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/dominant: {failing: 148/512, ulp: 256, at: [[0.0, -30.5, -400.0]]}
        float16/values/dominant: {failing: 17/512, ulp: 1920, at: [[0.0, -7.69140625, -109.1875]]}
        float32/gradients/second-x-wide: {failing: 44/2304, ulp: 1.68e+07, at: [[-17.042314529418945, -210.5657501220703, -42.40281677246094]]}
        float32/values/dominant: {failing: 83/512, ulp: 1.67e+07, at: [[0.0, -121.57535552978516, -31.893871307373047]]}
        float64/gradients/second-x-wide: {failing: 65/2304, ulp: 9e+15, at: [[0.0, -545.2986257487185, -143.1952606711059]]}
        float64/values/dominant: {failing: 71/512, ulp: 8.93e+15, at: [[0.0, -80.41422146702662, -776.6207860555517]]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/dominant: {failing: 28/512, ulp: 986, at: [[-9.7421875, -797.5, 0.0]]}
  mish:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 401/63488, ulp: 7.8, at: [-14.9296875]}
        float32/gradients/second-x-core: {failing: 1/256, ulp: 651000, at: [6.918792724609375]}
        float32/gradients/second-x-wide: {failing: 1/1305, ulp: 325000, at: [6.625747203826904]}
        float64/gradients/second-x-wide: {failing: 5/1305, ulp: 3.75e+13, at: [17.194802117842194]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 108/63488, ulp: 8.34, at: [-17.328125]}
        float64/gradients/second-x-wide: {failing: 1/1305, ulp: 4.44e+16, at: [18.6840893693733]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        bfloat16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float16/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float16/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float32/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float32/gradients/second-x-wide: {failing: 114/1305, ulp: inf, at: [2.823136988105721e+38]}
        float64/edges/specials: {failing: 2/38, ulp: inf, at: [-inf]}
        float64/edges/table: {failing: 1/5, ulp: inf, at: [-inf]}
        float64/gradients/second-x-wide: {failing: 113/1305, ulp: inf, at: [1.5521353997683318e+308]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/exhaustive: {failing: 9/65280, ulp: 245, at: [-90.5]}
        float32/gradients/forward-x-wide: {failing: 39/1305, ulp: 1.61e+07, at: [-88.09257507324219]}
        float32/gradients/reverse-x-wide: {failing: 33/1305, ulp: 1.61e+07, at: [-88.09257507324219]}
        float32/gradients/second-x-core: {failing: 7/256, ulp: 1.45e+07, at: [8.194106101989746]}
        float32/gradients/second-x-wide: {failing: 91/1305, ulp: 1.68e+07, at: [-87.33756256103516]}
        float32/values/binades: {failing: 1/12288, ulp: 9.98e+06, at: [-88.8782958984375]}
        float32/values/dense: {failing: 22/16384, ulp: 1.63e+07, at: [-89.08698272705078]}
        float32/values/large: {failing: 47/2048, ulp: 1.68e+07, at: [-87.65399932861328]}
        float32/values/last-stretch: {failing: 772/2048, ulp: 1.68e+07, at: [-89.75438690185547]}
        float64/gradients/forward-x-wide: {failing: 55/1305, ulp: 8.84e+15, at: [-710.5333330115886]}
        float64/gradients/reverse-x-wide: {failing: 51/1305, ulp: 8.84e+15, at: [-710.5333330115886]}
        float64/gradients/second-x-wide: {failing: 128/1305, ulp: 8.89e+15, at: [314.30598036994814]}
        float64/values/dense: {failing: 5/16384, ulp: 8.7e+15, at: [-710.1445872252518]}
        float64/values/large: {failing: 10/2048, ulp: 8.28e+15, at: [-710.1945067867601]}
        float64/values/last-stretch: {failing: 749/2048, ulp: 9e+15, at: [-710.8050960864862]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 99/63488, ulp: 8.55, at: [-17.34375]}
  mod:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-y-wide: {failing: 32/1123, ulp: 787000, at: [-5.317423343658447, 0.3127896189689636]}
        float32/gradients/reverse-y-wide: {failing: 32/1123, ulp: 787000, at: [-5.317423343658447, 0.3127896189689636]}
        float64/gradients/forward-y-wide: {failing: 22/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558]}
        float64/gradients/reverse-y-wide: {failing: 22/1123, ulp: 4.23e+14, at: [-3.951641240114337, -0.2634427493409558]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 10/4096, ulp: 326, at: [3.7775987886801236e+32, -2.9938371747505135e-38]}
        float32/gradients/forward-y-wide: {failing: 3/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715]}
        float32/gradients/reverse-y-wide: {failing: 3/1123, ulp: 6.3e+06, at: [-39.43471145629883, -13.144904136657715]}
        float32/values/binades: {failing: 8/4096, ulp: 1.69e+07, at: [487422918656.0, -4.718495909586611e-38]}
        float64/gradients/forward-y-wide: {failing: 3/1123, ulp: 8.45e+14, at: [5.756727601646914, -0.6396364001829905]}
        float64/gradients/reverse-y-wide: {failing: 3/1123, ulp: 8.45e+14, at: [5.756727601646914, -0.6396364001829905]}
        float64/values/binades: {failing: 2/4096, ulp: 9.81e+15, at: [5.928103795263515e+267, -9.685585023658082e-308]}
  ndtr:
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float64/gradients/second-x-wide: {failing: 6/1296, ulp: 7.62e+15, at: [-37.61698575344966]}
  poch:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 133/2048, ulp: 24.3, at: [1.5205614545266144e-12, 4.107825191113079e-14]}
        bfloat16/values/everyday: {failing: 177/8192, ulp: 22.8, at: [14.5, 2.78125]}
        bfloat16/values/large-x: {failing: 7/4096, ulp: 18.9, at: [21.75, 0.625]}
        bfloat16/values/near-zeros: {failing: 2/1024, ulp: 10.8, at: [-8.5, -0.041259765625]}
        bfloat16/values/negative: {failing: 27/2048, ulp: 22.5, at: [8.125, 1.2890625]}
        bfloat16/values/small: {failing: 349/2048, ulp: 10.5, at: [0.00013446807861328125, 0.0001735687255859375]}
        bfloat16/values/whole-both: {failing: 4/512, ulp: 24, at: [15.0, 2.0]}
        bfloat16/values/whole-m: {failing: 35/2048, ulp: 23.4, at: [-14.875, -2.0]}
        float16/edges/specials: {failing: 3/361, ulp: 3.93, at: [6.103515625e-05, 6.103515625e-05]}
        float16/values/binades: {failing: 105/2048, ulp: 155, at: [-10.5078125, 0.3037109375]}
        float16/values/everyday: {failing: 58/8192, ulp: 25.5, at: [8.40625, 0.59814453125]}
        float16/values/near-zeros: {failing: 5/1024, ulp: 63.2, at: [-8.2109375, -2.1015625]}
        float16/values/negative: {failing: 3/2048, ulp: 96, at: [-7.765625, -2.748046875]}
        float16/values/small: {failing: 356/2048, ulp: 12.2, at: [0.00016427040100097656, 0.00016427040100097656]}
        float16/values/whole-m: {failing: 7/2048, ulp: 97.3, at: [-10.578125, 3.0]}
        float32/edges/specials: {failing: 6/361, ulp: 52, at: [1.1754943508222875e-38, 1.1754943508222875e-38]}
        float32/gradients/forward-x-wide: {failing: 3/2281, ulp: 690000, at: [-2.954787248210522e-10, 2.33298814057844e-16]}
        float32/gradients/reverse-x-wide: {failing: 3/2281, ulp: 690000, at: [-2.954787248210522e-10, 2.33298814057844e-16]}
        float32/values/binades: {failing: 55/2048, ulp: 87.3, at: [-1.2933219156237154e-37, -5.402450762978048e-29]}
        float32/values/everyday: {failing: 116/8192, ulp: 244, at: [27.392606735229492, 2.4672579765319824]}
        float32/values/far-negative: {failing: 1/1024, ulp: 136, at: [-33.32649230957031, 0.005617030896246433]}
        float32/values/large-x: {failing: 13/4096, ulp: 222, at: [33.78315734863281, 0.6999226212501526]}
        float32/values/near-zeros: {failing: 2/1024, ulp: 46.3, at: [-14.32789134979248, 0.013150342740118504]}
        float32/values/negative: {failing: 14/2048, ulp: 173, at: [23.54752540588379, 0.12599629163742065]}
        float32/values/small: {failing: 45/2048, ulp: 31, at: [0.00010262266005156562, 0.8303428292274475]}
        float32/values/whole-m: {failing: 29/2048, ulp: 255, at: [-27.69029426574707, 4.0]}
        float64/edges/specials: {failing: 12/361, ulp: 248, at: [2.2250738585072014e-308, 2.2250738585072014e-308]}
        float64/gradients/forward-x-wide: {failing: 1/2335, ulp: 4.3e+09, at: [1.1456342136735267e-93, -7.267397220532826e-104]}
        float64/gradients/reverse-x-wide: {failing: 1/2335, ulp: 4.3e+09, at: [1.1456342136735267e-93, -7.267397220532826e-104]}
        float64/values/binades: {failing: 230/2048, ulp: 720, at: [2.615953483322986e-280, 6.977731666448211e-281]}
        float64/values/everyday: {failing: 161/8192, ulp: 587, at: [49.30035868966309, 5.27361500056427]}
        float64/values/far-negative: {failing: 2/1024, ulp: 1260, at: [-160.65789240925648, -2.0227400044157635]}
        float64/values/large-x: {failing: 119/4096, ulp: 1510, at: [137.6453888130034, 2.475902691247442]}
        float64/values/negative: {failing: 16/2048, ulp: 177, at: [26.786990784417597, 1.220828378322011]}
        float64/values/small: {failing: 47/2048, ulp: 26.4, at: [1.3915919055685004, 0.002217523308256706]}
        float64/values/whole-both: {failing: 3/512, ulp: 151, at: [20.0, 2.0]}
        float64/values/whole-m: {failing: 19/2048, ulp: 353, at: [-20.743826154234835, -9.0]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 8/361, ulp: 39, at: [-1.1754943508222875e-38, 3.0]}
        bfloat16/values/binades: {failing: 89/2048, ulp: 84, at: [1.608957892688006e-37, 4.092601131822876e-34]}
        bfloat16/values/everyday: {failing: 299/8192, ulp: 154, at: [23.0, 9.375]}
        bfloat16/values/far-negative: {failing: 1/1024, ulp: 67.9, at: [-32.5, 3.0625]}
        bfloat16/values/large-x: {failing: 23/4096, ulp: 97.9, at: [28.5, -1.9296875]}
        bfloat16/values/near-zeros: {failing: 11/1024, ulp: 94.3, at: [-17.25, -0.1865234375]}
        bfloat16/values/negative: {failing: 48/2048, ulp: 200, at: [-25.5, -2.8125]}
        bfloat16/values/whole-both: {failing: 3/512, ulp: 25.2, at: [19.0, -3.0]}
        bfloat16/values/whole-m: {failing: 89/2048, ulp: 201, at: [18.375, 14.0]}
        float16/values/near-zeros: {failing: 10/1024, ulp: 1070, at: [-9.1796875, -2.16796875]}
        float16/values/negative: {failing: 2/2048, ulp: 389, at: [-10.796875, 0.0535888671875]}
        float16/values/whole-m: {failing: 7/2048, ulp: 1540, at: [-8.3828125, -3.0]}
        float32/gradients/forward-x-wide: {failing: 2/2281, ulp: 1.85e+37, at: [-0.5, 2.0]}
        float32/gradients/reverse-x-wide: {failing: 2/2281, ulp: 1.85e+37, at: [-0.5, 2.0]}
        float64/gradients/forward-x-wide: {failing: 1/2335, ulp: 7.38e+306, at: [-0.5, 2.0]}
        float64/gradients/reverse-x-wide: {failing: 1/2335, ulp: 7.38e+306, at: [-0.5, 2.0]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 53/361, ulp: inf, at: [-1.0, 0.5]}
        bfloat16/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0]}
        bfloat16/values/binades: {failing: 905/2048, ulp: inf, at: [58.25, 2.390625]}
        bfloat16/values/everyday: {failing: 419/8192, ulp: inf, at: [38.0, 1.515625]}
        bfloat16/values/far-negative: {failing: 1002/1024, ulp: inf, at: [-49.75, 1.4296875]}
        bfloat16/values/large-x: {failing: 4032/4096, ulp: inf, at: [54.0, 1.8515625]}
        bfloat16/values/near-zeros: {failing: 347/1024, ulp: inf, at: [-1.0, 1.828125]}
        bfloat16/values/negative: {failing: 190/2048, ulp: inf, at: [-6.8125, -2.203125]}
        bfloat16/values/whole-both: {failing: 1/512, ulp: inf, at: [-2.0, 3.0]}
        bfloat16/values/whole-m: {failing: 30/2048, ulp: inf, at: [-1.015625, -5.0]}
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
        float32/gradients/forward-m-core: {failing: 19/512, ulp: inf, at: [44.23664093017578, 3.5170605182647705]}
        float32/gradients/forward-m-wide: {failing: 709/2281, ulp: inf, at: [0.0, 1.0]}
        float32/gradients/forward-x-core: {failing: 19/512, ulp: inf, at: [44.23664093017578, 3.5170605182647705]}
        float32/gradients/forward-x-wide: {failing: 758/2281, ulp: inf, at: [-1.0, 1.0]}
        float32/gradients/reverse-m-core: {failing: 13/512, ulp: inf, at: [44.23664093017578, 3.5170605182647705]}
        float32/gradients/reverse-m-wide: {failing: 636/2281, ulp: inf, at: [-1.0, 0.5]}
        float32/gradients/reverse-x-core: {failing: 13/512, ulp: inf, at: [44.23664093017578, 3.5170605182647705]}
        float32/gradients/reverse-x-wide: {failing: 710/2281, ulp: inf, at: [-1.0, 1.0]}
        float32/values/binades: {failing: 826/2048, ulp: inf, at: [480.3816223144531, -1.7465940713882446]}
        float32/values/everyday: {failing: 422/8192, ulp: inf, at: [46.132911682128906, 1.6048215627670288]}
        float32/values/far-negative: {failing: 1008/1024, ulp: inf, at: [-45.014068603515625, 1.5390629768371582]}
        float32/values/large-m: {failing: 58/1024, ulp: inf, at: [37.08722686767578, 15.798812866210938]}
        float32/values/large-x: {failing: 4035/4096, ulp: inf, at: [62.50571060180664, 1.9198071956634521]}
        float32/values/near-zeros: {failing: 54/1024, ulp: inf, at: [-1.0, 3.6925716400146484]}
        float32/values/whole-both: {failing: 1/512, ulp: inf, at: [-2.0, 3.0]}
        float64/edges/specials: {failing: 53/361, ulp: inf, at: [-1.0, 0.5]}
        float64/edges/table: {failing: 4/47, ulp: inf, at: [-1.0, 3.0]}
        float64/gradients/forward-m-wide: {failing: 621/2335, ulp: inf, at: [0.0, 1.0]}
        float64/gradients/forward-x-wide: {failing: 686/2335, ulp: inf, at: [-1.0, 1.0]}
        float64/gradients/reverse-m-wide: {failing: 601/2335, ulp: inf, at: [-1.0, 3.0]}
        float64/gradients/reverse-x-wide: {failing: 683/2335, ulp: inf, at: [-1.0, 1.0]}
        float64/values/binades: {failing: 914/2048, ulp: inf, at: [-415928025139.0911, 203.2941989876398]}
        float64/values/far-negative: {failing: 853/1024, ulp: inf, at: [-182.69520057441855, 1.4541644429806206]}
        float64/values/large-x: {failing: 3867/4096, ulp: inf, at: [228.4505673806754, 1.8337907864727248]}
        float64/values/near-zeros: {failing: 21/1024, ulp: inf, at: [-3.0, 1.7712877144059327]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/2048, ulp: inf, at: [1.1988913903810543e-32, 46.5]}
        bfloat16/values/everyday: {failing: 196/8192, ulp: inf, at: [34.5, 1.328125]}
        bfloat16/values/far-negative: {failing: 2/1024, ulp: inf, at: [-37.25, 3.46875]}
        bfloat16/values/large-x: {failing: 3/4096, ulp: inf, at: [34.5, 2.828125]}
        bfloat16/values/negative: {failing: 130/2048, ulp: inf, at: [6.3125, 29.75]}
        bfloat16/values/whole-both: {failing: 5/512, ulp: inf, at: [17.0, 19.0]}
        bfloat16/values/whole-m: {failing: 136/2048, ulp: inf, at: [28.5, 7.0]}
        float16/values/binades: {failing: 6/2048, ulp: inf, at: [0.01062774658203125, 9.640625]}
        float16/values/everyday: {failing: 475/8192, ulp: inf, at: [7.90234375, 1.7919921875]}
        float16/values/near-zeros: {failing: 46/1024, ulp: inf, at: [-11.6875, 1.0390625]}
        float16/values/negative: {failing: 23/2048, ulp: inf, at: [6.3203125, 3.7890625]}
        float16/values/whole-both: {failing: 7/512, ulp: inf, at: [7.0, 4.0]}
        float16/values/whole-m: {failing: 37/2048, ulp: inf, at: [7.9296875, 2.0]}
        float32/gradients/reverse-m-core: {failing: 6/512, ulp: inf, at: [31.23319435119629, 7.616069793701172]}
        float32/gradients/reverse-m-wide: {failing: 58/2281, ulp: inf, at: [29.081850051879883, 7.0]}
        float32/gradients/reverse-x-core: {failing: 6/512, ulp: inf, at: [31.23319435119629, 7.616069793701172]}
        float32/gradients/reverse-x-wide: {failing: 48/2281, ulp: inf, at: [29.081850051879883, 7.0]}
        float32/values/everyday: {failing: 192/8192, ulp: inf, at: [31.82398796081543, 3.878321647644043]}
        float32/values/far-negative: {failing: 3/1024, ulp: inf, at: [-37.162330627441406, 3.1451621055603027]}
        float32/values/large-m: {failing: 78/1024, ulp: inf, at: [23.041269302368164, 12.240273475646973]}
        float32/values/large-x: {failing: 2/4096, ulp: inf, at: [34.83700942993164, 3.651712417602539]}
        float32/values/negative: {failing: 125/2048, ulp: inf, at: [27.439943313598633, 7.730222225189209]}
        float32/values/whole-both: {failing: 5/512, ulp: inf, at: [16.0, 20.0]}
        float32/values/whole-m: {failing: 139/2048, ulp: inf, at: [29.22539710998535, 7.0]}
        float64/gradients/reverse-m-wide: {failing: 5/2335, ulp: inf, at: [30.29914129204539, 144.72689777198474]}
        float64/gradients/reverse-x-wide: {failing: 3/2335, ulp: inf, at: [30.29914129204539, 144.72689777198474]}
        float64/values/large-m: {failing: 23/1024, ulp: inf, at: [21.50238930719545, 153.10051385393456]}
        float64/values/large-x: {failing: 1/4096, ulp: inf, at: [171.00548280918974, 2.8591862156909453]}
    spurious-zero:
      seen: jax 0.10.2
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
        float32/gradients/forward-m-wide: {failing: 16/2281, ulp: 1.68e+07, at: [-32.96125030517578, -1.966901421546936]}
        float32/gradients/forward-x-wide: {failing: 37/2281, ulp: 1.68e+07, at: [-18.18894386291504, -19.493532180786133]}
        float32/gradients/reverse-m-wide: {failing: 16/2281, ulp: 1.68e+07, at: [-32.96125030517578, -1.966901421546936]}
        float32/gradients/reverse-x-wide: {failing: 37/2281, ulp: 1.68e+07, at: [-18.18894386291504, -19.493532180786133]}
        float32/values/far-negative: {failing: 3/1024, ulp: 1.61e+07, at: [-33.70058822631836, -1.1457611322402954]}
        float32/values/large-x: {failing: 1/4096, ulp: 1.46e+07, at: [35.81996154785156, -2.1984403133392334]}
        float32/values/negative: {failing: 120/2048, ulp: 1.67e+07, at: [-22.426334381103516, -16.583171844482422]}
        float32/values/whole-m: {failing: 26/2048, ulp: 1.68e+07, at: [-28.08007049560547, -7.0]}
        float64/gradients/forward-x-wide: {failing: 25/2335, ulp: 8.85e+15, at: [-1.0033248199867748e-53, 4.756061972743652e-236]}
        float64/gradients/reverse-x-wide: {failing: 25/2335, ulp: 8.85e+15, at: [-1.0033248199867748e-53, 4.756061972743652e-236]}
        float64/values/far-negative: {failing: 1/1024, ulp: 7.53e+15, at: [-169.1978871654225, -2.1207970949914294]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 33/361, ulp: inf, at: [5.960464477539063e-08, -1.0]}
        float16/values/binades: {failing: 413/2048, ulp: inf, at: [-122.0, -4.9233436584472656e-05]}
        float16/values/near-zeros: {failing: 23/1024, ulp: 1840, at: [-11.0234375, -2.802734375]}
        float16/values/negative: {failing: 24/2048, ulp: 1250, at: [-7.69921875, -4.41796875]}
        float16/values/whole-both: {failing: 8/512, ulp: 555, at: [11.0, -5.0]}
        float16/values/whole-m: {failing: 46/2048, ulp: 926, at: [-9.15625, -4.0]}
        float32/values/binades: {failing: 6/2048, ulp: inf, at: [1.1740608224932832e-38, 52402.3125]}
  polygamma:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float16/values/near-poles: {failing: 1/2048, ulp: 92.8, at: [1.0, -8.4140625]}
        float16/values/negative: {failing: 2/2048, ulp: 82.3, at: [1.0, -8.40625]}
        float32/gradients/forward-x-wide: {failing: 1/1029, ulp: 501000, at: [1.0, -8.320155143737793]}
        float32/gradients/reverse-x-wide: {failing: 1/1029, ulp: 501000, at: [1.0, -8.320155143737793]}
        float32/values/high-n: {failing: 9/2048, ulp: 363000, at: [30.0, 15.313063621520996]}
        float32/values/near-poles: {failing: 4/2048, ulp: 662000, at: [1.0, -9.000900268554688]}
        float32/values/negative: {failing: 8/2048, ulp: 994000, at: [1.0, -8.430770874023438]}
        float64/gradients/forward-x-wide: {failing: 6/1134, ulp: 1.11e+14, at: [2.0, -8.265775475060991]}
        float64/gradients/reverse-x-wide: {failing: 6/1134, ulp: 1.11e+14, at: [2.0, -8.265775475060991]}
        float64/values/near-poles: {failing: 29/2048, ulp: 6.7e+14, at: [3.0, -8.989414799811154]}
        float64/values/negative: {failing: 107/2048, ulp: 4.27e+14, at: [2.0, -8.331269034345281]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/huge-negative: {failing: 7/1024, ulp: 158, at: [1.0, -105.5]}
        bfloat16/values/near-poles: {failing: 218/2048, ulp: 1.38e+36, at: [2.0, -9.9375]}
        bfloat16/values/negative: {failing: 299/2048, ulp: 1.38e+36, at: [2.0, -10.0625]}
        float16/values/high-n: {failing: 7/2048, ulp: 45.5, at: [30.0, 15.9140625]}
        float16/values/huge-negative: {failing: 81/1024, ulp: 2050, at: [1.0, -95.1875]}
        float16/values/near-poles: {failing: 376/2048, ulp: 6.55e+06, at: [2.0, -8.5]}
        float16/values/negative: {failing: 850/2048, ulp: 110000, at: [2.0, -8.8515625]}
        float32/gradients/forward-x-wide: {failing: 223/1029, ulp: 1.97e+42, at: [0.0, -9.951986312866211]}
        float32/gradients/reverse-x-wide: {failing: 223/1029, ulp: 1.97e+42, at: [0.0, -9.951986312866211]}
        float32/values/high-n: {failing: 5/2048, ulp: 1.61e+07, at: [12.0, 825.235595703125]}
        float32/values/huge-negative: {failing: 167/1024, ulp: 1.68e+07, at: [2.0, -7955.5400390625]}
        float32/values/near-poles: {failing: 604/2048, ulp: 1.32e+41, at: [2.0, -9.940027236938477]}
        float32/values/negative: {failing: 1204/2048, ulp: 1.07e+40, at: [3.0, -10.074365615844727]}
        float64/gradients/forward-x-wide: {failing: 264/1134, ulp: 2.17e+259, at: [0.0, -10.00000000004231]}
        float64/gradients/reverse-x-wide: {failing: 264/1134, ulp: 2.17e+259, at: [0.0, -10.00000000004231]}
        float64/values/huge-negative: {failing: 615/1024, ulp: 9.01e+15, at: [2.0, -1436140572524.9844]}
        float64/values/near-poles: {failing: 758/2048, ulp: 2.52e+280, at: [1.0, -10.000000000005064]}
        float64/values/negative: {failing: 1202/2048, ulp: 1.29e+66, at: [3.0, -10.013100875657543]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf]}
        bfloat16/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf]}
        bfloat16/values/high-n: {failing: 429/2048, ulp: inf, at: [100.0, 3.4375]}
        float16/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf]}
        float16/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf]}
        float16/values/high-n: {failing: 451/2048, ulp: inf, at: [100.0, 3.212890625]}
        float32/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf]}
        float32/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf]}
        float32/gradients/forward-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422]}
        float32/gradients/reverse-x-wide: {failing: 40/1029, ulp: inf, at: [100.0, 29.96648406982422]}
        float32/values/high-n: {failing: 446/2048, ulp: inf, at: [100.0, 2.622241973876953]}
        float64/edges/specials: {failing: 3/361, ulp: inf, at: [1.0, inf]}
        float64/edges/table: {failing: 3/10, ulp: inf, at: [1.0, inf]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/near-poles: {failing: 4/2048, ulp: inf, at: [3.0, -10.0625]}
        bfloat16/values/negative: {failing: 1/2048, ulp: inf, at: [3.0, -9.9375]}
        float16/values/near-poles: {failing: 118/2048, ulp: inf, at: [1.0, -10.9921875]}
        float16/values/negative: {failing: 85/2048, ulp: inf, at: [1.0, -9.890625]}
        float32/gradients/forward-x-wide: {failing: 8/1029, ulp: inf, at: [1.0, -9.999982833862305]}
        float32/gradients/reverse-x-wide: {failing: 8/1029, ulp: inf, at: [1.0, -9.999982833862305]}
        float32/values/near-poles: {failing: 51/2048, ulp: inf, at: [1.0, -10.003244400024414]}
        float32/values/negative: {failing: 4/2048, ulp: inf, at: [2.0, -10.043079376220703]}
        float64/gradients/forward-x-wide: {failing: 4/1134, ulp: inf, at: [1.0, -10.000000000000696]}
        float64/gradients/reverse-x-wide: {failing: 4/1134, ulp: inf, at: [1.0, -10.000000000000696]}
        float64/values/near-poles: {failing: 10/2048, ulp: inf, at: [1.0, -10.000000000000037]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 359/4096, ulp: 255, at: [1.0, 1.9037039884068257e+22]}
        bfloat16/values/high-n: {failing: 188/2048, ulp: 256, at: [30.0, 29.5]}
        float32/gradients/forward-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312]}
        float32/gradients/reverse-x-wide: {failing: 53/1029, ulp: 1.67e+07, at: [12.0, 684.4773559570312]}
        float32/values/binades: {failing: 357/4096, ulp: 1.68e+07, at: [5.0, 18197790.0]}
        float32/values/high-n: {failing: 210/2048, ulp: 1.67e+07, at: [30.0, 22.4598331451416]}
        float64/gradients/forward-x-wide: {failing: 21/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100]}
        float64/gradients/reverse-x-wide: {failing: 21/1134, ulp: 8.56e+15, at: [2.0, 6.469597091832546e+100]}
        float64/values/binades: {failing: 338/4096, ulp: 9e+15, at: [1.0, 1.0893224282771238e+186]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/high-n: {failing: 9/2048, ulp: 42.1, at: [30.0, 16.953125]}
  power:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 9.37, at: [2.7550648847397363e-40, 0.0040283203125]}
        float32/values/any-base: {failing: 1/2048, ulp: 147000, at: [5.605193857299268e-45, -0.007644602097570896]}
        float32/values/binades: {failing: 11/4096, ulp: 758000, at: [1.1091263332146284e-39, -0.0042062620632350445]}
        float64/values/any-base: {failing: 1/2048, ulp: 8.46e+14, at: [6.34e-321, -0.012137100698468517]}
        float64/values/binades: {failing: 1/4096, ulp: 3.17e+10, at: [7.206373754e-315, -3.223024849280349e-07]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1732, ulp: 1.62e+07, at: [2.05682635307312, -121.612060546875]}
        float32/gradients/forward-y-wide: {failing: 1/1732, ulp: 8.53e+06, at: [2.654910143926151e-26, 1.5]}
        float32/gradients/reverse-x-wide: {failing: 1/1732, ulp: 1.62e+07, at: [2.05682635307312, -121.612060546875]}
        float32/gradients/reverse-y-wide: {failing: 1/1732, ulp: 8.53e+06, at: [2.654910143926151e-26, 1.5]}
    subnormal:
      seen: jax 0.10.2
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
  random_exponential:
    bad-fit:
      seen: jax 0.10.2
      cells:
        bfloat16/distribution/everyday: {failing: 23/1048576, ulp: 0, at: [1.0]}
        bfloat16/distribution/extreme: {failing: 23/1048576, ulp: 0, at: [500.0]}
        float16/distribution/everyday: {failing: 4/1048576, ulp: 0, at: [0.25]}
        float16/distribution/extreme: {failing: 4/1048576, ulp: 0, at: [0.0020008087158203125]}
  random_gamma:
    bad-fit:
      seen: jax 0.10.2
      cells:
        bfloat16/distribution/everyday: {failing: 9/131072, ulp: 0, at: [2.5]}
        bfloat16/distribution/extreme: {failing: 5/131072, ulp: 0, at: [0.00099945068359375]}
  random_gamma_grad:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 7, at: [1.1754943508222875e-38, 2.0]}
        bfloat16/values/binades: {failing: 19/4096, ulp: 23.5, at: [2.9467566853106586e+25, 2.757862025995873e+24]}
        bfloat16/values/everyday: {failing: 2/4096, ulp: 10.3, at: [49.75, 2.9375]}
        bfloat16/values/tiny-a: {failing: 1/2048, ulp: 2.8, at: [3.0673055716769065e-38, 2.890625]}
        float16/values/binades: {failing: 179/4096, ulp: 196, at: [5804.0, 557.0]}
        float16/values/lower-tail: {failing: 27/4096, ulp: 8.01, at: [20.6875, 0.098876953125]}
        float32/edges/specials: {failing: 2/361, ulp: 459000, at: [1.1754943508222875e-38, 2.0]}
        float32/values/binades: {failing: 142/4096, ulp: 1.45e+06, at: [9.850017790978722e+28, 8.872055714432361e+27]}
        float32/values/everyday: {failing: 33/4096, ulp: 592000, at: [46.17955780029297, 2.481848955154419]}
        float32/values/lower-tail: {failing: 110/4096, ulp: 24300, at: [34.28517532348633, 0.09602334350347519]}
        float32/values/ridge: {failing: 183/256, ulp: 449000, at: [912217.3125, 912430.1875]}
        float32/values/tiny-a: {failing: 3/2048, ulp: 66500, at: [1.9760606476461413e-37, 5.464101791381836]}
        float32/values/upper-tail: {failing: 32/1024, ulp: 287, at: [8.618768692016602, 138.05477905273438]}
        float64/edges/specials: {failing: 3/361, ulp: 2.47e+14, at: [2.2250738585072014e-308, 2.0]}
        float64/values/binades: {failing: 55/4096, ulp: 5.26e+14, at: [1.3452432543524802e+81, 9.642445105865519e+79]}
        float64/values/everyday: {failing: 160/4096, ulp: 344, at: [1.4726190624125568, 1.772092201972085]}
        float64/values/lower-tail: {failing: 36/4096, ulp: 1.63e+12, at: [307.597922324819, 0.09070313143552478]}
        float64/values/ridge: {failing: 221/256, ulp: 2.56e+12, at: [659128.2677059699, 692769.5812810379]}
        float64/values/tiny-a: {failing: 11/2048, ulp: 42.8, at: [1.1257918054056419e-142, 1.2095716329891473]}
        float64/values/upper-tail: {failing: 333/1024, ulp: 4.97e+08, at: [9.166487593813741, 871.1543089623092]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 21/4096, ulp: 250, at: [504658657280.0, 496068722688.0]}
        float16/values/binades: {failing: 63/4096, ulp: 1810, at: [39936.0, 36704.0]}
        float32/values/binades: {failing: 22/4096, ulp: 1.5e+07, at: [9.07885974844287e+33, 8.41985598586973e+33]}
        float32/values/ridge: {failing: 18/256, ulp: 1.63e+07, at: [751600.0625, 736843.25]}
        float64/values/binades: {failing: 4/4096, ulp: 5.07e+15, at: [2.6672498951009838e+240, 1.8240729889891143e+240]}
        float64/values/ridge: {failing: 4/256, ulp: 7.5e+15, at: [247020.38298766568, 218654.6753055991]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 4/4096, ulp: inf, at: [1.0052286718123426e+37, 1.237843571074703e+37]}
        float32/values/binades: {failing: 1/4096, ulp: inf, at: [1.1902894335179812e+38, 1.2115353589898543e+38]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 5/361, ulp: 182, at: [0.5, 3.3895313892515355e+38]}
        bfloat16/values/binades: {failing: 869/4096, ulp: 256, at: [1.1754943508222875e-38, 1.8984335389017964e+34]}
        float32/edges/specials: {failing: 5/361, ulp: 1.19e+07, at: [0.5, 3.4028234663852886e+38]}
        float32/values/binades: {failing: 756/4096, ulp: 1.68e+07, at: [24428.25390625, 1.480829677837106e+32]}
        float64/edges/specials: {failing: 5/361, ulp: 6.27e+15, at: [0.5, 1.7976931348623157e+308]}
        float64/values/binades: {failing: 856/4096, ulp: 9.01e+15, at: [1.3321884157396666e-256, 2.2259125081222844e+264]}
  random_normal:
    bad-fit:
      seen: jax 0.10.2
      cells:
        bfloat16/distribution/everyday: {failing: 15/1048576, ulp: 0, at: [0.0, 1.0]}
        bfloat16/distribution/extreme: {failing: 15/1048576, ulp: 0, at: [0.0, 2048.0]}
        float16/distribution/everyday: {failing: 3/1048576, ulp: 0, at: [-3.0, 2.0]}
        float16/distribution/extreme: {failing: 2/1048576, ulp: 0, at: [0.0, 2048.0]}
  random_poisson:
    bad-fit:
      seen: jax 0.10.2
      cells:
        float32/distribution/huge: {failing: 33/131072, ulp: 0, at: [1000000000.0]}
        float64/distribution/huge: {failing: 33/131072, ulp: 0, at: [1000000000.0]}
  rel_entr:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: 2.41, at: [2.0, 3.0]}
        bfloat16/values/binades: {failing: 69/4096, ulp: 18.6, at: [1.8047785488306545e-12, 4.689582056016661e-12]}
        bfloat16/values/close: {failing: 1054/4096, ulp: 24.6, at: [266.0, 336.0]}
        bfloat16/values/everyday: {failing: 303/4096, ulp: 8.17, at: [0.0123291015625, 0.0038299560546875]}
        bfloat16/values/extreme-ratios: {failing: 343/4096, ulp: 24.8, at: [7.508562707762736e+23, 1.7151635065782551e+25]}
        float16/values/binades: {failing: 81/4096, ulp: 103, at: [7052.0, 6564.0]}
        float16/values/close: {failing: 1322/4096, ulp: 171, at: [0.008087158203125, 0.00829315185546875]}
        float16/values/everyday: {failing: 311/4096, ulp: 11.3, at: [0.0010766983032226562, 0.0002994537353515625]}
        float16/values/extreme-ratios: {failing: 245/4096, ulp: 108, at: [3664.0, 3738.0]}
        float32/edges/specials: {failing: 2/361, ulp: 90900, at: [1.1754943508222875e-38, 0.5]}
        float32/values/binades: {failing: 9/4096, ulp: 299, at: [2.8654333092799038e+32, 2.072639486446006e+32]}
        float32/values/close: {failing: 846/4096, ulp: 1.05e+06, at: [0.010542711243033409, 0.010542770847678185]}
        float32/values/extreme-ratios: {failing: 42/4096, ulp: 1290, at: [6.485361935662427e+25, 6.606146143002457e+25]}
        float32/values/overflow: {failing: 84/1024, ulp: 101, at: [1.0344467029601056e+36, 2.691089120971507e+36]}
        float64/edges/specials: {failing: 2/361, ulp: 6.1e+12, at: [2.2250738585072014e-308, 2.0]}
        float64/values/binades: {failing: 11/4096, ulp: 548, at: [2.224541877075843e+211, 1.5280576323796148e+211]}
        float64/values/close: {failing: 2036/4096, ulp: 6.34e+14, at: [800.5811175835363, 800.5811175835471]}
        float64/values/dense: {failing: 2/8192, ulp: 19.4, at: [2.9103857232266324e-05, 1.0528896689964847e-05]}
        float64/values/extreme-ratios: {failing: 51/4096, ulp: 587, at: [6.616747810011318e+261, 7.342461955591019e+261]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 10/4096, ulp: 293, at: [3.6361557350031013e-31, 2.881191196803305e-31]}
        bfloat16/values/close: {failing: 265/4096, ulp: 770, at: [0.0030364990234375, 0.0030670166015625]}
        bfloat16/values/extreme-ratios: {failing: 39/4096, ulp: 782, at: [2.3665827156630354e-30, 2.0214560696288428e-30]}
        float16/values/close: {failing: 131/4096, ulp: 14400, at: [565.5, 566.0]}
        float16/values/extreme-ratios: {failing: 5/4096, ulp: 265, at: [187.75, 186.0]}
        float32/values/close: {failing: 106/4096, ulp: 5.88e+07, at: [126.85292053222656, 126.85291290283203]}
        float64/values/close: {failing: 96/4096, ulp: 6.31e+16, at: [986.7216068353391, 986.7216068353392]}
    spurious-nan:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 1/4096, ulp: 21.9, at: [4.943066609325156e+36, 2214592512.0]}
        bfloat16/values/extreme-ratios: {failing: 5/4096, ulp: 128, at: [5.483065482612778e+36, 1.770887431076117e+23]}
        float16/values/binades: {failing: 4/4096, ulp: inf, at: [7856.0, 2284.0]}
        float16/values/extreme-ratios: {failing: 17/4096, ulp: inf, at: [8984.0, 392.0]}
        float32/values/binades: {failing: 1/4096, ulp: 1.98e+06, at: [5.33283557615443e+36, 1859283845120.0]}
        float32/values/extreme-ratios: {failing: 3/4096, ulp: inf, at: [4.4120588648323026e+36, 7.017554191537763e+24]}
        float32/values/overflow: {failing: 9/1024, ulp: inf, at: [4.151943616831121e+36, 1.6977719384229053e+33]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 2/4096, ulp: 235, at: [6.471124613141112e-32, 4.564453968197749e-32]}
        bfloat16/values/close: {failing: 80/4096, ulp: 256, at: [0.007598876953125, 0.00762939453125]}
        bfloat16/values/extreme-ratios: {failing: 5/4096, ulp: 160, at: [4.4256356404452345e+28, 5.849266685623422e+28]}
        float16/values/close: {failing: 32/4096, ulp: 2050, at: [475.0, 475.25]}
        float16/values/extreme-ratios: {failing: 1/4096, ulp: 1540, at: [1770.0, 1776.0]}
        float32/gradients/reverse-y-wide: {failing: 98/1210, ulp: 1.64e+07, at: [1.753748019256197e+36, 1.7267455783201334e+38]}
        float32/values/close: {failing: 60/4096, ulp: 1.68e+07, at: [0.030422797426581383, 0.030422799289226532]}
        float64/gradients/reverse-y-wide: {failing: 108/1213, ulp: 9e+15, at: [7.483239252259987e+306, 1.7976931348623157e+308]}
        float64/values/close: {failing: 53/4096, ulp: 9.01e+15, at: [2.896489347196936, 2.8964893471969364]}
    subnormal:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 2/361, ulp: inf, at: [9.183549615799121e-41, nan]}
        float16/values/binades: {failing: 2/4096, ulp: 3.95, at: [3.36766242980957e-05, 9.399652481079102e-05]}
        float16/values/close: {failing: 33/4096, ulp: 1030, at: [0.07135009765625, 0.0712890625]}
        float16/values/extreme-ratios: {failing: 10/4096, ulp: 3.91, at: [2.1159648895263672e-05, 1.4901161193847656e-06]}
        float32/edges/specials: {failing: 2/361, ulp: inf, at: [1.401298464324817e-45, nan]}
        float64/edges/specials: {failing: 2/361, ulp: inf, at: [5e-324, nan]}
  selu:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 13/4096, ulp: 2.75, at: [-0.83984375]}
        bfloat16/values/exhaustive: {failing: 29/65280, ulp: 2.75, at: [-0.83984375]}
        bfloat16/values/small: {failing: 16/2048, ulp: 2.65, at: [-0.1396484375]}
        float16/values/everyday: {failing: 2/4096, ulp: 2.34, at: [-0.268798828125]}
        float16/values/exhaustive: {failing: 125/63488, ulp: 2.91, at: [-5.2988529205322266e-05]}
        float16/values/small: {failing: 19/2048, ulp: 2.91, at: [-5.2988529205322266e-05]}
        float32/gradients/forward-x-wide: {failing: 2/1009, ulp: 748000, at: [-16.57012939453125]}
        float32/gradients/reverse-x-wide: {failing: 2/1009, ulp: 748000, at: [-16.57012939453125]}
        float32/gradients/second-x-wide: {failing: 2/1009, ulp: 748000, at: [-16.57012939453125]}
        float64/gradients/forward-x-wide: {failing: 4/1009, ulp: 4.51e+13, at: [-34.24685456540848]}
        float64/gradients/reverse-x-wide: {failing: 4/1009, ulp: 4.51e+13, at: [-34.24685456540848]}
        float64/gradients/second-x-wide: {failing: 4/1009, ulp: 4.51e+13, at: [-34.24685456540848]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 12/1009, ulp: 1.64e+07, at: [-19.707555770874023]}
        float32/gradients/reverse-x-wide: {failing: 12/1009, ulp: 1.64e+07, at: [-19.707555770874023]}
        float32/gradients/second-x-wide: {failing: 12/1009, ulp: 1.64e+07, at: [-19.707555770874023]}
        float64/gradients/forward-x-wide: {failing: 20/1009, ulp: 8.7e+15, at: [-126.46501018562611]}
        float64/gradients/reverse-x-wide: {failing: 20/1009, ulp: 8.7e+15, at: [-126.46501018562611]}
        float64/gradients/second-x-wide: {failing: 20/1009, ulp: 8.7e+15, at: [-126.46501018562611]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 90/63488, ulp: 2.9, at: [-3.057718276977539e-05]}
        float16/values/small: {failing: 63/2048, ulp: 2.7, at: [-1.436471939086914e-05]}
  silu:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 8/4096, ulp: 2.09, at: [-0.287109375]}
        bfloat16/values/exhaustive: {failing: 2/65280, ulp: 2.09, at: [-0.287109375]}
        float16/values/everyday: {failing: 2/4096, ulp: 2.13, at: [-10.0]}
        float16/values/exhaustive: {failing: 20/63488, ulp: 3.14, at: [-10.859375]}
        float32/gradients/second-x-wide: {failing: 7/1305, ulp: 1.07e+06, at: [15.151063919067383]}
        float64/gradients/second-x-wide: {failing: 4/1305, ulp: 4.57e+12, at: [29.871124072607266]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 1/1305, ulp: 4.36e+06, at: [15.601016998291016]}
        float64/gradients/second-x-wide: {failing: 2/1305, ulp: 1.67e+15, at: [35.6175611162411]}
    spurious-nan:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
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
        float64/gradients/second-x-wide: {failing: 257/1305, ulp: 8.95e+15, at: [707.0494932637322]}
        float64/values/dense: {failing: 3/16384, ulp: 7.45e+15, at: [-713.7708708894597]}
        float64/values/large: {failing: 9/2048, ulp: 7.83e+15, at: [-710.2512798190684]}
        float64/values/last-stretch: {failing: 748/2048, ulp: 8.99e+15, at: [-712.8883362537497]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/values/exhaustive: {failing: 670/63488, ulp: 1020, at: [-12.2109375]}
  sinc:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 64/4096, ulp: 2.47, at: [0.6640625]}
        bfloat16/values/exhaustive: {failing: 668/65280, ulp: 23.2, at: [6.1875]}
        bfloat16/values/near-zeros: {failing: 185/2048, ulp: 23.2, at: [6.1875]}
        float16/values/everyday: {failing: 187/4096, ulp: 3.47, at: [0.6943359375]}
        float16/values/exhaustive: {failing: 11696/63488, ulp: 198, at: [663.5]}
        float16/values/near-zeros: {failing: 776/2048, ulp: 195, at: [-19.921875]}
        float32/gradients/forward-x-core: {failing: 1/512, ulp: 111000, at: [0.0024450430646538734]}
        float32/gradients/forward-x-wide: {failing: 48/787, ulp: 1.13e+06, at: [4.840071051148698e-05]}
        float32/gradients/reverse-x-core: {failing: 2/512, ulp: 45800, at: [0.0024450430646538734]}
        float32/gradients/reverse-x-wide: {failing: 42/787, ulp: 882000, at: [-0.00029511129832826555]}
        float32/values/binades: {failing: 683/12288, ulp: 1.4e+06, at: [-2965514.5]}
        float32/values/dense: {failing: 4439/16384, ulp: 980000, at: [646.9993896484375]}
        float32/values/near-zeros: {failing: 1315/2048, ulp: 1.52e+06, at: [-120.00005340576172]}
        float64/gradients/forward-x-wide: {failing: 36/787, ulp: 6.62e+14, at: [4.5282260450577175e+260]}
        float64/gradients/reverse-x-wide: {failing: 36/787, ulp: 6.62e+14, at: [4.5282260450577175e+260]}
        float64/values/binades: {failing: 264/12288, ulp: 4.59e+14, at: [1166726506824085.8]}
        float64/values/dense: {failing: 4308/16384, ulp: 1.1e+06, at: [1602.9997733649238]}
        float64/values/near-zeros: {failing: 1332/2048, ulp: 8.8e+14, at: [1.0000000000000002]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        bfloat16/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        bfloat16/values/exhaustive: {failing: 30412/65280, ulp: inf, at: [1.0]}
        bfloat16/values/near-zeros: {failing: 1768/2048, ulp: inf, at: [2.0]}
        float16/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float16/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float16/values/exhaustive: {failing: 15132/63488, ulp: inf, at: [1.0]}
        float16/values/near-zeros: {failing: 1221/2048, ulp: inf, at: [1.0]}
        float32/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float32/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float32/gradients/forward-x-wide: {failing: 131/787, ulp: 8.74e+37, at: [4.579051828125925e-20]}
        float32/gradients/reverse-x-wide: {failing: 100/787, ulp: 6.53e+34, at: [-2.5617587115371786e-18]}
        float32/values/binades: {failing: 4578/12288, ulp: inf, at: [-128210.0]}
        float32/values/near-zeros: {failing: 733/2048, ulp: inf, at: [-1.0]}
        float64/edges/specials: {failing: 6/19, ulp: inf, at: [1.0]}
        float64/edges/table: {failing: 3/8, ulp: inf, at: [1.0]}
        float64/gradients/forward-x-wide: {failing: 150/787, ulp: 1.4e+305, at: [-4.454119030956174e-154]}
        float64/gradients/reverse-x-wide: {failing: 111/787, ulp: 4.21e+300, at: [-2.8076552965197537e-151]}
        float64/values/binades: {failing: 5684/12288, ulp: inf, at: [-1515843865344600.0]}
        float64/values/near-zeros: {failing: 716/2048, ulp: inf, at: [3.0]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        bfloat16/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        bfloat16/values/exhaustive: {failing: 442/65280, ulp: inf, at: [1.0833208165647064e+38]}
        float16/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float16/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float16/values/exhaustive: {failing: 3536/63488, ulp: inf, at: [20864.0]}
        float32/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float32/gradients/forward-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38]}
        float32/gradients/reverse-x-wide: {failing: 1/787, ulp: inf, at: [-1.7764796692610556e+38]}
        float32/values/binades: {failing: 73/12288, ulp: inf, at: [1.2462120932771696e+38]}
        float64/edges/specials: {failing: 4/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 2/8, ulp: inf, at: [inf]}
        float64/values/binades: {failing: 10/12288, ulp: inf, at: [6.937932018668426e+307]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 57/787, ulp: inf, at: [2.1197753661112967e-20]}
        float32/gradients/reverse-x-wide: {failing: 57/787, ulp: inf, at: [2.1197753661112967e-20]}
        float64/gradients/forward-x-wide: {failing: 62/787, ulp: inf, at: [3.498916501807987e-157]}
        float64/gradients/reverse-x-wide: {failing: 62/787, ulp: inf, at: [3.498916501807987e-157]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-x-wide: {failing: 32/787, ulp: 1.67e+07, at: [-1.8257328971132275e-13]}
        float64/gradients/reverse-x-wide: {failing: 39/787, ulp: 8.99e+15, at: [-1.7533442048065953e-19]}
  sinh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/values/binades: {failing: 144/12288, ulp: 23.8, at: [79.01547241210938]}
        float32/values/dense: {failing: 1942/16384, ulp: 24.4, at: [-75.54987335205078]}
        float32/values/everyday: {failing: 509/4096, ulp: 8.48, at: [9.004252433776855]}
        float32/values/large: {failing: 1602/2048, ulp: 24.4, at: [-56.1422233581543]}
        float32/values/last-stretch: {failing: 1166/2048, ulp: 24.5, at: [88.0294418334961]}
        float32/values/overflow: {failing: 236/512, ulp: 24.3, at: [88.02306365966797]}
        float64/values/binades: {failing: 31/12288, ulp: 378, at: [545.9293489631178]}
        float64/values/dense: {failing: 3166/16384, ulp: 495, at: [566.9934180160355]}
        float64/values/large: {failing: 1894/2048, ulp: 495, at: [-528.1764655781532]}
        float64/values/last-stretch: {failing: 791/2048, ulp: 495, at: [-707.7018410266841]}
        float64/values/overflow: {failing: 252/512, ulp: 496, at: [710.4758503019423]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/values/overflow: {failing: 27/512, ulp: 19.9, at: [89.41598510742188]}
  softmax:
    inaccurate:
      seen: jax 0.10.2
      cells:
        bfloat16/values/everyday: {failing: 246/1024, ulp: 3.42, at: [[-1.84375, 0.83984375, -0.4609375, 1.90625, 1.2265625, -0.72265625, -0.80078125, 1.4609375, -1.8359375, 0.458984375]]}
        bfloat16/values/long: {failing: 2/2, ulp: 2.86, at: []}
        bfloat16/values/masked: {failing: 64/128, ulp: 3.33, at: [[-inf, 0.416015625, -inf, -0.546875, -1.34375, -0.126953125, -inf, 1.9609375, -1.5546875, -inf, -inf, -inf, -1.96875, 0.7265625, 1.890625, 0.35546875, -1.9375, -inf, 1.53125, 1.3671875, -inf, -0.75, 0.8515625, -inf, -1.1875, -inf, 1.828125, -inf, -inf, 0.203125, -inf, -1.0625, -inf, -0.455078125, -inf, 0.05615234375, -inf]]}
        bfloat16/values/wide: {failing: 1/256, ulp: 2.07, at: [[0.07568359375, -434.0, -151.0, -0.2001953125, -42.0, -159.0, 0.5859375, -0.78515625]]}
        float16/values/everyday: {failing: 290/1024, ulp: 3.62, at: [[1.0595703125, 0.669921875, -0.61083984375, -1.2568359375, 1.83984375, -0.8662109375, -1.62890625, -0.61669921875, -0.380615234375, -1.2099609375]]}
        float16/values/long: {failing: 2/2, ulp: 2.78, at: []}
        float16/values/masked: {failing: 62/128, ulp: 3.1, at: [[-inf, -inf, -inf, -1.7734375, -inf, -0.092529296875, -0.9326171875, 0.98779296875, -inf, 1.091796875, -inf, 1.921875, -inf, 1.74609375, 1.7265625, -inf, 1.658203125, -inf, -inf, -inf, 0.7119140625, -inf, -1.134765625, -1.9404296875, -inf, -1.1650390625, -inf, -inf, -0.3212890625, 1.88671875, -0.82958984375, -inf, -inf, -1.2802734375, -1.564453125, -1.8828125, -inf]]}
        float16/values/wide: {failing: 1/256, ulp: 2.45, at: [[-0.515625, -718.5, 0.68505859375, -14.078125, -105.75, -21.921875, 0.32470703125, -0.1890869140625]]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 2.73e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]]}
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 4.83e+06, at: [[-0.4013565182685852, -732.1126708984375, -942.8958129882812, -16.542236328125, -17.365036010742188, -72.56785583496094, -17.71726417541504, -55.56914138793945]]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]]}
        float32/gradients/reverse-x-wide: {failing: 1/1792, ulp: 1.51e+07, at: [[7.5294553663364e-18, -67.05552673339844, -40229367808.0]]}
        float64/gradients/forward-x-wide: {failing: 1/1792, ulp: 7.87e+15, at: [[0.6203959176600271, -118.81942348191009, -138.80258190904996, -199.1337851431333, -374.9504186337052, -51.224645117183215, -124.999842707649, -55.694769379058414]]}
        float64/gradients/reverse-x-wide: {failing: 1/1792, ulp: 7.87e+15, at: [[0.6203959176600271, -118.81942348191009, -138.80258190904996, -199.1337851431333, -374.9504186337052, -51.224645117183215, -124.999842707649, -55.694769379058414]]}
  softplus:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 30/1559, ulp: 1.21e+06, at: [12.33317756652832]}
        float64/gradients/second-x-wide: {failing: 113/1559, ulp: 4.79e+14, at: [31.719955587050823]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 14/1559, ulp: 1.23e+07, at: [14.528637886047363]}
        float64/gradients/second-x-wide: {failing: 9/1559, ulp: 6.05e+15, at: [33.17045569735235]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-x-wide: {failing: 319/1559, ulp: 1.68e+07, at: [37.83790588378906]}
        float64/gradients/second-x-wide: {failing: 193/1559, ulp: 8.99e+15, at: [292.9163068013545]}
  softsign:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 8/784, ulp: 602000, at: [-4463173.0]}
        float32/gradients/reverse-x-wide: {failing: 5/784, ulp: 504000, at: [623656.25]}
        float32/gradients/second-x-wide: {failing: 5/784, ulp: 368000, at: [-559021.8125]}
        float64/gradients/forward-x-wide: {failing: 3/784, ulp: 8.21e+13, at: [73097354546707.05]}
        float64/gradients/reverse-x-wide: {failing: 3/784, ulp: 7.28e+13, at: [73097354546707.05]}
        float64/gradients/second-x-wide: {failing: 3/784, ulp: 4.55e+13, at: [73097354546707.05]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 92/784, ulp: 2.21e+25, at: [-2.43126540010573e+19]}
        float32/gradients/reverse-x-wide: {failing: 69/784, ulp: 2.21e+25, at: [-2.43126540010573e+19]}
        float32/gradients/second-x-wide: {failing: 27/784, ulp: 2.89e+19, at: [6087491190784.0]}
        float64/gradients/forward-x-wide: {failing: 117/784, ulp: 1.7e+169, at: [8.959897849327833e+153]}
        float64/gradients/reverse-x-wide: {failing: 86/784, ulp: 1.7e+169, at: [8.959897849327833e+153]}
        float64/gradients/second-x-wide: {failing: 46/784, ulp: 4.45e+113, at: [8.26090697540659e+104]}
    spurious-nan:
      seen: jax 0.10.2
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
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-x-wide: {failing: 23/784, ulp: 1.65e+07, at: [-117490544.0]}
        float32/gradients/second-x-wide: {failing: 7/784, ulp: 1.57e+07, at: [1585547520.0]}
        float64/gradients/reverse-x-wide: {failing: 31/784, ulp: 8.67e+15, at: [-2.7190524497110427e+40]}
        float64/gradients/second-x-wide: {failing: 9/784, ulp: 8.94e+15, at: [1.1897309704379231e+63]}
  spence:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 49/649, ulp: 787000, at: [9.393124500434169e-09]}
        float32/gradients/reverse-x-wide: {failing: 49/649, ulp: 787000, at: [9.393124500434169e-09]}
        float64/gradients/forward-x-wide: {failing: 60/649, ulp: 2.12e+14, at: [2.2126719641903105e-18]}
        float64/gradients/reverse-x-wide: {failing: 60/649, ulp: 2.12e+14, at: [2.2126719641903105e-18]}
        float64/values/dense: {failing: 1/16384, ulp: 16.3, at: [0.49376076719898654]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float32/edges/table: {failing: 1/7, ulp: inf, at: [inf]}
        float32/gradients/forward-x-wide: {failing: 1/649, ulp: inf, at: [3.101862120185119e+38]}
        float32/gradients/reverse-x-core: {failing: 25/256, ulp: inf, at: [1.8927172422409058]}
        float32/gradients/reverse-x-wide: {failing: 129/649, ulp: inf, at: [1.1368048191070557]}
        float32/values/binades: {failing: 45/12288, ulp: inf, at: [1.5682373303230194e+38]}
        float64/edges/specials: {failing: 2/19, ulp: inf, at: [inf]}
        float64/edges/table: {failing: 1/7, ulp: inf, at: [inf]}
        float64/gradients/reverse-x-core: {failing: 26/256, ulp: inf, at: [1.9337417505425751]}
        float64/gradients/reverse-x-wide: {failing: 138/649, ulp: inf, at: [1.7431608706384965]}
        float64/values/binades: {failing: 6/12288, ulp: inf, at: [4.880127755525255e+307]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 44/649, ulp: 1.66e+07, at: [1.5983460785418776e+35]}
        float32/gradients/reverse-x-wide: {failing: 43/649, ulp: 1.66e+07, at: [1.5983460785418776e+35]}
        float64/gradients/forward-x-wide: {failing: 38/649, ulp: 8.95e+15, at: [1.1320136149712676e+225]}
        float64/gradients/reverse-x-wide: {failing: 37/649, ulp: 8.95e+15, at: [1.1320136149712676e+225]}
  tan:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/hardest: {failing: 2/4, ulp: 14.4, at: [5.319372648326541e+255]}
  tanh:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 75/784, ulp: 1.48e+06, at: [7.163247585296631]}
        float32/gradients/reverse-x-wide: {failing: 76/784, ulp: 1.54e+06, at: [-7.497664451599121]}
        float32/gradients/second-x-wide: {failing: 99/784, ulp: 1.54e+06, at: [-7.497664451599121]}
        float64/gradients/forward-x-wide: {failing: 166/784, ulp: 7.36e+14, at: [17.55727995589414]}
        float64/gradients/reverse-x-wide: {failing: 167/784, ulp: 7.92e+14, at: [-16.890763326367104]}
        float64/gradients/second-x-wide: {failing: 171/784, ulp: 7.92e+14, at: [-16.890763326367104]}
        float64/values/dense: {failing: 70/16384, ulp: 6.92, at: [19.932932100201462]}
        float64/values/saturating: {failing: 336/2048, ulp: 6.93, at: [19.99939295344334]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 21/784, ulp: 6.14e+06, at: [-7.864556789398193]}
        float32/gradients/reverse-x-wide: {failing: 22/784, ulp: 7.19e+06, at: [-7.864556789398193]}
        float32/gradients/second-x-wide: {failing: 24/784, ulp: 7.19e+06, at: [-7.864556789398193]}
        float64/gradients/forward-x-wide: {failing: 63/784, ulp: 7.48e+17, at: [19.966027720746382]}
        float64/gradients/reverse-x-wide: {failing: 65/784, ulp: 7.48e+17, at: [19.966027720746382]}
        float64/gradients/second-x-wide: {failing: 65/784, ulp: 7.48e+17, at: [19.966027720746382]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/forward-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float32/gradients/reverse-x-wide: {failing: 126/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float32/gradients/second-x-wide: {failing: 217/784, ulp: 1.68e+07, at: [-37.286903381347656]}
        float64/gradients/forward-x-wide: {failing: 39/784, ulp: 8.91e+15, at: [33.47934551049926]}
        float64/gradients/reverse-x-wide: {failing: 39/784, ulp: 8.91e+15, at: [33.47934551049926]}
        float64/gradients/second-x-wide: {failing: 155/784, ulp: 8.93e+15, at: [1.7845056120602624e-225]}
  xlog1py:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float64/values/dense: {failing: 29/12288, ulp: 187, at: [-0.001737221445480369, -0.41099546622693267]}
        float64/values/everyday: {failing: 35/4096, ulp: 235, at: [7.391532699113412, -0.41401992244614083]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-y-wide: {failing: 3/1235, ulp: 1.67e+07, at: [-1.940782734785246e+36, 1.8718848788510965e+38]}
        float32/gradients/second-y-wide: {failing: 32/1235, ulp: 1.66e+07, at: [-3.2733406902406364e+36, 4.551370734355372e+35]}
        float64/gradients/second-y-wide: {failing: 28/1178, ulp: 9e+15, at: [-1.927035364406262e+305, 1.865295600170541e+208]}
  xlogy:
    spurious-nan:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-y-wide: {failing: 28/1320, ulp: inf, at: [0.0, 9.596751557416325e-21]}
        float64/gradients/second-y-wide: {failing: 32/1291, ulp: inf, at: [-0.0, 1.0073441045954809e-155]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        float32/gradients/second-y-wide: {failing: 19/1320, ulp: inf, at: [3.2723303233783696e-13, 2.0023157797132843e-23]}
        float64/gradients/second-y-wide: {failing: 22/1291, ulp: inf, at: [3.6664008671152037e-56, 1.4831367403947453e-170]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-y-wide: {failing: 4/1320, ulp: 1.55e+07, at: [1.3664113570161104e+36, 2.8534139606897642e+38]}
        float32/gradients/second-y-wide: {failing: 50/1320, ulp: 1.65e+07, at: [3.9412613547237896e+36, 1.2219838626055818e+32]}
        float64/gradients/second-y-wide: {failing: 46/1291, ulp: 8.93e+15, at: [1.1948172339244606e+95, 6.0077071955247075e+193]}
  zeta:
    inaccurate:
      seen: jax 0.10.2
      cells:
        float32/gradients/reverse-q-wide: {failing: 1/921, ulp: 40400, at: [3.0, -6.505137920379639]}
        float32/values/negative-q: {failing: 12/2048, ulp: 847000, at: [8.0, -11.619586944580078]}
        float64/gradients/reverse-q-wide: {failing: 6/915, ulp: 2.82e+13, at: [5.0, -13.704686161822114]}
        float64/values/negative-q: {failing: 143/2048, ulp: 4.01e+14, at: [3.0, -8.327193686201033]}
    wrong-value:
      seen: jax 0.10.2
      cells:
        bfloat16/values/negative-q: {failing: 306/2048, ulp: 1.38e+36, at: [3.0, -10.0625]}
        float16/values/negative-q: {failing: 461/2048, ulp: 408000, at: [9.0, -8.4921875]}
        float32/gradients/reverse-q-wide: {failing: 172/921, ulp: 9.97e+27, at: [11.0, -7.890781879425049]}
        float32/values/negative-q: {failing: 1455/2048, ulp: 6.17e+40, at: [3.0, -9.9365873336792]}
        float64/gradients/reverse-q-wide: {failing: 136/915, ulp: 6.42e+78, at: [9.0, -15.966673138286811]}
        float64/values/negative-q: {failing: 1471/2048, ulp: 9.47e+107, at: [2.0, -10.00015979575458]}
    spurious-nan:
      seen: jax 0.10.2
      cells:
        bfloat16/edges/specials: {failing: 16/361, ulp: inf, at: [inf, 1.0]}
        bfloat16/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf]}
        bfloat16/values/binades: {failing: 2811/4096, ulp: inf, at: [126464.0, 2.375]}
        float16/edges/specials: {failing: 16/361, ulp: inf, at: [inf, 1.0]}
        float16/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf]}
        float16/values/binades: {failing: 510/4096, ulp: inf, at: [7332.0, 1.3681640625]}
        float32/edges/specials: {failing: 16/361, ulp: inf, at: [inf, 1.0]}
        float32/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf]}
        float32/gradients/forward-q-wide: {failing: 303/921, ulp: inf, at: [3.0, -1.2886507511138916]}
        float32/gradients/forward-s-core: {failing: 4/1440, ulp: inf, at: [142.0970916748047, 0.5543391108512878]}
        float32/gradients/forward-s-wide: {failing: 53/921, ulp: inf, at: [1314497.0, 31.735580444335938]}
        float32/gradients/reverse-q-wide: {failing: 45/921, ulp: inf, at: [1314497.0, 31.735580444335938]}
        float32/gradients/reverse-s-wide: {failing: 45/921, ulp: inf, at: [1314497.0, 31.735580444335938]}
        float32/values/binades: {failing: 2354/4096, ulp: inf, at: [16256.7041015625, 0.32064592838287354]}
        float64/edges/specials: {failing: 16/361, ulp: inf, at: [inf, 1.0]}
        float64/edges/table: {failing: 2/3, ulp: inf, at: [2.0, inf]}
        float64/gradients/forward-q-wide: {failing: 315/915, ulp: inf, at: [5.0, -1.3682301676144604]}
        float64/gradients/forward-s-wide: {failing: 61/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243]}
        float64/gradients/reverse-q-wide: {failing: 57/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243]}
        float64/gradients/reverse-s-wide: {failing: 57/915, ulp: inf, at: [1.9800333993325808e+96, 638033293362.9243]}
        float64/values/binades: {failing: 2936/4096, ulp: inf, at: [8.25920342191532e+17, 330.55582932948187]}
    spurious-inf:
      seen: jax 0.10.2
      cells:
        bfloat16/values/negative-q: {failing: 9/2048, ulp: inf, at: [6.0, -9.9375]}
        float16/values/negative-q: {failing: 140/2048, ulp: inf, at: [2.0, -9.5625]}
        float32/gradients/reverse-q-wide: {failing: 1/921, ulp: inf, at: [6.0, -8.024714469909668]}
        float32/values/negative-q: {failing: 12/2048, ulp: inf, at: [2.0, -9.972404479980469]}
    spurious-zero:
      seen: jax 0.10.2
      cells:
        bfloat16/values/binades: {failing: 3/4096, ulp: 247, at: [1.9453125, 5.5109647920207285e+20]}
        bfloat16/values/large-q: {failing: 54/2048, ulp: 256, at: [1.34375, 3.1412728496866524e+28]}
        float16/values/negative-q: {failing: 259/2048, ulp: 2050, at: [11.0, -15.25]}
        float32/gradients/forward-q-wide: {failing: 2/921, ulp: 1.27e+07, at: [1.000015139579773, 5.1628493598503266e+33]}
        float32/gradients/reverse-q-wide: {failing: 2/921, ulp: 1.27e+07, at: [1.000015139579773, 5.1628493598503266e+33]}
        float32/values/binades: {failing: 21/4096, ulp: 1.64e+07, at: [1.1275650262832642, 2.5546712977687587e+35]}
        float32/values/large-q: {failing: 264/2048, ulp: 1.68e+07, at: [2.213745594024658, 1.9593226769504666e+17]}
        float64/values/binades: {failing: 2/4096, ulp: 8.03e+15, at: [1.3363014761182765, 1.0669207493111736e+245]}
        float64/values/large-q: {failing: 223/2048, ulp: 9e+15, at: [1.7537094881434572, 5.68130433502243e+271]}
    subnormal:
      seen: jax 0.10.2
      cells:
        float16/edges/specials: {failing: 1/361, ulp: inf, at: [inf, 5.960464477539063e-08]}
