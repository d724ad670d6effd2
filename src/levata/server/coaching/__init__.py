"""The coach at work in a server: hints on threads, reviews in a process of their own."""
