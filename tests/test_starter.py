import subprocess
import sys

from raygpr.stages import Models


def test_the_starter_command_makes_the_same_working_model_each_time(tmp_path):
    def train(name, *flags):
        command = [sys.executable, "-m", "raygpr.training", "--share", "0.0002", *flags]
        subprocess.run(
            [*command, "--out", name, "--work", f"{name}-work"], cwd=tmp_path, check=True
        )
        return [path.read_bytes() for path in sorted(tmp_path.glob(f"{name}-work/*/*.safetensors"))]

    weights = train("first")
    assert len(weights) == 6
    assert train("second", "--weights-only") == weights
    models = Models.load(sorted((tmp_path / "first").iterdir()))
    assert models.model_id != Models.load().model_id
    assert models.notice
    assert "simulated validation" in models.detector.manifest.scores["data"]
