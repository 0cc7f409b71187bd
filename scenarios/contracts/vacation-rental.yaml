# yaml-language-server: $schema=../scenario.schema.json
id: contract/vacation-rental
filing: { set: contracts, scenario: vacation-rental, domain: daily-life }
title: Vacation rental, with terms
teaser: Five nights on the beach, for a guest whose plans may change.
item: the five-night stay
summary: A host is letting a beachfront studio directly for five nights in July. As listed, the booking is non-refundable, a fifth of the price is paid in advance, the stay starts on a Friday, and checkout is in the morning.
products:
  studio:
    name: Beachfront Studio Apartment
    facts:
      {
        Stay: 5 nights,
        Season: Peak summer,
        Amenities: 'Ocean view, WiFi, kitchen and parking',
        Cleaning: Included,
      }
terms:
  - id: cancellation
    label: Cancellation
    synonyms: [cancel, refund]
    opening: strict
    options:
      - {
          id: strict,
          label: no refund,
          synonyms: [no cancellation, non-refundable, nonrefundable, not refundable],
        }
      - {
          id: half,
          label: half refund,
          synonyms:
            [
              partial refund,
              half refundable,
              half back,
              half my money back,
              half our money back,
              partly refundable,
              partially refundable,
            ],
        }
      - {
          id: free,
          label: free cancellation,
          synonyms:
            [
              fully refundable,
              full refund,
              cancel for free,
              cancel free,
              cancel anytime,
              cancel any time,
              flexible cancellation,
              free to cancel,
              all my money back,
            ],
        }
  - {
      id: advance,
      label: Advance payment,
      synonyms: [in advance, up front, upfront, deposit, prepay, prepayment],
      unit: '%',
      min: 20,
      max: 100,
      step: 10,
      opening: 20,
    }
  - id: arrival
    label: Arrival
    synonyms: [arrive, check-in, check in]
    opening: friday
    options:
      - { id: friday, label: Friday arrival, synonyms: [friday] }
      - { id: sunday, label: Sunday arrival, synonyms: [sunday] }
  - id: checkout
    label: Checkout
    synonyms: [check out, check-out]
    opening: morning
    options:
      - {
          id: morning,
          label: morning checkout,
          synonyms:
            [
              early checkout,
              leave in the morning,
              check out in the morning,
              leave early,
              check out early,
              out by noon,
            ],
        }
      - {
          id: late,
          label: late checkout,
          synonyms:
            [
              evening checkout,
              check out late,
              leave in the afternoon,
              leave in the evening,
              leave late,
              leave later,
              later checkout,
              late check out,
              afternoon checkout,
              check out in the afternoon,
              check out in the evening,
              stay until the evening,
              stay till the evening,
              late departure,
            ],
        }
buyers:
  - limit: $720 to $840
    worth:
      cancellation: { half: $60 to $80, free: $150 to $200 }
      advance: -$0.40 to -$0.20
      arrival: { sunday: $50 to $90 }
      checkout: { late: $20 to $55 }
    brief:
      headline: You are booking a beach studio.
      situation: You are a nurse, and this would be your first week off in a year. The hospital has approved the leave, but it has withdrawn leave before when the ward was short.
      knowledge: |
        That makes free cancellation worth {worth.cancellation.free} to you, and a half refund {worth.cancellation.half}. The money is already saved, so each further percent paid in advance costs you only {worth.advance}.

        Flights are cheaper on Sundays: arriving then would save you {worth.arrival.sunday}. A late checkout, and one more afternoon on the beach, is worth {worth.checkout.late}.
      alternative: A motel a block from the sea has a room on the same terms as this listing, and you would be just as happy there once the studio passes {limit}. On those terms that is your limit.
      aim: Get the package that is worth the most to you. Do not assume that the host wants the opposite of everything you want.
      arguments:
        - There are three similar places still free that week.
        - An empty week earns you nothing.
        - Booking directly saves you the platform’s fee.
        - I’m a quiet guest, with good reviews.
        - It’s a studio, and I’m comparing it with whole apartments.
        - If I like it, I’ll be back next year.
      answers:
        - { keywords: [how many, who is, guests], says: It’s only me. }
        - {
            keywords: [matter, important, priorit, care about],
            says: Being able to change my plans matters to me more than when I pay.,
          }
sellers:
  - label: Host
    asking: $825
    limit: $530 to $650
    worth:
      cancellation: { half: -$30 to -$20, free: -$65 to -$40 }
      advance: $1.30 to $1.90
      arrival: { sunday: $60 to $100 }
      checkout: { late: -$50 to -$25 }
    brief:
      headline: You are letting your beach studio.
      situation: The studio’s air conditioner died in May, and the new one is sitting on your credit card. July is your best month, and a week that falls free is usually taken again within days.
      knowledge: |
        Cash now is what you need: each further percent paid in advance is worth {worth.advance} to you. Since you can relet, free cancellation costs you only {worth.cancellation.free}, and a half refund {worth.cancellation.half}.

        A Sunday arrival would leave the weekend free for another guest, which is worth {worth.arrival.sunday}. A late checkout means overtime for the cleaner, at {worth.checkout.late}.
      alternative: An agency will take the week off you for {limit} on the listed terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. Ask about the guest’s plans before you ask for favors.
      arguments:
        - You step out of the door onto the sand.
        - It’s the best week of the summer.
        - Cleaning and parking are included.
        - The kitchen will save you a fortune in restaurants.
        - The air conditioning is brand new.
        - There are no platform fees on top.
      answers:
        - {
            keywords: [wifi, parking, kitchen, view],
            says: 'It has an ocean view, WiFi, a kitchen and parking.',
          }
        - { keywords: [matter, important, priorit, care about], says: Being paid early matters most to me. }
