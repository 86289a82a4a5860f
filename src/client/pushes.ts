import { TIMES } from '../protocol';

/**
 * Passes on each value that the server pushes at `url`, until the line fails or falls silent, or
 * the tab is hidden: a browser has only six connections to a server for all of its tabs.
 */
export function hearPushes<Value>(url: string, hear: (value: Value) => void, signal: AbortSignal) {
  return new Promise<void>((resolve) => {
    if (document.hidden || signal.aborted) return resolve();
    const source = new EventSource(url);
    let silence = setTimeout(end, TIMES.silentLine);
    function keepOpen() {
      clearTimeout(silence);
      silence = setTimeout(end, TIMES.silentLine);
    }
    function end() {
      source.close();
      clearTimeout(silence);
      document.removeEventListener('visibilitychange', end);
      signal.removeEventListener('abort', end);
      resolve();
    }
    source.onmessage = ({ data }) => {
      keepOpen();
      hear(JSON.parse(data));
    };
    source.addEventListener('ping', keepOpen);
    source.onerror = end;
    document.addEventListener('visibilitychange', end);
    signal.addEventListener('abort', end);
  });
}
