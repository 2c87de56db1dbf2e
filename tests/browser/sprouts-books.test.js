import { useBrowser } from '../support/browser.js';
import { enter, whenShown } from '../support/widgets.js';

const stage = useBrowser();

test('a book whose download has stalled holds up neither the next position nor a second try', async () => {
  const { page, widget } = await stage.openWidget('<sobremesa-sprouts-analysis>0*2</sobremesa-sprouts-analysis>');
  await whenShown(widget, 'With 2 spots');
  const stalled = page.waitForRequest(/\.book$/);
  await page.route(/\.book$/, () => {}, { times: 1 });
  await enter(widget, '0*30+22');
  await stalled;
  await enter(widget, '0*2+0.12');
  await whenShown(widget, 'Its nimber is 3');
  await enter(widget, '0*30+0*2.AB|AB');
  await whenShown(widget, 'Its nimber is 2');
});
