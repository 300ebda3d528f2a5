"""`stockwise mapping check`: tries a mapping's tables, and every tool on them."""
