"""What a lock or a release can say."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, WithJsonSchema

from stockwise.executor.query.asking.arguments import Filters
from stockwise.executor.toolkit.arguments import (
    Arguments,
    Batch,
    Day,
    Location,
    Number,
    Owner,
    Text,
    Warehouse,
    Zone,
    names,
)
from stockwise_shared._internal.contracts.mentions import Kind

HoldNumber = Annotated[Text | None, Field(description="A hold's number, as HOLD-3F9A2C1B.")]
_Reason = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500, pattern=r"^[^\x00]*$")]


class Lock(Arguments):
    action: Literal["lock", "release"] = "lock"
    sku: Annotated[
        Text | None, names("sku_code", Kind.PRODUCT), Field(description="A product's code, name or barcode.")
    ] = None
    quantity: Annotated[Number | None, Field(description="Units, above 0. None: all that is named.")] = None
    unit: Annotated[Text | None, Field(description="What the user counted in, if they said: cases, kg.")] = None
    all: bool = Field(default=False, description="Needed to lock all of a product, with no batch or place named.")
    warehouse: Warehouse = None
    zone: Zone = None
    location: Location = None
    batch: Batch = None
    owner: Owner = None
    received_from: Day | None = Field(default=None, description="Only the batches received from this local day.")
    received_to: Day | None = Field(default=None, description="Only the batches received up to this day.")
    where: Annotated[Filters, WithJsonSchema({"type": "array", "items": {"type": "object"}})] = Field(
        default=[], description="Further filters on stock, as queryMeasures takes them."
    )
    reason: Annotated[_Reason | None, Field(description="Why, in the user's own words.")] = None
    hold: HoldNumber = None

    @property
    def keeps_warehouses_apart(self) -> bool:
        """A write asks for its warehouse itself."""
        return True

    @property
    def names_stock(self) -> bool:
        return any((self.sku, self.batch, self.location, self.zone, self.owner, self.where))
