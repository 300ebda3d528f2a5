"""An admin's requests to the router about accounts and programs' tokens."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, StringConstraints

from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.identity.rights import Rights
from stockwise_shared.messages import Message, Model, Principal, Role
from stockwise_shared.messages._base import Credential, Language

LIST = f"{subjects.PEOPLE}.list"
ADD = f"{subjects.PEOPLE}.add"
CHANGE = f"{subjects.PEOPLE}.change"
DISABLE = f"{subjects.PEOPLE}.disable"
ENABLE = f"{subjects.PEOPLE}.enable"
INVITE = f"{subjects.PEOPLE}.invite"
HANDHELD = f"{subjects.PEOPLE}.handheld"
FIRST_ADMIN = f"{subjects.PEOPLE}.first_admin"
TOKENS = f"{subjects.PEOPLE}.tokens"
MAKE_TOKEN = f"{subjects.PEOPLE}.make_token"
NOTE_TOKEN = f"{subjects.PEOPLE}.note_token"
REVOKE_TOKEN = f"{subjects.PEOPLE}.revoke_token"

LONGEST_DAYS = 3650
_ONE_LINE = r"^[^\x00-\x1f]+$"
UserName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=256, pattern=_ONE_LINE)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=_ONE_LINE)]


class AsAdmin(Message):
    token: Credential
    language: Language = "en"


class Named(Model):
    user: UserName


class Access(Named):
    role: Role
    warehouses: tuple[Text, ...] | None = Field(default=None, min_length=1, max_length=500, description="Null: all.")
    owner: Text | None = Field(default=None, description="The goods owner whose rows alone they see.")
    not_loaded_yet: bool = Field(default=False, description="Takes codes that the data does not have.")


class AccountForm(Access):
    full_name: Text | None = None


class TokenForm(Access):
    label: Text | None = Field(default=None, description="What the token is for.")
    days: float = Field(default=365, gt=0, le=LONGEST_DAYS)


class Page(AsAdmin):
    offset: int = Field(default=0, ge=0, le=10**9)


class AboutPerson(AsAdmin, Named):
    pass


class SaveAccount(AsAdmin):
    form: AccountForm


class MakeToken(AsAdmin):
    form: TokenForm


class NoteToken(AsAdmin):
    """Puts a token that was signed elsewhere, as by `stockwise token`, on the list."""

    signed: Credential
    label: Text | None = None


class RevokeToken(AsAdmin):
    id: str = Field(max_length=64)


class Person(Model):
    user: str
    full_name: str | None
    rights: Rights | None = Field(description="Null for a name that only tokens bear.")
    signs_in_with: Literal["password", "provider"] | None = Field(description="Null until they accept an invitation.")
    disabled: bool
    signed_in_at: AwareDatetime | None


class People(Message):
    people: list[Person]
    total: int


class LinkKind(StrEnum):
    INVITATION = "invitation"
    HANDHELD = "handheld"
    FIRST_ADMIN = "first_admin"
    CHAT = "chat"


class Link(Model):
    code: Credential
    expires_at: AwareDatetime


class Saved(Message):
    person: Person | None
    link: Link | None = None


class ProgramToken(Model):
    id: str
    principal: Principal
    label: str | None
    made_by: str | None = Field(description="Null for one that was first seen in use.")
    issued_at: AwareDatetime | None
    expires_at: AwareDatetime


class ProgramTokens(Message):
    tokens: list[ProgramToken]
    total: int


class TokenSaved(Message):
    listed: ProgramToken
    token: str | None = Field(default=None, repr=False, description="Given once, as it is made, and kept nowhere.")
    warnings: list[str] = Field(default=[], description="Why it would not work as it is meant to.")


class ScopeCodes(Message):
    """The warehouses and goods owners that the data has, each code with its name."""

    warehouses: dict[str, str]
    owners: dict[str, str]
