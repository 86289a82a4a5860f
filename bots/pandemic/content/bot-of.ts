/** A card's entry in one of the records of `index.ts`. */
export function botOf<Id extends string, Bot>(bots: Record<Id, Bot>, id: Id): Bot {
  if (!Object.hasOwn(bots, id)) {
    throw new Error(`The bots do not know "${id}". Enter it in bots/pandemic/content/index.ts.`);
  }
  return bots[id];
}
