"""Compiles the battle core in place with mypyc. The build hook runs it in a copy of the source.

`files.json` there lists the modules to compile, and those of them that are hot.
"""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PROCESSORS = os.cpu_count() or 1
HOT_RUNTIME = ["list_ops.c", "float_ops.c", "int_ops.c"]  # the parts of mypyc's own that are hot
COLD, COLD_UNITS = "cold", 8

# Fused multiply-add would make compiled battles differ from pure ones in the last digit, and MSVC
# does not fuse unless asked. Looking for warnings in generated C only slows the compiler down.
FLAGS = [] if os.name == "nt" else ["-ffp-contract=off", "-w", "-fno-plt", "-fno-math-errno"]
COLD_FLAGS = [] if os.name == "nt" else ["-O1"]  # in half the time that -O2 takes


class SideBySide(build_ext):  # type: ignore[misc]
    """setuptools shares out whole extensions, but nearly all the work is in the files of one."""

    def build_extensions(self) -> None:
        compile_all = self.compiler.compile

        def compile_one(source: str, extra_postargs: list[str], **settings: Any) -> str:
            flags = [*extra_postargs, *(COLD_FLAGS if Path(source).stem.startswith(COLD) else [])]
            return str(compile_all([source], extra_postargs=flags, **settings)[0])

        def compile_each(sources: list[str], **settings: Any) -> list[str]:
            return list(pool.map(lambda source: compile_one(source, **settings), sources))

        compile_all(["probe.c"])  # alone, for MSVC sets itself up in its first call
        self.compiler.compile, self.parallel = compile_each, PROCESSORS
        with ThreadPoolExecutor(PROCESSORS) as pool:
            super().build_extensions()


def build(extensions: list[Any], command: type[build_ext] = build_ext) -> None:
    setup(
        name="firecon",
        packages=[],
        ext_modules=extensions,
        cmdclass={"build_ext": command},
        script_args=["--quiet", "build_ext", "--inplace"],
    )


def c_file(module: str) -> Path:
    """Where mypyc writes a module's C."""
    return Path("build", f"__native_{module.removesuffix('.py').replace('/', '___')}.c")


def joined(name: str, files: list[Path]) -> str:
    """The files as one, so that headers are read once and calls between them are inlined."""
    unit = Path("build", f"{name}.c")
    unit.write_text("".join(f'#include "{file.name}"\n' for file in files), encoding="utf-8")
    return str(unit)


def main(modules: list[str], hot: list[str]) -> None:
    # A missing compiler shows here at once, and not after writing C for it.
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe() { return 0; }")
    build([Extension("probe", ["probe.c"])])

    from mypyc.build import mypycify

    Path("firecon/__init__.py").write_text("")  # or mypy would follow it through the whole product
    engine, *shims = mypycify(
        ["--ignore-missing-imports", "--follow-imports=silent", *modules],
        group_name="firecon.engine",
        opt_level="2",
        debug_level="0",
        multi_file=True,
    )
    hot_files = [*(Path("build", file) for file in HOT_RUNTIME), *map(c_file, hot)]
    cold_files = [c_file(module) for module in modules if module not in hot]
    engine.sources = [
        joined("hot", hot_files),
        *(joined(f"{COLD}{n}", cold_files[n::COLD_UNITS]) for n in range(COLD_UNITS)),
        *(source for source in engine.sources if Path(source) not in hot_files + cold_files),
    ]
    engine.include_dirs.append("build/firecon")  # where mypyc puts the group's headers
    engine.extra_compile_args = [*engine.extra_compile_args, *FLAGS]
    build([engine, *shims], SideBySide)


if __name__ == "__main__":
    main(**json.loads(Path("files.json").read_text(encoding="utf-8")))
