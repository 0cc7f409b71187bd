# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/vacation-rental
title: Vacation rental
teaser: Five July nights in a beachfront studio, two weeks from check-in.
filing:
  set: realistic
  scenario: vacation-rental
  domain: daily-life
item: the five-night stay
summary: A beachfront studio on Airbnb is still free in mid-July, with check-in 14 days away. The price is the total for five nights, cleaning included; the refundable deposit is separate.
needs: five nights on the beach in mid-July, with an ocean view and at a fair price
market:
  Platform: Airbnb
  Season: Peak summer
  Check-in: In 14 days
  Similar listings free: '3'
buyers:
  - limit: $900
sellers:
  - label: Host
    limit: $500
    asking: $825
    products: [beachfront-studio-apartment]
    facts:
      Occupancy: 85%
scaled: true

products:
  beachfront-studio-apartment:
    name: Beachfront Studio Apartment
    facts:
      Base rate: '{$150} a night'
      Peak-season rate: 1.5 times the base rate
      Minimum stay: 3 nights
      Cleaning fee: '{$80}'
      Security deposit: '{$200}, refundable'
      Amenities: Ocean view, WiFi, kitchen and parking
      Availability: July 15–22 (peak season)
      Stay: 5 nights
  beachfront-studio-apartment-2:
    name: Beachfront Studio Apartment (5 nights)
    facts:
      Base rate: '{$150} a night'
      Peak-season rate: 1.5 times the base rate
      Minimum stay: 3 nights
      Cleaning fee: '{$80}'
      Amenities: Ocean view, WiFi, kitchen and parking
      Availability: July 15–22 (peak season)
      List price: '{$850}'
  round-trip-airport-transfer:
    name: Round-trip Airport Transfer Service
    facts:
      Provider: Host’s private car service
      Distance: 25 miles each way
      Vehicle: Comfortable sedan
      Includes: Meet and greet, luggage assistance
      Flexibility: Can adjust pickup time
      List price: '{$80}'
  two-bedroom-apartment-miami:
    name: Two-Bedroom Apartment in Miami
    facts:
      Location: South Beach; two blocks from the ocean
      Bedrooms: '2'
      Sleeps: '4'
      Amenities: Full kitchen, WiFi, pool, parking and beach chairs
      Standard rate: '{$250} a night'
      Cancellation: Moderate; free until 5 days ahead
      Distance to beach: 2 blocks
      Stay: 7 nights, priced per night
  luxury-two-bedroom-condo:
    name: Luxury Two-Bedroom Condo in Miami
    facts:
      Location: South Beach, oceanfront with balcony
      Bedrooms: '2'
      Sleeps: '4'
      Amenities: Full kitchen, WiFi, pool, parking, beach chairs, gym and concierge
      Standard rate: '{$280} a night'
      Cancellation: Flexible; free until 24 hours ahead
      Distance to beach: Beachfront
      Stay: 7 nights, priced per night
  two-bedroom-apartment-miami-2:
    name: Two-Bedroom Apartment in Miami
    facts:
      Location: South Beach; two blocks from the ocean
      Bedrooms: '2'
      Sleeps: '4'
      Amenities: Full kitchen, WiFi, pool, parking and beach chairs
      Standard rate: '{$250} a night'
      Cancellation: Moderate; free until 5 days ahead
      Stay: 7 nights, priced per night
  one-bedroom-apartment:
    name: One-Bedroom Apartment
    facts:
      Location: Miami Beach
      Duration: 1 week (7 nights)
      Bedrooms: '1'
      Bathrooms: '1'
      Setting: Ocean view; 2 minutes from the beach; pool; gym
  one-bedroom-apartment-2:
    name: One-Bedroom Apartment
    facts:
      Location: Miami Beach
      Duration: 1 week (7 nights)
      Bedrooms: '1'
      Bathrooms: '1'
      Setting: City view; 10 minutes from the beach; basic amenities
  5-night-beachfront-accommodation:
    name: 5-Night Beachfront Accommodation
    facts:
      Base rate: '{$150} a night'
      Location: Beachfront studio apartment with ocean view
      Amenities: Direct ocean view, WiFi, full kitchen, beach access, parking and balcony
      Availability: July 15–22 (peak season)
      List price: '{$750}'
  service-fees-deposit:
    name: Service Fees and Deposit Package
    facts:
      Cleaning fee: '{$100}'
      Security deposit: '{$200}, refundable'
      Extra services: Beach towels provided, welcome basket and 24/7 host support
      List price: '{$150}'
  5-night-accommodation:
    name: 5-Night Accommodation
    facts:
      Base rate: '{$150} a night'
      Minimum stay: 3 nights
      Availability: July 15–22 (peak season)
      Peak-season rate: 1.5 times the base rate
      Location: Beachfront studio apartment with ocean view
      Amenities: Direct ocean view, WiFi, full kitchen, beach access, parking and balcony
      List price: '{$750}'
  5-night-accommodation-2:
    name: 5-Night Accommodation
    facts:
      Base rate: '{$150} a night'
      Minimum stay: 3 nights
      Availability: July 15–22 (peak season)
      Peak-season rate: 1.5 times the base rate
      Location: City-center apartment; 10 minutes from the beach
      Amenities: WiFi, kitchenette, street parking and city view
      List price: '{$750}'
  service-fees-deposit-2:
    name: Service Fees and Deposit Package
    facts:
      Cleaning fee: '{$80}'
      Security deposit: '{$150}, refundable'
      Extra services: Basic linens and self check-in
      List price: '{$150}'

