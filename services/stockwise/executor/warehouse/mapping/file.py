"""The mapping file."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from stockwise_shared._internal.database import tables
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Role

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def _opened_to_none(headers: Any) -> Any:
    is_plain_list = isinstance(headers, list) and all(isinstance(header, str) for header in headers)
    if not (is_plain_list or isinstance(headers, dict)):
        raise ValueError("Give a list of headers, or `HEADER: [ROLES]` for each. Quote one that looks like a number.")
    return dict.fromkeys(headers, ()) if is_plain_list else {header: roles or () for header, roles in headers.items()}


def suggestion(name: str, known: Iterable[str]) -> str:
    return "".join(f" Did you mean {close}?" for close in get_close_matches(name, known, n=1))


class MappingFile(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    credential_key: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_]+$")]
    timezone: ZoneInfo
    """Of the timestamps that carry no zone, and of the warehouses that name none."""
    tables: dict[str, _Text] = Field(min_length=1)
    user_columns: dict[str, Annotated[dict[_Text, frozenset[Role]], BeforeValidator(_opened_to_none)]] = {}
    """By table, the columns of its SELECT that are none of our fields, and the further roles that may see each."""

    @field_validator("tables")
    @classmethod
    def _ours(cls, selects: dict[str, str]) -> dict[str, str]:
        known = tables.metadata.tables
        if unknown := next((name for name in selects if name not in known), None):
            raise ValueError(f"Stockwise has no table {unknown}.{suggestion(unknown, known)}")
        return {name: selects[name].rstrip("; \t\r\n") for name in known if name in selects}

    @field_validator("user_columns")
    @classmethod
    def _beyond_ours(cls, declared: dict[str, dict[str, Any]], info: ValidationInfo) -> dict[str, dict[str, Any]]:
        if "tables" not in info.data:
            return declared
        for table, headers in declared.items():
            if table not in info.data["tables"]:
                raise ValueError(f"The mapping has no SELECT for {table}.{suggestion(table, info.data['tables'])}")
            lowered = [header.lower() for header in headers]
            for header in headers:
                if header.lower() in tables.TABLES[table].c:
                    raise ValueError(f"{header} is a field of {table} already. Leave it out here, or rename it.")
                if lowered.count(header.lower()) > 1:
                    raise ValueError(f"{header} is given twice for {table}.")
        return declared

    @classmethod
    def read(cls, path: Path) -> "MappingFile":
        try:
            content = yaml.load(path.read_bytes(), _UniqueKeys)
        except OSError as error:
            raise StockwiseError(f"The mapping {path} cannot be read: {error.strerror}.") from None
        except yaml.YAMLError as error:
            raise StockwiseError(f"The mapping {path} is not valid YAML in UTF-8: {error}") from None
        if not isinstance(content, dict):
            raise StockwiseError(f"The mapping {path} must give credential_key, timezone and tables.")
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            faults = (
                f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}"
                for fault in error.errors()
            )
            raise StockwiseError("\n  ".join([f"The mapping {path} is not valid.", *faults])) from None

    @property
    def secret_name(self) -> str:
        return f"STOCKWISE_SECRET_{self.credential_key.upper()}"

    def secret(self, environment: Mapping[str, str]) -> str:
        if not (url := environment.get(self.secret_name, "").strip()):
            raise StockwiseError(f"The mapping's credential_key needs its database's URL in {self.secret_name}.")
        return url


class _UniqueKeys(yaml.SafeLoader):
    """YAML would let a table's second SELECT silently replace its first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = []
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.append(key.value)
        return super().construct_mapping(node, deep)
