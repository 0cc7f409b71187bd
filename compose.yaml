# Untested: this file has not been run. docs/deploying.md says how to use it.
services:
  counteroffer:
    build: .
    init: true
    restart: unless-stopped
    ports:
      # For this machine, or a proxy on it. '3000:3000' lets the whole network in.
      - '127.0.0.1:3000:3000'
    env_file:
      - path: .env
        required: false
    environment:
      # A published port does not arrive over loopback, so the names to answer to must be listed.
      COUNTEROFFER_HOSTS: ${COUNTEROFFER_HOSTS:-localhost}
    volumes:
      - data:/srv/counteroffer

volumes:
  data:
