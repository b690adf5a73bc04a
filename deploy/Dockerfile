FROM node:24-slim AS workspace
WORKDIR /workation
COPY . .
RUN --mount=type=cache,target=/root/.npm npm run build -w cli

# One app's deploy job. It builds no other app.
FROM workspace AS release
ARG APP
ARG BUILD_COMMIT
ENV APP=$APP
RUN npm run build -w $APP
USER node
CMD node cli/bin/workation.js release deploy $APP/dist --wait 600

FROM workspace AS runtime-packages
# With its workspaces, npm would also keep the remotes' libraries. It still follows the lock.
RUN --mount=type=cache,target=/root/.npm npm pkg delete workspaces \
  && npm install --omit=dev --ignore-scripts

# The API and gateway. Pages arrive as releases, so a restart changes none of them.
FROM node:24-slim AS server
WORKDIR /workation
COPY --from=runtime-packages /workation/package.json package.json
COPY --from=runtime-packages /workation/node_modules node_modules
COPY --from=runtime-packages /workation/cli/bin cli/bin
COPY --from=runtime-packages /workation/cli/dist cli/dist
RUN ln -s /workation/cli/bin/workation.js /usr/local/bin/workation
USER node
ENV NODE_ENV=production DATA_DIR=/tmp/workation
EXPOSE 3000
HEALTHCHECK --interval=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "cli/bin/workation.js", "start", "--no-bundled"]
