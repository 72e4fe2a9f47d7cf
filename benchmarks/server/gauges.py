"""What Linux says of a process."""

import os
import re
from collections.abc import Sequence
from pathlib import Path


def cpu_seconds(pid: int) -> float:
    """In all of its threads, the kernel's share included."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    """Resident, with every child's. Pages that they share are counted in each."""
    process = Path(f"/proc/{pid}")
    own = int(re.findall(r"VmRSS:\s*(\d+)", (process / "status").read_text())[0]) / 1024
    children = (child for task in process.glob("task/*/children") for child in task.read_text().split())
    return own + sum(megabytes(int(child)) for child in children)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
