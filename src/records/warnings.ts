import type { AnyView, GameDescriptor } from '../games/core';
import type { Diagnostic } from '../games/core/faults';
import { cut } from './diagnostics';
import type { GameRecord } from './format';

const MOST_UNKNOWN_FIELDS = 5;

const keysBeyond = (known: string[], value: object, path: string) =>
  Object.keys(value).flatMap((key) => (known.includes(key) ? [] : `${path}.${cut(key)}`));

/** The first few, of a position that is otherwise valid. */
export function unknownFieldsIn(position: object, { analysis }: GameDescriptor): string[] {
  const { players } = position as { players: object[] };
  return [
    ...keysBeyond([...analysis.fields.position, 'fillUnseen'], position, 'position'),
    ...players.flatMap((player, seat) =>
      keysBeyond(analysis.fields.player, player, `position.players[${seat}]`),
    ),
  ].slice(0, MOST_UNKNOWN_FIELDS);
}

/** What makes the chances in `view`, a position of `record`, other than its writer may expect. */
export function warningsOf(record: GameRecord, view: AnyView = record.start): Diagnostic[] {
  const { game, start, fillsUnseen, unknownFields } = record;
  const { omissions, unlistedCards, shortDecks } = game.analysis;
  return [
    ...unknownFields.map((field) => ({ field, code: 'ignored' })),
    ...(fillsUnseen ? omissions(start) : (unlistedCards?.(start) ?? [])),
    ...(shortDecks?.(view) ?? []),
  ];
}
