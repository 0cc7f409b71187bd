import type { Page } from '@playwright/test';
import { plantPlayer, type Role } from '../../server/accounts/testing/plant.ts';

/** Makes this page's browser someone with this role, from its next load on. Gives their id and token. */
export async function signedIn(
  page: Page,
  { url, dataDir }: { url: string; dataDir: string },
  role: Role,
  name: string = role,
) {
  const player = plantPlayer(dataDir, name, role);
  await page.context().addCookies([{ url, name: 'counteroffer_token', value: player.token, httpOnly: true }]);
  return player;
}
