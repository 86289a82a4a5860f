// A long-polling request that one server passes to another, and its answer.

export interface RelayedRequest {
  id: number;
  from: number;
  query: string;
  /** A GET has no body. */
  body?: string;
}
export interface RelayedReply {
  id: number;
  status: number;
  body: string;
}
export type RelayMessage = RelayedRequest | RelayedReply;
