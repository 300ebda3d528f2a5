"""The roster follows the database, whatever became of the bucket or of the router that made a change."""

import asyncio

import pytest

from stockwise_shared._internal.bus import requests, streams
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import people
from stockwise_shared._internal.identity.roster import person_key
from tests.fixtures.postgres import rows


async def until(world, token, status):
    async with asyncio.timeout(30):
        while True:
            try:
                found = await world.route(None, token) and 200
            except Refused as refusal:
                found = refusal.status
            if found == status:
                return
            await asyncio.sleep(0.05)


async def test_it_is_published_again_after_a_crash_a_lost_bucket_and_a_restore(world, keys):
    li, bo, url = keys.token("operator", "li"), keys.token("operator", "bo"), world.database.url("loader")
    async with world.router():
        request = people.AboutPerson(token=keys.token("admin"), user="li")
        await requests.request(world.admin, people.DISABLE, request, people.Saved, requests.after(30), 30)
        await until(world, li, 401)

        # As a router leaves it that dies between the commit and the publishing.
        rows(url, "INSERT INTO app_people (key, name, disabled, revision) VALUES ($1, 'bo', true, 2)", person_key("bo"))
        rows(url, "UPDATE app_people_state SET revision = 2")
        await until(world, bo, 401)

    await world.js.purge_stream(f"KV_{streams.PEOPLE.name}")
    async with world.router():
        await until(world, other := keys.token(), 200)
        with pytest.raises(Refused, match="disabled"):
            await world.route(None, li)

        rows(url, "DELETE FROM app_people WHERE name = 'bo'")
        rows(url, "SELECT app_sign_everyone_out()")
        await until(world, other, 401)
        # A token's time is in whole seconds, so one made in the second of the sign-out is refused too.
        await asyncio.sleep(1)
        await until(world, keys.token("operator", "bo"), 200)
        await until(world, bo, 401)
