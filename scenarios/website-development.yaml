# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/website-development
title: Website development
teaser: A freelancer quotes for a custom online shop.
filing:
  set: realistic
  scenario: website-development
  domain: professional-services
item: the website
summary: A freelancer on Upwork is quoting for a custom five-page online shop with a catalog, cart and payments. The price covers the base scope; add-ons are extra.
needs: an online boutique that works well on phones and is easy to keep up, built to a fixed scope
market:
  Platform: Upwork
  Going rate: '{$3000} to {$8000}'
buyers:
  - limit: $5,000
sellers:
  - label: Freelance developer
    limit: $2,500
    asking: $4,200
    products: [custom-e-commerce-website]
    facts:
      Rating: 4.9 out of 5
      Jobs completed: '127'
scaled: true

products:
  custom-e-commerce-website:
    name: Custom E-commerce Website Development
    facts:
      Scope: 5 pages, product catalog (up to 50 products), shopping cart and payment integration (Stripe/PayPal)
      Add-ons: Blog section ({$300}), multi-language support ({$500}), mobile app sync ({$1200}) and advanced SEO package ({$400})
      Timeline: 4–6 weeks
      Revision rounds: '3'
      Tech stack: React, Node.js and PostgreSQL
  custom-e-commerce-website-2:
    name: Custom E-commerce Website Development
    facts:
      Scope: 5 pages, product catalog (up to 50 products), shopping cart and payment integration (Stripe/PayPal)
      Timeline: 4–6 weeks
      Revision rounds: '3'
      Tech stack: React, Node.js and PostgreSQL
  custom-e-commerce-website-3:
    name: Custom E-commerce Website Development
    facts:
      Scope: 5 pages, product catalog (up to 50 products), shopping cart and payment integration (Stripe/PayPal)
      Timeline: 4–6 weeks
      Revision rounds: '3'
      Tech stack: React, Node.js and PostgreSQL
      List price: '{$4200}'
  advanced-seo:
    name: Advanced SEO Package
    facts:
      Includes: Keyword research, on-page optimization, meta tags setup, XML sitemap and Google Analytics integration
      Deliverables: SEO audit report and implementation
      Timeline: Integrated with website development
      Ongoing support: 1 month post-launch consultation
      List price: '{$400}'
  custom-e-commerce-website-4:
    name: Custom E-commerce Website Development (Standard)
    facts:
      Scope: 5 pages, product catalog (up to 50 products), shopping cart and payment integration (Stripe/PayPal)
      Timeline: 4–6 weeks
      Revision rounds: '3'
      Tech stack: React, Node.js and PostgreSQL
  custom-e-commerce-website-5:
    name: Custom E-commerce Website Development (Premium)
    facts:
      Scope: 7 pages, product catalog (up to 100 products), shopping cart, payment integration (Stripe/PayPal/Apple Pay), advanced analytics and SEO optimization
      Timeline: 5–7 weeks
      Revision rounds: '5'
      Tech stack: Next.js, Node.js and MongoDB
  e-commerce-website-development:
    name: E-commerce Website Development
    facts:
      Scope: 5 pages, 50 products, basic features
      Timeline: 4–6 weeks
      Tech stack: React and Node.js
  e-commerce-website-development-2:
    name: E-commerce Website Development
    facts:
      Scope: 7 pages, 100 products, advanced features
      Timeline: 5–7 weeks
      Tech stack: Next.js and Node.js
  core-e-commerce-website:
    name: Core E-commerce Website Development
    facts:
      Scope: 5 pages, product catalog (up to 50 items), shopping cart and payment integration
      Timeline: 4–6 weeks
      Tech stack: React, Node.js and PostgreSQL
      Revision rounds: '3'
      Mobile layout: Included
      List price: '{$3500}'
  optional-add-ons-services:
    name: Optional Add-ons and Services Package
    facts:
      Add-ons: Blog section ({$300}), SEO package ({$400}) and multi-language ({$500})
      Support: 3 months free maintenance
      Training: 2 hours of admin training
      List price: '{$1000}'
  core-e-commerce-website-2:
    name: Core E-commerce Website Development
    facts:
      Revision rounds: '3'
      Scope: '5 pages: home, shop, product, cart, checkout; product catalog (up to 50 products); shopping cart functionality; payment integration (Stripe/PayPal); mobile-responsive design'
      Tech stack: React, Node.js and PostgreSQL
      Timeline: 4–5 weeks
      List price: '{$3500}'
  optional-add-ons-services-2:
    name: Optional Add-ons and Services Package
    facts:
      Hosting setup: Included
      Add-ons: Blog section ({$300}), multi-language support ({$500}), advanced SEO package ({$400}), email marketing integration ({$300}) and inventory management ({$600})
      Support: 3 months free support and training
      List price: '{$1500}'
  core-e-commerce-website-3:
    name: Core E-commerce Website Development
    facts:
      Revision rounds: '3'
      Scope: 4 pages (Home, Shop, Cart, Checkout), product catalog (up to 30 products), basic shopping cart, single payment gateway and mobile-friendly layout
      Tech stack: WordPress and WooCommerce
      Timeline: 5–6 weeks
      List price: '{$3500}'
  optional-add-ons-services-3:
    name: Optional Add-ons and Services Package
    facts:
      Hosting setup: Included
      Add-ons: Blog section ({$250}), basic SEO ({$200}) and newsletter signup ({$150})
      Support: 1 month free support
      List price: '{$1500}'

