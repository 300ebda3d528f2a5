from dataclasses import replace

import pytest
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from stockwise.agent.model import provider as endpoint
from tests.agent.desk import UNSURE, Moves
from tests.fixtures.model import Http, asks, call, repeats_the_results

QUESTION = "Is anything running low, pray tell?"


@pytest.fixture
def spans(monkeypatch):
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    for module in ("answering", "model.provider"):
        monkeypatch.setattr(f"stockwise.agent.{module}.tracer", provider.get_tracer("test"))
    return exporter.get_finished_spans


async def test_model_calls_are_spans_of_the_agents_with_their_tokens(desk, model, spans):
    model.play(asks(call("findLowStock")), repeats_the_results)
    answer = await desk.ask_model(QUESTION, model)
    *chats, agent = spans()
    assert [span.name for span in spans()] == ["chat scripted", "chat scripted", "invoke_agent stockwise"]
    assert {span.parent.span_id for span in chats} == {agent.context.span_id}
    assert sum(span.attributes["gen_ai.usage.input_tokens"] for span in chats) == answer.usage.prompt_tokens
    assert answer.trace_id == f"{agent.context.trace_id:032x}"


async def test_the_question_is_in_no_span_unless_the_setting_asks(desk, model, spans):
    model.play(Http(400, f'{{"error": {{"message": "Refused: {QUESTION}"}}}}'))
    await desk.ask_model(QUESTION, model)
    assert spans()[0].attributes["error.type"] == "400"
    assert not any("pray" in span.to_json() for span in spans())

    await desk.deliver(desk.question(QUESTION), replace(desk.agent([Moves(UNSURE)]), trace_questions=True))
    assert spans()[-1].attributes["stockwise.question.text"] == QUESTION


async def test_the_tokens_metric_records_each_request_by_kind(desk, model, monkeypatch):
    reader = InMemoryMetricReader()
    # The instrument is made on import, as a proxy that waits for the process's meter.
    monkeypatch.setattr(endpoint._tokens, "_real_instrument", None)
    endpoint._tokens.on_meter_set(MeterProvider(metric_readers=[reader]).get_meter("test"))
    model.play(asks(call("findLowStock")), repeats_the_results)
    usage = (await desk.ask_model(QUESTION, model)).usage

    (metric,) = reader.get_metrics_data().resource_metrics[0].scope_metrics[0].metrics
    points = {point.attributes["gen_ai.token.type"]: (point.count, point.sum) for point in metric.data.data_points}
    assert (metric.name, metric.unit) == ("gen_ai.client.token.usage", "{token}")
    assert usage.prompt_tokens > 0
    assert points == {"input": (2, usage.prompt_tokens), "output": (2, usage.completion_tokens)}
