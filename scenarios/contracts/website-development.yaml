# yaml-language-server: $schema=../scenario.schema.json
id: contract/website-development
filing: { set: contracts, scenario: website-development, domain: professional-services }
title: Website development, with terms
teaser: A shop owner who dreads being left alone with it, and a freelancer with a full calendar.
item: the website
summary: A freelancer is quoting for a boutique’s five-page online shop. As quoted, it launches in four weeks, with no support afterwards and two rounds of revisions, and the developer may not publicize the work.
products:
  shop:
    name: Custom E-commerce Website
    facts:
      { Scope: '5 pages, a catalog of up to 50 products, cart and payments', Going rate: '$3,000 to $8,000' }
terms:
  - {
      id: launch,
      label: Launch,
      synonyms: [timeline, deadline, delivery, go live, live in, deliver, finish in, ready in, turnaround],
      unit: weeks,
      min: 4,
      max: 10,
      opening: 4,
    }
  - {
      id: support,
      label: Support,
      synonyms: [maintenance, aftercare, maintain, bug fixes, upkeep],
      unit: months,
      min: 0,
      max: 12,
      opening: 0,
    }
  - {
      id: revisions,
      label: Revisions,
      synonyms: [revision, changes, edits, tweaks, feedback, amends, iterations],
      unit: rounds,
      min: 1,
      max: 5,
      opening: 2,
    }
  - id: publicity
    label: Publicity
    synonyms: [portfolio]
    opening: none
    options:
      - {
          id: none,
          label: no publicity,
          synonyms:
            [
              confidential,
              no case study,
              keep it private,
              keep it quiet,
              under NDA,
              with an NDA,
              out of your portfolio,
            ],
        }
      - {
          id: study,
          label: published case study,
          synonyms:
            [
              a case study,
              with publicity,
              case study,
              us in your portfolio,
              put it in your portfolio,
              use it in your portfolio,
              show it in your portfolio,
              go in your portfolio,
              add it to your portfolio,
              use it for your portfolio,
              it in my portfolio,
              it in our portfolio,
              showcase it,
              show it off,
              show it to other clients,
              feature us,
              write us up,
            ],
        }
buyers:
  - limit: $4,100 to $4,900
    worth:
      launch: -$60 to -$30
      support: $95 to $135
      revisions: $70 to $170
      publicity: { study: $200 to $400 }
    brief:
      headline: You are commissioning a website.
      situation: You own a clothing boutique, and customers keep asking to order online. You told the developer that you wanted the site in a month, but the collection that it is meant to sell will not arrive for nearly three.
      knowledge: |
        Each week’s delay costs you only {worth.launch}. What frightens you is a broken checkout with nobody to call: each month of support is worth {worth.support}. Each round of revisions is worth {worth.revisions}.

        The quote promises confidentiality, which you never asked for. This developer’s blog is widely read, and a case study there would be {worth.publicity.study} of free advertising.
      alternative: A small agency has quoted {limit} on the same terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. The developer still thinks that your deadline is real.
      arguments:
        - It’s five pages, and the scope is fixed.
        - My photographs and copy are all ready.
        - Hosted shop builders get better every year.
        - I make decisions quickly, and I pay on time.
        - I know other shop owners who need a site.
        - I have another quote in hand.
      answers:
        - { keywords: [what do you sell, business, what for], says: I run a clothing boutique. }
        - {
            keywords: [matter, important, priorit, care about],
            says: Having help afterwards matters to me more than the date.,
          }
sellers:
  - label: Freelance developer
    asking: $4,800
    limit: $2,900 to $3,600
    facts: { Rating: 4.9 out of 5, Jobs completed: 127 }
    worth:
      launch: $170 to $240
      support: -$45 to -$25
      revisions: -$160 to -$80
      publicity: { study: $300 to $500 }
    brief:
      headline: You are quoting for a website.
      situation: You promised four weeks to get this conversation, and then a bigger client extended their project. To keep both promises you would have to hire a subcontractor and work weekends.
      knowledge: |
        Each further week saves you {worth.launch}. Your sites rarely break and you monitor them anyway, so a month of support costs you just {worth.support}. Each round of revisions costs you {worth.revisions}.

        You offer confidentiality because clients tend to expect it, but your portfolio has no fashion in it. A published case study would be worth {worth.publicity.study}.
      alternative: Other work would leave you as well off as {limit} on the quoted terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. Have something to offer when you ask for time.
      arguments:
        - I’ve finished 127 jobs, with a rating of 4.9.
        - It’s built for your shop, with no monthly platform fee.
        - It will be fast on phones, where your customers are.
        - Payments are the part that you can’t afford to get wrong.
        - You deal with me directly, and not an account manager.
        - You’ll own all of the code.
      answers:
        - {
            keywords: [includ, scope, pages],
            says: 'It covers five pages, the catalog, the cart and payments.',
          }
        - {
            keywords: [matter, important, priorit, care about],
            says: Room in the schedule matters most to me.,
          }
