# yaml-language-server: $schema=../scenario.schema.json
id: contract/commercial-photography
filing: { set: contracts, scenario: commercial-photography, domain: professional-services }
title: Commercial photography, with terms
teaser: Ten products to shoot, and the rights may be worth more than the pictures.
item: the shoot
summary: A photographer is quoting to shoot ten kitchen products for a young brand. As quoted, the shoot is at the client’s warehouse, 15 edited images are delivered in three days, and the license covers web use only.
products:
  shoot:
    name: Product Photography Package
    facts: { Products: 10, Style: White background and lifestyle }
terms:
  - id: license
    label: License
    synonyms: [licence, rights, usage]
    opening: web
    options:
      - {
          id: web,
          label: web use only,
          synonyms:
            [web only, online only, just web, just for the web, website only, digital only, just online],
        }
      - {
          id: print,
          label: web and print use,
          synonyms:
            [
              web and print,
              print rights,
              print and web,
              in print,
              for print,
              print use,
              print license,
              print licence,
              print too,
              print as well,
              in our catalogue,
              in our catalog,
              in a brochure,
            ],
        }
      - {
          id: buyout,
          label: full buyout,
          synonyms:
            [
              buyout,
              all rights,
              unlimited use,
              buy out,
              full rights,
              all the rights,
              exclusive rights,
              unlimited rights,
              own the copyright,
              own the photos,
              own the images,
              own them outright,
            ],
        }
  - {
      id: delivery,
      label: Delivery,
      synonyms: [deliver, turnaround, deadline, turn around, ready in, ready within],
      unit: days,
      min: 3,
      max: 21,
      opening: 3,
    }
  - {
      id: images,
      label: Edited images,
      synonyms: [photos, pictures, edits, shots, pics, photographs, finals],
      unit: images,
      min: 10,
      max: 30,
      step: 5,
      opening: 15,
    }
  - id: location
    label: Location
    synonyms: [venue]
    opening: warehouse
    options:
      - {
          id: warehouse,
          label: warehouse shoot,
          synonyms: [at the warehouse, on site, our warehouse, your warehouse, on location, onsite],
        }
      - { id: studio, label: studio shoot, synonyms: [studio, in studio] }
buyers:
  - limit: $1,500 to $1,850
    worth:
      license: { print: $350 to $450, buyout: $480 to $560 }
      delivery: -$10 to -$5
      images: $10 to $24
      location: { studio: $120 to $220 }
    brief:
      headline: You are hiring a photographer.
      situation: You run marketing for a cookware brand. Since you asked for this quote, a chain of stores has agreed to stock you in the fall, so the same pictures will be needed on boxes and shelf cards.
      knowledge: |
        Print rights would save a second shoot, and are worth {worth.license.print}. A full buyout is worth {worth.license.buyout} in all. The launch is months off, so each day’s wait costs only {worth.delivery}. Each edited image is worth {worth.images}.

        A shoot at your warehouse stops the packing line for a day. Moving it to the studio would save you {worth.location.studio}.
      alternative: A mail-in studio will do the job for {limit} on the same terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. The most you can get of a term is not always the best buy.
      arguments:
        - All ten products are small and easy to light.
        - We have the shot list ready.
        - We add new products twice a year.
        - Mail-in studios do this for a flat rate.
        - There are no models or stylists to manage.
        - I can approve the booking myself.
      answers:
        - { keywords: [what product, what are, what for], says: They’re pans and kitchen tools. }
        - {
            keywords: [matter, important, priorit, care about],
            says: Where we can use the pictures matters to me more than how soon we get them.,
          }
sellers:
  - label: Photographer
    asking: $1,800
    limit: $950 to $1,250
    facts: { Experience: 15 years }
    worth:
      license: { print: -$120 to -$70, buyout: -$600 to -$450 }
      delivery: $26 to $38
      images: -$22 to -$12
      location: { studio: $150 to $250 }
    brief:
      headline: You are quoting for a product shoot.
      situation: It is wedding season, and your evenings are spent editing. You quote fast delivery at the client’s premises because that is what wins jobs, and you regret it every time.
      knowledge: |
        Each further day for delivery saves you {worth.delivery} in hired retouching. Each edited image costs you {worth.images}. Shooting in your own studio, with no van and no assistant, would save {worth.location.studio}.

        Adding print rights costs you only {worth.license.print} in fees that you might have had later. A full buyout ends your stock sales too, and costs {worth.license.buyout}.
      alternative: A catalog job on the same day would leave you as well off as {limit} on the quoted terms, so that is your limit on them.
      aim: Get the package that is worth the most to you. Learn what the pictures are for before you price the rights.
      arguments:
        - I’ve been lighting products for 15 years.
        - Polished steel is the hardest thing there is to photograph.
        - The picture is all that an online customer has to go on.
        - Every image is retouched by hand.
        - You get lifestyle shots as well as white backgrounds.
        - A reshoot costs more than doing it well once.
      answers:
        - { keywords: [experience, portfolio, clients], says: I’ve shot for national brands for 15 years. }
        - { keywords: [matter, important, priorit, care about], says: Time to edit matters most to me. }
