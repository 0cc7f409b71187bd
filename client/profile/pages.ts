import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [{ path: '/players/:id', page: lazy(() => import('./profile-page.tsx')) }];
