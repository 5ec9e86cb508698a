import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUpIfDue } from '../../src/hosting/backup/daily.js';
import { freshDatabase } from '../support/database.js';
import { FROZEN, restoreInto } from './support.js';

let url, folder;
beforeAll(async () => {
  url = await freshDatabase();
  await restoreInto(url, FROZEN);
});
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'goat-test-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const at = (time, stop?) => backUpIfDue(url, folder, new Date(`${time}Z`), stop);
const files = () => readdirSync(folder).sort();

test('servers make one backup a day between them, and it can be restored', async () => {
  await Promise.all([at('2030-03-01T12:00'), at('2030-03-01T12:01'), at('2030-03-01T12:02')]);
  await at('2030-03-02T11:59');
  expect(files()).toHaveLength(1);
  await at('2030-03-02T12:05');
  expect(files().slice(1)).toEqual(['daily-000002-2030-03-02T1205Z.gz']);
  const backup = readFileSync(join(folder, files()[1]));
  expect(await restoreInto(await freshDatabase(), backup)).toMatchObject({ games: 2 });
});

test('the last three are kept, and a jump of the clock costs only the oldest', async () => {
  for (const day of ['2030-03-01', '2030-03-02', '2030-03-03', '2040-01-01', '2040-01-01']) {
    await at(`${day}T00:00`);
  }
  await at('2030-03-03T01:00');
  expect(files()).toEqual([
    'daily-000003-2030-03-03T0000Z.gz',
    'daily-000004-2040-01-01T0000Z.gz',
    'daily-000005-2030-03-03T0100Z.gz',
  ]);
});

test("one that is stopped leaves no file, and a killed one's is cleared away", async () => {
  writeFileSync(join(folder, 'daily-000001-2030-03-01T0000Z.gz.0a1b2c3d.partial'), '');
  await expect(at('2030-03-01T12:00', AbortSignal.abort())).rejects.toThrow('aborted');
  expect(files()).toEqual([]);
});
