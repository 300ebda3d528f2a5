"""Standing questions: keeps them, checks them, and delivers what they find."""
