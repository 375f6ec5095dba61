import type { DynamoDBClient } from '@aws-sdk/client-dynamodb'
import { checkOptionNames, type Found, type Row, type Store } from '@engang/core/store'
import { discardParts, PART_BYTES, readParts, reclaim, writeParts } from './parts.ts'
import { setUp } from './setup.ts'
import { type Item, type Table, tableOf } from './table.ts'

/** Options for {@link dynamodbStore}. */
export interface DynamodbOptions {
  /** The table's name or ARN. Its partition key is the string `id`, and it has no sort key. */
  readonly table: string
}

/** A store in one DynamoDB table. */
export interface DynamodbStore extends Store {
  /** Creates the table, billed on demand, and turns its TTL on. Safe from many processes at once. */
  setup(): Promise<void>
}

/** Starts the `id` of every row, so that no key can name a part. */
const ROW = 'r#'

/** Keeps records in DynamoDB, through your own client. Create the table with `await store.setup()`. */
export function dynamodbStore(client: DynamoDBClient, options: DynamodbOptions): DynamodbStore {
  if (typeof client?.send !== 'function' || client.config?.serviceId !== 'DynamoDB') {
    throw new TypeError(
      'dynamodbStore needs a client from @aws-sdk/client-dynamodb: dynamodbStore(new DynamoDBClient(), { table }).',
    )
  }
  if (typeof options?.table !== 'string' || !/^([\w.-]{3,255}|arn:.+)$/.test(options.table)) {
    throw new TypeError(
      'dynamodbStore: `table` must be an ARN, or 3 to 255 characters of `A-Z a-z 0-9 . _ -`.',
    )
  }
  checkOptionNames(options, ['table'])
  const table = tableOf(client, options.table)

  return {
    async swap(row, expected) {
      const id = ROW + row.key
      const item = await itemOf(table, row, expected)
      for (;;) {
        const { written, old } = await table.putIf(item, expected)
        if (written) {
          if (old) await discardParts(table, old)
          return row
        }
        const held = await load(table, id, old)
        // The row changed between the refusal and the read, so the write may pass now.
        if ((held?.found.revision ?? null) === expected) continue
        // The SDK's own retry is refused by the write that it repeats, and then the row names these parts.
        if (held?.upload !== item.upload?.S) await discardParts(table, item)
        return held?.found ?? null
      }
    },

    get: async (key) => (await load(table, ROW + key))?.found ?? null,

    // A scan, since an index would bill every request for more writes. It passes every part too, so it also
    // reclaims those that TTL cannot; the listing does not depend on that.
    async *due(time) {
      for await (const item of table.scan({
        FilterExpression: 'due <= :time or attribute_exists(rowId)',
        ExpressionAttributeValues: { ':time': { N: String(Math.min(time, Number.MAX_SAFE_INTEGER)) } },
        ProjectionExpression: 'id, rowId, upload, follows',
      })) {
        if (item.id?.S?.startsWith(ROW)) yield item.id.S.slice(ROW.length)
        else await reclaim(table, item).catch(() => {})
      }
    },

    setup: () => setUp(client, options.table),
  }
}

/** The item for a row, once any parts are written. Attribute names are short because their bytes are billed. */
async function itemOf(table: Table, row: Row, expected: string | null): Promise<Item> {
  const item: Item = { id: { S: ROW + row.key }, rev: { S: row.revision } }
  if (row.dueAt !== undefined) item.due = { N: String(row.dueAt) }
  if (row.purgeAt !== undefined) item.ttl = { N: String(Math.ceil(row.purgeAt / 1000)) }
  if (Buffer.byteLength(row.value) > PART_BYTES) return writeParts(table, item, row.value, expected)
  return { ...item, val: { S: row.value } }
}

/** Reads a row with its whole value, starting from its item if that is at hand. */
async function load(
  table: Table,
  id: string,
  known?: Item,
): Promise<{ found: Found; upload: string | undefined } | undefined> {
  let item = known ?? (await table.get(id))
  while (item) {
    const revision = item.rev?.S
    if (revision === undefined)
      throw new Error(`Engang did not write the item "${id}". Give it its own table.`)
    const value = item.val?.S ?? (await readParts(table, item))
    if (value !== undefined) return { found: { revision, value }, upload: item.upload?.S }

    // A part is gone. Either the row was replaced meanwhile, or TTL, which keeps no order, took the part first.
    if (Number(item.ttl?.N) * 1000 <= Date.now()) await table.delete(id, revision)
    const next = await table.get(id)
    if (next && next.upload?.S === item.upload?.S)
      throw new Error(`A part of the item "${id}" has been deleted.`)
    item = next
  }
  return undefined
}
