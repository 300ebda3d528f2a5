"""The `stockwise` command."""
