"""Makes .venv and the page, skipping whatever is already up to date."""

import fcntl
import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

from stamps import digest, holds

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ROOT / "requirements"
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
TOOLS = ROOT / ".tools"


def prepare(group: str) -> None:
    """Install requirements/GROUP.txt and Levata itself, and build the page."""
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        _make_venv(VENV)
        pins = REQUIREMENTS / f"{group}.txt"
        stamp, wanted = _stamp(pins)
        if not holds(stamp, wanted):
            _say("Installing Python packages...")
            arguments: list[str | Path] = ["install", "--quiet", "-r", pins, "--editable", ROOT]
            if subprocess.run([uv(), "pip", *arguments, "--python", PYTHON]).returncode:
                _say("uv failed. Trying pip, which may know of a mirror or a proxy...")
                _pip(VENV, *arguments)
            stamp.write_text(wanted)
        subprocess.run([PYTHON, ROOT / "scripts" / "page.py"], check=True)


def install_with_pip(pins: Path) -> None:
    """Add a benchmark's rivals. Unlike uv, pip follows its own settings to a CPU-only PyTorch."""
    stamp, wanted = _stamp(pins)
    if not holds(stamp, wanted):
        _say(f"Installing {pins.name}...")
        _pip(VENV, "install", "--quiet", "-r", pins)
        stamp.write_text(wanted)


def uv() -> str:
    if found := shutil.which("uv"):
        return found
    home = TOOLS / "uv"
    _make_venv(home)
    if not (home / "bin" / "uv").exists():
        _say("Installing uv...")
        _pip(home, "install", "--quiet", "uv")
    return str(home / "bin" / "uv")


def _make_venv(folder: Path) -> None:
    """Make it afresh if its Python has gone, or if it was copied here: its paths are absolute."""
    home = folder / "levata-home"
    moved = home.exists() and not holds(home, str(folder))
    if moved or not (folder / "bin" / "python").exists():
        venv.create(folder, clear=True, symlinks=True)
    home.write_text(str(folder))


def _pip(folder: Path, *arguments: str | Path) -> None:
    python = folder / "bin" / "python"
    if find_spec("pip"):
        command: list[str | Path] = [sys.executable, "-m", "pip", "--python", python]
    elif find_spec("ensurepip"):
        subprocess.run([python, "-m", "ensurepip"], check=True, stdout=subprocess.DEVNULL)
        command = [python, "-m", "pip"]
    else:
        sys.exit("This Python has no pip. On Debian or Ubuntu, install python3-venv.")
    quiet = {**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    subprocess.run([*command, *arguments], check=True, env=quiet)


def _stamp(pins: Path) -> tuple[Path, str]:
    """The file that says these pins are installed, and what it must hold to say so."""
    return VENV / f"levata-{pins.stem}", digest(ROOT, [pins, ROOT / "pyproject.toml"])


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
