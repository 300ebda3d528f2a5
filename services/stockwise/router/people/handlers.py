"""Which request about people reaches which handler."""

from stockwise.router.people.accounts import Accounts
from stockwise.router.people.chats import Chats
from stockwise.router.people.given_rights import GivenRights
from stockwise.router.people.passwords import Passwords
from stockwise.router.people.program_tokens import TokenList
from stockwise.router.people.provider import ProviderSignIn
from stockwise.router.people.sessions import Sessions
from stockwise.router.people.sign_in import SignIn
from stockwise.router.people.store import Store
from stockwise.router.settings import RouterSettings
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts import chats, people, sign_in
from stockwise_shared._internal.identity.signing import Signer
from stockwise_shared._internal.identity.tokens import Tokens


def serve(bus: Bus, settings: RouterSettings, store: Store, tokens: Tokens) -> TokenList:
    signer = Signer(settings.session_private_key.get_secret_value())
    actions, given = AdminActions(tokens, bus.record), GivenRights(bus)
    accounts, token_list = Accounts(store, tokens, actions, given), TokenList(store, tokens, actions, given, signer)
    sessions = Sessions(store, tokens, signer, bus.record)
    own, provider = SignIn(store, tokens, sessions, Passwords()), ProviderSignIn(settings, store, sessions)

    bus.serve(people.LIST, accounts.list, workers=2)
    bus.serve(people.ADD, accounts.add, workers=2)
    bus.serve(people.CHANGE, accounts.change, workers=2)
    bus.serve(people.DISABLE, accounts.disable, workers=2)
    bus.serve(people.ENABLE, accounts.enable, workers=2)
    bus.serve(people.INVITE, accounts.invite, workers=2)
    bus.serve(people.HANDHELD, accounts.handheld, workers=2)
    bus.serve(people.FIRST_ADMIN, accounts.first_admin, workers=2)
    bus.serve(people.TOKENS, token_list.page, workers=2)
    bus.serve(people.MAKE_TOKEN, token_list.make, workers=2)
    bus.serve(people.NOTE_TOKEN, token_list.note, workers=4)
    bus.serve(people.REVOKE_TOKEN, token_list.revoke, workers=2)

    linking = Chats(store, tokens, bus.record)
    bus.serve(chats.LIST, linking.own, workers=4)
    bus.serve(chats.CODE, linking.code, workers=1)
    bus.serve(chats.CHANGE, linking.change, workers=1)
    bus.serve(subjects.link_chat("*"), linking.link, workers=1)
    bus.serve(subjects.unlink_chat("*"), linking.unlink, workers=1)

    # Anyone can send these. Few at a time, so that a flood leaves a connection for disabling someone.
    bus.serve(sign_in.WITH_PASSWORD, own.with_password, workers=2)
    bus.serve(sign_in.WITH_TOKEN, own.with_token, workers=4)
    bus.serve(sign_in.READ_LINK, own.read_link, workers=2)
    bus.serve(sign_in.WITH_LINK, own.with_link, workers=2)
    bus.serve(sign_in.NEW_PASSWORD, own.new_password, workers=2)
    bus.serve(sign_in.SIGN_OUT, sessions.end, workers=2)
    bus.serve(sign_in.OPTIONS, provider.options, workers=2)
    bus.serve(sign_in.TO_PROVIDER, provider.leave, workers=2)
    bus.serve(sign_in.FROM_PROVIDER, provider.back, workers=8)
    return token_list
