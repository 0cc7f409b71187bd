# yaml-language-server: $schema=scenario.schema.json
id: 1b1p1s/used-smartphone
title: Used smartphone
teaser: An iPhone 14 Pro with a few scratches and an 87% battery.
filing:
  set: realistic
  scenario: used-smartphone
  domain: daily-life
item: the phone
summary: A private seller has listed a used iPhone 14 Pro on eBay, with its box and charger. It has minor scratches on the back and 87% battery health.
needs: an iPhone 14 Pro in good condition, with its original accessories and a healthy battery
market:
  Platform: eBay
  Market: Private sale
buyers:
  - limit: $560
sellers:
  - label: Private seller
    limit: $350
    asking: $520
    products: [iphone-14-pro-128gb]
    facts:
      Listed for: 3 days
scaled: true

products:
  iphone-14-pro-128gb:
    name: iPhone 14 Pro 128GB
    facts:
      Condition: Good
      Battery health: 87%
      Bought: March 2023
      Price when new: '{$999}'
      Comes with: Original box and charger
      Known issues: Minor scratches on the back
  iphone-14-pro-128gb-2:
    name: iPhone 14 Pro 128GB
    facts:
      Condition: Good
      Battery health: 87%
      Bought: March 2023
      Price when new: '{$999}'
      Comes with: Original box and charger
      Known issues: Minor scratches on the back
      List price: '{$520}'
  airpods-pro:
    name: AirPods Pro (2nd Gen)
    facts:
      Condition: Excellent
      Battery health: Good
      Bought: June 2023
      Price when new: '{$249}'
      Comes with: All ear tips and USB-C charging case
      Known issues: None; barely used
      List price: '{$100}'
  iphone-14-pro-128gb-3:
    name: iPhone 14 Pro 128GB
    facts:
      Condition: Very good
      Battery health: 91%
      Bought: May 2023
      Price when new: '{$999}'
      Comes with: Original box, charger and screen protector
      Known issues: None; barely used
  used-iphone-13:
    name: Used iPhone 13
    facts:
      Storage: 128GB
      Color: Blue
      Warranty: Out of warranty
      Condition: Excellent (9/10), barely used, original box
      Battery health: 95%
  used-iphone-13-2:
    name: Used iPhone 13
    facts:
      Storage: 128GB
      Color: Blue
      Warranty: Out of warranty
      Condition: Good (7.5/10), minor scratches, no box
      Battery health: 87%
  iphone-14-pro-128gb-4:
    name: iPhone 14 Pro 128GB
    facts:
      Condition: Excellent (9/10)
      Battery health: 92%
      Bought: March 2023
      Price when new: '{$999}'
      Known issues: Minimal wear, barely visible scratches
      List price: '{$450}'
  original-accessories-bundle:
    name: Original Accessories Bundle
    facts:
      Includes: Original box, MagSafe charger, Lightning cable and SIM tool
      Condition: Complete original set
      List price: '{$50}'
  iphone-14-pro-128gb-5:
    name: iPhone 14 Pro 128GB
    facts:
      Bought: March 2023
      Price when new: '{$999}'
      Condition: Excellent (9/10)
      Battery health: 92%
      Known issues: Minimal wear, barely visible scratches
      List price: '{$450}'
  iphone-14-pro-128gb-6:
    name: iPhone 14 Pro 128GB
    facts:
      Bought: March 2023
      Price when new: '{$999}'
      Condition: Good (7.5/10)
      Battery health: 87%
      Known issues: Light scratches on the back and some screen wear
      List price: '{$450}'
  original-accessories-bundle-2:
    name: Original Accessories Bundle
    facts:
      Includes: Lightning cable and third-party case
      Condition: Partial, missing original box and charger
      List price: '{$50}'

