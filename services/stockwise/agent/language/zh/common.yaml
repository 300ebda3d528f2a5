space: ""
comma: 、
name: Chinese
