# Copy this file, keep what you need, and pass it with --config. docs/models.md lists every setting.
# Keys never go in this file: apiKeyEnv names the environment variable that holds one.

agents:
  # A model on a server of your own: vLLM, SGLang, Ollama or llama.cpp. It is free unless given a price.
  - id: local-qwen
    name: Qwen3 14B
    provider: openai
    model: qwen3-14b
    baseUrl: http://127.0.0.1:8000/v1
    concurrency: 4
    extraBody:
      chat_template_kwargs: { enable_thinking: false }

  # A paid gateway. The price is in dollars per million tokens. Without one, it is capped in tokens.
  - id: routed-llama
    provider: openai
    model: meta-llama/llama-3.1-8b-instruct
    baseUrl: https://openrouter.ai/api/v1
    apiKeyEnv: OPENROUTER_API_KEY
    price: { input: 0.1, output: 0.1 }
    extraBody:
      provider: { require_parameters: true }

  # The raw model, for a study. It can pass its own limit, though never a person's.
  - id: raw-haiku
    provider: anthropic
    model: claude-haiku-5-5
    reasoningEffort: low
    guards: false

  # A controlled counterpart: the bot picks every price, and the model only words it.
  - id: voiced-linear
    provider: anthropic
    model: claude-haiku-5-5
    reasoningEffort: low
    voiceFor: bot:linear

# The models that appear when OPENAI_API_KEY or ANTHROPIC_API_KEY is set. "presets: false" hides them all.
presets:
  gpt-6-sol: false
  claude-sonnet-5-5: { difficulty: hard }

# Seat one as AGENT+PERSONA, such as local-qwen+collector.
personas:
  - id: collector
    name: Collector
    role: buyer
    description: Knows every detail, and hates to lose a find.
    prompt: You are a devoted collector. You ask about provenance, and you hate to lose a good find.

spending:
  playerDailyUsd: 5
  guestsDailyUsd: 25
  playerDailyTokens: 2000000
  guestsDailyTokens: 10000000
  organiserBudgetUsd: 500
  organiserBudgetTokens: 200000000

# Shopping by agent. These are the defaults; `seller: AGENT` would stop shoppers from choosing the seller.
shop:
  maxOrderUsd: 10000
  floorPercent: 15
  stepPercent: 1
  rounds: 5
