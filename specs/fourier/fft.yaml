op: fft
summary: the discrete Fourier transform of real rows
extends: transforms
