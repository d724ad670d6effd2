"""Compiled code is kept on disk, and nothing that happens to it there stops a bot."""

import os
import subprocess
import sys

PROGRAM = """
import numpy as np
from levata.bots.kernel import deal as d
d.turn_up(deal := np.zeros(d.DEAL_SIZE, np.int64), 0)
print(deal[d.TRUMPS], len(d.turn_up.stats.cache_hits))
"""


def test_the_cache_is_used_and_a_damaged_one_is_mended(tmp_path):
    def run():
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment).split()

    assert run() == [b"4095", b"0"]
    (index,) = tmp_path.rglob("*.nbi")
    index.write_bytes(b"")
    assert run() == [b"4095", b"0"]
    assert run() == [b"4095", b"1"]
