import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [{ path: '/invite/:code', page: lazy(() => import('./invite-page.tsx')) }];
