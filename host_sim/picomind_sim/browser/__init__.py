"""The web page's front end, which runs on MicroPython in the browser."""
