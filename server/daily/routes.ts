import type { Services } from '../services.ts';

export function dailyRoutes(_services: Services): void {}
