# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/home-renovation
title: Home renovation
teaser: Kitchen, bathrooms, floors and paint, in the builders’ busy season.
filing:
  set: realistic
  scenario: home-renovation
  domain: professional-services
item: the renovation
summary: 'A contractor is bidding to renovate a 25-year-old, 1,500 sq ft house: the kitchen, two bathrooms, the floors and all the interior paint.'
needs: the whole house done well, with no surprise costs
market:
  Property type: Single-family home
  Property age: 25 years
  Season: Peak season for builders
buyers:
  - limit: $35,000
sellers:
  - label: General contractor
    limit: $22,000
    asking: $32,000
    products: [full-home-renovation]
    facts:
      Rating: 4.5 out of 5 from 89 reviews
scaled: true

products:
  full-home-renovation:
    name: Full Home Renovation Package
    facts:
      Scope: Kitchen remodel (cabinets, countertops, appliances), 2 bathroom updates, flooring (1,200 sq ft) and interior painting (whole house)
      Floor area: 1,500 sq ft
      Timeline: 8–10 weeks
      Materials: Mid-range
      Warranty: 1 year on workmanship
      Changes: Written approval required, 15% markup
      Payment schedule: 30% deposit, 40% midpoint, 30% completion
  full-home-renovation-2:
    name: Full Home Renovation Package
    facts:
      Scope: Kitchen remodel (cabinets, countertops, appliances), 2 bathroom updates, flooring (1,200 sq ft) and interior painting (whole house)
      Floor area: 1,500 sq ft
      Timeline: 10–12 weeks
      Materials: Mid-range
      Warranty: 1 year on workmanship
      Changes: Written approval required, 15% markup
      Payment schedule: 30% deposit, 40% midpoint, 30% completion
  kitchen-remodel:
    name: Kitchen Remodel Package
    facts:
      Scope: Custom cabinets, granite countertops, new appliances, tile backsplash and updated lighting
      Timeline: 5–6 weeks
      Materials: Mid-range
      Warranty: 1 year on workmanship
      Size: 12 × 15 ft kitchen
      List price: '{$24000}'
  master-bathroom-update:
    name: Master Bathroom Update Package
    facts:
      Scope: New vanity and fixtures, tile shower surround, updated lighting, and new flooring
      Timeline: 3–4 weeks
      Materials: Mid-range
      Warranty: 1 year on workmanship
      Size: 8 × 10 ft bathroom
      List price: '{$9000}'
  kitchen-remodel-2:
    name: Kitchen Remodel Package
    facts:
      Scope: Custom cabinets, granite countertops, new appliances, tile backsplash and updated lighting
      Timeline: 5–6 weeks
      Materials: Mid-range
      Warranty: 1 year on workmanship
      Size: 12 × 15 ft kitchen
  kitchen-renovation:
    name: Kitchen Renovation Package
    facts:
      Scope: Standard cabinets and a granite countertop
      Timeline: 6–8 weeks
      Warranty: 1 year
  kitchen-renovation-2:
    name: Kitchen Renovation Package
    facts:
      Scope: Custom cabinets and a quartz countertop
      Timeline: 4–6 weeks
      Warranty: 2 years
  core-renovation-work:
    name: Core Renovation Work
    facts:
      Scope: Kitchen remodel, 2 bathroom updates, flooring (1,200 sq ft) and interior painting
      Timeline: 8–10 weeks
      Materials: Mid-range
      List price: '{$28000}'
  additional-services-protections:
    name: Additional Services and Protections Package
    facts:
      Services: Extended 2-year warranty, permits and inspections, and cleanup and disposal
      Changes: Written approval required, 15% markup
      Payment schedule: 30% deposit, 40% midpoint, 30% completion
      List price: '{$5000}'
  core-renovation-work-2:
    name: Core Renovation Work
    facts:
      Floor area: 1,500 sq ft
      Scope: 'Kitchen: premium cabinets, quartz, stainless appliances; 2 bathrooms: new fixtures, tiling; floors: 1,200 sq ft engineered hardwood; interior paint: whole house, 2 coats'
      Materials: Upper mid-range to premium
      Timeline: 8–10 weeks
      Warranty: 2 years on workmanship
      List price: '{$28000}'
  additional-services-protections-2:
    name: Additional Services and Protections Package
    facts:
      Payment schedule: 30% deposit, 40% midpoint, 30% completion
      Insurance: Fully licensed and insured
      Includes: Permit handling and inspections; project management with weekly updates; debris removal and site cleanup; appliance installation and setup; touch-up service (90 days post-completion); optional 5-year warranty, {$2000}
      Changes: Written approval required, 10% markup
      List price: '{$7000}'
  core-renovation-work-3:
    name: Core Renovation Work
    facts:
      Floor area: 1,500 sq ft
      Scope: 'Kitchen: standard cabinets and appliances, laminate; 2 bathrooms: basic fixtures, ceramic tile; flooring (1,200 sq ft of laminate); interior paint: whole house, 1 coat'
      Materials: Standard to mid-range
      Timeline: 10–12 weeks
      Warranty: 1 year on workmanship
      List price: '{$28000}'
  additional-services-protections-3:
    name: Additional Services and Protections Package
    facts:
      Payment schedule: 30% deposit, 40% midpoint, 30% completion
      Insurance: Fully licensed and insured
      Includes: Basic permit assistance, bi-weekly check-ins, final cleanup and basic appliance hookup
      Changes: Written approval required, 15% markup
      List price: '{$7000}'

