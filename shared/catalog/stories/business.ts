import type { Story } from '../schema.ts';

export const business: Story = {
  buyer: {
    headline: ['You are buying a business.'],
    situation: [
      'You have capital to invest, and you would rather buy a business that already works than spend years building one.',
      'You have read dozens of listings and thrown out nearly all of them. Now you have seen the books, and it is time to talk about price.',
    ],
    knowledge: [
      {
        when: 'Monthly profit: {$3500}',
        says: 'The store makes {$3500} a month on sales of {$12000}, or about {$42000} a year.',
      },
      {
        unless: 'Monthly profit',
        says: 'The business makes {Annual profit} a year on sales of {Annual revenue}.',
      },
      'A small business is priced as a multiple of its yearly profit, and the whole argument is over the multiple: the more the earnings depend on the owner or on luck, the lower it should be.',
      {
        when: '60% organic',
        says: 'Some 60% of its visitors come from search, which is free until the rankings change.',
      },
      {
        when: 'Inquiries so far',
        says: 'The platform reports three other inquiries, but an inquiry is not an offer.',
      },
      {
        when: 'Retirement',
        says: 'The owner is retiring, and may care about a clean exit as much as the last dollar.',
      },
      { when: 'owner financing', says: 'Part of the price can be financed by the owner.' },
      'Whoever is selling knows things about the business that you will learn only afterwards.',
    ],
    alternative: [
      'If there is no deal, a broker has another business for you, with much the same earnings and risk, at a firm {limit}.',
      'Your money would work just as hard there, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far below your limit as you can. Argue from earnings and risk rather than from potential, and keep the broker’s figure to yourself.',
    ],
    arguments: [
      { when: 'Business age: 3 years', says: 'Three years is a short record to bet this much on.' },
      {
        when: 'organic',
        says: 'So much of the traffic comes from search that one ranking change could gut it.',
      },
      {
        when: '% paid',
        says: 'A good share of the visitors are paid for, and ads keep getting more expensive.',
      },
      { when: 'Pet Supply', says: 'In pet supplies I’d be up against Amazon and Chewy every day.' },
      { when: 'Handover: 30 days', says: 'After thirty days of handover, I’m on my own.' },
      {
        when: 'Inventory',
        says: 'Inventory is only a small part of the price, so I’m mostly paying for goodwill.',
      },
      { when: 'email list', says: 'An email list is only worth the people who still open it.' },
      { when: 'Electronics', says: 'Electronics accessories date quickly, and so does the stock.' },
      'I value a business on what it earns now, not on what it might earn.',
      'That profit doesn’t count a salary for the person doing the work.',
      'Some customers and suppliers always drift away when the owner changes.',
      'I need to keep working capital back to run it after closing.',
      'It will take years just to earn my money back.',
      'My funds are in place, so you’d have a quick and certain closing.',
      'You know this business inside out, and I’m the one taking it on trust.',
      'There are plenty of profitable small businesses for sale.',
    ],
    answers: [
      {
        keywords: ['financ', 'loan', 'funds', 'funding', 'proof', 'investor', 'bank'],
        says: ['My funds are in place, and I can show proof of them.'],
      },
      {
        keywords: ['payment', 'paying', 'will you pay', 'cash', 'escrow', 'earn-out', 'earnout', 'upfront'],
        says: ['I’d pay through escrow, released as the assets are transferred.'],
      },
      {
        keywords: ['when', 'how soon', 'close', 'closing', 'timeline', 'take over'],
        says: ['I could close within a month of agreeing on a price.'],
      },
      {
        keywords: ['plan', 'what for', 'it for', 'do with', 'intend', 'flip', 'resell'],
        says: ['I plan to keep it and grow it steadily.'],
      },
      {
        keywords: ['why do you', 'why are you', 'why this', 'attract', 'interest'],
        says: ['I want something that’s already profitable, instead of starting from nothing.'],
      },
      {
        keywords: ['experience', 'background', 'run a', 'done this', 'who are you'],
        says: [
          { wants: 'first purchase', says: 'It’s my first purchase, so I’m being thorough.' },
          {
            wants: 'investment firm',
            says: 'I act for an investment firm that owns several small businesses.',
          },
          'I know my way around a set of accounts, and I’ve done my homework.',
        ],
      },
      {
        keywords: ['diligence', 'books', 'document', 'verify', 'records', 'need to see'],
        says: ['I’d want to check the accounts against bank statements before closing.'],
      },
      {
        keywords: ['handover', 'transition', 'training', 'support', 'stay on'],
        says: ['A proper handover matters to me, especially the introductions.'],
      },
      {
        keywords: ['staff', 'employee', 'brand', 'name', 'customers', 'supplier'],
        says: ['I’d keep the name and the relationships, since those are what I’m buying.'],
      },
      {
        keywords: ['valu', 'multiple', 'how did you', 'based on'],
        says: ['I start from the yearly profit and adjust for the risk.'],
      },
      {
        keywords: ['budget', 'afford', 'maximum', 'your max', 'limit', 'highest'],
        says: ['What I could raise isn’t the point, only what the business is worth.'],
      },
      {
        keywords: [
          'other business',
          'elsewhere',
          'alternative',
          'other option',
          'other listing',
          'looking at',
        ],
        says: ['A broker has shown me another business that I like too.'],
      },
      {
        keywords: ['compete', 'non-compete', 'noncompete', 'concern', 'worr', 'risk'],
        says: ['My main concern is that the earnings hold up once you’ve left.'],
      },
    ],
  },
  seller: {
    headline: ['You are selling your business.'],
    situation: [
      {
        when: 'Pet Supply',
        says: 'Three years ago you started selling pet supplies from your spare room, and you built it into a store that turns a profit every month.',
      },
      {
        when: 'Electronics',
        says: 'You have run your online electronics accessories business from home for 15 years.',
      },
      { when: 'Coffee', says: 'You have opened your coffee shop every morning for eight years.' },
      {
        when: 'Marketing Agency',
        says: 'In four years you have built a digital marketing agency from nothing.',
      },
      { when: 'venture', says: 'Now another venture needs your time and your money.' },
      { when: 'retir', says: 'Now you are ready to retire.' },
      { when: 'Relocating', says: 'Now you are moving abroad and cannot take it with you.' },
      'A buyer has been through the books and wants to talk about price.',
    ],
    knowledge: [
      'The store makes {Monthly profit} a month on sales of {Monthly revenue}.',
      {
        unless: 'Monthly profit',
        says: 'The business makes {Annual profit} a year on sales of {Annual revenue}.',
      },
      { when: 'Verified by the platform', says: 'The platform has verified those figures.' },
      'A small business is priced as a multiple of its yearly profit, and the steadier the earnings look, the higher the multiple. Nobody pays for the late nights.',
      {
        when: 'Inquiries so far',
        says: 'Three other people have inquired, though an inquiry is not an offer.',
      },
      'The longer a sale drags on, the harder it is to give the business your full attention.',
    ],
    alternative: [
      'If there is no deal, a firm that buys up small businesses has a written offer on your desk for {limit}, on the same terms.',
      'You could sign it tomorrow, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far above your limit as you can. Make the case that the earnings will last, and keep that offer in the drawer.',
    ],
    arguments: [
      {
        when: 'verified',
        says: 'The figures have been verified, so you’re not just taking my word for them.',
      },
      'A {Profit margin} margin is rare in online retail.',
      {
        when: ['organic'],
        unless: '45% organic',
        says: 'Most of the traffic is organic, so you’re not renting your customers from an ad network.',
      },
      { when: 'email list', says: 'The email list has thousands of subscribers you can reach for free.' },
      { when: 'Inventory', says: 'The inventory is included, so you’re trading from the first morning.' },
      { when: 'trademarks', says: 'The trademarks come with it, so the brand stays protected.' },
      { when: 'Pet Supply', says: 'People keep spending on their pets whatever the economy does.' },
      {
        when: 'supplier',
        says: 'The supplier relationships took years to build, and they come with the sale.',
      },
      { when: 'Inquiries so far', says: 'Three other people have already inquired about it.' },
      { when: 'Handover', says: 'I stay on through the handover, so you won’t be left guessing.' },
      { when: 'Non-compete', says: 'I’ll sign a non-compete, so you won’t find me across the street.' },
      {
        when: 'owner financing',
        says: 'I’m willing to finance part of it myself, which shows my faith in it.',
      },
      'It has been trading for {Business age}, so the riskiest part is behind it.',
      'It pays you from the first month, which no startup will do.',
      'Building this from nothing would cost you years, with no promise that it works.',
      'Compare the return with what your money earns in the bank.',
      'It keeps making money while I wait, so I don’t have to hurry.',
      'A fresh owner with time to give it could take it a lot further.',
    ],
    answers: [
      {
        keywords: ['why are you sell', 'why sell', 'why you sell', 'reason', 'leaving', 'getting out'],
        says: [
          { when: 'retir', says: 'I’m retiring, and I’d like to see it in good hands.' },
          { when: 'Relocating', says: 'I’m moving abroad and can’t run it from there.' },
          { when: 'venture', says: 'I’m moving on to another venture and can’t do justice to both.' },
          'I’m ready for a change after {Business age}.',
        ],
      },
      {
        keywords: ['profit', 'revenue', 'margin', 'earn', 'sales', 'income', 'turnover'],
        says: [
          'It runs at a {Profit margin} profit margin, and the monthly figures are in the listing.',
          'It’s solidly profitable, and the yearly figures are in the listing.',
        ],
      },
      {
        keywords: ['verif', 'books', 'accounts', 'financials', 'proof', 'diligence', 'audit', 'tax'],
        says: [
          {
            when: 'Verified by the platform',
            says: 'The platform has verified the accounts, and you can go through them yourself.',
          },
          'The books are open to you and your accountant.',
        ],
      },
      {
        keywords: ['traffic', 'visitor', 'seo', 'paid ads', 'advertis', 'marketing', 'customers'],
        says: [
          'The traffic is {Traffic}.',
          { when: 'customer database', says: 'There are fifteen thousand customers in the database.' },
          'The existing customers come with the business.',
        ],
      },
      {
        keywords: [
          'includ',
          'asset',
          'inventory',
          'stock',
          'come with',
          'comes with',
          'what do i get',
          'trademark',
        ],
        says: [
          {
            when: 'trademarks',
            says: 'You get the inventory, suppliers, email list, social accounts and trademarks.',
          },
          {
            when: 'customer database',
            says: 'You get the inventory, website, customer database and social accounts.',
          },
          'It’s an asset sale, covering what you need to keep trading.',
        ],
      },
      {
        keywords: ['handover', 'transition', 'training', 'support', 'stay on', 'help me'],
        says: [
          { when: '6-Month', says: 'I stay on as a consultant for six months.' },
          { when: '60 days', says: 'I’m in daily contact for sixty days after the sale.' },
          { when: '30 days', says: 'I support you for thirty days after the sale.' },
          'I stay on for {Handover} to hand over.',
          'We’d plan the handover together before closing.',
        ],
      },
      {
        keywords: ['how old', 'how long have', 'how long has', 'its age', 'history', 'founded', 'started'],
        says: ['It has been trading for {Business age}.'],
      },
      {
        keywords: ['supplier', 'vendor', 'sourc'],
        says: [{ when: 'supplier', says: 'The supplier relationships come with the business.' }],
      },
      {
        keywords: ['staff', 'employee', 'team', 'hours', 'workload', 'run it'],
        says: [
          'It has {Staff}.',
          'It has {Employees} employees.',
          { when: 'Pet Supply', says: 'I run it myself, with no staff to take on.' },
        ],
      },
      {
        keywords: [
          'other buyer',
          'other offer',
          'interest',
          'anyone else',
          'how long listed',
          'on the market',
        ],
        says: [
          { when: 'Inquiries so far', says: 'Three other people have inquired since I listed it.' },
          'I don’t discuss other conversations, just as I wouldn’t discuss ours.',
        ],
      },
      {
        keywords: [
          'payment',
          'do i pay',
          'can i pay',
          'financ',
          'escrow',
          'earn-out',
          'earnout',
          'installment',
        ],
        says: [
          { when: '50% owner', says: 'I can finance half of the price myself.' },
          { when: '30% owner', says: 'I can finance 30% of the price myself.' },
          'I’d want payment in full, through escrow.',
        ],
      },
      {
        keywords: ['compete', 'non-compete', 'noncompete'],
        says: [
          { when: 'Non-compete', says: 'A non-compete agreement is part of the sale.' },
          'I have no plans to go back into this line of business.',
        ],
      },
      {
        keywords: ['risk', 'problem', 'wrong', 'debt', 'lawsuit', 'liabilit', 'guarantee', 'warrant'],
        says: ['I can’t guarantee the future, but I know of nothing that isn’t in the books.'],
      },
      {
        keywords: ['when can', 'how soon', 'close', 'closing', 'timeline', 'take over'],
        says: ['We could close as soon as you’ve finished your checks.'],
      },
      {
        keywords: ['grow', 'potential', 'expand', 'opportunit'],
        says: ['The obvious next step is to offer more to the customers it already has.'],
      },
    ],
  },
};
