"""The wheel's build hook: compile the battle core with mypyc, or warn and ship it pure."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Fused multiply-add would make compiled battles differ from pure ones in the last digit.
# MSVC does not fuse unless asked. Checking the indentation of generated C only slows gcc down.
SETUP = """
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# A missing compiler shows here at once, and not after a minute of writing C for it.
Path("probe.c").write_text("#include <Python.h>\\nPyMODINIT_FUNC PyInit_probe() {{ return 0; }}")
setup(name="probe", packages=[], ext_modules=[Extension("probe", ["probe.c"])])

from mypyc.build import mypycify

extensions = mypycify(
    ["--ignore-missing-imports", "--follow-imports=silent", *{modules!r}],
    group_name="firecon.engine",
    opt_level="2",
    debug_level="0",
    multi_file=True,
)
for extension in extensions:
    extension.include_dirs.append("build/firecon")  # where mypyc puts the group's headers
    if os.name != "nt":
        ours = ["-ffp-contract=off", "-Wno-misleading-indentation"]
        extension.extra_compile_args = [*extension.extra_compile_args, *ours]


# setuptools shares out whole extensions, but nearly all the work is in the files of one.
class SideBySide(build_ext):
    def build_extensions(self):
        compile_all = self.compiler.compile

        def compile_each(sources, **settings):
            first = compile_all(sources[:1], **settings)  # alone, for MSVC sets itself up in it
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                rest = pool.map(lambda source: compile_all([source], **settings), sources[1:])
                return first + [built for (built,) in rest]

        self.compiler.compile = compile_each
        super().build_extensions()

setup(name="firecon", packages=[], ext_modules=extensions, cmdclass={{"build_ext": SideBySide}})
"""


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

    def _compile(self, folder: Path) -> bool:
        modules = sorted(
            path.relative_to(folder).as_posix()
            for pattern in self.config["compile"]
            for path in folder.glob(pattern)
            if path.name not in self.config["interpret"]
        )
        (folder / "setup.py").write_text(SETUP.format(modules=modules), encoding="utf-8")
        build = subprocess.run(
            [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"],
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
