# Stockwise on Kubernetes: `stockwise deploy write`, then `kubectl apply -k deploy`. See docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: stockwise

images:
  # Name the image that you built from deploy/Dockerfile and pushed. Pods are replaced only when the tag changes.
  - {name: stockwise, newName: stockwise, newTag: 0.1.0}

resources:
  - kubernetes/namespace.yaml
  - kubernetes/nats.yaml
  - kubernetes/postgres.yaml
  - kubernetes/migrate.yaml
  - kubernetes/services.yaml
  - kubernetes/autoscaler.yaml
  # The chat bots that are configured.
  - secrets

patches:
  - path: kubernetes/hardening.yaml
    target: {kind: Deployment}
  - path: kubernetes/bus-probes.yaml
    target: {kind: Deployment, name: "router|agent|executor|audit|loader|notifier|bot-.*"}

configMapGenerator:
  - {name: nats, files: [nats/cluster.conf, nats/permissions.conf]}

secretGenerator:
  - {name: nats-logins, files: [secrets/logins.conf]}
  - {name: nats-routes, envs: [secrets/nats.env]}
  - {name: postgres, envs: [secrets/postgres.env]}
  - {name: migrate, envs: [secrets/migrate.env]}
  - {name: gateway, envs: [secrets/gateway.env]}
  - {name: router, envs: [secrets/router.env]}
  - {name: agent, envs: [secrets/agent.env]}
  - {name: executor, envs: [secrets/executor.env]}
  - {name: audit, envs: [secrets/audit.env]}
  - {name: loader, envs: [secrets/loader.env]}
  - {name: notifier, envs: [secrets/notifier.env]}
