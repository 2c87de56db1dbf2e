// Redraws the app's PNG icons from web/app/icon.svg, and the README's picture and the essays' previews from the built site.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { findBrowser } from './browsers.js';

const svg = readFileSync('web/app/icon.svg', 'utf8');
const icons = [
  { name: 'icon-192', side: 192, picture: svg },
  { name: 'icon-512', side: 512, picture: svg },
  // The system cuts its own shape out of a maskable icon, so the colour must reach the corners.
  { name: 'icon-maskable', side: 512, picture: svg.replace(/ rx="\d+"/, '') },
];

const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
for (const { name, side, picture } of icons) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin:0;display:grid">${picture}`);
  await page.screenshot({ path: `web/app/public/${name}.png`, omitBackground: true });
}

const GAME = '6+ 1(7)2 3(8)3[4] 5(9)6 1(10)5 2(11)6 4(12)8 7(13)9';
const FIGURES = {
  sprouts: `<sobremesa-sprouts figure>${GAME}</sobremesa-sprouts>`,
  ending:
    '<sobremesa-sprouts figure highlight="neighbours">3+ 1(4)3 2(5)3 3(6)5[1] 1(7)4 1(8)7 2(9)2 6(10)9</sobremesa-sprouts>',
  cake: '<sobremesa-cake figure procedure="selfridge-conway"></sobremesa-cake>',
  round: '<sobremesa-cake figure show="cake" shape="round" procedure="nash"></sobremesa-cake>',
  chocolate: '<sobremesa-chocolate figure>4  3 4  6 3 2 1</sobremesa-chocolate>',
  biobots: '<sobremesa-biobots figure>8 8 3  1 6 3 6  2 4 2 4  4 2 7 2</sobremesa-biobots>',
};
const rows = [
  {
    path: 'docs/sobremesa.png',
    height: 340,
    figures: [FIGURES.sprouts, FIGURES.cake, FIGURES.chocolate, FIGURES.biobots],
  },
  { path: 'web/app/public/learn/sprouts.png', height: 630, figures: [FIGURES.sprouts, FIGURES.ending] },
  { path: 'web/app/public/learn/cake.png', height: 630, figures: [FIGURES.round, FIGURES.cake] },
  { path: 'web/app/public/learn/contest.png', height: 630, figures: [FIGURES.biobots, FIGURES.chocolate] },
];

for (const { path, height, figures } of rows) {
  const page = await browser.newPage({ viewport: { width: 1200, height }, reducedMotion: 'reduce' });
  await page.goto(pathToFileURL('dist/sobremesa.html').href);
  const style =
    'position:fixed;inset:0;display:grid;grid-auto-flow:column;grid-auto-columns:1fr;align-items:center;gap:3%;padding:0 4%;background:#fcf9f2';
  await page.evaluate((html) => (document.body.innerHTML = html), `<div style="${style}">${figures.join('')}</div>`);
  for (const figure of await page.locator('[figure]').all()) await figure.locator('.picture > svg').waitFor();
  await page.screenshot({ path });
}
await browser.close();
