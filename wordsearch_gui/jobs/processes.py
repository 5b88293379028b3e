"""Child processes, kept alive between jobs because starting one costs far more than using one."""

import multiprocessing
import threading

from wordsearch_gui.jobs.worker import serve

_MAX_IDLE = 2


class WorkerProcess:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, far_end = context.Pipe()
        self.process = context.Process(target=serve, args=(far_end,), daemon=True)
        self.process.start()
        far_end.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


class ProcessPool:
    """Safe to call from any thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[WorkerProcess] = []

    def borrow(self) -> WorkerProcess:
        with self._lock:
            while self._idle:
                worker = self._idle.pop()
                if worker.process.is_alive():
                    return worker
                worker.stop()
            return WorkerProcess()

    def give_back(self, worker: WorkerProcess) -> None:
        with self._lock:
            if len(self._idle) < _MAX_IDLE:
                self._idle.append(worker)
            else:
                worker.stop()

    def stop_idle(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().stop()
