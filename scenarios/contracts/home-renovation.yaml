# yaml-language-server: $schema=../scenario.schema.json
id: contract/home-renovation
filing: { set: contracts, scenario: home-renovation, domain: professional-services }
title: Home renovation, with terms
teaser: A whole house in the builders’ busy season, where cash and trust are both short.
item: the renovation
summary: A contractor is bidding to renovate the kitchen, bathrooms and floors of a 25-year-old house. As bid, work starts in two weeks and goes room by room, with a 10% deposit and a one-year warranty.
products:
  renovation:
    name: Full Home Renovation
    facts:
      {
        Scope: 'Kitchen, 2 bathrooms, flooring and interior paint',
        Floor area: '1,500 sq ft',
        Materials: Mid-range,
      }
terms:
  - {
      id: warranty,
      label: Warranty,
      synonyms: [guarantee, coverage, stand behind the work, stand behind it],
      unit: years,
      min: 1,
      max: 5,
      opening: 1,
    }
  - {
      id: deposit,
      label: Deposit,
      synonyms: [up front, upfront, down payment, in advance, prepay],
      unit: '%',
      min: 10,
      max: 50,
      step: 5,
      opening: 10,
    }
  - {
      id: start,
      label: Start,
      synonyms: [begin, starting, start date, kick off, get going, break ground, wait],
      unit: weeks,
      min: 2,
      max: 10,
      opening: 2,
    }
  - id: schedule
    label: Schedule
    synonyms: [phasing]
    opening: phased
    options:
      - {
          id: phased,
          label: one room at a time,
          synonyms: [in phases, phased, room by room, a room at a time, in stages],
        }
      - {
          id: together,
          label: all rooms at once,
          synonyms:
            [
              all at once,
              in one go,
              empty house,
              all the rooms at once,
              everything at once,
              whole house at once,
              whole house together,
              all together,
              all at the same time,
              we'll move out,
              I'll move out,
              we can move out,
            ],
        }
buyers:
  - limit: $30,000 to $34,000
    worth:
      warranty: $850 to $1,200
      deposit: -$30 to -$15
      start: -$260 to -$110
      schedule: { together: '$1,000 to $1,800' }
    brief:
      headline: You are hiring a contractor.
      situation: You have just inherited the house, and mean to live in it for good. A friend’s new shower leaked into the ceiling in its third year, long after the builder had stopped answering.
      knowledge: |
        Each further year of warranty is worth {worth.warranty} to you. The money for the work is in the bank, so each further percent of deposit costs only {worth.deposit}. Each week’s wait for a start costs you {worth.start} in rent.

        The bid assumes that you will live there during the work, but you have not moved in. Doing all the rooms at once would finish sooner, and is worth {worth.schedule.together}.
      alternative: Another contractor has bid {limit} on the same terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. A bid is full of guesses about what you want, and some are wrong.
      arguments:
        - It’s a whole house, so you only set up once.
        - The inspection found no structural trouble.
        - I’ve chosen the materials, and I won’t change my mind.
        - I have another bid for the same work.
        - There’s no lender to wait for.
        - The whole street will see your sign.
      answers:
        - { keywords: [financ, loan, lender], says: The money is ready. }
        - {
            keywords: [matter, important, priorit, care about],
            says: Knowing that you’ll stand behind the work matters most to me.,
          }
sellers:
  - label: General contractor
    asking: $33,500
    limit: $23,500 to $27,000
    facts: { Rating: 4.5 out of 5 from 89 reviews }
    worth:
      warranty: -$350 to -$200
      deposit: $85 to $125
      start: $120 to $250
      schedule: { together: '$1,200 to $2,000' }
    brief:
      headline: You are bidding for a renovation.
      situation: Your order book is full and your bank account is not. A developer is three months late paying you, and you are buying cabinets on an overdraft.
      knowledge: |
        Each further percent of deposit is worth {worth.deposit} to you. Your crew is seldom called back, so each further year of warranty costs only {worth.warranty}. Each week that the start is put off saves {worth.start} in overtime.

        You bid room by room because owners hate to move out. Having the whole house at once would save you {worth.schedule.together}.
      alternative: Two smaller jobs would leave you as well off as {limit} on the terms of your bid, so that is your limit on them.
      aim: Get the package that is worth the most to you. Asking for money early makes an owner nervous, so think about what would reassure them.
      arguments:
        - We’re licensed and insured, and we pull every permit.
        - My own crew does the work.
        - It’s the busy season, and good trades are booked up.
        - A house of this age always has something behind the walls.
        - You can call any of my past clients.
        - The lowest bid is rarely the lowest final bill.
      answers:
        - {
            keywords: [includ, scope, material],
            says: 'It covers the kitchen, both bathrooms, floors and paint, in mid-range materials.',
          }
        - { keywords: [matter, important, priorit, care about], says: Cash flow matters most to me. }
