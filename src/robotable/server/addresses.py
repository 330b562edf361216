"""The addresses at which other devices reach this server, learnt without contacting any."""

import re
from functools import lru_cache
from ipaddress import ip_address

import ifaddr
import segno
from fastapi import Request
from pydantic import BaseModel

from robotable.core.errors import BadInput

_LONGEST_HOST = 260  # A domain name and a port.
# The adapters of containers, virtual machines and VPNs. Linux and macOS give a device's name, and Windows
# gives a description such as "VirtualBox Host-Only Ethernet Adapter".
_VIRTUAL_DEVICE = re.compile(
    r"docker|podman|br-|bridge|veth|virbr|lx[cd]br|incusbr|cni|flannel|vmnet|vmenet|vnic|vbox"
    r"|u?tun|tap|wg|zt|feth|ham|ppp|ipsec",
)
_VIRTUAL_DESCRIPTION = re.compile(
    r"virtual|vmware|vpn|tunnel|wintun|tailscale|zerotier|hamachi|nordlynx|loopback|bluetooth"
)


def is_local(host: str) -> bool:
    """Whether the name means "this machine" to whoever uses it."""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


def _doubts(adapter: str, address: str) -> tuple[bool, ...]:
    """The signs that this is not the home network, the strongest first."""
    name = adapter.lower()
    virtual = bool(_VIRTUAL_DEVICE.match(name) or _VIRTUAL_DESCRIPTION.search(name))
    # At home .1 is the router. A computer has it on a network that it has made for its virtual machines.
    router = address.endswith(".1")
    return virtual, router, not ip_address(address).is_private, not address.startswith("192.168.")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home network's first."""
    found = [
        (_doubts(adapter.nice_name, ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not ip_address(ip.ip).is_link_local
    ]
    return [address for _, address in sorted(found)]


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Link(BaseModel):
    url: str
    qr: str  # An SVG picture, as a data URI.
    shareable: bool  # False if only this machine can open it.


@lru_cache(maxsize=256)  # Every phone at a table asks for the same one.
def _qr(url: str) -> str:
    return segno.make(url, micro=False).svg_data_uri(border=3, light="#fff", omitsize=True)


def server_origin(request: Request) -> str:
    """The address at which this request's sender reaches the server."""
    # Believed from anyone, since it changes only the sender's own reply.
    secure = request.headers.get("x-forwarded-proto") == "https"
    return str(request.base_url.replace(scheme="https") if secure else request.base_url).rstrip("/")


def link(request: Request, path: str, lan_origin: str | None) -> Link:
    """A host who opened `localhost` must still hand out an address that phones can reach."""
    if len(request.url.netloc) > _LONGEST_HOST:
        raise BadInput("the Host header is longer than any host's name")
    local = is_local(request.url.hostname or "")
    url = (lan_origin if local and lan_origin else server_origin(request)) + path
    return Link(url=url, qr=_qr(url), shareable=not local or lan_origin is not None)
