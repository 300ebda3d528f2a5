"""What the services share with each other. None of it is public, and any release may change it."""
