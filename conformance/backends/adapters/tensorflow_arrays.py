"""TensorFlow's ops of whole arrays."""

from typing import Any

from conformance.backends.protocol import IEEE, WIDE, Binding, Bindings


def fft(x: Any) -> Any:
    import tensorflow as tf

    return tf.signal.fft(tf.complex(x, tf.zeros_like(x)))


def ifft(x: Any) -> Any:
    import tensorflow as tf

    return tf.signal.ifft(tf.complex(x, tf.zeros_like(x)))


def dot(a: Any, b: Any) -> Any:
    import tensorflow as tf

    return tf.tensordot(a, b, 1)


def conv2d(x: Any, w: Any, stride: int = 1, padding: int = 0) -> Any:
    import tensorflow as tf

    margins = [[0, 0], [padding, padding], [padding, padding], [0, 0]]
    channels_last = tf.nn.conv2d(tf.transpose(x, [0, 2, 3, 1]), tf.transpose(w, [2, 3, 1, 0]), stride, margins)
    return tf.transpose(channels_last, [0, 3, 1, 2])


def cross_entropy(logits: Any, labels: Any) -> Any:
    import tensorflow as tf

    return tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits)


ARRAY_BINDINGS: Bindings = {
    **{op: f"tf.math.reduce_{op}" for op in ("sum", "mean", "prod", "max", "min", "std")},
    **{op: f"tf.math.{op}" for op in ("cumsum", "cumprod")},
    "fft": Binding(fft, WIDE),
    "ifft": Binding(ifft, WIDE),
    "rfft": Binding("tf.signal.rfft", WIDE),
    "var": "tf.math.reduce_variance",
    "norm": "tf.norm",
    "logcumsumexp": Binding("tf.math.cumulative_logsumexp", IEEE),
    "dot": dot,
    "matmul": "tf.linalg.matmul",
    "conv2d": conv2d,
    "cross_entropy": cross_entropy,
}
