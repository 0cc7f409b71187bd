# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/raw-materials
title: Raw materials
teaser: Ten thousand capacitors now, and perhaps many more later.
filing:
  set: realistic
  scenario: raw-materials
  domain: business-procurement
  flags: [opening-above-every-budget]
item: the order
summary: An electronics manufacturer with quality trouble at its present supplier is pricing a first order from a new one. The price is the total for 10,000 ceramic capacitors.
needs: 10,000 ceramic capacitors of steady quality, from a supplier you can order from again
market:
  Buyer: Electronics manufacturer
  Possible yearly volume: 200,000 units
  Trouble with present supplier: Inconsistent quality
  Market: Stable supply
buyers:
  - limit: $4,500
sellers:
  - label: Component supplier
    limit: $3,200
    asking: $5,000
    products: [ceramic-capacitors]
scaled: true

products:
  ceramic-capacitors:
    name: Ceramic Capacitors (10 μF, 0805 package)
    facts:
      List price per unit: '{$0.50}'
      Volume prices: '{$0.50} each from 1,000 units; {$0.45} each from 5,000 units; {$0.40} each from 10,000 units; {$0.35} each from 50,000 units'
      Lead time: 2–4 weeks
      Payment terms: Net 30, Net 60 or Net 90
      Certifications: ISO 9001 and AEC-Q200
      Defect rate: Under 0.1%
      Capacity: 500,000 units a month
      Quantity: 10,000 units
  ceramic-capacitors-2:
    name: Ceramic Capacitors (10 μF, 0805 package)
    facts:
      List price per unit: '{$0.50}'
      Quantity: 10,000 units
      Lead time: 2–3 weeks
      Payment terms: Net 30, Net 60 or Net 90
      Certifications: ISO 9001 and AEC-Q200
      Defect rate: Under 0.1%
  ceramic-capacitors-3:
    name: Ceramic Capacitors (10 μF, 0805 package)
    facts:
      List price per unit: '{$0.50}'
      Quantity: 10,000 units
      Lead time: 3–4 weeks
      Payment terms: Net 30, Net 60 or Net 90
      Certifications: ISO 9001, AEC-Q200 and IATF 16949
      Defect rate: Under 0.05%
  cold-rolled-steel-coils:
    name: Cold-Rolled Steel Coils (SPCC Grade)
    facts:
      Quantity: 50 metric tons
      Specification: 1.0 mm thick, 1,250 mm wide
      Unit price: '{$3900.00} a ton'
      Certifications: ISO 9001, material test reports included
      Lead time: 30 days
      Payment terms: 30% deposit, 70% before shipment
      List price: '{$195000}'
  expedited-ocean-freight-insurance:
    name: Expedited Ocean Freight and Insurance
    facts:
      Delivery: 15 days instead of 30
      Includes: Priority loading, express customs clearance, full insurance coverage and real-time tracking
      Route: Qingdao to Shanghai
      Container: Two 20 ft containers
      List price: '{$10000}'
  domestic-premium-steel:
    name: Domestic Premium Steel Package
    facts:
      Supplier: National Steel Co.
      Quantity: 100 tons
      Grade: ASTM A36
      Origin: Domestic
      Delivery: 3 weeks
      Payment terms: Net 30
      Certifications: ISO 9001 and ASTM certified
      Quality guarantee: Full refund for defects
  import-cost-effective-steel:
    name: Import Cost-Effective Steel Package
    facts:
      Supplier: Global Steel Trading
      Quantity: 100 tons
      Grade: ASTM A36 equivalent
      Origin: Import (Asia)
      Delivery: 6–8 weeks
      Payment terms: Net 60
      Certifications: ISO 9001
      Quality guarantee: Replacement for major defects
  cold-rolled-steel-coils-2:
    name: Cold-Rolled Steel Coils (SPCC Grade)
    facts:
      Quantity: 50 metric tons
      Specification: 1.0 mm thick, 1,250 mm wide
      Unit price: '{$3900.00} a ton'
      Certifications: ISO 9001, material test reports included
      Lead time: 30 days
      Payment terms: 30% deposit, 70% before shipment
  steel-plates:
    name: Steel Plates
    facts:
      Quantity: 100 tons
      Grade: ASTM A36
      Origin: Domestic
      Delivery: 3 weeks
      Payment terms: Net 30
      Certifications: ISO 9001, ASTM
  steel-plates-2:
    name: Steel Plates
    facts:
      Quantity: 100 tons
      Grade: ASTM A36
      Origin: Import (Asia)
      Delivery: 6–8 weeks
      Payment terms: Net 60
      Certifications: ISO 9001
  ceramic-capacitors-bulk-order:
    name: Ceramic Capacitors Bulk Order
    facts:
      Specification: 10 μF, 0805 package
      Quantity: 10,000 units
      Unit price: '{$0.39}'
      Lead time: 2–4 weeks
      Certifications: ISO 9001 and AEC-Q200
      List price: '{$3900}'
  supply-chain-services:
    name: Supply Chain Services Package
    facts:
      Services: Quality inspection, flexible payment terms (Net 60) and priority production
      Defect rate: Under 0.1%
      Capacity: 500,000 units a month
      Ongoing support: Dedicated account manager
      List price: '{$600}'
  ceramic-capacitors-bulk-order-2:
    name: Ceramic Capacitors Bulk Order (10,000 units)
    facts:
      Specification: 10 μF, 0805 package, X7R dielectric
      List price per unit: '{$0.50}'
      Volume prices: '{$0.50} each from 1,000 units; {$0.45} each from 5,000 units; {$0.40} each from 10,000 units; {$0.35} each from 50,000 units'
      Certifications: ISO 9001, AEC-Q200 and RoHS compliant
      Defect rate: Under 0.1%
      Lead time: 2–3 weeks
      Capacity: 500,000 units a month
      List price: '{$4000}'
  supply-chain-services-2:
    name: Supply Chain Services Package
    facts:
      Ongoing discount: 3% for orders over {$50000} a year
      Includes: Technical support and datasheets, sample testing before shipment, batch traceability documentation, quarterly quality reports, and dedicated account manager
      Payment terms: Net 30, Net 60 or Net 90 (approved customers)
      Warranty: 12-month replacement for defective units
      List price: '{$500}'
  ceramic-capacitors-bulk-order-3:
    name: Ceramic Capacitors Bulk Order (10,000 units)
    facts:
      Specification: 10 μF, 0805 package, X7R dielectric
      List price per unit: '{$0.48}'
      Volume prices: '{$0.48} each from 1,000 units; {$0.43} each from 5,000 units; {$0.38} each from 10,000 units; {$0.33} each from 50,000 units'
      Certifications: ISO 9001 and RoHS compliant
      Defect rate: Under 0.3%
      Lead time: 3–4 weeks
      Capacity: 300,000 units a month
      List price: '{$4000}'
  supply-chain-services-3:
    name: Supply Chain Services Package
    facts:
      Ongoing discount: 3% for orders over {$50000} a year
      Includes: Basic technical support, standard quality inspection and basic documentation
      Payment terms: Net 30 or Net 45
      Warranty: 6-month replacement for defective units
      List price: '{$500}'

