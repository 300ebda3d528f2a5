"""What the user is told, and the checks that it passes first."""
