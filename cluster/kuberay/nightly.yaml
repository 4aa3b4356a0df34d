# That RayJob, every night. The operator needs its RayCronJob feature gate.
apiVersion: ray.io/v1
kind: RayCronJob
metadata:
  name: nightly
  namespace: raygpr
spec:
  # In the operator's time zone. The second run finishes the first if the head or the store died.
  # Otherwise it finds nothing new, and starts no worker.
  schedule: "0 1,4 * * *"
  jobTemplate:
    clusterSelector: {ray.io/cluster: raygpr}
    entrypoint: python /app/jobs/score_surveys.py s3://YOUR_BUCKET/surveys --out s3://YOUR_BUCKET/inventory
    activeDeadlineSeconds: 21600
