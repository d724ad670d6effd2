"""Requests generated from the OpenAPI spec, valid and not, get no 500."""

import subprocess
import sys

from tests.support.forked import ForkedServer
from tests.support.table import Table


def test_no_request_gets_a_500(tmp_path, postgres):
    # PostgreSQL is the stricter about NUL and large numbers.
    with ForkedServer(tmp_path, postgres.new_database(), wrong_codes_per_minute=10_000) as server:
        # With a real table and its host's token, requests get past 404 and 401.
        table = Table(server, 2, players=4)
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.table_id" = "{table.id}"')
        command = [sys.executable, "-c", "from schemathesis.cli import schemathesis as s; s()"]
        command += ["run", f"{server.url}/openapi.json", "--seed=1", "--max-examples=15"]
        command += ["--checks=not_a_server_error,response_schema_conformance"]
        command += ["--phases=coverage,fuzzing", "--suppress-health-check=all"]
        command += ["--request-timeout=120", f"--header=Authorization: Bearer {table.tokens[0]}"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        assert table.state()["version"] > 3, "no request reached the table"
        assert "Traceback" not in server.log, server.log
