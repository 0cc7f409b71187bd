# Everyone meets the same bot twice, once on each side. Half are told that it is a person.
# That is deception, so the file needs an ethics reference, a suspicion item and a debrief.
# A scripted bot passes for a person less well than a model does, as counterpart or as its voice.
title: Buying and selling a used car
contact: Replace this with your name, institution and email address.
ethics: Replace this with the reference of your approval.
seed: 2
target: 40

recruiters:
  prolific: {}
  link: true

pay:
  currency: USD
  baseCents: 300
  bonus: { from: share, centsPerUnit: 2, capCents: 200, matches: mean }

match:
  task: 1b1p1s/used-car
  counterpart: bot:tit-for-tat
  rounds: 6
  replyDelaySeconds: { min: 6, max: 14 } # An instant reply would give it away.

factors:
  - id: label
    levels:
      - { id: person, set: { told: person }, texts: { who: another participant } }
      - { id: program, set: { told: truth }, texts: { who: a computer program } }
  - id: role
    kind: within
    levels:
      - { id: buying, set: { side: buyer } }
      - { id: selling, set: { side: seller } }

steps:
  - id: consent
    kind: consent
    text: |
      You are invited to take part in research on how people bargain. You will negotiate two prices by text chat,
      and answer a few questions. It takes about fifteen minutes.

      Some details of the study are explained only at the end, and you can withdraw your data then. Taking part is
      your choice, and you can stop at any time. Please do not type anything that identifies you.

  - id: instructions
    kind: instructions
    title: How it works
    text: |
      You will negotiate over a used car twice: once as the buyer, and once as the seller.

      - Each time you get a private limit: the most that you may pay, or the least that you may take.
      - The further the agreed price is on the good side of your limit, the larger your bonus.
      - A negotiation with no deal adds nothing to your bonus. You still get the base pay.

      {{bonus}}

  - id: check
    kind: check
    items:
      - id: limit
        kind: number
        text: Suppose that you are the seller, and your limit is $900. What is the lowest price that you should take, in dollars?
        correct: 900
        explanation: A seller's limit is the least that they may take.
      - id: payoff
        kind: choice
        text: With that limit, which price earns you the largest bonus?
        options: [$850, $950, '$1,100']
        correct: $1,100
        explanation: A seller earns more the further the price is above their limit.
      - id: no_deal
        kind: choice
        text: What does a negotiation with no deal add to your bonus?
        options: [Nothing, Half of the most that I can earn]
        correct: Nothing

  - id: before
    kind: survey
    title: Before you begin
    items:
      - id: experience
        kind: choice
        text: How often did you haggle over a price in the past year?
        options: [Never, Once or twice, Three to ten times, More often]

  - {
      id: first,
      kind: match,
      title: First negotiation,
      text: 'You are the {{side}}, and you will meet {{who}}.',
    }
  - id: after_first
    kind: survey
    title: About that negotiation
    items: &after
      - { id: pleased, kind: likert, text: I am pleased with how this turned out. }
      - { id: listened, kind: likert, text: The other side took notice of what I wrote. }

  - id: second
    kind: match
    title: Second negotiation
    text: 'This time you are the {{side}}, with new limits. You will meet {{who}}.'
  - { id: after_second, kind: survey, title: About that negotiation, items: *after }

  - id: last
    kind: survey
    title: Last questions
    items:
      - {
          id: attention,
          kind: likert,
          purpose: attention,
          correct: 6,
          text: 'To show that you are reading, choose 6.',
        }
      - id: suspected
        kind: choice
        purpose: suspicion
        text: While you were negotiating, who did you think was writing to you?
        options: [A person, A computer program, I was not sure]

  - id: debrief
    kind: debrief
    text: |
      Thank you. We are studying whether people bargain differently when they believe that the other side is a
      person. Everyone met the same computer program, and half were told that it was another participant. We could
      not say so earlier without changing how you bargained.
