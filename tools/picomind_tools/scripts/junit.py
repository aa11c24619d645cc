"""The results of scripts as JUnit XML, which CI services show."""

from collections.abc import Sequence
from typing import NamedTuple

from picomind_tools.io.errors import printable


class Case(NamedTuple):
    name: str
    status: int
    error: str
    detail: str


def junit_xml(cases: Sequence[Case], firmware: str) -> bytes:
    from xml.etree import ElementTree

    statuses = [case.status for case in cases]
    root = ElementTree.Element("testsuites")
    counts = {"tests": len(cases), "failures": statuses.count(1), "errors": statuses.count(2)}
    suite = ElementTree.SubElement(
        root, "testsuite", {key: str(count) for key, count in counts.items()}, name="picomind"
    )
    for name, status, error, detail in cases:
        case = ElementTree.SubElement(suite, "testcase", classname="picomind", name=printable(name))
        if status:
            kind = ("failure", "error")[status - 1]
            ElementTree.SubElement(case, kind, message=printable(error)).text = detail
    ElementTree.SubElement(suite, "system-out").text = printable(firmware)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"
