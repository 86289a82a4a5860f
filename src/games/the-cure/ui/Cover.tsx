import type { Color } from '../rules';

const PIPS = {
  2: [
    [-1, 1],
    [1, -1],
  ],
  3: [
    [-1, 1],
    [0, 0],
    [1, -1],
  ],
  4: [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ],
  5: [
    [-1, -1],
    [1, -1],
    [0, 0],
    [-1, 1],
    [1, 1],
  ],
};

const DICE: { color: Color; pips: keyof typeof PIPS; transform: string }[] = [
  { color: 'blue', pips: 3, transform: 'translate(32 32) rotate(-14)' },
  { color: 'black', pips: 5, transform: 'translate(88 26) rotate(11)' },
  { color: 'yellow', pips: 2, transform: 'translate(36 88) rotate(18)' },
  { color: 'red', pips: 4, transform: 'translate(92 82) rotate(-8)' },
];

export function Cover() {
  return (
    <svg viewBox="0 0 120 116" aria-hidden>
      {DICE.map(({ color, pips, transform }) => (
        <g key={color} data-color={color} transform={transform}>
          <rect
            x={-19}
            y={-19}
            width={38}
            height={38}
            rx={9}
            fill="var(--disease)"
            stroke="var(--disease-edge)"
          />
          {PIPS[pips].map(([x, y], index) => (
            <circle key={index} cx={x * 9} cy={y * 9} r={3.2} fill="var(--on-disease)" />
          ))}
        </g>
      ))}
    </svg>
  );
}
