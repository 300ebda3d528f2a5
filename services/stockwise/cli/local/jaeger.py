"""A Jaeger that keeps traces in memory, on loopback."""

from pathlib import Path

from stockwise.cli.local.child import Child
from stockwise.cli.local.ports import LOOPBACK, free_port, http_url, is_listening

_USUAL_PAGE_PORT = 16686
# Unused here, but each would otherwise listen on every interface, at a port that a second Jaeger would want too.
_OTHER_LISTENERS = (
    "admin.http.host-port",
    "collector.grpc-server.host-port",
    "collector.http-server.host-port",
    "http-server.host-port",
    "processor.jaeger-binary.server-host-port",
    "processor.jaeger-compact.server-host-port",
    "processor.zipkin-compact.server-host-port",
    "query.grpc-server.host-port",
)


class Jaeger(Child):
    def __init__(self, program: Path, log: Path) -> None:
        self._page, self._spans = free_port([_USUAL_PAGE_PORT]), free_port()
        ports = {"query.http-server.host-port": self._page, "collector.zipkin.host-port": self._spans}
        ports |= dict.fromkeys(_OTHER_LISTENERS, 0)
        flags = [f"--{flag}={LOOPBACK}:{port}" for flag, port in ports.items()]
        # The variable stops it from tracing itself.
        env = {"JAEGER_DISABLED": "true"}
        super().__init__("Jaeger", [program, *flags, "--memory.max-traces=20000"], log=log, env=env)
        self.url = http_url(LOOPBACK, self._page)

    def listens(self) -> bool:
        return is_listening(self._page) and is_listening(self._spans)

    @property
    def variables(self) -> dict[str, str]:
        """What makes the services report here. conda-forge's Jaeger predates OTLP, and takes Zipkin's format."""
        return {
            "OTEL_TRACES_EXPORTER": "zipkin",
            "OTEL_EXPORTER_ZIPKIN_ENDPOINT": f"{http_url(LOOPBACK, self._spans)}/api/v2/spans",
            "OTEL_BSP_SCHEDULE_DELAY": "500",
            "STOCKWISE_JAEGER_URL": self.url,
        }