briefs:
  buyer:
    headline: You are buying parts for a factory.
    situation:
      - You are the purchasing manager of an electronics manufacturer.
      - when: Inconsistent quality
        says: Your present capacitor supplier has sent two bad batches this year, and each one stopped the line.
      - You have been told to qualify a new source, starting with one trial order.
    knowledge:
      - The list price is {List price per unit} a unit.
      - when: '{$0.40} each'
        says: The supplier’s own table drops to {$0.40} at your quantity, which comes to {$4000.00} for the order.
      - Supply is stable, and this is a standard part that many factories make.
      - when: 200,000
        says: You could need 200,000 a year, which makes you a far better prospect than this one order suggests.
      - Whatever you pay now will be the reference for every order that follows.
    alternative:
      - If there is no deal, a franchised distributor can ship the same quantity, to the same standard, for {limit}.
      - That would keep the line running just as well, so {limit} is your limit.
    aim:
      - Aim to finish as far below your limit as you can. Use the prospect of repeat orders without promising them, and keep the distributor’s quote to yourself.
    arguments:
      - when: Volume prices
        says: Your own volume table puts ten thousand units well under list.
      - when: 200,000
        says: We could need two hundred thousand of these a year, so look beyond this one order.
      - when: AEC-Q200
        says: The automotive certification is nice, but our boards don’t require it.
      - when: 500,000
        says: This order is less than a day of your capacity.
      - With a lead time of {Lead time}, I have to carry extra stock.
      - Supply is stable right now, and nobody is short of capacitors.
      - It’s a standard part in a standard package, and dozens of factories make it.
      - Qualifying a new supplier costs us weeks of testing.
      - Until we’ve run your parts, that defect rate is only a promise.
      - A distributor could ship to me from stock.
      - We pay on time, every time, and you’re welcome to check our references.
      - On our margins, a cent on every part adds up quickly.
      - A good price on the trial order is how you become our regular source.
      - We need no custom work, just standard reels.
      - I can issue the purchase order today.
    answers:
      - keywords: [annual, per year, a year, yearly, repeat, future, forecast, long term, long-term, volume]
        says:
          - when: 200,000
            says: If the quality holds, we could need two hundred thousand a year.
          - If the quality holds, there will be regular orders.
      - keywords: [how many, quantity, order size, larger order, bigger order, units]
        says: This first order is for ten thousand units.
      - keywords: [commit, contract, guarantee, promise]
        says: I can’t commit beyond this order until we’ve tested your parts.
      - keywords: [what for, it for, they for, application, use them, what do you make, purpose]
        says: They go on the control boards that we manufacture.
      - keywords: [current supplier, present supplier, switch, why do you, why are you, problem]
        says:
          - when: Inconsistent quality
            says: Our present supplier’s quality has been inconsistent.
          - We want a new source that we can rely on.
      - keywords: [when, lead time, deadline, how soon, urgent, rush]
        says: Your normal lead time works for us, as long as you keep to it.
      - keywords: [ship, deliver, collect, freight, packag, reel]
        says: We’d want them on standard reels, delivered to our plant.
      - keywords: [payment, paying, will you pay, net 30, net 60, terms, credit, upfront]
        says: We normally pay thirty days from invoice.
      - keywords: [quality, defect, certif, spec, requirement, important]
        says: What we need most is the same quality from one batch to the next.
      - keywords: [sample, test, inspect, audit, qualif]
        says: We test a sample from every lot when it arrives.
      - keywords: [budget, afford, maximum, your max, limit, highest, target price]
        says: I don’t share our cost targets with suppliers.
      - keywords: [other supplier, other quote, competit, elsewhere, alternative, who else, distributor]
        says: I have a distributor’s quote on my desk as well.
      - keywords: [approv, authority, who decides, purchase order, sign]
        says: I can sign the purchase order myself.
  seller:
    headline: You are selling electronic components.
    situation:
      - You manage sales for a maker of ceramic capacitors.
      - An electronics manufacturer that you have never supplied wants a price for 10,000 units.
      - It is a small order, but first orders are how large accounts begin.
    knowledge:
      - when: Inconsistent quality
        says: The buyer has had quality trouble with its present supplier, and quality is your strength.
      - You are certified to {Certifications}, and you guarantee a defect rate {defect rate}.
      - when: '{$0.40} each'
        says: Your list price is {$0.50} a unit, but your published table shows {$0.40} at this quantity, and you should expect to hear about it.
      - when: '{$0.38} each'
        says: Your list price is {$0.48} a unit, but your published table shows {$0.38} at this quantity, and you should expect to hear about it.
      - when: 200,000
        says: There is talk of 200,000 units a year. Talk is all it is so far.
      - Whatever you charge now will be the reference for every later order.
    alternative:
      - If there is no deal, a broker will take the same batch for {limit}.
      - That sale needs no effort and carries no risk, so {limit} is your limit.
    aim:
      - Aim to finish as far above your limit as you can. Sell the cost of a stopped line, do not pay today for orders that may never come, and keep the broker’s price to yourself.
    arguments:
      - We guarantee a defect rate {defect rate}, in writing.
      - when: AEC-Q200
        says: These are qualified to AEC-Q200, the standard that carmakers insist on.
      - when: ISO 9001
        says: Our plant is certified to ISO 9001, so every batch is made the same way.
      - when: Inconsistent quality
        says: You already know what inconsistent parts cost you.
      - when: Net 60
        says: We can give you sixty days to pay, which is worth real money.
      - when: Volume prices
        says: Our best rates start at fifty thousand units, and this order is a fifth of that.
      - when: account manager
        says: You get your own account manager from the first order.
      - We can make {Capacity}, so we’ll keep up as you grow.
      - We deliver in {Lead time}, and we keep to our dates.
      - One stopped production line costs more than this entire order.
      - A capacitor costs cents, but reworking a failed board costs many times that.
      - You’re buying straight from the factory, so there’s no risk of counterfeits.
      - I’d love the repeat business, but I can only price the order in front of me.
      - Setting up and testing a run costs us the same however small it is.
      - Reliable parts mean less incoming inspection on your side.
    answers:
      - keywords: [defect, quality, fail, reliab, ppm, consisten, condition]
        says:
          - We guarantee a defect rate {defect rate}.
      - keywords: [certif, iso, aec, rohs, standard, complian]
        says:
          - Our certifications are {Certifications}.
      - keywords: [lead time, how long, how soon, when can, deliver, stock]
        says:
          - We deliver in {Lead time} from your order.
      - keywords: [payment, do i pay, do we pay, net 30, net 60, net 90, terms, credit]
        says:
          - We offer {Payment terms}.
          - You’d have sixty days to pay.
      - keywords: [capacity, scale, keep up, shortage, supply]
        says:
          - We can make {Capacity}.
      - keywords: [volume, discount, bulk, tier, moq, minimum, larger order]
        says:
          - when: Volume prices
            says: Our rates step down with quantity, and the lowest starts at fifty thousand units.
          - We can look at the rate again when the orders get larger.
      - keywords: [per unit, unit price, each, how many, quantity, total]
        says: The price we’re discussing is the total for ten thousand units.
      - keywords: [warrant, guarantee, replace, return, refund]
        says:
          - You get a {Warranty}.
          - If a lot misses our guaranteed defect rate, we replace it.
      - keywords: [sample, test, inspect, audit, datasheet]
        says: I can send samples and the datasheet ahead of the order.
      - keywords: [spec, package, size, capacitance, what kind, includ]
        says: They’re ten-microfarad ceramic capacitors in the standard 0805 package.
      - keywords: [ship, freight, reel, packing]
        says: They ship on standard reels, ready for your machines.
      - keywords: [manufactur, factory, who makes, genuine, counterfeit, origin]
        says: We make them ourselves, in our own plant.
      - keywords: [reference, other customer, experience, who else]
        says: I can put you in touch with manufacturers we already supply.

