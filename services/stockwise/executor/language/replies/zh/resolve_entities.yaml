found: "找到 {{ mentions | length }} 项。"
