import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

export const NO_BROWSER = `The browser tests need Chrome or Chromium, and none was found. Install one:
  Debian       sudo apt-get install chromium
  any system   npx playwright install chromium
Or set CHROMIUM_PATH to the program. "npx vitest run --project quick" runs the other tests without one.`;

/** On macOS and Windows, browsers are not on the PATH. */
function usualPlaces(): string[] {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe') : [],
    ),
    chromium.executablePath(),
  ];
}

export function findBrowser(): string | undefined {
  const { CHROMIUM_PATH } = process.env;
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : usualPlaces()).find(existsSync);
}
