"""The queue's page: filtered, in groups of like failures, with a form to decide many items."""

from dataclasses import asdict
from typing import Annotated, Any, NamedTuple
from urllib.parse import urlencode

from fastapi import APIRouter, Depends
from fastapi.responses import HTMLResponse

from harness.records.review import ReviewItem
from harness.review.groups import ItemGroup, Likeness, grouped
from harness.review.web.visit import ROWS_A_PAGE, Visit, Visiting
from harness.store.items import ItemFilter

router = APIRouter()
Filtering = Annotated[ItemFilter, Depends()]

_GROUPS_A_PAGE = 20
_FEWEST_ROWS_A_GROUP = 5


class ListedGroup(NamedTuple):
    likeness: Likeness
    listed: list[ReviewItem]
    unlisted: list[ReviewItem]
    """The group's other items. One box selects them all."""

    @property
    def size(self) -> int:
        return len(self.listed) + len(self.unlisted)


@router.get("/")
def queue(visit: Visiting, wanted: Filtering, group: str = "") -> HTMLResponse:
    return queue_page(visit, wanted, group)


def queue_page(
    visit: Visit, wanted: ItemFilter, group: str, status: int = 200, **outcome: Any
) -> HTMLResponse:
    """With `group`, the pages go through that group's items, and otherwise through the groups."""
    groups = grouped(visit.history.items.matching(wanted))
    if group:
        groups = [each for each in groups if each.likeness.id == group]
    index = visit.page_number - 1
    listed, has_more = _page_of_items(groups, index) if group else _page_of_groups(groups, index)
    return visit.show(
        "queue.html",
        status,
        wanted=wanted,
        filter_values=visit.history.items.filter_values(wanted.state),
        is_filtered=bool(group) or wanted != ItemFilter(wanted.state),
        only_group=group,
        total=sum(len(each.items) for each in groups),
        groups=listed,
        page=visit.page_number,
        has_more=has_more,
        query=lambda group=group: query_of(wanted, group=group),
        **visit.form_defaults() | {"problem": "", "still_open": (), "selected": ()} | outcome,
    )


def query_of(wanted: ItemFilter, **more: object) -> str:
    return urlencode({name: value for name, value in (asdict(wanted) | more).items() if value})


def _page_of_groups(groups: list[ItemGroup], index: int) -> tuple[list[ListedGroup], bool]:
    shown = groups[index * _GROUPS_A_PAGE :][:_GROUPS_A_PAGE]
    fits = sum(len(each.items) for each in shown) <= ROWS_A_PAGE
    rows = ROWS_A_PAGE if fits else max(_FEWEST_ROWS_A_GROUP, ROWS_A_PAGE // len(shown))
    listed = [ListedGroup(likeness, items[:rows], items[rows:]) for likeness, items in shown]
    return listed, len(groups) > (index + 1) * _GROUPS_A_PAGE


def _page_of_items(groups: list[ItemGroup], index: int) -> tuple[list[ListedGroup], bool]:
    start, end = index * ROWS_A_PAGE, (index + 1) * ROWS_A_PAGE
    listed = [
        ListedGroup(likeness, items[start:end], items[:start] + items[end:])
        for likeness, items in groups
    ]
    return listed, any(items[end:] for _, items in groups)
