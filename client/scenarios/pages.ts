import { lazy } from 'react';
import type { PageRoute } from '../shell/routes.ts';

const editor = lazy(() => import('./editor/editor-page.tsx'));

export const PAGES: PageRoute[] = [
  { path: '/scenarios', page: lazy(() => import('./list-page.tsx')) },
  { path: '/scenarios/new', page: editor },
  { path: '/scenarios/:id/edit', page: editor },
  { path: '/scenarios/:id', page: lazy(() => import('./scenario-page.tsx')) },
];