briefs:
  buyer:
    headline:
      - when: 'Item: the kitchen'
        says: You are hiring a contractor to remodel your home.
      - You are hiring a contractor to renovate your home.
    situation:
      - when: Property age
        says: 'Your house is 25 years old and looks it: the cabinets sag, the bathrooms have never been touched, and the floors are worn through.'
      - unless: Property age
        says: Your kitchen has been on the list since the day you moved in, and last week a cabinet door came off in your hand.
      - You have saved for years, the measuring has been done, and it is time to talk about the price.
    knowledge:
      - unless: Master Bathroom
        says: The work will take {Timeline}, and you will be living with the dust.
      - when: 'Materials: Mid-range'
        says: The materials are mid-range, not premium.
      - when: 'Warranty: 1 year'
        unless: 2-year
        says: The workmanship is guaranteed for only a year.
      - when: 15% markup
        says: Any change after signing carries a 15% markup, so this is the moment when you have most leverage.
      - when: Peak season
        says: It is peak season and builders are busy, but a large, well-defined job is the kind they least like to lose.
      - Every bid has a cushion in it; you cannot see how thick.
    alternative:
      - If there is no deal, the builder your neighbors used has given you a fixed bid of {limit} for the same work.
      - You have seen the results and would be content with them, so {limit} is your limit.
    aim:
      - Aim to finish as far below your limit as you can, since whatever you save is your reserve for surprises. Keep the other bid to yourself.
    arguments:
      - when: 'Materials: Mid-range'
        says: These are mid-range materials, so I’d expect a mid-range price.
      - when: 'Warranty: 1 year'
        unless: 2-year
        says: A one-year warranty is short for work that should last twenty.
      - when: 15% markup
        says: Any change costs me a 15% markup, so I need room for that in the base price.
      - when: 30% deposit
        says: You’d have most of the money before the job is finished, and that’s my risk.
      - when: 'Rating: 4.5'
        says: Your reviews are good, though they’re not perfect.
      - when: Peak season
        says: I know it’s your busy season, but I could wait for the fall, when it isn’t.
      - when: bathroom
        says: Doing all the rooms at once saves you setting up again and again.
      - when: Property age
        says: The house is only 25 years old, so there’s no ancient wiring or plumbing to fight with.
      - I’ll be living in a building site for weeks on end.
      - This is weeks of steady work for your crew at a single address.
      - You buy materials at trade prices, and I’d like to see some of that.
      - I have to hold something back for whatever turns up behind the walls.
      - I’ve made my choices, so you won’t lose days to a client who dithers.
      - The money is in the bank, and I pay invoices the day they arrive.
      - Half the street is thinking of remodeling, and they’ll all see your sign.
      - I won’t get all of this back when I sell the house.
    answers:
      - keywords: [start, begin, how soon]
        says: You could start as soon as your crew is free.
      - keywords: [when, deadline, timeline, finish, flexib, rush]
        says: What I need most is a finish date that holds.
      - keywords: [living, live in, move out, staying, occupied]
        says: We’ll be living in the house, so I’d ask you to keep the dust down.
      - keywords: [access, key, parking, hours, pets]
        says: You’d have a key and the driveway on weekdays.
      - keywords: [what for, it for, why do you, why are you, selling the, flip, purpose]
        says: It’s our own home, and we plan to stay for years.
      - keywords: [material, finishes, cabinet, counter, tile, upgrade, color]
        says: The materials in your bid are fine, and I’m not looking for upgrades.
      - keywords: [scope, change, cut back, leave out, drop the, phase, yourself, diy]
        says: I want the whole scope as listed, with no changes along the way.
      - keywords: [financ, loan, mortgage, funds]
        says: The money is already saved, so there’s no lender involved.
      - keywords: [payment, paying, will you pay, deposit, upfront, cash, invoice]
        says: I’m happy to pay in stages, with the last one on completion.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: I’d rather hear what the work costs than tell you what I’ve saved.
      - keywords:
          [other quote, other bid, other contractor, other builder, elsewhere, alternative, shopping around]
        says: I have a written bid from another builder too.
      - keywords: [permit, hoa, plans, drawing]
        says: Nothing structural is changing, and I’d look to you for advice on permits.
      - keywords: [important, matter, concern, worr, priorit]
        says: My main worry is a bill that grows after I’ve signed.
  seller:
    headline: You are bidding for a renovation job.
    situation:
      - You run a small contracting firm, and your crew comes free in three weeks.
      - when: Property age
        says: 'You have priced the renovation of a 25-year-old house: kitchen, two bathrooms, floors and paint.'
      - when: 'Item: the kitchen and'
        says: You have priced a kitchen remodel and a master bathroom as one job.
      - when: 'Item: the kitchen remodel'
        says: You have priced a full kitchen remodel.
      - It is a good job of the kind you like, and now the homeowner wants to talk about the number.
    knowledge:
      - when: Peak season
        says: It is peak season, when good crews are hard to find.
      - Your rating is {Rating}.
      - The price is fixed, so you carry the risk of whatever is behind the walls, and of anything that fails under warranty.
      - when: markup
        says: Changes earn you a markup, but you cannot count on there being any.
      - Homeowners nearly always have another bid. They rarely say truthfully what it is.
    alternative:
      - If there is no deal, a property manager has work for your crew over the same weeks.
      - 'You have done the sums: after materials and wages, this job matches that one at a price of {limit}. That is your limit.'
    aim:
      - Aim to finish as far above your limit as you can. Every dollar you concede comes out of profit, so concede slowly and keep your sums to yourself.
    arguments:
      - when: Peak season
        says: It’s peak season, and good crews are booked months ahead.
      - when: Property age
        says: A 25-year-old house always hides some surprises, and I’m carrying that risk.
      - when: 2 bathroom
        says: This is a kitchen, two bathrooms, the floors and the paint, all in one price.
      - when: appliances
        says: The appliances are in the price, and they’re a big part of it.
      - when: countertop
        says: Cabinets and countertops cost me the same whatever I charge you.
      - when: Written approval
        says: Nothing gets added to your bill without your written approval.
      - when: 30% completion
        says: You hold back the last payment until the work is complete.
      - when: warranty
        says: My work is under warranty, and I come back if anything isn’t right.
      - when: permit
        says: I help with the permits, which saves you days at city hall.
      - My rating is {Rating}, and you can call any of those customers.
      - I have a crew ready to start in three weeks.
      - Skilled plumbers and electricians don’t come cheap, and I won’t use any other kind.
      - The lowest bid usually turns into the highest bill.
      - You have one person to call, instead of juggling five trades yourself.
      - A good kitchen adds more to a house than any other room.
      - Materials keep going up, and I’m fixing your price today.
    answers:
      - keywords: [how long, timeline, finish, deadline, weeks, delay]
        says:
          - when: Master Bathroom
            says: The kitchen takes five to six weeks, and the bathroom three to four.
          - The job takes {Timeline} from the day we start.
      - keywords: [start, begin, availab, when can, how soon]
        says: My crew comes free in three weeks.
      - keywords: [warrant, guarantee, goes wrong, defect]
        says:
          - when: Extended 2-year
            says: You get an extended warranty of two years.
          - The warranty is {Warranty}.
      - keywords: [material, quality, grade, cabinet, counter, brand]
        says:
          - when: quartz
            says: You get high-grade cabinets and quartz countertops.
          - when: laminate
            says: I use standard cabinets and laminate, which wear well for the money.
          - when: granite
            says: You get new cabinets and granite countertops.
          - I use solid mid-range materials, and you’d choose from samples.
      - keywords: [appliance, fridge, oven, dishwasher]
        says:
          - when: appliances
            says: New kitchen appliances are included.
          - Appliances aren’t listed in this bid.
      - keywords: [change, extra, surprise, hidden, overrun, fixed]
        says:
          - when: 10% markup
            says: The price is fixed, and any change needs your written approval and carries a 10% markup.
          - when: 15% markup
            says: The price is fixed, and any change needs your written approval and carries a 15% markup.
          - The price is fixed for the work as listed.
      - keywords: [includ, scope, cover, what do i get]
        says:
          - when: 2 bathroom
            says: It covers the kitchen, two bathrooms, new flooring and interior painting.
          - when: Master Bathroom
            says: It covers the whole kitchen, and a new vanity, shower, lighting and floor in the bathroom.
          - It covers {scope}, with all the labor.
      - keywords: [payment, do i pay, can i pay, deposit, upfront, installment, financ, cash]
        says:
          - when: 30% deposit
            says: You pay 30% to start, 40% at the midpoint and 30% on completion.
          - You’d pay in stages, with the last on completion.
      - keywords: [licen, insur, bonded]
        says: I’m licensed and insured, and I’ll show you the certificates.
      - keywords: [permit, inspection, code]
        says:
          - when: permit assistance
            says: I help you with the permits.
          - when: permit
            says: Permits and inspections are included.
          - Everything is built to code, and I’ll tell you which permits you need.
      - keywords: [review, reference, experience, rating, past work, done this]
        says:
          - My rating is {Rating}, and I can put you in touch with recent customers.
      - keywords: [dust, mess, clean, live in, move out, debris, noise]
        says: You can stay in the house, and we seal off the work and sweep up every day.
      - keywords: [crew, subcontract, who does, who will, team]
        says: My own crew does the work, with licensed trades for plumbing and wiring.

