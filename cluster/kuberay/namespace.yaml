# Apply this first. Pods get at the bucket through their roles, so there are no keys.
apiVersion: v1
kind: Namespace
metadata:
  name: raygpr
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: raygpr-head
  namespace: raygpr
  annotations:
    eks.amazonaws.com/role-arn: arn:aws:iam::YOUR_ACCOUNT:role/raygpr-head
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: raygpr-worker
  namespace: raygpr
  annotations:
    eks.amazonaws.com/role-arn: arn:aws:iam::YOUR_ACCOUNT:role/raygpr-worker
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: raygpr-serve
  namespace: raygpr
  annotations:
    eks.amazonaws.com/role-arn: arn:aws:iam::YOUR_ACCOUNT:role/raygpr-serve
---
# Only this namespace reaches Ray's ports, so install the KubeRay operator in it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ray-is-private
  namespace: raygpr
spec:
  podSelector:
    matchLabels: {ray.io/is-ray-node: "yes"}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {}}]
    # The HTTP service, which asks for its own token.
    - from: [{namespaceSelector: {}}]
      ports: [{port: 8000}]
