summary: |
  {% if not lines %}没有已完成的盘点，因此没有盘盈盘亏可报。
  {% else %}{% if latest %}最近完成的盘点是 {{ latest.stocktake_no }}{% if latest.completed_at %}（{{ latest.completed_at | when }} 完成）{% endif %}{% else %}已完成 {{ counts | n }} 次盘点{% endif %}，共 {{ lines | n }} 行：
  盘盈 {{ qty(gain) }}（{{ over_lines | n }} 行），盘亏 {{ qty(loss) }}（{{ short_lines | n }} 行），
  {% if net %}净{{ "盘盈" if net > 0 else "盘亏" }} {{ qty(net | abs) }}{% else %}净差异为 0{% endif %}。
  {{ exact_lines | n }} 行账实相符，准确率 {{ accuracy | n(1) }}%。
  {% for row in products[:20] %}{{ product_named(row.sku_code, row.get("owner_code")) }}{% if row.lines %}盘盈 {{ row.gain | n }}，盘亏 {{ row.loss | n }}{% else %}未盘到{% endif %}。
  {% endfor %}{% endif %}
lines: |
  {% set how = {"short": "盘亏", "over": "盘盈", "differences": "差异"}[view] %}
  {% if not lines %}{{ "没有已完成的盘点" if status == "finished" else "进行中的盘点还没有已盘的行" }}，因此没有{{ how }}记录。
  {% else %}{{ "最近一次" if latest }}{{ "已完成" if status == "finished" else "进行中" }}的盘点{% if latest %} {{ latest.stocktake_no }} {% endif %}共盘了 {{ lines | n }} 行，{{ total_rows | n }} 行有{{ how }}
  {% if locations %}，涉及 {{ locations | n }} 个库位{% endif %}
  {% if rows %}{% if view != "short" %}，共盘盈 {{ qty(gain) }}{% endif %}{% if view != "over" %}，共盘亏 {{ qty(loss) }}{% endif %}{% endif %}。
  {% if rows and total_rows > 5 %}差异最大的：{% endif %}
  {% for row in rows[:5] %}{% if row.location_code %}{{ row.location_code }} 的{% endif %}{{ product_named(row.sku_code, row.get("owner_code")) }}
  {{ "多" if row.difference > 0 else "少" }} {{ row.difference | abs | n }}{{ "。" if loop.last else "；" }}
  {% endfor %}
  {{ "盘点结束前，这些数字还可能变化。" if status == "open" }}{% endif %}
counts: |
  {{ "最近一次" if latest }}{{ {"open": "未完成的", "finished": "已完成的"}[status] if status }}盘点
  {% if latest %}：{% else %}共 {{ counts | n }} 次
  {% if counts and not status %}，未完成 {{ open | n }} 次，已完成 {{ (counts - open) | n }} 次{% endif %}。{% endif %}
  {% for row in rows[:5] if row.status in ("pending", "counting") or rows | length <= 3 %}
  {{ row.stocktake_no }}（{{ warehouse_named(row.warehouse_code) }}{% if row.zone_code %}，库区 {{ row.zone_code }}{% endif %}）
  {% if row.status in ("pending", "counting") %}共 {{ row.lines | n }} 行，已盘 {{ row.counted_lines | n }} 行，还剩 {{ (row.lines - row.counted_lines) | n }} 行，进度 {{ row.progress | n(1) }}%。
  {% else %}已{% if row.completed_at %}于 {{ row.completed_at | when }} {% endif %}完成，{{ row.lines | n }} 行中 {{ row.differing_lines | n }} 行有差异。{% endif %}
  {% endfor %}
titles:
  counts: 盘点单
  short: 盘亏明细
  over: 盘盈明细
  differences: 盘点差异
columns:
  book_qty: 账面
  counted_qty: 实盘
  difference: 差异
  lines: 行数
  counted_lines: 已盘行数
  differing_lines: 差异行数
  progress: 进度 %
  started_at: 开始时间
