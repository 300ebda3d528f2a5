"""How the gateway passes a sign-in on to the router, which alone can check it and sign a session."""

from typing import Annotated

from pydantic import Field

from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts.people import LinkKind, Text, UserName
from stockwise_shared.messages import Message, Model
from stockwise_shared.messages._base import Credential, Language

OPTIONS = f"{subjects.PEOPLE}.options"
WITH_PASSWORD = f"{subjects.PEOPLE}.with_password"
WITH_TOKEN = f"{subjects.PEOPLE}.with_token"
READ_LINK = f"{subjects.PEOPLE}.read_link"
WITH_LINK = f"{subjects.PEOPLE}.with_link"
TO_PROVIDER = f"{subjects.PEOPLE}.to_provider"
FROM_PROVIDER = f"{subjects.PEOPLE}.from_provider"
NEW_PASSWORD = f"{subjects.PEOPLE}.new_password"
SIGN_OUT = f"{subjects.PEOPLE}.sign_out"

SHORTEST_PASSWORD = 10
Password = Annotated[str, Field(max_length=1024, repr=False)]


class Visitor(Message):
    address: str = Field(default="", max_length=64)
    language: Language = "en"


class Options(Message):
    provider: str | None = Field(description="The name of the company's identity provider, or a blank if it has none.")


class PasswordForm(Model):
    user: UserName
    password: Password
    remember: bool = False


class TokenForm(Model):
    token: Credential
    remember: bool = False


class LinkForm(Model):
    code: str = Field(max_length=128, repr=False)
    password: Password = ""
    user: UserName | None = Field(default=None, description="The first admin chooses their own.")
    full_name: Text | None = None
    remember: bool = False


class NewPasswordForm(Model):
    current: Password
    password: Password


class WithPassword(Visitor, PasswordForm):
    pass


class WithToken(Visitor, TokenForm):
    pass


class WithLink(Visitor, LinkForm):
    pass


class NewPassword(Visitor, NewPasswordForm):
    token: Credential


class SignOut(Message):
    token: Credential


class SignedOut(Message):
    pass


class LinkPurpose(Message):
    kind: LinkKind
    user: str | None
    shortest_password: int = SHORTEST_PASSWORD


class ToProvider(Visitor):
    back_to: str
    secret: Credential = Field(description="Random, and kept by the browser until it is back.")
    ask_again: bool = Field(default=False, description="Whether the provider must ask who this is, even if it knows.")


class ProviderAddress(Message):
    url: str


class FromProvider(Visitor):
    back_to: str
    secret: Credential
    state: str = Field(max_length=1024)
    code: Credential
    error: str = Field(max_length=4096)


class Session(Message):
    token: Credential
    kept_s: int | None = Field(description="How long the browser keeps it. Null: until the browser is closed.")
