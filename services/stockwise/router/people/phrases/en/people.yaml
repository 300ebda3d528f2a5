wrong_password: The name or the password is wrong.
wrong_current: The current password is wrong.
disabled: Your access has been disabled. Ask an administrator.
wait: "Too many failed attempts. Try again in {% if wait_s > 90 %}{{ (wait_s + 59) // 60 }} minutes{% else %}{{ wait_s }} s{% endif %}."
short_password: A password needs at least {{ shortest }} characters. A few words in a row will do.
plain_password: That password is too easy to guess. Leave out your name, repeats and runs of keys.
link_gone: This link has been used, or has expired. Ask an administrator for a new one.
needs_name: Choose a name to sign in with.
no_password: Only someone who signed in with their own account can change its password.
bad_token: The token is not valid, has expired or has been revoked.
taken: There is already an account named {{ user }}.
reserved: Names that begin with “{{ prefix }}” are kept for Stockwise's commands.
too_many: There are already {{ most }} accounts, which is the limit.
no_account: There is no account named {{ user }}.
not_yourself: You cannot take away your own access. Ask another administrator.
is_disabled: "{{ user }} is disabled, and gets no access until enabled again."
by_provider: "{{ user }} signs in with the company's identity provider, and needs no link."
needs_owner: A customer needs a goods owner.
admin_sees_all: An admin sees everything, so takes no warehouse or owner.
unknown_warehouse: "The data has no warehouse {{ code }}. It has: {{ known | join(', ') }}{{ '…' if more else '.' }}"
unknown_owner: "The data has no goods owner {{ code }}. It has: {{ known | join(', ') }}{{ '…' if more else '.' }}"
no_owners: The data does not say whose goods are whose, so it has no goods owner {{ code }}.
codes_unchecked: The warehouses and the owner cannot be checked now, since the data cannot be read. Try again shortly.
beyond_account: The account {{ user }} has narrower rights, and they limit this token too.
no_token: There is no such token on the list.
chat_needs_account: Only someone who signed in with their own account can link a chat app.
no_chat: You have not linked that chat app.
