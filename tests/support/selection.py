"""A pytest plugin: the option `--quick`, and which tests share a process under pytest-xdist."""

from fnmatch import fnmatch

import pytest

# They build, install, or start browsers and other processes. A single test takes the marker `slow`.
SLOW_FILES = (
    "tests/android/*",
    "tests/web/*",
    "tests/*/test_web_*",
    "tests/test_clean_install.py",
    "tests/test_new_pack.py",
    "tests/test_pytest_plugin.py",
    "tests/test_release.py",
    "tests/test_state_machine.py",
    "tests/test_wheels.py",
)
# Session fixtures that take long to make. All tests that use one run in the same process.
COSTLY_FIXTURES = ("built", "tools")


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out the slow tests, and all but the first case of each parametrised one",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes seconds, so --quick leaves it out")


@pytest.hookimpl(tryfirst=True)  # pytest-xdist reads the groups in this same hook.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if group := _group(item):
            item.add_marker(pytest.mark.xdist_group(group))
    if config.getoption("quick"):
        first_cases = {}
        for item in items:
            if not _is_slow(item):
                first_cases.setdefault(item.nodeid.partition("[")[0], item)
        kept = set(first_cases.values())
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = first_cases.values()


def _file(item):
    return item.nodeid.partition("::")[0]


def _is_slow(item):
    return item.get_closest_marker("slow") or any(fnmatch(_file(item), one) for one in SLOW_FILES)


def _group(item):
    """The costly fixture that it uses, or its file if it uses a fixture of the module's scope."""
    for name in COSTLY_FIXTURES:
        if name in item.fixturenames:
            return name
    definitions = item._fixtureinfo.name2fixturedefs.values()
    return _file(item) if any(found[-1].scope == "module" for found in definitions) else None
