apiVersion: apps/v1
kind: Deployment
metadata: {name: procura, namespace: procura}
spec:
  replicas: 3
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: procura}
  template:
    metadata:
      labels: {app.kubernetes.io/name: procura}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 45 # drain.delay and drain.timeout, and some
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: procura}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: broker
          image: procura
          args: [serve, --config, /etc/procura/procura.yaml]
          env:
            - name: PROCURA_MASTER_KEY
              valueFrom:
                secretKeyRef: {name: procura-master-key, key: key}
          envFrom:
            - secretRef: {name: procura-database}
          ports:
            - {name: https, containerPort: 7410}
            - {name: proxy, containerPort: 7411}
            - {name: metrics, containerPort: 7412}
            - {name: replicas, containerPort: 7479}
          # A start may wait for another replica's migration.
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 150
          # Not /readyz: a restart does not bring the database back.
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/procura, readOnly: true}
            - {name: tls, mountPath: /etc/procura-tls, readOnly: true}
            - {name: state, mountPath: /state}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: config, configMap: {name: procura}}
        - {name: tls, secret: {secretName: procura-tls}}
        - {name: state, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata: {name: procura, namespace: procura}
spec:
  # Agents have no DNS, so the address is fixed. Take one from the start of your cluster's range for Services, here and in agent.yaml.
  clusterIP: 10.96.0.74
  selector: {app.kubernetes.io/name: procura}
  ports:
    - {name: https, port: 7410, targetPort: https}
    - {name: proxy, port: 7411, targetPort: proxy}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: procura, namespace: procura}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: procura}
