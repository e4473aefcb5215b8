"""The base classes of all resource, data source and ephemeral constructs, which differ only in their spec."""

from functools import cached_property
from typing import Any, ClassVar, NoReturn, cast

from provider_backend.schema import Enables, Field, Spec, describe
from provider_backend.schema.warnings import find_warnings

from ..cdk import (
    LIBRARY,
    Annotations,
    Construct,
    IResolvable,
    TerraformDataSource,
    TerraformProvider,
    TerraformResource,
    create,
)
from ..synthesis.hcl import raise_hcl_unsupported
from ..synthesis.hooks import release_of, track
from ..synthesis.upstream import table_path
from ..tree import construct_path_of
from .catalog import Entry
from .meta_arguments import LookupMetaArguments, MetaArguments, checked
from .outputs import Block, Reference, output
from .rendering import Renderer, literal_secrets


class _FromSpec:
    TF_RESOURCE_TYPE: ClassVar[str]
    """Terraform's name for the type, as `cdktf.Testing` wants it."""
    _spec: ClassVar[type[Spec]]
    _meta_names: ClassVar[frozenset[str]]
    _prefix: ClassVar[str] = ""
    _meta: dict[str, Any]
    """The meta-arguments as Python last set them, so that reading one takes no call into Node."""

    __iter__ = None  # Or Python would iterate through `__getitem__` for ever.

    def __init__(self, scope: Construct, id: str, /, **arguments: Any) -> None:
        # Validate first, so that an invalid construct leaves nothing in the tree.
        self._construct_path = construct_path_of(scope, id)
        given_meta = {name: arguments.pop(name) for name in self._meta_names & arguments.keys()}
        meta = checked(given_meta, self._construct_path)
        self._meta = dict(meta)
        self._renderer = Renderer(self._spec, arguments, self._construct_path)
        address = self._prefix + self.TF_RESOURCE_TYPE
        if meta or super().__init__.__module__ != LIBRARY:
            super().__init__(scope, id, terraform_resource_type=address, **meta)  # type: ignore[call-arg]
        else:  # That would only do this, after type checks that take a twentieth of a synth.
            create(type(self), self, [scope, id, {"terraformResourceType": address}])
        track(self._element, scope, id)
        shape = describe(self._spec)
        secrets = literal_secrets(shape, self._renderer.last_body)
        for problem in (*secrets, *find_warnings(shape, self._renderer.initial)):
            Annotations.of(self._element).add_warning(str(problem))

    @cached_property
    def props(self) -> Any:
        return self._renderer.editable()

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if name in self._meta_names:
            self._meta[name] = value

    def __getitem__(self, key: Any) -> Any:
        if not self._is_repeated():
            raise TypeError(f"{self._construct_path} has neither count nor for_each, so it takes no index.")
        return Block(Reference(self._element).item(key), describe(self._spec))

    def _synthesize_attributes(self) -> dict[str, Any]:
        # Arguments that nothing has read cannot have been edited.
        return self._renderer.body(self.props) if "props" in vars(self) else self._renderer.last_body

    def _synthesize_hcl_attributes(self) -> NoReturn:
        raise_hcl_unsupported()

    @property
    def _element(self) -> TerraformResource | TerraformDataSource:
        return cast(TerraformResource | TerraformDataSource, self)

    def _is_repeated(self) -> bool:
        return self._meta.get("count") is not None or self._meta.get("for_each") is not None


class Resource(_FromSpec, TerraformResource):
    _meta_names = MetaArguments.__optional_keys__


class Lookup(_FromSpec, TerraformDataSource):
    _meta_names = LookupMetaArguments.__optional_keys__
    _read: frozenset[str] = frozenset()

    def interpolation_for_attribute(self, terraform_attribute: str) -> IResolvable:
        self._read |= {terraform_attribute}
        return super().interpolation_for_attribute(terraform_attribute)

    def _synthesize_attributes(self) -> dict[str, Any]:
        # Turn off the outputs that nothing reads. With count or for_each we cannot see which those are.
        switches = () if self._is_repeated() else ((f, f.marker(Enables)) for f in describe(self._spec))
        unused = {field.name: False for field, switch in switches if switch and switch.output not in self._read}
        if release := release_of(self):
            unused = {name: off for name, off in unused.items() if release.has(f"{table_path(self)}.{name}")}
        return unused | super()._synthesize_attributes()


class Ephemeral(_FromSpec, TerraformResource):
    """An `ephemeral` block, which cdktf lacks. As a resource whose type has this prefix, it gets valid references."""

    _meta_names = LookupMetaArguments.__optional_keys__
    _prefix = "ephemeral."

    def to_terraform(self) -> Any:
        blocks = super().to_terraform()["resource"][self.terraform_resource_type]
        # An older Terraform would only say that it does not know the block.
        return {"ephemeral": {self.TF_RESOURCE_TYPE: blocks}, "terraform": {"required_version": ">= 1.11"}}


def provider_of(element: TerraformResource | TerraformDataSource) -> TerraformProvider | None:
    """Returns the provider that the element was given. A user's own `RancherCluster` may have any resource."""
    return element._meta.get("provider") if isinstance(element, _FromSpec) else element.provider


def construct_class(name: str, entry: Entry) -> type:
    members = {
        "__module__": "constructs_rancher",
        "__doc__": entry.spec.__doc__,
        "TF_RESOURCE_TYPE": entry.type_name,
        "_spec": entry.spec,
    }
    outputs = {field.python_name: _output_property(field) for field in describe(entry.spec)}
    base = Lookup if entry.is_lookup else Ephemeral if entry.is_ephemeral else Resource
    # For each new construct, jsii searches the classes that come before cdktf's for overrides.
    return type(name, (base, type(f"{name}Outputs", (), outputs)), members)


def _output_property(field: Field) -> property:
    name = field.python_name

    def read(construct: _FromSpec) -> Any:
        if construct._is_repeated():
            raise TypeError(
                f"{construct._construct_path} has count or for_each. "
                f"Choose an instance, as in [0].{name} or ['key'].{name}."
            )
        return output(Reference(construct._element), field)

    def write(construct: _FromSpec, _: object) -> None:
        raise AttributeError(
            f"{construct._construct_path}: {name} is an output. To change the argument, set props.{name}."
        )

    return property(read, write)
