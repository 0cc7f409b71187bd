// Says at once, and not minutes later, why the tests cannot run.
import { findBrowser, NO_BROWSER } from './browser.ts';

if (!findBrowser()) {
  console.error(NO_BROWSER);
  process.exit(1);
}
