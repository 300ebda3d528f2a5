"""Who is asking: tokens, grants and their signatures."""
