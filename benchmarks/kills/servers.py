"""The real server in a subprocess."""

import asyncio
import re
import sys
from pathlib import Path

# Python's own complaint from a worker whose server was killed before telling it what to run.
_ORPHAN = re.compile(r"Traceback.*\n(?:  .*\n)*?  .*spawn\.py.*, in _main\n(?:    .*\n)+EOFError")


class Server:
    def __init__(self, url: str, log: Path, fault: str | None) -> None:
        program = [str(Path(__file__).with_name("faulty.py")), fault] if fault else ["-m", "robotable"]
        self._command = [sys.executable, *program, "serve", "--port", "0", "--limits", "off", "--db", url]
        self._log = log
        log.touch()
        self._process: asyncio.subprocess.Process | None = None
        self.address = ""  # Only while it runs: a dead server's port may go to another program.

    @property
    def output(self) -> str:
        return self._log.read_text("utf-8", errors="replace")

    @property
    def logged_a_fault(self) -> bool:
        return "Traceback" in _ORPHAN.sub("", self.output)

    async def launch(self) -> None:
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(*self._command, stdout=log, stderr=log)

    async def start(self) -> bool:
        """Whether it had to be started. Returns once it answers."""
        if self.address:
            return False
        earlier = len(self.output)
        await self.launch()
        while not (found := re.search(r"http://(127\.0\.0\.1):(\d+)\s", self.output[earlier:])):
            if self._process.returncode is not None:
                raise SystemExit(f"The server did not start: {self.output[earlier:]}")
            await asyncio.sleep(0.02)
        host, port = found[1], int(found[2])
        self.address = f"{host}:{port}"
        reader, writer = await asyncio.open_connection(host, port)
        writer.write(b"GET /healthz HTTP/1.1\r\nHost: %b\r\n\r\n" % self.address.encode())
        await reader.readline()
        writer.close()
        return True

    async def kill(self) -> None:
        """SIGKILL. Its workers are left to notice by themselves."""
        process, self._process, self.address = self._process, None, ""
        if process and process.returncode is None:
            process.kill()
            await process.wait()
