"""The reviewing process. It reads a deal to judge from each line, and answers with a line."""

import json
import os
import signal
import sys
import traceback
from dataclasses import asdict

from levata.bots import make_bot
from levata.rules import Record


def main(niceness: int) -> None:
    # Ctrl+C is the server's to handle. This process ends with its input.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    from levata.coach.review import review_deal  # Loading, too, gives way to the games.

    make_bot("expert").warm_up()
    for line in sys.stdin:
        record, seat, deal = json.loads(line)
        try:
            result = asdict(review_deal(Record.from_json(record), seat, deal))
        except Exception:
            traceback.print_exc()
            result = None
        try:
            os.write(sys.stdout.fileno(), json.dumps(result).encode() + b"\n")
        except BrokenPipeError:
            return


if __name__ == "__main__":
    main(int(sys.argv[1]))
