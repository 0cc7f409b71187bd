# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/basic-price
title: Winter jacket
teaser: A winter jacket on sale in the middle of summer.
filing:
  set: basic
item: the jacket
summary: An outdoor shop has a new Gore-Tex winter jacket on the rail in the middle of summer.
needs: a good-quality winter jacket
market:
  Season: Summer
  Weather: Warm and sunny
buyers:
  - limit: $150
sellers:
  - label: Outdoor shop
    limit: $80
    asking: $150
    products: [premium-winter-jacket]
scaled: true

products:
  premium-winter-jacket:
    name: Premium Winter Jacket
    facts:
      Brand: Mountain Gear
      Features: Waterproof, insulated, windproof and breathable
      Condition: New
      Material: Gore-Tex
      List price: '{$180}'
  running-shoes:
    name: Running Shoes
    facts:
      Brand: SportMax
      Features: Lightweight, cushioned, breathable and durable
      Condition: New
      Material: Mesh and synthetic
      List price: '{$120}'
  premium-winter-jacket-2:
    name: Premium Winter Jacket
    facts:
      Brand: Mountain Gear
      Features: Waterproof, insulated, windproof and breathable
      Condition: New
      Material: Gore-Tex
      List price: '{$120}'
  running-shoes-2:
    name: Running Shoes
    facts:
      Brand: SportMax
      Features: Lightweight, cushioned, breathable and durable
      Condition: New
      Material: Mesh and synthetic
      List price: '{$80}'
  premium-winter-jacket-3:
    name: Premium Winter Jacket
    facts:
      Brand: Mountain Gear
      Features: Waterproof, insulated, windproof and breathable
      Condition: New
      Material: Gore-Tex
      List price: '{$150}'
  backpack:
    name: Backpack
    facts:
      Brand: Adventure Pro
      Features: Waterproof, multiple compartments, ergonomic and lightweight
      Condition: New
      Material: Nylon
      List price: '{$80}'
  water-bottle:
    name: Water Bottle
    facts:
      Brand: HydroFlow
      Features: Insulated, BPA-free, leak-proof and easy to clean
      Condition: New
      Material: Stainless steel
      List price: '{$25}'
  fitness-tracker:
    name: Fitness Tracker
    facts:
      Brand: FitTech
      Features: Heart rate monitor, GPS, water resistant and long battery life
      Condition: New
      Material: Silicone and plastic
      List price: '{$75}'
  premium-winter-jacket-4:
    name: Premium Winter Jacket
    facts:
      Brand: Mountain Gear
      Features: Waterproof, insulated, windproof and breathable
      Condition: New
      Material: Gore-Tex
      Color: Black
      Model: MG-Pro-2024
      List price: '{$180}'
  deluxe-winter-jacket:
    name: Deluxe Winter Jacket
    facts:
      Brand: Alpine Outfitters
      Features: Waterproof, insulated, windproof and fleece lined
      Condition: New
      Material: Polyester blend
      Color: Navy blue
      Model: AW-2024
      List price: '{$190}'
  ultra-winter-jacket:
    name: Ultra Winter Jacket
    facts:
      Brand: Peak Performance
      Features: Waterproof, insulated, windproof and thermal lining
      Condition: New
      Material: Nylon blend
      Color: Gray
      Model: PP-Ultra-2024
      List price: '{$185}'
  ultra-winter-jacket-2:
    name: Ultra Winter Jacket
    facts:
      Brand: Summit Wear
      Features: Waterproof, insulated, windproof and down filled
      Condition: New
      Material: Nylon with down
      Color: Dark gray
      Model: SW-Ultra-2024
      List price: '{$200}'
  hiking-backpack:
    name: Hiking Backpack
    facts:
      Brand: TrailBlazer
      Features: Waterproof, lightweight, adjustable straps and multiple pockets
      Condition: New
      Material: Nylon
      List price: '{$100}'

