import ast
import sys
from pathlib import Path

import pytest

import cozypaw_host

PACKS = [
    pack
    for folder in ("roompacks", "examples")
    for pack in sorted((Path(__file__).parents[2] / folder).glob("*/cozypaw_*"))
]


@pytest.mark.parametrize("pack", PACKS, ids=lambda path: path.name)
def test_a_pack_imports_only_the_public_api_and_the_standard_library(pack):
    imported = set()
    for node in (n for file in pack.rglob("*.py") for n in ast.walk(ast.parse(file.read_text()))):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            imported |= {f"{node.module}.{alias.name}" for alias in node.names}
    ours = {name for name in imported if name.split(".")[0] not in sys.stdlib_module_names}
    assert ours and ours <= {f"cozypaw_host.{name}" for name in cozypaw_host.__all__}
