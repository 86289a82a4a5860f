import { answer } from '../../../../bots';
import { safeRemark } from '../../../../bots/runner/safe-remark';
import { dueFrom } from '../../../../bots/team/due';
import { hotSeatPolicy } from '../../../games/pandemic/ui/hot-seat';
import { OPEN_POLICY } from '../hot-seat-policy';
import { restore } from '../restore';
import { readSaveText } from '../save-store';
import { LocalSession } from '../session';

/** As in a browser, the stored keys are its own properties. */
class FakeStorage {
  #isFull = false;
  setFull(isFull) {
    this.#isFull = isFull;
  }
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    if (this.#isFull) throw new DOMException('No room.', 'QuotaExceededError');
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export let storage: FakeStorage;
let stops: (() => void)[] = [];

/** Gives each test of the file an empty browser, and closes its games afterward. */
export function inFreshBrowser() {
  beforeEach(() => {
    const window = new EventTarget();
    storage = new FakeStorage();
    Object.assign(globalThis, {
      localStorage: storage,
      addEventListener: window.addEventListener.bind(window),
      removeEventListener: window.removeEventListener.bind(window),
      dispatchEvent: window.dispatchEvent.bind(window),
    });
  });
  afterEach(() => {
    for (const stop of stops) stop();
    stops = [];
  });
}

const shrug = async ({ view, seat, people }) => [safeRemark(dueFrom(view, seat, people))];

/** Opens a save as its page would, with bots that do not pause. */
export function openTab(id, think = answer, talk = shrug) {
  const restored = restore(readSaveText(id));
  const policy = restored.save.game === 'pandemic' ? hotSeatPolicy : OPEN_POLICY;
  const ask = (question) => (question.talk ? talk : think)(question);
  const session = new LocalSession(id, restored, policy, ask);
  let onChange = () => {};
  session.setPace(0);
  const close = session.run(() => onChange());
  stops.push(close);
  const until = (holds) =>
    new Promise<void>((resolve) => {
      onChange = () => holds(session.display) && resolve();
      onChange();
    });
  return { session, close, until };
}
