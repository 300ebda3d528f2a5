# What an operator is told of the model's endpoint, in the log and by `stockwise model check`.
failed: The model's endpoint gave no usable reply ({{ cause }}). {{ advice }}
said: "{{ fault }} It said: {{ text }}"
causes:
  reasoning_effort: |
    It takes tools only with reasoning off. Set STOCKWISE_LLM_EXTRA_BODY='{"reasoning_effort": "none"}'.
  enable_thinking: |
    It thinks only when it streams. Set STOCKWISE_LLM_EXTRA_BODY='{"enable_thinking": false}'.
  tool_flags: Start vLLM with --enable-auto-tool-choice, and the --tool-call-parser of its model.
  jinja: Start llama-server with --jinja, which it needs for tools.
  no_tools: This model cannot call tools. Name one that can in STOCKWISE_LLM_MODEL.
  context: The model's context is too small. Give it 8,000 tokens, and no fewer than 4,000.
  content_filter: Its content filter turned the request down.
  model: It has no such model. Check STOCKWISE_LLM_MODEL.
  key: It did not accept the key. Check STOCKWISE_LLM_API_KEY.
  balance: The account behind STOCKWISE_LLM_API_KEY has no balance left.
  address: Check STOCKWISE_LLM_BASE_URL, which usually ends in /v1, and that the server runs.
  no_completion: What came back is no chat completion. Check STOCKWISE_LLM_BASE_URL, which usually ends in /v1.
  throttled: It is limiting the rate of requests. Try again later, or raise the account's limit.
  timeout: It did not answer in time. A slow model needs a higher STOCKWISE_LLM_TIMEOUT_S.
  down: The server is failing. Its own log may say why.
  refused: It refused the request. A field that it needs can be added with STOCKWISE_LLM_EXTRA_BODY.
cut: |
  The model's endpoint cut the prompt: it read {{ counted | n }} tokens of at least {{ least | n }}.
  Give the model a context of 8,000 tokens. For Ollama, start the server with OLLAMA_CONTEXT_LENGTH=8192.
miscounted: The model's endpoint counted {{ counted | n }} tokens in a prompt of at least {{ least | n }}. It cuts prompts, or miscounts them.
no_call: |
  The model answered in prose where it was asked to call a tool.
  Check that STOCKWISE_LLM_MODEL can call tools, and that its server parses such calls.

# The probe's own conversation.
probe:
  rules: You answer by calling tools.
  question: Call the tool ready.
  description: Says that you are ready.
  result: Done. Call it once more.
passed:
  call: It calls a tool.
  result: It takes a tool's result.
  context: It read a prompt of {{ counted | n }} tokens whole.
  uncounted: It took a prompt of about 4,000 tokens. It does not count tokens, so a cut prompt cannot be noticed.
