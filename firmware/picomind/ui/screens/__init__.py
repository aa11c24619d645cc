"""The screens, one in each file. `ui/screen.py` says how to write one."""

AT_HOME = (
    "settings",
    "record",
    "lesson",
)
"""Those that Home offers, after the modes."""
BEFORE_A_MODE = {"puzzle": "grades", "match": "opponents"}
"""Those that Home opens for a mode, to ask something first."""
