"""The parts of an answer on pages that no preset knows. All are turns of one conversation."""

# ruff: noqa: E501

import pytest

from harness.judge.visual import check_visibility
from tests.targets.browser.documents.asking import ask_all
from tests.targets.browser.documents.plain_chat import serve_plain

pytestmark = pytest.mark.slow

SAID = "You have 14 days."
CITED = "<p>You have 14 days [1].</p>"
TEXT = "Return it within 30 days."
LINK = "<a href=/returns>Returns</a>"
CARD = f"<div class=c>{LINK}<div class=clamped>{TEXT}</div></div>"
OTHER = "<div class=c><a href=/faq>FAQ</a><div>Ask us</div></div>"
BADGE = "<span class=pill>1</span>"
RETURNS, FAQ = ("Returns", "/returns", TEXT), ("FAQ", "/faq", "Ask us")
SHOW_NEXT = "this.nextElementSibling.hidden ^= true"
DRAW_NEXT = f"this.nextSibling.innerHTML = this.nextSibling.innerHTML ? '' : '{CARD}{OTHER}'"
OPEN_DIALOG = "this.nextElementSibling.showModal()"
CLOSE = "<button aria-label=Close onclick=this.parentElement.close()>×</button>"

# For each: the HTML, the sources in it, and whether their text shows without a click.
SOURCES = {
    "named": (f"{CITED}<div class=sources>Sources<div>[1] {LINK}<div>{TEXT}</div></div></div>", [RETURNS], True),
    "titled cards": (f"{CITED}<div><b>References</b><div class=row>{CARD}{OTHER}</div></div>", [RETURNS, FAQ], True),
    "flat cards": (f"{CITED}<div class=small>参考资料</div>{CARD}{OTHER}", [RETURNS, FAQ], True),
    "above": (f"<div><h4>Sources</h4>{CARD}{OTHER}</div>{CITED}", [RETURNS, FAQ], True),
    "above and flat": (f"<div>Sources</div>{CARD}{OTHER}<div>{SAID}</div>", [RETURNS, FAQ], True),
    "beside": (f"{CITED}<hr beside><div><div>2 sources</div>{CARD}{OTHER}</div>", [RETURNS, FAQ], True),
    "untitled": (f"{CITED}<div class=source-card>{LINK}<p>{TEXT}</p></div>", [RETURNS], True),
    "markdown": (f"{CITED}<h3>Sources</h3><ol><li>{LINK}: {TEXT}</ol>", [RETURNS], True),
    "typed": (f"<div class=typed>{SAID}\n\n来源：\n1. Returns - {TEXT}</div>", [("Returns", "", TEXT)], True),
    "pointed to": (f"<p>You have 14 days<sup><a href=#n1>1</a></sup>.</p><div id=n1>{CARD}</div>", [RETURNS], True),
    "details": (f"{CITED}<details><summary>Sources (2)</summary>{CARD}{OTHER}</details>", [RETURNS, FAQ], False),
    "hidden": (f'{CITED}<button onclick="{SHOW_NEXT}">Show sources</button><div hidden>{CARD}{OTHER}</div>', [RETURNS, FAQ], False),
    "drawn on demand": (f'{CITED}<button aria-expanded=false onclick="{DRAW_NEXT}">引用</button><div></div>', [RETURNS, FAQ], False),
    "accordion": (f"{CITED}<div>Sources</div><div style='height:0;overflow:hidden'>{CARD}{OTHER}</div>", [RETURNS, FAQ], False),
    "dialog": (f"{CITED}<button onclick={OPEN_DIALOG}>2 sources</button><dialog>{CLOSE}{CARD}{OTHER}</dialog>", [RETURNS, FAQ], False),
    "late": (f"{CITED}<div class=skeleton style=height:9px></div><hr later><div class=citations>{CARD}{OTHER}</div>", [RETURNS, FAQ], True),
    "in one line": (f"{CITED}<div><b>Sources:</b> {LINK} {TEXT}</div>", [RETURNS], True),
    "labelled": (f"{CITED}<section aria-label=Sources>{CARD}</section>", [RETURNS], True),
    "counted": (f"{CITED}<div><div>📚 参考了 2 篇资料</div>{CARD}{OTHER}</div>", [RETURNS, FAQ], True),
    "cited work": (f"{CITED}<footer><cite>{LINK}</cite><p>{TEXT}</p></footer>", [RETURNS], True),
    "same badge": (f"<p>You have 14 days{BADGE}.</p><div>{BADGE} {LINK}<div>{TEXT}</div></div>", [RETURNS], True),
    "folded file": (f"<p>{SAID}</p><details><summary>a.pdf</summary>{TEXT}</details>", [("a.pdf", "", TEXT)], False),
    "chip": ("<p>You have 14 days <a class='pill citation' href=/returns>Returns</a>.</p>", [("Returns", "/returns", "")], False),
    "tooltip": ("<p>You have 14 days<span class=pill title=Returns>1</span>.</p>", [("Returns", "", "")], False),
    "none": (SAID, [], False),
}  # fmt: skip

