"""Exported conversations to drafts, with personal data masked."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from harness.suite.importing.imported import Imported, ImportedCase, ImportedTurn
from harness.suite.parsed_file import ParsedFile
from harness.suite.rows import clipped
from harness.text.personal_data import personal_values
from harness.text.reasoning import split_reasoning

_LIST_KEYS = ("messages", "conversations", "conversation", "chat_messages", "turns")
_TREE_KEYS = ("mapping", "current_node")
_FIELDS_LISTED = 20
_ROLE_KEYS = ("role", "from", "sender", "author", "type")
_TEXT_KEYS = ("content", "value", "text", "message", "parts")
_ID_KEYS = ("conversation_id", "conversationid", "session_id", "thread_id", "chat_id")
_ROLES = {
    **dict.fromkeys(("user", "human", "customer", "visitor", "用户", "客户"), "user"),
    **dict.fromkeys(("assistant", "ai", "gpt", "bot", "model", "agent", "客服"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function", "function_call", "observation"), "tool"),
}


@dataclass(frozen=True)
class ExportedMessage:
    role: str
    """`user`, `assistant`, `system`, `tool`, or else as it was written."""
    text: str
    has_other_parts: bool = False
    """Such as pictures and tool calls."""


def read_message(written: Any) -> ExportedMessage | None:
    if not isinstance(written, dict):
        return None
    fields = {key.casefold(): value for key, value in written.items()}
    given = (fields[key] for key in _ROLE_KEYS if fields.get(key))
    names = [each.get("role") if isinstance(each, dict) else each for each in given]
    roles = [name.strip().casefold() for name in names if isinstance(name, str)]
    if not roles or not (fields.keys() & {*_TEXT_KEYS, "tool_calls"}):
        return None
    content = next((fields[key] for key in _TEXT_KEYS if fields.get(key)), "")
    content = content.get("parts", content) if isinstance(content, dict) else content
    parts = content if isinstance(content, list) else [content]
    texts = [part.get("text") if isinstance(part, dict) else part for part in parts]
    return ExportedMessage(
        next((_ROLES[role] for role in roles if role in _ROLES), roles[0]),
        "\n".join(text for text in texts if isinstance(text, str)).strip(),
        bool(fields.get("tool_calls")) or not all(isinstance(text, str) for text in texts),
    )


def messages_in(written: Any) -> list[Any] | None:
    """The messages of one conversation, wherever an export keeps them."""
    if isinstance(written, list):
        return written if any(map(read_message, written)) else None
    if not isinstance(written, dict):
        return None
    if isinstance(written.get("mapping"), dict):
        return _shown_branch(written["mapping"], written.get("current_node"))
    inside = (written[key] for key in (*_LIST_KEYS, "chat") if key in written)
    return next(filter(None, map(messages_in, inside)), None)


def conversation_in(record: Any) -> list[Any] | None:
    """As `messages_in`, or else the record's only field that holds messages."""
    if (messages := messages_in(record)) or not isinstance(record, dict) or read_message(record):
        return messages
    lists = (messages_in(value) for value in record.values() if isinstance(value, list))
    found = list(filter(None, lists))
    return found[0] if len(found) == 1 else None


def _shown_branch(nodes: dict[str, Any], last: Any) -> list[Any]:
    """ChatGPT exports a tree, in which each edit of a question starts a branch."""
    branch: list[Any] = []
    while isinstance(last, str) and isinstance(nodes.get(last), dict) and len(branch) < len(nodes):
        branch.append(nodes[last].get("message"))
        last = nodes[last].get("parent")
    return [message for message in reversed(branch) if message]


def conversations_of_rows(rows: list[ParsedFile]) -> list[ParsedFile]:
    """From one message a row. Rows with the same conversation id belong together."""
    conversations: dict[str, ParsedFile] = {}
    for row in rows:
        fields = {key.casefold().replace(" ", "_"): value for key, value in row.mapping().items()}
        name = next((str(fields[key]) for key in _ID_KEYS if key in fields), "")
        conversations.setdefault(name, row.with_data([])).data.append(row.data)
    return list(conversations.values())


def read_conversations(conversations: list[ParsedFile], imported: Imported) -> None:
    imported.format = "exported conversations"
    masked: Counter[str] = Counter()
    for written in conversations:
        case = ImportedCase(draft=True)
        mask = _Mask()
        messages = conversation_in(written.data) or []
        if others := _other_fields(written.data):
            case.leave(written, f"the fields {others}", "only a conversation's messages are read")
        for answer, turn in turns_of(messages, written, case):
            turn.questions = [mask(question) for question in turn.questions]
            if answer:
                turn.expected.add_golden(mask(answer))
            case.turns.append(turn)
        masked += mask.counts
        imported.add(case)
    counts = ", ".join(f"{kind}: {count}" for kind, count in masked.items())
    imported.remark(
        f"Personal data was masked ({counts or 'none found'}). Names and postal addresses are not "
        "found, so read the drafts before you share them."
    )


def _other_fields(record: Any) -> str:
    if not isinstance(record, dict):
        return ""
    names = [
        f'"{clipped(name)}"'
        for name, value in record.items()
        if value and name not in _TREE_KEYS and not messages_in(value)
    ]
    return ", ".join(names[:_FIELDS_LISTED]) + ", ..." * (len(names) > _FIELDS_LISTED)


def turns_of(
    written: list[Any], where: ParsedFile, case: ImportedCase
) -> list[tuple[str, ImportedTurn]]:
    """Each answer, and the turn that asks for it. Messages in a row from one side are joined."""
    messages = list(filter(None, map(read_message, written)))
    if len(messages) < len(written):
        case.leave(where, "an entry among the messages", "it has no role and content")
    roles = {message.role for message in messages} - {"user", "assistant"}
    for role in sorted({role if role in _ROLES else "another role's" for role in roles}):
        case.leave(where, f"{role} messages", "only the user's messages can be typed into a chat")
    spoken = [message for message in messages if message.role in ("user", "assistant")]
    if any(message.has_other_parts for message in spoken):
        case.leave(where, "pictures, files and tool calls", "only the text of a message is read")
    turns: list[tuple[str, ImportedTurn]] = []
    for role, run in groupby((m for m in spoken if m.text), key=lambda message: message.role):
        text = "\n\n".join(message.text for message in run)
        if role == "user":
            turns.append(("", ImportedTurn([text])))
        elif turns:
            turns[-1] = (split_reasoning(text)[1].strip(), turns[-1][1])
        else:
            case.leave(where, "the bot's opening message", "it answers no question")
    if not turns:
        case.leave(where, "the whole conversation", "the user says nothing in it")
    return turns


class _Mask:
    """Within a conversation, one value always gets the same label, such as [phone number 1]."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._labels: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        pieces, end = [], 0
        for value in sorted(personal_values(text), key=lambda value: value.start):
            if value.key not in self._labels:
                self.counts[value.kind] += 1
                self._labels[value.key] = f"[{value.kind} {self.counts[value.kind]}]"
            pieces += [text[end : value.start], self._labels[value.key]]
            end = max(end, value.end)
        return "".join(pieces) + text[end:]
