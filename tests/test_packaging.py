import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_a_starter_of_at_most_8_mb_and_scores_alone(folder, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
        starter = [file for file in wheel.infolist() if "raygpr/starter/" in file.filename]
    assert 0 < sum(file.file_size for file in starter) <= 8_000_000

    program = (
        "import sys, raygpr; print(raygpr.__file__, raygpr.score(sys.argv[1], 'out').failures)"
    )
    said = subprocess.check_output([sys.executable, "-c", program, folder], cwd=tmp_path, text=True)
    assert said == f"{tmp_path}/raygpr/__init__.py []\n"


def test_requires_python_admits_only_the_version_that_ray_supports():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    admitted = SpecifierSet(project["requires-python"]).filter(["3.13", "3.14", "3.15"])
    assert list(admitted) == [(ROOT / ".python-version").read_text().strip()]
