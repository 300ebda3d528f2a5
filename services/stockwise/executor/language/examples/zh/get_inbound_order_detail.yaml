intents:
  order: |
    [<show>][入库单]{inbound_order}[的](状态|详情|明细|进度|收货情况|上架情况)
    [入库单]{inbound_order}(到了吗|收完了吗|收齐了没|入库了没有|上架了吗|什么状态|怎么样了|到货没)
    {inbound_order}(收了多少|实收多少|还差多少没收|计划多少，实收多少|少收了什么|有没有差异)
    {inbound_order}(里有什么|有哪些商品|是哪个供应商的|预计什么时候到)
    {inbound_order}[里]{product}收了多少
    <show>{inbound_order}
    {inbound_order}点下来跟单子对得上不
    {inbound_order}的货上架没，还是在地上堆着
    {inbound_order}少了没
    {inbound_order}还有没上架的吗
    {inbound_order}该来多少实来多少
    供应商非说{inbound_order}送够了，查下
    {inbound_order}的货还在月台不，上架了没
    {inbound_order}啥时候到的