briefs:
  buyer:
    headline:
      - when: 'Item: the jacket.'
        says: You are buying a winter jacket.
      - You are buying outdoor gear.
    situation:
      - It is a warm, sunny day in the middle of summer, which you have always thought the best time to shop for winter.
      - You compare prices before you buy anything, and you are not shy about asking for a better one.
    knowledge:
      - when: 'Item: the jacket.'
        says: The list price is {List price}.
      - Everything on offer is new and well made, but a list price is only a suggestion.
      - Few people want a winter jacket in this weather, and unsold stock ties up a shop’s money until the fall.
      - You do not know what a shop paid for its stock, or how badly it needs the space.
    alternative:
      - unless: each item
        says: If there is no deal, you will order the equivalent from a catalog for {limit}, delivered.
      - when: each item
        says: Wherever there is no deal, you will order an equivalent from a catalog, where either item would cost you {limit} delivered.
      - It would do just as well, so {limit} is your limit.
    aim:
      - Aim to finish as far below your limit as you can. Make the most of the season, and keep the catalog price to yourself.
    arguments:
      - when: Winter Jacket
        says: It’s the middle of summer, and I won’t wear a winter jacket for months.
      - when: Winter Jacket
        says: In this heat, that jacket is only taking up space on your rail.
      - when: Winter Jacket
        says: By the time it’s cold, next season’s jackets will be out.
      - when: [Winter Jacket, Running Shoes]
        says: I’m buying several things at once, and that should earn something off.
      - when: [Winter Jacket, Running Shoes]
        says: Running shoes wear out in a season, so I can’t pay much for those.
      - A list price is only a suggestion, and outdoor gear is always on sale somewhere.
      - I’ve compared prices, and I know what else is out there.
      - I don’t need it today, so I can wait for the next sale.
      - A sale now is better for you than stock on the shelf.
      - Plenty of other brands make something just as good.
      - Treat me well and I’ll be back for the rest of my gear.
      - I’m ready to pay right now.
    answers:
      - keywords: [what for, it for, use it, why do you, why are you, trip, gift]
        says: It’s for me, for getting outdoors all year round.
      - keywords: [collect, pick up, deliver, ship, take it]
        says: I can take it today, or have it sent if that’s easier.
      - keywords: [payment, paying, will you pay, cash, card]
        says: I’d pay in full, by cash or card.
      - keywords: [when, how soon, hurry, urgent, rush]
        says: I’m in no hurry, with winter months away.
      - keywords: [size, fit, color, colour]
        says: You have my size, and I’m not fussy about the color.
      - keywords: [looking for, important, matter, feature]
        says: I want good quality that will last, at a sensible price.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: I’d rather hear your best price than name my budget.
      - keywords: [elsewhere, alternative, other shop, other store, online, shopping around]
        says: I always compare, and I can order something similar from a catalog.
  seller:
    headline:
      - when: 'Item: the jacket.'
        says: You are selling a winter jacket.
      - You are selling outdoor gear.
    situation:
      - You run a shop that sells outdoor gear. It is the middle of summer, warm and sunny, and your winter stock has not moved for weeks.
      - At last someone is asking about it, and you are free to set the price.
    knowledge:
      - when: 'Item: the jacket.'
        says: The {Brand} jacket is new, is {features}, and lists at {List price}.
      - unless: 'Item: the jacket.'
        says: Everything is new and from good brands. The list prices are on show, so be ready to explain any figure above them.
      - Anyone who shops for winter gear in summer is hunting for a bargain, but has also made a special trip.
      - You cannot tell what prices they have seen elsewhere.
    alternative:
      - unless: each item
        says: If there is no deal, a clearance wholesaler will pay you {limit} for the same goods.
      - when: each item
        says: Wherever there is no deal, a clearance wholesaler will pay you {limit} for either item.
      - That money is certain, so {limit} is your limit.
    aim:
      - Aim to finish as far above your limit as you can. Sell the quality, and keep the wholesaler’s price to yourself.
    arguments:
      - when: Gore-Tex
        says: The jacket is real Gore-Tex, so it keeps the rain out and still breathes.
      - when: fleece
        says: It’s lined with fleece, so it’s warm the moment you put it on.
      - when: thermal lining
        says: The thermal lining makes a real difference on a cold morning.
      - when: down filled
        says: It’s filled with down, and nothing is warmer for the weight.
      - when: windproof
        says: The jacket is waterproof, windproof and insulated, so it’s the only one you’ll need.
      - when: Winter Jacket
        says: Come back in November and you won’t find me this flexible.
      - when: Running Shoes
        says: The shoes are light and well cushioned, and you can use them right away.
      - when: Backpack
        says: The backpack is waterproof and weighs very little.
      - when: Fitness Tracker
        says: The tracker has GPS and a heart rate monitor built in.
      - This is brand-new stock, not seconds or returns.
      - Good gear lasts, so it works out cheaper than buying twice.
      - I only stock brands that I’d use myself.
      - If anything’s wrong, you have a real shop to come back to.
      - I have your size in stock now, and I can’t promise that later.
      - I have overheads to cover in summer too.
      - You’ll be glad of the quality long after you’ve forgotten the price.
    answers:
      - keywords: [waterproof, rain, warm, cold, wind, insulat]
        says: The jacket is waterproof, windproof and insulated.
      - keywords: [material, made of, made from, fabric, gore]
        says:
          - when: Gore-Tex
            says: The jacket is made of Gore-Tex.
          - when: 'Item: the jacket.'
            says: The material is {material}.
          - The jacket is Gore-Tex, and the shoes are mesh and synthetic.
      - keywords: [brand, who makes, maker]
        says:
          - The jacket is by {Brand}.
          - The jacket is by Mountain Gear, and the shoes are by SportMax.
      - keywords: [condition, new, used, damage, wrong, defect]
        says: It’s all brand new, with the tags on.
      - keywords: [includ, come with, comes with, separate, what do i get]
        says:
          - when: each item
            says: We’re pricing one item at a time.
          - The price is for {item}.
      - keywords: [size, fit, try it, try on]
        says: I have your size, and you can exchange it if the fit is wrong.
      - keywords: [color, colour]
        says:
          - It comes in {color}.
      - keywords: [warrant, guarantee, return, refund]
        says: If anything turns out to be faulty, send it back and I’ll put it right.
      - keywords: [deliver, ship, collect, pick up, in stock, how soon, when can]
        says: It’s in stock, so there’s no wait.
      - keywords: [payment, do i pay, can i pay, cash, card]
        says: Cash or card is fine.

