import type { Story } from '../schema.ts';

export const software: Story = {
  buyer: {
    headline: ['You are buying software for your company.'],
    situation: [
      'You run operations at a company that has outgrown spreadsheets and email: last month two teams spent a week on the same task.',
      {
        when: 'Decision due',
        says: 'Management has given you 30 days to choose a proper tool and agree its price.',
      },
      {
        unless: 'Decision due',
        says: 'Management has asked you to choose a proper tool and agree its price.',
      },
    ],
    knowledge: [
      'The list price is {List price per seat} for each seat, but hardly anyone pays list for business software.',
      { when: '20% off', says: 'The vendor’s own table gives 20% off at your size, before any bargaining.' },
      'The going rate is {Going rate}.',
      'One more customer costs a vendor very little to serve, and salespeople have quarterly targets.',
      'Your leverage will never be greater than now: once your projects are in the system, leaving is painful, and every renewal starts from this year’s price.',
    ],
    alternative: [
      'If there is no deal, you will sign for a different tool that your team liked just as much, quoted at {limit} for the year on the same terms.',
      'That makes {limit} your limit.',
    ],
    aim: [
      'Aim to finish as far below your limit as you can. Treat any published discount as the starting point, and keep the other quote to yourself.',
    ],
    arguments: [
      {
        when: '20% off',
        says: 'Your own volume table gives a discount at fifty seats, so that’s where I start from.',
      },
      { when: 'Support tiers', says: 'Your better support tiers cost extra, and I have to allow for that.' },
      { when: 'Spreadsheets', says: 'We’re on spreadsheets today, and those cost us nothing.' },
      { when: 'advanced analytics', says: 'We won’t touch the advanced analytics in the first year.' },
      { when: 'SSO', says: 'Single sign-on and an API are standard everywhere now.' },
      {
        when: 'Decision due',
        says: 'I’m deciding within the month, so this could count toward your quarter.',
      },
      {
        when: 'Software development',
        says: 'We’re a software team, so we won’t be leaning on your help desk.',
      },
      'Nobody pays list price for business software.',
      'Adding our fifty people costs you next to nothing.',
      'Project management is a crowded market, and the tools all do much the same.',
      'We’d be paying for a full year up front, before we know the team will use it.',
      'Moving our projects over and training everyone is a real cost on our side.',
      'Not all fifty of our people will log in every day.',
      'We’re growing, so you’d be winning the renewals and extra seats too.',
      'If it works for us, we’d gladly be a reference customer.',
      'I have to defend this line to our finance team.',
    ],
    answers: [
      {
        keywords: ['how many', 'seats', 'users', 'team size', 'employees', 'how big'],
        says: ['We need fifty seats.'],
      },
      {
        keywords: ['today', 'currently', 'using now', 'use now', 'existing', 'migrat'],
        says: ['We run everything on spreadsheets and email at the moment.'],
      },
      {
        keywords: [
          'what for',
          'it for',
          'use case',
          'problem',
          'pain',
          'why do you',
          'why are you',
          'purpose',
        ],
        says: ['We need one place to see who is working on what.'],
      },
      {
        keywords: ['who decides', 'decision maker', 'approv', 'authority', 'sign off', 'sign-off', 'boss'],
        says: ['The decision is mine, as long as I can justify the price.'],
      },
      {
        keywords: ['when', 'timeline', 'how soon', 'start', 'roll out', 'rollout', 'deadline'],
        says: ['I want to sign within the month and roll it out straight after.'],
      },
      {
        keywords: [
          'multi-year',
          'multi year',
          'two year',
          'three year',
          'longer',
          'term',
          'commit',
          'contract',
        ],
        says: ['I can only commit to one year for now.'],
      },
      {
        keywords: ['support', 'onboard', 'training'],
        says: ['We need support that answers when something breaks, and help getting started is welcome.'],
      },
      {
        keywords: ['feature', 'integrat', 'api', 'sso', 'requirement', 'must have', 'important'],
        says: ['Above all it has to be simple enough that everyone really uses it.'],
      },
      {
        keywords: ['grow', 'expand', 'hiring', 'next year', 'future'],
        says: ['We’re hiring, so there may well be more seats at renewal.'],
      },
      {
        keywords: ['payment', 'paying', 'will you pay', 'invoice', 'upfront', 'up front', 'billing'],
        says: ['We can pay the year up front, by invoice.'],
      },
      {
        keywords: ['budget', 'afford', 'maximum', 'your max', 'limit', 'highest'],
        says: ['I don’t share our budget with vendors, I’m afraid.'],
      },
      {
        keywords: [
          'competit',
          'other vendor',
          'other tool',
          'elsewhere',
          'alternative',
          'evaluating',
          'who else',
        ],
        says: ['We have a quote for another tool, and the team liked that one too.'],
      },
      {
        keywords: ['reference', 'case study', 'testimonial', 'logo'],
        says: ['We could do a case study once it has proved itself.'],
      },
    ],
  },
  seller: {
    headline: ['You are selling a software license.'],
    situation: [
      'You are an account executive for a project management platform, and the quarter is nearly over.',
      'A company that needs 50 seats has been through the demo and liked it.',
      'All that remains is the price for the first year.',
    ],
    knowledge: [
      'Your list price is {List price per seat} for each seat.',
      {
        when: '20% off',
        says: 'Your published table gives 20% off at this size, and any competent buyer will have read it.',
      },
      {
        when: '25% off',
        says: 'Your published table gives 25% off at this size, and any competent buyer will have read it.',
      },
      {
        when: 'Spreadsheets',
        says: 'The customer runs on spreadsheets and email today, so the need is real.',
      },
      { when: 'Decision due', says: 'A decision is due within 30 days.' },
      'Customers who settle in tend to stay for years, but each renewal starts from the first year’s price: a discount given now is given again every year.',
    ],
    alternative: [
      'If there is no deal, your last onboarding slot of the quarter goes to a reseller’s customer, which would bring in {limit}.',
      'Your manager will approve nothing below that, so {limit} is your limit.',
    ],
    aim: [
      'Aim to finish as far above your limit as you can. Talk about the hours that the product saves, and never let on how far you are allowed to go.',
    ],
    arguments: [
      {
        when: 'Unlimited projects',
        says: 'Projects are unlimited, so you’ll never hit a cap and be pushed to upgrade.',
      },
      { when: 'SSO', says: 'Single sign-on is included, and many vendors keep that for their top tier.' },
      { when: 'API access', says: 'With the API, you can connect it to the tools you already use.' },
      {
        when: 'advanced analytics',
        says: 'The analytics show you a project slipping while there’s still time to fix it.',
      },
      {
        when: 'Spreadsheets',
        says: 'Spreadsheets look free until you count the hours spent keeping them up to date.',
      },
      { when: 'Decision due', says: 'We can have your team up and running well inside a month.' },
      { when: 'account manager', says: 'You get a dedicated account manager who knows your setup.' },
      'We guarantee {Uptime guarantee} uptime, in the contract.',
      'We have {Integrations} integrations ready to switch on.',
      'If it saves each of your people an hour a month, it has paid for itself.',
      'Per person per day, this is less than a cup of coffee.',
      'One missed deadline costs more than the whole license.',
      'Hosting, security and every update are in the price.',
      'The cheapest tool is no bargain if you have to switch again next year.',
      'Your price is locked for the full year.',
      'When everyone can see who is doing what, half the status meetings disappear.',
      'It grows with you, so you won’t be shopping for another tool at a hundred people.',
      'I have to be fair to the other customers of your size.',
    ],
    answers: [
      {
        keywords: ['support', 'help desk', 'account manager', 'response'],
        says: [
          { when: '24/7 phone', says: 'You get round-the-clock phone support with a two-hour response.' },
          { when: 'account manager', says: 'You get a dedicated account manager.' },
          {
            when: 'Support tiers',
            says: 'Basic support is included, and the higher tiers are paid upgrades.',
          },
          { when: 'priority support', says: 'Priority support is included.' },
          'Email support is included.',
        ],
      },
      {
        keywords: ['sso', 'single sign', 'secur', 'privacy', 'complian'],
        says: [
          {
            when: 'SSO',
            says: 'Single sign-on is included, and I can send your IT team our security documents.',
          },
          'I can send your IT team our security documents.',
        ],
      },
      {
        keywords: ['api', 'integrat', 'connect', 'slack', 'github', 'jira'],
        says: [
          'There’s an API, and {Integrations} ready-made integrations.',
          { when: 'API access', says: 'API access is included, so you can connect your own tools.' },
          'This plan has the core features, without API access.',
        ],
      },
      {
        keywords: ['feature', 'includ', 'what do i get', 'what do we get', 'come with', 'comes with'],
        says: ['You get {features}.'],
      },
      {
        keywords: ['seat', 'users', 'how many', 'per user', 'add more'],
        says: ['The price is the total for fifty seats for a year, and you can add more at any time.'],
      },
      {
        keywords: ['volume', 'discount'],
        says: [
          {
            when: 'Volume discount',
            says: 'We do publish volume discounts, and fifty seats qualifies for one.',
          },
          'Any discount is part of the total that we settle here.',
        ],
      },
      {
        keywords: ['multi-year', 'multi year', 'two year', 'three year', 'longer', 'term', 'contract'],
        says: [
          {
            when: 'Longer contracts',
            says: 'Longer contracts earn a small discount, but today we’re pricing one year.',
          },
          'This is a one-year contract.',
        ],
      },
      {
        keywords: ['trial', 'demo', 'pilot', 'try it', 'test'],
        says: [
          { when: 'Trial', says: 'A trial is available if your team wants more time with it.' },
          'I’m glad to run another demo for anyone who missed the first.',
        ],
      },
      {
        keywords: ['onboard', 'training', 'migrat', 'import', 'setup', 'set up'],
        says: [
          {
            when: 'Self-service',
            says: 'Onboarding is self-service, with video tutorials and help importing your data.',
          },
          { when: 'training', unless: 'Self-service', says: 'Training for your team is included.' },
          'You can import your spreadsheets and be working the same day.',
        ],
      },
      {
        keywords: ['uptime', 'sla', 'downtime', 'reliab', 'guarantee', 'warrant'],
        says: [
          'We guarantee {Uptime guarantee} uptime.',
          'It’s an enterprise platform, and I can share our uptime record.',
        ],
      },
      {
        keywords: ['cancel', 'renew', 'refund', 'lock', 'export', 'next year'],
        says: ['You commit for one year, and you can export your data whenever you like.'],
      },
      {
        keywords: ['how soon', 'when can', 'start', 'how long', 'deliver', 'go live'],
        says: ['Your accounts can be live the day after you sign.'],
      },
      {
        keywords: [
          'payment',
          'do i pay',
          'do we pay',
          'can we pay',
          'invoice',
          'billing',
          'monthly',
          'upfront',
        ],
        says: ['We invoice once, for the year in advance.'],
      },
    ],
  },
};
