"""The figures of `picomind bench`. Each part has a `measure` that returns a list of `Figure`."""
