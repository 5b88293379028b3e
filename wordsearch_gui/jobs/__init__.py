"""Background work: a QThreadPool worker drives a child process, which has its own GIL."""
