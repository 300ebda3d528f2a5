"""Tells systemd when `up` is ready, so that `systemctl start` returns only once a question can be answered."""

import os
import socket


def tell_ready() -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
            # systemd writes the leading zero byte of an abstract address as @.
            manager.sendto(b"READY=1", f"\0{address[1:]}" if address.startswith("@") else address)
