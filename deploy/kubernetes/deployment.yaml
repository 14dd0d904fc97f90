apiVersion: apps/v1
kind: Deployment
metadata:
  name: icmkit
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: {app: icmkit}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app: icmkit}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 135
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: icmkit
          image: icmkit:0.1.0 # Build it from deploy/Dockerfile, and name your registry here.
          env:
            - {name: ICMKIT_WORKERS, value: "2"}
          ports:
            - {name: http, containerPort: 8000}
          resources: # Memory is 1536Mi for each worker, and 512Mi for the master.
            requests: {cpu: "1", memory: 3584Mi, ephemeral-storage: 4Gi}
            limits: {cpu: "2", memory: 3584Mi, ephemeral-storage: 40Gi}
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 3
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            preStop: # Traffic keeps arriving for a moment after a pod is told to stop.
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: scratch
          emptyDir: {}
