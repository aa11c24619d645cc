"""What the player sees and does, without any pin or LED.

The open screen turns an action, such as CONFIRM, into a move of the game. It then draws a scene:
rows of colours, which the drivers fit to the lights. `console.py` does the same for typed lines.
"""
