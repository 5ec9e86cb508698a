import { NOW } from '../sample-game.js';

export const at = NOW.toISOString();
export const password = 'three goats on a hill';
export const id = '01b9f3c8-0b6d-7a53-a1f4-92c7e5d03b68';
