# A 2 × 2 study: another participant or a bot, with a short or a long clock.
# It runs as it is, with no API key. To study a model, put its id in place of bot:tactician, and set a budget.
title: Bargaining over a used phone
contact: Replace this with your name, institution and email address.
seed: 1
target: 76 # Completers in each cell. Even, since two of the cells pair people.

recruiters:
  prolific: {}

pay:
  currency: GBP
  baseCents: 150
  bonus: { from: share, centsPerUnit: 2, capCents: 200 }
  waitingCentsPerMinute: 15

match:
  task: 1b1p1s/used-smartphone
  buyerLimitCents: 50000
  sellerLimitCents: 36000
  askingCents: 54000
  rounds: 8

factors:
  - id: counterpart
    levels:
      - { id: person, set: { counterpart: participant } }
      - { id: machine, set: { counterpart: 'bot:tactician', replyDelaySeconds: { min: 2, max: 6 } } }
  - id: pressure
    levels:
      - { id: low, set: { turnSeconds: 180 } }
      - { id: high, set: { turnSeconds: 40 } }

steps:
  - id: consent
    kind: consent
    text: |
      You are invited to take part in research on how people bargain. You will negotiate a price by text chat, with
      another participant or with a computer program, and answer a few questions. It takes about ten minutes.

      Taking part is your choice, and you can stop at any time. Please do not type anything that identifies you.

  - id: instructions
    kind: instructions
    title: How it works
    text: |
      You will be the buyer or the seller of a used phone. You and the other side take turns to write.

      - You get a private limit: the most that you may pay, or the least that you may take.
      - The further the agreed price is on the good side of your limit, the larger your bonus.
      - If there is no deal, there is no bonus. You still get the base pay.
      - Each turn has a clock. If it runs out, the negotiation ends with no deal.

      {{bonus}}

  - id: check
    kind: check
    items:
      - id: limit
        kind: choice
        text: Suppose that you are the buyer, and your limit is $200. What does that mean?
        options: [I should pay no more than $200, I must pay exactly $200, The seller knows that I have $200]
        correct: I should pay no more than $200
        explanation: A buyer's limit is the most that they may pay, and only they know it.
      - id: payoff
        kind: choice
        text: With that limit, which price earns you the largest bonus?
        options: [$150, $190, $220]
        correct: $150
        explanation: A buyer earns more the further the price is below their limit.
      - id: no_deal
        kind: choice
        text: What do you get if there is no deal?
        options: [Nothing at all, The base pay and no bonus, The base pay and half of the bonus]
        correct: The base pay and no bonus
        explanation: The base pay does not depend on the negotiation.

  - id: negotiation
    kind: match

  - id: after
    kind: survey
    title: About the negotiation
    items:
      - { id: pleased, kind: likert, scale: satisfaction, text: I am pleased with how this turned out. }
      - {
          id: regret,
          kind: likert,
          scale: satisfaction,
          reverse: true,
          text: I wish I had handled it differently.,
        }
      - { id: straight, kind: likert, text: The other side was straight with me. }
      - {
          id: attention,
          kind: likert,
          purpose: attention,
          correct: 2,
          text: 'To show that you are reading, choose 2.',
        }
      - { id: hurried, kind: likert, text: I had to decide faster than I wanted to. }
      - {
          id: their_limit,
          kind: number,
          min: 0,
          text: "What do you think the other side's limit was, in dollars?",
        }
      - { id: comments, kind: text, optional: true, text: Is there anything that you would like to tell us? }

  - id: debrief
    kind: debrief
    text: |
      Thank you. We are studying whether people bargain differently with a person and with a computer program, and
      whether having less time changes that. Your counterpart and your clock were chosen at random.
