"""Finding the buttons that would do nothing any more."""

LASTING = {"new", "opponents", "solo", "rematch", "invite", "record", "review"}
"""The verbs that still work when their table is over, or that have no table."""


def verbs_on(message):
    return {key.data.split(":")[1] for row in message.buttons for key in row if key.data}


def dead_buttons(*chats):
    """The messages that still have a table's buttons, for chats in which no table is live."""
    return [m for chat in chats for m in chat.messages if verbs_on(m) - LASTING]