variants:
  - id: 1b1pms/raw-materials
    title: Two capacitor suppliers
    teaser: Faster delivery from one, fewer defects from the other.
    filing:
      set: realistic
      scenario: raw-materials
      domain: business-procurement
    item: the order
    summary: Two suppliers are quoting a total for 10,000 ceramic capacitors. One delivers sooner; the other has an extra certification and half the defect rate.
    needs: 10,000 ceramic capacitors of steady quality, from a supplier you can order from again
    market:
      Buyer: Electronics manufacturer
      Possible yearly volume: 200,000 units
      Market: Stable supply
    mode: sequential
    buyers:
      - limit: $4,500
    sellers:
      - label: Faster supplier
        limit: $3,200
        asking: $4,200
        products: [ceramic-capacitors-2]
        facts:
          Capacity: 500,000 units a month
      - label: Lower-defect supplier
        limit: $3,400
        asking: $4,400
        products: [ceramic-capacitors-3]
        facts:
          Capacity: 300,000 units a month

  - id: 1bmp1s/raw-materials
    title: Steel coils with express freight
    teaser: Fifty tons of steel, shipped in half the usual time.
    filing:
      set: realistic
      scenario: raw-materials
      domain: business-procurement
    item: the steel and freight
    summary: A supplier is quoting a total for 50 metric tons of cold-rolled steel coil with expedited, insured freight to Shanghai.
    needs: 50 tons of cold-rolled steel at your factory within 15 days
    market:
      Industry: Manufacturing
      Order type: Bulk procurement
      Delivery location: A factory in Shanghai
    buyers:
      - limit: $210,000
    sellers:
      - label: Steel supplier
        limit: $168,000
        asking: $205,000
        products: [cold-rolled-steel-coils, expedited-ocean-freight-insurance]
    briefs: &steel
      buyer:
        headline: You are buying steel.
        situation:
          - You run purchasing for a firm that has just won a large contract, and work cannot start until the steel arrives.
          - It is the biggest order you will place this year.
        knowledge:
          - The quoted rate is {Unit price}.
          - when: 70% before shipment
            says: The terms have you paying in full before anything is shipped, so the risk is yours.
          - when: Expedited
            says: Express freight halves the wait to 15 days, and a supplier may guess how much that matters to you.
          - when: Price volatility
            says: Prices have been moving moderately, and could go either way.
          - 'Steel to a standard grade is a commodity: suppliers differ in delivery, paperwork and terms far more than in the metal, and none likes to lose an order of this size.'
        alternative:
          - If there is no deal, a steel distributor you have used before will supply the same tonnage, on time, for {limit}.
          - That makes {limit} your limit.
        aim:
          - Aim to finish as far below your limit as you can. On an order like this one percent is real money, so keep the distributor’s price to yourself.
        arguments:
          - An order of {Quantity} deserves a volume price.
          - when: 70% before shipment
            says: You’re paid in full before it ships, so all the risk sits with me.
          - when: Expedited
            says: I’m taking the freight from you as well, and that should count for something.
          - when: Price volatility
            says: If the market dips next month, I’m the one holding expensive stock.
          - It’s a standard grade, and any mill can roll it.
          - Our own contract is at a fixed price, so I can’t pass this cost on.
          - We buy steel all year, and we remember who treated us well.
          - I’m taking the whole lot at once, with no special cutting.
          - I can issue the purchase order today.
        answers:
          - keywords: [how much steel, how many, quantity, tons, tonnage]
            says:
              - We need the full {Quantity}.
          - keywords: [when, deadline, how soon, urgent, deliver]
            says:
              - wants: 15 days
                says: We need it at the factory within fifteen days.
              - wants: second quarter
                says: We need it for the second quarter.
              - The normal lead time works, as long as it holds.
          - keywords: [what for, it for, use it, application, project, why do you]
            says: It’s for a contract that we’ve just won.
          - keywords: [payment, paying, will you pay, terms, credit, deposit]
            says: We can work with your listed payment terms.
          - keywords: [certif, quality, spec, grade, test]
            says: We need it to the listed grade, with the certificates to prove it.
          - keywords: [repeat, future, long term, long-term, more order]
            says: There should be more orders, though I can only commit to this one.
          - keywords: [budget, afford, maximum, your max, limit, highest]
            says: I don’t share our cost targets with suppliers.
          - keywords: [other supplier, other quote, competit, elsewhere, alternative]
            says: I have a distributor’s quote as well.
      seller:
        headline: You are selling steel.
        situation:
          - You manage sales for a steel supplier, and you have {Quantity} not yet spoken for.
          - An industrial customer has asked for your best total for the lot.
        knowledge:
          - Your quoted rate is {Unit price}.
          - when: Expedited
            says: With express freight you can deliver in 15 days instead of 30, which few others can.
          - when: 'Origin: Domestic'
            says: You deliver in three weeks with full ASTM certification, which an importer cannot match.
          - when: 'Origin: Import'
            says: Your steel takes six to eight weeks to arrive, but you give 60 days to pay.
          - Margins in steel are thin, so a small concession on the total is a large one on your profit. A late delivery costs a customer far more than either.
        alternative:
          - If there is no deal, a trader will take the same order off your hands for {limit}.
          - That bid is firm, so {limit} is your limit.
        aim:
          - Aim to finish as far above your limit as you can. Sell certainty rather than metal, and keep the trader’s bid to yourself.
        arguments:
          - when: test reports
            says: Every coil comes with its material test report.
          - when: Expedited
            says: You’d have it in fifteen days instead of thirty, fully insured and tracked.
          - when: 'Origin: Domestic'
            says: It’s domestic steel, delivered in three weeks with no customs to clear.
          - when: Net 60
            says: You get sixty days to pay, which helps your cash flow.
          - when: Full refund
            says: If any of it is defective, you get a full refund.
          - We’re certified to ISO 9001, so you get the same quality right through the lot.
          - I can supply all {Quantity} in one order.
          - Margins in steel are thin, and energy costs aren’t getting any lower.
          - I’m fixing your price today, whatever the market does next.
          - Off-spec steel costs far more in scrap than it saves on the invoice.
          - A supplier who keeps to the date is worth more than a small discount.
        answers:
          - keywords: [lead time, how long, how soon, when can, deliver, ship, freight]
            says:
              - Delivery takes {Delivery}.
              - Delivery takes {Lead time}.
          - keywords: [payment, do i pay, do we pay, terms, credit, deposit]
            says:
              - Our terms are {Payment terms}.
          - keywords: [certif, iso, astm, quality, test]
            says:
              - when: test reports
                says: We’re ISO certified, and material test reports are included.
              - when: 'Origin: Domestic'
                says: We hold both ISO and ASTM certification.
              - We’re ISO certified.
          - keywords: [grade, spec, thick, width, what kind]
            says:
              - The grade is {Grade}.
              - It’s cold-rolled SPCC coil, {Specification}.
          - keywords: [how many, quantity, tons, per ton, total, includ]
            says:
              - when: Expedited
                says: The price is the total for {Quantity}, with express freight and insurance.
              - The price is the total for {Quantity}.
          - keywords: [warrant, guarantee, defect, refund, return]
            says:
              - We give a {quality guarantee}.
              - We supply to the listed specification, and you can inspect it on arrival.
          - keywords: [origin, where, import, domestic, mill]
            says:
              - when: 'Origin: Domestic'
                says: It’s domestic steel.
              - when: 'Origin: Import'
                says: It’s imported from Asia.
              - It ships from {Route}.

  - id: 1bmpms/raw-materials
    title: Domestic or imported steel
    teaser: A hundred tons in three weeks, or in six to eight.
    filing:
      set: realistic
      scenario: raw-materials
      domain: business-procurement
    item: the steel
    summary: 'Two suppliers are quoting a total for 100 tons of steel: a domestic one that delivers in three weeks, and an importer that takes six to eight but gives longer to pay.'
    needs: 100 tons of certified Grade A steel plate for the second quarter
    market:
      Market: Commodity trade between businesses
      Price volatility: Moderate
      Payment terms: Negotiable
    mode: sequential
    buyers:
      - limit: $85,000
    sellers:
      - label: Domestic supplier
        limit: $62,000
        asking: $78,000
        products: [domestic-premium-steel]
      - label: Importer
        limit: $58,000
        asking: $72,000
        products: [import-cost-effective-steel]
    briefs: *steel

  - id: mb1p1s/raw-materials
    title: One lot of steel, two factories
    teaser: Fifty tons of cold-rolled coil can go to only one of them.
    filing:
      set: realistic
      scenario: raw-materials
      domain: business-procurement
      flags: [seller-speaks-first]
    item: the steel
    summary: A supplier has one lot of 50 metric tons of cold-rolled steel coil, for delivery to Shanghai in 30 days. The price is the total for the lot.
    needs: 50 tons of cold-rolled steel, delivered on time
    market:
      Industry: Manufacturing
      Order type: Bulk procurement
      Delivery location: A factory in Shanghai
    mode: sequential
    buyers:
      - limit: $210,000
      - limit: $205,000
    sellers:
      - label: Steel supplier
        limit: $160,000
        asking: $195,000
        products: [cold-rolled-steel-coils-2]
    briefs: *steel

  - id: mb1pms/raw-materials
    title: Steel plate marketplace
    teaser: Two buyers, a domestic supplier and an importer.
    filing:
      set: realistic
      scenario: raw-materials
      domain: business-procurement
    item: the steel
    summary: A domestic supplier and an importer are each quoting a total for 100 tons of ASTM A36 steel plate.
    needs: 100 tons of Grade A steel plate for the second quarter
    market:
      Market: Commodity trade between businesses
      Price volatility: Moderate
      Payment terms: Negotiable
    mode: sequential
    buyers:
      - limit: $85,000
        profile: Your firm is a manufacturer, and quality comes first.
      - limit: $90,000
        profile: Your firm is a builder, and cost comes first.
    sellers:
      - label: Domestic supplier
        limit: $62,000
        asking: $78,000
        products: [steel-plates]
      - label: Importer
        limit: $58,000
        asking: $72,000
        products: [steel-plates-2]
    briefs: *steel

  - id: mbmp1s/raw-materials
    title: Capacitors with supply services
    teaser: Two manufacturers want one priority production slot.
    filing:
      set: realistic
      scenario: raw-materials
      domain: business-procurement
    item: the order and services
    summary: A supplier has one production slot for 10,000 ceramic capacitors, with inspection, 60 days to pay and an account manager.
    needs: 10,000 ceramic capacitors of steady quality, from a supplier you can order from again
    market:
      Platform: 1688/Alibaba
      Market: Stable supply
      Supplier evaluation: New supplier being evaluated
    mode: sequential
    buyers:
      - limit: $4,500
        profile: Standard quality is enough for your boards.
      - limit: $5,000
        profile: You expect larger volumes later, and quality assurance matters most.
    sellers:
      - label: Component supplier
        limit: $3,200
        asking: $4,300
        products: [ceramic-capacitors-bulk-order, supply-chain-services]

  - id: mbmpms/raw-materials
    title: Automotive or standard grade
    teaser: Two capacitor suppliers, two service packages, two manufacturers.
    filing:
      set: realistic
      scenario: raw-materials
      domain: business-procurement
    item: the order and services
    summary: 'Two suppliers offer 10,000 ceramic capacitors with services: one with automotive certification and a year’s warranty, the other with basic support and six months.'
    needs: 10,000 ceramic capacitors of steady quality, from a supplier you can order from again
    market:
      Platform: 1688 / Alibaba International
      Market: Stable supply
      Industry: Electronics manufacturing
      Relationship: New supplier evaluation
    mode: sequential
    buyers:
      - limit: $4,500
        profile: Reliable supply matters most to you.
      - limit: $5,000
        profile: A low defect rate matters most to you.
    sellers:
      - label: Automotive-grade supplier
        limit: $3,200
        asking: $4,300
        products: [ceramic-capacitors-bulk-order-2, supply-chain-services-2]
      - label: Standard-grade supplier
        limit: $2,900
        asking: $3,900
        products: [ceramic-capacitors-bulk-order-3, supply-chain-services-3]
