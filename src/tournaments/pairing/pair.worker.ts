import { pair } from './pair.js';
import type { PairingTask, Round } from './task.js';

// Runs in a worker thread, since a search for a thousand entrants would hold up every request.

export default function pairInThread(task: PairingTask): Round[] {
  return pair(task);
}
