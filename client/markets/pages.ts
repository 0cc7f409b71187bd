import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [{ path: '/markets', page: lazy(() => import('./markets-page.tsx')) }];
