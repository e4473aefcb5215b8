"""Makes the provider findable from one working folder: a local mirror, a launcher in it, and a lock entry."""

import base64
import hashlib
import os
import re
import shlex
import sys
import uuid
from pathlib import Path

SOURCE = "rancher-cdk.invalid/local/rancher2"
VERSION = "1.0.0"
"""The launcher's version, not the package's. Users' lock files hold it, so it never changes."""
MIRROR = "terraform.d/plugins"
LOCK_FILE = ".terraform.lock.hcl"

_LAUNCHER_NAME = f"terraform-provider-rancher2_v{VERSION}"
_COMPANION = "terraform.d/rancher-cdk-provider"

# Users' lock files hold the checksum of these bytes, so they never change either; what may change is in the companion.
# The working folder comes first, because a plugin cache links to whichever folder ran `init` last.
# Both scripts complain on standard output, the only place from which Terraform quotes a plugin that does not start.
_LAUNCHER = """\
#!/bin/sh
self=$0
while [ -L "$self" ]; do
  target=$(readlink "$self")
  case $target in
    /*) self=$target ;;
    *) self=${self%/*}/$target ;;
  esac
done
for folder in ./terraform.d "${self%/*}/../../../../../.."; do
  if [ -f "$folder/rancher-cdk-provider" ]; then
    exec /bin/sh "$folder/rancher-cdk-provider" "$@"
  fi
done
echo "terraform.d/rancher-cdk-provider is missing. Synthesize again, or run: rancher-cdk install"
exit 1
"""

_LOCK_ENTRY = re.compile(r'^[ \t]*provider\s+"([^"]+)"\s*\{[^}]*?^\s*version\s*=\s*"([^"]*)"', re.MULTILINE)


def install(folder: Path) -> None:
    """Lets `terraform init` or `tofu init` in the folder find the provider, which then runs on this Python."""
    place(folder)
    lock(folder, SOURCE, VERSION, checksum=_checksum())


def place(folder: Path) -> None:
    """All of `install` but the lock entry."""
    # Both processors, because Terraform may run under emulation where Python does not.
    for processor in ("amd64", "arm64"):
        platform = f"{sys.platform.rstrip('0123456789')}_{processor}"
        _write(folder / MIRROR / SOURCE / VERSION / platform / _LAUNCHER_NAME, _LAUNCHER.encode(), executable=True)
    _write(folder / _COMPANION, os.fsencode(_companion()))


def link(folder: Path, data_folder: Path) -> None:
    """Does what `init` would do with the placed provider, and needs no registry for the others."""
    for package in (folder / MIRROR / SOURCE / VERSION).iterdir():
        installed = data_folder / "providers" / SOURCE / VERSION / package.name
        if not installed.exists():
            installed.parent.mkdir(parents=True, exist_ok=True)
            installed.unlink(missing_ok=True)  # A link to a folder that has moved.
            installed.symlink_to(package.absolute())


def installed_python(folder: Path) -> str | None:
    """The interpreter that the folder's provider runs on."""
    found = re.search(r"^python=(.+)", os.fsdecode(_read(folder / _COMPANION)), re.MULTILINE)
    try:
        return "".join(shlex.split(found[1])) if found else None
    except ValueError:
        return None


def locked_versions(folder: Path) -> dict[str, str]:
    """The version of each provider in the folder's lock file, by its full address."""
    return dict(_LOCK_ENTRY.findall(_read(folder / LOCK_FILE).decode("utf-8-sig", errors="replace")))


def lock(folder: Path, address: str, version: str, checksum: str | None = None) -> None:
    """Adds a provider to the lock file, unless it is there. `init` fills in a checksum that is left out."""
    if address in locked_versions(folder):
        return
    lines = _entry(address, version, checksum)
    before = _read(folder / LOCK_FILE)
    newline = "\r\n" if b"\r\n" in before else "\n"
    _write(folder / LOCK_FILE, before + newline.join([*([""] if before else []), *lines, ""]).encode())


def lock_entry() -> str:
    """Our provider's block of a lock file."""
    return "\n".join(_entry(SOURCE, VERSION, _checksum()))


def _entry(address: str, version: str, checksum: str | None) -> list[str]:
    hashes = ["  hashes = [", f'    "{checksum}",', "  ]"] if checksum else []
    return [f'provider "{address}" {{', f'  version     = "{version}"', f'  constraints = "{version}"', *hashes, "}"]


def _companion() -> str:
    # With `-P` and no relative entry in the path, a stray `yaml.py` in the working folder is never imported.
    entries = [str(Path(entry).absolute()) for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]
    return f"""\
# Written by constructs-rancher for this machine. Do not commit it.
python={shlex.quote(sys.executable)}
if [ ! -x "$python" ]; then
  echo "The provider's Python, $python, is gone. Synthesize again, or run: rancher-cdk install"
  exit 1
fi
export PYTHONPATH={shlex.quote(os.pathsep.join(entries))}
exec "$python" -P -m provider_backend.plugin "$@"
"""


def _checksum() -> str:
    """Go's `h1` hash of a folder that holds only the launcher."""
    listing = f"{hashlib.sha256(_LAUNCHER.encode()).hexdigest()}  {_LAUNCHER_NAME}\n"
    return "h1:" + base64.b64encode(hashlib.sha256(listing.encode()).digest()).decode()


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def _write(path: Path, content: bytes, executable: bool = False) -> None:
    """Replaces the file in one step, since a running Terraform may read it at any moment."""
    if _read(path) == content and (not executable or os.access(path, os.X_OK)):
        return
    path = path.resolve()  # A lock file is often a link to one under version control.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        draft.touch(0o777 if executable else 0o666)
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
