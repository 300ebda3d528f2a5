intents:
  order: |
    [<show>][订单|出库单]{outbound_order}[的](状态|详情|明细|进度|快递单号|运单号|发货情况|物流单号)[是什么|是多少]
    [订单]{outbound_order}(发了吗|发货了没|出库了吗|拣完了吗|到哪一步了|什么状态|怎么样了|发没发|到哪了)
    {outbound_order}(订了多少|拣了多少|发了多少|订了多少，发了多少)
    {outbound_order}(里有什么|有哪些商品|是哪个客户的|什么时候发的|是加急的吗|什么时候要发)
    <show>[订单]{outbound_order}
