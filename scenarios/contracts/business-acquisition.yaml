# yaml-language-server: $schema=../scenario.schema.json
id: contract/business-acquisition
filing: { set: contracts, scenario: business-acquisition, domain: financial-assets }
title: Business acquisition, with terms
teaser: A founder who wants out, and a buyer who needs to be shown the ropes.
item: the business
summary: The founder of a three-year-old online pet supply store is selling it. As listed, half of the price is paid at closing and the rest over two years, the founder advises for two weeks, there is a one-year non-compete, and the store’s one employee is let go.
products:
  store:
    name: Online Pet Supply Store
    facts:
      {
        Monthly revenue: '$12,000',
        Monthly profit: '$3,500',
        Traffic: '60% organic, 30% paid, 10% social',
        Assets: 'Stock, trademarks and 8,000 subscribers',
      }
terms:
  - {
      id: cash,
      label: Cash at closing,
      synonyms: [at closing, up front, upfront, cash, at close, on closing, down payment],
      unit: '%',
      min: 50,
      max: 100,
      step: 10,
      opening: 50,
    }
  - {
      id: transition,
      label: Transition help,
      synonyms:
        [
          transition,
          handover,
          training,
          advise,
          hand over,
          train me,
          stay on for,
          stick around,
          help out,
          show me the ropes,
          consulting,
        ],
      unit: weeks,
      min: 2,
      max: 16,
      step: 2,
      opening: 2,
    }
  - {
      id: non-compete,
      label: Non-compete,
      synonyms:
        [
          noncompete,
          non compete,
          not compete,
          don't compete,
          no competing,
          stay out of the market,
          stay out of the business,
        ],
      unit: years,
      min: 1,
      max: 5,
      opening: 1,
    }
  - id: employee
    label: Employee
    synonyms: [staff]
    opening: leaves
    options:
      - {
          id: leaves,
          label: employee let go,
          synonyms:
            [
              employee leaves,
              no staff,
              let the employee go,
              let your employee go,
              without the employee,
              without the staff,
              lay off the employee,
            ],
        }
      - {
          id: stays,
          label: employee kept on,
          synonyms:
            [
              employee stays,
              keep the employee,
              keep your employee,
              keep my employee,
              keep the staff,
              keep your staff,
              staff stays,
              retain the employee,
              retain the staff,
              keeps their job,
              keeps her job,
              keeps his job,
            ],
        }
buyers:
  - limit: $108,000 to $126,000
    worth:
      cash: -$110 to -$60
      transition: $1,000 to $1,400
      non-compete: $900 to $2,400
      employee: { stays: '$4,000 to $7,000' }
    brief:
      headline: You are buying an online store.
      situation: After twenty years in corporate finance you have a severance check and a wish to run something. The accounts are sound, but you have never bought an advertisement or dealt with a supplier, and all of that is in the founder’s head.
      knowledge: |
        Each further week of the founder’s help is worth {worth.transition} to you. Your money is sitting idle, so each further percent paid at closing costs only {worth.cash}. Each further year of non-compete is worth {worth.non-compete}.

        The listing treats the employee as a cost to be cut, but she is the only other person who knows the customers. Keeping her on is worth {worth.employee.stays}.
      alternative: Another store for sale would leave you as well off as paying {limit} on the listed terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. Ask what the founder means to do next.
      arguments:
        - One change in search rankings could halve the traffic.
        - Three years is a short record.
        - The profit doesn’t count the founder’s own time.
        - The big retailers sell the same goods.
        - I need no bank’s approval.
        - I’m looking at another store as well.
      answers:
        - {
            keywords: [experience, background, run a],
            says: 'My background is in finance, and this would be my first store.',
          }
        - {
            keywords: [matter, important, priorit, care about],
            says: A thorough handover matters most to me.,
          }
sellers:
  - label: Founder
    asking: $130,000
    limit: $80,000 to $96,000
    worth:
      cash: $300 to $420
      transition: -$420 to -$250
      non-compete: -$2,200 to -$1,100
      employee: { stays: '$3,000 to $6,000' }
    brief:
      headline: You are selling your online store.
      situation: You built the store from your garage, and now you want to open a grooming salon. The lease and the fitting-out need cash this year, and you do not like lending half the price to a stranger.
      knowledge: |
        Each further percent paid at closing is worth {worth.cash} to you. The salon will not open for months, so each further week of help costs only {worth.transition}. You might want to sell pet goods again one day: each further year of non-compete costs {worth.non-compete}.

        Your broker said that buyers want no staff. But your employee has been with you from the start, and you would give {worth.employee.stays} to see her keep her job.
      alternative: A firm that buys up small stores has offered {limit} on the listed terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. What you know about the store is an asset that the listing leaves out.
      arguments:
        - It makes a profit every month, and the accounts are verified.
        - Most of the traffic costs nothing.
        - People keep buying for their pets in a downturn.
        - The stock and the trademarks are included.
        - There are 8,000 subscribers on the mailing list.
        - It would take you three years to build this.
      answers:
        - { keywords: [why are you, reason, selling], says: I’m starting a new venture. }
        - {
            keywords: [matter, important, priorit, care about],
            says: How much I get at closing matters most to me.,
          }
