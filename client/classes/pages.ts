import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

export const PAGES: PageRoute[] = [
  { path: '/join', page: lazy(() => import('./student/code-page.tsx')) },
  { path: '/join/:code', page: lazy(() => import('./student/class-page.tsx')), bare: true },
  { path: '/classes', page: lazy(() => import('./staff/list-page.tsx')) },
  { path: '/classes/:id', page: lazy(() => import('./staff/class-page.tsx')) },
  { path: '/classes/:id/projector', page: lazy(() => import('./staff/projector-page.tsx')), bare: true },
  { path: '/exercises/:id', page: lazy(() => import('./dashboard/dashboard-page.tsx')) },
  { path: '/exercises/:id/debrief', page: lazy(() => import('./debrief/debrief-page.tsx')), bare: true },
];
