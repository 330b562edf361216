"""`robotable serve`: what it prints, where it listens, and how it refuses."""

import io
import socket
import sys
from types import SimpleNamespace

import pytest
import segno
import uvicorn

from robotable import __version__
from robotable.cli import main, serve
from robotable.server.addresses import lan_addresses
from tests.kit.server import Player, Server

COURSE = """format 1
course Our Own
place packing-hall at 0,0
place bay-8 at 0,12
flag 1 at 2,5
"""


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs the command up to where it would begin to serve. Whatever it asks for, it gets loopback."""
    asked, create_server = [], socket.create_server
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data" / "robotable")
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)

    def on_loopback(address, **_):
        asked.append(address[0])
        return create_server(("127.0.0.1", address[1]))

    monkeypatch.setattr(serve.socket, "create_server", on_loopback)

    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["robotable", "serve", "--port", "0", *map(str, flags)])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=exit.value.code, out=out, err=err, hosts=asked)

    return run


def one_line(result):
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1), result
    return result.err


def adapters(**addresses):
    return lambda: [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("fe80::1", 0, 2))])
        for name, ip in addresses.items()
    ]


def test_by_default_it_listens_on_loopback_and_keeps_its_tables_in_the_data_folder(command, tmp_path):
    result = command()
    assert (result.status, result.hosts) == (0, ["127.0.0.1"])
    assert "Open http://127.0.0.1:" in result.out and "--lan" in result.out
    (file,) = (folder := tmp_path / "data" / "robotable").iterdir()
    assert f"Tables are saved in {folder / 'tables.sqlite'}\n" in result.out
    assert [path.stat().st_mode & 0o777 for path in (folder, file)] == [0o700, 0o600]


def test_behind_a_proxy_it_does_not_advise_lan(command):
    assert "--lan" not in command("--proxy", "127.0.0.1").out
    assert "--lan" in command("--proxy", "none").out


def test_version(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["robotable", "--version"])
    with pytest.raises(SystemExit) as exit:
        main()
    assert (exit.value.code, capsys.readouterr().out) == (0, f"robotable {__version__}\n")


@pytest.mark.parametrize(("flags", "host"), [(["--lan"], "0.0.0.0"), (["--host", "::"], "::")])
def test_lan_prints_the_home_networks_address_first_and_its_qr_code(command, monkeypatch, flags, host):
    found = adapters(
        lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.3", eth1="10.1.1.1", wlan0="192.168.1.5"
    )
    monkeypatch.setattr("ifaddr.get_adapters", found)
    result = command(*flags)
    port = result.out.splitlines()[0].rpartition(":")[2]
    urls = [f"http://{address}:{port}" for address in ("192.168.1.5", "10.1.1.1", "172.17.0.1")]
    segno.make(urls[0], micro=False).terminal(out=(qr := io.StringIO()), compact=True, border=2)
    assert result.hosts == [host]
    assert f"open {' or '.join(urls)}\n{qr.getvalue()}" in result.out


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter #2", "192.168.0.17"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.40.1"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"),
        ("TAP-Windows Adapter V9", "10.8.0.6"),
        ("WireGuard Tunnel", "10.0.0.2"),
        ("ZeroTier One", "192.168.191.7"),
        ("bridge100", "192.168.64.1"),
        ("vnic0", "10.211.55.2"),
        ("utun4", "10.0.0.2"),
        ("A maker that we have never heard of", "192.168.0.1"),
        ("A maker that we have never heard of", "100.64.0.9"),
    ],
)
def test_a_virtual_machines_or_a_vpns_adapter_comes_after_the_real_one(monkeypatch, name, address):
    for real in ("Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family Controller", "en0", "br0"):
        for own in ("192.168.200.5", "172.20.10.4"):
            monkeypatch.setattr("ifaddr.get_adapters", adapters(**{name: address, real: own}))
            assert lan_addresses() == [own, address]


def test_lan_without_a_network_says_so(command):
    assert "no network" in command("--lan").out


def test_a_given_host_is_the_address_to_share(command):
    result = command("--host", "192.168.1.5")
    assert result.hosts == ["192.168.1.5"]
    assert "Phones on this network open http://192.168.1.5:" in result.out


def test_a_terminal_that_cannot_draw_the_qr_code_still_gets_the_address(command, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", adapters(wlan0="192.168.1.5"))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii"))
        assert command("--lan").status == 0
    assert b"http://192.168.1.5:" in terminal.buffer.getvalue()
    assert b"\\u" not in terminal.buffer.getvalue()


def test_a_port_in_use_gets_one_line_and_no_database_is_made(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in one_line(command("--port", port))
    assert not (tmp_path / "data").exists()


def test_a_database_that_cannot_be_used_gets_one_line(command, tmp_path):
    notes, good = tmp_path / "notes.txt", tmp_path / "good.sqlite"
    notes.write_text("These are not tables. " * 20)
    assert command("--db", f"sqlite:///{good}").status == 0
    cases = {
        f"sqlite:///{tmp_path}/missing/tables.sqlite": "missing/tables.sqlite: unable to open",
        f"sqlite:///{tmp_path}": "unable to open",
        f"sqlite:///{notes}": "not a database",
        f"sqlite:///file:{good}?mode=ro&uri=true": "readonly",
        "tables.sqlite": "must be a URL",
        "": "must be a URL",
        "sqlite:///": "names no file",
        "sqlite://": "names no file",
        "sqlite:/// ": "names no file",
        "sqlite+pysqlite:///?timeout=9": "names no file",
        "sqlite:///file:?uri=true": "names no file",
        "nosuchkind://ada:hunter2@/tables": "nosuchkind",
    }
    for url, cause in cases.items():
        line = one_line(command("--db", url))
        assert cause in line and "hunter2" not in line
    assert notes.read_text() == "These are not tables. " * 20
    assert not [*tmp_path.glob("*.lock"), *tmp_path.glob("*.address"), *tmp_path.glob("missing")]


@pytest.mark.parametrize("name", [":memory:", "file::memory:?uri=true", "file:ours?mode=memory&uri=true"])
def test_a_database_in_memory_promises_nothing(command, name):
    result = command("--db", f"sqlite:///{name}")
    assert result.status == 0 and "every table is then lost" in result.out and "carry on" not in result.out


def test_a_second_server_names_the_first_however_the_file_is_spelt(command, tmp_path, monkeypatch):
    monkeypatch.setattr("robotable.store.sqlite_file.LOCK_SECONDS", 0)
    (folder := tmp_path / "data" / "robotable").mkdir(parents=True)
    monkeypatch.chdir(folder)
    (tmp_path / "link.sqlite").symlink_to(file := folder / "tables.sqlite")
    (tmp_path / "linked").symlink_to(folder)
    names = ["tables.sqlite", "../robotable/./tables.sqlite", f"file:{file}?uri=true"]
    names += [file, tmp_path / "link.sqlite", tmp_path / "linked" / "tables.sqlite"]
    with Server(file) as first:
        ada = Player.create(first)
        for flags in ([], ["--port", first.port], *(["--db", f"sqlite:///{name}"] for name in names)):
            assert f"already running at {first.url} with the database {file};" in one_line(command(*flags))
        (tmp_path / "twin").hardlink_to(file)
        assert "under another name" in one_line(command("--db", f"sqlite:///{tmp_path}/twin"))
        ada.act("add_bot")
        first.kill()
        assert command().status == 0
        assert ada.code.encode() in file.read_bytes()


def test_a_data_folder_that_cannot_be_made_gets_one_line(command, tmp_path):
    (tmp_path / "data").write_text("a file")
    assert "choose another with --db" in one_line(command())


def test_a_bad_course_gets_one_line_with_its_place(command, tmp_path):
    (tmp_path / "bad.course").write_text(COURSE.replace("bay-8", "bay-9"))
    (tmp_path / "first-shift.course").write_text(COURSE)
    assert "bad.course, line 4" in one_line(command("--course", tmp_path / "bad.course"))
    assert "already a course" in one_line(command("--course", tmp_path / "first-shift.course"))
    assert "none.course: cannot be read" in one_line(command("--course", tmp_path / "none.course"))


def test_a_course_of_ones_own_is_offered_and_played(tmp_path):
    (tmp_path / "ours.course").write_text(COURSE)
    with Server(tmp_path / "tables.sqlite", "--course", tmp_path / "ours.course") as server:
        assert server.http.get("/api/rally/courses").json()[-1]["id"] == "ours"
        ada = Player.create(server, "rally", course="ours")
        Player.join(server, ada.code, "Bo")
        ada.act("start")
        assert ada.view()["course"]["name"] == "Our Own"


def test_a_course_that_cannot_be_finished_gets_a_warning(command, tmp_path):
    file = tmp_path / "walled.course"
    file.write_text("course Walled\nplace a at 0,0\nflag 1 at 2,0\nboard a\nd1 d2 .\nwall 2,0 N E S W\n")
    result = command("--course", file)
    assert (result.status, "is ready" in result.out) == (0, True)
    assert result.err == f"robotable: warning: {file}: flag 1 at 2,0 is unreachable from any dock\n"


@pytest.mark.parametrize(
    ("flag", "value"), [("--limits", "0"), ("--limits", "nan"), ("--limits", "many"), ("--proxy", "*")]
)
def test_a_bad_factor_or_proxy_gets_one_line(command, flag, value):
    assert one_line(command(flag, value)).startswith(f"robotable: {flag}: expected")
