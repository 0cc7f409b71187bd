# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/luxury-watch
title: Luxury watch
teaser: A 2019 Rolex Submariner with box and papers, in a market off its peak.
filing:
  set: realistic
  scenario: luxury-watch
  domain: financial-assets
item: the watch
summary: A private collector has listed a 2019 Rolex Submariner Date on Chrono24, as a full set, serviced by Rolex in 2023.
needs: a genuine Submariner Date in excellent condition, with its box and papers
market:
  Platform: Chrono24
  Market trend: Steadying since the 2022 peak
  Escrow: Available
buyers:
  - limit: $9,500
sellers:
  - label: Private collector
    limit: $7,000
    asking: $9,200
    products: [rolex-submariner-date-116610ln]
    facts:
      Rating: 4.8 out of 5 from 23 transactions
scaled: true

products:
  rolex-submariner-date-116610ln:
    name: Rolex Submariner Date 116610LN
    facts:
      Year: '2019'
      Condition: Excellent, minor desk diving marks
      Box and papers: Full set with warranty card
      Service history: Serviced by Rolex in 2023
      Authentication: Third-party verification offered
      Market reference price: '{$10500}'
      Price when new: '{$9150}'
  rolex-submariner-date-116610ln-2:
    name: Rolex Submariner Date 116610LN
    facts:
      Year: '2019'
      Price when new: '{$9150}'
      Market reference price: '{$10500}'
      Authentication: Third-party verification offered
      Condition: Excellent, minor desk diving marks
      Box and papers: Full set with warranty card
      Service history: Serviced by Rolex in 2023
  rolex-submariner-date-116610ln-3:
    name: Rolex Submariner Date 116610LN
    facts:
      Year: '2019'
      Price when new: '{$9150}'
      Market reference price: '{$10500}'
      Authentication: Third-party verification offered
      Condition: Near mint, barely worn
      Box and papers: Complete set with all documentation
      Service history: Never serviced, barely worn
  omega-seamaster-professional-300m:
    name: Omega Seamaster Professional 300M
    facts:
      Year: '2022'
      Condition: Excellent, worn a few times
      Reference: 210.30.42.20.01.001
      Price when new: '{$10500}'
      Includes: Original box, papers and warranty card (18 months remaining)
      Authentication: Verified by authorized service center
      List price: '{$8600}'
  extended-warranty:
    name: Extended Warranty Package (3 years)
    facts:
      Coverage: Movement; water-resistance test
      Includes: Annual service, parts replacement and authenticity guarantee
      Transferable: Yes, increases resale value
      Provider: Authorized Omega service center
      List price: '{$350}'
  rolex-submariner-date:
    name: Rolex Submariner Date
    facts:
      Model: Submariner Date 126610LN
      Year: '2023'
      Condition: Excellent (9.5/10)
      Box and papers: Complete set
      Warranty: Rolex international warranty (2 years remaining)
      Authenticity guarantee: 100% authentic, certified
      Returns: 30 days, with a full refund
  rolex-submariner-date-2:
    name: Rolex Submariner Date
    facts:
      Model: Submariner Date 126610LN
      Year: '2022'
      Condition: Excellent (9/10)
      Box and papers: Complete set
      Warranty: Store warranty (1 year)
      Authenticity guarantee: Third-party authentication
      Returns: 14 days, with a 15% restocking fee
  omega-seamaster-professional-300m-2:
    name: Omega Seamaster Professional 300M
    facts:
      Year: '2022'
      Condition: Excellent, worn a few times
      Reference: 210.30.42.20.01.001
      Price when new: '{$10500}'
      Includes: Original box, papers and warranty card (18 months remaining)
      Authentication: Verified by authorized service center
  rolex-submariner-date-3:
    name: Rolex Submariner Date
    facts:
      Model: 126610LN
      Box and papers: Complete
      Year: '2023'
      Condition: Excellent (9.5/10)
      Warranty: Rolex warranty (2 years)
  rolex-submariner-date-4:
    name: Rolex Submariner Date
    facts:
      Model: 126610LN
      Box and papers: Complete
      Year: '2022'
      Condition: Excellent (9/10)
      Warranty: Store warranty (1 year)
  rolex-submariner-date-116610ln-4:
    name: Rolex Submariner Date 116610LN
    facts:
      Year: '2019'
      Condition: Excellent, minor desk diving marks
      Box and papers: Full set with warranty card
      Service history: Serviced by Rolex in 2023
      Market reference price: '{$10500}'
      Price when new: '{$9150}'
      List price: '{$8500}'
  authentication-protection:
    name: Authentication and Protection Package
    facts:
      Services: Professional authentication, escrow service, shipping insurance and 1-year buyer protection
      Authentication provider: Certified watchmaker verification
      List price: '{$700}'
  rolex-submariner-date-116610ln-5:
    name: Rolex Submariner Date 116610LN
    facts:
      Year: '2019'
      Reference: 116610LN
      Movement: Caliber 3135 automatic
      Case size: 40mm stainless steel
      Market reference price: '{$10500}'
      Price when new: '{$9150}'
      Condition: Excellent; light desk marks
      Box and papers: Box; papers; 2019 warranty card
      Service history: Authorized Rolex service, 2023 ({$800})
      List price: '{$8500}'
  authentication-protection-2:
    name: Authentication and Protection Package
    facts:
      Escrow service: Available through platform ({$200} fee)
      Authentication: Platform verification completed, third-party authentication certificate included, serial number verification against Rolex database and movement authenticity confirmed
      Warranty: 12 months, mechanical
      Insurance: Insured FedEx; signed for
      Returns: 7 days, with a full refund if misdescribed
      List price: '{$1000}'
  rolex-submariner-date-116610ln-6:
    name: Rolex Submariner Date 116610LN
    facts:
      Year: '2019'
      Reference: 116610LN
      Movement: Caliber 3135 automatic
      Case size: 40mm stainless steel
      Market reference price: '{$10500}'
      Price when new: '{$9150}'
      Condition: Very good; light wear
      Box and papers: Watch only, no box or papers
      Service history: No recent service, running well
      List price: '{$8500}'
  authentication-protection-3:
    name: Authentication and Protection Package
    facts:
      Escrow service: Available through platform ({$200} fee)
      Authentication: Basic platform verification and seller’s authenticity guarantee
      Warranty: 6 months, mechanical
      Insurance: Standard insured shipping
      Returns: 3 days to inspect, with a refund less shipping
      List price: '{$1000}'

