import { Random } from '../../bots/search/random';

export type Picker = <T>(choices: readonly T[]) => T;

export function seededPick(seed: number): Picker {
  const random = new Random(seed);
  return (choices) => choices[Math.floor(random.fraction() * choices.length)];
}
