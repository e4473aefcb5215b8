"""Re-exports cdktf or its fork cdktn, whichever is in use. Importing this starts Node."""

from importlib import import_module
from typing import TYPE_CHECKING

from .library import chosen_library, require_node

require_node()

from constructs import Construct as Construct  # noqa: E402
from constructs import IValidation as IValidation  # noqa: E402
from jsii import create as create  # noqa: E402
from jsii import implements as implements  # noqa: E402

LIBRARY = chosen_library()

if TYPE_CHECKING:
    from cdktf import Annotations as Annotations
    from cdktf import App as App
    from cdktf import Aspects as Aspects
    from cdktf import DefaultTokenResolver as DefaultTokenResolver
    from cdktf import FileProvisioner as FileProvisioner
    from cdktf import Fn as Fn
    from cdktf import IAspect as IAspect
    from cdktf import IResolvable as IResolvable
    from cdktf import IResolveContext as IResolveContext
    from cdktf import IStackSynthesizer as IStackSynthesizer
    from cdktf import IStringProducer as IStringProducer
    from cdktf import ISynthesisSession as ISynthesisSession
    from cdktf import ITerraformDependable as ITerraformDependable
    from cdktf import ITerraformIterator as ITerraformIterator
    from cdktf import Lazy as Lazy
    from cdktf import LocalExecProvisioner as LocalExecProvisioner
    from cdktf import Postcondition as Postcondition
    from cdktf import Precondition as Precondition
    from cdktf import RemoteExecProvisioner as RemoteExecProvisioner
    from cdktf import SSHProvisionerConnection as SSHProvisionerConnection
    from cdktf import StringConcat as StringConcat
    from cdktf import TerraformCount as TerraformCount
    from cdktf import TerraformDataSource as TerraformDataSource
    from cdktf import TerraformElement as TerraformElement
    from cdktf import TerraformLocal as TerraformLocal
    from cdktf import TerraformModule as TerraformModule
    from cdktf import TerraformProvider as TerraformProvider
    from cdktf import TerraformResource as TerraformResource
    from cdktf import TerraformResourceLifecycle as TerraformResourceLifecycle
    from cdktf import TerraformStack as TerraformStack
    from cdktf import TerraformVariable as TerraformVariable
    from cdktf import Testing as Testing
    from cdktf import Token as Token
    from cdktf import Tokenization as Tokenization
    from cdktf import WinrmProvisionerConnection as WinrmProvisionerConnection
else:
    _library = import_module(LIBRARY)

    def __getattr__(name):
        if name.startswith("_"):  # With the library's `__path__`, this module would pass for a package.
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(_library, name)
