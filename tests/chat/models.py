"""Stand-ins for a language model."""

import re


def offered(messages):
    """The moves that a chat lists, as `(number, name, the rest of the line)`."""
    question = messages[1]["content"].split("\n\n")[-2]
    return re.findall(r"(?m)^(\d+) (\S+): (.*)", question)


class Model:
    """Gives its replies in turn and then always the first move, and keeps the chats."""

    def __init__(self, *replies):
        self.replies, self.chats = list(replies), []

    def __call__(self, messages):
        self.chats.append(messages)
        reply = self.replies.pop(0) if self.replies else f"Move: {offered(messages)[0][0]}"
        if isinstance(reply, Exception):
            raise reply
        return reply
