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

export const ALL_GOATS: readonly Card[] = CARDS.flatMap((card) =>
  Array.from({ length: COPIES_BY_NUMBER[numberOf(card)] ?? 0 }, () => card),
);

export function colorOf(card: Card): Color {
  return card[0] === 'R' ? 'red' : card[0] === 'B' ? 'blue' : 'green';
}

export function numberOf(card: Card): number {
  return Number(card[1]);
}

export function byColor<T>(valueFor: (color: Color) => T): Record<Color, T> {
  return { red: valueFor('red'), blue: valueFor('blue'), green: valueFor('green') };
}
