"""A query's written form."""

import json
from datetime import time
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints, WithJsonSchema, field_validator, model_validator

from stockwise.executor.measures import all_dimensions, all_measures
from stockwise.executor.measures.row_kinds import ROW_KINDS
from stockwise.executor.toolkit.arguments import Arguments, Day, InPeriod, Limit, OneOrMore, Text

MOST_MEASURES, MOST_SPLITS, MOST_FILTERS, MOST_VALUES = 8, 2, 12, 50
MOST_NESTED, DEEPEST = 4, 2

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Scalar = (
    Text | Annotated[int, Field(gt=-(10**15), lt=10**15)] | Annotated[float, Field(gt=-1e15, lt=1e15)] | bool | None
)
Values = Annotated[
    list[Scalar],
    Field(min_length=1, max_length=MOST_VALUES),
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    WithJsonSchema(
        {"anyOf": [{"type": "array", "items": {"type": ["string", "number", "null"]}}, {"type": ["number", "string"]}]}
    ),
]
ClockTime = Annotated[str, StringConstraints(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]


class Order(Arguments):
    by: Name = Field(
        description="A measure or a split; MEASURE_change with compare; MEASURE_per_day with per; date, for a list."
    )
    direction: Literal["asc", "desc"] | None = Field(default=None, description="None: desc for a measure.")


class Filter(Arguments):
    field: Name = Field(description="A dimension; or a measure, which then holds for each group.")
    op: Literal["is", "is_not", "above", "at_least", "below", "at_most"] = "is"
    value: Values | None = Field(default=None, description="Codes or names for is and is_not; else one number or date.")
    query: "QueryArguments | None" = Field(default=None, description="In place of value: the groups of another query.")

    @model_validator(mode="before")
    @classmethod
    def _query_as_value(cls, given: Any) -> Any:
        if isinstance(given, dict) and isinstance(given.get("value"), dict) and "query" not in given:
            return {"query" if name == "value" else name: one for name, one in given.items()}
        return given

    @field_validator("query", mode="before")
    @classmethod
    def _as_json(cls, given: Any) -> Any:
        # The validator above hands on Python values, among which a strict date cannot be text.
        return QueryArguments.model_validate_json(json.dumps(given)) if isinstance(given, dict) else given


Filters = Annotated[list[Filter], Field(max_length=MOST_FILTERS)]


class QueryArguments(InPeriod):
    measures: Annotated[list[Name], Field(max_length=MOST_MEASURES), OneOrMore] = Field(
        default=[], description="What to work out. With none, rows are listed."
    )
    by: Annotated[list[Name], Field(max_length=MOST_SPLITS), OneOrMore] = Field(
        default=[], description="Up to two dimensions to split by."
    )
    where: Filters = Field(default=[], description="Filters, all of which must hold.")
    time_from: ClockTime | None = Field(default=None, description="HH:MM on date_from.")
    time_to: ClockTime | None = Field(default=None, description="HH:MM on date_to, not included.")
    dated_by: Literal["placed", "due", "done"] | None = Field(
        default=None, description="Which date of an order or task the period is of. None: each measure's own."
    )
    compare: Literal["previous", "week_before", "month_before", "year_before"] | None = Field(
        default=None, description="Sets the period against another."
    )
    compare_from: Day | None = Field(default=None, description="Or against the period from this day.")
    compare_to: Day | None = Field(default=None, description="That period's last day.")
    share: bool = Field(default=False, description="Adds each group's percent of the total.")
    part: Filters = Field(default=[], description="Filters that pick a part, which is given as a percent of the whole.")
    per: Literal["day", "week", "month"] | None = Field(
        default=None, description="Adds each amount's mean, as MEASURE_per_day, over the period's days up to today."
    )
    order: Order | None = Field(default=None, description="None: along the calendar, or else the largest first.")
    limit: Limit = None
    include_zero: bool | None = Field(
        default=None, description="Whether groups that come to 0 are listed. None: where the query asks for the least."
    )
    rank_unknown: bool = Field(
        default=True, description="Whether a ranking with one split has a group for the rows that have no value of it."
    )
    rows: Name | None = Field(default=None, description="What to list, in place of measures.")
    beside: Annotated[list[Name], Field(max_length=MOST_MEASURES), OneOrMore] = Field(
        default=[], description="Measures that are shown too where they can be, and are left out where they cannot."
    )

    @property
    def clock_times(self) -> tuple[time | None, time | None]:
        start, end = (time.fromisoformat(one) if one else None for one in (self.time_from, self.time_to))
        return start, end

    @classmethod
    def flat_schema(cls) -> dict[str, Any]:
        """Without references, which many model providers refuse. So a query within a filter is described in brief."""
        generated = super().flat_schema()
        defined = {
            name: {key: one[key] for key in ("type", "properties", "required") if key in one}
            for name, one in generated["$defs"].items()
        }

        def query(nested: bool) -> dict[str, Any]:
            one_filter = {**defined["Filter"], "properties": dict(defined["Filter"]["properties"])}
            inner = one_filter["properties"].pop("query")
            if not nested:
                one_filter["properties"]["query"] = {**_bare(query(True)), "description": inner["description"]}
            properties = dict(defined[cls.__name__]["properties"])
            # A model is better told why a measure does not fit.
            del properties["beside"]
            properties["where"] = {**properties["where"], "items": one_filter}
            plain = {**one_filter, "properties": {k: v for k, v in one_filter["properties"].items() if k != "query"}}
            properties["part"] = {**properties["part"], "items": _bare(plain)}
            properties["order"] = {**defined["Order"], "description": properties["order"]["description"]}
            brief = ("measures", "by", "where", "date_from", "date_to", "order", "limit")
            return {"type": "object", "properties": {n: properties[n] for n in brief} if nested else properties}

        schema = query(False)
        for name, known in (("measures", all_measures()), ("rows", ROW_KINDS)):
            argument = schema["properties"][name]
            choices = {"type": "string", "enum": sorted(known)}
            schema["properties"][name] = {**argument, "items": choices} if "items" in argument else argument | choices
        dimensions = ", ".join(sorted(name for name, one in all_dimensions().items() if one.splits))
        by = schema["properties"]["by"]
        schema["properties"]["by"] = by | {
            "description": f"{by['description'][:-1]}: {dimensions}; or a column of the user's own, by its header."
        }
        return {"additionalProperties": False, **schema}


def _bare(schema: Any) -> Any:
    """Without the descriptions that stand once already."""
    if not isinstance(schema, dict):
        return schema
    return {key: _bare(one) for key, one in schema.items() if key != "description"}
