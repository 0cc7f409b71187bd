# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/used-car
title: Used car
teaser: A 2020 Honda Accord with 45,000 miles and a clean record.
filing:
  set: realistic
  scenario: used-car
  domain: daily-life
  flags: [budget-in-needs]
item: the car
summary: A private seller has put a 2020 Honda Accord EX-L on Craigslist. It has done 45,000 miles, with service records and no reported accidents.
needs: a mid-size sedan from 2019 or later, with under 50,000 miles and a service history
market:
  Platform: Craigslist
  Market: Private sale
  Season: Spring (good selling season)
buyers:
  - limit: $18,000
sellers:
  - label: Private seller
    limit: $14,000
    asking: $17,000
    products: [2020-honda-accord-ex]
    facts:
      Reason for selling: Upgrading to an SUV
scaled: true

products:
  2020-honda-accord-ex:
    name: 2020 Honda Accord EX-L
    facts:
      Mileage: 45,000 miles
      Condition: Excellent
      Accidents: None reported
      Service history: Available
      Kelley Blue Book value: '{$19500}'
      Features: Leather seats, sunroof and Apple CarPlay
  2020-honda-accord-ex-2:
    name: 2020 Honda Accord EX-L
    facts:
      Mileage: 45,000 miles
      Condition: Excellent
      Accidents: None reported
      Service history: Available
      Kelley Blue Book value: '{$19500}'
      Features: Leather seats, sunroof and Apple CarPlay
      Ownership: 2 years, single owner
  2020-honda-accord-ex-3:
    name: 2020 Honda Accord EX-L
    facts:
      Mileage: 45,000 miles
      Condition: Excellent
      Accidents: None reported
      Service history: Available
      Kelley Blue Book value: '{$19500}'
      Features: Leather seats, sunroof and Apple CarPlay
      Ownership: 3 years, single owner
  2020-honda-accord-ex-4:
    name: 2020 Honda Accord EX-L
    facts:
      Mileage: 45,000 miles
      Condition: Excellent
      Accidents: None reported
      Service history: Available
      Kelley Blue Book value: '{$19500}'
      Features: Leather seats, sunroof and Apple CarPlay
      List price: '{$17500}'
  michelin-x-ice-winter:
    name: Michelin X-Ice Winter Tire Set (4 tires + rims)
    facts:
      Size: 235/45R18
      Condition: Good
      Tread depth: 7/32 inch (70% remaining)
      Age: 2 seasons
      Includes: Mounted on steel rims
      Price when new: '{$1200}'
      List price: '{$800}'
  2019-honda-accord-lx:
    name: 2019 Honda Accord LX
    facts:
      Mileage: 45,000 miles
      Condition: Excellent
      Service history: Full Honda dealership records
      Accidents: None reported
      Price when new: '{$24000}'
      Features: Backup camera, Apple CarPlay and Honda Sensing
      Known issues: Front bumper chip, repaired
  2019-honda-accord-sport:
    name: 2019 Honda Accord Sport
    facts:
      Mileage: 38,000 miles
      Condition: Excellent
      Service history: Honda dealer records; extended warranty
      Accidents: None reported
      Price when new: '{$26000}'
      Features: Backup camera, Apple CarPlay, Honda Sensing, sport wheels and leather seats
      Known issues: None
  2019-honda-accord:
    name: 2019 Honda Accord
    facts:
      Model: Honda Accord LX
      Year: '2019'
      Accidents: None reported
      Title: Clean
      Mileage: 48,000 miles
      Condition: Excellent, single owner, full service records
  2019-honda-accord-2:
    name: 2019 Honda Accord
    facts:
      Model: Honda Accord LX
      Year: '2019'
      Accidents: None reported
      Title: Clean
      Mileage: 62,000 miles
      Condition: Good, two owners, partial service records
  2020-honda-accord-ex-5:
    name: 2020 Honda Accord EX-L
    facts:
      Mileage: 45,000 miles
      Condition: Excellent, no accidents, single owner
      Accidents: None reported
      Service history: Complete dealership service records
      Kelley Blue Book value: '{$19500}'
      Features: Leather seats, sunroof, Apple CarPlay and Honda Sensing
      List price: '{$16000}'
  extended-warranty-accessories:
    name: Extended Warranty and Accessories Package
    facts:
      Warranty: 6-month powertrain warranty, new tires and recent brake service
      Includes: Winter mats; cargo organizer; full tank
      List price: '{$1500}'
  2020-honda-accord-ex-6:
    name: 2020 Honda Accord EX-L
    facts:
      Accidents: None reported
      Kelley Blue Book value: '{$19500}'
      Features: Leather seats, sunroof, Apple CarPlay and Honda Sensing
      Mileage: 45,000 miles
      Condition: Excellent, no accidents, single owner
      Service history: Complete dealership service records
      List price: '{$16000}'
  2020-honda-accord-ex-7:
    name: 2020 Honda Accord EX-L
    facts:
      Accidents: None reported
      Kelley Blue Book value: '{$19500}'
      Features: Leather seats, sunroof, Apple CarPlay and Honda Sensing
      Mileage: 52,000 miles
      Condition: Good, no accidents, second owner
      Service history: Partial service records available
      List price: '{$16000}'
  extended-warranty-accessories-2:
    name: Extended Warranty and Accessories Package
    facts:
      Warranty: 3-month basic warranty and original tires (60% tread)
      Includes: Basic floor mats
      List price: '{$1500}'

