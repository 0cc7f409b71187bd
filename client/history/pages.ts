import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [{ path: '/matches', page: lazy(() => import('./history-page.tsx')) }];
