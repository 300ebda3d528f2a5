"""Turns a request's arguments into a source call: validated by the schema, and held to the asker's scope."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.call import SourceCall, bad_argument
from stockwise.executor.sources.declarations import spec_of
from stockwise.executor.sources.entry import Aggregation, Entry
from stockwise.executor.sources.masks import is_masked, masks_for
from stockwise_shared.messages import Code, Principal, Role

_MAX_ARGUMENT_CHARS = 8000


class Arguments:
    def __init__(self, entry: Entry) -> None:
        from jsonschema import Draft202012Validator as Validator
        from referencing import Registry

        self._entry = entry
        schema = spec_of(entry).parameters
        self._known = {**entry.properties, **schema["properties"]}
        # With a registry of its own, the validator never fetches what a `$ref` names.
        self._validator = Validator(
            {**schema, "properties": self._known, "required": [], "additionalProperties": True},
            format_checker=Validator.FORMAT_CHECKER,
            registry=Registry(),
        )

    def call(
        self, arguments: Mapping[str, Any], principal: Principal | None, timeout_s: float, *, several: bool = False
    ) -> SourceCall:
        """Without a principal, it is the executor's own call, which no scope or mask restricts.

        `several`: someone with several warehouses who names none gets them all, and is not asked which.
        """
        entry = self._entry
        given = {name: value for name, value in arguments.items() if value is not None}
        if faults := list(self._faults(given)):
            raise Refuse(Code.BAD_ARGUMENTS, "sources.bad_arguments", faults=faults[:5])
        params = {name: value for name, value in given.items() if name in entry.properties}
        aggregation = self._aggregation(given)
        if declared := next((one for one in entry.aggregates if one.name == given.get("_aggregate")), None):
            aggregation, params = declared.aggregation, declared.params | params
        if principal:
            params |= _scope(entry, principal, params, several)
            masks = masks_for(entry, principal)
            if aggregation and (hidden := [name for name in aggregation.fields if is_masked(name, masks)]):
                raise Refuse(Code.FORBIDDEN, "sources.masked", field=hidden[0])
        params = {
            name: one["default"] for name, one in entry.properties.items() if one.get("default") is not None
        } | params
        action = "aggregate" if aggregation else given.get("_action", "query")
        if action != "list_fields" and (missing := [name for name in entry.required if name not in params]):
            faults = [{"argument": name, "type": "missing"} for name in missing]
            raise Refuse(Code.BAD_ARGUMENTS, "refusals.bad_arguments", faults=faults)
        return SourceCall(
            source_id=entry.source_id, action=action, params=params, aggregation=aggregation, timeout=timeout_s
        )

    def _faults(self, given: Mapping[str, Any]) -> Iterator[dict[str, str]]:
        for name, value in given.items():
            text = json.dumps(value, ensure_ascii=False)
            if name not in self._known:
                yield {"argument": name[:80], "type": "extra_forbidden"}
            elif len(text) > _MAX_ARGUMENT_CHARS or "\\u0000" in text:
                raise bad_argument(name, "unfit")
        for error in self._validator.iter_errors(dict(given)):
            # The schema's own rule, since the validator's sentence is English in every language.
            rule = f"{error.validator} = {json.dumps(error.validator_value, ensure_ascii=False)}"
            yield {"argument": ".".join(map(str, error.path)), "type": "schema", "rule": rule[:200]}

    def _aggregation(self, given: Mapping[str, Any]) -> Aggregation | None:
        field, group_by = given.get("_field"), tuple(dict.fromkeys(given.get("_group_by", ())))
        if not (given.get("_action") == "aggregate" or given.get("_function") or field or group_by):
            return None
        function = given.get("_function", "sum" if field else "count")
        if function != "count" and not field:
            raise bad_argument("_field", "missing")
        return Aggregation(function=function, field=field, group_by=group_by)


def _scope(entry: Entry, principal: Principal, params: Mapping[str, Any], several: bool) -> dict[str, Any]:
    if principal.role is Role.CUSTOMER and "owner" not in entry.scope:
        raise Refuse(Code.FORBIDDEN, "refusals.role", role=principal.role)
    if principal.role is Role.ADMIN:
        return {}
    held = {
        "owner": principal.owner and (principal.owner,),
        "warehouse": principal.warehouses,
        "user": (principal.user,),
    }
    filled: dict[str, Any] = {}
    for claim, name in entry.scope.items():
        if (allowed := held[claim]) is None:
            continue
        asked = params.get(name)
        fitting = [one for one in allowed if asked is None or one.casefold() == str(asked).casefold()]
        if not fitting:
            raise Refuse(Code.FORBIDDEN, "sources.out_of_scope", argument=name)
        if len(fitting) > 1 and not several:
            raise Refuse(Code.BAD_ARGUMENTS, "sources.which", argument=name, allowed=fitting)
        filled[name] = fitting if fitting[1:] else fitting[0]
    return filled
