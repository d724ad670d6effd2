"""Hints and reviews, built on the expert's search. Like a bot, the coach judges from a view."""
