# Needs a password file beside it; see docs/deployment.md.
name: icmkit

x-replica: &replica
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    ICMKIT_WORKERS: "2"
  read_only: true
  volumes:
    - /tmp # On disk, since uploads of up to 1 GB are spooled here.
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 3584m # 1536 for each worker, and 512 for the master.
  stop_grace_period: 130s
  restart: unless-stopped

services:
  icmkit-1: *replica
  icmkit-2: *replica
  proxy:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    ports:
      - 127.0.0.1:8080:8080
    read_only: true
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - /tmp
    secrets: [htpasswd]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 130s
    depends_on:
      icmkit-1: {condition: service_healthy, restart: true}
      icmkit-2: {condition: service_healthy, restart: true}
    restart: unless-stopped

secrets:
  htpasswd:
    file: ./htpasswd
