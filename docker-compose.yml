# The production topology. Secrets and settings come from .env; see deploy/README.md.
name: workation

# A deploy job: it builds one app, publishes and promotes it, and exits. It depends on no service,
# since `up --build` would rebuild those too; the command itself waits for the site.
x-release: &release
  restart: 'no'
  environment:
    RELEASE_URL: http://proxy
    RELEASE_TOKEN: ${RELEASE_TOKEN:-}

x-release-build: &release-build
  context: .
  dockerfile: deploy/Dockerfile
  target: release

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: workation
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
      POSTGRES_INITDB_ARGS: --locale=C.UTF-8
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=workation]
      interval: 3s
      retries: 20

  store:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command:
      - server
      - -dir=/data
      - -ip=store
      - -ip.bind=0.0.0.0
      - -s3
      - -master.telemetry=false
      # As many small volumes as the disk holds; the default is a few of 30 GB each.
      - -master.volumeSizeLimitMB=256
      - -volume.max=0
    environment:
      AWS_ACCESS_KEY_ID: workation
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}
    volumes:
      - store:/data
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8333/healthz']
      interval: 3s
      retries: 20

  mail:
    image: axllent/mailpit:v1.27
    restart: unless-stopped
    ports:
      - 127.0.0.1:${MAIL_PORT:-8025}:8025

  server:
    build:
      context: .
      dockerfile: deploy/Dockerfile
      target: server
    restart: unless-stopped
    init: true
    stop_grace_period: 40s
    deploy:
      replicas: 2
    env_file:
      - path: .env
        required: false
    environment:
      WORKATION_MODE: production
      PORT: 3000
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${HTTP_PORT:-8080}}
      TRUST_PROXY: uniquelocal
      DATABASE_URL: postgres://workation:${POSTGRES_PASSWORD:-}@postgres/workation
      S3_URL: http://store:8333/workation
      S3_ACCESS_KEY_ID: workation
      S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}
      SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
      WORKATION_SECRET: ${WORKATION_SECRET:-}
      RELEASE_TOKEN: ${RELEASE_TOKEN:-}
    depends_on:
      postgres: { condition: service_healthy }
      store: { condition: service_healthy }
      mail: { condition: service_started }

  proxy:
    image: nginx:1.28
    restart: unless-stopped
    ports:
      - ${HTTP_HOST:-127.0.0.1}:${HTTP_PORT:-8080}:80
    volumes:
      - ./deploy/nginx/compose.conf:/etc/nginx/conf.d/default.conf:ro
      - ./deploy/nginx/site.conf:/etc/nginx/site.conf:ro
    depends_on:
      server: { condition: service_healthy }

  shell:
    <<: *release
    build: { <<: *release-build, args: { APP: shell } }

  mf-packages:
    <<: *release
    build: { <<: *release-build, args: { APP: mf-packages } }

  mf-account:
    <<: *release
    build: { <<: *release-build, args: { APP: mf-account } }

  mf-qna:
    <<: *release
    build: { <<: *release-build, args: { APP: mf-qna } }

  mf-qrcode:
    <<: *release
    build: { <<: *release-build, args: { APP: mf-qrcode } }

  mf-subsidy:
    <<: *release
    build: { <<: *release-build, args: { APP: mf-subsidy } }

  mf-settlement:
    <<: *release
    build: { <<: *release-build, args: { APP: mf-settlement } }

  mf-reviews:
    <<: *release
    build: { <<: *release-build, args: { APP: mf-reviews } }

volumes:
  postgres:
  store:
