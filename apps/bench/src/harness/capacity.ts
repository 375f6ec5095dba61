import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import type { AttributeValue } from '@aws-sdk/client-dynamodb'
import { HOST } from './http-route.ts'
import type { Meter } from './round-trips.ts'

type Item = Record<string, AttributeValue>

interface Input {
  readonly TableName: string
  readonly Item?: Item
  readonly Key?: Item
  readonly ConsistentRead?: boolean
  readonly ReturnValuesOnConditionCheckFailure?: string
}

export type Capacity = Record<'requests' | 'writeUnits' | 'readUnits', number>

/** By https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/CapacityUnitCalculations.html */
export function sizeOf(item: Item = {}): number {
  return Object.entries(item).reduce(
    (sum, [name, value]) => sum + Buffer.byteLength(name) + valueSize(value),
    0,
  )
}

function valueSize({ S, N, L, M, BOOL, NULL }: AttributeValue): number {
  if (S !== undefined) return Buffer.byteLength(S)
  if (N !== undefined) return 1 + Math.ceil(N.replace(/\D/g, '').replace(/^0+|0+$/g, '').length / 2)
  if (L) return L.reduce((sum, element) => sum + 1 + valueSize(element), 3)
  if (M) return 3 + Object.keys(M).length + sizeOf(M)
  if (BOOL !== undefined || NULL) return 1
  throw new Error('The meter does not know this type of attribute.')
}

function units(bytes: number, bytesPerUnit: number): number {
  return Math.max(1, Math.ceil(bytes / bytesPerUnit))
}

/**
 * Counts requests and the capacity units that DynamoDB would bill for them, one request at a time. It also returns
 * the item with a refused write, as DynamoDB does and dynalite does not, which saves the asker a read.
 */
export async function meterCapacity(endpoint: string): Promise<Meter<Capacity>> {
  const totals: Capacity = { requests: 0, writeUnits: 0, readUnits: 0 }

  function send(action: string, input: object): Promise<Response> {
    const headers = {
      'content-type': 'application/x-amz-json-1.0',
      'x-amz-target': `DynamoDB_20120810.${action}`,
      'x-amz-date': '20120810T000000Z',
      authorization: 'AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=local',
    }
    return fetch(endpoint, { method: 'POST', headers, body: JSON.stringify(input) })
  }

  async function stored({ TableName, Item, Key }: Input): Promise<Item | undefined> {
    const id = (Key ?? Item)?.id
    return id && ((await (await send('GetItem', { TableName, Key: { id } })).json()) as Input).Item
  }

  const relay = createServer(async (req, res) => {
    const action = String(req.headers['x-amz-target']).replace(/.*\./, '')
    const input: Input = JSON.parse(await text(req))
    const before = await stored(input)
    const response = await send(action, input)
    const output = (await response.json()) as { Item?: Item | undefined }

    totals.requests++
    if (action === 'GetItem')
      totals.readUnits += units(sizeOf(before), 4096) * (input.ConsistentRead ? 1 : 0.5)
    // A write is billed by the larger of the old item and the new one, even if it is refused.
    else totals.writeUnits += units(Math.max(...[before, input.Item, await stored(input)].map(sizeOf)), 1024)

    if (!response.ok && input.ReturnValuesOnConditionCheckFailure === 'ALL_OLD') output.Item = before
    res
      .writeHead(response.status, { 'content-type': 'application/x-amz-json-1.0' })
      .end(JSON.stringify(output))
  })
  await once(relay.listen(0, HOST).unref(), 'listening')
  return { url: `http://${HOST}:${(relay.address() as AddressInfo).port}`, read: () => ({ ...totals }) }
}
