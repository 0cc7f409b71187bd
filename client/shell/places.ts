import type { Player } from '../../shared/protocol/api.ts';

export interface Place {
  href: string;
  name: string;
  /** The other sections of the site that belong to it. */
  also?: string[];
}

export const PLACES: Place[] = [
  { href: '/', name: 'Play', also: ['/markets', '/shop', '/daily', '/matches'] },
  { href: '/watch', name: 'Watch', also: ['/tv'] },
  { href: '/learn', name: 'Learn' },
  { href: '/leaderboard', name: 'Rankings', also: ['/players'] },
  { href: '/tournaments', name: 'Tournaments' },
  { href: '/classes', name: 'Classes', also: ['/join', '/exercises'] },
];

const ORGANISING: Place[] = [
  { href: '/studies', name: 'Studies' },
  { href: '/scenarios', name: 'Scenarios' },
];

/** What only an organiser or an admin is shown. */
export function toolsFor(role: Player['role'] | undefined): Place[] {
  if (role === 'admin') return [...ORGANISING, { href: '/admin', name: 'Admin' }];
  return role === 'organiser' ? ORGANISING : [];
}
