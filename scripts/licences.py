"""The licence files that a bundle carries besides those in the resources."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

from scripts.bundling import Entry

_PACKAGES = ("av", "chardet", "msgspec", "numpy", "psutil", "pygments", "pyinstaller")
_PLACE = "hanoi_desktop/resources/licences"


def entries(root: Path, binaries: list[Entry], scratch: Path) -> list[Entry]:
    (versions := scratch / "VERSIONS.txt").write_text(_versions(binaries))
    found = {"LICENSE": root / "LICENSE", "python/LICENSE.txt": _pythons(), versions.name: versions}
    for package in _PACKAGES:
        files = distribution(package).files or ()
        texts = [
            file for file in files if re.search("dist-info/licen[cs]e", str(file), re.IGNORECASE)
        ]
        if not texts:
            raise SystemExit(f"No licence came with {package}.")
        found |= {
            f"{package}/{'/'.join(file.parts[2:]) or file.name}": Path(file.locate())
            for file in texts
        }
    if shutil.which("dpkg-query"):
        system = [source for _, source, _ in binaries if source.startswith(("/lib", "/usr/lib"))]
        patterns = [f"*/{Path(source).name}" for source in system]
        owners = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True)
        for package in re.findall(r"^[\w.+-]+(?=:)", owners.stdout, re.MULTILINE):
            found[f"system/{package}.txt"] = Path("/usr/share/doc", package, "copyright")
    return [
        (f"{_PLACE}/{name}", str(path), "DATA") for name, path in found.items() if path.is_file()
    ]


def _pythons() -> Path:
    """Each build of Python keeps it elsewhere."""
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    if found := [path for folder in folders for path in Path(folder).glob("LICENSE*.txt")]:
        return found[0]
    raise SystemExit("Python's licence was not found.")


def _versions(binaries: list[Entry]) -> str:
    import av

    lines = [f"Python {sys.version.split()[0]}", f"FFmpeg {av.ffmpeg_version_info}"]
    lines += [f"{package} {version(package)}" for package in ("PySide6-Essentials", *_PACKAGES)]
    linked = {Path(name).name for name, *_ in binaries if re.match(r"av\W+(dy)?libs", name)}
    return "\n".join([*lines, "", "Linked by FFmpeg:", *sorted(linked), ""])
