"""What every command needs: reading people's files, errors, progress and a watchdog."""
