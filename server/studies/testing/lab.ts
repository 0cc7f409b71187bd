import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { parse, stringify } from 'yaml';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { signedIn } from '../../testing/accounts.ts';
import { Client } from '../../testing/client.ts';

export const template = (name = 'study'): string =>
  readFileSync(join(PACKAGE_ROOT, `${name}.example.yaml`), 'utf8');

export const templateDesign = (name?: string) => parse(template(name));

export const CONSENT = { id: 'consent', kind: 'consent', text: 'Will you take part?' };
export const MATCH = { id: 'match', kind: 'match' };
export const LIMITS = { buyerLimitCents: 50_000, sellerLimitCents: 30_000, askingCents: 54_000 };

/** The least that runs: consent, and one match as the buyer. Each percent of the $200 zone pays a cent. */
export const smallDesign = ({ match = {}, ...changes } = {}) => ({
  title: 'A small study',
  contact: 'The lab',
  seed: 1,
  target: 2,
  recruiters: { prolific: {} },
  pay: { bonus: { from: 'share', centsPerUnit: 1, capCents: 500 }, waitingCentsPerMinute: 60 },
  match: {
    task: '1b1p1s/used-smartphone',
    ...LIMITS,
    counterpart: 'bot:conceder',
    side: 'buyer',
    firstMover: 'buyer',
    ...match,
  },
  steps: [CONSENT, MATCH],
  ...changes,
});

export const PAIRED = { counterpart: 'participant', side: 'balanced', turnSeconds: 600 };

export const prolificId = (number: number): string => String(number).padStart(24, 'a');

/** A participant's page, over HTTP. */
export class Visitor extends Client {
  shown;

  get screen() {
    return this.shown.screen;
  }

  async do(action: string, body = {}) {
    const { receipt, at } = this.shown;
    const answer = await this.post(`/participation/${action}`, {
      receipt,
      at,
      attempt: this.screen.attempt,
      ...body,
    });
    if (answer.screen) this.shown = answer;
    return answer;
  }

  next = (body = {}) => this.do('next', { agrees: true, ...body });

  reach = (wanted: (screen) => unknown) =>
    vi.waitUntil(async () => wanted((await this.do('state')).screen) && this.screen, {
      timeout: 25_000,
      interval: 50,
    });

  async atTable(path = '', body?: object) {
    const response = await fetch(`${this.url}/api/matches/${this.screen.matchId}${path}`, {
      headers: { cookie: `counteroffer_receipt=${this.shown.receipt}`, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const text = await response.text();
    this.received.push(text);
    return JSON.parse(text);
  }

  /** The view, once it is their turn or the match has ended. */
  turn = () =>
    vi.waitUntil(() => this.atTable().then(({ match }) => (match.turn ?? match.outcome) && match), {
      timeout: 25_000,
      interval: 20,
    });

  async say(move: object) {
    const { turn } = await this.turn();
    return this.atTable('/moves', { key: turn.id, turnId: turn.id, moves: [move] });
  }
}

/** Makes a study as an organiser, and launches it. */
export async function launched(server: { url: string; dataDir: string }, design: object | string) {
  const researcher = await signedIn(server, 'organiser');
  const source = (typeof design === 'string' ? design : stringify(design)).replaceAll(
    'Replace this with',
    'In place of',
  );
  const { id } = (await researcher.post('/studies', { source })).study;
  const path = `/studies/${id}`;
  const { study, error } = await researcher.post(`${path}/launch`, {});
  if (error) throw new Error(error.message);

  async function enter(who: number | Record<string, string>, recruiter = 'prolific') {
    const visitor = new Visitor(researcher.url);
    const query = typeof who === 'number' ? { PROLIFIC_PID: prolificId(who) } : who;
    visitor.shown = await visitor.post(`/study-doors/${id}`, { recruiter, query });
    return visitor;
  }
  /** Enters, agrees, and presses the button of the first match. */
  async function begin(who: number) {
    const visitor = await enter(who);
    await visitor.next();
    await visitor.next();
    return visitor;
  }
  const now = async () => (await researcher.get(path)).study;
  const edit = async (next: object) =>
    researcher.call('PATCH', path, { source: stringify(next), basedOn: (await now()).draftTag });
  return { id, path, study, researcher, enter, begin, now, edit };
}

export async function seatPair(one: Visitor, other: Visitor): Promise<[buyer: Visitor, seller: Visitor]> {
  for (const visitor of [one, other])
    await visitor.reach(({ confirmBy }) => confirmBy).then(() => visitor.do('confirm'));
  for (const visitor of [one, other]) await visitor.do('confirm', { ready: true });
  for (const visitor of [one, other]) await visitor.reach(({ kind }) => kind === 'table');
  return (await one.atTable()).match.you.role === 'buyer' ? [one, other] : [other, one];
}

/** Moves the server's calendar on, until the test ends. Its sweep then finds what has fallen due. */
export function skipSeconds(seconds: number): void {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + seconds * 1000);
}
