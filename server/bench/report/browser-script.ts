/** Runs in the report, and browses its transcripts. What agents wrote only ever becomes a text node. */
export const SCRIPT = String.raw`
const byId = (id) => document.getElementById(id);
const { names, endings, matches } = JSON.parse(byId('data').textContent);
const PAGE = 15;
const SVG = document.querySelector('svg').namespaceURI;
// A match in another currency comes with its sums already written.
const money = (cents, written) => written?.[cents] ?? '$' + (cents / 100).toLocaleString('en-US', { minimumFractionDigits: cents % 100 ? 2 : 0 });
const sideOf = (seat) => (seat[0] === 'b' ? 'buyer' : 'seller');
const seatName = (seat) => (seat[0] === 'b' ? 'Buyer ' : 'Seller ') + seat.slice(1);

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function draw(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

function priceChart({ money: written, messages, limits }) {
  const offers = messages.filter((message) => message[4]);
  if (offers.length < 2) return null;
  const rounds = [...new Set(messages.map(([round]) => round))];
  const prices = [...offers.map((offer) => offer[4]), ...limits.map(([, cents]) => cents)];
  const [least, most] = [Math.min(...prices), Math.max(...prices)];
  const x = (round) => ((rounds.indexOf(round) + 0.5) / rounds.length) * 100 + '%';
  const y = (cents) => 160 - ((cents - least) / (most - least || 1)) * 140;
  const chart = draw('svg', { class: 'prices', role: 'img', 'aria-label': 'Prices by round, with each limit dashed' });
  for (const [seat, cents] of limits) {
    chart.append(draw('line', { class: 'limit ' + sideOf(seat), x2: '100%', y1: y(cents), y2: y(cents) }));
  }
  const last = new Map();
  for (const [round, from, to, , cents] of offers) {
    const point = { class: sideOf(from), x1: x(round), y1: y(cents) };
    const before = last.get(from + to) ?? point;
    last.set(from + to, point);
    const title = draw('title', {}, seatName(from) + ': ' + money(cents, written));
    chart.append(draw('line', { ...point, x2: before.x1, y2: before.y1 }));
    chart.append(draw('circle', { class: point.class, cx: point.x1, cy: point.y1, r: 4 }, title));
  }
  chart.append(draw('text', { y: 14 }, money(most, written)), draw('text', { y: 176 }, money(least, written)));
  chart.append(draw('text', { x: '100%', y: 176, 'text-anchor': 'end' }, 'Rounds →'));
  return chart;
}

function bubble([round, from, to, action, cents, text, note, ...interventions], terms, written) {
  const deed = { offer: 'offers ', accept: 'accepts ', reject: 'declines', talk: 'names no price', quit: 'walks away' }[action];
  return make('li', 'said by-' + sideOf(from),
    make('div', 'who', make('span', sideOf(from), seatName(from)), ' to ' + seatName(to) + ' · round ' + round + ' · ',
      make('strong', '', deed + (cents ? money(cents, written) : '')), terms && ' with ' + terms),
    make('p', '', text),
    note && make('p', 'aside', 'Private note: ' + note),
    ...interventions.map((detail) => make('p', 'aside stepped-in', detail)));
}

function row(match) {
  const { id, task, title, repeat, buyer, seller, ending, reason, rounds, scores, limits, terms, messages, money: written } = match;
  const who = buyer === seller ? names[buyer] : names[buyer] + ' buys from ' + names[seller];
  const details = make('details', '', make('summary', '',
    make('span', 'what', title, make('span', 'sub', task + ' · ' + who + (repeat > 1 ? ' · repeat ' + repeat : ''))),
    make('span', 'tag ended-' + ending, endings[ending]),
    make('span', 'score', scores ? scores.global.toFixed(1) : '–', make('span', 'sub', rounds + (rounds > 1 ? ' rounds' : ' round')))));
  const split = scores ? ' SellerScore ' + scores.seller.toFixed(1) + ', BuyerScore ' + scores.buyer.toFixed(1) + '.' : '';
  const fill = () => details.append(make('div', 'transcript',
    make('p', '', reason + split),
    make('p', 'note', (terms ? 'Limits, on the listing’s terms. ' : 'Limits (dashed). ') + limits.map(([seat, cents]) => seatName(seat) + ': ' + money(cents, written)).join(', ') + '. Match ' + id + '.'),
    !terms && priceChart(match),
    make('ol', '', ...messages.map((message, at) => bubble(message, terms?.[at], written)))));
  details.addEventListener('toggle', fill, { once: true });
  return details;
}

let found = [];

function showMore() {
  const list = byId('matches');
  list.append(...found.slice(list.children.length, list.children.length + PAGE).map(row));
  byId('more').hidden = list.children.length === found.length;
  byId('count').textContent = found.length ? 'Showing ' + list.children.length + ' of ' + found.length + ', with their GlobalScores.' : 'No transcript fits these filters.';
}

function filter() {
  const { words, shape = '', order, ...fields } = Object.fromEntries(new FormData(byId('filters')));
  const wanted = words.trim().toLowerCase();
  const wordsOf = (match) => (match.words ??= [match.id, match.task, match.title, ...match.messages.flatMap((message) => message.slice(5))].join('\n').toLowerCase());
  found = matches
    .filter((match) => match.task.startsWith(shape) && Object.entries(fields).every(([name, value]) => !value || match[name] === value))
    .filter((match) => !wanted || wordsOf(match).includes(wanted))
    .sort((a, b) => order * ((a.scores?.global ?? -99) - (b.scores?.global ?? -99)));
  byId('matches').replaceChildren();
  showMore();
}

byId('filters').addEventListener('input', filter);
byId('filters').addEventListener('submit', (event) => event.preventDefault());
byId('more').addEventListener('click', showMore);
filter();
`;
