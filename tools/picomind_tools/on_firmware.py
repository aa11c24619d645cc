"""What `--firmware DIR` starts: python -m picomind_tools.on_firmware DIR COMMAND..."""

import sys

from picomind_tools.io.watchdog import TimedOut, Watchdog

_IMPORT_SECONDS = 25


def _main(firmware: str, *words: str) -> int:
    sys.path.insert(0, firmware)
    try:
        with Watchdog(_IMPORT_SECONDS):
            import picomind_sim  # noqa: F401 (first, so that the firmware is imported on a virtual Pico)
            from picomind_tools import cli

            cli._app(words[0])
    except (Exception, TimedOut) as error:
        reason = " ".join(f"{type(error).__name__}: {error}".split())
        print(f"picomind: the firmware in {firmware} does not load: {reason}", file=sys.stderr)
        return 1
    return cli.main(words)


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
