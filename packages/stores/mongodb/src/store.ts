import { checkOptionNames, type Store, type Transaction } from '@engang/core/store'
import type { ClientSession, Db } from 'mongodb'
import { read, swapAlone } from './alone.ts'
import { batchedSwap } from './batched.ts'
import { linkTo } from './link.ts'
import { inTransaction } from './transaction.ts'

/** A `Db` of driver 6 or 7. It goes by shape, so one from another copy of the driver, such as Mongoose's, fits. */
export interface MongodbDatabase<Session> {
  readonly databaseName: string
  readonly client: { startSession(): Session }
  collection(name: string): unknown
}

/** Options for {@link mongodbStore}. */
export interface MongodbOptions {
  /** Default: `'engang'`. */
  readonly collection?: string | undefined
}

/** A store in one MongoDB collection. */
export interface MongodbStore<Session = ClientSession> extends Store {
  /** Creates the indexes that purge old records and list those in doubt. Safe from many processes at once. */
  setup(): Promise<void>
  /**
   * For `attempt.step(name, store.transaction(work))`: what `work` writes with `{ session }` commits together with
   * the step's record, and only while the attempt owns the key. Needs a replica set. After a write conflict the
   * driver rolls back and calls `work` again.
   */
  transaction<T>(work: (session: Session) => T | Promise<T>): Transaction<T>
}

/** Keeps records in MongoDB, through your own `Db`. Call `await store.setup()` so that old ones are purged. */
export function mongodbStore<Session = ClientSession>(
  db: MongodbDatabase<Session>,
  options: MongodbOptions = {},
): MongodbStore<Session> {
  checkOptionNames(options, ['collection'])
  const { collection = 'engang' } = options
  if (typeof db?.collection !== 'function' || typeof db.databaseName !== 'string') {
    throw new TypeError(
      "mongodbStore needs a Db, not a MongoClient, a collection or a URL: mongodbStore(client.db('name')). " +
        'With Mongoose, pass `connection.db` once connected.',
    )
  }
  if (typeof collection !== 'string' || !/^(?!system\.)[^$\0]+$/.test(collection)) {
    throw new TypeError("mongodbStore: `collection` must be a collection's name, without `$` or `system.`.")
  }
  const link = linkTo(db as unknown as Db, collection)
  const { client, rows } = link

  return {
    swap: batchedSwap(link),

    get: (key) => read(link, key),

    async *due(time) {
      for await (const { _id } of rows.find({ dueAt: { $lte: time } }, { projection: { _id: 1 } })) yield _id
    },

    async setup() {
      await rows.createIndexes([
        { key: { dueAt: 1 }, sparse: true },
        { key: { purgeAt: 1 }, sparse: true, expireAfterSeconds: 0 },
      ])
    },

    transaction: (work) => ({
      transact: (beforeCommit) =>
        inTransaction(
          client,
          (session) => work(session as Session),
          (value, session) =>
            beforeCommit(value, (row, expected) => swapAlone(link, { row, expected }, session)),
        ),
    }),
  }
}
