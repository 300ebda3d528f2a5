"""The deployment files, as far as they can be checked with no container engine."""

import json
import subprocess
import tomllib
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from stockwise.cli import deploy
from stockwise.cli.local import environment, nats_config, programs
from stockwise.cli.local.home import Home
from stockwise.cli.local.settings import CommandSettings
from stockwise_shared._internal.bus.permissions import SERVICES
from stockwise_shared._internal.errors import StockwiseError
from tests.fixtures.stack import Stack

ROOT = Path(__file__).parents[2]
RUNNING = (*SERVICES, "bot-wecom")


def output_of(package, program, *arguments, cwd):
    folder = programs.from_conda_forge(CommandSettings(), package, package)
    done = subprocess.run([folder / program, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def containers(checkout):
    arguments = ("config", "--format", "json")
    return json.loads(output_of("docker-compose", "docker-compose", *arguments, cwd=checkout))["services"]


@pytest.fixture(scope="module")
def resources(checkout):
    built = output_of("kubernetes-client", "kubectl", "kustomize", "deploy", cwd=checkout)
    return {(found["kind"], found["metadata"]["name"]): found for found in yaml.safe_load_all(built)}


def test_the_deployed_permissions_are_those_of_up():
    written = (ROOT / "deploy/nats/permissions.conf").read_text()
    assert written == nats_config.permissions(), "Run: stockwise deploy permissions > deploy/nats/permissions.conf"


def test_each_secret_reaches_only_the_containers_that_need_it(checkout, containers):
    secrets = Home(checkout / "deploy/secrets").secrets()

    def holders(secret):
        found = secret.replace("\n", "")
        return {name for name, spec in containers.items() if found in " ".join(spec.get("environment", {}).values())}

    assert holders(secrets.postgres["reader"]) == holders(secrets.postgres["writer"]) == {"executor", "migrate"}
    assert holders(secrets.postgres["audit"]) == {"audit", "migrate"}
    assert holders(secrets.postgres["loader"]) == {"loader", "migrate", "cli"}
    assert holders(secrets.nats["admin"]) == {"migrate", "cli"}
    assert holders(secrets.postgres["postgres"]) == {"postgres", "migrate"}
    assert holders(secrets.token_private_key) == {"cli"}
    assert holders(secrets.grant_private_key) == holders(secrets.session_private_key) == {"router"}
    assert holders(secrets.postgres["accounts"]) == {"router", "migrate"}
    assert holders(secrets.postgres["notifier"]) == {"notifier", "migrate"}
    assert holders("carrier-key") == {"executor"}
    # Compose prints a literal dollar sign doubled.
    assert holders("model $$key #1") == {"agent"}
    assert all(holders(secrets.nats[service]) == {service} for service in RUNNING)
    assert holders("wecom-key") == {"bot-wecom"}


def test_only_the_configured_bot_is_deployed(containers, resources):
    assert {name for name in containers if name.startswith("bot-")} == {"bot-wecom"}
    assert {name for kind, name in resources if kind == "Deployment"} == set(RUNNING)


@pytest.mark.parametrize("service", RUNNING)
def test_a_container_gets_settings_that_its_service_accepts(containers, service, monkeypatch):
    for name, value in containers[service]["environment"].items():
        monkeypatch.setenv(name, value)
    assert environment.settings_class(service)().nats_url == "nats://nats:4222"


def test_compose_names_files_that_exist_and_publishes_only_on_loopback(checkout, containers):
    assert (checkout / containers["migrate"]["build"]["dockerfile"]).is_file()
    for name, spec in containers.items():
        assert all(Path(mount["source"]).is_file() for mount in spec.get("volumes", []) if mount["type"] == "bind")
        assert all(port["host_ip"] == "127.0.0.1" for port in spec.get("ports", []))
        assert "healthcheck" in spec or name in ("migrate", "cli")
    assert not {"ports", "container_name"} & containers["executor"].keys(), "either would stop --scale"


def test_the_image_is_built_from_files_that_exist_and_does_not_run_as_root():
    lines = [line.split() for line in (ROOT / "deploy/Dockerfile").read_text().splitlines() if line]
    copied = [path for line in lines if line[0] == "COPY" and "--from=build" not in line for path in line[1:-1]]
    sent = (ROOT / ".dockerignore").read_text().splitlines()
    assert copied and all((ROOT / path).exists() and f"!{path}" in sent for path in copied)
    assert int([line for line in lines if line[0] == "USER"][-1][1]) > 0


def test_the_manifests_fit_the_kubernetes_schemas(resources):
    for resource in resources.values():
        kubernetes_validate.validate(resource, "1.33", strict=True)


def test_each_deployment_is_hardened_probed_and_given_its_own_secret(resources):
    for service in RUNNING:
        pod = resources["Deployment", service]["spec"]["template"]["spec"]
        [container] = pod["containers"]
        [source] = container["envFrom"]
        assert source["secretRef"]["name"].startswith(f"{service}-")
        assert ("Secret", source["secretRef"]["name"]) in resources
        assert pod["securityContext"]["runAsNonRoot"]
        assert {"readinessProbe", "livenessProbe"} <= container.keys()
    scaled = resources["HorizontalPodAutoscaler", "executor"]["spec"]["scaleTargetRef"]
    assert "replicas" not in resources[scaled["kind"], scaled["name"]]["spec"]


def test_writing_again_keeps_the_secrets_and_the_frontends(checkout):
    def contents():
        return {path.name: path.read_text() for path in (checkout / "deploy/secrets").iterdir()}

    before = contents()
    Stack(checkout).run("deploy", "write")
    assert contents() == before
    assert "kiosk" in before["logins.conf"]
    assert (checkout / "deploy/secrets/executor.env").stat().st_mode & 0o077 == 0


def test_an_address_that_would_be_the_container_itself_is_refused_unless_meant(tmp_path, monkeypatch):
    monkeypatch.setenv("STOCKWISE_LLM_BASE_URL", "http://localhost:11434/v1")
    monkeypatch.setenv("STOCKWISE_SECRET_WMS", "mysql://reader:hidden@127.0.0.1/wms")
    monkeypatch.setenv("STOCKWISE_OIDC_JWKS_URL", "http://[::1]:8180/keys")
    monkeypatch.setenv("STOCKWISE_PUBLIC_URL", "http://localhost:8080")
    with pytest.raises(StockwiseError, match="LLM_BASE_URL, STOCKWISE_OIDC_JWKS_URL, STOCKWISE_SECRET_WMS:") as refusal:
        deploy.write(tmp_path)
    assert "hidden" not in str(refusal.value) and not (tmp_path / "agent.env").exists()
    deploy.write(tmp_path, allow_loopback=True)
    assert "localhost:11434" in (tmp_path / "agent.env").read_text()


def test_compose_sends_traces_to_its_own_jaeger_only_if_no_collector_is_named(checkout, containers, monkeypatch):
    traces = "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"
    assert containers["agent"]["environment"][traces] == "http://jaeger:4318/v1/traces"
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", "https://collector.example")
    named = json.loads(output_of("docker-compose", "docker-compose", "config", "--format", "json", cwd=checkout))
    assert named["services"]["agent"]["environment"][traces] == "https://collector.example/v1/traces"


def test_every_pod_names_this_release_so_that_applying_the_next_replaces_it(resources):
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    pods = [
        found["spec"]["template"]["spec"] for (kind, _), found in resources.items() if kind in ("Deployment", "Job")
    ]
    assert {container["image"] for pod in pods for container in pod["containers"]} == {f"stockwise:{release}"}
