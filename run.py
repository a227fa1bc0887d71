"""Runs deckgen from a fresh clone with nothing but Python: sets up .venv on first use, then does what is asked.

python run.py build [OPTIONS]   or any other deckgen command
python run.py test [OPTIONS]    the quick tests; with --all, every one
python run.py lint              ruff, mypy and the import layers
python run.py FILE.py [...]     a script from tools/ or bench/
"""

import hashlib
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LINTERS = (
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
)


def prepare(extra: str) -> None:
    """Installs again only when the dependencies, or the clone's place, have changed."""
    stamp = VENV / f"installed-{extra or 'base'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Setting up {VENV} ...", file=sys.stderr)
    is_made = any(other.read_text() == wanted for other in VENV.glob("installed-*"))
    if not is_made and Path(sys.prefix).resolve() != VENV.resolve():  # one that is in use cannot be made again
        try:
            venv.create(VENV, with_pip=True)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Python could not make {VENV}: {error}\nOn Debian or Ubuntu, install python3-venv.")
    project = f".[{extra}]" if extra else "."
    # An older release that is ready to run beats a newer one that needs a compiler.
    options = ["--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if subprocess.call([PYTHON, "-m", "pip", "install", *options, "-e", project], cwd=ROOT):
        sys.exit(f"pip could not install the dependencies; its message is above.{platform_advice()}")
    stamp.write_text(wanted)


def platform_advice() -> str:
    """What to do on a computer for which some dependency has no ready-made build."""
    if sysconfig.get_platform() == "win-arm64":
        return "\nOn Windows on ARM, install the x64 build of Python, delete .venv, and run this with that Python."
    macos, _, machine = platform.mac_ver()
    if machine == "arm64" and int(macos.split(".")[0]) < 14:
        return "\nA Mac with Apple silicon needs macOS 14 or later, or else an Intel build of Python under Rosetta."
    return ""


def as_started() -> str:
    """The command that ran this file, for deckgen's hints to give in place of `deckgen`."""
    python = sys.orig_argv[0]
    # A launcher passes on Python's whole path, where a name was typed.
    for name in (Path(python).name, "python", "python3"):
        if (found := shutil.which(name)) and Path(found).resolve() == Path(sys.executable).resolve():
            python = name.removesuffix(".exe")
            break
    if sys.platform != "win32":
        return shlex.join([python, sys.argv[0]])
    if Path(python).is_absolute():  # no one way of quoting a program suits both PowerShell and cmd
        python = "py" if shutil.which("py") else "python"
    return f"{python} {subprocess.list2cmdline([sys.argv[0]])}"


def main(command: str = "--help", *rest: str) -> int:
    prepare(command if command in ("test", "lint") else "")
    if command == "lint":
        return max(subprocess.call([PYTHON, *linter], cwd=ROOT) for linter in LINTERS)
    if command == "test":
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "loadfile", *rest], cwd=ROOT
        )
    if command.endswith(".py"):
        return subprocess.call([PYTHON, command, *rest])
    return subprocess.call(
        [PYTHON, "-P", "-m", "deckgen", command, *rest], env=os.environ | {"DECKGEN_COMMAND": as_started()}
    )


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("deckgen needs Python 3.11 or later.")
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
