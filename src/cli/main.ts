#!/usr/bin/env node
import { withPrintableErrors } from './errors';

// boardgame.io reads this as it loads, so the commands are imported afterwards.
process.env.NODE_ENV ??= 'production';
const { program } = await import('./program');
await withPrintableErrors(program).parseAsync();
