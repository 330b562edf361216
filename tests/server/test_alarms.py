import asyncio

from robotable.server.alarms import TICK, Alarm


def test_an_alarm_rings_once_at_its_last_setting_unless_it_is_cancelled():
    async def scene():
        loop, rung, last = asyncio.get_running_loop(), [], asyncio.Event()
        start = loop.time()
        kept, moved, cancelled = (Alarm(lambda name=name: rung.append((name, loop.time()))) for name in "kmc")
        for alarm in (kept, moved, cancelled):
            alarm.set(start)
        moved.set(start + TICK)
        cancelled.cancel()
        Alarm(last.set).set(start + 2 * TICK)
        await last.wait()
        assert [name for name, _ in rung] == ["k", "m"]
        assert rung[1][1] > start + TICK - 0.01

    asyncio.run(scene())


def test_an_alarm_may_cancel_one_that_is_due_with_it():
    async def scene():
        now, rung, last = asyncio.get_running_loop().time(), [], asyncio.Event()
        pair = [Alarm(lambda other=other: rung.append(pair[other].cancel())) for other in (1, 0)]
        for alarm in pair:
            alarm.set(now)
        Alarm(last.set).set(now + TICK)
        await last.wait()
        assert len(rung) == 1

    asyncio.run(scene())
