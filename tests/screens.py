"""Every screen, found by its file."""

import pkgutil

from picomind.ui import screens

SCREENS = [module.name for module in pkgutil.iter_modules(screens.__path__)]
