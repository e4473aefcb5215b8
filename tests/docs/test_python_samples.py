"""Every Python block of the manual runs."""

import re
import shutil
import subprocess
import sys
from types import ModuleType

import pytest

from tests.docs.pages import samples
from tests.support.folders import EXAMPLES, ROOT

TESTS = [sample for sample in samples("python") if re.search(r"^(def test_|class Test)", sample.text, re.MULTILINE)]
PROGRAMS = [sample for sample in samples("python") if sample not in TESTS]


@pytest.fixture
def module(tmp_path, monkeypatch):
    """An empty one, that runs in a folder of its own."""
    from cdktf import App

    construct, output = App.__init__, {"outdir": str(tmp_path / "cdktf.out")}
    monkeypatch.chdir(tmp_path)
    # Node stays in the folder where it was started.
    monkeypatch.setattr(App, "__init__", lambda app, **options: construct(app, **options | output))
    monkeypatch.setitem(sys.modules, "sample", ModuleType("sample"))
    return sys.modules["sample"]


@pytest.mark.parametrize("page", sorted({sample.page for sample in PROGRAMS}))
def test_a_pages_blocks_run_one_after_another(page, module):
    for sample in (sample for sample in PROGRAMS if sample.page == page):
        exec(compile("\n" * sample.line + sample.text, ROOT / page, "exec"), vars(module))
        if hasattr(module, "app") and "app.synth()" not in sample.text:
            module.app.synth()


def test_the_blocks_that_are_tests_pass_beside_the_first_example(tmp_path):
    for file in ("main.py", "cdktf.json"):
        shutil.copy(EXAMPLES / "hardened_cluster" / file, tmp_path)
    files = {f"test_{re.sub(r'[^a-zA-Z0-9]', '_', str(sample))}.py": sample.text for sample in TESTS}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    options = ["-p", "constructs_rancher.testing", "--snapshot-update", "-rA", f"--basetemp={tmp_path / 'temp'}"]

    result = subprocess.run([sys.executable, "-m", "pytest", *options], cwd=tmp_path, capture_output=True, text=True)

    assert result.returncode == 0, result.stdout + result.stderr
    assert set(re.findall(r"^PASSED (.+?)::", result.stdout, re.MULTILINE)) == set(files)
