import { readFileSync } from 'node:fs';
import { verifySproutsProof } from '../../web/api/sprouts/verify/verify.js';
import { describeStart } from '../../web/widgets/sprouts-analysis/starts.js';
import { PHONE, useBrowser } from '../support/browser.js';
import { dataPath, hasData } from '../support/project.js';
import { enter, whenShown } from '../support/widgets.js';

const stage = useBrowser();
const open = (text = '', options = {}) =>
  stage.openWidget(`<sobremesa-sprouts-analysis>${text}</sobremesa-sprouts-analysis>`, options);
const press = (widget, name) => widget.getByRole('button', { name }).first().click();

test('a position shows its nimber, which is the least that no move has, and a winning move leads to a loss', async () => {
  const { page, widget } = await open('0*2+0.12');
  await whenShown(widget, 'Its nimber is 3');
  await page.waitForFunction(() => document.querySelector('sobremesa-sprouts-analysis').result);
  const nimbers = await widget.locator('.moves td:nth-child(3)').allTextContents();
  expect(nimbers).toEqual(expect.arrayContaining(['0', '1', '2']));
  expect(nimbers).not.toContain('3');

  await widget.getByRole('row').filter({ hasText: 'wins' }).getByRole('button').first().click();
  await whenShown(widget, 'The player to move loses');
  await press(widget, 'Back a move');
  await whenShown(widget, 'Its nimber is 3');
});

test('a start is proved here in misère play, and its proof is saved and checked', async () => {
  const { page, widget } = await open('', PHONE);
  await widget.getByRole('button', { name: /^6, Misère/ }).tap();
  await whenShown(widget, 'With 6 spots, the first player wins');
  await press(widget, 'Prove it here');
  await whenShown(widget, /Proved on this device.*Verified: 0\*6 is a win in misère play/s);
  const [saved] = await Promise.all([page.waitForEvent('download'), press(widget, 'Save the proof')]);
  const certificate = readFileSync(await saved.path(), 'utf8');
  expect(await verifySproutsProof(certificate)).toMatchObject({ valid: true, misere: true });

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(widget, 'from a file')]);
  await chooser.setFiles({
    name: 'proof.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(certificate.replace(' win', ' loss')),
  });
  await whenShown(widget.getByRole('alert'), /line \d/);
  expect(await widget.locator('sobremesa-sprouts-proof').textContent()).not.toContain('Verified');
});

test('each row offers its shipped proof', async () => {
  const { widget } = await open();
  await widget.getByText('Every start, row by row').click();
  await press(widget.locator('.starts').first().getByRole('row', { name: /^12 / }), 'Check the proof');
  await whenShown(widget, 'Verified: 0*12 is a loss in normal play');
});

test('a conjecture is called one, and a hopeless search shows progress and can be cancelled', async () => {
  const { widget } = await open('54');
  await whenShown(widget, 'only what the pattern predicts');
  await press(widget, 'Solve it');
  await whenShown(widget, 'positions searched');
  await press(widget, 'Cancel');
  await enter(widget, '12');
  await whenShown(widget, 'With 12 spots, the second player wins');
  await enter(widget, '12.}]!');
  await whenShown(widget, 'The player to move loses');
});

test('a bad position is marked at its column, and kept', async () => {
  const { widget } = await open();
  await enter(widget, '0*3.AB|A?');
  await whenShown(widget.getByRole('alert'), 'column 9');
  expect(await widget.locator('mark').textContent()).toBe('?');
  expect(await widget.locator('textarea').inputValue()).toBe('0*3.AB|A?');
});

(hasData ? test : test.skip)('the table agrees with the published outcomes', () => {
  const rows = readFileSync(dataPath('sprouts/starts.tsv'), 'utf8').trim().split('\n').slice(1);
  for (const [spots, ...outcomes] of rows.map((row) => row.split('\t'))) {
    for (const [kind, outcome] of outcomes.entries()) {
      const { firstWins, standing } = describeStart(Number(spots), kind === 1);
      if (outcome === '-') expect(standing).not.toBe('published');
      else expect([firstWins, standing === 'conjectured']).toEqual([outcome === 'win', false]);
    }
  }
});
