import json
import re

from jsonschema import validate

from stockwise.gateway import asyncapi
from stockwise_shared._internal.bus import permissions


def test_asyncapi_has_every_subject_of_a_frontend_and_no_loose_reference():
    document = asyncapi.document()
    own = [name for name, operation in document["operations"].items() if operation["tags"] == [{"name": "frontend"}]]
    allowed = permissions.frontend("kiosk")
    addresses = {document["channels"][name]["address"].format(frontend="kiosk", id="*") for name in own}
    assert addresses == {*allowed.publish, *allowed.subscribe} - {"inbox.kiosk.>"}
    for reference in re.findall(r'"\$ref": "#/(.*?)"', json.dumps(document)):
        target = document
        for key in reference.split("/"):
            target = target[key]


def test_a_real_answer_fits_both_served_specifications(stack):
    answer = stack.ask("Which products are below safety stock?")
    assert answer["tables"]
    for path in ("/openapi.json", "/asyncapi.json"):
        validate(
            answer, {"$ref": "#/components/schemas/Answer", "components": stack.http.get(path).json()["components"]}
        )
