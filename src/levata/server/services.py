"""The parts of a running server, as its routes reach them."""

import asyncio

from starlette.requests import HTTPConnection

from levata.server.coaching.hints import Hints
from levata.server.coaching.reviewer import Reviewer
from levata.server.limits import RateLimit
from levata.server.process import collect_rarely
from levata.server.settings import Settings
from levata.server.store.bus import Bus
from levata.server.store.database import Database
from levata.server.store.expiry import keep_sweeping
from levata.server.store.log import Log
from levata.server.store.reviews import ReviewStore
from levata.server.store.sheets import SheetStore
from levata.server.tables.hall import Hall
from levata.server.tables.thinkers import Thinkers
from levata.server.tasks import Tasks

# Loading the search slows all else in this process, so the page's own files go first.
PAGE_LOAD_SECONDS = 1


class Services:
    def __init__(self, settings: Settings, database: Database, lan_url: str | None) -> None:
        self.settings = settings
        self.database = database
        self.lan_url = lan_url
        self.tasks = Tasks()
        self.bus = Bus(database, self.tasks)
        self.thinkers = Thinkers()
        log = Log(database, self.bus, self.tasks)
        self.hall = Hall(settings, log, self.bus, self.tasks, self.thinkers)
        self.sheets = SheetStore(database)
        self.hints = Hints()
        self.reviews = ReviewStore(database, settings)
        self.reviewer = Reviewer(self.reviews, settings.review_niceness)
        self._warming: asyncio.Task[None] | None = None

        self.new_tables = RateLimit(settings.tables_per_hour, 3600)
        self.wrong_codes = RateLimit(settings.wrong_codes_per_minute, 60)
        self.new_sheets = RateLimit(settings.sheets_per_hour, 3600)
        self.sheet_files = RateLimit(settings.sheet_files_per_minute, 60)
        self.hint_requests = RateLimit(settings.hints_per_minute, 60)
        self.practice_moves = RateLimit(settings.practice_moves_per_minute, 60)
        self.review_requests = RateLimit(settings.reviews_per_hour, 3600)
        self.messages = RateLimit(settings.messages_per_minute, 60)

    def start(self) -> None:
        self.bus.listen()
        self.hall.start()
        self.tasks.start(collect_rarely())
        self.tasks.start(keep_sweeping(self.database))
        self.tasks.start(self.reviewer.keep_reviewing())

    def warm_up(self) -> None:
        """Someone has opened the page: get ready for their first strong bot, hint and review."""
        self._warming = self._warming or self.tasks.start(self._warm_up())

    async def _warm_up(self) -> None:
        await asyncio.sleep(PAGE_LOAD_SECONDS)
        # In this order, so that after an install only one process compiles.
        await self.thinkers.warm_up()
        await self.reviewer.warm_up()

    async def stop(self) -> None:
        self.bus.close()
        await self.tasks.cancel()
        self.thinkers.close()
        self.hints.close()
        self.database.close()


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
