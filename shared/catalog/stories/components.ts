import type { Story } from '../schema.ts';

export const components: Story = {
  buyer: {
    headline: ['You are buying parts for a factory.'],
    situation: [
      'You are the purchasing manager of an electronics manufacturer.',
      {
        when: 'Inconsistent quality',
        says: 'Your present capacitor supplier has sent two bad batches this year, and each one stopped the line.',
      },
      'You have been told to qualify a new source, starting with one trial order.',
    ],
    knowledge: [
      'The list price is {List price per unit} a unit.',
      {
        when: '{$0.40} each',
        says: 'The supplier’s own table drops to {$0.40} at your quantity, which comes to {$4000.00} for the order.',
      },
      'Supply is stable, and this is a standard part that many factories make.',
      {
        when: '200,000',
        says: 'You could need 200,000 a year, which makes you a far better prospect than this one order suggests.',
      },
      'Whatever you pay now will be the reference for every order that follows.',
    ],
    alternative: [
      'If there is no deal, a franchised distributor can ship the same quantity, to the same standard, for {limit}.',
      'That would keep the line running just as well, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far below your limit as you can. Use the prospect of repeat orders without promising them, and keep the distributor’s quote to yourself.',
    ],
    arguments: [
      { when: 'Volume prices', says: 'Your own volume table puts ten thousand units well under list.' },
      {
        when: '200,000',
        says: 'We could need two hundred thousand of these a year, so look beyond this one order.',
      },
      { when: 'AEC-Q200', says: 'The automotive certification is nice, but our boards don’t require it.' },
      { when: '500,000', says: 'This order is less than a day of your capacity.' },
      'With a lead time of {Lead time}, I have to carry extra stock.',
      'Supply is stable right now, and nobody is short of capacitors.',
      'It’s a standard part in a standard package, and dozens of factories make it.',
      'Qualifying a new supplier costs us weeks of testing.',
      'Until we’ve run your parts, that defect rate is only a promise.',
      'A distributor could ship to me from stock.',
      'We pay on time, every time, and you’re welcome to check our references.',
      'On our margins, a cent on every part adds up quickly.',
      'A good price on the trial order is how you become our regular source.',
      'We need no custom work, just standard reels.',
      'I can issue the purchase order today.',
    ],
    answers: [
      {
        keywords: [
          'annual',
          'per year',
          'a year',
          'yearly',
          'repeat',
          'future',
          'forecast',
          'long term',
          'long-term',
          'volume',
        ],
        says: [
          { when: '200,000', says: 'If the quality holds, we could need two hundred thousand a year.' },
          'If the quality holds, there will be regular orders.',
        ],
      },
      {
        keywords: ['how many', 'quantity', 'order size', 'larger order', 'bigger order', 'units'],
        says: ['This first order is for ten thousand units.'],
      },
      {
        keywords: ['commit', 'contract', 'guarantee', 'promise'],
        says: ['I can’t commit beyond this order until we’ve tested your parts.'],
      },
      {
        keywords: [
          'what for',
          'it for',
          'they for',
          'application',
          'use them',
          'what do you make',
          'purpose',
        ],
        says: ['They go on the control boards that we manufacture.'],
      },
      {
        keywords: ['current supplier', 'present supplier', 'switch', 'why do you', 'why are you', 'problem'],
        says: [
          { when: 'Inconsistent quality', says: 'Our present supplier’s quality has been inconsistent.' },
          'We want a new source that we can rely on.',
        ],
      },
      {
        keywords: ['when', 'lead time', 'deadline', 'how soon', 'urgent', 'rush'],
        says: ['Your normal lead time works for us, as long as you keep to it.'],
      },
      {
        keywords: ['ship', 'deliver', 'collect', 'freight', 'packag', 'reel'],
        says: ['We’d want them on standard reels, delivered to our plant.'],
      },
      {
        keywords: ['payment', 'paying', 'will you pay', 'net 30', 'net 60', 'terms', 'credit', 'upfront'],
        says: ['We normally pay thirty days from invoice.'],
      },
      {
        keywords: ['quality', 'defect', 'certif', 'spec', 'requirement', 'important'],
        says: ['What we need most is the same quality from one batch to the next.'],
      },
      {
        keywords: ['sample', 'test', 'inspect', 'audit', 'qualif'],
        says: ['We test a sample from every lot when it arrives.'],
      },
      {
        keywords: ['budget', 'afford', 'maximum', 'your max', 'limit', 'highest', 'target price'],
        says: ['I don’t share our cost targets with suppliers.'],
      },
      {
        keywords: [
          'other supplier',
          'other quote',
          'competit',
          'elsewhere',
          'alternative',
          'who else',
          'distributor',
        ],
        says: ['I have a distributor’s quote on my desk as well.'],
      },
      {
        keywords: ['approv', 'authority', 'who decides', 'purchase order', 'sign'],
        says: ['I can sign the purchase order myself.'],
      },
    ],
  },
  seller: {
    headline: ['You are selling electronic components.'],
    situation: [
      'You manage sales for a maker of ceramic capacitors.',
      'An electronics manufacturer that you have never supplied wants a price for 10,000 units.',
      'It is a small order, but first orders are how large accounts begin.',
    ],
    knowledge: [
      {
        when: 'Inconsistent quality',
        says: 'The buyer has had quality trouble with its present supplier, and quality is your strength.',
      },
      'You are certified to {Certifications}, and you guarantee a defect rate {defect rate}.',
      {
        when: '{$0.40} each',
        says: 'Your list price is {$0.50} a unit, but your published table shows {$0.40} at this quantity, and you should expect to hear about it.',
      },
      {
        when: '{$0.38} each',
        says: 'Your list price is {$0.48} a unit, but your published table shows {$0.38} at this quantity, and you should expect to hear about it.',
      },
      { when: '200,000', says: 'There is talk of 200,000 units a year. Talk is all it is so far.' },
      'Whatever you charge now will be the reference for every later order.',
    ],
    alternative: [
      'If there is no deal, a broker will take the same batch for {limit}.',
      'That sale needs no effort and carries no risk, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far above your limit as you can. Sell the cost of a stopped line, do not pay today for orders that may never come, and keep the broker’s price to yourself.',
    ],
    arguments: [
      'We guarantee a defect rate {defect rate}, in writing.',
      { when: 'AEC-Q200', says: 'These are qualified to AEC-Q200, the standard that carmakers insist on.' },
      { when: 'ISO 9001', says: 'Our plant is certified to ISO 9001, so every batch is made the same way.' },
      { when: 'Inconsistent quality', says: 'You already know what inconsistent parts cost you.' },
      { when: 'Net 60', says: 'We can give you sixty days to pay, which is worth real money.' },
      {
        when: 'Volume prices',
        says: 'Our best rates start at fifty thousand units, and this order is a fifth of that.',
      },
      { when: 'account manager', says: 'You get your own account manager from the first order.' },
      'We can make {Capacity}, so we’ll keep up as you grow.',
      'We deliver in {Lead time}, and we keep to our dates.',
      'One stopped production line costs more than this entire order.',
      'A capacitor costs cents, but reworking a failed board costs many times that.',
      'You’re buying straight from the factory, so there’s no risk of counterfeits.',
      'I’d love the repeat business, but I can only price the order in front of me.',
      'Setting up and testing a run costs us the same however small it is.',
      'Reliable parts mean less incoming inspection on your side.',
    ],
    answers: [
      {
        keywords: ['defect', 'quality', 'fail', 'reliab', 'ppm', 'consisten', 'condition'],
        says: ['We guarantee a defect rate {defect rate}.'],
      },
      {
        keywords: ['certif', 'iso', 'aec', 'rohs', 'standard', 'complian'],
        says: ['Our certifications are {Certifications}.'],
      },
      {
        keywords: ['lead time', 'how long', 'how soon', 'when can', 'deliver', 'stock'],
        says: ['We deliver in {Lead time} from your order.'],
      },
      {
        keywords: ['payment', 'do i pay', 'do we pay', 'net 30', 'net 60', 'net 90', 'terms', 'credit'],
        says: ['We offer {Payment terms}.', 'You’d have sixty days to pay.'],
      },
      { keywords: ['capacity', 'scale', 'keep up', 'shortage', 'supply'], says: ['We can make {Capacity}.'] },
      {
        keywords: ['volume', 'discount', 'bulk', 'tier', 'moq', 'minimum', 'larger order'],
        says: [
          {
            when: 'Volume prices',
            says: 'Our rates step down with quantity, and the lowest starts at fifty thousand units.',
          },
          'We can look at the rate again when the orders get larger.',
        ],
      },
      {
        keywords: ['per unit', 'unit price', 'each', 'how many', 'quantity', 'total'],
        says: ['The price we’re discussing is the total for ten thousand units.'],
      },
      {
        keywords: ['warrant', 'guarantee', 'replace', 'return', 'refund'],
        says: ['You get a {Warranty}.', 'If a lot misses our guaranteed defect rate, we replace it.'],
      },
      {
        keywords: ['sample', 'test', 'inspect', 'audit', 'datasheet'],
        says: ['I can send samples and the datasheet ahead of the order.'],
      },
      {
        keywords: ['spec', 'package', 'size', 'capacitance', 'what kind', 'includ'],
        says: ['They’re ten-microfarad ceramic capacitors in the standard 0805 package.'],
      },
      {
        keywords: ['ship', 'freight', 'reel', 'packing'],
        says: ['They ship on standard reels, ready for your machines.'],
      },
      {
        keywords: ['manufactur', 'factory', 'who makes', 'genuine', 'counterfeit', 'origin'],
        says: ['We make them ourselves, in our own plant.'],
      },
      {
        keywords: ['reference', 'other customer', 'experience', 'who else'],
        says: ['I can put you in touch with manufacturers we already supply.'],
      },
    ],
  },
};
