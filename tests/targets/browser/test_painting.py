"""A page whose painting is paused behaves and looks as any other."""

import asyncio

import pytest
from playwright.async_api import async_playwright

from harness.targets.browser.executable import find_browser
from harness.targets.browser.painting import Painting

pytestmark = pytest.mark.slow

PROBE = """<button style="margin: 300px" onclick="seen.push('click')">Send</button><script>
const seen = [];
addEventListener("resize", () => seen.push("resize"));
async function probe() {
  const button = document.querySelector("button");
  for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  await button.animate([{ opacity: 0 }, { opacity: 1 }], 50).finished;
  const [entry] = await new Promise((done) => new IntersectionObserver(done).observe(button));
  return [entry.isIntersecting, innerWidth, outerWidth, visualViewport.height, seen];
}</script>"""
FRAMING = '<iframe src="http://widget.test/" width="900" height="700"></iframe>'


async def visit(browser, url, *, shrunk):
    page = await browser.new_page()
    for host, body in {"widget": PROBE, "shop": FRAMING}.items():
        await page.route(
            f"http://{host}.test/",
            lambda route, _, body=body: route.fulfill(content_type="text/html", body=body),
        )
    painting = Painting(page, can_pause=shrunk)
    async with painting.paused():
        await page.goto(url)
        frame = page.frames[-1]
        await frame.evaluate("probe().then(() => { seen.length = 0; })")
        await frame.click("button")
        meanwhile = await frame.evaluate("probe()")
    await painting.wait_until_repainted()
    return meanwhile, await frame.evaluate("probe()"), await page.screenshot()


@pytest.mark.parametrize("url", ["http://widget.test/", "http://shop.test/"])
def test_scripts_clicks_and_screenshots_are_the_same(url):
    async def both():
        async with async_playwright() as driver:
            browser = await driver.chromium.launch(
                executable_path=find_browser(), args=["--site-per-process", "--disable-lcd-text"]
            )
            return [await visit(browser, url, shrunk=shrunk) for shrunk in (False, True)]

    plain, shrunk = asyncio.run(both())
    assert plain[0][-1] == ["click"]
    assert shrunk == plain
