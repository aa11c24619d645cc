"""The language of `picomind run`: its steps, what they expect, and the job that plays them."""
