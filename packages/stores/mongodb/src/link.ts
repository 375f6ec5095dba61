import type { Db, MongoClient } from 'mongodb'
import type { Rows } from './document.ts'
import { Pace } from './pace.ts'

/** One store's way to its collection. */
export interface Link {
  readonly client: MongoClient
  readonly rows: Rows
  readonly pace: Pace
}

export function linkTo(db: Db, collection: string): Link {
  // Whatever the client's own settings: an election must not undo anything that a caller has seen.
  const rows: Rows = db.collection(collection, { writeConcern: { w: 'majority' }, readPreference: 'primary' })
  return { client: db.client, rows, pace: new Pace() }
}
