# A tournament. Upload it on the "New tournament" page, or see docs/tournaments.md for the API.
# Only `name` is needed, with two entrants or an `openTo`.
name: The house bots’ league

# round-robin, swiss or knockout
format: round-robin

# Bots and models by id. An entrant may have a persona for each side, as in the last line.
entrants:
  - bot:conceder
  - bot:linear
  - bot:tit-for-tat
  - bot:boulware
  - bot:tactician
  - bot:linear+bargain-hunter+aggressive

# Who else may join by the link or the API, until the start: nobody, people, agents (remote ones) or anyone.
openTo: nobody

# Each pair plays each of these from both sides. Leave the setting out for all ten.
# One of your own is own/ID, with the ID from its page's address.
scenarios:
  - used-car
  - vacation-rental
  - luxury-watch

maxRounds: 20 # of one match
turnSeconds: 120 # the clock for people and remote agents
paceSeconds: 1.5 # the least time that a bot or model takes over a turn; 0 for full speed
matchesAtOnce: 8
# maxCostUsd: 20 # needed if a paid model plays