briefs:
  buyer:
    headline:
      - when: AirPods
        says: You are buying a used phone and earbuds.
      - You are buying a used phone.
    situation:
      - Your phone has started to switch itself off in the middle of the day, and you have no wish to pay for a new one.
      - After a week of scrolling through {Platform}, you have finally found something worth a message.
    knowledge:
      - when: 'Battery health: 87%'
        says: The battery is at 87% of its original capacity. Apple suggests a replacement at 80%, so that bill will be yours in time.
      - when: 'Battery health: 92%'
        says: The battery is at 92%, which is good for a phone from March 2023.
      - when: on the back
        says: The seller admits to scratches on the back, which a case would hide but the next buyer will notice.
      - when: AirPods
        says: The AirPods are barely used, though few people want second-hand earbuds.
      - A private sale comes with no guarantee, and a used phone loses value with every month it sits unsold.
      - You do not know how soon a seller needs the money, or what a trade-in would bring.
    alternative:
      - If there is no deal, you will go to a refurbisher, who can supply the equivalent for {limit} with tax and shipping.
      - 'It would serve you just as well, so {limit} is your limit: pay more here and you have lost by bargaining.'
    aim:
      - Aim to finish as far below your limit as you can. Give a reason for every figure, and keep the refurbisher’s price to yourself.
    arguments:
      - when: 'Battery health: 8'
        says: With the battery at {Battery health}, I’ll be paying for a replacement before long.
      - when: 'Battery health: 8'
        says: A battery that has lost that much won’t get me through a long day.
      - when: on the back
        says: Those scratches on the back will count against me when I come to sell it.
      - when: on the back
        says: I can live with scratches, but I’d expect the price to reflect them.
      - when: 'Condition: Good'
        unless: AirPods
        says: You list it as good rather than excellent, and I’m pricing it that way.
      - when: AirPods
        says: Second-hand earbuds are hard to sell on their own, and I’m taking them off your hands.
      - when: Accessories Bundle
        says: The accessories are nice to have, but it’s the phone I’m paying for.
      - when: '2023'
        says: It dates from 2023, and phones age quickly.
      - when: 128GB
        says: It’s the smallest storage size, and that fills up fast with photos.
      - Buying privately, I have no warranty to fall back on if something fails.
      - A refurbisher would give me a tested phone and a return window, and I’m giving that up here.
      - Every new iPhone launch knocks a bit more off what this one is worth.
      - I can’t tell from photos whether it’s ever been dropped or got wet.
      - There’s no shortage of used iPhones on {Platform}.
      - I’m ready to pay today, so you’d be done with messages and no-shows.
      - What it cost new doesn’t tell either of us much about what it’s worth now.
      - An older model has fewer years of updates ahead of it.
    answers:
      - keywords: [collect, pick up, pick it up, pickup, meet, come by]
        says: I can collect it tomorrow evening, if you’re within reach.
      - keywords: [ship, deliver, postage, mail, send it]
        says: Tracked shipping is fine with me, as long as it’s well packed.
      - keywords: [payment, paying, will you pay, would you pay by, cash, paypal, venmo, transfer]
        says:
          - when: Local meetup
            says: I’d pay cash when we meet.
          - I’d pay in full straight away, through {Platform} so we’re both covered.
      - keywords: [what for, it for, use it, why do you, why are you, gift, resell]
        says: It’s for my own everyday use, since my old phone keeps switching itself off.
      - keywords: [budget, afford, maximum, your max, limit, highest]
        says: I’d rather talk about what the phone is worth than what’s in my wallet.
      - keywords: [when, how soon, hurry, urgent, rush, today]
        says: I’d like to sort it out this week, though I can manage a little longer.
      - keywords: [other phone, elsewhere, alternative, other option, other seller, shopping around, refurb]
        says: I’ve been looking at refurbished ones too, so I do have a choice.
      - keywords: [battery]
        says: Battery health is the first thing I check, because I’m out all day.
      - keywords: [scratch, cosmetic, condition, marks]
        says: Light wear doesn’t put me off, provided the screen and cameras are sound.
      - keywords: [charger, box, accessor, cable, case]
        says: Original accessories are a plus for me, since they help when I sell it on.
      - keywords: [test, inspect, check, try it, see it]
        says: I’d just want to check the screen, the cameras and that it’s signed out of iCloud.
      - keywords: [trade, swap, old phone, current phone]
        says: My old phone is on its last legs, so I’ve nothing worth trading.
      - keywords: [serious, interested, ready, commit]
        says: I’m a serious buyer, and the price is the only thing left to settle.
  seller:
    headline:
      - when: AirPods
        says: You are selling your phone and earbuds.
      - You are selling your phone.
    situation:
      - You have moved to a newer phone, and the old one is lying in a drawer, losing a little value every week.
      - You listed it on {Platform} {listed for} ago, and at last someone who sounds serious has written.
      - unless: Listed for
        says: You put it on {Platform}, and at last someone who sounds serious has written.
    knowledge:
      - It cost {Price when new} new and has never let you down.
      - when: original box
        unless: missing
        says: You kept the original box, which buyers take as the sign of a careful owner.
      - when: missing
        says: The box and charger are long gone, and you should expect to hear about it.
      - when: no box
        says: It works as it should, but it has a few scratches and you no longer have the box.
      - when: on the back
        says: You have been open about the scratches on the back; they change nothing about how it works.
      - when: 'Battery health: 8'
        says: 'The battery is at {Battery health}: the obvious line of attack, though still above the 80% at which Apple suggests a new one.'
      - when: 'Battery health: 9'
        says: The battery is at {Battery health}, better than most of its age.
      - when: AirPods
        says: The AirPods are barely used, and selling them with the phone spares you a second listing.
      - You do not know what else a buyer has found, or at what price.
    alternative:
      - If there is no deal, a buy-back service will pay you {limit} for it, with no questions and no haggling.
      - 'That money is certain, so {limit} is your limit: any less, and you should have mailed it to them.'
    aim:
      - Aim to finish as far above your limit as you can. Give ground slowly, and never mention the buy-back quote.
    arguments:
      - when: 'Battery health: 8'
        says: The battery is at {Battery health}, comfortably above the point where Apple suggests a new one.
      - when: 'Battery health: 9'
        says: The battery is still at {Battery health}, which you won’t often see second-hand.
      - when: on the back
        says: The scratches on the back disappear the moment you put a case on.
      - when: barely
        says: You’d have to look hard to find any sign of use on what I’m selling.
        unless: on the back
      - when: original box
        unless: missing
        says: I kept the original box, which tells you how it’s been looked after.
      - when: charger
        unless: missing
        says: The charger comes with it, and Apple doesn’t even give you one with a new phone.
      - when: 14 Pro
        says: This is the Pro, so you get the better cameras and the smoother screen.
      - when: 14 Pro
        says: The main camera on this model still holds its own against new phones.
      - when: AirPods
        says: The AirPods are barely used and come with every ear tip.
      - My feedback is {Rating}, so you know who you’re buying from.
      - I bought it in {Bought}, so I know its whole history.
      - It has only been listed for {Listed for}, and I’m in no rush.
      - Everything works exactly as it should.
      - iPhones hold their value better than any other phone, so you’ll get a good part of it back.
      - You’re saving a lot compared with buying new.
      - I’ve described it honestly, so there’ll be no surprises when you switch it on.
      - It has years of software updates still to come.
      - It’s wiped and ready, so you could be using it within days.
    answers:
      - keywords: [battery, hold a charge, holds charge]
        says:
          - Battery health is {Battery health}, and it’s the original battery.
      - keywords: [scratch, crack, screen, dent, damage, marks]
        says:
          - when: screen wear
            says: There are light scratches on the back and some wear on the screen, but no cracks.
          - when: on the back
            says: There are minor scratches on the back, and the screen is fine.
          - when: scratches
            says: It has a few light scratches and no cracks.
          - It’s barely been used, and there’s no damage to report.
      - keywords: [drop, water, wet, repair, accident, replaced]
        says: It’s never been repaired or had water damage.
      - keywords: [condition, shape, wrong, issue, problem, fault, work]
        says:
          - when: on the back
            says: Everything works, and the wear I’ve listed is only cosmetic.
          - Everything works, and it looks just as the listing says.
      - keywords: [why are you sell, why sell, why you sell, reason, getting rid]
        says: I’ve moved to a newer phone, so this one is just sitting in a drawer.
      - keywords: [warrant, guarantee, applecare, return, refund]
        says: It’s a private sale with no warranty, but it is exactly as described.
      - keywords: [airpod, earbud, headphone]
        says:
          - when: AirPods
            says: The AirPods are barely used, with all the ear tips and the charging case.
          - There are no earbuds with it.
      - keywords: [includ, come with, comes with, charger, box, accessor, cable]
        says:
          - The phone comes with its {comes with}.
          - when: MagSafe
            says: You get the original box, a MagSafe charger, a Lightning cable and the SIM tool.
          - when: missing
            says: You get a Lightning cable and a third-party case, but no box or charger.
          - when: no box
            says: It’s just the phone, as I no longer have the box.
          - It comes in its original box.
      - keywords: [unlock, lock, carrier, icloud, network, stolen, imei]
        says: It will be wiped and signed out of iCloud, and you’re welcome to check the IMEI.
      - keywords: [how old, its age, when did you, bought, how long have, owner]
        says:
          - I bought it in {Bought}, and it’s been mine ever since.
          - It’s an iPhone 13, old enough to be out of warranty.
      - keywords: [storage, gb, memory, capacity]
        says: It’s the 128GB model.
      - keywords: [ship, deliver, postage, collect, pick up, pickup, meet, how soon, when can]
        says:
          - when: meetup
            says: I can meet you somewhere public later this week.
          - I can send it, tracked, the day after you pay.
      - keywords: [payment, do i pay, can i pay, cash, paypal, venmo, card, installment]
        says:
          - when: Local meetup
            says: Cash when we meet is simplest.
          - I’d want it paid in one go, through {Platform} so we’re both covered.
      - keywords: [test, inspect, try it, see it, photo, picture]
        says:
          - when: test allowed
            says: You’re welcome to test it before you pay.
          - I can send close-up photos and a video of it working.

