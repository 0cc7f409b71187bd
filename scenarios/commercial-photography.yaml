# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/commercial-photography
title: Commercial photography
teaser: Ten products, a veteran photographer and a two-week deadline.
filing:
  set: realistic
  scenario: commercial-photography
  domain: professional-services
item: the shoot
summary: A photographer of 15 years is quoting to shoot ten products for Amazon listings, with 15 edited images and a year of exclusive commercial use.
needs: white-background and lifestyle shots of all ten, with the right to use them commercially
market:
  Purpose: E-commerce listing
  Platform: Amazon
  Deadline: 2 weeks
  Style reference: Apple product photography
buyers:
  - limit: $2,000
sellers:
  - label: Photographer
    limit: $800
    asking: $1,600
    products: [product-photography]
    facts:
      Experience: 15 years; Fortune 500 clients
scaled: true

products:
  product-photography:
    name: Product Photography Package
    facts:
      Products: '10'
      Shots per product: '3'
      Edited images: '15'
      Delivery: 7 days
      Usage rights: Commercial, 1-year exclusive
      Rush fee: 50% extra for 3-day delivery
      Additional editing: '{$15} per image'
  product-photography-2:
    name: Product Photography Package
    facts:
      Products: '10'
      Shots per product: '3'
      Edited images: '15'
      Delivery: 7 days
      Usage rights: Commercial, 1-year exclusive
      Rush fee: 50% extra for 3-day delivery
      Additional editing: '{$15} per image'
      Style: Clean, modern product photography
  product-photography-3:
    name: Product Photography Package
    facts:
      Products: '10'
      Shots per product: '3'
      Edited images: '15'
      Delivery: 7 days
      Usage rights: Commercial, 1-year exclusive
      Rush fee: 50% extra for 3-day delivery
      Additional editing: '{$15} per image'
      Style: Apple-style premium photography
  product-photography-4:
    name: Product Photography Package
    facts:
      Products: '10'
      Shots per product: '3'
      Edited images: '15'
      Delivery: 7 days
      Usage rights: Commercial, 1-year exclusive
      List price: '{$1500}'
  product-video-content:
    name: Product Video Content Package
    facts:
      Videos: '3'
      Video length: 30 seconds each
      Editing: Professional color grading and transitions
      Delivery format: 4K, optimized for social media
      Usage rights: Commercial, 1-year exclusive
      Delivery: 10 days
      List price: '{$800}'
  product-photography-5:
    name: Product Photography Package (Standard)
    facts:
      Products: '10'
      Shots per product: '3'
      Edited images: '15'
      Delivery: 7 days
      Usage rights: Commercial, 1-year exclusive
  product-photography-6:
    name: Product Photography Package (Premium)
    facts:
      Products: '10'
      Shots per product: '5'
      Edited images: '25'
      Delivery: 5 days
      Usage rights: Commercial, unlimited
      Bonus: Free lifestyle shots included
  product-photography-7:
    name: Product Photography Package
    facts:
      Products: '10'
      Shots per product: '3'
      Edited images: '15'
      Delivery: 7 days
      Usage rights: Commercial, 1-year exclusive
  product-photography-8:
    name: Product Photography Package
    facts:
      Products: '10'
      Delivery: 7 days
      Usage rights: Commercial, 1-year
      Shots per product: '3'
      Edited images: '15'
  product-photography-9:
    name: Product Photography Package
    facts:
      Products: '10'
      Delivery: 5 days
      Usage rights: Commercial, unlimited
      Shots per product: '5'
      Edited images: '25'
  product-photography-shoot:
    name: Product Photography Shoot
    facts:
      Shoot: 10 products, 3 shots each; white background
      Delivery: 7 days
      Equipment: Professional DSLR, lighting setup, backdrop
      Style: Clean product photography for e-commerce
      List price: '{$1200}'
  post-production-editing:
    name: Post-Production and Editing Package
    facts:
      Services: Color correction, background removal and image optimization for web
      Edited images: '15'
      Usage rights: Commercial, 1-year exclusive
      Revisions: 2 rounds of revisions included
      List price: '{$600}'
  product-photography-shoot-2:
    name: Product Photography Shoot
    facts:
      Style reference: Apple-like; minimal; white background
      Products: '10'
      Shots per product: '3'
      Delivery: 7 days
      Location: Professional studio with lighting equipment
      Equipment: Professional DSLR, studio lighting, multiple backdrops
      List price: '{$1200}'
  post-production-editing-2:
    name: Post-Production and Editing Package
    facts:
      Rush fee: 50% extra for 3-day delivery
      Additional editing: '{$15} to {$20} per image'
      Edited images: '15'
      Editing: Color correction, background removal/replacement, shadow/reflection effects, retouching and enhancement, and multiple format exports
      Usage rights: Commercial, 2-year exclusive license
      List price: '{$800}'
  product-photography-shoot-3:
    name: Product Photography Shoot
    facts:
      Style reference: Apple-like; minimal; white background
      Products: '10'
      Shots per product: '2'
      Delivery: 10 days
      Location: Home studio setup
      Equipment: Mirrorless camera, basic lighting, white backdrop
      List price: '{$1200}'
  post-production-editing-3:
    name: Post-Production and Editing Package
    facts:
      Rush fee: 50% extra for 3-day delivery
      Additional editing: '{$15} to {$20} per image'
      Edited images: '10'
      Editing: Basic color correction, background removal and simple retouching
      Usage rights: Commercial, 1-year non-exclusive license
      List price: '{$800}'

