# yaml-language-server: $schema=scenarios/scenario.schema.json
# Import it at /scenarios, or try: counteroffer scenario check scenario.example.yaml
id: espresso-machine
title: Espresso machine
teaser: A café opens next month, and another is closing.
locale: en-IE
currency: EUR
item: the machine
summary: |
  A café that is closing down has put its **espresso machine** up for sale. As listed:

  - it is ready in 28 days;
  - the buyer collects it.

products:
  machine:
    name: Two-group espresso machine
    facts:
      Age: 3 years
      Price when new: €7500

terms:
  - id: handover
    label: Handover
    synonyms: [ready, available]
    unit: days
    min: 7
    max: 28
    step: 7
    opening: 28
  - id: transport
    label: Transport
    options:
      - { id: collected, label: collection by the buyer, synonyms: [collect, pick it up] }
      - { id: installed, label: delivery and installation, synonyms: [installed] }
    opening: collected

buyers:
  - limit: €4,200 to €4,800
    worth:
      handover: -€12 # for each further day
      transport:
        installed: €400 to €600
    brief:
      headline: You are opening a café.
      situation: |
        You open in five weeks, and have neither a van nor a plumber. Having the machine installed
        is worth **{worth.transport.installed}** to you, and each day sooner {worth.handover}.
      alternative: A dealer has one like it for {limit}.
      arguments:
        - Three years in a busy café is a lot of coffee.

sellers:
  - label: Café owner
    asking: €4,900
    limit: €3,100.50
    worth:
      handover: €25 to €35
      transport:
        installed: -€120
    brief:
      headline: You are closing your café.
      situation: |
        Each further day that you keep trading earns {worth.handover}. Your brother has a van,
        so installing the machine costs you only {worth.transport.installed}.
      alternative: An auction house guarantees you {limit}.
      answers:
        - keywords: [service, descale]
          says: It was serviced in March.
