"""Reading one line of page text from its pixels."""

import cv2

from .recogniser import Pixels, Recogniser
from .wire import Message


def read_line(recogniser: Recogniser, image: Pixels, line: Message) -> Message:
    x, y, width, height = line["box"]
    strip = cv2.copyMakeBorder(
        image[y : y + height, x : x + width], 2, 2, 4, 4, cv2.BORDER_REPLICATE
    )
    unreadable = "".join(sorted(set(line["text"]) - recogniser.alphabet))
    return {"text": recogniser.read(strip).text, "unreadable": unreadable}
