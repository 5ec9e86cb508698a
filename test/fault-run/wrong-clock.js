// Loaded into a server. Each SIGUSR2 steps its wall clock: a month ahead, right, a month behind, right.
import process from 'node:process';
import { Time } from '../../dist/src/platform/time.js';

const MONTH_MS = 30 * 86_400_000;
const ERRORS = [0, MONTH_MS, 0, -MONTH_MS];
let steps = 0;

process.on('SIGUSR2', () => steps++);
Time.prototype.now = () => new Date(Date.now() + ERRORS[steps % ERRORS.length]);
