"""The `raven` command."""
