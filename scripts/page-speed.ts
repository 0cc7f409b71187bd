// How soon the built pages can be used on a slow phone: `tsx scripts/page-speed.ts [RUNS]`.
import { availableParallelism, loadavg } from 'node:os';
import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { startServer } from '../e2e/testing/server.ts';
import config from '../playwright.config.ts';

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const CPU_SLOWDOWN = 4;
/** Time for a late font or script to move something. */
const SETTLE_MS = 1500;
const KBITS = 1000 / 8;

/** Both are called slow 4G. DevTools delays every request by as much as a new connection would. */
const NETWORKS = {
  Lighthouse: { latency: 150, downloadThroughput: 1600 * KBITS, uploadThroughput: 750 * KBITS },
  DevTools: { latency: 562.5, downloadThroughput: 1440 * KBITS, uploadThroughput: 675 * KBITS },
};

const TILE = 'button.tile';
const MESSAGE_BOX = '.floor:has(.turn-bar.yours) textarea';

/** Runs in the page. It notes the end of the first frame with each control, and sums the layout shifts. */
const OBSERVER = `
  window.seen = { shift: 0 };
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput } of list.getEntries()) if (!hadRecentInput) seen.shift += value;
  }).observe({ type: 'layout-shift' });
  addEventListener('click', ({ timeStamp }) => (seen.tap = timeStamp), true);
  new MutationObserver(() => {
    for (const control of ${JSON.stringify([TILE, MESSAGE_BOX])})
      if (!seen[control] && document.querySelector(control)?.checkVisibility({ opacityProperty: true }))
        requestAnimationFrame(() => setTimeout(() => (seen[control] ??= performance.now())));
  }).observe(document, { childList: true, attributeFilter: ['style'], subtree: true });`;

type Network = (typeof NETWORKS)[keyof typeof NETWORKS];

async function openCold(context: BrowserContext, network: Network, path: string): Promise<Page> {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.clearBrowserCache');
  await devTools.send('Network.emulateNetworkConditions', { offline: false, ...network });
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(OBSERVER);
  await page.goto(path, { waitUntil: 'commit' });
  return page;
}

/** Counts from the last tap, or else from the request for the page. */
async function untilUsable(page: Page, control: string): Promise<{ ms: number; shift: number }> {
  const shown = `seen[${JSON.stringify(control)}]`;
  while (!(await page.evaluate(shown))) await page.waitForTimeout(SETTLE_MS);
  await page.waitForTimeout(SETTLE_MS);
  return page.evaluate(`({ ms: ${shown} - (seen.tap ?? 0), shift: seen.shift })`);
}

async function visit(context: BrowserContext, network: Network) {
  const start = await openCold(context, network, '/');
  const landing = await untilUsable(start, TILE);
  await start.locator(TILE).first().tap();
  const tapped = await untilUsable(start, MESSAGE_BOX);
  const address = start.url();
  await start.close();
  const table = await untilUsable(await openCold(context, network, address), MESSAGE_BOX);
  return {
    'start page, cold': landing,
    'from a tap to its table': { ...tapped, shift: tapped.shift - landing.shift },
    'table, cold': table,
  };
}

const runs = Number(process.argv[2] ?? 3);
const server = await startServer([]);
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const rows = [];
  for (const [name, network] of Object.entries(NETWORKS)) {
    const visits = [];
    for (let run = 0; run < runs; run++) {
      const context = await browser.newContext({ ...PHONE, baseURL: server.url });
      visits.push(...Object.entries(await visit(context, network)));
      await context.close();
    }
    for (const step of new Set(visits.map(([each]) => each))) {
      const figures = visits.flatMap(([each, measured]) => (each === step ? measured : []));
      const times = figures.map(({ ms }) => Math.round(ms)).sort((one, other) => one - other);
      const shift = Number(Math.max(...figures.map((figure) => figure.shift)).toFixed(4));
      rows.push({
        'slow 4G of': name,
        step,
        'median ms': times[runs >> 1],
        'least ms': times[0],
        'worst CLS': shift,
      });
    }
  }
  console.table(rows);
  console.log(
    `${runs} runs, ${CPU_SLOWDOWN}× CPU. Load ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores.`,
  );
} finally {
  await browser.close();
  await server.stop();
}
