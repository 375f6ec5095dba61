import { checkOptionNames, type Store, type Transaction } from '@engang/core/store'
import type { Pool, PoolClient } from 'pg'
import { purger } from './purge.ts'
import { pastConflicts, queryOn, textOf } from './query.ts'
import { PAGE, sqlFor } from './sql.ts'
import { batchedSwap, swapAlone } from './swap.ts'
import { inTransaction } from './transaction.ts'

/** Options for {@link postgresStore}. */
export interface PostgresOptions {
  /** `'name'` or `'schema.name'`, taken as written: case counts. Default: `'engang'`. */
  readonly table?: string | undefined
  /**
   * How long a `transaction` may go without a statement before the server rolls it back, so that a paused process
   * loses its locks. Default: 30,000.
   */
  readonly idleTransactionMs?: number | undefined
}

/** A store in one PostgreSQL table. */
export interface PostgresStore extends Store {
  /** Creates the table and its indexes, unless the table exists. Safe from many processes at once. */
  setup(): Promise<void>
  /**
   * For `attempt.step(name, store.transaction(work))`: what `work` writes through `client` commits together with
   * the step's record, and only while the attempt owns the key. `work` must not commit, roll back or release.
   */
  transaction<T>(work: (client: PoolClient) => T | Promise<T>): Transaction<T>
}

interface Due {
  at: string
  key: Uint8Array
}

/** Keeps records in PostgreSQL, through your own `pg.Pool`. Call `await store.setup()` before first use. */
export function postgresStore(
  pool: Pick<Pool, 'query' | 'connect'>,
  options: PostgresOptions = {},
): PostgresStore {
  checkOptionNames(options, ['table', 'idleTransactionMs'])
  const { table = 'engang', idleTransactionMs = 30_000 } = options
  // A Client has both methods too, but would run every request inside whichever transaction is open on it.
  if (typeof pool?.query !== 'function' || typeof pool.connect !== 'function' || 'escapeIdentifier' in pool) {
    throw new TypeError(
      'postgresStore needs a pg Pool, not a Client or a URL: postgresStore(new Pool({ connectionString })).',
    )
  }
  if (!Number.isInteger(idleTransactionMs) || idleTransactionMs < 1 || idleTransactionMs >= 2 ** 31) {
    throw new TypeError('postgresStore: `idleTransactionMs` must be a whole number from 1 to 2,147,483,647.')
  }
  const sql = sqlFor(table)
  const query = pastConflicts(queryOn(pool, sql.table))
  const purgeSoon = purger(query, sql)
  const swap = batchedSwap(query, sql)

  async function tableExists(): Promise<boolean> {
    const text = 'select 1 where to_regclass($1) is not null'
    return (await query({ text, values: [sql.table] })).length > 0
  }

  return {
    async swap(row, expected) {
      const found = await swap(row, expected)
      if (found === row && expected === null) purgeSoon()
      return found
    },

    async get(key) {
      const [found] = await query<{ revision: string; value: Uint8Array }>({
        ...sql.get,
        values: [Buffer.from(key)],
      })
      return found ? { revision: found.revision, value: textOf(found.value) } : null
    },

    async *due(time) {
      let last: Due | undefined = { at: String(Number.MIN_SAFE_INTEGER), key: Buffer.alloc(0) }
      while (last) {
        const values: unknown[] = [Math.floor(Math.min(time, Number.MAX_SAFE_INTEGER)), last.at, last.key]
        const page: Due[] = await query({ text: sql.due, values })
        for (const { key } of page) yield textOf(key)
        last = page[PAGE - 1]
      }
    },

    // `if not exists` fails in a race, and on an index it would lock a busy table at every start.
    async setup() {
      if (await tableExists()) return
      try {
        await inTransaction(pool, 30_000, async (client) => {
          for (const statement of sql.create) await client.query(statement)
        })
      } catch (error) {
        if (!(await tableExists())) throw error
      }
    },

    transaction: (work) => ({
      transact: (beforeCommit) =>
        inTransaction(pool, idleTransactionMs, async (client) => {
          const value = await work(client)
          // Outside the transaction, the record would claim an effect that may have been rolled back.
          if (client.getTransactionStatus() === 'I') {
            throw new Error('The work ended its own transaction. Return to commit, or throw to roll back.')
          }
          const inside = queryOn(client, sql.table)
          await beforeCommit(value, (row, expected) => swapAlone(inside, sql, { row, expected }))
          return value
        }),
    }),
  }
}
