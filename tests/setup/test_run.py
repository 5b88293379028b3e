"""Set-up on other systems, simulated: the real uv plans it from the lock, and installs nothing."""

import runpy
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def script():
    return runpy.run_path(str(ROOT / "run.py"))["main"].__globals__


@pytest.fixture
def uv(script):
    return shutil.which(script["UV"]) or shutil.which("uv") or pytest.skip("needs uv")


@pytest.fixture
def set_up_on(script, uv, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("UV_PROJECT_ENVIRONMENT", str(tmp_path / "environment"))
    attempt = script["attempt"]

    def set_up(platform, macos="14.0"):
        monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", macos)
        commands = []

        def plan(command):
            commands.append(command)
            simulated = ["--dry-run", "--offline", f"--python-platform={platform}"]
            without_compiler = ["--no-build", "--no-install-project"]
            return attempt([uv, *command[1:], *simulated, *without_compiler])

        script["attempt"] = plan
        script["install_libraries"](for_development=False)
        return "--extra=scan" in commands[-1], capsys.readouterr().err

    return set_up


@pytest.mark.parametrize(
    "platform", ["x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-manylinux_2_34"]
)
def test_the_usual_systems_get_everything(set_up_on, platform):
    assert set_up_on(platform) == (True, "")


def test_an_intel_mac_goes_on_without_picture_reading(set_up_on):
    reads_pictures, said = set_up_on("x86_64-apple-darwin")
    assert not reads_pictures
    assert "without reading PDFs, scans and photos: onnxruntime" in said


def test_windows_on_arm_loses_only_heic(set_up_on):
    reads_pictures, said = set_up_on("aarch64-pc-windows-msvc")
    assert reads_pictures and "without reading HEIC photos: pi-heif" in said


@pytest.mark.parametrize("platform", ["x86_64-manylinux_2_31", "aarch64-apple-darwin"])
def test_an_old_system_is_told_the_oldest_that_will_do(set_up_on, platform):
    with pytest.raises(SystemExit, match=r"failed\. \S+ is not made .* macOS 14.* glibc 2\.34"):
        set_up_on(platform, macos="13.0")


def test_any_other_failure_is_shown_in_uvs_own_words(script):
    complaint = "Failed to build `msgspec==0.23.0`\n  cause: certificate.h not found"
    script["attempt"] = lambda command: complaint
    with pytest.raises(SystemExit) as stopped:
        script["install_libraries"](for_development=False)
    shown, _, advice = stopped.value.code.partition("\n\nSet-up failed.")
    assert shown == complaint and "certificate" not in advice


def test_uv_trusts_the_systems_certificates_and_makes_no_hard_links(uv, monkeypatch):
    for name in ("UV_SYSTEM_CERTS", "UV_LINK_MODE"):
        monkeypatch.delenv(name, raising=False)
    command = [uv, "sync", "--show-settings"]
    settings = subprocess.check_output(command, cwd=ROOT, text=True)
    assert "system_certs: true" in settings and "link_mode: Copy" in settings


def test_the_lock_holds_nothing_for_rapidocr_or_the_peer():
    locked = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    packages = {package["name"]: package for package in locked}
    assert "dependencies" not in packages["rapidocr"]
    assert "word-search-generator" not in packages


def test_the_version_is_the_same_in_both_places():
    from wordsearch_engine import __version__

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["version"] == __version__
