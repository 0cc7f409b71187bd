import type { Story } from '../schema.ts';

export const watch: Story = {
  buyer: {
    headline: ['You are buying a luxury watch.'],
    situation: [
      {
        when: 'Rolex',
        says: 'You have wanted a Rolex Submariner for ten years, and the waiting list for a new one has not moved.',
      },
      {
        when: 'Omega',
        says: 'There has been a gap in your watch box for an Omega Seamaster ever since you first tried one on.',
      },
      'After months of following the pre-owned market, you are ready to make an offer.',
    ],
    knowledge: [
      'The market reference price is {Market reference price}, but such figures follow what sellers ask more closely than what buyers pay.',
      'The watch cost {Price when new} new.',
      { when: '2022 peak', says: 'Prices fell hard after their 2022 peak and have only lately steadied.' },
      {
        when: 'desk diving',
        says: 'This one has light marks from daily wear, though its full set of papers and its 2023 service count in its favor.',
      },
      {
        when: 'Market demand',
        says: 'Demand for the model is high, but unlike a Rolex it can be had new without a wait.',
      },
      {
        when: 'Risk of fakes',
        says: 'Fakes are a real risk, and a factory warranty is worth more than a store’s.',
      },
      'Your weakness is that you want it, and sellers can hear that.',
    ],
    alternative: [
      'If there is no deal, a dealer in your own city has an equally good example, on equal terms, for {limit}.',
      'You could collect it tomorrow, so {limit} is your limit: anything more is paying for impatience.',
    ],
    aim: [
      'Aim to finish as far below your limit as you can. Sound like someone who could do without it, and keep the local dealer’s price to yourself.',
    ],
    arguments: [
      {
        when: '2022 peak',
        says: 'Prices have come a long way down since the peak, and they could slip again.',
      },
      { when: 'desk diving', says: 'Those desk marks mean either a polish or a discount when I sell it.' },
      { when: '116610LN', says: 'This is the previous reference, with the older movement.' },
      { when: 'Year: 2019', says: 'It’s a 2019 watch, so the original factory warranty is behind it.' },
      {
        when: 'Market reference',
        says: 'Reference prices follow what sellers ask, not what buyers really pay.',
      },
      {
        when: 'Seller: Private',
        says: 'Buying from a private seller, I don’t have a shop standing behind the watch.',
      },
      {
        when: 'Submariner',
        says: 'The Submariner is hardly rare, and there are hundreds listed at any time.',
      },
      { when: 'Omega', says: 'I could walk into a boutique and buy a new Seamaster today.' },
      { when: 'Package', says: 'The protection package is welcome, but it’s the watch I’m paying for.' },
      'A mechanical watch needs servicing, and the next one will be on my bill.',
      'With so many good fakes around, I’m taking a risk on any pre-owned piece.',
      'Tax and insurance come on top for me.',
      'A trade buyer would offer you a good bit less than a private one.',
      'My funds are ready, so this could be done by tomorrow.',
      'Nobody needs a watch like this, so I can afford to be patient.',
      'However well it’s been kept, it has been on someone else’s wrist.',
    ],
    answers: [
      {
        keywords: ['payment', 'paying', 'will you pay', 'wire', 'cash', 'card', 'transfer', 'funds'],
        says: ['The funds are ready, and I’d pay by wire.'],
      },
      { keywords: ['escrow', 'protect', 'trust'], says: ['I’d want to use escrow, which protects us both.'] },
      {
        keywords: ['collect it', 'pick up', 'pick it up', 'meet', 'ship', 'deliver', 'in person'],
        says: ['Insured shipping is fine, or I can come and collect it.'],
      },
      {
        keywords: [
          'what for',
          'it for',
          'wear',
          'invest',
          'flip',
          'resell',
          'gift',
          'why do you',
          'occasion',
        ],
        says: [
          { wants: 'investment', says: 'I’m buying it to hold, so the price I get in at matters.' },
          'It’s for me, to wear and to keep.',
        ],
      },
      {
        keywords: ['collector', 'collection', 'first watch', 'other watches', 'experience'],
        says: ['I’ve followed this market closely for a long time.'],
      },
      {
        keywords: ['authentic', 'verif', 'inspect', 'watchmaker', 'check'],
        says: ['I’d have it checked by an independent watchmaker before the money is released.'],
      },
      {
        keywords: ['box', 'papers', 'full set', 'important', 'matter'],
        says: ['The box and papers matter to me, because they prove what it is.'],
      },
      {
        keywords: ['marks', 'scuff', 'scratch', 'polish', 'condition'],
        says: ['I’d rather have light, honest wear than a polished case.'],
      },
      {
        keywords: ['trade', 'swap', 'exchange'],
        says: ['I have nothing to trade, so it’s a straight purchase.'],
      },
      {
        keywords: ['when', 'how soon', 'hurry', 'urgent', 'rush', 'today'],
        says: ['I can move this week, but I’ve waited long enough not to rush.'],
      },
      {
        keywords: ['budget', 'afford', 'maximum', 'your max', 'limit', 'highest'],
        says: ['I’d rather talk about what the watch is worth than what I could spend.'],
      },
      {
        keywords: [
          'elsewhere',
          'alternative',
          'other option',
          'other seller',
          'other listing',
          'shopping around',
          'dealer',
        ],
        says: ['A dealer near me has one too, so I do have a choice.'],
      },
      {
        keywords: ['serious', 'interested', 'ready', 'commit'],
        says: ['I’m a serious buyer, and only the price is in question.'],
      },
    ],
  },
  seller: {
    headline: ['You are selling a luxury watch.'],
    situation: [
      {
        when: 'Seller: Private',
        says: 'You collect watches, and to make room for the next one you have decided to part with your {Name}.',
      },
      {
        unless: 'Seller: Private',
        says: 'You trade in fine watches, and the {Name} in your case is money that you would like to have working again.',
      },
      'Most inquiries come from dreamers and bargain hunters. This one sounds like a real buyer.',
    ],
    knowledge: [
      'The market reference price is {Market reference price}.',
      'The watch cost {Price when new} new.',
      {
        when: 'Box and papers',
        unless: 'no box',
        says: 'You have the box and papers, which buyers pay extra for.',
      },
      {
        when: 'no box',
        says: 'You have neither box nor papers, and it has not been serviced lately; both will be used against you.',
      },
      {
        when: ['Service history', 'Rolex', '2023'],
        says: 'It was serviced in 2023, and its only flaws are light marks from daily wear.',
      },
      { when: 'Never serviced', says: 'It is near mint, but has never been serviced.' },
      {
        when: 'Store warranty',
        says: 'Your warranty is your own rather than the factory’s, and a careful buyer knows the difference.',
      },
      {
        when: 'Warranty: Rolex',
        says: 'Two years of Rolex’s own warranty remain, which no gray-market dealer can offer.',
      },
      {
        when: 'Market demand',
        says: 'It has been worn only a few times, 18 months of warranty remain, and demand for the model is high.',
      },
      {
        when: '2022 peak',
        says: 'Prices have steadied since their 2022 peak, but nobody expects them to climb back soon.',
      },
      'People buy watches with their hearts, and a buyer may want it more than they let on.',
    ],
    alternative: [
      'If there is no deal, a trade buyer has a standing bid that would leave you as well off as a sale at {limit}.',
      'The money would arrive the same day, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far above your limit as you can. Sell the confidence that this is the right example, and never mention the trade bid.',
    ],
    arguments: [
      {
        when: 'papers',
        unless: 'no box',
        says: 'It comes with its box and papers, and a full set always commands more.',
      },
      {
        when: ['Service history', '2023'],
        says: 'It had a Rolex service in 2023, so that bill is years away for you.',
      },
      {
        when: 'Market reference',
        says: 'Look at the market reference for this model before you judge my price.',
      },
      { when: 'desk', says: 'The only marks are faint ones from ordinary desk wear.' },
      { when: '116610LN', says: 'This reference is discontinued, so there will never be any more of them.' },
      { when: 'Submariner', says: 'Try buying a new Submariner and see how long the waiting list is.' },
      { when: 'Submariner', says: 'Few things you can wear every day hold their value like a Submariner.' },
      { when: '2022 peak', says: 'The market has steadied, so you’re not buying at the top.' },
      { when: 'Escrow', says: 'We can use escrow, so your money is safe until the watch is in your hands.' },
      { when: 'remaining', says: 'There’s still factory warranty left on it.' },
      {
        when: 'Omega',
        says: 'It’s only been worn a few times, so it’s as good as new without the new price.',
      },
      'My rating is {Rating}, and with watches you’re buying the seller too.',
      'Have it authenticated by anyone you like, because I know what they’ll find.',
      'A cheaper one usually turns out to be cheaper for a reason.',
      'It costs me little to keep it in the safe until the right buyer comes along.',
      'This is a watch you’ll hand down one day.',
      'You’ll forget the price long before you stop enjoying it.',
    ],
    answers: [
      {
        keywords: ['authentic', 'genuine', 'it real', 'fake', 'replica', 'verif', 'serial'],
        says: ['It’s genuine, and you’re welcome to have it verified independently.'],
      },
      {
        keywords: ['box', 'papers', 'full set', 'includ', 'come with', 'comes with', 'receipt'],
        says: [
          { when: 'no box', says: 'It’s the watch only, without box or papers.' },
          'It comes with its box and papers.',
        ],
      },
      {
        keywords: ['servic', 'maint', 'keep time', 'keeps time', 'accura', 'movement', 'running'],
        says: [
          { when: ['Service history', '2023'], says: 'It had a Rolex service in 2023, and it runs well.' },
          { when: 'Never serviced', says: 'It’s barely been worn and has never been serviced.' },
          { when: 'No recent service', says: 'It hasn’t been serviced recently, but it runs well.' },
          'It’s too recent to be due for a service, and it runs well.',
        ],
      },
      {
        keywords: ['condition', 'scratch', 'marks', 'scuff', 'dent', 'polish', 'damage', 'worn', 'wrong'],
        says: [
          { when: 'desk', says: 'It’s in excellent condition, with only minor marks from desk wear.' },
          { when: 'Near mint', says: 'It’s near mint and has barely been worn.' },
          { when: 'Very good', says: 'It’s in very good condition, with light wear.' },
          'It’s in excellent condition.',
        ],
      },
      {
        keywords: ['how old', 'year', 'its age', 'when did you', 'when was'],
        says: ['It dates from {Year}.'],
      },
      {
        keywords: ['why are you sell', 'why sell', 'why you sell', 'reason', 'parting'],
        says: [
          { when: 'Seller: Private', says: 'I’m making room in my collection for another piece.' },
          'Selling watches is my business, and this is part of my stock.',
        ],
      },
      {
        keywords: ['warrant', 'guarantee'],
        says: [
          {
            when: 'Extended Warranty',
            says: 'It has eighteen months of warranty left, and the package adds a three-year extension.',
          },
          { when: '18 months', says: 'It has eighteen months of warranty left.' },
          { when: 'Warranty: Rolex', says: 'It has two years of Rolex warranty left.' },
          { when: 'Store warranty', says: 'It comes with our own one-year warranty.' },
          { when: '12 months', says: 'The movement is covered for twelve months.' },
          { when: '6 months', says: 'The movement is covered for six months.' },
          { when: 'buyer protection', says: 'The package includes a year of buyer protection.' },
          'You get the original warranty papers, but I don’t add any cover of my own.',
        ],
      },
      {
        keywords: ['return', 'refund', 'change my mind'],
        says: ['My returns policy is {Returns}.', 'If it isn’t as described, you can send it back.'],
      },
      {
        keywords: ['payment', 'do i pay', 'can i pay', 'escrow', 'wire', 'cash', 'credit card'],
        says: [
          {
            when: 'Escrow',
            says: 'You can pay through Chrono24’s escrow, which holds the money until you have the watch.',
          },
          'I take payment by bank wire.',
        ],
      },
      {
        keywords: ['ship', 'deliver', 'collect it', 'pick up', 'meet', 'how soon', 'when can', 'insur'],
        says: ['I ship it insured as soon as the payment is confirmed.'],
      },
      { keywords: ['model', 'reference', 'which one', 'version'], says: ['It’s the {Name}.'] },
      {
        keywords: ['rating', 'review', 'feedback', 'trust', 'sold before', 'who are you'],
        says: [
          'My rating is {Rating}.',
          { unless: 'Seller: Private', says: 'I’m an established dealer, and I can give you references.' },
          'I’ve sold watches before, and I can give you references.',
        ],
      },
      {
        keywords: ['invest', 'resale', 'hold its value', 'appreciat', 'market'],
        says: ['Nobody can promise where prices will go, but this model has always found buyers.'],
      },
      { keywords: ['trade', 'swap', 'exchange'], says: ['I’m after a straight sale rather than a trade.'] },
    ],
  },
};
