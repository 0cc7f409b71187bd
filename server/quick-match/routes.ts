import type { Services } from '../services.ts';

export function quickMatchRoutes(_services: Services): void {}
