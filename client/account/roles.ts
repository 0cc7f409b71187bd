import type { Player } from '../../shared/protocol/api.ts';

export const hasAccount = (player: Player | null | undefined): boolean =>
  (player?.role ?? 'guest') !== 'guest';

export const mayOrganise = (player: Player | null | undefined): boolean =>
  player?.role === 'organiser' || player?.role === 'admin';
