import * as z from 'zod/mini';
import { tidyName } from '../names';
import { Stored } from '../ui/stored';

const storedName = new Stored('name', z.string(), '');

export const rememberedName = () => tidyName(storedName.read());

export const rememberName = (name: string) => storedName.write(name);
