import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [{ path: '/tv', page: lazy(() => import('./tv-page.tsx')) }];
