"""The ways out of Stockwise: mail, and the chat apps' webhooks."""
