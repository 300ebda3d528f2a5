help: |
  我可以回答仓库的问题：库存和存放位置、库存不足、临期批次、库存流水、库位、出入库单、待办任务、盘点、吞吐量、周转率和退货率。
  直接用自己的话问，也可以扫商品条码、库位或单号。
greeting: 你好。可以问我库存、批次、库位、订单、任务或盘点，也可以扫商品条码、库位或单号。
thanks: 不客气，有需要随时问。
offers: [哪些商品库存不足？, 30天内有哪些批次到期？, 哪些订单逾期了？]
forbidden: |
  你的角色（{{ {"customer": "货主", "operator": "操作员", "supervisor": "主管", "admin": "管理员"}[role] }}）没有这项权限，请联系主管。
what_of: 你想查{{ name }}的库存、商品资料还是批次？
aspects:
  stock: {label: 库存, reply: "{{ name }} 的库存"}
  record: {label: 商品资料, reply: "{{ name }} 的商品资料"}
  batch: {label: 批次, reply: "{{ name }} 的批次"}
which_row: 你问的是哪一个？请在下面选择，或给出单号或编码。
scope:
  ask: "只查{{ names | join(comma) }}，还是查全部商品？"
  only: "只查{{ names | join(comma) }}"
  all: 全部商品
missing:
  sku: 哪个商品？请给出编码、名称或条码。
  order_no: 哪张单？请给出单号。
  batch: 哪个批次？请给出批号。
  zone: 哪个库区？
  location: 哪个库位？
  partner: 哪个供应商、客户或货主？
  quantity: 数量是多少？
  other: “{{ argument }}”应该是什么？
declined:
  why: 给出单号，我可以查出库单卡在哪里。其他事情的原因我查不到。
  unclear: 我没听懂要查什么。我可以回答库存、批次、库位、订单、任务和盘点的问题。
  unknown: 我不知道“{{ words }}”指什么，所以没有作答。请换个说法，或给出编码。
  unhonoured: 这个问题里的“{{ words }}”我处理不了，所以没有作答。可以去掉它再问。
  foreign: 我回答不了关于“{{ words }}”的问题。我能查库存、批次、库位、订单、任务和盘点。
  forecast: 我不做预测和建议。我可以告诉你现有库存、在途数量和已经发出的数量。
  edit: 我不能做这项修改。我能提交主管审批的只有锁定或释放库存，以及发起盘点。
  among: 我不能在上一个列表里再筛选。请单独提问，或直接说出商品。
  impossible_date: 没有“{{ words }}”这个日期。
