# One small head that stays, and spot workers that come and go with the work.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: raygpr
  namespace: raygpr
spec:
  rayVersion: 2.61.0
  # KubeRay makes the token, and keeps it in a Secret.
  authOptions: {mode: token}
  enableInTreeAutoscaling: true
  autoscalerOptions: {version: v2, idleTimeoutSeconds: 180}
  headGroupSpec:
    serviceType: ClusterIP
    rayStartParams: {num-cpus: "0"}
    template:
      metadata:
        annotations:
          cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
          karpenter.sh/do-not-disrupt: "true"
      spec:
        serviceAccountName: raygpr-head
        nodeSelector: {karpenter.sh/capacity-type: on-demand}
        securityContext: &user {runAsNonRoot: true, runAsUser: 1000}
        containers:
          - name: ray-head
            image: &image YOUR_REGISTRY/raygpr:0.1.0
            securityContext: &plain
              allowPrivilegeEscalation: false
              capabilities: {drop: [ALL]}
            resources:
              limits: {cpu: "2", memory: 8Gi}
  workerGroupSpecs:
    - groupName: gpu
      replicas: 0
      minReplicas: 0
      maxReplicas: 4
      rayStartParams: {}
      template:
        spec:
          serviceAccountName: raygpr-worker
          nodeSelector: &spot {karpenter.sh/capacity-type: spot}
          tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
          securityContext: *user
          containers:
            - name: ray-worker
              image: *image
              securityContext: *plain
              resources:
                limits: {cpu: "4", memory: 12Gi, nvidia.com/gpu: "1"}
    # For `--runtime openvino`, and for nights on which no GPU is to be had.
    - groupName: cpu
      replicas: 0
      minReplicas: 0
      maxReplicas: 4
      rayStartParams: {}
      template:
        spec:
          serviceAccountName: raygpr-worker
          nodeSelector: *spot
          securityContext: *user
          containers:
            - name: ray-worker
              image: *image
              securityContext: *plain
              resources:
                limits: {cpu: "7", memory: 13Gi}
