import type { JSX, TargetedMouseEvent } from 'preact';

interface Props {
  title: string;
  /** What one point to the right is. By default, a turn. */
  step?: string;
  /** By turn, then by seat. */
  points: readonly (readonly number[])[];
  range?: readonly [low: number, high: number];
  say: (value: number) => string;
  names: readonly string[];
  turn: number;
  last: number;
  onPick: (turn: number) => void;
}

const [WIDTH, HEIGHT, LEFT, EDGE] = [300, 110, 32, 8];

/** Each seat has its own dashes as well as its own color. */
export function Chart({
  title,
  step: unit = 'turn',
  points,
  range,
  say,
  names,
  turn,
  last,
  onPick,
}: Props): JSX.Element {
  const [low, high] = range ?? [Math.min(0, ...points.flat()), Math.max(1, ...points.flat())];
  const step = (WIDTH - LEFT - EDGE) / Math.max(1, last);
  const x = (at: number): number => LEFT + at * step;
  const y = (value: number): number => EDGE + ((high - value) / (high - low)) * (HEIGHT - 2 * EDGE);
  const pick = ({ currentTarget, clientX }: TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = (((clientX - left) / width) * WIDTH - LEFT) / step;
    onPick(Math.max(0, Math.min(last, Math.round(at))));
  };
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title}, ${unit} by ${unit}`}
        onClick={pick}
      >
        {[low, Math.round(low + high) / 2, high].map((value, at) => (
          <g key={at} class="grid">
            <path d={`M${LEFT} ${y(value)}H${x(last)}`} />
            <text x={LEFT - 4} y={y(value) + 3}>
              {at !== 1 && say(value)}
            </text>
          </g>
        ))}
        <path class="cursor" d={`M${x(turn)} 0V${HEIGHT}`} />
        {names.map((_, seat) => (
          <polyline
            key={seat}
            class={`line line-${seat}`}
            points={points.map((values, at) => `${x(at)},${y(values[seat] ?? 0)}`).join(' ')}
          />
        ))}
      </svg>
      <ul class="legend">
        {names.map((name, seat) => {
          const value = points[turn]?.[seat];
          return (
            <li key={seat}>
              <svg viewBox="0 0 24 6" aria-hidden="true">
                <path class={`line line-${seat}`} d="M0 3h24" />
              </svg>
              <bdi>{name}</bdi> <b>{value !== undefined && say(value)}</b>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}
