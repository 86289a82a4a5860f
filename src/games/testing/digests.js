// What released.test.ts compares with a release. scripts/record-release.js runs it on the release's
// build, so it uses only the library's exports.
import { createHash } from 'node:crypto';

/** The objects that a later version may add fields to, besides the facts. */
const EXTENSIBLE = ['G', 'rules', 'players', 'secret'];

// Looking up a global is slow in Jest's sandbox.
const { isArray } = Array;
const { keys: keysOf } = Object;

/** `value` as text, with sorted keys. `fieldsOf(kind, keys)` picks those of an extensible object. */
function canonical(value, fieldsOf, name) {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value !== 'object' || value === null) return `${value}`;
  if (isArray(value)) return `[${value.map((item) => canonical(item, fieldsOf, name))}]`;
  const kind = value.type ? `type:${value.type}` : EXTENSIBLE.includes(name) && name;
  const keys = keysOf(value).filter((key) => value[key] !== undefined);
  const kept = (kind ? fieldsOf(kind, keys) : keys).toSorted();
  return `{${kept.map((key) => `${key}:${canonical(value[key], fieldsOf, key)}`)}}`;
}

/** The script is empty in a dealt match, and the undo trail shows in what `undo` restores. */
function stateOf(G, ctx) {
  const { script, undo, ...secret } = G.secret ?? {};
  return { G: { ...G, secret }, turn: ctx.currentPlayer, stages: ctx.activePlayers };
}

/**
 * The one difference from the release that is meant: with hidden hands, `waitingFor` and `passed`
 * named the holders of events to every seat. The whole state's are still compared.
 */
function withoutLeak(view) {
  const { waitingFor, passed, ...rest } = view;
  return { G: view.rules?.openHands === false ? rest : view };
}

/** Short digests of where `match` stands, by part. The seats' views take turns. */
export function digestsOf(match, fieldsOf, talk = match.state.G.talk) {
  const { deltalog, _stateID, ctx } = match.state;
  const G = match.state.G.players ? { ...match.state.G, talk } : match.state.G;
  const views = (G.players ?? []).map((_, seat) => ({ ...match.view(seat), talk }));
  const parts = {
    state: stateOf(G, ctx),
    facts: deltalog?.[0]?.metadata?.facts ?? [],
    view: views.length > 0 && withoutLeak(views[_stateID % views.length]),
    legalMoves: views.map((view, seat) => match.rules.legalMoves(view, seat)),
  };
  const digest = (part) =>
    createHash('sha1').update(canonical(part, fieldsOf)).digest('base64url').slice(0, 4);
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, digest(part)]));
}
