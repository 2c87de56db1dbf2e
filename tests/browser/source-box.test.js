import { useBrowser } from '../support/browser.js';
import { EMBEDDINGS, stateOf, whenShown } from '../support/widgets.js';

const stage = useBrowser();

test('a long file is shown as an excerpt, mended at its error, replaced whole and brought back', async () => {
  const { page, widget } = await stage.openWidget(EMBEDDINGS.biobots.markup);
  const walls = '0 0 0 0\r\n'.repeat(30_000);
  const text = `9 9 60001\r\n${walls}1 1 oops 1\r\n${walls}0 0 0\r\n`;
  const open = widget.getByRole('button', { name: 'Open a file' }).first();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open.click()]);
  await chooser.setFiles({ name: 'room.in', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await whenShown(widget, 'line 30002, column 5');
  await whenShown(widget, 'only part of it is shown');
  expect(await widget.locator('mark').textContent()).toBe('oops');

  await widget.getByRole('button', { name: 'Show me' }).click();
  await page.keyboard.type('8');
  await whenShown(widget, 'Case 1: 8');
  const input = async () => JSON.parse(await stateOf(widget)).input.replaceAll('\r', '');
  const mended = text.replace('oops', '8').replaceAll('\r', '');
  expect((await input()) === mended).toBe(true);

  await widget.locator('textarea').first().fill('1 1 0');
  expect(await input()).toBe('1 1 0');
  await widget.getByRole('button', { name: 'Bring back' }).click();
  await whenShown(widget, 'Case 1: 8');
  expect((await input()) === mended).toBe(true);
});
