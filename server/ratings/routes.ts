import { refuse } from '../../shared/protocol/refusal.ts';
import type { StartRanked } from '../matches/routes.ts';
import type { Services } from '../services.ts';

export function ratingRoutes(_services: Services): { startRanked: StartRanked } {
  return { startRanked: async () => refuse('invalid', 'Ranked play is not available yet.') };
}
