"""Screenshots of a web app, with a reviewer's red marks on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from harness.packs.author import Author, Words
from harness.packs.drawing import finish
from harness.packs.drawing.canvas import Box, Canvas, grown, middle
from harness.packs.sample import Picture
from harness.packs.vocabulary import pairs
from harness.records.blob import Blob

MENU = pairs(
    """Customers=客户, Orders=订单, Inventory=库存, Billing=账务, Calendar=日历, Messages=消息,
    Analytics=分析, Suppliers=供应商"""
)
BUTTONS = pairs(
    "Export=导出, Share=分享, Print=打印, Archive=归档, Refresh=刷新, Upload=上传, Filter=筛选"
)
CARDS = pairs(
    """Visitors=访客数, Sign-ups=注册数, Refunds=退款数, Downloads=下载量, Reviews=评价数,
    Trials=试用数"""
)
SWITCHES = pairs(
    """Autosave=自动保存, Bluetooth=蓝牙, Backups=备份, Notifications=通知, Subtitles=字幕,
    Spellcheck=拼写检查"""
)
RED = "#e5202e"

Mark = Literal["box", "arrow", "badge"]


@dataclass(frozen=True)
class Theme:
    page: str
    panel: str
    edge: str
    text: str
    faint: str
    accent: str


THEMES = (
    Theme("#f4f6f9", "#ffffff", "#d5dae1", "#1f2328", "#667085", "#2563d9"),
    Theme("#f7f5f0", "#ffffff", "#ddd7ca", "#2b2a26", "#7a7464", "#0f766e"),
    Theme("#171b22", "#232933", "#3a4350", "#e8ebf0", "#9aa4b2", "#4f8df5"),
)


@dataclass(frozen=True)
class Screen:
    author: Author
    menu: tuple[Words, ...]
    buttons: tuple[Words, ...]
    cards: dict[Words, int]
    switches: tuple[Words, ...]
    switched_on: Words

    def picture(self, mark: Mark | None, marked: Sequence[Words] = ()) -> Picture:
        """Badges are lettered from A, in the order given."""

        def draw(rng: Random) -> Blob:
            theme = rng.choice(THEMES)
            canvas = Canvas(900, 580, theme.page)
            menu_x, x = rng.choice(((0, 214), (710, 30)))
            _window(canvas, theme)
            boxes = self._menu(canvas, theme, menu_x) | self._buttons(canvas, theme, x)
            boxes |= self._cards(canvas, theme, x)
            self._switches(canvas, theme, x)
            for letter, name in zip("ABC", marked, strict=False):
                _annotate(canvas, boxes[name], mark, letter)
            return finish.flat(canvas)

        return draw

    def _menu(self, canvas: Canvas, theme: Theme, x: int) -> dict[Words, Box]:
        canvas.box((x, 45, x + 190, 580), theme.panel, theme.edge)
        canvas.box((x + 20, 68, x + 46, 94), theme.accent, radius=7)
        canvas.text(
            (x + 56, 81), self.author.put("Shopdesk", "店铺助手"), 19, theme.text, bold=True
        )
        boxes: dict[Words, Box] = {}
        for row, name in enumerate(self.menu):
            y = 142 + 50 * row
            canvas.box((x + 26, y - 7, x + 40, y + 7), outline=theme.faint, width=2, radius=4)
            canvas.text((x + 54, y), self.author.put(*name), 17, theme.text)
            boxes[name] = (x + 18, y - 16, x + 168, y + 16)
        return boxes

    def _buttons(self, canvas: Canvas, theme: Theme, x: int) -> dict[Words, Box]:
        canvas.text((x, 82), self.author.put("Overview", "总览"), 25, theme.text, bold=True)
        boxes: dict[Words, Box] = {}
        for column, name in enumerate(self.buttons):
            box = boxes[name] = (x + 134 * column, 122, x + 134 * column + 116, 160)
            canvas.box(box, theme.panel, theme.edge, radius=7)
            canvas.text(middle(box), self.author.put(*name), 17, theme.text, align="m")
        return boxes

    def _cards(self, canvas: Canvas, theme: Theme, x: int) -> dict[Words, Box]:
        boxes: dict[Words, Box] = {}
        for index, (name, value) in enumerate(self.cards.items()):
            left, top = x + 223 * (index % 3), 192 + 108 * (index // 3)
            box = boxes[name] = (left, top, left + 206, top + 90)
            canvas.box(box, theme.panel, theme.edge, radius=9)
            canvas.text((left + 16, top + 24), self.author.put(*name), 15, theme.faint)
            canvas.text((left + 16, top + 59), f"{value:,}", 29, theme.text, bold=True)
        return boxes

    def _switches(self, canvas: Canvas, theme: Theme, x: int) -> None:
        canvas.box((x, 414, x + 652, 556), theme.panel, theme.edge, radius=9)
        canvas.text((x + 16, 438), self.author.put("Quick settings", "快捷设置"), 15, theme.faint)
        for index, name in enumerate(self.switches):
            left, y = x + 16 + 330 * (index % 2), 480 + 44 * (index // 2)
            on = name == self.switched_on
            track = theme.accent if on else theme.edge
            canvas.box((left, y - 12, left + 46, y + 12), track, radius=12)
            canvas.disc((left + (34 if on else 12), y), 9, "white")
            canvas.text((left + 60, y), self.author.put(*name), 17, theme.text)


def screen(author: Author) -> Screen:
    rng = author.rng
    cards = dict(zip(rng.sample(CARDS, 6), rng.sample(range(120, 1900), 6), strict=True))
    switches = tuple(rng.sample(SWITCHES, 4))
    menu, buttons = tuple(rng.sample(MENU, 7)), tuple(rng.sample(BUTTONS, 5))
    return Screen(author, menu, buttons, cards, switches, rng.choice(switches))


def _window(canvas: Canvas, theme: Theme) -> None:
    canvas.box((0, 0, 900, 45), theme.edge)
    for x in (22, 42, 62):
        canvas.disc((x, 22), 6, theme.faint)
    canvas.box((220, 9, 680, 36), theme.panel, radius=13)
    canvas.text((240, 22), "shop.example.com/overview", 14, theme.faint)


def _annotate(canvas: Canvas, box: Box, mark: Mark | None, letter: str) -> None:
    _, top, right, _ = box
    if mark == "arrow":
        canvas.arrow((right + 4, top - 38), (right - 46, top + 22), RED, 6)
        return
    canvas.box(grown(box, 4), outline=RED, width=3, radius=4)
    if mark == "badge":
        canvas.disc((right, top - 4), 14, RED)
        canvas.text((right, top - 4), letter, 17, "white", bold=True, align="m")
