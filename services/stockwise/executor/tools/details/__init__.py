"""What tools tell that is no figure: one order, its tasks, a batch's way, and where to put goods."""
