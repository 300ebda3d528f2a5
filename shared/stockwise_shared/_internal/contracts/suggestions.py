"""How the gateway gets questions to suggest from the executor, which alone knows what data there is."""

from stockwise_shared.messages._base import Credential, Language, Message, Model


class SuggestionQuery(Message):
    token: Credential
    language: Language = "en"


class Suggestion(Model):
    topic: str
    tool: str
    text: str


class Suggestions(Message):
    suggestions: list[Suggestion]
