import type { Seating } from '../../shared/engine/setup.ts';
import type { Agent } from '../agents/agent.ts';

export const agentSeating = ({ id, kind, closesByFallback }: Agent): Seating => ({
  kind,
  occupant: id,
  ...(closesByFallback && { closesByFallback }),
});
