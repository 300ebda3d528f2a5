space: ""
comma: 、
