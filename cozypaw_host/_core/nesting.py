"""How deep JSON data goes, found without recursion."""

from typing import Any


def nested_deeper_than(value: dict[str, Any], levels: int) -> bool:
    level: list[Any] = [value]
    for _ in range(levels):
        children = (one.values() if isinstance(one, dict) else one for one in level)
        level = [child for group in children for child in group if isinstance(child, dict | list)]
        if not level:
            return False
    return True
