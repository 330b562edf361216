"""A socket's outbox, and the shortcut past it."""

import asyncio

from robotable.tables.listeners import Listener


def test_the_shortcut_never_overtakes_a_message_on_its_way():
    async def scene():
        sent, clear, listener = [], asyncio.Event(), Listener(None, None)
        listener.shortcut = lambda message: clear.is_set() and not sent.append(f"quick {message}")

        async def send_slowly():
            while message := await listener.next():
                await clear.wait()
                sent.append(f"slow {message}")

        sender = asyncio.create_task(send_slowly())
        await asyncio.sleep(0)
        listener.send("1")
        await asyncio.sleep(0)  # The outbox is empty again, but that message is not out yet.
        clear.set()
        listener.send("2")
        await asyncio.sleep(0)
        listener.send("3")
        listener.dismiss("fault")
        listener.send("4")
        await sender
        return sent

    assert asyncio.run(scene()) == ["slow 1", "slow 2", "quick 3"]
