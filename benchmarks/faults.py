"""The fault test at length: SIGKILL under load, half on SQLite and half on PostgreSQL."""

import argparse
import json
import tempfile

from tests.support import faults
from tests.support.postgres import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with Postgres() as postgres:
        for name, database in ("sqlite", None), ("postgresql", postgres.new_database()):
            with tempfile.TemporaryDirectory() as folder:
                counts = faults.run(folder, database, options.kills // 2, options.seed)
            print(json.dumps({"database": name, **counts}), flush=True)


if __name__ == "__main__":
    main()
