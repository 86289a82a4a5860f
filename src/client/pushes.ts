import { TIMES } from '../protocol';

/**
 * Passes on each value that the server pushes at `url`, until the result is called. `onLost` is
 * called if the stream fails or falls silent, or the tab is hidden: a browser has only six
 * connections to a server for all of its tabs.
 */
export function listenForPushes<Value>(
  url: string,
  onValue: (value: Value) => void,
  onLost: () => void,
): () => void {
  const source = new EventSource(url);
  let silence = setTimeout(onLost, TIMES.silentLine);
  function keepOpen() {
    clearTimeout(silence);
    silence = setTimeout(onLost, TIMES.silentLine);
  }
  source.onmessage = ({ data }) => {
    keepOpen();
    onValue(JSON.parse(data));
  };
  source.addEventListener('ping', keepOpen);
  source.onerror = onLost;
  document.addEventListener('visibilitychange', onLost);
  return () => {
    source.close();
    clearTimeout(silence);
    document.removeEventListener('visibilitychange', onLost);
  };
}
