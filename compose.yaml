# Databases for the demo, on loopback only. Their data goes when they stop.
#
#   docker compose up -d --wait
#   REDIS_URL=redis://127.0.0.1:16379 \
#   MONGODB_URL=mongodb://127.0.0.1:17017/engang \
#   POSTGRES_URL=postgres://postgres:engang@127.0.0.1:15432/postgres \
#   npm start

services:
  redis:
    image: redis:8
    ports: ["127.0.0.1:16379:6379"]
    tmpfs: [/data]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

  mongodb:
    image: mongo:8
    ports: ["127.0.0.1:17017:27017"]
    tmpfs: [/data/db, /data/configdb]
    healthcheck:
      test: [CMD, mongosh, --quiet, --eval, "db.runCommand({ ping: 1 })"]
      interval: 2s
      retries: 30

  postgres:
    image: postgres:18
    ports: ["127.0.0.1:15432:5432"]
    tmpfs: [/var/lib/postgresql]
    environment:
      POSTGRES_PASSWORD: engang
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1]
      interval: 2s
      retries: 30
