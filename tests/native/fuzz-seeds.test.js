import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { make, root } from '../support/project.js';

const folder = join(root, 'tests/fuzz');
const targets = readdirSync(folder).flatMap((file) => (file.endsWith('.c') ? [basename(file, '.c')] : []));

test('every fuzz target has seeds, and all seeds have a target', () => {
  expect(readdirSync(join(folder, 'seeds')).sort()).toEqual(targets.toSorted());
});

test.each(targets)('the seeds of %s run clean under ASan and UBSan', (name) => {
  const cwd = join(folder, 'seeds', name);
  const seeds = readdirSync(cwd);
  const { status, stdout, stderr } = spawnSync(make(`build/replay/${name}`), seeds, { cwd, encoding: 'utf8' });
  expect({ status, stderr, passed: stdout.trim().split('\n') }).toEqual({ status: 0, stderr: '', passed: seeds });
});
