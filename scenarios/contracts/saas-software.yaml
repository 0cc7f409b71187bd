# yaml-language-server: $schema=../scenario.schema.json
id: contract/saas-software
filing: { set: contracts, scenario: saas-software, domain: business-procurement }
title: Software license, with terms
teaser: Fifty seats, at the end of the vendor’s quarter.
item: the annual license
summary: A 50-person company is choosing project management software. The price is for 50 seats, per year. As quoted, the commitment is one year, support is by email, invoices are due in 30 days, and the rollout is a team at a time.
products:
  license:
    name: ProjectFlow Pro
    facts:
      {
        Seats: 50,
        List price: $20 a seat each month,
        Features: 'Unlimited projects, analytics, API access and SSO',
      }
terms:
  - {
      id: commitment,
      label: Commitment,
      synonyms: [contract length, commit, contract, sign for, sign up for, lock in for, lock us in],
      unit: years,
      min: 1,
      max: 3,
      opening: 1,
    }
  - id: support
    label: Support
    synonyms: [helpdesk]
    opening: email
    options:
      - {
          id: email,
          label: email support,
          synonyms: [basic support, email only, support by email, standard support],
        }
      - {
          id: priority,
          label: priority support,
          synonyms: [phone support, premium support, faster support, priority help],
        }
      - {
          id: dedicated,
          label: dedicated engineer,
          synonyms:
            [
              dedicated support,
              own engineer,
              named engineer,
              dedicated contact,
              dedicated person,
              assigned engineer,
            ],
        }
  - {
      id: payment,
      label: Payment due,
      synonyms: [net, invoice, payment terms, pay in, pay within, pay after],
      unit: days,
      min: 0,
      max: 90,
      step: 15,
      opening: 30,
    }
  - id: rollout
    label: Rollout
    synonyms: [onboarding, roll out]
    opening: gradual
    options:
      - {
          id: gradual,
          label: gradual rollout,
          synonyms:
            [
              team by team,
              phased rollout,
              roll out gradually,
              in phases,
              in stages,
              staged rollout,
              slow rollout,
              one team at a time,
            ],
        }
      - {
          id: immediate,
          label: immediate rollout,
          synonyms:
            [
              all at once,
              roll out immediately,
              everyone at once,
              everyone on at once,
              everybody at once,
              everyone right away,
              roll out right away,
              all teams at once,
              everyone from day one,
              everyone on day one,
              big bang,
            ],
        }
buyers:
  - limit: $7,800 to $9,200
    worth:
      commitment: -$350 to -$200
      support: { priority: '$1,200 to $1,600', dedicated: '$1,700 to $2,000' }
      payment: $3 to $9
      rollout: { immediate: $400 to $750 }
    brief:
      headline: You are buying software for your company.
      situation: You run operations, and there is no IT department but you. Last month a release was missed because two teams kept different spreadsheets. Whatever you choose, nobody will want to switch again for years.
      knowledge: |
        Priority support is worth {worth.support.priority} to you, and a dedicated engineer {worth.support.dedicated}. Each further year of commitment costs you only {worth.commitment} in lost freedom. Each further day to pay is worth {worth.payment}.

        A gradual rollout means months of running two systems. An immediate one is worth {worth.rollout.immediate}.
      alternative: A rival product would leave you as well off as paying {limit} on the quoted terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. A salesperson is not always paid on price alone.
      arguments:
        - Nobody pays list price for 50 seats.
        - We’re trying two of your competitors as well.
        - We’re hiring, so this account will grow.
        - We won’t use half of the features.
        - Another customer costs you next to nothing to host.
        - I can sign this week.
      answers:
        - { keywords: [use today, using, currently], says: We use spreadsheets and email. }
        - {
            keywords: [matter, important, priorit, care about],
            says: Getting help quickly matters most to me.,
          }
sellers:
  - label: Software vendor
    asking: $9,600
    limit: $5,400 to $6,600
    worth:
      commitment: $850 to $1,200
      support: { priority: -$450 to -$250, dedicated: '-$2,200 to -$1,700' }
      payment: -$8 to -$4
      rollout: { immediate: $400 to $700 }
    brief:
      headline: You are selling a software license.
      situation: The quarter ends on Friday. Your company is raising money, and its investors look at one number above all, which is revenue under contract.
      knowledge: |
        Each further year of commitment is worth {worth.commitment} to you. The priority desk has spare capacity, and costs you {worth.support.priority}; a dedicated engineer costs {worth.support.dedicated}. Each further day that they take to pay costs {worth.payment}.

        You quote a gradual rollout so as not to alarm people, but an immediate one takes less of your trainers’ time, and is worth {worth.rollout.immediate}.
      alternative: Below {limit} on the quoted terms, your manager would rather that you spent the week on another lead. That is your limit on them.
      aim: Get the package that is worth the most to you. A discount is the dearest thing that you can give, so look for a cheaper one.
      arguments:
        - The quote already has a volume discount in it.
        - Single sign-on and the API are included.
        - It pays for itself if it saves each person an hour a month.
        - Your spreadsheets import in an afternoon.
        - There’s no limit on projects.
        - One missed release costs more than the license.
      answers:
        - {
            keywords: [feature, includ, sso],
            says: 'It has unlimited projects, analytics, API access and SSO.',
          }
        - {
            keywords: [matter, important, priorit, care about],
            says: A long relationship matters most to us.,
          }
