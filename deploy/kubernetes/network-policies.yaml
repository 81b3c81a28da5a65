# Every pod of the namespace reaches the broker's two doors, and nothing else. Nothing reaches it.
# There is no rule for DNS: the cluster's resolver forwards any name, and so would carry data out unseen.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: only-the-broker, namespace: agents}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: procura}
          podSelector:
            matchLabels: {app.kubernetes.io/name: procura}
      ports: [{port: 7410, protocol: TCP}, {port: 7411, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: procura, namespace: procura}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: procura}
  policyTypes: [Ingress]
  ingress:
    # People and agents, from anywhere. Both ports speak TLS and ask who is calling.
    - ports: [{port: 7410, protocol: TCP}, {port: 7411, protocol: TCP}]
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports: [{port: 7412, protocol: TCP}]
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: procura}
      ports: [{port: 7479, protocol: TCP}]
