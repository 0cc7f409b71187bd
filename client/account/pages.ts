import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [
  { path: '/sign-in', page: lazy(() => import('./sign-in-page.tsx')) },
  { path: '/sign-up', page: lazy(() => import('./sign-up-page.tsx')) },
  { path: '/first-admin', page: lazy(() => import('./first-admin-page.tsx')) },
  { path: '/account', page: lazy(() => import('./account-page.tsx')) },
];
