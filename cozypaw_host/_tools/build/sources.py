"""Gathers the host, the chosen packs and what they depend on, laid out as in site-packages."""

from __future__ import annotations

import importlib.util
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import Distribution, EntryPoint, PackageNotFoundError, distribution
from pathlib import Path

from ..._core.packs.loader import UnknownName, load_packs
from ..._core.packs.prepared import is_sound_copy
from ..._core.packs.sources import GROUP, HOST_DISTRIBUTION, NoPackHere, Source
from .errors import BuildError
from .runtime import PYTHON

_HOST_NEEDS = ("pluggy", "importlib_resources", "json5", "cssselect2", "packaging", "svg.path")
# The tools, and of the shells all but the Python files of the web's.
_NOT_IN_A_BROWSER = re.compile(
    r"cozypaw_host/_tools/|cozypaw_host/_shells/(?!web/[^/]+$)[^/]+/|importlib_resources/tests/"
)
_COMPILED = (".so", ".pyd", ".dylib", ".dll")
BROWSER = {
    "python_version": PYTHON.rpartition(".")[0],
    "python_full_version": PYTHON,
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
}


class Sources:
    def __init__(self, packs: Sequence[str] | None, extra: Sequence[str]) -> None:
        """`packs` are the bundled ones unless given; `extra` are added to them."""
        self.files: dict[str, bytes] = {}
        self.distributions = {HOST_DISTRIBUTION: distribution(HOST_DISTRIBUTION)}
        self._walked = {(HOST_DISTRIBUTION, "")}
        bundled = self.distributions[HOST_DISTRIBUTION].entry_points.select(group=GROUP)
        names = [*(bundled.names if packs is None else packs), *extra]
        for module in ("cozypaw_host", "cozypaw_assets"):
            self._add("host", _module_files(module))
        for requirement in _HOST_NEEDS:
            self._require("host", requirement, "")
        self._listed: dict[str, set[EntryPoint]] = {}  # By "name version".
        sources = _sources(names)
        for source in sources:
            self._add_pack(source)
        # A replaced floor stays listed by the host, which keeps its place in the loading order.
        held, host = {s.point.name for s in sources}, self.distributions[HOST_DISTRIBUTION]
        listed = self._listed.setdefault(f"{host.name} {host.version}", set())
        listed.update(point for point in bundled if point.name in held)
        self._describe()

    @classmethod
    def host_libraries(cls) -> list[str]:
        """The names of the distributions that every tablet has."""
        return list(cls([], []).distributions)

    def _add_pack(self, source: Source) -> None:
        pack = source.point.name
        self._add(pack, _module_files(source.point.module))
        self._listed.setdefault(source.origin, set()).add(source.point)
        if source.dist:
            self._add_distribution(pack, source.dist, "")
        for requirement in source.project.requires if source.project else ():
            self._require(pack, requirement, "")

    def _add(self, pack: str, files: Iterator[tuple[str, Path]], what: str = "") -> None:
        for name, path in files:
            if name.endswith(_COMPILED):
                need = f"needs {what}, which is compiled" if what else f"holds compiled {name}"
                raise BuildError(f"pack {pack} {need}; only pure Python runs on tablets")
            unwanted = _NOT_IN_A_BROWSER.match(name) or "__pycache__" in name or "/." in name
            if not unwanted and not is_sound_copy(name) and path.is_file():
                self.files[name] = path.read_bytes()

    def _add_distribution(self, pack: str, dist: Distribution, extra: str, what: str = "") -> None:
        if (_name(dist), extra) in self._walked or _name(dist) == HOST_DISTRIBUTION:
            return
        self._walked.add((_name(dist), extra))
        self.distributions[_name(dist)] = dist
        self._add(pack, _distribution_files(dist), what)
        for requirement in dist.requires or ():
            self._require(pack, requirement, extra)

    def _require(self, pack: str, text: str, extra: str) -> None:
        from packaging.requirements import InvalidRequirement, Requirement

        try:
            wanted = Requirement(text)
        except InvalidRequirement:
            raise BuildError(f"pack {pack} has the malformed dependency {text!r}") from None
        if wanted.marker and not wanted.marker.evaluate({**BROWSER, "extra": extra}):
            return
        try:
            dist = distribution(wanted.name)
        except PackageNotFoundError:
            raise BuildError(f"pack {pack} needs {wanted.name}, which is not installed") from None
        for one in ("", *sorted(wanted.extras)):
            self._add_distribution(pack, dist, one, wanted.name)

    def _describe(self) -> None:
        """As much metadata as finding the packs takes."""
        installed = (f"{dist.name} {dist.version}" for dist in self.distributions.values())
        for origin in dict.fromkeys([*installed, *self._listed]):
            name, _, version = origin.rpartition(" ")
            folder = "-".join(re.sub(r"\W+", "_", part).lower() for part in (name, version))
            about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
            self.files[f"{folder}.dist-info/METADATA"] = about.encode()
            if own := sorted(f"{p.name} = {p.value}\n" for p in self._listed.get(origin, ())):
                points = "".join([f"[{GROUP}]\n", *own])
                self.files[f"{folder}.dist-info/entry_points.txt"] = points.encode()


def _sources(names: list[str]) -> list[Source]:
    """Of the packs that the game itself would load."""
    try:
        loaded, failed = load_packs(names)
    except (UnknownName, NoPackHere) as error:
        raise BuildError(str(error)) from None
    if failed:
        raise BuildError(f"pack {failed[0].id} does not load: {failed[0].reason}")
    return [pack.source for pack in loaded if pack.source]


def _name(dist: Distribution) -> str:
    return re.sub(r"[-_.]+", "-", dist.name).lower()


def _distribution_files(dist: Distribution) -> Iterator[tuple[str, Path]]:
    for file in dist.files or ():
        if file.suffix == ".pth":  # An editable install lists none of its code.
            yield from _module_files(_name(dist).replace("-", "_"))
        elif file.parts[0] != ".." and not re.search(r"-info$|^_+editable", file.parts[0]):
            yield file.as_posix(), Path(str(file.locate()))


def _module_files(module: str) -> Iterator[tuple[str, Path]]:
    """The outermost real package around a module, found as an import would find it."""
    steps = module.split(".")
    for depth in range(1, len(steps) + 1):
        spec = importlib.util.find_spec(".".join(steps[:depth]))
        if spec and spec.origin:
            origin = Path(spec.origin)
            if spec.submodule_search_locations:
                root, paths = origin.parents[depth], [*origin.parent.rglob("*")]
            else:
                beside = (origin.with_name(name).rglob("*") for name in ("art", "sounds"))
                root, paths = origin.parents[depth - 1], [origin, *(p for f in beside for p in f)]
            yield from ((path.relative_to(root).as_posix(), path) for path in paths)
            return
