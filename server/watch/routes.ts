import type { Services } from '../services.ts';
import { commentaryRoutes } from './commentary.ts';
import { predictionRoutes } from './predictions.ts';
import { sharingRoutes } from './sharing/routes.ts';
import { tvRoutes } from './tv/routes.ts';
import { sealMatches } from './verify/seal.ts';

export function watchRoutes(services: Services): void {
  commentaryRoutes(services);
  predictionRoutes(services);
  sharingRoutes(services);
  tvRoutes(services);
  sealMatches(services);
}
