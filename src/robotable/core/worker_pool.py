"""The one pool of worker processes, for all work that is too slow for the event loop."""

import asyncio
import gc
import multiprocessing
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import Any

from robotable.core.errors import BadInput
from robotable.core.lanes import Lane
from robotable.core.workers import follow_parent, imports_frozen, interrupts_held

_LOW_PRIORITY_NICENESS = 5
_CANCEL_SECONDS = 120  # For cancelled work to stop. The solver cannot while it is being compiled.

Progress = Callable[[Any], None]
NewProcess = Callable[..., BaseProcess]


class WorkFailed(Exception):
    """The work raised an exception, whose traceback is the message, or it ran out of time."""


class WorkerDied(WorkFailed):
    """The worker's process ended before it had answered."""


def _serve(pipe: Connection, low_priority: bool) -> None:
    """A worker's life. It answers each request with any number of "progress", then "result" or "error"."""
    follow_parent()
    multiprocessing.current_process().daemon = False  # Or a user's bot could not start processes of its own.
    if low_priority and sys.platform != "win32":
        os.nice(_LOW_PRIORITY_NICENESS)
    with suppress(EOFError, ConnectionError):
        while True:
            # None asks to cancel: the work sees it waiting in the pipe, and it is dropped here.
            if request := pipe.recv():
                work, arguments, reports_progress = request
                if reports_progress:
                    work = partial(work, progress=lambda value: pipe.send(("progress", value)))
                try:
                    with imports_frozen():
                        pipe.send(("result", work(*arguments, pipe.poll)))
                except (BadInput, MemoryError) as error:
                    pipe.send(("error", error))
                except Exception:
                    pipe.send(("error", WorkFailed(traceback.format_exc())))
    gc.unfreeze()  # Or a file that a user's bot has left open would not be flushed at exit.


class _Worker:
    """A process that starts when it is first needed, and again if it has died."""

    def __init__(self, low_priority: bool, new_process: NewProcess) -> None:
        self._new_process = new_process
        self._low_priority = low_priority
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._lock = Lock()
        self._sent = self._cancelled = False

    def prepare(self) -> None:
        self._sent = self._cancelled = False
        if self._process is None or not self._process.is_alive():
            self._pipe, theirs = multiprocessing.Pipe()
            process = self._new_process(target=_serve, args=(theirs, self._low_priority), daemon=True)
            with theirs, interrupts_held():
                process.start()
            self._process = process

    def cancel(self) -> None:
        with self._lock, suppress(OSError):
            self._cancelled = True
            if self._sent:  # Or it would land in the middle of the request.
                self._pipe.send(None)

    def ask(self, request: bytes, progress: Callable[[Any], object]) -> tuple[str, Any]:
        """Call this in a thread: a large request does not fit the pipe, and a new process reads it late."""
        try:
            self._pipe.send_bytes(request)
            with self._lock:
                self._sent = True
                if self._cancelled:
                    self._pipe.send(None)
            while (answer := self._pipe.recv())[0] == "progress":
                progress(answer[1])
        except (EOFError, OSError):
            self.stop()
            return "error", WorkerDied("the worker process died")
        return answer[0], answer[1]

    def kill(self) -> None:
        if self._process:
            self._process.kill()

    def stop(self, grace: float = 0) -> None:
        """End the process. An idle one gets `grace` seconds to exit by itself."""
        if self._process:
            if grace:
                self._pipe.close()
                self._process.join(grace)
            self._process.kill()
            self._process.join()


class _LaneWorkers:
    """The workers of one lane. Work waits for an idle one, in the order in which it came."""

    def __init__(self, lane: Lane, new_process: NewProcess) -> None:
        self._timeout = lane.timeout
        self._workers = [_Worker(lane.low_priority, new_process) for _ in range(lane.workers)]
        self._threads = ThreadPoolExecutor(lane.workers, thread_name_prefix=lane.name)
        # Last in, first out: a second process starts only when the first is busy.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)

    async def run(
        self, work: Callable[..., object], arguments: tuple[object, ...], progress: Progress | None
    ) -> Any:
        worker = await self._idle.get()
        try:
            request = pickle.dumps((work, arguments, progress is not None))
            worker.prepare()
        except Exception:
            self._idle.put_nowait(worker)
            raise
        loop = asyncio.get_running_loop()
        answer = loop.run_in_executor(
            self._threads,
            worker.ask,
            request,
            lambda value: progress and loop.call_soon_threadsafe(progress, value),
        )
        answer.add_done_callback(lambda _: self._idle.put_nowait(worker))

        def kill_after(seconds: float) -> None:
            timer = loop.call_later(seconds, lambda: None if answer.done() else worker.kill())
            answer.add_done_callback(lambda _: timer.cancel())

        began = loop.time()
        if self._timeout:
            kill_after(self._timeout)
        try:
            kind, value = await asyncio.shield(answer)
        except asyncio.CancelledError:
            if not answer.done():
                worker.cancel()
                kill_after(_CANCEL_SECONDS)
            raise
        if kind == "result":
            return value
        if self._timeout and loop.time() - began >= self._timeout:
            raise WorkFailed(f"it took more than {self._timeout} seconds")
        raise value

    def close(self, grace: float) -> None:
        for worker in self._workers:
            worker.stop(grace)
        self._threads.shutdown()


class WorkerPool:
    """Runs work in other processes. Each lane has its own, which start when they are first needed.

    Lanes do not lend each other workers: a process keeps the code that its lane's work has loaded, and a
    priority that has been lowered cannot be raised again.
    """

    new_process: NewProcess = multiprocessing.get_context("spawn").Process

    def __init__(self) -> None:
        self._lanes: dict[Lane, _LaneWorkers] = {}

    async def run(
        self,
        lane: Lane,
        work: Callable[..., object],
        *arguments: object,
        progress: Progress | None = None,
    ) -> Any:
        """The result of `work(*arguments, cancelled)`. Cancelling this call makes `cancelled()` true.

        With `progress`, the work gets that keyword too, and each of its calls is repeated here.
        The work's `BadInput` or `MemoryError` is raised here. Any other failure is a `WorkFailed`.
        """
        if lane not in self._lanes:
            self._lanes[lane] = _LaneWorkers(lane, self.new_process)
        return await self._lanes[lane].run(work, arguments, progress)

    def close(self, grace: float = 0) -> None:
        """End every worker, even in the middle of its work. Give a `grace` only if all are idle.

        A worker then has that many seconds to exit by itself, which flushes any files that it has open.
        """
        for workers in self._lanes.values():
            workers.close(grace)
