"""Traces, metrics and logs. Exporters follow the standard `OTEL_*` variables, and none runs unless they ask."""

import atexit
import json
import logging
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime

from cachetools import TTLCache
from opentelemetry import metrics, trace
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter

_LAST_EXPORT_S = 1
_REPEAT_S = 10
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 1.5, 2.5, 5, 10, 30)

tracer = trace.get_tracer("stockwise")
meter = metrics.get_meter("stockwise")


def trace_id() -> str:
    return trace.format_trace_id(trace.get_current_span().get_span_context().trace_id)


def start(service: str) -> None:
    """Call once in each process, before any work."""
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines(service))
    # Some libraries turn their own debug messages on.
    handler.setLevel(logging.INFO)
    handler.addFilter(_Repeats())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("stockwise", "stockwise_shared"):
        logging.getLogger(package).setLevel(logging.INFO)

    # Without an instance id, the replicas of a service would write over each other's metrics.
    instance = f"{socket.gethostname()}-{os.getpid()}"
    resource = Resource.create({"service.name": f"stockwise-{service}", "service.instance.id": instance})
    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    endings: list[Callable[[], None]] = [provider.shutdown]
    if exporter := _span_exporter():
        provider.add_span_processor(BatchSpanProcessor(exporter))
    trace.set_tracer_provider(provider)

    if _exporter_for("METRICS") == "otlp":
        from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
        from opentelemetry.sdk.metrics import Histogram, MeterProvider
        from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
        from opentelemetry.sdk.metrics.view import ExplicitBucketHistogramAggregation, View

        reader = PeriodicExportingMetricReader(OTLPMetricExporter())
        # The default buckets are meant for milliseconds, and would put every duration in the first.
        buckets = ExplicitBucketHistogramAggregation(_SECONDS)
        durations = View(instrument_type=Histogram, instrument_unit="s", aggregation=buckets)
        meters = MeterProvider([reader], resource, shutdown_on_exit=False, views=[durations])
        metrics.set_meter_provider(meters)
        endings.append(meters.shutdown)

    _export_at_exit(endings)


def _export_at_exit(endings: list[Callable[[], None]]) -> None:
    """The SDK's own hook would retry a dead collector for many seconds."""
    exiting = threading.Event()

    def end(ending: Callable[[], None]) -> None:
        exiting.wait()
        ending()

    # Started now, since Python 3.12 starts no thread once it is exiting.
    threads = [threading.Thread(target=end, args=[ending], daemon=True) for ending in endings]
    for thread in threads:
        thread.start()

    @atexit.register
    def wait() -> None:
        exiting.set()
        deadline = time.monotonic() + _LAST_EXPORT_S
        for thread in threads:
            thread.join(max(deadline - time.monotonic(), 0))

    # Having stopped gracefully, uvicorn raises SIGTERM again, and by default that skips the hook above.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())


def _exporter_for(kind: str) -> str:
    endpoint = os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT") or os.environ.get(f"OTEL_EXPORTER_OTLP_{kind}_ENDPOINT")
    return os.environ.get(f"OTEL_{kind}_EXPORTER") or ("otlp" if endpoint else "none")


def _span_exporter() -> SpanExporter | None:
    # Imported late, so that a process that exports nothing does not pay for protobuf.
    match _exporter_for("TRACES"):
        case "otlp":
            from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter

            return OTLPSpanExporter()
        case "zipkin":
            from opentelemetry.exporter.zipkin.json import ZipkinExporter

            return ZipkinExporter()
        case _:
            return None


class _Repeats(logging.Filter):
    """An outage gives the same warning for every message and every retry. Now and then is enough."""

    def __init__(self) -> None:
        super().__init__()
        self._said: TTLCache[tuple[str, str], bool] = TTLCache(256, _REPEAT_S)
        self._lock = threading.Lock()

    def filter(self, record: logging.LogRecord) -> bool:
        from_exporter = record.name.startswith("opentelemetry")
        if record.levelno != logging.WARNING and not from_exporter:
            return True
        key = (record.name, "" if from_exporter else record.getMessage())
        with self._lock:
            if key in self._said:
                return False
            self._said[key] = True
        return True


class _JsonLines(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "service": self._service,
            "logger": record.name,
            "message": record.getMessage(),
        }
        if trace.get_current_span().get_span_context().is_valid:
            line["trace_id"] = trace_id()
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line, ensure_ascii=False)
