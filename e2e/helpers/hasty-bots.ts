/**
 * Names a small budget in what a page asks of its bots' thread, for a move or for a whole game. No
 * test here is about their strength. The function is sent to the browser.
 */
export function hurryBots(): void {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    // This is how Comlink writes a call.
    if (['answer', 'playGame'].includes(message.path?.[0]))
      message.argumentList[0].value.budget = 2;
    postMessage.call(this, message, ...rest);
  };
}
