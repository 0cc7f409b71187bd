import { expect } from '@playwright/test';
import { signedIn } from './testing/accounts.ts';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, PHONE } from './testing/table.ts';

const IN_EUROS = `
title: Piano
item: the piano
summary: An upright piano.
currency: EUR
products: { piano: { name: Piano } }
buyers:
  - limit: 2900 to 3100
    brief: { headline: You are buying a piano., situation: 'Another costs {limit}.' }
sellers:
  - limit: 1900 to 2100
    label: Teacher
    asking: 3500
    products: [piano]
    brief: { headline: You are selling a piano., situation: 'A shop would pay {limit}.' }
`;

for (const kind of ['contract', 'scenario in euros'])
  test(`a class plays a ${kind}, and reading the review keeps a student in the class`, async ({
    page,
    stranger: phone,
    server,
  }) => {
    const get = async (path: string, from = page) => (await from.request.get(`/api${path}`)).json();
    const post = async (path: string, data: object = {}, from = page) => {
      const answer = await (await from.request.post(`/api${path}`, { data })).json();
      expect(answer.error).toBeUndefined();
      return answer;
    };
    await signedIn(page, server, 'organiser', `Teacher ${kind.length}`);
    const task =
      kind === 'contract'
        ? (await get('/tasks?set=contracts')).tasks[0]
        : (await post('/scenarios', Buffer.from(IN_EUROS))).scenarios[0].task;
    const { id, code } = await post('/classes', { name: 'Negotiation' });
    const plan = { title: 'First', task: task.id, agent: 'bot:linear', sides: 'buyer', paceMs: 0 };
    const { exercise } = await post(`/classes/${id}/exercises`, plan);

    await phone.setViewportSize(PHONE);
    await phone.goto(`/join/${code}`);
    await phone.getByLabel('Your full name').fill('Ada Ash');
    await phone.keyboard.press('Enter');
    await expect(button(phone, 'Seat code')).toBeVisible();
    await page.goto(`/exercises/${exercise.id}`);
    await button(page, 'Hand out briefs').click();
    await expect(phone.getByLabel('Walk-away price')).toBeVisible();
    await audit(phone, 'brief');
    await button(page, /and start|^Start/).click();
    await expect(phone.locator('.table')).toBeVisible();
    await audit(phone, 'table');

    const [{ matchId }] = (await get(`/classes/${id}/desk`, phone)).assignments[0].tries;
    const view = async () => (await get(`/matches/${matchId}`, phone)).match;
    await phone.getByRole('textbox', { name: /^Price for/ }).fill('1');
    await button(phone, /^Offer/).click();
    await button(phone, /^Accept/).click();
    const confirm = button(phone, /anyway|^Yes/);
    await expect(confirm.or(phone.getByLabel('Reflection')).first()).toBeVisible();
    if (await confirm.isVisible()) await confirm.click();
    await expect.poll(async () => (await view()).outcome).toBeTruthy();
    await button(page, 'Finish').click();
    await page.getByRole('link', { name: 'Debrief' }).click();
    await button(page, 'Reveal the limits').click();
    await expect(page.locator('.dot-chart')).toContainText('Seller’s limit');
    await audit(page, 'debrief');
    if (kind !== 'contract') await expect(page.getByRole('main')).not.toContainText('$');
    const gradebook = await page.request.get(`/api/classes/${id}/gradebook?format=moodle`);
    expect(gradebook.ok()).toBe(true);

    const [review] = await Promise.all([
      phone.waitForEvent('popup'),
      phone.getByRole('link', { name: 'Review every move' }).click(),
    ]);
    await expect(review).toHaveURL(/\/review$/);
    const next = await post(`/classes/${id}/exercises`, { ...plan, title: 'Second' });
    await page.goto(`/exercises/${next.exercise.id}`);
    await button(page, 'Hand out briefs').click();
    await expect(phone.getByLabel('Walk-away price')).toBeVisible();
  });
