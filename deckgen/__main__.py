"""The program's first lines. They come before any slow import, so that Ctrl-C is quiet from the start."""

import os
import signal


def main() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))  # there is nothing yet to clear up
    from deckgen.cli.main import main as run

    run()


if __name__ == "__main__":
    main()
