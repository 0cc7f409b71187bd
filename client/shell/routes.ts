import type { ComponentType } from 'react';

/** A page at an address. Load it lazily, and read the address's parameters with `useParams`. */
export interface PageRoute {
  path: string;
  page: ComponentType<object>;
  /** Without the site's header. */
  bare?: boolean;
}

/** Each feature lists its own pages, in its `pages.ts`. */
export const FEATURE_ROUTES = Object.values(
  import.meta.glob<PageRoute[]>('../*/pages.ts', { eager: true, import: 'PAGES' }),
).flat();