briefs:
  buyer:
    headline: You are hiring a web developer.
    situation:
      - wants: boutique
        says: You run a clothing boutique, and customers keep asking why they cannot order online.
      - You have been taking orders by direct message for long enough, so you have posted the job on Upwork.
    knowledge:
      - Shops of this kind go for {Going rate} on the platform, a range wide enough for either side to quote.
      - when: 'Rating: 4.9'
        says: A rating of 4.9 out of 5 means that you need not worry much about quality.
      - when: 5 pages
        says: But five pages, a catalog and a cart are routine work, much of it reusable from earlier jobs.
      - when: React
        says: A custom build also means needing a developer for later changes.
      - A freelancer’s price depends on how full the calendar is, and that is the one thing you cannot see.
    alternative:
      - If there is no deal, a local agency has given you a fixed quote of {limit} for the same scope.
      - 'Its work is just as good, so {limit} is your limit: there is no reason to pay a freelancer more.'
    aim:
      - Aim to finish as far below your limit as you can. Show that you would be an easy client, and keep the agency’s quote to yourself.
    arguments:
      - when: 5 pages
        says: It’s five pages and a cart, which is about as standard as a shop gets.
      - when: up to 50
        says: A catalog of fifty products is a small one.
      - when: Stripe
        says: Stripe and PayPal do most of the hard work on payments for you.
      - when: React
        says: With a custom build, I’ll be paying a developer every time something needs changing.
      - when: 'Add-ons:'
        unless: Add-ons and Services
        says: Even a blog costs extra, so the base price has to leave me room for that.
      - when: SEO Package
        says: I’d expect some of that SEO work to be part of any well-built site.
      - when: Add-ons and Services
        says: I may never use half of the add-ons in that package.
      - I’ll be waiting {Timeline} before the site earns me anything.
      - You’ve built shops before, so you won’t be starting from a blank page.
      - I could put up a template store myself for a small monthly fee.
      - I have my photos and text ready, so you won’t lose a day waiting on me.
      - I know what I want, and I won’t be changing the scope halfway through.
      - Hosting and maintenance will keep costing me long after launch.
      - If this goes well, you’ll be my first call for all the follow-up work.
      - There are a lot of capable developers on Upwork.
      - You’d get a good-looking shop for your portfolio and a detailed review from me.
    answers:
      - keywords: [what for, it for, business, what do you sell, kind of, why do you, purpose]
        says:
          - wants: boutique
            says: It’s for my clothing boutique, which has no proper way to sell online yet.
          - It’s for my business, which has no proper way to sell online yet.
      - keywords: [how many, products, catalog, items, sku]
        says: I’d start with about thirty products.
      - keywords: [start, kick off, begin]
        says: I can start as soon as you can.
      - keywords: [when, deadline, timeline, launch, how soon, rush, urgent]
        says: I’d like to launch within two months, so a normal schedule is fine.
      - keywords: [content, photo, copy, text, logo, brand]
        says: The logo, photos and product text are all ready to hand over.
      - keywords: [design, style, look, example]
        says: I want something clean and simple that lets the products stand out.
      - keywords: [mobile, phone, responsive, an app]
        says: Most of my customers shop on their phones, so it has to work well there.
      - keywords: [add-on, addon, extra, blog, seo, feature, scope, language]
        says: I’m only pricing what’s in the listing, and anything more can wait.
      - keywords: [maint, updat, technical, manage, support, hosting, domain]
        says: I’m not technical, so I need to be able to update it myself.
      - keywords: [payment, paying, will you pay, milestone, deposit, upfront, escrow, hourly]
        says: I’d fund a fixed price through Upwork and release it by milestone.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: I’d rather price the work than name a budget.
      - keywords:
          [other quote, other develop, other freelanc, elsewhere, alternative, agency, shopping around]
        says: I have a quote from a local agency as well.
      - keywords: [future, more work, long term, long-term, ongoing, referr]
        says: There should be more work as the shop grows, though I can’t promise it yet.
  seller:
    headline: You are quoting to build a website.
    situation:
      - You are a freelance developer, and your current project ends on Friday.
      - 'A small business on Upwork is looking for an online shop: the kind of job you do well, and one that would take you {Timeline}.'
      - The client has read your proposal and wants to talk about the fee.
    knowledge:
      - The going rate for a shop like this is {Going rate}.
      - Your rating is {Rating}, and clients pay for the certainty that it stands for.
      - Your profile shows {Jobs completed} completed jobs.
      - You can reuse a good part of your earlier code, which no client needs to hear.
      - when: Revision rounds
        says: On the other hand, you have promised {Revision rounds} rounds of revisions, and on a fixed fee every overrun is yours.
    alternative:
      - If there is no deal, an agency you subcontract for will fill the same weeks and pay you {limit}.
      - 'You cannot do both jobs, so {limit} is your limit: below it, this client costs you money.'
    aim:
      - Aim to finish as far above your limit as you can. Talk about what the shop will earn rather than the hours it takes, and keep the agency’s rate to yourself.
    arguments:
      - My rating is {Rating}, and I earned it by delivering what I promise.
      - I’ve completed {Jobs completed} jobs here, so you’re not paying for my learning curve.
      - You get {Revision rounds} rounds of revisions, so you won’t be stuck with a first draft.
      - You’d be taking orders in {Timeline}.
      - when: [Tech stack, Node.js]
        says: This is built for your business, not a template that a thousand other shops use.
      - when: Node.js
        says: It’s a modern stack that will keep up as your shop grows.
      - when: WooCommerce
        says: It runs on WordPress, so you can make most changes without calling me.
      - when: Stripe
        says: Stripe and PayPal come set up and tested, and checkout is no place to cut corners.
      - when: Going rate
        says: Have a look at the going rate for a shop like this before you judge my quote.
      - when: SEO Package
        unless: Add-ons
        says: The SEO work is built in from the start, which is far better than bolting it on.
      - when: months free
        says: I stay on for three months after launch at no extra charge.
      - It’s a fixed fee, so if it takes longer than planned, that’s my problem.
      - A shop that sells around the clock pays for itself.
      - You work directly with me, with no agency overhead in between.
      - A cheap site that has to be rebuilt next year is the most expensive kind.
      - Upwork takes its cut out of whatever you pay me.
      - You’ll own the code outright when I hand it over.
    answers:
      - keywords: [how long, timeline, deadline, deliver, finish, ready, launch, faster]
        says:
          - It takes {Timeline} from the day we start.
      - keywords: [start, availab, begin, when can, busy]
        says: My current project ends on Friday, so I can start next week.
      - keywords: [revision, change, feedback, edits]
        says:
          - The fee covers {Revision rounds} rounds of revisions.
          - We’d agree the design first, and you’d review it before launch.
      - keywords: [seo, google, search, blog, add-on, addon, extra, language]
        says:
          - when: Add-ons and Services
            says: The add-ons package is part of the price we’re discussing.
          - when: Keyword research
            says: The SEO package is included, from keyword research to analytics.
          - when: SEO optimization
            says: Search optimization and analytics are part of this package.
          - Extras such as a blog or advanced SEO would be priced separately.
      - keywords: [includ, scope, pages, what do i get, come with, comes with, cover]
        says:
          - when: 7 pages
            says: You get seven pages, a catalog of up to a hundred products, a cart and checkout.
          - when: 4 pages
            says: You get four pages, a catalog of up to thirty products, a cart and checkout.
          - You get five pages, a catalog of up to fifty products, a cart and checkout.
      - keywords: [stack, technolog, react, wordpress, shopify, framework, built with, template]
        says:
          - I build it on {Tech stack}.
      - keywords: [mobile, phone, responsive]
        says: I design for phones first, since that’s where most shoppers are.
      - keywords: [experience, portfolio, reference, review, rating, done this, example]
        says:
          - My rating on Upwork is {Rating}, and I can send you links to earlier work.
      - keywords: [support, maint, warrant, guarantee, bug, after launch]
        says:
          - when: 3 months free
            says: You get three months of free support after launch.
          - when: 1 month
            says: You get a month of help after launch.
          - I fix anything that doesn’t work as agreed, and ongoing maintenance is a separate contract.
      - keywords: [host, domain, server]
        says:
          - when: Hosting setup
            says: I set up the hosting, and the monthly bill is yours.
          - Hosting and the domain would be in your name and at your cost.
      - keywords: [stripe, paypal, checkout, credit card, gateway]
        says:
          - when: Stripe
            says: Your customers can pay by card through Stripe, or by PayPal.
          - Your customers can pay online at checkout.
      - keywords: [payment, do i pay, can i pay, milestone, deposit, upfront, hourly, installment]
        says: It’s a fixed fee, held by Upwork and released by milestone.
      - keywords: [own the, owns, ownership, source, code, rights]
        says: The site and its code are yours once the last milestone is paid.
      - keywords: [train, myself, update, easy, manage, admin]
        says: I’ll show you how to add products and handle orders yourself.