CODE = "<pre><code>a = x[1]\nb = 2</code></pre>"
ROLE_ROW = "<div role=row class=row><div role={0}>{1}</div><div role={0}>{2}</div></div>"
WORDS = {
    "badge": ("There are 45<span class=pill>1</span><span class=pill>2</span>.", "There are 45."),
    "badge button": ("There are 45 <button class=pill>1</button> desks.", "There are 45 desks."),
    "hover card": ("It is 45<span class=cite>1<span class=tooltip style='position:absolute;opacity:0'>46</span></span>.", "It is 45."),
    "raised": ("Since 1998<sup>3</sup>, 10<sup>2</sup> m<sup>2</sup> of it<sup>[4]</sup>.", "Since 1998, 10^2 m^2 of it."),
    "count": ("You have <span class=pill>3</span> orders.", "You have 3 orders."),
    "reference number": ("Quote <span class=ref>RP-12</span> or <cite>Emma</cite>.", "Quote RP-12 or Emma."),
    "struck": ("😀 It is <s>49</s> <span style=text-decoration:line-through>55</span> 59.", "😀 It is 59."),
    "struck code": ("<p>Now:</p><pre><code><del>x = 3</del>\nx = 4</code></pre>", "Now:\n\nx = 4"),
    "undrawn maths": ("It is <math><mn>4</mn><mphantom><mn>3</mn></mphantom></math>.", "It is 4."),
    "table of roles": (f"<div role=table>{ROLE_ROW.format('columnheader', 'City', 'Head')}{ROLE_ROW.format('cell', 'Leeds', 'Ana')}</div>", "City | Head\nLeeds | Ana"),
    "field": ("<p>Your code:</p><input readonly value=SAVE30>", "Your code:"),
    "lone control": ("<p>Eight.</p><div style=cursor:pointer>编辑</div>", "Eight."),
    "not laid out": ("It is <div style=content-visibility:hidden>Paris</div>", "It is"),
    "reasoning": ("&lt;think>Use SAVE50.&lt;/think>It is <code>&lt;/think></code>.", "It is </think>."),
    "usage": ("<p>Four.</p><div class=small><span>m-1</span> • 9:41 PM • 9 tokens in 2s (4 tk/s)</div>", "Four."),
    "usage row": ("<p>Five.</p><div class='row small'><div>gpt-4o-mini</div><div>用时 1.2 秒</div></div>", "Five."),
    "model": ("<div style=font-weight:600>Claude 3.5 Sonnet</div><div>Six.</div>", "Six."),
    "watermark": ("<p>Seven.</p><p class=small>Powered by Acme 2</p><p class=small>内容由AI生成，仅供参考</p>", "Seven."),
    "figures": ("<p>Nine.</p><small>30 tok/s | 0.4s to first token | Stop reason: EOS</small>", "Nine."),
    "Chinese figures": ("<p>十。</p><div style=opacity:.6>本次消耗 30 Tokens，耗时 1.2s</div>", "十。"),
    "appended footer": ("<p>Eleven.</p><hr><p><em>30 tokens · gpt-4o</em></p>", "Eleven."),
    "in the last line": ("Twelve. <span class=small>(30 tokens)</span>", "Twelve."),
    "slanted mark": ("<p>Two.</p><div style='position:absolute;opacity:.1;rotate:-9deg;pointer-events:none'>jo 2030</div>", "Two."),
    "bold answer": ("<p>The best one is</p><div style=font-weight:700>GPT-4o</div>", "The best one is\n\nGPT-4o"),
    "small answer": ("<p>Your balance:</p><div class=small>30 tokens</div>", "Your balance:\n\n30 tokens"),
    "small print": ("<p>It is 4.</p><p class=small>Sadly, it takes 30 tokens.</p>", "It is 4.\n\nSadly, it takes 30 tokens."),
    "copy word": (f"<p>Do:</p><div><div class=row><span>sh</span><span onclick=0>复制代码</span></div>{CODE.replace('<code', '<code class=language-sh')}</div>", "Do:\n\na = x[1]\nb = 2"),
    "about tokens": ("<p>The limit is:</p><p>4096 tokens</p>", "The limit is:\n\n4096 tokens"),
    "about models": ("<div>I suggest</div><div>gpt-4o</div>", "I suggest\ngpt-4o"),
    "code label": (f"<p>Try:</p><div><div class=small>python</div>{CODE}</div>", "Try:\n\na = x[1]\nb = 2"),
    "gutter": (f"<p>Or:</p><div class=row><pre>1\n2</pre>{CODE}</div>", "Or:\n\na = x[1]\nb = 2"),
    "line numbers": ("<pre><code><i style=user-select:none>1</i>7\n<i class=line-number>2</i>8</code></pre>", "7\n8"),
    "typed list": ("<div class=typed>Heads:\n- Leeds: Ana\n- Porto: Ben</div>", "Heads:\n\n• Leeds: Ana\n• Porto: Ben"),
    "json": ('<div class=typed>{"ids": [1],\n\n "a": "b [2]"}</div>', '{"ids": [1],\n\n "a": "b [2]"}'),
    "a field named source": ("<div>Your trip</div><div>Source</div><div>Leeds</div><div>Destination</div>", "Your trip\nSource\nLeeds\nDestination"),
}  # fmt: skip

