stranger: 我只回答已绑定账号的人。请登录 Stockwise 页面，在你名字下的菜单里选“聊天应用”，把显示的那一行发给我。
linked: 已绑定账号 {{ user }}。现在可以问我仓库的事了，发送“解绑”即可解除。
unlinked: 已解除绑定。
wrong_code: 绑定码不对、已用过或已过期。请在 Stockwise 页面重新获取。
code_in_group: 群里别人也看得到，所以发在群里的绑定码会作废。请重新获取一个，在这里私聊发给我。
from_group: 你在群里问：{{ text }}
choose: 回复序号，或直接说明。
on_the_page: "在页面上查看： {{ link }}"
approve: "聊天里不能批准或拒绝，请到页面上处理： {{ link }}"
only_text: 请用文字提问，我看不了图片和文件。
too_long: 一个问题最多 {{ most | n }} 个字。
too_often: 一分钟内发得太多了，请 {{ wait_s }} 秒后再试。
unavailable: Stockwise 暂时无法回答，请稍后再试。
