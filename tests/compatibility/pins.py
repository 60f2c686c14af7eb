"""The facts that were pinned, and how today's differ: `python -m tests.compatibility.pins`.

The command pins additions. It writes nothing if there is a break, unless it is given `--breaks`.
"""

import argparse
import re
import sys
from pathlib import Path

from tests.compatibility.surface import TOPICS

FOLDER = Path(__file__).with_name("pinned")
COMMAND = "python -m tests.compatibility.pins"


def pinned(topic):
    path = FOLDER / f"{topic}.txt"
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return dict(line.split(": ", 1) for line in lines)


def current(topic):
    return dict(TOPICS[topic]())


def only_widens(old, new):
    """Whether all that worked under the old fact works under the new one."""
    if old.startswith("[") and new.startswith(old.removesuffix("]") + ", "):
        return True
    if old.startswith("required") and re.match("default|optional", new):
        rest = old.removeprefix("required")
        return new.endswith(rest)
    limits = [re.fullmatch(r"at (least|most) (\S+)", fact) for fact in (old, new)]
    if all(limits) and limits[0][1] == limits[1][1]:
        return (float(limits[1][2]) > float(limits[0][2])) == (limits[0][1] == "most")
    return False


def narrows(name, fact, old):
    """Whether a new fact asks more of those who already use the thing that it belongs to."""

    def was_there(owner):
        parent, _, key = owner.rpartition(".")
        return (
            owner in old
            or f"{parent}({key})" in old
            or any(each.startswith(f"{owner}(") for each in old)
        )

    if fact.startswith("required"):
        return was_there(name.rpartition("(")[0])
    return is_restriction(name) and was_there(name.rpartition(" ")[0])


def is_restriction(name):
    return bool(re.search(r" (choices|(exclusiveM|m)(in|ax)(imum|Items|Properties))$", name))


def compare(old, new):
    """The breaks and the additions, each as a line to read."""
    breaks, additions = [], []
    for name in old | new:
        if name not in new:
            line, broken = f"{name} is gone (was {old[name]})", not is_restriction(name)
        elif name not in old:
            line, broken = f"{name} is new ({new[name]})", narrows(name, new[name], old)
        elif old[name] != new[name]:
            line = f"{name} was {old[name]} and is now {new[name]}"
            broken = not only_widens(old[name], new[name])
        else:
            continue
        (breaks if broken else additions).append(line)
    return breaks, additions


def report(breaks, additions):
    parts = {
        "These would break users' programs or files:": breaks,
        f"These only add. If they are meant to stay for ever, run `{COMMAND}`:": additions,
    }
    return "\n".join("\n  ".join([heading, *lines]) for heading, lines in parts.items() if lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--breaks", action="store_true", help="pin the breaks too")
    allowed = parser.parse_args().breaks
    facts = {topic: current(topic) for topic in TOPICS}
    breaks = []
    for topic, new in facts.items():
        broken, added = compare(pinned(topic), new)
        breaks += broken
        for mark, lines in (("break", broken), ("addition", added)):
            print(*(f"{mark} in {topic}: {line}\n" for line in lines), sep="", end="")
    if breaks and not allowed:
        sys.exit("Nothing was pinned, because of the breaks.")
    FOLDER.mkdir(exist_ok=True)
    for topic, new in facts.items():
        text = "".join(f"{name}: {fact}\n" for name, fact in new.items())
        (FOLDER / f"{topic}.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
