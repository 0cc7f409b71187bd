# yaml-language-server: $schema=../scenario.schema.json
id: contract/luxury-watch
filing: { set: contracts, scenario: luxury-watch, domain: financial-assets }
title: Luxury watch, with terms
teaser: Two strangers, one Rolex, and different things to be afraid of.
item: the watch
summary: A collector is selling a 2019 Rolex Submariner Date. As listed, it is shipped by courier and paid for by card, with no time to inspect it afterwards, and the collector keeps the spare strap.
products:
  submariner:
    name: Rolex Submariner Date 116610LN
    facts:
      {
        Year: 2019,
        Condition: 'Excellent, with light marks on the clasp',
        Box and papers: Full set,
        Service history: Serviced by Rolex in 2023,
      }
terms:
  - {
      id: inspection,
      label: Inspection period,
      synonyms:
        [
          inspection,
          inspect,
          authenticate,
          return window,
          check it,
          checked,
          verify,
          appraise,
          appraisal,
          look it over,
          trial,
        ],
      unit: days,
      min: 0,
      max: 14,
      opening: 0,
    }
  - id: payment
    label: Payment
    synonyms: [payment method]
    opening: card
    options:
      - {
          id: card,
          label: card payment,
          synonyms: [by card, credit card, debit card, on my card, with my card, visa, amex, mastercard],
        }
      - {
          id: wire,
          label: wire transfer,
          synonyms: [wire, bank transfer, by transfer, direct transfer, transfer the money],
        }
  - id: handover
    label: Handover
    synonyms: [delivery]
    opening: courier
    options:
      - {
          id: courier,
          label: shipping by courier,
          synonyms:
            [
              courier,
              ship it,
              shipped by courier,
              post it,
              mail it,
              by post,
              by mail,
              fedex,
              insured shipping,
            ],
        }
      - {
          id: meeting,
          label: handover in person,
          synonyms:
            [
              in person,
              face to face,
              meet up,
              pick it up,
              pickup,
              collect it,
              come and get it,
              come get it,
              meet you,
              we meet,
              let's meet,
              hand deliver,
            ],
        }
  - id: strap
    label: Spare strap
    synonyms: [strap]
    opening: without
    options:
      - {
          id: without,
          label: no spare strap,
          synonyms: [without the strap, watch only, just the watch, keep the strap],
        }
      - {
          id: with,
          label: spare strap included,
          synonyms:
            [
              with the strap,
              include the strap,
              throw in the strap,
              extra strap,
              second strap,
              both straps,
              strap too,
              everything included,
            ],
        }
buyers:
  - limit: $8,500 to $9,400
    worth:
      inspection: $50 to $75
      payment: { wire: -$190 to -$110 }
      handover: { meeting: $180 to $320 }
      strap: { with: $100 to $260 }
    brief:
      headline: You are buying a Rolex.
      situation: You have promised yourself this watch for your fortieth birthday. You have also read enough about counterfeits to know that you could not spot a good one, and the watchmaker you trust has a two-week line.
      knowledge: |
        Each day in which you can have the watch checked and return it is worth {worth.inspection}. Paying by wire would lose you {worth.payment.wire} in card rewards. The spare strap is worth {worth.strap.with} to you.

        Work takes you to the seller’s city next week, and parcels vanish from your building. A handover in person is worth {worth.handover.meeting}.
      alternative: Another collector has the same model for {limit} on the same terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. The seller is taking a risk on you too; find out which.
      arguments:
        - Prices have come a long way down from the peak.
        - There are dozens of this reference for sale.
        - The clasp is marked, so it isn’t mint.
        - A dealer would offer you a good deal less.
        - This reference has been replaced by a newer one.
        - I’m buying it to wear, and I’m ready now.
      answers:
        - { keywords: [what for, why do you, dealer, resell], says: 'It’s for me, to mark a birthday.' }
        - {
            keywords: [matter, important, priorit, care about],
            says: Being sure that it’s genuine matters most to me.,
          }
sellers:
  - label: Private collector
    asking: $9,400
    limit: $7,100 to $7,900
    facts: { Rating: 4.8 out of 5 from 23 sales }
    worth:
      inspection: -$20 to -$10
      payment: { wire: $600 to $850 }
      handover: { meeting: $150 to $280 }
      strap: { with: -$240 to -$120 }
    brief:
      headline: You are selling your Rolex.
      situation: You bought this watch new from an authorized dealer, so no inspection can worry you. Cards do. A friend shipped a watch last year, and lost both it and the money to a disputed charge.
      knowledge: |
        A wire has no fee and cannot be reversed, which is worth {worth.payment.wire} to you. Each day of an inspection period costs you only {worth.inspection} in waiting. You could sell the spare strap separately for {worth.strap.with}.

        You offer shipping because buyers are usually far away. A handover in person would save {worth.handover.meeting} in insurance and sleep.
      alternative: A dealer’s standing offer leaves you as well off as {limit} on the listed terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. You know that the watch is genuine, and that knowledge can be sold.
      arguments:
        - It’s a full set, with the box and warranty card.
        - Rolex itself serviced it in 2023.
        - I’m the first owner, and I have the receipt.
        - The case has never been polished.
        - You’d wait a long time for a new one.
        - A Submariner holds its value as few things do.
      answers:
        - {
            keywords: [genuine, authentic, fake, papers],
            says: 'I bought it new from an authorized dealer, and I have the papers.',
          }
        - {
            keywords: [matter, important, priorit, care about],
            says: A payment that can’t be reversed matters most to me.,
          }
