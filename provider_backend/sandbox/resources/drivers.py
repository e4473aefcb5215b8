"""Node drivers and kontainer drivers."""

from ..apis.norman_types import NormanType
from ..conditions import set_condition
from ..documents import Doc, dig, new_object
from ..kinds import KONTAINER_DRIVER, NODE_DRIVER
from ..world import World, seed

_ACTIVE = ("amazonec2", "azure", "digitalocean", "harvester", "linode", "vmwarevsphere")
_INACTIVE = ("google", "nutanix", "openstack", "outscale")
_ALWAYS_TAKE_CREDENTIALS = ("amazonec2", "azure", "google")
_BUILT_IN_KONTAINER = ("amazonelasticcontainerservice", "azurekubernetesservice", "googlekubernetesengine")

NODE_DRIVERS = NormanType("nodeDriver", NODE_DRIVER, embeds=("spec",), display_name=True)
KONTAINER_DRIVERS = NormanType("kontainerDriver", KONTAINER_DRIVER)


@seed
def built_in_drivers(world: World) -> None:
    for name in (*_ACTIVE, *_INACTIVE):
        spec = {"displayName": name, "url": "local://", "builtin": True, "active": name in _ACTIVE}
        world.ensure(
            NODE_DRIVER, new_object(name, spec=spec | {"addCloudCredential": name in _ALWAYS_TAKE_CREDENTIALS})
        )
    world.ensure(KONTAINER_DRIVER, new_object("oraclecontainerengine", spec={"url": "local://"}))
    for name in _BUILT_IN_KONTAINER if world.release == "2.11" else ():
        world.ensure(KONTAINER_DRIVER, new_object(name, spec={"builtIn": True, "active": True}))


def node_driver(world: World, name: str) -> Doc:
    """The spec of the driver with that display name, which is empty if there is none."""
    return next((d["spec"] for d in world.all(NODE_DRIVER) if dig(d, "spec", "displayName") == name), {})


@NODE_DRIVER.controller
@KONTAINER_DRIVER.controller
def install(world: World, driver: Doc) -> None:
    set_condition(driver, "Active", "True")


def _add_switch(type_: NormanType, action: str, active: bool) -> None:
    @type_.action(action)
    def switch(world: World, driver: Doc, body: Doc) -> None:
        if active and not driver["spec"]["active"]:
            set_condition(driver, "Active", "Unknown")
        driver["spec"]["active"] = active
        world.save(type_.kind, driver)


for _type in (NODE_DRIVERS, KONTAINER_DRIVERS):
    _add_switch(_type, "activate", True)
    _add_switch(_type, "deactivate", False)
