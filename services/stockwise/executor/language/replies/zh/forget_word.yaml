will_forget: 申请删除叫法“{{ typed }}”（指{% for one in meanings %}{{ label(one) }}{{ comma if not loop.last }}{% endfor %}）。
forgotten: 已删除，“{{ typed }}”不再指{% for one in meanings %}{{ label(one) }}{{ comma if not loop.last }}{% endfor %}。
not_taught: 没有记过“{{ typed }}”这个叫法。数据里自带的名称要在数据里修改。
