words:
  money: [费用, 花费, 开销, 支出, 花, 花了, 付了, 多少钱]
  currencies: [元, 英镑, 美元, 欧元, 人民币, 镑]
  amount: [多少钱]
  per: [每]
  marks: [评分, 得分]
  happening: [发生, 产生, 收到, 接到, 做了, 做过, 出现, 常见, 发现, 查出, 干了, 上了]
  counters: [票, 起, 份, 单, 宗]
patterns:
  person: (?:人|员|姓名|商|公司)$
  origin: 发货|始发|出发|起运
  destination: 目的|到达|收货
  disclaimer: ^(?:不|请勿|勿)
replies:
  missing: |
    数据源 {{ source }} 可以回答，请提供
    {% for name, values in missing %}
    {{ name }}{% if values %}（{{ values | join("或") }}）{% endif %}{{ "。" if loop.last else "、" }}
    {% endfor %}
  which: 不止一个系统能回答这个问题，您指的是哪一个？
  line: "{{ line }}（{{ source or '仓库数据' }}）"
  near: |
    {{ source }} 有这方面的数据，但{% if words %}我用不上“{{ words | join('”和“') }}”{% else %}这个问题无法交给它{% endif %}，所以没有作答。
    {% if fields %}它的字段有：{{ fields | join(comma) }}。{% endif %}
    {% if example %}可以这样问：“{{ example }}”{% endif %}
  row: 记录
  count: "{{ name }}数"
  sum: "{{ name }}合计"
  avg: "平均{{ name }}"
  min: "最低{{ name }}"
  max: "最高{{ name }}"
  distinct: "{{ name }}个数"
