import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { madeUpName, scriptedStudent } from '../server/classes/testing/crowd.ts';
import { signedIn } from './testing/accounts.ts';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, closeTheDeal, limitOf, PHONE, result } from './testing/table.ts';

// Of the 62 on the roster, one stays away. Three of the rest use browsers, and two come late.
const NAMES = Array.from({ length: 62 }, (_, index) => madeUpName(index));
const [EARLY, SWITCHER, LATE, ALSO_LATE, ABSENT, ...SCRIPTED] = NAMES as [
  string,
  string,
  string,
  string,
  string,
];
const ROSTER = [
  'Student,ID,SIS Login ID,Section',
  '    Points Possible,,,',
  ...NAMES.map((name, index) => `"${name}",${100 + index},s${index},A`),
  ',999,nameless,A',
].join('\n');

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

test('a class of 61 runs from creation to gradebook, through latecomers, a dropout and a restart', async ({
  page,
  browser,
  server,
  errors,
}) => {
  const leaving: (() => unknown)[] = [];
  async function phone(code: string) {
    const context = await browser.newContext({ viewport: PHONE });
    context.on('weberror', (error) => errors.push(error.error().message));
    leaving.push(() => context.close());
    const device = await context.newPage();
    await device.goto(`/join/${code}`);
    return device;
  }
  async function joined(code: string, name: string) {
    const device = await phone(code);
    await device.getByLabel('Your full name').fill(name.split(', ').reverse().join(' '));
    await device.keyboard.press('Enter');
    await expect(button(device, 'Seat code')).toBeVisible();
    return device;
  }
  async function scripted(code: string, name: string) {
    const student = await scriptedStudent(server.url, code, name, 300);
    leaving.push(student.vanish);
    return student;
  }

  try {
    await signedIn(page, server, 'organiser');
    await page.goto('/classes');
    await page.getByLabel('Name of the class').fill('Negotiation 610');
    await button(page, 'Make the class').click();
    const code = await page.locator('.class-code').innerText();
    const classUrl = page.url();
    await page.getByRole('link', { name: 'Students', exact: true }).click();
    await button(page, 'Import a roster').click();
    await page
      .getByLabel('Roster file')
      .setInputFiles({ name: 'canvas.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) });
    await expect(page.getByText('Row 65 has "nameless" but no name.')).toBeVisible();
    await audit(page, 'roster');
    await button(page, 'Import 62 students').click();
    await page.getByRole('link', { name: 'Exercises' }).click();
    await button(page, 'New exercise').click();
    await audit(page, 'plan');
    await button(page, 'Add the exercise').click();
    await expect(button(page, 'Hand out briefs')).toBeVisible();
    const dashboardUrl = page.url();

    await page.goto(`${classUrl}/projector`);
    await expect(page.getByRole('alert')).toContainText('Phones cannot open this address');
    const [early, old] = [await joined(code, EARLY), await joined(code, SWITCHER)];
    const crowd = await Promise.all(SCRIPTED.map((name) => scripted(code, name)));
    await expect(page.getByText('59 of 62 joined')).toBeVisible();
    await audit(page, 'projector');

    await page.goto(dashboardUrl);
    await button(page, 'Hand out briefs').click();
    await Promise.all(crowd.map((student) => student.prepare()));
    const limit = await limitOf(early);
    for (const field of ['Walk-away price', 'Target', 'Opening'])
      await early.getByLabel(field, { exact: true }).fill('1');
    await button(early, 'Save my plan').click();
    await expect(early.getByLabel('Walk-away price')).toHaveAttribute('aria-invalid', 'true');
    await audit(early, 'brief');
    await expect(page.getByText('57 of 59 have a plan')).toBeVisible();

    await button(page, 'Pair and start').click();
    const tiles = page.getByRole('list', { name: 'Tables' }).getByRole('button');
    await expect(tiles).toHaveCount(30);
    await expect(tiles.filter({ hasText: 'Linear Bot' })).toHaveCount(1);
    // The dropout's turn has not come, so the instructor notices before a bot is sent by itself.
    const { students, tables } = await (
      await page.request.get(`/api${new URL(dashboardUrl).pathname}`)
    ).json();
    const isWaiting = ({ matchIds: [id], role }) =>
      tables.some(
        ({ matchId, seats }) => matchId === id && seats.some((seat) => seat.role === role && !seat.toMove),
      );
    const atTableOf = ({ matchIds: [id] }) =>
      students.filter((other) => other.matchIds[0] === id && SCRIPTED.includes(other.name));
    const { name: lost, matchIds } = students.find((one) => isWaiting(one) && atTableOf(one).length === 2);
    const dropout = crowd.find(({ name }) => name === lost)!;
    dropout.vanish();

    const late = await joined(code, LATE);
    const alsoLate = await scripted(code, ALSO_LATE);
    await button(page, 'Let all 2 in').click();
    await expect(tiles.filter({ hasText: ', late' })).toContainText([ALSO_LATE]);

    await button(old, 'Seat code').click();
    const fresh = await phone(code);
    await button(fresh, 'I joined on another device').click();
    await fresh.getByLabel('Seat code').fill(await old.locator('.class-code').innerText());
    await button(fresh, 'Move my seat here').click();
    await expect(fresh.locator('.table')).toBeVisible();
    await expect(button(old, 'Join the class')).toBeVisible();
    await old.close();

    const lostTable = tiles.filter({ hasText: lost });
    await expect(lostTable).toContainText('Offline', { timeout: 40_000 });
    await lostTable.click();
    await button(page.getByRole('region', { name: lost }), 'Let a bot stand in').click();
    await button(page, 'Close').click();
    await expect(lostTable).toContainText('Bot stands in');

    const playing = Promise.all(
      [...crowd.filter((one) => one !== dropout), alsoLate].map((one) => one.play()),
    );
    await expect(tiles.filter({ hasText: 'round 2' }).first()).toBeVisible();
    await button(page, /^Pause$/).click();
    await page.getByLabel('Message to everyone').fill('Ask before you concede.');
    await button(page, 'Send').click();
    await expect(early.getByText('Ask before you concede.')).toBeVisible();
    await expect(early.getByText('Your instructor has paused the class.').first()).toBeVisible();
    await audit(page, 'dashboard');
    await audit(early, 'table');
    await button(page, 'Resume').click();
    await expect(button(page, /^Pause$/)).toBeVisible();
    await server.crash(() => expect(early.getByText('Connection lost')).toBeVisible());

    const phones = [early, fresh, late];
    for (const device of phones) await device.setViewportSize({ width: 1100, height: 740 });
    await expect(early.locator('.secret-limit')).toContainText(limit);
    await Promise.all([playing, ...phones.map(closeTheDeal)]);
    await early.setViewportSize(PHONE);
    await early.getByLabel('Reflection').fill('=I gave my limit away.');
    await button(early, 'Save my reflection').click();
    await expect(button(early, 'Reflection saved')).toBeVisible();
    await expect(page.getByText('31 of 31 tables finished')).toBeVisible();
    await button(page, 'Finish').click();

    await page.getByRole('link', { name: 'Debrief' }).click();
    await expect(page.locator('.pickable')).toHaveCount(31);
    await expect(page.getByText('Seller’s limit')).toHaveCount(0);
    await expect(result(early)).toContainText('when the reveal is released');
    await button(page, 'Reveal the limits').click();
    await expect(page.locator('.dot-chart')).toContainText(limit);
    await expect(result(early)).not.toContainText('when the reveal is released');
    await audit(early, 'result');
    const { number } = tables.find(({ matchId }) => matchId === matchIds[0]);
    await page.locator('.pickable', { hasText: `Table ${number} ·` }).click();
    await expect(page.getByRole('log')).toContainText('▒▒▒');
    await audit(page, 'debrief');
    expect((await saved(page, 'Save image')).toString('latin1', 1, 4)).toBe('PNG');
    expect(parse(await saved(page, 'Save table'), { bom: true })).toHaveLength(32);
    for (const view of ['First offers', 'Paths', 'Targets', 'Shares', 'Mistakes']) {
      await page.getByRole('link', { name: view }).click();
      await expect(page.locator('.dot-chart :is(.pickable, .bar)').first()).toBeAttached();
    }
    await page.getByRole('link', { name: 'Transcripts' }).click();
    await expect(page.getByRole('log')).toHaveCount(2);
    expect(await page.locator('main').textContent()).not.toMatch(new RegExp(NAMES.join('|')));
    await page.getByLabel('Show names').check();
    await expect(page.getByLabel('First transcript', { exact: true }).first()).toContainText(EARLY);

    await page.goto(`${classUrl}?tab=grades`);
    const rows = parse<Record<string, string>>(await saved(page, 'For Canvas'), { columns: true });
    expect(rows).toHaveLength(63);
    const grades = Object.fromEntries(rows.map((row) => [row.Student, row['Exercise 1']]));
    expect(grades).toEqual({
      '    Points Possible': '10',
      ...Object.fromEntries(NAMES.map((name) => [name, '10'])),
      [SWITCHER]: '5',
      [LATE]: '5',
      [ABSENT]: '',
      [lost]: '',
    });
    await audit(page, 'grades');
  } finally {
    await Promise.all(leaving.map((leave) => leave()));
  }
});
