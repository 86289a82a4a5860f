import {
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';

export interface ReadsAndWrites {
  read(query: CompiledQuery): unknown[];
  /** All or none. Returns the result of the last. */
  write(queries: CompiledQuery[]): Promise<QueryResult<unknown>>;
}

class Connection implements DatabaseConnection {
  /** The queries of an open transaction. */
  held?: CompiledQuery[];

  constructor(private readonly database: ReadsAndWrites) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (SelectQueryNode.is(query.query)) {
      if (this.held) throw new Error('On SQLite, a transaction can only write.');
      return { rows: this.database.read(query) as Row[] };
    }
    if (!this.held) return this.database.write([query]) as Promise<QueryResult<Row>>;
    this.held.push(query);
    return { rows: [] };
  }

  streamQuery(): never {
    throw new Error('On SQLite, a query cannot be streamed.');
  }
}

/**
 * Has Kysely read a `select` at once, and hand anything else to `write`. A transaction is handed
 * over whole at its commit, so that it can share a sync with others: its queries give no results.
 */
export function splitDialect(database: ReadsAndWrites): Dialect {
  const driver: Driver = {
    async init() {},
    acquireConnection: async () => new Connection(database),
    beginTransaction: async (connection: Connection) => void (connection.held = []),
    commitTransaction: async ({ held }: Connection) => void (await database.write(held!)),
    async rollbackTransaction() {},
    async releaseConnection() {},
    async destroy() {},
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
