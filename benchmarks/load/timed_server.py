"""`robotable`, with a timer that notes the longest time for which its event loop was held.

SIGUSR1 makes it print that time, by the clock and in the loop's own CPU time, and start afresh.
"""

import asyncio
import runpy
import signal
import time

import uvicorn

TICK_SECONDS = 0.002


async def time_the_loop() -> None:
    """A hold is the time from one tick to the next, so it may be the sum of several tables' work."""
    longest = longest_cpu = 0.0

    def report() -> None:
        nonlocal longest, longest_cpu
        print("held", longest, longest_cpu, flush=True)
        longest = longest_cpu = 0.0

    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, report)
    while True:
        began, began_cpu = time.perf_counter(), time.thread_time()
        await asyncio.sleep(TICK_SECONDS)
        longest = max(longest, time.perf_counter() - began)
        longest_cpu = max(longest_cpu, time.thread_time() - began_cpu)


class TimedServer(uvicorn.Server):
    async def main_loop(self) -> None:
        timer = asyncio.create_task(time_the_loop())
        await super().main_loop()
        timer.cancel()


if __name__ == "__main__":
    uvicorn.Server = TimedServer
    runpy.run_module("robotable", run_name="__main__")
