import type { JSX } from 'preact';
import { encode } from 'uqr';

export function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = encode(text, { border: 4, ecc: 'M' });
  const path = data
    .flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])))
    .join('');
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={path} />
    </svg>
  );
}
