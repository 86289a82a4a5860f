import { InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';

const MOST_JOBS = 256;

/** A parser for an option that takes a whole number. */
export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number from ${range}.`);
  };

export const jobsOption = () =>
  new Option('--jobs <count>', 'threads')
    .argParser(wholeNumber(1, MOST_JOBS))
    .default(availableParallelism());
