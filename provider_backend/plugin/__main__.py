import gc

gc.disable()  # Start-up only makes objects that stay, so collecting during it is wasted time.

from .server import main  # noqa: E402

gc.freeze()
gc.enable()
main()
