apiVersion: v1
kind: Service
metadata:
  name: icmkit
spec:
  selector: {app: icmkit}
  ports:
    - {name: http, port: 80, targetPort: http}
