import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [
  { path: '/learn', page: lazy(() => import('./learn-page.tsx')) },
  { path: '/match/:id/review', page: lazy(() => import('./review-page.tsx')) },
];
