"""Compiles the core together with the former captains: `build.py FOLDER [LEAVE_OUT]`.

They are no part of the product, and would be too slow to tune against if they were interpreted.
Modules whose paths match the pattern `LEAVE_OUT` are not compiled.
"""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def main(folder, left_out="^$"):
    folder = Path(folder)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    lists = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]
    for package in (ROOT / "src" / "firecon", ROOT / "benchmarks" / "league"):
        shutil.rmtree(folder / package.name, ignore_errors=True)
        shutil.copytree(package, folder / package.name)

    def modules(patterns):
        found = [path for pattern in patterns for path in sorted(folder.glob(pattern))]
        names = [
            p.relative_to(folder).as_posix() for p in found if p.name not in lists["interpret"]
        ]
        return [name for name in names if not re.search(left_out, name)]

    files = {
        "modules": modules([*lists["compile"], "league/former/**/*.py"]),
        "hot": modules(lists["hot"]),
    }
    (folder / "files.json").write_text(json.dumps(files), encoding="utf-8")
    subprocess.run([sys.executable, ROOT / "compile_core.py"], cwd=folder, check=True)
    shutil.copy(ROOT / "src" / "firecon" / "__init__.py", folder / "firecon")


if __name__ == "__main__":
    main(*sys.argv[1:])
