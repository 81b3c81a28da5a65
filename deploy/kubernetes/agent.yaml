# An example to copy. It asks GitHub who it is, and holds no token. Apply it once the Secret worker is there.
apiVersion: v1
kind: Pod
metadata: {name: worker, namespace: agents}
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  enableServiceLinks: false
  # The broker resolves every name but its own. With no resolver, a stray lookup fails at once and does not hang.
  dnsPolicy: None
  dnsConfig: {nameservers: [127.0.0.1]}
  hostAliases:
    - {ip: 10.96.0.74, hostnames: [procura.example.com]}
  securityContext:
    runAsNonRoot: true
    runAsUser: 65532
    runAsGroup: 65532
    seccompProfile: {type: RuntimeDefault}
  initContainers:
    - name: certificates
      image: registry.example.com/procura:0.0.0
      args: [ca, fetch, --server, "https://procura.example.com:7410", --ca, /etc/procura-issuer/ca.crt, --files, /procura, --wait, 60s]
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: {drop: [ALL]}
      volumeMounts:
        - {name: issuer, mountPath: /etc/procura-issuer, readOnly: true}
        - {name: certificates, mountPath: /procura}
  containers:
    - name: agent
      image: node:24
      command: [curl, -fsS, --proxy-cacert, /procura/bundle.pem, "https://api.github.com/user"]
      envFrom:
        - secretRef: {name: worker}
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: {drop: [ALL]}
      volumeMounts:
        - {name: certificates, mountPath: /procura, readOnly: true}
  volumes:
    - {name: issuer, configMap: {name: procura-issuer}}
    - {name: certificates, emptyDir: {}}
