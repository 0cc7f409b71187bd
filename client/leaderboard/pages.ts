import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [
  { path: '/leaderboard', page: lazy(() => import('./leaderboard-page.tsx')) },
];
