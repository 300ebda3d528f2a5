wrong_password: 用户名或密码不正确。
wrong_current: 当前密码不正确。
disabled: 您的账号已停用，请联系管理员。
wait: "失败次数过多，请 {% if wait_s > 90 %}{{ (wait_s + 59) // 60 }} 分钟{% else %}{{ wait_s }} 秒{% endif %}后再试。"
short_password: 密码至少需要 {{ shortest }} 个字符，可以用几个词连在一起。
plain_password: 这个密码太容易被猜到，请不要使用用户名、重复字符或连续按键。
link_gone: 此链接已被使用或已过期，请向管理员索取新链接。
needs_name: 请填写登录用的用户名。
no_password: 只有用本人账号登录后才能修改密码。
bad_token: 令牌无效、已过期或已被吊销。
taken: 已有名为 {{ user }} 的账号。
reserved: 以“{{ prefix }}”开头的名字留给 Stockwise 的命令使用。
too_many: 账号数已达上限 {{ most }} 个。
no_account: 没有名为 {{ user }} 的账号。
not_yourself: 不能取消自己的权限，请让另一位管理员操作。
is_disabled: "{{ user }} 已停用，重新启用前无法访问。"
by_provider: "{{ user }} 通过公司统一身份登录，不需要链接。"
needs_owner: 货主账号必须指定货主。
admin_sees_all: 管理员可查看全部数据，不能指定仓库或货主。
unknown_warehouse: "数据中没有仓库 {{ code }}。现有：{{ known | join('、') }}{{ '……' if more else '。' }}"
unknown_owner: "数据中没有货主 {{ code }}。现有：{{ known | join('、') }}{{ '……' if more else '。' }}"
no_owners: 数据没有记录货物归属，因此没有货主 {{ code }}。
codes_unchecked: 暂时读不到数据，无法核对仓库和货主，请稍后再试。
beyond_account: 账号 {{ user }} 的权限更小，此令牌同样受其限制。
no_token: 列表中没有这个令牌。
chat_needs_account: 只有用自己的账号登录，才能绑定聊天应用。
no_chat: 你没有绑定这个聊天应用。
