import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [
  { path: '/match/:id/replay', page: lazy(() => import('./replay-page.tsx')) },
];
