"""Checks the rights that an admin gives against the data, since a mistyped code would see nothing."""

import difflib
from collections.abc import Mapping

from stockwise.router.people.refusals import refusal
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.requests import Refused, after
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts.people import Access, AsAdmin, ScopeCodes
from stockwise_shared._internal.identity.rights import Rights
from stockwise_shared._internal.identity.roster import TERMINAL, folded, is_reserved
from stockwise_shared.messages import Role

_WAIT_S = 4
_SHOWN = 8


class GivenRights:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    async def of(
        self, access: Access, request: AsAdmin, already: Rights | None = None, exactly: bool = False
    ) -> Rights:
        """A name, or a code in another case, becomes the data's code, unless it must be that `exactly`.

        Codes that are `already` held pass unchecked, so that rights can be narrowed while the data is out of reach.
        """
        language = request.language
        check_name(access.user, language)
        if access.role is Role.CUSTOMER and not access.owner:
            raise refusal(422, language, "needs_owner")
        if access.role is Role.ADMIN and (access.warehouses or access.owner):
            raise refusal(422, language, "admin_sees_all")
        warehouses, owner = {*(access.warehouses or ())}, access.owner
        new_warehouses = warehouses - {*(already.warehouses or () if already else ())}
        new_owner = None if already and already.owner == owner else owner
        if (new_warehouses or new_owner) and not access.not_loaded_yet:
            codes = await self._codes(request)
            # Before the first import there is nothing to check against.
            if codes.warehouses:
                spelled = {
                    _among(codes.warehouses, code, "unknown_warehouse", language, exactly) for code in new_warehouses
                }
                warehouses = warehouses - new_warehouses | spelled
                if new_owner:
                    problem = "unknown_owner" if codes.owners else "no_owners"
                    owner = _among(codes.owners, new_owner, problem, language, exactly)
        return Rights(role=access.role, warehouses=tuple(sorted(warehouses)) or None, owner=owner)

    async def _codes(self, request: AsAdmin) -> ScopeCodes:
        try:
            return await self._bus.request(
                subjects.SCOPE_CODES, AsAdmin(token=request.token), ScopeCodes, after(_WAIT_S)
            )
        except Refused:
            raise refusal(503, request.language, "codes_unchecked") from None


def check_name(user: str, language: str) -> None:
    if is_reserved(user):
        raise refusal(422, language, "reserved", prefix=TERMINAL)


def _among(known: Mapping[str, str], typed: str, problem: str, language: str, exactly: bool) -> str:
    if typed in known:
        return typed
    meant = [code for code, name in known.items() if folded(typed) in (folded(code), folded(name))]
    if len(meant) == 1 and not exactly:
        return meant[0]
    nearest = sorted(known, key=lambda code: -difflib.SequenceMatcher(a=folded(code), b=folded(typed)).ratio())
    listed = [f"{code} ({known[code]})" if known[code] else code for code in nearest[:_SHOWN]]
    raise refusal(422, language, problem, code=typed, known=listed, more=len(known) > _SHOWN)
