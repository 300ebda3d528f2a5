space: " "
comma: ", "
name: English
