"""Where the program starts."""
import gc
import signal


def main() -> int:
    # Ctrl-C ends the run as it ends any program, with no traceback, even while modules load.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()  # a run is short, and the search for cycles takes a third of a large one
    from . import cli
    return cli.main()
