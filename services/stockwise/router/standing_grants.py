"""Signs the notifier's grants."""

from stockwise.router.settings import RouterSettings
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.standing_grants import StandingGrant, StandingGrantRequest
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.identity.signing import Grant, Signer


class StandingGrants:
    def __init__(self, settings: RouterSettings, roster: Roster) -> None:
        self._signer = Signer(settings.grant_private_key.get_secret_value())
        self._lasts_s = settings.deadline_s
        self._roster = roster

    async def grant(self, request: StandingGrantRequest) -> StandingGrant:
        principal = self._roster.present(request.owner, request.follows_account)
        grant = Grant(principal, "notifier", request.run_id, only=tuple(call.digest() for call in request.calls))
        return StandingGrant(grant=self._signer.grant(grant, after(self._lasts_s)), principal=principal)
