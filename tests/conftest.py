import os
from pathlib import Path

TOOLS = Path(__file__).resolve().parent.parent / ".tools"

os.environ["PATH"] = os.pathsep.join([str(TOOLS.parent / ".venv" / "bin"), str(TOOLS / "bin"), os.environ["PATH"]])
os.environ["CHECKPOINT_DISABLE"] = "1"
os.environ["TF_CLI_CONFIG_FILE"] = os.devnull
# A developer's own settings must not send a test to a real Rancher.
for name in [name for name in os.environ if name.startswith(("RANCHER_", "TF_VAR_", "TF_LOG", "TF_PLUGIN_CACHE"))]:
    del os.environ[name]
# Terraform starts the plugin several times for each command, and each start would compile all of it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
