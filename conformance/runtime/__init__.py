"""Where kernels run: sessions, their workers, and the narrowing of hangs."""
