"""The wheel's build hook: compile the battle core with mypyc, or warn and ship it pure."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCore(BuildHookInterface):  # type: ignore[type-arg]
    """Compiles a copy of the source, so that no stale extension can hide an edit."""

    scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or os.environ.get("FIRECON_PURE"):
            return
        self.scratch = Path(tempfile.mkdtemp(prefix="firecon-"))
        shutil.copytree(Path(self.root, "src", "firecon"), self.scratch / "firecon")
        if not self._compile(self.scratch):
            return
        suffix = sysconfig.get_config_var("EXT_SUFFIX")
        for extension in (self.scratch / "firecon").rglob(f"*{suffix}"):
            inside = extension.relative_to(self.scratch).as_posix()
            build_data["force_include"][str(extension)] = inside
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def _modules(self, key: str) -> list[str]:
        """The files that one list of patterns in pyproject.toml names, in its order."""
        source, modules = Path(self.root, "src"), []
        for pattern in self.config[key]:
            if not (found := sorted(source.glob(pattern))):
                raise ValueError(f"pyproject.toml: {pattern} in `{key}` matches no file")
            found = [path for path in found if path.name not in self.config["interpret"]]
            modules += [path.relative_to(source).as_posix() for path in found]
        return modules

    def _compile(self, folder: Path) -> bool:
        files = {"modules": self._modules("compile"), "hot": self._modules("hot")}
        (folder / "files.json").write_text(json.dumps(files), encoding="utf-8")
        build = subprocess.run(
            [sys.executable, Path(self.root, "compile_core.py")],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            check=False,
        )
        if build.returncode:
            self.app.display_warning(
                f"{build.stdout[-3000:]}\nfirecon's core could not be compiled, so the pure Python "
                "core is installed: the same results, more slowly. For speed, install a C "
                "compiler and install firecon again."
            )
        return build.returncode == 0
