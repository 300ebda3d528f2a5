# The gateway has no Ingress here: put yours, with TLS, in front of this Service.
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: {app: gateway}
  ports: [{name: http, port: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  replicas: 2
  selector: {matchLabels: {app: gateway}}
  template:
    metadata:
      labels: {app: gateway}
    spec:
      containers:
        - name: stockwise
          image: stockwise
          args: [run, gateway]
          envFrom: [{secretRef: {name: gateway}}]
          resources:
            requests: {cpu: 100m, memory: 192Mi}
          ports: [{name: http, containerPort: 8080}]
          # Not /readyz: while another service restarts, questions should wait here and not be turned away.
          readinessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 5}
          livenessProbe: {httpGet: {path: /healthz, port: http}, initialDelaySeconds: 60, timeoutSeconds: 5}
          # Lets the Service stop sending requests before the port closes.
          lifecycle: {preStop: {exec: {command: [sleep, "5"]}}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
spec:
  replicas: 2
  selector: {matchLabels: {app: router}}
  template:
    metadata:
      labels: {app: router}
    spec:
      containers:
        - name: stockwise
          image: stockwise
          args: [run, router]
          envFrom: [{secretRef: {name: router}}]
          resources:
            requests: {cpu: 100m, memory: 256Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: agent
spec:
  replicas: 2
  selector: {matchLabels: {app: agent}}
  template:
    metadata:
      labels: {app: agent}
    spec:
      containers:
        - name: stockwise
          image: stockwise
          args: [run, agent]
          envFrom: [{secretRef: {name: agent}}]
          resources:
            requests: {cpu: 250m, memory: 256Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: executor
spec:
  # The autoscaler sets the number of replicas.
  selector: {matchLabels: {app: executor}}
  template:
    metadata:
      labels: {app: executor}
    spec:
      containers:
        - name: stockwise
          image: stockwise
          args: [run, executor]
          envFrom: [{secretRef: {name: executor}}]
          resources:
            requests: {cpu: 500m, memory: 384Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: audit
spec:
  replicas: 2
  selector: {matchLabels: {app: audit}}
  template:
    metadata:
      labels: {app: audit}
    spec:
      containers:
        - name: stockwise
          image: stockwise
          args: [run, audit]
          envFrom: [{secretRef: {name: audit}}]
          resources:
            requests: {cpu: 100m, memory: 128Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: loader
spec:
  # Imports take turns, so a second would only stand by.
  replicas: 1
  selector: {matchLabels: {app: loader}}
  template:
    metadata:
      labels: {app: loader}
    spec:
      containers:
        - name: stockwise
          image: stockwise
          args: [run, loader]
          envFrom: [{secretRef: {name: loader}}]
          # To have it watch a folder, mount a volume that outlasts the pod, and name it here.
          env: [{name: STOCKWISE_WATCH_FOLDER, value: ""}]
          resources:
            requests: {cpu: 100m, memory: 384Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: notifier
spec:
  replicas: 2
  selector: {matchLabels: {app: notifier}}
  template:
    metadata:
      labels: {app: notifier}
    spec:
      containers:
        - name: stockwise
          image: stockwise
          args: [run, notifier]
          envFrom: [{secretRef: {name: notifier}}]
          resources:
            requests: {cpu: 50m, memory: 128Mi}
