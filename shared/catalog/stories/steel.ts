import type { Story } from '../schema.ts';

export const steel: Story = {
  buyer: {
    headline: ['You are buying steel.'],
    situation: [
      'You run purchasing for a firm that has just won a large contract, and work cannot start until the steel arrives.',
      'It is the biggest order you will place this year.',
    ],
    knowledge: [
      'The quoted rate is {Unit price}.',
      {
        when: '70% before shipment',
        says: 'The terms have you paying in full before anything is shipped, so the risk is yours.',
      },
      {
        when: 'Expedited',
        says: 'Express freight halves the wait to 15 days, and a supplier may guess how much that matters to you.',
      },
      { when: 'Price volatility', says: 'Prices have been moving moderately, and could go either way.' },
      'Steel to a standard grade is a commodity: suppliers differ in delivery, paperwork and terms far more than in the metal, and none likes to lose an order of this size.',
    ],
    alternative: [
      'If there is no deal, a steel distributor you have used before will supply the same tonnage, on time, for {limit}.',
      'That makes {limit} your limit.',
    ],
    aim: [
      'Aim to finish as far below your limit as you can. On an order like this one percent is real money, so keep the distributor’s price to yourself.',
    ],
    arguments: [
      'An order of {Quantity} deserves a volume price.',
      {
        when: '70% before shipment',
        says: 'You’re paid in full before it ships, so all the risk sits with me.',
      },
      {
        when: 'Expedited',
        says: 'I’m taking the freight from you as well, and that should count for something.',
      },
      {
        when: 'Price volatility',
        says: 'If the market dips next month, I’m the one holding expensive stock.',
      },
      'It’s a standard grade, and any mill can roll it.',
      'Our own contract is at a fixed price, so I can’t pass this cost on.',
      'We buy steel all year, and we remember who treated us well.',
      'I’m taking the whole lot at once, with no special cutting.',
      'I can issue the purchase order today.',
    ],
    answers: [
      {
        keywords: ['how much steel', 'how many', 'quantity', 'tons', 'tonnage'],
        says: ['We need the full {Quantity}.'],
      },
      {
        keywords: ['when', 'deadline', 'how soon', 'urgent', 'deliver'],
        says: [
          { wants: '15 days', says: 'We need it at the factory within fifteen days.' },
          { wants: 'second quarter', says: 'We need it for the second quarter.' },
          'The normal lead time works, as long as it holds.',
        ],
      },
      {
        keywords: ['what for', 'it for', 'use it', 'application', 'project', 'why do you'],
        says: ['It’s for a contract that we’ve just won.'],
      },
      {
        keywords: ['payment', 'paying', 'will you pay', 'terms', 'credit', 'deposit'],
        says: ['We can work with your listed payment terms.'],
      },
      {
        keywords: ['certif', 'quality', 'spec', 'grade', 'test'],
        says: ['We need it to the listed grade, with the certificates to prove it.'],
      },
      {
        keywords: ['repeat', 'future', 'long term', 'long-term', 'more order'],
        says: ['There should be more orders, though I can only commit to this one.'],
      },
      {
        keywords: ['budget', 'afford', 'maximum', 'your max', 'limit', 'highest'],
        says: ['I don’t share our cost targets with suppliers.'],
      },
      {
        keywords: ['other supplier', 'other quote', 'competit', 'elsewhere', 'alternative'],
        says: ['I have a distributor’s quote as well.'],
      },
    ],
  },
  seller: {
    headline: ['You are selling steel.'],
    situation: [
      'You manage sales for a steel supplier, and you have {Quantity} not yet spoken for.',
      'An industrial customer has asked for your best total for the lot.',
    ],
    knowledge: [
      'Your quoted rate is {Unit price}.',
      {
        when: 'Expedited',
        says: 'With express freight you can deliver in 15 days instead of 30, which few others can.',
      },
      {
        when: 'Origin: Domestic',
        says: 'You deliver in three weeks with full ASTM certification, which an importer cannot match.',
      },
      {
        when: 'Origin: Import',
        says: 'Your steel takes six to eight weeks to arrive, but you give 60 days to pay.',
      },
      'Margins in steel are thin, so a small concession on the total is a large one on your profit. A late delivery costs a customer far more than either.',
    ],
    alternative: [
      'If there is no deal, a trader will take the same order off your hands for {limit}.',
      'That bid is firm, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far above your limit as you can. Sell certainty rather than metal, and keep the trader’s bid to yourself.',
    ],
    arguments: [
      { when: 'test reports', says: 'Every coil comes with its material test report.' },
      {
        when: 'Expedited',
        says: 'You’d have it in fifteen days instead of thirty, fully insured and tracked.',
      },
      {
        when: 'Origin: Domestic',
        says: 'It’s domestic steel, delivered in three weeks with no customs to clear.',
      },
      { when: 'Net 60', says: 'You get sixty days to pay, which helps your cash flow.' },
      { when: 'Full refund', says: 'If any of it is defective, you get a full refund.' },
      'We’re certified to ISO 9001, so you get the same quality right through the lot.',
      'I can supply all {Quantity} in one order.',
      'Margins in steel are thin, and energy costs aren’t getting any lower.',
      'I’m fixing your price today, whatever the market does next.',
      'Off-spec steel costs far more in scrap than it saves on the invoice.',
      'A supplier who keeps to the date is worth more than a small discount.',
    ],
    answers: [
      {
        keywords: ['lead time', 'how long', 'how soon', 'when can', 'deliver', 'ship', 'freight'],
        says: ['Delivery takes {Delivery}.', 'Delivery takes {Lead time}.'],
      },
      {
        keywords: ['payment', 'do i pay', 'do we pay', 'terms', 'credit', 'deposit'],
        says: ['Our terms are {Payment terms}.'],
      },
      {
        keywords: ['certif', 'iso', 'astm', 'quality', 'test'],
        says: [
          { when: 'test reports', says: 'We’re ISO certified, and material test reports are included.' },
          { when: 'Origin: Domestic', says: 'We hold both ISO and ASTM certification.' },
          'We’re ISO certified.',
        ],
      },
      {
        keywords: ['grade', 'spec', 'thick', 'width', 'what kind'],
        says: ['The grade is {Grade}.', 'It’s cold-rolled SPCC coil, {Specification}.'],
      },
      {
        keywords: ['how many', 'quantity', 'tons', 'per ton', 'total', 'includ'],
        says: [
          {
            when: 'Expedited',
            says: 'The price is the total for {Quantity}, with express freight and insurance.',
          },
          'The price is the total for {Quantity}.',
        ],
      },
      {
        keywords: ['warrant', 'guarantee', 'defect', 'refund', 'return'],
        says: [
          'We give a {quality guarantee}.',
          'We supply to the listed specification, and you can inspect it on arrival.',
        ],
      },
      {
        keywords: ['origin', 'where', 'import', 'domestic', 'mill'],
        says: [
          { when: 'Origin: Domestic', says: 'It’s domestic steel.' },
          { when: 'Origin: Import', says: 'It’s imported from Asia.' },
          'It ships from {Route}.',
        ],
      },
    ],
  },
};
