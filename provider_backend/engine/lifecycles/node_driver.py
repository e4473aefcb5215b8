from .installable import InstallableLifecycle


class NodeDriverLifecycle(InstallableLifecycle):
    installed_url = ("status", "appliedURL")
