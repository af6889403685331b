"""The time and memory of one `fsoabsa` command, for the study of speed."""

import subprocess
import sys
from pathlib import Path

# A child starts with its parent's peak memory, so a small process stands in between.
PRINT_USE = """import resource, subprocess, sys, time
started = time.monotonic()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
use = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = use.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.monotonic() - started, use.ru_utime + use.ru_stime, peak / 1e6)"""


def command_use(arguments, folder):
    command = [Path(sys.executable).with_name("fsoabsa"), *arguments]
    figures = subprocess.check_output([sys.executable, "-c", PRINT_USE, *command], cwd=folder).split()
    return dict(zip(("seconds", "CPU seconds", "peak MB"), map(float, figures), strict=True))
