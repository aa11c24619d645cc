"""What is wired to the chip. Each decodes the bytes that it is sent, as its maker describes."""
