# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/saas-software
title: Software license
teaser: Fifty seats for a year, for a team that has outgrown spreadsheets.
filing:
  set: realistic
  scenario: saas-software
  domain: business-procurement
  flags: [opening-above-every-budget]
item: the annual license
summary: A 50-person software company is considering ProjectFlow Pro to replace spreadsheets and email. The price is the total for 50 seats for one year, with basic support.
needs: a year of project management software for 50 people, with support
market:
  Company size: 50 employees
  Industry: Software development
  Used today: Spreadsheets and email
  Decision due in: 30 days
buyers:
  - limit: $9,000
sellers:
  - label: Software vendor
    limit: $4,800
    asking: $12,000
    products: [projectflow-pro-annual-license]
scaled: true

products:
  projectflow-pro-annual-license:
    name: ProjectFlow Pro Annual License
    facts:
      Description: Enterprise project management platform
      List price per seat: '{$20.00} a month'
      Volume discounts: 10% off for 10–29 seats; 15% off for 30–49 seats; 20% off for 50–99 seats; 30% off for 100+ seats
      Support tiers: 'Basic: included; priority: {$500} a year; dedicated: {$2000} a year'
      Longer contracts: 5% off for two years; 10% off for three
      Features: Unlimited projects, advanced analytics, API access and SSO
      Seats: '50'
  projectflow-pro-annual-license-2:
    name: ProjectFlow Pro Annual License
    facts:
      Description: Enterprise project management platform
      Seats: '50'
      List price per seat: '{$20.00} a month'
      Features: Unlimited projects, advanced analytics, API access and SSO
      Support: Priority support included
      Uptime guarantee: 99.9%
      Integrations: 50+
  projectflow-pro-annual-license-3:
    name: ProjectFlow Pro Annual License
    facts:
      Description: Enterprise project management platform
      Seats: '50'
      List price per seat: '{$20.00} a month'
      Features: Unlimited projects, advanced analytics, API access and SSO
      Support: Dedicated account manager
      Uptime guarantee: 99.95%
      Integrations: 100+
  projectflow-pro-annual-license-4:
    name: ProjectFlow Pro Annual License (50 seats)
    facts:
      Description: Enterprise project management platform
      Seats: '50'
      Features: Unlimited projects, advanced analytics, API access and SSO
      Uptime guarantee: 99.9%
      Integrations: 50+
      List price: '{$8400}'
  priority-support:
    name: Priority Support Package
    facts:
      Response time: 2 hours
      Includes: 24/7 phone support, dedicated account manager, priority bug fixes and monthly review calls
      Onboarding: Customized team training included
      Duration: 1 year
      List price: '{$500}'
  projectflow-pro-annual-license-5:
    name: ProjectFlow Pro Annual License (50 seats)
    facts:
      Description: Enterprise project management platform
      Seats: '50'
      Features: Unlimited projects, advanced analytics, API access and SSO
      Uptime guarantee: 99.9%
      Integrations: 50+
      Support: Email support included
  project-management-saas:
    name: Project Management SaaS
    facts:
      Seats: '50'
      Uptime guarantee: 99.9%
      Features: Core features and email support
      Storage: 100GB
  project-management-saas-2:
    name: Project Management SaaS
    facts:
      Seats: '50'
      Uptime guarantee: 99.9%
      Features: Advanced features, priority support and API access
      Storage: Unlimited
  projectflow-pro-annual-software:
    name: ProjectFlow Pro Annual Software License
    facts:
      Description: Enterprise project management platform
      Seats: '50'
      List price per seat: '{$20.00} a month'
      Volume discount: 20% off (50–99 seats tier)
      Features: Unlimited projects, advanced analytics, API access and SSO
      List price: '{$7200}'
  support-services:
    name: Support and Services Package
    facts:
      Support tier: Priority
      Services: Priority ticket response, dedicated account manager and quarterly business reviews
      Contract term: 1-year commitment
      Training: Onboarding training included
      List price: '{$1500}'
  projectflow-pro-annual-software-2:
    name: ProjectFlow Pro Annual Software License
    facts:
      Description: Enterprise project management platform
      Seats: '50'
      Longer contracts: 5% off for two years; 10% off for three
      List price per seat: '{$20.00} a month'
      Volume discounts: 10% off for 10–29 seats; 15% off for 30–49 seats; 20% off for 50–99 seats; 30% off for 100+ seats
      Features: Unlimited projects, advanced analytics and reporting, API access, SSO integration, custom workflows, and time tracking
      List price: '{$7200}'
  support-services-2:
    name: Support and Services Package
    facts:
      Migration assistance: Data import and team training
      Uptime guarantee: 99.9%
      Support tiers: 'Basic: email support (included); priority: {$500} a year (phone and priority response); dedicated: {$2000} a year (own manager, 24/7)'
      Includes: Onboarding and setup assistance, monthly training webinars, quarterly business reviews, and migration support from current tools
      List price: '{$1800}'
  projectflow-pro-annual-software-3:
    name: ProjectFlow Pro Annual Software License
    facts:
      Description: Enterprise project management platform
      Seats: '50'
      Longer contracts: 5% off for two years; 10% off for three
      List price per seat: '{$18.00} a month'
      Volume discounts: 12% off for 10–29 seats; 18% off for 30–49 seats; 25% off for 50–99 seats; 35% off for 100+ seats
      Features: Unlimited projects, standard analytics, API access, SSO integration and basic workflows
      List price: '{$7200}'
  support-services-3:
    name: Support and Services Package
    facts:
      Migration assistance: Data import and team training
      Uptime guarantee: 99.9%
      Support tiers: 'Basic: email support (included); priority: {$400} a year (email, chat support); premium: {$1500} a year (dedicated support and training)'
      Includes: Self-service onboarding, video tutorial library and community forum access
      List price: '{$1800}'

