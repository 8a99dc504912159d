"""The signals that ask a process to end."""

import signal


def ending_signals() -> list[signal.Signals]:
    """Ctrl-C, SIGTERM, and a terminal's hang-up, unless that is ignored, as under nohup. Windows has no hang-up."""
    hang_up = [
        number for number in signal.Signals if number.name == "SIGHUP" and signal.getsignal(number) != signal.SIG_IGN
    ]
    return [signal.SIGINT, signal.SIGTERM, *hang_up]
