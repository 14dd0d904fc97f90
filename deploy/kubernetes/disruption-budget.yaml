apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: icmkit
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: icmkit}
