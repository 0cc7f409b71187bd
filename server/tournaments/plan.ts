import { z } from 'zod';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { TournamentPlan } from '../../shared/protocol/tournaments.ts';
import { SCENARIOS } from '../../shared/ratings/season.ts';
import { readOwnTaskId } from '../../shared/scenarios/ids.ts';
import { MAX_MATCHES } from '../../shared/tournaments/limits.ts';
import { matchCount } from '../../shared/tournaments/schedule.ts';
import type { Agents } from '../agents/registry.ts';
import { whole } from '../bench/format.ts';
import { readYaml } from '../config/read-yaml.ts';
import { UserError } from '../user-error.ts';
import { agentsOf, costObjection } from './entrants.ts';

export const MAX_FILE_BYTES = 2 ** 20;

/** A plan that this server can play. Each complaint reads on from its field's name. */
export const playablePlan = (agents: Agents) =>
  TournamentPlan.superRefine((plan, context) => {
    const complain = (message: string, ...path: PropertyKey[]) =>
      context.addIssue({ code: 'custom', path, message });
    const { entrants, scenarios, format, swissRounds, openTo, maxEntrants, maxCostUsd } = plan;
    const seats = new Set<string>();
    entrants.forEach((id, index) => {
      const found = agentsOf(agents, id);
      if (isRefusal(found)) return complain(`cannot play. ${found.error.message}`, 'entrants', index);
      const { buyer, seller } = found;
      if (seats.size === seats.add(`${buyer.id} ${seller.id}`).size)
        complain('is listed twice.', 'entrants', index);
      const objection = costObjection(buyer, maxCostUsd);
      if (objection) complain(objection, 'entrants', index);
    });
    scenarios.forEach((scenario, index) => {
      if (!readOwnTaskId(scenario) && !SCENARIOS.some((known) => known === scenario)) {
        const values = [...SCENARIOS, 'own/ID'];
        const message = `must be one of ${values.join(', ')}.`;
        context.addIssue({
          code: 'invalid_value',
          path: ['scenarios', index],
          input: scenario,
          values,
          message,
        });
      }
      if (scenarios.indexOf(scenario) < index) complain('is listed twice.', 'scenarios', index);
    });
    if (swissRounds && format !== 'swiss') complain('is only for the swiss format.', 'swissRounds');
    if (entrants.length > maxEntrants) complain('must not be more than maxEntrants.', 'entrants');
    if (entrants.length < 2 && openTo === 'nobody')
      complain('must be at least two, unless others may join (openTo).', 'entrants');
    const matches = matchCount(plan, entrants.length);
    if (matches > MAX_MATCHES)
      complain(`would play ${whole(matches)} matches, and the most is ${whole(MAX_MATCHES)}.`, 'entrants');
  });

/** A setting with nothing after it is null in YAML, and means the same as no setting. */
const withoutBlanks = (value: unknown) =>
  z.core.util.isPlainObject(value)
    ? Object.fromEntries(Object.entries(value).filter(([, setting]) => setting !== null))
    : value;

export function readPlan(bytes: Uint8Array, agents: Agents): TournamentPlan | Refusal {
  try {
    const schema = z.preprocess(withoutBlanks, playablePlan(agents));
    return readYaml(bytes, 'The tournament file', schema);
  } catch (error) {
    if (error instanceof UserError) return refuse('invalid', error.message);
    throw error;
  }
}
