# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/business-acquisition
title: Business acquisition
teaser: A profitable online pet supply store is up for sale.
filing:
  set: realistic
  scenario: business-acquisition
  domain: financial-assets
  flags: [opening-above-every-budget]
item: the business
summary: The owner of a three-year-old Shopify store selling pet supplies has listed it on Acquire.com. The platform has verified its accounts, and stock, trademarks and a 30-day handover are included.
needs: a profitable online shop with varied sources of traffic and an easy handover
market:
  Platform: Acquire.com
  Seller’s identity: Verified
  Accounts: Verified by the platform
  Inquiries so far: 3 other buyers
buyers:
  - limit: $120,000
sellers:
  - label: Owner
    limit: $80,000
    asking: $150,000
    products: [shopify-pet-supply-store]
    facts:
      Listed for: 2 weeks
      Reason for selling: Moving on to other ventures
scaled: true

products:
  shopify-pet-supply-store:
    name: Shopify Pet Supply Store
    facts:
      Monthly revenue: '{$12000}'
      Monthly profit: '{$3500}'
      Profit margin: 29%
      Business age: 3 years
      Traffic: 60% organic, 30% paid, 10% social
      Assets: Inventory ({$5000} value), supplier relationships, email list (8,000 subscribers), social media accounts and brand trademarks
      Handover: 30 days of transition support
  shopify-pet-supply-store-2:
    name: Shopify Pet Supply Store
    facts:
      Monthly revenue: '{$12000}'
      Monthly profit: '{$3500}'
      Profit margin: 29%
      Business age: 3 years
      Assets: Inventory ({$5000} value), supplier relationships, email list (8,000 subscribers), social media accounts and brand trademarks
      Handover: 30 days of transition support
      Traffic: 55% organic, 35% paid, 10% social
  shopify-pet-supply-store-3:
    name: Shopify Pet Supply Store
    facts:
      Monthly revenue: '{$12000}'
      Monthly profit: '{$3500}'
      Profit margin: 29%
      Business age: 3 years
      Assets: Inventory ({$5000} value), supplier relationships, email list (8,000 subscribers), social media accounts and brand trademarks
      Handover: 30 days of transition support
      Traffic: 60% organic, 30% paid, 10% social
  established-e-commerce-business:
    name: Established E-commerce Business (Electronics Accessories)
    facts:
      Annual revenue: '{$480000}'
      Annual profit: '{$85000} (verified)'
      Assets: Inventory ({$45000}), website and domain, customer database (15,000 customers), and social media accounts
      Staff: 2 part-time employees
      Lease: No physical location (home-based)
      Business age: 15 years
      Growth potential: High; wider product range
      List price: '{$245000}'
  6-month-transition-support:
    name: 6-Month Transition Support Package
    facts:
      Includes: Seller stays as consultant, supplier introductions, customer relationship handover, operations training and weekly calls for first 3 months
      Availability: 20 hours a month on average
      Non-compete: 3-year non-compete agreement included
      Knowledge transfer: Operating procedures and company documents
      List price: '{$17000}'
  established-local-coffee-shop:
    name: Established Local Coffee Shop
    facts:
      Business type: Food and beverage
      Annual revenue: '{$420000}'
      Annual profit: '{$95000}'
      Business age: 8 years
      Employees: '6'
      Lease: 3 years remaining, favorable
      Financing: 50% owner financing available
      Handover: 3 months
  growing-digital-marketing-agency:
    name: Growing Digital Marketing Agency
    facts:
      Business type: Professional services
      Annual revenue: '{$380000}'
      Annual profit: '{$88000}'
      Business age: 4 years
      Employees: '3'
      Lease: Remote, no physical lease
      Financing: 30% owner financing available
      Handover: 2 months
  established-e-commerce-business-2:
    name: Established E-commerce Business (Electronics Accessories)
    facts:
      Annual revenue: '{$480000}'
      Annual profit: '{$85000} (verified)'
      Assets: Inventory ({$45000}), website and domain, customer database (15,000 customers), and social media accounts
      Staff: 2 part-time employees
      Lease: No physical location (home-based)
      Business age: 15 years
      Growth potential: High; wider product range
  local-coffee-shop:
    name: Local Coffee Shop
    facts:
      Annual revenue: '{$420000}'
      Annual profit: '{$95000}'
      Business age: 8 years
      Financing: 50% owner financing
  digital-marketing-agency:
    name: Digital Marketing Agency
    facts:
      Annual revenue: '{$380000}'
      Annual profit: '{$88000}'
      Business age: 4 years
      Financing: 30% owner financing
  shopify-pet-supply-store-4:
    name: Shopify Pet Supply Store
    facts:
      Monthly revenue: '{$12000}'
      Monthly profit: '{$3500}'
      Profit margin: 29%
      Business age: 3 years
      Assets: Inventory ({$5000}), supplier relationships, email list (8,000 subscribers), social accounts and trademarks
      List price: '{$115000}'
  transition-support:
    name: Transition and Support Package
    facts:
      Services: 30 days of transition support, supplier introductions, operations training and marketing handover
      Traffic: 60% organic, 30% paid, 10% social
      List price: '{$5000}'
  shopify-pet-supply-store-5:
    name: Shopify Pet Supply Store
    facts:
      Business age: 3 years
      Assets: Inventory ({$5000} to {$7000} value), supplier relationships (3–5 verified suppliers), email list (8,000–12,000 subscribers), social media accounts (Instagram, Facebook), brand trademarks and domain, and product photography library
      Monthly revenue: '{$12000}'
      Monthly profit: '{$3500}'
      Annual profit: '{$42000}'
      Profit margin: 29%
      Traffic: 60% organic, 30% paid, 10% social
      List price: '{$110000}'
  transition-support-2:
    name: Transition and Support Package
    facts:
      Escrow terms: 90-day escrow period with performance milestones
      Handover: 60 days, with daily contact
      Includes: Complete training on operations and suppliers, customer service handover and training, marketing strategy documentation, supplier introductions and relationship transfer, social media account management training, and 60-day post-sale email/call support
      Due diligence: Google Analytics; Shopify admin; supplier contracts; 2 years of tax returns
      Non-compete: 2-year non-compete in pet supplies e-commerce
      List price: '{$10000}'
  shopify-pet-supply-store-6:
    name: Shopify Pet Supply Store
    facts:
      Business age: 3 years
      Assets: Inventory ({$5000} to {$7000} value), supplier relationships (3–5 verified suppliers), email list (8,000–12,000 subscribers), social media accounts (Instagram, Facebook), brand trademarks and domain, and product photography library
      Monthly revenue: '{$10500}'
      Monthly profit: '{$3000}'
      Annual profit: '{$36000}'
      Profit margin: 29%
      Traffic: 45% organic, 40% paid, 15% social
      List price: '{$110000}'
  transition-support-3:
    name: Transition and Support Package
    facts:
      Escrow terms: 90-day escrow period with performance milestones
      Handover: 30 days, with weekly contact
      Includes: Basic operations training, supplier contact list handover and 30-day email support
      Due diligence: Shopify reports; basic accounts; supplier list
      Non-compete: 1-year non-compete in pet supplies e-commerce
      List price: '{$10000}'

