import unhomoglyph from 'unhomoglyph';
import { nameKey } from './names.js';

/** What the product itself shows where a name would stand. A number may follow each. */
const RESERVED = [
  'easy bot',
  'medium bot',
  'hard bot',
  'a former player',
  'a deleted user',
  'a player of the original game',
  'seat',
  'free seat',
  'kept for a guest',
  'a stand-in',
].flatMap(skeletonsOf);

/**
 * Two names look alike if they share one of these. They are the skeletons of UTS #39, for the name
 * as it is typed and in lower case: a capital I passes for l, and a Cyrillic В for B.
 */
export function skeletonsOf(name: string): string[] {
  const typed = name.normalize('NFKC').replace(/\p{Join_Control}/gu, '');
  const skeletonOf = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');
  return [
    ...new Set([typed, nameKey(name)].map((text) => skeletonOf(skeletonOf(text).toLowerCase()))),
  ];
}

export function isReserved(name: string): boolean {
  return [name, name.replace(/ \p{Nd}+$/u, '')]
    .flatMap(skeletonsOf)
    .some((skeleton) => RESERVED.includes(skeleton));
}
