busy: 其他导出正在进行，请几秒后再试。
no_rows: 没有可导出的列表。
too_many: |
  该列表共 {{ total|n }} 行，单次最多导出 {{ most|n }} 行。
  请缩小范围，例如限定仓库、品类或时间。
too_large: 文件将超过 {{ most }} MB，请缩小范围。
