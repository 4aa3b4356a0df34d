# The HTTP service, inside the Kubernetes cluster only. Make its token first:
#   kubectl --namespace raygpr create secret generic raygpr-token --from-literal=token="$(openssl rand -hex 32)"
apiVersion: ray.io/v1
kind: RayService
metadata:
  name: raygpr-serve
  namespace: raygpr
spec:
  serveConfigV2: |
    applications:
      - name: raygpr
        import_path: raygpr.distributed.serve:build
        args:
          inventory: s3://YOUR_BUCKET/inventory
          roots: [s3://YOUR_BUCKET/surveys]
          model_roots: [s3://YOUR_BUCKET/models]
          max_replicas: 8
          cores_each: 1
          # With 0.25, the networks run on the GPU workers, and one of those never stops.
          gpu_share: 0
  rayClusterConfig:
    rayVersion: 2.61.0
    authOptions: {mode: token}
    enableInTreeAutoscaling: true
    autoscalerOptions: {version: v2, idleTimeoutSeconds: 300}
    headGroupSpec:
      serviceType: ClusterIP
      # One replica of each part fits here, so the service outlives every spot node.
      rayStartParams: {num-cpus: "5"}
      template:
        spec:
          serviceAccountName: raygpr-serve
          nodeSelector: {karpenter.sh/capacity-type: on-demand}
          securityContext: &user {runAsNonRoot: true, runAsUser: 1000}
          containers:
            - &container
              name: ray
              image: YOUR_REGISTRY/raygpr:0.1.0
              env:
                - name: RAYGPR_TOKEN
                  valueFrom: {secretKeyRef: {name: raygpr-token, key: token}}
              securityContext:
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
              resources:
                limits: {cpu: "6", memory: 12Gi}
    workerGroupSpecs:
      - groupName: cpu
        replicas: 0
        minReplicas: 0
        maxReplicas: 4
        rayStartParams: {}
        template:
          spec: &worker
            serviceAccountName: raygpr-serve
            nodeSelector: {karpenter.sh/capacity-type: spot}
            securityContext: *user
            containers: [*container]
      - groupName: gpu
        replicas: 0
        minReplicas: 0
        maxReplicas: 4
        rayStartParams: {}
        template:
          spec:
            <<: *worker
            tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
            containers:
              - <<: *container
                resources:
                  limits: {cpu: "4", memory: 12Gi, nvidia.com/gpu: "1"}
