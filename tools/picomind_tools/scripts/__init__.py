"""Running the simulator for a command: its scripts, its reports and its state folder."""
