# Change the image, and bot.example.com wherever it stands. The Secret `bluffburn` holds
# BOT_TOKEN, DATABASE_URL and any other setting; `bluffburn-tls` holds the certificate.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bluffburn
spec:
  replicas: 2
  strategy:
    type: Recreate # a new release migrates only once the old one has stopped
  selector:
    matchLabels: {app: bluffburn}
  template:
    metadata:
      labels: {app: bluffburn}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      terminationGracePeriodSeconds: 30 # the preStop pause, and up to 24 s to finish
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: bluffburn}
      containers:
        - name: bot
          image: registry.example.com/bluffburn:0.1.0
          envFrom:
            - secretRef: {name: bluffburn}
          env:
            - {name: WEBHOOK_URL, value: "https://bot.example.com/telegram"}
            - {name: APP_URL, value: "https://bot.example.com/table"}
            - {name: METRICS_PORT, value: "9090"}
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9090}
          startupProbe: # the port opens after the migrations
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 4
          lifecycle:
            preStop: # until the ingress has stopped sending updates here
              exec:
                command: [sleep, "5"]
          resources:
            requests: {cpu: 100m, memory: 192Mi}
            limits: {memory: 384Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bluffburn
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: bluffburn}
---
apiVersion: v1
kind: Service
metadata:
  name: bluffburn
spec:
  selector: {app: bluffburn}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: bluffburn
spec:
  ingressClassName: nginx # yours, from `kubectl get ingressclass`
  tls:
    - hosts: [bot.example.com]
      secretName: bluffburn-tls
  rules:
    - host: bot.example.com
      http:
        paths:
          - path: /telegram
            pathType: Exact
            backend:
              service:
                name: bluffburn
                port: {name: http}
          - path: /table
            pathType: Prefix
            backend:
              service:
                name: bluffburn
                port: {name: http}
