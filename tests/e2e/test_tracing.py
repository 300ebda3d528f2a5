"""What a question leaves in Jaeger and in an OTLP collector."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from stockwise_shared._internal.bus.permissions import SERVICES
from tests.fixtures.polling import eventually

QUESTION = "How many CF-1001 are on hand?"
NAMES = {f"stockwise-{service}" for service in ("gateway", "router", "agent", "executor", "audit")}


def test_a_question_is_one_trace_in_jaeger_from_the_gateway_to_sql(make_stack):
    stack = make_stack(tool_timeout_ms=20_000).start("demo", "--jaeger")
    try:
        jaeger = re.search(r"Traces are at (\S+)", stack.log)[1]
        answer = stack.ask(QUESTION, re.search(r"#token=(\S+)", stack.log)[1])

        def whole_trace():
            reply = httpx.get(f"{jaeger}/api/traces/{answer['trace_id']}", trust_env=False)
            spans = _spans(reply.json()["data"][0]) if reply.is_success else {}
            arrived = all(span["parent"] in (None, *spans) for span in spans.values())
            stored = sum(span["service"] == "stockwise-audit" for span in spans.values())
            return arrived and stored >= 3 and (spans, reply.text)

        spans, raw = eventually(whole_trace)
    finally:
        stack.stop()

    def ancestry(span):
        return [*(ancestry(spans[span["parent"]]) if span["parent"] else []), span["name"]]

    links = {(spans[span["parent"]]["service"], span["service"]) for span in spans.values() if span["parent"]}
    assert {(a.removeprefix("stockwise-"), b.removeprefix("stockwise-")) for a, b in links if a != b} == {
        ("gateway", "router"),
        ("router", "agent"),
        ("agent", "executor"),
        ("router", "audit"),
        ("agent", "audit"),
        ("executor", "audit"),
    }
    assert [span["service"] for span in spans.values() if not span["parent"]] == ["stockwise-gateway"]
    assert [
        "POST /v1/questions",
        "process ask.gateway",
        "process question.routed",
        "invoke_agent stockwise",
        "process tool.call",
        "execute_tool queryInventory",
        "SELECT",
    ] in [ancestry(span) for span in spans.values()]
    [tool] = [span["tags"] for span in spans.values() if span["name"] == "execute_tool queryInventory"]
    assert (tool["stockwise.tool.budget_ms"], tool["stockwise.tool.budget_exceeded"]) == ("20000", "false")
    assert "CF-1001" not in raw


def _spans(trace):
    return {
        span["spanID"]: {
            "name": span["operationName"],
            "service": trace["processes"][span["processID"]]["serviceName"],
            "parent": next((reference["spanID"] for reference in span["references"]), None),
            "tags": {tag["key"]: str(tag["value"]).lower() for tag in span["tags"]},
        }
        for span in trace["spans"]
    }


class Collector(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Export)
        self.spans, self.metrics, self.hung = [], {}, 0
        self.working = threading.Event()
        self.working.set()


class _Export(BaseHTTPRequestHandler):
    def do_POST(self):
        body, collector = self.rfile.read(int(self.headers["Content-Length"])), self.server
        if not collector.working.is_set():
            collector.hung += 1
            collector.working.wait()
            return
        if self.path == "/v1/traces":
            for batch in ExportTraceServiceRequest.FromString(body).resource_spans:
                [name] = [pair.value.string_value for pair in batch.resource.attributes if pair.key == "service.name"]
                collector.spans += [(name, span) for scope in batch.scope_spans for span in scope.spans]
        elif self.path == "/v1/metrics":
            for batch in ExportMetricsServiceRequest.FromString(body).resource_metrics:
                collector.metrics |= {metric.name: metric for scope in batch.scope_metrics for metric in scope.metrics}
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def collector():
    with Collector() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.working.set()
        server.shutdown()


def test_otlp_carries_traces_and_metrics_and_nothing_waits_for_a_hung_collector(collector, start_stack):
    env = {
        "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{collector.server_port}",
        "OTEL_BSP_SCHEDULE_DELAY": "100",
        "OTEL_METRIC_EXPORT_INTERVAL": "500",
        # Were a question or an exit to wait for an export, it would wait this many seconds.
        "OTEL_EXPORTER_OTLP_TIMEOUT": "600",
    }
    stack = start_stack(env=env, trace_questions=True, tool_timeout_ms=20_000).load_demo()
    trace_id = bytes.fromhex(stack.ask(QUESTION)["trace_id"])
    eventually(lambda: {name for name, span in collector.spans if span.trace_id == trace_id} == NAMES)
    eventually(lambda: {"stockwise.tool.duration", "stockwise.queue.depth"} <= collector.metrics.keys())
    assert 1.5 in collector.metrics["stockwise.tool.duration"].histogram.data_points[0].explicit_bounds
    eventually(lambda: any(QUESTION in str(span) for _, span in collector.spans))
    assert len({span.span_id for _, span in list(collector.spans)}) == len(collector.spans), "a span was sent twice"

    collector.working.clear()
    assert stack.ask(QUESTION)["status"] == "answered"
    eventually(lambda: collector.hung >= len(SERVICES))
    assert stack.ask(QUESTION)["status"] == "answered"
    stack.stop()
    assert "did not stop" not in stack.log
