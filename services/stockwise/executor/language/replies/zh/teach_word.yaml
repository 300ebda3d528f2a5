will_teach: 申请把“{{ typed }}”记作{{ label(meant) }}的叫法，能看到它的人都可以用。
taught: 已记住：“{{ typed }}”就是{{ label(meant) }}。
meaning: "{{ word('kind', meant.kind) if meant.kind in ('product', 'warehouse', 'partner') }}{{ label(meant) }}"
which_kind: “{{ typed }}”可能是{{ things | join("，也可能是") }}。您指的是哪一个？
no_meaning: 没有找到叫“{{ typed }}”的商品、品类、仓库、库区、库位、往来单位或操作员。
no_word: 叫法里要有文字，且不能含不可见字符。
too_long: 叫法最多 {{ most }} 个字符。
only_digits: “{{ typed }}”只有数字，会被当成数量。请换一个带文字的叫法。
question_word: “{{ typed }}”是提问时的常用词，不能再用作名称。
known: “{{ typed }}”已经是{{ label(named) }}的叫法了。
taken: “{{ typed }}”已另有所指：{{ "数据里的一个取值" if is_value else label(named) }}。请换一个叫法。
too_many: 最多只能记 {{ most | n }} 个叫法，请先删除一些。
