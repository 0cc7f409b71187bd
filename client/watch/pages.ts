import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [{ path: '/watch', page: lazy(() => import('./watch-page.tsx')) }];
