"""Games, modes, options, the record and saves. Nothing here knows a button or an LED."""
