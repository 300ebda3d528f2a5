"""Keeps the index in step with the catalog, and brings in the embedding models once it needs them."""

import asyncio
import logging

from nats.js.kv import KeyValue

from stockwise.router.ranking import embedder
from stockwise.router.ranking.index import Index
from stockwise.router.ranking.meanings import Meanings, Model
from stockwise.router.ranking.tools import Tool
from stockwise.router.settings import RouterSettings
from stockwise_shared._internal.contracts.catalog import SOURCE_PREFIX, WAREHOUSE_KEY, parse_warehouse_tools
from stockwise_shared.messages import ToolKind, ToolSpec

SHORTLIST = 20
_FEW_SOURCES = 20
_log = logging.getLogger(__name__)
_OFF = "off"
_QUIET_S = 0.05
_RETRY_S = 600


class Indexer:
    def __init__(self, settings: RouterSettings) -> None:
        self.index: Index | None = None
        self.ready = asyncio.Event()
        self.revision = 0
        """The last change to a source that `index` reflects as well as it is going to."""
        self.why_keywords: str | None = None
        self._settings = settings
        self._warehouse: list[Tool] | None = None
        self._sources: dict[str, Tool] = {}
        self._seen = 0
        self._changed = asyncio.Event()
        self._outgrown = asyncio.Event()
        self._loading = False
        self._models: tuple[Model, Model | None] | None = None

    @property
    def is_small(self) -> bool:
        """The warehouse's own tools and a few sources are offered whole, and need no model to choose among them."""
        return len(self._sources) <= _FEW_SOURCES

    def take(self, entry: KeyValue.Entry) -> None:
        if entry.key == WAREHOUSE_KEY and entry.value:
            specs = parse_warehouse_tools(entry.value)
            self._warehouse = [Tool.of(spec) for spec in specs if spec.kind is not ToolKind.SYSTEM]
        elif entry.key.startswith(SOURCE_PREFIX):
            self._seen = max(self._seen, entry.revision or 0)
            name = entry.key.removeprefix(SOURCE_PREFIX)
            self._sources.pop(name, None)
            if entry.value:
                self._sources[name] = Tool.of(ToolSpec.model_validate_json(entry.value))
        self._changed.set()

    async def run(self, caught_up: asyncio.Event) -> None:
        await caught_up.wait()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._load_models())
            while True:
                await self._changed.wait()
                while self._changed.is_set():
                    self._changed.clear()
                    await asyncio.sleep(_QUIET_S)
                if self._warehouse is not None:
                    await self._rebuild([*self._warehouse, *(tool for _, tool in sorted(self._sources.items()))])

    async def _rebuild(self, tools: list[Tool]) -> None:
        seen, models = self._seen, self._models
        if len(tools) > SHORTLIST and not self.is_small and not self._outgrown.is_set():
            self._outgrown.set()
            self._loading = self._settings.embedding_model != _OFF
            self.why_keywords = "the embedding model is loading" if self._loading else "embeddings are off"
        waits_for_model = self._loading
        unchanged = self.index and self.index.tools == tools
        index = self.index if self.index and unchanged else await asyncio.to_thread(Index, tools)
        # While new sources are embedded, the index before them ranks better than this one would by keywords.
        if not (self.index and self.index.meanings):
            self.index = index
            self.ready.set()
        if models and tools and not index.meanings:
            try:
                index.meanings = await Meanings.of(tools, *models)
                self.why_keywords = None
            except Exception:
                _log.exception("The catalog could not be embedded, so routing goes by keywords")
                self.why_keywords = "the catalog could not be embedded"
        self.index = index
        if not waits_for_model:
            self.revision = seen

    async def _load_models(self) -> None:
        await self._outgrown.wait()
        settings = self._settings
        while settings.embedding_model != _OFF:
            if multilingual := await self._load(settings.embedding_model):
                self._models = (multilingual, await self._load(settings.english_embedding_model))
            else:
                self.why_keywords = "the embedding model could not be loaded"
            self._loading = False
            self._changed.set()
            if self._models:
                return
            await asyncio.sleep(_RETRY_S)

    async def _load(self, name: str) -> Model | None:
        if name == _OFF:
            return None
        _log.info("Loading the embedding model %s", name)
        try:
            return Model(await embedder.load(name, self._settings.cache_dir))
        except Exception as error:
            _log.warning("Routing goes on without an embedding model: %s", error or type(error).__name__)
            return None
