apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  # A Job cannot be changed, so this one goes away and the next `apply` makes it again.
  ttlSecondsAfterFinished: 60
  template:
    metadata:
      labels: {app: migrate}
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: {runAsNonRoot: true}
      containers:
        - name: stockwise
          image: stockwise
          args: [migrate, --wait, "300"]
          envFrom: [{secretRef: {name: migrate}}]
          env: [{name: STOCKWISE_NATS_REPLICAS, value: "3"}]
