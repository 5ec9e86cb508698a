import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { filesIn, KEPT, save } from './automatic.js';
import { noteBackup } from './note-backup.js';
import { DRAFT_SUFFIX } from './save-file.js';
import { withSnapshot } from './snapshot.js';

const DAY_MS = 24 * 3600_000;
const PAUSE_MS = { usual: 60_000, afterFailure: 3600_000 };
const LOCK = "hashtext('goat-n-goat daily backup')";

/** The number gives the order, so a wrong clock cannot make a new backup look like the oldest. */
const NAME = /daily-(\d{6})-(\d{4}-\d\d-\d\dT\d\d)(\d\d)Z\.gz$/;

/** Runs until `stop`, which also ends a backup that is under way. */
export async function backUpDaily(
  url: string,
  folder: string,
  stop: AbortSignal,
  failed: (error: unknown) => void,
): Promise<void> {
  let pause = PAUSE_MS.usual;
  while (await sleep(pause, true, { signal: stop }).catch(() => false)) {
    try {
      await backUpIfDue(url, folder, new Date(), stop);
      pause = PAUSE_MS.usual;
    } catch (error) {
      if (!stop.aborted) failed(error);
      pause = PAUSE_MS.afterFailure;
    }
  }
}

export async function backUpIfDue(
  url: string,
  folder: string,
  now: Date,
  stop?: AbortSignal,
): Promise<void> {
  if (nextFile(folder, now) === null) return;
  await withSnapshot(url, async (snapshot) => {
    // Another server may be at it, or have just finished.
    const file = (await snapshot.tryLock(LOCK)) && nextFile(folder, now);
    if (!file) return;
    const isDraft = (name: string): boolean =>
      name.startsWith('daily-') && name.endsWith(DRAFT_SUFFIX);
    for (const draft of filesIn(folder, isDraft)) rmSync(draft);
    await save(snapshot, file, stop);
    await noteBackup(url);
    for (const old of dailyBackups(folder).slice(0, -KEPT)) rmSync(old);
  });
}

/** Oldest first. */
export function dailyBackups(folder: string): string[] {
  return filesIn(folder, (name) => NAME.test(name)).sort();
}

/** Null if none is due. One from the far future counts as old, or it would hold off all others. */
function nextFile(folder: string, now: Date): string | null {
  const [, number = '0', hour, minute = ''] = NAME.exec(dailyBackups(folder).at(-1) ?? '') ?? [];
  if (hour && Math.abs(now.getTime() - Date.parse(`${hour}:${minute}Z`)) < DAY_MS) return null;
  const time = now.toISOString().slice(0, 16).replace(':', '');
  return join(folder, `daily-${String(Number(number) + 1).padStart(6, '0')}-${time}Z.gz`);
}
