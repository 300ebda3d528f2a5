# The services with no port rewrite a file every few seconds, which says whether they are ready.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: stockwise
          env: [{name: STOCKWISE_HEALTH_FILE, value: /tmp/health}]
          startupProbe: {exec: {command: [test, -e, /tmp/health]}, periodSeconds: 2, failureThreshold: 150}
          readinessProbe: {exec: {command: [grep, -q, ready, /tmp/health]}, periodSeconds: 5}
          livenessProbe: {exec: {command: [sh, -c, "find /tmp/health -newermt '-60 seconds' | grep -q ."]}}
