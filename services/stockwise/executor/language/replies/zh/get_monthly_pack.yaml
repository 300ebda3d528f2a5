pack: |
  {{ partner_named(owner_code) ~ "的" if unnamed }}期初库存 {{ qty(totals.opening_stock) }}，期末库存 {{ qty(totals.closing_stock) }}。
  收货 {{ totals.units_received | n }}，发货 {{ totals.units_shipped | n }}
  {% if totals.units_adjusted_up or totals.units_adjusted_down %}，调增 {{ totals.units_adjusted_up | n }}，调减 {{ totals.units_adjusted_down | n }}{% endif %}
  {% if totals.units_transferred %}，调拨净{{ "入" if totals.units_transferred > 0 else "出" }} {{ totals.units_transferred | abs | n }}{% endif %}。
  {% if totals.get("on_time_rate") is not none %}到期订单 {{ totals.orders_due | n }} 张，准时发货率 {{ totals.on_time_rate | n(1) }}%。{% endif %}
  {% if totals.get("fill_rate") is not none %}订单满足率 {{ totals.fill_rate | n(1) }}%。{% endif %}
  {% if "on_hand" in totals or "expiring" in totals %}库龄和效期按今天的库存统计。{% endif %}
which_owner: 要哪个货主的月报？
no_owner: "{{ label(partner) }}在这里没有货物，因此没有月报。"
future: 这段时间还没开始，暂时没有月报。
too_long: 一份月报最多覆盖 {{ most }} 天。
titles:
  summary: 汇总
  products: 商品进销存
  days: 每日进销存
  late_orders: 未准时订单
  ageing: 当前库龄
  expiry: 当前效期
columns:
  figure: 项目
  value: 数值
  opening_stock: 期初库存
  units_received: 收货
  units_shipped: 发货
  units_adjusted_up: 调增
  units_adjusted_down: 调减
  units_transferred: 调拨净额
  closing_stock: 期末库存
  aged_0_30: 0-30 天
  aged_31_60: 31-60 天
  aged_61_90: 61-90 天
  aged_over_90: 90 天以上
  aged_unknown: 库龄未知
  expired_stock: 已过期
  expiring: 90 天内到期
words:
  figure:
    opening_stock: 期初库存
    units_received: 加：收货（含退货）
    units_shipped: 减：发货
    units_adjusted_up: 加：调增
    units_adjusted_down: 减：调减
    units_transferred: 加：调拨净额
    closing_stock: 期末库存
    orders_due: 到期订单
    orders_on_time: 其中准时发货
    on_time_rate: 准时发货率（%）
    orders_shipped: 已发货订单
    units_asked: 其订购件数
    units_filled: 其实发件数
    fill_rate: 订单满足率（%）
    moved_since: 期末以来的变动
    on_hand: 当前在库
    aged_0_30: 库龄 0-30 天
    aged_31_60: 库龄 31-60 天
    aged_61_90: 库龄 61-90 天
    aged_over_90: 库龄 90 天以上
    aged_unknown: 库龄未知
    expired_stock: 已过期
    expiring: 90 天内到期
