// One side of speed.ts. It is sent a number of seconds, and answers with its moves a second.

import { engineMovesPerSecond } from '../engine.js';
import type { SetUp } from './game.js';
import { peerMeter } from './peer-speed.js';

const side = process.argv[2] as 'engine' | SetUp;
const measure = side === 'engine' ? engineMovesPerSecond : peerMeter(side);
process.on('message', (seconds: number) => process.send?.(measure(seconds)));
