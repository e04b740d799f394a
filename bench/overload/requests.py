"""What each request to a chat was for, as far as the request itself shows."""

from bench.buttons import TURN_VERBS
from tgbot.sandbox.telegram import Request


def purpose_of(request: Request) -> str:
    assert request.chat_id is not None
    method, params = request.method, request.params
    rows = params.get("reply_markup", {}).get("inline_keyboard", ())
    data = [key["callback_data"] for row in rows for key in row if "callback_data" in key]
    verbs = {datum.split(":")[1] for datum in data}
    text = params.get("text") or params.get("caption") or ""
    new = method.startswith("send")
    if method.startswith("get"):
        return "A look-up"
    if request.chat_id > 0:
        if verbs & TURN_VERBS:
            return "Private: a turn's first screen" if new else "Private: the screen after a tap"
        return "Private: a notice" if new else "Private: tidying a finished screen"
    if "join" in verbs:
        return "Group: a lobby"
    if not new:
        return "Group: tidying an answered call or a lobby"
    if "🎲" in text:
        return "Group: a reveal"
    return "Group: a call" if "📣" in text else "Group: a game's start or end"
