"""A simulated Rancher, written from Rancher's behaviour. It shares no code with the client that it tests."""

from .app import Sandbox, Served
from .errors import SandboxError

__all__ = ["Sandbox", "SandboxError", "Served"]
