import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [{ path: '/admin', page: lazy(() => import('./admin-page.tsx')) }];
