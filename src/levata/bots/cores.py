"""How many bots can think at once."""

import os


def usable_cores() -> int:
    """The cores that this process may run on, which in a container can be few of the machine's."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
