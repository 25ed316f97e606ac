"""What build.spec leaves out of the bundle, and what it adds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]  # its name in the bundle, its source, its kind

UNUSED_MODULES = [
    *("PIL", "setuptools", "tkinter", "pydoc", "readline"),
    *("ssl", "_ssl", "_hashlib", "bz2", "lzma", "PySide6.QtNetwork", "PySide6.QtDBus"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
]
_USED_PLUGINS = re.compile(
    r"/plugins/(platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)|platformthemes/libqxdg"
    r"|platforminputcontexts/lib(compose|ibus)|(imageformats|iconengines)/(lib)?qsvg"
    r"|wayland-shell-integration/libxdg|wayland-decoration-client/)"
)
_PACKAGES = ("av", "chardet", "msgspec", "numpy", "psutil", "pygments", "pyinstaller")
# Users' programs run on the bundle's interpreter.
STUDENTS_MODULES = """
    __future__ abc argparse array ast bisect cmath codecs collections contextlib copy csv
    dataclasses datetime decimal doctest enum fileinput fractions functools gc getopt heapq inspect
    io itertools json logging math numbers operator os pathlib pickle platform pprint queue random
    re shutil statistics string struct subprocess textwrap threading time timeit traceback
    tracemalloc types typing unicodedata unittest warnings
""".split()  # noqa: SIM905


def pruned(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries, datas = ([*filter(_is_used, entries)] for entries in (binaries, datas))
    if sys.platform == "linux":
        needed = _linked(binaries)
        binaries, datas = (
            [one for one in entries if one[2] == "DATA" or Path(one[0]).name in needed]
            for entries in (binaries, datas)
        )
    return binaries, datas


def _is_used(entry: Entry) -> bool:
    name = Path(entry[0]).as_posix()
    if name.startswith("PySide6") and "/plugins/" in name:
        return bool(_USED_PLUGINS.search(name))
    if name.startswith("PySide6") and "/translations/" in name:
        return name.endswith("qtbase_zh_CN.qm")
    # libmvec belongs to glibc, and must match the one on the user's machine.
    return not name.endswith(("opengl32sw.dll", "libmvec.so.1", ".pyi", ".pxd"))


def _linked(binaries: list[Entry]) -> set[str]:
    """The modules and plugins, and all that they link to. GTK goes with its plugin."""
    needed: set[str] = set()
    for name, source, kind in binaries:
        if kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython"):
            links = dict(get_imports(source))
            needed |= {Path(name).name, *links}
            # PyInstaller would only log this, and the bundle would not start.
            if "libqxcb" in name and (missing := [lib for lib in links if not links[lib]]):
                raise SystemExit(f"Install the libraries that Qt needs first: {missing}")
    return needed


def licences(root: Path, binaries: list[Entry]) -> list[Entry]:
    found = {"LICENSE": root / "LICENSE"}
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            found["python/LICENSE.txt"] = path
    for package in _PACKAGES:
        for file in distribution(package).files or ():
            if "licenses" in file.parts:
                found[f"{package}/{'/'.join(file.parts[2:])}"] = Path(file.locate())
    if shutil.which("dpkg-query"):
        system = [source for _, source, _ in binaries if source.startswith(("/lib", "/usr/lib"))]
        patterns = [f"*/{Path(source).name}" for source in system]
        owners = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True)
        for package in re.findall(r"^[\w.+-]+(?=:)", owners.stdout, re.MULTILINE):
            found[f"system/{package}.txt"] = Path("/usr/share/doc", package, "copyright")
    place = "hanoi_desktop/resources/licences"
    return [(f"{place}/{name}", str(path), "DATA") for name, path in found.items() if path.exists()]


def raster_icon(root: Path, folder: Path) -> str:
    """PyInstaller makes the .ico or .icns from this."""
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(root / "resources" / "icons" / "hanoi-desktop.svg"))
    reader.setScaledSize(QSize(1024, 1024))
    reader.read().save(path := str(folder / "icon.png"))
    return path


def finish_for_linux(root: Path, bundle: Path) -> None:
    for name in ("add-to-menu", "hanoi-desktop.desktop"):
        shutil.copy(root / "resources" / "linux" / name, bundle)
    (bundle / "licences").symlink_to("_internal/hanoi_desktop/resources/licences")
    # Only these carry debug symbols, and stripping breaks some libraries that wheels have patched.
    patterns = "libpython*", "**/lib-dynload/*.so", "av/**/*.so", "numpy/**/*.so"
    libraries = [path for pattern in patterns for path in (bundle / "_internal").glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)
