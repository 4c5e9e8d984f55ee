import random

from harness.endpoints.events import EventReader


def test_events_do_not_depend_on_line_endings_or_on_where_packets_end():
    draw = random.Random(0)
    lines = [
        ": ping",
        "",
        "event: x",
        "data: 中\u2028文",
        "",
        "data:a",
        "data: b",
        "",
        "data: c",
        "",
    ]
    for _ in range(300):
        ending = draw.choice(["\n", "\r\n", "\r"])
        stream = "".join(line + ending for line in lines).encode()
        cuts = sorted(draw.sample(range(1, len(stream)), draw.randrange(30)))
        reader = EventReader()
        packets = (stream[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True))
        events = [event.decode() for packet in packets for event in reader.feed(packet)]
        assert events == ["中\u2028文", "a\nb", "c"]