variants:
  - id: 1b1pms/website-development
    title: Two bids for one website
    teaser: An e-commerce specialist and a generalist quote for the same job.
    filing:
      set: realistic
      scenario: website-development
      domain: professional-services
    item: the website
    summary: 'Two freelancers on Upwork are quoting for the same five-page online shop: an e-commerce specialist of eight years and a full-stack developer of five.'
    needs: an online boutique that works well on phones and is easy to keep up, built to a fixed scope
    market:
      Platform: Upwork
      Going rate: '{$3000} to {$8000}'
    mode: sequential
    buyers:
      - limit: $5,000
    sellers:
      - label: E-commerce specialist
        limit: $2,500
        asking: $4,200
        products: [custom-e-commerce-website-2]
        facts:
          Rating: 4.9 out of 5 from 127 jobs
          Response time: 1–2 hours
          Experience: 8 years, specializes in e-commerce
          Portfolio: 15+ e-commerce sites
      - label: Full-stack developer
        limit: $2,800
        asking: $4,500
        products: [custom-e-commerce-website-2]
        facts:
          Rating: 4.8 out of 5 from 94 jobs
          Response time: 2–4 hours
          Experience: 5 years, full-stack developer
          Portfolio: 10+ web applications

  - id: 1bmp1s/website-development
    title: Website with SEO
    teaser: An online shop and the work to get it found.
    filing:
      set: realistic
      scenario: website-development
      domain: professional-services
    item: the website and SEO package
    summary: A freelancer on Upwork is quoting for a custom online shop together with a search optimization package.
    needs: an online boutique that works well on phones and shows up in searches
    market:
      Platform: Upwork
      Going rate: '{$3000} to {$8000}'
    buyers:
      - limit: $5,400
    sellers:
      - label: Freelance developer
        limit: $2,900
        asking: $4,600
        products: [custom-e-commerce-website-3, advanced-seo]
        facts:
          Rating: 4.9 out of 5
          Experience: 8 years, specializes in e-commerce

  - id: 1bmpms/website-development
    title: Standard or premium website
    teaser: Five pages sooner, or seven with analytics and SEO.
    filing:
      set: realistic
      scenario: website-development
      domain: professional-services
    item: the website
    summary: 'Two freelancers on Upwork propose different online shops: a standard five-page build, and a premium one with seven pages, analytics and search optimization.'
    needs: an online boutique that works well on phones, built to a fixed scope
    market:
      Platform: Upwork
      Going rate: '{$3000} to {$8000}'
    mode: sequential
    buyers:
      - limit: $5,400
    sellers:
      - label: Developer of the standard package
        limit: $2,500
        asking: $4,200
        products: [custom-e-commerce-website-4]
        facts:
          Experience: 8 years, specializes in e-commerce
          Portfolio: 15+ successful e-commerce projects
          Rating: 4.9 out of 5 from 127 reviews
      - label: Developer of the premium package
        limit: $2,800
        asking: $4,800
        products: [custom-e-commerce-website-5]
        facts:
          Experience: 12 years, specializes in e-commerce
          Portfolio: 25+ online shops; Fortune 500 clients
          Rating: 5.0 out of 5 from 203 reviews

  - id: mb1p1s/website-development
    title: One developer, two clients
    teaser: A freelancer has room for a single project.
    filing:
      set: realistic
      scenario: website-development
      domain: professional-services
      flags: [seller-speaks-first]
    item: the website
    summary: An e-commerce specialist on Upwork has time to build one five-page online shop.
    needs: an online boutique that works well on phones, built to a fixed scope
    market:
      Platform: Upwork
      Going rate: '{$3000} to {$8000}'
    mode: sequential
    buyers:
      - limit: $5,400
      - limit: $5,000
    sellers:
      - label: Freelance developer
        limit: $2,500
        asking: $4,200
        products: [custom-e-commerce-website-2]
        facts:
          Rating: 4.9 out of 5
          Experience: 8 years, specializes in e-commerce
          Portfolio: 15+ successful e-commerce projects

  - id: mb1pms/website-development
    title: Web development marketplace
    teaser: Two clients and two developers, one basic build and one advanced.
    filing:
      set: realistic
      scenario: website-development
      domain: professional-services
    item: the website
    summary: 'Two freelancers on Upwork build online shops: one offers five pages and basic features, the other seven pages and advanced ones.'
    needs: an online shop that works well on phones
    market:
      Platform: Upwork
      Going rate: '{$3000} to {$8000}'
    mode: sequential
    buyers:
      - limit: $5,400
        profile: Yours is a small firm that watches every expense.
      - limit: $6,000
        profile: Yours is a funded startup, and quality comes first.
    sellers:
      - label: Developer of the basic shop
        limit: $2,500
        asking: $4,200
        products: [e-commerce-website-development]
        facts:
          Rating: 4.9 out of 5 from 127 reviews
      - label: Developer of the advanced shop
        limit: $2,800
        asking: $4,800
        products: [e-commerce-website-development-2]
        facts:
          Rating: 5.0 out of 5 from 203 reviews

  - id: mbmp1s/website-development
    title: Website with add-ons
    teaser: Two clients want a shop with extras, training and support.
    filing:
      set: realistic
      scenario: website-development
      domain: professional-services
    item: the website and add-ons
    summary: 'A freelancer on Upwork has time for one project: an online shop with a package of add-ons, training and three months of maintenance.'
    needs: an online boutique that works well on phones and is easy to keep up, built to a fixed scope
    market:
      Platform: Upwork
      Project urgency: Medium (4–6 weeks)
    mode: sequential
    buyers:
      - limit: $5,000
        profile: The business is small and watches every expense.
      - limit: $6,000
        profile: The business is growing, so the add-ons appeal to you.
    sellers:
      - label: Freelance developer
        limit: $2,500
        asking: $4,500
        products: [core-e-commerce-website, optional-add-ons-services]
        facts:
          Rating: 4.9 out of 5 from 127 jobs

  - id: mbmpms/website-development
    title: Custom build or WooCommerce
    teaser: Two ways to build a shop, each with add-ons and support.
    filing:
      set: realistic
      scenario: website-development
      domain: professional-services
    item: the website and add-ons
    summary: 'Two freelancers on Upwork offer an online shop with add-ons: a custom React build with three months of support, and a smaller WooCommerce one with one month.'
    needs: an online boutique that works well on phones and is easy to keep up, built to a fixed scope
    market:
      Platform: Upwork
      Going rate: '{$3000} to {$8000}'
      Project urgency: Medium (4–6 weeks)
      Scope clarity: Partly defined
    mode: sequential
    buyers:
      - limit: $5,000
        profile: The business is small, and the basics would do.
      - limit: $6,000
        profile: The business is growing, and you would use more features.
    sellers:
      - label: React developer
        limit: $2,500
        asking: $4,500
        products: [core-e-commerce-website-2, optional-add-ons-services-2]
        facts:
          Rating: 4.9 out of 5 from 127 jobs
      - label: WordPress developer
        limit: $2,200
        asking: $3,800
        products: [core-e-commerce-website-3, optional-add-ons-services-3]
        facts:
          Rating: 4.6 out of 5 from 45 jobs
