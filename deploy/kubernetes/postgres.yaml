# One server with no standby. To use your own PostgreSQL, drop this file and pass `--postgres` to `deploy write`.
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: {app: postgres}
  ports: [{name: postgres, port: 5432}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector: {matchLabels: {app: postgres}}
  ingress:
    - from:
        - podSelector:
            matchExpressions: [{key: app, operator: In, values: [router, executor, audit, loader, migrate]}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector: {matchLabels: {app: postgres}}
  template:
    metadata:
      labels: {app: postgres}
    spec:
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, runAsUser: 999, fsGroup: 999, fsGroupChangePolicy: OnRootMismatch}
      containers:
        - name: postgres
          image: postgres:17
          args: [-c, max_connections=300, -c, shared_buffers=256MB, -c, work_mem=32MB, -c, random_page_cost=1.1]
          envFrom: [{secretRef: {name: postgres}}]
          env: [{name: PGDATA, value: /var/lib/postgresql/data/17}]
          readinessProbe: {exec: {command: [pg_isready, -q, -h, 127.0.0.1]}}
          resources:
            requests: {cpu: 500m, memory: 1Gi}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
            - {name: shared-memory, mountPath: /dev/shm}
      volumes: [{name: shared-memory, emptyDir: {medium: Memory, sizeLimit: 512Mi}}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 20Gi}}
