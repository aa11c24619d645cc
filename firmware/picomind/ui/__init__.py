"""Actions in, a scene out: the screens and the console. Nothing here knows a pin or an LED."""
