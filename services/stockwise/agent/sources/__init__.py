"""Plans calls to registered sources without a model."""
