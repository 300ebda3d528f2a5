"""What the gateway asks of the loader about files: taking them in, their plans, and the history."""

from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, ConfigDict, Field

from stockwise_shared._internal.bus import subjects
from stockwise_shared.messages._base import Credential, Id, Language, Message, Model

BEGIN = f"{subjects.LOADER}.begin"
PART = f"{subjects.LOADER}.part"
START = f"{subjects.LOADER}.start"
DISCARD = f"{subjects.LOADER}.discard"
SHOW = f"{subjects.LOADER}.show"
HISTORY = f"{subjects.LOADER}.history"

PART_BYTES = 500_000
"""As Base64 it fits a message, and as it is, the body of an ordinary request."""
MOST_FILES = 50

Origin = Literal["page", "upload", "folder", "command"]
State = Literal["receiving", "received", "planned", "refused", "imported", "undone", "discarded"]
Job = Literal["plan", "apply", "feed", "undo"]
"""`feed` applies with nobody there to see the plan, and so only by one that was kept."""
Said = Annotated[list[dict[str, Any]], Field(max_length=500)]
"""Answers, each laid over those before it."""


class File(Model):
    name: str = Field(max_length=1000)
    size: int | None = Field(default=None, ge=0, description="In bytes, if it is known.")


class AboutImport(Message):
    token: Credential
    id: Id
    language: Language = "en"


class Begin(AboutImport):
    files: list[File] = Field(min_length=1, max_length=MOST_FILES)
    origin: Literal["page", "upload"]


class FilePart(AboutImport):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    file: int = Field(ge=0, lt=MOST_FILES)
    number: int = Field(ge=0, lt=100_000)
    content: bytes = Field(max_length=PART_BYTES, repr=False)


class Stored(Message):
    pass


class Start(AboutImport):
    job: Job
    round: int = Field(default=0, ge=0, lt=2**30, description="That of the import as its sender last saw it.")
    answers: Said = []


class SheetColumn(Model):
    header: str
    field: str | None = Field(description="As in a plan. Null while it is not settled.")
    cells: list[str] = Field(description="The first few.")


class Sheet(Model):
    name: str
    table: str | None = None
    rows: int | None = None
    totals: dict[str, float] = {}
    columns: list[SheetColumn]
    fields: list[str] = Field(description="What a column of this table can be.")
    left_out: list[str] = []


class StockChange(Model):
    warehouse: str
    before: float | None
    after: float


class Offer(Model):
    label: str
    answers: dict[str, Any] = Field(description="To be added to the import's `answers`.")
    needs_code: bool = Field(default=False, description="Its `warehouse` has to be replaced by a new code.")


class OpenQuestion(Model):
    place: str
    text: str
    choices: list[Offer]


class Outlook(Model):
    """What an import would do, as far as its questions let that be known, or what it did."""

    sheets: list[Sheet] = []
    stock: list[StockChange] = []
    replaces: list[str] = []
    notes: list[str] = []
    warnings: list[str] = []
    questions: list[OpenQuestion] = []
    labels: dict[str, str] = Field(default={}, description="For the sheets' fields, in the reader's language.")


class ImportProgress(Model):
    stage: Literal["waiting", "opening", "reading", "merging", "finishing"] = "waiting"
    done: float = Field(default=0, description="From 0 to 1, as an estimate.")
    rows: int = 0


class Import(Message):
    id: str
    name: str
    size: int | None
    origin: Origin
    user: str
    received_at: AwareDatetime
    state: State
    job: Job | None = Field(description="What is being done with it. Null once that has ended.")
    progress: ImportProgress | None
    round: int
    problem: str | None = Field(description="Why it was refused, or why the last job did not go through.")
    imported_at: AwareDatetime | None
    can_undo: bool
    rows: dict[str, int] = Field(description="By table.")
    answers: Said = []
    outlook: Outlook | None = None


class HistoryQuery(Message):
    token: Credential
    language: Language = "en"
    before: AwareDatetime | None = None
    set_aside: bool = False
    limit: int = Field(default=20, ge=1, le=50)


class History(Message):
    imports: list[Import] = Field(description="Newest first, and without their answers and outlooks.")
    more: bool
    set_aside: int = Field(description="How many files that came by themselves were refused, and still wait.")
    has_data: bool
    limit_bytes: int
    part_bytes: int = PART_BYTES
    is_mapped: bool = Field(description="Whether the warehouse is read live from another database, and takes no files.")
