"""Waitress's connections, changed so that its main loop rests while a thread answers."""

from collections.abc import Iterable

from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer


class _PatientChannel(HTTPChannel):
    def writable(self) -> bool:
        """A thread that is answering sends its own reply, and wakes the main loop when it is done.

        Waitress would have that loop spin until then, and vie with the thread for the interpreter.
        """
        is_blocked = self.total_outbufs_len > self.adj.outbuf_high_watermark
        return bool(super().writable()) and (not self.requests or is_blocked or self.will_close)


def keep_from_spinning(sockets: Iterable[object]) -> None:
    for listener in sockets:
        if isinstance(listener, BaseWSGIServer):
            listener.channel_class = _PatientChannel
