"""Compiles the engine with mypyc where there is a C compiler, and packs the top-level maps and bots."""

import runpy
import shutil
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

BUILD = runpy.run_path("raven/build.py")
PACKAGE = Path("raven")
FINGERPRINT = BUILD["fingerprint"](PACKAGE)

UNIX_FLAGS = [
    "-ffp-contract=off",  # no fused multiply-add, so that every processor rounds alike
    "-fno-math-errno",
    "-fno-tree-vectorize",  # packing a pair of floats into one register stalls on every call
    "-flto=auto",  # inlines more, and compiles on all cores
    "-fno-plt",
    "--param=builtin-expect-probability=100",  # the checks for errors never fire, so they need not hold back inlining
    "--param=max-inline-insns-auto=120",
    "--param=early-inlining-insns=40",
    "--param=inline-unit-growth=150",
    "-Wno-error",
]


class CompileEngine(build_ext):
    def run(self) -> None:
        stamp = (PACKAGE if self.inplace else Path(self.build_lib, "raven")) / BUILD["STAMP"]
        stamp.unlink(missing_ok=True)
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"the engine was not compiled, and will run interpreted: {error}")
        else:
            stamp.write_text(FINGERPRINT)

    def build_extensions(self) -> None:
        self.parallel = True
        if self.compiler.compiler_type != "msvc":
            engine = self.extensions[0]  # the others are one small loader for each module
            engine.extra_compile_args = [*engine.extra_compile_args, *UNIX_FLAGS]
            engine.extra_link_args = [*engine.extra_link_args, *UNIX_FLAGS]
        super().build_extensions()


class PackShippedFiles(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            shipped = Path(self.build_lib, "raven", "shipped")
            shutil.copytree("maps", shipped / "maps", dirs_exist_ok=True)
            shutil.copy("bots.yaml", shipped)


sources = [str(path) for path in BUILD["engine_sources"](PACKAGE) if path.name != "__init__.py"]
setup(
    ext_modules=mypycify(
        ["--config-file=", "--follow-imports=skip", *sources], group_name="raven.engine", opt_level="2", debug_level="0"
    ),
    cmdclass={"build_ext": CompileEngine, "build_py": PackShippedFiles},
)
