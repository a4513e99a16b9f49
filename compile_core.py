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
UNIT_BYTES = 2_000_000  # of C. Bigger units share out badly, and smaller ones reread the headers
COLD = "cold"

# Fused multiply-add would make compiled battles differ from pure ones in the last digit, and MSVC
# does not fuse unless asked. Looking for warnings in generated C only slows the compiler down.
FLAGS = [] if os.name == "nt" else ["-ffp-contract=off", "-w"]
COLD_FLAGS = [] if os.name == "nt" else ["-Og"]  # in a third of the time that -O2 takes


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


def joined(name: str, files: list[Path]) -> list[str]:
    """The files as a few units, within which the compiler can inline across modules."""
    units = [""]
    for file in files:
        if len(units[-1]) > UNIT_BYTES:
            units.append("")
        units[-1] += file.read_text(encoding="utf-8")
    paths = [Path("build", f"{name}{number}.c") for number in range(len(units))]
    for path, unit in zip(paths, units, strict=True):
        path.write_text(unit, encoding="utf-8")
    return [str(path) for path in paths]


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
    files = [c_file(module) for module in modules]
    engine.sources = [
        *joined("hot", [c_file(module) for module in hot]),
        *joined(COLD, [c_file(module) for module in modules if module not in hot]),
        *(source for source in engine.sources if Path(source) not in files),
    ]
    engine.include_dirs.append("build/firecon")  # where mypyc puts the group's headers
    engine.extra_compile_args = [*engine.extra_compile_args, *FLAGS]
    build([engine, *shims], SideBySide)


if __name__ == "__main__":
    main(**json.loads(Path("files.json").read_text(encoding="utf-8")))
