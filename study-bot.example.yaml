# A 2 × 2 study against a bot: who makes the first offer, and how firm the bot is.
# It runs as it is, with no API key. To study models, put their ids in place of the bots', and set a budget.
title: Haggling over a used phone
contact: Replace this with your name, institution and email address.
seed: 3
target: 76 # Completers in each cell. An even number gives as many buyers as sellers.

recruiters:
  prolific: {}

pay:
  currency: USD
  baseCents: 200
  bonus: { from: share, centsPerUnit: 2, capCents: 200 }

match:
  task: 1b1p1s/used-smartphone
  buyerLimitCents: 50000
  sellerLimitCents: 36000
  askingCents: 54000
  rounds: 6

factors:
  - id: opener
    levels:
      - { id: self, set: { firstMover: participant }, texts: { opening: You write first. } }
      - { id: other, set: { firstMover: counterpart }, texts: { opening: The other side writes first. } }
  - id: stance
    levels:
      - { id: firm, set: { counterpart: 'bot:boulware' } }
      - { id: yielding, set: { counterpart: 'bot:conceder' } }

steps:
  - id: consent
    kind: consent
    text: |
      You are invited to take part in research on bargaining. You will haggle over one price with a computer
      program, by text chat, and then answer three questions. It takes less than ten minutes.

      Taking part is your choice, and you can stop at any time. Please do not type anything that identifies you.

  - id: instructions
    kind: instructions
    title: How it works
    text: |
      You will buy or sell a used phone, in at most six rounds of messages.

      - Only you know your limit: the most that you may pay, or the least that you may take.
      - Your bonus grows with the distance between the agreed price and your limit.
      - With no deal you get the base pay, and no bonus.

      {{bonus}}

  - id: check
    kind: check
    items:
      - id: limit
        kind: number
        text: Suppose that you are the buyer, and your limit is $80. What is the most that you should pay, in dollars?
        correct: 80
        explanation: A buyer's limit is the most that they may pay.
      - id: payoff
        kind: choice
        text: With that limit, which price earns you the largest bonus?
        options: [$60, $75, $90]
        correct: $60
        explanation: A buyer earns more the further the price is below their limit.
      - id: no_deal
        kind: choice
        text: What do you get with no deal?
        options: [Nothing at all, The base pay only, The base pay and a bonus]
        correct: The base pay only
        explanation: The base pay does not depend on the negotiation.

  - id: negotiation
    kind: match
    text: 'You are the {{side}}. {{opening}}'

  - id: after
    kind: survey
    title: About the negotiation
    items:
      - { id: pleased, kind: likert, text: I am pleased with how this turned out. }
      - id: attention
        kind: likert
        purpose: attention
        correct: 3
        text: To show that you are reading, choose 3.
      - { id: firm, kind: likert, text: The other side was hard to move. }

  - id: debrief
    kind: debrief
    text: |
      Thank you. We are studying whether it pays to make the first offer, and whether that depends on how firm the
      other side is. Both were chosen for you at random.
