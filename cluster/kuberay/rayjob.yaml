# One run, now, on the cluster of raycluster.yaml: kubectl create --filename rayjob.yaml
apiVersion: ray.io/v1
kind: RayJob
metadata:
  generateName: score-
  namespace: raygpr
spec:
  clusterSelector: {ray.io/cluster: raygpr}
  entrypoint: python /app/jobs/score_surveys.py s3://YOUR_BUCKET/surveys --out s3://YOUR_BUCKET/inventory
  activeDeadlineSeconds: 21600
