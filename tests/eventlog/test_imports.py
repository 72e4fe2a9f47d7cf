import subprocess
import sys


def test_the_services_load_only_the_standard_library():
    """Import-linter holds a list of packages. This catches one that is not on it."""
    script = """
import sys
before = set(sys.modules)
import elevator.history.service, elevator.scorepad.service, elevator.scorepad.view
import elevator.tables.service, elevator.tables.view.build
print(*sorted({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["elevator"]
