import type { Move } from 'goat-n-goat/engine';
import type { JSX } from 'preact';

/** Moves whose cards and mountain are pointed out on the board. */
export type MarkedMoves = Partial<Record<Mark, Move | null>>;
/** The marks on the piece at a place, which is one of `pieces`. */
export type Marks = (pieces: readonly string[], at: number) => Mark[];

const MEANINGS = { advised: 'advised', played: 'chosen in the game' };
type Mark = keyof typeof MEANINGS;

/** Of equal cards, the first ones are marked. */
export function marksOf(moves: MarkedMoves, part: keyof Move): Marks {
  return (pieces, at) =>
    (['advised', 'played'] as const).filter((mark) => {
      const move = moves[mark];
      const wanted =
        part === 'claim'
          ? [move?.claim && `${move.claim.color} ${move.claim.value}`]
          : (move?.[part] ?? []);
      const count = (among: readonly unknown[]): number =>
        among.filter((each) => each === pieces[at]).length;
      return count(pieces.slice(0, at)) < count(wanted);
    });
}

export function Badges({ marks }: { marks: readonly Mark[] }): JSX.Element {
  return (
    <>
      {marks.map((mark) => (
        <span key={mark} class={`badge-${mark}`} role="img" aria-label={MEANINGS[mark]} />
      ))}
    </>
  );
}