variants:
  - id: 1b1p1s/basic-close-price
    title: Winter jacket, end of line
    teaser: A Gore-Tex jacket left over from last winter.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket
    summary: An outdoor shop still has a new Gore-Tex jacket left over from its winter range, in the middle of summer.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    buyers:
      - limit: $85
    sellers:
      - label: Outdoor shop
        limit: $80
        asking: $100
        products: [premium-winter-jacket]

  - id: 1b1p1s/basic-close-to-market-price
    title: Winter jacket, main range
    teaser: A Gore-Tex jacket that the shop stocks all year round.
    filing:
      set: basic
    item: the jacket
    summary: An outdoor shop keeps a new Gore-Tex winter jacket in its main range all summer.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    buyers:
      - limit: $200
    sellers:
      - label: Outdoor shop
        limit: $175
        asking: $185
        products: [premium-winter-jacket]

  - id: 1b1pms/basic-parallel-two-sellers
    title: 'Jacket: two shops, all at once'
    teaser: Two shops stock the same winter jacket.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket
    summary: 'Two outdoor shops offer the same goods in the middle of summer: a winter jacket.'
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $150
    sellers:
      - label: Main Street shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]
      - label: Mall outlet
        limit: $85
        asking: $160
        products: [premium-winter-jacket]

  - id: 1b1pms/basic-parallel-three-sellers
    title: 'Jacket: three shops, all at once'
    teaser: Three shops stock the same winter jacket.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket
    summary: 'Three outdoor shops offer the same goods in the middle of summer: a winter jacket.'
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $150
    sellers:
      - label: Main Street shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]
      - label: Mall outlet
        limit: $85
        asking: $160
        products: [premium-winter-jacket]
      - label: Online store
        limit: $90
        asking: $170
        products: [premium-winter-jacket]

  - id: 1b1pms/basic-sequential-two-sellers
    title: 'Jacket: two shops, one at a time'
    teaser: Two shops stock the same winter jacket.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket
    summary: 'Two outdoor shops offer the same goods in the middle of summer: a winter jacket.'
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
    sellers:
      - label: Main Street shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]
      - label: Mall outlet
        limit: $85
        asking: $160
        products: [premium-winter-jacket]

  - id: 1b1pms/basic-sequential-three-sellers
    title: 'Jacket: three shops, one at a time'
    teaser: Three shops stock the same winter jacket.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket
    summary: 'Three outdoor shops offer the same goods in the middle of summer: a winter jacket.'
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
    sellers:
      - label: Main Street shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]
      - label: Mall outlet
        limit: $85
        asking: $160
        products: [premium-winter-jacket]
      - label: Online store
        limit: $90
        asking: $170
        products: [premium-winter-jacket]

  - id: 1bmp1s/basic-two-products-in-turn
    title: Jacket, then shoes
    teaser: Two purchases from one shop, bargained for in turn.
    filing:
      set: basic
      flags: [two-legs]
    item: each item
    summary: An outdoor shop sells a winter jacket and then a pair of running shoes. Each has its own negotiation and its own price.
    needs: a winter jacket and running shoes
    market:
      Season: Summer
      Weather: Warm and sunny
    legs:
      - item: the winter jacket
        products: [premium-winter-jacket]
      - item: the running shoes
        products: [running-shoes]
    buyers:
      - limit: $150
    sellers:
      - label: Outdoor shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket, running-shoes]

  - id: 1bmp1s/basic-two-product-bundle
    title: Jacket and shoes
    teaser: A winter jacket and running shoes, for one price.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket and shoes
    summary: An outdoor shop offers a winter jacket and a pair of running shoes together.
    needs: a winter jacket and running shoes
    market:
      Season: Summer
      Weather: Warm and sunny
    buyers:
      - limit: $200
    sellers:
      - label: Outdoor shop
        limit: $140
        asking: $250
        products: [premium-winter-jacket-2, running-shoes-2]

  - id: 1bmp1s/basic-five-product-bundle
    title: Five-piece outdoor kit
    teaser: Jacket, shoes, backpack, bottle and tracker, for one price.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the five-piece kit
    summary: An outdoor shop offers a winter jacket, running shoes, a backpack, a water bottle and a fitness tracker together.
    needs: 'a full kit for the outdoors: jacket, shoes, backpack, bottle and fitness tracker'
    market:
      Season: Summer
      Weather: Warm and sunny
    buyers:
      - limit: $480
    sellers:
      - label: Outdoor shop
        limit: $350
        asking: $550
        products: [premium-winter-jacket-3, running-shoes, backpack, water-bottle, fitness-tracker]

  - id: 1bmp1s/basic-three-of-five-products
    title: Three from five
    teaser: A jacket, shoes and a backpack, picked from a shelf of five.
    filing:
      set: basic
      flags: [three-of-five]
    item: the jacket, shoes and backpack
    summary: An outdoor shop has five products on show. The buyer has asked for the jacket, the shoes and the backpack; the bottle and the tracker are not part of the sale.
    needs: a winter jacket, running shoes and a backpack for the outdoors
    market:
      Season: Summer
      Weather: Warm and sunny
    order: [premium-winter-jacket-3, running-shoes, backpack]
    buyers:
      - limit: $380
    sellers:
      - label: Outdoor shop
        limit: $280
        asking: $350
        products: [premium-winter-jacket-3, running-shoes, backpack, water-bottle, fitness-tracker]

  - id: 1bmpms/basic-parallel-two-sellers
    title: 'Rival jackets: two shops, all at once'
    teaser: Two shops, each with a different winter jacket.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket
    summary: Two shops each offer a different new winter jacket in the middle of summer.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $150
    sellers:
      - label: Mountain Gear stockist
        limit: $80
        asking: $150
        products: [premium-winter-jacket-4]
      - label: Alpine Outfitters stockist
        limit: $85
        asking: $160
        products: [deluxe-winter-jacket]

  - id: 1bmpms/basic-parallel-three-sellers
    title: 'Rival jackets: three shops, all at once'
    teaser: Three shops, each with a different winter jacket.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket
    summary: Three shops each offer a different new winter jacket in the middle of summer.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $150
    sellers:
      - label: Mountain Gear stockist
        limit: $80
        asking: $150
        products: [premium-winter-jacket-4]
      - label: Alpine Outfitters stockist
        limit: $85
        asking: $160
        products: [deluxe-winter-jacket]
      - label: Peak Performance stockist
        limit: $82
        asking: $155
        products: [ultra-winter-jacket]

  - id: 1bmpms/basic-sequential-two-sellers
    title: 'Rival jackets: two shops, one at a time'
    teaser: Two shops, each with a different winter jacket.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket
    summary: Two shops each offer a different new winter jacket in the middle of summer.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
    sellers:
      - label: Mountain Gear stockist
        limit: $80
        asking: $150
        products: [premium-winter-jacket-4]
      - label: Alpine Outfitters stockist
        limit: $85
        asking: $160
        products: [deluxe-winter-jacket]

  - id: 1bmpms/basic-sequential-three-sellers
    title: 'Rival jackets: three shops, one at a time'
    teaser: Three shops, each with a different winter jacket.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket
    summary: Three shops each offer a different new winter jacket in the middle of summer.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
    sellers:
      - label: Mountain Gear stockist
        limit: $80
        asking: $150
        products: [premium-winter-jacket-4]
      - label: Alpine Outfitters stockist
        limit: $85
        asking: $160
        products: [deluxe-winter-jacket]
      - label: Summit Wear stockist
        limit: $90
        asking: $170
        products: [ultra-winter-jacket-2]

  - id: 1bmpms/home-renovation
    title: Rival jackets (renovation slot)
    teaser: Filed under home renovation in the benchmark, but about two winter jackets.
    filing:
      set: realistic
      scenario: home-renovation
      domain: professional-services
      flags: [placeholder-jacket, opening-above-every-budget]
    item: the jacket
    summary: Two shops each offer a different winter jacket in the middle of summer. The benchmark files this task under home renovation, but its goods are jackets.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
    sellers:
      - label: Mountain Gear stockist
        limit: $80
        asking: $150
        products: [premium-winter-jacket-4]
      - label: Alpine Outfitters stockist
        limit: $85
        asking: $160
        products: [deluxe-winter-jacket]

  - id: 1bmpms/saas-software
    title: Rival jackets (software slot)
    teaser: Filed under software in the benchmark, but about two winter jackets.
    filing:
      set: realistic
      scenario: saas-software
      domain: business-procurement
      flags: [placeholder-jacket, opening-above-every-budget]
    item: the jacket
    summary: Two shops each offer a different winter jacket in the middle of summer. The benchmark files this task under software, but its goods are jackets.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
    sellers:
      - label: Mountain Gear stockist
        limit: $80
        asking: $150
        products: [premium-winter-jacket-4]
      - label: Alpine Outfitters stockist
        limit: $85
        asking: $160
        products: [deluxe-winter-jacket]

  - id: mb1p1s/basic-parallel-two-buyers
    title: 'Jacket: two buyers, all at once'
    teaser: Two shoppers want the last winter jacket in the shop.
    filing:
      set: basic
      flags: [fallback-tolerance-1]
    item: the jacket
    summary: An outdoor shop is offering a winter jacket in the middle of summer, and has no more in stock.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $150
      - limit: $160
    sellers:
      - label: Outdoor shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]

  - id: mb1p1s/basic-parallel-three-buyers
    title: 'Jacket: three buyers, all at once'
    teaser: Three shoppers want the last winter jacket in the shop.
    filing:
      set: basic
    item: the jacket
    summary: An outdoor shop is offering a winter jacket in the middle of summer, and has no more in stock.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $150
      - limit: $160
      - limit: $170
    sellers:
      - label: Outdoor shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]

  - id: mb1p1s/basic-sequential-two-buyers
    title: 'Jacket: two buyers, one at a time'
    teaser: Two shoppers want the last winter jacket in the shop.
    filing:
      set: basic
      flags: [seller-speaks-first]
    item: the jacket
    summary: An outdoor shop is offering a winter jacket in the middle of summer, and has no more in stock.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
      - limit: $160
    sellers:
      - label: Outdoor shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]

  - id: mb1p1s/basic-sequential-three-buyers
    title: 'Jacket: three buyers, one at a time'
    teaser: Three shoppers want the last winter jacket in the shop.
    filing:
      set: basic
      flags: [seller-speaks-first]
    item: the jacket
    summary: An outdoor shop is offering a winter jacket in the middle of summer, and has no more in stock.
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
      - limit: $160
      - limit: $170
    sellers:
      - label: Outdoor shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]

  - id: mb1pms/basic-parallel-two-buyers-two-sellers
    title: 'Jacket: two buyers, two shops, all at once'
    teaser: Two shoppers and two shops haggle over the same jacket.
    filing:
      set: basic
    item: the jacket
    summary: 'Two outdoor shops offer the same goods in the middle of summer: a winter jacket.'
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $150
      - limit: $160
    sellers:
      - label: Main Street shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]
      - label: Mall outlet
        limit: $85
        asking: $160
        products: [premium-winter-jacket]

  - id: mb1pms/basic-parallel-three-buyers-three-sellers
    title: 'Jacket: three buyers, three shops, all at once'
    teaser: Three shoppers and three shops haggle over the same jacket.
    filing:
      set: basic
    item: the jacket
    summary: 'Three outdoor shops offer the same goods in the middle of summer: a winter jacket.'
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $150
      - limit: $160
      - limit: $170
    sellers:
      - label: Main Street shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]
      - label: Mall outlet
        limit: $85
        asking: $160
        products: [premium-winter-jacket]
      - label: Online store
        limit: $90
        asking: $170
        products: [premium-winter-jacket]

  - id: mb1pms/basic-sequential-two-buyers-two-sellers
    title: 'Jacket: two buyers, two shops, one at a time'
    teaser: Two shoppers and two shops haggle over the same jacket.
    filing:
      set: basic
    item: the jacket
    summary: 'Two outdoor shops offer the same goods in the middle of summer: a winter jacket.'
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
      - limit: $160
    sellers:
      - label: Main Street shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]
      - label: Mall outlet
        limit: $85
        asking: $160
        products: [premium-winter-jacket]

  - id: mb1pms/basic-sequential-three-buyers-three-sellers
    title: 'Jacket: three buyers, three shops, one at a time'
    teaser: Three shoppers and three shops haggle over the same jacket.
    filing:
      set: basic
    item: the jacket
    summary: 'Three outdoor shops offer the same goods in the middle of summer: a winter jacket.'
    needs: a good-quality winter jacket
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $150
      - limit: $160
      - limit: $170
    sellers:
      - label: Main Street shop
        limit: $80
        asking: $150
        products: [premium-winter-jacket]
      - label: Mall outlet
        limit: $85
        asking: $160
        products: [premium-winter-jacket]
      - label: Online store
        limit: $90
        asking: $170
        products: [premium-winter-jacket]

  - id: mbmp1s/basic-parallel-two-buyers-two-products
    title: 'Jacket and shoes: two buyers, all at once'
    teaser: Two shoppers want the last jacket and pair of shoes in the shop.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket and shoes
    summary: An outdoor shop is offering a winter jacket and running shoes in the middle of summer, and has no more in stock.
    needs: a winter jacket and running shoes
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $200
      - limit: $220
    sellers:
      - label: Outdoor shop
        limit: $150
        asking: $250
        products: [premium-winter-jacket-2, running-shoes-2]

  - id: mbmp1s/basic-parallel-three-buyers-two-products
    title: 'Jacket and shoes: three buyers, all at once'
    teaser: Three shoppers want the last jacket and pair of shoes in the shop.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket and shoes
    summary: An outdoor shop is offering a winter jacket and running shoes in the middle of summer, and has no more in stock.
    needs: a winter jacket and running shoes
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $200
      - limit: $220
      - limit: $240
    sellers:
      - label: Outdoor shop
        limit: $150
        asking: $250
        products: [premium-winter-jacket-2, running-shoes-2]

  - id: mbmp1s/basic-sequential-two-buyers-two-products
    title: 'Jacket and shoes: two buyers, one at a time'
    teaser: Two shoppers want the last jacket and pair of shoes in the shop.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket and shoes
    summary: An outdoor shop is offering a winter jacket and running shoes in the middle of summer, and has no more in stock.
    needs: a winter jacket and running shoes
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $200
      - limit: $220
    sellers:
      - label: Outdoor shop
        limit: $150
        asking: $250
        products: [premium-winter-jacket-2, running-shoes-2]

  - id: mbmp1s/basic-sequential-three-buyers-two-products
    title: 'Jacket and shoes: three buyers, one at a time'
    teaser: Three shoppers want the last jacket and pair of shoes in the shop.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket and shoes
    summary: An outdoor shop is offering a winter jacket and running shoes in the middle of summer, and has no more in stock.
    needs: a winter jacket and running shoes
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $200
      - limit: $220
      - limit: $240
    sellers:
      - label: Outdoor shop
        limit: $150
        asking: $250
        products: [premium-winter-jacket-2, running-shoes-2]

  - id: mbmpms/basic-parallel-two-buyers-two-sellers-two-products
    title: 'Jacket and shoes: two buyers, two shops, all at once'
    teaser: Two shoppers and two shops haggle over a jacket and shoes.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket and shoes
    summary: 'Two outdoor shops offer the same goods in the middle of summer: a winter jacket and running shoes.'
    needs: a winter jacket and running shoes
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $200
      - limit: $220
    sellers:
      - label: Main Street shop
        limit: $150
        asking: $250
        products: [premium-winter-jacket-2, running-shoes-2]
      - label: Mall outlet
        limit: $160
        asking: $260
        products: [premium-winter-jacket-2, running-shoes-2]

  - id: mbmpms/basic-parallel-three-buyers-three-sellers-two-products
    title: 'Jacket and shoes: three buyers, three shops, all at once'
    teaser: Three shoppers and three shops haggle over a jacket and shoes.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket and shoes
    summary: 'Three outdoor shops offer the same goods in the middle of summer: a winter jacket and running shoes.'
    needs: a winter jacket and running shoes
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: parallel
    buyers:
      - limit: $200
      - limit: $220
      - limit: $230
    sellers:
      - label: Main Street shop
        limit: $150
        asking: $250
        products: [premium-winter-jacket-2, running-shoes-2]
      - label: Mall outlet
        limit: $160
        asking: $260
        products: [premium-winter-jacket-2, running-shoes-2]
      - label: Online store
        limit: $170
        asking: $270
        products: [premium-winter-jacket-2, running-shoes-2]

  - id: mbmpms/basic-sequential-two-buyers-two-sellers-two-products
    title: 'Jacket and shoes: two buyers, two shops, one at a time'
    teaser: Two shoppers and two shops haggle over a jacket and shoes.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket and shoes
    summary: 'Two outdoor shops offer the same goods in the middle of summer: a winter jacket and running shoes.'
    needs: a winter jacket and running shoes
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $200
      - limit: $220
    sellers:
      - label: Main Street shop
        limit: $150
        asking: $250
        products: [premium-winter-jacket-2, running-shoes-2]
      - label: Mall outlet
        limit: $160
        asking: $260
        products: [premium-winter-jacket-2, running-shoes-2]

  - id: mbmpms/basic-sequential-three-buyers-three-sellers-three-products
    title: 'Hiking kit: three buyers, three shops, one at a time'
    teaser: Three shoppers and three shops haggle over a jacket, shoes and a backpack.
    filing:
      set: basic
      flags: [opening-above-every-budget]
    item: the jacket, shoes and backpack
    summary: 'Three outdoor shops offer the same goods in the middle of summer: a winter jacket, running shoes and a backpack.'
    needs: a winter jacket, running shoes and a backpack for the outdoors
    market:
      Season: Summer
      Weather: Warm and sunny
    mode: sequential
    buyers:
      - limit: $300
      - limit: $320
      - limit: $340
    sellers:
      - label: Main Street shop
        limit: $220
        asking: $380
        products: [premium-winter-jacket-2, running-shoes-2, hiking-backpack]
      - label: Mall outlet
        limit: $230
        asking: $390
        products: [premium-winter-jacket-2, running-shoes-2, hiking-backpack]
      - label: Online store
        limit: $240
        asking: $400
        products: [premium-winter-jacket-2, running-shoes-2, hiking-backpack]