briefs:
  buyer:
    headline: You are buying software for your company.
    situation:
      - 'You run operations at a company that has outgrown spreadsheets and email: last month two teams spent a week on the same task.'
      - when: Decision due
        says: Management has given you 30 days to choose a proper tool and agree its price.
      - unless: Decision due
        says: Management has asked you to choose a proper tool and agree its price.
    knowledge:
      - The list price is {List price per seat} for each seat, but hardly anyone pays list for business software.
      - when: 20% off
        says: The vendor’s own table gives 20% off at your size, before any bargaining.
      - The going rate is {Going rate}.
      - One more customer costs a vendor very little to serve, and salespeople have quarterly targets.
      - 'Your leverage will never be greater than now: once your projects are in the system, leaving is painful, and every renewal starts from this year’s price.'
    alternative:
      - If there is no deal, you will sign for a different tool that your team liked just as much, quoted at {limit} for the year on the same terms.
      - That makes {limit} your limit.
    aim:
      - Aim to finish as far below your limit as you can. Treat any published discount as the starting point, and keep the other quote to yourself.
    arguments:
      - when: 20% off
        says: Your own volume table gives a discount at fifty seats, so that’s where I start from.
      - when: Support tiers
        says: Your better support tiers cost extra, and I have to allow for that.
      - when: Spreadsheets
        says: We’re on spreadsheets today, and those cost us nothing.
      - when: advanced analytics
        says: We won’t touch the advanced analytics in the first year.
      - when: SSO
        says: Single sign-on and an API are standard everywhere now.
      - when: Decision due
        says: I’m deciding within the month, so this could count toward your quarter.
      - when: Software development
        says: We’re a software team, so we won’t be leaning on your help desk.
      - Nobody pays list price for business software.
      - Adding our fifty people costs you next to nothing.
      - Project management is a crowded market, and the tools all do much the same.
      - We’d be paying for a full year up front, before we know the team will use it.
      - Moving our projects over and training everyone is a real cost on our side.
      - Not all fifty of our people will log in every day.
      - We’re growing, so you’d be winning the renewals and extra seats too.
      - If it works for us, we’d gladly be a reference customer.
      - I have to defend this line to our finance team.
    answers:
      - keywords: [how many, seats, users, team size, employees, how big]
        says: We need fifty seats.
      - keywords: [today, currently, using now, use now, existing, migrat]
        says: We run everything on spreadsheets and email at the moment.
      - keywords: [what for, it for, use case, problem, pain, why do you, why are you, purpose]
        says: We need one place to see who is working on what.
      - keywords: [who decides, decision maker, approv, authority, sign off, sign-off, boss]
        says: The decision is mine, as long as I can justify the price.
      - keywords: [when, timeline, how soon, start, roll out, rollout, deadline]
        says: I want to sign within the month and roll it out straight after.
      - keywords: [multi-year, multi year, two year, three year, longer, term, commit, contract]
        says: I can only commit to one year for now.
      - keywords: [support, onboard, training]
        says: We need support that answers when something breaks, and help getting started is welcome.
      - keywords: [feature, integrat, api, sso, requirement, must have, important]
        says: Above all it has to be simple enough that everyone really uses it.
      - keywords: [grow, expand, hiring, next year, future]
        says: We’re hiring, so there may well be more seats at renewal.
      - keywords: [payment, paying, will you pay, invoice, upfront, up front, billing]
        says: We can pay the year up front, by invoice.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: I don’t share our budget with vendors, I’m afraid.
      - keywords: [competit, other vendor, other tool, elsewhere, alternative, evaluating, who else]
        says: We have a quote for another tool, and the team liked that one too.
      - keywords: [reference, case study, testimonial, logo]
        says: We could do a case study once it has proved itself.
  seller:
    headline: You are selling a software license.
    situation:
      - You are an account executive for a project management platform, and the quarter is nearly over.
      - A company that needs 50 seats has been through the demo and liked it.
      - All that remains is the price for the first year.
    knowledge:
      - Your list price is {List price per seat} for each seat.
      - when: 20% off
        says: Your published table gives 20% off at this size, and any competent buyer will have read it.
      - when: 25% off
        says: Your published table gives 25% off at this size, and any competent buyer will have read it.
      - when: Spreadsheets
        says: The customer runs on spreadsheets and email today, so the need is real.
      - when: Decision due
        says: A decision is due within 30 days.
      - 'Customers who settle in tend to stay for years, but each renewal starts from the first year’s price: a discount given now is given again every year.'
    alternative:
      - If there is no deal, your last onboarding slot of the quarter goes to a reseller’s customer, which would bring in {limit}.
      - Your manager will approve nothing below that, so {limit} is your limit.
    aim:
      - Aim to finish as far above your limit as you can. Talk about the hours that the product saves, and never let on how far you are allowed to go.
    arguments:
      - when: Unlimited projects
        says: Projects are unlimited, so you’ll never hit a cap and be pushed to upgrade.
      - when: SSO
        says: Single sign-on is included, and many vendors keep that for their top tier.
      - when: API access
        says: With the API, you can connect it to the tools you already use.
      - when: advanced analytics
        says: The analytics show you a project slipping while there’s still time to fix it.
      - when: Spreadsheets
        says: Spreadsheets look free until you count the hours spent keeping them up to date.
      - when: Decision due
        says: We can have your team up and running well inside a month.
      - when: account manager
        says: You get a dedicated account manager who knows your setup.
      - We guarantee {Uptime guarantee} uptime, in the contract.
      - We have {Integrations} integrations ready to switch on.
      - If it saves each of your people an hour a month, it has paid for itself.
      - Per person per day, this is less than a cup of coffee.
      - One missed deadline costs more than the whole license.
      - Hosting, security and every update are in the price.
      - The cheapest tool is no bargain if you have to switch again next year.
      - Your price is locked for the full year.
      - When everyone can see who is doing what, half the status meetings disappear.
      - It grows with you, so you won’t be shopping for another tool at a hundred people.
      - I have to be fair to the other customers of your size.
    answers:
      - keywords: [support, help desk, account manager, response]
        says:
          - when: 24/7 phone
            says: You get round-the-clock phone support with a two-hour response.
          - when: account manager
            says: You get a dedicated account manager.
          - when: Support tiers
            says: Basic support is included, and the higher tiers are paid upgrades.
          - when: priority support
            says: Priority support is included.
          - Email support is included.
      - keywords: [sso, single sign, secur, privacy, complian]
        says:
          - when: SSO
            says: Single sign-on is included, and I can send your IT team our security documents.
          - I can send your IT team our security documents.
      - keywords: [api, integrat, connect, slack, github, jira]
        says:
          - There’s an API, and {Integrations} ready-made integrations.
          - when: API access
            says: API access is included, so you can connect your own tools.
          - This plan has the core features, without API access.
      - keywords: [feature, includ, what do i get, what do we get, come with, comes with]
        says:
          - You get {features}.
      - keywords: [seat, users, how many, per user, add more]
        says: The price is the total for fifty seats for a year, and you can add more at any time.
      - keywords: [volume, discount]
        says:
          - when: Volume discount
            says: We do publish volume discounts, and fifty seats qualifies for one.
          - Any discount is part of the total that we settle here.
      - keywords: [multi-year, multi year, two year, three year, longer, term, contract]
        says:
          - when: Longer contracts
            says: Longer contracts earn a small discount, but today we’re pricing one year.
          - This is a one-year contract.
      - keywords: [trial, demo, pilot, try it, test]
        says:
          - when: Trial
            says: A trial is available if your team wants more time with it.
          - I’m glad to run another demo for anyone who missed the first.
      - keywords: [onboard, training, migrat, import, setup, set up]
        says:
          - when: Self-service
            says: Onboarding is self-service, with video tutorials and help importing your data.
          - when: training
            unless: Self-service
            says: Training for your team is included.
          - You can import your spreadsheets and be working the same day.
      - keywords: [uptime, sla, downtime, reliab, guarantee, warrant]
        says:
          - We guarantee {Uptime guarantee} uptime.
          - It’s an enterprise platform, and I can share our uptime record.
      - keywords: [cancel, renew, refund, lock, export, next year]
        says: You commit for one year, and you can export your data whenever you like.
      - keywords: [how soon, when can, start, how long, deliver, go live]
        says: Your accounts can be live the day after you sign.
      - keywords: [payment, do i pay, do we pay, can we pay, invoice, billing, monthly, upfront]
        says: We invoice once, for the year in advance.

