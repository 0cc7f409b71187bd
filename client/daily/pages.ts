import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [{ path: '/daily', page: lazy(() => import('./daily-page.tsx')) }];
