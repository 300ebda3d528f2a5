cut: ……其余内容请在页面上查看。
more_rows: ……还有 {{ count | n }} 行
