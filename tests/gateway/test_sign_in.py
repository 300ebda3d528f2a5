from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.fixtures.people import PASSWORD, as_admin, audited, browser_of, code_of, new_name, signed_in
from tests.fixtures.postgres import rows, scalar


@pytest.fixture(scope="module")
def member(stack):
    user = new_name()
    return user, signed_in(stack, user, role="operator", warehouses=["HZ1"])


def sign_in(browser, user, password=PASSWORD, **more):
    return browser.post("/auth/password", json={"user": user, "password": password, **more})


def test_a_session_is_a_cookie_that_scripts_and_other_sites_cannot_use(stack, member):
    browser = browser_of(stack)
    reply = sign_in(browser, f" {member[0].upper()} ")
    cookie = reply.headers["Set-Cookie"].lower()
    assert (reply.content, "httponly" in cookie, "samesite=strict" in cookie) == (b"", True, True)
    assert "max-age" not in cookie
    assert browser.get("/v1/me").json()["user"] == member[0]
    assert scalar(stack.database_url(), "SELECT password_hash FROM app_people WHERE name = $1", member[0]).startswith(
        "$argon2id$"
    )

    assert browser.get("/v1/me", headers={"Sec-Fetch-Site": "same-site"}).status_code == 401
    asks = {"Origin": "http://other.example", "Access-Control-Request-Method": "POST"}
    assert "Access-Control-Allow-Origin" not in browser.options("/v1/questions", headers=asks).headers
    del browser.headers["Stockwise-Page"]
    assert browser.post("/v1/tools/queryInventory", json={}).status_code == 401
    assert sign_in(browser, member[0]).status_code == browser.post("/auth/sign-out").status_code == 403


def test_signing_out_ends_a_copy_of_the_cookie_and_no_other_session(stack, member):
    browser, copy = browser_of(stack), browser_of(stack)
    assert "Max-Age=2592000" in sign_in(browser, member[0], remember=True).headers["Set-Cookie"]
    copy.cookies.update(browser.cookies)
    assert "Secure" in browser.post("/auth/sign-out", headers={"Origin": "https://wms.example"}).headers["Set-Cookie"]
    assert (copy.get("/v1/me").status_code, member[1].get("/v1/me").status_code) == (401, 200)


def test_guesses_sent_at_once_are_slowed_without_shutting_the_owner_out(stack, member):
    guesser = browser_of(stack)
    with ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(lambda number: sign_in(guesser, member[0], f"guess {number}"), range(8)))
    assert sum(reply.status_code == 401 for reply in replies) in (5, 6), "the first wait is only 2 s"
    rows(
        stack.database_url(),
        "UPDATE app_people_failures SET failures = 12 WHERE key LIKE '% ' || $1",
        guesser.headers["X-Forwarded-For"],
    )
    right = sign_in(guesser, member[0])
    assert (right.status_code, int(right.headers["Retry-After"]) > 200) == (429, True)
    assert sign_in(browser_of(stack), member[0]).status_code == 204

    stranger = sign_in(browser_of(stack), "my secret typed as a name")
    assert stranger.json() == next(reply for reply in replies if reply.status_code == 401).json()
    assert ("sign_in.password", 401) in audited(stack, "?", 1)
    assert "The password is wrong" in stack.log
    assert "my secret" not in stack.log


def test_an_invitation_takes_only_a_good_password_and_a_newer_one_ends_it(stack):
    user, browser = new_name(), browser_of(stack)
    first = code_of(as_admin(stack, "people", user=user, role="operator"))
    code = code_of(as_admin(stack, "people/invite", user=user))

    def accept(code, password):
        return browser.post("/auth/link", json={"code": code, "password": password}).status_code

    assert accept(first, PASSWORD) == 410
    assert {accept(code, weak) for weak in ("short", "1234567890", "a" * 20, f"{user}123", "Password2026")} == {422}
    assert [accept(code, "ｓｅｖｅｎ 个托盘 pallets"), accept(code, PASSWORD)] == [204, 410]

    elsewhere = browser_of(stack)
    elsewhere.cookies.update(browser.cookies)
    browser.post(
        "/auth/new-password", json={"current": "seven 个托盘 pallets", "password": PASSWORD}
    ).raise_for_status()
    assert (browser.get("/v1/me").status_code, elsewhere.get("/v1/me").status_code) == (200, 401)


def test_a_qr_code_signs_in_one_handheld_and_not_after_its_time(stack, member):
    def scan(code):
        browser = browser_of(stack)
        reply = browser.post("/auth/link", json={"code": code, "remember": True})
        return (
            reply.status_code,
            "Max-Age" in reply.headers.get("Set-Cookie", ""),
            browser.get("/v1/me").json().get("user"),
        )

    code = code_of(as_admin(stack, "people/handheld", user=member[0]))
    with ThreadPoolExecutor(3) as threads:
        assert sorted(threads.map(scan, [code] * 3)) == [
            (204, False, member[0]),
            (410, False, None),
            (410, False, None),
        ]

    late = code_of(as_admin(stack, "people/handheld", user=member[0]))
    rows(stack.database_url(), "UPDATE app_people_links SET expires_at = expires_at - interval '10 minutes'")
    assert scan(late)[0] == 410


def test_a_narrow_token_cannot_be_traded_for_its_accounts_rights(stack, member):
    browser = browser_of(stack)
    browser.post("/auth/token", json={"token": stack.token("customer", member[0])}).raise_for_status()
    assert browser.get("/v1/me").json()["role"] == "customer"
    assert browser.post("/auth/new-password", json={"current": PASSWORD, "password": PASSWORD}).status_code == 403
    assert browser.post("/auth/token", json={"token": next(iter(browser.cookies.values()))}).status_code == 401