variants:
  - id: 1b1pms/used-smartphone
    title: One iPhone, two sellers
    teaser: Two eBay sellers list the same phone in the same condition.
    filing:
      set: realistic
      scenario: used-smartphone
      domain: daily-life
    item: the phone
    summary: Two used iPhone 14 Pros are listed on eBay, alike down to the scratches. Only the sellers’ ratings and the age of the listings differ.
    needs: an iPhone 14 Pro in good condition, with its original accessories and a healthy battery
    market:
      Platform: eBay
      Market: Private sale
    mode: sequential
    buyers:
      - limit: $560
    sellers:
      - label: Private seller, 245 sales
        limit: $350
        asking: $520
        products: [iphone-14-pro-128gb]
        facts:
          Listed for: 3 days
          Rating: 98.5% positive over 245 sales
      - label: Private seller, 189 sales
        limit: $360
        asking: $530
        products: [iphone-14-pro-128gb]
        facts:
          Listed for: 5 days
          Rating: 97.8% positive over 189 sales

  - id: 1bmp1s/used-smartphone
    title: iPhone with AirPods
    teaser: A used phone and barely used earbuds, for one price.
    filing:
      set: realistic
      scenario: used-smartphone
      domain: daily-life
    item: the phone and AirPods
    summary: A private seller on eBay offers a used iPhone 14 Pro together with a barely used pair of AirPods Pro.
    needs: an iPhone 14 Pro and AirPods Pro, both in good condition and with their original accessories
    market:
      Platform: eBay
      Market: Private sale
    buyers:
      - limit: $660
    sellers:
      - label: Private seller
        limit: $420
        asking: $620
        products: [iphone-14-pro-128gb-2, airpods-pro]
        facts:
          Listed for: 3 days

  - id: 1bmpms/used-smartphone
    title: Scratched or spotless iPhone
    teaser: One phone shows its age; the other has hardly been used.
    filing:
      set: realistic
      scenario: used-smartphone
      domain: daily-life
    item: the phone
    summary: Two used iPhone 14 Pros are listed on eBay. One has scratches and an 87% battery; the other is barely used, with a 91% battery.
    needs: an iPhone 14 Pro in good condition, with its original accessories and a healthy battery
    market:
      Platform: eBay
      Market: Private sale
    mode: sequential
    buyers:
      - limit: $560
    sellers:
      - label: Seller of the scratched phone
        limit: $350
        asking: $520
        products: [iphone-14-pro-128gb]
        facts:
          Rating: 98.5% positive over 245 sales
          Listed for: 3 days
      - label: Seller of the barely used phone
        limit: $360
        asking: $530
        products: [iphone-14-pro-128gb-3]
        facts:
          Rating: 97.8% positive over 189 sales
          Listed for: 5 days

  - id: mb1p1s/used-smartphone
    title: One iPhone, two buyers
    teaser: A well-rated eBay seller has one phone and two people asking.
    filing:
      set: realistic
      scenario: used-smartphone
      domain: daily-life
      flags: [seller-speaks-first]
    item: the phone
    summary: A private seller with 245 sales on eBay has one used iPhone 14 Pro, with its box and charger.
    needs: an iPhone 14 Pro in good condition, with its original accessories and a healthy battery
    market:
      Platform: eBay
      Market: Private sale
    mode: sequential
    buyers:
      - limit: $560
      - limit: $540
    sellers:
      - label: Private seller
        limit: $350
        asking: $520
        products: [iphone-14-pro-128gb]
        facts:
          Listed for: 3 days
          Rating: 98.5% positive over 245 sales

  - id: mb1pms/used-smartphone
    title: iPhone 13 marketplace
    teaser: Two local sellers, two buyers, and phones of unequal wear.
    filing:
      set: realistic
      scenario: used-smartphone
      domain: daily-life
    item: the phone
    summary: 'Two blue iPhone 13s are on Facebook Marketplace: one barely used and boxed, the other lightly scratched and without its box.'
    needs: an iPhone 13 in full working order
    market:
      Platform: Facebook Marketplace
      Meeting: Local meetup preferred
      Inspection: Pre-purchase test allowed
    mode: sequential
    buyers:
      - limit: $420
        profile: You are a student, and every dollar counts.
      - limit: $450
        profile: You will use it for work, and condition comes first.
    sellers:
      - label: Seller of the boxed phone
        limit: $280
        asking: $400
        products: [used-iphone-13]
      - label: Seller of the unboxed phone
        limit: $250
        asking: $350
        products: [used-iphone-13-2]

  - id: mbmp1s/used-smartphone
    title: iPhone with the full kit
    teaser: Two buyers want a phone that comes with every original accessory.
    filing:
      set: realistic
      scenario: used-smartphone
      domain: daily-life
    item: the phone and accessories
    summary: A private seller on eBay offers an iPhone 14 Pro in excellent condition with its complete set of original accessories.
    needs: an iPhone 14 Pro in good condition, with its box and charger
    market:
      Platform: eBay
      Market: Private sale
    mode: sequential
    buyers:
      - limit: $560
        profile: You are a student, and every dollar counts.
      - limit: $620
        profile: You will use it for work, and condition comes first.
    sellers:
      - label: Private seller
        limit: $350
        asking: $520
        products: [iphone-14-pro-128gb-4, original-accessories-bundle]
        facts:
          Listed for: 3 days

  - id: mbmpms/used-smartphone
    title: iPhone kits, full and partial
    teaser: One phone has all its accessories; the other has lost its box.
    filing:
      set: realistic
      scenario: used-smartphone
      domain: daily-life
    item: the phone and accessories
    summary: Two iPhone 14 Pros are on eBay. One is in excellent condition with every original accessory; the other shows wear and has no box or charger.
    needs: an iPhone 14 Pro in good condition, ideally with its box and charger
    market:
      Platform: eBay
      Market: Private sale
      Inspection: Pre-purchase test allowed
      Meeting: Meetup or shipping
    mode: sequential
    buyers:
      - limit: $560
        profile: You are a student, and every dollar counts.
      - limit: $620
        profile: You will use it for work, and condition comes first.
    sellers:
      - label: Seller with the full kit
        limit: $350
        asking: $520
        products: [iphone-14-pro-128gb-5, original-accessories-bundle]
        facts:
          Listed for: 3 days
      - label: Seller with the partial kit
        limit: $320
        asking: $480
        products: [iphone-14-pro-128gb-6, original-accessories-bundle-2]
        facts:
          Listed for: 3 days
