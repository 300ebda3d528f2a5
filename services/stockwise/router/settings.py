"""The router's settings."""

from pydantic import Field, SecretStr

from stockwise_shared._internal.settings import BusSettings, CacheSettings, ShareSettings, TokenSettings


class RouterSettings(BusSettings, TokenSettings, CacheSettings, ShareSettings):
    grant_private_key: SecretStr = Field(description="The PEM key that signs grants.")
    session_private_key: SecretStr = Field(description="The PEM key that signs sessions and the page's tokens.")
    accounts_database_url: SecretStr = Field(description="PostgreSQL, as the role that keeps the accounts.")
    oidc_client_id: str | None = Field(default=None, description="Turns on signing in with `STOCKWISE_OIDC_ISSUER`.")
    oidc_client_secret: SecretStr | None = Field(default=None, description="Unless it is a public client.")
    oidc_scopes: str = Field(default="openid profile email", description="What a sign-in asks the provider for.")
    oidc_name: str = Field(default="", description="The provider's name on the sign-in button.")
    deadline_s: float = Field(default=30, gt=0, le=300, description="How long a question may take.")
    embedding_model: str = Field(
        default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        description="Routes by meaning with over 3 sources: a Hugging Face name, a folder, or `off` for keywords only.",
    )
    english_embedding_model: str = Field(
        default="sentence-transformers/all-MiniLM-L6-v2",
        description="A second opinion on English questions: a name, a folder, or `off`.",
    )
