import type { Services } from '../services.ts';

export function tournamentRoutes(_services: Services): void {}
