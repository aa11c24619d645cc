"""Every screen, found by its file."""

import pkgutil

from picomind.ui import _screens

SCREENS = [module.name for module in pkgutil.iter_modules(_screens.__path__)]
