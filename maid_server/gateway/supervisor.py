"""Keeping a game running: starting it, rebooting it, and starting it again when it dies.

A reboot risks as little as it can:

1. A new process imports the installed code, while the old game plays on. If that fails, nobody notices.
2. Lines begin to wait. The old game finishes what it has, saves, and lets go of the data folder.
3. The new game loads the save. If that fails, the old process, which is still there, loads it again with the old code.
4. The clients are handed over, and the process that is not needed ends.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from time import monotonic
from typing import Any

import structlog

from maid_server.engine import MaidError
from maid_server.gateway.clients.registry import Clients
from maid_server.gateway.game import Game, GameDied, GameFailed, Launcher, cause_of
from maid_server.link.messages import Arrival, Begin, Go, Started, Stop, Stopped, ToGateway
from maid_server.settings import Settings, to_json

log = structlog.get_logger()

STUCK_SECONDS = 15
"""A game that is to stop is killed if it answers nothing for this long, or takes `STOP_SECONDS` to save."""
STOP_SECONDS = 120
STEADY_SECONDS = 10
"""A game that has run this long is started again at once when it dies."""
RETRY_SECONDS = (0, 0, 0.5, 1, 2, 4, 8, 15, 30)
"""The wait before each start, while games keep dying."""


class Supervisor:
    def __init__(
        self, settings: Settings, clients: Clients, launcher: Launcher, on_message: Callable[[ToGateway], None]
    ) -> None:
        self.game: Game | None = None
        """The one that has the players, or is stopping."""
        self.trouble = "the game is starting"
        """Why there is no game, while there is none."""
        self.claim_code = ""
        self.restarts = {"reboot": 0, "crash": 0}
        self.on_start: Callable[[Game], None] = lambda game: None
        self._settings = to_json(settings)
        self._clients = clients
        self._launcher = launcher
        self._on_message = on_message
        self._processes: set[Game] = set()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._busy = asyncio.Lock()
        self._stopping = False
        self._failures = 0
        self._started_at = 0.0
        self._retry_now = asyncio.Event()

    async def launch(self) -> Game:
        game = Game(self._on_message)
        await game.launch(self._launcher, self._settings)
        self._processes.add(game)
        return game

    async def start(self, game: Game, *, forgiving: bool = False) -> None:
        """Have a launched game load the world and take the players."""
        await game.greet()
        await self._begin(game, forgiving=forgiving)

    async def reboot(self) -> None:
        """Raises GameFailed, with what became of the game, if the installed code is not the one now running."""
        if self._stopping:
            raise GameFailed("The server is shutting down.")
        if self.game is None or self._busy.locked():
            self._retry_now.set()
            raise GameFailed(f"A restart is already under way{f': {self.trouble}' if self.game is None else '.'}")
        await self._busy.acquire()
        await asyncio.shield(self.in_background(self._reboot(self.game)))

    async def stop(self) -> None:
        """Have the game save and exit. Raises MaidError if the last changes could not be saved."""
        self._stopping = True
        was_busy = self._busy.locked()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._clients.pause()
        failure = ""
        if self.game and not was_busy:  # otherwise closing its link does as well
            failure = await self._halt(self.game, for_reboot=False)
        self.game = None
        await asyncio.gather(*(game.end(STOP_SECONDS) for game in self._processes))
        if failure:
            raise MaidError(failure)

    async def _begin(self, game: Game, *, forgiving: bool) -> None:
        started = await game.ask(Begin(self.claim_code, forgiving), Started)
        self.game = game
        self.claim_code = started.claim_code
        self._started_at = monotonic()
        self._clients.census = started.census
        self._clients.join(game.link)
        game.link.send(Go())
        game.link.closed.add_done_callback(lambda _: self._on_link_closed(game))
        self.on_start(game)

    async def _halt(self, game: Game, *, for_reboot: bool) -> str:
        """Gives the reason why not all was saved, if there is one."""
        try:
            await _await_sign_of_life(game)
            async with asyncio.timeout(STOP_SECONDS):
                stopped = await game.ask(Stop(for_reboot), Stopped)
        except TimeoutError:
            game.kill()
            await asyncio.wait([game.link.closed])
            return "The game was stuck, and was killed. All that it had confirmed is safe."
        except GameDied as death:
            clean_exit = await game.process.wait() == 0  # it was sent SIGTERM as we were, and has saved
            return "" if clean_exit else str(death)
        for number, client in self._clients.by_number.items():
            client.keepsake = stopped.keepsakes.get(number, b"")
        return stopped.failure

    async def _reboot(self, old: Game) -> None:
        try:
            new = await self._launch_beside(old)
            await self._hand_over(old, new)
        finally:
            self._busy.release()

    async def _launch_beside(self, old: Game) -> Game:
        new = None
        try:
            new = await self.launch()
            await new.greet()
        except GameFailed as failure:
            if new:
                self._dismiss(new)
            raise GameFailed(f"The new code will not load, so the old game goes on.\n{failure}") from None
        if self.game is not old:
            self._dismiss(new)
            raise GameFailed("The game stopped by itself meanwhile, and is being started again.")
        return new

    async def _hand_over(self, old: Game, new: Game) -> None:
        self._clients.pause()
        self.game = None
        self.trouble = "the game is rebooting"
        try:
            failure = await self._halt(old, for_reboot=True)
        except GameFailed as refusal:
            self.game = old
            self._clients.join(old.link)
            self._dismiss(new)
            raise GameFailed(f"{refusal} The old game goes on.") from None
        if failure:
            log.error("the game did not stop cleanly", cause=failure)
        self._clients.part(Arrival.RECOVERED if failure else Arrival.REBOOTED)
        self._clients.announce("The game is restarting. Stay connected: what you type will wait.")
        try:
            await self._begin(new, forgiving=False)
        except GameFailed as error:
            self._dismiss(new)
            outcome = await self._fall_back_on(old)
            raise GameFailed(f"The new game will not start, so {outcome}.\n{error}") from None
        self.restarts["reboot"] += 1
        self._dismiss(old)

    async def _fall_back_on(self, old: Game) -> str:
        try:
            await self._begin(old, forgiving=True)
        except GameFailed as failure:
            self.trouble = f"the game will not start: {failure}"
            self.in_background(self._recover(old))
            return "it will be tried again and again"
        return "the old one goes on"

    def _on_link_closed(self, game: Game) -> None:
        if game is not self.game or self._stopping:
            return
        self.game = None
        self.trouble = "the game has stopped, and is being started again"
        self.restarts["crash"] += 1
        if monotonic() - self._started_at > STEADY_SECONDS:
            self._failures = 0
        self._clients.part(Arrival.RECOVERED)
        self._clients.announce("The game has stopped, and is starting again. Stay connected: what you type will wait.")
        self.in_background(self._recover(game))

    async def _recover(self, dead: Game) -> None:
        async with self._busy:
            log.error("the game has stopped; starting it again", cause=cause_of(await self._end(dead)))
            while self.game is None:
                await self._back_off()
                game = None
                try:
                    game = await self.launch()
                    await self.start(game, forgiving=True)
                except GameFailed as failure:
                    self.trouble = f"the game will not start: {failure}"
                    log.error("the game will not start", cause=str(failure))
                    if game:
                        await self._end(game)
            log.info("the game is back")

    async def _back_off(self) -> None:
        wait = RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)]
        self._failures += 1
        if wait >= STEADY_SECONDS:
            self._clients.announce(f"The game is still down. The next try is in {wait} seconds.")
        self._retry_now.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._retry_now.wait(), wait)

    def _dismiss(self, game: Game) -> None:
        self.in_background(self._end(game))

    async def _end(self, game: Game) -> int:
        status = await game.end(STEADY_SECONDS)
        self._processes.discard(game)
        return status

    def in_background(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """It is cancelled when the server stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


async def _await_sign_of_life(game: Game) -> None:
    """Or of death. Raises TimeoutError if there is neither."""
    report = asyncio.ensure_future(game.report(with_metrics=False))
    signs: list[asyncio.Future[Any]] = [report, game.link.closed]
    done, _ = await asyncio.wait(signs, timeout=STUCK_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    report.cancel()
    if not done:
        raise TimeoutError
