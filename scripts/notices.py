"""Gather the licences of all that the executable carries."""

import re
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
_LICENCE = re.compile(r"licen[cs]e|copying|notice|^OFL", re.IGNORECASE)


def _dependencies() -> list[metadata.Distribution]:
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    found: dict[str, metadata.Distribution] = {}
    for text in wanted:
        requirement = Requirement(text)
        if requirement.name.lower() not in found and (
            not requirement.marker or requirement.marker.evaluate({"extra": ""})
        ):
            package = found[requirement.name.lower()] = metadata.distribution(requirement.name)
            wanted += package.requires or []
    return [found[name] for name in sorted(found)]


def write_notices(path: Path) -> None:
    sections = {"Cheese & Crates": [ROOT / "LICENSE"]}
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    sections[f"Python {sys.version.split()[0]}"] = [file for place in places for file in place.glob("LICENSE*")][:1]
    for package in _dependencies():
        files = [
            file for file in package.files or () if _LICENCE.search(file.name) and not file.suffix.startswith(".py")
        ]
        sections[f"{package.name} {package.version}"] = [Path(str(file.locate())) for file in files]
    parts = []
    for name, licences in sections.items():
        parts += [f"{'=' * 78}\n{name}\n", *(file.read_text(encoding="utf-8", errors="replace") for file in licences)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(parts), encoding="utf-8")
