import type { Middleware } from 'koa';
import type { Logger } from 'pino';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Every label comes from a short list of ours: none names a match, a person or an address. */
export class Metrics {
  readonly registry = new Registry();
  readonly requests = this.timer('http_request', 'Time to answer a request', ['route', 'status']);
  readonly messages = this.timer('socket_message', 'Time to answer a message', ['event', 'result']);
  readonly thoughts = this.timer('bot_thought', 'Time to get a plan from a bot', ['game', 'level']);
  readonly notices = this.timer('notice', 'Time to send a notice', ['service', 'result']);
  readonly droppedNotices = new Counter({
    name: 'cordon_notices_dropped_total',
    help: 'Notices that were due, and were given up',
    labelNames: ['reason'],
    registers: [this.registry],
  });

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `cordon_${name}`,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }

  private timer<Label extends string>(name: string, help: string, labelNames: Label[]) {
    const registers = [this.registry];
    return new Histogram({ name: `cordon_${name}_seconds`, help, labelNames, buckets, registers });
  }
}

/** Labels a request with its route's pattern, since a URL may hold a secret. */
export const observeRequests =
  (metrics: Metrics, log: Logger): Middleware =>
  async (ctx, next) => {
    const stop = metrics.requests.startTimer();
    await next();
    const labels = { route: String(ctx._matchedRoute ?? 'other'), status: ctx.status };
    const seconds = stop(labels);
    log.debug({ method: ctx.method, ...labels, seconds }, 'Answered a request');
  };
