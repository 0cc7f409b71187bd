import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [{ path: '/how-it-works', page: lazy(() => import('./rules-page.tsx')) }];
