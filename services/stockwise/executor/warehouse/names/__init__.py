"""From what people call things to their codes, within what the asker may see."""
