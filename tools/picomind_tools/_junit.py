"""The results of scripts as JUnit XML, which CI services show."""

from collections.abc import Sequence
from xml.etree import ElementTree


def _text(text: str) -> str:
    """XML cannot hold control characters, even escaped."""
    return "".join(char if char.isprintable() else "?" for char in text)


def junit_xml(results: Sequence[tuple[str, int, str]]) -> bytes:
    """From each script's name, exit status and error."""
    statuses = [status for _, status, _ in results]
    root = ElementTree.Element("testsuites")
    counts = {"tests": len(results), "failures": statuses.count(1), "errors": statuses.count(2)}
    suite = ElementTree.SubElement(
        root, "testsuite", {key: str(count) for key, count in counts.items()}, name="picomind"
    )
    for name, status, error in results:
        case = ElementTree.SubElement(suite, "testcase", classname="picomind", name=_text(name))
        if status:
            ElementTree.SubElement(case, ("failure", "error")[status - 1], message=_text(error))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"