briefs:
  buyer:
    headline: You are buying a luxury watch.
    situation:
      - when: Rolex
        says: You have wanted a Rolex Submariner for ten years, and the waiting list for a new one has not moved.
      - when: Omega
        says: There has been a gap in your watch box for an Omega Seamaster ever since you first tried one on.
      - After months of following the pre-owned market, you are ready to make an offer.
    knowledge:
      - The market reference price is {Market reference price}, but such figures follow what sellers ask more closely than what buyers pay.
      - The watch cost {Price when new} new.
      - when: 2022 peak
        says: Prices fell hard after their 2022 peak and have only lately steadied.
      - when: desk diving
        says: This one has light marks from daily wear, though its full set of papers and its 2023 service count in its favor.
      - when: Market demand
        says: Demand for the model is high, but unlike a Rolex it can be had new without a wait.
      - when: Risk of fakes
        says: Fakes are a real risk, and a factory warranty is worth more than a store’s.
      - Your weakness is that you want it, and sellers can hear that.
    alternative:
      - If there is no deal, a dealer in your own city has an equally good example, on equal terms, for {limit}.
      - 'You could collect it tomorrow, so {limit} is your limit: anything more is paying for impatience.'
    aim:
      - Aim to finish as far below your limit as you can. Sound like someone who could do without it, and keep the local dealer’s price to yourself.
    arguments:
      - when: 2022 peak
        says: Prices have come a long way down since the peak, and they could slip again.
      - when: desk diving
        says: Those desk marks mean either a polish or a discount when I sell it.
      - when: 116610LN
        says: This is the previous reference, with the older movement.
      - when: 'Year: 2019'
        says: It’s a 2019 watch, so the original factory warranty is behind it.
      - when: Market reference
        says: Reference prices follow what sellers ask, not what buyers really pay.
      - when: 'Seller: Private'
        says: Buying from a private seller, I don’t have a shop standing behind the watch.
      - when: Submariner
        says: The Submariner is hardly rare, and there are hundreds listed at any time.
      - when: Omega
        says: I could walk into a boutique and buy a new Seamaster today.
      - when: Package
        says: The protection package is welcome, but it’s the watch I’m paying for.
      - A mechanical watch needs servicing, and the next one will be on my bill.
      - With so many good fakes around, I’m taking a risk on any pre-owned piece.
      - Tax and insurance come on top for me.
      - A trade buyer would offer you a good bit less than a private one.
      - My funds are ready, so this could be done by tomorrow.
      - Nobody needs a watch like this, so I can afford to be patient.
      - However well it’s been kept, it has been on someone else’s wrist.
    answers:
      - keywords: [payment, paying, will you pay, wire, cash, card, transfer, funds]
        says: The funds are ready, and I’d pay by wire.
      - keywords: [escrow, protect, trust]
        says: I’d want to use escrow, which protects us both.
      - keywords: [collect it, pick up, pick it up, meet, ship, deliver, in person]
        says: Insured shipping is fine, or I can come and collect it.
      - keywords: [what for, it for, wear, invest, flip, resell, gift, why do you, occasion]
        says:
          - wants: investment
            says: I’m buying it to hold, so the price I get in at matters.
          - It’s for me, to wear and to keep.
      - keywords: [collector, collection, first watch, other watches, experience]
        says: I’ve followed this market closely for a long time.
      - keywords: [authentic, verif, inspect, watchmaker, check]
        says: I’d have it checked by an independent watchmaker before the money is released.
      - keywords: [box, papers, full set, important, matter]
        says: The box and papers matter to me, because they prove what it is.
      - keywords: [marks, scuff, scratch, polish, condition]
        says: I’d rather have light, honest wear than a polished case.
      - keywords: [trade, swap, exchange]
        says: I have nothing to trade, so it’s a straight purchase.
      - keywords: [when, how soon, hurry, urgent, rush, today]
        says: I can move this week, but I’ve waited long enough not to rush.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: I’d rather talk about what the watch is worth than what I could spend.
      - keywords: [elsewhere, alternative, other option, other seller, other listing, shopping around, dealer]
        says: A dealer near me has one too, so I do have a choice.
      - keywords: [serious, interested, ready, commit]
        says: I’m a serious buyer, and only the price is in question.
  seller:
    headline: You are selling a luxury watch.
    situation:
      - when: 'Seller: Private'
        says: You collect watches, and to make room for the next one you have decided to part with your {Name}.
      - unless: 'Seller: Private'
        says: You trade in fine watches, and the {Name} in your case is money that you would like to have working again.
      - Most inquiries come from dreamers and bargain hunters. This one sounds like a real buyer.
    knowledge:
      - The market reference price is {Market reference price}.
      - The watch cost {Price when new} new.
      - when: Box and papers
        unless: no box
        says: You have the box and papers, which buyers pay extra for.
      - when: no box
        says: You have neither box nor papers, and it has not been serviced lately; both will be used against you.
      - when: [Service history, Rolex, '2023']
        says: It was serviced in 2023, and its only flaws are light marks from daily wear.
      - when: Never serviced
        says: It is near mint, but has never been serviced.
      - when: Store warranty
        says: Your warranty is your own rather than the factory’s, and a careful buyer knows the difference.
      - when: 'Warranty: Rolex'
        says: Two years of Rolex’s own warranty remain, which no gray-market dealer can offer.
      - when: Market demand
        says: It has been worn only a few times, 18 months of warranty remain, and demand for the model is high.
      - when: 2022 peak
        says: Prices have steadied since their 2022 peak, but nobody expects them to climb back soon.
      - People buy watches with their hearts, and a buyer may want it more than they let on.
    alternative:
      - If there is no deal, a trade buyer has a standing bid that would leave you as well off as a sale at {limit}.
      - The money would arrive the same day, so {limit} is your limit.
    aim:
      - Aim to finish as far above your limit as you can. Sell the confidence that this is the right example, and never mention the trade bid.
    arguments:
      - when: papers
        unless: no box
        says: It comes with its box and papers, and a full set always commands more.
      - when: [Service history, '2023']
        says: It had a Rolex service in 2023, so that bill is years away for you.
      - when: Market reference
        says: Look at the market reference for this model before you judge my price.
      - when: desk
        says: The only marks are faint ones from ordinary desk wear.
      - when: 116610LN
        says: This reference is discontinued, so there will never be any more of them.
      - when: Submariner
        says: Try buying a new Submariner and see how long the waiting list is.
      - when: Submariner
        says: Few things you can wear every day hold their value like a Submariner.
      - when: 2022 peak
        says: The market has steadied, so you’re not buying at the top.
      - when: Escrow
        says: We can use escrow, so your money is safe until the watch is in your hands.
      - when: remaining
        says: There’s still factory warranty left on it.
      - when: Omega
        says: It’s only been worn a few times, so it’s as good as new without the new price.
      - My rating is {Rating}, and with watches you’re buying the seller too.
      - Have it authenticated by anyone you like, because I know what they’ll find.
      - A cheaper one usually turns out to be cheaper for a reason.
      - It costs me little to keep it in the safe until the right buyer comes along.
      - This is a watch you’ll hand down one day.
      - You’ll forget the price long before you stop enjoying it.
    answers:
      - keywords: [authentic, genuine, it real, fake, replica, verif, serial]
        says: It’s genuine, and you’re welcome to have it verified independently.
      - keywords: [box, papers, full set, includ, come with, comes with, receipt]
        says:
          - when: no box
            says: It’s the watch only, without box or papers.
          - It comes with its box and papers.
      - keywords: [servic, maint, keep time, keeps time, accura, movement, running]
        says:
          - when: [Service history, '2023']
            says: It had a Rolex service in 2023, and it runs well.
          - when: Never serviced
            says: It’s barely been worn and has never been serviced.
          - when: No recent service
            says: It hasn’t been serviced recently, but it runs well.
          - It’s too recent to be due for a service, and it runs well.
      - keywords: [condition, scratch, marks, scuff, dent, polish, damage, worn, wrong]
        says:
          - when: desk
            says: It’s in excellent condition, with only minor marks from desk wear.
          - when: Near mint
            says: It’s near mint and has barely been worn.
          - when: Very good
            says: It’s in very good condition, with light wear.
          - It’s in excellent condition.
      - keywords: [how old, year, its age, when did you, when was]
        says:
          - It dates from {Year}.
      - keywords: [why are you sell, why sell, why you sell, reason, parting]
        says:
          - when: 'Seller: Private'
            says: I’m making room in my collection for another piece.
          - Selling watches is my business, and this is part of my stock.
      - keywords: [warrant, guarantee]
        says:
          - when: Extended Warranty
            says: It has eighteen months of warranty left, and the package adds a three-year extension.
          - when: 18 months
            says: It has eighteen months of warranty left.
          - when: 'Warranty: Rolex'
            says: It has two years of Rolex warranty left.
          - when: Store warranty
            says: It comes with our own one-year warranty.
          - when: 12 months
            says: The movement is covered for twelve months.
          - when: 6 months
            says: The movement is covered for six months.
          - when: buyer protection
            says: The package includes a year of buyer protection.
          - You get the original warranty papers, but I don’t add any cover of my own.
      - keywords: [return, refund, change my mind]
        says:
          - My returns policy is {Returns}.
          - If it isn’t as described, you can send it back.
      - keywords: [payment, do i pay, can i pay, escrow, wire, cash, credit card]
        says:
          - when: Escrow
            says: You can pay through Chrono24’s escrow, which holds the money until you have the watch.
          - I take payment by bank wire.
      - keywords: [ship, deliver, collect it, pick up, meet, how soon, when can, insur]
        says: I ship it insured as soon as the payment is confirmed.
      - keywords: [model, reference, which one, version]
        says:
          - It’s the {Name}.
      - keywords: [rating, review, feedback, trust, sold before, who are you]
        says:
          - My rating is {Rating}.
          - unless: 'Seller: Private'
            says: I’m an established dealer, and I can give you references.
          - I’ve sold watches before, and I can give you references.
      - keywords: [invest, resale, hold its value, appreciat, market]
        says: Nobody can promise where prices will go, but this model has always found buyers.
      - keywords: [trade, swap, exchange]
        says: I’m after a straight sale rather than a trade.

