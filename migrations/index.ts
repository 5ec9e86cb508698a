import { Games1798884000000 } from './1798884000000-games.js';

/** Oldest first. A released migration is never edited: add another. */
export const MIGRATIONS = [Games1798884000000];
