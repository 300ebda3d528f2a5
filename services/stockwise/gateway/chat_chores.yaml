# What chat clients ask a model for their own use. A message that opens with one of `opens` gets `reply`, where
# $title stands for the start of the conversation's first question, and $quoted_title for the same as a JSON string.

# Open WebUI
- opens: ["### Task: Generate a concise, 3-5 word title"]
  reply: '{"title": $quoted_title}'
- opens: ["### Task: Generate 1-3 broad tags"]
  reply: '{"tags": ["Stockwise"]}'
- opens: ["### Task: Suggest 3-5 relevant follow-up questions"]
  reply: '{"follow_ups": []}'

# LibreChat and NextChat
- opens:
    - Provide a concise, 5-word-or-less title for the conversation
    - Please generate a concise, 5-word-or-less title for the conversation
    - Please generate a four to five word title summarizing our conversation
    - 使用四到五个字直接返回这句话的简要主题
  reply: $title