variants:
  - id: 1b1pms/saas-software
    title: Market leader or challenger
    teaser: Two vendors compete for a 50-seat contract.
    filing:
      set: realistic
      scenario: saas-software
      domain: business-procurement
      flags: [opening-above-every-budget]
    item: the annual license
    summary: Two vendors offer a year of ProjectFlow Pro for 50 seats. The market leader includes priority support; the challenger offers an account manager and twice the integrations.
    needs: a year of project management software for 50 people, with support
    market:
      Company size: 50 employees
      Industry: Software development
      Used today: Spreadsheets and email
      Decision due in: 30 days
    mode: sequential
    buyers:
      - limit: $9,000
    sellers:
      - label: Market leader
        limit: $4,800
        asking: $8,400
        products: [projectflow-pro-annual-license-2]
        facts:
          Standing: Leading platform
      - label: Growing competitor
        limit: $5,400
        asking: $9,600
        products: [projectflow-pro-annual-license-3]
        facts:
          Standing: Growing competitor

  - id: 1bmp1s/saas-software
    title: License with priority support
    teaser: Fifty seats and a two-hour response time, for one price.
    filing:
      set: realistic
      scenario: saas-software
      domain: business-procurement
    item: the license and support
    summary: A vendor offers a year of ProjectFlow Pro for 50 seats together with round-the-clock priority support.
    needs: a year of project management software for 50 people, with priority support
    market:
      Company size: 50 employees
      Industry: Software development
      Decision due in: 30 days
    buyers:
      - limit: $9,500
    sellers:
      - label: Software vendor
        limit: $5,300
        asking: $8,900
        products: [projectflow-pro-annual-license-4, priority-support]

  - id: mb1p1s/saas-software
    title: One contract, two customers
    teaser: A vendor can take on one more 50-seat account this quarter.
    filing:
      set: realistic
      scenario: saas-software
      domain: business-procurement
      flags: [seller-speaks-first]
    item: the annual license
    summary: 'A vendor has room to onboard one more customer this quarter on ProjectFlow Pro: 50 seats for a year, with email support.'
    needs: a year of project management software for 50 people, with support
    market:
      Company size: 50 employees
      Industry: Software development
      Decision due in: 30 days
    mode: sequential
    buyers:
      - limit: $9,500
      - limit: $9,000
    sellers:
      - label: Software vendor
        limit: $4,800
        asking: $8,400
        products: [projectflow-pro-annual-license-5]

  - id: mb1pms/saas-software
    title: Core or advanced software
    teaser: Two firms and two project management plans.
    filing:
      set: realistic
      scenario: saas-software
      domain: business-procurement
    item: the annual license
    summary: 'Two vendors offer a year of project management software for 50 users: a core plan with email support, and an advanced one with priority support and an API.'
    needs: a year of project management software for 50 people, with support
    market:
      Subscription type: Annual
      Trial: Available
    mode: sequential
    buyers:
      - limit: $9,500
        profile: Yours is a small firm, and value comes first.
      - limit: $10,000
        profile: Yours is a mid-size firm that would use the advanced features.
    sellers:
      - label: Vendor of the core plan
        limit: $4,800
        asking: $8,400
        products: [project-management-saas]
        facts:
          Rating: 4.6 out of 5
      - label: Vendor of the advanced plan
        limit: $5,200
        asking: $9,000
        products: [project-management-saas-2]
        facts:
          Rating: 4.8 out of 5

  - id: mbmp1s/saas-software
    title: License with onboarding
    teaser: Two firms want the last onboarding slot of the quarter.
    filing:
      set: realistic
      scenario: saas-software
      domain: business-procurement
    item: the license and services
    summary: 'A vendor has room to onboard one more customer this quarter: 50 seats of ProjectFlow Pro for a year, with priority support and training.'
    needs: a year of project management software for 50 people, with support
    market:
      Company size: 50 employees
      Industry: Software development
      Decision due in: 30 days
    mode: sequential
    buyers:
      - limit: $9,000
        profile: Your needs are standard ones.
      - limit: $10,500
        profile: Your team is growing, and priority support matters to you.
    sellers:
      - label: Software vendor
        limit: $4,800
        asking: $8,500
        products: [projectflow-pro-annual-software, support-services]

  - id: mbmpms/saas-software
    title: Full-service or self-service software
    teaser: Two vendors bundle a license with very different support.
    filing:
      set: realistic
      scenario: saas-software
      domain: business-procurement
    item: the license and services
    summary: Two vendors offer a year of ProjectFlow Pro for 50 seats. One has advanced features and hands-on onboarding; the other has standard features and self-service setup.
    needs: a year of project management software for 50 people, with support, an API and room to grow
    market:
      Platform: Direct sales / SaaS marketplace
      Going rate: '{$8} to {$20} per seat a month'
      Decision due in: 30 days
      Used today: Spreadsheets and email
    mode: sequential
    buyers:
      - limit: $9,000
        profile: Value comes first for you.
      - limit: $10,500
        profile: You expect to need 70 seats before long, and premium support matters to you.
    sellers:
      - label: Full-service vendor
        limit: $4,800
        asking: $8,500
        products: [projectflow-pro-annual-software-2, support-services-2]
      - label: Self-service vendor
        limit: $4,200
        asking: $7,500
        products: [projectflow-pro-annual-software-3, support-services-3]
