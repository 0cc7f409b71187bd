import type { Story } from '../schema.ts';

export const photography: Story = {
  buyer: {
    headline: ['You are hiring a photographer.'],
    situation: [
      'You are about to launch ten products online, and the only pictures you have were taken on your kitchen table.',
      { when: 'Deadline', says: 'The listings go live in two weeks.' },
      'Shoppers will decide from the first image, so you have asked for a professional shoot.',
    ],
    knowledge: [
      {
        when: 'Fortune 500',
        says: 'Fifteen years and Fortune 500 clients make for a fine portfolio, but perhaps more photographer than a product listing needs.',
      },
      'The package delivers {Edited images} edited images.',
      { when: '1-year', says: 'The license runs for only a year, after which you may have to pay again.' },
      {
        when: ['Delivery: 7 days', 'Rush fee'],
        says: 'Seven-day delivery meets your deadline, so you can ignore the rush fee.',
      },
      'The going rate is {Going rate}.',
      'Most of a photographer’s costs are fixed, and a studio day that is not booked earns nothing. You cannot see how full the calendar is.',
    ],
    alternative: [
      'If there is no deal, a mail-in studio will do the same work in time for your launch, for {limit} with shipping.',
      'Its samples look good enough, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far below your limit as you can. Pay for the pictures rather than the reputation, and keep the other quote to yourself.',
    ],
    arguments: [
      { when: 'Edited images: 15', says: 'Fifteen edited images across ten products isn’t even two each.' },
      { when: '1-year', says: 'The license only runs for a year, and then I’m back to paying again.' },
      {
        when: 'Additional editing',
        says: 'Every extra edit is billed on top, so I have to leave room for that.',
      },
      {
        when: 'Fortune 500',
        says: 'Your big-name clients are impressive, but I’m not a Fortune 500 company.',
      },
      { when: 'Rush fee', says: 'I don’t need a rush job, so you can fit me in around other work.' },
      {
        when: 'Video',
        says: 'The videos use the same products and the same set, so much of the work is shared.',
      },
      'Once the lights are set, ten products go through very quickly.',
      'These are listing photos, not an advertising campaign.',
      'There are no models, locations or travel to pay for.',
      'Most shoppers will see these as thumbnails on a phone.',
      'Mail-in studios do this kind of work all day at volume rates.',
      'I’ll bring everything clean and labeled, with a shot list ready.',
      'I add products every season, and I’d like to keep to one photographer.',
      'The products haven’t earned anything yet, so every launch cost has to justify itself.',
      'I can confirm today and fill a day in your calendar.',
    ],
    answers: [
      { keywords: ['how many', 'quantity', 'number of'], says: ['There are ten products in all.'] },
      {
        keywords: ['what kind', 'what product', 'what are', 'size', 'how big', 'fragile', 'reflective'],
        says: ['They’re small household products that all fit on a tabletop.'],
      },
      {
        keywords: [
          'what for',
          'it for',
          'they for',
          'use them',
          'used',
          'where will',
          'purpose',
          'amazon',
          'why do you',
        ],
        says: ['They’re for the listings in my online store.'],
      },
      {
        keywords: ['rush', 'urgent', 'hurry', 'express'],
        says: ['Your normal turnaround is fine, so there’s no need for a rush job.'],
      },
      {
        keywords: ['send', 'ship', 'drop off', 'bring', 'collect', 'sample'],
        says: ['I can drop the products off tomorrow and collect them afterwards.'],
      },
      {
        keywords: ['when', 'deadline', 'how soon', 'timeline', 'launch'],
        says: [
          { when: 'Deadline', says: 'I need the finished images within two weeks.' },
          'I’d like the finished images in time for my launch.',
        ],
      },
      {
        keywords: ['style', 'look', 'background', 'lifestyle', 'reference', 'mood'],
        says: [
          { wants: 'lifestyle', says: 'I want clean shots on white, plus a few of the products in use.' },
          'I want a clean look that stays the same across all ten.',
        ],
      },
      {
        keywords: ['rights', 'licen', 'usage', 'exclusiv', 'copyright'],
        says: ['I need commercial use online, for as long as I can get it.'],
      },
      {
        keywords: ['edit', 'retouch', 'format', 'raw'],
        says: ['I need them retouched and ready to upload.'],
      },
      {
        keywords: ['payment', 'paying', 'will you pay', 'deposit', 'upfront', 'invoice'],
        says: ['I can pay half on booking and the rest on delivery.'],
      },
      {
        keywords: ['budget', 'afford', 'maximum', 'your max', 'limit', 'highest'],
        says: ['I’d rather price the shoot than name a budget.'],
      },
      {
        keywords: ['other quote', 'other photograph', 'elsewhere', 'alternative', 'shopping around'],
        says: ['I have a quote from a mail-in studio as well.'],
      },
      {
        keywords: ['future', 'more work', 'repeat', 'ongoing', 'long term', 'long-term'],
        says: ['If these sell, there’ll be more products to shoot next season.'],
      },
    ],
  },
  seller: {
    headline: ['You are quoting for a photo shoot.'],
    situation: [
      'You are a commercial photographer, and a postponed campaign has left a gap in next week’s calendar.',
      'An online seller wants ten products shot for their listings, has seen your portfolio, and is now asking about the fee.',
    ],
    knowledge: [
      {
        when: 'Fortune 500',
        says: 'Fifteen years of work, some of it for Fortune 500 clients, lets you charge more than most.',
      },
      'The job is a day of shooting and at least as long at the computer, which clients tend to forget.',
      {
        when: '1-year exclusive',
        says: 'Your package includes a year of exclusive commercial use, which others bill separately.',
      },
      {
        when: 'unlimited',
        says: 'Your package includes unlimited commercial use, which others bill separately.',
      },
      {
        when: 'Home studio',
        says: 'You work from home with simple lighting, so expect to be compared with better-equipped studios.',
      },
      {
        when: 'Deadline',
        says: 'The pictures are needed within two weeks, which leaves little time to shop around.',
      },
      'You do not know what other quotes have come in.',
    ],
    alternative: [
      'If there is no deal, a catalog publisher will book the same days for {limit}.',
      'It is dull work but certain, so {limit} is your limit: take less, and you have paid for the pleasure of this job.',
    ],
    aim: [
      'Aim to finish as far above your limit as you can. Sell what good pictures do for sales, and keep the catalog rate to yourself.',
    ],
    arguments: [
      {
        when: 'Experience: 15 years',
        says: 'I’ve been doing this for fifteen years, and I get it right the first time.',
      },
      { when: 'Fortune 500', says: 'You get the same care that I give my Fortune 500 clients.' },
      {
        when: 'year exclusive',
        says: 'Exclusive commercial rights are included, and many photographers bill those separately.',
      },
      { when: 'unlimited', says: 'You can use the images for as long as you like, with no renewal fee.' },
      {
        when: 'Shots per product: 3',
        says: 'I shoot three angles of every product, so you have real choices.',
      },
      { when: 'Video', says: 'You also get three videos in ultra HD, cut and graded for social media.' },
      { when: 'Deadline', says: 'I can meet your two-week deadline without charging for a rush.' },
      'You get {Edited images} images fully edited and ready to upload.',
      'You’d have the finished photos in {Delivery}.',
      'My client rating is {Rating}.',
      'Online, the photo is the product, because it’s all the shopper has to go on.',
      'For every hour behind the camera, I spend another one retouching.',
      'All ten products will match in light and color, which makes a brand look established.',
      'Accurate pictures mean fewer returns, and returns are expensive.',
      'A cheap shoot that has to be redone costs you the launch as well as the fee.',
      'The fee covers the studio, the lighting and the equipment as well as my time.',
      'Spread over everything these pictures will sell, the fee is very small.',
    ],
    answers: [
      {
        keywords: ['rush', 'faster', 'sooner', 'urgent', 'express'],
        says: [
          { when: 'Rush fee', says: 'I can deliver in three days, for half the fee again.' },
          'I’d rather keep to my normal turnaround and do it properly.',
        ],
      },
      {
        keywords: ['how long', 'deliver', 'turnaround', 'deadline', 'ready', 'timeline'],
        says: ['You’d have the finished photos in {Delivery}.'],
      },
      {
        keywords: ['availab', 'when can', 'start', 'book', 'schedule'],
        says: ['I have a day free next week.'],
      },
      {
        keywords: ['rights', 'licen', 'usage', 'exclusiv', 'copyright', 'own the'],
        says: [
          { when: 'unlimited', says: 'You get unlimited commercial use.' },
          { when: '2-year', says: 'You get exclusive commercial use for two years.' },
          { when: '1-year exclusive', says: 'You get exclusive commercial use for one year.' },
          'You get commercial use for one year.',
        ],
      },
      {
        keywords: ['video', 'film', 'clip'],
        says: [
          {
            when: 'Video',
            says: 'You get three videos of thirty seconds each, in ultra HD, within ten days.',
          },
          'This package is for still photos only.',
        ],
      },
      {
        keywords: ['how many', 'includ', 'package', 'what do i get', 'shots', 'angles'],
        says: ['I shoot all ten products and deliver {Edited images} edited images.'],
      },
      {
        keywords: ['edit', 'retouch', 'photoshop', 'extra image', 'additional'],
        says: [
          {
            when: 'Additional editing',
            says: 'Editing is included for {Edited images} images, and any more are charged one by one.',
          },
          'The images I deliver are fully edited, at no extra charge.',
        ],
      },
      {
        keywords: ['lifestyle', 'background', 'white', 'style', 'props', 'model'],
        says: [
          { when: 'lifestyle', says: 'I shoot on white, and lifestyle shots are included free.' },
          'I shoot clean product images, and we’d plan the shot list together.',
        ],
      },
      {
        keywords: ['experience', 'portfolio', 'client', 'reference', 'review', 'done this'],
        says: [
          {
            when: 'Fortune 500',
            says: 'I’ve been shooting for fifteen years, for Fortune 500 clients among others.',
          },
          'I shoot products for a living, and I’m glad to show you my portfolio.',
        ],
      },
      {
        keywords: ['revision', 'reshoot', 'redo', 'guarantee', 'warrant', 'not happy', 'unhappy', 'refund'],
        says: [
          { when: 'Revisions', says: 'Two rounds of revisions are included.' },
          'You see proofs before I edit, so you choose the frames you want.',
        ],
      },
      {
        keywords: ['amazon', 'format', 'resolution', 'files', 'raw'],
        says: ['You get high-resolution files that meet Amazon’s image requirements.'],
      },
      {
        keywords: ['studio', 'where', 'equipment', 'camera', 'ship', 'send', 'drop off'],
        says: [
          { when: 'Home studio', says: 'I shoot in my home studio, so just send the products over.' },
          'I shoot in my studio, so just send the products over or drop them off.',
        ],
      },
      {
        keywords: ['payment', 'do i pay', 'can i pay', 'deposit', 'upfront', 'invoice'],
        says: ['I take half on booking and the rest on delivery.'],
      },
    ],
  },
};
