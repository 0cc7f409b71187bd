import { join } from 'node:path';
import { expect } from '@playwright/test';
import Sqlite from 'better-sqlite3';
import { newId } from '../server/ids.ts';
import { setupOf, marketWith } from '../shared/engine/testing/game.ts';
import { audit } from './testing/audit.ts';
import { test as base } from './testing/fixtures.ts';
import { startServer } from './testing/server.ts';
import { becomeGuest, button, CAR, log, result, say, sitDown, walkAway } from './testing/table.ts';

// TV shows whatever is live and a day has one challenge, so these tests share their server with no others.
const test = base.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const server = await startServer([]);
      await provide(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
});
test.describe.configure({ mode: 'default' });

function write(dataDir: string, work: (sqlite: Sqlite.Database) => unknown) {
  const sqlite = new Sqlite(join(dataDir, 'counteroffer.db'));
  sqlite.transaction(work).immediate(sqlite);
  sqlite.close();
}

/** Stores a one-round match between two models, for endings that would take hours or a fault to reach. */
function plant(dataDir: string, events: object[], terms = {}, seller = {}) {
  const model = { kind: 'model', occupant: 'Some model' };
  const market = { ...marketWith({ b1: 16_000, s1: 14_000 }), id: CAR.task };
  const seating = { b1: model, s1: { ...model, ...seller } } as never;
  const setup = { ...setupOf(market, { ...CAR, maxRounds: 1, seating }), id: newId(), ...terms };
  write(dataDir, (sqlite) => {
    sqlite
      .prepare('INSERT INTO Match (id, setup, ended) VALUES (?, ?, TRUE)')
      .run(setup.id, JSON.stringify(setup));
    for (const [index, event] of events.entries())
      sqlite
        .prepare('INSERT INTO Event VALUES (?, ?, ?)')
        .run(setup.id, index + 1, JSON.stringify({ at: 0, key: `${index}`, ...event }));
  });
  return `/match/${setup.id}`;
}

const moved = (seat: string, action: string, priceCents: number | null = null) => ({
  type: 'moved',
  seat,
  moves: [{ to: seat === 'b1' ? 's1' : 'b1', action, priceCents, text: '' }],
});

test('TV starts a match, shows its secrets, takes a prediction, and fits a projector', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('/tv');
  await page.getByLabel('Where will it close?').fill('500');
  await button(page, 'Predict').click();
  await expect(page.getByText('You said $500')).toBeVisible();
  await expect(page.locator('.tv-sides')).toContainText(/Take at least \$.*Pay at most \$/);
  await expect(log(page)).toContainText('Private note');
  await expect(page.locator('.stakes')).toContainText(/If it closed now.*Halfway.*The zone is/);
  await audit(page);
  for (const [width, height, type] of [
    [1280, 720, 18],
    [1920, 1080, 27],
  ] as const) {
    await page.setViewportSize({ width, height });
    const fit = await page.locator('html').evaluate((root) => ({
      size: [root.scrollWidth, root.scrollHeight],
      type: parseFloat(getComputedStyle(root).fontSize),
    }));
    expect(fit.size).toEqual([width, height]);
    expect(fit.type).toBeGreaterThan(type);
  }
});

test('a spectator predicts, sees the bluff at the reveal, replays by keyboard and downloads', async ({
  page,
  stranger,
}) => {
  await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'bot:conceder' } });
  await stranger.goto(page.url());
  await stranger.getByLabel('Where will it close?').fill('15,000');
  await button(stranger, 'Predict').click();
  await expect(stranger.getByText('You said $15,000')).toBeVisible();
  await say(page, "I offer $12,000. That's my limit.");
  await expect(stranger.locator('.line')).toHaveCount(2);
  await expect(stranger.locator('.bluff, .stakes')).toHaveCount(0);
  await button(page, /^Accept/).click();
  const anyway = button(page, 'Accept anyway');
  await expect(anyway.or(result(page))).toBeVisible();
  if (await anyway.isVisible()) await anyway.click();

  await expect(result(stranger)).toContainText(/You said \$15,000: .*(off|right)/);
  await expect(log(stranger)).toContainText('Bluff Gave $12,000 as the limit, which is really $16,000.');
  const download = stranger.waitForEvent('download');
  await stranger.getByRole('link', { name: 'Download Markdown' }).click();
  expect((await download).suggestedFilename()).toMatch(/^match-\w+\.md$/);

  await stranger.getByRole('link', { name: 'Replay' }).click();
  const slider = stranger.getByRole('slider', { name: 'Move' });
  await slider.press('ArrowRight');
  await expect(stranger.locator('.line')).toHaveCount(1);
  await expect(stranger.locator('.bluff')).toBeVisible();
  await audit(stranger);
  await button(stranger, 'Play').press('Enter');
  await expect(stranger.getByRole('heading', { name: /^Deal at/ })).toBeVisible();
  await slider.press('Home');
  await expect(stranger.locator('.line')).toHaveCount(0);
});

test('the reveal marks a deal closed by fallback, and gives the reason for each no-deal', async ({
  page,
  server,
}) => {
  const declined = [moved('b1', 'offer', 1_450_000), moved('s1', 'offer', 1_700_000), moved('b1', 'reject')];
  const left = (cause: string) => [{ type: 'left', seat: 'b1', cause }];
  const endings: [object[], string, object?][] = [
    [declined, 'Closed by fallback The rounds ran out', { closesByFallback: true }],
    [declined, 'Last offer declined The last offer was declined.'],
    [[moved('b1', 'talk'), moved('s1', 'talk')], 'Out of rounds The rounds ran out with no deal.'],
    [left('walked-away'), 'Walked away The buyer walked away.'],
    [left('clock'), 'Out of time The buyer ran out of time.'],
    [left('abandoned'), 'Abandoned The buyer stopped answering.'],
    [[{ type: 'voided', cause: 'cancelled' }], 'Cancelled The match was called off'],
    [[{ type: 'voided', cause: 'agent-fault' }], 'Agent fault An agent could not answer'],
  ];
  for (const [events, words, seller] of endings) {
    await page.goto(plant(server.dataDir, events, {}, seller));
    await expect(result(page)).toContainText(words);
  }

  const terms = { contest: { kind: 'tournament', id: 'cup' }, holdsReveal: true };
  await page.goto(plant(server.dataDir, declined, terms, { kind: 'remote' }));
  await expect(result(page)).toContainText('stay sealed until the tournament’s other matches');
  await expect(page.getByRole('link', { name: 'Tournament', exact: true })).toHaveAttribute(
    'href',
    '/tournaments/cup',
  );
  await expect(page.getByText('Someone’s own agent')).toBeVisible();
});

test('a held reveal says why, offers no rematch, and opens when it is released', async ({ page, server }) => {
  await becomeGuest(page, 'Tester');
  const { match } = await (await page.request.post('/api/daily', { data: {} })).json();
  await page.goto(`/match/${match.id}`);
  await expect(page.locator('.table-title')).toContainText('Daily challenge');
  await walkAway(page);
  await expect(result(page)).toContainText('stay sealed until the day’s challenge ends');
  await expect(result(page)).not.toContainText(/Play again|Your score|Replay/);
  await audit(page);

  write(server.dataDir, (sqlite) =>
    sqlite.exec("UPDATE Daily SET day = '2020-01-01'; UPDATE DailyEntry SET day = '2020-01-01'"),
  );
  await expect(result(page)).toContainText(/Your score.*Replay.*What each side was told/, {
    timeout: 40_000,
  });
});
