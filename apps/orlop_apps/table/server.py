"""Running the web server, for `orlop serve`."""

import ipaddress
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from types import FrameType

import ifaddr
import uvicorn

from orlop import InputError
from orlop._registry import installed
from orlop_apps.table.app import create_app
from orlop_apps.table.service import TableService
from orlop_apps.table.store import Store


def serve(
    host: str, port: int, database: Path, announce: Callable[[str, TableService], None]
) -> None:
    """Run until interrupted. `announce` is given the host's link once browsers can connect."""
    with (
        _unwinding_on_signals(),
        _listening(host, port) as listener,
        closing(Store(database)) as store,
    ):
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        reached = _outward_address() if address.is_unspecified else host
        service = TableService(
            store, installed(), None if address.is_loopback else _url(reached, port)
        )
        config = uvicorn.Config(
            create_app(service, [host]), log_level="warning", proxy_headers=False, lifespan="off"
        )
        local = _url("localhost" if address.is_unspecified else host, port)
        announce(f"{local}/#key={store.host_key}", service)
        _Server(config, service).run([listener])


class _Terminated(BaseException):
    pass


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """Have SIGTERM end the process only after the block, and a closed terminal do the same.

    Uvicorn catches the signal while it serves, but raises it again before the store is closed.
    """

    def unwind(number: int, frame: FrameType | None) -> None:
        if number == signal.SIGTERM:
            raise _Terminated
        signal.raise_signal(signal.SIGTERM)

    may_handle = threading.current_thread() is threading.main_thread()
    ours = [
        each
        for each in signal.Signals
        if may_handle
        and each.name in ("SIGTERM", "SIGHUP")
        and signal.getsignal(each) == signal.SIG_DFL
    ]
    for each in ours:
        signal.signal(each, unwind)
    try:
        try:
            yield
        finally:
            for each in ours:
                signal.signal(each, signal.SIG_DFL)
    except _Terminated:
        signal.raise_signal(signal.SIGTERM)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, service: TableService) -> None:
        super().__init__(config)
        self._service = service

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._service.closing = True  # Or it would wait for every request that is waiting.
        self._service.comparisons.stop_all()
        super().handle_exit(sig, frame)


def _listening(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error}. Try --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _outward_address() -> str:
    """This machine's likeliest address on the local network."""
    found = [
        ipaddress.IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    # Containers and virtual machines tend to take 172.x for their own bridges.
    usable.sort(key=lambda each: (not each.is_private, each.packed[0] == 172))
    return str(usable[0]) if usable else socket.gethostname()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
