# Rules that every tool's sentences may use, and questions that no tool answers.
rules:
  show: (查|查一下|看看|帮我查一下|列出|给我看下|查询|麻烦看一下|我想知道|统计一下|拉一下|请问)
  goods: ({product}|{product}|{product}|{category}|{product}和{product})
  where: ({warehouse}|{warehouse}|{zone}|{warehouse}{zone})
  place: ({warehouse}|{warehouse}里|在{warehouse}|{warehouse}的|所有仓库|{warehouse}那边)
  spot: ({location}|{location}|库位{location}|{zone}|{warehouse}{zone}|{warehouse}|{warehouse}的{location})
  partner: ({supplier}|{customer}|{owner})
  now: (现在|目前|当前|今天)
  n: (3|5|10|五|三)
  qty: (20|50|100|两百)
  date: (3月3日|2025-06-01|5月10号)
  day: (昨天|上个月底|上周五|上月末|<date>)
  past: (今天|昨天|本周|上周|这个月|上个月|最近7天|近30天|5月份|<date>|周一以来|6月1日到6月10日|最近)
  ahead: (本周|下周|这个月|30天内|未来7天|两周内|月底前|7月20日之前|下个月)
  due: (今天|今天|明天|本周|周五前|明天之前|未来三天)
outside: |
  <goods>(多少钱|的价格是多少|的成本|卖多少钱|的毛利率|的进价)
  [<where>]库存(值多少钱|总金额|货值是多少)
  <past>的(销售额|利润|运费|仓储费)[是多少]
  (预测|预估|估计)[一下](下周|下个月)[{product}]的(销量|需求|出库量)
  (下周|下个月|明天)[{product}](能卖|会出|会发)多少
  [帮我](删除|删掉|取消|修改)(订单{outbound_order}|{inbound_order}|{product}|所有订单|{product}的库存)
  把{product}的(库存|安全库存|数量)(改成|调整为|设为)<qty>
  把[<qty>件]{product}(移到|调拨到|发到|搬到)({location}|{warehouse})
  [帮我](调拨|移库|入库|出库|发)<qty>件{product}[到{warehouse}]
  [帮我]把({outbound_order}|{inbound_order})(发了|发掉|加急|标记为已发货|收了|取消)
  [帮我](创建|新建|下)[一个|一张](采购单|出库单|订单|新商品|拣货任务)
  [帮我](订|买|采购|补)<qty>(件|箱){product}
  把任务(分配给|派给){operator}
  (今天|明天)谁(值班|上班|请假)
  [<where>]有多少(员工|人|叉车|人上班)
  (谁拣货最快|哪个客户最好|哪个供应商最靠谱|谁的效率最高)
  (今天|明天)(天气怎么样|几号|星期几|吃什么|会下雨吗)
  (讲个笑话|写首诗|现在几点|翻译一下|唱首歌)
  (怎么|如何)(提高|降低|优化)(周转率|退货率|拣货效率|库位布局)
  (为什么|为啥)<past>(销量|出库|退货)(下降了|这么少|这么多)
  (什么是|解释一下|什么叫)(安全库存|周转率|先进先出|盘点)
  (仓库|{warehouse})几点(开门|下班|关门)
  (通知|发邮件给|打电话给)({supplier}|{customer}|主管)
  {product}(防水吗|好喝吗|好用吗|结实吗|保暖吗|甜不甜|是正品吗|质量怎么样|适合老人吗|耐不耐用|能水洗吗|有味道吗|环保吗|怎么安装)
  {warehouse}(有多大|多少平米|几点上班|好停车吗|有食堂吗)
  [<where>]库存比(上周|上个月|昨天)(少|多)的(商品|货)
  {product}(亮不亮|沉不沉手|香不香|好不好用|耐不耐摔|暖不暖和)
