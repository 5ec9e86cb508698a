export const COLORS = ['red', 'blue', 'green'] as const;
export type Color = (typeof COLORS)[number];

/** The kinds of goat. Equal cards have no id, because an id would show where a card came from. */
// prettier-ignore
export const CARDS = [
  'R1', 'R2', 'R3', 'R4', 'R5',
  'B1', 'B2', 'B3', 'B4', 'B5',
  'G1', 'G2', 'G3', 'G4', 'G5',
] as const;
export type Card = (typeof CARDS)[number];

const COPIES_BY_NUMBER: Readonly<Record<number, number>> = { 1: 10, 2: 8, 3: 5, 4: 3, 5: 2 };
const R = 'R'.charCodeAt(0);
const B = 'B'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

export const ALL_GOATS: readonly Card[] = CARDS.flatMap((card) =>
  Array.from({ length: COPIES_BY_NUMBER[numberOf(card)] ?? 0 }, () => card),
);

export function colorOf(card: Card): Color {
  const letter = card.charCodeAt(0);
  return letter === R ? 'red' : letter === B ? 'blue' : 'green';
}

export function numberOf(card: Card): number {
  return card.charCodeAt(1) - ZERO;
}

export function byColor<T>(valueFor: (color: Color) => T): Record<Color, T> {
  return { red: valueFor('red'), blue: valueFor('blue'), green: valueFor('green') };
}

/** `values[color]`, spelled out because V8 is slow to look up a key that keeps changing. */
export function ofColor<T>(values: Readonly<Record<Color, T>>, color: Color): T {
  return color === 'red' ? values.red : color === 'blue' ? values.blue : values.green;
}
