import type { Pool, QueryConfig, QueryResultRow } from 'pg'

/** Sends one statement and gives its rows. */
export type Query = <R extends QueryResultRow>(statement: QueryConfig) => Promise<R[]>

const UNDEFINED_TABLE = '42P01'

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

/** Whether the server turned one statement down, as opposed to being out of reach or shutting down. */
export function isRefusal(error: unknown): error is Error & { code: string } {
  return error instanceof Error && 'severity' in error && error.severity !== 'FATAL'
}

/** The text in a `bytea`. */
export function textOf(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString()
}
