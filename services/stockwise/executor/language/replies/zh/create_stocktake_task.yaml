will_open: 申请新建盘点单，共 {{ lines | n }} 行{% if locations %}，涉及 {{ locations | n }} 个库位{% endif %}。
opened: 已建盘点单 {{ stocktake_no }}，共 {{ lines | n }} 行待盘。
already_open: "{{ warehouse_named(warehouse_code) }}{{ label(zone) }}的盘点单 {{ stocktake_no }} 还没有结束，请先完成再新建。"
empty: "{{ warehouse_named(warehouse_code) }}{{ label(zone) }}没有可盘的库存。"
one_owner: 盘点涉及库区内所有货主的货物，而您只有一个货主的权限。
