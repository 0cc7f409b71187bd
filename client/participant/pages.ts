import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [
  { path: '/s/:id/return', page: lazy(() => import('./return-page.tsx')), bare: true },
  { path: '/s/:id/:recruiter', page: lazy(() => import('./door-page.tsx')), bare: true },
  { path: '/receipt', page: lazy(() => import('./receipt-page.tsx')), bare: true },
];
