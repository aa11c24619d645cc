"""Paints the view on a colour screen. `painter.py` says how the parts go together.

Each is given the display's canvas: see `board/outputs/canvas.py`.
"""