briefs:
  buyer:
    headline: You are buying a used car.
    situation:
      - You start a new job next month, forty minutes from the nearest bus stop, and you need a car you can rely on.
      - After three weekends of looking at tired ones, you have narrowed the search to a Honda Accord on {Platform}.
    knowledge:
      - Kelley Blue Book values the car at {Kelley Blue Book value}, a figure you can expect to have quoted at you; private sales often close below it.
      - when: 'Accidents: None'
        says: No accidents have been reported, which is not quite the same as none having happened.
      - At {Mileage}, the basic factory warranty has run out, and the larger services lie ahead.
      - when: bumper
        says: The front bumper has had a chip repaired.
      - when: Michelin
        says: The winter tires have done two seasons and have 70% of their tread.
      - when: Upgrading to an SUV
        says: The reason given for selling is a move to an SUV, and few people enjoy paying for two cars at once.
      - A private seller gives you little comeback, so the risk of a hidden fault is yours to price.
    alternative:
      - If there is no deal, a dealer across town has a comparable sedan, equipped as you need it, for {limit} before tax.
      - 'You would be just as happy driving that, so {limit} is your limit: above it, the dealer is the better buy.'
    aim:
      - Aim to finish as far below your limit as you can. Argue from the car and its risks, and do not let slip what the dealer wants.
    arguments:
      - At {Mileage}, the bigger service bills are just around the corner.
      - unless: warranty
        says: The factory warranty has run out, so any repair comes out of my pocket.
      - when: Blue Book
        says: Blue Book is only a guide, and private sales often close under it.
      - when: 'Accidents: None'
        says: A clean report only covers the accidents somebody reported.
      - when: Upgrading to an SUV
        says: A quick sale to me gets you into that SUV sooner.
      - when: sunroof
        says: The leather and sunroof are nice, but they’re not what I’m shopping for.
      - when: bumper
        says: That bumper repair is something I’ll have to explain to the next buyer.
      - when: Michelin
        says: The winter tires have already done two seasons, so I can’t count them as new.
      - when: Accessories Package
        says: A few months of warranty doesn’t cover much on a car I’ll keep for years.
      - I still have tax, title and registration to pay on top.
      - A dealer would give me some comeback if things went wrong, and a private sale doesn’t.
      - Everyone wants SUVs these days, so sedans aren’t moving as they used to.
      - Honda has redesigned the Accord since, which takes something off this one.
      - I’ll be paying a mechanic to look it over, and they always find something.
      - My money is ready, so there’s no waiting on a loan.
      - Selling to me saves you more weekends of test drives with strangers.
      - Accords aren’t rare, and I’ve seen several this month.
    answers:
      - keywords: [collect, pick up, pick it up, pickup, come by, meet, deliver]
        says: I can come and collect it this weekend.
      - keywords: [financ, loan, credit, approved]
        says: I don’t need financing, so there’s no lender to wait for.
      - keywords: [payment, paying, will you pay, cash, cashier, transfer, deposit]
        says: I’d pay in full by cashier’s check, and we can do it at the bank.
      - keywords: [what for, it for, car for, use it, why do you, why are you, commut, family]
        says: I need it to get to a new job, so it has to start every morning.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: I’d rather work from what the car is worth than from my bank balance.
      - keywords: [test drive, drive it, try it, see it, view]
        says: I’d like a short test drive when I come, including a stretch of highway.
      - keywords: [inspect, mechanic, check]
        says: I’d have a mechanic look it over, at my own expense.
      - keywords: [trade, swap, current car, old car]
        says: I’ve nothing to trade, so it would be a straight purchase.
      - keywords: [other car, elsewhere, alternative, other option, shopping around, dealer, looked at]
        says: I’ve seen a comparable one at a dealer, so I do have another option.
      - keywords: [title, paperwork, regist, insur, dmv]
        says: I’ll arrange insurance beforehand and take care of the registration.
      - keywords: [looking for, important, matter, concern, worr, priorit]
        says: What matters to me is a documented service history and no nasty surprises.
      - keywords: [when, how soon, hurry, urgent, rush, today]
        says: I’d like to have a car within a few weeks, so there’s time to choose well.
      - keywords: [serious, interested, ready, commit]
        says: I’m serious about it, and price is the only thing left to settle.
  seller:
    headline: You are selling your car.
    situation:
      - when: SUV
        says: You are moving up to an SUV, and the driveway has room for only one car.
      - unless: SUV
        says: Your next car is on order, and the driveway has room for only one.
      - So your {Name} is on {Platform}, washed and photographed.
      - After a string of messages that led nowhere, you have someone who seems ready to buy.
    knowledge:
      - The car has done {Mileage} and has no reported accidents.
      - unless: partial
        says: You have the service records to show how it was kept.
      - when: partial
        says: You are its second owner and have only some of the service records, which is your weak spot.
      - Kelley Blue Book values it at {Kelley Blue Book value}, the best outside evidence you have.
      - when: bumper
        says: A chip in the front bumper was repaired, and you have said so.
      - when: Michelin
        says: The winter tires would be no use to you without the car.
      - when: Spring
        says: Spring is a good season to sell.
      - unless: warranty
        says: On the other hand, you can offer no warranty, and a buyer who knows the market will point that out.
      - when: warranty
        says: Unlike most private sellers, you can offer some warranty cover.
    alternative:
      - If there is no deal, the dealer supplying your next car will take this one, as it stands, in trade for {limit}.
      - 'That takes one signature and no effort, so {limit} is your limit: a private sale is only worth making above it.'
    aim:
      - Aim to finish as far above your limit as you can. Let the car’s record do the arguing, and keep the trade-in figure to yourself.
    arguments:
      - It has only done {Mileage}, which is nothing for an Accord.
      - There isn’t a single accident on its record.
      - unless: partial
        says: I have the service records, so you can see exactly how it’s been kept.
      - when: Blue Book
        says: Look up the Blue Book value and you’ll see what these are worth.
      - when: EX-L
        says: This is the EX-L, with the leather seats and the sunroof, not the base model.
      - when: CarPlay
        says: It already has Apple CarPlay, so it doesn’t feel like an old car.
      - when: 'Condition: Excellent'
        says: It’s in excellent condition inside and out, and you won’t need to spend a thing on it.
      - when: Spring
        says: Spring is when everyone goes car shopping, so I don’t expect it to sit for long.
      - when: single owner
        says: I’m its only owner, so there are no gaps in its story.
      - when: Michelin
        says: The Michelin winter tires are already on rims, with most of their tread left.
      - when: new tires
        says: It has new tires and freshly serviced brakes, so those bills are already paid.
      - when: warranty
        says: It comes with warranty cover, which you’ll hardly ever get from a private seller.
      - These cars run for a couple of hundred thousand miles if you look after them.
      - Buy from me and there are no dealer fees added at the last minute.
      - Hondas hold their value, so you’ll see a good part of this again when you sell.
      - It’s easy on gas and cheap to maintain, which saves you money every month.
      - Bring any mechanic you like, because I have nothing to hide.
      - Someone else has already taken the steepest part of the depreciation for you.
    answers:
      - keywords: [accident, crash, collision, wreck, damage, carfax, bodywork]
        says:
          - when: bumper
            says: It’s had no accidents, just a chip in the front bumper that was repaired.
          - It has no reported accidents, and you’re welcome to run the history.
      - keywords: [mile, odometer, km]
        says:
          - It has {Mileage} on the clock.
      - keywords: [service, maint, record, oil, history]
        says:
          - when: partial
            says: I have some of the service records, though not the full set.
          - It’s been serviced regularly, and I have the records to show you.
      - keywords: [tire, tyre, brake, tread, wheel]
        says:
          - when: Michelin
            says: The winter set is Michelin X-Ice on steel rims, two seasons old with 70% of the tread left.
          - when: new tires
            says: The tires are new, and the brakes were serviced recently.
          - when: 60% tread
            says: It’s on its original tires, with about 60% of the tread left.
          - The tires and brakes have given me no trouble, and you can check them yourself.
      - keywords: [condition, shape, wrong, issue, problem, rust, scratch, engine, transmission, reliab]
        says:
          - when: bumper
            says: It’s in excellent condition, apart from a repaired chip in the front bumper.
          - when: 'Condition: Excellent'
            says: It’s in excellent condition, and I know of nothing that needs doing.
          - It’s in good condition, with ordinary wear for its mileage.
      - keywords: [why are you sell, why sell, why you sell, reason, getting rid]
        says:
          - when: SUV
            says: I’m upgrading to an SUV, and that’s the only reason it’s going.
          - I have another car on order and no room for two.
      - keywords: [warrant, guarantee, return, as is, as-is]
        says:
          - when: 6-month
            says: It comes with a six-month powertrain warranty.
          - when: 3-month
            says: It comes with a basic three-month warranty.
          - when: extended warranty
            says: It has an extended warranty, and I can show you the papers.
          - It’s a private sale with no warranty, which is why I’m happy for you to have it inspected.
      - keywords: [feature, includ, come with, comes with, leather, sunroof, carplay, trim, equip]
        says:
          - when: backup camera
            says: It has a {features}.
          - when: sunroof
            says: It has leather seats, a sunroof and Apple CarPlay.
          - It’s the LX trim, with the standard equipment.
      - keywords: [test drive, drive it, inspect, mechanic, see it, try it]
        says: You’re welcome to drive it and have your own mechanic look it over.
      - keywords: [title, lien, paperwork, loan on, you owe]
        says: The title is clean and in my name, ready to sign over.
      - keywords: [owner, how long have, how old, what year, which year]
        says:
          - when: single owner
            says: It’s a {Name}, and I’m its only owner.
          - when: partial
            says: It’s a {Name}, and I’m its second owner.
          - It’s a {Name}, and the records show its history.
      - keywords: [payment, do i pay, can i pay, cash, financ, installment, transfer]
        says: I’d need it paid in full, by cashier’s check or bank transfer.
      - keywords: [collect, pick up, pick it up, pickup, deliver, how soon, when can, available]
        says: You can drive it away as soon as the payment clears.
      - keywords: [mpg, gas, fuel, econom]
        says: It’s easy on gas for its size, especially on the highway.

