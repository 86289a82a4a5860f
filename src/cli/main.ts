#!/usr/bin/env node
// boardgame.io reads this as it loads, so the commands are imported afterwards.
process.env.NODE_ENV ??= 'production';
const { program } = await import('./program');
await program.parseAsync();

export {};
