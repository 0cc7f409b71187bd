# yaml-language-server: $schema=../scenario.schema.json
id: contract/used-car
filing: { set: contracts, scenario: used-car, domain: daily-life }
title: Used car, with terms
teaser: One side fears a breakdown, and the other needs the car a little longer.
item: the car
summary: A mechanic is privately selling a 2020 Honda Accord EX-L with 45,000 miles. As listed, it is handed over in two days, with no warranty and without its winter tires, and the buyer sees to the title paperwork.
products:
  accord:
    name: 2020 Honda Accord EX-L
    facts:
      {
        Mileage: '45,000 miles',
        Condition: Excellent,
        Accidents: None reported,
        Features: 'Leather seats, sunroof and Apple CarPlay',
      }
terms:
  - {
      id: warranty,
      label: Warranty,
      synonyms: [guarantee, coverage, cover],
      unit: months,
      min: 0,
      max: 12,
      opening: 0,
    }
  - {
      id: handover,
      label: Handover,
      synonyms:
        [
          hand over,
          pickup,
          pick up,
          delivery,
          collect,
          keep it for,
          keep the car for,
          hold it for,
          hold the car for,
          hang on to it,
          pick it up in,
          take it home in,
          wait,
        ],
      unit: days,
      min: 2,
      max: 30,
      opening: 2,
    }
  - id: tires
    label: Winter tires
    synonyms: [tires, tyres]
    opening: without
    options:
      - {
          id: without,
          label: no winter tires,
          synonyms:
            [
              without the tires,
              car only,
              just the car,
              keep the tires,
              keep the winter tires,
              no snow tires,
              without the snow tires,
              without snow tires,
              keep the snow tires,
            ],
        }
      - {
          id: with,
          label: winter tires included,
          synonyms:
            [
              with the tires,
              with winter tires,
              include the tires,
              throw in the tires,
              snow tires,
              winter wheels,
              winter set,
              tires too,
              tires thrown in,
              everything included,
            ],
        }
  - id: paperwork
    label: Paperwork
    synonyms: [title, registration]
    opening: buyer
    options:
      - {
          id: buyer,
          label: paperwork by the buyer,
          synonyms:
            [
              buyer does the paperwork,
              buyer handles the paperwork,
              buyer does the title,
              buyer handles the title,
            ],
        }
      - {
          id: seller,
          label: paperwork by the seller,
          synonyms:
            [
              seller does the paperwork,
              paperwork included,
              seller handles the paperwork,
              seller does the title,
              seller handles the title,
            ],
        }
buyers:
  - limit: $16,200 to $17,800
    worth:
      warranty: $130 to $180
      handover: -$16 to -$8
      tires: { with: $400 to $650 }
      paperwork: { seller: $120 to $320 }
    brief:
      headline: You are buying a used car.
      situation: Next month you start a job forty miles away, up in the hills. Your last used car lost its transmission six weeks after you bought it, and you have only just paid off the repair.
      knowledge: |
        You could not afford that again, so each month of warranty is worth {worth.warranty} to you. You are in no rush: until the job starts you can take the bus, and each day’s wait costs just {worth.handover}.

        You will need winter tires up there, and getting them with the car saves you {worth.tires.with}. Not having to take a morning off for the paperwork is worth {worth.paperwork.seller}.
      alternative: A dealer across town has a similar Accord, on the same terms as this listing, for {limit}. On those terms that is your limit.
      aim: Get the package that is worth the most to you. A term that you would give up cheaply is still something to be paid for.
      arguments:
        - At 45,000 miles, the brakes will need doing soon.
        - There are plenty of Accords for sale this spring.
        - My financing is arranged, so this won’t fall through.
        - A dealer would give you far less on a trade-in.
        - I still have tax and insurance to pay on top.
        - You’d be spared any more test drives with strangers.
      answers:
        - { keywords: [what for, why do you, use it], says: I need it for a long commute. }
        - {
            keywords: [matter, important, priorit, care about],
            says: Being covered if it breaks matters to me more than when I get it.,
          }
sellers:
  - label: Private seller
    asking: $17,500
    limit: $14,000 to $15,500
    worth:
      warranty: -$60 to -$35
      handover: $45 to $65
      tires: { with: $100 to $220 }
      paperwork: { seller: -$300 to -$140 }
    brief:
      headline: You are selling your car.
      situation: You have serviced this Accord yourself since it was new, and you know that nothing is about to go wrong with it. You listed it for a quick sale, and have just heard that the SUV you ordered is a month late.
      knowledge: |
        Each further day that you keep the car saves you {worth.handover} in rental. A warranty is cheap for a mechanic to give: you reckon on {worth.warranty} for each month.

        The winter tires will not fit the SUV, and you pay to store them. Seeing them go with the car is worth {worth.tires.with} to you. Doing the paperwork yourself would cost you {worth.paperwork.seller} in lost work.
      alternative: A car-buying service will pay {limit} on the listed terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. The buyer cannot know how sound the car is, but you can put money on it.
      arguments:
        - I’m a mechanic, and I’ve done every service on time.
        - It has never been in an accident.
        - The EX-L has the leather seats and the sunroof.
        - An Accord at this mileage has most of its life ahead of it.
        - There are no dealer fees on top.
        - You’re welcome to have it inspected.
      answers:
        - { keywords: [why are you, reason, selling], says: I’ve ordered an SUV. }
        - {
            keywords: [accident, condition, service],
            says: 'It has had no accidents, and I have every service record.',
          }
        - {
            keywords: [matter, important, priorit, care about],
            says: The timing matters most to me. I’m not worried about the car.,
          }
