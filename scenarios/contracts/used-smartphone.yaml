# yaml-language-server: $schema=../scenario.schema.json
id: contract/used-smartphone
filing: { set: contracts, scenario: used-smartphone, domain: daily-life }
title: Used smartphone, with terms
teaser: A buyer who needs a phone now, and a seller who has been burned before.
item: the phone
summary: A private seller has listed a used iPhone 14 Pro in the local classifieds. As listed, it comes on its own, is paid for by card, is delivered in seven days and cannot be returned. All of that is open to discussion, along with the price.
products:
  phone:
    name: iPhone 14 Pro 128GB
    facts:
      {
        Condition: Good,
        Battery health: 87%,
        Price when new: $999,
        Known issues: Minor scratches on the back,
      }
terms:
  - {
      id: delivery,
      label: Delivery,
      synonyms: [deliver, shipping, ship, arrive, send it in, post it in, mail it in, get here],
      unit: days,
      min: 1,
      max: 7,
      opening: 7,
    }
  - id: payment
    label: Payment
    synonyms: [payment method]
    opening: card
    options:
      - {
          id: card,
          label: card payment,
          synonyms: [by card, credit card, debit card, on my card, with my card, visa, mastercard],
        }
      - {
          id: transfer,
          label: bank transfer,
          synonyms: [by transfer, wire, by bank, direct transfer, transfer the money, transfer you the money],
        }
  - id: extras
    label: Extras
    synonyms: [accessories]
    opening: none
    options:
      - {
          id: none,
          label: phone only,
          synonyms: [no extras, just the phone, keep the dock, without the dock, no dock, skip the dock],
        }
      - {
          id: dock,
          label: charging dock included,
          synonyms:
            [
              with the dock,
              include the dock,
              throw in the dock,
              charger dock,
              with the charger,
              include the charger,
              throw in the charger,
              charger included,
              dock included,
              dock too,
              everything included,
            ],
        }
  - id: returns
    label: Returns
    synonyms: [return, refund]
    opening: none
    options:
      - { id: none, label: no returns, synonyms: [final sale, sold as is] }
      - {
          id: allowed,
          label: returns accepted,
          synonyms:
            [
              with returns,
              right to return,
              money back,
              send it back,
              give it back,
              bring it back,
              returnable,
              refundable,
              change my mind,
            ],
        }
buyers:
  - limit: $470 to $540
    worth:
      delivery: -$14 to -$10
      payment: { transfer: -$14 to -$8 }
      extras: { dock: $20 to $35 }
      returns: { allowed: $12 to $32 }
    brief:
      headline: You are buying a used iPhone.
      situation: Your phone went under a bus on Monday. You drive for a delivery app, so until you have another you are renting a handset by the day, and resenting it. This listing is the model you had.
      knowledge: |
        Every day sooner that the phone arrives saves you {worth.delivery} in rent and missed jobs. A bank transfer would lose you your card’s purchase protection, which you put at only {worth.payment.transfer}.

        There is a charging dock in the corner of the seller’s photograph. You meant to buy one anyway, so having it is worth {worth.extras.dock}. The right to return the phone would be worth {worth.returns.allowed}.
      alternative: A refurbisher will send the same model in a week, on the same terms as this listing, for {limit}. On those terms that is your limit; better terms are worth paying more for.
      aim: Get the package that is worth the most to you, which may not be the cheapest. Find out what the seller cares about before you say how much of a hurry you are in.
      arguments:
        - The battery is down to 87%, so I’ll be replacing it before long.
        - Those scratches will count against me when I come to sell it.
        - Refurbishers have plenty of this model.
        - There are newer models out, and prices only go one way.
        - I’m ready to settle this now.
        - I’m taking a chance on a private sale.
      answers:
        - { keywords: [what for, why do you, use it], says: I need it for work. }
        - {
            keywords: [matter, important, priorit, care about],
            says: Getting it soon matters to me more than how I pay.,
          }
sellers:
  - label: Private seller
    asking: $520
    limit: $370 to $440
    worth:
      delivery: $2 to $4
      payment: { transfer: $40 to $60 }
      extras: { dock: $8 to $15 }
      returns: { allowed: -$30 to -$14 }
    brief:
      headline: You are selling your iPhone.
      situation: You move abroad at the end of the month, and everything that does not fit in two suitcases has to go. The last thing you sold online was paid for by card, and the buyer reversed the charge.
      knowledge: |
        A bank transfer has no fee and cannot be reversed, which is worth {worth.payment.transfer} to you. Sending the phone sooner only means dearer postage: {worth.delivery} for each day saved.

        You also own a charging dock with the wrong plug for where you are going. Being spared a trip to the recycling center is worth {worth.extras.dock}. Accepting returns so close to your move would cost you {worth.returns.allowed} in worry.
      alternative: A trade-in site has offered you the equivalent of {limit} on the listed terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. What is cheap for you to give may be dear to the buyer, so ask before you give it away.
      arguments:
        - It has never been opened or repaired.
        - The screen is flawless, and a case hides the marks on the back.
        - It’s unlocked, so it works on any network.
        - The Pro camera still beats most new phones.
        - The battery gets me through a full day.
        - I’ve described every fault it has.
      answers:
        - { keywords: [why are you, reason, selling], says: I’m moving abroad. }
        - {
            keywords: [battery, condition, scratch],
            says: 'The battery is at 87%, and there are minor scratches on the back.',
          }
        - {
            keywords: [matter, important, priorit, care about],
            says: How I’m paid matters to me more than when I send it.,
          }