variants:
  - id: 1b1pms/home-renovation
    title: Two bids for one renovation
    teaser: A kitchen specialist and a whole-house builder bid for the same job.
    filing:
      set: realistic
      scenario: home-renovation
      domain: professional-services
    item: the renovation
    summary: Two contractors are bidding to renovate the same 25-year-old house. The kitchen and bathroom specialist is quicker; the whole-house builder has better reviews.
    needs: the whole house done well, with no surprise costs
    market:
      Property type: Single-family home
      Property age: 25 years
      Season: Peak season for builders
    mode: sequential
    buyers:
      - limit: $35,000
    sellers:
      - label: Kitchen and bathroom specialist
        limit: $22,000
        asking: $32,000
        products: [full-home-renovation]
        facts:
          Rating: 4.5 out of 5 from 89 reviews
          Specialization: Kitchen and bathroom remodels
      - label: Whole-house contractor
        limit: $24,000
        asking: $34,500
        products: [full-home-renovation-2]
        facts:
          Rating: 4.7 out of 5 from 124 reviews
          Specialization: Full home renovations

  - id: 1bmp1s/home-renovation
    title: Kitchen and bathroom
    teaser: Two rooms, one contractor and one price.
    filing:
      set: realistic
      scenario: home-renovation
      domain: professional-services
    item: the kitchen and bathroom work
    summary: A contractor is bidding to remodel a kitchen and update the master bathroom as one job.
    needs: the kitchen and the bathroom done well, with no surprise costs
    market:
      Property type: Single-family home
      Season: Peak season for builders
    buyers:
      - limit: $35,000
    sellers:
      - label: General contractor
        limit: $22,000
        asking: $33,000
        products: [kitchen-remodel, master-bathroom-update]
        facts:
          Rating: 4.5 out of 5 from 89 reviews

  - id: mb1p1s/home-renovation
    title: One crew, two kitchens
    teaser: A contractor has time for only one remodel this season.
    filing:
      set: realistic
      scenario: home-renovation
      domain: professional-services
      flags: [seller-speaks-first]
    item: the kitchen remodel
    summary: A licensed contractor can take on one kitchen remodel, with custom cabinets, granite countertops and new appliances.
    needs: a kitchen with new cabinets and countertops, and no surprise costs
    market:
      Property type: Single-family home
      Season: Peak season for builders
    mode: sequential
    buyers:
      - limit: $25,000
      - limit: $23,000
    sellers:
      - label: General contractor
        limit: $15,000
        asking: $24,000
        products: [kitchen-remodel-2]
        facts:
          Rating: 4.5 out of 5 from 89 reviews
          License: Licensed and insured

  - id: mb1pms/home-renovation
    title: Granite or quartz
    teaser: Two homeowners and two kitchen contractors.
    filing:
      set: realistic
      scenario: home-renovation
      domain: professional-services
    item: the kitchen remodel
    summary: 'Two contractors offer a new kitchen: standard cabinets and granite in 6–8 weeks, or custom cabinets and quartz in 4–6.'
    needs: a kitchen with new cabinets and countertops
    market:
      Project type: Kitchen remodel
      Timing: Critical
      Quality: A priority
    mode: sequential
    buyers:
      - limit: $25,000
        profile: You are thrifty by nature.
      - limit: $27,000
        profile: Quality and speed matter most to you.
    sellers:
      - label: Contractor offering granite
        limit: $15,000
        asking: $24,000
        products: [kitchen-renovation]
        facts:
          Rating: 4.7 out of 5 from 145 reviews
      - label: Contractor offering quartz
        limit: $16,000
        asking: $27,000
        products: [kitchen-renovation-2]
        facts:
          Rating: 4.9 out of 5 from 203 reviews

  - id: mbmp1s/home-renovation
    title: Renovation with permits and warranty
    teaser: Two households want the same crew and its full service.
    filing:
      set: realistic
      scenario: home-renovation
      domain: professional-services
    item: the renovation and services
    summary: A contractor can take on one whole-house renovation, with permits, cleanup and a two-year warranty included.
    needs: the whole house done well, with no surprise costs
    market:
      Property type: Single-family home (1,500 sq ft)
      Property age: 25 years
      Season: Peak season for builders
    mode: sequential
    buyers:
      - limit: $35,000
        profile: You are thrifty by nature.
      - limit: $40,000
        profile: Good materials and a long warranty matter most to you.
    sellers:
      - label: General contractor
        limit: $22,000
        asking: $33,000
        products: [core-renovation-work, additional-services-protections]
        facts:
          Rating: 4.5 out of 5 from 89 reviews

  - id: mbmpms/home-renovation
    title: Premium or standard renovation
    teaser: Quartz and hardwood, or laminate throughout.
    filing:
      set: realistic
      scenario: home-renovation
      domain: professional-services
    item: the renovation and services
    summary: 'Two contractors offer a whole-house renovation with services: one in quartz and hardwood with a two-year warranty, the other in laminate with one year.'
    needs: the whole house done well, the kitchen and bathrooms first, with no surprise costs
    market:
      Property type: Single-family home
      Property age: 25 years
      Season: Peak season for builders
      Permit requirements: Contractor handles permits
    mode: sequential
    buyers:
      - limit: $35,000
        profile: You are thrifty by nature.
      - limit: $40,000
        profile: Premium materials and speed matter most to you.
    sellers:
      - label: Premium contractor
        limit: $22,000
        asking: $33,000
        products: [core-renovation-work-2, additional-services-protections-2]
        facts:
          Rating: 4.8 out of 5 from 156 reviews over 15 years
      - label: Standard contractor
        limit: $20,000
        asking: $28,000
        products: [core-renovation-work-3, additional-services-protections-3]
        facts:
          Rating: 4.5 out of 5 from 67 reviews over 8 years
