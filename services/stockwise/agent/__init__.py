"""Plans the calls, keeps the conversation, and checks the answer against the results."""
