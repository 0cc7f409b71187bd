import type { Story } from '../schema.ts';

export const outdoorGear: Story = {
  buyer: {
    headline: [
      { when: 'Item: the jacket.', says: 'You are buying a winter jacket.' },
      'You are buying outdoor gear.',
    ],
    situation: [
      'It is a warm, sunny day in the middle of summer, which you have always thought the best time to shop for winter.',
      'You compare prices before you buy anything, and you are not shy about asking for a better one.',
    ],
    knowledge: [
      { when: 'Item: the jacket.', says: 'The list price is {List price}.' },
      'Everything on offer is new and well made, but a list price is only a suggestion.',
      'Few people want a winter jacket in this weather, and unsold stock ties up a shop’s money until the fall.',
      'You do not know what a shop paid for its stock, or how badly it needs the space.',
    ],
    alternative: [
      {
        unless: 'each item',
        says: 'If there is no deal, you will order the equivalent from a catalog for {limit}, delivered.',
      },
      {
        when: 'each item',
        says: 'Wherever there is no deal, you will order an equivalent from a catalog, where either item would cost you {limit} delivered.',
      },
      'It would do just as well, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far below your limit as you can. Make the most of the season, and keep the catalog price to yourself.',
    ],
    arguments: [
      {
        when: 'Winter Jacket',
        says: 'It’s the middle of summer, and I won’t wear a winter jacket for months.',
      },
      { when: 'Winter Jacket', says: 'In this heat, that jacket is only taking up space on your rail.' },
      { when: 'Winter Jacket', says: 'By the time it’s cold, next season’s jackets will be out.' },
      {
        when: ['Winter Jacket', 'Running Shoes'],
        says: 'I’m buying several things at once, and that should earn something off.',
      },
      {
        when: ['Winter Jacket', 'Running Shoes'],
        says: 'Running shoes wear out in a season, so I can’t pay much for those.',
      },
      'A list price is only a suggestion, and outdoor gear is always on sale somewhere.',
      'I’ve compared prices, and I know what else is out there.',
      'I don’t need it today, so I can wait for the next sale.',
      'A sale now is better for you than stock on the shelf.',
      'Plenty of other brands make something just as good.',
      'Treat me well and I’ll be back for the rest of my gear.',
      'I’m ready to pay right now.',
    ],
    answers: [
      {
        keywords: ['what for', 'it for', 'use it', 'why do you', 'why are you', 'trip', 'gift'],
        says: ['It’s for me, for getting outdoors all year round.'],
      },
      {
        keywords: ['collect', 'pick up', 'deliver', 'ship', 'take it'],
        says: ['I can take it today, or have it sent if that’s easier.'],
      },
      {
        keywords: ['payment', 'paying', 'will you pay', 'cash', 'card'],
        says: ['I’d pay in full, by cash or card.'],
      },
      {
        keywords: ['when', 'how soon', 'hurry', 'urgent', 'rush'],
        says: ['I’m in no hurry, with winter months away.'],
      },
      {
        keywords: ['size', 'fit', 'color', 'colour'],
        says: ['You have my size, and I’m not fussy about the color.'],
      },
      {
        keywords: ['looking for', 'important', 'matter', 'feature'],
        says: ['I want good quality that will last, at a sensible price.'],
      },
      {
        keywords: ['budget', 'afford', 'maximum', 'your max', 'limit', 'highest'],
        says: ['I’d rather hear your best price than name my budget.'],
      },
      {
        keywords: ['elsewhere', 'alternative', 'other shop', 'other store', 'online', 'shopping around'],
        says: ['I always compare, and I can order something similar from a catalog.'],
      },
    ],
  },
  seller: {
    headline: [
      { when: 'Item: the jacket.', says: 'You are selling a winter jacket.' },
      'You are selling outdoor gear.',
    ],
    situation: [
      'You run a shop that sells outdoor gear. It is the middle of summer, warm and sunny, and your winter stock has not moved for weeks.',
      'At last someone is asking about it, and you are free to set the price.',
    ],
    knowledge: [
      {
        when: 'Item: the jacket.',
        says: 'The {Brand} jacket is new, is {features}, and lists at {List price}.',
      },
      {
        unless: 'Item: the jacket.',
        says: 'Everything is new and from good brands. The list prices are on show, so be ready to explain any figure above them.',
      },
      'Anyone who shops for winter gear in summer is hunting for a bargain, but has also made a special trip.',
      'You cannot tell what prices they have seen elsewhere.',
    ],
    alternative: [
      {
        unless: 'each item',
        says: 'If there is no deal, a clearance wholesaler will pay you {limit} for the same goods.',
      },
      {
        when: 'each item',
        says: 'Wherever there is no deal, a clearance wholesaler will pay you {limit} for either item.',
      },
      'That money is certain, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far above your limit as you can. Sell the quality, and keep the wholesaler’s price to yourself.',
    ],
    arguments: [
      { when: 'Gore-Tex', says: 'The jacket is real Gore-Tex, so it keeps the rain out and still breathes.' },
      { when: 'fleece', says: 'It’s lined with fleece, so it’s warm the moment you put it on.' },
      { when: 'thermal lining', says: 'The thermal lining makes a real difference on a cold morning.' },
      { when: 'down filled', says: 'It’s filled with down, and nothing is warmer for the weight.' },
      {
        when: 'windproof',
        says: 'The jacket is waterproof, windproof and insulated, so it’s the only one you’ll need.',
      },
      { when: 'Winter Jacket', says: 'Come back in November and you won’t find me this flexible.' },
      {
        when: 'Running Shoes',
        says: 'The shoes are light and well cushioned, and you can use them right away.',
      },
      { when: 'Backpack', says: 'The backpack is waterproof and weighs very little.' },
      { when: 'Fitness Tracker', says: 'The tracker has GPS and a heart rate monitor built in.' },
      'This is brand-new stock, not seconds or returns.',
      'Good gear lasts, so it works out cheaper than buying twice.',
      'I only stock brands that I’d use myself.',
      'If anything’s wrong, you have a real shop to come back to.',
      'I have your size in stock now, and I can’t promise that later.',
      'I have overheads to cover in summer too.',
      'You’ll be glad of the quality long after you’ve forgotten the price.',
    ],
    answers: [
      {
        keywords: ['waterproof', 'rain', 'warm', 'cold', 'wind', 'insulat'],
        says: ['The jacket is waterproof, windproof and insulated.'],
      },
      {
        keywords: ['material', 'made of', 'made from', 'fabric', 'gore'],
        says: [
          { when: 'Gore-Tex', says: 'The jacket is made of Gore-Tex.' },
          { when: 'Item: the jacket.', says: 'The material is {material}.' },
          'The jacket is Gore-Tex, and the shoes are mesh and synthetic.',
        ],
      },
      {
        keywords: ['brand', 'who makes', 'maker'],
        says: ['The jacket is by {Brand}.', 'The jacket is by Mountain Gear, and the shoes are by SportMax.'],
      },
      {
        keywords: ['condition', 'new', 'used', 'damage', 'wrong', 'defect'],
        says: ['It’s all brand new, with the tags on.'],
      },
      {
        keywords: ['includ', 'come with', 'comes with', 'separate', 'what do i get'],
        says: [{ when: 'each item', says: 'We’re pricing one item at a time.' }, 'The price is for {item}.'],
      },
      {
        keywords: ['size', 'fit', 'try it', 'try on'],
        says: ['I have your size, and you can exchange it if the fit is wrong.'],
      },
      { keywords: ['color', 'colour'], says: ['It comes in {color}.'] },
      {
        keywords: ['warrant', 'guarantee', 'return', 'refund'],
        says: ['If anything turns out to be faulty, send it back and I’ll put it right.'],
      },
      {
        keywords: ['deliver', 'ship', 'collect', 'pick up', 'in stock', 'how soon', 'when can'],
        says: ['It’s in stock, so there’s no wait.'],
      },
      { keywords: ['payment', 'do i pay', 'can i pay', 'cash', 'card'], says: ['Cash or card is fine.'] },
    ],
  },
};