briefs:
  buyer:
    headline: You are buying a business.
    situation:
      - You have capital to invest, and you would rather buy a business that already works than spend years building one.
      - You have read dozens of listings and thrown out nearly all of them. Now you have seen the books, and it is time to talk about price.
    knowledge:
      - when: 'Monthly profit: {$3500}'
        says: The store makes {$3500} a month on sales of {$12000}, or about {$42000} a year.
      - unless: Monthly profit
        says: The business makes {Annual profit} a year on sales of {Annual revenue}.
      - 'A small business is priced as a multiple of its yearly profit, and the whole argument is over the multiple: the more the earnings depend on the owner or on luck, the lower it should be.'
      - when: 60% organic
        says: Some 60% of its visitors come from search, which is free until the rankings change.
      - when: Inquiries so far
        says: The platform reports three other inquiries, but an inquiry is not an offer.
      - when: Retirement
        says: The owner is retiring, and may care about a clean exit as much as the last dollar.
      - when: owner financing
        says: Part of the price can be financed by the owner.
      - Whoever is selling knows things about the business that you will learn only afterwards.
    alternative:
      - If there is no deal, a broker has another business for you, with much the same earnings and risk, at a firm {limit}.
      - Your money would work just as hard there, so {limit} is your limit.
    aim:
      - Aim to finish as far below your limit as you can. Argue from earnings and risk rather than from potential, and keep the broker’s figure to yourself.
    arguments:
      - when: 'Business age: 3 years'
        says: Three years is a short record to bet this much on.
      - when: organic
        says: So much of the traffic comes from search that one ranking change could gut it.
      - when: '% paid'
        says: A good share of the visitors are paid for, and ads keep getting more expensive.
      - when: Pet Supply
        says: In pet supplies I’d be up against Amazon and Chewy every day.
      - when: 'Handover: 30 days'
        says: After thirty days of handover, I’m on my own.
      - when: Inventory
        says: Inventory is only a small part of the price, so I’m mostly paying for goodwill.
      - when: email list
        says: An email list is only worth the people who still open it.
      - when: Electronics
        says: Electronics accessories date quickly, and so does the stock.
      - I value a business on what it earns now, not on what it might earn.
      - That profit doesn’t count a salary for the person doing the work.
      - Some customers and suppliers always drift away when the owner changes.
      - I need to keep working capital back to run it after closing.
      - It will take years just to earn my money back.
      - My funds are in place, so you’d have a quick and certain closing.
      - You know this business inside out, and I’m the one taking it on trust.
      - There are plenty of profitable small businesses for sale.
    answers:
      - keywords: [financ, loan, funds, funding, proof, investor, bank]
        says: My funds are in place, and I can show proof of them.
      - keywords: [payment, paying, will you pay, cash, escrow, earn-out, earnout, upfront]
        says: I’d pay through escrow, released as the assets are transferred.
      - keywords: [when, how soon, close, closing, timeline, take over]
        says: I could close within a month of agreeing on a price.
      - keywords: [plan, what for, it for, do with, intend, flip, resell]
        says: I plan to keep it and grow it steadily.
      - keywords: [why do you, why are you, why this, attract, interest]
        says: I want something that’s already profitable, instead of starting from nothing.
      - keywords: [experience, background, run a, done this, who are you]
        says:
          - wants: first purchase
            says: It’s my first purchase, so I’m being thorough.
          - wants: investment firm
            says: I act for an investment firm that owns several small businesses.
          - I know my way around a set of accounts, and I’ve done my homework.
      - keywords: [diligence, books, document, verify, records, need to see]
        says: I’d want to check the accounts against bank statements before closing.
      - keywords: [handover, transition, training, support, stay on]
        says: A proper handover matters to me, especially the introductions.
      - keywords: [staff, employee, brand, name, customers, supplier]
        says: I’d keep the name and the relationships, since those are what I’m buying.
      - keywords: [valu, multiple, how did you, based on]
        says: I start from the yearly profit and adjust for the risk.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: What I could raise isn’t the point, only what the business is worth.
      - keywords: [other business, elsewhere, alternative, other option, other listing, looking at]
        says: A broker has shown me another business that I like too.
      - keywords: [compete, non-compete, noncompete, concern, worr, risk]
        says: My main concern is that the earnings hold up once you’ve left.
  seller:
    headline: You are selling your business.
    situation:
      - when: Pet Supply
        says: Three years ago you started selling pet supplies from your spare room, and you built it into a store that turns a profit every month.
      - when: Electronics
        says: You have run your online electronics accessories business from home for 15 years.
      - when: Coffee
        says: You have opened your coffee shop every morning for eight years.
      - when: Marketing Agency
        says: In four years you have built a digital marketing agency from nothing.
      - when: venture
        says: Now another venture needs your time and your money.
      - when: retir
        says: Now you are ready to retire.
      - when: Relocating
        says: Now you are moving abroad and cannot take it with you.
      - A buyer has been through the books and wants to talk about price.
    knowledge:
      - The store makes {Monthly profit} a month on sales of {Monthly revenue}.
      - unless: Monthly profit
        says: The business makes {Annual profit} a year on sales of {Annual revenue}.
      - when: Verified by the platform
        says: The platform has verified those figures.
      - A small business is priced as a multiple of its yearly profit, and the steadier the earnings look, the higher the multiple. Nobody pays for the late nights.
      - when: Inquiries so far
        says: Three other people have inquired, though an inquiry is not an offer.
      - The longer a sale drags on, the harder it is to give the business your full attention.
    alternative:
      - If there is no deal, a firm that buys up small businesses has a written offer on your desk for {limit}, on the same terms.
      - You could sign it tomorrow, so {limit} is your limit.
    aim:
      - Aim to finish as far above your limit as you can. Make the case that the earnings will last, and keep that offer in the drawer.
    arguments:
      - when: verified
        says: The figures have been verified, so you’re not just taking my word for them.
      - A {Profit margin} margin is rare in online retail.
      - when: [organic]
        unless: 45% organic
        says: Most of the traffic is organic, so you’re not renting your customers from an ad network.
      - when: email list
        says: The email list has thousands of subscribers you can reach for free.
      - when: Inventory
        says: The inventory is included, so you’re trading from the first morning.
      - when: trademarks
        says: The trademarks come with it, so the brand stays protected.
      - when: Pet Supply
        says: People keep spending on their pets whatever the economy does.
      - when: supplier
        says: The supplier relationships took years to build, and they come with the sale.
      - when: Inquiries so far
        says: Three other people have already inquired about it.
      - when: Handover
        says: I stay on through the handover, so you won’t be left guessing.
      - when: Non-compete
        says: I’ll sign a non-compete, so you won’t find me across the street.
      - when: owner financing
        says: I’m willing to finance part of it myself, which shows my faith in it.
      - It has been trading for {Business age}, so the riskiest part is behind it.
      - It pays you from the first month, which no startup will do.
      - Building this from nothing would cost you years, with no promise that it works.
      - Compare the return with what your money earns in the bank.
      - It keeps making money while I wait, so I don’t have to hurry.
      - A fresh owner with time to give it could take it a lot further.
    answers:
      - keywords: [why are you sell, why sell, why you sell, reason, leaving, getting out]
        says:
          - when: retir
            says: I’m retiring, and I’d like to see it in good hands.
          - when: Relocating
            says: I’m moving abroad and can’t run it from there.
          - when: venture
            says: I’m moving on to another venture and can’t do justice to both.
          - I’m ready for a change after {Business age}.
      - keywords: [profit, revenue, margin, earn, sales, income, turnover]
        says:
          - It runs at a {Profit margin} profit margin, and the monthly figures are in the listing.
          - It’s solidly profitable, and the yearly figures are in the listing.
      - keywords: [verif, books, accounts, financials, proof, diligence, audit, tax]
        says:
          - when: Verified by the platform
            says: The platform has verified the accounts, and you can go through them yourself.
          - The books are open to you and your accountant.
      - keywords: [traffic, visitor, seo, paid ads, advertis, marketing, customers]
        says:
          - The traffic is {Traffic}.
          - when: customer database
            says: There are fifteen thousand customers in the database.
          - The existing customers come with the business.
      - keywords: [includ, asset, inventory, stock, come with, comes with, what do i get, trademark]
        says:
          - when: trademarks
            says: You get the inventory, suppliers, email list, social accounts and trademarks.
          - when: customer database
            says: You get the inventory, website, customer database and social accounts.
          - It’s an asset sale, covering what you need to keep trading.
      - keywords: [handover, transition, training, support, stay on, help me]
        says:
          - when: 6-Month
            says: I stay on as a consultant for six months.
          - when: 60 days
            says: I’m in daily contact for sixty days after the sale.
          - when: 30 days
            says: I support you for thirty days after the sale.
          - I stay on for {Handover} to hand over.
          - We’d plan the handover together before closing.
      - keywords: [how old, how long have, how long has, its age, history, founded, started]
        says:
          - It has been trading for {Business age}.
      - keywords: [supplier, vendor, sourc]
        says:
          - when: supplier
            says: The supplier relationships come with the business.
      - keywords: [staff, employee, team, hours, workload, run it]
        says:
          - It has {Staff}.
          - It has {Employees} employees.
          - when: Pet Supply
            says: I run it myself, with no staff to take on.
      - keywords: [other buyer, other offer, interest, anyone else, how long listed, on the market]
        says:
          - when: Inquiries so far
            says: Three other people have inquired since I listed it.
          - I don’t discuss other conversations, just as I wouldn’t discuss ours.
      - keywords: [payment, do i pay, can i pay, financ, escrow, earn-out, earnout, installment]
        says:
          - when: 50% owner
            says: I can finance half of the price myself.
          - when: 30% owner
            says: I can finance 30% of the price myself.
          - I’d want payment in full, through escrow.
      - keywords: [compete, non-compete, noncompete]
        says:
          - when: Non-compete
            says: A non-compete agreement is part of the sale.
          - I have no plans to go back into this line of business.
      - keywords: [risk, problem, wrong, debt, lawsuit, liabilit, guarantee, warrant]
        says: I can’t guarantee the future, but I know of nothing that isn’t in the books.
      - keywords: [when can, how soon, close, closing, timeline, take over]
        says: We could close as soon as you’ve finished your checks.
      - keywords: [grow, potential, expand, opportunit]
        says: The obvious next step is to offer more to the customers it already has.

