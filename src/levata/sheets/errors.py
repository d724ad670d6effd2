from levata.rules import LevataError


class BadSheet(LevataError):
    """A typed score sheet that can't be read, or whose figures don't agree."""
