import { tidyName } from '../names';
import { readStored, writeStored } from '../ui/stored';

export function rememberedName(): string {
  const name = readStored('name');
  return typeof name === 'string' ? tidyName(name) : '';
}

export const rememberName = (name: string) => writeStored('name', name);
