"""Writing the files that a test reads, and catching what is said of a bad one."""

import json
from pathlib import Path

import pytest

import firecon

FIXTURES = Path(__file__).parent / "fixtures"

# Hull 50, boxes 30, drive 20 and FTL 10.
BARE_SHIP = "mass = 50\nhull = 15\nthrust = 4\n"
BARE_NPV = 110
GONE = object()


def write(name, content):
    """Write text or bytes as they are, or anything else as JSON."""
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def put(document, path, value):
    """Set the value at a path such as `sides.0.name`, or with GONE take it out."""
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        document = document[step]
    if value is GONE:
        del document[last]
    else:
        document[last] = value


def refusal(job, *arguments, **named):
    with pytest.raises(firecon.InputError) as caught:
        job(*arguments, **named)
    return str(caught.value)


def parts(report):
    return {part.name: (part.count, part.mass) for part in report.parts}
