cut: … The rest is on the page.
more_rows: … and {{ count | n }} more