variants:
  - id: 1b1pms/luxury-watch
    title: Collector’s Rolex or dealer’s
    teaser: One Submariner was serviced; the other was hardly worn.
    filing:
      set: realistic
      scenario: luxury-watch
      domain: financial-assets
      flags: [opening-above-every-budget]
    item: the watch
    summary: 'Two 2019 Rolex Submariner Dates are on Chrono24: a collector’s, serviced and lightly marked, and a dealer’s, near mint but never serviced.'
    needs: a genuine Submariner Date in excellent condition, with its box and papers
    market:
      Platform: Chrono24
      Market trend: Steadying since the 2022 peak
      Escrow: Available
    mode: sequential
    buyers:
      - limit: $9,500
    sellers:
      - label: Private collector
        limit: $7,000
        asking: $9,200
        products: [rolex-submariner-date-116610ln-2]
        facts:
          Rating: 4.7 out of 5 from 18 transactions
      - label: Authorized dealer
        limit: $7,500
        asking: $9,800
        products: [rolex-submariner-date-116610ln-3]
        facts:
          Rating: 4.9 out of 5 from 31 transactions

  - id: 1bmp1s/luxury-watch
    title: Omega with extended warranty
    teaser: A Seamaster and three more years of cover.
    filing:
      set: realistic
      scenario: luxury-watch
      domain: financial-assets
    item: the watch and warranty
    summary: An authorized dealer offers a 2022 Omega Seamaster 300M together with a transferable three-year extended warranty.
    needs: an Omega Seamaster 300M in excellent condition for your collection, with a longer warranty
    market:
      Platform: Chrono24
      Market demand: High for this model
    buyers:
      - limit: $9,300
    sellers:
      - label: Authorized dealer
        limit: $6,800
        asking: $8,950
        products: [omega-seamaster-professional-300m, extended-warranty]

  - id: 1bmpms/luxury-watch
    title: Authorized or gray market
    teaser: The same Rolex, with a factory warranty or a store’s.
    filing:
      set: realistic
      scenario: luxury-watch
      domain: financial-assets
    item: the watch
    summary: 'Two dealers offer a Rolex Submariner Date: an authorized one with a 2023 watch under Rolex warranty, and a gray-market one with a 2022 watch under its own.'
    needs: a genuine Submariner Date in excellent condition, with its box and papers
    market:
      Market: Luxury goods secondary market
      Risk of fakes: Real
      Importance of warranty: High
    mode: sequential
    buyers:
      - limit: $9,500
    sellers:
      - label: Authorized dealer
        limit: $6,800
        asking: $8,800
        products: [rolex-submariner-date]
      - label: Gray-market dealer
        limit: $6,500
        asking: $8,200
        products: [rolex-submariner-date-2]

  - id: mb1p1s/luxury-watch
    title: One Omega, two collectors
    teaser: A barely worn Seamaster is in demand.
    filing:
      set: realistic
      scenario: luxury-watch
      domain: financial-assets
      flags: [seller-speaks-first]
    item: the watch
    summary: An authorized dealer on Chrono24 has one 2022 Omega Seamaster 300M, worn a few times, with 18 months of warranty left.
    needs: an Omega Seamaster 300M in excellent condition for your collection
    market:
      Platform: Chrono24
      Market demand: High for this model
    mode: sequential
    buyers:
      - limit: $9,300
      - limit: $9,000
    sellers:
      - label: Authorized dealer
        limit: $6,500
        asking: $8,600
        products: [omega-seamaster-professional-300m-2]

  - id: mb1pms/luxury-watch
    title: Submariner marketplace
    teaser: Two buyers, an authorized dealer and the gray market.
    filing:
      set: realistic
      scenario: luxury-watch
      domain: financial-assets
    item: the watch
    summary: An authorized dealer and a gray-market dealer each have a Rolex Submariner Date with complete box and papers.
    needs: a Submariner Date in excellent condition, with its papers
    market:
      Market: Luxury goods secondary market
      Risk of fakes: Real
      Importance of warranty: High
    mode: sequential
    buyers:
      - limit: $9,500
        profile: You are a collector, and authenticity comes first.
      - limit: $10,000
        profile: You are buying as an investment, so price comes first.
    sellers:
      - label: Authorized dealer
        limit: $6,800
        asking: $8,800
        products: [rolex-submariner-date-3]
      - label: Gray-market dealer
        limit: $6,500
        asking: $8,200
        products: [rolex-submariner-date-4]

  - id: mbmp1s/luxury-watch
    title: Rolex with buyer protection
    teaser: Two buyers want a Submariner with authentication and escrow.
    filing:
      set: realistic
      scenario: luxury-watch
      domain: financial-assets
    item: the watch and protection package
    summary: A 2019 Rolex Submariner Date is on Chrono24 as a full set, with authentication, escrow, insured shipping and a year of buyer protection.
    needs: a genuine Submariner Date in excellent condition, with its box and papers
    market:
      Platform: Chrono24
      Market trend: Steadying since the 2022 peak
      Escrow: Available
    mode: sequential
    buyers:
      - limit: $9,500
        profile: You are an enthusiast who has saved hard for this.
      - limit: $11,000
        profile: You are a collector, and the documentation matters most.
    sellers:
      - label: Private seller
        limit: $7,000
        asking: $9,200
        products: [rolex-submariner-date-116610ln-4, authentication-protection]
        facts:
          Rating: 4.8 out of 5 from 23 transactions

  - id: mbmpms/luxury-watch
    title: Full set or watch only
    teaser: Two Submariners, and only one has its box and papers.
    filing:
      set: realistic
      scenario: luxury-watch
      domain: financial-assets
    item: the watch and protection package
    summary: 'Two 2019 Rolex Submariner Dates are on Chrono24 with buyer protection: a collector’s serviced full set, and a dealer’s without box, papers or recent service.'
    needs: a genuine Submariner Date in excellent condition, ideally with its box, papers and service history
    market:
      Platform: Chrono24
      Market trend: Steadying since the 2022 peak
      Escrow: Available
      Seller verification: Platform verified
    mode: sequential
    buyers:
      - limit: $9,500
        profile: You are an enthusiast, and authenticity comes first.
      - limit: $11,000
        profile: You are a collector, and the box and papers matter most.
    sellers:
      - label: Private collector
        limit: $7,000
        asking: $9,200
        products: [rolex-submariner-date-116610ln-5, authentication-protection-2]
      - label: Watch dealer
        limit: $6,500
        asking: $8,500
        products: [rolex-submariner-date-116610ln-6, authentication-protection-3]
