import numpy as np

from stockwise.router.ranking import embedder
from stockwise.router.settings import RouterSettings
from stockwise_shared._internal.contracts.catalog import user_key
from stockwise_shared._internal.settings import CacheSettings
from tests.router.conftest import spec

MODEL = RouterSettings.model_fields["embedding_model"].default
PARCELS = spec("carrier_parcels", "Where a parcel is now, by tracking number.")
INVOICES = spec("erp_invoices", "Unpaid invoices of a customer.", roles=("supervisor",), users=("u17",))
FILLERS = [spec(f"meter_{n}", f"Readings of electricity meter {n}.") for n in range(25)]


async def test_only_what_a_person_may_use_and_is_up_is_offered(world, keys):
    async with world.router():
        await world.register(PARCELS, INVOICES)
        assert (await world.route("unpaid invoices")).tools[0] == "erp_invoices"
        assert (await world.route("invoices", keys.token("operator"))).tools == ["queryInventory", "carrier_parcels"]
        granted = await world.route("invoices", keys.token("operator", "u17"), describe=True, limit=1)
        assert [(one.name, one.users) for one in granted.specs] == [("erp_invoices", ())]
        assert "resolveEntities" not in (await world.route(None, keys.token("admin"))).tools

        health = await world.js.key_value("health")
        await health.put("carrier_parcels", b"down")
        await world.until("parcel", lambda found: "carrier_parcels" not in found.tools)
        await health.delete("carrier_parcels")
        await world.until("parcel", lambda found: found.tools[0] == "carrier_parcels")
        await (await world.js.key_value("catalog")).delete("source.carrier_parcels")
        await world.until("parcel", lambda found: found.total == 3)


async def test_a_metric_goes_first_and_recent_use_settles_a_tie(world, keys):
    lanes = spec("lanes", "Figures by lane.", metrics=("transit time", "在途时长"))
    async with world.router():
        await world.register(PARCELS, lanes, *FILLERS)
        for text in ("Transit times of a parcel with a tracking number", "parcel tracking number的在途时长"):
            assert (await world.route(text)).tools[:2] == ["lanes", "carrier_parcels"]
        await (await world.js.key_value("recent")).put(f"{user_key('u1')}.meter_7", b"1")
        await world.until("electricity", lambda found: found.tools[0] == "meter_7", keys.token(user="u1"))
        others = await world.route("electricity", keys.token(user="u2"))
        assert (others.tools[0], len(others.tools), others.total) == ("meter_0", 20, 29)


async def test_without_its_model_it_routes_by_keywords_and_says_so(world, tmp_path):
    (tmp_path / "empty").mkdir()
    async with world.router(embedding_model=str(tmp_path / "empty"), cache_dir=tmp_path):
        await world.register(PARCELS)
        assert (await world.route("parcel")).method == "keywords"
        assert not (tmp_path / "embeddings").exists()
        await world.register(*FILLERS)
        found = await world.route("Where is my parcel?")
        assert (found.tools[0], found.method) == (
            "carrier_parcels",
            "keywords (the embedding model could not be loaded)",
        )


async def test_meaning_finds_what_shares_no_word_and_a_text_is_embedded_once(world, tmp_path, monkeypatch):
    async with world.router(embedding_model=MODEL):
        await world.register(PARCELS, INVOICES, *FILLERS)
        assert (await world.route("我的包裹到哪里了")).tools[0] == "carrier_parcels"
        both = await world.route("Has the package arrived yet? Also, which bills does Acme still owe us?")
        assert (set(both.tools[:2]), both.method) == ({"carrier_parcels", "erp_invoices"}, "keywords and embeddings")

        embedded, embed = [], embedder.Embedder.embed
        monkeypatch.setattr(
            embedder.Embedder, "embed", lambda self, texts: embedded.extend(texts) or embed(self, texts)
        )
        await world.register(spec("rates", f"Exchange rates {tmp_path.stat().st_ctime_ns}"))
        assert len(set(embedded)) == 1
    embedded.clear()
    async with world.router(embedding_model=MODEL):
        await world.until(None, lambda found: found.revision)
        assert embedded == []
        assert (await world.route("我的包裹到哪里了")).tools[0] == "carrier_parcels"


async def test_the_converted_model_gives_its_known_vector():
    model = await embedder.load(MODEL, CacheSettings().cache_dir)
    alone, *_ = model.embed(["This is an example sentence"])
    padded, _ = model.embed(["This is an example sentence", "and a far longer one " * 100])
    assert alone @ padded > 0.99
    # From a 32-bit forward pass over the published weights.
    np.testing.assert_allclose(alone[:6], [0.0386, 0.0357, 0.0112, 0.0595, 0.0343, -0.0097], atol=0.01)
