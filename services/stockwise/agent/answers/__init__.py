"""What the user is told. Every word of it is code's, the data's or their own."""
