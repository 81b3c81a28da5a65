# No cluster has run these; docs/deploy.md has the steps, and says what was checked.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [namespaces.yaml, network-policies.yaml, broker.yaml]

# The name gets a hash of the content, so a change rolls the replicas, and a bad one stops at the first.
configMapGenerator:
  - {name: procura, namespace: procura, files: [procura.yaml]}

images:
  - {name: procura, newName: registry.example.com/procura, newTag: "0.0.0"}
