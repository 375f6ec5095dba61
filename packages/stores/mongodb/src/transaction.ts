import type { ClientSession, MongoClient } from 'mongodb'

const DURABLE = {
  readPreference: 'primary',
  readConcern: { level: 'snapshot' },
  writeConcern: { w: 'majority' },
} as const

/** Runs `work` and then `beforeCommit` in one transaction. After a write conflict, the driver runs both again. */
export async function inTransaction<T>(
  client: MongoClient,
  work: (session: ClientSession) => T | Promise<T>,
  beforeCommit: (value: T, session: ClientSession) => Promise<void>,
): Promise<T> {
  const session = client.startSession()
  try {
    const committed = await session.withTransaction(async () => {
      const value = await work(session)
      // Outside the transaction, the record would claim an effect that may have been rolled back.
      if (!session.inTransaction()) return undefined
      await beforeCommit(value, session)
      return { value }
    }, DURABLE)
    if (committed) return committed.value
    throw new Error('The work ended its own transaction. Return to commit, or throw to roll back.')
  } catch (error) {
    throw explain(error)
  } finally {
    await session.endSession()
  }
}

/** On a standalone server the driver advises `retryWrites=false`, which does not help. */
function explain(error: unknown): unknown {
  const standalone = /does not support retryable writes|Transaction numbers are only allowed/
  if (!(error instanceof Error && standalone.test(error.message))) return error
  return new Error('MongoDB transactions need a replica set. One member is enough: `mongod --replSet rs0`.', {
    cause: error,
  })
}
