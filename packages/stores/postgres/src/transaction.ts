import type { Pool, PoolClient } from 'pg'

/** Runs `work` in a transaction, which the server ends if it sits idle for `idleMs`. */
export async function inTransaction<T>(
  pool: Pick<Pool, 'connect'>,
  idleMs: number,
  work: (client: PoolClient) => Promise<T>,
): Promise<T> {
  const client = await pool.connect()
  // A checked-out client has no listener, so the server ending its session would crash the process.
  let lost: Error | undefined
  const onError = (error: Error): void => {
    lost ??= error
  }
  client.on('error', onError)
  try {
    await client.query(`begin; set local idle_in_transaction_session_timeout = ${idleMs}`)
    const value = await work(client)
    // After a failed statement PostgreSQL answers COMMIT with ROLLBACK, and no error.
    const { command } = await client.query('commit')
    if (command !== 'COMMIT')
      throw new Error('PostgreSQL rolled the transaction back: a statement in it failed.')
    return value
  } catch (error) {
    // Queries on a lost connection say only that it is "not queryable".
    const cause = lost ?? error
    await client.query('rollback').catch(onError)
    throw cause
  } finally {
    client.release(lost)
    if (!lost) client.off('error', onError)
  }
}
