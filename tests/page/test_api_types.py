import subprocess
from pathlib import Path


def test_the_pages_types_are_those_of_the_servers_spec():
    script = Path(__file__).parents[2] / "scripts/api-types"
    result = subprocess.run([script, "--check"], capture_output=True, text=True)
    assert result.returncode == 0, f"Run scripts/api-types.\n{result.stdout}{result.stderr}"
