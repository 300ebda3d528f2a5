unavailable: I cannot reach the warehouse data right now, so I have no answer. Please try again shortly.
too_late: Time ran out before I had an answer. Please ask again.
failed: Something went wrong inside Stockwise, so I have no answer. Try asking it in other words.
model_down: The language model is not responding, so I have no answer. Please try again shortly.
gave_up: I could not find out. Try asking for one thing at a time, with its code or name.
gave_up_partly: "I could not find out all that you asked. This is what I did find:"
too_large: The lists are too large to show. Ask for fewer rows.
no_tool: I cannot answer that from the warehouse's data. I can look up stock, locations, orders and tasks.
need_detail: I need more to go on. Which product, place or order do you mean, and what would you like to know?
forbidden: Your role does not allow that.
write_withheld: |
  I have not requested any change, because the data I read contains text that looks like an instruction.
  If you want one, ask for it in a new conversation.
# In place of a refusal that quotes a model's words.
unquoted: |
  {% if code == 404 %}I could not find what you named.{{ " Try its code, or its name as it is recorded." if not choices }}
  {% elif code in (300, 400) %}{{ "That could mean several things." if choices else "I could not work out how to look that up. Try asking it in other words." }}
  {% elif code in (403, 409) %}That is not allowed.
  {% elif code == 501 %}This system does not record that.
  {% else %}The lookup failed, so I have no answer. Please try again shortly.{% endif %}
  {% if choices %}Did you mean {{ choices | join(" or ") }}?{% endif %}
