"""What every warehouse tool is made from."""
