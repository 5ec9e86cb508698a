import type { Schemas } from 'goat-n-goat/client';
import { COLORS, goatsNeeded } from 'goat-n-goat/engine';
import type { JSX } from 'preact';
import { Emblem } from '../art/emblem.js';
import { Peak } from '../art/peak.js';
import { mountainName } from '../art/pieces.js';
import { isSameMountain } from './draft.js';
import { Badges, type MarkedMoves, marksOf } from './marks.js';

type Mountain = Schemas['Mountain'];

export interface Claiming {
  claims: readonly Mountain[];
  picked: Mountain | null;
  pick: (mountain: Mountain) => void;
}

export function Mountains({
  position: { mountains: open, rules },
  claiming,
  marks = {},
}: {
  position: Schemas['Position'];
  claiming?: Claiming;
  marks?: MarkedMoves;
}): JSX.Element {
  return (
    <section class="area area-mountains" aria-label="Mountains">
      <header>
        <h2>Mountains</h2>
        <p class="hint">
          Each takes {rules.claim === 'more-than' ? 'one more goat than' : 'as many goats as'} its
          number
        </p>
      </header>
      {COLORS.map((color) => (
        <div key={color} class={`ridge ${color}`}>
          <Emblem color={color} />
          {open[color].map((value, at) => {
            const mountain = { color, value };
            const name = mountainName(mountain);
            const style = { gridColumn: columnOf(open[color], at) };
            const goats = goatsNeeded(value, rules);
            const title = `It takes ${goats} ${color} goats.`;
            const face = (
              <>
                <Peak value={value} />
                <small aria-hidden="true">×{goats}</small>
                <Badges
                  marks={marksOf(marks, 'claim')(
                    open[color].map((each) => mountainName({ color, value: each })),
                    at,
                  )}
                />
              </>
            );
            // Twins are one choice.
            const isOffered =
              open[color].indexOf(value) === at &&
              claiming?.claims.some((claim) => isSameMountain(claim, mountain));
            return claiming && isOffered ? (
              <button
                key={at}
                class="pick"
                style={style}
                title={title}
                aria-label={`Claim the ${name}`}
                aria-pressed={isSameMountain(claiming.picked, mountain)}
                onClick={() => claiming.pick(mountain)}
              >
                {' '}
                {face}
              </button>
            ) : (
              <span key={at} style={style} role="img" aria-label={name} title={title}>
                {' '}
                {face}
              </span>
            );
          })}
        </div>
      ))}
    </section>
  );
}

/** A mountain keeps its place as others go. A twin stands next to its fellow. */
function columnOf(values: readonly number[], at: number): number {
  const own = (values[at] ?? 0) - 1;
  return at === 0 ? own : Math.max(own, columnOf(values, at - 1) + 1);
}
