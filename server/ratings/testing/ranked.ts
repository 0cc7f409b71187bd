import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DATABASE_FILE } from '../../db/database.ts';
import { openReader } from '../../db/reader.ts';
import { openEither } from '../../db/server-database.ts';
import type { Client } from '../../testing/client.ts';
import { postgresUrls } from '../../testing/stored.ts';
import { Fitter } from '../fitter.ts';

export const startRanked = async (player: Client) => (await player.post('/matches', { ranked: true })).match;

/** Offers the player's own limit until the match ends, which leaves them little of the zone. */
export async function concede(player: Client, match) {
  for (;;) {
    const view = await player.until(match.id, ({ turn, outcome }) => turn ?? outcome);
    if (view.outcome) return view;
    const offer = { priceCents: match.you.limitCents, text: 'This is my offer.' };
    await player.move(match.id, view.turn.final ? { action: 'reject' } : offer);
  }
}

export const leave = async (player: Client, match) => (await player.post(`/matches/${match.id}/leave`)).match;

export const counterpartOf = (match) => match.seats.find(({ agent }) => agent);

/** Leaves draws until one is as wanted. */
export async function drawUntil(player: Client, wanted: (counterpart) => boolean) {
  for (;;) {
    const match = await startRanked(player);
    if (wanted(counterpartOf(match))) return match;
    await leave(player, match);
  }
}

export const ratingOf = async (player: Client) => (await player.get(`/players/${player.id}`)).rating;

/** What a server's worker does each minute, at once. `meanwhile` runs between the fit and its writes. */
export async function refitter(dataDir: string) {
  const url = postgresUrls.get(dataDir);
  const reader = await openReader({ url, file: join(dataDir, DATABASE_FILE) });
  onTestFinished(async () => void (await reader.close()));
  const fitter = new Fitter(reader);
  return async (meanwhile = async () => {}) => {
    const writes = await fitter.refit(Date.now());
    await meanwhile();
    const db = await openEither(dataDir, url);
    await db.commit(writes);
    await db.close();
  };
}