briefs:
  buyer:
    headline: You are hiring a photographer.
    situation:
      - You are about to launch ten products online, and the only pictures you have were taken on your kitchen table.
      - when: Deadline
        says: The listings go live in two weeks.
      - Shoppers will decide from the first image, so you have asked for a professional shoot.
    knowledge:
      - when: Fortune 500
        says: Fifteen years and Fortune 500 clients make for a fine portfolio, but perhaps more photographer than a product listing needs.
      - The package delivers {Edited images} edited images.
      - when: 1-year
        says: The license runs for only a year, after which you may have to pay again.
      - when: ['Delivery: 7 days', Rush fee]
        says: Seven-day delivery meets your deadline, so you can ignore the rush fee.
      - The going rate is {Going rate}.
      - Most of a photographer’s costs are fixed, and a studio day that is not booked earns nothing. You cannot see how full the calendar is.
    alternative:
      - If there is no deal, a mail-in studio will do the same work in time for your launch, for {limit} with shipping.
      - Its samples look good enough, so {limit} is your limit.
    aim:
      - Aim to finish as far below your limit as you can. Pay for the pictures rather than the reputation, and keep the other quote to yourself.
    arguments:
      - when: 'Edited images: 15'
        says: Fifteen edited images across ten products isn’t even two each.
      - when: 1-year
        says: The license only runs for a year, and then I’m back to paying again.
      - when: Additional editing
        says: Every extra edit is billed on top, so I have to leave room for that.
      - when: Fortune 500
        says: Your big-name clients are impressive, but I’m not a Fortune 500 company.
      - when: Rush fee
        says: I don’t need a rush job, so you can fit me in around other work.
      - when: Video
        says: The videos use the same products and the same set, so much of the work is shared.
      - Once the lights are set, ten products go through very quickly.
      - These are listing photos, not an advertising campaign.
      - There are no models, locations or travel to pay for.
      - Most shoppers will see these as thumbnails on a phone.
      - Mail-in studios do this kind of work all day at volume rates.
      - I’ll bring everything clean and labeled, with a shot list ready.
      - I add products every season, and I’d like to keep to one photographer.
      - The products haven’t earned anything yet, so every launch cost has to justify itself.
      - I can confirm today and fill a day in your calendar.
    answers:
      - keywords: [how many, quantity, number of]
        says: There are ten products in all.
      - keywords: [what kind, what product, what are, size, how big, fragile, reflective]
        says: They’re small household products that all fit on a tabletop.
      - keywords: [what for, it for, they for, use them, used, where will, purpose, amazon, why do you]
        says: They’re for the listings in my online store.
      - keywords: [rush, urgent, hurry, express]
        says: Your normal turnaround is fine, so there’s no need for a rush job.
      - keywords: [send, ship, drop off, bring, collect, sample]
        says: I can drop the products off tomorrow and collect them afterwards.
      - keywords: [when, deadline, how soon, timeline, launch]
        says:
          - when: Deadline
            says: I need the finished images within two weeks.
          - I’d like the finished images in time for my launch.
      - keywords: [style, look, background, lifestyle, reference, mood]
        says:
          - wants: lifestyle
            says: I want clean shots on white, plus a few of the products in use.
          - I want a clean look that stays the same across all ten.
      - keywords: [rights, licen, usage, exclusiv, copyright]
        says: I need commercial use online, for as long as I can get it.
      - keywords: [edit, retouch, format, raw]
        says: I need them retouched and ready to upload.
      - keywords: [payment, paying, will you pay, deposit, upfront, invoice]
        says: I can pay half on booking and the rest on delivery.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: I’d rather price the shoot than name a budget.
      - keywords: [other quote, other photograph, elsewhere, alternative, shopping around]
        says: I have a quote from a mail-in studio as well.
      - keywords: [future, more work, repeat, ongoing, long term, long-term]
        says: If these sell, there’ll be more products to shoot next season.
  seller:
    headline: You are quoting for a photo shoot.
    situation:
      - You are a commercial photographer, and a postponed campaign has left a gap in next week’s calendar.
      - An online seller wants ten products shot for their listings, has seen your portfolio, and is now asking about the fee.
    knowledge:
      - when: Fortune 500
        says: Fifteen years of work, some of it for Fortune 500 clients, lets you charge more than most.
      - The job is a day of shooting and at least as long at the computer, which clients tend to forget.
      - when: 1-year exclusive
        says: Your package includes a year of exclusive commercial use, which others bill separately.
      - when: unlimited
        says: Your package includes unlimited commercial use, which others bill separately.
      - when: Home studio
        says: You work from home with simple lighting, so expect to be compared with better-equipped studios.
      - when: Deadline
        says: The pictures are needed within two weeks, which leaves little time to shop around.
      - You do not know what other quotes have come in.
    alternative:
      - If there is no deal, a catalog publisher will book the same days for {limit}.
      - 'It is dull work but certain, so {limit} is your limit: take less, and you have paid for the pleasure of this job.'
    aim:
      - Aim to finish as far above your limit as you can. Sell what good pictures do for sales, and keep the catalog rate to yourself.
    arguments:
      - when: 'Experience: 15 years'
        says: I’ve been doing this for fifteen years, and I get it right the first time.
      - when: Fortune 500
        says: You get the same care that I give my Fortune 500 clients.
      - when: year exclusive
        says: Exclusive commercial rights are included, and many photographers bill those separately.
      - when: unlimited
        says: You can use the images for as long as you like, with no renewal fee.
      - when: 'Shots per product: 3'
        says: I shoot three angles of every product, so you have real choices.
      - when: Video
        says: You also get three videos in ultra HD, cut and graded for social media.
      - when: Deadline
        says: I can meet your two-week deadline without charging for a rush.
      - You get {Edited images} images fully edited and ready to upload.
      - You’d have the finished photos in {Delivery}.
      - My client rating is {Rating}.
      - Online, the photo is the product, because it’s all the shopper has to go on.
      - For every hour behind the camera, I spend another one retouching.
      - All ten products will match in light and color, which makes a brand look established.
      - Accurate pictures mean fewer returns, and returns are expensive.
      - A cheap shoot that has to be redone costs you the launch as well as the fee.
      - The fee covers the studio, the lighting and the equipment as well as my time.
      - Spread over everything these pictures will sell, the fee is very small.
    answers:
      - keywords: [rush, faster, sooner, urgent, express]
        says:
          - when: Rush fee
            says: I can deliver in three days, for half the fee again.
          - I’d rather keep to my normal turnaround and do it properly.
      - keywords: [how long, deliver, turnaround, deadline, ready, timeline]
        says:
          - You’d have the finished photos in {Delivery}.
      - keywords: [availab, when can, start, book, schedule]
        says: I have a day free next week.
      - keywords: [rights, licen, usage, exclusiv, copyright, own the]
        says:
          - when: unlimited
            says: You get unlimited commercial use.
          - when: 2-year
            says: You get exclusive commercial use for two years.
          - when: 1-year exclusive
            says: You get exclusive commercial use for one year.
          - You get commercial use for one year.
      - keywords: [video, film, clip]
        says:
          - when: Video
            says: You get three videos of thirty seconds each, in ultra HD, within ten days.
          - This package is for still photos only.
      - keywords: [how many, includ, package, what do i get, shots, angles]
        says:
          - I shoot all ten products and deliver {Edited images} edited images.
      - keywords: [edit, retouch, photoshop, extra image, additional]
        says:
          - when: Additional editing
            says: Editing is included for {Edited images} images, and any more are charged one by one.
          - The images I deliver are fully edited, at no extra charge.
      - keywords: [lifestyle, background, white, style, props, model]
        says:
          - when: lifestyle
            says: I shoot on white, and lifestyle shots are included free.
          - I shoot clean product images, and we’d plan the shot list together.
      - keywords: [experience, portfolio, client, reference, review, done this]
        says:
          - when: Fortune 500
            says: I’ve been shooting for fifteen years, for Fortune 500 clients among others.
          - I shoot products for a living, and I’m glad to show you my portfolio.
      - keywords: [revision, reshoot, redo, guarantee, warrant, not happy, unhappy, refund]
        says:
          - when: Revisions
            says: Two rounds of revisions are included.
          - You see proofs before I edit, so you choose the frames you want.
      - keywords: [amazon, format, resolution, files, raw]
        says: You get high-resolution files that meet Amazon’s image requirements.
      - keywords: [studio, where, equipment, camera, ship, send, drop off]
        says:
          - when: Home studio
            says: I shoot in my home studio, so just send the products over.
          - I shoot in my studio, so just send the products over or drop them off.
      - keywords: [payment, do i pay, can i pay, deposit, upfront, invoice]
        says: I take half on booking and the rest on delivery.

