import { dequal } from 'dequal';

const inOrder = (value: unknown) => (Array.isArray(value) ? value.toSorted() : value);

/** Whether `move` has every argument of `wanted`. Lists of cards or dice match in any order. */
export function isMove(move: object, wanted: object | undefined): boolean {
  const given = new Map(Object.entries(move));
  return (
    wanted !== undefined &&
    Object.entries(wanted).every(([key, value]) => dequal(inOrder(given.get(key)), inOrder(value)))
  );
}
