"""A bounded pool of spawned processes, so that no search runs on the event loop."""

import asyncio
import multiprocessing
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from robotable.core.workers import follow_parent


class WorkFailed(Exception):
    pass


def _serve(pipe: Connection) -> None:
    follow_parent()
    with suppress(EOFError, ConnectionError):
        while True:
            # None asks to cancel: the work sees it waiting in the pipe, and it is dropped here.
            if order := pipe.recv():
                work, arguments = order
                try:
                    pipe.send((True, work(*arguments, pipe.poll)))
                except Exception:
                    pipe.send((False, traceback.format_exc()))


class _Worker:
    """A process that starts when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Any = None

    def send(self, order: object) -> None:
        if self._process is None or not self._process.is_alive():
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
            self._process.start()
            theirs.close()
        self._pipe.send(order)

    def cancel(self) -> None:
        with suppress(OSError):
            self._pipe.send(None)

    def receive(self) -> tuple[bool, Any]:
        try:
            answer: tuple[bool, Any] = self._pipe.recv()
        except (EOFError, OSError):
            self.stop()
            return False, "the worker process died"
        return answer

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()


class Pool:
    def __init__(self, size: int) -> None:
        self._workers = [_Worker() for _ in range(size)]
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="worker")
        # Last in, first out: a second process starts only when the first is busy.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)

    async def run(self, work: Callable[..., object], *arguments: object) -> Any:
        """`work(*arguments, cancelled)` in a worker. Cancelling this makes `cancelled()` true there."""
        worker = await self._idle.get()
        try:
            worker.send((work, arguments))
        except Exception:
            self._idle.put_nowait(worker)
            raise
        answer = asyncio.get_running_loop().run_in_executor(self._threads, worker.receive)
        answer.add_done_callback(lambda _: self._idle.put_nowait(worker))
        try:
            succeeded, result = await asyncio.shield(answer)
        except asyncio.CancelledError:
            if not answer.done():
                worker.cancel()
            raise
        if not succeeded:
            raise WorkFailed(result)
        return result

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown()
