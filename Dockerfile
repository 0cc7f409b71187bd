# Untested: this image has not been built or run. docs/deploying.md says how to use it.

# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY scripts/prepare.js scripts/
RUN npm ci
COPY . .
RUN npm run build && npm prune --omit=dev

FROM node:22-bookworm-slim
ENV NODE_ENV=production NODE_OPTIONS=--v8-pool-size=0
COPY --from=build /app /app
RUN chmod +x /app/dist/cli.js && ln -s /app/dist/cli.js /usr/local/bin/counteroffer \
  && install -d -m 700 -o node -g node /srv/counteroffer
USER node
# Every command finds the database in its default place, ./data.
WORKDIR /srv/counteroffer
VOLUME /srv/counteroffer
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["counteroffer", "serve", "--host", "0.0.0.0"]
