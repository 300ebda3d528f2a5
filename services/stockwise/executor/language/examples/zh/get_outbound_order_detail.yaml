intents:
  order: |
    [<show>][订单|出库单]{outbound_order}[的](状态|详情|明细|进度|快递单号|运单号|发货情况|物流单号)[是什么|是多少]
    [订单]{outbound_order}(发了吗|发货了没|出库了吗|拣完了吗|到哪一步了|什么状态|怎么样了|发没发|到哪了)
    {outbound_order}(订了多少|拣了多少|发了多少|订了多少，发了多少)
    {outbound_order}(里有什么|有哪些商品|是哪个客户的|什么时候发的|是加急的吗|什么时候要发)
    (快递单号|运单号)(是多少|发我一下)
    <show>[订单]{outbound_order}
    {outbound_order}走了没得，客户催得我脑壳疼
    {outbound_order}里头都装了些啥子
    客户说{outbound_order}没收到，咱到底发没发
    {outbound_order}快递单号甩我一个
    {outbound_order}上路了没
    {outbound_order}要的都是啥货
    {outbound_order}有动静没
    {outbound_order}这单到哪一步了，给个准信
    {outbound_order}出门了没得
