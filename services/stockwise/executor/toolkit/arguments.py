"""The arguments that tools share, and their form as a flat JSON Schema."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, WithJsonSchema
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from stockwise.executor.providers import ROW_CAP
from stockwise_shared._internal.contracts.mentions import Kind


@dataclass(frozen=True)
class Naming:
    """Marks an argument that names something in the master data. The framework resolves it before the tool runs."""

    kinds: tuple[Kind, ...]
    column: str
    exclude: bool = False


def names(column: str, *kinds: Kind, exclude: bool = False) -> Naming:
    return Naming(kinds, column, exclude)


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Texts = Annotated[list[Text], Field(max_length=20), OneOrMore]
Day = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2200, 1, 1))]
Number = Annotated[Decimal, Field(max_digits=18, decimal_places=6), WithJsonSchema({"type": "number"})]

Warehouse = Annotated[
    Text | None, names("warehouse_code", Kind.WAREHOUSE), Field(description="Code or name. None: all that may be seen.")
]
Zone = Annotated[Text | None, names("zone_code", Kind.ZONE), Field(description="A zone's code or name.")]
Location = Annotated[Text | None, names("location_code", Kind.LOCATION), Field(description="A location (bin) code.")]
Sku = Annotated[Text, names("sku_code", Kind.PRODUCT), Field(description="A product's code, name or barcode.")]
Skus = Annotated[Texts, names("sku_code", Kind.PRODUCT), Field(description="Products, by code, name or barcode.")]
Category = Annotated[Text | None, names("category", Kind.CATEGORY), Field(description="A product category.")]
Owner = Annotated[Text | None, names("owner_code", Kind.PARTNER), Field(description="The partner who owns the goods.")]
Partner = Annotated[Text | None, names("partner_code", Kind.PARTNER), Field(description="A supplier or customer.")]
Partners = Annotated[
    Texts, names("partner_code", Kind.PARTNER), Field(description="Suppliers, customers or owners, by code or name.")
]
Batch = Annotated[Text | None, names("batch_no", Kind.BATCH), Field(description="A batch (lot) number.")]
Operator = Annotated[Text | None, names("operator", Kind.OPERATOR), Field(description="Who does or did the work.")]
AnyOrder = Annotated[
    Text | None, names("order_no", Kind.OUTBOUND_ORDER, Kind.INBOUND_ORDER), Field(description="An order's number.")
]
NotWarehouses = Annotated[
    Texts, names("warehouse_code", Kind.WAREHOUSE, exclude=True), Field(description="Warehouses to leave out.")
]
NotZones = Annotated[Texts, names("zone_code", Kind.ZONE, exclude=True), Field(description="Zones to leave out.")]
NotSkus = Annotated[Texts, names("sku_code", Kind.PRODUCT, exclude=True), Field(description="Products to leave out.")]
NotCategories = Annotated[
    Texts, names("category", Kind.CATEGORY, exclude=True), Field(description="Categories to leave out.")
]
Limit = Annotated[int | None, Field(ge=1, le=ROW_CAP, description="How many rows to list. Totals cover all rows.")]


class Arguments(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    @property
    def keeps_warehouses_apart(self) -> bool:
        """Whether a zone's or location's code may be one that several warehouses use. If not, it is asked about."""
        return False

    @classmethod
    def namings(cls) -> Iterator[tuple[str, Naming]]:
        for name, field in cls.model_fields.items():
            yield from ((name, mark) for mark in field.metadata if isinstance(mark, Naming))

    @classmethod
    def flat_schema(cls) -> dict[str, Any]:
        schema = cls.model_json_schema(schema_generator=_Flat)
        for name, naming in cls.namings():
            kinds = [kind.value for kind in naming.kinds]
            schema["properties"][name]["x-kind"] = kinds if len(kinds) > 1 else kinds[0]
            if naming.exclude:
                schema["properties"][name]["x-exclude"] = True
        return {key: value for key, value in schema.items() if key not in ("title", "description")}


class InWarehouses(Arguments):
    warehouse: Warehouse = None
    exclude_warehouse: NotWarehouses = []


class InPlace(InWarehouses):
    zone: Zone = None
    location: Location = None
    exclude_zone: NotZones = []


class OfGoods(Arguments):
    sku: Skus = []
    category: Category = None
    owner: Owner = None
    exclude_sku: NotSkus = []
    exclude_category: NotCategories = []


class InPeriod(Arguments):
    date_from: Day | None = Field(default=None, description="The first local day, as YYYY-MM-DD.")
    date_to: Day | None = Field(default=None, description="The last local day, included.")


class _Flat(GenerateJsonSchema):
    """Many model providers refuse `anyOf` with null, and titles only cost tokens."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        generated = super().default_schema(schema)
        if generated.get("default") in (None, []):
            generated.pop("default", None)
        return generated

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {"type": "string"}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
