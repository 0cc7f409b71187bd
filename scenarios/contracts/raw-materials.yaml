# yaml-language-server: $schema=../scenario.schema.json
id: contract/raw-materials
filing: { set: contracts, scenario: raw-materials, domain: business-procurement }
title: Raw materials, with terms
teaser: A production line that is about to stop, and a supplier who has been paid late too often.
item: the order
summary: An electronics maker is pricing a first order of 10,000 ceramic capacitors from a new supplier. As quoted, the lead time is six weeks, payment is due in 90 days, the parts come in bags, and a sample of them is tested.
products:
  capacitors:
    name: Ceramic Capacitors (10 μF, 0805 package)
    facts: { Quantity: '10,000 units', Certifications: ISO 9001 and AEC-Q200, Defect rate: Under 0.1% }
terms:
  - {
      id: lead-time,
      label: Lead time,
      synonyms: [delivery, deliver, ship, arrive, dispatch, turnaround, get them in, need them in],
      unit: weeks,
      min: 1,
      max: 6,
      opening: 6,
    }
  - {
      id: payment,
      label: Payment due,
      synonyms: [net, credit, payment terms, pay in, pay within, pay after, invoice],
      unit: days,
      min: 0,
      max: 90,
      step: 15,
      opening: 90,
    }
  - id: packing
    label: Packing
    synonyms: [packaging]
    opening: bags
    options:
      - { id: bags, label: packing in bags, synonyms: [bags, bagged, loose, packed in bags, bulk packed] }
      - {
          id: reels,
          label: packing on reels,
          synonyms: [reels, tape and reel, packed on reels, on a reel, on tape],
        }
  - id: testing
    label: Testing
    synonyms: [inspection]
    opening: sample
    options:
      - {
          id: sample,
          label: sample testing,
          synonyms:
            [
              spot checks,
              test a sample,
              spot check,
              sampling,
              batch testing,
              random testing,
              sample inspection,
            ],
        }
      - {
          id: full,
          label: full testing,
          synonyms:
            [
              test every part,
              full inspection,
              test every unit,
              test every piece,
              test every one,
              test each part,
              test each one,
              test them all,
              test everything,
              fully tested,
              all tested,
              every part tested,
            ],
        }
buyers:
  - limit: $4,100 to $4,700
    worth:
      lead-time: -$190 to -$130
      payment: $1 to $2
      packing: { reels: $130 to $240 }
      testing: { full: $120 to $330 }
    brief:
      headline: You are buying components.
      situation: You buy parts for a maker of thermostats. Your usual supplier’s last batch failed inspection, and the good stock will run out within days. The company has plenty of cash, and no patience.
      knowledge: |
        Each week off the lead time is worth {worth.lead-time} to you. Paying sooner costs only {worth.payment} a day in interest. After that bad batch, full testing is worth {worth.testing.full}.

        Your new assembly machine feeds from reels, so bagged parts have to be sent out and rewound. Getting them on reels saves {worth.packing.reels}.
      alternative: A distributor will fill the order for {limit} on the same terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. You can say that speed matters without saying that you are desperate.
      arguments:
        - We could be ordering 200,000 a year.
        - It’s a standard part, and many firms make it.
        - Qualifying a new supplier costs us money too.
        - Our credit record is spotless.
        - I have a distributor’s quote as well.
        - I can issue the purchase order today.
      answers:
        - { keywords: [what for, application, use them], says: They go into thermostats. }
        - { keywords: [matter, important, priorit, care about], says: Speed matters to us more than credit. }
sellers:
  - label: Component supplier
    asking: $4,800
    limit: $3,200 to $3,700
    worth:
      lead-time: $30 to $55
      payment: -$9 to -$6
      packing: { reels: $80 to $160 }
      testing: { full: -$300 to -$150 }
    brief:
      headline: You are selling components.
      situation: You manage sales at a small capacitor plant. Long credit wins customers, but you have to sell each invoice to a finance company to meet the payroll. A canceled order has left a line idle.
      knowledge: |
        Each day sooner that you are paid is worth {worth.payment}. With that idle line, each week off the lead time costs you just {worth.lead-time}. Full testing costs {worth.testing.full}.

        The parts come off the line on reels, and you bag them only because small customers usually ask for it. Leaving them on reels saves {worth.packing.reels}.
      alternative: A broker will take the lot for {limit} on the quoted terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. Charge for a term by what it is worth to them, and not by what it costs you.
      arguments:
        - Our defect rate is under one in a thousand.
        - The parts are qualified to the automotive standard.
        - Every lot can be traced to the day it was made.
        - You’re buying from the factory, so there are no counterfeits.
        - One bad batch costs more than you could save here.
        - We have the capacity to grow with you.
      answers:
        - {
            keywords: [certif, quality, defect],
            says: 'We hold ISO 9001 and AEC-Q200, with defects under 0.1%.',
          }
        - {
            keywords: [matter, important, priorit, care about],
            says: Being paid promptly matters most to us.,
          }
