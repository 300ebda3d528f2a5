which_order: |
  这个快递单号对应 {{ total | n }} 张订单：{{ matches | join(comma) }}{{ "等" if total > matches | length }}。请问是哪一张？
not_there: 订单 {{ order_no }} 不属于所问的仓库或货主。
