apiVersion: v1
kind: Service
metadata:
  name: nats
spec:
  selector: {app: nats}
  ports: [{name: client, port: 4222}]
---
apiVersion: v1
kind: Service
metadata:
  name: nats-peers
spec:
  clusterIP: None
  # A server is not ready until it has found its peers.
  publishNotReadyAddresses: true
  selector: {app: nats}
  ports: [{name: cluster, port: 6222}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: nats
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: nats}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nats
spec:
  serviceName: nats-peers
  replicas: 3
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: nats}}
  template:
    metadata:
      labels: {app: nats}
    spec:
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, runAsUser: 10001, fsGroup: 10001}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app: nats}}
      containers:
        - name: nats
          image: nats:2.11-alpine
          args: [--config, /etc/nats/cluster.conf]
          envFrom: [{secretRef: {name: nats-routes}}]
          env:
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            # NATS parses a variable's value as configuration, hence the inner quotes.
            - {name: ROUTE_0, value: '"nats://route:$(ROUTE_PASSWORD)@nats-0.nats-peers:6222"'}
            - {name: ROUTE_1, value: '"nats://route:$(ROUTE_PASSWORD)@nats-1.nats-peers:6222"'}
            - {name: ROUTE_2, value: '"nats://route:$(ROUTE_PASSWORD)@nats-2.nats-peers:6222"'}
          readinessProbe: {httpGet: {path: "/healthz?js-server-only=true", port: 8222}}
          livenessProbe: {httpGet: {path: "/healthz?js-enabled-only=true", port: 8222}, initialDelaySeconds: 30}
          resources:
            requests: {cpu: 100m, memory: 256Mi}
          volumeMounts:
            - {name: config, mountPath: /etc/nats}
            - {name: data, mountPath: /data}
      volumes:
        - name: config
          projected:
            sources: [{configMap: {name: nats}}, {secret: {name: nats-logins}}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 5Gi}}
