"""What the page's wizard and the executor say to each other. No reply holds a credential."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts.source_fields import FieldType, Link
from stockwise_shared.messages._base import Credential, Id, Message, Model, Role

LIST, TABLES, PREVIEW, SAVE, TEST, REMOVE = (
    f"{subjects.WIZARD}.{verb}" for verb in ("list", "tables", "preview", "save", "test", "remove")
)

Short = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]*$")]
Address = Annotated[str, Field(min_length=1, max_length=2000, pattern=r"^[^\x00-\x1f]*$", repr=False)]
Secret = Annotated[Credential, Field(pattern=r"^[^\x00-\x1f]*$", json_schema_extra={"writeOnly": True})]


class Form(Model):
    """A misspelt key is an error: a `masks` that went unnoticed would hide nothing."""

    model_config = ConfigDict(extra="forbid")


class DatabaseOrigin(Form):
    kind: Literal["sql"] = "sql"
    server: Literal["postgresql", "mysql"]
    host: str = Field(max_length=253, pattern=r"^[A-Za-z0-9_.:-]+$")
    port: int | None = Field(default=None, ge=1, le=65_535)
    database: Short = Field(min_length=1)
    user: Short = Field(min_length=1)
    secret: Secret = ""
    tls: Literal["verify-full", "require", "disable"] = "verify-full"
    table: Short = ""


class HttpLogin(Form):
    login: Literal["none", "bearer", "header", "basic"] = "none"
    user: Short = Field(default="", description="The header's name, or the user of `basic`.")
    secret: Secret = ""


class ApiOrigin(HttpLogin):
    kind: Literal["rest"] = "rest"
    url: Address
    samples: dict[Short, Short] = Field(default={}, description="A value to test with for each `{name}` in the URL.")
    rows: Short = Field(default="", description="A JMESPath. If empty, the reply's longest list of objects.")
    paging: dict[str, Short | int] | None = None


class FileOrigin(HttpLogin):
    kind: Literal["file"] = "file"
    location: Address = Field(description="A URL, or a path on the executors' machines.")
    options: dict[Literal["format", "sheet", "header_row", "encoding", "decimal", "date_order"], Short | int] = {}


Origin = Annotated[DatabaseOrigin | ApiOrigin | FileOrigin, Field(discriminator="kind")]


class FieldChoice(Form):
    name: Short
    label: list[Short] = []
    type: FieldType | None = None
    unit: Short | None = None
    link: Link | None = None
    masked: bool = False


class Connecting(Form):
    origin: Origin


class SourceDraft(Connecting):
    source_id: Id
    description: str = Field(min_length=1, max_length=2000)
    row: list[Short] = []
    fields: list[FieldChoice] = Field(default=[], max_length=200)
    dated_by: Short | None = None
    roles: list[Role] = [Role.SUPERVISOR]
    scope: dict[Literal["owner", "warehouse"], Short] = {}
    trial: bool = Field(default=False, description="Only admins can ask it, and it is removed after an hour.")


class AsAdmin(Message):
    token: Credential


class Connect(AsAdmin):
    origin: Origin


class Save(AsAdmin):
    draft: SourceDraft


class SourcesAfter(AsAdmin):
    after: Short = ""


class Named(AsAdmin):
    source_id: Id
    only_trial: bool = False


class DatabaseTables(Message):
    tables: list[str]


class SourcePreview(Message):
    fields: list[FieldChoice] = Field(description="As they are proposed.")
    rows: list[list[Any]]
    total_rows: int
    partial: bool = Field(description="The API has more rows than were read.")
    rows_at: str | None = Field(description="Where in an API's reply the rows were taken from.")
    scopes: list[str] = Field(description="The fields that can hold an asker to their own rows.")


class SourceChange(Message):
    revision: int
    routed: bool = Field(default=False, description="Whether questions are already routed with the change.")


class SourceTest(Message):
    tested: bool = Field(description="False if its server answers, but no real call could be made.")
    problem: str | None


class RegisteredSource(Model):
    source_id: str
    type: str
    description: str
    roles: list[Role]
    state: str
    trial: bool


class RegisteredSources(Message):
    sources: list[RegisteredSource]
    more: bool
