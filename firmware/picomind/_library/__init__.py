"""What `picomind.api` is made of. The desk shares its games with positional clues."""
