import type { Player } from '../../shared/protocol/api.ts';

export const mayOrganise = (player: Player | null | undefined): boolean =>
  player?.role === 'organiser' || player?.role === 'admin';
