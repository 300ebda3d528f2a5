alert: "Stockwise: {{ tool }} has been called {{ calls | n }} times on {{ day | when }}, past its threshold of {{ threshold | n }}."
titles:
  outcomes: Questions by outcome
  tools: Calls by tool
  over_budget: Calls over budget
  unanswered: Unanswered questions, grouped
  bad_arguments: Frequent bad arguments
  unused: Unused tools
  together: Tools called together
  alerts: Alerts
  admin_actions: What admins did
  standing: Standing questions
  sign_ins: Sign-ins
columns:
  outcome: Outcome
  questions: Questions
  marked_wrong: Marked wrong
  p50_ms: Median ms
  p95_ms: p95 ms
  tool: Tool
  calls: Calls
  over_budget: Over budget
  failures: Failed or timed out
  at: Time
  elapsed_ms: Took ms
  budget_ms: Budget ms
  arguments: Arguments
  question_id: Question id
  question: Latest wording
  times: Times
  latest: Last asked
  argument: Argument
  value: Value
  fault: Fault
  message: Message
  last_called: Last called
  other_tool: With
  same_questions: In one question
  same_conversations: In one conversation
  threshold: Threshold
  user: Who
  action: Action
  result: Result
  detail: Detail
  happened: What happened
  title: Question
  destination: Destination
  why: Why
words:
  happened: {not_sent: not sent yet, given_up: not sent, set_quiet_hours: quiet hours set, failed: check failed}
  outcome:
    needs_approval: needs approval
    not_done: approved, not done
    clarify: asked back
    not_found: not found
    none: no answer
    wrong: marked wrong
  fault: {"300": ambiguous, "400": not valid, "404": not found}
  result: {"0": done, "400": not valid, "401": refused, "403": refused, "404": not found, "409": refused, "422": not valid, "500": failed, "503": failed}