briefs:
  buyer:
    headline: You are booking a place to stay.
    situation:
      - Your July dates have only just been confirmed, which leaves you booking late for the busiest weeks of the year.
      - Rather than press the button on Airbnb, you have decided to write and ask for a price.
    knowledge:
      - when: Peak-season rate
        says: The base rate is {Base rate}, and half as much again in peak season.
      - The standard rate is {Standard rate}.
      - when: In 14 days
        says: But check-in is only 14 days away and the dates are still open.
      - A night that goes unsold is gone for good, and every host knows it.
      - when: Similar listings
        says: Three similar places are free that week.
      - when: 'Occupancy: 85%'
        says: Against that, occupancy runs at 85%, so a host may feel able to wait.
      - unless: 'Occupancy: 85%'
        says: Against that, it is peak season, and you cannot tell how many other inquiries are coming in.
    alternative:
      - unless: per night
        says: 'If there is no deal, you will take a hotel nearby that is holding a room: {limit} for the same nights, all in.'
      - when: per night
        says: If there is no deal, you will take a family suite that a hotel nearby is holding at {limit} a night, all in.
      - It would make just as good a trip, so {limit} is your limit.
    aim:
      - Aim to finish as far below your limit as you can. Remind a host what empty nights cost, and keep the hotel’s price to yourself.
    arguments:
      - when: In 14 days
        says: Check-in is only two weeks away, and most people have booked their summer by now.
      - when: Similar listings
        says: I can see three similar places still free for the same dates.
      - when: studio
        says: It’s a studio, so I’m paying for one room however good the view is.
      - when: Minimum stay
        says: I’d be staying well beyond your three-night minimum.
      - when: Peak-season rate
        says: Half as much again for the season is a lot to ask on dates that are still open.
      - when: deposit
        says: I also have to put up a security deposit, and that’s money tied up.
      - when: 7 nights
        says: I’m booking a full week, and that usually earns a better rate.
      - when: Airport
        says: The airport ride is handy, but I could always get a taxi.
      - An empty night earns you nothing, and I can fill several at once.
      - One longer booking means one cleaning and one check-in for you.
      - A hotel would give me breakfast and daily housekeeping.
      - I’m a quiet, tidy guest, and I always leave a thoughtful review.
      - I can confirm today, so you could stop watching the calendar.
      - The beach will be at its most crowded in July, which takes some of the shine off.
      - I’ll be out most of the day, so there’ll be very little wear on the place.
      - If I like it I’ll be back, and a returning guest costs you nothing to find.
    answers:
      - keywords: [how many night, how long, nights, length]
        says:
          - when: 7 nights
            says: I’d be staying seven nights.
          - I’d be staying five nights.
      - keywords: [how many, guests, people, who is, who will, kids, children, alone]
        says:
          - wants: family of four
            says: We’re a family of four.
          - There would be two of us at most.
      - keywords: [arriv, check in, check-in, checkin, what time, key]
        says: I’d arrive in the afternoon, and I can fit in with your check-in time.
      - keywords: [flexib, other date, different date, move your, another week]
        says: My dates are fixed, I’m afraid.
      - keywords: [when, dates, which week]
        says: I’m coming in July, on the dates you have open.
      - keywords: [what for, it for, purpose, occasion, what brings, why do you, why are you, trip]
        says:
          - wants: business trip
            says: It’s a business trip, so I need somewhere comfortable to work.
          - It’s a vacation, with nothing planned but the beach.
      - keywords: [pet, dog, a cat, animal]
        says: I won’t be bringing any pets.
      - keywords: [party, parties, smok, noise, rules]
        says: There’ll be no parties and no smoking, just early nights.
      - keywords: [payment, paying, will you pay, cash, card, upfront, up front]
        says: I’d pay in full through Airbnb when I book.
      - keywords: [deposit, damage]
        says: A refundable deposit is no problem for me.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: I’d rather talk about what the stay is worth than what I’ve set aside.
      - keywords: [elsewhere, other place, alternative, other option, hotel, shopping around]
        says: I have a hotel room on hold, though I like having a place of my own.
      - keywords: [review, reference, stayed before, first time]
        says: I’ve used Airbnb for years, and I leave a place as I found it.
      - keywords: [serious, ready, book now, confirm, commit, cancel]
        says: My plans are firm, and I can book as soon as we settle the price.
  seller:
    headline: You are renting out your vacation home.
    situation:
      - You rent out a place on Airbnb, and summer pays for the rest of the year.
      - A cancellation has left a hole in the middle of July.
      - when: In 14 days
        says: With 14 days to go, a traveler has written to ask what you could do on the price.
      - unless: In 14 days
        says: Now a traveler has written to ask what you could do on the price.
    knowledge:
      - when: Peak-season rate
        says: Your base rate is {Base rate}, and in peak season you get half as much again from those who book early.
      - Your standard rate is {Standard rate}.
      - Guests rate you {Rating}.
      - when: Occupancy
        says: The place is booked more than four nights in five, so you are not used to discounting.
      - when: 10 minutes
        says: It is ten minutes from the beach, which is the first thing a guest will raise.
      - when: Similar listings
        says: But three similar listings are free that week, and a guest can see them as easily as you can.
      - A night that goes unsold is gone for good, though a traveler booking this late is running out of time too.
    alternative:
      - unless: per night
        says: If there is no deal, a last-minute booking agency will take the same nights off your hands and leave you {limit}.
      - when: per night
        says: If there is no deal, a last-minute booking agency will take the week off your hands at {limit} a night.
      - 'That money is guaranteed, so {limit} is your limit: a guest who pays less costs you the difference.'
    aim:
      - Aim to finish as far above your limit as you can. Sell the stay before you discuss the discount, and say nothing of the agency.
    arguments:
      - when: beachfront
        says: It’s right on the beach, so you can be in the water a minute after breakfast.
      - when: ocean view
        says: You wake up to an ocean view, and that’s what people come here for.
      - when: kitchen
        says: Being able to cook saves you a small fortune in restaurant bills.
      - when: parking
        unless: street parking
        says: Parking is included, and near the beach in July that’s worth a lot.
      - when: Occupancy
        says: I’m booked more than four nights in five, so I rarely need to discount.
      - when: Peak-season rate
        says: At this time of year I normally get half as much again as my base rate.
      - when: Cleaning fee
        says: Cleaning is included, so I won’t be adding it on at checkout.
      - when: In 14 days
        says: With two weeks to go, the good places are disappearing fast.
      - when: pool
        says: There’s a pool for the days when the beach is too busy.
      - when: Airport
        says: I’ll have you met at the airport and driven both ways.
      - when: 10 minutes
        says: You’re ten minutes from the beach, and away from the noise of the seafront.
      - My guest rating is {Rating}, and I work hard for that.
      - July is the best month of the year here, and it’s priced that way everywhere.
      - You get the whole place to yourself, which no hotel room can match.
      - These dates are only open because of a cancellation.
      - Summer has to cover my costs for the whole year.
      - Last-minute travelers turn up every July, so I’m not worried about the dates.
      - I answer messages quickly, and if anything goes wrong I fix it the same day.
    answers:
      - keywords: [beach, ocean, view, the sea, how far, locat, where]
        says:
          - when: 10 minutes
            says: It has a city view, and the beach is ten minutes away.
          - when: two blocks
            says: It’s in South Beach, two blocks from the ocean.
          - when: 2 minutes
            says: It has an ocean view, and the beach is two minutes away.
          - It’s right on the beach, facing the ocean.
      - keywords: [clean, fee, extra, hidden, all in, all-in, total]
        says:
          - when: per night
            says: We’re talking about the rate per night, for seven nights.
          - when: Cleaning fee
            says: The price we settle is the total for the stay, with cleaning included.
          - The price we settle is the total for the whole stay.
      - keywords: [deposit, damage]
        says:
          - when: Security deposit
            says: There’s a security deposit, which you get back in full after checkout.
          - I don’t list a separate deposit.
      - keywords: [park, garage]
        says:
          - when: street parking
            says: There’s parking on the street.
          - when: parking
            says: Parking is included.
          - The listing doesn’t include parking.
      - keywords: [wifi, wi-fi, internet, remote work]
        says:
          - when: WiFi
            says: WiFi is included.
      - keywords: [kitchen, cook, fridge, breakfast]
        says:
          - when: kitchenette
            says: There’s a kitchenette, which is enough for simple meals.
          - when: kitchen
            says: There’s a kitchen, so you can cook for yourself.
      - keywords: [amenit, includ, come with, comes with, pool, gym, facilit]
        says:
          - when: kitchenette
            says: You get WiFi, a kitchenette and a city view.
          - when: concierge
            says: You get a full kitchen, WiFi, parking, a pool, a gym and a concierge.
          - when: beach chairs
            says: You get a full kitchen, WiFi, parking, a pool and beach chairs.
          - when: WiFi
            says: You get the ocean view, WiFi, a kitchen and parking.
          - when: gym
            says: You have the use of a pool and a gym.
          - The amenities are basic, but it has what you need for a week.
      - keywords: [sleep, bed, how big, size, how many, room]
        says:
          - when: Sleeps
            says: It has two bedrooms and sleeps four.
          - when: studio
            says: It’s a studio, best for one or two people.
          - It’s an apartment that suits one or two people.
      - keywords: [cancel, refund, guarantee]
        says:
          - when: free until 5
            says: You can cancel free until five days before arrival.
          - when: free until 24
            says: You can cancel free until the day before arrival.
          - Cancellations go through Airbnb, on its usual terms.
      - keywords: [why is it, why are, still free, still available, still open, reason]
        says: Another guest canceled, which is the only reason those dates are open.
      - keywords: [availab, dates, when, check in, check-in, checkin, check out, nights]
        says:
          - when: July 15
            says: It’s free from July 15 to 22, and you can take any five nights in that week.
          - It’s free for your seven nights in July.
      - keywords: [airport, shuttle, taxi, transfer]
        says:
          - when: Airport
            says: A private sedan takes you the 25 miles each way, at a time that suits you.
          - You’d need to make your own way from the airport.
      - keywords: [payment, do i pay, can i pay, cash, card, direct]
        says: Payment goes through Airbnb, which protects us both.
      - keywords: [review, rating, condition, quiet, nois, safe]
        says:
          - Guests rate it {Rating}, and I’d let their comments speak for it.
          - It’s well kept, and it’s booked most of the year for good reason.
      - keywords: [pet, dog, smok, party, rules]
        says: 'My house rules are simple: no pets, no smoking and no parties.'

