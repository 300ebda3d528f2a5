from datetime import date
from enum import StrEnum

from pydantic import BaseModel, Field

from stockwise.agent.model.offer import Offer, converted
from stockwise_shared.messages import ToolSpec


class Speed(StrEnum):
    SLOW = "slow"
    FAST = "fast"


class Parcel(BaseModel, extra="forbid"):
    speed: Speed | None = None
    day: date = Field(description="When it left.", json_schema_extra={"x-kind": "day"})
    format: str | list[str] = "pdf"
    signed: bool = False


def spec(name="parcels", parameters=None):
    parameters = Parcel.model_json_schema() if parameters is None else parameters
    return ToolSpec(name=name, kind="source", description="Parcels.", parameters=parameters, roles=(), timeout_ms=1)


def test_schemas_are_flat_and_keep_their_meaning():
    assert Offer([spec()]).tools[0]["function"]["parameters"] == {
        "type": "object",
        "required": ["day"],
        "properties": {
            "speed": {"type": "string", "enum": ["slow", "fast"]},
            "day": {"type": "string", "description": "When it left. (YYYY-MM-DD)"},
            "format": {"type": "array", "items": {"type": "string"}, "description": '(default: "pdf")'},
            "signed": {"type": "boolean", "description": "(default: false)"},
        },
    }


def test_a_schema_that_refers_to_itself_or_is_empty_is_still_offered():
    node = {"type": "object", "properties": {"next": {"$ref": "#/$defs/node"}}}
    looped, empty, _ = Offer([spec("a", {**node, "$defs": {"node": node}}), spec("b", {})]).tools
    assert "$ref" not in str(looped)
    assert empty["function"]["parameters"] == {"type": "object", "properties": {}}


def test_names_that_a_provider_would_refuse_are_replaced_and_lead_back():
    names = ["x" * 80 + "a", "x" * 80 + "b", "erp.发票", "erp.订单", "answer"]
    offer = Offer(map(spec, names))
    assert all(len(name) <= 64 and name.isascii() and name.isidentifier() for name in offer.specs)
    assert "answer" not in offer.specs
    assert [known.name for known in offer.specs.values()] == names


def test_at_most_128_tools_are_offered():
    assert len(Offer(spec(f"tool_{number}") for number in range(200)).tools) == 128


def test_what_cannot_be_converted_is_left_for_the_executor_to_refuse():
    assert converted({"signed": "True", "colour": "7"}, spec().parameters) == {"signed": True, "colour": "7"}
    assert converted({"signed": "1"}, spec().parameters) == {"signed": "1"}
