"""What a person may see, and what is left when two such limits both apply."""

from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared.messages import Model, Principal, Role


class Rights(Model):
    role: Role
    warehouses: tuple[str, ...] | None = None
    """None means all of them."""
    owner: str | None = None

    @classmethod
    def of(cls, principal: Principal) -> "Rights":
        return cls(role=principal.role, warehouses=principal.warehouses, owner=principal.owner)

    def held_by(self, user: str) -> Principal:
        return Principal(user=user, role=self.role, warehouses=self.warehouses, owner=self.owner)


def within(principal: Principal, limit: Rights | None) -> Principal:
    """Only what both allow. An admin has no scope, whatever is written beside the role."""
    if limit is None or limit.role is Role.ADMIN:
        return principal
    if principal.role is Role.ADMIN:
        return limit.held_by(principal.user)
    if principal.owner and limit.owner and principal.owner != limit.owner:
        raise BadCredential("The token names another goods owner than this person's account does.")
    warehouses = limit.warehouses if principal.warehouses is None else principal.warehouses
    if warehouses is not None and limit.warehouses is not None:
        warehouses = tuple(code for code in warehouses if code in limit.warehouses)
    return Principal(
        user=principal.user,
        role=limit.role if principal.role.at_least(limit.role) else principal.role,
        warehouses=warehouses,
        owner=principal.owner or limit.owner,
    )
