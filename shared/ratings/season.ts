import type { Message, Role } from '../protocol/match.ts';

// What must stay fixed for ratings to be comparable over time.

/** Ranked play draws from these. Stored boards refer to them by position, so add only at the end. */
export const SCENARIOS = [
  'used-smartphone',
  'used-car',
  'vacation-rental',
  'website-development',
  'commercial-photography',
  'home-renovation',
  'saas-software',
  'raw-materials',
  'luxury-watch',
  'business-acquisition',
] as const;

export const ROLES: readonly Role[] = ['buyer', 'seller'];

/** A scenario, played from one side. */
export interface Cell {
  scenario: string;
  role: Role;
}

export const CELLS: readonly Cell[] = SCENARIOS.flatMap((scenario) =>
  ROLES.map((role) => ({ scenario, role })),
);

export const cellIndex = (scenario: string, role: Role): number =>
  CELLS.findIndex((cell) => cell.scenario === scenario && cell.role === role);

export const taskOf = (scenario: string): string => `1b1p1s/${scenario}`;

/** Their mean rating is 1500 by definition. */
export const ANCHORS = ['bot:conceder', 'bot:linear', 'bot:tit-for-tat', 'bot:boulware'];

/** A rating is provisional until it rests on all of this. */
export const ESTABLISHED = { matches: 20, roles: 2, scenarios: 5, opponents: 3 };

/** Whoever leaves before their second offer forfeits. */
export const hasTried = (messages: readonly Message[], seat: string): boolean =>
  messages.filter(({ from, action }) => from === seat && action === 'offer').length >= 2;

export const RANKED_TURN_SECONDS = 180;