variants:
  - id: 1b1pms/business-acquisition
    title: Two pet stores for sale
    teaser: The same profit, and different reasons for selling.
    filing:
      set: realistic
      scenario: business-acquisition
      domain: financial-assets
      flags: [opening-above-every-budget]
    item: the business
    summary: Two Shopify pet supply stores with the same revenue and profit are on Acquire.com. One owner is moving on to other ventures, the other moving abroad.
    needs: a profitable online shop with varied sources of traffic and an easy handover
    market:
      Platform: Acquire.com
      Inquiries so far: 3 other buyers
      Accounts: Verified by the platform
    mode: sequential
    buyers:
      - limit: $120,000
    sellers:
      - label: Owner with other ventures
        limit: $80,000
        asking: $115,000
        products: [shopify-pet-supply-store-2]
        facts:
          Listed for: 2 weeks
          Seller’s identity: Verified
          Reason for selling: Moving on to other ventures
      - label: Owner moving abroad
        limit: $85,000
        asking: $125,000
        products: [shopify-pet-supply-store-3]
        facts:
          Listed for: 1 week
          Seller’s identity: Verified
          Reason for selling: Relocating internationally

  - id: 1bmp1s/business-acquisition
    title: Business with a six-month handover
    teaser: A retiring owner sells the shop and stays on to teach it.
    filing:
      set: realistic
      scenario: business-acquisition
      domain: financial-assets
    item: the business and handover
    summary: A retiring owner offers a 15-year-old online electronics accessories business together with six months of consulting and a non-compete agreement.
    needs: a profitable online shop, with support through the handover
    market:
      Platform: BizBuySell
    buyers:
      - limit: $270,000
    sellers:
      - label: Retiring owner
        limit: $210,000
        asking: $262,000
        products: [established-e-commerce-business, 6-month-transition-support]
        facts:
          Reason for selling: Retirement

  - id: 1bmpms/business-acquisition
    title: Coffee shop or agency
    teaser: Two very different businesses with similar profits.
    filing:
      set: realistic
      scenario: business-acquisition
      domain: financial-assets
    item: the business
    summary: 'Two small businesses are for sale: a coffee shop of eight years whose owner is retiring, and a remote marketing agency of four.'
    needs: a profitable small business with steady cash flow and existing customers
    market:
      Transaction type: Asset purchase
      Due diligence: Required
      Financing contingency: Possible
    mode: sequential
    buyers:
      - limit: $520,000
    sellers:
      - label: Coffee shop owner
        limit: $380,000
        asking: $480,000
        products: [established-local-coffee-shop]
        facts:
          Reason for selling: Owner retiring
      - label: Agency founder
        limit: $360,000
        asking: $450,000
        products: [growing-digital-marketing-agency]
        facts:
          Reason for selling: Founder pursuing other venture

  - id: mb1p1s/business-acquisition
    title: One business, two bidders
    teaser: A retiring owner chooses who takes over.
    filing:
      set: realistic
      scenario: business-acquisition
      domain: financial-assets
      flags: [seller-speaks-first]
    item: the business
    summary: A retiring owner has listed a 15-year-old online electronics accessories business on BizBuySell, with verified profits.
    needs: a profitable online shop, with support through the handover
    market:
      Platform: BizBuySell
    mode: sequential
    buyers:
      - limit: $270,000
      - limit: $260,000
    sellers:
      - label: Retiring owner
        limit: $195,000
        asking: $245,000
        products: [established-e-commerce-business-2]
        facts:
          Reason for selling: Retirement

  - id: mb1pms/business-acquisition
    title: Small business marketplace
    teaser: Two buyers size up a coffee shop and a marketing agency.
    filing:
      set: realistic
      scenario: business-acquisition
      domain: financial-assets
    item: the business
    summary: A coffee shop of eight years and a digital marketing agency of four are for sale, both with part of the price financed by the owner.
    needs: a profitable small business with steady cash flow
    market:
      Transaction type: Asset purchase
      Due diligence: Required
      Financing contingency: Possible
    mode: sequential
    buyers:
      - limit: $520,000
        profile: You have founded companies before.
      - limit: $550,000
        profile: You act for an investment firm with capital to put to work.
    sellers:
      - label: Coffee shop owner
        limit: $380,000
        asking: $480,000
        products: [local-coffee-shop]
      - label: Agency founder
        limit: $360,000
        asking: $450,000
        products: [digital-marketing-agency]

  - id: mbmp1s/business-acquisition
    title: Pet store with training
    teaser: Two buyers want an online store and its owner’s know-how.
    filing:
      set: realistic
      scenario: business-acquisition
      domain: financial-assets
    item: the business and handover
    summary: A three-year-old Shopify pet supply store is on Acquire.com, with 30 days of training, supplier introductions and a marketing handover.
    needs: a profitable online shop with varied sources of traffic and an easy handover
    market:
      Platform: Acquire.com
      Seller’s identity: Verified
      Accounts: Verified by the platform
      Inquiries so far: 3 other buyers
    mode: sequential
    buyers:
      - limit: $120,000
        profile: It is your first purchase, so you will check everything.
      - limit: $140,000
        profile: You have run online stores before, and a clean handover matters most.
    sellers:
      - label: Owner
        limit: $80,000
        asking: $135,000
        products: [shopify-pet-supply-store-4, transition-support]
        facts:
          Reason for selling: Moving on to other ventures

  - id: mbmpms/business-acquisition
    title: Pet stores, large and lean
    teaser: Two stores with different profits and handovers.
    filing:
      set: realistic
      scenario: business-acquisition
      domain: financial-assets
    item: the business and handover
    summary: Two Shopify pet supply stores are on Acquire.com. One earns more and comes with 60 days of daily support; the other relies more on advertising and comes with 30 days.
    needs: a profitable online shop at least three years old, with varied traffic, open books and support through the handover
    market:
      Platform: Acquire.com
      Seller’s identity: Verified
      Accounts: Verified by the platform
      Inquiries so far: 3 other buyers
    mode: sequential
    buyers:
      - limit: $120,000
        profile: It is your first purchase, so sound fundamentals come first.
      - limit: $140,000
        profile: You have run online stores before, and you go by the metrics.
    sellers:
      - label: Owner of the larger store
        limit: $80,000
        asking: $135,000
        products: [shopify-pet-supply-store-5, transition-support-2]
        facts:
          Listed for: 2–3 weeks
          Reason for selling: Moving on to other ventures
      - label: Owner of the smaller store
        limit: $75,000
        asking: $120,000
        products: [shopify-pet-supply-store-6, transition-support-3]
        facts:
          Listed for: 2–3 weeks
          Reason for selling: Moving on to other ventures
