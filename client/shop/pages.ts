import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [
  { path: '/shop', page: lazy(() => import('./shop-page.tsx')) },
  { path: '/shop/:id', page: lazy(() => import('./trip-page.tsx')) },
];
