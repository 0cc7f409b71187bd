import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [
  { path: '/studies', page: lazy(() => import('./list-page.tsx')) },
  { path: '/studies/:id', page: lazy(() => import('./study-page.tsx')) },
];
