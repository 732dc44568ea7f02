"""How students reach an exam's server. It is kept, so that the app can serve the exam again."""

import ipaddress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import Field

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.staging import update_whole
from exgen.core.record import adapter
from exgen.services.exam_folder import HAND_IN

THIS_COMPUTER = "127.0.0.1"
Way = Literal["local", "network", "proxy"]

_FILE = Path(HAND_IN, "address.json")


@dataclass(frozen=True, kw_only=True)
class Reach:
    format: Literal[2] = 2
    host: str = THIS_COMPUTER
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    url: str | None = None
    """Of a proxy in front of it."""
    address: str = ""
    """What the links start with, once the exam has been served."""
    resumes: bool = False
    """The app serves the exam whenever it runs."""

    @property
    def way(self) -> Way:
        return "proxy" if self.url else "local" if self.host == THIS_COMPUTER else "network"


def read_reach(folder: Path) -> Reach | None:
    try:
        reach: Reach = adapter(Reach).validate_json((folder / _FILE).read_bytes())
    except (OSError, ValueError):
        return None
    return reach


def keep_reach(folder: Path, reach: Reach) -> None:
    update_whole(folder / _FILE, adapter(Reach).dump_json(reach))


def public_address(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        is_bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_bare:
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise ExgenError(Diagnostic("serve.bad_url", url=url))


def network_address(typed: str) -> str:
    """One that a link can name: not 0.0.0.0, and not one that leads to the student's own device."""
    try:
        address = ipaddress.ip_address(typed.strip())
        if not (address.is_unspecified or address.is_loopback or address.is_multicast):
            return str(address)
    except ValueError:
        pass
    raise ExgenError(Diagnostic("online.bad_host", host=typed))


def own_addresses() -> list[str]:
    """This computer's on its networks."""
    import ifaddr

    found = (ip.ip for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str))
    known = map(ipaddress.ip_address, dict.fromkeys(found))
    return [str(address) for address in known if not (address.is_loopback or address.is_link_local)]
