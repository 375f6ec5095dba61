import type { Row } from '@engang/core/store'
import type { Collection } from 'mongodb'

/** A row's fields in its document, whose `_id` is the key. */
export interface Fields {
  revision: string
  value: string
  dueAt?: number
  /** A `Date`, since a TTL index ignores anything else. */
  purgeAt?: Date
}

export type Rows = Collection<Fields & { _id: string }>

/** A later time makes an invalid `Date`, which the driver writes as 1970. */
const LAST_DATE = 8.64e15

/** Leaves absent times out: the driver would write them as `null`, and the indexes would hold them. */
export function fieldsOf({ revision, value, dueAt, purgeAt }: Row): Fields {
  const fields: Fields = { revision, value }
  if (dueAt !== undefined) fields.dueAt = dueAt
  if (purgeAt !== undefined) fields.purgeAt = new Date(Math.min(purgeAt, LAST_DATE))
  return fields
}
