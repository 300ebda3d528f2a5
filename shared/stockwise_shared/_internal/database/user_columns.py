"""The columns that a file or a mapping brings beyond the known fields, such as a brand or a carrier."""

from dataclasses import dataclass

from stockwise_shared.messages import Role

USER_VALUES = "user_values"
"""The JSONB column of each of our own tables that has a row's values by header. Blanks are left out."""


@dataclass(frozen=True)
class UserColumn:
    table: str
    header: str
    numeric: bool
    roles: frozenset[Role] = frozenset()
    """Those that it was opened to, besides supervisors and admins."""