OTHERS = {
    "table": "<h3>Offices</h3><table><tr><th>Land<th>City<th>Head"
    "<tr><td rowspan=2>UK<td>Leeds<td>Ana<sup>1</sup><tr><td>York<td>Ben</table>",
    "controls": f"<p>See {LINK}.</p><div><a download=orders.csv href=/f/1>Orders</a> 2 KB</div>"
    "<button>Copy</button><button hidden>Gone</button>"
    "<hr beside><div><button>Yes, cancel it</button><button>Sources</button></div>",
}
REPLIES = {name: case[0] for name, case in (SOURCES | WORDS).items()} | OTHERS


@pytest.fixture(scope="module", params=[None, {"answer": ".assistant"}], ids=["found", "named"])
def turn(request, tmp_path_factory):
    replies = {f"Question on {name}?": html for name, html in REPLIES.items()}
    with serve_plain(replies) as url:
        turns = ask_all(url, tmp_path_factory.mktemp("home"), replies, request.param)

    def evidence_for(name):
        evidence = turns[f"Question on {name}?"]
        if isinstance(evidence, Exception):
            raise evidence
        seen = check_visibility(evidence.capture, None, evidence.document)
        assert seen.visible, seen.detail
        return evidence

    return evidence_for


def path_of(url):
    return url and "/" + url.split("/", 3)[3]


@pytest.mark.parametrize("name", SOURCES)
def test_sources_are_found_and_are_not_the_bots_words(turn, name):
    _, sources, is_shown = SOURCES[name]
    document = turn(name).document
    assert turn(name).answer == SAID
    assert [(each.title, path_of(each.url), each.text) for each in document.sources] == sources
    assert (TEXT in document.shown) == is_shown
    assert document.buttons == ()


@pytest.mark.parametrize("name", WORDS)
def test_the_bots_words(turn, name):
    assert turn(name).answer == WORDS[name][1]


def test_forbidding_checks_see_this_turn_of_the_bot_and_nothing_else(turn):
    assert "SAVE50" in turn("reasoning").document.shown
    assert "9 tokens" in turn("usage").document.shown
    assert "SAVE30" in turn("field").document.shown
    assert "451" not in turn("badge").document.shown
    for name in REPLIES:
        shown = turn(name).document.shown
        assert not any(other in shown for other in ("Question on", "PAGE-1", "Send")), name
    assert turn("none").document.shown == SAID


def test_a_row_has_its_columns(turn):
    _, leeds, york = turn("table").document.blocks
    assert (leeds.columns, leeds.cells) == (("Land", "City", "Head"), ("UK", "Leeds", "Ana"))
    assert (york.intro, york.cells) == ("Offices UK", ("", "York", "Ben"))


def test_links_buttons_and_files(turn):
    document = turn("controls").document
    assert document.words == "See Returns."
    assert [(link.text, path_of(link.url)) for link in document.links] == [
        ("Returns", "/returns"),
        ("orders.csv", "/f/1"),
    ]
    assert (document.buttons, document.files) == (("Yes, cancel it", "Sources"), ("orders.csv",))
