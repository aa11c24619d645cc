"""The hash by which a browser checks a file that it fetches."""

import base64
import hashlib


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
