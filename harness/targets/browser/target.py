"""A chat that is reached through a browser, and the lifetimes of the browser's parts.

BrowserProcess       Playwright's driver and the browser   from `start` to `close`
  TabPool            one login, and its spare tabs         for each role, until `close`
    Tab              one context with one page             one conversation, or up to 14
      BrowserConversation                                  one attempt at one case
        BrowserTurn                                        one question or click
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from harness.records.api import ScriptedTool
from harness.records.conversation import TargetOptions, Visitor
from harness.records.errors import Fault, Interrupted
from harness.records.target import TargetSpec
from harness.targets.browser.addresses import without_login
from harness.targets.browser.browser_process import BrowserProcess
from harness.targets.browser.conversation import BrowserConversation
from harness.targets.browser.loading import LoadingQueue
from harness.targets.browser.login import Login, saved_login
from harness.targets.browser.probe import trusted_keys, why_down
from harness.targets.browser.tab_pool import TabPool
from harness.targets.browser.traces import Trace


class BrowserTarget:
    def __init__(self, spec: TargetSpec, options: TargetOptions) -> None:
        self._spec = spec
        self._options = options
        self._process = BrowserProcess(
            spec, headed=options.headed, traced=bool(options.trace_folder)
        )
        self._loading = LoadingQueue(options.in_flight)
        self._pools = {role: self._new_pool(role) for role in (None, *options.roles)}

    async def start(self) -> None:
        self._process.trusted_keys = await trusted_keys(self._spec)
        await self._process.browser()
        pool = self._pools[None]
        if self._options.setup:
            await pool.log_in_once()
        else:
            pool.login = self._saved_login()
            if self._options.reuse_pages and not self._options.trace_folder:
                pool.load_first_tab()

    async def probe(self) -> str | None:
        return await why_down(self._spec)

    @asynccontextmanager
    async def conversation(
        self, name: str, tools: Sequence[ScriptedTool] = (), visitor: Visitor | None = None
    ) -> AsyncIterator[BrowserConversation]:
        visitor, folder = visitor or Visitor(), self._options.trace_folder
        pool = self._pools[visitor.role]
        await pool.log_in_once()
        async with self._loading.place(lambda: pool.has_spare_tab(visitor)) as loaded:
            trace = Trace(folder, name, self._spec, self._options.secrets) if folder else None
            conversation = BrowserConversation(pool, visitor, trace=trace, on_opened=loaded)
            finished = False
            try:
                yield conversation
                finished = True
            finally:
                await conversation.close(keep=finished)
                if trace:
                    trace.discard_if_empty()

    async def close(self) -> None:
        for pool in self._pools.values():
            await pool.close()
        await self._process.close()

    def _new_pool(self, role: str | None) -> TabPool:
        has_setup = role is not None or self._options.setup
        log_in = (lambda: self._log_in(role)) if has_setup else None
        return TabPool(self._process, self._spec, log_in, reuse=self._options.reuse_pages)

    def _saved_login(self) -> Login:
        return saved_login(self._options.home, without_login(self._spec.url)) or Login()

    async def _log_in(self, role: str | None) -> Login:
        """The chain's `setup` starts from what `harness login` saved. A role's starts afresh."""
        setup = self._options.setup if role is None else self._options.roles[role]
        assert setup
        first = self._saved_login() if role is None else Login()
        conversation = BrowserConversation(self._pools[role], Visitor(), logging_in=first)
        whose = "The setup steps" if role is None else f'The setup steps of the role "{role}"'
        try:
            await setup(conversation)
            return await conversation.chat.tab.finish_login() if conversation.chat else first
        except Interrupted as error:
            raise Fault("setup", f"{whose} did not finish: {error}.") from error
        except Fault as fault:
            if role is None:
                raise
            raise Fault(fault.cause, f"{whose} failed: {fault}", fault.evidence) from fault
        finally:
            await conversation.close()
