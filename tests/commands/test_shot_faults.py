import pytest

from cozypaw_host._tools.cli.main import main


@pytest.mark.parametrize("more", [[], ["--sheet"]])
def test_shot_exits_with_1_after_a_fault(project, tmp_path, capsys, more):
    command = ["shot", "--out", str(tmp_path / "shots"), "--pack", str(project.folder), *more]
    assert main(command) == 0
    project.edit("care_chair.py", 'sketch.progress("care")', "1 / 0")
    project.forget()
    assert main(command) == 1
    assert "pack salon: ZeroDivisionError" in capsys.readouterr().err


def test_the_garden_has_a_sheet_without_faults(tmp_path, capsys):
    assert main(["shot", "--sheet", "--out", str(tmp_path), "--pack", "garden"]) == 0
    assert capsys.readouterr().err == ""
