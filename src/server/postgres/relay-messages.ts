// A long-polling request that one server passes to another, and its answer.

export interface Request {
  id: number;
  from: number;
  query: string;
  /** A poll has none. */
  body?: string;
}
export interface Reply {
  id: number;
  status: number;
  body: string;
}
export type Letter = Request | Reply;
