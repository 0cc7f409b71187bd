import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [
  { path: '/tournaments', page: lazy(() => import('./list-page.tsx')) },
  { path: '/tournaments/new', page: lazy(() => import('./new-page.tsx')) },
  { path: '/tournaments/:id', page: lazy(() => import('./tournament-page.tsx')) },
];
