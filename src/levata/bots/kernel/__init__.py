"""The compiled part of the strong bots. Nothing here allocates or holds the GIL."""
