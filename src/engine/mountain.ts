import { byColor, type Color } from './card.js';
import type { Rules } from './rules.js';

export interface Mountain {
  readonly color: Color;
  readonly value: number;
}

/** The values that are still open in each color, lowest first. */
export type Mountains = Readonly<Record<Color, readonly number[]>>;

export function mountainsFor(players: number, rules: Rules): Mountains {
  const turnedOver = rules.mountains === 'by-players' && players >= 4;
  return byColor(() => (turnedOver ? [3, 3, 4, 4, 5, 6, 7] : [3, 4, 5, 6, 7, 8, 9]));
}

export function withoutMountain(mountains: Mountains, { color, value }: Mountain): Mountains {
  const claimed = mountains[color].indexOf(value);
  const rest = mountains[color].filter((_, index) => index !== claimed);
  return byColor((each) => (each === color ? rest : mountains[each]));
}

export function copyMountain({ color, value }: Mountain): Mountain {
  return { color, value };
}
