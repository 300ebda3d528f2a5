space: ""
comma: "、"
