import { MAX_PLAYERS, MIN_PLAYERS, RULE_CHOICES, type Rules } from '../../engine/index.js';

/** A kind of table. There are few enough that a search can probe an index once for each. */
export interface Variant extends Rules {
  size: number;
  withBots: boolean;
}

const SIZES = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, n) => MIN_PLAYERS + n);

const VARIANTS: Variant[] = SIZES.flatMap((size) =>
  RULE_CHOICES.claim.flatMap((claim) =>
    RULE_CHOICES.mountains.flatMap((mountains) =>
      [false, true].flatMap((finalRound) =>
        [false, true].map((withBots) => ({ size, claim, mountains, finalRound, withBots })),
      ),
    ),
  ),
);

/** As in "3 more-than three-to-nine final bots". It is stored, so a change calls for a rebuild. */
export function variantKey({ size, claim, mountains, finalRound, withBots }: Variant): string {
  return `${size} ${claim} ${mountains}${finalRound ? ' final' : ''}${withBots ? ' bots' : ''}`;
}

export function variantKeysLike(wanted: Partial<Variant>): string[] {
  return VARIANTS.filter((variant) =>
    (Object.keys(variant) as (keyof Variant)[]).every(
      (trait) => (wanted[trait] ?? variant[trait]) === variant[trait],
    ),
  ).map(variantKey);
}
