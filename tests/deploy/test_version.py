import shutil
import subprocess
import sys

from packaging.version import Version

from tests.deploy.manual import ROOT


def test_each_commit_has_a_higher_version_and_a_folder_without_git_has_one_too(tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True)

    def version():
        return Version(run(sys.executable, "-m", "hatchling", "version").stdout)

    def commit():
        author = ("-c", "user.name=x", "-c", "user.email=x@example.com", "-c", "commit.gpgsign=no")
        run("git", *author, "commit", "--allow-empty", "--message=x")
        return version()

    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    without_git = version()
    run("git", "init")
    assert Version("0.1.0") <= without_git < commit() < commit()
