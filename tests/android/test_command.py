"""What `cozypaw build apk` says when it cannot build."""

import pytest

from cozypaw_host._tools.cli.main import main


@pytest.fixture
def refusal(capsys, tmp_path):
    def build(*options):
        assert main(["build", "apk", "--out", str(tmp_path / "a.apk"), *map(str, options)]) == 2
        assert not (tmp_path / "a.apk").exists()
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return build


def test_missing_tools_get_one_line_that_installs_them(tools, refusal, tmp_path, monkeypatch):
    for name in ("apksigner", "keytool", "zipalign"):
        (tmp_path / name).symlink_to(tools.programs[name])
    monkeypatch.setenv("PATH", str(tmp_path))
    assert refusal().endswith("sudo apt install aapt libsmali-java")


def test_missing_framework_resources_are_named_too(tools, refusal, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "cozypaw_host._tools.build.apk.tools._DEBIAN_FRAMEWORK", str(tmp_path / "no.apk")
    )
    monkeypatch.delenv("COZYPAW_ANDROID_FRAMEWORK", raising=False)
    assert refusal().endswith("sudo apt install android-framework-res")
    monkeypatch.setenv("COZYPAW_ANDROID_FRAMEWORK", "typo.jar")
    assert "COZYPAW_ANDROID_FRAMEWORK names typo.jar" in refusal()


def test_a_mistyped_keystore_is_not_made_up_for(tools, refusal, tmp_path):
    assert "no keystore at" in refusal("--keystore", tmp_path / "typo.p12")
    assert list(tmp_path.iterdir()) == []


def test_a_folder_is_no_apk(refusal, tmp_path):
    assert "is a folder" in refusal("--out", tmp_path)


@pytest.mark.parametrize("option", ["--pack", "--with"])
def test_an_unknown_pack_is_named(key, refusal, option):
    assert "dentist" in refusal("--keystore", key.store, option, "dentist")
