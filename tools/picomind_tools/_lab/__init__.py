"""Plays the firmware's strategies in bulk, for statistics. Numba compiles their inner loops."""

from picomind_tools._lab.desk import desk_breaker, desk_workspace, report_caveats
from picomind_tools._lab.kernels import accelerate, interpret

__all__ = ["accelerate", "desk_breaker", "desk_workspace", "interpret", "report_caveats"]
