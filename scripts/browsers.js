// Finds an installed browser. As a command, prints its path or exits with 1.
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** @type {Record<string, string[]>} */
const PROGRAMS = {
  chromium: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ],
  firefox: ['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox'],
  webkit: ['lib/x86_64-linux-gnu', 'lib/aarch64-linux-gnu', 'libexec', 'lib'].map(
    (folder) => `/usr/${folder}/webkit2gtk-4.1/MiniBrowser`,
  ),
  'webkit-driver': ['WebKitWebDriver'],
};

/** @param {string} browser a key of PROGRAMS */
export function findBrowser(browser) {
  const chosen = process.env[browser.toUpperCase()];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (chosen ? [chosen] : PROGRAMS[browser])
    .flatMap((program) => folders.map((folder) => resolve(folder, program)))
    .find((path) => existsSync(path));
}

if (process.argv[1] === import.meta.filename) {
  const path = findBrowser(process.argv[2]);
  if (path) console.log(path);
  else process.exitCode = 1;
}
