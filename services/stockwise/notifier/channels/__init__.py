"""The ways out of Stockwise: mail, the chat apps' webhooks, and the bots."""
