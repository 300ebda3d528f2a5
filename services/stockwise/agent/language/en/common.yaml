space: " "
comma: ", "