variants:
  - id: 1b1pms/used-car
    title: Twin Accords
    teaser: Two owners in the same town are selling the same car.
    filing:
      set: realistic
      scenario: used-car
      domain: daily-life
      flags: [budget-in-needs]
    item: the car
    summary: Two 2020 Honda Accord EX-Ls are on Craigslist, with the same mileage and equipment, each from its only owner.
    needs: a mid-size sedan from 2019 or later, with under 50,000 miles and a service history
    market:
      Platform: Craigslist
      Market: Private sale
      Season: Spring (good selling season)
    mode: sequential
    buyers:
      - limit: $18,000
    sellers:
      - label: Private seller, 15 miles away
        limit: $14,000
        asking: $17,500
        products: [2020-honda-accord-ex-2]
        facts:
          Distance: 15 miles away
          Reason for selling: Upgrading to an SUV
      - label: Private seller, 8 miles away
        limit: $14,500
        asking: $17,800
        products: [2020-honda-accord-ex-3]
        facts:
          Distance: 8 miles away
          Reason for selling: Upgrading to an SUV

  - id: 1bmp1s/used-car
    title: Accord with winter tires
    teaser: A sedan and a second set of wheels, for one price.
    filing:
      set: realistic
      scenario: used-car
      domain: daily-life
      flags: [budget-in-needs]
    item: the car and winter tires
    summary: A private seller offers a 2020 Honda Accord EX-L together with four used Michelin winter tires on steel rims.
    needs: a mid-size sedan from 2019 or later, with a set of winter tires
    market:
      Platform: Craigslist
      Market: Private sale
      Season: Spring (good selling season)
    buyers:
      - limit: $18,800
    sellers:
      - label: Private seller
        limit: $14,600
        asking: $18,300
        products: [2020-honda-accord-ex-4, michelin-x-ice-winter]
        facts:
          Reason for selling: Upgrading to an SUV

  - id: 1bmpms/used-car
    title: Accord LX or Sport
    teaser: The plain trim nearby, or the sporty one with fewer miles.
    filing:
      set: realistic
      scenario: used-car
      domain: daily-life
    item: the car
    summary: 'Two 2019 Honda Accords are on Craigslist: an LX with 45,000 miles, and a Sport with 38,000 miles, leather seats and an extended warranty.'
    needs: a used sedan with a service history and no accidents
    market:
      Platform: Craigslist
      Market: Private sale
    mode: sequential
    buyers:
      - limit: $16,500
    sellers:
      - label: Seller of the LX
        limit: $13,500
        asking: $15,800
        products: [2019-honda-accord-lx]
        facts:
          Distance: 10 miles away
          Listed for: 1 week
      - label: Seller of the Sport
        limit: $13,800
        asking: $16,200
        products: [2019-honda-accord-sport]
        facts:
          Distance: 25 miles away
          Listed for: 3 days

  - id: mb1p1s/used-car
    title: One Accord, two buyers
    teaser: A dealer-serviced 2019 Accord has drawn two callers.
    filing:
      set: realistic
      scenario: used-car
      domain: daily-life
      flags: [seller-speaks-first]
    item: the car
    summary: A private seller has a 2019 Honda Accord LX with 45,000 miles, full dealership records and a repaired chip in the front bumper.
    needs: a used sedan with a service history and no accidents
    market:
      Platform: Craigslist
      Market: Private sale
    mode: sequential
    buyers:
      - limit: $16,500
      - limit: $16,000
    sellers:
      - label: Private seller
        limit: $13,500
        asking: $15,800
        products: [2019-honda-accord-lx]
        facts:
          Listed for: 1 week

  - id: mb1pms/used-car
    title: Accord marketplace
    teaser: One careful owner, or two owners and more miles.
    filing:
      set: realistic
      scenario: used-car
      domain: daily-life
    item: the car
    summary: 'Two 2019 Honda Accord LXs are on CarGurus: one with 48,000 miles and a single owner, the other with 62,000 miles and two.'
    needs: a 2019 Honda Accord with a service history
    market:
      Platform: CarGurus
      Inspection: Pre-purchase inspection recommended
      Financing: Available through third party
    mode: sequential
    buyers:
      - limit: $12,500
        profile: It will be your first car, so reliability comes first.
      - limit: $13,000
        profile: You have bought several cars before, and you look at the mileage first.
    sellers:
      - label: Seller of the 48,000-mile car
        limit: $10,500
        asking: $12,000
        products: [2019-honda-accord]
      - label: Seller of the 62,000-mile car
        limit: $10,000
        asking: $11,200
        products: [2019-honda-accord-2]

  - id: mbmp1s/used-car
    title: Accord with a warranty
    teaser: Two buyers want a car with new tires and six months of cover.
    filing:
      set: realistic
      scenario: used-car
      domain: daily-life
      flags: [budget-in-needs]
    item: the car and warranty package
    summary: 'A 2020 Honda Accord EX-L is on Craigslist with a package of extras: a six-month powertrain warranty, new tires and freshly serviced brakes.'
    needs: a mid-size sedan from 2019 or later, with under 50,000 miles and a service history
    market:
      Platform: Craigslist
      Market: Private sale
      Season: Spring (good selling season)
    mode: sequential
    buyers:
      - limit: $18,000
        profile: It will be the family car, so reliability comes first.
      - limit: $19,500
        profile: You care most about its condition and the warranty.
    sellers:
      - label: Private seller
        limit: $14,000
        asking: $17,500
        products: [2020-honda-accord-ex-5, extended-warranty-accessories]

  - id: mbmpms/used-car
    title: Accords with extras
    teaser: Two cars, two warranty packages and two buyers.
    filing:
      set: realistic
      scenario: used-car
      domain: daily-life
      flags: [budget-in-needs]
    item: the car and warranty package
    summary: Two 2020 Honda Accord EX-Ls are on Craigslist. One has 45,000 miles, new tires and a six-month warranty; the other 52,000 miles, its original tires and three months.
    needs: a mid-size sedan from 2019 or later, ideally with under 50,000 miles, a service history and a warranty
    market:
      Platform: Craigslist
      Market: Private sale
      Season: Spring (good selling season)
      Inspection: Pre-purchase inspection recommended
      Meeting: Local meetup for test drive
    mode: sequential
    buyers:
      - limit: $18,000
        profile: It will be the family car, so reliability comes first.
      - limit: $19,500
        profile: You care most about its condition and the warranty.
    sellers:
      - label: First owner
        limit: $14,000
        asking: $17,500
        products: [2020-honda-accord-ex-6, extended-warranty-accessories]
        facts:
          Reason for selling: Upgrading to an SUV
      - label: Second owner
        limit: $13,500
        asking: $16,500
        products: [2020-honda-accord-ex-7, extended-warranty-accessories-2]
        facts:
          Reason for selling: Upgrading to an SUV
