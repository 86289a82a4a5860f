import { FixedQueue, queueOptionsSymbol, type TaskQueue } from 'piscina';

type Task = Parameters<TaskQueue['push']>[0];

/** A pool's queue in which a reply to a person goes ahead of every table's turns and reviews. */
export class RepliesFirst implements TaskQueue {
  private readonly replies = new FixedQueue();
  private readonly others = new FixedQueue();

  get size(): number {
    return this.replies.size + this.others.size;
  }

  shift(): Task | null {
    return this.replies.shift() ?? this.others.shift();
  }

  push(task: Task): void {
    this.queueOf(task).push(task);
  }

  remove(task: Task): void {
    this.queueOf(task).remove(task);
  }

  private queueOf(task: Task): FixedQueue {
    const { isReply } = task[queueOptionsSymbol] as { isReply: boolean };
    return isReply ? this.replies : this.others;
  }
}
