import type { Services } from '../services.ts';

export function watchRoutes(_services: Services): void {}
