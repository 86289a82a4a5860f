import type { GameUi, HotSeatPolicy } from '../../ui';
import { useLazy } from '../parts/useLazy';

/** For a game that hides nothing and asks no consent. */
export const OPEN_POLICY: HotSeatPolicy = {
  secretsOf: () => null,
  askerIn: () => undefined,
  passesAutomatically: () => false,
  fixedOptions: () => ({}),
};

export const useHotSeatPolicy = ({ hotSeat }: GameUi): HotSeatPolicy =>
  useLazy(hotSeat ?? loadOpenPolicy);

const loadOpenPolicy = async () => OPEN_POLICY;
