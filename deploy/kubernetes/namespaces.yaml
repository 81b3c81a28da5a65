apiVersion: v1
kind: Namespace
metadata:
  name: procura
  labels: {pod-security.kubernetes.io/enforce: restricted}
---
# The label also forbids hostNetwork, which no NetworkPolicy confines.
apiVersion: v1
kind: Namespace
metadata:
  name: agents
  labels: {pod-security.kubernetes.io/enforce: restricted}
