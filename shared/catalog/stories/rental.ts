import type { Story } from '../schema.ts';

export const rental: Story = {
  buyer: {
    headline: ['You are booking a place to stay.'],
    situation: [
      'Your July dates have only just been confirmed, which leaves you booking late for the busiest weeks of the year.',
      'Rather than press the button on Airbnb, you have decided to write and ask for a price.',
    ],
    knowledge: [
      {
        when: 'Peak-season rate',
        says: 'The base rate is {Base rate}, and half as much again in peak season.',
      },
      'The standard rate is {Standard rate}.',
      { when: 'In 14 days', says: 'But check-in is only 14 days away and the dates are still open.' },
      'A night that goes unsold is gone for good, and every host knows it.',
      { when: 'Similar listings', says: 'Three similar places are free that week.' },
      {
        when: 'Occupancy: 85%',
        says: 'Against that, occupancy runs at 85%, so a host may feel able to wait.',
      },
      {
        unless: 'Occupancy: 85%',
        says: 'Against that, it is peak season, and you cannot tell how many other inquiries are coming in.',
      },
    ],
    alternative: [
      {
        unless: 'per night',
        says: 'If there is no deal, you will take a hotel nearby that is holding a room: {limit} for the same nights, all in.',
      },
      {
        when: 'per night',
        says: 'If there is no deal, you will take a family suite that a hotel nearby is holding at {limit} a night, all in.',
      },
      'It would make just as good a trip, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far below your limit as you can. Remind a host what empty nights cost, and keep the hotel’s price to yourself.',
    ],
    arguments: [
      {
        when: 'In 14 days',
        says: 'Check-in is only two weeks away, and most people have booked their summer by now.',
      },
      { when: 'Similar listings', says: 'I can see three similar places still free for the same dates.' },
      { when: 'studio', says: 'It’s a studio, so I’m paying for one room however good the view is.' },
      { when: 'Minimum stay', says: 'I’d be staying well beyond your three-night minimum.' },
      {
        when: 'Peak-season rate',
        says: 'Half as much again for the season is a lot to ask on dates that are still open.',
      },
      { when: 'deposit', says: 'I also have to put up a security deposit, and that’s money tied up.' },
      { when: '7 nights', says: 'I’m booking a full week, and that usually earns a better rate.' },
      { when: 'Airport', says: 'The airport ride is handy, but I could always get a taxi.' },
      'An empty night earns you nothing, and I can fill several at once.',
      'One longer booking means one cleaning and one check-in for you.',
      'A hotel would give me breakfast and daily housekeeping.',
      'I’m a quiet, tidy guest, and I always leave a thoughtful review.',
      'I can confirm today, so you could stop watching the calendar.',
      'The beach will be at its most crowded in July, which takes some of the shine off.',
      'I’ll be out most of the day, so there’ll be very little wear on the place.',
      'If I like it I’ll be back, and a returning guest costs you nothing to find.',
    ],
    answers: [
      {
        keywords: ['how many night', 'how long', 'nights', 'length'],
        says: [{ when: '7 nights', says: 'I’d be staying seven nights.' }, 'I’d be staying five nights.'],
      },
      {
        keywords: ['how many', 'guests', 'people', 'who is', 'who will', 'kids', 'children', 'alone'],
        says: [
          { wants: 'family of four', says: 'We’re a family of four.' },
          'There would be two of us at most.',
        ],
      },
      {
        keywords: ['arriv', 'check in', 'check-in', 'checkin', 'what time', 'key'],
        says: ['I’d arrive in the afternoon, and I can fit in with your check-in time.'],
      },
      {
        keywords: ['flexib', 'other date', 'different date', 'move your', 'another week'],
        says: ['My dates are fixed, I’m afraid.'],
      },
      {
        keywords: ['when', 'dates', 'which week'],
        says: ['I’m coming in July, on the dates you have open.'],
      },
      {
        keywords: [
          'what for',
          'it for',
          'purpose',
          'occasion',
          'what brings',
          'why do you',
          'why are you',
          'trip',
        ],
        says: [
          { wants: 'business trip', says: 'It’s a business trip, so I need somewhere comfortable to work.' },
          'It’s a vacation, with nothing planned but the beach.',
        ],
      },
      { keywords: ['pet', 'dog', 'a cat', 'animal'], says: ['I won’t be bringing any pets.'] },
      {
        keywords: ['party', 'parties', 'smok', 'noise', 'rules'],
        says: ['There’ll be no parties and no smoking, just early nights.'],
      },
      {
        keywords: ['payment', 'paying', 'will you pay', 'cash', 'card', 'upfront', 'up front'],
        says: ['I’d pay in full through Airbnb when I book.'],
      },
      { keywords: ['deposit', 'damage'], says: ['A refundable deposit is no problem for me.'] },
      {
        keywords: ['budget', 'afford', 'maximum', 'your max', 'limit', 'highest'],
        says: ['I’d rather talk about what the stay is worth than what I’ve set aside.'],
      },
      {
        keywords: ['elsewhere', 'other place', 'alternative', 'other option', 'hotel', 'shopping around'],
        says: ['I have a hotel room on hold, though I like having a place of my own.'],
      },
      {
        keywords: ['review', 'reference', 'stayed before', 'first time'],
        says: ['I’ve used Airbnb for years, and I leave a place as I found it.'],
      },
      {
        keywords: ['serious', 'ready', 'book now', 'confirm', 'commit', 'cancel'],
        says: ['My plans are firm, and I can book as soon as we settle the price.'],
      },
    ],
  },
  seller: {
    headline: ['You are renting out your vacation home.'],
    situation: [
      'You rent out a place on Airbnb, and summer pays for the rest of the year.',
      'A cancellation has left a hole in the middle of July.',
      {
        when: 'In 14 days',
        says: 'With 14 days to go, a traveler has written to ask what you could do on the price.',
      },
      { unless: 'In 14 days', says: 'Now a traveler has written to ask what you could do on the price.' },
    ],
    knowledge: [
      {
        when: 'Peak-season rate',
        says: 'Your base rate is {Base rate}, and in peak season you get half as much again from those who book early.',
      },
      'Your standard rate is {Standard rate}.',
      'Guests rate you {Rating}.',
      {
        when: 'Occupancy',
        says: 'The place is booked more than four nights in five, so you are not used to discounting.',
      },
      {
        when: '10 minutes',
        says: 'It is ten minutes from the beach, which is the first thing a guest will raise.',
      },
      {
        when: 'Similar listings',
        says: 'But three similar listings are free that week, and a guest can see them as easily as you can.',
      },
      'A night that goes unsold is gone for good, though a traveler booking this late is running out of time too.',
    ],
    alternative: [
      {
        unless: 'per night',
        says: 'If there is no deal, a last-minute booking agency will take the same nights off your hands and leave you {limit}.',
      },
      {
        when: 'per night',
        says: 'If there is no deal, a last-minute booking agency will take the week off your hands at {limit} a night.',
      },
      'That money is guaranteed, so {limit} is your limit: a guest who pays less costs you the difference.',
    ],
    aim: [
      'Aim to finish as far above your limit as you can. Sell the stay before you discuss the discount, and say nothing of the agency.',
    ],
    arguments: [
      {
        when: 'beachfront',
        says: 'It’s right on the beach, so you can be in the water a minute after breakfast.',
      },
      { when: 'ocean view', says: 'You wake up to an ocean view, and that’s what people come here for.' },
      { when: 'kitchen', says: 'Being able to cook saves you a small fortune in restaurant bills.' },
      {
        when: 'parking',
        unless: 'street parking',
        says: 'Parking is included, and near the beach in July that’s worth a lot.',
      },
      { when: 'Occupancy', says: 'I’m booked more than four nights in five, so I rarely need to discount.' },
      {
        when: 'Peak-season rate',
        says: 'At this time of year I normally get half as much again as my base rate.',
      },
      { when: 'Cleaning fee', says: 'Cleaning is included, so I won’t be adding it on at checkout.' },
      { when: 'In 14 days', says: 'With two weeks to go, the good places are disappearing fast.' },
      { when: 'pool', says: 'There’s a pool for the days when the beach is too busy.' },
      { when: 'Airport', says: 'I’ll have you met at the airport and driven both ways.' },
      {
        when: '10 minutes',
        says: 'You’re ten minutes from the beach, and away from the noise of the seafront.',
      },
      'My guest rating is {Rating}, and I work hard for that.',
      'July is the best month of the year here, and it’s priced that way everywhere.',
      'You get the whole place to yourself, which no hotel room can match.',
      'These dates are only open because of a cancellation.',
      'Summer has to cover my costs for the whole year.',
      'Last-minute travelers turn up every July, so I’m not worried about the dates.',
      'I answer messages quickly, and if anything goes wrong I fix it the same day.',
    ],
    answers: [
      {
        keywords: ['beach', 'ocean', 'view', 'the sea', 'how far', 'locat', 'where'],
        says: [
          { when: '10 minutes', says: 'It has a city view, and the beach is ten minutes away.' },
          { when: 'two blocks', says: 'It’s in South Beach, two blocks from the ocean.' },
          { when: '2 minutes', says: 'It has an ocean view, and the beach is two minutes away.' },
          'It’s right on the beach, facing the ocean.',
        ],
      },
      {
        keywords: ['clean', 'fee', 'extra', 'hidden', 'all in', 'all-in', 'total'],
        says: [
          { when: 'per night', says: 'We’re talking about the rate per night, for seven nights.' },
          {
            when: 'Cleaning fee',
            says: 'The price we settle is the total for the stay, with cleaning included.',
          },
          'The price we settle is the total for the whole stay.',
        ],
      },
      {
        keywords: ['deposit', 'damage'],
        says: [
          {
            when: 'Security deposit',
            says: 'There’s a security deposit, which you get back in full after checkout.',
          },
          'I don’t list a separate deposit.',
        ],
      },
      {
        keywords: ['park', 'garage'],
        says: [
          { when: 'street parking', says: 'There’s parking on the street.' },
          { when: 'parking', says: 'Parking is included.' },
          'The listing doesn’t include parking.',
        ],
      },
      {
        keywords: ['wifi', 'wi-fi', 'internet', 'remote work'],
        says: [{ when: 'WiFi', says: 'WiFi is included.' }],
      },
      {
        keywords: ['kitchen', 'cook', 'fridge', 'breakfast'],
        says: [
          { when: 'kitchenette', says: 'There’s a kitchenette, which is enough for simple meals.' },
          { when: 'kitchen', says: 'There’s a kitchen, so you can cook for yourself.' },
        ],
      },
      {
        keywords: ['amenit', 'includ', 'come with', 'comes with', 'pool', 'gym', 'facilit'],
        says: [
          { when: 'kitchenette', says: 'You get WiFi, a kitchenette and a city view.' },
          {
            when: 'concierge',
            says: 'You get a full kitchen, WiFi, parking, a pool, a gym and a concierge.',
          },
          { when: 'beach chairs', says: 'You get a full kitchen, WiFi, parking, a pool and beach chairs.' },
          { when: 'WiFi', says: 'You get the ocean view, WiFi, a kitchen and parking.' },
          { when: 'gym', says: 'You have the use of a pool and a gym.' },
          'The amenities are basic, but it has what you need for a week.',
        ],
      },
      {
        keywords: ['sleep', 'bed', 'how big', 'size', 'how many', 'room'],
        says: [
          { when: 'Sleeps', says: 'It has two bedrooms and sleeps four.' },
          { when: 'studio', says: 'It’s a studio, best for one or two people.' },
          'It’s an apartment that suits one or two people.',
        ],
      },
      {
        keywords: ['cancel', 'refund', 'guarantee'],
        says: [
          { when: 'free until 5', says: 'You can cancel free until five days before arrival.' },
          { when: 'free until 24', says: 'You can cancel free until the day before arrival.' },
          'Cancellations go through Airbnb, on its usual terms.',
        ],
      },
      {
        keywords: ['why is it', 'why are', 'still free', 'still available', 'still open', 'reason'],
        says: ['Another guest canceled, which is the only reason those dates are open.'],
      },
      {
        keywords: ['availab', 'dates', 'when', 'check in', 'check-in', 'checkin', 'check out', 'nights'],
        says: [
          {
            when: 'July 15',
            says: 'It’s free from July 15 to 22, and you can take any five nights in that week.',
          },
          'It’s free for your seven nights in July.',
        ],
      },
      {
        keywords: ['airport', 'shuttle', 'taxi', 'transfer'],
        says: [
          {
            when: 'Airport',
            says: 'A private sedan takes you the 25 miles each way, at a time that suits you.',
          },
          'You’d need to make your own way from the airport.',
        ],
      },
      {
        keywords: ['payment', 'do i pay', 'can i pay', 'cash', 'card', 'direct'],
        says: ['Payment goes through Airbnb, which protects us both.'],
      },
      {
        keywords: ['review', 'rating', 'condition', 'quiet', 'nois', 'safe'],
        says: [
          'Guests rate it {Rating}, and I’d let their comments speak for it.',
          'It’s well kept, and it’s booked most of the year for good reason.',
        ],
      },
      {
        keywords: ['pet', 'dog', 'smok', 'party', 'rules'],
        says: ['My house rules are simple: no pets, no smoking and no parties.'],
      },
    ],
  },
};
