import type { Pool, QueryConfig, QueryResultRow } from 'pg'

/** Sends one statement and gives its rows. */
export type Query = <R extends QueryResultRow>(statement: QueryConfig) => Promise<R[]>

const UNDEFINED_TABLE = '42P01'
const SERIALIZATION_FAILURE = '40001'

/** Each conflict has a winner, so a statement seldom loses more than a few. */
const MOST_TRIES = 20

/** Sends the store's statements through a pool, or through the client of a transaction. */
export function queryOn(client: Pick<Pool, 'query'>, table: string): Query {
  return async (statement) => {
    try {
      return (await client.query(statement)).rows
    } catch (error) {
      if (!isRefusal(error) || error.code !== UNDEFINED_TABLE) throw error
      throw new Error(`PostgreSQL has no table ${table}. Create it with \`await store.setup()\`.`, {
        cause: error,
      })
    }
  }
}

/**
 * Sends a statement again that lost a conflict, as one for unrelated keys does where the database defaults to
 * serializable transactions. Not for use inside a transaction, which the conflict has ended.
 */
export function pastConflicts(query: Query): Query {
  return async (statement) => {
    for (let tries = 1; ; tries++) {
      try {
        return await query(statement)
      } catch (error) {
        if (!isRefusal(error) || error.code !== SERIALIZATION_FAILURE || tries === MOST_TRIES) throw error
      }
    }
  }
}

/** Whether the server turned one statement down, as opposed to being out of reach or shutting down. */
export function isRefusal(error: unknown): error is Error & { code: string } {
  return error instanceof Error && 'severity' in error && error.severity !== 'FATAL'
}

/** The text in a `bytea`. */
export function textOf(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString()
}
