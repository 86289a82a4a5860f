import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';

export const schemasCommand = () =>
  new Command('schemas')
    .description('write the JSON Schemas of views, moves and the agents’ protocol')
    .argument('[folder]', 'where to', 'schemas')
    .action(async (folder: string) => {
      // It loads the compiler, which the other tools should not wait for.
      const { schemaFiles } = await import('../../bots/arena/schemas');
      for (const [name, text] of Object.entries(schemaFiles())) {
        writeFileSync(join(folder, name), text);
      }
    });