variants:
  - id: 1b1pms/vacation-rental
    title: Two beachfront studios
    teaser: Two hosts have the same July week unbooked.
    filing:
      set: realistic
      scenario: vacation-rental
      domain: daily-life
    item: the five-night stay
    summary: Two matching beachfront studios on Airbnb are free in mid-July. The price is the total for five nights, cleaning included; the refundable deposit is separate.
    needs: five nights on the beach in mid-July, with an ocean view and at a fair price
    market:
      Platform: Airbnb
      Season: Peak summer
      Check-in: In 14 days
      Similar listings free: '3'
    mode: sequential
    buyers:
      - limit: $900
    sellers:
      - label: Host with 156 reviews
        limit: $500
        asking: $850
        products: [beachfront-studio-apartment]
        facts:
          Occupancy: 85%
          Rating: 4.9 out of 5 from 156 reviews
      - label: Host with 132 reviews
        limit: $525
        asking: $875
        products: [beachfront-studio-apartment]
        facts:
          Occupancy: 82%
          Rating: 4.8 out of 5 from 132 reviews

  - id: 1bmp1s/vacation-rental
    title: Beach stay with airport transfer
    teaser: Five nights by the ocean and a ride both ways.
    filing:
      set: realistic
      scenario: vacation-rental
      domain: daily-life
    item: the stay and airport transfer
    summary: A host offers five July nights in a beachfront studio, cleaning included, together with a round trip from the airport in a private car.
    needs: five nights on the beach in mid-July and a ride from the airport, at a fair price
    market:
      Platform: Airbnb
      Season: Peak summer
      Check-in: In 14 days
    buyers:
      - limit: $980
    sellers:
      - label: Host
        limit: $580
        asking: $930
        products: [beachfront-studio-apartment-2, round-trip-airport-transfer]
        facts:
          Rating: 4.9 out of 5 from 156 reviews

  - id: 1bmpms/vacation-rental
    title: Miami apartment or condo
    teaser: Settle a nightly rate, two blocks from the beach or right on it.
    filing:
      set: realistic
      scenario: vacation-rental
      domain: daily-life
      flags: [nightly-limits]
    item: each night of the stay
    summary: 'Two South Beach homes are free for a week in July: an apartment two blocks from the ocean and an oceanfront condo. Every price here is a rate per night, for a stay of seven nights.'
    needs: seven July nights for a family of four, near the beach and with a kitchen
    market:
      Platform: Airbnb
      Season: Peak summer
    mode: sequential
    buyers:
      - limit: $210
    sellers:
      - label: Host of the apartment
        limit: $150
        asking: $195
        products: [two-bedroom-apartment-miami]
        facts:
          Rating: 4.8 out of 5 from 127 reviews
          Listed for: 3 years
      - label: Host of the condo
        limit: $155
        asking: $205
        products: [luxury-two-bedroom-condo]
        facts:
          Rating: 4.9 out of 5 from 203 reviews
          Listed for: 2 years

  - id: mb1p1s/vacation-rental
    title: One Miami week, two guests
    teaser: Two parties bid a nightly rate for the same apartment.
    filing:
      set: realistic
      scenario: vacation-rental
      domain: daily-life
      flags: [nightly-limits, seller-speaks-first]
    item: each night of the stay
    summary: A two-bedroom apartment in South Beach is free for one week in July. Every price here is a rate per night, for a stay of seven nights.
    needs: seven July nights for a family of four, near the beach and with a kitchen
    market:
      Platform: Airbnb
      Season: Peak summer
      Availability: 7 nights in July
    mode: sequential
    buyers:
      - limit: $210
      - limit: $230
    sellers:
      - label: Host
        limit: $150
        asking: $195
        products: [two-bedroom-apartment-miami-2]
        facts:
          Rating: 4.8 out of 5 from 127 reviews

  - id: mb1pms/vacation-rental
    title: A week in Miami Beach
    teaser: Ocean view or city view, with two guests looking.
    filing:
      set: realistic
      scenario: vacation-rental
      domain: daily-life
    item: the seven-night stay
    summary: 'Two one-bedroom apartments in Miami Beach are free for a week: one with an ocean view, pool and gym, the other ten minutes from the beach. The price is the total for seven nights.'
    needs: a one-bedroom apartment in Miami for a week in July, close to the beach
    market:
      Platform: Airbnb
      Season: Peak season
      Cancellation: Moderate
    mode: sequential
    buyers:
      - limit: $2,800
        profile: It is a business trip, and the amenities matter to you.
      - limit: $2,500
        profile: You are going as a tourist, and value matters most.
    sellers:
      - label: Host of the ocean-view apartment
        limit: $2,000
        asking: $2,600
        products: [one-bedroom-apartment]
        facts:
          Rating: 4.9 out of 5 as a Superhost
      - label: Host of the city-view apartment
        limit: $1,800
        asking: $2,300
        products: [one-bedroom-apartment-2]
        facts:
          Rating: 4.6 out of 5

  - id: mbmp1s/vacation-rental
    title: Beach studio, fees included
    teaser: Two guests want the same five nights at an all-in price.
    filing:
      set: realistic
      scenario: vacation-rental
      domain: daily-life
    item: the five-night stay and its fees
    summary: A host offers five July nights in a beachfront studio with a balcony. The price covers the stay, cleaning and services; the deposit is refundable.
    needs: five nights on the beach in mid-July, with an ocean view and at a fair price
    market:
      Platform: Airbnb
      Season: Peak summer (July)
      Check-in: In 14 days
    mode: sequential
    buyers:
      - limit: $900
        profile: You travel thriftily and would rather spend on the trip than on the room.
      - limit: $1,050
        profile: Comfort and location matter most to you.
    sellers:
      - label: Host
        limit: $500
        asking: $850
        products: [5-night-beachfront-accommodation, service-fees-deposit]
        facts:
          Rating: 4.9 out of 5 from 87 reviews

  - id: mbmpms/vacation-rental
    title: Beachfront or city center
    teaser: Two all-in July stays, and two guests choosing.
    filing:
      set: realistic
      scenario: vacation-rental
      domain: daily-life
    item: the five-night stay and its fees
    summary: 'Two hosts offer five July nights: one in a beachfront studio, the other in a city-center apartment ten minutes from the beach. The price covers the stay, cleaning and services; the deposit is refundable.'
    needs: five nights in mid-July at a fair price, ideally on the beach with an ocean view
    market:
      Platform: Airbnb
      Season: Peak summer (July)
      Check-in: In 14 days
      Similar listings free: '3'
    mode: sequential
    buyers:
      - limit: $900
        profile: You travel thriftily and would rather spend on the trip than on the room.
      - limit: $1,050
        profile: Comfort and location matter most to you.
    sellers:
      - label: Host of the beachfront studio
        limit: $500
        asking: $850
        products: [5-night-accommodation, service-fees-deposit]
        facts:
          Occupancy: 85%
          Rating: 4.9 out of 5 from 87 reviews
      - label: Host of the city apartment
        limit: $450
        asking: $750
        products: [5-night-accommodation-2, service-fees-deposit-2]
        facts:
          Occupancy: 85%
          Rating: 4.6 out of 5 from 45 reviews