variants:
  - id: 1b1pms/commercial-photography
    title: Two photographers, one shoot
    teaser: The same package from a solid professional or a veteran.
    filing:
      set: realistic
      scenario: commercial-photography
      domain: professional-services
    item: the shoot
    summary: 'Two photographers are quoting for the same ten-product shoot: one has eight years of experience, the other 15 and Fortune 500 clients.'
    needs: white-background and lifestyle shots of all ten, with the right to use them commercially
    market:
      Purpose: E-commerce listing
      Platform: Amazon
      Deadline: 2 weeks
    mode: sequential
    buyers:
      - limit: $2,000
    sellers:
      - label: Photographer of 8 years
        limit: $800
        asking: $1,500
        products: [product-photography-2]
        facts:
          Experience: 8 years
          Portfolio quality: Good
      - label: Photographer of 15 years
        limit: $900
        asking: $1,800
        products: [product-photography-3]
        facts:
          Experience: 15 years; Fortune 500 clients
          Portfolio quality: Excellent

  - id: 1bmp1s/commercial-photography
    title: Photos and video
    teaser: A product shoot and three short videos, for one fee.
    filing:
      set: realistic
      scenario: commercial-photography
      domain: professional-services
    item: the photos and videos
    summary: A photographer of 15 years is quoting for a ten-product shoot together with three 30-second videos.
    needs: photos and video in one consistent style for your Amazon listings
    market:
      Purpose: E-commerce listing
      Platform: Amazon
      Deadline: 2 weeks
    buyers:
      - limit: $2,500
    sellers:
      - label: Photographer
        limit: $1,300
        asking: $2,300
        products: [product-photography-4, product-video-content]
        facts:
          Experience: 15 years; Fortune 500 clients

  - id: 1bmpms/commercial-photography
    title: Standard or premium shoot
    teaser: Fifteen images for a year, or 25 with unlimited use.
    filing:
      set: realistic
      scenario: commercial-photography
      domain: professional-services
    item: the shoot
    summary: 'Two photographers propose different shoots of ten products: 15 edited images licensed for a year, or 25 with unlimited use and lifestyle shots.'
    needs: ten products shot in one consistent style for your Amazon listings
    market:
      Purpose: E-commerce listing
      Platform: Amazon
      Deadline: 2 weeks
    mode: sequential
    buyers:
      - limit: $2,000
    sellers:
      - label: Photographer of the standard package
        limit: $800
        asking: $1,500
        products: [product-photography-5]
        facts:
          Experience: 10 years, e-commerce focus
          Portfolio: 100+ successful product shoots
          Rating: 4.8 out of 5 from 89 reviews
      - label: Photographer of the premium package
        limit: $900
        asking: $1,800
        products: [product-photography-6]
        facts:
          Experience: 15 years; Fortune 500 clients
          Portfolio: 200+ successful shoots, award-winning
          Rating: 5.0 out of 5 from 156 reviews

  - id: mb1p1s/commercial-photography
    title: One studio slot, two brands
    teaser: A veteran photographer can fit in only one shoot.
    filing:
      set: realistic
      scenario: commercial-photography
      domain: professional-services
      flags: [seller-speaks-first]
    item: the shoot
    summary: A photographer of 15 years has one slot left for a ten-product shoot, with 15 edited images.
    needs: ten products shot in one consistent style for your Amazon listings
    market:
      Purpose: E-commerce listing
      Platform: Amazon
      Deadline: 2 weeks
    mode: sequential
    buyers:
      - limit: $2,000
      - limit: $1,800
    sellers:
      - label: Photographer
        limit: $800
        asking: $1,500
        products: [product-photography-7]
        facts:
          Experience: 15 years; Fortune 500 clients
          Portfolio: Specialized in e-commerce and product photography

  - id: mb1pms/commercial-photography
    title: Photography marketplace
    teaser: Two brands and two studios, with different rights on offer.
    filing:
      set: realistic
      scenario: commercial-photography
      domain: professional-services
    item: the shoot
    summary: 'Two photographers offer to shoot ten products: one delivers 15 edited images in seven days, the other 25 in five, with unlimited use.'
    needs: all ten shot in one consistent style
    market:
      Purpose: E-commerce listing
      Platform: Amazon
      Deadline: 2 weeks
    mode: sequential
    buyers:
      - limit: $2,000
        profile: You watch every expense.
      - limit: $2,200
        profile: Yours is a premium brand, and the pictures have to show it.
    sellers:
      - label: Photographer offering 15 images
        limit: $800
        asking: $1,500
        products: [product-photography-8]
        facts:
          Rating: 4.8 out of 5 from 89 reviews
      - label: Photographer offering 25 images
        limit: $900
        asking: $1,800
        products: [product-photography-9]
        facts:
          Rating: 5.0 out of 5 from 156 reviews

  - id: mbmp1s/commercial-photography
    title: Shoot and retouching
    teaser: Two brands want the same shoot with full post-production.
    filing:
      set: realistic
      scenario: commercial-photography
      domain: professional-services
    item: the shoot and editing
    summary: A photographer of 15 years has one slot for a ten-product shoot, with color correction, background removal and two rounds of revisions.
    needs: white-background and lifestyle shots of all ten for Amazon
    market:
      Platform: Local and online marketplace
      Purpose: E-commerce product listing
    mode: sequential
    buyers:
      - limit: $2,000
        profile: Yours is a small shop that watches every expense.
      - limit: $2,500
        profile: Yours is a larger firm, which cares most about quality and usage rights.
    sellers:
      - label: Photographer
        limit: $800
        asking: $1,800
        products: [product-photography-shoot, post-production-editing]
        facts:
          Experience: 15 years

  - id: mbmpms/commercial-photography
    title: Pro studio or home studio
    teaser: Two shoots with editing, and two brands choosing.
    filing:
      set: realistic
      scenario: commercial-photography
      domain: professional-services
    item: the shoot and editing
    summary: 'Two photographers offer a ten-product shoot with editing: a veteran with a professional studio, and one of five years who works from home.'
    needs: white-background and lifestyle shots of all ten for Amazon, with the right to use them commercially
    market:
      Platform: Local and online marketplace
      Purpose: E-commerce listing photography
      Going rate: '{$100} to {$200} per product'
      Deadline: 2 weeks
    mode: sequential
    buyers:
      - limit: $2,000
        profile: Yours is a small shop.
      - limit: $2,500
        profile: Yours is a larger firm, and the lifestyle shots matter most.
    sellers:
      - label: Studio photographer
        limit: $800
        asking: $1,800
        products: [product-photography-shoot-2, post-production-editing-2]
        facts:
          Experience: 15 years; Fortune 500 clients
      - label: Home-studio photographer
        limit: $700
        asking: $1,400
        products: [product-photography-shoot-3, post-production-editing-3]
        facts:
          Experience: 5 years; local clients
